package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A list after a dish may be what it was made of, or more food. No one sign tells which, so they are weighed together.

// What each sign adds to the log odds that a list is the dish told again. docs/foods.md says how they were weighed.
const (
	oddsOfAnyList = -4.8

	// The foods.
	oddsOfAllOwn      = 2.5 // in proportion, if only some are the dish's own
	oddsOfTwoOwn      = 1.8
	oddsOfThreeOwn    = 2.0
	oddsOfFirstInside = 1.7
	oddsOfFirstBeside = -1.1
	oddsOfItsBread    = 2.2
	oddsOfStaple      = 1.3
	oddsOfThreeFoods  = 0.8
	oddsOfFourFoods   = 1.4

	// The dish.
	oddsOfNoRecipe     = 1.2
	oddsOfBareName     = 2.3
	oddsOfMixedDrink   = 2.6
	oddsOfAmount       = 2.8
	oddsOfBothMeasured = -1.9

	// The words.
	oddsOfExplaining = 3.0
	oddsOfMadeWith   = 1.6
	oddsOfColon      = 1.3
	oddsOfMaking     = 1.8
	oddsOfInside     = 1.8
	oddsOfArticle    = -1.9
	oddsOfAsWell     = -1.6

	// leastOddsOfRetelling is high, as a food that is lost is harder to notice than one that is counted twice.
	leastOddsOfRetelling = 1.5
)

func (r *Reader) oddsOfRetelling(dish *reading, list, rest []*reading) float64 {
	first, last, line := list[0], list[len(list)-1], dish.line
	own := countOf(list, func(g *reading) bool { return isOwnPart(dish, g) })
	odds := oddsOfAnyList + oddsOfAllOwn*float64(own)/float64(len(list))
	add := func(sign bool, weight float64) {
		if sign {
			odds += weight
		}
	}
	add(own >= 2, oddsOfTwoOwn)
	add(own >= 3, oddsOfThreeOwn)
	add(isInside(dish, first), oddsOfFirstInside)
	add(r.isHelpingBeside(dish, first), oddsOfFirstBeside)
	add(dish.is(table.InBread) && slices.ContainsFunc(list, func(g *reading) bool { return g.in("bread") }), oddsOfItsBread)
	add(slices.ContainsFunc(list, r.isStaple), oddsOfStaple)
	add(len(list) >= 3, oddsOfThreeFoods)
	add(len(list) >= 4, oddsOfFourFoods)

	add(dish.food().Recipe == nil, oddsOfNoRecipe)
	add(r.isOnlyShellWord(dish), oddsOfBareName)
	add(dish.food().Drink && first.food().Drink, oddsOfMixedDrink)
	add(dish.Amount.Stated(), oddsOfAmount)
	add(dish.Amount.Stated() && slices.ContainsFunc(list, func(g *reading) bool { return g.Amount.Stated() }), oddsOfBothMeasured)

	gap, end := r.gapWords(dish, first), len(line)
	if len(rest) > 0 {
		end = max(rest[0].Start, last.End)
	}
	add(r.explainsDish(dish, first), oddsOfExplaining)
	add(first.Link == phrase.Made, oddsOfMadeWith)
	add(first.Link == phrase.Was, oddsOfColon)
	add(r.anyIn("making", r.Lex.Words(line[:dish.End])), oddsOfMaking)
	add(r.Lex.HasCue("enclosed", r.Lex.Uncorrected(line[min(last.LastWord().Start, end):end], nil)), oddsOfInside)
	add(first.Amount.Article && first.Amount.Unit == "", oddsOfArticle)
	add(r.anyIn("as well", gap) || r.anyIn("again", gap) && !r.anyIn("main meal", gap), oddsOfAsWell)
	return odds
}

// isOwnPart reports whether a dish has a food, or has one whose place it would take.
func isOwnPart(dish, g *reading) bool {
	return isInside(dish, g) || isLikeIngredient(dish, g) || slices.ContainsFunc(ingredients(dish.food()), func(i table.Ingredient) bool {
		return i.Food.IsSame(g.food()) || sameRole(g.food(), i.Food) && i.Food.Group != nil && !i.Food.In("vegetable", "condiment", "fruit")
	})
}

// isStaple finds what only a cook would list: oil, flour, broth, an onion.
func (r *Reader) isStaple(g *reading) bool {
	f := g.food()
	return f.IsSeasoning() || g.in("fat") && g.noun() != "butter" || r.Lex.InSet("batter", g.noun()) || f.NameHas("broth") || isUncooked(f) || g.noun() == "onion"
}

// explainsDish finds words such as "just", "that's" or "from" between a dish and a food.
func (r *Reader) explainsDish(dish, first *reading) bool {
	gap := r.gapWords(dish, first)
	sets := []string{"spelling out", "merely", "explaining", "made from", "making", "in all"}
	return slices.ContainsFunc(sets, func(set string) bool { return r.anyIn(set, gap) }) ||
		r.Lex.HasCue("contents", r.Lex.Uncorrected(dish.line[min(dish.LastWord().Start, dish.End):max(dish.End, first.Start)], nil))
}
