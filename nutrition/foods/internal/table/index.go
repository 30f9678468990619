package table

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// An entry is one name or description that a search can find.
type entry struct {
	// What a floor reads comes first, as it reads nothing else of most entries.
	words  wordSet // of its terms and its others
	costly wordSet // of its terms that cost more than costOfFood
	weight float32 // the cost of all its terms
	prior  float32 // what it costs to mean it at all
	food   *Food   // nil for a record, whose food is made when it is found

	terms  []term
	others []string // words that it may be called by, and is not described by

	record    *record
	chain     *chain
	place     int32 // of its record, in the table's order
	chainless bool  // it may be found with no chain named
	nickname  bool  // it is a record under a brand's name
}

// A term is a word of an entry, and what it costs if it was not typed.
type term struct {
	word   string
	cost   float32
	either bool // it is one of two that "or" joins
}

// What it costs to mean an entry at all. The plain and the popular win ties.
const (
	priorChain      = -0.3
	priorFNDDS      = 0.6
	priorSR         = 1.25
	priorSuperseded = 0.6 // for SR, where FNDDS is installed
	priorNickname   = 0.1
	priorPerReports = -0.07 // for each e-fold
	priorUnspecific = -0.2
	priorNoAddedFat = -0.3 // members log their butter and oil separately
)

// What an entry's word costs if it was not typed.
const (
	costOfNoun     = 4.0 // a food in an everyday name: kimchi is no kimchi pancake
	costOfName     = 2.2 // of an everyday name, or of what a description is about
	costOfRare     = 1.6
	costOfFood     = 0.9
	costOfTelling  = 0.8
	costOfMaker    = 0.45
	costOfDetail   = 0.2
	costOfNeutral  = 0.02
	shareOfEither  = 0.3 // "cake or cupcake" needs only one
	shareOfBranded = 0.15
)

func (t *Table) post(e *entry) {
	for i, term := range e.terms {
		set := setOf(term.word)
		if e.find(term.word) == i {
			t.postings[term.word] = append(t.postings[term.word], e)
		}
		if term.cost > costOfFood {
			e.costly |= set
		}
		e.words, e.weight = e.words|set, e.weight+term.cost
	}
	e.words |= setOf(e.others...)
	for i, word := range e.others {
		if !e.nickname && e.find(word) < 0 && slices.Index(e.others, word) == i {
			t.postings[word] = append(t.postings[word], e)
		}
	}
}

func (t *Table) indexEveryday() {
	for _, n := range t.everyday {
		e := &entry{food: n.Food}
		for _, word := range n.Words {
			cost := float32(costOfName)
			if word == "and" || word == "with" {
				cost = costOfDetail
			} else if t.lex.KindOf(word) == lexicon.Food {
				cost = costOfNoun
			}
			e.terms = append(e.terms, term{word: word, cost: cost})
		}
		t.post(e)
		if n.Text == n.Food.Name {
			t.shown[lexicon.Key(n.Text)] = n
		}
		// Many names are also written as one word: cornflakes.
		if closed := strings.Join(n.Words, ""); len(n.Words) == 2 && t.exact[closed] == nil && !t.isOtherWord(closed) {
			t.exact[closed] = n
			t.names.Add([]string{closed}, n)
			t.lex.AddClosedName(closed)
			t.post(&entry{food: n.Food, terms: []term{{word: closed, cost: costOfName}}})
		}
	}
}

// isOtherWord reports whether a name written as one word means something else,
// as only short ones tend to.
func (t *Table) isOtherWord(closed string) bool {
	const longest = 8
	return len(closed) <= longest && (t.lex.KindOf(closed) == lexicon.Ordinary || t.lex.KindOf(closed) == lexicon.Thing)
}
