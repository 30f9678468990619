package decide

import (
	"slices"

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
		if isButtered(g) && !slices.ContainsFunc(readings, isButter) {
			all = append(all, g.implied(r.Table.Everyday("butter"), patsFor(g)))
		}
		if r.isPanFried(g) && !slices.ContainsFunc(readings, func(g *reading) bool { return g.in("fat") }) {
			all = append(all, g.implied(r.Table.Everyday("vegetable oil"), r.oilFor(g)))
		}
		all = append(all, pourDouble(g)...)
	}
	return r.completeCombos(all)
}

// addNouns reads the oat of "latte with oat" as its milk, and the wheat of "ham on wheat" as bread.
func (r *Reader) addNouns(readings []*reading) {
	for i := 1; i < len(readings); i++ {
		g := readings[i]
		noun, group := r.unsaidNoun(readings[i-1], g)
		if i == len(readings)-1 && r.endsSaladList(readings) {
			noun, group = "dressing", "condiment"
		}
		if noun == "" || g.picked || g.HasFigures() || g.in(group) && (g.food().NameHas(noun) || !g.food().Drink) {
			continue
		}
		m := g.Mention
		m.Words = slices.Concat(g.Words, r.nameTokens(noun))
		if named := r.identify(g.line, m); named.in(group) && named.best().Plain() {
			readings[i] = named
		}
	}
}

// withUnitsNoun returns the reading with the noun that it leaves to its unit, if it
// leaves one: a glass of red, 2 tbsp Caesar.
func (r *Reader) withUnitsNoun(g *reading) *reading {
	unit, _ := r.Lex.Unit(g.Amount.Unit)
	if len(unit.Implies) == 0 || g.Label != "" {
		return g
	}
	if f := r.Table.ByWords(lexicon.Texts(g.Words)); f != nil && !isOddlyMeasured(g, f) {
		return g
	}
	whole := *g
	for _, noun := range unit.Implies {
		if whole.Words = slices.Concat(g.Words, r.nameTokens(noun)); r.Table.ByWords(lexicon.Texts(whole.Words)) != nil {
			return &whole
		}
	}
	return g
}

// isOddlyMeasured reports whether nobody would measure the food of that name in the
// reading's unit: a spoon of cocoa is the powder, and an ounce of rye the whisky.
func isOddlyMeasured(g *reading, f *table.Food) bool {
	if g.Amount.Unit == "pump" {
		return !f.In("sweetener", "cream", "fat", "hot")
	}
	if g.Amount.Unit == lexicon.Shot {
		return !f.Drink && !f.In("sweetener")
	}
	if lexicon.IsSpoon(g.Amount.Unit) {
		return f.In("cocktail", "hot") || f.In("dairy") && g.noun() != "milk"
	}
	return g.Amount.Unit == lexicon.Ounce && f.In("bread") || g.Amount.Unit == lexicon.FluidOunce && f.In("fruit")
}

// unsaidNoun returns the word that a food after the host leaves off, and the group
// that it would then be of.
func (r *Reader) unsaidNoun(host, g *reading) (noun, group string) {
	switch {
	case len(g.Words) == 0 || g.isPlural():
	case g.Link == phrase.On && !host.is(table.Pot) && r.Lex.InSet("grain", g.noun()):
		return "bread", "bread"
	case g.Link == phrase.With && host.in("hot") && len(g.Words) == 1 && g.Amount.Unit != "pump" && g.in("porridge", "cereal", "nut", "legume"):
		return "milk", "dairy"
	case g.Link == phrase.With && host.in("spirit") && len(g.Words) == 1 && g.noun() == "soda":
		return "water", "cold"
	case (g.Link == phrase.With || g.Link == phrase.Was && r.isDressingName(g)) && host.in("salad") && (!g.Has(lexicon.Food) || g.in("cocktail")) && r.mayNameDressing(g):
		return "dressing", "condiment"
	}
	return "", ""
}

