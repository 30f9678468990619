package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// leastShareOfOwnRecipe is how much lighter than the usual dish a member's own may be.
	leastShareOfOwnRecipe = 0.3
	// mostCaloriesForOne is a recipe that one person eats, however small the usual helping: a raita.
	mostCaloriesForOne = 500
	// leastShareOfDrink is more of a drink's calories than its coffee or tea gives.
	leastShareOfDrink = 0.03
)

// A recipe is a dish, and a list of measured foods that may be all that is in it.
type recipe struct {
	assembly
	// stated says that the line calls the list the dish's parts, rather than only sets it beside the dish.
	stated bool
}

// isRecipe reports whether the parts come to about one helping of the dish, and hold what
// it is mostly made of.
func (r *Reader) isRecipe(dish *reading, parts []*reading, stated bool) bool {
	if len(parts) == 0 || !mayGiveWayToParts(dish) {
		return false
	}
	counted := dish.Amount.Stated() || dish.isPlural() && !dish.food().Plural && !dish.in("mexican") && !slices.ContainsFunc(dish.Words, isAnd)
	if !r.isOnlyVessel(dish) && (dish.Amount.Unit != "" || counted && !stated) {
		return false
	}
	c := recipe{r.newAssembly(dish, parts), stated}
	return len(c.measured) > 0 && (c.countsItsEggs() || c.comesToOneHelping() && c.hasMainParts())
}

// countsItsEggs reports whether the list opens with plain eggs, which nobody has beside an omelet.
func (c recipe) countsItsEggs() bool {
	first, base := c.parts[0], c.shell.Base
	return base != nil && base.In("egg") && first.food().IsSame(base) && first.Amount.Stated() && c.helpings() <= mostHelpingsOfParts &&
		!c.host.HasWord("egg") && !c.precedesAnother(c.host)
}

// isAllThereWas reports whether some measured foods could be one helping of a dish, whatever else its usual recipe has.
func (r *Reader) isAllThereWas(dish *reading, parts []*reading) bool {
	if len(parts) == 0 || !mayGiveWayToParts(dish) || dish.Amount.Stated() {
		return false
	}
	c := recipe{r.newAssembly(dish, parts), true}
	return len(c.measured) > 1 && c.comesToOneHelping() && !c.lacksStarch() && !c.some(c.isForeign)
}

// mayGiveWayToParts is false for a dish that has figures of its own, or was eaten only in part.
func mayGiveWayToParts(dish *reading) bool {
	return !dish.isFixed() && !dish.picked && dish.Times == 0 && !dish.food().PerServing() && !dish.food().Personal()
}

// isOnlyVessel reports whether a food's amount says only what it was served in: a bowl of.
func (r *Reader) isOnlyVessel(g *reading) bool {
	return (g.Amount.Article || g.Amount.Count == 0) && r.Lex.InSet("vessel", g.Amount.Unit)
}

func (c recipe) comesToOneHelping() bool {
	least := leastShareOfDish
	if c.stated || c.host.food().Drink || len(c.measured) > 1 && c.repeatsName() {
		least = leastShareOfOwnRecipe
	}
	helpings := c.helpings()
	if c.isOnlyShellWord(c.host) {
		return c.stated || helpings >= least
	}
	small := c.stated && !c.host.is(table.Sweet) && helpings*c.calories(c.host) <= mostCaloriesForOne
	return helpings >= least && (helpings <= mostHelpingsOfParts || small)
}

// helpings returns how many of the dish's usual helpings the parts come to.
func (c recipe) helpings() float64 {
	calories := 0.0
	for _, g := range c.parts {
		calories += c.calories(g)
	}
	return calories / c.calories(c.host)
}

func (c recipe) hasMainParts() bool {
	f, several := c.host.food(), len(c.measured) > 1
	switch base := c.shell.Base; {
	case c.trustsRecipe() && c.suppliesRecipe() && (c.stated || !f.Is(table.Side) || !c.some(c.isForeign)):
		return several || c.stated && len(c.parts) > 1
	case several && (c.isAllOfDish() || c.opensWithBatter()):
		return true
	case c.some(c.isForeign):
		return false
	case several && c.repeatsName():
		return true
	case c.stated && c.word != "" && base == nil && len(c.measured) > 2 && c.helpings() >= leastShareOfDish:
		return true // a bowl may hold anything
	case base != nil && c.lacks(base):
		// A burger's bun may go unsaid, but bacon and cheese are no burger.
		return c.stated && f.Recipe == nil && !f.In("bread") && slices.ContainsFunc(c.measured, func(g *reading) bool { return g.in("meat", "fish", "fried") })
	case c.stated && c.isOnlyShellWord(c.host):
		return several || base != nil && base.In("egg") || c.measured[0].in("supplement", "meat") && (base != nil || c.host.in("blended"))
	case c.stated && f.Recipe != nil && !c.host.in("egg", "cereal"):
		return false
	case c.stated:
		return slices.ContainsFunc(c.measured, c.isMainStuff) && (several || c.isMadeOfOne())
	}
	return (several || c.host.in("egg") && len(c.parts) > 1) && c.opensWithShell()
}

