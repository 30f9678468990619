package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A span is an everyday food's name among a mention's words.
type span struct {
	food     *table.Food
	from, to int
}

func (s span) length() int { return s.to - s.from }

// spans finds the names from the right, where the main noun is: a vanilla ice
// cream sandwich is an ice cream sandwich.
func (r *Reader) spans(words []token) []span {
	var spans []span
	for to := len(words); to > 0; to-- {
		if s := r.spanEnding(words[:to]); s.food != nil {
			spans, to = append(spans, s), s.from+1
		}
	}
	slices.Reverse(spans)
	return spans
}

// spansApart finds the names on each side of an "and", for where "ham and cheese" is two foods and no sandwich.
func (r *Reader) spansApart(words []token) []span {
	and := slices.IndexFunc(words, isAnd)
	if and < 0 {
		return r.spans(words)
	}
	spans := r.spans(words[:and])
	for _, s := range r.spansApart(words[and+1:]) {
		spans = append(spans, span{s.food, s.from + and + 1, s.to + and + 1})
	}
	return spans
}

// spanEnding returns the longest name that ends the words, if any does.
func (r *Reader) spanEnding(words []token) span {
	last := len(words) - 1
	for from, t := range words {
		if !t.Is(lexicon.Food) || from == last && r.Lex.IsAdjective(t) {
			continue
		}
		if own := r.Shelf.Saved([]string{t.Text}, ""); own != nil && from == last {
			return span{own[0], from, len(words)}
		}
		if f, length := r.Table.Longest(words[from:]); from+length == len(words) && !r.robsEarlierName(words, from, f) {
			return span{f, from, len(words)}
		}
	}
	return span{}
}

// robsEarlierName reports whether a last name would take the last word of a name before it, and leave a food that is
// no kind of it: a cream cheese bagel is no cream and a cheese bagel. A name of three words is no accident: Filet-O-Fish fries.
func (r *Reader) robsEarlierName(words []token, from int, f *table.Food) bool {
	const longName, longestName = 3, 4
	named := func(name []token) *table.Food { return r.Table.ByWords(lexicon.Texts(name)) }
	if from == 0 || from == len(words)-1 || named(words[from+1:]) == nil {
		return false
	}
	for length := longName; length <= min(longestName, from+1); length++ {
		if long := named(words[from+1-length : from+1]); long != nil && !long.In("egg") && named(words[from+1-length:from]) == nil {
			return true
		}
	}
	if from != len(words)-2 || !words[from-1].InName {
		return false
	}
	earlier, rest := named(words[from-1:from+1]), named(words[from-1:from])
	return earlier != nil && (earlier.Is(table.Topping) || earlier.In("fried")) && rest != nil && !f.ComesIn(rest)
}

// withMeatApart reads the "turkey gravy" that opens a list without commas as both, since a meal is named for its meat.
func (r *Reader) withMeatApart(line string, m *phrase.Mention, spans []span) []span {
	opensList := len(spans) > 1 || len(spans) == 1 && m.Start == 0 && strings.HasPrefix(line[m.End:], " and ")
	if !opensList || spans[0].length() != 2 || m.Words[spans[0].to-1].Text != "gravy" || !m.Amount.IsZero() || m.Link == phrase.With || m.Branded() {
		return spans
	}
	s := spans[0]
	if meat := r.Table.ByWords([]string{m.Words[s.from].Text}); meat != nil && meat.In("meat") {
		return slices.Replace(spans, 0, 1, span{meat, s.from, s.from + 1}, span{s.food, s.from + 1, s.to})
	}
	return spans
}
