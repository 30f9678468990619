package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// tagParty marks the talk that says how many people shared a food. Its Value is that number.
const tagParty = "party"

// markParty makes one token of the words that count the people, so that their number is taken for no amount.
func markParty(lex *lexicon.Lexicon, tokens []token) []token {
	const mostPeople = 20 * one
	shared := hasWordOf(lex, tokens, "sharing")
	for i, t := range tokens {
		people, length := impliedParty(lex, tokens, i)
		if people == 0 && shared {
			people, length = statedParty(lex, tokens, i)
		}
		if people > one && people <= mostPeople && !t.InName {
			return merged(tokens, i, i+length, token{Role: lexicon.Talk, Text: t.Text, Tag: tagParty, Value: people})
		}
	}
	return tokens
}

// impliedParty reads the words at tokens[i] that tell of sharing by themselves: between the three of us, half each.
// It returns the number of people and of tokens.
func impliedParty(lex *lexicon.Lexicon, tokens []token, i int) (nutrition.Amount, int) {
	t, next, count := tokens[i], at(tokens, i+1), i+1
	if next.Text == "the" {
		count++
	}
	among, people := lex.InSet("among", t.Text), at(tokens, count).Value
	switch {
	case (among || t.Text == "for" && isFood(at(tokens, i-1))) && isOfUs(tokens, count):
		return people, count + 3 - i
	case among && isNumber(at(tokens, count)) && isPeople(lex, at(tokens, count+1)):
		return people, count + 2 - i
	case isOfUs(tokens, i) && slices.ContainsFunc(tokens[i:], func(t token) bool { return lex.InSet("among", t.Text) }):
		return t.Value, 3
	case t.Text == "half" && next.Text == "each" && at(tokens, i-1).Text == "," && endsClause(tokens, i+2) && namesOthers(lex, tokens[:i]):
		return 2 * one, 2
	case t.Text == "went" && next.Text == "half" && at(tokens, i+2).Text == "on":
		return 2 * one, 3
	}
	return 0, 0
}

// statedParty is impliedParty for the words that need a verb of sharing: three ways, by 4, 50/50.
func statedParty(lex *lexicon.Lexicon, tokens []token, i int) (nutrition.Amount, int) {
	t, next := tokens[i], at(tokens, i+1)
	divides := lex.InSet("among", t.Text) || t.Text == "by" && lex.InSet("sharing", at(tokens, i-1).Text)
	switch {
	case t.Text == "50/50":
		return 2 * one, 1
	case isNumber(t) && next.Text == "way":
		return t.Value, 2
	case isOfUs(tokens, i):
		return t.Value, 3
	case divides && isNumber(next) && endsClause(tokens, i+2):
		return next.Value, 2
	}
	return 0, 0
}

func isOfUs(tokens []token, count int) bool {
	return isNumber(at(tokens, count)) && at(tokens, count+1).Text == "of" && at(tokens, count+2).Text == "us"
}

func isPeople(lex *lexicon.Lexicon, t token) bool {
	return t.Tag == lexicon.TagPerson || lex.InSet("companion", t.Text) || lex.InSet("company", t.Text)
}

// namesOthers reports whether the tokens bring in somebody besides the member.
func namesOthers(lex *lexicon.Lexicon, tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return isPeople(lex, t) || firstWord(t) == "we" })
}

// sharers returns the words after "with" that name somebody, up to the end of the sentence.
func sharers(lex *lexicon.Lexicon, tokens []token) []token {
	var people []token
	with := false
	for _, t := range tokens {
		if t.Text == "." || t.Text == "+" {
			break
		}
		if with && isPeople(lex, t) {
			people = append(people, t)
		}
		with = with || t.Text == "with"
	}
	return people
}

// subjects returns the other one in "my wife and I", "me and Sam" or "we", which ends the tokens.
func subjects(lex *lexicon.Lexicon, tokens []token) []token {
	last := len(tokens) - 1
	first := last - 2
	if lex.InSet("possessive", at(tokens, last-1).Text) {
		first--
	}
	switch end, other := at(tokens, last), at(tokens, last-2); {
	case end.Text == "we":
		return tokens[last:]
	case at(tokens, first+1).Text != "and":
	case end.Text == "i" && isPeople(lex, other):
		return []token{other}
	case at(tokens, first).Text == "me" && isPeople(lex, end):
		return tokens[last:]
	}
	return nil
}
