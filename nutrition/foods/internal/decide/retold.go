package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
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

// dropRetellings keeps either a dish or the list that tells it again: the list if it is measured, and else the dish.
func (r *Reader) dropRetellings(readings []*reading) []*reading {
	for i := 0; i+1 < len(readings); i++ {
		dish := readings[i]
		if !r.mayBeRetold(dish) || readings[i+1].ingredient {
			continue
		}
		list := r.possibleParts(dish, readings[i+1:])
		rest := readings[i+1+len(list):]
		breaksOff := len(list) > 0 && list[0].Link == phrase.Was && len(rest) > 0 && rest[0].Link == phrase.Comma && rest[0].food() != nil && !rest[0].is(table.Dish)
		if len(list) < 2 || breaksOff || r.isToldApart(dish, list, rest) || r.oddsOfRetelling(dish, list, rest) < leastOddsOfRetelling {
			continue
		}
		c := recipe{r.newAssembly(dish, list), true}
		measured := countOf(list, func(g *reading) bool { return g.Amount.Stated() && !r.endsInDishsAmount(dish, g) })
		switch {
		case 2*measured >= len(list) && c.isOneHelping() && c.hasChiefPart(), measured == 0 && c.saysNothingOfFilling():
			c.markIngredients(measured > 0)
		case measured == 0 && c.mayOnlyDescribe():
			r.takeClosingAmount(dish, list)
			readings = slices.Replace(readings, i+1, i+1+len(list), richExtras(dish, list)...)
		}
	}
	return readings
}

// isToldApart reports whether the line gives a list a meal, a time or a place on the plate of its own.
func (r *Reader) isToldApart(dish *reading, list, rest []*reading) bool {
	line, end := dish.line, len(dish.line)
	if len(rest) > 0 {
		end = max(rest[0].Start, list[len(list)-1].End)
	}
	isTime := func(word string) bool {
		return r.Lex.InSet("occasion", word) || r.Lex.InSet("apart", word) || word == "now"
	}
	gap := r.gapWords(dish, list[0])
	if len(gap) > 1 && gap[0] == "for" && !slices.ContainsFunc(r.Lex.Words(line[:dish.Start]), isTime) {
		gap = gap[2:] // that is the dish's own meal
	}
	closing, _, _ := strings.Cut(line[list[len(list)-1].LastWord().End:end], ",")
	after := r.Lex.Words(closing)
	return slices.ContainsFunc(gap, isTime) || list[0].Has(lexicon.Meal) || slices.Contains(after, "top") || r.anyIn("again", after) && (len(rest) == 0 || after[0] != "and")
}

// mayBeRetold reports whether a food is made of others.
func (r *Reader) mayBeRetold(dish *reading) bool {
	if dish.isFixed() || dish.ingredient || dish.added || dish.food().Personal() || dish.restated != "" || dish.in("fruit", "vegetable") {
		return false
	}
	mixed := dish.food().Recipe != nil && !dish.in("egg", "yogurt", "meat", "fish", "dairy", "cheese")
	return mixed || r.isMixture(dish) || dish.is(table.Sweet) || dish.in("cocktail") || dish.food().Origin == table.FromChain
}

// possibleParts returns the foods after a dish, up to one that the line or its own nature sets apart.
func (r *Reader) possibleParts(dish *reading, later []*reading) []*reading {
	closed := false // by the "and" before its last food
	for i, g := range later {
		if g.isFixed() || g.food().Personal() || g.added || g.Extent != 0 || r.isCalledSide(dish, g) {
			return later[:i]
		}
		isMore := closed && isNextInList(g) || r.isNoIngredient(dish, g) || g.Amount.IsZero() && r.isHelpingBeside(dish, g)
		if i > 0 && (later[0].inBrackets(dish) && !g.inBrackets(dish) || r.startsAfresh(later[i-1], g) || isMore && !isOwnPart(dish, g) || isServedWithOrOn(dish, g)) {
			return later[:i]
		}
		closed = closed || i > 0 && g.Link == phrase.And
	}
	return later
}

// isServedWithOrOn finds the rice under a curry, and the bagel, the salad or the fries after the fillings of a sandwich.
func isServedWithOrOn(dish, g *reading) bool {
	switch {
	case g.Link == phrase.On:
		return dish.is(table.Pot) && !isNamedFor(dish, g)
	case g.in("bread"):
		return g.Link == phrase.And && g.Amount.Article && g.Amount.Unit == "" && !dish.food().Contains(g.noun())
	}
	return !dish.is(table.Pot) && (g.in("salad") || g.in("potato") && g.isPlural() && !dish.food().ContainsGroup(g.food().Group) && !g.hasAmount() && dish.is(table.InBread))
}

// startsAfresh reports whether the words before a food end the list before it: and then, I also had.
func (r *Reader) startsAfresh(before, g *reading) bool {
	gap := slices.DeleteFunc(r.gapWords(before, g), func(word string) bool { return word == "plus" || word == "topped" })
	return r.anyIn("as well", gap) || r.anyIn("eaten", gap) || g.Link == phrase.Beside && !g.Amount.Stated() && len(gap) > 0
}

// isNoIngredient finds a drink, a dessert, a side or another dish.
func (r *Reader) isNoIngredient(dish, g *reading) bool {
	switch f := g.food(); {
	case f.NameHas("broth"), g.isWater():
		return false
	case f.Drink:
		return !dish.food().Drink && !g.in("dairy") && !lexicon.IsSpoon(g.Amount.Unit)
	case g.is(table.Sweet):
		return !dish.is(table.Sweet)
	}
	savoury := dish.is(table.Dish) && !dish.is(table.Sweet) && !dish.in("salad")
	return g.is(table.Dish) || g.is(table.Side) && g.noun() != "potato" || savoury && r.Lex.InSet("hand fruit", g.noun())
}

