package portion

import (
	"cmp"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// A table weighs a slice or a piece, and seldom what it was cut from.
const (
	slicesInCake = 8
	slicesInLoaf = 16
	piecesInDish = 4 // as a grocer sells it
	piecesInPan  = 12
	quarters     = 4
)

// uncutGrams returns the weight of the whole or the loaf that a food is cut from, or else zero.
func uncutGrams(f *table.Food, unit string) float64 {
	switch {
	case unit == lexicon.Whole && isCutFromOne(f):
		return cmp.Or(f.WeightOf("loaf"), slicesInCake*f.WeightOf(lexicon.Slice), piecesInDish*f.WeightOf(lexicon.Piece))
	case unit == "loaf" && f.Each == lexicon.Slice && f.In("bread"):
		return slicesInLoaf * f.WeightOf(lexicon.Slice)
	}
	return 0
}

// isCutFromOne reports whether a food and one helping of it go by the same name: a cheesecake, a meatloaf, a lasagna.
func isCutFromOne(f *table.Food) bool {
	return f.Each == lexicon.Slice && (f.In("bakery", "dessert") || f.In("meat") && f.WeightOf("loaf") > 0) || isCasserole(f)
}

// IsQuarter reports whether a unit is a quarter of one food: a wedge of a sandwich or a pita, a triangle of toast.
// A wedge of a loaf is a whole slice.
func IsQuarter(f *table.Food, unit string) bool {
	switch {
	case unit != "triangle" && unit != "finger" && unit != "wedge", !f.Is(table.InBread) && !f.In("bread"):
		return false
	case f.Each == lexicon.Slice:
		return unit != "wedge" && f.In("bread") && f.WeightOf(lexicon.Whole) == 0
	}
	return f.Each != lexicon.Piece && f.Each != lexicon.Serving && (f.Each == lexicon.Whole || f.In("bread"))
}

// IsCutUp reports whether a food is one that a cook cuts into coins or medallions, or puts on a skewer.
func IsCutUp(f *table.Food) bool {
	return f.Is(table.Produce) || f.Is(table.Flesh) || f.In("cheese", "legume")
}

func isBakedInPan(f *table.Food) bool {
	return f.Each == lexicon.Piece && f.In("bakery", "bread") || isCasserole(f)
}

func isCasserole(f *table.Food) bool {
	const heaviestDumpling = 200 // grams
	return f.Is(table.Pot) && f.WeightOf(lexicon.Piece) > heaviestDumpling
}
