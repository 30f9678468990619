package chart

import "github.com/fogleman/gg"

const (
	swatchSize = 30
	legendGap  = 26
)

// A legend is the line above a panel: its title, and keys from right to left.
type legend struct {
	canvas
	x, y float64
}

func (c canvas) legend(title string, y float64) *legend {
	c.text(title, margin, y, alignLeft, strongInk)
	return &legend{canvas: c, x: plotRight, y: y}
}

// next writes a label, and returns the left edge of the room for its symbol.
func (l *legend) next(label string, symbolWidth float64) float64 {
	l.text(label, l.x, l.y, alignRight, labelInk)
	left := l.x - l.textWidth(label) - textGap - symbolWidth
	l.x = left - legendGap
	return left
}

func (l *legend) swatch(label string, fill gg.Pattern) {
	x := l.next(label, swatchSize)
	l.box(x, l.y-swatchSize/2, x+swatchSize, l.y+swatchSize/2, fill)
}

func (l *legend) ring(label string) {
	l.dot(l.next(label, 2*maxDotRadius)+maxDotRadius, l.y, maxDotRadius, true)
}

func (l *legend) limit(label string) {
	const twoDashes = 10 * lineWidth
	x := l.next(label, twoDashes)
	l.DrawLine(x, l.y, x+twoDashes, l.y)
	l.strokeLimit()
}
