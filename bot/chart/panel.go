package chart

import (
	"math"

	"clubfuel/nutrition"
)

// maxLabelledDays is the most days that have room for a figure each.
const maxLabelledDays = 7

// A panel is a plot with a slot for each day, and an axis from zero.
type panel struct {
	canvas
	axis
	days        []nutrition.Day
	top, bottom float64
}

// An axis runs from zero to its ceiling, with a grid line at every step.
type axis struct{ ceiling, step float64 }

// axisFor returns an axis that holds the value in at most so many round steps.
func axisFor(value float64, steps int) axis {
	const headroom = 1.04
	ceiling := max(value, 1) * headroom
	for power := 1.0; ; power *= 10 {
		for _, round := range []float64{1, 2, 3, 5} {
			if step := round * power; ceiling < step*float64(steps+1) {
				return axis{ceiling: ceiling, step: step}
			}
		}
	}
}

func (p panel) slot() float64 { return (plotRight - plotLeft) / float64(len(p.days)) }

// x returns the middle of the ith day.
func (p panel) x(i int) float64 { return plotLeft + (float64(i)+0.5)*p.slot() }

// barEdges returns the left and the right of the ith day's bar.
func (p panel) barEdges(i int) (left, right float64) {
	half := min(p.slot()*barShare, maxBarWidth) / 2
	if p.slot() < minGapSlot {
		half = p.slot() / 2
	}
	return math.Round(p.x(i) - half), math.Round(p.x(i) + half)
}

// y returns the height of a value, which stops at the panel's top.
func (p panel) y(value nutrition.Amount) float64 {
	return math.Round(p.bottom - min(value.Float()/p.ceiling, 1)*(p.bottom-p.top))
}

func (p panel) drawGrid(suffix string) {
	for value := 0.0; value <= p.ceiling; value += p.step {
		amount := nutrition.FromFloat(value)
		y := p.y(amount)
		p.box(plotLeft, y, plotRight, y+2, gridInk)
		p.text(amount.String()+suffix, plotLeft-textGap, y, alignRight, labelInk)
	}
}

// minStepSlot is the narrowest day whose bar still shows between the uprights of a step.
const minStepSlot = 4 * lineWidth

// drawLimit draws a line that steps on the day that the limit changes, and
// breaks off for days that have none.
func (p panel) drawLimit(of func(nutrition.Limits) nutrition.Amount) {
	for i, day := range p.days {
		limit := of(day.Limits)
		if limit == 0 {
			p.NewSubPath()
			continue
		}
		if i == 0 || of(p.days[i-1].Limits) != limit {
			if p.slot() < minStepSlot {
				p.NewSubPath()
			}
			p.LineTo(p.x(i)-p.slot()/2, p.y(limit))
		}
		if i == len(p.days)-1 || of(p.days[i+1].Limits) != limit {
			p.LineTo(p.x(i)+p.slot()/2, p.y(limit))
		}
	}
	p.strokeLimit()
}

// drawNote writes why a panel is empty, below where its limit runs.
func (p panel) drawNote(note string) {
	p.tag(note, (plotLeft+plotRight)/2, p.bottom-(p.bottom-p.top)/4)
}
