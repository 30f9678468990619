package decide

import (
	"cmp"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// People leave off a noun that the rest of the line makes plain.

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
		if named := r.identify(g.line, m); named.in(group) && len(named.best().MissedFoods) == 0 && named.food().Origin != table.FromUSDA {
			readings[i] = named
		}
	}
}

// addAnimals reads a bare cut as that of its usual animal, unless the line names a meat that it may be a cut of: 2 thighs.
func (r *Reader) addAnimals(readings []*reading) {
	isJoint := func(g *reading) bool {
		return g.in("fried") || g.in("meat") && g.food().Each == lexicon.Serving || g.Branded() || g.is(table.Dish) && containsMeat(g.food())
	}
	if slices.ContainsFunc(readings, isJoint) {
		return
	}
	for i, g := range readings {
		if g.food() != nil || !r.isBareCut(g, i == 0 && len(readings) > 1 && readings[1].food() != nil && g.Start == 0) {
			continue
		}
		for _, animal := range []string{"beef", "pork", "chicken"} {
			if r.Table.ByWords([]string{animal, g.noun()}) != nil {
				m, last := g.Mention, len(g.Words)-1
				m.Words = slices.Insert(slices.Clone(m.Words), last, phrase.PlacedAt(r.nameTokens(animal), m.Words[last].Start)...)
				readings[i] = r.identify(g.line, m)
				break
			}
		}
	}
}

// takeCuts reads "whole chicken, only ate the breast" as a chicken breast.
func (r *Reader) takeCuts(readings []*reading) []*reading {
	for i := 1; i < len(readings); i++ {
		joint, g := readings[i-1], readings[i]
		if joint.isFixed() || !joint.in("meat", "fried") || joint.Presence != phrase.Eaten || g.Presence != phrase.Eaten || len(g.Words) != 1 || g.Again {
			continue
		}
		gap, cut := r.gapWords(joint, g), r.Table.ByWords([]string{joint.noun(), g.noun()})
		if cut != nil && cut.Is(table.Flesh) && r.anyIn("only", gap) && r.anyIn("ate", gap) {
			m, name := g.Mention, joint.noun()
			if joint.in("fried") {
				name = "fried " + name
			}
			m.Words, m.Link = slices.Concat(phrase.PlacedAt(r.nameTokens(name), g.Words[0].Start), g.Words), joint.Link
			readings = slices.Replace(readings, i-1, i+1, r.identify(g.line, m))
		}
	}
	return readings
}

// isBareCut takes a part of the body for meat only if it is counted or cooked, or opens a list of foods.
func (r *Reader) isBareCut(g *reading, opensList bool) bool {
	isCooked := func(t token) bool { return r.Lex.IsCooked(t.Text) }
	isOther := func(t token) bool { return !isCooked(t) && !t.Is(lexicon.Harmless) && !t.Is(lexicon.Telling) }
	if len(g.Words) == 0 || g.Label != "" || slices.ContainsFunc(g.Words[:len(g.Words)-1], isOther) {
		return false
	}
	return r.Lex.InSet("cut", g.noun()) || r.Lex.InSet("body part", g.noun()) && (opensList && len(g.Words) == 1 || g.hasAmount() || slices.ContainsFunc(g.Words, isCooked))
}

