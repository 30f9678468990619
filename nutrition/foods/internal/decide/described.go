package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// dropDescriptions counts once a dish that a list with no amounts only describes: tabbouleh, bulgur, parsley, tomato.
// The foods of the list that the dish lacks stay, as what was added to it.
func (r *Reader) dropDescriptions(readings []*reading) []*reading {
	for i := 0; i+1 < len(readings); i++ {
		dish := readings[i]
		if dish.isFixed() || dish.picked || r.isOnlyShellWord(dish) || !r.isMixture(dish) || readings[i+1].Link > phrase.With {
			continue
		}
		end := i + 1
		for end < len(readings) && r.mayOnlyDescribe(dish, readings[end]) && (end == i+1 || isNextInList(readings[end]) || readings[i+1].Link.Adjoins() && isPart(readings[end])) {
			end++
		}
		list := readings[i+1 : end]
		if !r.describes(list, dish) || list[0].Link == phrase.Was && end < len(readings) && readings[end].inBrackets(dish) {
			continue
		}
		r.takeClosingAmount(dish, list)
		added := slices.DeleteFunc(slices.Clone(list), func(g *reading) bool { return isInside(dish, g) || isLikeIngredient(dish, g) })
		if len(added) > 0 && (added[0].is(table.Topping) || added[0].is(table.Produce) && dish.in("mexican", "pizza")) {
			added[0].Link = phrase.With
		}
		readings = slices.Replace(readings, i+1, end, added...)
	}
	return readings
}

func (r *Reader) isMixture(g *reading) bool {
	// A recipe may only average some kinds of one food, as that of yogurt does.
	isOther := func(i table.Ingredient) bool { return !i.Food.Contains(g.noun()) }
	return g.is(table.Dish) || len(g.food().Recipe) > 2 && slices.ContainsFunc(g.food().Recipe, isOther) || r.shellWord(g.Words) != ""
}

func (r *Reader) mayOnlyDescribe(dish, g *reading) bool {
	if g.isFixed() || g.picked || g.Extent != 0 || r.isCalledSide(dish, g) {
		return false
	}
	if isHolder(dish, g) {
		return true
	}
	return (g.Amount.IsZero() || r.endsInDishsAmount(dish, g)) && !g.is(table.Dish) && (!g.is(table.Side) || !g.isPlural() || dish.is(table.Pot) && isInside(dish, g))
}

// isLikeIngredient reports whether a food would do for a dish's meat or for the bread around it: the lamb of a shepherd's pie.
func isLikeIngredient(dish, g *reading) bool {
	if g.in("bread", "sandwich") {
		return dish.is(table.InBread) && !g.HasWord("garlic") && !g.food().NameHas("toast")
	}
	return g.in("meat") && !isCut(g) && containsMeat(dish.food())
}

// describes tells a dish's own parts from the rice and beans that come beside a burrito.
// It takes three, or two if one is what the dish is named for or built on.
func (r *Reader) describes(list []*reading, dish *reading) bool {
	const fewestParts = 3
	if len(list) == 0 || list[0].Link == phrase.And || !isInside(dish, list[0]) && (list[0].Link == phrase.With || !isLikeIngredient(dish, list[0])) {
		return false
	}
	shell, _ := r.shell(dish)
	parts, anchored := 0, false
	for _, g := range list {
		if isInside(dish, g) || isLikeIngredient(dish, g) {
			parts++
			anchored = anchored || isNamedFor(dish, g) || g == list[0] && (g.in("bread") && (shell.Base != nil || dish.is(table.InBread)) || len(list) > fewestParts)
		}
	}
	return parts >= fewestParts || anchored && parts == fewestParts-1
}

// isInside reports whether a dish's name, description or recipe has a food, or just such a food.
func isInside(dish, g *reading) bool {
	f, part := dish.food(), g.food()
	if f.Contains(g.noun()) || isNamedFor(dish, g) || part.In("cheese") && f.NameHas("cheeseburger") {
		return true
	}
	return part.Group != nil && (part.In("cheese", "dairy", "yogurt") && f.Contains(lexicon.Stem(part.Group.Name)) ||
		(part.In("bread", "cheese") || part.Drink && f.Drink) && f.ContainsGroup(part.Group))
}

// isNamedFor reports whether a dish has a food in its name, as a beef stew has flank steak.
func isNamedFor(dish, g *reading) bool {
	return slices.ContainsFunc(dish.Words, func(t token) bool {
		return t.Text == g.noun() || g.in("meat") && t.Is(lexicon.Food) && strings.HasPrefix(lexicon.Key(g.food().Detail), t.Text+",")
	})
}
