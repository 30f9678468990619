package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// No recipe has all that a cook may put in a dish. Where the line itself says that some
// foods were inside one, and measures none of them, the dish's own figures count for them.

// dropContents counts once a dish whose contents the line tells: 8 momos, chicken and cabbage inside.
func (r *Reader) dropContents(readings []*reading) []*reading {
	for i := 0; i+1 < len(readings); i++ {
		dish, later := readings[i], readings[i+1:]
		if !r.hasContents(dish) {
			continue
		}
		list, closed := r.enclosed(dish, later), true
		if list == nil {
			list, closed = r.opened(dish, later)
		}
		// The other rules must judge all of a list that breaks off.
		if rest := later[len(list):]; !givesContents(dish, list) || len(rest) > 0 && !closed && !rest[0].Link.EndsDish() {
			continue
		}
		r.takeClosingAmount(dish, list)
		readings = slices.Replace(readings, i+1, i+1+len(list), richExtras(dish, list)...)
	}
	return readings
}

// hasContents reports whether a food is made of others, and its name says enough for its figures to be trusted.
func (r *Reader) hasContents(g *reading) bool {
	if g.isFixed() || g.ingredient || g.in("sandwich") && isLonePatty(g) {
		return false
	}
	f := g.food()
	if f.Origin == table.FromChain { // a sub is made to order, and a bagel is sold plain
		return !f.Drink && !f.NameHas("sub") && (!g.in("bread", "bakery") || r.shellWord(g.Words) != "")
	}
	if r.isOnlyShellWord(g) || f.Unfilled || g.in("blended") || f.NameHas(lexicon.Stem("smoothie")) || len(g.best().MissedFoods) > 0 {
		return false
	}
	return g.is(table.Dish) || g.in("bar", "snack", "candy", "dessert", "supplement") && (f.Recipe != nil || g.in("bar") || f.Contains("rice")) || g.in("potato") && f.Contains("milk")
}

// givesContents tells the list of what a dish is from that of what was added to it, which has none of its chief foods.
func givesContents(dish *reading, list []*reading) bool {
	const fewestOfMenuItem = 4 // no menu says what its items hold
	known := slices.DeleteFunc(slices.Clone(list), func(g *reading) bool { return g.food() == nil })
	if len(list) < 2 || len(known) == 0 {
		return false
	}
	first := known[0]
	if dish.food().Origin == table.FromChain {
		isOwn := func(g *reading) bool {
			return g.noun() == "patty" || g.is(table.Flesh) && dish.food().NameHas(g.noun())
		}
		return len(list) >= fewestOfMenuItem && slices.ContainsFunc(known, isOwn)
	}
	filling := dish.in("handheld") && (first.is(table.Flesh) || first.in("vegetable", "potato", "starch"))
	isOwn := func(g *reading) bool {
		return isInside(dish, g) && (g == first || !g.is(table.Topping)) || !g.is(table.Topping) && dish.food().ContainsGroup(g.food().Group)
	}
	return filling || isLikeIngredient(dish, first) || slices.ContainsFunc(known, isOwn)
}

// opened returns the list after words such as "made with" or "filling is", and whether an "and" has closed it.
func (r *Reader) opened(dish *reading, later []*reading) (list []*reading, closed bool) {
	if !r.opensContents(dish, later[0]) {
		return nil, false
	}
	end := 0
	for ; end < len(later); end++ {
		g := later[end]
		if !r.mayBeContent(dish, g, end) || r.isHelpingBeside(dish, g) || closed && isNextInList(g) {
			break
		}
		closed = closed || end > 0 && g.Link == phrase.And
	}
	if end < len(later) && later[end].Amount.Stated() && !later[end].Link.EndsDish() && !r.isHelpingBeside(dish, later[end]) {
		return nil, false // the list is a recipe
	}
	return later[:end], closed && (end == len(later) || !isPart(later[end]) || r.isHelpingBeside(dish, later[end]))
}

// enclosed returns the list that ends in words such as "inside" or "in it", or nil.
func (r *Reader) enclosed(dish *reading, later []*reading) []*reading {
	if later[0].Link == phrase.And || later[0].Link == phrase.Plus || r.anyIn("eating", r.gapWords(dish, later[0])) {
		return nil
	}
	for i, g := range later {
		if !r.mayBeContent(dish, g, i) || i == 0 && r.isHelpingBeside(dish, g) && g.Link == phrase.Comma && !g.in("starch") {
			return nil
		}
		if i > 0 && g.Link == phrase.With && later[i-1].food() != nil && !isInside(dish, later[i-1]) && !isLikeIngredient(dish, later[i-1]) && !isPart(later[0]) && !r.Lex.InSet("batter", later[i-1].noun()) {
			return nil // it is in that food instead: ramen, gyoza with pork inside
		}
		if i > 1 && isHolder(dish, g) {
			return later[:i+1]
		}
		end := len(g.line)
		if i+1 < len(later) {
			end = max(later[i+1].Start, g.End)
		}
		if len(g.Words) > 0 && r.Lex.HasCue("enclosed", r.Lex.Uncorrected(g.line[min(g.LastWord().Start, end):end], nil)) {
			if i+1 < len(later) && isHolder(dish, later[i+1]) {
				i++
			}
			return later[:i+1]
		}
	}
	return nil
}

