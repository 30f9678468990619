package decide

import (
	"math"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// Where the wording leaves open what a stated figure is for, the tables' own figure settles it.

// mostTimesTables is how far a label may be from the tables' figure for the same amount.
const mostTimesTables = 2.5

// settleFigures takes calories for one of a count, for all of it or for the whole that it was cut from, whichever
// is nearest to the tables'. It drops those that are none of these.
func (r *Reader) settleFigures(g *reading) {
	f, count := &g.Figures, g.Amount.Count.Float()
	if !f.Unsure && !f.Unnamed || count == 0 || lexicon.IsExact(g.Amount.Unit) {
		return
	}
	stated, eaten := f.Facts().Calories.Float(), r.calories(g)
	switch {
	case g.food() == nil:
	case f.Unnamed && r.isWeightOfEach(g, stated):
		*f = phrase.Figures{}
	case f.Per > 0: // lasagna 450 cal, 1 of 8 servings
		if stated < eaten*math.Sqrt(f.Per.Float()/count) {
			f.Per, f.PerUnit, f.Each = 0, "", false
		}
	case f.Each, count <= 1:
	case g.Amount.Unit == lexicon.Slice && stated > mostTimesTables*eaten: // pizza 2000 cal, had 2 slices
		*f = phrase.Figures{}
	default:
		f.Each = stated < eaten/math.Sqrt(count)
	}
}

// isWeightOfEach tells the millilitres of "3 beers 330 each" from the calories of "3 beers 110 each".
func (r *Reader) isWeightOfEach(g *reading, number float64) bool {
	result, _ := r.bestPortion(g)
	all := number * g.Amount.Count.Float()
	off := func(tabled float64) float64 { return math.Abs(math.Log(all / (tabled + 1))) }
	measured := g.food().Drink || g.is(table.Flesh) || g.is(table.Produce)
	return measured && off(result.Portion.Grams.Float()) < off(result.Facts.Calories.Float())
}

// mayComeTo reports whether a meal's stated calories could be those of all the foods, and not only of the first.
// One that is counted comes on top: dinner 600 cal pizza and 2 beers.
func (r *Reader) mayComeTo(foods []*reading, meal *reading) bool {
	const mostOver = 1.4
	sum := 0.0
	for _, g := range foods {
		if g.hasAmount() && !g.inBrackets(meal) {
			return false
		}
		sum += r.calories(g)
	}
	return sum <= mostOver*meal.Figures.Facts().Calories.Float()
}

// leadsNextFood reports whether the figure after a meal's name is only its first food's: snack 100 cal popcorn and an apple.
func (r *Reader) leadsNextFood(meal *reading, after []*reading) bool {
	if len(after) < 2 || len(meal.Words) != 1 || !meal.Has(lexicon.Meal) || after[0].Link != phrase.Run || after[0].isFixed() {
		return false
	}
	return (after[0].Branded() || !r.mayComeTo(after, meal)) && meal.Figures.Facts().Calories.Float() < mostTimesTables*r.calories(after[0])
}
