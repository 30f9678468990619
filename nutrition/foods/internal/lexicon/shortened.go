package lexicon

import "strings"

// People shorten a word of a name by cutting off its end or by leaving out its vowels: cinn roll, brn rice.
// Too many words would fit either way, so only one that completes a name counts.

const shortestShortened = 3

// spelledOut returns the commonest word that tokens[i] is short for and that makes a name there, or else "".
func (l *Lexicon) spelledOut(tokens []Token, i int) string {
	typed := tokens[i].Text
	if len(typed) < shortestShortened {
		return ""
	}
	var best spelling
	letters := lettersOf(typed)
	for _, s := range l.speller[typed[0]] {
		if s.uses > best.uses && s.letters&letters == letters && isShortFor(typed, s.word) && l.completesName(tokens, i, s.word) {
			best = s
		}
	}
	return best.word
}

func isShortFor(typed, word string) bool {
	if len(typed) >= len(word) || strings.HasPrefix(word, typed) {
		return len(typed) < len(word)
	}
	if consonants(typed[1:]) != typed[1:] {
		return false
	}
	rest := word
	for _, letter := range typed {
		var found bool
		if _, rest, found = strings.Cut(rest, string(letter)); !found {
			return false
		}
	}
	return true
}
