package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// mostPlausible is the most calories taken on trust from a count or a guess.
	mostPlausible = 1500
	// mostGramsOfPieces is where several pieces of meat are more likely bites than whole cuts.
	mostGramsOfPieces = 400 * one
	// mostGramsOfOneMeat is where a count before a singular is more likely its ounces.
	mostGramsOfOneMeat = 600 * one
)

// isImplausible reports whether a bare count or a guessed portion comes to more
// than anybody is likely to mean. The member's own word on the unit is no guess, but that one pizza
// was a whole one does not show that six were.
func isImplausible(g *reading, f *table.Food, result portion.Result) bool {
	const mostServings, mostOfAnyUnit = 4 * one, 20 * one
	counted := g.Amount.Unit == "" && (g.Amount.Size == "" || g.Amount.Count > one) || g.Amount.Unit == lexicon.Piece
	heaped := f.In("fat", "condiment", "sweetener") && (g.Amount.Unit == "plate" || g.Amount.Unit == "bowl")
	guessed := result.Guessed || counted || heaped || (g.Amount.Unit == lexicon.Cup || !lexicon.IsExact(g.Amount.Unit)) && g.Amount.Count > mostOfAnyUnit ||
		g.Amount.Unit == lexicon.Serving && g.Amount.Count > mostServings && !f.PerServing()
	bites := g.Amount.Few && g.Amount.Unit == lexicon.Piece && f.In("meat", "fish") && result.Portion.Grams > mostGramsOfPieces
	vouched := g.unit != unitChoice{} && (lexicon.IsExact(result.Portion.Unit) || g.Amount.Count <= one || result.Facts.Calories <= mostChoiceCalories*one)
	ounces := counted && f.In("meat", "fish") && !g.isPlural() && g.Amount.Count > 3*one && result.Portion.Grams > mostGramsOfOneMeat // 6 chicken breast
	return guessed && !vouched && g.Label == "" && (isTooMuch(f, result) || bites || ounces) && (!f.PerServing() && !f.Corrected || g.Amount.Count > mostServings)
}

// isTooMuch reports whether a portion is more than a meal. Several pieces of meat
// are more likely bites than whole breasts, so they count as that sooner.
func isTooMuch(f *table.Food, result portion.Result) bool {
	const mostPieces = 3 * one
	p := result.Portion
	cutUp := f.In("meat", "dish") && f.Each != lexicon.Piece && p.Unit == lexicon.Piece && p.Count > mostPieces && p.Grams > mostGramsOfPieces
	return result.Facts.Calories > mostPlausible*one || cutUp
}

// isHeapOfSeasoning finds a flavour that was taken for the food: a scoop of vanilla.
func (r *Reader) isHeapOfSeasoning(g *reading, result portion.Result) bool {
	const mostGrams = 50 * one
	return !r.Ingredients && g.Label == "" && g.food().IsSeasoning() && result.Portion.Grams > mostGrams
}

// mayBeShared finds the pizza of "we had a large pizza", where the line does not say how much was the member's.
func (r *Reader) mayBeShared(g *reading) bool {
	before := r.Lex.Words(g.line[:g.Start])
	told := g.Times > 0 || slices.Contains(before, "i") || slices.Contains(before, "each")
	return slices.Contains(before, "we") && !told && g.Amount.Unit == "" && g.Label == "" && !r.Ingredients
}
