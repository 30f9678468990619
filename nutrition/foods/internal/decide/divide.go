package decide

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// One weight or volume may be for several foods together.

// shareWeight makes a dish and its toppings come to the weight that was typed, as
// they were on the scale together: 200 g salad with egg and cheese.
func (r *Reader) shareWeight(host *reading, parts []*reading) {
	if !host.is(table.Dish) || host.food().Drink || host.food().PerServing() || lexicon.Grams(host.Amount.Unit) == 0 || len(parts) == 0 ||
		slices.ContainsFunc(parts, func(g *reading) bool {
			return g.hasAmount() || g.food().PerServing() || g.is(table.Starchy) && !g.Listed()
		}) {
		return
	}
	r.divideWeight(typedGrams(host), append([]*reading{host}, parts...))
}

// shareListedWeight divides a listing's weight among the foods of its name, if it starts with a staple and
// the weight is a helping or more: 300 g Rice With Lentils. Of a meat or a cereal, people weigh only that.
func (r *Reader) shareListedWeight(readings []*reading) {
	const leastHelpings = 0.8
	isNamed := func(g *reading) bool {
		return g.Listed() && g.Words[0].Capital && !g.isFixed() && !g.food().PerServing() && !g.food().Drink
	}
	if len(readings) < 2 || !isNamed(readings[0]) || !readings[0].in("starch", "legume", "vegetable", "potato") {
		return
	}
	first, total := readings[0], typedGrams(readings[0])
	if lexicon.IsSpoon(first.food().Usual.Unit) || r.helpings(first.food(), total) < leastHelpings || slices.ContainsFunc(readings[1:], func(g *reading) bool {
		return !isNamed(g) || g.hasAmount() || g.Link.Adjoins() || g.Link.EndsDish()
	}) {
		return
	}
	typed := first.Amount
	if first.Amount = (phrase.Amount{}); !r.divideWeight(total, readings) {
		first.Amount = typed
	}
}

// shareTotal divides a weight that the line calls a total among the foods before it that have no amount: nuts and raisins, 40 g total.
func (r *Reader) shareTotal(readings []*reading) {
	to := len(readings)
	if to < 2 {
		return
	}
	last, from := readings[to-1], to-1
	if last.isFixed() || !last.amountTrails() || typedGrams(last) == 0 {
		return
	}
	if rest := r.Lex.Words(last.line[last.LastWord().End:]); len(rest) == 0 || !r.Lex.InSet("in all", rest[len(rest)-1]) {
		return
	}
	total, typed := typedGrams(last), last.Amount
	for ; from > 0 && !readings[from].Link.EndsDish(); from-- {
		// A food whose one helping is more than the total was not in it.
		if g := readings[from-1]; g.isFixed() || g.hasAmount() || g.food().Drink || r.helpings(g.food(), total) < 1 {
			break
		}
	}
	if last.Amount = (phrase.Amount{}); from == to-1 || !r.divideWeight(total, readings[from:]) {
		last.Amount = typed
	}
}

func typedGrams(g *reading) nutrition.Amount {
	return nutrition.FromFloat(g.Amount.CountOrOne().Float() * lexicon.Grams(g.Amount.Unit))
}

// divideWeight makes some foods come to a weight, each in proportion to its portion so far. It reports whether all had one.
func (r *Reader) divideWeight(total nutrition.Amount, foods []*reading) bool {
	weights := make([]nutrition.Amount, len(foods))
	var sum nutrition.Amount
	for i, g := range foods {
		result, err := r.bestPortion(g)
		if err != nil {
			return false
		}
		weights[i] = result.Portion.Grams
		sum += weights[i]
	}
	for i, g := range foods {
		g.Amount = phrase.Amount{Count: max(weights[i].Scale(total, sum).Round(0), one), Unit: lexicon.Gram}
	}
	return true
}

// shareCups divides cups evenly among the foods that were mixed in them: those of a
// listing, as in "1 cup Chicken and Rice", or vegetables.
func (r *Reader) shareCups(readings []*reading, prose bool) {
	isPair := len(readings) == 2 && readings[0].is(table.Flesh) && readings[1].in("starch") // a cup of chicken and rice
	isMixed := func(g *reading) bool {
		return (g.Listed() || isPair || g.in("vegetable", "legume") && !prose) && !g.isFixed() && !g.food().PerServing() && g.food().Density > 0 &&
			!lexicon.IsSpoon(g.food().Usual.Unit) && g.in("meat", "cured", "fish", "starch", "potato", "legume", "vegetable", "fruit", "dish")
	}
	for i, first := range readings {
		if first.Amount.Unit != lexicon.Cup || !isMixed(first) {
			continue
		}
		mixed := []*reading{first}
		for _, g := range readings[i+1:] {
			vegetables := g.in("vegetable") && first.in("vegetable")
			linked := g.Link == phrase.And || g.Listed() && (g.Link == phrase.Comma && vegetables || g.Link == phrase.With && !g.in("vegetable"))
			whole := g.food() != nil && r.Lex.IsCounted(g.food().Usual.Unit) && !g.isPlural() && !vegetables
			if !linked || whole || g.hasAmount() || !isMixed(g) || g.in("fruit") != first.in("fruit") {
				break
			}
			mixed = append(mixed, g)
		}
		if len(mixed) == 1 {
			continue
		}
		each := first.Amount
		each.Count = each.CountOrOne().Scale(1, nutrition.Amount(len(mixed))).Round(2)
		for _, g := range mixed {
			g.Amount = each
		}
	}
}

// sharePlate keeps a plate of bacon and eggs from being a whole plate of bacon.
func sharePlate(readings []*reading) {
	for i, g := range readings[min(1, len(readings)):] {
		if meat := readings[i]; !meat.isFixed() && meat.in("cured") && meat.Amount.Unit == "plate" && meat.Amount.CountOrOne() == one && g.Link == phrase.And && !g.hasAmount() {
			meat.Amount = phrase.Amount{}
		}
	}
}
