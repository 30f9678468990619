package foods

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
)

const (
	// A namesake within nearCalorieRatio is preferred. Past the other ratios,
	// it is a different food or measure.
	nearCalorieRatio = 1.25
	mostCalorieRatio = 1.7
	mostWeightRatio  = 1.6
	// calorieFloor keeps the ratio of two nearly calorie-free foods near 1.
	calorieFloor = 10
)

// adoptFNDDS gives everyday foods the figures of their namesakes in FNDDS,
// which is newer than SR24 and describes food as it is eaten. Another name of
// a food becomes a food itself if FNDDS tells the two apart.
func (c *Catalog) adoptFNDDS() {
	adopted := newNames()
	var listed, shown *food
	for _, n := range c.everyday.all {
		r := c.namesake(n)
		switch {
		case n.food != listed:
			listed, shown = n.food, n.food.adopting(r, c.vocabulary)
			n.food = shown
		case r != nil && r.description != shown.detail && !slices.Contains(n.words, "raw"):
			n.food = listed.adopting(r, c.vocabulary)
			n.food.ref, n.food.name = refEveryday+n.text, n.text
		default:
			n.food = shown
		}
		adopted.add(n)
	}
	c.everyday = adopted
}

// namesake returns the best FNDDS record for an everyday name, or nil.
func (c *Catalog) namesake(n name) *record {
	if n.food.fixed {
		return nil
	}
	said := slices.Concat(n.words, c.vocabulary.words(joined([]string{n.food.name, n.food.detail, n.food.group})))
	hits := slices.DeleteFunc(c.tables.search(n.words), func(h hit) bool {
		return h.source != sourceFNDDS || !h.isAbout(n.words) || !c.saysNoMore(h, n, said)
	})
	for _, ratio := range []float64{nearCalorieRatio, mostCalorieRatio} {
		for _, h := range hits {
			if within(ratio, h.facts.Calories.Float()+calorieFloor, n.food.facts.Calories.Float()+calorieFloor) {
				return h.record
			}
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

// saysNoMore reports whether a record adds nothing but a way of cooking to what
// is said of a food. An estimate may gain one afterthought: "Ham sandwich on
// white", but not "Duck sauce".
func (c *Catalog) saysNoMore(h hit, n name, said []string) bool {
	if slices.Contains(said, "raw") != slices.Contains(h.words, "raw") {
		return false
	}
	adds := func(word string) bool { return !slices.Contains(said, word) && !c.vocabulary.has(setMethod, word) }
	if !slices.ContainsFunc(h.core, adds) {
		return true
	}
	subject, _, _ := strings.Cut(h.description, ",")
	subject, _, _ = strings.Cut(subject, " on ")
	return n.food.source == sourceRecipe && h.extra <= 1+missing([]string{n.food.group}, n.words) &&
		missing(c.vocabulary.words(subject), said) == 0
}

func within(ratio, a, b float64) bool { return a <= b*ratio && b <= a*ratio }

// adopting returns a copy of the food with a record's figures, and its weights
// for the same measures. A drink keeps its Canadian cans and bottles.
func (f *food) adopting(r *record, v *vocabulary) *food {
	if r == nil {
		return f
	}
	to, from := *f, r.food(v)
	to.facts, to.detail, to.source, to.measures = from.facts, from.detail, from.source, nil
	if within(mostWeightRatio, from.density, f.density) {
		to.density = from.density
	}
	for _, m := range f.measures {
		grams := from.weightOf(m.unit)
		if f.usual == (quantity{count: nutrition.One, unit: m.unit}) && isCounted(m.unit) {
			grams = cmp.Or(grams, from.weightOf(unitServing))
		}
		switch {
		case isExact(m.unit):
			m.grams = to.density * millilitresIn(m.unit)
		case !f.drink && within(mostWeightRatio, grams, m.grams):
			m.grams = grams
		}
		to.measures = append(to.measures, m)
	}
	to.addMeasures(volumes(from.measures)...)
	return &to
}
