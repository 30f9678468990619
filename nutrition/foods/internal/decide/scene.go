package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// dropScene takes out the foods that a line names only as what there was, before it says what was eaten:
// "we went for sushi and I had 6 nigiri". It returns the names of those that were passed over for
// another: "there was cake but I only had tea".
func (r *Reader) dropScene(readings []*reading) (eaten []*reading, passed []string) {
	for i, g := range readings {
		later := readings[i+1:]
		at := slices.IndexFunc(later, isSaidEaten)
		switch {
		case len(later) > 0 && r.headsAssortment(g, later[0]):
			later[0].Link = g.Link
		case at < 0 || !r.mayBeScene(g):
			eaten = append(eaten, g)
		case later[at].Footing != phrase.Besides && later[at].hasAmount() && isHelpingOf(g, later[at]):
			later[at].Link = max(later[at].Link, phrase.Beside)
		case later[at].Footing == phrase.Instead && g.Footing == phrase.Served && !isCountedDrink(later[at]):
			passed = append(passed, g.foodText())
		default:
			eaten = append(eaten, g)
		}
	}
	return eaten, passed
}

// headsAssortment finds the first words of "dim sum: 3 har gow, 2 siu mai" and of "fruit was banana and kiwi".
func (r *Reader) headsAssortment(g, next *reading) bool {
	if g.isFixed() || next.isFixed() || g.hasAmount() || g.Presence != phrase.Eaten || next.Presence != phrase.Eaten {
		return false
	}
	if g.is(table.Produce) {
		return len(g.Words) == 1 && next.food().IsA(g.noun()) && next.Link == phrase.Was && !next.inBrackets(g)
	}
	return r.Lex.InSet("assortment", g.noun()) && next.hasAmount() && next.Link.Adjoins() && r.isWiderName(g, next)
}

func isSaidEaten(g *reading) bool {
	return g.food() != nil && g.Presence == phrase.Eaten && g.Footing.SaysEaten()
}

// mayBeScene reports whether a food has no amount but, at most, what it was served on: a tray of sandwiches.
func (r *Reader) mayBeScene(g *reading) bool {
	platter := g.Amount.Article && r.Lex.InSet("platter", g.Amount.Unit)
	return g.Footing >= phrase.Served && !g.isFixed() && g.Presence == phrase.Eaten && g.Times == 0 && (!g.Amount.Stated() || platter)
}

// isHelpingOf reports whether a food is some of one that was named before: a drumstick of a roast chicken, a pear of the fruit.
func isHelpingOf(whole, g *reading) bool {
	namesGroup := func(t token) bool { return t.Is(lexicon.Food) && g.food().IsA(t.Text) }
	return whole.food().Group == g.food().Group || slices.ContainsFunc(whole.Words, namesGroup)
}

// isCountedDrink finds the beer of "we made tacos but I only had one beer", whose "only" says nothing of the food.
func isCountedDrink(g *reading) bool { return g.food().Drink && g.Amount.Stated() }

// foodText returns a name from its first food to its last, without the talk around them.
func (g *reading) foodText() string {
	foods := slices.DeleteFunc(slices.Clone(g.Words), func(t token) bool { return !t.Is(lexicon.Food) })
	if len(foods) == 0 || foods[0].Start >= foods[len(foods)-1].End {
		return g.nameText()
	}
	return g.line[foods[0].Start:foods[len(foods)-1].End]
}
