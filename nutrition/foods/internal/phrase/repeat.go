package phrase

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// tagRepeat marks the talk, such as "had that twice", that says a meal was eaten again.
const tagRepeat = "repeat"

// A repeat is a stretch of a line whose foods were all eaten several times, or all in part.
type repeat struct {
	from, to int
	times    nutrition.Amount
	batch    bool // the foods were cooked for several servings
}

// takeRepeat finds a multiplier that is for several foods, and turns it into talk.
func takeRepeat(lex *lexicon.Lexicon, tokens []token) repeat {
	for _, take := range [...]func(*lexicon.Lexicon, []token) repeat{takeBracketRepeat, takeMealCount, takeSecondMeal, takeTwoMeals} {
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

// takeSecondMeal reads "chicken and rice for lunch and the same for dinner", going back no further
// than the meal before. "Seconds" are only clear after one food, whose amount does not count them already.
func takeSecondMeal(lex *lexicon.Lexicon, tokens []token) repeat {
	mark := slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Talk && t.Tag == tagRepeat })
	if lead := at(tokens, mark-1); mark < 0 || !endsClause(tokens, mark+1) || lead.Role != lexicon.Link && !isFood(lead) && lead.Text != "i" {
		return repeat{}
	}
	if firstWord(tokens[mark]) == "again" && tokens[mark-1].Text != "and" { // "pasta again for dinner" is one helping
		return repeat{}
	}
	seconds, from := strings.HasSuffix(tokens[mark].Text, "second"), mark
	for from > 0 && !isFood(tokens[from]) {
		from--
	}
	for ; from > 0; from-- {
		if t := tokens[from-1]; isStop(t) || t.Text == "then" || seconds && t.Role == lexicon.Link || namesOccasion(lex, tokens[from-1:from]) {
			break
		}
	}
	if seconds && (hasNumber(tokens[from:mark]) || slices.ContainsFunc(tokens[:from], isFood)) || slices.ContainsFunc(tokens[from:mark], func(t token) bool { return t.Tag == tagVerb || t.Text == "total" }) {
		return repeat{}
	}
	return repeat{from: tokens[from].Start, to: tokens[mark].Start, times: 2 * one}
}

// takeTwoMeals reads "chili for lunch and dinner" and "coffee at 7 and 2pm" as that twice. A number or a share there could be for both together.
func takeTwoMeals(lex *lexicon.Lexicon, tokens []token) repeat {
	from, to := slices.IndexFunc(tokens, isFood), lastFood(tokens)+1
	and := to + slices.Index(lexicon.Texts(tokens[to:]), "and")
	if from < 0 || and <= to || !areTwoSittings(lex, tokens[to:and], tokens[and+1:]) {
		return repeat{}
	}
	byClock := tokens[and-1].Tag == tagTime // each of two foods may then have its own time
	isOther := func(t token) bool { return t.Role != lexicon.Word && (t.Text != "and" || byClock) && t.Text != "with" }
	isStated := func(t token) bool {
		return t.Role != lexicon.Link && t.Role != lexicon.Idle && t.Role != lexicon.Article && t.Role != lexicon.Talk
	}
	if slices.ContainsFunc(tokens[from:to], isOther) || slices.ContainsFunc(tokens[:from], isStated) || hasWordOf(lex, tokens[:from], "sharing") {
		return repeat{}
	}
	return repeat{from: tokens[0].Start, to: tokens[to].Start, times: 2 * one}
}

// areTwoSittings reports whether each of two stretches is only a meal or a time, or they are "before" and "after" something.
func areTwoSittings(lex *lexicon.Lexicon, first, second []token) bool {
	isSitting := func(tokens []token) bool {
		last := at(tokens, len(tokens)-1)
		isOther := func(t token) bool { return t.Role != lexicon.Talk && !t.Is(lexicon.Meal) }
		return (last.Tag == tagTime || hasWordOf(lex, []token{last}, "main meal")) && !slices.ContainsFunc(tokens, isOther)
	}
	around := len(first) == 1 && first[0].Text == "before" && at(second, 0).Text == "after" && !slices.ContainsFunc(second, isCount)
	return around || isSitting(first) && isSitting(second)
}
