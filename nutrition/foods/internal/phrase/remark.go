package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// The words after "from" or "after" are a place or an occasion, whatever foods they
// name. These rules find the foods among them that were eaten too.

// leadsToFood reads "pizza after a beer" as two foods. "After the pizza" only tells
// the time by a food that may be in the diary already.
func leadsToFood(lex *lexicon.Lexicon, tokens []token, remark int) bool {
	if t := tokens[remark]; t.Listed || !lex.InSet("sequence", t.Text) {
		return false
	}
	end := remark + 1
	for t := at(tokens, end); t.Role == lexicon.Word || isAmount(t) || t.Text == "of"; t = at(tokens, end) {
		end++
	}
	name := tokens[remark+1 : end]
	noun := at(name, len(name)-1)
	return isFood(noun) && (noun.InName || !lex.InSet("pastime", noun.Text)) && !slices.ContainsFunc(name, isPlainEnglish)
}

// namesIngredient reads "a smoothie from 2 bananas" and "made a smoothie from a banana and milk" as one that was made of them.
func namesIngredient(lex *lexicon.Lexicon, tokens []token, remark int) bool {
	count, name := at(tokens, remark+1), remark+2
	measured := count.Role == lexicon.Number || count.Role == lexicon.Article && isExactUnit(at(tokens, name))
	for t := at(tokens, name); t.Role == lexicon.Unit || t.Role == lexicon.Size || t.Text == "of" || t.Is(lexicon.Harmless); t = at(tokens, name) {
		name++
	}
	end := name + len(nameAt(tokens, name))
	next := at(tokens, end)
	opensList := count.Role == lexicon.Article && hasWordOf(lex, tokens[:remark], "making") && (next.Text == "," || next.Text == "and") && isFood(at(tokens, end-1))
	return tokens[remark].Text == "from" && isFood(at(tokens, remark-1)) && (measured || opensList) && isFood(at(tokens, name)) && !tokens[name].Capital
}

// partSources ends a place where the next food starts, in a list that gives each food
// its own: sub from Subway cookie from home.
func partSources(tokens []token) []token {
	next := len(tokens)
	for i, t := range slices.Backward(tokens) {
		if t.Role != lexicon.Remark || t.Text != "from" {
			continue
		}
		stretch := tokens[i+1 : next]
		food := slices.IndexFunc(stretch, func(t token) bool { return isFood(t) || isCount(t) })
		if next < len(tokens) && food > 0 && endsPlace(stretch[food-1]) && isOneFoodAfter(stretch, food) {
			tokens = slices.Insert(tokens, i+1+food, newStop(stretch[food].Start))
		}
		next = i
	}
	return tokens
}

// partPlaces ends a place, a time or a size where dictation has left out the comma before the
// next food: eggs before the gym a banana and coffee.
func partPlaces(lex *lexicon.Lexicon, tokens []token) []token {
	var remark token
	for i := 0; i < len(tokens); i++ {
		switch t := tokens[i]; {
		case t.Role == lexicon.Remark && (t.Tag == "" || t.Text == "the size of"):
			remark = t
		case t.Role == lexicon.Remark, t.Role == lexicon.Link:
			remark = token{}
		case remark.Text != "" && opensFoodAfterPlace(lex, tokens, i, remark):
			tokens, remark = slices.Insert(tokens, i, newStop(t.Start)), token{}
		}
	}
	return tokens
}

// opensFoodAfterPlace reports whether a food starts at tokens[i]. With no "a" or "some" it must be one of
// a list, as it may be a flavour or be named for the place: "gatorade at the gym orange", "icing from the party cake".
func opensFoodAfterPlace(lex *lexicon.Lexicon, tokens []token, i int, remark token) bool {
	t, before := tokens[i], at(tokens, i-1)
	isPlace := hasWordOf(lex, []token{before}, "place")
	endsInFood := func(name []token) bool { return isFood(at(name, len(name)-1)) && !name[0].Capital }
	if t.Role == lexicon.Article || t.Text == "some" {
		return (isPlace || endsPlace(before)) && endsInFood(nameAt(tokens, i+1)) && !isSomeFlavour(lex, tokens, i)
	}
	name := nameAt(tokens, i)
	next := at(tokens, i+len(name))
	listed := next.Text == "and" || next.Role == lexicon.Remark || at(name, len(name)-1).Plural
	isShop := remark.Text == "at" && (endsPlace(before) || before.Possessive) && slices.ContainsFunc(tokens[:i], isFood)
	named := before.InName && !isShop || remark.Text == "from" || remark.Text == "for" || t.Text == "shake"
	return (isPlace || isShop) && listed && !named && isFood(t) && endsInFood(name)
}

// isSomeFlavour finds the kinds of "timbits some chocolate some glazed".
func isSomeFlavour(lex *lexicon.Lexicon, tokens []token, some int) bool {
	return tokens[some].Text == "some" && lex.InSetAsTyped("flavour", at(tokens, some+1).Text) && at(tokens, some+2).Role != lexicon.Word
}

// endsPlace tells the "home" of "from home cookies" from the "red" of "from red grapes".
func endsPlace(t token) bool {
	return t.Is(lexicon.Chain) || t.Is(lexicon.Brand) || isPlainEnglish(t)
}

// isOneFoodAfter reports whether the tokens from a place on are a food in small
// letters, unlike the Pizza of "from Joe's Pizza".
func isOneFoodAfter(tokens []token, from int) bool {
	other := func(t token) bool { return t.Capital || t.Role != lexicon.Word && !isAmount(t) && t.Text != "of" }
	return isFood(tokens[len(tokens)-1]) && !slices.ContainsFunc(tokens[from:], other)
}

// comparesFoods reports whether tokens[i] leads from a food to one that it is only likened to: better than
// steak, as big as a grapefruit, smelled like bacon.
func comparesFoods(lex *lexicon.Lexicon, tokens []token, i int) bool {
	t, before := tokens[i], at(tokens, i-1)
	switch {
	case t.InName || before.InName || isFood(before) || !slices.ContainsFunc(tokens[:i], isFood):
		return false
	case lex.InSet("definite", at(tokens, i+1).Text): // the fries were better than the burger, and both were eaten
		return false
	case t.Text == "than":
		return strings.HasSuffix(before.Text, "er") && !lex.InSet("degree of amount", before.Text)
	case t.Text == "as":
		return at(tokens, i-2).Text == "as" && !lex.InSet("degree of amount", before.Text) || lex.InSet("likeness", before.Text) || at(tokens, i-2).Text == "same" && before.Text == "cal"
	}
	return t.Text == "like" && lex.InSet("likeness", before.Text)
}
