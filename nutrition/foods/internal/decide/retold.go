package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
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
		if len(list) < 2 || breaksOff(list, rest) || r.isToldApart(dish, list, rest) || r.oddsOfRetelling(dish, list, rest) < leastOddsOfRetelling {
			continue
		}
		c := recipe{r.newAssembly(dish, list), true}
		measured := countOf(list, func(g *reading) bool { return g.Amount.Stated() && !r.endsInDishsAmount(dish, g) })
		switch {
		case 2*measured >= len(list) && c.isOneHelping() && c.hasChiefPart(), measured == 0 && c.saysNothingOfFilling():
			markIngredients(list, measured > 0)
		case measured == 0 && c.mayOnlyDescribe():
			r.takeClosingAmount(dish, list)
			readings = slices.Replace(readings, i+1, i+1+len(list), richExtras(dish, list)...)
		}
	}
	return readings
}

// breaksOff reports whether a list after a colon or a bracket goes on past the possible parts. Only compose can judge all of it.
func breaksOff(list, rest []*reading) bool {
	return list[0].Link == phrase.Was && len(rest) > 0 && rest[0].Link == phrase.Comma && rest[0].food() != nil && !rest[0].is(table.Dish)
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
	closing, _, _ := strings.Cut(line[min(list[len(list)-1].LastWord().End, end):end], ",")
	after := r.Lex.Words(closing)
	return slices.ContainsFunc(gap, isTime) || list[0].Has(lexicon.Meal) || slices.Contains(after, "top") || r.anyIn("again", after) && (len(rest) == 0 || after[0] != "and")
}

// mayBeRetold reports whether a food is made of others.
func (r *Reader) mayBeRetold(dish *reading) bool {
	if dish.isFixed() || dish.ingredient || dish.added || dish.food().Personal() || dish.restated != "" || dish.in("fruit", "vegetable") || isLonePatty(dish) && !dish.in("handheld") {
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
		pastBracket := later[0].inBrackets(dish) && !g.inBrackets(dish)
		if i > 0 && (pastBracket || r.startsAfresh(later[i-1], g) || isMore && !isOwnPart(dish, g) || isServedWithOrOn(dish, g)) {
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

// isOneHelping reports whether the parts could be all of what was eaten, and are no whole pot's.
func (c recipe) isOneHelping() bool {
	helpings := c.helpings()
	counted := c.some(func(g *reading) bool { return lexicon.IsExact(g.Amount.Unit) || g.Amount.Count > one })
	forOne := helpings >= leastShareOfOwnRecipe && (helpings <= mostHelpingsOfParts || helpings*c.calories(c.host) <= mostCaloriesForOne)
	return counted && forOne && mayGiveWayToParts(c.host) && lexicon.Grams(c.host.Amount.Unit) == 0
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
	case len(c.parts) == 2 && first.Link == phrase.Comma && last.Link != phrase.In && dish.Amount.Unit == "" && len(c.gapWords(dish, first)) == 0: // burrito, rice, beans
		return false
	case c.word != "" && !dish.is(table.Dish) && !f.NameHas(c.word): // a yogurt bowl is only yogurt
		return false
	case f.PerServing():
		return !f.Drink && !f.NameHas("sub") && len(c.parts) >= fewestOfMenuItem && c.some(isSubstantial) && isNextInList(c.parts[1])
	case last.Link == phrase.On && first.Link == phrase.Comma && (!isInside(dish, first) || !isHolder(dish, last)):
		return false // it is a second sandwich: burger, sausage and onions on a bun
	}
	return own > 1 || c.some(isSubstantial) && (own > 0 || dish.is(table.Dish) || len(c.parts) > 2)
}

// saysNothingOfFilling reports whether the dish is a bare "sandwich" or "soup", of which any list says more.
func (c recipe) saysNothingOfFilling() bool {
	vague := c.shell.AnyFilling || c.word == "soup" && c.some(isSubstantial)
	return c.isOnlyShellWord(c.host) && vague && c.host.Amount.Unit == "" && c.parts[0].Link != phrase.With && mayGiveWayToParts(c.host)
}
