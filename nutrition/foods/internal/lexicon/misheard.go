package lexicon

import (
	"slices"
	"strings"
)

// Dictation and haste put one real word for another, which no spelling check can see: a bowl of serial, a dinner role.

// A mishearing is the food's word that some other word may stand for.
type mishearing struct {
	word string
	// alone says that it needs no name around it, if it stands where a food would.
	alone bool
}

// restoreMisheard puts back the words that make a food's name, and reports whether there were any.
func (l *Lexicon) restoreMisheard(tokens []Token) (restored bool) {
	for i := range tokens {
		t := &tokens[i]
		m, listed := l.misheard[t.Text]
		if !listed || t.InName {
			continue
		}
		if l.completesName(tokens, i, m.word) || m.alone && l.standsAsFood(tokens, i) {
			t.Text, t.Typo, t.Role, t.Tag, restored = m.word, t.Text, Word, "", true
		}
	}
	return restored
}

// completesName reports whether a word in the place of tokens[i] would be part of a longer name.
func (l *Lexicon) completesName(tokens []Token, i int, word string) bool {
	typed := tokens[i].Text
	tokens[i].Text = word
	defer func() { tokens[i].Text = typed }()
	for from := max(i-2, 0); from <= i; from++ {
		if _, n := l.names.Longest(tokens[from:]); n > 1 && from+n > i {
			return true
		}
	}
	return false
}

// standsAsFood reports whether tokens[i] is all of an item in a list, but for its amount and how it was cooked.
func (l *Lexicon) standsAsFood(tokens []Token, i int) bool {
	if i+1 < len(tokens) && tokens[i+1].Role != Link && tokens[i+1].Role != Number || i > 0 && tokens[i].Capital {
		return false
	}
	for _, t := range slices.Backward(tokens[:i]) {
		switch {
		case isSpent(t), t.Role == Number, t.Role == Fraction, t.Role == Article, t.Role == Unit, t.Text == "of", l.IsCooked(t.Text):
		default:
			return t.Role == Link && (t.Text == "and" || t.Text == "with" || t.Text == "," || l.InSet("ate", t.Text[strings.LastIndexByte(t.Text, ' ')+1:]))
		}
	}
	return true
}
