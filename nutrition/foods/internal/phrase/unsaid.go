package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// addUnsaid puts in the word of a food's name that the rest of the line makes plain.
func addUnsaid(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		switch t, before, next := tokens[i], at(tokens, i-1), at(tokens, i+1); {
		case t.Text == tagProtein && isPowder(tokens, i):
			tokens = renamed(tokens, i, tagProtein, "powder")
		case countsPartOfOne(lex, tokens, i):
			tokens = movePartAfter(tokens, i)
		case isWrappedInLettuce(tokens, i):
			tokens = merged(tokens, i, i+2, token{Text: "bunless", Kind: lexicon.Strange})
		case t.InName:
		case t.Role == lexicon.Unit && t.Tag == "bar" && next.Role == lexicon.Link && boastsProtein(tokens):
			tokens = renamed(tokens, i, tagProtein, t.Text)
		case t.Text == "patty" && (strings.HasSuffix(before.Text, "extra") || isAllOfBurger(lex, tokens[:i])) && next.Role != lexicon.Word && slices.ContainsFunc(tokens[:i], isBurger):
			tokens = renamed(tokens, i, pattyKind(lex, tokens[:i]), t.Text)
		case t.Text == "sausage" && t.Plural && isNumber(before) && before.Value > one && isInFryUp(lex, tokens, i):
			tokens = renamed(tokens, i, "breakfast", t.Text)
		case t.Text == "popcorn" && before.Role != lexicon.Word && next.Text == "at" && lex.HasCue("cinema", tokens[i:]) && !hasWordOf(lex, tokens, "own snack"):
			tokens = renamed(tokens, i, lexicon.Stem("movie"), t.Text)
		case t.Text == "patty" && countsPatties(tokens, i):
			tokens = spellPatties(lex, tokens, i)
		case countsWholeEggs(lex, tokens, i):
			tokens[i] = token{Text: "egg", Kind: lexicon.Food, Start: t.Start, End: t.End}
		case t.Tag == "scoop" && isScoopInDrink(tokens, i):
			tokens = slices.Insert(tokens, i+1, PlacedAt(lex.Tokens("protein powder", nil), t.End)...)
		case t.Text == "shake" && (isScooped(tokens, i) || before.Text == "post workout" && !isFood(next)):
			tokens = renamed(tokens, i, tagProtein, t.Text)
		case strings.HasSuffix(t.Text, "%") && before.Text == "with" && next.Role != lexicon.Word && lex.IsName(t.Text, "milk"): // coffee with 2%
			tokens = renamed(tokens, i, t.Text, "milk")
		case t.Text == "barbecue" && before.Text == "with" && isFood(at(tokens, i-2)) && endsAddition(tokens, i+1):
			tokens = renamed(tokens, i, t.Text, "sauce")
		case t.Text == "sour" && slices.Equal(lexicon.Texts(tokens[max(i-3, 0):i]), []string{"with", "sweet", "and"}) && endsAddition(tokens, i+1):
			tokens = slices.Replace(tokens, i-2, i+1, PlacedAt(lex.Tokens("sweet and sour sauce", nil), t.End)...)
		case t.Text == "bolognese" && !isFood(before) && next.Tag == On.String() && isFood(at(tokens, i+2)) && (tokens[i+2].InName || !isPasta(lex, tokens[i+2])):
			tokens = renamed(tokens, i, t.Text, "sauce")
		case t.Text == "sauce" && before.Role != lexicon.Word && next.Role != lexicon.Word && followsPasta(lex, tokens[:i]):
			tokens = renamed(tokens, i, "tomato", t.Text)
		case isSliceOfPizza(lex, tokens, i):
			tokens = renamed(tokens, i, t.Text, "pizza")
		case (t.Text == "pint" || t.Text == "tallboy") && standsForItsFood(tokens, i):
			tokens = slices.Insert(tokens, i+1, token{Text: "beer", Kind: lexicon.Food, Start: t.End, End: t.End})
		case t.Role == lexicon.Size && ordersCoffee(tokens, i):
			tokens = slices.Insert(tokens, i+1, token{Text: "coffee", Kind: lexicon.Food, Start: t.End, End: t.End})
		case (t.Tag == "fillet" || t.Tag == "strip") && !t.Plural && before.Tag == lexicon.Ounce && next.Role != lexicon.Word && next.Text != "of" && next.Text != "," && !slices.ContainsFunc(tokens[:i], isFood):
			tokens = renamed(tokens, i, t.Text, "steak") // a 6 oz filet
		case (t.Tag == "footlong" || t.Tag == "6 inch") && standsForItsFood(tokens, i):
			tokens = slices.Insert(tokens, i+1, token{Text: "sub", Kind: lexicon.Food, Start: t.End, End: t.End})
		}
	}
	return tokens
}

// isScoopOf reports whether "scoop" or "scoops of" stands before tokens[i].
func isScoopOf(tokens []token, i int) bool {
	return at(tokens, i-1).Tag == "scoop" || at(tokens, i-1).Text == "of" && at(tokens, i-2).Tag == "scoop"
}

