package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// dropContainers reads "a glass from a bottle of wine" and "2 squares off a chocolate bar"
// as that much of the food, and not as all that it was taken from.
func dropContainers(lex *lexicon.Lexicon, tokens []token) {
	for i, t := range tokens {
		if end := packageEnd(lex, tokens, i); end > 0 {
			markAsTalk(tokens[i:end])
			continue
		}
		measure := at(tokens, i-1)
		measured := measure.Role == lexicon.Unit && isBareMeasure(tokens[:i]) || measure.Is(lexicon.Form) && measure.Plural && isBareMeasure(tokens[:i-1])
		if !measured || t.Role == lexicon.Word || !hasWordOf(lex, tokens[i:i+1], "taken from") {
			continue
		}
		name := i + 1
		if at(tokens, name).Text == "of" {
			name++
		}
		if opener := at(tokens, name); opener.Role != lexicon.Article && !lex.InSet("definite", opener.Text) {
			continue
		}
		name++
		end := name
		for isInName(at(tokens, end)) || at(tokens, end).Role == lexicon.Number {
			end++
		}
		source := tokens[name:end]
		food := slices.IndexFunc(source, isFood)
		if food < 0 || lex.InSet("venue", source[len(source)-1].Text) && t.Role == lexicon.Remark && !source[len(source)-1].InName {
			continue
		}
		name += 1 + max(slices.IndexFunc(source[:food], func(t token) bool { return t.Text == "of" }), slices.IndexFunc(source[:food], isExactUnit))
		for j := i; j < name; j++ {
			tokens[j].Role, tokens[j].Text, tokens[j].Tag = lexicon.Idle, "of", ""
		}
	}
}

// packageEnd returns the end of the package that a measured food came out of, if one
// starts at tokens[i]: half a cup of ice cream out of the 2 L tub. Otherwise it is zero.
func packageEnd(lex *lexicon.Lexicon, tokens []token, i int) int {
	t, opener := tokens[i], at(tokens, i+1)
	if at(tokens, i-1).Role != lexicon.Word || t.Listed || t.Role == lexicon.Word || t.Text != "of" && t.Text != "out of" ||
		!lex.InSet("definite", opener.Text) && (opener.Role != lexicon.Article || t.Text == "of") {
		return 0
	}
	end := i + 2
	for isAmount(at(tokens, end)) {
		end++
	}
	food := slices.IndexFunc(tokens[:i], isFood)
	if food < 0 || !lex.IsPack(tokens[end-1].Tag) || tokens[end-1].Plural || !endsClause(tokens, end) && at(tokens, end).Role != lexicon.Link {
		return 0
	}
	if t.Text == "of" && !slices.ContainsFunc(tokens[:food], func(t token) bool { return t.Role == lexicon.Number && t.Value > one }) {
		return 0
	}
	return end
}

// isBareMeasure reports whether the tokens end in an amount that follows no food.
func isBareMeasure(tokens []token) bool {
	start := len(tokens)
	for isAmount(at(tokens, start-1)) {
		start--
	}
	return slices.ContainsFunc(tokens[start:], isCount) && !mayBeFood(at(tokens, start-1))
}
