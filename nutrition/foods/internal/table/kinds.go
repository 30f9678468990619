package table

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// Kinds returns other everyday foods of the same group whose names have all the
// words: for rice, brown rice and wild rice. The common ones come first, and those that
// only a nickname ties to the words last.
func (t *Table) Kinds(f *Food, words []string) []*Food {
	var kinds, others []*Food
	if len(words) == 0 {
		return nil
	}
	for _, e := range t.postings[words[len(words)-1]] {
		if e.food == nil || e.chain != nil || e.food.Ref == f.Ref || e.food.Group != f.Group ||
			slices.ContainsFunc(words, func(word string) bool { return e.find(word) < 0 }) {
			continue
		}
		first := e.terms[0].word
		uncooked := first == "raw" || first == "dry" || first == "dried"
		if !uncooked && e.terms[len(e.terms)-1].word == words[len(words)-1] {
			kinds = append(kinds, e.food)
		} else if f.In("meat", "fish", "egg") || uncooked && f.In("starch", "legume") {
			others = append(others, e.food)
		}
	}
	kinds = slices.Compact(kinds)
	noun := words[len(words)-1]
	remoteness := func(kind *Food) int {
		switch named := strings.Contains(kind.Name, noun) || strings.HasSuffix(lexicon.Stem(kind.Name), noun); {
		case kind.Common && (named || !kind.Is(Dish)):
			return 0
		case named:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(kinds, func(a, b *Food) int { return remoteness(a) - remoteness(b) })
	return slices.Compact(append(kinds, others...))
}
