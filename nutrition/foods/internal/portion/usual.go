package portion

import (
	"cmp"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// usual returns the food's usual portion. For one of USDA's that has none, it
// takes a kin's, or else a cup, or a spoonful of something rich.
func (s Scale) usual(r Request) table.Helping {
	const (
		rich        = 330 * one // calories in 100 g
		richServing = 30 * one
	)
	f := r.Food
	crumb := f.Origin == table.FromUSDA && f.Is(table.Flesh) && f.Usual.Unit == lexicon.Piece && f.WeightOf(lexicon.Piece) < lightestPiece // popcorn chicken
	if f.Usual.Count > 0 && !crumb {
		return f.Usual
	}
	for _, kin := range r.Kin {
		if kin.Origin == table.FromEveryday {
			return kin.Usual
		}
	}
	switch {
	case f.Contains("spice"):
		return table.Helping{Count: one, Unit: lexicon.Teaspoon}
	case f.Density == 0 && f.Facts.Calories > rich:
		return table.Helping{Count: richServing, Unit: lexicon.Gram}
	case f.Density == 0:
		return table.Helping{Count: table.HundredGrams, Unit: lexicon.Gram}
	case f.Facts.Calories > rich:
		return table.Helping{Count: one, Unit: lexicon.Tablespoon}
	}
	return table.Helping{Count: one, Unit: lexicon.Cup}
}

// piecesOfKind gives one of USDA's foods as many pieces as its everyday kind would have. USDA's
// usual portion of "Cake or cupcake" is the cake's, and that of "grilled chicken wings" is two.
func (s Scale) piecesOfKind(r Request) (phrase.Amount, bool) {
	if r.KindOf == nil || !unsaid(r.Amount) {
		return r.Amount, false
	}
	r.Food, r.KindOf, r.Kin = r.KindOf, nil, nil
	result, err := s.Portion(r)
	return phrase.Amount{Count: result.Portion.Count, Unit: result.Portion.Unit}, err == nil && s.Lex.IsCounted(result.Portion.Unit)
}

// each returns the measure that a bare count counts.
func (s Scale) each(r Request) string {
	each := r.Food.Each
	for _, kin := range r.Kin {
		if (each == "" || each == lexicon.Serving) && r.Food.Origin == table.FromUSDA && s.Lex.IsCounted(cmp.Or(kin.Each, lexicon.Serving)) {
			each = kin.Each
		}
	}
	return cmp.Or(each, s.usual(r).Unit)
}

func (s Scale) usualGrams(r Request) float64 {
	usual := s.usual(r)
	grams, _ := s.gramsPer(r, usual.Unit)
	return grams * usual.Count.Float()
}
