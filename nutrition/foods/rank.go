package foods

import (
	"cmp"
	"maps"
	"slices"
)

// How well a name completes a fragment, best first.
const (
	rankSame = iota
	rankLastWord
	rankKind
	rankStart
	rankInside
	rankNone
)

// What a name's handicap may be, where a rank is worth rankStep.
const (
	rankStep         = 2
	handicapNickname = 5  // it is not the name shown
	handicapStaple   = -2 // it is what most people mean
)

func (at fragment) rank(name []string) int {
	if len(at.words) == 0 {
		return rankStart
	}
	for _, typed := range at.words {
		if !slices.ContainsFunc(name, func(word string) bool { return begins(word, typed) }) {
			return rankNone
		}
	}
	done, typing := at.words[:len(at.words)-1], at.words[len(at.words)-1]
	starts := len(name) > len(done) && begins(name[len(done)], typing) && slices.Equal(name[:len(done)], done)
	switch {
	case starts && len(name) == len(at.words) && name[len(done)] == typing:
		return rankSame
	case starts && len(name) == len(at.words):
		return rankLastWord
	case at.spans: // "eggs and ba" must keep its eggs, not become a sandwich
		return rankNone
	case name[len(name)-1] == typing && missing(done, name) == 0:
		return rankKind
	case starts:
		return rankStart
	}
	return rankInside
}

// ranked returns the foods whose names complete the fragment, best first.
func (at fragment) ranked(names []name) []*food {
	ranks, starts := ranking{}, startsOf(at.words)
	for _, n := range names {
		if !n.starts.covers(starts) {
			continue
		}
		switch rank := at.rank(n.words); rank {
		case rankNone:
		case rankSame:
			ranks.add(n.food, rank)
		default:
			ranks.add(n.food, rank*rankStep+n.handicap)
		}
	}
	return ranks.best()
}

// A ranking keeps each food's lowest rank, and the order in which foods came.
type ranking map[*food]struct{ rank, order int }

func (r ranking) add(f *food, rank int) {
	place, seen := r[f]
	if !seen {
		place.rank, place.order = rank, len(r)
	}
	place.rank = min(place.rank, rank)
	r[f] = place
}

func (r ranking) best() []*food {
	return slices.SortedFunc(maps.Keys(r), func(a, b *food) int {
		first, second := r[a], r[b]
		return cmp.Or(first.rank-second.rank, first.order-second.order)
	})
}

// A startSet holds a bit for the first two letters of each of some words. It
// rules most foods out of a completion without comparing any text.
type startSet uint64

func startsOf(words []string) startSet {
	var set startSet
	for _, word := range words {
		if len(word) >= 2 {
			set |= 1 << ((uint(word[0])*7 + uint(word[1])) % 64)
		}
	}
	return set
}

func (s startSet) covers(other startSet) bool { return s&other == other }
