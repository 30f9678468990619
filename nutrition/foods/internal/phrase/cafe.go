package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A hot drink is ordered in shorthand: its name, and then what goes in it.

// spellCafeOrders puts the "with" into "latte, oat" and "mocha 2 pumps vanilla".
func spellCafeOrders(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if !isFood(t) || t.Listed || !lex.InSet("coffee", t.Text) && !lex.InSet("tea", t.Text) || t.Text == "white" && at(tokens, i-1).Text != "flat" {
			continue
		}
		if t.InName && at(tokens, i+1).InName {
			continue // the name goes on, and may be one that the member saved
		}
		spellInitials(tokens[i+1:])
		dropStrength(lex, tokens, i)
		from := i + 1
		for at(tokens, from).Text == "," || at(tokens, from).Text == "just" {
			from++
		}
		switch next := at(tokens, from); {
		case (next.Text == "room" || next.Text == "decaf" && t.Text != "coffee" && t.Text != "tea") && endsAddition(tokens, from+1):
			tokens[from].Role = lexicon.Idle
		case comesFlavoured(tokens, i) && (next.Text == "vanilla" || next.Text == "caramel") && at(tokens, from+1).Tag != "drizzle":
		case isAddition(lex, tokens, from), tokens[from-1].Text == "just" && (next.Text == "milk" || next.Text == "cream"):
			with := token{Role: lexicon.Link, Text: "with", Tag: With.String(), Start: t.End, End: t.End}
			tokens = slices.Replace(tokens, i+1, from, with)
		}
		tokens = spellPumps(lex, tokens, i)
		if last := at(tokens, i+3); at(tokens, i+1).Text == "with" && at(tokens, i+2).Text == "french" && last.Text == "vanilla" && endsAddition(tokens, i+4) {
			tokens = slices.Insert(tokens, i+4, token{Text: "creamer", Kind: lexicon.Food, InName: true, Start: last.End, End: last.End})
		}
	}
	return tokens
}

// dropStrength lets go of the numbers that say how a drink was made, and not how many were had: a 2 pump latte, latte 1/2 sweet.
func dropStrength(lex *lexicon.Lexicon, tokens []token, drink int) {
	start := drink
	for at(tokens, start-1).Role == lexicon.Word {
		start--
	}
	if unit := at(tokens, start-1); isNumber(at(tokens, start-2)) && (unit.Tag == "pump" || unit.Tag == lexicon.Shot && at(tokens, start-3).Role == lexicon.Size) {
		tokens[start-2].Role, tokens[start-1].Role = lexicon.Idle, lexicon.Idle
	}
	share := drink + 1
	if at(tokens, share).Text == "," {
		share++
	}
	if t := at(tokens, share); isNumber(t) && t.Value < one && lex.InSet("strength", at(tokens, share+1).Text) && endsAddition(tokens, share+2) {
		tokens[share].Role, tokens[share+1].Role = lexicon.Idle, lexicon.Idle
	}
}

// spellInitials reads the "2c 1s" after a hot drink as its cream and sugar. A "2c" alone is two cups.
func spellInitials(tokens []token) {
	if at(tokens, 0).Text == "," || at(tokens, 0).Text == "with" {
		tokens = tokens[1:]
	}
	isInitial := func(count int) bool {
		t := at(tokens, count+1)
		return isNumber(at(tokens, count)) && t.End == t.Start+1 && t.Start == tokens[count].End
	}
	if !isInitial(0) || !isInitial(2) || tokens[3].Text != "s" || tokens[1].Text != "m" && tokens[1].Text != lexicon.Cup {
		return
	}
	white := "cream"
	if tokens[1].Text == "m" {
		white = "milk"
	}
	tokens[1] = token{Text: white, Kind: lexicon.Food, Start: tokens[1].Start, End: tokens[1].End}
	tokens[3] = token{Text: "sugar", Kind: lexicon.Food, Start: tokens[3].Start, End: tokens[3].End}
}

