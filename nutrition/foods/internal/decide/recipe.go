package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// recipeAfter returns the readings that give every chief part of a dish with its amount,
// as in "a latte with 2 shots of espresso and a cup of milk", or else nil.
func (r *Reader) recipeAfter(dish *reading, rest []*reading) []*reading {
	parts := measuredRun(rest)
	if len(parts) == 0 {
		return nil
	}
	first := parts[0]
	listed := !dish.sealed() && isOnlyPunctuated(dish, first)
	madeOf := first.Link == phrase.Was || first.Link == phrase.Made || first.Link == phrase.With && first.Tells || listed && r.wasMade(dish)
	if (madeOf || first.Link == phrase.With || listed && r.allGoInto(parts, dish)) && r.isRecipeOf(dish, parts, madeOf) {
		return parts
	}
	return nil
}

// isOnlyPunctuated reports whether only a comma or a stop links a food to the dish before
// it: smoothie, 1 banana, 1 cup milk.
func isOnlyPunctuated(dish, first *reading) bool {
	gap := strings.TrimSpace(dish.line[dish.End:max(dish.End, first.Start)])
	return strings.TrimRight(gap, ",;.") != gap
}

// wasMade reports whether the line says that the member made the dish.
func (r *Reader) wasMade(dish *reading) bool {
	return slices.ContainsFunc(r.Lex.Words(dish.line[:dish.Start]), func(word string) bool { return r.Lex.InSet("making", word) })
}

func (r *Reader) allGoInto(parts []*reading, dish *reading) bool {
	shell, isShell := r.Table.Shell(r.shellOf(dish.Words))
	return isShell && !slices.ContainsFunc(parts, func(g *reading) bool { return !goesInto(g, dish, shell) })
}

// measuredRun returns the list of foods with amounts that the readings start with.
func measuredRun(readings []*reading) []*reading {
	for i, g := range readings {
		if g.sealed() || !g.measured() || g.is(table.Dish) || i > 0 && !isNextInList(g) {
			return readings[:i]
		}
	}
	return readings
}

// runBefore returns the longest such list that the readings end with.
func runBefore(readings []*reading) []*reading {
	for i := range readings {
		if run := measuredRun(readings[i:]); len(run) == len(readings)-i {
			return run
		}
	}
	return nil
}

// isRecipeOf reports whether the parts come to about one helping of the dish, and hold what
// it is mostly made of.
func (r *Reader) isRecipeOf(dish *reading, parts []*reading, madeOf bool) bool {
	if len(parts) < 2 || dish.sealed() || dish.certain || dish.Amount.Stated() || dish.Times > 0 || dish.isPlural() || dish.food().Served() || dish.food().Personal() {
		return false
	}
	supplies := func(f *table.Food) bool {
		return slices.ContainsFunc(parts, func(g *reading) bool { return sameRole(g.food(), f) })
	}
	calories := 0.0
	for _, g := range parts {
		calories += r.calories(g)
	}
	shell, _ := r.Table.Shell(r.shellOf(dish.Words))
	helpings, f := calories/r.calories(dish), dish.food()
	switch noun := r.Table.Exactly([]string{dish.noun()}); {
	case helpings < leastShareOfDish, helpings > mostHelpingsOfParts && !r.isBare(dish), shell.Base != nil && !supplies(shell.Base):
		return false
	case f.Recipe != nil:
		return suppliesRecipe(f, supplies)
	case noun != nil && noun.In("bread") && !f.In("bread"): // French toast
		return parts[0].in("bread")
	}
	// Without a recipe, only the line can say that these are its parts.
	return madeOf && slices.ContainsFunc(parts, func(g *reading) bool {
		return g.food().Group == f.Group || !g.food().Drink && !g.is(table.Topping) && f.Holds(g.noun())
	})
}

func suppliesRecipe(f *table.Food, supplies func(*table.Food) bool) bool {
	share := 0.0
	for _, i := range ingredients(f) {
		if supplies(i.Food) {
			share += i.Energy
		} else if i.Energy >= chiefShare || f.Drink && i.Energy > 0 {
			return false
		}
	}
	return share >= leastShareOfDish
}
