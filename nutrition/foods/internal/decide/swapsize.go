package decide

import (
	"errors"
	"math"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// The line's amount was meant for one food. These rules say how much of another takes its place.

const (
	// mostWeightRatio is how much heavier or lighter than the logged food a swap may be.
	mostWeightRatio = 2.5
	// mostServingRatio is how many times the logged food's calories a swap may have in a measure of its own,
	// and how many times its usual helpings a swap may come to.
	mostServingRatio = 3
)

// baseOfSwaps returns the portion that swaps are sized by: that of the food which the words usually mean, so
// that a choice comes to the same each time. It is zero for a word such as "wrap", whose foods are nothing alike.
func (r *Reader) baseOfSwaps(g *reading, logged Option) Option {
	if g.reason == reasonChosen && r.isVague(g) {
		return Option{}
	}
	if usual, ok := r.overruledPortion(g); ok {
		return usual
	}
	return logged
}

// errTooRich keeps a bowl of oatmeal from being swapped for its weight in dry oats.
var errTooRich = errors.New("the food is too rich to be had in the same weight")

// inPlaceOf returns a candidate in the line's amount or, if its own measure is nothing like the base's, in the base's weight.
func (r *Reader) inPlaceOf(base Option, g *reading, c table.Candidate) (portion.Result, error) {
	result, err := r.asTyped(g, c)
	grams := base.Item.Portion.Grams
	switch {
	case grams == 0, c.PerServing(), err == nil && !result.Guessed && !r.lacksUnit(g, c.Food, result, base) && (isComparable(result, base) || r.takesAmount(g, c, result, base)):
		return result, err
	case lexicon.Grams(g.Amount.Unit) == 0 && isMuchRicher(c.Food, base.Food):
		return result, errTooRich
	}
	return r.scale().Portion(plainRequest(c.Food, phrase.Amount{Count: grams.Round(0), Unit: lexicon.Gram}))
}

// lacksUnit reports whether a swap does not come in what the line counts: a can of tuna steak, or three servings of cheesy eggs for three eggs.
func (r *Reader) lacksUnit(g *reading, f *table.Food, swap portion.Result, base Option) bool {
	logged := base.Item.Portion.Unit
	if g.Amount.Unit == "" {
		return g.Amount.Count > one && swap.Portion.Unit == lexicon.Serving && logged != lexicon.Serving && !g.Amount.Article
	}
	return (logged == lexicon.Can || logged == "fillet" || logged == "rack") && !f.Drink && f.WeightOf(logged) == 0 && base.Food.WeightOf(logged) > 0
}

// takesAmount reports whether the typed amount is as likely for a swap, though that is nothing like the
// base in size: six mini donuts, a cup of granola.
func (r *Reader) takesAmount(g *reading, c table.Candidate, swap portion.Result, base Option) bool {
	if lexicon.IsExact(g.Amount.Unit) {
		return !r.isOverHelpings(c.Food, swap, base)
	}
	return g.Amount.Count >= one && c.Origin == table.FromEveryday && swap.Portion.Grams < base.Item.Portion.Grams
}

func isMuchRicher(f, than *table.Food) bool {
	return !than.PerServing() && f.Facts.Calories > mostRicher*than.Facts.Calories+table.HundredGrams/2
}

// isComparable reports whether a swap in its own measure is of a size with the logged food, by weight or by calories.
func isComparable(swap portion.Result, logged Option) bool {
	within := func(a, b nutrition.Amount, ratio float64) bool {
		return math.Abs(math.Log(a.Float()/b.Float())) <= math.Log(ratio)
	}
	return within(swap.Portion.Grams, logged.Item.Portion.Grams, mostWeightRatio) || within(swap.Facts.Calories, logged.Item.Calories, mostServingRatio)
}

// isHeap reports whether nobody has as much of a swap as was logged of the food: a glass of evaporated milk, 250 g of oatmeal powder.
func (r *Reader) isHeap(f *table.Food, swap portion.Result, logged Option) bool {
	return !f.PerServing() && !logged.Food.PerServing() && (logged.Food.Drink || isMuchRicher(f, logged.Food) && !isUncooked(f)) && r.isOverHelpings(f, swap, logged)
}

func isUncooked(f *table.Food) bool {
	return strings.HasPrefix(f.Name, "raw ") || strings.HasPrefix(f.Name, "dry ")
}

// isOverHelpings reports whether a swap comes to several times as many of its helpings as the logged food does of its own.
func (r *Reader) isOverHelpings(f *table.Food, swap portion.Result, logged Option) bool {
	return r.helpings(f, swap.Portion.Grams) > mostServingRatio*max(r.helpings(logged.Food, logged.Item.Portion.Grams), 1)
}
