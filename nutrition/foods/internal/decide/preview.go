package decide

import (
	"cmp"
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
		again := r.measuredAgain(named, list, r.mayBeKindOf)
		if slices.Contains(again, nil) {
			// Only a full repeat shows that a list with commas has started over, or that a like food is the same one.
			inList := slices.ContainsFunc(named[1:], func(g *reading) bool { return g.Link == phrase.Comma || g.Link == phrase.Run })
			again = r.measuredAgain(named, list, func(first, g *reading) bool {
				return r.isSameFood(first, g) && (g.Definite || !first.hasAmount() && r.endsItem(g))
			})
			if inList || again[0] == nil && !slices.Contains(again, list[0]) {
				continue
			}
		}
		for i, g := range again {
			if g == nil {
				continue
			}
			if _, mayBeCalories := r.asCalories(g); mayBeCalories { // "the burger was 700" is kept, to be asked about
				again[i] = named[i]
			} else {
				named[i].Amount.Size = cmp.Or(g.Amount.Size, named[i].Amount.Size)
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

// isSameSitting reports whether a sentence goes on from one food to another with no word of a further meal or
// helping. A time before the first pause is the first food's own: eggs before my run, 3 eggs.
func (r *Reader) isSameSitting(first, later *reading) bool {
	gap := first.line[first.End:max(first.End, later.Start)]
	pause := strings.IndexAny(gap, ",;:.") + 1
	own := r.Lex.Words(gap[:pause])
	if len(own) > 0 && r.Lex.InSet("apart", own[0]) && r.anyIn("apart", r.Lex.Words(first.line[:first.Start])) { // lunch: soup dinner: 1 cup soup
		return false
	}
	sentence, _, _ := strings.Cut(first.line[max(first.End, later.Start):], ". ")
	sentence, _, _ = strings.Cut(sentence, ", then ")
	return !r.anyIn("additive", own) && !r.anyIn("again", r.Lex.Words(gap[pause:]+" "+sentence))
}

// endsItem reports whether a food has no time, place or dish of its own after it, as "1 shake post workout" has.
func (r *Reader) endsItem(g *reading) bool {
	rest := g.line[g.End:]
	if end := strings.IndexAny(rest, ",;.)"); end >= 0 {
		rest = rest[:end]
	}
	words := strings.Fields(lexicon.Key(rest))
	return len(words) == 0 || !r.Lex.InSet("elsewhere", words[0])
}

// measuredAgain returns for each named food the one that measures it in the list that follows, or nil.
func (r *Reader) measuredAgain(named, list []*reading, isSame func(first, later *reading) bool) []*reading {
	again := make([]*reading, len(named))
	for _, g := range list {
		if g.isFixed() || g.Presence != phrase.Eaten || g.Link.EndsDish() || !g.Amount.Stated() && g.Amount.Size == "" {
			break
		}
		i := slices.IndexFunc(named, func(first *reading) bool {
			otherEgg := g.in("egg") && (!g.HasWord(first.noun()) || g.food().NameHas("white") != first.food().NameHas("white")) // whites are eaten beside whole eggs
			return r.hasOpenAmount(first) && !otherEgg && (g.Amount.Stated() || g.food().IsSame(first.food())) && isSame(first, g)
		})
		if i < 0 || again[i] != nil || isPart(named[i]) && r.Lex.InSet("poured", g.Amount.Unit) { // cereal with milk, a glass of milk
			continue
		}
		again[i] = g
	}
	return again
}

// mayBeKindOf reports whether a later food may be an earlier one, named more or less exactly: chicken, and 200 g of chicken breast.
func (r *Reader) mayBeKindOf(first, g *reading) bool {
	if r.isSameFood(first, g) {
		return true
	}
	word := first.noun()
	named := g.HasWord(word) || g.food().IsA(word) || word == "toast" && g.Amount.Unit == lexicon.Slice || strings.HasSuffix(g.noun(), word)
	return len(first.Words) == 1 && g.food().Group == first.food().Group && named && !r.anyIn("own kind", lexicon.Texts(g.Words))
}
