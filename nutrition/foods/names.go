package foods

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
)

// longestPhrase bounds the search through a phrase's subsets, in words.
const longestPhrase = 8

// A name is one of the things that people call a food.
type name struct {
	text  string // as listed
	words []string
	food  *food
	// handicap orders the names that complete a line equally well.
	handicap int
	starts   startSet
}

func newName(words []string, f *food) name {
	return name{words: words, food: f, starts: startsOf(words)}
}

// names finds everyday foods by what people call them.
type names struct {
	all      []name // in the list's order
	staples  []name
	exact    map[string]*food
	unspaced map[string]*food // corn flakes, cornflakes
	sorted   map[string]*food // greek yogurt, yogurt greek
	byWord   map[string][]name
}

func newNames() *names {
	return &names{
		exact: map[string]*food{}, unspaced: map[string]*food{}, sorted: map[string]*food{},
		byWord: map[string][]name{},
	}
}

func (n *names) add(added name) {
	words, f := added.words, added.food
	n.all = append(n.all, added)
	if added.handicap == handicapStaple {
		n.staples = append(n.staples, added)
	}
	n.exact[joined(words)] = f
	n.unspaced[unspacedKey(words)] = cmp.Or(n.unspaced[unspacedKey(words)], f)
	n.sorted[sortedKey(words)] = cmp.Or(n.sorted[sortedKey(words)], f)
	for _, word := range words {
		n.byWord[word] = append(n.byWord[word], added)
	}
}

func unspacedKey(words []string) string { return strings.Join(words, "") }

func sortedKey(words []string) string { return joined(slices.Sorted(slices.Values(words))) }

func (n *names) find(words []string) *food {
	return cmp.Or(n.exact[joined(words)], n.unspaced[unspacedKey(words)], n.sorted[sortedKey(words)])
}

// A sighting is a name among the words of a phrase.
type sighting struct {
	food *food
	rest []string // the phrase's other words
}

// within returns the names that some of the words make. Longer names come
// first, and then later ones, because the last noun says what a dish is.
func (n *names) within(words []string) []sighting {
	if len(words) > longestPhrase {
		return nil
	}
	var found []sighting
	for size := len(words); size > 0; size-- {
		for subset := uint(1)<<len(words) - 1; subset > 0; subset-- {
			if bits.OnesCount(subset) != size {
				continue
			}
			chosen, rest := partition(words, subset)
			if f := n.find(chosen); f != nil {
				found = append(found, sighting{f, rest})
			}
		}
	}
	return found
}

func partition(words []string, subset uint) (chosen, rest []string) {
	for i, word := range words {
		if subset&(1<<i) != 0 {
			chosen = append(chosen, word)
		} else {
			rest = append(rest, word)
		}
	}
	return chosen, rest
}

// containing returns the foods that have a name with all the words in it. Kinds
// of the food come before its products: brown rice, then rice cake.
func (n *names) containing(words []string) []*food {
	if len(words) == 0 {
		return nil
	}
	last, plain := words[len(words)-1], cmp.Or(n.find(words), &food{})
	ranks := ranking{}
	for _, name := range n.byWord[last] {
		rank := name.handicap
		if name.food.group != plain.group {
			rank += 2 * rankStep
		}
		if name.words[len(name.words)-1] != last {
			rank += rankStep
		}
		if missing(words, name.words) == 0 {
			ranks.add(name.food, rank)
		}
	}
	return ranks.best()
}
