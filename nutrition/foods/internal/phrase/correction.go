package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A member who cannot go back in a dictated line says the wrong part again: "3 eggs, sorry, 2",
// "large fries, I mean medium". Words such as "sorry" and "no" have many other uses, so it
// is the shape of what follows them that shows a correction.

// applyCorrections puts what a line says again in the place of what it said first.
func applyCorrections(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 1; i < len(tokens); i++ {
		if end := endOfOtherAmount(lex, tokens, i); end > i {
			tokens = slices.Delete(tokens, i, end)
			continue
		}
		if from, to := falseStartAt(lex, tokens, i); from < to {
			tokens, i = slices.Delete(tokens, from, to), from
			continue
		}
		from, repair, to := correctionAt(lex, tokens, i)
		if to == repair {
			continue
		}
		switch c, opener := (correction{lex: lex, said: tokens[:from], repair: tokens[repair:to]}), &tokens[repair-1]; {
		case slices.ContainsFunc(c.said, isFood) && (c.mendsAmount() || c.mendsWord()):
			tokens, i = slices.Delete(tokens, from, to), from
		case c.replacesName(*opener):
			tokens, i = slices.Delete(tokens, from, repair), from
		case c.onlyCounts() && (opener.Text == "sorry" || opener.Text == "actually"):
			opener.Role, opener.Tag = lexicon.Link, Namely.String()
		}
	}
	return tokens
}

// endOfOtherAmount returns the end of an amount that the line's own is only set against at tokens[i], or
// else i: "3 slices, not 2", "200 g of rice instead of my usual 150".
func endOfOtherAmount(lex *lexicon.Lexicon, tokens []token, i int) int {
	if !lex.IsCue("set against", tokens[i].Text) || !hasNumber(tokens[:i]) {
		return i
	}
	count := i + 1
	for t := at(tokens, count); t.Role == lexicon.Idle || t.Text == "usual"; t = at(tokens, count) {
		count++
	}
	end := count + 1
	if at(tokens, end).Role == lexicon.Unit {
		end++
	}
	if !isNumber(at(tokens, count)) || !endsClause(tokens, end) && tokens[end].Text != "and" {
		return i
	}
	return end
}

func takesBack(lex *lexicon.Lexicon, t token) bool {
	return t.Tag == Namely.String() && t.Role == lexicon.Link || lex.InSet("taking back", t.Text) && !t.InName
}

// falseStartAt returns the bounds of an amount that is taken back at tokens[i], before its food was named, and
// of the words that do so: "two, no wait, three clementines". They are equal if there is none.
func falseStartAt(lex *lexicon.Lexicon, tokens []token, i int) (from, to int) {
	if !takesBack(lex, tokens[i]) {
		return 0, 0
	}
	end := i
	if before := tokens[i-1].Text; before == "," || before == "or" {
		end--
	}
	for from = end; isAmount(at(tokens, from-1)); {
		from--
	}
	for to = i; takesBack(lex, at(tokens, to)) || at(tokens, to).Text == ","; {
		to++
	}
	lead := at(tokens, from-1)
	opensItem := from == 0 || lead.Role == lexicon.Link && lead.Text != "," && lead.Text != ":" && (lead.Text == "and" || lead.Text == "with" || !slices.ContainsFunc(tokens[:from], isFood))
	if from == end || !isCount(tokens[from]) || !opensItem || !isCount(at(tokens, to)) || !namesFoodSoon(tokens[to:]) {
		return 0, 0
	}
	return from, to
}

// correctionAt returns the bounds of the words that open a correction at tokens[i], with the commas
// around them, and the end of the amount and name that follow. All are zero if none opens there.
func correctionAt(lex *lexicon.Lexicon, tokens []token, i int) (from, repair, to int) {
	from, repair = i, i
	if tokens[i].Text == "more" && at(tokens, i+1).Text == "like" {
		repair += 2
	}
	for takesBack(lex, at(tokens, repair)) || repair > i && at(tokens, repair).Text == "," {
		repair++
	}
	if repair == i {
		return 0, 0, 0
	}
	if at(tokens, from-1).Text == "," {
		from--
	}
	for to = repair; isAmount(at(tokens, to)) || at(tokens, to).Role == lexicon.Word || at(tokens, to).Text == "of"; {
		to++
	}
	denies := at(tokens, repair-1).Text == "no" && (at(tokens, repair).Role == lexicon.Word || repair == i+1 && !hasNumber(tokens[:i]))
	if denies || to < len(tokens) && (tokens[to].Role != lexicon.Link || isWas(tokens[to])) {
		return 0, 0, 0
	}
	return from, repair, to
}

// A correction is what a line has said so far, and the part of it that is said again.
type correction struct {
	lex          *lexicon.Lexicon
	said, repair []token
}

