package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// denyRemoved reads "took the bun off" as "without the bun".
func denyRemoved(lex *lexicon.Lexicon, tokens []token, verb int) {
	end := verb + 1
	for at(tokens, end).Role == lexicon.Idle || at(tokens, end).Role == lexicon.Word || at(tokens, end).Text == "and" {
		if lex.InSet("removed", tokens[end].Text) {
			break
		}
		end++
	}
	if end == verb+1 || !lex.InSet("removed", at(tokens, end).Text) {
		return
	}
	// With no other food to come off, it was only fetched: took the pizza out of the freezer.
	if slices.ContainsFunc(tokens[:verb], isFood) && (at(tokens, end+1).Role == lexicon.Link || at(tokens, end+1).Text == "before" || end+1 == len(tokens)) || namesFoodSoon(tokens[end+1:]) {
		tokens[verb].Role, tokens[verb].Tag = lexicon.Negator, tagWithout
		tokens[end].Role, tokens[end].Tag = lexicon.Link, Beside.String()
	}
}

// namesFoodSoon reports whether a food comes before any link or talk.
func namesFoodSoon(tokens []token) bool {
	i := slices.IndexFunc(tokens, func(t token) bool {
		return isFood(t) || t.Role != lexicon.Idle && t.Role != lexicon.Word && !isAmount(t)
	})
	return i >= 0 && isFood(tokens[i])
}

// denyBackward reads "burger, bun removed" as "burger, without bun".
func denyBackward(lex *lexicon.Lexicon, tokens []token, negator int) {
	from, isItem := itemBefore(tokens, negator)
	markAsTalk(tokens[negator : negator+1])
	switch {
	case at(tokens, negator+1).Text == "the", at(tokens, negator+1).Role == lexicon.Word && slices.ContainsFunc(tokens[:negator], isFood):
		tokens[negator].Role, tokens[negator].Tag = lexicon.Negator, tagWithout // removed the bun
	case isItem:
		tokens[from-1].Role, tokens[from-1].Tag = lexicon.Negator, tagWithout
	case from < negator-1 && lex.InSet("rind", tokens[negator-1].Text) && isFood(tokens[negator-2]):
		tokens[negator-1].Role = lexicon.Idle // red pepper seeds removed
	}
}

// itemBefore returns where the words that end at a place start, and whether they are one name that a link or a bracket sets after a food.
func itemBefore(tokens []token, end int) (from int, isItem bool) {
	from = end
	for from > 0 && (tokens[from-1].Role == lexicon.Idle || tokens[from-1].Text == ")" || tokens[from-1].Role == lexicon.Word) {
		from--
	}
	lead := at(tokens, from-1)
	return from, from < end && isOneName(tokens[from:end]) && (lead.Role == lexicon.Link || lead.Text == "(") && slices.ContainsFunc(tokens[:from], isFood)
}

// isOneName tells "bun removed" from "shrimp shells removed", whose shrimp were eaten.
func isOneName(tokens []token) bool {
	words := slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.Role != lexicon.Word })
	return len(words) == 1 || !slices.ContainsFunc(words, func(t token) bool { return !t.InName })
}