// isOwnPart reports whether a dish has a food, or has one whose place it would take.
func isOwnPart(dish, g *reading) bool {
	return isInside(dish, g) || isLikeIngredient(dish, g) || slices.ContainsFunc(ingredients(dish.food()), func(i table.Ingredient) bool {
		return i.Food.Ref == g.food().Ref || sameRole(g.food(), i.Food) && i.Food.Group != nil && !i.Food.In("vegetable", "condiment", "fruit")
	})
}

// isStaple finds what only a cook would list: oil, flour, broth, an onion.
func (r *Reader) isStaple(g *reading) bool {
	f := g.food()
	return f.IsSeasoning() || g.in("fat") && g.noun() != "butter" || r.Lex.InSet("batter", g.noun()) || f.NameHas("broth") || isUncooked(f) || g.noun() == "onion"
}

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

// explainsDish finds words such as "just", "that's" or "from" between a dish and a food.
func (r *Reader) explainsDish(dish, first *reading) bool {
	gap := r.gapWords(dish, first)
	sets := []string{"spelling out", "merely", "explaining", "made from", "making", "in all"}
	return slices.ContainsFunc(sets, func(set string) bool { return r.anyIn(set, gap) }) ||
		r.Lex.HasCue("contents", r.Lex.Uncorrected(dish.line[min(dish.LastWord().Start, dish.End):max(dish.End, first.Start)], nil))
}

// isOneHelping reports whether the parts could be all of what was eaten, and are no whole pot's.
func (c recipe) isOneHelping() bool {
	helpings := c.helpings()
	counted := c.some(func(g *reading) bool { return lexicon.IsExact(g.Amount.Unit) || g.Amount.Count > one })
	return counted && mayGiveWayToParts(c.host) && lexicon.Grams(c.host.Amount.Unit) == 0 && helpings >= leastShareOfOwnRecipe && (helpings <= mostHelpingsOfParts || helpings*c.calories(c.host) <= mostCaloriesForOne)
}

// hasChiefPart tells a dish's recipe from its filling, its toppings or its sides: a crepe with Nutella and a banana.
func (c recipe) hasChiefPart() bool {
	dish, f, first := c.host, c.host.food(), c.parts[0]
	lacksMeat := containsMeat(f) && first.Link == phrase.With && !c.some(func(g *reading) bool { return g.is(table.Flesh) })
	lacksBread := dish.is(table.InBread) && !c.some(func(g *reading) bool { return g.in("bread", "snack", "bakery") })
	switch {
	case lacksMeat, lacksBread && first.Link != phrase.Made && first.Link != phrase.Was, first.in("egg") && first.food().NameHas("boiled") && dish.in("egg"):
		return false
	case f.Recipe != nil:
		return c.suppliesMost() || dish.is(table.Dish) && countOf(c.parts, isSubstantial) > 1
	}
	return dish.is(table.Dish) && c.some(isSubstantial) || c.isMainStuff(first)
}

// mayOnlyDescribe reports whether the dish's own figures can stand for the parts. Those of a smoothie or of a chain's drink
// cannot, and a few toppings are seldom a dish's description. After "made with", compose weighs each part by itself.
func (c recipe) mayOnlyDescribe() bool {
	const fewestOfMenuItem = 3
	dish, f, first, last := c.host, c.host.food(), c.parts[0], c.parts[len(c.parts)-1]
	own := countOf(c.parts, func(g *reading) bool { return isOwnPart(dish, g) })
	switch {
	case dish.in("blended", "porridge"), f.Unfilled, c.isOnlyShellWord(dish) && c.shell.AnyFilling, first.Link == phrase.Made:
		return false
	case c.word != "" && !dish.is(table.Dish) && !f.NameHas(c.word): // a yogurt bowl is only yogurt
		return false
	case f.PerServing():
		return !f.Drink && !f.NameHas("sub") && len(c.parts) >= fewestOfMenuItem && c.some(isSubstantial) && isNextInList(c.parts[1])
	case last.Link == phrase.On && first.Link == phrase.Comma && !(isInside(dish, first) && isHolder(dish, last)):
		return false // it is a second sandwich: burger, sausage and onions on a bun
	}
	return own > 1 || c.some(isSubstantial) && (own > 0 || dish.is(table.Dish) || len(c.parts) > 2)
}

// saysNothingOfFilling reports whether the dish is a bare "sandwich" or "soup", of which any list says more.
func (c recipe) saysNothingOfFilling() bool {
	vague := c.shell.AnyFilling || c.word == "soup" && c.some(isSubstantial)
	return c.isOnlyShellWord(c.host) && vague && c.host.Amount.Unit == "" && c.parts[0].Link != phrase.With && mayGiveWayToParts(c.host)
}

// richExtras returns the foods of a list that make a dish far richer than the usual one, as its toppings.
func richExtras(dish *reading, list []*reading) []*reading {
	extras := slices.DeleteFunc(slices.Clone(list), func(g *reading) bool { return !addsTo(dish, g, list[0].Link == phrase.With) })
	for _, g := range extras {
		g.Link = phrase.With
	}
	return extras
}

func countOf(readings []*reading, test func(*reading) bool) int {
	count := 0
	for _, g := range readings {
		if test(g) {
			count++
		}
	}
	return count
}
