package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// unwrap takes the brackets off what only describes a food, and makes a link of
// those that list its parts.
func unwrap(tokens []token) {
	for open := range tokens {
		if tokens[open].Role != lexicon.Bracket {
			continue
		}
		end := open + 1
		for end < len(tokens) && tokens[end].Role != lexicon.Bracket {
			end++
		}
		inside := tokens[open+1 : end]
		closing := &token{}
		if at(tokens, end).Text == ")" {
			closing = &tokens[end]
		}
		tokens[open].Role, closing.Role = lexicon.Idle, lexicon.Idle
		switch follows := followsFood(tokens[:open]); {
		case tokens[open].Text == ")":
		case (follows || isCatchAll(at(tokens, open-1)) || followsHelping(tokens[:open])) && listsParts(inside):
			tokens[open].Role, tokens[open].Tag = lexicon.Link, "was"
			closing.Role, closing.Tag = lexicon.Link, "beside"
		case follows, at(tokens, end+1).Role == lexicon.Word:
			markMaker(inside)
		}
	}
}

// followsHelping reports whether the tokens end in a food, a comma and its amount: paella, one plate.
func followsHelping(tokens []token) bool {
	start := len(tokens)
	for isAmount(at(tokens, start-1)) {
		start--
	}
	return start < len(tokens) && at(tokens, start-1).Text == "," && isFood(at(tokens, start-2)) && !slices.ContainsFunc(tokens[:start], isCount)
}

// isCatchAll finds the words that only count the foods after them: 3 drinks, 2 snacks.
func isCatchAll(t token) bool { return t.Plural && (t.Is(lexicon.Form) || t.Is(lexicon.Meal)) }

func listsParts(tokens []token) bool {
	numbers := 0
	for i, t := range tokens {
		if t.Role == lexicon.Number && !lexicon.IsExact(at(tokens, i+1).Tag) {
			numbers++
		}
		if isFood(t) {
			return true
		}
	}
	return numbers > 1
}

// markMaker reads "(Smoke House) almonds" and "tacos (truck)".
func markMaker(tokens []token) {
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.Role != lexicon.Word, t.Kind >= lexicon.Telling, t.Kind == lexicon.Harmless:
		case t.Capital:
			t.Kind, t.Tag = lexicon.Brand, ""
		case t.Kind == lexicon.Thing:
			t.Role = lexicon.Idle
		}
	}
}
