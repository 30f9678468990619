package lexicon

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Key folds a name's case, accents and spacing, so that names which differ
// only in those compare equal. It is empty only for a blank name.
func Key(name string) string {
	if key := OneSpaced(fold(name)); key != "" {
		return key
	}
	return OneSpaced(name)
}

// OneSpaced trims text and leaves one space between its words.
func OneSpaced(text string) string {
	for i, r := range text {
		if r == ' ' && i > 0 && text[i-1] == ' ' || (r < ' ' || r > unicode.MaxASCII) && unicode.IsSpace(r) {
			return strings.Join(strings.Fields(text), " ")
		}
	}
	return strings.TrimSpace(text)
}

// fold decomposes letter by letter, because normalising a whole string takes a
// large buffer, and every keystroke folds hundreds of saved names.
func fold(text string) string {
	if isASCII(text) {
		return strings.ToLower(text)
	}
	const usualLength = 64
	folded := make([]byte, 0, usualLength)
	for i, r := range text {
		if r <= unicode.MaxASCII {
			folded = append(folded, byte(unicode.ToLower(r)))
			continue
		}
		parts := norm.NFKD.PropertiesString(text[i:]).Decomposition()
		if parts == nil {
			folded = appendFolded(folded, r)
		}
		for _, part := range string(parts) {
			folded = appendFolded(folded, part)
		}
	}
	return string(folded)
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] > unicode.MaxASCII {
			return false
		}
	}
	return true
}

func appendFolded(folded []byte, r rune) []byte {
	switch {
	case r <= unicode.MaxASCII:
	case isAccent(r), unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return folded
	case r == '’':
		r = '\''
	}
	return utf8.AppendRune(folded, unicode.ToLower(r))
}

// isAccent leaves out the marks of scripts in which they tell words apart.
func isAccent(r rune) bool { return '\u0300' <= r && r <= '\u036f' }

// Stem gives a word and its plural one form, which need not be a real word:
// cookie and cookies are both cooky.
func Stem(word string) string {
	const shortest = 3
	if len(word) < shortest || word == "its" || word == "was" {
		return word
	}
	if !strings.HasSuffix(word, "ss") && !strings.HasSuffix(word, "us") {
		word = strings.TrimSuffix(word, "s")
	}
	if len(word) <= shortest || word[len(word)-1] != 'e' {
		return word
	}
	if root, ok := strings.CutSuffix(word, "ie"); ok {
		return root + "y"
	}
	for _, ending := range [...]string{"che", "she", "sse", "xe", "oe"} {
		if strings.HasSuffix(word, ending) {
			return word[:len(word)-1]
		}
	}
	return word
}

// Begins reports whether typed is the start of a stemmed word or of its plural.
func Begins(word, typed string) bool {
	if word[0] != typed[0] {
		return false
	}
	if strings.HasPrefix(word, typed) {
		return true
	}
	last := len(word) - 1
	return len(typed) == len(word) && word[last] == 'y' && typed[last] == 'i' && word[:last] == typed[:last]
}
