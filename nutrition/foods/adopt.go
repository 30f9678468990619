package foods

import (
	"cmp"
	"slices"
)

// Past these ratios, a namesake in FNDDS is a different food or measure.
const (
	mostCalorieRatio = 1.7
	mostWeightRatio  = 1.7
	// calorieFloor keeps the ratio of two nearly calorie-free foods near 1.
	calorieFloor = 10
)

// adoptFNDDS gives everyday foods the figures of their namesakes in FNDDS,
// which is newer than SR24 and describes food as it is eaten.
func (c *Catalog) adoptFNDDS() {
	byCore := map[string][]*record{}
	for _, r := range c.tables.records {
		if r.source == sourceFNDDS {
			byCore[joined(r.core)] = append(byCore[joined(r.core)], r)
		}
	}
	var previous *food
	for _, n := range c.everyday.all {
		// Other names may be narrower, which matters less than having only an estimate.
		if n.food != previous || n.food.source == sourceRecipe {
			namesakes := byCore[joined(distinct(c.tables.telling(n.words)))]
			if r := c.closest(n, namesakes); r != nil {
				n.food.adopt(r.food(c.vocabulary))
			}
		}
		previous = n.food
	}
}

// closest returns the best of the records that can be the same food, or nil.
func (c *Catalog) closest(n name, records []*record) *record {
	raw := slices.Contains(c.vocabulary.words(n.food.detail), "raw")
	var hits []hit
	for _, r := range records {
		alike := within(mostCalorieRatio, r.facts.Calories.Float()+calorieFloor, n.food.facts.Calories.Float()+calorieFloor)
		if alike && raw == slices.Contains(r.words, "raw") {
			hits = append(hits, r.hit(n.words, r.core))
		}
	}
	if len(hits) == 0 {
		return nil
	}
	return slices.MaxFunc(hits, func(a, b hit) int { return cmp.Compare(a.score, b.score) }).record
}

func within(ratio, a, b float64) bool { return a <= b*ratio && b <= a*ratio }

// adopt takes another food's figures, and its weights for the same measures.
func (f *food) adopt(from *food) {
	f.facts, f.detail, f.source = from.facts, from.detail, from.source
	if within(mostWeightRatio, from.density, f.density) {
		f.density = from.density
	}
	for i, m := range f.measures {
		switch grams := from.weightOf(m.unit); {
		case isExact(m.unit):
			f.measures[i].grams = f.density * millilitresIn(m.unit)
		case !f.drink && within(mostWeightRatio, grams, m.grams):
			f.measures[i].grams = grams
		}
	}
	f.addMeasures(volumes(from.measures)...)
}
