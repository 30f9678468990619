package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// isAllOfBurger reports whether the tokens end as "burger, just the" does, with no other food between.
func isAllOfBurger(lex *lexicon.Lexicon, tokens []token) bool {
	after := tokens[slices.IndexFunc(tokens, isBurger)+1:]
	isOther := func(t token) bool { return t.Role == lexicon.Negator || isFood(t) }
	return at(after, len(after)-1).Text == "the" && hasWordOf(lex, after, "only") && !slices.ContainsFunc(after, isOther)
}

func isBurger(t token) bool { return strings.HasSuffix(t.Text, "burger") }

// pattyKind returns what the first burger among the tokens is made of.
func pattyKind(lex *lexicon.Lexicon, tokens []token) string {
	if kind := at(tokens, slices.IndexFunc(tokens, isBurger)-1).Text; lex.IsName(kind, "patty") {
		return kind
	}
	return "beef"
}

// countsPatties finds the end of "a burger with 2 patties", with or without its link. A grocer's burger is
// only a patty, so a maker's name, an exact name and a suggestion keep their count.
func countsPatties(tokens []token, patty int) bool {
	burger := patty - 2
	if link := at(tokens, burger).Text; link == "with" || link == "," {
		burger--
	}
	count, next := at(tokens, patty-1), at(tokens, patty+1)
	counted := count.Role == lexicon.Number && count.Value > one && count.Value%one == 0
	if !counted || !isBurger(at(tokens, burger)) || tokens[burger].Role == lexicon.FullName || next.Role == lexicon.Label {
		return false
	}
	sold := slices.ContainsFunc(tokens[max(burger-2, 0):burger+1], token.NamesMaker)
	return !sold && !tokens[burger].Plural && next.Role != lexicon.Word && next.Role != lexicon.Negator && !hasNumber(tokens[:burger])
}

// spellPatties makes the patties that a burger does not already have a second food.
func spellPatties(lex *lexicon.Lexicon, tokens []token, patty int) []token {
	burger := patty - 2
	for !isBurger(tokens[burger]) {
		burger--
	}
	own := one
	for _, t := range tokens[max(burger-2, 0):burger] {
		if own = max(own, Multiple(t)); t.Text == "smash" {
			own = max(own, 2*one)
		}
	}
	count := tokens[patty-1]
	if count.Value -= own; count.Value <= 0 {
		return slices.Delete(tokens, burger+1, patty+1)
	}
	plus := token{Role: lexicon.Link, Text: "+", Start: count.Start, End: count.Start}
	return slices.Replace(renamed(tokens, patty, pattyKind(lex, tokens), "patty"), burger+1, patty, plus, count)
}

// isWrappedInLettuce finds the start of "lettuce wrap cheeseburger". With no more to its name, a burger like that is a food of its own.
func isWrappedInLettuce(tokens []token, i int) bool {
	if tokens[i].Text != "lettuce" || !strings.HasPrefix(at(tokens, i+1).Text, "wrap") || tokens[i+1].Plural {
		return false
	}
	name := nameAt(tokens, i+2)
	return slices.ContainsFunc(name, isBurger) && name[0].Text != "burger"
}
