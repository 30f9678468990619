package decide

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A line may name what a food was taken from, which was not itself eaten.

// yield returns what was taken from a counted food, or nil: that much lemon juice for
// "the juice of 2 lemons", and only cheese for "the cheese from 2 slices of pizza".
func (r *Reader) yield(part, whole *reading) *reading {
	const shareOfJuice = 0.7 // of a peeled fruit, from USDA's yields for citrus
	if part.Amount.Stated() || part.isFixed() || whole.isFixed() || whole.Link != phrase.Made && !isFrom(part, whole) || whole.Amount.Count == 0 {
		return nil
	}
	if isFrom(part, whole) && !part.is(table.Dish) && (whole.is(table.Dish) || whole.is(table.Sweet) && part.is(table.Topping) || whole.in("meat") && part.in("meat")) {
		return part
	}
	own := slices.DeleteFunc(slices.Clone(part.Words), func(t token) bool { return whole.HasWord(t.Text) })
	if len(own) != 1 || !r.Lex.InSet("yield", own[0].Text) || whole.Amount.Unit != "" {
		return nil
	}
	m := whole.Mention
	m.Words, m.Link, m.Start = slices.Concat(whole.Words, own), part.Link, part.Start
	g := r.identify(part.line, m)
	source, err := r.bestPortion(whole)
	switch {
	case err != nil || g.food() == nil || !g.best().Covers():
		return nil
	case whole.is(table.Produce):
		g.Amount = phrase.Amount{Count: nutrition.FromFloat(shareOfJuice * source.Portion.Grams.Float()).Round(0), Unit: lexicon.Gram}
	case g.food().Group != whole.food().Group:
		return nil
	}
	g.Amount.Article = false
	return g
}

func isFrom(part, whole *reading) bool {
	return part.End <= whole.Start && slices.Contains([]string{"from", "off", "off of", "out of", "from the", "off the", "off of the", "out of the"}, lexicon.Key(part.line[part.LastWord().End:whole.Start]))
}

// isTakenFrom reports whether some pieces came from a larger food of their own kind: a wing
// off the roast chicken, 2 cookies from a box of Oreos.
func isTakenFrom(part, whole *reading) bool {
	return !part.isFixed() && !whole.isFixed() && part.hasAmount() && (part.food().Recipe == nil || whole.food().Recipe != nil) &&
		whole.Amount.CountOrOne() == one && part.food().Group == whole.food().Group && isFrom(part, whole)
}

// takenFrom returns the pieces, under the name of their source if that says more.
func takenFrom(part, whole *reading) *reading {
	if len(part.Words) == 1 && isNamedBy(whole.food(), part.noun()) && !part.picked {
		whole.Amount, whole.Link, whole.Start = part.Amount, part.Link, part.Start
		return whole
	}
	return part
}
