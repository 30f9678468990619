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

func isBakedInPan(f *table.Food) bool {
	return f.Each == lexicon.Piece && f.In("bakery", "bread") || isCasserole(f)
}

func isCasserole(f *table.Food) bool {
	const heaviestDumpling = 200 // grams
	return f.Is(table.Pot) && f.WeightOf(lexicon.Piece) > heaviestDumpling
}
