package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
)

// mergePreviews counts once the foods that a list first names and then measures:
// bacon and eggs, 3 strips of bacon and 2 eggs.
func (r *Reader) mergePreviews(readings []*reading) []*reading {
	for from := 0; from < len(readings); from++ {
		to := from
		for to < len(readings) && isOnlyNamed(readings[to], to == from) {
			to++
		}
		list := readings[to:]
		for len(list) > 0 && list[0].food() == nil && !list[0].HasFigures() && !list[0].Amount.Stated() { // as a snack
			list = list[1:]
		}
		if to-from < 2 || !r.hasOpenAmount(readings[from]) && !isPart(readings[from+1]) || len(list) == 0 || !list[0].Link.Adjoins() || !r.isSameSitting(readings[to-1], list[0]) {
			continue
		}
		named := readings[from:to]
		again := r.measuredAgain(named, list)
		// With commas all through, only a full repeat shows that the list has started over.
		inList := slices.ContainsFunc(named[1:], func(g *reading) bool { return g.Link == phrase.Comma || g.Link == phrase.Run })
		if again[0] == nil && !slices.Contains(again, list[0]) || inList && slices.Contains(again, nil) {
			continue
		}
		for i, g := range again {
			if g == nil {
				continue
			}
			if _, mayBeCalories := r.asCalories(g); mayBeCalories { // "the burger was 700" is kept, to be asked about
				again[i] = named[i]
			} else {
				r.amend(named[i], g)
			}
		}
		readings = slices.DeleteFunc(readings, func(g *reading) bool { return slices.Contains(again, g) })
		from = to - 1
	}
	return readings
}

// isOnlyNamed reports whether a food opens a list, or goes on with it and has no amount but "a".
func isOnlyNamed(g *reading, opens bool) bool {
	unmeasured := !g.hasAmount() || !g.Amount.Stated() && !g.Link.Adjoins()
	return !g.isFixed() && g.Presence == phrase.Eaten && (opens || g.Link < phrase.Made && unmeasured)
}

// hasOpenAmount reports whether a food has no amount, or only what it was served in.
func (r *Reader) hasOpenAmount(g *reading) bool {
	return !g.Amount.Stated() || r.isOnlyVessel(g) || g.Amount.Article && g.Amount.Unit == "plate"
}

// isSameSitting reports whether a line goes on from one food to another with no word of a further meal or
// helping. A time before the comma is the first food's own: eggs before my run, 3 eggs.
func (r *Reader) isSameSitting(first, later *reading) bool {
	gap := first.line[first.End:max(first.End, later.Start)]
	pause := first.End + strings.LastIndexAny(gap, ",;:") + 1
	return !r.anyIn("additive", r.Lex.Words(gap)) && !r.anyIn("again", r.Lex.Words(first.line[pause:]))
}

// measuredAgain returns for each named food the one that measures it in the list
// that follows, or nil.
func (r *Reader) measuredAgain(named, list []*reading) []*reading {
	again := make([]*reading, len(named))
	for _, g := range list {
		if g.isFixed() || g.Presence != phrase.Eaten || g.Link.EndsDish() || !g.Amount.Stated() && g.Amount.Size == "" {
			break
		}
		i := slices.IndexFunc(named, func(first *reading) bool { return r.isMeasureOf(first, g) })
		if i < 0 || again[i] != nil || isPart(named[i]) && r.Lex.InSet("poured", g.Amount.Unit) { // cereal with milk, a glass of milk
			continue
		}
		again[i] = g
	}
	return again
}

// isMeasureOf reports whether a later food may be an earlier one, named more or less exactly: chicken, and 200 g of chicken breast.
func (r *Reader) isMeasureOf(first, g *reading) bool {
	if !r.hasOpenAmount(first) || g.in("egg") && (!g.HasWord(first.noun()) || g.food().NameHas("white") != first.food().NameHas("white")) {
		return false // whites are eaten beside whole eggs
	}
	isKind := len(first.Words) == 1 && g.food().Group == first.food().Group && (g.HasWord(first.noun()) || first.noun() == "toast") &&
		!r.anyIn("own kind", lexicon.Texts(g.Words))
	return r.isSameFood(first, g) || isKind || len(first.Words) == 1 && g.food().IsA(first.noun())
}
