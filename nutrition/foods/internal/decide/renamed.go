package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A line may name a food loosely and then again more exactly: "cereal, a cup of Cheerios". These rules find that overlap.

// overlapWithKinds is sure if a count is of the foods that follow: two pieces of fruit, an apple and a pear.
func overlapWithKinds(g *reading, kinds []*reading) overlap {
	uncounted := g.Amount.Count
	for _, kind := range kinds {
		if kind.food().IsA(g.noun()) {
			uncounted -= kind.Amount.CountOrOne()
		}
	}
	if g.in("fruit", "vegetable") && g.Amount.Count > one && uncounted == 0 {
		return sureOverlap
	}
	return noOverlap
}

// overlapWithNamesake is likely if an unmeasured food is only a wider name for a measured one
// of the same meal, and sure if that one comes straight after it: my steak was a 12 oz ribeye.
func (r *Reader) overlapWithNamesake(g *reading, readings []*reading, prose bool) overlap {
	namesMeal := g.LastWord().Is(lexicon.Meal) // a steak dinner
	if g.hasAmount() && (!namesMeal || g.Amount.Stated()) || g.Amount.Size != "" {
		return noOverlap
	}
	found := noOverlap
	for i, other := range readings {
		if other == g || other.isFixed() || !other.hasAmount() || other.Extent != 0 || !r.isWiderName(g, other) || r.areTwoHelpings(g, other) {
			continue
		}
		next, same := i > 0 && readings[i-1] == g, other.food().IsSame(g.food())
		switch {
		case next && other.Link == phrase.Was, next && other.Link == phrase.Comma && namesMeal && r.isSameSitting(g, other):
			return sureOverlap
		case next && other.Link == phrase.Comma && len(r.gapWords(g, other)) == 0 && (same || g.in("starch") || i == 1 && r.isOfGroupNamed(other, g) && other.Amount.Unit != "" && !g.in("cheese")):
			return sureOverlap
		case same && other.Start > g.End && other.Amount.Stated() && r.opensName(g, other):
			return sureOverlap
		case prose && other.Link != phrase.With && (g.isPlural() || !r.Lex.IsCounted(g.food().Usual.Unit) || g.is(table.Dish)):
			found = likelyOverlap
		}
	}
	return found
}

// isOfGroupNamed reports whether a food is one of the group that a word names: Cheerios, of cereal. Vegetables are eaten beside any one of them.
func (r *Reader) isOfGroupNamed(g, group *reading) bool {
	return len(group.Words) == 1 && !group.in("vegetable", "salad") && g.food().IsA(group.noun()) && !r.anyIn("own kind", lexicon.Texts(g.Words))
}

// opensName reports whether a food is the first word of a dish that no table has, and whose parts a "with" brings in:
// tuna bagel with 60 g of tuna.
func (r *Reader) opensName(g, part *reading) bool {
	gap := strings.Fields(lexicon.Key(g.line[g.End:part.Start]))
	with := slices.Index(gap, "with")
	if with < 1 || !strings.HasPrefix(g.line[g.End:], " ") || r.anyIn("as well", gap) {
		return false
	}
	base := r.Table.Everyday(gap[0])
	return base != nil && base.Is(table.Starchy) && !r.anyIn("again", gap[with:])
}

// isInVessel reports whether a food is what was in the bowl or the glass before it: a bowl of cereal, 40 g of corn flakes.
func (r *Reader) isInVessel(g, next *reading) bool {
	inVessel := r.isOnlyVessel(g) && len(g.Words) == 1
	return inVessel && !next.isFixed() && next.Link == phrase.Comma && next.Amount.Unit != "" && next.Amount.Unit != g.Amount.Unit &&
		(lexicon.IsExact(next.Amount.Unit) || next.Amount.Unit == lexicon.Can && g.in("soup")) && r.isSameSitting(g, next) && r.endsItem(next) &&
		(next.food().IsSame(g.food()) || r.isOfGroupNamed(next, g))
}

// isCountedAfterMeal finds the first tacos of "tacos for supper, 3 beef tacos".
func (r *Reader) isCountedAfterMeal(g, next *reading) bool {
	return !g.hasAmount() && !next.isFixed() && next.Link == phrase.Comma && next.Amount.Stated() && r.isWiderName(g, next) && r.onlyNamesMeal(g, next)
}

// onlyNamesMeal reports whether the one meal that a line names stands between two foods.
func (r *Reader) onlyNamesMeal(g, next *reading) bool {
	gap := r.gapWords(g, next)
	return len(gap) == 2 && gap[0] == "for" && r.Lex.InSet("main meal", gap[1]) && !r.anyIn("again", r.Lex.Words(g.line[next.Start:]))
}

// isRenamedBy reports whether the next food may only say which one it was: I had a burger, a Big Mac; 2 beers, both IPAs.
func (r *Reader) isRenamedBy(g *reading, later []*reading) bool {
	if len(later) == 0 || len(later) > 1 && isNextInList(later[1]) && len(r.gapWords(g, later[0])) == 0 {
		return false // a list goes on
	}
	next := later[0]
	if next.isFixed() || next.Link != phrase.Comma || len(g.Words) > 1 || next.food().IsSame(g.food()) || r.anyIn("own kind", lexicon.Texts(next.Words)) ||
		r.isOnlyShellWord(g) && r.isOnlyShellWord(next) {
		return false
	}
	if onMenu := next.food().Origin == table.FromChain && next.food().Group == g.food().Group && r.isOnlyShellWord(g); !onMenu && !r.isWiderName(g, next) {
		return false
	}
	told := r.anyIn("eating", r.Lex.Words(g.line[:g.Start]))             // a list that is told has an "and"
	sized := lexicon.IsExact(next.Amount.Unit) || next.Amount.Size != "" // a beer, a 473 ml IPA
	return g.Amount.Article && (sized && r.isOfGroupNamed(next, g) || told && next.Amount.Article && next.Amount.SizedUnit() == "") ||
		g.Amount.Count == next.Amount.Count && strings.HasPrefix(lexicon.Key(next.text()), "both ")
}

// areTwoHelpings reports whether the line keeps two foods apart: milk on cereal, and a glass of milk.
func (r *Reader) areTwoHelpings(unmeasured, measured *reading) bool {
	if measured.Start < unmeasured.Start {
		return !unmeasured.Definite
	}
	return isPart(unmeasured) && unmeasured.Link != phrase.Was || measured.Link == phrase.Plus || r.anyIn("as well", r.gapWords(unmeasured, measured))
}

func (r *Reader) isWiderName(g, other *reading) bool {
	words := g.Words
	if len(words) > 1 && g.LastWord().Is(lexicon.Meal) { // steak dinner
		words = words[:len(words)-1]
	}
	f, noun := other.food(), words[len(words)-1].Text
	if f.Group != g.food().Group || f.Group == nil {
		return false
	}
	// The "egg" of "egg whites" says whose they are, and is no name for them.
	qualifies := other.noun() != noun && other.HasWord(noun)
	assorted := r.Lex.InSet("assortment", noun) && (noun != "sushi" || f.Contains("rice") && !f.NameHas("spring"))
	namesKind := f.IsA(noun) || f.NameHas(noun) || g.in("starch") && g.food().NameHas(other.noun())
	return f.IsSame(g.food()) || assorted || len(words) == 1 && !qualifies && namesKind
}
