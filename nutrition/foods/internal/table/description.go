package table

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"clubfuel/nutrition/foods/internal/lexicon"

	"clubfuel/nutrition"
)

func (t *Table) indexRecords(wordings []wording) {
	known := vocabulary{}
	for i, r := range t.records {
		e := t.entryOf(r, wordings[i], known)
		e.place = int32(i)
		for _, name := range wordings[i].otherNames {
			t.price(name, known)
			for _, term := range name.terms {
				e.others = append(e.others, term.word)
			}
			if r.source == SourceFNDDS && len(name.terms) > 0 && unicode.IsUpper(rune(name.text[0])) && !name.unspecified {
				t.postNickname(e, name.terms)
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

func (t *Table) entryOf(r *record, w wording, known vocabulary) *entry {
	words := 0
	for _, c := range w.description {
		words += len(c.main) + len(c.aside)
	}
	e := &entry{record: r, prior: priorSR, terms: make([]term, 0, words)}
	r.words = make([]string, 0, words)
	if r.source == SourceFNDDS {
		e.prior = priorFNDDS + priorPerReports*float32(math.Log1p(float64(r.reports)))
	} else if t.hasFNDDS {
		e.prior += priorSuperseded
	}
	t.price(w.examples, known)
	for _, term := range w.examples.terms {
		e.others = append(e.others, term.word)
	}
	headed := false
	for i, c := range w.description {
		if c.unspecified {
			e.prior += priorUnspecific / float32(i+1)
			continue
		}
		if c.text == "no added fat" {
			e.prior += priorNoAddedFat
		}
		t.price(c, known)
		heads := !headed && (!c.maker && !c.shelf || i == len(w.description)-1)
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
	if r.isUnsaidPowder() {
		e.terms = append(e.terms, term{word: "powder", cost: costOfRare})
	}
	return e
}

// isUnsaidPowder finds an instant tea or coffee that only its calories show to be dry.
func (r *record) isUnsaidPowder() bool {
	const fewestCalories = 300 * nutrition.One
	return r.facts.Calories > fewestCalories && strings.HasPrefix(r.description, "Beverages") && slices.Contains(r.words, "instant") && !slices.Contains(r.words, "powder")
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
