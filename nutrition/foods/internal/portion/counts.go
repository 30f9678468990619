package portion

import (
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// These rules say what a count with no unit counts, and what no count at all means.

const (
	// lightestPiece tells a food that is eaten one at a time from a berry, in grams.
	lightestPiece, lightestCandy = 7, 4
	// richestPair is the most calories in a piece that people eat two of.
	richestPair = 330
	// heaviestPairedFruit is the same for a fruit, in grams.
	heaviestPairedFruit = 90
	// mostBareServings is the highest bare count taken as cups or servings. Past
	// it, "12 rice" or "200 chicken" has more likely lost its unit.
	mostBareServings = 4 * one
	// mostCounted is the most pieces that anybody counts.
	mostCounted = 60 * one
	// fewestUncounted is where a bare number is more likely grams, even of almonds.
	fewestUncounted = 100 * one
)

// halves reads "12 halves pecans" as twelve pieces, since pecans come in halves.
func (s Scale) halves(r Request) (phrase.Amount, bool) {
	a := r.Amount
	return phrase.Amount{Count: 2 * a.Count, Unit: lexicon.Piece}, a.Halves && a.SizedUnit() == "" && r.Food.NameHas("half") && r.Food.Each == lexicon.Piece
}

// partOfWhole reads "half a chicken". A share of a pot has no size, and "half a cheesecake" may be of a slice or of all of it.
func (s Scale) partOfWhole(r Request) (phrase.Amount, bool) {
	a, f := r.Amount, r.Food
	inPot := f.Is(table.Pot) && (a.Unit == "pot" || a.Unit == "tray")
	if a.Count == 0 || a.Count >= one || a.Unit != "" && !inPot || a.Midpoint || a.Share && r.Plural && f.Plural && !f.Is(table.Dish) {
		return a, false
	}
	sliced := f.Each == lexicon.Slice || f.Each == lexicon.Piece && f.Is(table.Pot)
	switch {
	case inPot:
		a.Unit, a.Unclear = "", true
	case a.Size == "" && f.WeightOf(lexicon.Whole) > 0:
		a.Unit = lexicon.Whole
	case f.Each == lexicon.Serving && f.In("potato"): // half of my fries
		return a, false
	case a.Share && (f.Is(table.Pot) || a.Count < one/2 && (sliced || !s.Lex.IsCounted(f.Each))), sliced && a.Count < one/2,
		a.OfOne && a.Size == "" && isCutFromOne(f),
		f.Is(table.Produce) && !s.Lex.IsCounted(s.each(r)) && f.WeightOf(a.Size) == 0:
		a.Unclear = true
	default:
		return a, false
	}
	return a, true
}

func (s Scale) onePiece(r Request) (phrase.Amount, bool) {
	f := r.Food
	single := f.WeightOf(f.Each) >= lightestPiece || f.In("candy") && f.WeightOf(f.Each) >= lightestCandy
	return phrase.Amount{Count: one, Unit: f.Each}, unsaid(r.Amount) && r.Singular && f.Plural && s.Lex.IsCounted(f.Each) && single
}

func (s Scale) twoPieces(r Request) (phrase.Amount, bool) {
	f := r.Food
	unit, _ := s.Lex.Unit(f.Each)
	single := f.Origin == table.FromEveryday && f.Usual == table.Helping{Count: one, Unit: f.Each} && s.Lex.IsCounted(f.Each) && !unit.Pack
	calories := f.WeightOf(f.Each) * f.Facts.Calories.Float() / table.HundredGrams.Float()
	plateful := r.Amount.CountOrOne() == one && r.Amount.Unit == "plate" && r.Amount.Size == "" && f.WeightOf(r.Amount.Unit) == 0 && f.In("griddle", "cookie")
	several := (unsaid(r.Amount) || plateful) && r.Plural && !f.Plural
	smallFruit := f.In("fruit") && f.WeightOf(f.Each) <= heaviestPairedFruit
	eatenInPairs := single && !f.Drink && calories <= richestPair && (!f.Is(table.Produce) || smallFruit)
	return phrase.Amount{Count: 2 * one, Unit: f.Each}, several && eatenInPairs
}

// usualPortion serves for no amount, for "a" before a food that is not counted,
// and for servings.
func (s Scale) usualPortion(r Request) (phrase.Amount, bool) {
	const heaviestShellfish = 40 // grams
	a, usual := r.Amount, s.usual(r)
	switch {
	case a.Article && a.SizedUnit() == "" && r.Singular && r.Food.Plural && r.Food.WeightOf(lexicon.Piece) > 0:
		return a, false // a french fry
	case unsaid(a), a.SizedUnit() == "" && (a.Article || a.Share) && !s.Lex.IsCounted(s.each(r)):
	case a.Share && a.Count < one && a.SizedUnit() == "" && r.Plural && r.Food.Plural: // half of the wings
	case a.Article && a.SizedUnit() == "" && r.Food.Origin == table.FromUSDA && usual.Unit == lexicon.Serving && (r.Food.Each == lexicon.Serving || r.Food.Drink):
	case a.Unit == "" && a.Count == one && r.Plural && r.Food.Plural && usual.Unit != r.Food.Each && r.Food.WeightOf(r.Food.Each) < lightestPiece: // 1 M&Ms
	case a.SizedUnit() == "" && a.Count == one && r.Food.Plural && r.Food.Is(table.Dish) && usual.Unit == lexicon.Serving: // 1 nachos supreme
	case a.Unit == lexicon.Serving && r.Food.WeightOf(lexicon.Serving) == 0 && r.Food.WeightOf(a.Size) == 0:
	case a.Unit == "" && a.Count == 0 && r.Food.WeightOf(a.Size) == 0 && (!r.Singular || isEatenByTheOrder(r.Food)):
	case a.Unit == "" && a.Count == 0 && r.Food.In("fish") && r.Food.Each == lexicon.Piece && usual.Unit == lexicon.Serving && r.Food.WeightOf(a.Size) < heaviestShellfish:
		a.Size = "" // jumbo shrimp are more than one
	default:
		return a, false
	}
	a.Count, a.Unit = product(a.CountOrOne(), usual.Count), usual.Unit
	return a, true
}

// isEatenByTheOrder reports whether a size is that of the helping: large ravioli.
func isEatenByTheOrder(f *table.Food) bool {
	return f.Each == lexicon.Piece && (f.WeightOf(f.Each) < lightestPiece || !f.Plural && (f.Is(table.Dish) || f.In("fried") && f.Usual.Unit == lexicon.Serving))
}

func (s Scale) bareCount(r Request) (phrase.Amount, bool) {
	a := r.Amount
	if a.Unit != "" || r.Food.WeightOf(a.Size) > 0 {
		return a, false
	}
	a.Unit = s.each(r)
	if f := r.Food; (!s.Lex.IsCounted(a.Unit) || a.Unit == lexicon.Package) && f.Plural && f.WeightOf(lexicon.Piece) > 0 && a.Size == "" &&
		(r.Singular && a.Count == one && a.Unit != lexicon.Package || (r.Plural && a.Few || a.Count > mostBareServings) && a.Count <= mostCounted) {
		a.Unit = lexicon.Piece // 10 fries
	}
	if a.Unit == lexicon.Gram {
		a.Count = product(a.CountOrOne(), s.usual(r).Count)
	}
	a.Unclear = !s.Lex.IsCounted(a.Unit) && countsNoHelpings(r) && !s.countsWholeOnes(r) || a.Count >= fewestUncounted && a.Size == ""
	return a, true
}

// countsWholeOnes reports whether a plural shows that a bare number is of pieces, drinks or
// helpings, and has lost no unit: 20 wings are not 20 g, nor 10 margaritas 10 ml.
func (s Scale) countsWholeOnes(r Request) bool {
	f, each := r.Food, s.each(r)
	return r.Plural && r.Amount.Count <= mostCounted && (s.Lex.IsCounted(each) || !f.Plural && r.Amount.Unit == "" && (f.Drink && !f.In("dairy") || each == lexicon.Serving))
}

// countsNoHelpings reports whether a bare count is of something less than cups or
// servings, which the food has no weight for: 4 cheese and crackers, 3 turkey.
func countsNoHelpings(r Request) bool {
	f, count := r.Food, r.Amount.Count
	return count > mostBareServings || count > 2*one && (r.Plural && (f.NameHas("and") && !f.Drink || f.Is(table.Produce)) || f.In("meat") && !r.Plural)
}
