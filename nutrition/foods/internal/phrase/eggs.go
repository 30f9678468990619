package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// People who part their eggs say which half they kept in many ways.

const yolk = "yolk"

// countsEggWhites finds the whites of "4 whites and toast" and of "100 g whites", in a line that is not about wine.
func countsEggWhites(lex *lexicon.Lexicon, tokens []token, i int) bool {
	t := tokens[i]
	if t.Text != "white" || !t.Plural || t.InName || isFood(t) || at(tokens, i+1).Text == "of" {
		return false
	}
	before := at(tokens, i-1)
	// The foods that follow must not matter, or a suggestion could change the text that it is added to.
	end := i + 1
	for end < len(tokens) && (tokens[end].Role != lexicon.Link || tokens[end].Text == "(") {
		end++
	}
	ofWine := !slices.Contains(lexicon.Texts(tokens[:i]), "egg") && hasWordOf(lex, tokens[:end], "wine talk")
	return isExactUnit(before) || isCount(before) && !ofWine
}

// countsWholeEggs reports whether tokens[i] is the whole of "3 whites, 1 whole" or of "1 whole and 3 whites".
func countsWholeEggs(lex *lexicon.Lexicon, tokens []token, i int) bool {
	if tokens[i].Tag != lexicon.Whole || !isCount(at(tokens, i-1)) || at(tokens, i+1).Role == lexicon.Word {
		return false
	}
	before, after := i-2, i+1
	if at(tokens, before).Role == lexicon.Link {
		before--
	}
	if at(tokens, after).Role == lexicon.Link {
		after++
	}
	named := at(tokens, before).Text == "white" && at(tokens, before-1).Text == "egg" && isCount(at(tokens, before-2))
	return named || !slices.Contains(lexicon.Texts(tokens), "egg") && (before >= 0 && countsEggWhites(lex, tokens, before) || after+1 < len(tokens) && countsEggWhites(lex, tokens, after+1))
}

// foldYolks rewrites what follows some eggs as the yolks that were left out of them:
// "only 1 yolk", "(1 yolk)", "just the whites", "2 of them whites", "2 yolks removed".
func foldYolks(lex *lexicon.Lexicon, tokens []token) []token {
	egg := slices.IndexFunc(tokens, func(t token) bool { return t.Text == "egg" })
	end := egg + 1 + slices.IndexFunc(tokens[egg+1:], func(t token) bool { return t.Role == lexicon.Word })
	part := at(tokens, end)
	if egg < 0 || end == egg || part.Text != yolk && (part.Text != "white" || at(tokens, end+1).Role == lexicon.Word) {
		return tokens
	}
	gap, eggs := tokens[egg+1:end], countBefore(tokens, egg)
	count := at(gap, slices.IndexFunc(gap, isNumber))
	only := slices.IndexFunc(gap, func(t token) bool { return hasWordOf(lex, []token{t}, "only") })
	switch {
	case count.Value >= eggs && count.Value > 0, slices.ContainsFunc(gap, func(t token) bool { return t.Role == lexicon.Unit || t.Role == lexicon.Negator }):
		return tokens
	case part.Text == yolk && (count.Value > 0 || tokens[egg].Plural) && at(tokens, end+1).Tag == tagAfter:
		tokens[end+1].Role, tokens[end+1].Tag = lexicon.Idle, ""
	case part.Text == yolk && count.Value > 0 && (only >= 0 || gap[0].Text == "(" && at(tokens, end+1).Text == ")"):
		count.Value = eggs - count.Value
	case part.Text != yolk && count.Value > 0 && slices.Contains(lexicon.Texts(gap), "them") && (only < 0 || count.Start < gap[only].Start):
	case part.Text == yolk, only < 0, count.Value == 0 && slices.Contains(lexicon.Texts(gap), "and"), count.Value > 0 && count.Start > gap[only].Start:
		return tokens
	}
	denial := []token{{Role: lexicon.Negator, Text: "minus", Tag: tagWithout, Start: tokens[egg+1].Start, End: tokens[egg+1].Start}}
	if count.Value > 0 {
		denial = append(denial, count)
	}
	tokens[end].Text, tokens[end].Kind = yolk, lexicon.Food
	return slices.Replace(tokens, egg+1, end, denial...)
}

// countBefore returns the number that opens the name which ends at tokens[i], or else zero.
func countBefore(tokens []token, i int) nutrition.Amount {
	for isInName(at(tokens, i)) {
		i--
	}
	if t := at(tokens, i); t.Role == lexicon.Number {
		return t.Value
	}
	return 0
}

// countsPartOfOne reports whether the number at tokens[i] counts the eggs of one dish: a 3 egg burrito.
// Trackers and the plural count the dishes instead.
func countsPartOfOne(lex *lexicon.Lexicon, tokens []token, i int) bool {
	const mostEggs = 6 * one
	count, name := tokens[i], nameAt(tokens, i+1)
	if count.Role != lexicon.Number || count.InName || count.Listed || count.Value <= one || count.Value > mostEggs || len(name) < 2 {
		return false
	}
	egg, dish := name[0], name[len(name)-1]
	return egg.Text == "egg" && !egg.Plural && !dish.Plural && lex.InSet("egg dish", dish.Text) && (len(name) == 2 || len(name) == 3 && name[1].Text == "breakfast")
}

// movePartAfter reads "3 egg burrito" as "egg burrito with 3 eggs".
func movePartAfter(tokens []token, count int) []token {
	end := count + 1 + len(nameAt(tokens, count+1))
	egg := token{Text: "egg", Kind: lexicon.Food, Plural: true}
	part := PlacedAt([]token{{Role: lexicon.Link, Text: "with", Tag: With.String()}, tokens[count], egg}, tokens[end-1].End)
	tokens[count].Role = lexicon.Idle
	return slices.Insert(tokens, end, part...)
}