// comesFlavoured reports whether a drink is sold in flavours, so that one after it names its kind: macchiato, caramel.
func comesFlavoured(tokens []token, drink int) bool {
	name, before := tokens[drink].Text, at(tokens, drink-1).Text
	return name == "latte" && before != "chai" || name == "macchiato" || name == "coffee" && before == "iced"
}

// spellPumps reads "with 2 pumps" after a drink as syrup, unless the drink is one that is made of some.
func spellPumps(lex *lexicon.Lexicon, tokens []token, drink int) []token {
	pumps := drink + 3
	if at(tokens, drink+1).Text != "with" || !isCount(at(tokens, drink+2)) || at(tokens, pumps).Tag != "pump" || !endsAddition(tokens, pumps+1) {
		return tokens
	}
	name, before := tokens[drink].Text, at(tokens, drink-1)
	if name == "chai" || name == "mocha" || isFood(before) && before.Text != "iced" && before.Text != "cold" {
		return slices.Delete(tokens, drink+1, pumps+1)
	}
	return slices.Insert(tokens, pumps+1, PlacedAt(lex.Tokens("simple syrup", nil), tokens[pumps].End)...)
}

// isAddition reports whether the words from tokens[i] on can only be something that went into the drink before them.
func isAddition(lex *lexicon.Lexicon, tokens []token, i int) bool {
	t, next := at(tokens, i), at(tokens, i+1)
	switch {
	case t.Role == lexicon.Article && next.Text == "extra":
		return at(tokens, i+2).Tag == lexicon.Shot
	case isCount(t) || t.Text == "double":
		return next.Tag == "pump" || next.Tag == lexicon.Shot && endsAddition(tokens, i+2)
	case t.Plural:
		return false
	case t.Text == "sugar free" && lex.InSet("syrup", next.Text):
		return endsAddition(tokens, i+2)
	case lex.InSet("syrup", t.Text) && next.Tag != "drizzle":
		return endsAddition(tokens, i+1)
	case lex.InSet("milk kind", t.Text):
		inList := next.Text == "," && isFood(at(tokens, i+2)) && at(tokens, i+2).Text != "sugar" // coffee, oat, banana
		return endsAddition(tokens, i+1) && !inList || next.Text == "milk" && endsAddition(tokens, i+2)
	}
	return isFood(t) && next.Tag == "drizzle"
}

func endsAddition(tokens []token, i int) bool {
	t := at(tokens, i)
	return i >= len(tokens) || t.Role == lexicon.Link || t.Role == lexicon.Negator || t.Role == lexicon.Remark || t.Role == lexicon.Talk
}

// ordersCoffee reports whether a size opens an order as it is given at a counter: a large, 2 cream 1 sugar.
func ordersCoffee(tokens []token, size int) bool {
	count := size + 1
	if link := at(tokens, count).Text; link == "with" || link == "," {
		count++
	}
	added := at(tokens, count+1)
	counted := at(tokens, count).Role == lexicon.Number && slices.Contains([]string{"cream", "milk", "sugar"}, added.Text) && !isFood(at(tokens, count+2))
	black := at(tokens, count).Text == "black" && endsAddition(tokens, count+1) && at(tokens, count+2).Text != "white"
	return (counted || black) && !slices.ContainsFunc(tokens[:size], isFood) && !slices.Contains(lexicon.Texts(tokens), "coffee") && !slices.Contains(lexicon.Texts(tokens), "tea")
}

// countsEspresso finds the count of "a latte with 2 shots", which adds next to nothing to the drink.
func countsEspresso(lex *lexicon.Lexicon, tokens []token, i int) bool {
	link, next := at(tokens, i-1), at(tokens, i+2)
	return (link.Tag == With.String() || link.Tag == Made.String()) && lex.InSet("coffee", at(tokens, i-2).Text) && next.Role != lexicon.Word && next.Text != "of"
}
