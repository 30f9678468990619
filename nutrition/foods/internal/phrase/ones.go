package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// spellOnes reads "a muffin, the blueberry one" as "a blueberry muffin".
func spellOnes(lex *lexicon.Lexicon, text string, tokens []token) []token {
	for i := 2; i < len(tokens); i++ {
		end := kindEnd(tokens, i)
		start := i - 1
		for isFood(at(tokens, start-1)) || at(tokens, start-1).NamesMaker() {
			start--
		}
		if end == 0 || start == i-1 || tokens[start].Role == lexicon.FullName {
			continue
		}
		if isSecondFood(tokens[:start]) { // the kind is let go, as it is no third food
			markAsTalk(tokens[i:end])
			continue
		}
		from, to := tokens[start].Start, tokens[i-2].End
		name := PlacedAt(lex.Tokens(text[tokens[i+1].Start:tokens[end-2].End]+" "+text[from:to], nil), from)
		name[len(name)-1].End = to
		if tokens[i-1].Text == "(" && at(tokens, end).Text == ")" {
			end++
		}
		tokens = slices.Replace(tokens, start, end, name...)
	}
	return tokens
}

// isSecondFood reports whether the tokens end in a food and a link, so that an aside could be about either food.
func isSecondFood(tokens []token) bool {
	link := len(tokens) - 1
	for isAmount(at(tokens, link)) {
		link--
	}
	return (at(tokens, link).Text == "and" || at(tokens, link).Text == "with") && isFood(at(tokens, link-1))
}

// kindEnd returns the end of an aside such as "the blueberry one" that starts at tokens[i], or else zero.
func kindEnd(tokens []token, i int) int {
	const mostWords = 4
	if opener := tokens[i-1].Text; tokens[i].Text != "the" || opener != "," && opener != "(" && opener != ":" {
		return 0
	}
	for end := i + 1; end <= i+1+mostWords && end < len(tokens); end++ {
		switch t, next := tokens[end], at(tokens, end+1); {
		case t.Text == "one" || t.Text == "kind":
			if end > i+1 && !isInName(next) && next.Role != lexicon.Number && !isWas(next) {
				return end + 1
			}
			return 0
		case t.Role != lexicon.Word && t.Role != lexicon.Size && t.Text != lexicon.Whole:
			return 0
		}
	}
	return 0
}
