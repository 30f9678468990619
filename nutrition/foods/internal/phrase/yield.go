package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// The end of a line about a batch says how many helpings it gave, and what the member had of it.

// A helping is a count or a fraction, which may have a unit. The zero helping is unsaid.
type helping struct {
	count nutrition.Amount
	unit  token
}

// helpingAt returns the amount that starts at tokens[i], if any does. "A" is one only before a unit.
func helpingAt(tokens []token, i int) helping {
	count, next := at(tokens, i), at(tokens, i+1)
	switch {
	case isCount(count) && next.Role == lexicon.Unit && count.Tag != tagShare:
		return helping{count.Value, next}
	case isNumber(count):
		return helping{count: count.Value}
	}
	return helping{}
}

// amountsIn counts the numbers, and the articles that stand before a unit.
func amountsIn(tokens []token) int {
	amounts := 0
	for i := range tokens {
		if helpingAt(tokens, i).count > 0 {
			amounts++
		}
	}
	return amounts
}

// startOfSides returns where the foods start that came with a helping: "…, ate a slice with butter". With none, it is the end.
func startOfSides(lex *lexicon.Lexicon, tokens []token) int {
	for i := len(tokens) - 2; i > 0; i-- {
		if !hasWordOf(lex, tokens[i:i+1], "ate") || helpingAt(tokens, i+1).count == 0 {
			continue
		}
		end := i + 1
		for isAmount(at(tokens, end)) {
			end++
		}
		if next := at(tokens, end); next.Role == lexicon.Link && !isWas(next) && lastFood(tokens[end:]) >= 0 && !hasWordOf(lex, tokens[end:], "over and above") && !hasLoneAmount(tokens[end:]) {
			return end
		}
	}
	return len(tokens)
}

// hasLoneAmount finds the second helping of "ate 2 with syrup and 2 with jam".
func hasLoneAmount(tokens []token) bool {
	for i, t := range tokens {
		if t.Role == lexicon.Link && isAmount(at(tokens, i-1)) {
			return true
		}
	}
	return false
}

// endOfFoods returns where the last food ends, with any amount or figures of its own.
func endOfFoods(lex *lexicon.Lexicon, tokens []token) int {
	end := lastFood(tokens) + 1
	for i := end; i < len(tokens); i++ {
		if isNutrient(tokens[i]) {
			end = i + 1
		}
	}
	for end < len(tokens) && !breaksEnding(tokens[end]) && !opensYield(lex, tokens[end]) {
		end++
	}
	return end
}

func breaksEnding(t token) bool {
	return t.Role == lexicon.Link && (linkOf(t) == Comma || linkOf(t) == And || linkOf(t).Separates())
}

func opensYield(lex *lexicon.Lexicon, t token) bool {
	return !t.InName && (lex.InSet("yielding", t.Text) && (t.Plural || t.Text == "fed") || lex.InSet("dividing", firstWord(t)))
}

// readEnding finds the yield and what was eaten, and reports whether it understood every amount after the foods.
func (b *batch) readEnding() bool {
	const mostHelpings = 48 * one
	for from, to := 0, 1; from < len(b.ending); to++ {
		// The verb of "I ate" is a link too, and stays with its subject.
		if t := at(b.ending, to); to < len(b.ending) && (!breaksEnding(t) || linkOf(t) == Beside && !isStop(t) && b.ending[to-1].Role >= lexicon.Negator) {
			continue
		}
		if !b.readClause(b.ending[from:to]) {
			return false
		}
		from = to
	}
	if b.yield.count == 0 && b.eaten.count > 0 {
		b.readOpening()
	}
	return (b.eaten.count > 0 || b.yield.count > 0) && b.yield.count <= mostHelpings && b.taken.count == 0
}

// readOpening finds a yield that comes before the parts: "serves 4: …", "a curry for four (…)".
func (b *batch) readOpening() {
	count := slices.IndexFunc(b.foods, isNumber)
	before, next := at(b.foods, count-1), at(b.foods, count+1)
	opens := next.Role == lexicon.Link || next.Role == lexicon.Bracket
	if count > 0 && opens && b.foods[count].Value > one && (opensYield(b.lex, before) || before.Text == "for") && amountsIn(b.foods[count+1:]) > 1 {
		b.yield.count, b.opening = b.foods[count].Value, b.foods[count-1:count+1]
	}
}

