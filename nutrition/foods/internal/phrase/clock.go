package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

const (
	lastHour = 12 * one
	// tagTime marks the talk that ends a time of day.
	tagTime = "time"
)

// takeClockTimes turns times of day into talk, so that none is taken for an amount.
func takeClockTimes(lex *lexicon.Lexicon, tokens []token) {
	for i, t := range tokens {
		before, next := at(tokens, i-1), at(tokens, i+1)
		switch {
		case t.Role == lexicon.Number && next.Text == "ish" && isRoughAmount(lex, tokens, i):
			tokens[i+1].Role = lexicon.Idle
		case t.Role == lexicon.Number && next.Role == lexicon.Clock && !opensTime(next):
			hushTime(lex, tokens, i, i+2)
		case isShortTime(tokens, i):
			hushTime(lex, tokens, i, i+2)
		case t.Role == lexicon.Number && len(t.Text) == len("0530") && t.Text[0] == '0' && isHour(t.Value) && t.Value >= hundred:
			hushTime(lex, tokens, i, i+1)
		case isHourBeforeVessel(lex, tokens, i):
			hushTime(lex, tokens, i, i+1)
		case t.Text == "between" && isTimeSpan(tokens, i):
			hushTime(lex, tokens, i, i+4)
		case t.Text == "half" && before.Text == "at" && next.Role == lexicon.Number && next.Value <= lastHour:
			hushTime(lex, tokens, i, i+2)
		case t.Text == "past" && before.Value > 0 && isNumber(next) && next.Value <= lastHour: // five past 6
			hushTime(lex, tokens, i-1, i+2)
		case t.Role == lexicon.Clock && opensTime(t) && next.Role == lexicon.Number:
			hushTime(lex, tokens, i, i+2)
		case t.Role == lexicon.Clock:
			hushTime(lex, tokens, i, i+1)
		case t.Role == lexicon.Number && isHour(t.Value) && next.Role != lexicon.Unit && next.Text != "per" && next.Text != "each" && !isEnergy(at(tokens, timeEnd(tokens, i))) && next.Role != lexicon.Nutrient:
			end := timeEnd(tokens, i)
			led := followsTimeWord(lex, tokens, i) || before.Text == "from" && (end == len(tokens) || tokens[end].Tag == tagDay) || lex.InSet("rough", before.Text) && isLoneHour(lex, tokens, i, end)
			counts := t.Value <= 2*one && (before.Text == "and" || before.Text == "," && hasNumber(tokens[:i])) // and one in the morning
			if led || isDottedTime(t) || isSpacedTime(tokens, i) || !counts && (at(tokens, end).Text == "in the morning" || at(tokens, end).Text == "in the evening") {
				hushTime(lex, tokens, i, end)
			}
		}
	}
}

// isHourBeforeVessel finds the 6 of "at 6 glass of wine" and of "around 6 big bowl of chili", whose one vessel cannot be six.
func isHourBeforeVessel(lex *lexicon.Lexicon, tokens []token, i int) bool {
	lead, hour, place := at(tokens, i-1).Text, tokens[i], i+1
	if at(tokens, place).Role == lexicon.Size {
		place++
	}
	vessel := at(tokens, place)
	isOne := vessel.Role == lexicon.Unit && !vessel.Plural && (lex.InSet("vessel", vessel.Tag) || lex.IsPack(vessel.Tag) || vessel.Tag == "pint")
	led := lead == "at" || lead == "around" && vessel.Tag != lexicon.Cup
	return led && isNumber(hour) && hour.Value > 2*one && hour.Value <= lastHour && isOne && at(tokens, place+1).Text == "of"
}

// isRoughAmount tells the number of "20ish almonds" and "150ish g" from that of "toast 7ish".
func isRoughAmount(lex *lexicon.Lexicon, tokens []token, i int) bool {
	value, noun := tokens[i].Value, at(tokens, i+2)
	last := at(tokens, i+1+len(nameAt(tokens, i+2)))
	measures := noun.Role == lexicon.Unit || noun.Role == lexicon.Nutrient
	return measures || !followsTimeWord(lex, tokens, i) && (last.Plural && isFood(last) && value > one || value > lastHour && (value%(50*one) == 0 || !isHour(value)))
}

// isShortTime finds "8a eggs" and "7p 2 tacos". The p of "2p toast" and of "7p 20c 3f" is no time.
func isShortTime(tokens []token, i int) bool {
	t, next := tokens[i], at(tokens, i+1)
	if t.Role != lexicon.Number || t.Value > lastHour || next.Start != t.End || next.End != t.End+1 {
		return false
	}
	return next.Text == "a" || next.Text == "p" && at(tokens, i+2).Role == lexicon.Number && !slices.ContainsFunc(tokens, func(t token) bool {
		return t.Role == lexicon.Nutrient || t.Text == "f" || t.Text == lexicon.Cup && t.End == t.Start+1
	})
}

// isTimeSpan tells the "2 and 3" of "between 2 and 3 I had a peach" from that of "between 2 and 3 eggs".
// After a food, only a plural or a pause makes a count of it.
func isTimeSpan(tokens []token, between int) bool {
	before, rest := at(tokens, between-1), tokens[between+1:]
	from, to, next := at(rest, 0), at(rest, 2), at(rest, 3)
	if from.Role != lexicon.Number || at(rest, 1).Text != "and" || to.Role != lexicon.Number || max(from.Value, to.Value) > lastHour {
		return false
	}
	closes := next.Role == lexicon.Talk || next.Role == lexicon.Link
	return (closes || next.Role == lexicon.Article) && slices.ContainsFunc(rest, isFood) || closes && isInName(before) && !before.Plural
}

