package foods

import (
	"cmp"
	"strings"

	"clubfuel/nutrition"
)

// A quantity is an amount as typed, before it meets a food.
type quantity struct {
	count      nutrition.Amount // zero if none was typed
	size, unit string
	unclear    bool // zero, negative, a range or a contradiction
}

func (q quantity) countOrOne() nutrition.Amount { return cmp.Or(q.count, nutrition.One) }

// measure returns the size and the unit as one name: large slice.
func (q quantity) measure() string { return strings.TrimSpace(q.size + " " + q.unit) }

func product(a, b nutrition.Amount) nutrition.Amount { return a.Scale(b, nutrition.One) }

// A term is a number and the unit that follows it. Either may be missing.
type term struct {
	number nutrition.Amount
	unit   string
	// multiplies is set on the 2 of "2 x 100 g", "100 g x2" and "2 355 ml cans".
	multiplies bool
}

func parseQuantity(tokens []token) quantity {
	var q quantity
	for _, t := range tokens {
		switch {
		case t.kind == kindSize:
			q.size = t.text
		case t.kind == kindNumber && t.value == 0:
			q.unclear = true
		}
	}
	var counted, exact term
	times := nutrition.One
	for _, t := range termsOf(tokens) {
		switch {
		case t.unit == unitCalorie:
			q.unclear = true
		case isExact(t.unit):
			exact = q.choose(exact, t)
		case t.multiplies:
			times = product(times, t.number)
			counted.multiplies = true
		default:
			q.unclear = q.unclear || counted.number > nutrition.One && t.number > 0
			counted.number, counted.unit = cmp.Or(counted.number, t.number), cmp.Or(counted.unit, t.unit)
		}
	}
	q.settle(counted, exact, times)
	return q
}

// choose picks between two statements of one amount: 1 cup (160 g).
func (q *quantity) choose(first, second term) term {
	switch {
	case first.unit == "", isKitchenVolume(first.unit) && !isKitchenVolume(second.unit):
		return second
	case isKitchenVolume(first.unit) == isKitchenVolume(second.unit):
		q.unclear = true
	}
	return first
}

// settle prefers a weight or a volume to a count of the same food.
func (q *quantity) settle(counted, exact term, times nutrition.Amount) {
	q.count, q.unit = counted.number, counted.unit
	if exact.unit != "" {
		// The grams in "2 slices (50 g)" are for both; "2 beers (500 ml)" may be each.
		several := counted.number != 0 && counted.number != nutrition.One
		q.unclear = q.unclear || several && exact.unit != unitGram
		q.count, q.unit = exact.number, exact.unit
	}
	if counted.multiplies {
		q.count = product(q.countOrOne(), times)
		q.unclear = q.unclear || q.count == 0
	}
}

func termsOf(tokens []token) []term {
	var terms []term
	open := false // whether the last term may still take a factor or a unit
	for i, t := range tokens {
		afterTimes := i > 0 && tokens[i-1].kind == kindTimes
		last := len(terms) - 1
		switch {
		case t.kind == kindAndHalf && last < 0:
			terms, open = append(terms, term{number: nutrition.One * 3 / 2}), true
		case t.kind == kindAndHalf:
			terms[last].number = cmp.Or(terms[last].number, nutrition.One) + nutrition.One/2
		case t.kind == kindFactor && open:
			terms[last].number = max(product(terms[last].number, t.value), 1)
		case t.kind == kindNumber && open && isTens(tokens[i-1]) && t.value < 10*nutrition.One:
			terms[last].number += t.value
		case t.kind == kindNumber, t.kind == kindFactor:
			if open {
				terms[last].multiplies = terms[last].number <= nutrition.One || hasExactUnit(tokens[i+1:]) || afterTimes
			}
			terms, open = append(terms, term{number: t.value, multiplies: afterTimes && !open}), true
		case t.kind == kindUnit && open:
			terms[last].unit, terms[last].multiplies, open = unitOf(t.text), false, false
		case t.kind == kindUnit:
			terms = append(terms, term{unit: unitOf(t.text)})
		case t.isName(), t.kind == kindJoiner:
			open = false
		}
	}
	return terms
}

func isTens(t token) bool { return t.kind == kindNumber && strings.HasSuffix(t.text, "ty") }

func hasExactUnit(tokens []token) bool {
	return len(tokens) > 0 && tokens[0].kind == kindUnit && isExact(unitOf(tokens[0].text))
}
