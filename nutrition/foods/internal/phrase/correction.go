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
		if tokens[i].Text == "not" && at(tokens, i+1).Role == lexicon.Number && endsClause(tokens, i+2) && hasNumber(tokens[:i]) {
			tokens = slices.Delete(tokens, i, i+2) // 3 slices, not 2
			continue
		}
		if from, repair, to := correctionAt(lex, tokens, i); to > repair && slices.ContainsFunc(tokens[:from], isFood) {
			c := correction{lex: lex, said: tokens[:from], repair: tokens[repair:to]}
			if c.mendsAmount() || c.mendsWord() {
				tokens = slices.Delete(tokens, from, to)
			} else if c.replacesName(tokens[repair-1]) {
				tokens = slices.Delete(tokens, from, repair)
			} else {
				continue
			}
			i = from
		}
	}
	return tokens
}

// correctionAt returns the bounds of the words that open a correction at tokens[i], with the commas
// around them, and the end of the amount and name that follow. All are zero if none opens there.
func correctionAt(lex *lexicon.Lexicon, tokens []token, i int) (from, repair, to int) {
	isOpener := func(t token) bool {
		return t.Tag == Namely.String() && t.Role == lexicon.Link || lex.InSet("taking back", t.Text) && !t.InName
	}
	from, repair = i, i
	if tokens[i].Text == "more" && at(tokens, i+1).Text == "like" {
		repair += 2
	}
	for isOpener(at(tokens, repair)) || repair > i && at(tokens, repair).Text == "," {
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

// lastSaid returns the last token so far that passes the test, or else nil.
func (c *correction) lastSaid(test func(token) bool) *token {
	for i := range slices.Backward(c.said) {
		if test(c.said[i]) {
			return &c.said[i]
		}
	}
	return nil
}

// mend gives a token the meaning of another, and keeps its place in the line.
func mend(wrong *token, right token) {
	right.Start, right.End = wrong.Start, wrong.End
	*wrong = right
}

// mendsAmount mends a number that is said again: by itself, with a unit, or with its food's noun.
func (c *correction) mendsAmount() bool {
	count, noun := c.repair[0], at(c.repair, 1)
	if count.Role != lexicon.Number || len(c.repair) > 2 {
		return false
	}
	isNoun := func(t token) bool { return t.Text == noun.Text || isExactUnit(t) && isExactUnit(noun) }
	end := len(c.said)
	for len(c.repair) == 2 && end > 0 && !isNoun(c.said[end-1]) {
		end--
	}
	for i := end - 1; i >= 0 && (len(c.repair) == 1 || c.said[i].Role != lexicon.Link); i-- {
		next := at(c.said, i+1)
		if !isCount(c.said[i]) || next.Role == lexicon.Nutrient {
			continue
		}
		if len(c.repair) == 1 && count.Value > mostCounted && !isExactUnit(next) {
			return false // it is a figure or a time
		}
		if mend(&c.said[i], count); isExactUnit(noun) {
			mend(&c.said[end-1], noun)
		}
		return true
	}
	return false
}

// mendsWord mends a size, a unit or the meat that a dish is named for: ham sandwich, sorry, turkey.
func (c *correction) mendsWord() bool {
	right := c.repair[0]
	if len(c.repair) > 1 {
		return false
	}
	wrong := c.lastSaid(func(t token) bool {
		return t.Role == right.Role && (t.Role == lexicon.Size || isExactUnit(t) && isExactUnit(right))
	})
	if last := len(c.said) - 1; c.lex.InSet("filling", right.Text) && c.lex.InSet("filling", at(c.said, last-1).Text) && isFood(c.said[last]) {
		wrong = &c.said[last-1]
		c.said[last].InName, right.InName = false, false
	}
	if wrong != nil {
		mend(wrong, right)
	}
	return wrong != nil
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
