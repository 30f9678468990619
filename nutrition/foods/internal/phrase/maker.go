package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// No list has every maker, and a maker's name may hold any word. These rules find one
// by where it stands.

// markProperNames finds the plain words in capitals that open a food's name. It takes two,
// as one may only start a sentence or describe the food, except after a listing's unit.
func markProperNames(tokens []token) {
	for from := 0; from < len(tokens); from++ {
		to, plain := from, 0
		for t := tokens[to]; t.Capital && (isPlainWord(t) || t.Role == lexicon.Idle || t.Is(lexicon.Strange)); t = at(tokens, to) {
			if to++; isPlainWord(t) {
				plain++
			}
		}
		before := at(tokens, from-1)
		opens := before.Role != lexicon.Word || before.Listed && !before.Capital
		measured := before.Listed && before.Role == lexicon.Unit && before.Tag != lexicon.Piece
		if opens && (plain > 1 || measured) && leadsFood(tokens[to:]) {
			for i := from; i < to; i++ {
				if isPlainWord(tokens[i]) {
					tokens[i].Tag = lexicon.TagProper
				}
			}
		}
		from = to
	}
}

func isPlainWord(t token) bool {
	return isPlainEnglish(t) && !t.InName && t.Tag == ""
}

// leadsFood reports whether the tokens open with a name that has a food in it.
func leadsFood(tokens []token) bool {
	end := slices.IndexFunc(tokens, func(t token) bool {
		return isFood(t) || t.Role != lexicon.Word && t.Role != lexicon.Idle && t.Role != lexicon.Size
	})
	return isFood(at(tokens, end))
}

// markMakers finds the maker in a listing's name.
func markMakers(lex *lexicon.Lexicon, name []token) {
	markEstate(lex, name)
	markBracketedMaker(name)
	markLeadingMaker(name)
	markOwner(name)
	markSource(name)
}

// markEstate reads "Apple Valley Cheddar", where the apple is no food.
func markEstate(lex *lexicon.Lexicon, name []token) {
	const longest = 3
	end := 1 + slices.IndexFunc(name, func(t token) bool { return isPlainWord(t) && t.Capital && lex.InSet("estate", t.Text) })
	if end < 2 || end > longest || !leadsFood(name[end:]) {
		return
	}
	if slices.ContainsFunc(name[:end], func(t token) bool { return t.Role != lexicon.Word || t.InName }) {
		return
	}
	for i := range end {
		name[i].Kind, name[i].Tag = lexicon.Brand, ""
	}
}

// markBracketedMaker reads "(Apple Valley) Cheddar", but not "(Turkey) Sandwich".
func markBracketedMaker(name []token) {
	end := slices.IndexFunc(name, func(t token) bool { return t.Role == lexicon.Bracket })
	if end < 0 || name[end].Text != ")" || !slices.ContainsFunc(name[end:], isFood) {
		return
	}
	if maker := name[:end]; slices.ContainsFunc(maker, isPlainEnglish) {
		markAsBrand(maker, nil)
	}
}

// markOwner reads "Mom's Potato Salad" and "Sam's Club Muffin".
func markOwner(name []token) {
	end := 0
	for isPlainEnglish(at(name, end)) && !name[end].InName {
		end++
	}
	owned := slices.ContainsFunc(name[:end], func(t token) bool { return t.Possessive })
	if owned && slices.ContainsFunc(name[end:], isFood) {
		markAsBrand(name[:end], nil)
	}
}

// markSource reads "Cheeseburger from Egg Harbor". A tracker's own "From Frozen" and
// "from recipe" are written with both capitals or with neither.
func markSource(name []token) {
	from := slices.IndexFunc(name, func(t token) bool { return t.Text == "from" && !t.Capital })
	if from < 0 || !at(name, from+1).Capital || !slices.ContainsFunc(name[:from], isFood) {
		return
	}
	end := from + 1
	for at(name, end).Capital {
		end++
	}
	markAsBrand(name[from+1:end], nil)
}

// markLeadingMaker reads "Kodiak Cakes - Flapjack Mix" and "Quaker, Rice Cakes,
// Caramel Corn". A name that opens with its maker is one product, whatever commas it has.
func markLeadingMaker(name []token) {
	isMark := func(t token) bool { return t.Role == lexicon.Link && (t.Text == "," || t.Text == ":") }
	end := slices.IndexFunc(name, isMark)
	if end < 0 || end == len(name)-1 {
		return
	}
	maker, product := name[:end], name[end+1:]
	if slices.ContainsFunc(maker, isFood) && (name[end].Text != ":" || !isMakerOf(maker, product)) {
		return
	}
	if slices.ContainsFunc(product, isFood) {
		markAsBrand(maker, lexicon.Texts(product))
	}
	for i := range name[:len(name)-1] {
		if isMark(name[i]) {
			name[i].Role = lexicon.Idle
		}
	}
}

// markAsBrand keeps the words of a maker's name from being read as its product's.
func markAsBrand(maker []token, product []string) {
	for i := range maker {
		switch t := &maker[i]; {
		case t.Role != lexicon.Word, t.InName, t.NamesMaker(), t.Kind == lexicon.Harmless, t.Kind >= lexicon.Telling && t.Kind != lexicon.Food:
		case slices.Contains(product, t.Text):
			t.Role = lexicon.Idle
		default:
			t.Kind, t.Tag = lexicon.Brand, ""
		}
	}
}

// isMakerOf tells a maker with a food in its name from a dish before its parts:
// Salad - Cheese, Ranch.
func isMakerOf(maker, product []token) bool {
	isList := slices.Contains(lexicon.Texts(product), ",") || slices.ContainsFunc(maker, func(t token) bool { return t.Role == lexicon.Bracket })
	return !isList && product[0].Capital && slices.ContainsFunc(maker, isTradeName)
}

func isTradeName(t token) bool {
	return t.NamesMaker() || t.Is(lexicon.Strange) || t.Is(lexicon.Ordinary)
}
