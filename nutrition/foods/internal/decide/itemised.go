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
	const leastHelpings = 0.4
	if len(parts) < 2 || dish.Amount.Stated() && !r.isOnlyVessel(dish) || !r.isPutTogether(dish) {
		return noOverlap
	}
	stated := parts[0].Link == phrase.Made || r.anyIn("making", r.Lex.Words(dish.line[:parts[0].Start]))
	c := recipe{r.newAssembly(dish, parts), stated}
	switch {
	case len(c.measured) < 2, !c.isWeighed(), !parts[0].hasAmount(), c.helpings() < leastHelpings:
		return noOverlap
	case !c.opensWithIngredient(), c.some(c.isEatenApart), c.lacksNamedMeat(), c.lacksBase():
		return noOverlap
	case stated, len(c.measured) >= fewestSure:
		return sureOverlap
	}
	return likelyOverlap
}

// isPutTogether reports whether a food is one dish that people make from other foods. "Rice and beans" is two.
func (r *Reader) isPutTogether(g *reading) bool {
	switch f := g.food(); {
	case f.Origin == table.FromChain, g.in("cocktail"), slices.ContainsFunc(g.Words, isAnd):
		return false
	case g.in("pizza"):
		return len(g.Words) == 1
	default:
		return r.isMixture(g) || g.in("griddle", "bakery") || f.Recipe != nil && g.in("potato", "meat", "fried")
	}
}

// opensWithIngredient reports whether the first part is what such a dish is made from, rather than what is served with it.
func (c recipe) opensWithIngredient() bool {
	const leastShare = 0.4 // of the usual recipe's calories
	host, g := c.host, c.parts[0]
	f, weighed := host.food(), lexicon.IsExact(g.Amount.Unit)
	switch {
	case c.Lex.InSet("batter", g.noun()) && g.noun() != "oat", g.noun() == "dough":
		return host.in("griddle", "bakery", "pizza")
	case host.in("griddle", "bakery", "pizza"):
		return c.stated && g.in("supplement", "porridge") && !host.in("pizza")
	case g.is(table.Flesh):
		anyMeat := !c.namesMeat(host) && (containsMeat(f) || f.Recipe == nil && host.in("mexican", "dish"))
		return weighed && (anyMeat || isNamedFor(host, g)) && !g.in("cured", "fried")
	case g.in("bread"):
		return host.is(table.InBread) && !g.food().NameHas("toast") && c.some(func(g *reading) bool { return g.is(table.Flesh) || isNamedFor(host, g) })
	}
	chief := slices.ContainsFunc(ingredients(f), func(i table.Ingredient) bool { return i.Energy >= leastShare && i.Food.IsSame(g.food()) })
	return chief || isNamedFor(host, g) && (weighed || !g.is(table.Topping)) || c.stated && c.isOwn(g)
}

// lacksBase reports whether the parts have none of the eggs, liquid, bread or starch that the dish cannot be without:
// fried rice, 8 oz steak, 1 cup broccoli.
func (c recipe) lacksBase() bool {
	host, f := c.host, c.host.food()
	has := func(groups ...string) bool { return c.some(func(g *reading) bool { return g.in(groups...) }) }
	switch {
	case host.in("egg"):
		return !has("egg")
	case host.in("blended"):
		return !has("dairy", "juice", "yogurt", "supplement")
	case host.in("griddle", "bakery", "pizza"), host.HasWord("bowl") && !f.NameHas("rice"):
		return false
	case host.is(table.InBread), host.in("handheld"):
		return !has("bread")
	case host.in("pasta dish"), f.Contains("rice"), f.Contains("noodle"), f.Contains("mein"):
		return !has("starch") && !c.some(func(g *reading) bool { return g.noun() == "rice" })
	}
	return c.lacksStarch()
}

// isEatenApart reports whether a food shows the list to be a meal's, and no recipe.
func (c recipe) isEatenApart(g *reading) bool {
	sweet := c.host.is(table.Sweet) || c.host.in("porridge", "yogurt") || c.parts[0].in("fruit", "yogurt")
	switch {
	case g != c.parts[0] && g.Link == phrase.Beside:
		return true
	case c.isOwn(g), isNamedFor(c.host, g):
		return false
	case sweet:
		return g.is(table.Flesh) || g.in("hot", "snack", "bar")
	}
	return g.food().Drink && !g.isWater() && !g.food().NameHas("broth") || g.is(table.Sweet) || g.in("snack") || g.in("fruit") && g.noun() != "avocado"
}