func opensTime(t token) bool {
	return t.Text == "half past" || strings.HasPrefix(t.Text, "quarter ")
}

// isHour takes in 7, 7.30 and 1930.
func isHour(value nutrition.Amount) bool {
	const hours, minutes = 24, 60
	if value <= hours*one {
		return value >= one
	}
	return value >= hundred && value < hours*hundred && value%hundred < minutes*one
}

// isDottedTime reports whether a number ends in minutes that no count would: 7.30.
func isDottedTime(t token) bool {
	_, minutes, _ := strings.Cut(t.Text, ".")
	return t.Value >= 5*one && slices.Contains([]string{"15", "30", "45"}, minutes)
}

// isSpacedTime finds the "9 45" or "nine thirty" that dictation leaves without a colon.
func isSpacedTime(tokens []token, i int) bool {
	hour, minutes, next := tokens[i], at(tokens, i+1), at(tokens, i+2)
	isMinutes := minutes.Role == lexicon.Number && minutes.Value%(5*one) == 0 && minutes.Value >= 15*one && minutes.Value < 60*one
	return isMinutes && hour.Value <= lastHour && (hour.Value > mostBeforeHours || at(tokens, i-1).Text == "for") && timeEnd(tokens, i) == i+2 &&
		next.Role != lexicon.Nutrient && next.Role != lexicon.Gauge
}

// timeEnd takes in the rest of "6 or 7" and "six thirty".
func timeEnd(tokens []token, i int) int {
	switch next, after := at(tokens, i+1), at(tokens, i+2); {
	case (next.Text == "or" || next.Text == "to") && after.Role == lexicon.Number:
		return i + 3
	case next.Role == lexicon.Number && next.Value >= 15*one && next.Value < 60*one && next.Value%(5*one) == 0 && after.Role != lexicon.Unit &&
		(!mayBeFood(after) || at(tokens, i-1).Text == "at" && !endsInPlural(tokens[i+2:])):
		return i + 2
	}
	return i + 1
}

func isTimeWord(lex *lexicon.Lexicon, t token) bool {
	return t.Role != lexicon.Word && lex.InSet("time word", t.Text)
}

// followsTimeWord tells "at 6" from "after 2 beers".
func followsTimeWord(lex *lexicon.Lexicon, tokens []token, i int) bool {
	word := i - 1
	for lex.InSet("rough", at(tokens, word).Text) {
		word--
	}
	counts := at(tokens, i+1).Plural && isFood(at(tokens, i+1))
	return isTimeWord(lex, at(tokens, word)) && (tokens[word].Text == "at" || !counts)
}

// isLoneHour tells "a banana around 10" from "around 10 almonds" and "almonds, about 10".
func isLoneHour(lex *lexicon.Lexicon, tokens []token, i, end int) bool {
	if at(tokens, end).Text == "or so" {
		end++
	}
	next, lead := at(tokens, end), at(tokens, i-2)
	// A small number counts whatever follows it: about 2 level scoops, like two 100 calorie packs.
	leadsOn := next.Role == lexicon.Times || tokens[i].Value <= mostBeforeHours && (next.Role == lexicon.Idle && !lex.InSet("leads on", next.Text) || isNumber(next) && (next.Value > lastHour || isExactUnit(at(tokens, end+1))))
	if leadsOn || next.Role == lexicon.Word || next.Role == lexicon.Size || next.Role == lexicon.Unit || next.Text == "of" {
		return false
	}
	isSeveral := func(t token) bool { return isFood(t) && t.Plural }
	closes := end == len(tokens) || tokens[end].Role == lexicon.Talk || tokens[end].Role == lexicon.Remark
	eaten := strings.HasSuffix(lead.Text, "had") && closes && tokens[i-1].Text != "around" && slices.ContainsFunc(tokens[:i], isSeveral) // donuts, had about 6
	counted := eaten || lead.Text == "," || lead.Text == "(" || isDash(lead) && at(tokens, i-3).Plural ||
		lead.Plural && tokens[i-1].Text != "around" && !hasNumber(tokens[:i])
	guessed := tokens[i-1].Text == "maybe" && slices.ContainsFunc(tokens[:i], func(t token) bool { return isNear(t, tokens[i]) }) // 2 eggs, maybe 3
	return tokens[i].Value <= lastHour+one-1 && !counted && !guessed
}

// hushTime takes in the words that lead up to a time. An "at" opens it, so the "after" of "coffee after at 6" is left.
func hushTime(lex *lexicon.Lexicon, tokens []token, from, to int) {
	if joiner := at(tokens, from-1).Text; (joiner == "to" || joiner == "or") && at(tokens, from-2).Role == lexicon.Number {
		from -= 2
	}
	for lex.InSet("rough", at(tokens, from-1).Text) || isTimeWord(lex, at(tokens, from-1)) && tokens[from].Text != "at" {
		from--
	}
	markAsTalk(tokens[from:to])
	tokens[to-1].Tag = tagTime
}
