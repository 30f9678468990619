package foods

import (
	"cmp"
	"slices"
)

const (
	// Past these ratios, a namesake in FNDDS is a different food or measure.
	mostCalorieRatio = 1.7
	mostWeightRatio  = 1.6
	// calorieFloor keeps the ratio of two nearly calorie-free foods near 1.
	calorieFloor = 10
)

// adoptFNDDS gives everyday foods the figures of their namesakes in FNDDS,
// which is newer than SR24 and describes food as it is eaten.
func (c *Catalog) adoptFNDDS() {
	var previous *food
	for _, n := range c.everyday.all {
		// Other names may be narrower, which matters less than having only an estimate.
		if !n.food.fixed && (n.food != previous || n.food.source == sourceRecipe) {
			if r := c.namesake(n); r != nil {
				n.food.adopt(r.food(c.vocabulary))
			}
		}
		previous = n.food
	}
}

// namesake returns the best FNDDS record that says no more than the food's name
// and its SR24 description do, or nil.
func (c *Catalog) namesake(n name) *record {
	f := n.food
	said := slices.Concat(n.words, c.vocabulary.words(f.detail), []string{f.group})
	for _, h := range c.tables.search(n.words) {
		// An estimate may gain a word, as "ham sandwich" does in "Ham sandwich on white".
		same := missing(h.core, said) == 0 || f.source == sourceRecipe && h.extra == 1 && h.words[0] == n.words[0]
		alike := within(mostCalorieRatio, h.facts.Calories.Float()+calorieFloor, f.facts.Calories.Float()+calorieFloor)
		if h.source == sourceFNDDS && same && alike && h.isAbout(n.words) && slices.Contains(said, "raw") == slices.Contains(h.words, "raw") {
			return h.record
		}
	}
	return nil
}

// isAbout reports whether the words name the record itself, rather than what it
// comes with or what it imitates: "Chicken with gravy" is not chicken gravy.
func (r *record) isAbout(words []string) bool {
	main := r.words
	if at := slices.Index(main, "with"); at >= 0 {
		main = main[:at]
	}
	return missing(words, main) == 0 && !slices.Contains(r.core, "meatless")
}

func within(ratio, a, b float64) bool { return a <= b*ratio && b <= a*ratio }

// adopt takes another food's figures, and its weights for the same measures.
// A drink keeps its Canadian cans and bottles.
func (f *food) adopt(from *food) {
	f.facts, f.detail, f.source = from.facts, from.detail, from.source
	if within(mostWeightRatio, from.density, f.density) {
		f.density = from.density
	}
	for i, m := range f.measures {
		grams := from.weightOf(m.unit)
		if m.unit == f.each && isCounted(m.unit) {
			grams = cmp.Or(grams, from.weightOf(from.each))
		}
		switch {
		case isExact(m.unit):
			f.measures[i].grams = f.density * millilitresIn(m.unit)
		case !f.drink && within(mostWeightRatio, grams, m.grams):
			f.measures[i].grams = grams
		}
	}
	f.addMeasures(volumes(from.measures)...)
}
