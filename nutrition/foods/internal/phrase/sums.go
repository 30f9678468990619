package phrase

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// foldSums makes one amount of "1 cup plus 2 tbsp", "300 g + 150 g" and "1 cup minus 2 tbsp".
func foldSums(tokens []token) []token {
	for i := 1; i+2 < len(tokens); i++ {
		sign := signOfSum(tokens, i)
		if sign == 0 {
			continue
		}
		first, unit := at(tokens, i-2), tokens[i-1]
		ratio := nutrition.FromFloat(lexicon.GramsOrMillilitres(unit.Tag) / lexicon.GramsOrMillilitres(tokens[i+2].Tag))
		sum := token{Role: lexicon.Number, Text: first.Text, Start: unit.Start, End: unit.Start, Value: one}
		from := i - 1
		if isCount(first) {
			sum.Start, sum.End, sum.Value, from = first.Start, first.End, first.Value, i-2
		}
		sum.Text = cmp.Or(sum.Text, unit.Text)
		sum.Value = max(sum.Value+sign*tokens[i+1].Value.Scale(one, ratio), 0) // zero is unclear
		unit.End = tokens[i+2].End
		tokens, i = slices.Replace(tokens, from, i+3, sum, unit), from+1
	}
	return tokens
}

// signOfSum returns 1 or -1 if tokens[i] joins two measures of one food, and otherwise 0.
// Those of "chicken 300 g + 150 g rice" are of two.
func signOfSum(tokens []token, i int) nutrition.Amount {
	first, count, second := tokens[i-1], tokens[i+1], tokens[i+2]
	if !isExactUnit(first) || !isExactUnit(second) {
		return 0
	}
	counted := count.Role == lexicon.Number || count.Role == lexicon.Article && (first.Tag != lexicon.Cup || tokens[i].Text != "and") // a cup and a spoon of sugar
	lesser := isLesserUnit(second.Tag, first.Tag)
	weights := lexicon.Grams(first.Tag) > 0 && lexicon.Grams(second.Tag) > 0
	if !counted || !lesser && !weights && first.Tag != second.Tag || followsFood(tokens[:i]) && namesFoodSoon(tokens[i+3:]) {
		return 0
	}
	switch tokens[i].Text {
	case "plus", "+":
		return 1
	case "and":
		if lesser || first.Tag == second.Tag && count.Value < one {
			return 1
		}
	case "minus", "less":
		return -1
	}
	return 0
}
