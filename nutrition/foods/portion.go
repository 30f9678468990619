package foods

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
)

// mostBareServings is the highest bare count taken as cups or servings. Past
// it, "12 rice" or "200 chicken" has more likely lost its unit.
const mostBareServings = 4 * nutrition.One

// portion applies a quantity to the food, and reports whether that is clear.
func (f *food) portion(q quantity) (nutrition.Portion, bool) {
	switch {
	case f.unweighed:
		return nutrition.Portion{Count: q.countOrOne()}, q.size == "" && (q.unit == "" || q.unit == unitServing)
	case q.count == 0 && q.measure() == "":
		q = f.usual
	case q.unit == unitServing && f.weightOf(unitServing) == 0:
		q.count, q.unit = product(q.countOrOne(), f.usual.count), f.usual.unit
	case q.unit == "" && f.weightOf(q.size) == 0:
		if q.count > mostBareServings && !isCounted(f.each) {
			return nutrition.Portion{}, false
		}
		q.unit = f.each
	case q.unit == unitOunce && f.drink:
		q.unit = unitFluidOz
	}
	m := f.sized(q.size, q.unit)
	grams := nutrition.FromFloat(m.grams * q.countOrOne().Float()).Round(factDecimals)
	return nutrition.Portion{Count: q.countOrOne(), Unit: m.unit, Grams: grams}, grams > 0
}

// isCounted reports whether a measure is a thing rather than a helping.
func isCounted(unit string) bool {
	return !isExact(unit) && unit != unitServing && roughMillilitres(unit) == 0
}

// sized returns the measure that a size and a unit name together. It weighs
// nothing if the food has no such measure.
func (f *food) sized(size, unit string) measure {
	name := quantity{size: size, unit: unit}.measure()
	switch {
	case f.weightOf(name) > 0:
		return measure{name, f.weightOf(name)}
	case size == "":
		return measure{unit, f.gramsPer(unit)}
	case sizeFactor(unit) > 0:
		return measure{size, f.weightOf(unit) * sizeFactor(size) / sizeFactor(unit)}
	case f.weightOf(size) > 0 && (unit == unitServing || unit == unitWhole || f.drink && unit == unitCup):
		return measure{size, f.weightOf(size)}
	case unit == f.each && isKitchenVolume(unit):
		return measure{size, f.gramsPer(unit) * sizeFactor(size)}
	case isExact(unit):
		return measure{unit, f.gramsPer(unit)}
	}
	return measure{name, f.gramsPer(unit) * sizeFactor(size)}
}

func (f *food) gramsPer(unit string) float64 {
	if grams := cmp.Or(f.weightOf(unit), gramsIn(unit), f.density*millilitresIn(unit)); grams > 0 {
		return grams
	}
	for _, other := range standIns(unit) {
		if grams := f.weightOf(other); grams > 0 {
			return grams
		}
	}
	if (unit == unitPiece || unit == unitWhole && f.each != unitSlice && f.each != unitPiece) && isCounted(f.each) {
		return f.weightOf(f.each)
	}
	return f.density * roughMillilitres(unit)
}

// guesses returns the quantities that a member may have meant by one that is
// not clear for this food.
func (f *food) guesses(q quantity) []quantity {
	if f.unweighed {
		if isExact(q.unit) && !isKitchenVolume(q.unit) {
			q.count = nutrition.One
		}
		return []quantity{{count: q.count, unit: unitServing}}
	}
	var guesses []quantity
	if q.count > mostBareServings && (q.unit == "" || q.unit == "ml") {
		guesses = append(guesses, quantity{count: q.count, unit: unitGram})
	}
	if isExact(q.unit) && !isKitchenVolume(q.unit) {
		return append(guesses, f.usual)
	}
	for _, m := range slices.Concat([]measure{{unit: f.each}}, f.measures) {
		if guess := (quantity{count: q.count, unit: m.unit}); !slices.Contains(guesses, guess) {
			guesses = append(guesses, guess)
		}
	}
	return guesses
}
