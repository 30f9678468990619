package table

import (
	"iter"
	"math/bits"
)

// A LearnedIndex finds learned names by their fingerprints. It holds none of their
// text, and is immutable.
type LearnedIndex struct {
	outlines []outline
	links    []link
	first    []int32  // by a fingerprint's slot: the newest name's place, plus one
	openings []uint32 // by slot too: a bit for the fingerprint of each name's first word, first two and so on
}

// A link holds a name's fingerprint, and the place, plus one, of the next newest in its slot.
type link struct {
	fingerprint fingerprint
	next        int32
}

// NewLearnedIndex indexes the keys in one pass, without lexing them.
func NewLearnedIndex(l Learned) *LearnedIndex {
	slots := 1 << bits.Len(uint(l.Len))
	x := &LearnedIndex{outlines: make([]outline, l.Len), links: make([]link, l.Len), first: make([]int32, slots), openings: make([]uint32, slots)}
	for i := l.Len - 1; i >= 0; i-- {
		key := l.Key(i)
		var p fingerprint
		var starts Starts
		for r := nextRoot(key, 0); r.letters != 0; r = nextRoot(key, r.end) {
			p, starts = p.with(r), starts|r.start
			x.openings[x.slot(p)] |= p.bit()
		}
		first := &x.first[x.slot(p)]
		x.outlines[i], x.links[i], *first = outline{starts, pairsIn(key)}, link{p, *first}, int32(i+1)
	}
	return x
}

func (x *LearnedIndex) slot(p fingerprint) int { return int(p>>8) & (len(x.first) - 1) }

// mayOpen reports whether some name may start with the words of that fingerprint.
func (x *LearnedIndex) mayOpen(p fingerprint) bool { return x.openings[x.slot(p)]&p.bit() != 0 }

// like yields the places of the names with that fingerprint, newest first.
func (x *LearnedIndex) like(p fingerprint) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at, found := x.first[x.slot(p)], 0; at > 0 && found < mostSimilar; at = x.links[at-1].next {
			if x.links[at-1].fingerprint != p {
				continue
			}
			if found++; !yield(int(at - 1)) {
				return
			}
		}
	}
}

// An outline rules out most of the names that lack some words, without a look at their text.
type outline struct {
	starts Starts
	pairs  uint64 // a bit for each two neighbouring bytes
}

func (o outline) covers(other outline) bool {
	return o.starts.Covers(other.starts) && o.pairs&other.pairs == other.pairs
}

func pairsIn(texts ...string) (pairs uint64) {
	for _, text := range texts {
		for i := 1; i < len(text); i++ {
			pairs |= uint64(startBit(text[i], text[i-1]))
		}
	}
	return pairs
}

// A fingerprint is a hash of a name that is the same for its plural and for any
// punctuation, and takes no lexing.
type fingerprint uint32

func (p fingerprint) with(r root) fingerprint {
	const prime = 16777619
	p = (p ^ fingerprint(r.letters)) * prime
	return p ^ p>>15
}

func (p fingerprint) bit() uint32 { return 1 << (p % 32) }

func fingerprintOf(folded string) (p fingerprint) {
	for r := nextRoot(folded, 0); r.letters != 0; r = nextRoot(folded, r.end) {
		p = p.with(r)
	}
	return p
}

// A root is the start of a word or all of a number, packed into an integer.
type root struct {
	letters uint32 // zero if there are no more words
	start   Starts
	end     int
}

func nextRoot(folded string, at int) (r root) {
	const rootLength, base = 3, 131
	for at < len(folded) && !isLetter(folded[at]) && !isDigit(folded[at]) {
		at++
	}
	from := at
	for ; at < len(folded) && isDigit(folded[at]); at++ {
		r.letters = r.letters*base + uint32(folded[at])
	}
	if at == from {
		for at < len(folded) && (isLetter(folded[at]) || folded[at] == '\'') {
			at++
		}
		for _, b := range []byte(folded[from:min(from+rootLength, at)]) {
			r.letters = r.letters*base + uint32(b)
		}
		if at-from > 1 {
			r.start = startBit(folded[from], folded[from+1])
		}
	}
	r.end = at
	return r
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
