package table

// A floor tells the least that an entry could cost from its wordSets alone, so that
// a search compares the words of only a few entries. It has a part for each want.
type floor []floorPart

type floorPart struct {
	words  wordSet // the word, and those like it
	missed float32 // what it costs a record to lack the word
}

// A wordSet holds a bit for each of some words. Two that share no bit share no word.
type wordSet uint64

// covers reports whether every word of other may be among these.
func (s wordSet) covers(other wordSet) bool { return s&other == other }

func setOf(words ...string) (set wordSet) {
	const bits, base = 64, 31
	for _, word := range words {
		var hash uint
		for _, b := range []byte(word) {
			hash = hash*base + uint(b)
		}
		set |= 1 << ((hash ^ hash/bits) % bits)
	}
	return set
}

func (s *search) newFloor() floor {
	parts := make(floor, len(s.wants))
	for i := range s.wants {
		w := &s.wants[i]
		parts[i] = floorPart{w.set | setOf(w.alike...), s.missed(&entry{}, w, nil)}
	}
	return parts
}

// of returns a lower bound on the entry's cost, by assuming that each typed word matches its costliest term.
func (f floor) of(e *entry) float32 {
	const rounding = 0.001
	missed, unsaid, costliest := float32(0), e.weight, float32(costOfName)
	if e.food != nil {
		costliest = costOfNoun
	}
	for _, part := range f {
		switch {
		case e.costly&part.words != 0:
			unsaid -= costliest
		case e.words&part.words != 0:
			unsaid -= costOfFood
		case e.food == nil: // a food may explain the word in other ways
			missed += part.missed
		}
	}
	prior := e.prior
	if e.food == nil && missed <= mostMissedOfVerbatim {
		prior = min(prior, 0)
	}
	return prior + missed + max(unsaid, 0) - rounding
}
