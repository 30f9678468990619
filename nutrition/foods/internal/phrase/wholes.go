package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A figure may be for all of a food, of which only a part was eaten.

// tagCutUp marks a "per" that the line only implies.
const tagCutUp = "cut up"

// markWholes reads a figure that is for all of a food, of which the line gave the share
// eaten before: half a sub, the whole thing is 800 cal.
func markWholes(tokens []token) []token {
	figure := slices.IndexFunc(tokens, isNutrient)
	whole := slices.IndexFunc(tokens, func(t token) bool { return (t.Text == lexicon.Whole || t.Text == "full") && !t.InName && !t.Listed })
	count := slices.IndexFunc(tokens, isNumber)
	closes := whole > figure && endsAside(tokens, whole+1) // 1200 calories for the whole
	if figure < 0 || count < 0 || count+1 >= min(whole, figure) || !closes && at(tokens, whole+1).Role != lexicon.Word && !isAmount(at(tokens, whole+1)) {
		return tokens
	}
	from, to, noun := whole, min(whole+2, len(tokens)), at(tokens, whole+1).Text
	if closes {
		to = whole + 1
	}
	for at(tokens, from-1).Role == lexicon.Idle || isWas(at(tokens, from-1)) || at(tokens, from-1).Text == "for" {
		from--
	}
	for isWas(at(tokens, to)) {
		to++
	}
	same := closes || noun == "thing" || noun == "one"
	if to != figure && from != figure+1 || !same && !slices.Contains(lexicon.Texts(tokens[:from]), noun) {
		return tokens
	}
	for i := from; i < to; i++ {
		tokens[i].Role, tokens[i].Tag = lexicon.Idle, ""
	}
	switch share := tokens[count].Value; {
	case share < one:
		return slices.Insert(tokens, figure+1, eachAt(tokens[figure].End))
	case share > one && !same: // nothing says how many slices the whole pizza had
		markAsTalk(tokens[figure : figure+1])
	}
	return tokens
}

// isOfWhole reports whether the figure at tokens[i] is for one of a food that the line then counts or
// takes a share of: "wrap 600 cal, half of it", "bar 200 cal, 2 of them".
func isOfWhole(tokens []token, i int) bool {
	count := i + 1 + len(nameAt(tokens, i+1))
	isOne := !slices.ContainsFunc(tokens[:count], func(t token) bool { return t.Plural && isFood(t) })
	if at(tokens, count).Text == "," {
		count++
	}
	rest := at(tokens, count+1)
	if rest.Text == "of" {
		rest = at(tokens, count+2)
	}
	return isOne && !hasNumber(tokens[:i]) && at(tokens, count).Role == lexicon.Number && slices.Contains([]string{"it", "them", "those"}, rest.Text)
}

// spellCutUp gives a figure the number of pieces that its food was cut into, if the line
// goes on to the pieces eaten: "pizza 2000 cal, had 2 of 8 slices", "lasagna 3000 cal, 8 servings, had 1".
func spellCutUp(lex *lexicon.Lexicon, tokens []token) []token {
	figure := slices.IndexFunc(tokens, isEnergy)
	if at(tokens, figure-1).Role != lexicon.Number || hasNumber(tokens[:figure-1]) || perStart(tokens, figure) > 0 || at(tokens, figure+1).Text == "each" {
		return tokens
	}
	first := figure + 1 + slices.IndexFunc(tokens[figure+1:], isNumber)
	second := first + 1 + slices.IndexFunc(tokens[first+1:], isNumber)
	isOther := func(t token) bool { return isFood(t) || t.Role == lexicon.Nutrient }
	if first == figure || second == first || slices.ContainsFunc(tokens[figure+1:second], isOther) {
		return tokens
	}
	all, eaten, unit := second, first, at(tokens, second+1)
	if unit.Role != lexicon.Unit {
		unit = tokens[first+1]
	}
	if gap := tokens[first+1 : second]; hasWordOf(lex, gap, "ate") {
		all, eaten = first, second
	} else if !slices.ContainsFunc(gap, func(t token) bool { return t.Text == "of" || t.Text == "out of" }) {
		return tokens
	}
	if unit.Role != lexicon.Unit || isExactUnit(unit) || tokens[eaten].Value >= tokens[all].Value || tokens[eaten].Value == 0 {
		return tokens
	}
	end := second + 1
	if at(tokens, end).Role == lexicon.Unit {
		end++
	}
	rate := PlacedAt([]token{per(), tokens[all], unit}, tokens[figure].End)
	rate[0].Tag = tagCutUp
	helping := append([]token{{Role: lexicon.Link, Text: "ate", Tag: Beside.String()}}, tokens[eaten], unit)
	helping = PlacedAt(helping, tokens[first].Start)
	helping[len(helping)-1].End = tokens[end-1].End // a reply may have to quote it
	return slices.Replace(tokens, figure+1, end, append(rate, helping...)...)
}