// isHolder finds the bread that ends a list of fillings: on the bun, inside one paratha.
func isHolder(dish, g *reading) bool {
	if g.Link != phrase.On && g.Link != phrase.In || !dish.in("sandwich", "mexican", "handheld") || g.Amount.CountOrOne() != one {
		return false
	}
	// Other bread is more often a second meal's: a sandwich, jam on toast.
	return g.in("bread", "sandwich", "bakery") && (g.Definite || g.noun() == "bun" || g.in("sandwich") || dish.food().Contains(g.noun()))
}

// opensContents reports whether the words between a dish and a food say that a list of its contents starts there.
func (r *Reader) opensContents(dish, first *reading) bool {
	if len(dish.Words) == 0 || len(first.Words) == 0 || first.Link == phrase.Plus {
		return false
	}
	from, to := dish.LastWord().End, first.Words[0].End
	if from > to {
		return false
	}
	gap := r.Lex.Words(dish.line[from:to])
	if r.anyIn("as well", gap) || r.anyIn("again", gap) || r.anyIn("eating", gap) && !slices.Contains(gap, "had") || slices.Contains(gap, "i") || first.Link == phrase.And {
		return false
	}
	return first.Link == phrase.Made || first.Link == phrase.Was || r.Lex.HasCue("contents", r.Lex.Uncorrected(dish.line[from:to], nil))
}

// mayBeContent reports whether a food goes on with a list, and has no helping of its own.
func (r *Reader) mayBeContent(dish, g *reading, place int) bool {
	if g.HasFigures() || g.ingredient || g.added || g.Extent != 0 || place > 0 && g.Link.EndsDish() || g.food() != nil && g.food().Personal() {
		return false
	}
	if g.Amount.IsZero() || r.endsInDishsAmount(dish, g) {
		return true
	}
	holds := isHolder(dish, g) || g.Link == phrase.In && g.is(table.Topping)
	return g.food() != nil && g.Amount.Count == one && g.Amount.Unit == "" && (holds || g.Amount.Article && place > 0 && isInside(dish, g))
}

// isHelpingBeside reports whether a food is more likely served with a dish than put in it.
func (r *Reader) isHelpingBeside(dish, g *reading) bool {
	switch {
	case g.food() == nil:
		return false
	case r.isCalledSide(dish, g):
		return true
	case isInside(dish, g), g.Link == phrase.In, g.Link == phrase.Made:
		return false
	case g.in("bread"):
		return dish.is(table.Pot) || g.HasWord("garlic")
	case g.in("starch"):
		return g.Link == phrase.On || g.Link == phrase.With || dish.food().Recipe != nil && !dish.food().ContainsGroup(g.food().Group) && dish.is(table.Pot)
	case g.in("yogurt", "cereal"), g.in("fruit") && g.noun() != "avocado" && dish.in("sandwich"), g.HasWord("cottage"):
		return dish.is(table.Dish)
	case g.in("soup"):
		return !dish.is(table.Pot) || dish.in("salad")
	case g.food().Drink:
		return !g.in("dairy") && g.noun() != "cocoa" && !g.isWater()
	}
	return g.is(table.Side) && (len(g.Words) > 1 || g.noun() != "potato") || g.in("salad", "pizza") || g.is(table.Sweet) && !dish.is(table.Sweet) || r.Lex.InSet("hand fruit", g.noun()) && dish.is(table.Dish)
}

func (r *Reader) takeClosingAmount(dish *reading, list []*reading) {
	if last := list[len(list)-1]; r.endsInDishsAmount(dish, last) {
		dish.Amount, last.Amount = last.Amount, phrase.Amount{}
	}
}

// endsInDishsAmount reports whether the amount after the last of some contents is the helping of them all: "…and shrimp in it, a cup and a half".
func (r *Reader) endsInDishsAmount(dish, last *reading) bool {
	if !last.amountTrails() || dish.Amount.Stated() || !r.hasMeasure(dish.food(), last.Amount) || last.Amount.Unit == "" || lexicon.IsSpoon(last.Amount.Unit) {
		return false
	}
	return strings.ContainsAny(last.line[last.LastWord().End:last.End], ",)") && lexicon.Grams(last.Amount.Unit) == 0
}

// addsTo reports whether a food that was inside a dish makes it far richer than the usual one: the bacon of a
// burger. After "with", so does any rich food that the dish lacks.
func addsTo(dish, g *reading, with bool) bool {
	if g.food() == nil || isInside(dish, g) || isLikeIngredient(dish, g) || dish.food().Origin == table.FromChain || dish.HasWord(g.Words[0].Text) {
		return false
	}
	if with && (g.in("cheese", "cream", "nut", "egg", "cured", "sweetener", "starch") || g.noun() == "avocado") || g.in("supplement") || g.is(table.Flesh) && dish.in("pizza") {
		return true
	}
	fills := dish.in("sandwich") && (g.in("cheese", "egg", "nut") || g.noun() == "bacon" || g.noun() == "avocado")
	return fills && !dish.food().ContainsGroup(g.food().Group) || g.is(table.Flesh) && dish.food().Recipe != nil && !containsMeat(dish.food())
}

// richExtras returns the foods of a list that make a dish far richer than the usual one, as its toppings.
func richExtras(dish *reading, list []*reading) []*reading {
	extras := slices.DeleteFunc(slices.Clone(list), func(g *reading) bool { return !addsTo(dish, g, list[0].Link == phrase.With) })
	for _, g := range extras {
		g.Link = phrase.With
	}
	return extras
}
