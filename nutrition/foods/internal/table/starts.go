package table

// A Starts holds a bit for the first two letters of each of some words. It
// rules most names out of a match without comparing any text.
type Starts uint64

// StartsOf returns the Starts of some words, each of which may hold spaces.
func StartsOf(words []string) Starts {
	var set Starts
	for _, word := range words {
		set |= startsIn(word)
	}
	return set
}

// startsIn takes any mark but an apostrophe to end a word.
func startsIn(text string) (set Starts) {
	for i := 0; i+1 < len(text); i++ {
		if !isLetter(text[i]) {
			continue
		}
		if isLetter(text[i+1]) {
			set |= startBit(text[i], text[i+1])
		}
		for i < len(text) && (isLetter(text[i]) || text[i] == '\'') {
			i++
		}
	}
	return set
}

func startBit(first, second byte) Starts {
	const bits, spread = 64, 7
	return 1 << ((uint(first)*spread + uint(second)) % bits)
}

func isLetter(b byte) bool { return b >= 'a' }

// Covers reports whether every word of other may be among these.
func (s Starts) Covers(other Starts) bool { return s&other == other }