func (b *batch) readClause(clause []token) bool {
	first := slices.IndexFunc(clause, isCount)
	own, amount := b.isMembers(clause), helpingAt(clause, first)
	switch {
	case slices.ContainsFunc(clause, func(t token) bool { return t.Tag == tagRepeat || t.Role == lexicon.Clock }), own && hasWordOf(b.lex, clause, "over and above"):
		return false
	case amount.count == 0:
		b.readUncounted(clause, own)
		return true
	case b.yield.count == 0 && !own && b.givesYield(clause, first):
		b.yield = amount
		return amount.count > one && amountsIn(clause) == 1
	case b.eaten.count > 0, b.taken.count > 0, untilRemark(clause) < first:
		return false
	case !own:
		b.taken = amount
		return amountsIn(clause) == 1
	case slices.ContainsFunc(clause[:untilRemark(clause)], b.isOtherNoun): // took 2 hours
		return false
	}
	b.eaten = amount
	all := first + 1 + slices.IndexFunc(clause[first+1:], isNumber)
	if all == first {
		return true
	}
	b.yield = helpingAt(clause, all) // one slice of ten
	return slices.ContainsFunc(clause[first:all], func(t token) bool { return t.Text == "of" || t.Text == "out of" }) && b.yield.count > amount.count && !isExactUnit(amount.unit)
}

// readUncounted reads a clause that has no number of its own.
func (b *batch) readUncounted(clause []token, own bool) {
	switch {
	case own && b.taken.count > 0 && hasWordOf(b.lex, clause[len(clause)-1:], "object"): // and ate them
		b.eaten, b.taken = b.taken, helping{}
	case own && hasWordOf(b.lex, clause, "share") && b.eaten.count == 0:
		b.eaten.count = one
	}
}

// isOtherNoun finds a word that an amount could be of, in the place of the food.
func (b *batch) isOtherNoun(t token) bool {
	return t.Role == lexicon.Gauge || t.Role == lexicon.Word && !t.Is(lexicon.Harmless) && !b.lex.InSet("helping oneself", t.Text) && !b.lex.InSet("share", t.Text)
}

// isMembers reports whether a clause tells what the member had: I ate two, two were mine.
func (b *batch) isMembers(clause []token) bool {
	others := hasWordOf(b.lex, clause, "companion") || hasWordOf(b.lex, clause, "company") && !hasWordOf(b.lex, clause, "object") || hasWordOf(b.lex, clause, "bystander")
	unreal := slices.ContainsFunc(clause, func(t token) bool { return t.Role == lexicon.Negator || t.Text == "we" || t.Text == "we had" }) || hasWordOf(b.lex, clause, "habit") ||
		hasWordOf(b.lex, clause, "long span") || hasWordOf(b.lex, clause, "leaving") || hasWordOf(b.lex, clause, "keeping")
	my := slices.Index(lexicon.Texts(clause), "my")
	return !others && !unreal && (hasWordOf(b.lex, clause, "helping oneself") || my >= 0 && (isNumber(at(clause, my+1)) || b.lex.InSet("share", at(clause, my+1).Text)))
}

// givesYield finds the number of "serves 4", "cut into 8", "split four ways" and "12 slices".
func (b *batch) givesYield(clause []token, count int) bool {
	before, next := at(clause, count-1), at(clause, count+1)
	if opener := slices.IndexFunc(clause[:count], func(t token) bool { return opensYield(b.lex, t) }); opener >= 0 {
		b.yieldWord = clause[opener]
		shared := b.lex.InSet("sharing", b.yieldWord.Text) && before.Text != "into" && before.Text != "in" // that is among people
		return (!shared || (next.Text == "way" || before.Text == "between") && !b.isOneFood()) && !isExactUnit(next)
	}
	later := between(b.ending, next.End, b.ending[len(b.ending)-1].End)
	return next.Role == lexicon.Unit && next.Plural && !isExactUnit(next) && hasWordOf(b.lex, later, "helping oneself")
}

// endOfAmounts returns how much of the ending is about the amounts. What follows may name a day or deny a food.
func (b *batch) endOfAmounts() int {
	end := 0
	for i, t := range b.ending {
		if isCount(t) || b.lex.InSet("share", t.Text) || hasWordOf(b.lex, b.ending[i:i+1], "helping oneself") {
			end = i + 1
		}
	}
	for end < len(b.ending) && !breaksEnding(b.ending[end]) && b.ending[end].Role != lexicon.Day && b.ending[end].Role != lexicon.Negator && b.ending[end].Role != lexicon.Remark {
		end++
	}
	return end
}
