package table

import "slices"

// A floor tells the least that an entry could cost from its Starts alone, so that
// a search compares the words of only a few entries. It has a part for each want.
type floor []floorPart

type floorPart struct {
	starts Starts  // an entry that has the word, or one like it, has one of these
	vague  bool    // some such word has no Starts, so any entry may have it
	missed float32 // what it costs a record to lack the word
}

func (s *search) newFloor() floor {
	parts := make(floor, len(s.wants))
	for i := range s.wants {
		w := &s.wants[i]
		parts[i] = floorPart{
			starts: w.starts | StartsOf(w.alike),
			vague:  w.starts == 0 || slices.ContainsFunc(w.alike, func(word string) bool { return startsIn(word) == 0 }),
			missed: s.missed(&entry{}, w, nil),
		}
	}
	return parts
}

// of takes each word that the entry may have for its costliest term.
func (f floor) of(e *entry) float32 {
	const rounding = 0.001
	missed, unsaid, costliest := float32(0), e.weight, float32(costOfName)
	if e.food != nil {
		costliest = costOfNoun
	}
	for _, part := range f {
		switch {
		case part.vague || e.starts&part.starts != 0:
			unsaid -= costliest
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
