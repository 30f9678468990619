package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A line that counts servings or pieces may also give a weight that is not of what was eaten: that of one serving, or of the pack.

// spellServingSizes puts "2 servings of rice, 50 g per serving" and "2 servings of 50 g" as "50 g each".
func spellServingSizes(tokens []token) []token {
	if slices.ContainsFunc(tokens, isNutrient) {
		return tokens
	}
	for i := 1; i < len(tokens); i++ {
		if tokens[i].Role == lexicon.Unit && !isExactUnit(tokens[i]) && isNumber(tokens[i-1]) {
			tokens = spellServingSize(tokens, i)
		}
	}
	return tokens
}

// spellServingSize does that for the servings at tokens[counter], if the next measure of the line is the size of one.
func spellServingSize(tokens []token, counter int) []token {
	unit := counter + slices.IndexFunc(tokens[counter:], isExactUnit)
	if unit < counter || !isCount(tokens[unit-1]) {
		return tokens
	}
	isCounter := func(i int) bool { return at(tokens, i).Role == lexicon.Unit && tokens[i].Tag == tokens[counter].Tag }
	switch lead, rate := unit-2, at(tokens, unit+1); {
	case (rate.Text == "per" || rate.Role == lexicon.Article) && isCounter(unit+2) && endsItem(tokens, unit+3):
		return merged(tokens, unit+1, unit+3, each())
	case isCounter(unit+1) && rate.Start == tokens[unit].End+len("/"):
		return merged(tokens, unit+1, unit+2, each())
	case !endsItem(tokens, unit+1):
	case lead == counter+1 && tokens[lead].Text == "of" && tokens[counter].Plural:
		return slices.Insert(tokens, unit+1, eachAt(tokens[unit].End))
	case lead > counter+1 && isWas(tokens[lead]) && (isCounter(lead-1) || isCounter(lead-2) && tokens[lead-1].Text == "size"): // a serving is 50 g
		from := lead - 1
		if !isCounter(from) {
			from--
		}
		if tokens[from-1].Role == lexicon.Article {
			from--
		}
		return slices.Replace(tokens, from, unit+1, tokens[unit-1], tokens[unit], eachAt(tokens[unit].End))
	}
	return tokens
}

// dropPackSizes lets go of the pack in "1 cup of yogurt (750 g tub)" and "2 squares of a 100 g chocolate bar",
// as the line has already said how much of it was eaten.
func dropPackSizes(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 2; i+2 < len(tokens); i++ {
		if !isNumber(tokens[i]) || !isExactUnit(tokens[i+1]) || lexicon.IsKitchenVolume(tokens[i+1].Tag) {
			continue
		}
		switch lead, pack := tokens[i-1], tokens[i+2]; {
		case (lead.Text == "(" || lead.Text == ",") && isOtherWeight(lex, lastItem(tokens[:i-1]), tokens[i:]):
			end := i + 3
			if pack.Text == "per" {
				end++
			}
			if lead.Text == "(" && at(tokens, end).Text == ")" {
				end++
			}
			tokens = slices.Delete(tokens, i-1, end)
		case lead.Role == lexicon.Article && tokens[i-2].Text == "of" && isFood(pack) && at(tokens, i-3).Role == lexicon.Unit && isSomeOfPack(lex, tokens[max(i-4, 0):i-2]):
			tokens = slices.Delete(tokens, i-1, i+2)
		}
	}
	return tokens
}

// isOtherWeight reports whether a weight that follows an item, and ends its clause, is that of a pack or of a label's serving.
// That of "2 yogurts (100 g container)" is each one's.
func isOtherWeight(lex *lexicon.Lexicon, item, weight []token) bool {
	const fewestPieces, lightestPack = 4 * one, 250 // grams
	count, pack := at(item, 0), weight[2]
	counted := isNumber(count) && count.Value > one && !slices.ContainsFunc(item, func(t token) bool { return t.Role == lexicon.Unit })
	if pack.Text == "per" {
		return counted && at(weight, 3).Tag == lexicon.Serving && endsItem(weight, 4)
	}
	holdsMany := count.Value >= fewestPieces || weight[0].Value.Float()*lexicon.Grams(weight[1].Tag) >= lightestPack
	return lex.InSet("grocers pack", pack.Text) && endsItem(weight, 3) && (isSomeOfPack(lex, item) || counted && holdsMany && lex.InSet("loose pack", pack.Text))
}

// isSomeOfPack reports whether the tokens open with an amount that no pack is named for: 1 cup, 2 squares.
func isSomeOfPack(lex *lexicon.Lexicon, item []token) bool {
	unit := at(item, 1)
	return isCount(at(item, 0)) && unit.Role == lexicon.Unit && (isExactUnit(unit) || lex.InSet("own part", unit.Tag) && unit.Tag != lexicon.Serving || unit.Tag == "square")
}

// dropShareOfPack lets go of the bracket in "100 g of rice (1/4 of the bag)", which only says the same again.
func dropShareOfPack(lex *lexicon.Lexicon, tokens []token) []token {
	open := slices.IndexFunc(tokens, func(t token) bool { return t.Text == "(" })
	share := at(tokens, open+1)
	if open < 0 || !isNumber(share) || share.Value >= one || share.Tag == "" || !lex.IsPack(at(tokens, open+2).Tag) || at(tokens, open+3).Text != ")" {
		return tokens
	}
	if item := lastItem(tokens[:open]); !isExactUnit(at(item, 1)) {
		return tokens
	}
	return slices.Delete(tokens, open, open+4)
}

// keepUncookedWeight takes the uncooked one of two weights, as it is the surer: 250 g of cooked rice (100 g dry).
func keepUncookedWeight(lex *lexicon.Lexicon, tokens []token) []token {
	open := slices.IndexFunc(tokens, func(t token) bool { return t.Text == "(" })
	state := at(tokens, open+3)
	if open < 0 || !isNumber(at(tokens, open+1)) || !isExactUnit(at(tokens, open+2)) || state.Text != "dry" && state.Text != "raw" || at(tokens, open+4).Text != ")" {
		return tokens
	}
	item := lastItem(tokens[:open])
	if !isNumber(at(item, 0)) || !isExactUnit(at(item, 1)) {
		return tokens
	}
	mend(&item[0], tokens[open+1])
	mend(&item[1], tokens[open+2])
	for i, t := range item {
		if !t.InName && lex.IsCooked(t.Text) {
			item[i].Role = lexicon.Idle
		}
	}
	return slices.Delete(tokens, open+1, open+3)
}

func endsItem(tokens []token, i int) bool {
	return endsAside(tokens, i) || tokens[i].Text == "and" || tokens[i].Text == "+" || tokens[i].Text == "with"
}
