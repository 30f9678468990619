package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// completeCombos adds the side and the drink of a chain's "meal", unless the line names them.
func (r *Reader) completeCombos(readings []*reading) []*reading {
	at := slices.IndexFunc(readings, func(g *reading) bool {
		return !g.isFixed() && !g.food().Personal() && g.in("sandwich", "fried") && !g.food().NameHas("combo") &&
			endsInCombo(g) && !g.onlyOne
	})
	if at < 0 {
		return readings
	}
	host := readings[at]
	size := lexicon.Medium
	switch typed := host.Amount.Size; {
	case host.HasWord("happy"):
		size = "small"
	case typed == "small" || typed == "large": // it is the sides that come in sizes
		size, host.Amount.Size = typed, ""
		if unsized := r.identify(host.line, host.Mention); unsized.food() != nil {
			host.candidates = unsized.candidates
		}
	}
	meals := one
	if host.isPlural() {
		meals = host.Amount.CountOrOne()
	}
	drink, side, sideAmount := "cola", "fries", phrase.Amount{Count: meals, Size: size}
	if host.food().NameHasAny(r.Lex, "breakfast item") {
		drink, side, sideAmount = "coffee", "hash browns", phrase.Amount{Count: meals}
	}
	named := slices.Concat(readings, host.omitted)
	if !slices.ContainsFunc(named, func(g *reading) bool {
		return g.food() != nil && g.food().Drink || g.food() == nil && g.Has(lexicon.Form)
	}) {
		readings = slices.Insert(readings, at+1, host.implied(r.Table.Everyday(drink), phrase.Amount{Count: meals, Size: size}))
	}
	isSide := func(g *reading) bool {
		return g.in("potato", "salad") || g != host && g.Link == phrase.With && (g.is(table.Pot) || g.is(table.Side))
	}
	if !slices.ContainsFunc(named, isSide) {
		readings = slices.Insert(readings, at+1, host.implied(r.Table.Everyday(side), sideAmount))
	}
	return readings
}

// endsInCombo reports whether "meal" is the last word of a name, but for its chain.
func endsInCombo(g *reading) bool {
	words := slices.DeleteFunc(slices.Clone(g.Words), func(t token) bool { return t.Is(lexicon.Chain) })
	return len(words) > 0 && words[len(words)-1].Tag == "combo"
}
