package lexicon

import (
	"slices"
	"strings"
	"unicode"
)

// How a line is typed says nothing of the meal, and later rules should not have to allow for it.

// dropSignOff takes the "lol", the emoji and the stops off the end of a line, where many rules look for its last word.
func (l *Lexicon) dropSignOff(tokens []Token) []Token {
	for len(tokens) > 1 {
		last := tokens[len(tokens)-1]
		if last.Role == Word || last.Text != "." && !l.InSet("sign-off", last.Text) && !IsSymbol(last.Text) {
			break
		}
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// dropStumbles takes out what dictation writes down of a pause for thought: "a cup of, um, beef uh gravy", "mac and and cheese".
// A name of the member's keeps its words.
func (l *Lexicon) dropStumbles(tokens []Token, own Phrases[Kind]) []Token {
	for i := 1; i < len(tokens); i++ {
		if from, to := l.stumbleAt(tokens, i); from < to && !own.Covers(tokens, i) {
			tokens, i = slices.Delete(tokens, from, to), from-1
		}
	}
	return tokens
}

// stumbleAt returns the bounds of a stumble at tokens[i], with its commas. They are equal if there is none.
func (l *Lexicon) stumbleAt(tokens []Token, i int) (from, to int) {
	t, before := tokens[i], tokens[i-1]
	if t.Text == before.Text && t.End-t.Start == before.End-before.Start && l.InSet("leads on", t.Text) { // unlike the w and the with of "A&W with"
		return i, i + 1
	}
	if len(t.Text) > len("umm") || t.Plural || !l.InSet("hesitation", t.Text) || l.IsName(before.Text, t.Text) {
		return i, i
	}
	from, to = i, i+1
	if to < len(tokens) && tokens[to].Text == "," {
		to++
	}
	if before.Text == "," && i > 1 && (l.InSet("leads on", tokens[i-2].Text) || l.isNumber(tokens[i-2])) {
		from--
	}
	if to < len(tokens) && l.isNumber(tokens[from-1]) && l.isNumber(tokens[to]) {
		return i, i // it takes the first back: 100 uh 150 g
	}
	return from, to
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