// withUnitsNoun returns the reading with the noun that it leaves to its unit, if it
// leaves one: a glass of red, 2 tbsp Caesar. A double is measured in shots.
func (r *Reader) withUnitsNoun(g *reading) *reading {
	if len(g.Words) == 2 && phrase.Multiple(g.Words[0]) > 0 && g.Amount.Unit == "" && r.Table.ByWords([]string{g.noun(), "whisky"}) != nil {
		whole := *g
		whole.Words = slices.Concat(g.Words, r.nameTokens("whisky"))
		return &whole
	}
	unit, _ := r.Lex.Unit(cmp.Or(g.Amount.Pack, g.Amount.Unit))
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
	if g.Amount.Unit == lexicon.Shot || g.Amount.Unit == "mickey" {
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
	mixer := host.in("spirit") && len(g.Words) == 1 && !g.Link.EndsDish() && (g.Link == phrase.With || !g.hasAmount())
	soy := len(g.Words) == 1 && g.noun() == "soy" && g.Presence == phrase.Eaten
	switch {
	case len(g.Words) == 0 || g.isPlural():
	case g.Link == phrase.On && !host.is(table.Pot) && r.Lex.InSet("grain", g.noun()):
		return "bread", "bread"
	case g.Link == phrase.With && !g.hasAmount() && (host.in("hot") && r.Lex.InSet("syrup", g.noun()) || host.in("griddle", "porridge", "yogurt") && g.nameText() == "maple"):
		return "syrup", "sweetener"
	case (g.Link == phrase.With || g.Link == phrase.Made) && host.in("hot") && len(g.Words) == 1 && g.Amount.Unit != "pump" && g.in("porridge", "cereal", "nut", "legume"):
		return "milk", "dairy"
	case g.noun() == "protein" && !g.Link.Adjoins() && !g.Link.EndsDish() && (host.in("hot", "porridge", "yogurt") || host.in("blended") && !host.HasWord("protein")):
		return "powder", "supplement"
	case g.Amount.Unit == "scoop" && g.Link == phrase.With && host.in("bakery", "dessert") && r.Lex.InSet("flavour", g.noun()):
		return "ice cream", "dessert"
	case soy && host.in("starch", "handheld", "dish", "fish", "vegetable") && g.Amount.Unit != lexicon.Cup && g.Amount.Unit != "glass":
		return "sauce", "condiment"
	case soy && !host.is(table.Flesh) && !host.is(table.InBread) && !host.is(table.Pot) && lexicon.Grams(g.Amount.Unit) == 0:
		return "milk", "dairy"
	case mixer && g.noun() == "soda":
		return "water", "cold"
	case mixer && (g.noun() == "cranberry" || g.noun() == "pineapple" && g.Link != phrase.Comma):
		return "juice", "juice"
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

// variant reads the "whites" of "2 eggs and 3 whites" as a kind of the food before it.
func (r *Reader) variant(before []*reading, g *reading) *reading {
	if len(before) == 0 || g.NamesFood() || g.Label != "" || len(g.Words) > 1 || g.Amount.Unit != "" && g.Amount.Unit != lexicon.Whole ||
		len(g.Words) == 0 && g.Amount.Unit == "" || g.Amount.Count == 0 || g.Amount.Article || g.Link.Separates() {
		return nil
	}
	for _, host := range slices.Backward(before) {
		at := slices.IndexFunc(host.Words, func(t token) bool { return t.Is(lexicon.Food) && r.Table.ByWords([]string{t.Text}) != nil })
		if at < 0 {
			continue
		}
		m := g.Mention
		if m.Words = slices.Concat(m.Words, phrase.PlacedAt(host.Words[at:at+1], m.End)); m.Amount.Unit == lexicon.Whole && len(g.Words) == 0 {
			m.Amount.Unit = ""
			return r.identify(g.line, m)
		}
		if v := r.identify(g.line, m); len(g.Words) > 0 && v.food() != nil && v.best().Plain() && v.food().NameHas(g.Words[0].Text) {
			return v
		}
		break
	}
	return nil
}

// isCutOf reports whether a variant only says how much there was of the food just before it: pork, 2 chops.
func isCutOf(host, variant *reading) bool {
	return !host.isFixed() && !host.hasAmount() && variant.Link.Adjoins() && !variant.Definite && host.food().Group == variant.food().Group && variant.HasWord(host.noun())
}

// withNextNoun reads the "1 large" of "1 large and 2 small potatoes" as some of the
// food after it. Otherwise it is nil.
func (r *Reader) withNextNoun(g, next *reading) *reading {
	kinded := g.Amount.Size != "" && next.Amount.Size != "" || len(g.Words) == 1 && len(next.Words) > 1 && g.Amount.Stated()
	if !kinded || g.food() != nil || g.NamesFood() || g.Amount.Count == 0 || g.Figures.Count() > 0 || next.Link != phrase.And || next.isFixed() || next.Amount.Count == 0 {
		return nil
	}
	m, noun := g.Mention, next.Words[len(next.Words)-1:]
	if len(g.Words) == 0 {
		noun = next.Words
	}
	m.Words, m.Amount.Unit = slices.Concat(g.Words, phrase.PlacedAt(noun, m.End)), cmp.Or(g.Amount.Unit, next.Amount.Unit)
	named := r.identify(g.line, m)
	if named.food() == nil || !named.best().Plain() || len(g.Words) > 0 && !g.Words[0].Is(lexicon.Harmless) && !named.food().NameHas(g.Words[0].Text) {
		return nil
	}
	named.restated = g.text() + " " + g.line[noun[0].Start:noun[len(noun)-1].End]
	return named
}
