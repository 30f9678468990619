package decide

import (
	"math"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// measuredAtEachEnd returns the foods of a run that opens with the first one's amount and closes with the
// last one's: 2 eggs cheese 30 g. It is nil if the two amounts may be one food's: 1 banana muffin 110 g.
func (r *Reader) measuredAtEachEnd(whole *reading) []*reading {
	before, after, ok := whole.EndAmounts(r.Lex)
	if !ok {
		return nil
	}
	spans := r.spans(whole.Words)
	if len(spans) < 2 || whole.picked || whole.isFixed() || whole.food().Personal() || before.Unit == "bowl" || before.Unit == "plate" {
		return nil
	}
	m := whole.Mention
	m.Amount = phrase.Amount{}
	at, cuts := spans[len(spans)-2].to, r.cuts(whole.line, &m)
	// Nothing weighs two things, and a flavour is never in the plural.
	apart := lexicon.IsExact(before.Unit) && before.Unit == after.Unit && before.Count != after.Count || m.Words[at-1].Plural && !m.Words[at-1].Capital
	mixed := whole.food().Origin == table.FromUSDA && whole.food().Contains("and") // "Chicken and rice" is two foods too
	if !apart && (len(cuts) == 0 || r.isOneFood(whole) && !mixed) {
		return nil
	}
	if len(cuts) > 0 {
		at = cuts[len(cuts)-1]
	}
	first, last := piece(m, 0, at), piece(m, at, len(m.Words))
	first.Amount, last.Amount = before, after
	readings := append(r.readings(whole.line, first), r.identify(whole.line, last))
	if slices.ContainsFunc(readings, (*reading).isFixed) || r.sizesOneFood(readings[0], readings[len(readings)-1]) {
		return nil
	}
	return readings
}

// sizesOneFood reports whether the amount after a second food is rather the size of what was counted,
// and that food only its kind: 1 bag chips cheddar 28 g, 1 tea honey 12 oz, 1 ham croissant 130 g.
func (r *Reader) sizesOneFood(first, last *reading) bool {
	const mostHelpings, mostRatio = 3, 1.7
	closing, _ := r.bestPortion(last)
	a, b := first.food(), last.food()
	switch {
	case r.helpings(b, closing.Portion.Grams) > mostHelpings && !b.Is(table.Produce):
		return true
	case lexicon.IsExact(first.Amount.Unit), !lexicon.IsExact(last.Amount.Unit), first.Amount.Unit == "" && b.In("nut", "fat") && lexicon.IsSpoon(b.Usual.Unit):
		return false
	case a.Is(table.Dish) && b.Is(table.Flesh), a.Drink && b.In("fruit"), a.In("hot") && r.helpings(a, closing.Portion.Grams) >= 1,
		a.Is(table.Flesh) && b.In("bread", "bakery"):
		return true
	}
	isKind := a.Drink || a.In("snack", "cookie", "bakery", "cured", "meat") && a.ComesIn(b) || r.Table.ByWords(lexicon.Texts(slices.Concat(last.Words, first.Words))) != nil
	counted, _ := r.scale().Portion(plainRequest(a, first.Amount))
	return isKind && math.Abs(math.Log(closing.Portion.Grams.Float()/counted.Portion.Grams.Float())) < math.Log(mostRatio)
}
