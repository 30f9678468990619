package phrase

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// An Amount is how much was eaten, as typed, before it meets a food.
type Amount struct {
	Count      nutrition.Amount // zero if none was typed
	Size, Unit string
	// Pack is what a weight or a volume came in: the can of "14 oz can".
	Pack string
	// Pieces is a count that the weight may be that of each of: 2 beers (12 oz).
	Pieces nutrition.Amount
	// Piece is their unit, if the weight follows it in the singular: 6 square (10 g).
	Piece string
	// PackShare is the half of "half a block, 200 g". Count takes that weight for the whole block's, though it may be the half's.
	PackShare nutrition.Amount
	// Graded says that the size comes after a cup or a spoon, and so is that of the pieces in it: 1 cup small beans.
	Graded   bool
	Article  bool // the count is only "a"
	Share    bool // the count is a part of all that there was: half of the chili
	OfOne    bool // the count is a part of one: half a cake
	Entire   bool // the line stresses that it was the whole pack
	Few      bool // the count is only "a couple" or "a few"
	Halves   bool // the count is what some halves come to
	Midpoint bool // the count is the middle of a range
	Unclear  bool // zero, negative or a contradiction
}

// Stated reports whether a number or a unit was typed. "A" is neither, nor is a size.
func (a Amount) Stated() bool { return a.Count > 0 && !a.Article || a.Unit != "" || a.Unclear }

// IsZero reports whether nothing at all was typed of the amount, not even a size or "a".
func (a Amount) IsZero() bool { return a == Amount{} }

// CountOrOne returns the count, where none means one.
func (a Amount) CountOrOne() nutrition.Amount { return cmp.Or(a.Count, one) }

// SizedUnit returns the size and the unit as one name: large slice.
func (a Amount) SizedUnit() string { return strings.TrimSpace(a.Size + " " + a.Unit) }

// A term is a number and the unit that follows it. Either may be missing.
type term struct {
	number  nutrition.Amount
	unit    string
	article bool
	times   bool // the 2 of "x2" or "2 x"
	// restates is set after the food or in brackets: 2 slices (50 g).
	restates, each bool
	bracketed      bool
	// ofOne is set where it restates a unit in the singular, as a tracker does for each piece.
	ofOne bool
	// ofMaker is set where it came with a maker after the food, and may be that of another food: toast, 1 tbsp Skippy.
	ofMaker bool
}

func (m *Mention) counted() bool {
	return len(m.terms) > 1 || len(m.terms) == 1 && (!m.terms[0].article || m.terms[0].unit != "")
}

func (m *Mention) multiplied() bool { return len(m.terms) > 0 && m.terms[len(m.terms)-1].times }

func (m *Mention) addToTerms(tokens []token, i int, hasFood bool) {
	t, before, last := tokens[i], at(tokens, i-1), len(m.terms)-1
	switch {
	case t.Role == lexicon.Times:
	case t.Tag == tagExtra && last >= 0:
		m.terms[last].number, m.terms[last].article = cmp.Or(m.terms[last].number, one)+t.Value, false
	case t.Tag == tagExtra:
		m.terms = append(m.terms, term{number: one + t.Value})
	case t.Role == lexicon.Unit && !hasFood && before.Text == ")" && last == 1 && m.terms[0].unit == "" && lexicon.IsExact(m.terms[1].unit):
		m.terms[0].unit, m.terms[1].each = t.Tag, true // 2 (100 g) servings
	case t.Role == lexicon.Unit && last >= 0 && m.terms[last].unit == "" && (!lexicon.IsExact(t.Tag) || !m.terms[last].restates || isCount(before)):
		m.terms[last].unit, m.terms[last].times = t.Tag, false
		m.terms[last].each = strings.HasPrefix(at(tokens, i+1).Text, "each")
	case t.Role == lexicon.Unit:
		m.terms = append(m.terms, term{unit: t.Tag, restates: hasFood})
	default:
		m.terms = append(m.terms, term{
			number: t.Value, article: t.Role == lexicon.Article, restates: hasFood || before.Text == "(", bracketed: before.Text == "(",
			ofOne: before.Text == "(" && (!hasFood || t.Listed) && !slices.ContainsFunc(tokens[:i], func(t token) bool { return t.Plural && t.Start >= m.Start }),
			times: before.Role == lexicon.Times && (hasFood || last < 0 || lexicon.IsExact(m.terms[last].unit)) || at(tokens, i+1).Role == lexicon.Times || t.Text == twice,
		})
		m.terms[len(m.terms)-1].each = at(tokens, i+1).Text == "each of"
		m.Amount.Share = m.Amount.Share || t.Tag == tagShare
		m.Amount.Few, m.Amount.Halves, m.Amount.OfOne = t.Tag == tagFew, t.Tag == tagHalves, t.Tag == tagOfOne
		m.Amount.Midpoint = m.Amount.Midpoint || t.Range && t.Value > 0
		m.Amount.Unclear = m.Amount.Unclear || t.Value == 0 && (last < 0 || before.Role == lexicon.Times)
	}
}

