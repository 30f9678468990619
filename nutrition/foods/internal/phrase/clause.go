package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// clauseAround returns the tokens around tokens[i], up to a comma or a stronger break.
func clauseAround(tokens []token, i int) []token {
	breaks := func(t token) bool {
		return t.Role == lexicon.Link && (t.Text == "," || t.Text == "." || t.Text == "so" || t.Text == "but")
	}
	from, to := i, i+1
	for from > 0 && !breaks(tokens[from-1]) {
		from--
	}
	for to < len(tokens) && !breaks(tokens[to]) {
		to++
	}
	return tokens[from:to]
}

// shortClauseAround returns the bounds of the shortest stretch around tokens[i] that could be a sentence.
// Unlike a clause it ends at "and", and unlike a statement it keeps a list of foods whole.
func shortClauseAround(lex *lexicon.Lexicon, tokens []token, i int) (from, to int) {
	breaks := func(i int) bool {
		t := tokens[i]
		listed := (t.Text == "and" || t.Text == ",") && isFood(at(tokens, i-1)) && namesFoodSoon(tokens[i+1:]) && !lex.InSet("definite", at(tokens, i+1).Text)
		return !t.InName && !listed && slices.Contains([]string{",", ".", "so", "but", "and", "and had", "then", "while", "because", "since", "after"}, t.Text)
	}
	from, to = i, i+1
	for from > 0 && !breaks(from) && !breaks(from-1) {
		from--
	}
	for to < len(tokens) && !breaks(to) {
		to++
	}
	return from, to
}
