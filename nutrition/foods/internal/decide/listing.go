package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// joinListings makes one food of each name that is written as trackers list it,
// whatever links it holds: 1 bar Kind Almond & Coconut.
func (r *Reader) joinListings(readings []*reading) []*reading {
	for i := 0; i < len(readings); i++ {
		to := i + 1
		if link := readings[i].Link; i > 0 && link < phrase.Beside && !readings[i].measured() {
			continue // it is a part of the food before it
		}
		for readings[i].Listed() && to < len(readings) && continuesListing(readings[to]) {
			to++
		}
		if pieces := readings[i:to]; len(pieces) > 1 {
			if whole := r.joined(pieces); isOneProduct(whole, pieces) {
				readings = slices.Replace(readings, i, to, whole)
			}
		}
	}
	return readings
}

func continuesListing(g *reading) bool {
	return g.Listed() && g.Presence == phrase.Eaten && g.Amount.Count == 0 && g.Link < phrase.Namely && !g.certain
}

// isOneProduct tells a product's name from a meal that was typed in capitals:
// 1 cup Cheerios with Milk.
func isOneProduct(whole *reading, pieces []*reading) bool {
	first := pieces[0]
	if whole.Figures.Count() > 0 || whole.food() == nil {
		return whole.Figures.Count() > 0 || !slices.ContainsFunc(pieces, func(g *reading) bool { return g.food() != nil })
	}
	best := whole.candidates[0]
	if covers(best) {
		return true
	}
	if first.certain || slices.ContainsFunc(pieces[1:], func(g *reading) bool { return g.Link == phrase.With && g.food() != nil && g.food().Drink }) && first.food() != nil {
		return false
	}
	last := pieces[len(pieces)-1]
	if len(best.Loose) == 0 && last.Link == phrase.And && len(last.Words) > 1 && last.food() != nil && last.food().Group == best.Group && !first.Words[len(first.Words)-1].Plural {
		return true // 5 Potato & Cheddar Perogies
	}
	if len(best.Loose) == 0 && !slices.ContainsFunc(pieces[1:], func(g *reading) bool { return g.Link != phrase.Comma }) {
		return true // Latte, Caramel, Light
	}
	return slices.ContainsFunc(pieces, func(g *reading) bool { return g.food() == nil || g.Link == phrase.Run && g != first }) ||
		isBranded(first) && first.Amount.Unit != "" || first.Has(lexicon.Strange) || lexicon.Grams(first.Amount.Unit) > 0 && first.Amount.Unit != lexicon.Ounce && len(best.Loose) == 0 ||
		first.HasUnit() && len(best.Loose) == 0 && (best.Is(table.Sweet) || pieces[1].Link != phrase.With || best.Group == first.food().Group && best.Is(table.Dish))
}

// covers reports whether a candidate accounts for every food that was typed, and
// adds none.
func covers(c table.Candidate) bool {
	return len(c.Loose)+len(c.Flavours) == 0 && !c.Headless && c.Unsaid < 1
}

// isOneListing reports whether a listing is one food, rather than several with
// only a space between them: 2 eggs English muffin.
func (r *Reader) isOneListing(whole *reading) bool {
	first := whole.Words[0]
	if f := r.Table.Exactly([]string{first.Text}); first.Tag == lexicon.TagCounter && f != nil && f.In("egg", "fruit", "cured") && whole.food() != nil && !whole.food().Called(first.Text) {
		return false
	}
	capitals := len(slices.DeleteFunc(slices.Clone(whole.Words), func(t token) bool { return !t.Capital }))
	return capitals > 1 || whole.food() != nil && (covers(whole.candidates[0]) || first.Tag == lexicon.TagCounter)
}