// EndAmounts returns the amounts before and after the words, if the mention has both. They
// may be of two foods: 2 eggs cheese 30 g.
func (m *Mention) EndAmounts(lex *lexicon.Lexicon) (before, after Amount, ok bool) {
	at := slices.IndexFunc(m.terms, func(t term) bool { return t.restates })
	if at < 1 || m.terms[at].bracketed || m.terms[at].number == 0 || m.terms[at].unit == "" || len(m.Words) == 0 || m.Listed() || m.End == m.LastWord().End {
		return before, after, false
	}
	before.Size = m.Amount.Size
	before.resolve(lex, m.terms[:at])
	after.resolve(lex, m.terms[at:])
	return before, after, true
}

// MakerAmounts returns the food's own amount and the one that came with a maker after it, if one did.
func (m *Mention) MakerAmounts(lex *lexicon.Lexicon) (food, maker Amount, ok bool) {
	at := slices.IndexFunc(m.terms, func(t term) bool { return t.ofMaker })
	if at < 0 {
		return food, maker, false
	}
	food.Size = m.Amount.Size
	food.resolve(lex, m.terms[:at])
	maker.resolve(lex, m.terms[at:])
	return food, maker, true
}

// countHalves reads "4 peach halves" as two peaches.
func (m *Mention) countHalves() {
	last := at(m.Words, len(m.Words)-1)
	if a := &m.Amount; len(m.Words) > 1 && last.Text == "half" && last.Plural && !last.InName && a.Count > one && a.Unit == "" {
		m.Words, a.Count, a.Halves = m.Words[:len(m.Words)-1], a.Count/2, true
	}
}

// combine sorts the terms into a count of things, a weight or a volume, and what multiplies both.
func (a *Amount) combine(terms []term) (counted, exact term, times nutrition.Amount) {
	times = one
	for _, t := range terms {
		switch {
		case lexicon.IsExact(t.unit):
			exact = a.addExact(exact, t)
		case t.times:
			times = product(times, t.number)
		case exact.number > 0 && !exact.restates && t.unit == "" && !t.article && !t.restates: // 200 g four berry medley
		case counted == term{}, counted.article && counted.unit == "" && !t.restates:
			counted = t
		case t.restates && t.unit == "" && t.number == one/2 && counted.article: // a grapefruit half, a can of cola (half)
			t.unit = counted.unit
			counted = t
		case t.restates && t.unit == "" && counted.number > 0: // a number in the food's name
		case t.number > 0 && t.unit != "" && counted.article && (counted.unit == lexicon.Serving && t.restates || counted.unit == lexicon.Whole):
			counted = t // a serving (3 slices), a whole 3 slices
		case t.restates && t.number > one && counted.number == 0 && (counted.unit == lexicon.Whole || t.unit == lexicon.Serving) && t.unit != "":
			counted = t // whole pizza, 6 slices
		case t.restates && t.number > counted.number && counted.unit == "" && exact.unit == "" && (t.unit == lexicon.Piece || t.unit == lexicon.Slice):
			if t.each { // 2 rolls (8 pieces each)
				times = product(times, counted.number)
			}
			counted = t
		case t.restates && t.number > 0 && t.number != counted.number && counted.number > 0: // 2 smoothies (3 scoops)
		case t.restates:
			exact.each = exact.each || exact.number > 0 && !exact.bracketed && counted.unit == "" && t.number == 0 // salmon two 6 oz fillets
			counted.unit = cmp.Or(counted.unit, t.unit)
		case (counted.unit == "" || counted.unit == lexicon.Serving && t.number > one) && t.number > 0: // two 10 piece nuggets
			times, counted = product(times, counted.number), t
		case counted.unit == "" || counted.unit == lexicon.Serving || counted.unit == lexicon.Whole:
			counted.unit, a.Entire = t.unit, counted.unit == lexicon.Whole
		}
	}
	return counted, exact, times
}

