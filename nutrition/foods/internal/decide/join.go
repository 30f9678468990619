package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// joinNames joins the neighbours that are one name with a link inside it.
func (r *Reader) joinNames(readings []*reading) []*reading {
	// From the right, as a dish's name grows leftward: ham, egg and cheese sandwich.
	for i := len(readings) - 2; i >= 0; i-- {
		if r.namesFilling(readings[i], readings[i+1]) {
			dish := r.joined(readings[i : i+2])
			r.keepMeat(dish, readings[i])
			readings = slices.Replace(readings, i, i+2, dish)
		}
	}
	for i := 0; i+1 < len(readings); {
		if a, b := readings[i], readings[i+1]; isTakenFrom(a, b) {
			readings = slices.Replace(readings, i, i+2, takenFrom(a, b))
		} else if both := cmp.Or(r.yield(a, b), r.afterMaker(a, b), r.continued(a, b), r.madeOf(a, b, readings[i+2:])); both != nil {
			readings = slices.Replace(readings, i, i+2, both)
		} else {
			i++
		}
	}
	return readings
}

// joinMenuItems joins the mentions that are one item of a chain that the line
// names: Subway steak and cheese.
func (r *Reader) joinMenuItems(line string, mentions []phrase.Mention) []phrase.Mention {
	for i := 0; i+1 < len(mentions); i++ {
		a, b := &reading{Mention: mentions[i], line: line}, &reading{Mention: mentions[i+1], line: line}
		if a.Place == nil || !mayJoin(a, b) || isHeading(a, b) || b.hasAmount() || isOnlyChain(a) {
			continue
		}
		if both := r.joined([]*reading{a, b}); both.food() != nil && both.food().Origin == table.FromChain && both.best().Plain() {
			mentions = slices.Replace(slices.Clone(mentions), i, i+2, both.Mention)
		}
	}
	return mentions
}

// shareChain looks for the rest of an order at the chain that alone sells one of
// its items: a Big Mac and fries.
func (r *Reader) shareChain(readings []*reading) []*reading {
	var place []token
	for i, g := range readings {
		switch f := g.food(); {
		case f == nil || g.Label != "" || g.Place != nil || g.picked:
		case f.Origin == table.FromChain:
			place = r.Lex.Tokens(f.Source, nil)
		case g.Link.Separates():
			place = nil
		case place != nil:
			m := g.Mention
			m.Place = place
			readings[i] = r.identify(g.line, m)
		}
	}
	return readings
}

// joined returns some neighbours as one reading, with the first's amount.
func (r *Reader) joined(readings []*reading) *reading {
	m := readings[0].Mention
	m.Words = slices.Clone(m.Words)
	for _, g := range readings[1:] {
		link := token{Role: lexicon.Link, Text: linkWord(g.Link), Start: g.Start, End: g.Start}
		m.Words = append(append(m.Words, link), g.Words...)
		m.Start, m.End = min(m.Start, g.Start), max(m.End, g.End)
		m.Brand, m.Label = slices.Concat(m.Brand, g.Brand), g.Label
		if m.Amount.IsZero() {
			m.Amount = g.Amount
		}
		if g.Figures.Count() > 0 {
			m.Figures = g.Figures
		}
	}
	return r.identify(readings[0].line, m)
}

func linkWord(link phrase.Link) string {
	switch link {
	case phrase.And, phrase.On, phrase.In:
		return link.String()
	case phrase.With, phrase.Made:
		return "with"
	}
	return ","
}

func mayJoin(a, b *reading) bool {
	if a.HasFigures() || a.Presence != phrase.Eaten || b.Presence != phrase.Eaten ||
		len(a.Words) == 0 || len(b.Words) == 0 || a.picked || b.picked {
		return false
	}
	return b.Link != phrase.Run && !b.Link.EndsDish()
}

