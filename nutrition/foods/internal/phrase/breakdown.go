package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// tagBreakdown marks a count that is part of an earlier one.
const tagBreakdown = "breakdown"

// markBreakdowns finds the counts that add up to one before them: 4 eggs (2 whole 2 whites).
// Each then starts a mention, though it may name no food.
func markBreakdowns(tokens []token) {
	for i, t := range tokens {
		if t.Role != lexicon.Number || t.Tag == tagBreakdown || t.Range || isFood(at(tokens, i-1)) && amountsTrail(tokens) {
			continue
		}
		end := i + 1
		for end < len(tokens) && isInName(tokens[end]) {
			end++
		}
		if slices.ContainsFunc(tokens[i:end], func(t token) bool { return t.Role == lexicon.Word }) {
			end += asideLength(tokens[end:])
			for _, count := range countsOf(t.Value, tokens[i+1].Tag, tokens[end:]) {
				count.Tag = tagBreakdown
			}
		}
	}
}

// asideLength returns how many tokens say only when or where, before a comma: today, at the party.
func asideLength(tokens []token) int {
	end := slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Link || isFood(t) || isCount(t) })
	if at(tokens, end).Text != "," {
		return 0
	}
	return end
}

// countsOf returns the counts of the list that the tokens start with, if they come to
// that many of the unit. Otherwise it is nil.
func countsOf(total nutrition.Amount, unit string, tokens []token) []*token {
	first := at(tokens, 0)
	if first.Role != lexicon.Number && (first.Role != lexicon.Link || !linkOf(first).Adjoins()) {
		return nil
	}
	var counts []*token
	var sum nutrition.Amount
	bracketed := first.Text == "("
	for i, t := range tokens {
		before, next := at(tokens, i-1), at(tokens, i+1)
		if t.Role == lexicon.Label { // the last count is a suggestion's own
			return nil
		}
		if !isInName(t) && !isCount(t) && (t.Role != lexicon.Link || linkOf(t) == Beside) || sum == total && !bracketed && !isInName(t) {
			break
		}
		listed := before.Role == lexicon.Link && (linkOf(before) <= And || linkOf(before) == Plus)
		if !isCount(t) || !listed && (before.Role == lexicon.Link || t.Role == lexicon.Article) {
			continue
		}
		if t.Tag != "" || next.Tag != unit && (lexicon.IsExact(next.Tag) || lexicon.IsExact(unit) && unit != lexicon.Cup) {
			return nil
		}
		counts, sum = append(counts, &tokens[i]), sum+t.Value
	}
	if len(counts) < 2 || sum != total {
		return nil
	}
	return counts
}
