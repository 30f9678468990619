package foods

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// A short word is often one letter from an unrelated one (chair, chai), so the
// slips that are taken on trust depend on the length of the word meant.
const (
	shortestTypo        = 3
	shortestTrusted     = 4 // for swapped or doubled letters
	shortestMissedKey   = 6 // for a letter added or left out
	shortestWrongKey    = 7
	shortestTwoMistakes = 9
	longestTypo         = 24
)

// A speller corrects words to the vocabulary of the everyday list.
type speller struct {
	byInitial map[byte][]string // the words of the most names first
	known     map[string]bool
}

func newSpeller(c *Catalog) *speller {
	s := &speller{byInitial: map[byte][]string{}, known: map[string]bool{}}
	for word := range c.everyday.byWord {
		s.known[word] = true
	}
	for _, set := range c.vocabulary.sets {
		for word := range set {
			s.known[word] = true
		}
	}
	for word := range s.known {
		s.byInitial[word[0]] = append(s.byInitial[word[0]], word)
	}
	for _, words := range s.byInitial {
		slices.Sort(words)
		slices.SortStableFunc(words, func(a, b string) int { return len(c.everyday.byWord[b]) - len(c.everyday.byWord[a]) })
	}
	return s
}

// A correction is the word that a member may have meant.
type correction struct {
	word    string
	trusted bool
}

// correct returns the nearest word with the same initial, or else the word typed.
func (s *speller) correct(typed string) correction {
	best := correction{word: typed}
	if len(typed) < shortestTypo || len(typed) > longestTypo {
		return best
	}
	const tooFar = 3
	nearest := tooFar
	for _, word := range s.byInitial[typed[0]] {
		if gap := len(word) - len(typed); gap >= tooFar || -gap >= tooFar {
			continue
		}
		distance := levenshtein.ComputeDistance(typed, word)
		switch {
		case distance >= tooFar:
		case len(typed) >= shortestTrusted && (isSwap(typed, word) || undoubled(typed) == undoubled(word)):
			return correction{word, true}
		case distance < nearest && (distance == 1 || len(word) >= shortestWrongKey):
			best, nearest = correction{word, isLikelySlip(typed, word, distance)}, distance
		}
	}
	return best
}

func isLikelySlip(typed, word string, distance int) bool {
	switch {
	case distance > 1:
		return len(word) >= shortestTwoMistakes
	case len(typed) != len(word):
		return len(word) >= shortestMissedKey
	}
	return len(word) >= shortestWrongKey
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

func undoubled(word string) string {
	var b strings.Builder
	for i := range len(word) {
		if i == 0 || word[i] != word[i-1] {
			b.WriteByte(word[i])
		}
	}
	return b.String()
}

// isSlip reports whether a phrase is one slip of the finger from a name.
func isSlip(typed, name []string) bool {
	if len(typed) != len(name) || missing(typed, name) != 1 {
		return false
	}
	a, b := joined(typed), joined(name)
	return len(b) >= shortestTrusted && (isSwap(a, b) || levenshtein.ComputeDistance(a, b) == 1)
}