// endsSaladList finds the dressing of "salad - lettuce, tomato, Italian".
func (r *Reader) endsSaladList(readings []*reading) bool {
	last := readings[len(readings)-1]
	return len(readings) > 2 && readings[0].in("salad") && isPart(readings[1]) && isNextInList(last) && !last.hasAmount() &&
		len(last.Words) > 0 && (!last.Has(lexicon.Food) || last.in("cocktail")) && r.isDressingName(last)
}

// mayNameDressing tells the "thousand island" that a salad was eaten with from the friend or the fork.
func (r *Reader) mayNameDressing(g *reading) bool {
	last := g.LastWord()
	return r.isDressingName(g) || !last.Is(lexicon.Ordinary) && !last.Is(lexicon.Thing) && !last.Is(lexicon.Meal) && !g.Has(lexicon.Form)
}

func (r *Reader) isDressingName(g *reading) bool {
	return r.Table.ByWords(append(lexicon.Texts(g.Words), "dressing")) != nil
}

// isButtered reports whether the name adds butter that the food's figures lack.
func isButtered(g *reading) bool {
	f := g.food()
	return g.HasWord("buttered") && !f.NameHas("buttered") && !f.Contains("butter") &&
		(f.Is(table.Produce) || f.In("bread", "griddle", "bakery", "starch", "potato"))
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

func isButter(g *reading) bool { return g.in("fat") && g.food().NameHas("butter") }

// patsFor returns a pat of butter for each slice or roll, or one for a helping.
func patsFor(g *reading) phrase.Amount {
	pats := phrase.Amount{Count: one, Unit: "pat"}
	if g.in("bread", "griddle", "bakery") && (g.Amount.Unit == "" || g.Amount.Unit == lexicon.Slice) {
		pats.Count = g.Amount.CountOrOne()
	}
	return pats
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

// completeCombos adds the side and the drink of a chain's "meal", unless the line names them.
func (r *Reader) completeCombos(readings []*reading) []*reading {
	at := slices.IndexFunc(readings, func(g *reading) bool {
		return !g.isFixed() && !g.food().Personal() && g.in("sandwich", "fried") && !g.food().NameHas("combo") &&
			g.LastWord().Tag == "combo"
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
	drink, side, sideAmount := "cola", "fries", phrase.Amount{Count: one, Size: size}
	if host.food().NameHasAny(r.Lex, "breakfast item") {
		drink, side, sideAmount = "coffee", "hash browns", phrase.Amount{}
	}
	named := slices.Concat(readings, host.omitted)
	if !slices.ContainsFunc(named, func(g *reading) bool {
		return g.food() != nil && g.food().Drink || g.food() == nil && g.Has(lexicon.Form)
	}) {
		readings = slices.Insert(readings, at+1, host.implied(r.Table.Everyday(drink), phrase.Amount{Count: one, Size: size}))
	}
	isSide := func(g *reading) bool {
		return g.in("potato", "salad") || g != host && g.Link == phrase.With && (g.is(table.Pot) || g.is(table.Side))
	}
	if !slices.ContainsFunc(named, isSide) {
		readings = slices.Insert(readings, at+1, host.implied(r.Table.Everyday(side), sideAmount))
	}
	return readings
}

// implied returns a reading of a food that the line implies and does not name.
func (g *reading) implied(f *table.Food, amount phrase.Amount) *reading {
	m := phrase.Mention{Amount: amount, Link: phrase.With, Start: g.Start, End: g.End}
	for _, word := range lexicon.Fields(f.Name, " ") {
		m.Words = append(m.Words, token{Text: lexicon.Stem(word), Kind: lexicon.Food, Start: g.Start, End: g.Start})
	}
	part := &reading{Mention: m, line: g.line, restated: f.Name, key: lexicon.Join(lexicon.Texts(m.Words))}
	part.pick(f, "part of "+g.nameText())
	return part
}
