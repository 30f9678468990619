package phrase

import (
	"slices"
	"unicode"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

const (
	one      = nutrition.One
	ten      = 10 * one
	hundred  = 100 * one
	thousand = 1000 * one

	// mostBeforeHours is the largest number that is far likelier a count than the time of a meal.
	mostBeforeHours = 4 * one

	twice = "twice"

	// The tags that this stage gives to numbers.
	tagShare  = "share"  // half of the
	tagOfOne  = "of one" // half a
	tagFew    = "few"    // a couple of, a few
	tagExtra  = "extra"  // the end of "a cup and a half"
	tagHalves = "halves" // 12 halves
)

func product(a, b nutrition.Amount) nutrition.Amount { return a.Scale(b, one) }

// foldNumbers makes one token of each number that is said in several.
func foldNumbers(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		if tokens[i].Tag == lexicon.Whole && at(tokens, i+1).Text == "dozen" {
			tokens = slices.Delete(tokens, i, i+1)
			i = max(i-1, 0) // its article is part of the number
		}
		if value, end := extraFraction(tokens, i); end > i && endsAmount(tokens, i, end) {
			tokens = merged(tokens, i, end, token{Role: lexicon.Number, Text: "and", Value: value, Tag: tagExtra})
			continue
		}
		value, end := number(tokens, i)
		if end == i {
			continue
		}
		folded := token{Role: lexicon.Number, Text: tokens[i].Text, Value: value}
		switch last := tokens[end-1]; {
		case value > 0 && value < one:
			end, folded.Tag = fractionOf(tokens, end)
		case last.Role == lexicon.Fraction && last.Value > one && last.Value < ten:
			folded.Tag = tagFew
		case last.Text == "half" && end == i+2:
			folded.Tag = tagHalves
		}
		tokens = merged(tokens, i, end, folded)
	}
	return tokens
}

// endsAmount reports whether the "and a half" at from..to adds to the amount
// before it, rather than starts another food: a cup and a half of rice, but
// toast and a half cup of tea.
func endsAmount(tokens []token, from, to int) bool {
	next := at(tokens, to)
	last := next.Role == lexicon.Talk || next.Role == lexicon.Link || next.Role == lexicon.Remark || next.Role == lexicon.Day || isPast(next)
	return last && at(tokens, from-1).Role <= lexicon.Unit || at(tokens, from-1).Role == lexicon.Unit && next.Role != lexicon.Unit && (next.Text == "of" && !isCount(at(tokens, to+1)) && at(tokens, from-2).Role == lexicon.Article || !isFood(at(tokens, from-2)) && !isFood(at(tokens, from-3)))
}

// number reads the number at tokens[i], and returns where it ends.
func number(tokens []token, i int) (value nutrition.Amount, end int) {
	switch t, next := at(tokens, i), at(tokens, i+1); {
	case t.Text == "point" && next.Role == lexicon.Number && next.Value < ten:
		return next.Value / 10, i + 2
	case t.Role == lexicon.Article && next.Role == lexicon.Fraction:
		value, end = next.Value, i+2
	case t.Role == lexicon.Fraction && t.Value >= one, t.Role == lexicon.Number:
		value, end = t.Value, i+1
	case t.Role == lexicon.Fraction && (t.Text == "half" || t.Text == "quarter" || t.Text == "most of" || next.Role != lexicon.Word) && !endsName(tokens, i):
		value, end = t.Value, i+1
	default:
		return 0, i
	}
	for value > 0 || at(tokens, end).Text == "point" {
		more, next := extend(tokens, end, value)
		if next == end {
			break
		}
		value, end = more, next
	}
	return value, end
}

// endsName reports whether a fraction is a food's shape: chicken leg quarter.
func endsName(tokens []token, i int) bool {
	next := at(tokens, i+1)
	return at(tokens, i-1).Role == lexicon.Word && tokens[i-1].Text != "per" && tokens[i].Text != "most of" && (tokens[i].Plural || tokens[i].Text != "half") &&
		(next.Role == lexicon.Link || next.Role == lexicon.Talk)
}

