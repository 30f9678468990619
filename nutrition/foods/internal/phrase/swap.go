package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A food that was swapped for another was not eaten.

// denySwapped reads "burger, fries swapped for salad" as "burger without fries, and salad". It reports whether the line is put that way.
func denySwapped(lex *lexicon.Lexicon, tokens []token, verb int) bool {
	end, next := verb, verb+1
	if isWas(at(tokens, end-1)) || at(tokens, end-1).Text == "," && at(tokens, next).Text != "to" && !lex.InSet("definite", at(tokens, next+1).Text) && firstWord(tokens[verb]) == tokens[verb].Text {
		end--
	}
	if at(tokens, next).Text == "out" {
		next++
	}
	if firstWord(tokens[verb]) == tokens[verb].Text {
		if !slices.Contains([]string{"for", "with", "by", "to"}, at(tokens, next).Text) {
			return false
		}
		next++
	}
	// Another milk is a kind of the same drink.
	from, isItem := itemBefore(tokens, end)
	if !isItem || !isFood(tokens[end-1]) || tokens[end-1].Text == "milk" || !namesFoodSoon(tokens[next:]) {
		return false
	}
	tokens[from-1].Role, tokens[from-1].Tag = lexicon.Negator, tagWithout
	for i := end; i < next; i++ {
		tokens[i].Role, tokens[i].Tag = lexicon.Link, Beside.String()
	}
	return true
}

// denySwappedNext reads "changed the fries to salad" as "without the fries, and salad". It reports whether the line is put
// that way. In "changed the fries to large" they are still eaten.
func denySwappedNext(tokens []token, verb int) bool {
	name := nameAt(tokens, verb+2)
	to := verb + 2 + len(name)
	// One that almost happened has a word before its verb.
	done := at(tokens, verb-1).Role == lexicon.Link || isFood(at(tokens, verb-1)) || at(tokens, verb-1).Is(lexicon.Meal) || at(tokens, verb-1).Text == "i" && at(tokens, verb-2).Role == lexicon.Link
	if !done || at(tokens, verb+1).Text != "the" || !slices.ContainsFunc(name, isFood) || at(tokens, to).Text != "to" {
		return false
	}
	switch {
	case name[0].Text == "milk": // another milk is a kind of the same drink
		for i := verb; i <= to; i++ {
			tokens[i].Role, tokens[i].Text, tokens[i].Tag = lexicon.Link, "with", With.String()
		}
	case namesFoodSoon(tokens[to+1:]):
		tokens[verb].Role, tokens[verb].Tag = lexicon.Negator, tagWithout
	default:
		markAsTalk(tokens[verb : verb+1])
	}
	return true
}

// denySubstituted reads "chicken and rice, sub quinoa for the rice" as "quinoa instead of the rice". People put
// the two in either order, so the one that went is the one that was named before.
func denySubstituted(tokens []token, verb int) bool {
	start := verb + 1
	if t := at(tokens, start); t.Role == lexicon.Article || t.Text == "the" {
		start++
	}
	link := start + len(nameAt(tokens, start))
	from := link + 1
	if at(tokens, from).Text == "the" {
		from++
	}
	old := at(nameAt(tokens, from), len(nameAt(tokens, from))-1)
	if link == start || at(tokens, link).Text != "for" || !isFood(old) {
		return false
	}
	switch earlier := lexicon.Texts(tokens[:verb]); {
	case slices.Contains(earlier, tokens[link-1].Text) && !slices.Contains(earlier, old.Text):
		tokens[verb].Role, tokens[verb].Tag = lexicon.Negator, tagWithout
		return true
	case !slices.Contains(earlier, old.Text):
		return false
	}
	markAsTalk(tokens[verb : verb+1])
	tokens[link].Role, tokens[link].Tag = lexicon.Negator, tagWithout
	return true
}

// dropOtherKind reads "brown not white rice" as brown rice, and "2 not 3 eggs" as two. The noun is
// the first kind's as well, and was eaten. The cake of "an apple instead of chocolate cake" was not.
func dropOtherKind(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 1; i+2 < len(tokens); i++ {
		if t := tokens[i]; t.Role != lexicon.Negator || t.Text != "not" && t.Text != "instead of" && t.Text != "rather than" {
			continue
		}
		from := i
		if tokens[i-1].Text == "," && i > 1 {
			from--
		}
		kind, other, noun := tokens[from-1], tokens[i+1], tokens[i+2]
		isProtein := func(t token) bool {
			return lex.InSet("protein choice", t.Text) || lex.InSet("meatless", t.Text) || lex.InSet("sandwich meat", t.Text)
		}
		rivals := isProtein(kind) && isProtein(other) || noun.Text == "milk" || lex.KindOf(kind.Text) != lexicon.Food
		named := rivals && kind.Role == lexicon.Word && !kind.Plural && other.Role == lexicon.Word && isFood(noun) && lex.IsName(kind.Text, noun.Text)
		if named || isNumber(kind) && isNumber(other) && from == i && !isNumber(noun) {
			return slices.Delete(tokens, from, i+2)
		}
	}
	return tokens
}
