package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// reclaimAmount gives the host an amount that follows its last part and suits the
// host better: potatoes roasted in oil 200 g, coffee with cream and sugar, 12 oz.
func (r *Reader) reclaimAmount(host *reading, parts []*reading) {
	last := parts[len(parts)-1]
	link := last.Link
	if isNextInList(last) {
		link = parts[0].Link
	}
	if last.amountTrails() && !host.Amount.Stated() && host.Amount.Size == "" && link >= phrase.In && link <= phrase.With && r.isHostsAmount(host, last, link) {
		host.Amount, last.Amount = last.Amount, phrase.Amount{}
	}
}

func (r *Reader) isHostsAmount(host, part *reading, link phrase.Link) bool {
	const mostGramsOfDressing, mostGramsInCoffee = 90 * one, 220 * one
	a, f := part.Amount, part.food()
	asPart, err := r.bestPortion(part)
	stirred := host.in("hot") && f.Is(table.Stirred)
	dressing := f.In("fat", "condiment", "sweetener", "cream")
	switch {
	case err != nil:
		return false
	case lexicon.IsExact(a.Unit) && stirred:
		return asPart.Portion.Grams > mostGramsInCoffee
	case link == phrase.With && (r.suitsOnlyHost(host, part, asPart) || r.closesDish(host, part)):
		return true
	case lexicon.IsExact(a.Unit):
		return dressing && asPart.Portion.Grams > mostGramsOfDressing && (link == phrase.In || f.Usual.Unit != lexicon.Cup)
	case a.Unit == "bowl", a.Unit == "plate", a.Unit == "mug":
		return link != phrase.On
	case a.Unit != "":
		return host.food().WeightOf(a.Unit) > 0 && (f.WeightOf(a.Unit) == 0 && (dressing || link == phrase.In) || host.in("pizza"))
	case a.Size != "":
		return (dressing || stirred) && f.WeightOf(a.Size) == 0
	}
	return dressing && !stirred && a.Count >= one && r.Lex.IsCounted(host.food().Each)
}

// closesDish reports whether an amount that a comma sets after a topping is nearer to a
// helping of the host than to one of the topping: yogurt with granola, 200 g.
func (r *Reader) closesDish(host, part *reading) bool {
	const leastGain = 1 // in distance, which is a logarithm
	a := part.Amount
	if !strings.Contains(part.line[part.LastWord().End:part.End], ",") || host.food().Drink || !r.hasMeasure(host.food(), a) ||
		!part.is(table.Topping) && !part.in("cereal") || part.in("cured", "cheese") && (a.Unit == "" || lexicon.IsExact(a.Unit)) {
		return false
	}
	if a.Unit == "" {
		return a.Count > 2*one && host.isPlural() && r.distance(host.food(), a) < r.distance(part.food(), a)
	}
	return !r.hasMeasure(part.food(), a) || a.Unit == host.food().Usual.Unit && a.Unit != part.food().Usual.Unit && !lexicon.IsExact(a.Unit) ||
		r.distance(host.food(), a)+leastGain < r.distance(part.food(), a)
}

// suitsOnlyHost reports whether an amount is a helping of the host, but would be no
// likely amount of its topping: bagel with butter (half), rice with gravy 1 cup.
func (r *Reader) suitsOnlyHost(host, part *reading, asPart portion.Result) bool {
	const mostHelpings, fewestOunces = 3, 4 * one
	a, f := part.Amount, part.food()
	if a.SizedUnit() == "" {
		return !host.in("hot") && r.Lex.IsCounted(host.food().Each) && !r.Lex.IsCounted(f.Each) && f.Is(table.Topping)
	}
	asHost, err := r.scale().Portion(plainRequest(host.food(), a))
	return err == nil && (a.Unit == lexicon.Cup && a.Count >= one || a.Unit == lexicon.Ounce && a.Count >= fewestOunces) &&
		r.helpings(f, asPart.Portion.Grams) > mostHelpings && r.helpings(host.food(), asHost.Portion.Grams) <= mostHelpings
}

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

// shareListedWeight divides a listing's weight among the foods of its name, if it starts with a staple and
// the weight is a helping or more: 300 g Beans And Rice. Of a meat or a cereal, people weigh only that.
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

// shareCups divides cups evenly among the foods that were mixed in them: those of a
// listing, as in "1 cup Chicken and Rice", or vegetables.
func (r *Reader) shareCups(readings []*reading, prose bool) {
	isMixed := func(g *reading) bool {
		return (g.Listed() || g.in("vegetable", "legume") && !prose) && !g.isFixed() && !g.food().PerServing() && g.food().Density > 0 &&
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
