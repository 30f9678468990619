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
		for to < len(readings) && leadsWithMeasure(readings[to]) {
			to++
		}
		if to == i+1 || first.isFixed() || !first.Amount.IsZero() || r.isMixture(first) || first.in("hot", "cocktail") || isNutMix(first.food()) {
			continue
		}
		if run := readings[i:to]; r.suitsEarlier(run) {
			for j, g := range run[1:] {
				earlier := run[j]
				earlier.Amount, g.Start = g.Amount, g.Words[0].Start
				earlier.End = len(strings.TrimRight(g.line[:g.Start], " "))
				g.Amount = phrase.Amount{}
			}
		}
		i = to - 1
	}
}

func leadsWithMeasure(g *reading) bool {
	return g.Link == phrase.Run && !g.isFixed() && !g.food().PerServing() && lexicon.IsExact(g.Amount.Unit) && g.Start < g.Words[0].Start &&
		g.End == g.LastWord().End && !strings.Contains(g.line[g.Start:g.Words[0].Start], " of ")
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
		if r.isBlendedInto(host, readings[i+1:]) {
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

// measuredAtEachEnd returns the foods of a run that opens with the first one's amount and closes with the
// last one's: 2 eggs cheese 30 g. It is nil if the two amounts may be one food's: 1 banana muffin 110 g.
func (r *Reader) measuredAtEachEnd(whole *reading) []*reading {
	before, after, ok := whole.EndAmounts(r.Lex)
	spans := r.spans(whole.Words)
	if !ok || len(spans) < 2 || whole.picked || whole.isFixed() || whole.food().Personal() || before.Unit == "bowl" || before.Unit == "plate" {
		return nil
	}
	m := whole.Mention
	m.Amount = phrase.Amount{}
	at, cuts := spans[len(spans)-2].to, r.cuts(whole.line, &m)
	// Nothing weighs two things, and a flavour is never in the plural.
	apart := lexicon.IsExact(before.Unit) && before.Unit == after.Unit && before.Count != after.Count || m.Words[at-1].Plural && !m.Words[at-1].Capital
	if !apart && (len(cuts) == 0 || r.isOneFood(whole)) {
		return nil
	}
	if len(cuts) > 0 {
		at = cuts[len(cuts)-1]
	}
	first, last := piece(m, 0, at), piece(m, at, len(m.Words))
	first.Amount, last.Amount = before, after
	readings := append(r.readings(whole.line, first), r.identify(whole.line, last))
	if slices.ContainsFunc(readings, (*reading).isFixed) || r.sizesOneFood(readings[0], readings[len(readings)-1]) {
		return nil
	}
	return readings
}

// sizesOneFood reports whether the amount after a second food is rather the size of what was counted,
// and that food only its kind: 1 bag chips cheddar 28 g, 1 tea honey 12 oz, 1 ham croissant 130 g.
func (r *Reader) sizesOneFood(first, last *reading) bool {
	const mostHelpings, mostRatio = 3, 1.7
	closing, _ := r.bestPortion(last)
	weighsAsMuch := func(f *table.Food) bool {
		counted, _ := r.scale().Portion(plainRequest(f, first.Amount))
		return math.Abs(math.Log(closing.Portion.Grams.Float()/counted.Portion.Grams.Float())) < math.Log(mostRatio)
	}
	a, b := first.food(), last.food()
	switch {
	case r.helpings(b, closing.Portion.Grams) > mostHelpings && !b.Is(table.Produce):
		return true
	case lexicon.IsExact(first.Amount.Unit), !lexicon.IsExact(last.Amount.Unit), first.Amount.Unit == "" && b.In("nut", "fat") && lexicon.IsSpoon(b.Usual.Unit):
		return false
	case a.Is(table.Dish) && b.Is(table.Flesh), a.Drink && b.In("fruit"), a.In("hot") && r.helpings(a, closing.Portion.Grams) >= 1,
		a.Is(table.Flesh) && b.In("bread", "bakery"):
		return true
	}
	isKind := a.Drink || a.In("snack", "cookie", "bakery", "cured", "meat") && a.ComesIn(b) || r.Table.ByWords(lexicon.Texts(slices.Concat(last.Words, first.Words))) != nil
	return isKind && weighsAsMuch(a)
}
