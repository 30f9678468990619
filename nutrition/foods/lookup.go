package foods

import "slices"

// A finding is what the tables make of a phrase.
type finding struct {
	words []string // the phrase, with its spelling corrected
	sure  *food    // nil if it would be a guess
}

// lookup finds the food that the words name beyond doubt, if there is one.
func (c *Catalog) lookup(words []string) finding {
	if f := c.sureFood(words); f != nil {
		return finding{words, f}
	}
	corrected, trusted := c.respell(words)
	if slices.Equal(corrected, words) {
		return finding{words: words}
	}
	// The other words of a name vouch for a correction: ice creap.
	vouched := len(words) > 1 && missing(corrected, words) == 1 && c.everyday.exact[joined(corrected)] != nil
	if trusted || vouched {
		return finding{corrected, c.sureFood(corrected)}
	}
	return finding{words: corrected}
}

func (c *Catalog) sureFood(words []string) *food {
	if f := c.everyday.find(words); f != nil {
		return f
	}
	var general *food // named in part: kiwi muffin is a muffin
	for _, s := range c.everyday.within(words) {
		// Naming a food's group adds nothing: gouda cheese.
		rest := slices.DeleteFunc(s.rest, func(word string) bool { return word == s.food.group })
		if len(c.vocabulary.uncovered(rest, nil)) == 0 {
			return s.food
		}
		if len(c.vocabulary.uncovered(rest, s.food.takes)) == 0 {
			general = s.food
			break
		}
	}
	hits := c.tables.search(words)
	if convincing(hits) && (general == nil || hits[0].extra == 0 && hits[0].source == sourceFNDDS) {
		return hits[0].food(c.vocabulary)
	}
	return general
}

// respell corrects the words that no table has, and reports whether every
// correction can be trusted.
func (c *Catalog) respell(words []string) ([]string, bool) {
	corrected, trusted := slices.Clone(words), true
	for i, word := range words {
		if !c.knows(word) && len(words) <= longestPhrase {
			fix := c.speller.correct(word)
			corrected[i], trusted = fix.word, trusted && fix.trusted
		}
	}
	return corrected, trusted
}

func (c *Catalog) knows(word string) bool {
	return c.speller.known[word] || c.tables.byWord[word] != nil
}

// candidates returns foods that the words may mean, best first. It may repeat some.
func (c *Catalog) candidates(words []string) []*food {
	if len(words) == 0 || !c.knows(words[len(words)-1]) && c.everyday.find(words) == nil {
		return nil // an apple watch is not a kind of apple
	}
	var parts []*food
	for _, s := range c.everyday.within(words) {
		parts = append(parts, s.food)
	}
	var records []*food
	for _, h := range firstN(c.tables.search(words), maxMatches) {
		records = append(records, h.food(c.vocabulary))
	}
	kinds := c.everyday.containing(c.vocabulary.uncovered(words, nil))
	return slices.Concat(firstN(kinds, maxMatches-1), firstN(parts, 1), firstN(records, 2), parts, records)
}

func firstN[T any](list []T, n int) []T { return list[:min(len(list), n)] }

// named returns the food whose own name or description has that Key.
func (c *Catalog) named(key string) *food {
	if f := c.everyday.exact[joined(c.vocabulary.words(key))]; f != nil && Key(f.name) == key {
		return f
	}
	if r := c.tables.byName[key]; r != nil {
		return r.food(c.vocabulary)
	}
	return nil
}
