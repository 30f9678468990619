package portion

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// Guesses returns the amounts that a member may have meant by one that is not
// clear for the food.
func (s Scale) Guesses(r Request) []phrase.Amount {
	a := r.Amount
	if r.Food.PerServing() {
		return servedGuesses(r)
	}
	if packs := s.packGuesses(r); packs != nil {
		return packs
	}
	usual, helpings := s.usual(r), s.helpings(r)
	if a.Count < one && a.Count > 0 && r.Food.Is(table.Pot) && (a.Unit == "pot" || a.Unit == "tray") {
		return append(helpings, phrase.Amount{Count: usual.Count * 3, Unit: usual.Unit})
	}
	if a.Count == 0 || a.Unclear || a.Count < one && a.Unit == "" || s.isShareOfPack(r) {
		helpings = slices.Insert(helpings, 1, phrase.Amount{Count: usual.Count / 2, Unit: usual.Unit})
		if a.Count > 0 && a.Count < one && a.Unit == "" && isCutFromOne(r.Food) {
			helpings = slices.Insert(helpings, 2, phrase.Amount{Count: a.Count, Unit: lexicon.Whole})
		}
		return helpings
	}
	const fewestGrams, mostOunces = 10 * one, 24 * one
	var guesses []phrase.Amount
	counts := s.countsWholeOnes(r)
	if a.Count >= fewestGrams && !lexicon.IsExact(a.Unit) && !counts && (a.Unit != lexicon.Serving || a.Count > mostCounted) {
		unit := lexicon.Gram
		if r.Food.Drink {
			unit = lexicon.Millilitre
		}
		guesses = append(guesses, phrase.Amount{Count: a.Count, Unit: unit})
	}
	units := []string{s.each(r), usual.Unit}
	if s.mayBeCutUp(r) && r.Food.WeightOf(lexicon.Slice) > 0 {
		units = append(units, lexicon.Slice)
	}
	for _, m := range r.Food.Measures {
		_, isSize := s.Lex.Size(m.Unit)
		if smaller := r.Food.WeightOf(m.Unit) < r.Food.WeightOf(s.each(r)); !counts || smaller && (isSize || m.Unit == "bottle") {
			units = append(units, m.Unit)
		}
	}
	switch {
	case counts, a.Count > mostOunces:
	case a.Unit == "" && r.Food.Drink && a.Count > mostBareServings:
		units = slices.Insert(units, 0, lexicon.FluidOunce)
	case a.Unit == "" && r.Food.In("meat", "fish"):
		units = slices.Insert(units, 0, lexicon.Ounce)
	case s.Lex.IsCounted(s.each(r)):
	case a.Unit == "" && a.Count > mostBareServings:
		units = slices.Insert(units, 0, lexicon.Ounce)
	case a.Unit == lexicon.Piece && r.Food.In("meat", "dish"): // they may be bites
		units = slices.Insert(units, 0, lexicon.Piece, lexicon.Ounce)
	}
	for _, unit := range units {
		if guess := (phrase.Amount{Count: a.Count, Unit: unit}); !slices.Contains(guesses, guess) && unit != lexicon.Gram && (a.Unit != lexicon.Piece || unit != lexicon.Cup) {
			guesses = append(guesses, guess)
		}
	}
	if counts { // for a food with few measures
		return append(guesses, helpings[0])
	}
	return append(guesses, helpings...)
}

// helpings returns the usual portion, half as much again, and twice as much.
func (s Scale) helpings(r Request) []phrase.Amount {
	usual := s.usual(r)
	return []phrase.Amount{helping(usual), {Count: usual.Count * 3 / 2, Unit: usual.Unit}, {Count: usual.Count * 2, Unit: usual.Unit}}
}

func servedGuesses(r Request) []phrase.Amount {
	f := r.Food
	if f.Batch > 0 && f.Serving.Unit == lexicon.Gram {
		var guesses []phrase.Amount
		for _, grams := range []float64{200, 300, 400, 500} {
			guesses = append(guesses, inGrams(grams))
		}
		return guesses
	}
	count, a := one, r.Amount
	if r.Plural && a.Unit == "" && a.Count > mostBareServings && a.Count <= mostCounted && f.Origin == table.FromChain { // 30 Timbits
		return []phrase.Amount{{Count: a.Count, Unit: f.Serving.Unit}, {Count: one, Unit: lexicon.Serving}}
	}
	if a.Count > 0 && a.Count <= mostBareServings && !a.Unclear && (!lexicon.IsExact(a.Unit) || lexicon.IsKitchenVolume(a.Unit)) {
		count = a.Count
	}
	guesses := []phrase.Amount{{Count: count, Unit: lexicon.Serving}}
	if r.Amount.Unit == "" && r.Amount.Count > mostBareServings && f.Serving.Grams > 0 {
		guesses = slices.Insert(guesses, 0, phrase.Amount{Count: r.Amount.Count, Unit: lexicon.Gram})
	}
	for _, times := range []nutrition.Amount{one / 2, 3 * one / 2, 2 * one} {
		guesses = append(guesses, phrase.Amount{Count: product(count, times), Unit: lexicon.Serving})
	}
	return guesses
}
