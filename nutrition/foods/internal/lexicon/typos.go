package lexicon

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"clubfuel/nutrition"
)

// A short word is often one letter from an unrelated one, such as a brand, so
// the slips that are taken on trust depend on the length of the word meant.
const (
	shortestTypo        = 3
	shortestTrusted     = 4 // for swapped or doubled letters, or a wrong vowel
	shortestMissedKey   = 5 // for a letter added or left out
	shortestWrongKey    = 6
	shortestTwoMistakes = 8
	longestTypo         = 24
	tooFar              = 3
)

// A speller holds the words that a typo may be corrected to, by their initials.
type speller map[byte][]spelling

type spelling struct {
	word    string
	letters uint32 // a bit for each, to rule most words out at once
	uses    int    // by how many names
}

func lettersOf(word string) (letters uint32) {
	for _, b := range []byte(word) {
		letters |= 1 << (b % 32)
	}
	return letters
}

func (s speller) add(word string) {
	if len(word) < shortestTypo {
		return
	}
	letters, words := lettersOf(word), s[word[0]]
	for i := range words {
		if words[i].letters == letters && words[i].word == word {
			words[i].uses++
			return
		}
	}
	s[word[0]] = append(words, spelling{word, letters, 1})
}

// A correction is a word that a member may have meant.
type correction struct {
	word           string
	distance, uses int
	trusted        bool
}

// near returns the likely corrections that have the same initial.
func (s speller) near(typed string) []correction {
	if len(typed) < shortestTypo || len(typed) > longestTypo {
		return nil
	}
	var found []correction
	letters := lettersOf(typed)
	for _, candidate := range s[typed[0]] {
		word, uses := candidate.word, candidate.uses
		if gap := len(word) - len(typed); gap >= tooFar || -gap >= tooFar || bits.OnesCount32(letters^candidate.letters) > tooFar {
			continue
		}
		switch distance := levenshtein.ComputeDistance(typed, word); {
		case distance >= tooFar:
		case isSwap(typed, word) || undoubled(typed) == undoubled(word):
			found = append(found, correction{word, 0, uses, len(typed) >= shortestTrusted})
		case distance == 1 || len(word) >= shortestWrongKey:
			found = append(found, correction{word, distance, uses, isLikelySlip(typed, word, distance)})
		}
	}
	return found
}

// near returns the likely corrections of a word, best first. It is compared whole as well as
// by its stem, since a slip may hide its ending from Stem: "berreis" is far from "berry".
func (l *Lexicon) near(typed string) []correction {
	whole := l.endings.near(typed)
	if typed != Stem(typed) && !strings.HasSuffix(typed, "s") { // rcie
		whole = append(whole, l.speller.near(typed)...)
	}
	found := append(l.speller.near(Stem(typed)), slices.DeleteFunc(whole, func(c correction) bool { return c.distance > 1 })...)
	slices.SortFunc(found, func(a, b correction) int {
		return cmp.Or(a.distance-b.distance, b.uses-a.uses, strings.Compare(a.word, b.word))
	})
	return found
}

func isLikelySlip(typed, word string, distance int) bool {
	sameConsonants := consonants(undoubled(typed)) == consonants(undoubled(word))
	switch {
	case distance > 1:
		return len(word) > shortestTwoMistakes || len(word) >= shortestTwoMistakes-1 && sameConsonants
	case len(typed) != len(word):
		return len(word) >= shortestMissedKey
	}
	return len(word) >= shortestWrongKey || len(word) >= shortestTrusted && sameConsonants
}

