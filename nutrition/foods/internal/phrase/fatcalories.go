package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// spellFatCalories puts a food's calories from fat as its grams of fat, so that they are not taken for a second food:
// "400 cal, 160 from fat", "Calories 400 Fat Calories 160". They are let go if the line has the grams too.
func spellFatCalories(tokens []token) []token {
	for i := range tokens {
		from, to, value := fatCaloriesAt(tokens, i)
		if value == 0 || !slices.ContainsFunc(tokens[:from], isEnergy) {
			continue
		}
		for before := tokens[from-1].Text; before == "which" || before == "of" || before == "with"; before = tokens[from-1].Text {
			from--
		}
		if slices.ContainsFunc(tokens[:from], isFat) || slices.ContainsFunc(tokens[to:], isFat) {
			return slices.Delete(tokens, from, to)
		}
		grams := PlacedAt([]token{
			{Role: lexicon.Number, Text: "fat calories", Value: value / nutrition.CaloriesPerGramFat},
			{Role: lexicon.Unit, Text: lexicon.Gram, Tag: lexicon.Gram},
			tokens[i],
		}, tokens[to-1].End)
		grams[0].Start = tokens[from].Start
		return slices.Replace(tokens, from, to, grams...)
	}
	return tokens
}

func isFat(t token) bool { return t.Role == lexicon.Nutrient && t.Tag == tagFat }

// fatCaloriesAt returns the stretch around a "fat" that gives calories from it, and how many. With none, that is zero.
func fatCaloriesAt(tokens []token, fat int) (from, to int, calories nutrition.Amount) {
	from, to = fat, fat+1
	switch {
	case !isFat(tokens[fat]):
		return 0, 0, 0
	case at(tokens, fat-1).Text == "from":
		if from--; isEnergy(at(tokens, from-1)) {
			from--
		}
	case isEnergy(at(tokens, to)):
		to++
	default:
		return 0, 0, 0
	}
	// The number before it may be that of the calories in all: Calories 400 Calories from Fat 160.
	if later, end := numberAfter(tokens, to-1); end > to && !isGrams(tokens[end-1]) && (!isNumber(at(tokens, from-1)) || isEnergy(at(tokens, from-2))) {
		return from, end, later
	}
	if count := at(tokens, from-1); isNumber(count) {
		return from - 1, to, count.Value
	}
	return 0, 0, 0
}
