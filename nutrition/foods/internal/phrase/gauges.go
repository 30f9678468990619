package phrase

import (
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// dropGauges lets go of numbers that measure something else: 5 km, 20 minutes, $6.
func dropGauges(lex *lexicon.Lexicon, tokens []token) {
	for i, t := range tokens {
		if countsPeople(lex, tokens, i) {
			t.Role = lexicon.Gauge
		}
		switch before := at(tokens, i-1); {
		case t.Text == "$":
			tokens[i].Role = lexicon.Idle
			if at(tokens, i+1).Role == lexicon.Number {
				tokens[i+1].Role = lexicon.Idle
			}
		case isLabel(lex, tokens, i):
			markAsTalk(tokens[i-1 : i+1])
		case t.Role == lexicon.Number && (isPrice(tokens, i) || isScoreOrDate(tokens, i) || isFeat(lex, tokens, i)):
			if tokens[i].Role = lexicon.Idle; at(tokens, i+1).Role == lexicon.Unit {
				tokens[i+1].Role = lexicon.Idle
			}
			if i > 0 && isFeat(lex, tokens, i) {
				markAsTalk(tokens[i-1 : i])
			}
		case isTemperature(lex, tokens, i):
			tokens[i-1].Role, tokens[i].Role = lexicon.Idle, lexicon.Idle
		case isDimension(tokens, i):
			tokens[i-1].Role, tokens[i].Role, tokens[i+1].Role = lexicon.Idle, lexicon.Idle, lexicon.Idle
		case t.Role == lexicon.Gauge && before.Role == lexicon.Idle && before.Value > 0:
			tokens[i].Role = lexicon.Idle
		case t.Role != lexicon.Gauge:
		case isDuration(lex, tokens, i):
			markAsTalk(tokens[i-1 : i+3])
		case before.Text == "of" && isCount(at(tokens, i-2)): // a couple of hours
			markAsTalk(tokens[i-2 : i+1])
		case before.Role == lexicon.Number || before.Role == lexicon.Article:
			tokens[i-1].Role, tokens[i].Role = lexicon.Idle, lexicon.Idle
			if joiner := at(tokens, i-2).Text; (joiner == "to" || joiner == "or") && at(tokens, i-3).Role == lexicon.Number {
				tokens[i-3].Role = lexicon.Idle
			}
		default:
			tokens[i].Role, tokens[i].Kind = lexicon.Word, lex.KindOf(t.Text)
		}
	}
}

// countsPeople finds the last word of "with my 3 kids" and of "a couple of coworkers". That of "2 kids meals" opens a name.
func countsPeople(lex *lexicon.Lexicon, tokens []token, i int) bool {
	t, count := tokens[i], at(tokens, i-1)
	if count.Text == "of" {
		count = at(tokens, i-2)
	}
	return t.Plural && !t.InName && !t.Possessive && isNumber(count) && lex.InSet("companion", t.Text) && !isInName(at(tokens, i+1))
}

// isLabel finds the number that only tells one of a kind from the others: day 12, room 204.
func isLabel(lex *lexicon.Lexicon, tokens []token, i int) bool {
	noun, next := at(tokens, i-1), at(tokens, i+1)
	closes := next.Role == lexicon.Link || next.Role == lexicon.Talk || next.Text == "of" && !isFood(at(tokens, i+2))
	return isNumber(tokens[i]) && lex.InSet("labelled", noun.Text) && !noun.InName && !noun.Plural && !isCount(at(tokens, i-2)) && closes
}

// isPrice finds the 12.99 of "pizza for 12.99".
func isPrice(tokens []token, i int) bool {
	_, cents, _ := strings.Cut(tokens[i].Text, ".")
	return at(tokens, i-1).Text == "for" && len(cents) == len("99") && !isInName(at(tokens, i+1)) && !isNutrient(at(tokens, i+1))
}

// isDuration reports whether tokens[i] is the hour of "an hour of squash".
func isDuration(lex *lexicon.Lexicon, tokens []token, i int) bool {
	return isCount(at(tokens, i-1)) && at(tokens, i+1).Text == "of" && lex.InSet("pastime", at(tokens, i+2).Text) && !isFood(at(tokens, i+3))
}

// isScoreOrDate reports whether a fraction is none that food is cut in: 8/10, 9/30.
func isScoreOrDate(tokens []token, i int) bool {
	const finestCut, mostSlices = 8, 16
	over, under, isFraction := strings.Cut(tokens[i].Text, "/")
	a, _ := strconv.Atoi(over)
	b, _ := strconv.Atoi(under)
	next := at(tokens, i+1)
	mayBeCut := a < b && (b <= finestCut || b <= mostSlices && isFood(next))
	return isFraction && a > 1 && !mayBeCut && next.Role != lexicon.Unit && tokens[i].Tag == "" && next.Text != "of"
}

// isFeat reports whether a number is of the member's own weight or training: down 2 lb, ran 5.
func isFeat(lex *lexicon.Lexicon, tokens []token, i int) bool {
	const lightestBody = 30 * one
	end, before := i+1, at(tokens, i-1).Text
	weighed := at(tokens, end).Text == "lb" || at(tokens, end).Text == "kg"
	if weighed {
		end++
	}
	ends := weighed && isCount(at(tokens, end)) && !isExactUnit(at(tokens, end+1)) || at(tokens, end).Role == lexicon.Link || at(tokens, end).Role == lexicon.Talk || at(tokens, end).Role == lexicon.Remark && weighed
	bodyWeight := weighed && tokens[i].Value > lightestBody
	achieved := ends && (lex.InSet("feat", before) || weighed && lex.InSet("change", before)) || weighed && at(tokens, end).Text == "to go" && tokens[i].Value > 2*one
	weighedIn := bodyWeight && lex.InSet("weighing", before)
	// Straight after an unmeasured food it is more likely a slip for grams, which must not pass unseen.
	apart := !slices.ContainsFunc(tokens[:i], isFood) || hasNumber(tokens[:i]) || at(tokens, i-1).Role == lexicon.Talk
	return i > 0 && (achieved || weighedIn) || bodyWeight && (ends && apart || at(tokens, end).Tag == tagDay)
}

// isTemperature reports whether tokens[i] is the c of "baked at 180 c".
func isTemperature(lex *lexicon.Lexicon, tokens []token, i int) bool {
	const coolestOven, hottestOven, reach = 100 * one, 260 * one, 4
	t, degrees := tokens[i], at(tokens, i-1).Value
	return t.Tag == lexicon.Cup && t.End-t.Start == 1 && degrees >= coolestOven && degrees <= hottestOven &&
		(at(tokens, i-2).Text == "at" || lex.InSet("heat", at(tokens, i-2).Text) || hasWordOf(lex, tokens[i:min(i+reach, len(tokens))], "heat"))
}

// isDimension reports whether tokens[i] is the x of "2x2 brownie" or "3 x 4 inch".
func isDimension(tokens []token, i int) bool {
	length, width, next := at(tokens, i-1), at(tokens, i+1), at(tokens, i+2)
	if tokens[i].Role != lexicon.Times || length.Role != lexicon.Number || width.Role != lexicon.Number {
		return false
	}
	return next.Text == "inch" || width.Start == length.End+len("x") && next.Role != lexicon.Unit && !next.Plural
}
