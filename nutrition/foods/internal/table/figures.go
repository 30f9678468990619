package table

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// WithFiguresOf returns the food with the figures of a member's, whose serving weighs so many grams. That serving
// becomes its usual one if it is anything like a helping, as a 60 g cookie is and a bottle of wine is not.
func (f *Food) WithFiguresOf(own *Food, grams nutrition.Amount) *Food {
	const fewestHelpings, mostHelpings, mostOfEvenPieces = 0.4, 3.5, 1.7
	theirs, serving := *f, own.Serving
	theirs.Ref, theirs.Name, theirs.Source, theirs.Detail, theirs.Corrected = own.Ref, own.Name, own.Source, "", true
	theirs.Facts = own.Facts.Scale(HundredGrams, grams)
	weigh := func(unit string, grams float64) {
		theirs.Measures = slices.Insert(slices.Clone(theirs.Measures), 0, Measure{unit, grams})
	}
	if volume := serving.Count.Float() * lexicon.Millilitres(serving.Unit); volume > 0 { // their cup weighs what it did
		theirs.Density = grams.Float() / volume
		theirs.Measures = slices.DeleteFunc(slices.Clone(f.Measures), func(m Measure) bool { return lexicon.Millilitres(m.Unit) > 0 })
	}
	measured := lexicon.IsExact(serving.Unit)
	if !measured {
		weigh(serving.Unit, grams.Float()/serving.Count.Float())
	}
	each := cmp.Or(f.WeightOf(f.Usual.Unit), lexicon.Grams(f.Usual.Unit), f.Density*lexicon.Millilitres(f.Usual.Unit))
	switch helpings := grams.Float() / (each * f.Usual.Count.Float()); {
	case helpings < fewestHelpings || helpings > mostHelpings:
	case measured && !lexicon.IsExact(f.Usual.Unit) && f.Usual.Count == nutrition.One && (f.Is(Varied) || helpings <= mostOfEvenPieces): // 71 g of bread is two slices
		weigh(f.Usual.Unit, grams.Float())
	default:
		if theirs.Usual = (Helping{serving.Count, serving.Unit}); !measured && f.Each == f.Usual.Unit {
			theirs.Each = serving.Unit
		}
	}
	return &theirs
}
