package foods

import (
	"slices"

	"clubfuel/nutrition"
)

// A piece is the stretch of a line's tokens that names one food.
type piece struct {
	line     string
	all      []token
	from, to int
}

func (p piece) tokens() []token { return p.all[p.from:p.to] }

func (p piece) text() string { return p.line[p.all[p.from].start:p.end()] }

// end takes in a bracket that closes the piece.
func (p piece) end() int {
	end := p.all[p.to-1].end
	if end < len(p.line) && p.line[end] == ')' {
		end++
	}
	return end
}

// joiner returns the word or mark just before the piece, or else "".
func (p piece) joiner() string {
	if p.from > 0 && p.all[p.from-1].kind == kindJoiner {
		return p.all[p.from-1].text
	}
	return ""
}

// nameWords returns the words that name the food.
func (p piece) nameWords() []string {
	var words []string
	for _, t := range p.tokens() {
		if t.isName() || t.kind == kindJoiner && t.text != "," {
			words = append(words, t.text)
		}
	}
	return words
}

// nameText returns the food's name as typed.
func (p piece) nameText() string {
	first := slices.IndexFunc(p.tokens(), token.isName)
	if first < 0 {
		return ""
	}
	return p.line[p.tokens()[first].start:p.tokens()[lastIndex(p.tokens(), token.isName)].end]
}

func (p piece) has(k kind) bool {
	return slices.ContainsFunc(p.tokens(), func(t token) bool { return t.kind == k })
}

func (p piece) hasName() bool { return slices.ContainsFunc(p.tokens(), token.isName) }

func (p piece) hasAmount() bool { return slices.ContainsFunc(p.tokens(), token.isAmount) }

// label returns the suggestion's calories that end the piece, or else "".
func (p piece) label() string {
	if last := p.all[p.to-1]; last.kind == kindLabel {
		return last.text
	}
	return ""
}

// bareName returns the piece without its lead-in, and without its count if
// that has no unit.
func (p piece) bareName() (string, nutrition.Amount) {
	q := parseQuantity(p.tokens())
	bare := q.count > 0 && q.unit == "" && !q.unclear
	kept := func(t token) bool {
		return t.kind != kindFiller && t.kind != kindLabel && (!bare || !t.isAmount() || t.kind == kindSize)
	}
	first := slices.IndexFunc(p.tokens(), kept)
	if first < 0 {
		return p.text(), nutrition.One
	}
	p.from, p.to = p.from+first, p.from+lastIndex(p.tokens(), kept)+1
	if bare {
		return p.text(), q.count
	}
	return p.text(), nutrition.One
}

func lastIndex(tokens []token, test func(token) bool) int {
	for i, t := range slices.Backward(tokens) {
		if test(t) {
			return i
		}
	}
	return -1
}

// split cuts a line at its joiners and labels, and then between amounts.
func (r *reader) split(line string, tokens []token) []piece {
	var pieces []piece
	from := 0
	cut := func(to, next int) {
		p := piece{line: line, all: tokens, from: from, to: to}
		if p.hasName() || p.hasAmount() || p.has(kindSymbol) {
			pieces = append(pieces, r.splitAtAmounts(p)...)
		}
		from = next
	}
	for i, t := range tokens {
		switch t.kind {
		case kindJoiner:
			cut(i, i+1)
		case kindLabel:
			cut(i+1, i+1)
		}
	}
	cut(len(tokens), len(tokens))
	return pieces
}

// splitAtAmounts parts "2 eggs 1 banana" before each amount, and
// "rice 150 g peas 80 g" after each.
func (r *reader) splitAtAmounts(p piece) []piece {
	runs := r.runsOf(p)
	trailing := len(runs) > 0 && !runs[0].amount && runs[len(runs)-1].amount
	var pieces []piece
	for i := 1; i+1 < len(runs); i++ {
		if !runs[i].amount {
			continue
		}
		at := runs[i].from
		if trailing || p.all[at].kind == kindTimes {
			at = runs[i+1].from
		}
		pieces = append(pieces, piece{line: p.line, all: p.all, from: p.from, to: at})
		p.from = at
	}
	return append(pieces, p)
}

// A run starts where a piece turns from a food to an amount, or back.
type run struct {
	from   int
	amount bool
}

func (r *reader) runsOf(p piece) []run {
	var runs []run
	described := -1 // where the words that lead up to the next food start
	for i := p.from; i < p.to; i++ {
		t := p.all[i]
		switch food := t.isName() && !r.describes(t.text); {
		case t.isName() && !food && described < 0:
			described = i
		case food && (len(runs) == 0 || runs[len(runs)-1].amount):
			if described < 0 {
				described = i
			}
			runs = append(runs, run{from: described})
		case t.isAmount() && t.kind != kindSize:
			if len(runs) == 0 || !runs[len(runs)-1].amount {
				runs = append(runs, run{from: i, amount: true})
			}
			described = -1
		}
	}
	return runs
}

// describes reports whether a word only qualifies a food, as in "150 g cooked".
func (r *reader) describes(word string) bool {
	return r.everyday.exact[word] == nil && r.pantry.saved[word] == nil &&
		(isUncooked(word) || r.vocabulary.has(setAny, word))
}

func isUncooked(word string) bool { return word == "raw" || word == "dry" }
