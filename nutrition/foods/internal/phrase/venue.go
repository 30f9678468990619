package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// dropVenues lets go of the food that a place is named for, if the line has another:
// went to a sushi bar and had soup.
func dropVenues(lex *lexicon.Lexicon, tokens []token) {
	for i, t := range tokens {
		if at(tokens, i-1).Role != lexicon.Word || at(tokens, i+1).Role == lexicon.Word || !lex.InSet("venue", t.Text) {
			continue
		}
		from := i
		for at(tokens, from-1).Role == lexicon.Word && !at(tokens, from-1).Is(lexicon.Chain) {
			from--
		}
		if isDestination(lex, tokens[:from]) && (slices.ContainsFunc(tokens[:from], isFood) || slices.ContainsFunc(tokens[i+1:], isFood)) {
			markAsTalk(tokens[from-1 : i+1])
		}
	}
}

// dropNames lets go of an unknown word that its place in the sentence shows to be
// somewhere or somebody: a burger in Banff, Gurpreet made me a dosa.
func dropNames(lex *lexicon.Lexicon, tokens []token) {
	firstFood := slices.IndexFunc(tokens, isFood)
	for i, t := range tokens {
		if isKnownMaker(t) && !t.Capital && at(tokens, i-1).Text == "the" && at(tokens, i-2).Text == "at" && at(tokens, i+1).Role != lexicon.Word {
			markAsTalk(tokens[i : i+1]) // at the banquet
		}
		if name := nameAt(tokens, i); i < firstFood && at(tokens, i-1).Text == "to" && len(name) > 0 && !slices.ContainsFunc(name, isNoBrand) && hasWordOf(lex, tokens[max(i-3, 0):i], "going") {
			markAsTalk(name) // went to Earls
		}
		if !t.Is(lexicon.Strange) || firstFood < 0 {
			continue
		}
		from, to := i, i+1
		for isNameWord(at(tokens, from-1)) {
			from--
		}
		for isNameWord(at(tokens, to)) {
			to++
		}
		if next := at(tokens, to); next.Role == lexicon.Word || isAmount(next) && next.Role != lexicon.Article && firstFood < i {
			continue // a maker, or a food with its amount
		}
		lead := at(tokens, from-1)
		if lead.Text == "the" {
			lead = at(tokens, from-2)
		}
		told := slices.ContainsFunc(tokens, func(t token) bool { return t.Role == lexicon.Talk || hasWordOf(lex, []token{t}, "ate") })
		place := lex.InSet("whereabouts", lead.Text) && (firstFood > i || told && (t.Capital && lead.Role != lexicon.Remark || lead.Text == "to"))
		cook := t.Capital && from == 0 && lex.InSet("providing", at(tokens, to).Text) && lex.InSet("provided", at(tokens, to+1).Text)
		if place || cook || isInChatter(lex, tokens, from, to) {
			markAsTalk(tokens[from:to])
		}
	}
}

// isInChatter reports whether a name stands in a statement that is about no food, while another
// says what was eaten: leaving for Mexico so I had toast.
func isInChatter(lex *lexicon.Lexicon, tokens []token, from, to int) bool {
	start, end := shortClauseAround(lex, tokens, from)
	lead := at(tokens, from-1)
	proper := from > 0 && slices.ContainsFunc(tokens[from:to], func(t token) bool { return t.Capital })
	governed := lead.Role == lexicon.Remark || lead.Role == lexicon.Talk || lead.Text == "on" || lex.InSet("possessive", lead.Text)
	return from > start && proper && governed && !slices.ContainsFunc(tokens[start:end], isFood) && !hasWordOf(lex, tokens[start:end], "eating") &&
		hasWordOf(lex, tokens[end:], "eaten")
}

func isNameWord(t token) bool { return t.Is(lexicon.Strange) || isPlainEnglish(t) }

// isDestination reports whether the words end as "went out to a" or "at the" do.
func isDestination(lex *lexicon.Lexicon, tokens []token) bool {
	last := len(tokens) - 1
	if article := at(tokens, last); article.Role != lexicon.Article && article.Role != lexicon.Idle {
		return false
	}
	for i := last - 1; i >= 0; i-- {
		switch t := tokens[i]; {
		case lex.InSet("going", t.Text), t.Text == "at" && i == last-1:
			return true
		case !lex.InSet("toward", t.Text):
			return false
		}
	}
	return false
}

func isNoBrand(t token) bool { return !t.Is(lexicon.Brand) }
