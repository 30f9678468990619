package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// An overlap says whether the other foods of a line are one of its foods over again.
// People word that in more ways than rules foresee, so it is judged from the foods themselves.
type overlap uint8

const (
	noOverlap overlap = iota
	likelyOverlap
	sureOverlap
)

// fewestSure is how many of a dish's parts a list must have to be no mere list of sides.
const fewestSure = 3

// dropOverlaps takes out each food that the measured ones around it surely are, and
// marks one that they may be, so that it is asked about rather than logged on top.
func (r *Reader) dropOverlaps(readings []*reading, prose bool) []*reading {
	for i, g := range readings {
		g.overlap = r.overlapOf(readings, i, prose)
	}
	return slices.DeleteFunc(readings, func(g *reading) bool { return g.overlap == sureOverlap })
}

func (r *Reader) overlapOf(readings []*reading, i int, prose bool) overlap {
	g := readings[i]
	switch {
	case isOwnBun(g, readings[:i]):
		return sureOverlap
	case len(readings) == 1, !mayOverlap(g):
		return noOverlap
	case i+1 < len(readings) && (r.isCountedAfterMeal(g, readings[i+1]) || r.isInVessel(g, readings[i+1])):
		return sureOverlap
	case r.precedesAnother(g) && (i+1 == len(readings) || !r.isSameSitting(g, readings[i+1])):
		return noOverlap
	}
	after := r.listAfter(g, readings[i+1:])
	found := max(r.overlapWithParts(g, after), r.overlapWithItems(g, after), overlapWithKinds(g, after), r.overlapWithNamesake(g, readings, prose))
	oiled := slices.ContainsFunc(after, func(part *reading) bool { return part.in("fat") })
	if len(g.measuredApart) > 0 && (found != sureOverlap || g.is(table.Pot) && !oiled) {
		return noOverlap // those parts come off its figures, which leaves its sauce and its oil
	}
	if r.isRenamedBy(g, readings[i+1:]) {
		return max(found, likelyOverlap)
	}
	if g.Definite || g.Outcome { // a list may as well end in "and the smoothie", so that is never sure
		return max(found, min(r.overlapWithParts(g, runBefore(readings[:i])), likelyOverlap))
	}
	return found
}

func mayOverlap(g *reading) bool {
	return !g.isFixed() && !g.food().PerServing() && !g.food().Personal() && g.restated == "" && !g.ingredient && !g.added && g.Extent == 0 &&
		!lexicon.IsExact(g.Amount.Unit)
}

// isOwnBun finds the buns of "2 hot dogs and 2 buns", which their figures have already.
func isOwnBun(g *reading, before []*reading) bool {
	if g.isFixed() || g.picked || g.food().FirstName != "bun" || !isNextInList(g) {
		return false
	}
	for _, dish := range slices.Backward(before) {
		if dish.overlap != noOverlap {
			return false // its parts may be all that is logged
		}
		if !dish.is(table.Topping) {
			inBun := !dish.isFixed() && dish.in("sandwich") && (strings.HasSuffix(dish.noun(), "burger") || dish.noun() == "dog")
			return inBun && len(dish.omitted) == 0 && (dish.Amount.CountOrOne() == g.Amount.CountOrOne() || dish.Amount.Count > g.Amount.Count && dish.Amount.Unit == "" && g.Amount.Stated())
		}
	}
	return false
}

// precedesAnother reports whether the line goes on past a food to another meal or helping.
func (r *Reader) precedesAnother(g *reading) bool {
	return r.anyIn("again", r.Lex.Words(g.line[g.End:]))
}

// listAfter returns the plain foods that follow another, unless the line says that they came as well.
func (r *Reader) listAfter(g *reading, later []*reading) []*reading {
	if len(later) == 0 {
		return nil
	}
	gap := r.gapWords(g, later[0])
	joined := len(gap) < 2 && (later[0].Link == phrase.And || later[0].Link == phrase.Plus && !r.mayOpenParts(g, later[0]))
	if joined || r.anyIn("as well", gap) {
		return nil
	}
	if end := slices.IndexFunc(later, func(g *reading) bool {
		return g.isFixed() || g.added || g.Extent != 0 || g.is(table.Dish) && !g.food().NameHas("broth")
	}); end >= 0 {
		return later[:end]
	}
	return later
}

