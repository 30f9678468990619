package decide

import (
	"math"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// With only spaces between its foods, a line does not show whose an amount is.

// claimAmounts gives each amount to the food before it, where the first food has none
// and that suits the foods: "chicken 150g rice", but not "yogurt 30g granola".
func (r *Reader) claimAmounts(readings []*reading) {
	for i := 0; i < len(readings); i++ {
		first, to := readings[i], i+1
		if to < len(readings) && r.isCountOfEarlier(first, readings[to]) {
			takeAmount(first, readings[to])
			// The rest of the list is written the same way: pizza 3 slices wings 6 beer.
			for ; to+1 < len(readings) && leadsWithAmount(readings[to+1]) && r.takesToo(readings[to], readings[to+1]); to++ {
				takeAmount(readings[to], readings[to+1])
			}
			continue
		}
		if end := r.trailingRunEnd(readings, i); end > 0 {
			for ; to < end; to++ {
				takeAmount(readings[to-1], readings[to])
			}
			continue
		}
		for to < len(readings) && leadsWithMeasure(readings[to]) {
			to++
		}
		if to == i+1 || first.isFixed() || !first.Amount.IsZero() || r.isMixture(first) || first.in("hot", "cocktail") || isNutMix(first.food()) {
			continue
		}
		if run := readings[i:to]; r.suitsEarlier(run) {
			for j, g := range run[1:] {
				takeAmount(run[j], g)
			}
		}
		i = to - 1
	}
}

// trailingRunEnd returns the end of a list from readings[from] whose several amounts suit the foods before
// them far better than those after: potatoes 250 g eggs 4 ketchup. It is zero if there is no such list.
func (r *Reader) trailingRunEnd(readings []*reading, from int) int {
	const leastGain, ofWrongUnit = 1, 1.5
	misfit := func(f *table.Food, a phrase.Amount) float64 {
		if a.Unit == "" && !r.Lex.IsCounted(f.Each) || !lexicon.IsExact(a.Unit) && a.Unit != "" && f.WeightOf(a.Unit) == 0 {
			return ofWrongUnit + r.distance(f, a)
		}
		return r.distance(f, a)
	}
	if first := readings[from]; first.isFixed() || !first.Amount.IsZero() || first.food().PerServing() || r.isMixture(first) || first.food().Drink {
		return 0
	}
	end, gain := from+1, 0.0
	for ; end < len(readings) && leadsWithAmount(readings[end]) && readings[end].Amount.Stated(); end++ {
		g := readings[end]
		gain += misfit(g.food(), g.Amount) - misfit(readings[end-1].food(), g.Amount)
		if g.Amount.Unit == "" && g.isPlural() == (g.Amount.Count > one) && !g.food().Plural {
			gain -= ofWrongUnit // it agrees with its noun: toast 3 eggs 1 coffee
		}
	}
	if end-from <= 2 || gain < leastGain {
		return 0
	}
	return end
}

// takeAmount gives a food the amount that stands between it and the next.
func takeAmount(earlier, next *reading) {
	earlier.Amount, next.Start = next.Amount, next.Words[0].Start
	earlier.End = len(strings.TrimRight(next.line[:next.Start], " "))
	next.Amount = phrase.Amount{}
}

func leadsWithMeasure(g *reading) bool { return leadsWithAmount(g) && lexicon.IsExact(g.Amount.Unit) }

func leadsWithAmount(g *reading) bool {
	return g.Link == phrase.Run && !g.isFixed() && !g.food().PerServing() && g.Start < g.Words[0].Start &&
		g.End == g.LastWord().End && !strings.Contains(g.line[g.Start:g.Words[0].Start], " of ")
}

// isCountOfEarlier reports whether a count between two foods suits only the first: pizza 3 slices salad, tacos 2 rice.
func (r *Reader) isCountOfEarlier(first, next *reading) bool {
	const leastGain = 0.5
	a := next.Amount
	if first.isFixed() || !first.Amount.IsZero() || !leadsWithAmount(next) || a.Count < one || a.Article || a.Size != "" || lexicon.IsExact(a.Unit) {
		return false
	}
	f, second := first.food(), next.food()
	gain := r.distance(second, a) - r.distance(f, a)
	switch {
	case a.Unit == "":
		if a.Count == one || f.Drink || second.Drink || !r.Lex.IsCounted(f.Each) || next.isPlural() && !second.Plural {
			return false
		}
		if r.Lex.IsCounted(second.Each) { // rice cakes 3 avocado
			return first.isPlural() && !next.isPlural() && !second.In("egg", "cured") && gain > leastGain
		}
		spread := f.In("bread", "griddle") && (f.Each == lexicon.Slice || first.isPlural()) && lexicon.IsSpoon(second.Usual.Unit) && !next.isPlural()
		return gain > leastGain || first.isPlural() && gain >= 0 || spread
	case f.WeightOf(a.Unit) == 0:
		return false
	}
	// Nobody has slices of wings, or a scoop of banana.
	unsliced := a.Unit == lexicon.Slice && next.isPlural() && second.In("meat", "fried")
	unscooped := a.Unit == f.Usual.Unit && second.WeightOf(a.Unit) == 0 && second.Is(table.Produce) && r.Lex.IsCounted(second.Usual.Unit)
	return !r.hasMeasure(second, a) || unsliced || unscooped || a.Unit == lexicon.Piece && second.Usual.Unit != a.Unit && !r.Lex.IsCounted(second.Usual.Unit) && gain > leastGain
}

// takesToo reports whether the amount before the next food suits an earlier one at least as well.
func (r *Reader) takesToo(earlier, next *reading) bool {
	a := next.Amount
	return !a.Article && !next.isPlural() && r.hasMeasure(earlier.food(), a) && r.distance(earlier.food(), a) <= r.distance(next.food(), a)
}

// suitsEarlier compares how far the amounts are from usual portions either way. People
// often put a weight after a food that they weigh, but seldom a cup, or after one that they count.
func (r *Reader) suitsEarlier(run []*reading) bool {
	const leastGainOfWeight, leastGainOfCups, leastGainOfCounted = -0.7, 0.5, 1.5
	gain := 0.0
	for i, g := range run[1:] {
		gain += r.distance(g.food(), g.Amount) - r.distance(run[i].food(), g.Amount)
	}
	switch first, next := run[0].food(), run[1]; {
	case next.food().Drink && !first.Drink && next.Amount.Unit != lexicon.Gram:
		return false // cereal 250ml milk
	case r.Lex.IsCounted(first.Usual.Unit) && !first.In("meat", "fish", "yogurt", "potato"):
		return gain > leastGainOfCounted
	case lexicon.IsKitchenVolume(next.Amount.Unit):
		return gain > leastGainOfCups
	}
	return gain > leastGainOfWeight
}

// distance returns the logarithm of how many times more or less than usual an amount is.
func (r *Reader) distance(f *table.Food, a phrase.Amount) float64 {
	const unmeasurable = 5
	typed, _ := r.scale().Portion(plainRequest(f, a))
	if helpings := r.helpings(f, typed.Portion.Grams); helpings > 0 {
		return math.Abs(math.Log(helpings))
	}
	return unmeasurable
}

// openParts reads the measured foods straight after a dish as what it was made of,
// if it holds the first: protein shake 2 scoops whey.
func (r *Reader) openParts(readings []*reading) {
	for i := 0; i+1 < len(readings); i++ {
		host, first := readings[i], readings[i+1]
		if r.isBlendedInto(host, readings[i+1:]) || r.fillsEach(host, first) || r.countsOwnPart(host, first) {
			first.Link = phrase.With
		}
		if host.isFixed() || host.Amount.Stated() || host.food().PerServing() || !isMeasuredRun(first) || !r.isMadeOf(host, first) {
			continue
		}
		if isAlone := i+2 == len(readings) || !isMeasuredRun(readings[i+2]); isAlone && !isPowderOf(host, first) {
			continue // one food is more likely added to it: smoothie 5g creatine
		}
		first.Link = phrase.Was
		for i += 2; i < len(readings) && isMeasuredRun(readings[i]); i++ {
			readings[i].Link = phrase.Comma
		}
	}
}

// countsOwnPart reports whether a count straight after a dish is of what the dish is mostly made of: shakshuka 2 eggs.
func (r *Reader) countsOwnPart(host, g *reading) bool {
	const leastShare = 0.2 // of the dish's weight
	if host.isFixed() || host.hasAmount() || !host.is(table.Dish) || r.shellWord(host.Words) != "" || !isMeasuredRun(g) || lexicon.IsExact(g.Amount.Unit) || g.is(table.Dish) {
		return false
	}
	return slices.ContainsFunc(host.food().Recipe, func(i table.Ingredient) bool {
		return i.Weight >= leastShare && (i.Food.NameHas(g.noun()) || i.Food.Group == nil && i.Food.DescriptionHas(g.noun()))
	})
}

// isBlendedInto reports whether all that follows a bare "smoothie" is what goes into one, with something
// that nobody has beside it: smoothie, banana, spinach, almond milk.
func (r *Reader) isBlendedInto(host *reading, rest []*reading) bool {
	isOther := func(g *reading) bool {
		return g.isFixed() || g.hasAmount() || !isNextInList(g) || !g.in("fruit", "vegetable", "dairy", "yogurt", "supplement", "nut", "sweetener")
	}
	isBase := func(g *reading) bool { return g.in("dairy", "supplement") || g.food().NameHas("spinach") }
	return host.in("blended") && !host.isFixed() && r.isOnlyShellWord(host) && len(rest) > 1 && rest[0].Link.Adjoins() &&
		!slices.ContainsFunc(rest, isOther) && slices.ContainsFunc(rest, isBase)
}

func isMeasuredRun(g *reading) bool { return g.Link == phrase.Run && !g.isFixed() && g.Amount.Stated() }

func (r *Reader) isMadeOf(host, g *reading) bool {
	f, word := host.food(), g.noun()
	shell, isShell := r.shell(host)
	switch {
	case g.is(table.Dish), g.is(table.Side):
		return false
	case isShell && shell.Base != nil && !host.is(table.Pot):
		return sameRole(g.food(), shell.Base)
	case host.in("blended", "supplement") && f.Drink:
		return g.in("supplement") || host.in("blended") && r.isOnlyShellWord(host) && g.in("fruit", "dairy") && lexicon.IsExact(g.Amount.Unit)
	}
	return (host.is(table.Dish) || isShell) && (f.Contains(word) || f.ContainsGroup(g.food().Group)) && g.Amount.Unit != ""
}