// namesFilling reports whether a is the egg of "egg and spinach sandwich".
func (r *Reader) namesFilling(a, b *reading) bool {
	if !mayJoin(a, b) || a.food() == nil || b.food() == nil || b.hasAmount() && (!b.amountTrails() || a.hasAmount()) || b.Amount.Size != "" || b.Link != phrase.And && b.Link != phrase.Comma {
		return false
	}
	spans := r.spans(b.Words)
	if len(spans) == 0 || b.Label != "" || a.is(table.Dish) || a.food().Drink || a.isPlural() && !a.Amount.Article {
		return false
	}
	if f := r.Table.ByWords(lexicon.Texts(slices.Concat(a.Words, b.Words))); f != nil && f.In("soup", "mexican") && b.Link == phrase.And && len(b.Words) > 1 {
		return true // potato and leek soup
	}
	if r.opensPot(a, b) {
		return true
	}
	inList := slices.ContainsFunc(b.Words, isAnd)
	dish, first := spans[len(spans)-1].food, r.Table.ByWords([]string{b.Words[0].Text})
	if len(spans) > 1 {
		first = spans[0].food
	}
	if first == nil || first == dish || b.Link == phrase.Comma && !inList || !dish.ComesIn(a.food()) && !dish.In("egg") || r.isNoFilling(a, b, dish) {
		return false
	}
	sweet := func(f *table.Food) bool {
		return f.In("fruit", "dried", "nut", "candy", "sweetener", "porridge") && !isAvocado(f)
	}
	switch {
	case dish.In("blended") && a.is(table.Produce) && first.Is(table.Produce):
		return true
	case isAvocado(a.food()) && (b.noun() != "sandwich" || a.hasAmount() && !a.Amount.Article): // it is as often eaten beside a dish
		return false
	case sweet(a.food()) != sweet(first), a.Amount.Unit != "" && !dish.In("snack", "pizza", "soup", "pasta dish") && (!a.Listed() || !b.Listed() || b.Link != phrase.And):
		return false
	case sweet(first):
		return dish.In("blended", "sandwich") || dish.Is(table.Sweet) && a.hasAmount()
	case dish.In("snack"): // cheese and onion chips, but not cheese and rice crackers
		return (r.isFlavour(b.Words[:1], dish) || first.In("cured")) && !a.is(table.Side)
	case dish.In("soup") && a.Amount.Unit == "" && (isCut(a) || a.noun() == "steak" || first.In("condiment")): // salmon and miso soup
		return false
	case dish.In("handheld") && (a.in("starch") || a.in("cured") && dish.NameHas("roll") && !first.In("egg")): // rice and pork dumplings
		return false
	case dish.In("dish") && b.noun() == "bowl": // beef and rice bowl
		return a.in("meat", "fish", "legume") && !a.is(table.Side)
	case dish.In("egg"):
		return r.shellWord(b.Words) != "" && (a.in("vegetable", "cheese", "cured") || a.nameText() == "egg" && !a.Amount.Stated())
	}
	return dish.In("sandwich", "mexican", "pizza", "handheld") && !a.is(table.Side) ||
		(dish.In("soup", "pasta dish") || dish.NameHas("stir fry") && r.Table.Everyday(a.nameText()+" stir fry") != nil) && !a.in("starch", "potato", "egg")
}

// isNoFilling reports whether a food is a helping beside the next one's dish, though that may be
// named for such a food: a cookie and turkey sandwich, ham and macaroni and cheese.
func (r *Reader) isNoFilling(g, next *reading, dish *table.Food) bool {
	switch {
	case g.in("cookie", "cereal"), r.shellWord(g.Words) != "":
		return !dish.Is(table.Sweet)
	case dish.In("handheld") && r.Table.AreApart(g.food(), dish), g.in("porridge") && g.noun() == "oatmeal" && dish.Drink:
		return true
	case g.in("egg") && g.HasWord("boiled"):
		return containsMeat(dish)
	case g.in("bread"):
		return !dish.Is(table.Sweet) && !dish.In("sandwich") || g.HasWord("garlic")
	case g.in("starch"):
		isPair := !next.HasWord("chicken") && r.Table.ByWords(append(lexicon.Texts(g.Words), "and", next.Words[0].Text)) != nil // mac and cheese pizza
		return dish.In("pizza", "sandwich", "snack", "mexican") && !dish.NameHasAny(r.Lex, "holds rice") && !isPair
	}
	return dish.In("pasta dish", "snack") && strings.Contains(dish.Name, " and ") && len(r.spans(next.Words)) == 1
}

// isCut reports whether a meat is one that is served in the piece: a pork chop.
func isCut(g *reading) bool { return g.in("meat") && g.food().Usual.Unit == lexicon.Piece }

