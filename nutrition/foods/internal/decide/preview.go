package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/phrase"
)

// mergePreviews counts once the foods that a list first names and then measures:
// bacon and eggs, 3 strips of bacon and 2 eggs.
func (r *Reader) mergePreviews(readings []*reading) []*reading {
	for from := 0; from < len(readings); from++ {
		to := from
		for to < len(readings) && isOnlyNamed(readings[to]) && (to == from || readings[to].Link < phrase.Made) {
			to++
		}
		if to-from < 2 || to == len(readings) || !readings[to].Link.Adjoins() {
			continue
		}
		named := readings[from:to]
		again := r.measuredAgain(named, readings[to:])
		// With commas all through, only a full repeat shows that the list has started over.
		inList := slices.ContainsFunc(named[1:], func(g *reading) bool { return g.Link == phrase.Comma || g.Link == phrase.Run })
		if again[0] == nil && !slices.Contains(again, readings[to]) || inList && slices.Contains(again, nil) {
			continue
		}
		for i, g := range again {
			if g != nil {
				r.amend(named[i], g)
			}
		}
		readings = slices.DeleteFunc(readings, func(g *reading) bool { return slices.Contains(again, g) })
		from = to - 1
	}
	return readings
}

func isOnlyNamed(g *reading) bool {
	return !g.isFixed() && g.Presence == phrase.Eaten && !g.hasAmount()
}

// measuredAgain returns for each named food the one that measures it in the list
// that follows, or nil.
func (r *Reader) measuredAgain(named, list []*reading) []*reading {
	again := make([]*reading, len(named))
	for _, g := range list {
		if g.isFixed() || g.Presence != phrase.Eaten || g.Again && !r.onlyNamesMeal(named[len(named)-1], list[0]) || g.Link.EndsDish() || !g.Amount.Stated() {
			break
		}
		i := slices.IndexFunc(named, func(first *reading) bool {
			return r.isSameFood(first, g) && (!g.in("egg") || g.noun() == first.noun()) // whites are eaten beside whole eggs
		})
		if i < 0 || again[i] != nil || isPart(named[i]) && r.Lex.InSet("poured", g.Amount.Unit) { // cereal with milk, a glass of milk
			continue
		}
		again[i] = g
	}
	return again
}
