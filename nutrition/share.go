package nutrition

import (
	"cmp"
	"math/bits"
)

// A Class says how much of a food's or a day's calories comes from fat.
type Class string

// The classes, as they are shown.
const (
	LowFat    Class = "low fat"
	NormalFat Class = "normal fat"
	HighFat   Class = "high fat"
)

// A Share is calories from fat out of some calories, kept as an exact ratio.
type Share struct{ Fat, Of Amount }

// Known reports whether there are calories to take a share of. The other
// methods mean something only if so.
func (s Share) Known() bool { return s.Of > 0 }

// Compare orders the exact share against a percentage.
func (s Share) Compare(percent Amount) int {
	shareHi, shareLo := bits.Mul64(uint64(s.Fat), uint64(hundred))
	otherHi, otherLo := bits.Mul64(uint64(s.Of), uint64(percent))
	return cmp.Or(cmp.Compare(shareHi, otherHi), cmp.Compare(shareLo, otherLo))
}

// Class classifies the exact share.
func (s Share) Class() Class {
	switch {
	case s.Compare(normalFatFrom) < 0:
		return LowFat
	case s.Compare(normalFatTo) > 0:
		return HighFat
	default:
		return NormalFat
	}
}

// Percent returns the percentage as it is shown. Rounding never carries it into
// another class: 29.99% is 29.9, and 40.01% is 40.1.
func (s Share) Percent() Amount {
	unit := step(percentDecimals)
	percent := (hundred/unit).Scale(s.Fat, max(s.Of, 1)) * unit
	switch s.Class() {
	case LowFat:
		return min(percent, normalFatFrom-unit)
	case HighFat:
		return max(percent, normalFatTo+unit)
	default:
		return percent
	}
}

// String writes the percentage: 25.7%.
func (s Share) String() string { return s.Percent().Plain(percentDecimals) + "%" }
