package table

import (
	"slices"
	"strings"
	"unicode"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A clause is the part of a description between two commas. Most recur, and all
// the records that have one share it.
type clause struct {
	text        string
	main, aside []string // its words before a bracket, less what it denies, and after one
	capitals    []string // those of main that are written as brands are
	unspecified bool     // it is the survey's jargon for that
	maker       bool     // it is all a brand's name
	asideMaker  bool     // its bracket holds one: Cheeseburger (McDonalds)

	// These are set by price.
	terms []term // at what they cost after the first clause
	shelf bool   // it says only what shelf the food is on
}

// A wording is a record's text, cut into clauses.
type wording struct {
	description, otherNames []*clause
	examples                *clause
}

// readWordings returns the wording of each record. It asks the lexicon only how
// words are spelled, so names may be added to that meanwhile.
func (t *Table) readWordings() []wording {
	byText := make(map[string]*clause, len(t.records))
	read := func(text string) *clause {
		c := byText[text]
		if c == nil {
			c = t.readClause(text)
			byText[text] = c
		}
		return c
	}
	readAll := func(text, separator string) []*clause {
		clauses := make([]*clause, 0, strings.Count(text, separator)+1)
		for text := range strings.SplitSeq(text, separator) {
			clauses = append(clauses, read(text))
		}
		return clauses
	}
	wordings := make([]wording, len(t.records))
	for i, r := range t.records {
		description, examples := withoutExamples(r.description)
		wordings[i] = wording{readAll(description, ", "), readAll(strings.ReplaceAll(r.otherNames, ", ", "; "), "; "), read(examples)}
	}
	return wordings
}

func (t *Table) readClause(text string) *clause {
	main, aside, _ := strings.Cut(text, "(")
	c := &clause{
		text: text, aside: t.lex.Words(aside), unspecified: isUnspecified(text), maker: isCapitals(main),
		asideMaker: aside != "" && unicode.IsUpper(rune(aside[0])) && !strings.HasPrefix(aside, "Includes"),
	}
	if !strings.HasSuffix(main, "not eaten") {
		c.main = affirmed(t.lex.Words(main))
	}
	for field := range strings.FieldsSeq(main) {
		if isCapitals(field) {
			c.capitals = append(c.capitals, t.lex.Words(field)...)
		}
	}
	return c
}

// affirmed drops what a clause denies: without icing.
func affirmed(words []string) []string {
	if at := slices.IndexFunc(words, func(word string) bool {
		return word == "no" || word == "not" || word == "without" || word == "excluding" || word == "than"
	}); at >= 0 {
		return words[:at]
	}
	return words
}

// price gives the clause its terms, unless it has them.
func (t *Table) price(c *clause, known vocabulary) {
	if c.terms != nil {
		return
	}
	c.terms, c.shelf = make([]term, 0, len(c.main)+len(c.aside)), len(c.main) > 0
	for i, word := range c.main {
		w := t.learn(word, known)
		cost := w.cost
		if cost == costOfDetail && slices.Contains(c.capitals, word) {
			cost = costOfMaker
		}
		either := i > 0 && c.main[i-1] == "or" || i+1 < len(c.main) && c.main[i+1] == "or"
		if either {
			cost *= shareOfEither
		}
		if word == "fat" && (c.text == "separable fat" || strings.HasSuffix(c.text, "m fat") || strings.HasSuffix(c.text, "l fat")) {
			cost = costOfName // the seam or external fat of a cut
		}
		c.terms = append(c.terms, term{w.text, cost, either})
		c.shelf = c.shelf && (w.shelf || cost == costOfNeutral)
	}
	if main, _, _ := strings.Cut(c.text, "("); slices.Contains([]string{"skin", "skin only", "skin from whole"}, strings.TrimSpace(main)) {
		c.terms = append(c.terms, term{word: "alone", cost: costOfRare}) // "thigh, skin eaten" is not just the skin
	}
	for _, word := range c.aside {
		w, cost := t.learn(word, known), float32(costOfNeutral)
		switch {
		case w.rare:
			cost = costOfRare
		case c.asideMaker:
			cost = costOfMaker + costOfDetail
		}
		c.terms = append(c.terms, term{word: w.text, cost: cost})
	}
}

// A vocabulary holds the descriptions' words, while they are read.
type vocabulary map[string]knownWord

type knownWord struct {
	text        string // one copy for all entries, so that a search finds it in the processor's cache
	cost        float32
	shelf, rare bool
}

// learn teaches a word to the lexicon, if it is new, and returns what is known of it.
func (t *Table) learn(word string, known vocabulary) knownWord {
	w, seen := known[word]
	if !seen {
		word = strings.Clone(word)
		t.lex.AddWord(word)
		w = knownWord{word, t.costOf(word), t.lex.InSet("shelf", word), t.lex.InSet("rare", word)}
		known[word] = w
	}
	return w
}

func (t *Table) costOf(word string) float32 {
	switch kind := t.lex.KindOf(word); {
	case t.lex.InSet("neutral", word), unicode.IsDigit(rune(word[0])):
		return costOfNeutral
	case t.lex.InSet("rare", word):
		return costOfRare
	case kind == lexicon.Food:
		return costOfFood
	case kind == lexicon.Telling, word == "canned", word == "liver":
		return costOfTelling
	case kind == lexicon.Strange, kind == lexicon.Form:
		return costOfMaker
	}
	return costOfDetail
}

// isCapitals reports whether text is a brand, as SR writes them: McDONALD'S.
func isCapitals(text string) bool {
	upper, lower := 0, 0
	for _, r := range text {
		if unicode.IsUpper(r) {
			upper++
		} else if unicode.IsLower(r) {
			lower++
		}
	}
	return upper > 1 && lower <= 1
}
