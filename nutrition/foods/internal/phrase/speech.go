package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// Dictated lines say numbers loosely.

// foldSpeech makes plain amounts of "2 of the 8", "50% of" and "two three".
func foldSpeech(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		t, next := tokens[i], at(tokens, i+1)
		switch whole := wholeAfter(tokens, i); {
		case t.Role == lexicon.Word && strings.HasSuffix(t.Text, "%") && next.Text == "of" && !t.InName && !isFood(at(tokens, i+2)):
			percent, _ := nutrition.Parse(strings.TrimSuffix(t.Text, "%"), nutrition.Servings) // a bad one is zero, which is unclear
			end, tag := fractionOf(tokens, i+1)
			tokens = merged(tokens, i, end, token{Role: lexicon.Number, Text: t.Text, Value: percent / 100, Tag: tag})
		case isNumber(t) && next.Text == "percent" && at(tokens, i+2).Text == "of" && t.Value < hundred && lastFood(tokens[:i]) < 0:
			end, tag := fractionOf(tokens, i+2)
			tokens = merged(tokens, i, max(end, i+2), token{Role: lexicon.Number, Text: t.Text, Value: t.Value / 100, Tag: tag})
		case t.Role == lexicon.Word && strings.HasSuffix(t.Text, "%") && at(tokens, i-1).Text == "ate" && endsClause(tokens, i+1):
			percent, _ := nutrition.Parse(strings.TrimSuffix(t.Text, "%"), nutrition.Servings)
			tokens[i].Role, tokens[i].Value = lexicon.Number, percent/100
		case whole == 0 && isNumber(t) && t.Value > one && next.Text == "of" && lex.InSet("possessive", at(tokens, i+2).Text) && isAmount(at(tokens, i+3)):
			tokens[i+2].Role = lexicon.Idle // three of those cans of cola
		case t.Role == lexicon.Article && lex.InSet("taste", next.Tag) && endsClause(tokens, i+2) && hasWordOf(lex, tokens[max(i-1, 0):i], "ate"):
			tokens[i].Role = lexicon.Number // a burger, but I only had a bite
		case misheard(t) > 0 && next.Plural && (next.Role == lexicon.Unit && i == 0 || at(tokens, i-1).Role == lexicon.Link && (next.Role == lexicon.Unit || isFood(next) && tokens[i-1].Text == "with")):
			tokens[i].Role, tokens[i].Value = lexicon.Number, misheard(t)
		case t.Text == "to" && i == 0 && (isCountable(tokens[1:]) || next.Tag == tagExtra):
			tokens[i].Role, tokens[i].Value = lexicon.Number, misheard(t)
		case t.Text == "eight" && !t.InName && (next.Role == lexicon.Article || next.Text == "some") && at(tokens, i-1).Role != lexicon.Remark:
			tokens[i].Role, tokens[i].Text, tokens[i].Tag = lexicon.Link, "ate", Beside.String() // as dictation hears "I ate a banana"
		case whole > 0:
			tokens = merged(tokens, i, whole+1, t)
		case isLooseRange(tokens, i):
			tokens = merged(tokens, i, i+2, middleOf(t, next))
		case t.Role == lexicon.Number && next.Text == "+" && next.Start == t.End && at(tokens, i+2).Plural && !mayBeFood(at(tokens, i-1)):
			tokens[i+1].Role = lexicon.Idle // 3+ cookies
		case t.Text == "another" && next.Text == "one" && next.Value == one && at(tokens, i+2).Role != lexicon.Word && !isAmount(at(tokens, i+2)) && at(tokens, i+2).Text != "of":
			tokens = merged(tokens, i, i+2, t)
		case t.Role == lexicon.Number && next.Text == "time" && next.Plural && isFood(at(tokens, i-1)) && at(tokens, i+2).Role != lexicon.Article:
			tokens = merged(tokens, i, i+2, token{Role: lexicon.Number, Text: twice, Value: t.Value}) // but not "three times a week"
		}
	}
	return tokens
}

// wholeAfter returns the place of the 8 in "2 of the 8" or "2 out of 8", or else zero.
func wholeAfter(tokens []token, i int) int {
	j := i + 2
	if joiner := at(tokens, i+1).Text; tokens[i].Role != lexicon.Number || tokens[i].Value < one || joiner != "of" && joiner != "out of" {
		return 0
	}
	if t := at(tokens, j); t.Text == "the" || t.Text == "my" {
		j++
	}
	name := nameAt(tokens, j+1)
	plural := at(tokens, j+1).Plural || at(name, len(name)-1).Plural
	if whole := at(tokens, j); whole.Role == lexicon.Number && whole.Value > tokens[i].Value && plural && lexicon.Grams(tokens[j+1].Tag) == 0 && tokens[j+1].Tag != lexicon.Millilitre {
		return j
	}
	return 0
}

// isCountable reports whether a line's rest opens with a plural food, and has no count or verb of its own for it.
func isCountable(tokens []token) bool {
	name := nameAt(tokens, 0)
	return len(name) > 0 && isFood(name[0]) && name[len(name)-1].Plural && !hasNumber(tokens) &&
		!slices.ContainsFunc(tokens, func(t token) bool { return t.Role == lexicon.Talk || isWas(t) || t.Text == "i had" })
}

// SoundsLikeNumber reports whether a word may be read as the count of what follows it.
func SoundsLikeNumber(t lexicon.Token) bool { return misheard(t) > 0 }

// misheard returns the number that a word sounds like, or else zero: I had to slices.
func misheard(t token) nutrition.Amount {
	switch t.Text {
	case "to", "too":
		return 2 * one
	case "for":
		return 4 * one
	}
	return 0
}

// spellOrdinals reads the end of "2 beers and then a third" as "another", which is no fraction of a beer.
func spellOrdinals(tokens []token) []token {
	ordinals := [...]string{"second", "third", "fourth", "fifth"}
	var reached nutrition.Amount // by the last ordinal
	for i := 1; i+1 < len(tokens); i++ {
		earlier := one * nutrition.Amount(1+slices.Index(ordinals[:], tokens[i+1].Text))
		end, leads := i+2, tokens[i-1].Text == "then"
		if at(tokens, end).Text == "one" {
			end, leads = end+1, tokens[i-1].Role == lexicon.Link
		}
		isEarlier := func(t token) bool { return isCount(t) && t.Value == earlier }
		next := at(tokens, end)
		closes := !isInName(next) || isPast(next)
		if earlier > 0 && tokens[i].Role == lexicon.Article && leads && closes && (reached == earlier || slices.ContainsFunc(tokens[:i], isEarlier)) {
			reached = earlier + one
			tokens = merged(tokens, i, end, token{Role: lexicon.Article, Text: "another", Value: one})
		}
	}
	return tokens
}
