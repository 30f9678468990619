package lexicon

import "slices"

// dropAbbreviationStops keeps "2 tbsp. butter" and "Dr. Pepper" in one sentence.
func (l *Lexicon) dropAbbreviationStops(tokens []Token) []Token {
	kept := tokens[:0]
	for i, t := range tokens {
		if t.Text == "." && l.isStrayStop(tokens, i) {
			continue
		}
		if t.Text != "." || len(kept) == 0 || l.endsSentence(kept, tokens[min(i+1, len(tokens)-1)]) || !l.isAbbreviation(kept[len(kept)-1].Text) {
			kept = append(kept, t)
		}
	}
	return kept
}

// endsSentence reports whether a stop after a food and its amount is a real one: rice 2 cups. Chicken.
// A shortened unit may as well be of what follows: coffee 2 tbsp. cream.
func (l *Lexicon) endsSentence(tokens []Token, next Token) bool {
	n := len(tokens)
	if n < 3 || tokens[n-2].Role != Number {
		return false
	}
	unit := tokens[n-1].Text
	if sure := (unit == "gram" || l.InSet("unshortened", unit)) && tokens[n-3].Text != ","; !sure && !next.Capital && next.Role != Number && next.Text != "." {
		return false
	}
	hasFood := false
	for _, t := range slices.Backward(tokens[:n-2]) {
		switch {
		case t.Role == Number:
			return false
		case t.Text == "." || t.Text == "+" || t.Text == "and" || t.Text == "with" || t.Text == "," && hasFood:
			return hasFood
		}
		hasFood = hasFood || l.KindOf(t.Text) == Food
	}
	return hasFood
}

func (l *Lexicon) isAbbreviation(word string) bool {
	const longest = 4
	standard, _ := l.spellings.Longest([]Token{{Text: word}})
	return l.InSetAsTyped("abbreviation", word) || len(word) <= longest && len(standard) == 1 && IsExact(standard[0])
}

// spell puts tokens into their standard spelling.
func (l *Lexicon) spell(tokens []Token) []Token {
	for i := 0; i < len(tokens); i++ {
		t := &tokens[i]
		if t.Plural && l.plurals[t.Text] != "" {
			t.Text = l.plurals[t.Text]
		}
		if t.Text == "t" && i > 0 && (tokens[i-1].Role == Number || l.InSet("heaped", tokens[i-1].Text)) && (i+1 == len(tokens) || tokens[i+1].Text != "bone") {
			// Cooks write T for a tablespoon and t for a teaspoon.
			if t.Text = "tsp"; t.Capital {
				t.Text = "tbsp"
			}
		}
		if t.Text == "gr" && i+1 < len(tokens) && (i == 0 || tokens[i-1].Role != Number) {
			// With no number it is no gram, but short for whichever of these makes a name.
			for _, word := range [...]string{"ground", "green", "greek"} {
				if l.IsName(word, tokens[i+1].Text) {
					t.Text = word
				}
			}
		}
		standard, n := l.spellings.Longest(tokens[i:])
		if n == 0 {
			continue
		}
		last := tokens[i+n-1]
		spelled := Token{Start: t.Start, End: last.End, Capital: t.Capital, Plural: last.Plural, Possessive: last.Possessive, Typo: t.Typo}
		tokens = slices.Replace(tokens, i, i+n, slices.Repeat([]Token{spelled}, len(standard))...)
		for j, word := range standard {
			tokens[i+j].Text, tokens[i+j].Plural = word, last.Plural && j == len(standard)-1
		}
		i += len(standard) - 1
	}
	return tokens
}