// trustsRecipe reports whether the dish has a recipe to judge the parts by. A rough one stands for many
// kinds of the dish, so it is no guide to a loose list, or to one that lacks the meat in the dish's name.
func (c recipe) trustsRecipe() bool {
	f := c.host.food()
	return f.Recipe != nil && (!f.RoughRecipe || !c.lacksNamedMeat() && (c.stated || c.isWeighed()))
}

// isWeighed reports whether some part has a weight or a volume, as a cook would give it.
func (c recipe) isWeighed() bool {
	return c.some(func(g *reading) bool { return lexicon.IsExact(g.Amount.Unit) })
}

func (c recipe) lacks(f *table.Food) bool {
	return !c.some(func(g *reading) bool { return sameRole(g.food(), f) })
}

// lacksStarch reports whether the parts have none of the bread, rice or pasta that the dish is built on.
func (c recipe) lacksStarch() bool {
	return slices.ContainsFunc(ingredients(c.host.food()), func(i table.Ingredient) bool {
		return i.Energy >= chiefShare && i.Food.Is(table.Starchy) && c.lacks(i.Food)
	})
}

// opensWithBatter reports whether the list opens with flour, which nobody eats beside pancakes.
func (c recipe) opensWithBatter() bool {
	first := c.parts[0]
	return first.Amount.Stated() && c.host.in("griddle") && first.noun() != "oat" && c.Lex.InSet("batter", first.noun())
}

// isAllOfDish reports whether the parts hold nothing that the dish could not, and measure two of its own
// foods or the one that it is named for: beef stew, 150 g beef, 1 potato.
func (c recipe) isAllOfDish() bool {
	host, own, named := c.host, 0, false
	base := c.shell.Base
	if !c.isMixture(host) && (!host.in("hot") || !c.stated) || !c.isWeighed() || base != nil && host.is(table.InBread) && c.lacks(base) {
		return false
	}
	for _, g := range c.parts {
		switch {
		case isInside(host, g) && g.hasAmount():
			own, named = own+1, named || (lexicon.IsExact(g.Amount.Unit) || g.Amount.Unit == lexicon.Can) && isNamedFor(host, g)
		case isInside(host, g), g.is(table.Topping), g.isWater(), g.in("egg") && host.is(table.Pot):
		case !host.is(table.Pot) || host.food().Recipe != nil || !g.in("potato", "legume"):
			return false
		}
	}
	return (own > 1 || named) && isInside(host, c.parts[0]) && !c.lacksNamedMeat()
}

// lacksNamedMeat reports whether the parts have none of the meat that the dish is named for: chicken fried rice, 1 cup rice, 1 egg.
func (c recipe) lacksNamedMeat() bool {
	return c.namesMeat(c.host) && !c.some(func(g *reading) bool { return g.is(table.Flesh) })
}

func (r *Reader) namesMeat(dish *reading) bool {
	return slices.ContainsFunc(dish.Words, func(t token) bool {
		f := r.Table.ByWords([]string{t.Text})
		return f != nil && f.Is(table.Flesh)
	})
}

// isForeign reports whether a food would be eaten beside such a dish, and never go into it.
func (c recipe) isForeign(g *reading) bool {
	switch f := c.host.food(); {
	case c.isMainStuff(g), goesInto(g, c.host, c.shell), g.isWater():
		return false
	case f.Is(table.Sweet):
		return g.in("meat", "cured", "fried", "fish", "hot", "bread", "egg")
	}
	return !g.is(table.Topping) && (!c.stated || g.in("bread") || g.food().Drink)
}

