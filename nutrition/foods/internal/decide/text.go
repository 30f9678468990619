package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// text returns the reading as typed, with its amount.
func (g *reading) text() string {
	if g.restated != "" && g.Figures.Count() == 0 {
		return g.restated
	}
	return balanced(g.line, g.Start, g.End)
}

// nameText returns the food's name as typed.
func (g *reading) nameText() string {
	if g.restated != "" {
		return g.restated
	}
	words := g.Words
	for len(words) > 1 && words[0].Is(lexicon.Meal) && g.Figures.Count() == 0 {
		words = words[1:]
	}
	if len(words) == 0 {
		return ""
	}
	from, to := words[0].Start, words[0].End
	for _, t := range words {
		from, to = min(from, t.Start), max(to, t.End)
	}
	return balanced(g.line, from, to)
}

// bareName returns the reading without its count, if that has no unit, and the count.
func (g *reading) bareName() (string, nutrition.Amount) {
	a := g.Amount
	if name := g.nameText(); name != "" && a.SizedUnit() == "" && !a.Unclear {
		return name, a.CountOrOne()
	}
	text, _, _ := strings.Cut(g.text(), " "+lexicon.LabelMark)
	return text, one
}

// gapWords returns the words between two foods.
func (r *Reader) gapWords(first, second *reading) []string {
	return r.Lex.Words(first.line[first.End:max(first.End, second.Start)])
}

func (r *Reader) anyIn(set string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return r.Lex.InSet(set, word) })
}

// balanced returns a stretch of the line, taking in a bracket at either end
// whose fellow is inside it.
func balanced(line string, from, to int) string {
	text := line[from:to]
	switch unclosed := strings.Count(text, "(") - strings.Count(text, ")"); {
	case unclosed > 0 && strings.HasPrefix(line[to:], ")"):
		to++
	case unclosed > 0 && strings.Contains(line[to:], ")"): // the rest of the bracket is no part of the name
		return text + ")"
	case unclosed < 0 && strings.HasSuffix(line[:from], "("):
		from--
	}
	return line[from:to]
}

func isAnd(t token) bool { return t.Text == "and" }