// overlapWithParts is likely if some foods come to about a helping of a dish and have what it
// is chiefly made of, and sure if there is nothing else among them: chia pudding; 3 tbsp chia; 1 cup milk.
func (r *Reader) overlapWithParts(dish *reading, parts []*reading) overlap {
	if len(parts) == 0 || dish.in("cocktail") || !r.isMixture(dish) && dish.food().Recipe == nil && !dish.in("hot", "dessert") {
		return noOverlap
	}
	stated := r.statesParts(dish, parts[0]) || r.equatesParts(dish, parts[0]) || r.anyIn("making", r.Lex.Words(dish.line[:dish.Start]))
	c := recipe{r.newAssembly(dish, parts), stated}.withoutSides()
	parts = c.parts
	if helpings := c.helpings(); len(c.measured) == 0 || len(parts) == 1 && !stated || helpings < leastShareOfOwnRecipe ||
		helpings > mostHelpingsOfParts && (helpings*r.calories(dish) > mostCaloriesForOne || len(parts) < fewestSure && !stated) {
		return noOverlap
	}
	weighed := c.isWeighed()
	switch {
	case !c.isOwn(parts[0]), !c.suppliesMost(), dish.food().RoughRecipe && !dish.is(table.Dish) && !c.trustsRecipe():
		return noOverlap
	case !stated && dish.food().RoughRecipe && dish.is(table.InBread) && !c.some(isSubstantial):
		return noOverlap // they are its toppings
	case !stated && (dish.Amount.Article && !weighed || c.some(func(g *reading) bool { return c.isStranger(g) && c.isForeign(g) })):
		return noOverlap // it is a list: a smoothie, a banana and a yogurt
	case dish.Amount.Stated(), c.lacksNamedMeat(), c.some(c.isStranger), dish.food().RoughRecipe && dish.is(table.InBread) && c.lacksBase():
		return likelyOverlap
	case len(parts) >= fewestSure && dish.food().Recipe != nil && c.isOwn(parts[1]) && !c.lacksBase():
		return sureOverlap
	case len(c.measured) < 2:
		return likelyOverlap
	case stated, weighed && dish.food().Recipe != nil && c.isOwn(parts[1]):
		return sureOverlap
	}
	return likelyOverlap
}

// withoutSides ends a list of the dish's own foods where it goes on to another: "…, 25 g parmesan, and a glass of wine".
func (c recipe) withoutSides() recipe {
	const fewestOwn = 2
	side := slices.IndexFunc(c.parts, c.isStranger)
	if side < fewestOwn || c.parts[side].Link.Adjoins() || !c.parts[side].hasAmount() || !c.isForeign(c.parts[side]) {
		return c
	}
	return recipe{c.newAssembly(c.host, c.parts[:side]), c.stated}
}

// isStranger reports whether a food is neither the dish's own, nor what any cook might add to it.
func (c recipe) isStranger(g *reading) bool {
	seasons := g.in("sweetener", "condiment", "fat") || g.in("vegetable") && c.host.is(table.Dish) && !g.hasAmount()
	return !c.isOwn(g) && !seasons && !g.isWater()
}

// isOwn reports whether the dish has that very food, or one that would take an ingredient's place.
func (c recipe) isOwn(g *reading) bool {
	if g.in("egg") && g.food().NameHas("boiled") && !c.stated {
		return false // it is eaten beside a dish of eggs
	}
	return isInside(c.host, g) || g.in("fruit") && c.host.food().Contains("fruit") || c.host.in("soup") && g.food().NameHas("broth") ||
		slices.ContainsFunc(ingredients(c.host.food()), func(i table.Ingredient) bool { return c.replaces(g, i) })
}

// suppliesMost reports whether the parts stand for most of the dish's calories. A long measured list
// may do so though it is cooked otherwise than the recipe: cream and parmesan in place of Alfredo sauce.
func (c recipe) suppliesMost() bool {
	replaced, own := 0.0, 0.0
	for _, i := range ingredients(c.host.food()) {
		if c.some(func(g *reading) bool { return c.replaces(g, i) }) {
			replaced += i.Energy
		}
	}
	f := c.host.food()
	if f.Recipe != nil && (replaced >= leastShareOfDish || len(c.measured) < fewestSure || c.lacksBase() && !f.RoughRecipe) {
		return replaced >= leastShareOfDish
	}
	for _, g := range c.parts {
		if c.isOwn(g) {
			own += c.calories(g) / c.calories(c.host)
		}
	}
	return own >= leastShareOfDish || c.stated && len(c.measured) > 1 && own >= leastShareOfOwnRecipe
}
