package phrase

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A repeat is a stretch of a line whose foods were all eaten several times, or all in part.
type repeat struct {
	from, to int
	times    nutrition.Amount
	batch    bool // the foods were cooked for several servings
}

// takeRepeat finds a multiplier that is for several foods, and turns it into talk.
func takeRepeat(lex *lexicon.Lexicon, tokens []token) repeat {
	for _, take := range [...]func(*lexicon.Lexicon, []token) repeat{takeBracketRepeat, takeMealCount, takeSecondMeal, takeSittings} {
		if r := take(lex, tokens); r.times > 0 {
			return r
		}
	}
	return repeat{}
}

// apply multiplies the foods of the stretch. A share of a batch is only of the foods
// that were measured for it, as the others stand for one helping already.
func (r repeat) apply(mentions []Mention) {
	for i := range mentions {
		switch m := &mentions[i]; {
		case m.Start < r.from || m.Start >= r.to:
		case !r.batch || r.times > one || m.Figures.Count() > 0:
			m.Times = product(cmp.Or(m.Times, one), r.times)
		case m.Amount.Count > 0, m.Amount.Unit != "":
			m.Amount.Count, m.Amount.Article = max(product(m.Amount.CountOrOne(), r.times).Round(2), one/100), false
		}
	}
}

// takeBracketRepeat reads "(2 eggs and toast) x2" and "2x (egg + toast)".
func takeBracketRepeat(_ *lexicon.Lexicon, tokens []token) repeat {
	open := slices.IndexFunc(tokens, func(t token) bool { return t.Text == "(" })
	end := slices.IndexFunc(tokens, func(t token) bool { return t.Text == ")" })
	if open < 0 || end < open || followsFood(tokens[:open]) || !slices.ContainsFunc(tokens[open:end], isFood) || at(tokens, end+1).Role == lexicon.Word {
		return repeat{}
	}
	for _, i := range [...]int{open - 2, end + 1} {
		a, b, next := at(tokens, i), at(tokens, i+1), at(tokens, i+2)
		multiplies := a.Role == lexicon.Number && b.Role == lexicon.Times || a.Role == lexicon.Times && b.Role == lexicon.Number
		closes := i > end && a.Role == lexicon.Times && next.Role != lexicon.Unit // whatever follows "x2" is the next food
		if times := max(a.Value, b.Value); multiplies && times > 0 && (closes || next.Role != lexicon.Word && !isAmount(next)) {
			markAsTalk(tokens[i : i+2])
			return repeat{from: tokens[open].Start, to: tokens[end].End, times: times}
		}
	}
	return repeat{}
}

// takeMealCount reads "4 meals of 150 g chicken and 200 g rice".
func takeMealCount(lex *lexicon.Lexicon, tokens []token) repeat {
	for i, t := range tokens {
		noun, lead := at(tokens, i+1), at(tokens, i+2)
		counts := t.Role == lexicon.Number && t.Value > one && noun.Text == "meal" && noun.Plural && (i == 0 || hasWordOf(lex, tokens[i-1:i], "ate")) // unlike "prepped 5 meals"
		if !counts || lead.Text != "of" && !isDash(lead) || !isExactUnit(at(tokens, i+4)) {
			continue
		}
		end := i + 3
		for end < len(tokens) && (tokens[end].Role != lexicon.Link || !linkOf(tokens[end]).Separates()) {
			end++
		}
		if !namesOccasion(lex, tokens[i:end]) {
			markAsTalk(tokens[i : i+3])
			return repeat{from: lead.End, to: tokens[end-1].End, times: t.Value}
		}
	}
	return repeat{}
}
