package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// isSetAside reports whether a statement's food is for later or for somebody else, or was only on the
// member's mind, and the line does not go on to say that they had some.
func (s statement) isSetAside(lex *lexicon.Lexicon, line []token, after []statement) bool {
	food := slices.IndexFunc(s.tokens, isFood)
	hadSome := func(next statement) bool {
		return !next.has(isFood) && (hasWordOf(lex, next.tokens, "eating") || next.has(isCount))
	}
	if food < 0 || hasWordOf(lex, s.tokens, "consuming") || mayHaveGivenIn(lex, line) || slices.ContainsFunc(after, hadSome) {
		return false
	}
	lead, rest := s.tokens[:food], s.tokens[food+len(nameAt(s.tokens, food)):]
	followsMeal := s.tokens[0].Text == "," && slices.ContainsFunc(between(line, 0, s.tokens[0].Start), isFood)
	provided := hasWordOf(lex, lead, "serving") || hasWordOf(lex, lead, "getting")
	switch {
	case followsMeal && isOnlyInMind(lex, lead):
		return true
	case lex.HasCue("for later", rest[:min(len(rest), 2)]):
		return provided || followsMeal
	}
	return provided && isForOthers(lex, rest) && !hasWordOf(lex, between(line, s.tokens[food].End, line[len(line)-1].End), "ourselves")
}

// isOnlyInMind finds the words before the pizza of "soup, craving pizza" and of "soup, usually have pizza".
func isOnlyInMind(lex *lexicon.Lexicon, lead []token) bool {
	const mostWordsAfter = 2
	cue := slices.IndexFunc(lead, func(t token) bool { return isUnmet(t) && !t.Plural && lex.IsCue("only in mind", t.Text) })
	return cue >= 0 && len(lead)-cue-1 <= mostWordsAfter
}

// isForOthers reports whether the words after a food are "for the kids" or the like, and name no other food.
func isForOthers(lex *lexicon.Lexicon, rest []token) bool {
	isSomebody := hasWordOf(lex, rest, "companion") || at(rest, 1).Tag == lexicon.TagPerson
	return at(rest, 0).Text == "for" && isSomebody && !slices.ContainsFunc(rest, func(t token) bool { return isFood(t) || t.Possessive })
}
