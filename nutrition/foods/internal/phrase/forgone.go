package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A line may tell why a food was not eaten without ever denying it: "the cake had expired, so I had toast".

// leaveForgone takes out a food with no amount whose clause has a word such as "expired",
// if another clause says what was eaten and nothing says that the member gave in.
func leaveForgone(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	if len(mentions) < 2 || !lex.HasCue("forgone", tokens) && !lex.HasCue("nothing else", tokens) || mayHaveGivenIn(lex, tokens) {
		return
	}
	for i := range mentions {
		m := &mentions[i]
		if m.Presence != Eaten || !slices.ContainsFunc(m.Words, isFood) || len(m.terms) > 0 || m.Figures.Count() > 0 || m.Listed() {
			continue
		}
		food := slices.IndexFunc(tokens, func(t token) bool { return t.Start >= m.Start && isFood(t) })
		if food < 0 {
			continue
		}
		from, to := shortClauseAround(lex, tokens, food)
		forgone := lex.HasCue("forgone", tokens[from:min(to+1, len(tokens))]) || givesWayTo(lex, tokens[from:to], tokens[to:])
		if forgone && !isEatenIn(lex, tokens[from:food]) && tellsOfEatingOutside(lex, tokens, from, to) {
			m.Presence = LeftOut
		}
	}
}

// mayHaveGivenIn reports whether a line has words such as "anyway", or a count with no food of its own: tempted by the cookies, had 3.
func mayHaveGivenIn(lex *lexicon.Lexicon, tokens []token) bool {
	for i := range tokens {
		end := i + 1
		for isAmount(at(tokens, end)) {
			end++
		}
		if next := at(tokens, end); end > i+1 && hasWordOf(lex, tokens[i:i+1], "eaten") && next.Role != lexicon.Word && next.Role != lexicon.Idle {
			return true
		}
	}
	return lex.HasCue("giving in", tokens)
}

// tellsOfEatingOutside reports whether the line says, outside tokens[from:to], that some food was eaten.
func tellsOfEatingOutside(lex *lexicon.Lexicon, tokens []token, from, to int) bool {
	tells := func(stretch []token) bool {
		isMealsFood := hasWordOf(lex, stretch, "main meal") && slices.ContainsFunc(stretch, isWas) // lunch was soup
		return (isMealsFood || hasWordOf(lex, stretch, "eaten")) && slices.ContainsFunc(stretch, isFood)
	}
	return tells(tokens[:from]) || tells(tokens[to:])
}

// giveIn takes back a denial that the line goes on to undo: resisted the fries, then gave in.
func giveIn(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	isEaten := func(m Mention) bool { return m.Presence == Eaten && m.NamesFood() }
	for i := range mentions {
		m := &mentions[i]
		if m.Presence == Eaten || !m.NamesFood() || m.denial == "no" {
			continue
		}
		rest := between(tokens, m.End, tokens[len(tokens)-1].End)
		turn := slices.IndexFunc(rest, func(t token) bool {
			return slices.Contains([]string{"but", "so", "then", "and"}, t.Text) || isSpeaker(t)
		})
		// With another food or eater there, "had some" may be of those.
		if turn < 0 || slices.ContainsFunc(rest[turn:], func(t token) bool {
			return t.Role == lexicon.Negator || t.Is(lexicon.Thing) || mayBeFood(t) || t.Tag == tagDay
		}) {
			continue
		}
		fetched := lex.HasCue("fetched", rest[turn:]) && lex.HasCue("longing", tokens)
		if fetched || lex.HasCue("after all", rest[turn:]) || lex.HasCue("eaten up", rest[turn:]) && !slices.ContainsFunc(mentions, isEaten) {
			m.Presence = Eaten
		}
	}
}

// givesWayTo reports whether a statement about no meal is followed by all that was eaten:
// bought beer for the house, but all I had was toast.
func givesWayTo(lex *lexicon.Lexicon, statement, rest []token) bool {
	turn := slices.IndexFunc(rest, func(t token) bool { return t.Text == "so" || t.Text == "but" })
	told := slices.ContainsFunc(statement, func(t token) bool { return isPlainEnglish(t) || t.Role == lexicon.Talk })
	return turn >= 0 && told && !hasWordOf(lex, statement, "occasion") && lex.HasCue("nothing else", rest[turn:])
}

// isOthersTurn reports whether tokens[verb] says what somebody else ate, in a line that has
// the member's own food too: I had soup, Mark had the cake.
func isOthersTurn(lex *lexicon.Lexicon, tokens []token, verb int) bool {
	who := at(tokens, verb-1)
	if !lex.InSet("taking", tokens[verb].Text) || who.Possessive || who.Tag != lexicon.TagPerson && !lex.InSet("companion", who.Text) {
		return false
	}
	from, to := shortClauseAround(lex, tokens, verb)
	if turn := slices.IndexFunc(tokens[verb:to], isSpeaker); turn > 0 && isFood(tokens[verb+turn-1]) { // dictation has no comma there
		to = verb + turn
	}
	isSubject := verb-from == 1 || verb-from == 2 && lex.InSet("possessive", tokens[from].Text)
	isMember := func(t token) bool { return t.Text == "me" || t.Text == "us" }
	followsMeal := at(tokens, from-1).Text == "," && slices.ContainsFunc(tokens[:from], isFood) && !hasWordOf(lex, tokens[:from], "companion")
	hasOwn := tellsOfEatingOutside(lex, tokens, from, to) || followsMeal && lex.InSet("consuming", tokens[verb].Text)
	return isSubject && hasOwn && !includesSpeaker(tokens[:from]) && !slices.ContainsFunc(tokens[verb:to], isMember) && !mayHaveGivenIn(lex, tokens)
}

// isEatenIn reports whether the words before a food say that the member ate it, unlike "nobody had".
func isEatenIn(lex *lexicon.Lexicon, lead []token) bool {
	verb := slices.IndexFunc(lead, func(t token) bool { return hasWordOf(lex, []token{t}, "eaten") || lex.InSet("getting", t.Text) })
	return verb >= 0 && at(lead, verb-1).Text != "nobody" && at(lead, verb-1).Text != "wish"
}
