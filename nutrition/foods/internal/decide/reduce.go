package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// The grams of what a dish holds, where its recipe does not say.
const (
	usualBun     = 50
	usualGarnish = 15
)

// halfBun is the everyday food that "top bun" names.
const halfBun = "half bun"

// cheeseOfPizza is the share of a pizza's weight that is cheese.
const cheeseOfPizza = one / 5

// isReducible reports whether a food's figures can be taken apart.
func isReducible(f *table.Food) bool {
	return !f.Personal() && (f.Is(table.Dish) && !f.In("blended") || f.In("hot") && f.Recipe != nil)
}

// reduce takes a dish's bun, cheese or sauce, or a hot drink's sugar, off its figures.
func (r *Reader) reduce(g *reading, o Option) Option {
	ownMeat := slices.ContainsFunc(g.measuredApart, func(part *reading) bool { return part.is(table.Flesh) && isNamedFor(g, part) })
	if !isReducible(o.Food) || lexicon.IsExact(o.Item.Portion.Unit) && (!o.Food.Is(table.Pot) && !ownMeat || g.Amount.Stated()) {
		return o
	}
	whole := o
	for _, left := range slices.Concat(g.omitted, g.lessened) {
		held, grams := heldIn(whole, left)
		word := "no"
		if left.Extent > 0 {
			grams, word = grams.Scale(one-left.Extent, one).Round(0), "less"
		}
		if grams > 0 && !r.denies(o.Food, left) {
			o = takeOff(o, held, grams, word+" "+left.nameText())
		}
	}
	for _, part := range g.measuredApart {
		if held, share := r.ownIngredient(g, o.Food, part); held != nil {
			name := held.Name
			if held.Group == nil {
				name = part.food().Name // USDA's own is too long
			}
			o = takeOff(o, held, nutrition.FromFloat(share*whole.Item.Portion.Grams.Float()).Round(0), "without its "+name)
		}
	}
	return o
}

// takeOff returns a dish less so many grams of a food, with a note after its name. It leaves the dish
// whole if that would be nearly all of it.
func takeOff(o Option, held *table.Food, grams nutrition.Amount, note string) Option {
	less := held.Facts.Scale(grams, table.HundredGrams)
	if 4*less.Calories > 3*o.Item.Calories && !o.Food.In("hot") {
		return o
	}
	facts := &o.Item.Facts
	// The usual bun may have more carbohydrate than the whole dish, and the calories of that excess were never there.
	excess := nutrition.FromGrams(takeUpTo(&facts.Fat, less.Fat), takeUpTo(&facts.Protein, less.Protein), takeUpTo(&facts.Carbs, less.Carbs))
	facts.Calories -= min(max(less.Calories-excess.Calories, 0), facts.Calories)
	o.Item.Facts = portion.Rounded(*facts)
	o.Item.Portion.Grams = max(o.Item.Portion.Grams-grams, 0)
	o.Item.Name, o.Item.Source = o.Item.Name+", "+note, table.SourceEstimate
	return o
}

// takeUpTo takes as much off a figure as it has, and returns the rest. An unknown figure is no limit.
func takeUpTo(from *nutrition.Figure, less nutrition.Figure) nutrition.Amount {
	if !from.Known {
		return 0
	}
	taken := min(less.Amount, from.Amount)
	from.Amount -= taken
	return less.Amount - taken
}

// heldIn returns what a dish would have held of a left-out food, and how many grams: its recipe's own
// ingredient if it has one, which may be far lighter than the usual food of that name.
func heldIn(o Option, left *reading) (*table.Food, nutrition.Amount) {
	f := left.food()
	if f == nil || f.PerServing() {
		return nil, 0
	}
	share := 1.0
	if f.FirstName == halfBun {
		share /= 2
	}
	for _, held := range ingredients(o.Food) {
		if isAnyMeat(left) && isMeat(held.Food) || held.Food.Group == f.Group && !f.In("vegetable") && (standsForGroup(f) && !f.In("cured") || isNamedBy(held.Food, left.noun()) || held.Food == f) {
			if len(left.Words) == 1 || held.Food.NameHas(left.Words[0].Text) {
				f = held.Food
			}
			return f, nutrition.FromFloat(share * held.Weight * o.Item.Portion.Grams.Float()).Round(0)
		}
	}
	return f, unlistedGrams(o, left)
}

// unlistedGrams returns how much of a food a dish holds that no recipe of it lists.
func unlistedGrams(o Option, left *reading) nutrition.Amount {
	f, dish := left.food(), o.Food
	word, count := left.noun(), o.Item.Portion.Count
	switch {
	case dish.In("pizza") && word == "cheese" && standsForGroup(f):
		return o.Item.Portion.Grams.Scale(cheeseOfPizza, one).Round(0)
	case !dish.In("sandwich", "mexican", "salad") || !standsForGroup(f) && !f.In("condiment"):
	case f.FirstName == halfBun && dish.Is(table.InBread):
		return count * usualBun / 2
	case f.In("bread") && dish.Is(table.InBread):
		return count * usualBun
	case dish.Contains(word) || dish.NameHas(word) || word == "cheese" && (dish.Contains("cheeseburger") || dish.NameHas("cheeseburger")),
		(dish.Recipe == nil || dish.RoughRecipe || dish.Contains("salad")) && !strings.Contains(dish.Detail, "plain") && f.NameHas("mayonnaise"), // a menu does not list what its items hold
		dish.Origin == table.FromChain && word == "cheese" && !strings.HasSuffix(dish.Name, "hamburger"):
		return count * usualGarnish
	}
	return 0
}

// standsForGroup reports whether a food's name would do for any of its group in a dish: the cheese, the bread.
func standsForGroup(f *table.Food) bool { return f.In("bread", "cheese", "starch", "legume", "cured") }
