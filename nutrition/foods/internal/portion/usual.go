package portion

import (
	"cmp"
	"math"

	"clubfuel/nutrition/foods/internal/lexicon"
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
	if s.isServedByThePiece(r) {
		return table.Helping{Count: one, Unit: f.Each}
	}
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

// isServedByThePiece reports whether one piece of a food of USDA's is far nearer than its serving to the
// one piece that people have of its kin. The serving of "Cake or cupcake" is the cake's.
func (s Scale) isServedByThePiece(r Request) bool {
	const leastGain = 1.5
	f := r.Food
	if f.Origin != table.FromUSDA || f.Usual.Unit != lexicon.Serving || !s.Lex.IsCounted(f.Each) || len(r.Kin) == 0 {
		return false
	}
	kin := r.Kin[0]
	off := func(unit string) float64 {
		return math.Abs(math.Log(f.WeightOf(unit) / kin.WeightOf(kin.Each)))
	}
	single := kin.Origin == table.FromEveryday && kin.Usual == table.Helping{Count: one, Unit: kin.Each} && s.Lex.IsCounted(kin.Each)
	return single && off(f.Each)+math.Log(leastGain) < off(lexicon.Serving)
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
