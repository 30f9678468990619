package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// byFamily keeps a dish that no table has from gaining the meat of its usual kind. Its fillings give way
// to a word for their whole family: mushroom curry is vegetable curry, and no chicken curry.
func (r *Reader) byFamily(q table.Query, found []table.Candidate) []table.Candidate {
	if len(found) == 0 || len(found[0].Flavours) == 0 || found[0].ByMaker || !found[0].Is(table.Dish) || !containsMeat(found[0].Food) {
		return found
	}
	spans := r.spans(q.Words)
	if len(spans) < 2 {
		return found
	}
	fillings, dish := spans[:len(spans)-1], spans[len(spans)-1]
	noun := lexicon.Texts(q.Words[dish.from:dish.to])
	for _, family := range r.familiesOf(fillings, noun) {
		if f := r.Table.ByWords(append([]string{family}, noun...)); f != nil && f.Is(table.Dish) {
			best := found[0]
			best.Food = f
			return slices.Insert(slices.Clone(found), 0, best)
		}
	}
	return found
}

// familiesOf returns the words that cover all of a dish's fillings, nearest first. A vegetable
// rules out meat only in some dishes: a jalapeno burger is still beef.
func (r *Reader) familiesOf(fillings []span, dish []string) []string {
	has := func(group string) bool {
		return slices.ContainsFunc(fillings, func(s span) bool { return s.food.In(group) })
	}
	switch {
	case slices.ContainsFunc(fillings, func(s span) bool { return !s.food.In("fish", "legume", "vegetable", "potato") || s.food.IsSeasoning() }):
		return nil
	case has("fish"):
		return []string{"seafood", "fish"}
	case !r.anyIn("named for its meat", dish):
		return nil
	case has("legume"):
		return []string{"bean", "vegetable"}
	}
	return []string{"vegetable"}
}
