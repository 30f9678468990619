package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// chooseMilks reads the milk after a drink that is made of milk as its kind: a latte with almond
// milk is an almond milk latte. A protein shake is made with a cup of it.
func (r *Reader) chooseMilks(readings []*reading) []*reading {
	for i := 0; i+1 < len(readings); i++ {
		drink, milk := readings[i], readings[i+1]
		if r.isHomeShake(drink, milk, readings[i+2:]) {
			m := drink.Mention
			m.Words = slices.Concat(phrase.PlacedAt(r.nameTokens("protein"), m.Words[0].Start), m.Words)
			drink = r.identify(drink.line, m)
			readings[i] = drink
		}
		if !namesItsMilk(drink, milk) {
			continue
		}
		if r.isPlainShake(drink, readings[i+2:]) {
			milk.Link, milk.Amount = phrase.Made, phrase.Amount{Count: one, Unit: lexicon.Cup}
		} else if f := r.milkDrink(drink, milk); f != nil {
			both := r.joined(readings[i : i+2])
			if !both.picked {
				both.candidates = slices.Concat([]table.Candidate{{Food: f}}, drink.candidates)
			}
			readings = slices.Replace(readings, i, i+2, both)
		}
	}
	return readings
}

// isHomeShake reports whether a shake is made with milk, and then only fruit or the like. Nobody says that of a milkshake.
func (r *Reader) isHomeShake(shake, milk *reading, rest []*reading) bool {
	return !shake.isFixed() && !shake.picked && r.isVague(shake) && shake.food().Drink && milk.in("dairy") && (milk.Link == phrase.With || milk.Link == phrase.Made) && len(rest) > 0 &&
		!slices.ContainsFunc(rest, func(g *reading) bool { return !g.is(table.Produce) && !g.in("nut", "porridge", "yogurt") })
}

func namesItsMilk(drink, milk *reading) bool {
	if drink.isFixed() || milk.isFixed() || drink.picked || milk.Link != phrase.With && milk.Link != phrase.Made || milk.hasAmount() {
		return false
	}
	return milk.in("dairy") && milk.food().Usual.Count >= one && milk.food().Usual.Unit == lexicon.Cup && milk.food().NameHas("milk") && len(kindOfMilk(milk)) > 0 && drink.food().Drink &&
		(drink.food().ContainsGroup(milk.food().Group) || drink.food().Origin == table.FromChain && drink.food().NameHas("latte"))
}

// kindOfMilk returns the oat of "oat milk", and all of "skim".
func kindOfMilk(milk *reading) []token {
	return slices.DeleteFunc(slices.Clone(milk.Words), func(t token) bool { return t.Text == "milk" })
}

// isPlainShake reports whether a drink is one protein shake, whose powder none of the
// foods after it would be taken for.
func (r *Reader) isPlainShake(drink *reading, rest []*reading) bool {
	return drink.food().IsSame(r.Table.Everyday("protein shake")) && drink.Amount.CountOrOne() == one && drink.Amount.Unit == "" &&
		!slices.ContainsFunc(rest, func(g *reading) bool { return g.in("supplement", "bar") })
}

// milkDrink returns the everyday food that is the drink in that milk, or nil.
func (r *Reader) milkDrink(drink, milk *reading) *table.Food {
	name := slices.DeleteFunc(slices.Clone(drink.Words), func(t token) bool { return t.Is(lexicon.Chain) })
	plain := slices.DeleteFunc(slices.Clone(milk.Words), func(t token) bool { return t.Text == "sugar free" })
	for _, words := range [...][]token{milk.Words, kindOfMilk(milk), plain[max(len(plain)-2, 0):]} {
		if f := r.Table.ByWords(lexicon.Texts(slices.Concat(words, name))); f != nil && f.Group == drink.food().Group {
			return f
		}
	}
	return nil
}