// afterMaker returns a measured food with the maker that stands before it, known for just that food: Krispy Kreme, 2 donuts.
// Otherwise it is nil.
func (r *Reader) afterMaker(maker, g *reading) *reading {
	if !mayJoin(maker, g) || maker.isFixed() || g.isFixed() || !maker.Amount.IsZero() || !g.Link.Adjoins() || !g.Amount.Stated() || g.Branded() {
		return nil
	}
	isOther := func(t token) bool { return !t.NamesMaker() }
	if slices.ContainsFunc(maker.Words, isOther) || maker.food().Group != g.food().Group || !maker.food().NameHas(g.noun()) {
		return nil
	}
	m := g.Mention
	m.Brand, m.Link, m.Start = slices.Concat(m.Brand, maker.Words), maker.Link, maker.Start
	return r.identify(g.line, m)
}

// continued returns two neighbours as one if the second only carries on the
// first's name: "Oil, olive".
func (r *Reader) continued(a, b *reading) *reading {
	if !mayJoin(a, b) || namesSitting(b.Mention) || b.hasAmount() && (b.Link != phrase.Comma || a.hasAmount() || b.Start < b.Words[0].Start) {
		return nil
	}
	capital, words := b.Words[0].Capital, lexicon.Texts(slices.Concat(a.Words, b.Words))
	if b.Link == phrase.Comma && (a.Amount.Unit != "" || b.Amount.Unit != "" || capital || b.in(words[0])) && r.Table.Heads(words) && !r.arePartedByComma(a, b) {
		// Two foods are no dish of them, and a picked suggestion is no part of another name.
		both := r.joined([]*reading{a, b})
		if r.fillsVessel(a, both.food()) || !capital && a.Amount.Stated() && a.in("bread", "cereal", "soup") && r.isListItem(b) {
			return nil
		}
		loose := both.food() == nil || !both.best().Covers()
		if !loose || b.Label == "" && (!both.is(table.Dish) || a.is(table.Dish)) && !r.isThirdFood(both, a, b) {
			return both
		}
	}
	if b.Link == phrase.Comma && len(words) == 2 && b.food() != nil && b.food().Name == words[1]+" "+words[0] {
		return r.joined([]*reading{a, b}) // milk, skim
	}
	isGrain := !slices.ContainsFunc(b.Words, func(t token) bool { return !r.Lex.InSet("grain", t.Text) })
	if b.Link == phrase.Comma && b.Label == "" && a.in("bread", "snack") && b.in("bread") && isGrain {
		return r.joined([]*reading{a, b}) // bagel, whole wheat
	}
	aside := b.Link == phrase.Was || b.Link == phrase.Comma && a.Branded()
	if aside && a.food() != nil && (a.food().Drink || !a.is(table.Dish)) && !b.isPlural() && r.isFlavour(b.Words, a.food()) {
		both := r.joined([]*reading{a, b}) // Premier Protein, caramel
		if !both.picked && (both.food() == nil || both.food().Group != a.food().Group) {
			both.candidates = a.candidates // salmon - lemon is no lemon
		}
		return both
	}
	if (a.food() == nil || b.food() == nil) && !isHeading(a, b) && len(r.gapWords(a, b)) <= 1 && (b.Link != phrase.With || !a.in("salad")) {
		// Half of a name may be no food at all: sweet and sour shrimp.
		if both := r.joined([]*reading{a, b}); both.food() != nil && both.best().Plain() && namesBoth(both.food(), a, b) {
			return both
		}
	}
	return nil
}

// isThirdFood reports whether a description that has the words of two plain foods is about neither: "sausage, egg" is no burrito.
func (r *Reader) isThirdFood(both, a, b *reading) bool {
	isPlain := func(g *reading) bool { return g.food() != nil && g.best().Plain() }
	return both.food() != nil && both.food().Origin == table.FromUSDA && isPlain(a) && isPlain(b) && !r.isSubjectOf(both.best(), a)
}

// namesBoth reports whether a food is called by the noun of each of two neighbours.
func namesBoth(f *table.Food, a, b *reading) bool {
	return f.NameHas(a.noun()) && (f.NameHas(b.noun()) || b.Link == phrase.Comma && f.NameHas(b.Words[0].Text))
}
