package foods

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// An index finds the tables' records by their words.
type index struct {
	vocabulary *vocabulary
	records    []*record  // the most reported first, and then the plainest
	starts     []startSet // of each record, kept apart to be scanned quickly
	byRef      map[string]*record
	byName     map[string]*record
	byWord     map[string][]*record
}

func newIndex(v *vocabulary, records []*record) *index {
	x := &index{
		vocabulary: v, records: records, byWord: map[string][]*record{},
		byRef: make(map[string]*record, len(records)), byName: make(map[string]*record, len(records)),
	}
	clauses := map[string][]string{} // most recur, and lexing them is the bulk of start-up
	for _, r := range records {
		x.analyse(r, clauses)
	}
	slices.SortStableFunc(records, func(a, b *record) int {
		return cmp.Or(cmp.Compare(b.reports, a.reports), cmp.Compare(len(a.core), len(b.core)))
	})
	for _, r := range records {
		x.byRef[r.ref] = r
		x.starts = append(x.starts, startsOf(r.words))
		if name := Key(plainName(r.description)); x.byName[name] == nil {
			x.byName[name] = r
		}
		for _, word := range distinct(slices.Concat(r.words, r.others)) {
			x.byWord[word] = append(x.byWord[word], r)
		}
	}
	return x
}

func (x *index) analyse(r *record, clauses map[string][]string) {
	wordsOf := func(clause string) []string {
		if _, seen := clauses[clause]; !seen {
			clauses[clause] = x.vocabulary.words(clause)
		}
		return clauses[clause]
	}
	for i, clause := range strings.Split(r.description, ", ") {
		if isUnspecified(clause) {
			continue
		}
		main, _, _ := strings.Cut(clause, "(")
		r.words = append(r.words, wordsOf(clause)...)
		r.core = append(r.core, x.telling(wordsOf(main))...)
		if i == 0 {
			r.head = slices.Clone(r.core)
		}
	}
	r.core = distinct(r.core)
	for name := range strings.SplitSeq(r.otherNames, "; ") {
		r.others = append(r.others, wordsOf(name)...)
	}
}

// telling drops the words that do not tell one food from another.
func (x *index) telling(words []string) []string {
	var kept []string
	for len(words) > 0 {
		n := x.vocabulary.sets[setNeutral].longest(words)
		if n == 0 {
			kept = append(kept, words[0])
		}
		words = words[max(n, 1):]
	}
	return kept
}

func distinct(words []string) []string {
	slices.Sort(words)
	return slices.Compact(words)
}

// missing counts the words of want that have lacks.
func missing(want, have []string) int {
	n := 0
	for _, word := range want {
		if !slices.Contains(have, word) {
			n++
		}
	}
	return n
}

// A hit is a record that holds every word that was sought.
type hit struct {
	*record
	score float64
	extra int // the telling words that were not typed
	// direct is set if the description, not just another name, holds the
	// words, and its own first words were typed.
	direct bool
}

// How much each sign adds to a hit's score, where an untyped word costs 1.
const (
	scoreDirect     = 4
	scoreComplete   = 3
	scoreOtherName  = -1
	scoreModifier   = 1.5
	scoreCooked     = 0.5
	scoreUnspecific = 1
	scoreNoAddedFat = 2.5 // members log their butter and oil separately
	scorePopularity = 0.4 // for each e-fold of reports
)

// search returns the records that hold the typed words, best first. Harmless
// words count for a record, but are not required of it.
func (x *index) search(typed []string) []hit {
	required := slices.DeleteFunc(x.vocabulary.uncovered(typed, nil), func(word string) bool {
		return !isUncooked(word) && x.vocabulary.has(setNeutral, word)
	})
	if len(required) == 0 {
		return nil
	}
	rarest := slices.MinFunc(required, func(a, b string) int { return len(x.byWord[a]) - len(x.byWord[b]) })
	var hits []hit
	for _, r := range x.byWord[rarest] {
		if !slices.ContainsFunc(required, r.lacks) {
			hits = append(hits, r.hit(typed, required))
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
	return hits
}

func (r *record) lacks(word string) bool {
	return !slices.Contains(r.words, word) && !slices.Contains(r.others, word)
}

func (r *record) hit(typed, required []string) hit {
	elsewhere := missing(required, r.words)
	h := hit{record: r, extra: missing(r.core, typed)}
	h.direct = elsewhere == 0 && len(r.head) > 0 && missing(r.head, typed) == 0
	h.score = scorePopularity*math.Log1p(float64(r.reports)) + scoreOtherName*float64(elsewhere) -
		float64(h.extra) - scoreModifier*float64(missing(typed, r.words)-elsewhere)
	if h.direct {
		h.score += scoreDirect
	}
	if h.direct && h.extra == 0 {
		h.score += scoreComplete
	}
	if slices.Contains(r.words, "cooked") {
		h.score += scoreCooked
	}
	if strings.HasSuffix(r.description, "no added fat") {
		h.score += scoreNoAddedFat
	}
	if strings.HasSuffix(r.description, "NFS") {
		h.score += scoreUnspecific
	}
	return h
}

// What it takes to log a record whose description says more than was typed.
const (
	mostExtraWords   = 3
	rivalMargin      = 2   // of score
	calorieTolerance = 0.2 // of the best hit's calories
)

// convincing reports whether the first hit may be logged without asking: it is
// just what was typed, or its close rivals would make little difference.
func convincing(hits []hit) bool {
	if len(hits) == 0 || !hits[0].direct || hits[0].extra > mostExtraWords {
		return false
	}
	best := hits[0]
	// SR24 lists ingredients, where a near miss is another thing: "Goose, liver".
	return best.extra == 0 || best.source == sourceFNDDS && !slices.ContainsFunc(hits[1:], func(rival hit) bool {
		gap := math.Abs((rival.facts.Calories - best.facts.Calories).Float())
		return rival.score > best.score-rivalMargin && gap > calorieTolerance*best.facts.Calories.Float()
	})
}
