package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// spellClipped puts in the whole name of a food that a list gives by a word or two of it: scrambled and toast, 2 dogs.
func spellClipped(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		name, n := lex.Clipped(tokens[i:])
		if n == 0 || isFood(tokens[i+n-1]) || !isItemOfList(lex, tokens, i, i+n) {
			continue // one that is a food already is the member's own
		}
		words, last := lex.Tokens(name, nil), tokens[i+n-1]
		noun := &words[len(words)-1]
		if noun.Text != last.Text && slices.Contains(lexicon.Texts(tokens), noun.Text) {
			continue // it describes the eggs or the potatoes that the line names
		}
		words = PlacedAt(words, last.End)
		words[0].Start, words[len(words)-1].Plural = tokens[i].Start, noun.Plural || last.Plural
		tokens = slices.Replace(tokens, i, i+n, words...)
	}
	return tokens
}

// isItemOfList reports whether tokens[from:to], with any amount before them, stand where a food would: beside
// another with only a link between, or counted and alone.
func isItemOfList(lex *lexicon.Lexicon, tokens []token, from, to int) bool {
	start := from
	for start > 0 && (isAmount(tokens[start-1]) || tokens[start-1].Text == "of" || tokens[start-1].Text == "some") {
		start--
	}
	link, next, counted := at(tokens, start-1), at(tokens, to), slices.ContainsFunc(tokens[start:from], isCount)
	opens := start == 0 || lex.InSet("ate", link.Text) || link.Tag == tagDay || isDash(link) && !followsFood(tokens[:start-1])
	if at(tokens, from-1).Role == lexicon.Number && !tokens[to-1].Plural && link.Role != lexicon.Word { // just 2 scrambled
		opens = opens || !slices.ContainsFunc(tokens[:start], isFood)
	}
	followsItem := isListLink(link) && isFood(at(tokens, start-2))
	leadsItem := isListLink(next) && startsWithFood(tokens[to+1:])
	word, sure := tokens[from], lex.InSet("only of its food", tokens[to-1].Text)
	switch {
	case word.Listed, from > 0 && word.Capital, isInName(next) && next.Role != lexicon.Idle:
		return false
	case counted && lex.IsName(word.Text, "wine"): // 2 whites
		return false
	case link.Text == "," && (sure || !isPlainEnglish(word)): // it may only describe the food before it: salmon, poached
		return followsItem && leadsItem && sure && !lex.InSet("mashable", tokens[start-2].Text)
	case followsItem && (isPlainEnglish(word) && !sure && !tokens[to-1].Plural || link.Tag == With.String() && hasWordOf(lex, tokens[:start], "filled")):
		return at(tokens, from-1).Role == lexicon.Number // tea with nan, vodka and club
	case followsItem:
		return next.Role != lexicon.Link || leadsItem || endsClause(tokens, to) || next.Text == "with"
	case next.Text == "," && !counted: // it may be a heading: cottage, beer and wings
		return opens && leadsItem && sure
	}
	return opens && (leadsItem || at(tokens, from-1).Role == lexicon.Number || sure && len(tokens) == to-from)
}

func isListLink(t token) bool {
	return t.Role == lexicon.Link && (t.Text == "+" || t.Text == "," || t.Tag == And.String() || t.Tag == With.String() || t.Tag == On.String())
}

// startsWithFood reports whether the tokens start with a food or with its amount.
func startsWithFood(tokens []token) bool {
	t := at(tokens, 0)
	return isCount(t) && slices.ContainsFunc(clauseAround(tokens, 0), isFood) || isFood(t)
}