// isSwap reports whether a is b with two neighbouring letters exchanged.
func isSwap(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

func undoubled(word string) string { return string(slices.Compact([]byte(word))) }

func consonants(word string) string {
	return string(slices.DeleteFunc([]byte(word), func(b byte) bool { return strings.IndexByte("aeiouy", b) >= 0 }))
}

// IsSlip reports whether typed is one slip of the finger from a name.
func IsSlip(typed, name string) bool {
	return len(name) >= shortestTrusted && typed != "" && typed[0] == name[0] && isOneSlip(typed, name)
}

func isOneSlip(typed, word string) bool {
	gap := len(typed) - len(word)
	return gap*gap <= 1 && (isSwap(typed, word) || levenshtein.ComputeDistance(typed, word) == 1)
}

// correct respells the words that nothing knows, and reports whether there were any.
func (l *Lexicon) correct(line string, tokens []Token) bool {
	corrected := false
	for i := range tokens {
		t := &tokens[i]
		if !t.Is(Strange) || l.words[t.Text].tabled {
			continue
		}
		typed := t.Unstemmed(line)
		switch word := l.bestSpelling(typed, tokens, i); {
		case word == "", l.isUnlikelyGrammar(tokens, i, word):
		case l.isProperName(tokens, i, word):
			if i < 2 || !tokens[i-2].Is(Food) { // after a food it may still be a slip, and is asked about
				t.Kind, t.Tag = Ordinary, TagPerson
			}
		default:
			t.Text, t.Typo, corrected = Stem(word), t.Text, true
			t.Plural = t.Plural && !isSwap(typed, word) || word != t.Text && strings.HasSuffix(word, "s")
		}
	}
	return corrected
}

// bestSpelling returns what tokens[i] is a slip for, or else "". The words
// beside it may vouch for a bolder correction: ice creap.
func (l *Lexicon) bestSpelling(unstemmed string, tokens []Token, i int) string {
	trusted := ""
	for _, c := range l.near(unstemmed) {
		if l.completesName(tokens, i, Stem(c.word)) || c.distance <= 1 && l.completesAmount(tokens, i, Stem(c.word)) {
			return c.word
		}
		if c.trusted && trusted == "" {
			trusted = c.word
		}
	}
	if trusted == "" && i > 0 {
		trusted = l.endOfName(tokens[i-1].Text, tokens[i].Text)
	}
	return cmp.Or(l.spelledOut(tokens, i), trusted)
}

// completesAmount reports whether a word in the place of tokens[i] would be the unit between a count and
// its food, or the count before a unit: a bpwl of rice, theee slices.
func (l *Lexicon) completesAmount(tokens []Token, i int, word string) bool {
	const fewestCalories = 50 * nutrition.One
	if tokens[i].Capital && i > 0 {
		return false
	}
	var before, next Token
	if i > 0 {
		before = tokens[i-1]
	}
	if i+1 < len(tokens) {
		next = tokens[i+1]
	}
	counted := before.Role == Number || before.Role == Article
	switch s, _ := l.senses.Longest(l.spell([]Token{{Text: word}})); s.role {
	case Unit:
		return counted && next.Text == "of" || before.Role == Number && next.Is(Food) && IsExact(s.tag)
	case Nutrient:
		return before.Role == Number && before.Value >= fewestCalories
	case Number, Fraction:
		return next.Role == Unit || next.Role == Article && s.role == Fraction
	}
	return false
}

// isUnlikelyGrammar reports whether a word that is near a number or a denial is put as a name would be: Sven made pancakes, Neve's muffin.
func (l *Lexicon) isUnlikelyGrammar(tokens []Token, i int, near string) bool {
	s, _ := l.senses.Longest([]Token{{Text: Stem(near)}})
	if s.role != Number && s.role != Negator {
		return false
	}
	opensTalk := i+1 < len(tokens) && tokens[i+1].Role == Talk
	return tokens[i].Possessive || tokens[i].Capital && (opensTalk || s.role == Negator && len(near) < shortestWrongKey)
}

// isProperName reports whether tokens[i] is put as a person or a place would be, and is
// short enough to be near a food's word by chance: coffee with Wong.
func (l *Lexicon) isProperName(tokens []Token, i int, near string) bool {
	typed := tokens[i].Text
	if i == 0 || !tokens[i].Capital || tokens[i-1].Capital || !l.InSet("before a name", tokens[i-1].Text) {
		return false
	}
	alone := i+1 == len(tokens) || !tokens[i+1].Is(Food)
	return alone && len(typed) <= shortestWrongKey && !isSwap(typed, near) && undoubled(typed) != undoubled(near)
}

// endOfName returns the word that makes a name with the one before it, and is one slip from
// what was typed. That slip may be in its first letter: cream vheese.
func (l *Lexicon) endOfName(before, typed string) string {
	for _, name := range l.names[before] {
		if len(name.rest) != 1 || len(name.rest[0]) < shortestTrusted {
			continue
		}
		// Stemming has made "wny" of "wnie".
		if root, stemmed := strings.CutSuffix(typed, "y"); isOneSlip(typed, name.rest[0]) || stemmed && isOneSlip(root+"ie", name.rest[0]) {
			return name.rest[0]
		}
	}
	return ""
}

// Near returns the words that a strange one may be a slip for, nearest first.
func (l *Lexicon) Near(word string) []string {
	var words []string
	for _, c := range l.near(word) {
		words = append(words, Stem(c.word))
	}
	return words
}
