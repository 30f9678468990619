package decide

import (
	"strings"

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
	if !last.amountTrails() || host.Amount.Size != "" || link < phrase.In || link > phrase.With {
		return
	}
	if !host.Amount.Stated() && r.isHostsAmount(host, last, link) || (!host.Amount.Stated() || r.isOnlyVessel(host)) && r.closesPot(host, last) {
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
		counts := host.food().WeightOf(a.Unit) > 0 || a.Unit == lexicon.Piece && r.Lex.IsCounted(host.food().Each)
		return counts && (f.WeightOf(a.Unit) == 0 && (dressing || link == phrase.In) || host.in("pizza"))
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

// closesPot reports whether an amount that a comma sets after one of a dish's own ingredients is a
// helping of the dish: carbonara with bacon and parmesan, about two cups.
func (r *Reader) closesPot(host, part *reading) bool {
	const furthest = 1 // in distance, which is a logarithm
	a := part.Amount
	inside := part.in("cheese") || part.is(table.Produce) && len(part.Words) == 1 && (host.in("soup") || host.food().NameHas("stew") || isInside(host, part))
	return host.is(table.Pot) && inside && strings.Contains(part.line[part.LastWord().End:part.End], ",") && lexicon.IsExact(a.Unit) &&
		r.hasMeasure(host.food(), a) && r.distance(host.food(), a) < min(furthest, r.distance(part.food(), a))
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
