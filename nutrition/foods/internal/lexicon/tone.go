package lexicon

import (
	"strings"
	"unicode"
)

// How a line is typed says nothing of the meal, and later rules should not have to allow for it.

// dropSignOff takes the "lol", the emoji and the stops off the end of a line, where many rules look for its last word.
func (l *Lexicon) dropSignOff(tokens []Token, emojiToo bool) []Token {
	for len(tokens) > 1 {
		last := tokens[len(tokens)-1]
		if last.Role == Word || last.Text != "." && !l.InSet("sign-off", last.Text) && (!emojiToo || !IsSymbol(last.Text)) {
			break
		}
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// hushCapitals forgets the capitals of a line that has nothing else, as they mark no names there.
func hushCapitals(line string, tokens []Token) {
	if !strings.ContainsFunc(line, unicode.IsLower) {
		for i := range tokens {
			tokens[i].Capital = false
		}
	}
}