// isPowder finds the last word of "a scoop of protein" and of "a scoop of vanilla protein", but not of "whey 1 scoop 24 g protein".
func isPowder(tokens []token, i int) bool {
	t, next := tokens[i], at(tokens, i+1)
	switch {
	case t.Role == lexicon.Nutrient:
		return isScoopOf(tokens, i) && !followsFood(tokens[:i])
	case isScoopOf(tokens, i):
		return !t.InName || next.Text == "water" || next.Text == "milk"
	}
	for at(tokens, i-1).Role == lexicon.Word {
		i--
	}
	return isScoopOf(tokens, i) && !t.InName && next.Role != lexicon.Word
}

// isInFryUp reports whether a food is only listed, among nothing but what a breakfast has.
func isInFryUp(lex *lexicon.Lexicon, tokens []token, i int) bool {
	if next := at(tokens, i+1); next.Role == lexicon.Word || next.Role == lexicon.Remark || next.Tag == On.String() || next.Text == "off" {
		return false
	}
	found := false
	for j, t := range tokens {
		if hasWordOf(lex, tokens[j:j+1], "no fry-up") {
			return false
		}
		found = found || lex.InSet("fry-up", t.Text) && at(tokens, j+1).Role != lexicon.Word
	}
	return found
}

// renamed returns the tokens with a food's name of two words in the place of tokens[i].
func renamed(tokens []token, i int, first, second string) []token {
	word := token{Kind: lexicon.Food, InName: true, Start: tokens[i].Start, End: tokens[i].End}
	name := []token{word, word}
	name[0].Text, name[1].Text, name[1].Plural = first, second, tokens[i].Plural
	return slices.Replace(tokens, i, i+1, name...)
}

func isPasta(lex *lexicon.Lexicon, t token) bool {
	return lex.IsName(t.Text, "with", "tomato", "sauce")
}

// followsPasta reports whether the last food among the tokens is pasta, whose plain "sauce" is tomato.
func followsPasta(lex *lexicon.Lexicon, tokens []token) bool {
	for _, t := range slices.Backward(tokens) {
		if isFood(t) {
			return isPasta(lex, t)
		}
	}
	return false
}

// isSliceOfPizza finds the pizza of "we ordered pizza and I had 2 slices of pepperoni".
func isSliceOfPizza(lex *lexicon.Lexicon, tokens []token, i int) bool {
	if at(tokens, i-1).Text != "of" || at(tokens, i-2).Tag != lexicon.Slice || at(tokens, i+1).Role == lexicon.Word || !lex.IsName(tokens[i].Text, "pizza") {
		return false
	}
	const mostSlices = 6 * one
	pizza := slices.Index(lexicon.Texts(tokens[:i]), "pizza")
	return pizza >= 0 && at(tokens, i-3).Value <= mostSlices && !hasNumber(tokens[:pizza]) && hasWordOf(lex, tokens[pizza:i], "ate") && !hasWordOf(lex, tokens[pizza:], "again") && !slices.ContainsFunc(tokens[pizza+1:i], isFood)
}

// standsForItsFood reports whether a counted measure is of no food that the line names: wings and 2 pints.
func standsForItsFood(tokens []token, i int) bool {
	next, isName := at(tokens, i+1), func(t token) bool { return mayBeFood(t) || t.Is(lexicon.Brand) }
	listed := at(tokens, i-2).Text == "and" || !slices.ContainsFunc(tokens[:i], isName)
	ends := i+1 == len(tokens) || next.Text == "and" && !slices.Contains(lexicon.Texts(tokens[i:]), "half") || next.Text == "at" || next.Tag == tagDay || next.Text == "with" && (!namesFoodSoon(tokens[i+2:]) || tokens[i].Text == "pint")
	drunk := at(tokens, i-2).Text != "ate" && at(tokens, i-2).Text != "gave" // ice cream, and blood
	return (isCount(at(tokens, i-1)) || i == 0 && len(tokens) > 1) && listed && ends && drunk
}

// isScooped finds "a 2 scoop shake" and "a shake with 2 scoops", which is of protein powder unless the line says otherwise.
func isScooped(tokens []token, shake int) bool {
	next := at(tokens, shake+4)
	return at(tokens, shake-1).Tag == "scoop" || !isFood(at(tokens, shake-1)) && at(tokens, shake+1).Text == "with" && isCount(at(tokens, shake+2)) && at(tokens, shake+3).Text == "scoop" &&
		next.Role != lexicon.Word && next.Text != "of"
}

// isScoopInDrink finds a line that opens "2 scoops with almond milk", where they can only be of protein powder.
func isScoopInDrink(tokens []token, scoop int) bool {
	link, name := at(tokens, scoop+1), nameAt(tokens, scoop+2)
	noun := at(name, len(name)-1).Text
	return (link.Text == "with" || link.Text == "in") && (noun == "milk" || noun == "water") && !slices.ContainsFunc(tokens[:scoop], func(t token) bool { return t.Role == lexicon.Word }) &&
		!slices.ContainsFunc(tokens[scoop:], func(t token) bool { return t.Text == tagProtein || t.Text == "powder" })
}

// boastsProtein reports whether a line names no food and states only protein: a bar with 20 g of protein.
func boastsProtein(tokens []token) bool {
	isOther := func(t token) bool { return mayBeFood(t) || t.Role == lexicon.Nutrient && t.Tag != tagProtein }
	return !slices.ContainsFunc(tokens, isOther) && slices.ContainsFunc(tokens, isNutrient)
}
