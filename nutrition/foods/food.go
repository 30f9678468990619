package foods

import (
	"slices"

	"clubfuel/nutrition"
)

// A food is anything that a name can stand for: a table's food, an everyday
// food, a saved food or meal, or figures that the member once typed.
type food struct {
	ref, name, detail, source string
	// facts are for 100 g, or for one serving if the food is unweighed.
	facts nutrition.Facts

	measures []measure
	usual    quantity // what no amount means
	each     string   // the measure that a bare count counts
	density  float64  // grams a millilitre; zero if unknown
	drink    bool     // an ounce of it is fluid

	group string   // of an everyday food
	takes []string // the word sets that may qualify an everyday food
	fixed bool     // its namesake in FNDDS is another food

	unweighed bool
	serving   nutrition.Portion // of an unweighed food
	line      string            // of a saved meal
}

// A measure is the weight of one slice, cup or medium fruit.
type measure struct {
	unit  string
	grams float64
}

const (
	hundredGrams = 100 * nutrition.One
	factDecimals = 2
)

// weightOf returns the grams in one of the food's own measures, or else zero.
func (f *food) weightOf(unit string) float64 {
	if i := slices.IndexFunc(f.measures, func(m measure) bool { return m.unit == unit }); i >= 0 {
		return f.measures[i].grams
	}
	return 0
}

// addMeasures keeps the measures that the food has already, and takes its
// density from the first volume that it is given.
func (f *food) addMeasures(measures ...measure) {
	for _, m := range measures {
		volume := millilitresIn(m.unit)
		if f.weightOf(m.unit) > 0 || volume > 0 && f.density > 0 {
			continue
		}
		if volume > 0 {
			f.density = m.grams / volume
		}
		f.measures = append(f.measures, m)
	}
}

func (f *food) match(p nutrition.Portion) Match {
	item := nutrition.Item{Name: f.name, Source: f.source, Portion: p}
	if f.unweighed {
		item.Facts, item.Portion = f.facts, f.serving
		item = item.Scale(p.Count, nutrition.One)
	} else {
		item.Facts = rounded(f.facts.Scale(p.Grams, hundredGrams))
	}
	return Match{Ref: f.ref, Item: item, Detail: f.detail}
}

func rounded(f nutrition.Facts) nutrition.Facts {
	for _, a := range []*nutrition.Amount{&f.Calories, &f.Fat.Amount, &f.Protein.Amount, &f.Carbs.Amount} {
		*a = a.Round(factDecimals)
	}
	return f
}
