package foods

import (
	"slices"
	"strings"
)

// phrases is a set of word sequences, filed under their first words.
type phrases map[string][][]string

func (p phrases) add(words []string) {
	if len(words) > 0 {
		p[words[0]] = append(p[words[0]], words)
	}
}

// longest returns the length of the longest phrase that words starts with.
func (p phrases) longest(words []string) int {
	best := 0
	for _, phrase := range p[words[0]] {
		if n := len(phrase); n > best && n <= len(words) && slices.Equal(phrase, words[:n]) {
			best = n
		}
	}
	return best
}

func (p phrases) occurIn(words []string) bool {
	for i := range words {
		if p.longest(words[i:]) > 0 {
			return true
		}
	}
	return false
}

// continues reports whether a longer phrase starts with all of words.
func (p phrases) continues(words []string) bool {
	return slices.ContainsFunc(p[words[0]], func(phrase []string) bool {
		return len(phrase) > len(words) && slices.Equal(phrase[:len(words)], words)
	})
}

// The word sets that the code refers to. The everyday list refers to others.
const (
	setSpelling = "spelling"
	setFiller   = "filler"
	setAny      = "any"
	setNeutral  = "neutral"
	setMethod   = "method"
	setStaples  = "staples"
)

// A vocabulary holds the words that surround the names of foods.
type vocabulary struct {
	variants  phrases             // spellings that have a standard form
	standards map[string][]string // the standard form of each
	sets      map[string]phrases  // by name
}

// parseVocabulary reads data/words.txt, whose header describes the format.
func parseVocabulary(text string) *vocabulary {
	v := &vocabulary{variants: phrases{}, standards: map[string][]string{}, sets: map[string]phrases{}}
	var set string
	for _, line := range dataLines(text) {
		switch {
		case strings.HasPrefix(line, "["):
			set = strings.Trim(line, "[]")
		case set == setSpelling:
			v.addSpellings(line)
		default:
			for phrase := range strings.SplitSeq(line, ",") {
				v.addToSet(set, v.words(phrase))
			}
		}
	}
	return v
}

// dataLines returns the lines that are neither blank nor comments.
func dataLines(text string) []string {
	return slices.DeleteFunc(splitTrimmed(text, "\n"), func(line string) bool { return line[0] == '#' })
}

// splitTrimmed splits text, trims the fields and drops the empty ones.
func splitTrimmed(text, separator string) []string {
	var fields []string
	for field := range strings.SplitSeq(text, separator) {
		if field = strings.TrimSpace(field); field != "" {
			fields = append(fields, field)
		}
	}
	return fields
}

func (v *vocabulary) addSpellings(line string) {
	standard, variants, _ := strings.Cut(line, "=")
	for _, variant := range splitTrimmed(variants, ",") {
		words := texts(lex(nil, variant))
		v.variants.add(words)
		v.standards[joined(words)] = texts(lex(nil, standard))
	}
}

func (v *vocabulary) addToSet(set string, words []string) {
	if v.sets[set] == nil {
		v.sets[set] = phrases{}
	}
	v.sets[set].add(words)
}

// tokens lexes text and standardises its spelling.
func (v *vocabulary) tokens(text string) []token {
	return v.standardise(lex(make([]token, 0, strings.Count(text, " ")+2), text))
}

func (v *vocabulary) standardise(typed []token) []token {
	var room [longestPhrase]string
	words := room[:0]
	for _, t := range typed {
		words = append(words, t.text)
	}
	if !v.variants.occurIn(words) {
		return typed
	}
	tokens := make([]token, 0, len(typed))
	for i := 0; i < len(typed); {
		n := v.variants.longest(words[i:])
		if n == 0 {
			tokens = append(tokens, typed[i])
		}
		for _, word := range v.standards[joined(words[i:i+n])] {
			tokens = append(tokens, token{text: word, start: typed[i].start, end: typed[i+n-1].end})
		}
		i += max(n, 1)
	}
	return tokens
}

func (v *vocabulary) words(text string) []string {
	var room [longestPhrase]token // keeps a short name's tokens off the heap
	return texts(v.standardise(lex(room[:0], text)))
}

// wordsOrWhole makes one word of a name that is all punctuation.
func (v *vocabulary) wordsOrWhole(name string) []string {
	if words := v.words(name); len(words) > 0 || Key(name) == "" {
		return words
	}
	return []string{Key(name)}
}

// has reports whether a set holds the word by itself.
func (v *vocabulary) has(set, word string) bool {
	return v.sets[set].longest([]string{word}) > 0
}

// uncovered returns the words that belong to no phrase of the harmless set or
// of the named ones.
func (v *vocabulary) uncovered(words, sets []string) []string {
	var rest []string
	for len(words) > 0 {
		n := v.sets[setAny].longest(words)
		for _, set := range sets {
			n = max(n, v.sets[set].longest(words))
		}
		if n == 0 && words[0] != "and" {
			rest = append(rest, words[0])
		}
		words = words[max(n, 1):]
	}
	return rest
}
