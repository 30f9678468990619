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

// dropStumbles takes out what dictation writes down of a pause for thought: "a cup of, um, beef uh gravy", "mac and and cheese".
func (l *Lexicon) dropStumbles(tokens []Token) []Token {
	kept := tokens[:0]
	for i := 0; i < len(tokens); i++ {
		t, last := tokens[i], len(kept)-1
		switch {
		case last < 0:
		case len(t.Text) <= len("umm") && !t.Plural && l.InSet("hesitation", t.Text) && !l.IsName(kept[last].Text, t.Text):
			if i+1 < len(tokens) && tokens[i+1].Text == "," {
				i++
			}
			if i+1 < len(tokens) && l.isNumber(tokens[i+1]) && (l.isNumber(kept[last]) || last > 0 && kept[last].Text == "," && l.isNumber(kept[last-1])) {
				break // it takes the first back: 100 uh 150 g
			}
			if last > 0 && kept[last].Text == "," && (l.InSet("leads on", kept[last-1].Text) || kept[last-1].Role == Number) {
				kept = kept[:last]
			}
			continue
		case t.Text == kept[last].Text && l.InSet("leads on", t.Text):
			continue
		}
		kept = append(kept, t)
	}
	return kept
}

func (l *Lexicon) isNumber(t Token) bool {
	s, _ := l.senses.Longest([]Token{t})
	return t.Role == Number || s.role == Number
}

// hushCapitals forgets the capitals of a line that has nothing else, as they mark no names there.
func hushCapitals(line string, tokens []Token) {
	if !strings.ContainsFunc(line, unicode.IsLower) {
		for i := range tokens {
			tokens[i].Capital = false
		}
	}
}