// mend gives a token the meaning of another, and keeps its place in the line.
func mend(wrong *token, right token) {
	right.Start, right.End = wrong.Start, wrong.End
	*wrong = right
}

// mendsAmount mends a number that is said again: by itself, with a unit, or with its food's noun.
func (c *correction) mendsAmount() bool {
	const mostShrinkage = 10
	count, noun := c.repair[0], at(c.repair, 1)
	if count.Role != lexicon.Number || len(c.repair) > 2 || len(c.repair) == 2 && noun.Role != lexicon.Unit && !isFood(noun) {
		return false
	}
	item := c.countedItem(noun)
	if unit := slices.IndexFunc(item, isExactUnit); isExactUnit(noun) && isCount(at(item, unit-1)) {
		mend(&item[unit-1], count)
		mend(&item[unit], noun)
		return true
	}
	if figure := slices.IndexFunc(item, isEnergy); len(c.repair) == 1 && count.Value > mostCounted && isCount(at(item, figure-1)) {
		mend(&item[figure-1], count)
		return true
	}
	i := slices.IndexFunc(item, isCount)
	if i < 0 || item[i].InName || hasNumber(item[i+1:]) {
		return false
	}
	unit := at(item, i+1)
	countsOther := isExactUnit(unit) && mostShrinkage*count.Value < item[i].Value || !isExactUnit(unit) && count.Value > mostCounted
	if countsOther || unit.Role == lexicon.Nutrient || noun.Role == lexicon.Unit && noun.Tag != unit.Tag {
		return false
	}
	mend(&item[i], count)
	return true
}

// countedItem returns the food that an amount is said again of: the last of that noun, or else the last
// of all, past a topping that has no amount.
func (c *correction) countedItem(noun token) []token {
	end := len(c.said)
	for isFood(noun) && end > 0 && c.said[end-1].Text != noun.Text {
		end--
	}
	item := lastItem(c.said[:end])
	if link := end - len(item) - 1; len(item) > 0 && !slices.ContainsFunc(item, isAmount) && at(c.said, link).Text == "with" {
		return lastItem(c.said[:link])
	}
	return item
}

// lastItem returns the last food of a line with its amount, or nothing if that food was denied.
func lastItem(tokens []token) []token {
	to := len(tokens)
	for to > 0 && (tokens[to-1].Text == "." || tokens[to-1].Role == lexicon.Idle) {
		to--
	}
	from := to
	for from > 0 && (isInName(tokens[from-1]) || isAmount(tokens[from-1]) || tokens[from-1].Role == lexicon.Nutrient) {
		from--
	}
	if at(tokens, from-1).Role == lexicon.Negator {
		return nil
	}
	return tokens[from:to]
}

// mendsWord mends a size, a unit or the meat that a dish is named for: ham sandwich, sorry, turkey.
func (c *correction) mendsWord() bool {
	right := c.repair[0]
	if len(c.repair) > 1 {
		return false
	}
	item := lastItem(c.said)
	wrong := slices.IndexFunc(item, func(t token) bool {
		return t.Role == right.Role && (t.Role == lexicon.Size || isExactUnit(t) && isExactUnit(right))
	})
	if last := len(item) - 1; c.lex.InSet("filling", right.Text) && c.lex.InSet("filling", at(item, last-1).Text) && isFood(item[last]) {
		wrong, item[last].InName, right.InName = last-1, false, false
	}
	if wrong >= 0 {
		mend(&item[wrong], right)
	}
	return wrong >= 0
}

// onlyCounts reports whether the repair is an amount for the food before it, which a later stage then takes in the place of any other.
func (c *correction) onlyCounts() bool {
	noun := at(c.repair, 1)
	repeats := isFood(noun) && slices.Contains(lexicon.Texts(c.said), noun.Text)
	return c.repair[0].Role == lexicon.Number && (len(c.repair) == 1 || len(c.repair) == 2 && (noun.Role == lexicon.Unit || repeats))
}

// replacesName lets go of the last food, if the repair is another kind of it: white rice, actually brown rice.
// Its amount passes to a repair that has none.
func (c *correction) replacesName(opener token) bool {
	noun, end := c.repair[len(c.repair)-1], len(c.said)
	from := end
	for at(c.said, from-1).Role == lexicon.Word {
		from--
	}
	if !isFood(noun) || from == end || c.said[end-1].Text != noun.Text || opener.Text == "ok" {
		return false
	}
	if isAmount(c.repair[0]) {
		for isAmount(at(c.said, from-1)) || at(c.said, from-1).Text == "of" {
			from--
		}
	}
	for i := from; i < end; i++ {
		c.said[i].Role, c.said[i].InName = lexicon.Idle, false
	}
	return true
}
