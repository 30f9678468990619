package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A statement is a stretch of a line with at most one subject and its verb.
type statement struct {
	tokens []token
	// subject and verb are the places of their first words, or -1 if the statement has none.
	subject, verb int
}

// statements cuts a line at its stops and conjunctions, each of which opens the next statement.
func statements(lex *lexicon.Lexicon, tokens []token) []statement {
	var all []statement
	for from, to := 0, 1; from < len(tokens); to++ {
		if to == len(tokens) || opensStatement(lex, tokens[to]) && (to > from+1 || tokens[from].Text != ",") || turnsToSpeaker(tokens[from:to], tokens[to]) {
			s := statement{tokens: tokens[from:to]}
			s.subject = s.findSubject(lex)
			s.verb = s.findVerb(lex)
			all, from = append(all, s), to
		}
	}
	return all
}

func opensStatement(lex *lexicon.Lexicon, t token) bool {
	return !t.InName && !t.Listed && (t.Text == "," || t.Text == "." || t.Text == "+" || lex.InSet("conjunction", firstWord(t)))
}

// turnsToSpeaker finds the stop that dictation leaves out of "we had sushi I had 8 pieces".
func turnsToSpeaker(before []token, t token) bool {
	return firstWord(t) == "i" && slices.ContainsFunc(before, isFood) && slices.ContainsFunc(before, func(t token) bool { return firstWord(t) == "we" })
}

func firstWord(t token) string {
	word, _, _ := strings.Cut(t.Text, " ")
	return word
}

func (s statement) last() token { return s.tokens[len(s.tokens)-1] }

func (s statement) has(test func(token) bool) bool { return slices.ContainsFunc(s.tokens, test) }

// opens reports whether the conjunction that the statement starts with is in a set.
func (s statement) opens(lex *lexicon.Lexicon, set string) bool {
	return lex.InSet(set, firstWord(s.tokens[0])) || s.tokens[0].Text == "," && lex.InSet(set, firstWord(at(s.tokens, 1)))
}

// isFirst reports whether only a conjunction or talk stands before a place, unlike the "my" of "after my run".
func (s statement) isFirst(lex *lexicon.Lexicon, i int) bool {
	before := at(s.tokens, i-1)
	return opensStatement(lex, before) || before.Role == lexicon.Talk && !lex.IsVerb(before.Text) && before.Text != "to"
}

func (s statement) findSubject(lex *lexicon.Lexicon) int {
	for i, t := range s.tokens {
		word := firstWord(t)
		person := t.Tag == lexicon.TagPerson || lex.InSet("companion", word) && lex.InSet("serving", at(s.tokens, i+1).Text)
		if !t.InName && (lex.InSet("speaker", word) || s.isFirst(lex, i) && (lex.InSet("subject", word) || person)) {
			return i
		}
	}
	return -1
}

func (s statement) findVerb(lex *lexicon.Lexicon) int {
	for i, t := range s.tokens {
		before, own := at(s.tokens, i-1), s.tokens[i:i+1]
		switch {
		case t.InName, t.Listed, isFood(t):
		case isEatingVerb(lex, t), lex.InSet("modal", firstWord(t)), t.Role == lexicon.Talk && s.isFirst(lex, i) && lex.InSet("serving", t.Text):
			return i
		case s.subject < 0, i < s.subject, before.Role == lexicon.Article, lex.InSet("possessive", before.Text):
		case hasWordOf(lex, own, "copula"), hasWordOf(lex, own, "serving"), t.Role == lexicon.Negator && t.Tag != "" && t.Tag != tagWithout:
			return i
		case (t.Role == lexicon.Talk || t.Is(lexicon.Ordinary)) && lex.IsVerb(t.Text) && !strings.HasSuffix(t.Text, "ing") && !s.isNounHere(lex, i):
			return i
		}
	}
	return -1
}

// isNounHere tells the shift of "my night shift coffee" from the hit of "my coffee hit the spot".
func (s statement) isNounHere(lex *lexicon.Lexicon, i int) bool {
	return mayBeFood(at(s.tokens, i+1)) && !strings.HasSuffix(s.tokens[i].Text, "ed") && lex.InSet("possessive", s.tokens[s.subject].Text)
}

func isEatingVerb(lex *lexicon.Lexicon, t token) bool {
	if t.Role == lexicon.Link && linkOf(t) == Beside && !opensStatement(lex, t) {
		return !lex.InSet("adverb", firstWord(t)) && !hasWordOf(lex, []token{t}, "copula")
	}
	return hasWordOf(lex, []token{t}, "eating") && !lex.InSet("serving", t.Text)
}

// markVerbsAsTalk lets go of a verb that no list has, which would otherwise be taken for part of a food's name:
// I pinched three fries. That of "I scrambled two eggs" is part of it.
func markVerbsAsTalk(lex *lexicon.Lexicon, tokens []token) {
	for _, s := range statements(lex, tokens) {
		verb := at(s.tokens, s.verb)
		// With no food, the verb is all that keeps a figure from the food before: then I grazed 300 calories.
		keepsFigure := !s.has(isFood) && s.has(isEnergy)
		if verb.Is(lexicon.Ordinary) && s.subject >= 0 && !keepsFigure && !s.has(func(t token) bool { return lex.IsName(verb.Text, t.Text) }) {
			markAsTalk(s.tokens[s.verb : s.verb+1])
		}
	}
}
