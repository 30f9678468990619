package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// foldRanges gives "2 to 3", "2-3" and "2 or maybe 3" the value of their middle.
func foldRanges(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		low := tokens[i]
		if !isCount(low) {
			continue
		}
		if from, high := secondGuess(lex, tokens, i); high > 0 {
			tokens[i] = middleOf(low, tokens[high])
			for j := from; j <= high; j++ {
				tokens[j].Role = lexicon.Idle
			}
		} else if high := rangeEnd(lex, tokens, i); high > 0 {
			if at(tokens, i-1).Text == "between" {
				tokens[i-1].Role = lexicon.Idle
			}
			tokens = merged(tokens, i, high+1, middleOf(low, tokens[high]))
		}
	}
	return tokens
}

// middleOf returns the middle of a range, which has no value if the range runs backwards.
func middleOf(low, high token) token {
	middle := token{Role: lexicon.Number, Text: low.Text, Range: true, Start: low.Start, End: low.End}
	if isHundreds(low, high) {
		low.Value = product(low.Value, hundred)
	}
	if low.Value > 0 && high.Value > low.Value {
		middle.Value = (low.Value + high.Value) / 2
	}
	return middle
}

// isHundreds finds the range "two to three hundred", or "2-300".
func isHundreds(low, high token) bool {
	return low.Value >= one && low.Value < ten && high.Value%hundred == 0 && high.Value > product(low.Value, hundred)
}

// rangeEnd returns the place of the number that ends a range from tokens[i], or else zero.
func rangeEnd(lex *lexicon.Lexicon, tokens []token, i int) int {
	low, joiner := tokens[i], i+1
	unit := at(tokens, joiner)
	twice := unit.Role == lexicon.Unit || isEnergy(unit) // 100 g to 150 g
	if twice {
		joiner++
	}
	high := pastHedges(lex, tokens, joiner)
	if at(tokens, i-1).Text == "between" && at(tokens, joiner).Text == "and" {
		high = joiner + 1
	}
	if high == joiner || !isCount(at(tokens, high)) || twice && at(tokens, high+1).Text != unit.Text {
		return 0
	}
	if !twice && high == joiner+1 && countsSize(lex, tokens[i:high+1], tokens[high+1:]) {
		tokens[joiner].Role = lexicon.Idle
		return 0
	}
	if word := tokens[high-1].Text; high == joiner+1 && (word == "to" || word == "or" || word == "and") || isNear(low, tokens[high]) {
		return high
	}
	return 0
}

// countsSize tells "2-12 oz cans" and "1-8 oz steak", which are a count and the size of each, from the range "4-6 oz".
func countsSize(lex *lexicon.Lexicon, numbers, rest []token) bool {
	const mostCount, leastTimes = 6 * one, 4
	count, dash, size, unit := numbers[0], numbers[1], numbers[2], at(rest, 0)
	if dash.End-dash.Start > len("-") || count.Value > mostCount || count.Value%one != 0 || !isExactUnit(unit) || lexicon.IsKitchenVolume(unit.Tag) {
		return false
	}
	noun := at(rest, 1)
	return noun.Role == lexicon.Unit && (lex.IsPack(noun.Tag) || lex.InSet("vessel", noun.Tag)) && noun.Plural == (count.Value > one) ||
		size.Value > leastTimes*count.Value && !isHundreds(count, size)
}

// pastHedges returns the place after the words, such as ", or maybe", that lead to a
// second guess at a number. With none, it is i.
func pastHedges(lex *lexicon.Lexicon, tokens []token, i int) int {
	from := i
	if at(tokens, from).Text == "," {
		from++
	}
	end := from
	for lex.InSet("hedge", at(tokens, end).Text) {
		end++
	}
	if end == from {
		return i
	}
	return end
}

// isNear reports whether a number is a likely second guess at another, and no count of something else.
func isNear(low, high token) bool {
	return isCount(low) && high.Role == lexicon.Number && high.Value > low.Value && (high.Value <= 2*low.Value || high.Value <= low.Value+2*one)
}

// secondGuess finds the end of "a slice or two" and "2 eggs, maybe 3". It returns where
// that starts and where its number is, or else zeros.
func secondGuess(lex *lexicon.Lexicon, tokens []token, i int) (from, high int) {
	const longestName = 4
	for from = i + 2; from <= i+1+longestName && isInName(at(tokens, from-1)) && at(tokens, from-1).Text != "or"; from++ {
		high = pastHedges(lex, tokens, from)
		if after := at(tokens, high+1); high > from && tokens[from].Text != "to" && isNear(tokens[i], at(tokens, high)) &&
			(after.Role == lexicon.Link || after.Role == lexicon.Talk || after.Role == lexicon.Remark || after.Text == "of" && !slices.ContainsFunc(tokens[i:from], isFood)) {
			return from, high
		}
	}
	return 0, 0
}

// isLooseRange finds the "two three" of "two three rotis". After "at", the first is a time: at 7 8 wings.
func isLooseRange(tokens []token, i int) bool {
	low, high, noun := tokens[i], at(tokens, i+1), at(tokens, i+2)
	if low.Role != lexicon.Number || high.Role != lexicon.Number || low.Value <= one || high.Value <= low.Value || 2*high.Value > 3*low.Value {
		return false
	}
	return noun.Plural && !lexicon.IsExact(noun.Tag) && noun.Role != lexicon.Gauge && (isSpelled(low) && isSpelled(high) || at(tokens, i-1).Text != "at")
}

// partQuarterTo reads "a quarter to a half cup" as a range, though "quarter to" usually opens a time.
func partQuarterTo(tokens []token) []token {
	for i, t := range slices.Backward(tokens) {
		if value, end := number(tokens, i+1); t.Text == "quarter to" && end > i+1 && value < one {
			tokens[i] = token{Role: lexicon.Fraction, Text: "quarter", Value: one / 4, Start: t.Start, End: t.End}
			tokens = slices.Insert(tokens, i+1, token{Role: lexicon.Talk, Text: "to", Start: t.End, End: t.End})
		}
	}
	return tokens
}
