package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// MyFitnessPal writes a food as its maker, a dash, its name, a comma and its amount.

// putAmountsFirst reads "Kraft - Peanut Butter, 2 tbsp" as the listing "2 tbsp Kraft - Peanut Butter".
func putAmountsFirst(lex *lexicon.Lexicon, tokens []token) []token {
	tokens = partMakers(tokens)
	for from := 0; from < len(tokens); {
		to := from + 1
		for to < len(tokens) && tokens[to].Text != "+" {
			to++
		}
		item := tokens[from:to]
		if comma := amountComma(item); comma > 1 && isProductName(lex, item[:comma]) {
			tokens = slices.Replace(tokens, from, to, slices.Concat(PlacedAt(item[comma+1:], item[0].Start), item[:comma])...)
			to--
		} else if dash := makerEnd(item); dash > 0 && slices.ContainsFunc(item[:dash], token.NamesMaker) {
			item[dash].Role = lexicon.Idle
		}
		from = to + 1
	}
	return tokens
}

// partMakers ends a row of a pasted list where the next one's maker follows its amount.
func partMakers(tokens []token) []token {
	for i := len(tokens) - 1; i > 2; i-- {
		end := i
		if tokens[i-1].Text == "," {
			end--
		}
		dash := i
		for at(tokens, dash).Capital {
			dash++
		}
		if dash > i && isDash(at(tokens, dash)) && at(tokens, dash+1).Capital && amountComma(tokens[:end]) > 0 && slices.Contains(lexicon.Texts(tokens[:end]), ":") {
			tokens = slices.Replace(tokens, end, i, newPlus(tokens[i].Start))
			i = end
		}
	}
	return tokens
}

// isProductName reports whether a name in capitals opens with its maker, and is no order of several foods.
func isProductName(lex *lexicon.Lexicon, name []token) bool {
	dash := makerEnd(name)
	if !name[0].Capital || dash < 0 && !name[0].NamesMaker() || hasWordOf(lex, name, "restaurant") {
		return false
	}
	return !slices.ContainsFunc(name[dash+1:], func(t token) bool {
		if t.Role == lexicon.Link { // only a maker of one kind of food is followed by its flavours
			return dash < 0 || name[0].Tag == ""
		}
		return t.Role == lexicon.Word && !t.Capital && !t.InName
	})
}

// makerEnd returns the place of the dash between a maker and a food's name, or else -1. A chain heads a whole order.
func makerEnd(item []token) int {
	dash := slices.IndexFunc(item, isDash)
	if dash < 1 || !slices.ContainsFunc(item[dash:], func(t token) bool { return isFood(t) || t.Role == lexicon.Word && t.Capital }) {
		return -1
	}
	isMakers := func(t token) bool { return t.NamesMaker() || t.Is(lexicon.Strange) && t.Capital && t.Tag == "" }
	isOther := func(t token) bool {
		return t.Role != lexicon.Word || isFood(t) && !t.NamesMaker() || t.Is(lexicon.Meal) || t.Is(lexicon.Chain)
	}
	if !slices.ContainsFunc(item[:dash], isMakers) || slices.ContainsFunc(item[:dash], isOther) {
		return -1
	}
	return dash
}

// amountComma returns the place of the comma before the amount that ends an item, or else -1.
func amountComma(item []token) int {
	from := len(item)
	for from > 0 && (isAmount(item[from-1]) || item[from-1].Role == lexicon.Bracket || item[from-1].Role == lexicon.Idle) {
		from--
	}
	if at(item, from-1).Text != "," || !isNumber(at(item, from)) || !isAmount(at(item, from+1)) {
		return -1
	}
	return from - 1
}
