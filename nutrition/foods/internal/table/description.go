package table

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A clause is the part of a description between two commas.
type clause struct {
	terms []term // at what they cost after the first clause
	maker bool   // it is all a brand's name
	shelf bool   // it says only what shelf the food is on
}

func (t *Table) indexRecords() {
	clauses := make(map[string]clause, len(t.records)) // most recur, and reading them is the bulk of start-up
	known := vocabulary{}
	read := func(text string) clause {
		c, seen := clauses[text]
		if !seen {
			c = t.readClause(text, known)
			clauses[text] = c
		}
		return c
	}
	for i, r := range t.records {
		e := t.entryOf(r, read)
		e.place = int32(i)
		for name := range strings.SplitSeq(strings.ReplaceAll(r.otherNames, ", ", "; "), "; ") {
			terms := read(name).terms
			for _, term := range terms {
				e.others = append(e.others, term.word)
			}
			if r.source == SourceFNDDS && len(terms) > 0 && unicode.IsUpper(rune(name[0])) && !isUnspecified(name) {
				t.postNickname(e, terms)
			}
		}
		t.post(e)
	}
	for word := range t.postings {
		t.wordsByPrefix.add(word, word)
	}
}

// postNickname lets a brand's name stand for the record that lists it.
func (t *Table) postNickname(of *entry, name []term) {
	if !slices.ContainsFunc(name, func(n term) bool { return t.lex.KindOf(n.word) != lexicon.Food }) {
		return
	}
	e := &entry{record: of.record, place: of.place, others: of.record.words, prior: of.prior + priorNickname, nickname: true}
	for _, n := range name {
		e.terms = append(e.terms, term{word: n.word, cost: min(n.cost*4, costOfRare)})
	}
	for _, described := range of.terms {
		e.prior += described.cost * shareOfBranded
	}
	t.post(e)
}

func (t *Table) entryOf(r *record, read func(string) clause) *entry {
	usualWords := strings.Count(r.description, " ") + 1
	e := &entry{record: r, prior: priorSR, terms: make([]term, 0, usualWords)}
	r.words = make([]string, 0, usualWords)
	if r.source == SourceFNDDS {
		e.prior = priorFNDDS + priorPerReports*float32(math.Log1p(float64(r.reports)))
	} else if t.hasFNDDS {
		e.prior += priorSuperseded
	}
	description, examples := withoutExamples(r.description)
	for _, term := range read(examples).terms {
		e.others = append(e.others, term.word)
	}
	texts, headed := strings.Split(description, ", "), false
	for i, text := range texts {
		if isUnspecified(text) {
			e.prior += priorUnspecific / float32(i+1)
			continue
		}
		if text == "no added fat" {
			e.prior += priorNoAddedFat
		}
		c := read(text)
		heads := !headed && (!c.maker && !c.shelf || i == len(texts)-1)
		headed = headed || heads
		for _, term := range c.terms {
			switch {
			case c.shelf && !headed:
				term.cost = costOfDetail
			case heads && term.either && term.cost > costOfNeutral:
				term.cost += costOfFood * shareOfEither
			case heads && (term.cost > costOfNeutral || term.word == "fat"):
				term.cost = min(costOfName, term.cost+costOfFood)
			case term.word == "raw" && r.isCookedFirst():
				term.cost = costOfTelling
			}
			if !slices.Contains(r.words, term.word) {
				e.terms = append(e.terms, term)
			}
			r.words = append(r.words, term.word)
		}
		if i == 0 {
			r.firstClause = len(r.words)
		}
	}
	return e
}

// withoutExamples takes out the list in "vegetables including carrots, broccoli,
// and/or dark-green leafy; gravy", and returns it too unless it is excluded.
func withoutExamples(description string) (rest, examples string) {
	for _, word := range []string{"vegetables including ", "vegetables excluding "} {
		if before, after, found := strings.Cut(description, word); found {
			list, after, _ := strings.Cut(after, "; ")
			if strings.Contains(word, "including") {
				examples = list
			}
			return strings.TrimSuffix(before+"vegetables, "+after, ", "), examples
		}
	}
	return description, ""
}

// Denies reports whether a food's description says that it has none of something.
func (t *Table) Denies(f *Food, word string) bool { return slices.Contains(t.denied(f.Detail), word) }

func (t *Table) denied(description string) []string {
	var denied []string
	for text := range strings.SplitSeq(description, ", ") {
		words := t.lex.Words(text)
		if !strings.HasSuffix(text, "not eaten") {
			words = words[len(affirmed(words)):]
		}
		denied = append(denied, words...)
	}
	return denied
}

func (t *Table) describedBy(r *record) []string {
	var words []string
	for text := range strings.SplitSeq(r.description, ", ") {
		words = append(words, affirmed(t.lex.Words(text))...)
	}
	return words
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

func (t *Table) readClause(text string, known vocabulary) clause {
	main, aside, _ := strings.Cut(text, "(")
	words := affirmed(t.lex.Words(main))
	if strings.HasSuffix(main, "not eaten") {
		words = nil
	}
	c := clause{maker: isCapitals(main), shelf: len(words) > 0}
	var capitals []string
	for _, field := range strings.Fields(main) {
		if isCapitals(field) {
			capitals = append(capitals, t.lex.Words(field)...)
		}
	}
	for i, word := range words {
		w := t.learn(word, known)
		cost := w.cost
		if cost == costOfDetail && slices.Contains(capitals, word) {
			cost = costOfMaker
		}
		either := i > 0 && words[i-1] == "or" || i+1 < len(words) && words[i+1] == "or"
		if either {
			cost *= shareOfEither
		}
		if word == "fat" && (text == "separable fat" || strings.HasSuffix(text, "m fat") || strings.HasSuffix(text, "l fat")) {
			cost = costOfName // the seam or external fat of a cut
		}
		c.terms = append(c.terms, term{w.text, cost, either})
		c.shelf = c.shelf && (w.shelf || cost == costOfNeutral)
	}
	if main == "skin " || main == "skin only" {
		c.terms = append(c.terms, term{word: "alone", cost: costOfRare}) // "thigh, skin eaten" is not just the skin
	}
	for _, word := range t.lex.Words(aside) {
		w, cost := t.learn(word, known), float32(costOfNeutral)
		switch {
		case w.rare:
			cost = costOfRare
		case unicode.IsUpper(rune(aside[0])) && !strings.HasPrefix(aside, "Includes"): // Cheeseburger (McDonalds)
			cost = costOfMaker + costOfDetail
		}
		c.terms = append(c.terms, term{word: w.text, cost: cost})
	}
	return c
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
