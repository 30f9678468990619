package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A member's own version of a dish may be little like the usual recipe, and many of USDA's dishes have none.
// The shape of the line still tells: somebody who measures the foods after a dish, but not the dish, is giving its parts.

// overlapWithItems judges a dish by that shape: taco bowl, 5 oz ground turkey, 1 cup rice.
func (r *Reader) overlapWithItems(dish *reading, parts []*reading) overlap {
	const leastHelpings, fewestSure = 0.4, 3
	if len(parts) < 2 || dish.Amount.Stated() && !r.isOnlyVessel(dish) || dish.food().Origin == table.FromChain && !dish.HasWord("homemade") || !r.isCooked(dish) {
		return noOverlap
	}
	stated := parts[0].Link == phrase.Made || r.anyIn("making", r.Lex.Words(dish.line[:parts[0].Start]))
	c := recipe{r.newAssembly(dish, parts), stated}
	weighed := 0
	for _, g := range c.measured {
		if lexicon.IsExact(g.Amount.Unit) {
			weighed++
		}
	}
	if len(c.measured) < 2 || weighed == 0 || !parts[0].hasAmount() || c.helpings() < leastHelpings || !c.opensWithIngredient() || c.some(c.isEatenApart) || c.lacksNamedMeat() {
		return noOverlap
	}
	lacksBread := dish.is(table.InBread) && !dish.HasWord("bowl") && !c.some(func(g *reading) bool { return g.in("bread") })
	if (stated || len(c.measured) >= fewestSure) && !lacksBread && !slices.ContainsFunc(dish.Words, isAnd) {
		return sureOverlap
	}
	return likelyOverlap
}

// isCooked reports whether a food is one that people put together from others.
func (r *Reader) isCooked(g *reading) bool {
	return (r.isMixture(g) || g.in("griddle", "bakery") || g.food().Recipe != nil && g.in("potato", "meat", "fried")) && !g.in("pizza", "cocktail") ||
		g.in("pizza") && len(g.Words) == 1
}

// opensWithIngredient reports whether the first part is what such a dish is made from, rather than what is served with it.
func (c recipe) opensWithIngredient() bool {
	host, g := c.host, c.parts[0]
	f, weighed := host.food(), lexicon.IsExact(g.Amount.Unit)
	switch {
	case c.Lex.InSet("batter", g.noun()) && g.noun() != "oat", g.noun() == "dough":
		return host.in("griddle", "bakery", "pizza")
	case host.in("griddle", "bakery", "pizza"):
		return c.stated && g.in("supplement", "egg", "porridge") && !host.in("pizza")
	case g.is(table.Flesh):
		meaty := containsMeat(f) || isNamedFor(host, g) || f.Recipe == nil && host.in("mexican", "dish")
		return weighed && meaty && !g.in("cured", "fried")
	case g.in("bread"):
		return host.is(table.InBread) && !g.food().NameHas("toast") && c.some(func(g *reading) bool { return g.is(table.Flesh) || isNamedFor(host, g) })
	}
	const leastShare = 0.4 // of the usual recipe's calories
	chief := slices.ContainsFunc(ingredients(f), func(i table.Ingredient) bool { return i.Energy >= leastShare && i.Food.Ref == g.food().Ref })
	return chief || isNamedFor(host, g) && (weighed || !g.is(table.Topping)) || c.stated && c.isOwn(g)
}

// isEatenApart reports whether a food shows the list to be a meal's, and no recipe.
func (c recipe) isEatenApart(g *reading) bool {
	if c.isOwn(g) || isNamedFor(c.host, g) || c.stated && g.Link != phrase.With {
		return g.Link.Separates() && g != c.parts[0] && g.Link != phrase.Plus
	}
	sweet := c.host.is(table.Sweet) || c.host.in("porridge", "yogurt") || c.parts[0].in("fruit", "yogurt")
	return g.food().Drink && !g.isWater() && !sweet && !g.food().NameHas("broth") || g.is(table.Sweet) && !sweet || g.in("snack", "bar") ||
		g.in("fruit") && !sweet && g.noun() != "avocado"
}
