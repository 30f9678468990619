package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// addImplied adds the foods that a word stands for without naming them.
func (r *Reader) addImplied(readings []*reading) []*reading {
	var all []*reading
	for _, g := range readings {
		if all = append(all, g); g.isFixed() || g.food().PerServing() || g.food().Personal() {
			continue
		}
		all = append(all, r.additions(g, readings)...)
		if r.isPanFried(g) && !slices.ContainsFunc(readings, func(g *reading) bool { return g.in("fat") }) {
			all = append(all, g.implied(r.Table.Everyday("vegetable oil"), r.oilFor(g)))
		}
		all = append(all, pourDouble(g)...)
	}
	return r.completeCombos(all)
}

// isPanFried reports whether the name adds oil that a vegetable's figures lack.
func (r *Reader) isPanFried(g *reading) bool {
	f := g.food()
	return f.In("vegetable") && f.Origin == table.FromEveryday && f.Facts.Fat.Amount < one &&
		slices.ContainsFunc(g.Words, func(t token) bool { return r.Lex.InSet("oiled", t.Text) && !f.NameHas(t.Text) })
}

// oilFor returns the oil that a vegetable takes up, to the nearest half teaspoon.
func (r *Reader) oilFor(g *reading) phrase.Amount {
	const gramsPerTeaspoon = 150 // of the vegetable
	result, _ := r.bestPortion(g)
	halves := max(result.Portion.Grams.Scale(2, gramsPerTeaspoon).Round(0), one)
	return phrase.Amount{Count: halves / 2, Unit: lexicon.Teaspoon}
}

// pourDouble makes a double of a spirit, or returns the extra shot of a mixed drink.
func pourDouble(g *reading) []*reading {
	var times nutrition.Amount
	for _, t := range g.best().MissedFoods {
		times = max(times, phrase.Multiple(t))
	}
	if times == 0 || g.Amount.Unit != "" && g.Amount.Unit != lexicon.Shot {
		return nil
	}
	if g.in("spirit") {
		g.Amount = phrase.Amount{Count: times.Scale(g.Amount.CountOrOne(), one), Unit: lexicon.Shot}
		return nil
	}
	for _, held := range g.food().Recipe {
		if held.Food.In("spirit") {
			return []*reading{g.implied(held.Food, phrase.Amount{Count: (times - one).Scale(g.Amount.CountOrOne(), one), Unit: lexicon.Shot})}
		}
	}
	return nil
}

// implied returns a reading of a food that the line implies and does not name.
func (g *reading) implied(f *table.Food, amount phrase.Amount) *reading {
	m := phrase.Mention{Amount: amount, Link: phrase.With, Start: g.Start, End: g.End}
	for _, word := range lexicon.Fields(f.Name, " ") {
		m.Words = append(m.Words, token{Text: lexicon.Stem(word), Kind: lexicon.Food, Start: g.Start, End: g.Start})
	}
	part := &reading{Mention: m, line: g.line, restated: f.Name, key: lexicon.Join(lexicon.Texts(m.Words))}
	part.pick(f, reasonImplied+g.nameText())
	return part
}

const reasonImplied = "part of "

func (g *reading) isImplied() bool { return strings.HasPrefix(g.reason, reasonImplied) }
