package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// unnamedCalories is the text of a figure that the line gave as a bare number.
const unnamedCalories = "unnamed"

// spellRates gives the ways of saying what a figure is for one form: the figure, and
// then "each" or "per" and a measure.
func spellRates(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		if isUnnamedCalories(tokens, i) {
			tokens[i].Role, tokens[i].Tag, tokens[i].Text = lexicon.Nutrient, tagCalories, unnamedCalories
		}
		switch next, noun := at(tokens, i+1), at(tokens, i+2); {
		case isExactUnit(tokens[i]) && next.Text == "per" && lex.InSet("one piece", noun.Text) && !slices.ContainsFunc(tokens, isEnergy):
			tokens = merged(tokens, i+1, i+3, each()) // 3 slices of bread, 30 g per slice
		case tokens[i].Role != lexicon.Nutrient:
		case next.Text == "in" && noun.Text == "each" && endsAside(tokens, i+3):
			tokens = merged(tokens, i+1, i+3, each())
		case next.Text == "per" && endsAside(tokens, i+2):
			tokens = merged(tokens, i+1, i+2, each())
		case next.Text == "in" && (noun.Text == "each" || noun.Role == lexicon.Article && endsAside(tokens, i+4)) && at(tokens, i+3).Role == lexicon.Unit:
			tokens = merged(tokens, i+1, i+3, per())
		case next.Role == lexicon.Article || next.Text == "per":
			if end := i + 2 + len(nameAt(tokens, i+2)); countsByName(tokens, i, end) {
				tokens = merged(tokens, i+1, end, each())
			}
		default:
			tokens = moveSubject(tokens, i)
		}
	}
	return tokens
}

func each() token { return token{Role: lexicon.Idle, Text: "each"} }

// eachAt returns an "each" that a line lacks at that place.
func eachAt(place int) token { return PlacedAt([]token{each()}, place)[0] }

func per() token { return token{Text: "per", Kind: lexicon.Ordinary} }

func endsAside(tokens []token, i int) bool { return endsClause(tokens, i) || tokens[i].Text == ")" }

// endsInCountedFood reports whether only a comma or an "at" follows a count and its food.
func endsInCountedFood(tokens []token) bool {
	i := len(tokens) - 1
	for t := at(tokens, i); t.Text == "," || t.Text == "at" || t.Text == "(" || t.Role == lexicon.Idle; t = at(tokens, i) {
		i--
	}
	end := i
	for isInName(at(tokens, i)) && tokens[i].Text != "the" {
		i--
	}
	return i < end && at(tokens, i).Role == lexicon.Number
}

// isUnnamedCalories finds the number of "110 per slice", which is no count of slices, and that of "3 beers 110 each".
func isUnnamedCalories(tokens []token, i int) bool {
	const fewest = 20 * one
	t, before := tokens[i], at(tokens, i-1)
	if t.Role != lexicon.Number || t.Value < fewest {
		return false
	}
	rate, unit := at(tokens, i+1).Text, at(tokens, i+2)
	perMeasure := rate == "per" && (unit.Role == lexicon.Unit || unit.Role == lexicon.Number && isExactUnit(at(tokens, i+3)))
	perPiece := (rate == "each" || rate == "per") && endsAside(tokens, i+2) && t.Value >= 2*fewest && endsInCountedFood(tokens[:i])
	return (perMeasure || perPiece) &&
		before.Role != lexicon.Nutrient && !slices.ContainsFunc(tokens, isEnergy)
}

// countsByName reports whether the figure at tokens[i] is for one of a food that the
// line has named, and whose name ends there again: 3 cookies, 110 cal a cookie.
func countsByName(tokens []token, i, end int) bool {
	return end > i+2 && endsAside(tokens, end) && isFood(tokens[end-1]) && isNamedBefore(tokens[:i], tokens[end-1])
}

// moveSubject reads "each was 60 cal" as "60 cal each", and "2 slices are 220 cal" as "220 cal per 2 slices".
func moveSubject(tokens []token, figure int) []token {
	verb := figure
	for isWas(at(tokens, verb-1)) || at(tokens, verb-1).Text == "are" {
		verb--
	}
	from, rate := rateOf(tokens, verb, verb < figure)
	if rate == nil {
		return tokens
	}
	for i := from; i < figure; i++ {
		tokens[i].Role, tokens[i].Tag = lexicon.Idle, ""
	}
	return slices.Insert(tokens, figure+1, PlacedAt(rate, tokens[figure].End)...)
}

// rateOf returns where the subject that ends at tokens[end] starts, and the rate that it means. That is nil if it means none.
func rateOf(tokens []token, end int, hasVerb bool) (from int, rate []token) {
	first, last := at(tokens, end-2), at(tokens, end-1)
	named := end > 2 && slices.Contains(lexicon.Texts(tokens[:end-2]), last.Text)
	count := token{Role: lexicon.Number, Text: "1", Value: one}
	if first.Role == lexicon.Number {
		count = first
	}
	switch {
	case first.Text == "each" && last.Role == lexicon.Unit && (lexicon.IsExact(last.Tag) || !named):
		return end - 2, []token{per(), count, last}
	case first.Text == "each" && (last.Text == "one" || named):
		return end - 2, []token{each()}
	case !hasVerb:
	case last.Text == "each", last.Text == "one" && opensAside(tokens, end-1, end):
		return end - 1, []token{each()}
	case isCount(first) && (last.Role == lexicon.Unit || named && isFood(last)) && opensAside(tokens, end-2, end):
		return end - 2, []token{per(), count, last}
	}
	return 0, nil
}

// opensAside reports whether the amount from..to follows a food after a comma or a bracket,
// in a line that gives another amount as the one eaten.
func opensAside(tokens []token, from, to int) bool {
	opener := at(tokens, from-1).Text
	return (opener == "(" || opener == ",") && slices.ContainsFunc(tokens[:from], isFood) &&
		(slices.ContainsFunc(tokens[:from], isNumber) || slices.ContainsFunc(tokens[to:], isNumber))
}
