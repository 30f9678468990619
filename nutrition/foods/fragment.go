package foods

import (
	"slices"
	"strings"
	"unicode"
)

// mostJoinedPieces is how far back a name may start: "ham, egg and ch".
const mostJoinedPieces = 3

// A fragment is the unfinished food that ends a line.
type fragment struct {
	kept     string // the line before it
	words    []string
	quantity quantity
	spans    bool // it holds joiners, so only a name that it all but finishes will do
}

// fragments returns the ways to take the end of a line, longest first. The last is
// its last food alone. A line that ends in a label has none.
func (s *suggester) fragments(line string) []fragment {
	tokens := s.classify(line)
	pieces := s.split(line, tokens)
	if unfinishedWord(line, tokens, pieces) {
		tokens[len(tokens)-1].kind = kindWord
		pieces = s.split(line, tokens)
	}
	if len(pieces) == 0 {
		return []fragment{{kept: spaced(line)}}
	}
	last := pieces[len(pieces)-1]
	switch {
	case last.label() != "" && last.to == len(tokens):
		return nil
	case last.to < len(tokens):
		return []fragment{{kept: spaced(line)}}
	case !last.hasName() && last.joiner() == "," && len(pieces) > 1 && !pieces[len(pieces)-2].hasAmount():
		last.from = pieces[len(pieces)-2].from // egg, 2 large
		return []fragment{fragmentOf(last)}
	}
	var fragments []fragment
	for _, p := range pieces[max(len(pieces)-mostJoinedPieces, 0) : len(pieces)-1] {
		if last.hasName() && !last.hasAmount() {
			fragments = append(fragments, spanningFragment(p, last))
		}
	}
	return append(fragments, fragmentOf(last))
}

// unfinishedWord reports whether the line ends in what looks like grammar but
// may be the start of a food: "on" for onion, "can" for cantaloupe.
func unfinishedWord(line string, tokens []token, pieces []piece) bool {
	if len(tokens) == 0 {
		return false
	}
	last := tokens[len(tokens)-1]
	if last.end < len(line) || !unicode.IsLower(rune(last.text[0])) || last.kind == kindLabel || last.text == "and" {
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

func fragmentOf(p piece) fragment {
	first := max(slices.IndexFunc(p.tokens(), func(t token) bool { return t.kind != kindFiller }), 0)
	at := fragment{kept: p.line[:p.tokens()[first].start], words: p.nameWords(), quantity: parseQuantity(p.tokens())}
	if p.from > 0 && p.joiner() == "" {
		at.kept = spaced(at.kept) + "+ "
	}
	return at
}

// spanningFragment takes everything from the first piece's name to the end as one name.
func spanningFragment(first, last piece) fragment {
	from := first.from + max(slices.IndexFunc(first.tokens(), token.isName), 0)
	at := fragmentOf(first)
	at.quantity, at.spans = parseQuantity(first.all[first.from:from]), true
	at.words = texts(first.all[from:last.to])
	return at
}
