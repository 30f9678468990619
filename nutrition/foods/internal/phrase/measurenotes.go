package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// Most trackers copy USDA's household measures, whose notes change no amount but are full of numbers and nouns.

// dropMeasureNotes lets go of those in `1 large (3" dia)`, "1 cup, halves" and "1 croissant, small Croissant".
func dropMeasureNotes(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 2; i < len(tokens); i++ {
		if isNumber(tokens[i-2]) && tokens[i].Text == "," && repeatsName(tokens, i-1) && at(tokens, i+1).Role == lexicon.Size {
			tokens = slices.Delete(tokens, i-1, i+1)
		}
		if tokens[i-1].Text == "fruit" && isNumber(tokens[i-2]) && sizeNoteEnd(lex, tokens, i) > i {
			tokens[i-1].Role, tokens[i-1].Tag = lexicon.Unit, lexicon.Whole
		}
		tokens = slices.Delete(tokens, i, max(sizeNoteEnd(lex, tokens, i), cutNoteEnd(lex, tokens, i)))
	}
	return tokens
}

// repeatsName reports whether a food that is counted is named in capitals as well.
func repeatsName(tokens []token, i int) bool {
	return isFood(tokens[i]) && !tokens[i].Capital && slices.ContainsFunc(tokens, func(t token) bool { return t.Capital && !t.Plural && t.Text == tokens[i].Text })
}

// sizeNoteEnd returns the end of a bracket that only says how large a piece is, or else its start.
func sizeNoteEnd(lex *lexicon.Lexicon, tokens []token, open int) int {
	if at(tokens, open).Text != "(" {
		return open
	}
	end := open + slices.IndexFunc(tokens[open:], func(t token) bool { return t.Text == ")" })
	if end < open || !slices.ContainsFunc(tokens[:open], isFood) && !slices.ContainsFunc(tokens[end:], isFood) {
		return open
	}
	note := tokens[open+1 : end]
	has := func(text string) bool { return slices.Contains(lexicon.Texts(note), text) }
	isLength := func(t token) bool {
		size, _ := lex.Size(t.Tag)
		return isNumber(t) || t.Role == lexicon.Size && size.Names != "" // 6 inches are a sub's size too
	}
	onePiece := at(tokens, open-2).Value == one && tokens[open-1].Role == lexicon.Unit && !isExactUnit(tokens[open-1])
	cutFromWhole := onePiece && isNumber(at(note, 0)) && note[0].Value < one && at(note, 1).Text == "of" && isNumber(at(note, 2))
	measured := (hasWordOf(lex, note, "dimension") || has("x") && has("inch")) && !slices.ContainsFunc(note, func(t token) bool { return isFood(t) || isExactUnit(t) })
	if measured && hasWordOf(lex, tokens[open-1:open], "sold by the inch") && isLength(note[0]) {
		return open
	}
	if (cutFromWhole || measured || has("per") && has("lb")) && slices.ContainsFunc(note, isLength) && !slices.ContainsFunc(note, isNutrient) {
		return end + 1
	}
	return open
}

// cutNoteEnd returns the end of the words after a cup or a spoon that only say how it was filled, or else their start.
func cutNoteEnd(lex *lexicon.Lexicon, tokens []token, comma int) int {
	if at(tokens, comma).Text != "," || !lexicon.IsKitchenVolume(tokens[comma-1].Tag) || !isNumber(tokens[comma-2]) {
		return comma
	}
	isCut := func(t token) bool {
		kindOfFood := slices.ContainsFunc(tokens, func(food token) bool { return lex.IsName(t.Text, food.Text) && !t.Plural }) // whole milk
		return lex.InSet("filling a cup", t.Text) && !t.InName && !kindOfFood && (t.Plural || t.Role != lexicon.Fraction)
	}
	end := comma + 1
	for isCut(at(tokens, end)) || (at(tokens, end).Text == "or" || at(tokens, end).Text == "and") && isCut(at(tokens, end+1)) {
		end++
	}
	before := at(tokens, comma-3)
	trails := isFood(before) || before.Text == "," && isFood(at(tokens, comma-4)) && !at(tokens, end).Capital // rice 1 cup, whole banana
	opensNextFood := at(tokens, end).Text == "of" || isFood(at(tokens, end)) && trails
	if end == comma+1 || opensNextFood {
		return comma
	}
	return end
}