// suppliesRecipe reports whether the parts give most of the calories of the dish's usual recipe, and
// each of its chief ingredients. Cooks leave the fat unsaid, and one who states a recipe may have no sugar.
func (c recipe) suppliesRecipe() bool {
	share := 0.0
	for _, i := range ingredients(c.host.food()) {
		switch {
		case c.some(func(g *reading) bool { return c.replaces(g, i) || i.Food.Group == nil && i.Food.Contains(g.noun()) }):
			share += i.Energy
		case len(c.namesOf(i)) > 0 && !i.Food.Drink:
			return false
		case i.Food.In("fat") || c.stated && i.Food.In("sweetener", "condiment"):
			share += i.Energy / 2
		case i.Energy >= chiefShare && (!c.stated || i.Food.Group == nil || i.Food.In("bread", "starch", "porridge", "meat")),
			c.host.food().Drink && !c.stated && i.Energy > leastShareOfDrink:
			return false
		}
	}
	return share >= leastShareOfDish
}

// repeatsName reports whether the parts measure each food that a dish with no bread or
// crust is named for: a strawberry banana smoothie, 6 strawberries and 1 banana.
func (c recipe) repeatsName() bool {
	f := c.host.food()
	plainVessel := c.word != "" && c.shell.Base == nil && (c.stated || !f.Is(table.Pot) || c.word == "bowl")
	if !plainVessel && !slices.ContainsFunc(c.host.Words, isAnd) && (!c.stated || !c.host.in("dish", "egg", "meat", "salad", "dessert")) {
		return false
	}
	if c.lacksStarch() {
		return false
	}
	named := 0
	for i, t := range c.host.Words {
		isDishNoun := i == len(c.host.Words)-1 && i > 0 && !isAnd(c.host.Words[i-1])
		if slices.ContainsFunc(c.measured, func(g *reading) bool { return g.HasWord(t.Text) || g.food().IsA(t.Text) }) {
			named++
		} else if !isDishNoun && t.Is(lexicon.Food) && c.Table.ByWords([]string{t.Text}) != nil {
			return false
		}
	}
	return named > 0 && len(c.host.Words) > 1
}

// isMainStuff reports whether a part is what a dish of no known recipe is chiefly made of.
func (c recipe) isMainStuff(g *reading) bool {
	f := c.host.food()
	switch {
	case c.host.in("griddle", "bakery", "cookie", "bread", "dessert") && (g.in("egg") || c.Lex.InSet("batter", g.noun())):
		return !c.host.in("bread") || !g.in("egg")
	case g.in("snack"):
		return c.host.in("mexican")
	case g.in("bread"):
		return c.host.is(table.InBread) || f.Contains("toast") || f.NameHas("toast") || g.food().Group == f.Group
	}
	return g.food().Group == f.Group || !g.food().Drink && !g.is(table.Topping) && f.Contains(g.noun()) ||
		c.host.in("salad") && g.in("vegetable") || c.host.in("blended") && g.in("fruit", "supplement")
}

// isMadeOfOne reports whether the dish is hardly more than its one measured part: rotis of 60 g flour.
func (c recipe) isMadeOfOne() bool {
	return c.host.in("bread", "egg") && c.parts[0].Link != phrase.With
}

// opensWithShell reports whether the list starts as a recipe for such a dish would.
func (c recipe) opensWithShell() bool {
	switch first := c.parts[0]; {
	case isNutMix(c.host.food()):
		return !c.some(func(g *reading) bool {
			return !g.in("nut", "dried", "candy", "cereal") || !lexicon.IsExact(g.Amount.Unit)
		})
	case c.host.in("egg", "porridge", "starch", "yogurt"): // porridge, 60 g oats in a cup of milk
		return first.food().Group == c.host.food().Group && (first.food().NameHas(c.host.noun()) || c.host.food().Contains(first.noun()))
	case c.host.in("blended") && c.isOnlyShellWord(c.host):
		return len(c.measured) > 2 && c.isWeighed() && c.some(func(g *reading) bool { return g.in("dairy", "juice", "supplement") })
	case c.host.in("cereal"):
		return first.food().IsA(c.host.noun())
	case c.host.in("griddle"): // French toast
		return first.in("bread") && c.host.food().NameHas("toast")
	case c.host.in("mexican"):
		return first.in("snack") && c.host.food().Plural || c.shell.Base != nil && first.food().IsSame(c.shell.Base)
	case c.host.in("sandwich"):
		filled := func(g *reading) bool {
			return g.is(table.Flesh) || c.shell.AnyFilling && !g.in("bread")
		}
		return c.some(func(g *reading) bool { return g.in("bread") && !g.food().NameHas("toast") }) && c.some(filled)
	}
	return false
}
