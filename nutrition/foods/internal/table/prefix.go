package table

import (
	"iter"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A prefixIndex files things under the first letters of their words, so that
// completing a word takes a look at only a few. Each list keeps the order of filing.
type prefixIndex[T comparable] map[prefix][]T

// A prefix is the first one, two or three bytes of a word.
type prefix uint32

const longestPrefix = 3

// prefixOf takes a y for an i, as "fri" begins fries and its stem is fry.
func prefixOf(word string) (p prefix) {
	for _, b := range []byte(word[:min(len(word), longestPrefix)]) {
		if b == 'y' {
			b = 'i'
		}
		p = p<<8 | prefix(b)
	}
	return p
}

func (x prefixIndex[T]) add(thing T, words ...string) {
	for _, word := range words {
		for p := prefixOf(word); p != 0; p >>= 8 {
			if list := x[p]; len(list) == 0 || list[len(list)-1] != thing {
				x[p] = append(list, thing)
			}
		}
	}
}

// like returns a list that holds, among others, each thing that has words which
// the typed ones begin. There must be a typed word.
func (x prefixIndex[T]) like(typed ...string) []T {
	return x[prefixOf(slices.MinFunc(typed, func(a, b string) int { return len(x[prefixOf(a)]) - len(x[prefixOf(b)]) }))]
}

// NamesLike returns those of the Names that may complete some typed words.
func (t *Table) NamesLike(typed []string) []*Name {
	if len(typed) == 0 {
		return t.everyday
	}
	return t.namesByPrefix.like(typed...)
}

// Records yields the USDA foods that fit, of those that may complete some typed
// words. The most reported come first.
func (t *Table) Records(typed []string, fits func(description string, words []string) bool) iter.Seq[*Food] {
	return func(yield func(*Food) bool) {
		var places []int32
		for _, word := range t.rarestCompletions(typed) {
			for _, e := range t.postings[word] {
				if e.record != nil {
					places = append(places, e.place)
				}
			}
		}
		slices.Sort(places)
		for _, place := range slices.Compact(places) {
			if r := t.records[place]; fits(r.description, r.words) && !t.isRare(r) && !yield(t.foodOf(r)) {
				return
			}
		}
	}
}

// rarestCompletions returns the words that one of the typed words begins: the one
// for which they have the fewest entries.
func (t *Table) rarestCompletions(typed []string) (rarest []string) {
	fewest := 0
	for i, start := range typed {
		var words []string
		entries := 0
		for _, word := range t.wordsByPrefix.like(start) {
			if lexicon.Begins(word, start) {
				words, entries = append(words, word), entries+len(t.postings[word])
			}
		}
		if i == 0 || entries < fewest {
			rarest, fewest = words, entries
		}
	}
	return rarest
}

func (t *Table) isRare(r *record) bool {
	return strings.Contains(r.description, "industrial") || len(r.words) > 0 && t.lex.InSet("rare", r.words[0])
}
