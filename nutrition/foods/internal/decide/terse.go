package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A terse order names a dish and then its fillings, with no "with": "burrito, bean and cheese", "quesadilla chicken cheese".

// linkFillings puts such fillings in their dish.
func (r *Reader) linkFillings(readings []*reading) []*reading {
	for i := 0; i+1 < len(readings); i++ {
		dish := readings[i]
		if r.isPairOfFillings(dish, readings[i+1]) {
			readings = slices.Replace(readings, i+1, i+2, r.pairIn(readings[i+1])...)
		}
		r.takeClosingCount(dish, readings[i+1:])
		if !r.takesFillings(dish) || i > 0 && dish.Link == phrase.Comma || len(r.gapWords(dish, readings[i+1])) > 0 && readings[i+1].Link != phrase.With {
			continue
		}
		later := slices.Concat(r.pairIn(readings[i+1]), readings[i+2:])
		if !opensWithFillings(dish, later) {
			continue
		}
		later[0].Link = phrase.With
		if dish.in("handheld", "mexican") {
			later[0].Link = phrase.Made // its figures have a filling already
		}
		readings = append(readings[:i+1], later...)
	}
	return readings
}

// takeClosingCount gives a dish the count after its last filling, where only spaces part them: tacos beef lettuce cheese x3.
func (r *Reader) takeClosingCount(dish *reading, later []*reading) {
	if dish.isFixed() || !dish.Amount.IsZero() || !dish.in("mexican", "handheld", "pizza") {
		return
	}
	for _, g := range later {
		if g.Link != phrase.Run || !mayFill(dish, g) {
			return
		}
		if !g.hasAmount() {
			continue
		}
		if g.Amount.Unit == lexicon.Slice && g.is(table.Produce) || g.Amount.Unit == "" && dish.hasPluralWord() && g.in("vegetable", "cheese") {
			dish.Amount, g.Amount = g.Amount, phrase.Amount{}
		}
		return
	}
}

func (g *reading) hasPluralWord() bool {
	return slices.ContainsFunc(g.Words, func(t token) bool { return t.Plural })
}

func (r *Reader) takesFillings(g *reading) bool {
	return !g.isFixed() && !g.picked && len(g.Words) == 1 && (g.in("sandwich", "mexican", "handheld", "pizza") || r.Lex.InSet("takes a filling", g.noun()))
}

// isPairOfFillings reports whether a meat and a vegetable are in a dish, though they also name one of their own:
// a pizza with sausage and peppers.
func (r *Reader) isPairOfFillings(dish, g *reading) bool {
	holds := dish.is(table.InBread) || dish.in("pizza", "salad") || r.shellWord(dish.Words) != "" && !dish.is(table.Pot) && !dish.in("blended")
	if dish.isFixed() || !holds || g.Link != phrase.With && g.Link != phrase.Made || !g.is(table.Dish) || g.hasAmount() && !g.amountTrails() {
		return false
	}
	pair := r.pairIn(g)
	return len(pair) == 2 && pair[0].is(table.Flesh) && pair[1].in("vegetable") && !r.isCalledSide(dish, g) && (!dish.in("salad") || pair[0].in("meat"))
}

// pairIn returns the two foods of "ham and cheese", which by itself is a sandwich. Any other food stays one.
func (r *Reader) pairIn(g *reading) []*reading {
	and := slices.IndexFunc(g.Words, isAnd)
	if and < 1 || and == len(g.Words)-1 || g.isFixed() || g.picked {
		return []*reading{g}
	}
	second := r.identify(g.line, piece(g.Mention, and+1, len(g.Words)))
	second.Link = phrase.And
	return []*reading{r.identify(g.line, piece(g.Mention, 0, and)), second}
}

// opensWithFillings reports whether the foods after a dish start with two of its fillings. After a comma there
// must be just those, as a longer list is more often of sides.
func opensWithFillings(dish *reading, later []*reading) bool {
	if len(later) < 2 || !mayFill(dish, later[0]) || !mayFill(dish, later[1]) || later[0].isPlural() || later[0].hasAmount() {
		return false
	}
	first, second := later[0], later[1]
	goesOn := len(later) > 2 && isNextInList(later[2]) && !later[2].hasAmount()
	switch first.Link {
	case phrase.Run:
		return isNextInList(second)
	case phrase.Comma:
		return second.Link == phrase.And && !goesOn && !second.hasAmount() && (dish.hasAmount() || !dish.isPlural())
	case phrase.With:
		return dish.in("handheld") && second.Link == phrase.And && !goesOn && !second.hasAmount() && !slices.ContainsFunc(later[:2], isOwnOrder)
	}
	return false
}

// mayFill tells "beef" and "olive" from the sides of "burrito, rice and beans" and of "sandwich, carrots and hummus".
func mayFill(dish, g *reading) bool {
	if g.isFixed() || g.picked || g.hasAmount() && (!g.amountTrails() || g.Amount.Unit != "" && !dish.in("pizza")) || g.Amount.Size != "" || len(g.Words) > 2 || dish.in("pizza") && g.noun() == "steak" ||
		g.isPlural() && (!g.in("vegetable") || !dish.in("pizza")) {
		return false
	}
	return g.in("meat", "cured", "fish", "cheese", "egg", "legume", "vegetable") || dish.in("pizza") && g.noun() == "pineapple" || dish.in("handheld") && g.nameText() == "potato"
}

// isOwnOrder finds what is as often served with dumplings or a pie as put in them.
func isOwnOrder(g *reading) bool { return g.in("cured", "egg") || isCut(g) || len(g.Words) > 1 }
