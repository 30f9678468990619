package table

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

const (
	// mostSimilar bounds the learned names that one search reads in full.
	mostSimilar = 24
	// longestLearned is the most words of a learned name that a line keeps whole.
	longestLearned = 16
)

func (s *Shelf) learnedName(i int) *Name {
	if s.names[i] == nil {
		s.names[i] = newName(s.learned.Food(i), typedWords(s.lex, s.learned.Key(i)))
	}
	return s.names[i]
}

// Whole returns the names that a line must keep whole: the saved ones, and those
// of the learned foods in it that keep says so of, given what follows them.
func (s *Shelf) Whole(line string, keep func(key, after string) bool) lexicon.Phrases[lexicon.Kind] {
	if s.learned.Len == 0 {
		return s.whole
	}
	folded := lexicon.Key(line)
	roots := make([]root, 0, longestLearned)
	for r := nextRoot(folded, 0); r.letters != 0; r = nextRoot(folded, r.end) {
		roots = append(roots, r)
	}
	for from := range roots {
		var p fingerprint
		for _, r := range roots[from:min(from+longestLearned, len(roots))] {
			if p = p.with(r); !s.index.mayOpen(p) {
				break
			}
			for i := range s.index.like(p) {
				if key := s.learned.Key(i); !s.kept[i] && keep(key, strings.TrimLeft(folded[r.end:], ")!*%")) {
					s.whole.Add(typedWords(s.lex, key), lexicon.Food)
					s.kept[i] = true
				}
			}
		}
	}
	return s.whole
}

// Learned returns the learned foods of just those words, newest first. typed is
// the same name as the line has it.
func (s *Shelf) Learned(words []string, typed string) []*Food {
	if s.learned.Len == 0 {
		return nil
	}
	var foods []*Food
	for _, p := range slices.Compact([]fingerprint{fingerprintOf(lexicon.Key(typed)), fingerprintOf(lexicon.Join(words))}) {
		for i := range s.index.like(p) {
			if n := s.learnedName(i); slices.Equal(n.Words, words) {
				foods = append(foods, n.Food)
			}
		}
	}
	return foods
}

// LearnedLike returns the newest learned names that have words starting as these do.
func (s *Shelf) LearnedLike(words []string) []*Name {
	key := lexicon.Join(words)
	names, seen := s.similar[key]
	if seen {
		return names
	}
	// A stem may end in a y that the name lacks: cookies.
	roots := strings.Fields(key)
	for i, word := range roots {
		if len(word) > 2 {
			roots[i] = strings.TrimSuffix(word, "y")
		}
	}
	slices.SortStableFunc(roots, func(a, b string) int { return len(b) - len(a) })
	wanted := outline{StartsOf(words), pairsIn(roots...)}
	for i, o := range s.index.outlines {
		if o.covers(wanted) && hasAll(s.learned.Key(i), roots) {
			if names = append(names, s.learnedName(i)); len(names) == mostSimilar {
				break
			}
		}
	}
	s.similar[key] = names
	return names
}

func hasAll(key string, roots []string) bool {
	for _, root := range roots {
		if !strings.Contains(key, root) {
			return false
		}
	}
	return true
}
