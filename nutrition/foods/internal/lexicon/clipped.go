package lexicon

import "strings"

// A clipping is the food that some words stand for, though they usually mean something else: a dog, mashed.
type clipping struct {
	name   string
	plural bool // only the plural does: whites
}

func (l *Lexicon) addClippings(name, clippings string) {
	for _, text := range Fields(clippings, ",") {
		l.clipped.Add(l.Words(text), clipping{name, strings.HasSuffix(text, "s")})
	}
}

// Clipped returns the name of the food that the first n tokens may be short for. If there is none, n is zero.
func (l *Lexicon) Clipped(tokens []Token) (name string, n int) {
	c, n := l.clipped.Longest(tokens)
	if n == 0 || c.plural && !tokens[n-1].Plural {
		return "", 0
	}
	return c.name, n
}
