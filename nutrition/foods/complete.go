package foods

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
)

const (
	// mostJoinedPieces is how far back a name may start: "ham, egg and ch".
	mostJoinedPieces = 3
	// shortestTableStub keeps the tables' thousands of foods out of the first keystrokes.
	shortestTableStub = 3
)

// A stub is the unfinished food that ends a line.
type stub struct {
	kept     string // the line before it
	words    []string
	quantity quantity
	spans    bool // it holds joiners, so only a name that starts with it will do
}

// stubs returns the ways to take the end of a line, longest first. The last is
// its last food alone.
func (s *suggester) stubs(line string) []stub {
	tokens := s.classify(line)
	pieces := s.split(line, tokens)
	if unfinishedWord(line, tokens, pieces) {
		tokens[len(tokens)-1].kind = kindWord
		pieces = s.split(line, tokens)
	}
	if len(pieces) == 0 {
		return []stub{{kept: spaced(line)}}
	}
	last := pieces[len(pieces)-1]
	switch {
	case last.label() != "" && last.to == len(tokens):
		return []stub{{kept: spaced(line) + "+ "}}
	case last.to < len(tokens):
		return []stub{{kept: spaced(line)}}
	case !last.hasName() && last.joiner() == "," && len(pieces) > 1 && !pieces[len(pieces)-2].hasAmount():
		last.from = pieces[len(pieces)-2].from // egg, 2 large
		return []stub{stubOf(last)}
	}
	var stubs []stub
	for _, p := range pieces[max(len(pieces)-mostJoinedPieces, 0) : len(pieces)-1] {
		if p.to = last.to; last.hasName() && !last.hasAmount() && !p.has(kindLabel) {
			stubs = append(stubs, stubOf(p))
			stubs[len(stubs)-1].spans = true
		}
	}
	return append(stubs, stubOf(last))
}

// unfinishedWord reports whether the line ends in what looks like grammar but
// may be the start of a food: "on" for onion, "can" for cantaloupe.
func unfinishedWord(line string, tokens []token, pieces []piece) bool {
	if len(tokens) == 0 {
		return false
	}
	last := tokens[len(tokens)-1]
	if last.end < len(line) || !inWord(rune(line[last.start])) || isDigit(rune(last.text[0])) || last.text == "and" {
		return false
	}
	if last.kind == kindUnit || last.kind == kindSize {
		p := pieces[len(pieces)-1]
		return !p.hasName() && !isExact(unitOf(last.text)) && (p.joiner() != "," || !p.has(kindNumber))
	}
	return last.kind != kindNumber && last.text != "of" && last.text != "with"
}

func spaced(text string) string {
	if strings.TrimSpace(text) == "" {
		return ""
	}
	if strings.HasSuffix(text, " ") {
		return text
	}
	return text + " "
}

func stubOf(p piece) stub {
	first := max(slices.IndexFunc(p.tokens(), func(t token) bool { return t.kind != kindFiller }), 0)
	at := stub{kept: p.line[:p.tokens()[first].start], words: p.nameWords(), quantity: parseQuantity(p.tokens())}
	if p.from > 0 && p.joiner() == "" {
		at.kept = spaced(at.kept) + "+ "
	}
	return at
}

// complete offers the member's foods, then the club's, then the tables'.
func (s *suggester) complete(stubs []stub) {
	last := stubs[len(stubs)-1]
	if last.quantity.unclear {
		return
	}
	offerAll := func(names []name) {
		for _, at := range stubs {
			for _, f := range at.ranked(names) {
				s.offerFood(at, f)
			}
		}
	}
	offerAll(s.pantry.own)
	s.offerRecent(last)
	offerAll(s.pantry.typed)
	offerAll(s.pantry.club)
	if len(last.words) == 0 {
		offerAll(s.staples)
		return
	}
	if meant := s.choice(joined(last.words)).food; meant != nil {
		s.offerFood(last, meant)
	}
	offerAll(s.everyday.all)
	s.offerRecords(last)
}

// offerRecent offers the table foods that the member has logged, in their last
// amounts unless another is typed.
func (s *suggester) offerRecent(at stub) {
	seen := map[string]bool{}
	for _, item := range slices.Concat(s.pantry.History...) {
		if !isTabled(item) || seen[item.Name] || s.full() {
			continue
		}
		seen[item.Name] = true
		if at.rank(s.vocabulary.words(item.Name)) == rankNone {
			continue
		}
		if at.quantity.count == 0 && at.quantity.measure() == "" {
			s.offerAgain(at, []nutrition.Item{item})
		} else if f := s.named(Key(item.Name)); f != nil {
			s.offerFood(at, f)
		}
	}
}

// offerRecords offers what the words would be read as, and then USDA's foods.
func (s *suggester) offerRecords(at stub) {
	if s.full() || len(joined(at.words)) < shortestTableStub {
		return
	}
	found := s.find(at.words)
	if found.sure != nil {
		s.offerFood(at, found.sure)
	}
	for _, r := range s.tables.records {
		if s.full() {
			return
		}
		if at.rank(r.words) != rankNone {
			s.offerFood(at, r.food(s.vocabulary))
		}
	}
	if len(s.suggestions) == 0 {
		for _, f := range firstN(s.candidates(found.words), maxMatches) {
			s.offerFood(at, f)
		}
	}
}

// How well a name completes a stub, best first.
const (
	rankSame = iota
	rankLastWord
	rankKind
	rankStart
	rankInside
	rankNone
)

func (at stub) rank(name []string) int {
	if len(at.words) == 0 {
		return rankStart
	}
	done, typing := at.words[:len(at.words)-1], at.words[len(at.words)-1]
	starts := len(name) > len(done) && begins(name[len(done)], typing) && slices.Equal(name[:len(done)], done)
	switch {
	case starts && len(name) == len(at.words) && name[len(done)] == typing:
		return rankSame
	case starts && len(name) == len(at.words):
		return rankLastWord
	case at.spans && !starts:
		return rankNone
	case len(name) > 0 && name[len(name)-1] == typing && missing(done, name) == 0:
		return rankKind
	case starts:
		return rankStart
	}
	for _, typed := range at.words {
		if !slices.ContainsFunc(name, func(word string) bool { return begins(word, typed) }) {
			return rankNone
		}
	}
	return rankInside
}

// ranked returns the foods whose names complete the stub, best first.
func (at stub) ranked(names []name) []*food {
	ranks := map[*food]int{}
	var foods []*food
	for _, n := range names {
		rank := at.rank(n.words)
		if rank == rankNone {
			continue
		}
		if best, seen := ranks[n.food]; seen {
			rank = min(rank, best)
		} else {
			foods = append(foods, n.food)
		}
		ranks[n.food] = rank
	}
	slices.SortStableFunc(foods, func(a, b *food) int { return cmp.Compare(ranks[a], ranks[b]) })
	return foods
}