// extend takes the words at tokens[i] into a number, if they belong to it.
func extend(tokens []token, i int, value nutrition.Amount) (nutrition.Amount, int) {
	t, next, spelled := at(tokens, i), at(tokens, i+1), isSpelled(tokens[i-1])
	if extra, end := extraFraction(tokens, i); end > i && value%one == 0 {
		return value + extra, end
	}
	switch {
	case t.Role == lexicon.Fraction && t.Value == hundred && value > thousand: // one thousand five hundred
		return value - value%thousand + product(value%thousand, hundred), i + 1
	case t.Role == lexicon.Fraction && (spelled || t.Value > one || t.Plural || t.Text == "half" && value > one && isFood(next)): // two thirds, 2 dozen
		return product(value, t.Value), i + 1
	case t.Text == "k" && isEnergy(next) && value < ten:
		return product(value, thousand), i + 1
	case t.Text == "k" && isEnergy(next): // 450 k cal
		return value, i + 1
	case t.Text == "ish" && (isEnergy(next) || next.Role == lexicon.Unit || next.Plural && isFood(next)): // else it is a time
		return value, i + 1
	case t.Role == lexicon.Article && next.Role == lexicon.Fraction && value < one: // half a dozen
		return product(value, next.Value), i + 2
	case (spelled && isSpelled(t) || tokens[i-1].Text == "hundred" && t.Role == lexicon.Number) && fitsUnder(t.Value, value): // twenty five
		return value + t.Value, i + 1
	case spelled && t.Text == "and" && value >= hundred && next.Role == lexicon.Number && fitsUnder(next.Value, value):
		return value + next.Value, i + 2
	case t.Text == "point" && next.Role == lexicon.Number && next.Value < ten:
		return value + next.Value/10, i + 2
	case spelled && isSpelled(t) && value < ten && t.Value >= 2*ten && isMetric(tokens, i+1) && (value == one || !sizesEach(tokens, i+1)): // one fifty grams
		return product(value, hundred) + t.Value, i + 1
	}
	return value, i
}

func isMetric(tokens []token, i int) bool {
	if at(tokens, i).Role == lexicon.Number {
		i++
	}
	t := at(tokens, i)
	return t.Text == lexicon.Gram || t.Text == lexicon.Millilitre || t.Role == lexicon.Nutrient
}

func isSpelled(t token) bool {
	return (t.Role == lexicon.Number || t.Role == lexicon.Fraction) && unicode.IsLetter(rune(t.Text[0])) && t.Text[0] < unicode.MaxASCII
}

// fitsUnder reports whether small can fill the zeros of large: five under twenty.
func fitsUnder(small, large nutrition.Amount) bool {
	return small < ten && large >= 2*ten && large%ten == 0 || small < hundred && large >= hundred && large%hundred == 0
}

// extraFraction reads "and a half", "and three quarters" or "and 1/2".
func extraFraction(tokens []token, i int) (nutrition.Amount, int) {
	if t := at(tokens, i); t.Text != "and" || t.Role != lexicon.Link {
		return 0, i
	}
	first, second := at(tokens, i+1), at(tokens, i+2)
	switch {
	case (first.Role == lexicon.Article || first.Role == lexicon.Number) && second.Role == lexicon.Fraction && second.Value < one:
		return product(first.Value, second.Value), i + 3
	case first.Role == lexicon.Article && second.Role == lexicon.Number && second.Value < one && at(tokens, i-1).Role == lexicon.Number: // 1 and a 1/2
		return second.Value, i + 3
	case (first.Role == lexicon.Number || first.Role == lexicon.Fraction) && first.Value > 0 && first.Value < one:
		return first.Value, i + 2
	}
	return 0, i
}

// fractionOf takes in the "of a" or "of the" after a fraction. The second makes
// it a share of all that there was.
func fractionOf(tokens []token, i int) (end int, tag string) {
	next := i
	if joiner := at(tokens, next).Text; joiner == "of" || joiner == "from" && (at(tokens, i+2).Role == lexicon.Unit || isFood(at(tokens, i+2))) {
		next++
	}
	switch t := at(tokens, next); {
	case t.Role == lexicon.Article:
		return next + 1, tagOfOne
	case t.InName: // half my chili, for somebody who has saved "my chili"
		return next, ""
	case t.Text == "the" || t.Text == "my" || t.Text == "our" || t.Text == "that":
		return next + 1, tagShare
	}
	return i, ""
}

// nameZeros finds the zero of "Coke (Zero)" and "Sprite 0", which is no amount.
func nameZeros(lex *lexicon.Lexicon, tokens []token) {
	for i, t := range tokens {
		next := at(tokens, i+1)
		if t.Role == lexicon.Number && (t.Text == "zero" || t.Text == "0" && lex.IsName(at(tokens, i-1).Text, "zero")) && slices.ContainsFunc(tokens[:i], isFood) && (i == len(tokens)-1 || next.Text == ")") {
			tokens[i].Text, tokens[i].Role, tokens[i].Kind = "zero", lexicon.Word, lexicon.Telling
		}
	}
}

// sizesEach reports whether the unit at tokens[i] gives the size of the things after it: two twenty gram squares.
func sizesEach(tokens []token, i int) bool {
	things := at(tokens, i+max(len(nameAt(tokens, i+1)), 1))
	return tokens[i].Role == lexicon.Unit && !tokens[i].Plural && things.Plural
}
