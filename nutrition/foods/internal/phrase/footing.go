package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Footing is what the verb of a food's own statement says of its being eaten.
type Footing uint8

// The footings.
const (
	Verbless  Footing = iota // soup
	Taken                    // I had soup
	Besides                  // I had soup too
	Instead                  // but I only had soup
	Served                   // my wife made soup
	InPassing                // I'm sick of soup
)

// SaysEaten reports whether the member says in so many words that they ate the food.
func (f Footing) SaysEaten() bool { return f >= Taken && f <= Instead }

// markFootings gives each food the footing of its statement, and takes out one that was turned down.
func markFootings(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	all := statements(lex, tokens)
	fed := slices.ContainsFunc(all, func(s statement) bool { return s.verb >= 0 && s.footing(lex).SaysEaten() && s.has(isFood) })
	for i := range mentions {
		m := &mentions[i]
		food := slices.IndexFunc(m.Words, isFood)
		if food < 0 || m.Label != "" {
			continue
		}
		place := slices.IndexFunc(all, func(s statement) bool { return s.last().End >= m.Words[food].End })
		if place < 0 {
			continue
		}
		s := all[place]
		if s.verb >= 0 {
			m.Footing = s.footing(lex)
		} else if i > 0 && place > 0 && m.Link == And && isFood(all[place-1].last()) {
			m.Footing = mentions[i-1].Footing // it is the rest of a list
		}
		if s.has(func(t token) bool { return t.Tag == tagUnmet }) && slices.ContainsFunc(all[place+1:], func(s statement) bool { return s.tokens[0].Text == "but" || at(s.tokens, 1).Text == "but" }) {
			m.Footing = InPassing // I was going to have pizza, but fell asleep
		}
		isSubject := s.verb >= 0 && s.tokens[s.verb].Start >= m.Words[food].End
		if m.Footing == InPassing && (isSubject && !fed || s.suggestsEating(lex, m, m.Words[food]) || mayHaveGivenIn(lex, tokens)) {
			m.Footing = Served
		}
		if m.Presence == Eaten && m.Footing >= Served && !isSubject && !m.weighed() && m.Figures.Count() == 0 && isTurnedDown(lex, all[place+1:]) {
			m.Presence = LeftOut
		}
	}
}

func (s statement) footing(lex *lexicon.Lexicon) Footing {
	verb, next, rest := s.tokens[s.verb], at(s.tokens, s.verb+1), s.tokens[s.verb:]
	others := s.subject >= 0 && s.subject <= s.verb && !says(lex, s.tokens[s.subject:s.verb+1], "speaker")
	admits := next.Text == "have" && (isTalkWord(at(rest, 2)) || isEatingVerb(lex, at(rest, 2))) // might have overdone the nachos
	switch {
	case lex.InSet("modal", firstWord(verb)) && !admits && !says(lex, rest, "serving"):
		return InPassing
	case lex.HasCue("idiom", s.tokens) && !s.namesMeal(lex), others && says(lex, s.tokens[:s.verb], "bystander") && says(lex, rest, "eating") && !says(lex, s.tokens, "object"):
		return InPassing
	case others && isEatingVerb(lex, verb) && next.Is(lexicon.Ordinary) && lex.IsVerb(next.Text) && !slices.ContainsFunc(rest, isFood): // the hummus had gone off
		return InPassing
	case others && isEatingVerb(lex, verb) && !s.namesMeal(lex):
		return Served
	case admits, s.namesMeal(lex), slices.ContainsFunc(rest, func(t token) bool { return isEatingVerb(lex, t) }):
		return s.manner(lex)
	case says(lex, rest, "serving"), s.describesFood(lex):
		return Served
	}
	return InPassing
}

// namesMeal finds "for lunch" and "lunch was", but not "after lunch".
func (s statement) namesMeal(lex *lexicon.Lexicon) bool {
	for i, t := range s.tokens {
		if (t.Is(lexicon.Meal) || says(lex, s.tokens[i:i+1], "apart")) && !lex.InSet("time word", at(s.tokens, i-1).Text) {
			return true
		}
	}
	return false
}

// manner says how what was eaten stands to the foods of the other statements.
func (s statement) manner(lex *lexicon.Lexicon) Footing {
	switch {
	case says(lex, s.tokens, "instead"), s.opens(lex, "turn") && says(lex, s.tokens, "only"):
		return Instead
	case says(lex, s.tokens, "besides"):
		return Besides
	}
	return Taken
}

// describesFood reports whether a statement tells what only somebody who ate would bother to:
// what it was, what was in it or left out of it, or how much there was.
func (s statement) describesFood(lex *lexicon.Lexicon) bool {
	foods := 0
	for i, t := range s.tokens {
		if isFood(t) && (!t.Named || !at(s.tokens, i-1).Named) {
			foods++
		}
	}
	copula, subject := says(lex, s.tokens, "copula"), firstWord(at(s.tokens, s.subject))
	points := subject == "there" || lex.InSet("pronoun", subject) && at(s.tokens, s.subject+1).Role != lexicon.Word
	measured := s.has(func(t token) bool { return isExactUnit(t) || t.Role == lexicon.Nutrient })
	denies := s.has(func(t token) bool { return t.Role == lexicon.Negator })
	return measured || copula && (points || foods > 1) || denies && foods > 1
}

// suggestsEating reports whether a food has an amount, or is no part of the statement but only runs on
// from it: I was starving pizza.
func (s statement) suggestsEating(lex *lexicon.Lexicon, m *Mention, food token) bool {
	if lex.HasCue("idiom", s.tokens) {
		return false
	}
	lead := between(s.tokens, 0, food.Start)
	runsOn := len(lead) > s.verb+1 && at(lead, len(lead)-1).Is(lexicon.Ordinary)
	wished := m.Amount.Article && (says(lex, s.tokens, "modal") || s.has(func(t token) bool { return t.Tag == tagUnmet }))
	return runsOn && !says(lex, lead, "modal") || len(m.terms) > 0 && !wished || m.Times > 0 || m.Figures.Count() > 0
}

// isTurnedDown reports whether the member goes on to deny eating a food, before naming any other:
// there was cake, but I didn't have any.
func isTurnedDown(lex *lexicon.Lexicon, after []statement) bool {
	for _, s := range after {
		denial := slices.IndexFunc(s.tokens, func(t token) bool { return t.Role == lexicon.Negator && t.Tag == tagVerb })
		if denial >= 0 {
			rest := s.tokens[denial:]
			return (rest[0].Text == "said no" || says(lex, rest, "eating")) && !slices.ContainsFunc(rest, isFood) && !says(lex, rest, "apart")
		}
		if s.has(isFood) || lex.HasCue("giving in", s.tokens) {
			break
		}
	}
	return false
}
