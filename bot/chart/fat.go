package chart

import (
	"slices"

	"clubfuel/nutrition"
)

const (
	fatSteps = 2
	// leastFatCeiling keeps ordinary days on one scale from chart to chart.
	leastFatCeiling = 50 * nutrition.One

	minDotRadius = 3.5
	maxDotRadius = 12
	// maxJoinedDays is the most days whose dots a line helps to follow.
	maxJoinedDays = 92
)

func fatPanel(c canvas, days []nutrition.Day) panel {
	highest := leastFatCeiling
	for _, day := range days {
		highest = max(highest, day.Limits.FatPercent)
		if share := day.FatShare(); share.Known() {
			highest = max(highest, share.Percent())
		}
	}
	return panel{canvas: c, days: days, top: fatTop, bottom: fatBottom, axis: axisFor(highest.Float(), fatSteps)}
}

func (p panel) drawFat() {
	legend := p.legend("Fat share", fatLegendY)
	legend.limit("Recommended")
	if slices.ContainsFunc(p.days, isPartlyKnown) {
		legend.ring("Partly known")
	}

	p.drawGrid("%")
	recommended := func(l nutrition.Limits) nutrition.Amount { return l.FatPercent }
	if len(p.days) > maxJoinedDays {
		p.drawDots()
		p.drawLimit(recommended) // last, or a cloud of dots would bury it
		return
	}
	p.drawLimit(recommended)
	p.joinDots()
	p.drawDots()
}

func (p panel) drawDots() {
	radius := max(minDotRadius, min(p.slot()/3, maxDotRadius))
	for i, day := range p.days {
		switch share := day.FatShare(); {
		case share.Known():
			y := p.y(share.Percent())
			if len(p.days) <= maxLabelledDays {
				p.tag(share.String(), p.x(i), p.fatFigureY(day))
			}
			p.dot(p.x(i), y, radius, hasUnknownFat(day))
		case hasUnknownFat(day) && p.slot() >= p.textWidth("?"):
			p.text("?", p.x(i), p.bottom-capHeight, alignCentre, labelInk)
		}
	}
}

func isPartlyKnown(day nutrition.Day) bool { return hasUnknownFat(day) && day.FatShare().Known() }

// fatFigureY puts a day's figure on the side of its dot away from the limit,
// unless that is among the dates.
func (p panel) fatFigureY(day nutrition.Day) float64 {
	const offset = maxDotRadius + capHeight
	y := p.y(day.FatShare().Percent())
	if y > p.y(day.Limits.FatPercent) && y+offset < p.bottom {
		return y + offset
	}
	return y - offset
}

// joinDots draws a line through consecutive days, broken at every gap.
func (p panel) joinDots() {
	for i, day := range p.days {
		if share := day.FatShare(); share.Known() {
			p.LineTo(p.x(i), p.y(share.Percent()))
		} else {
			p.NewSubPath()
		}
	}
	p.use(fatInk)
	p.SetLineWidth(lineWidth)
	p.Stroke()
}
