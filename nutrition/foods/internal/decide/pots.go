package decide

import (
	"cmp"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A stew or a pasta is named for whatever went into it, and an amount before its name is of the whole dish.

// opensPot reports whether a is the beef of "beef and barley stew".
func (r *Reader) opensPot(a, b *reading) bool {
	const lightestDish = 250 // grams
	if b.Link != phrase.And || len(b.Words) < 2 || !b.is(table.Pot) || !a.best().Plain() || isCut(a) || a.amountTrails() {
		return false
	}
	served := r.isServedIn(a.Amount)
	weighsMeat := a.Amount.Stated() && a.Amount.Count.Float()*lexicon.Grams(a.Amount.Unit) < lightestDish
	mayBeSide := b.in("soup") && !b.food().NameHas("stew") && b.noun() != "chili" || b.noun() == "casserole"
	if !served && (!r.Lex.InSet("anything in it", b.noun()) || weighsMeat || mayBeSide) {
		return false
	}
	spans := r.spans(b.Words[:len(b.Words)-1])
	if len(spans) == 0 || spans[0].food.Is(table.Dish) {
		return false
	}
	second := spans[0].food
	if a.is(table.Flesh) && !served {
		keepsMeat := containsMeat(b.food()) || r.potOf(a, b) != nil
		return keepsMeat && a.in("meat", "cured") && a.noun() != "steak" && !second.Is(table.Flesh) && !second.In("condiment")
	}
	return a.is(table.Flesh) || a.in("legume", "cheese") && a.hasAmount() && r.Lex.InSet("anything in it", b.noun()) && second.Is(table.Produce)
}

// keepMeat puts the dish that is named for a pot's meat first, if the best has none: lamb and potato curry is a lamb curry.
func (r *Reader) keepMeat(pot, meat *reading) {
	if pot.isFixed() || pot.picked || !pot.is(table.Pot) || !meat.is(table.Flesh) || pot.food().Origin != table.FromEveryday || containsMeat(pot.food()) {
		return
	}
	if f := r.potOf(meat, pot); f != nil {
		pot.candidates = withStandIn(pot.candidates, f, pot.Words[len(meat.Words)+1:len(pot.Words)-1])
	}
}

// potOf returns the everyday dish that is named for a meat and for the noun of a pot, or else nil.
func (r *Reader) potOf(meat, pot *reading) *table.Food {
	f := cmp.Or(r.Table.ByWords(append(lexicon.Texts(meat.Words), pot.noun())), r.Table.ByWords([]string{meat.noun(), pot.noun()}))
	if f == nil && pot.noun() == "chili" {
		f = r.Table.Everyday("chili")
	}
	if f == nil || !f.Is(table.Pot) || pot.noun() == "soup" {
		return nil
	}
	return f
}

// isServedIn reports whether an amount is in cups, bowls or plates, as that of a mixed dish is.
func (r *Reader) isServedIn(a phrase.Amount) bool {
	return a.Unit == lexicon.Cup || a.Unit == "bowl" || a.Unit == "plate"
}

// isOnePot reports whether the dishes or the wine before a soup or a stew only say what kind it is: eggplant
// parmesan casserole, 2 cups coconut curry lentil soup. Those of "grilled cheese tomato soup" are a meal.
func (r *Reader) isOnePot(m *phrase.Mention, spans []span) bool {
	first, head := spans[0], spans[len(spans)-1]
	isOther := func(s span) bool {
		f := s.food
		return m.Words[s.to-1].Plural || r.Table.AreApart(f, head.food) || !head.food.ComesIn(f) && !f.In("dish", "handheld", "mexican", "pasta dish", "wine") && !f.NameHas("noodle")
	}
	switch {
	case !r.Lex.InSet("anything in it", m.Words[head.to-1].Text), head.to < len(m.Words), slices.ContainsFunc(spans[:len(spans)-1], isOther):
		return false
	case first.food.In("wine"):
		return head.food.NameHas("stew") && first.length() > 1 && !r.Lex.InSet("poured", m.Amount.Unit) && !m.Amount.Article
	case !first.food.Is(table.Dish), first.food.NameHas("rice"), first.food.NameHas("sushi"), m.Amount.Stated() && m.Amount.Unit == "":
		return false
	}
	return head.length() == 1 && (!head.food.In("soup") || len(spans) > 2) || r.isServedIn(m.Amount) && first.food.NameHas("curry")
}

// giveAmountToPasta moves the cups of "2 cups tomato spinach pasta" from the first food to the last, which the others are then on.
func (r *Reader) giveAmountToPasta(readings []*reading) {
	first, last := readings[0], readings[len(readings)-1]
	isOther := func(g *reading) bool {
		return g.isFixed() || g.isPlural() || !g.in("vegetable", "cheese", "cured", "meat", "fish", "condiment")
	}
	if !r.isServedIn(first.Amount) || last.hasAmount() || !last.in("starch") || !r.Lex.InSet("pasta", last.noun()) || slices.ContainsFunc(readings[:len(readings)-1], isOther) {
		return
	}
	first.Amount, last.Amount = phrase.Amount{}, first.Amount
}
