package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// What each sign adds to the doubt about a reading. docs/foods.md says how they were weighed.
const (
	doubtOfNoAmount     = 0.85
	doubtOfServing      = 0.75
	doubtOfOddMeasure   = 0.65
	doubtOfVariedFood   = 0.25
	doubtOfManyCalories = 0.2
	doubtPerMissedCost  = 0.2
	doubtOfStrayWord    = 0.15
	doubtOfWeight       = -0.15

	// mostDoubt is where about two readings in five are off by over a quarter.
	mostDoubt = 0.3

	manyCalories = 550
	mostHelpings = 4
)

// doubt weighs the signs that a reading is off by over a quarter. It is zero for a picked suggestion, and
// for a name that the food explains but for its maker, as an unknown brand must not block its food.
func (r *Reader) doubt(g *reading, result portion.Result, total float64) float64 {
	best, calories := g.best(), result.Facts.Calories.Float()
	stray, serving := r.hasStrayWord(g), g.Listed() && r.isUnknownServing(g, result)
	if g.Label != "" || !stray && !serving && (!g.Listed() || len(best.MissedFoods) == 0) {
		return 0
	}
	weighed := lexicon.IsExact(g.Amount.Unit) && !lexicon.IsKitchenVolume(g.Amount.Unit)
	doubt := doubtPerMissedCost*best.MissedCost + 1 - r.agreement(g, calories, total)
	add := func(sign bool, weight float64) {
		if sign {
			doubt += weight
		}
	}
	add(serving, doubtOfServing)
	add(!serving && !lexicon.IsExact(g.Amount.Unit) && !r.Lex.IsCounted(result.Portion.Unit), doubtOfNoAmount)
	add(!r.hasMeasure(best.Food, g.Amount) || r.helpings(best.Food, result.Portion.Grams) > mostHelpings, doubtOfOddMeasure)
	add(!weighed && best.Is(table.Varied), doubtOfVariedFood)
	add(calories > manyCalories, doubtOfManyCalories)
	add(stray, doubtOfStrayWord)
	add(weighed, doubtOfWeight)
	return doubt
}

// hasStrayWord reports whether a word that the food does not explain may make
// another food of it: oreo fluff. Outside a listing, one before the food is talk.
func (r *Reader) hasStrayWord(g *reading) bool {
	best := g.best()
	named := slices.IndexFunc(g.Words, func(t token) bool { return t.Is(lexicon.Food) && best.NameHas(t.Text) })
	for i, t := range g.Words {
		after := named >= 0 && i > named
		switch {
		case r.Lex.IsUnit(t.Text), t.Text == g.Amount.Unit, t.Tag != "", best.NameHas(t.Text), best.Contains(t.Text), r.Table.Qualifies(t.Text, best.Food):
		case t.Is(lexicon.Ordinary), t.Is(lexicon.Form), t.Is(lexicon.Thing):
			if g.Listed() || after && i == len(g.Words)-1 && g.standsAlone() && !r.isAfterthought(t) {
				return true
			}
		}
	}
	return false
}

// isAfterthought reports whether a word after a food can only be a remark on it: oatmeal too, chili obviously.
func (r *Reader) isAfterthought(t token) bool {
	return t.Is(lexicon.Ordinary) && strings.HasSuffix(t.Text, "ly") || r.Lex.InSet("afterthought", t.Text)
}

// isUnknownServing reports whether a tracker's measure could be almost any amount.
// Labels agree on a serving of nuts or of chips, but not on one of a meal.
func (r *Reader) isUnknownServing(g *reading, result portion.Result) bool {
	if unit, _ := r.Lex.Unit(g.Amount.Unit); g.food().PerServing() || unit.Grams > 0 && !unit.Pack || g.food().WeightOf(g.Amount.Size) > 0 {
		return false
	}
	return result.Guessed && !lexicon.IsExact(g.Amount.Unit) ||
		g.Amount.Unit == lexicon.Serving && (g.is(table.Dish) || g.in("meat", "fish", "fried", "starch", "potato", "bakery", "dessert", "porridge"))
}
