package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A table that is pasted into a command loses the ends of its rows, and keeps the marks between its fields.

// joinFields reads the bars of "Wrap | 1 large | 450 cal" as commas, as no food follows them. A plus always adds something.
func joinFields(text string, tokens []token) {
	for i, t := range tokens {
		if t.Text != "+" || t.Role != lexicon.Link || t.Start == t.End || text[t.Start] == '+' || !slices.ContainsFunc(tokens[:i], mayBeFood) {
			continue
		}
		end := i + 1
		for t := at(tokens, end); isAmount(t) || isNutrient(t) || isDash(t) || t.Text == tokens[i-1].Text && !t.Capital; t = at(tokens, end) {
			end++
		}
		if next := at(tokens, end); hasNumber(tokens[i:end]) && (end == len(tokens) || next.Text == "+" || isNutrient(tokens[end-1]) && (next.Text == "," || next.Capital)) {
			tokens[i].Text, tokens[i].Tag = ",", Comma.String()
		}
	}
}

// dropRenamings lets go of a figure's second name: Calories: 190 kcal, or the French of a Canadian label's "Fat / Lipides 16 g".
func dropRenamings(tokens []token) []token {
	for i := 0; i+2 < len(tokens); i++ {
		number := i + 1
		if isDash(tokens[number]) {
			number++
		}
		switch t := tokens[i]; {
		case isEnergy(t) && !isNumber(at(tokens, i-1)) && isNumber(tokens[number]) && at(tokens, number+1).Tag == t.Tag:
			tokens = slices.Delete(tokens, number+1, number+2)
		case (isNutrient(t) || t.Text == "sugar") && tokens[i+1].Text == "/" && t.Capital && !isNumber(tokens[i+2]) && isNumber(at(tokens, i+3)) && isExactUnit(at(tokens, i+4)) && !isFood(tokens[i+2]):
			tokens = slices.Delete(tokens, i+1, i+3)
		}
	}
	return tokens
}

// partRows ends a row after its calories, where the line's last row ends in them too: Yogurt, 130 cal Toast, 90 cal.
func partRows(tokens []token) []token {
	ends := func(i int) bool { return isEnergy(at(tokens, i)) && isNumber(at(tokens, i-1)) }
	last, first := len(tokens)-1, slices.IndexFunc(tokens, isEnergy)
	if at(tokens, last).Text == ")" {
		last--
	}
	if !ends(last) || !slices.ContainsFunc(tokens[:first], mayBeFood) {
		return tokens
	}
	for i := last - 1; i >= first; i-- {
		next := i + 1
		if tokens[next].Text == ")" {
			next++
		}
		name := next
		for isAmount(at(tokens, name)) {
			name++
		}
		if t := at(tokens, name); ends(i) && t.Capital && (t.Role == lexicon.Word || t.Text == tagProtein && isInName(at(tokens, name+1))) {
			tokens = slices.Insert(tokens, next, newPlus(tokens[next].Start))
		}
	}
	return tokens
}

// newPlus returns a plus that a line lacks at that place.
func newPlus(place int) token { return token{Role: lexicon.Link, Text: "+", Start: place, End: place} }

// dropRowCommas reads "Olive Oil, 1 tsp Cheddar, 30 g Rice, 1 cup", which was three lines, as it would be without
// them. Each row opens with a capital and ends in its amount, so the last amount has no food after it.
func dropRowCommas(tokens []token) []token {
	var commas []int
	measured := false
	for i := 1; i < len(tokens); i++ {
		if !isNumber(tokens[i]) {
			continue
		}
		end := i + 1
		for isAmount(at(tokens, end)) {
			end++
		}
		if isStop(at(tokens, end)) {
			end++
		}
		switch {
		case tokens[i-1].Text != "," || !tokens[0].Capital || at(tokens, i-2).Role != lexicon.Word:
			return tokens
		case end == len(tokens) && measured && len(commas) > 1: // two may be a food and a sized one: Wings, 2 pints Guinness, 20 oz
			for _, comma := range slices.Backward(append(commas, i-1)) {
				tokens = slices.Delete(tokens, comma, comma+1)
			}
			return tokens
		case !at(tokens, end).Capital:
			return tokens
		}
		commas, measured, i = append(commas, i-1), measured || isAmount(at(tokens, i+1)), end
	}
	return tokens
}