// resolve works the terms into one count and one unit.
func (a *Amount) resolve(lex *lexicon.Lexicon, terms []term) {
	counted, exact, times := a.combine(terms)
	a.Count, a.Unit, a.Article = counted.number, counted.unit, counted.article && times == one
	mixedInto := counted.unit == "scoop" && exact.restates && !exact.bracketed && exact.unit == lexicon.Millilitre // 2 scoops whey 300 ml
	if exact.unit != "" && !mixedInto {
		a.Count, a.Unit, a.Article = cmp.Or(exact.number, one), exact.unit, false
		if lex.IsPack(counted.unit) {
			a.Pack = counted.unit
		}
		if counted.unit != "" && lexicon.IsKitchenVolume(exact.unit) {
			a.Size = "" // of "a small bowl (1 cup)", it is the bowl that is small
		}
		// The grams of "2 slices (50 g)" are for both, but those of "2 cans (355 ml)" are each one's.
		total := exact.restates && !exact.each && a.Pack == "" && (lexicon.Grams(exact.unit) > 0 || lexicon.IsKitchenVolume(exact.unit))
		switch several := total && counted.number > one; {
		case a.Pack != "" && exact.restates && !exact.each && !exact.bracketed && counted.number > 0 && counted.number < one && times == one:
			a.Count, a.PackShare = product(a.Count, counted.number), counted.number
		case counted.number > 0 && !total && (!counted.restates || exact.restates || counted.unit != "" && a.Pack != ""):
			a.Count = product(a.Count, counted.number)
		case several && (exact.ofOne || counted.unit == lexicon.Serving && exact.bracketed) && lexicon.Grams(exact.unit) > 0:
			a.Pieces, a.Piece = counted.number, cmp.Or(counted.unit, lexicon.Piece)
		case several && exact.unit == lexicon.Ounce:
			a.Pieces = counted.number
		}
	}
	if times != one {
		a.Count = product(a.CountOrOne(), times)
		a.Unclear = a.Unclear || a.Count == 0
	}
}

// addExact adds up "1 lb 4 oz", and picks the surer of "1 cup (160 g)".
func (a *Amount) addExact(first, second term) term {
	switch {
	case first.unit == "":
		return second
	case first.restates == second.restates && isLesserUnit(second.unit, first.unit):
		ratio := nutrition.FromFloat(lexicon.GramsOrMillilitres(first.unit) / lexicon.GramsOrMillilitres(second.unit))
		first.number = cmp.Or(first.number, one) + second.number.Scale(one, ratio)
		return first
	case second.number > 0 && lexicon.IsKitchenVolume(first.unit) && !lexicon.IsKitchenVolume(second.unit):
		if second.each || isOneMeasure(first.unit, second) {
			second.number, second.each = product(second.number, cmp.Or(first.number, one)), false
		}
		second.restates = first.restates
		return second
	}
	a.Unclear = a.Unclear || first.unit == second.unit && second.number > 0 && first.number != second.number && !second.restates
	return first
}

// isOneMeasure reports whether a volume is just what one cup or spoon holds, as in "3 cup (250 mL)".
func isOneMeasure(unit string, volume term) bool {
	const mostOff = 0.1
	return math.Abs(volume.number.Float()*lexicon.Millilitres(volume.unit)/lexicon.Millilitres(unit)-1) < mostOff
}

// isLesserUnit reports whether small may follow large in one amount.
func isLesserUnit(small, large string) bool {
	if lexicon.IsKitchenVolume(large) && lexicon.IsKitchenVolume(small) {
		return lexicon.GramsOrMillilitres(small) < lexicon.GramsOrMillilitres(large)
	}
	return large == "lb" && small == lexicon.Ounce || large == "kg" && small == lexicon.Gram || large == "L" && small == lexicon.Millilitre
}

// isClaim reports whether tokens[i] is the number of "30 g protein shake".
func isClaim(tokens []token, i int) bool {
	return at(tokens, i+1).Tag == lexicon.Gram && at(tokens, i+2).Text == tagProtein
}
