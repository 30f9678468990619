package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// People name a meal, and then go back over it: "I had an omelet. It had three eggs."

// markReferences notes how each mention looks back, from the talk around it.
func markReferences(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	for i := 1; i < len(mentions); i++ {
		before, m := &mentions[i-1], &mentions[i]
		gap := between(tokens, before.End, m.Start)
		opens := slices.ContainsFunc(gap, isStop)
		m.Again = m.Link == Plus || isAnotherHelping(lex, tokens, before, m)
		m.Definite = isDefinite(lex, tokens, m)
		m.Resumes = (opens || m.Link == Beside && (hasWordOf(lex, gap, "eating") || hasWordOf(lex, gap, "ate"))) && (i > 1 || !before.Has(lexicon.Meal) || before.NamesFood())
		m.Only = (m.Definite || m.Amount.Stated()) && (hasWordOf(lex, gap, "only") || i == len(mentions)-1 && picksFromOffer(lex, tokens, mentions)) && hasWordOf(lex, gap, "ate") && !hasWordOf(lex, gap, "some")
		m.Outcome = !opens && m.Link != Was && hasWordOf(lex, gap, "outcome")
		// The meal of "an omelet for dinner, and it had three eggs" is the omelet's.
		sameMeal := m.Link != Plus && !hasWordOf(lex, gap, "additive") && !hasWordOf(lex, between(tokens, m.Start, tokens[len(tokens)-1].End), "again") &&
			hasWordOf(lex, gap, "pronoun") && hasWordOf(lex, gap[:min(len(gap), 1)], "main meal")
		if link := tellingLink(lex, gap); link != Run && m.Presence == Eaten && (!m.Again || sameMeal) && m.Link != Namely {
			m.Link, m.AfterPronoun, m.Again = link, true, false
		}
	}
}

// picksFromOffer reports whether a line only lists what there was, and then names one
// food: there was soup and pie, and I had the soup.
func picksFromOffer(lex *lexicon.Lexicon, tokens []token, mentions []Mention) bool {
	last, opening := len(mentions)-1, tokens[0].Text
	isApart := func(m Mention) bool { return m.Link != And && m.Link != Comma || m.Definite }
	return (opening == "there was" || opening == "there were") && !slices.ContainsFunc(mentions[1:last], isApart) &&
		!hasWordOf(lex, between(tokens, mentions[last].End, tokens[len(tokens)-1].End), "on top")
}

// isAnotherHelping reports whether the sentence of a mention names another time. The one
// that ends the sentence before is that one's: "a sandwich for lunch. It had ham".
func isAnotherHelping(lex *lexicon.Lexicon, tokens []token, before, m *Mention) bool {
	sentence := between(tokens, before.End, tokens[len(tokens)-1].End)
	if stop := slices.IndexFunc(sentence, isStop); stop >= 0 && sentence[stop].Start < m.Start {
		sentence = sentence[stop+1:]
	}
	if stop := slices.IndexFunc(sentence, func(t token) bool { return isStop(t) && t.Start >= m.End }); stop >= 0 {
		sentence = sentence[:stop]
	}
	return hasWordOf(lex, slices.DeleteFunc(slices.Clone(sentence), func(t token) bool { return t.InName }), "again")
}

func isDefinite(lex *lexicon.Lexicon, tokens []token, m *Mention) bool {
	if len(m.Words) == 0 || m.Listed() {
		return false
	}
	return m.Amount.Share || slices.ContainsFunc(m.Words, func(word token) bool {
		lead := between(tokens, 0, word.Start)
		return lex.InSet("definite", at(lead, len(lead)-1).Text)
	})
}

// tellingLink returns the link of "it had", "which was on" or "I used", if the gap
// ends in such words. Otherwise it is Run.
func tellingLink(lex *lexicon.Lexicon, gap []token) Link {
	link, pronoun, parted := Run, false, false
	for _, t := range gap {
		switch next := linkOf(t); {
		case t.Role != lexicon.Link:
			pronoun = pronoun || lex.InSet("pronoun", t.Text)
			parted = parted || t.Role == lexicon.Remark
		case next == Made, next == Was && (pronoun || opensWithPronoun(lex, t)), link != Run && next >= In && next <= With:
			link = max(link, next)
		default:
			link, pronoun, parted = Run, false, true
		}
	}
	if !parted {
		return Run
	}
	return link
}

func opensWithPronoun(lex *lexicon.Lexicon, t token) bool {
	return lex.InSet("pronoun", firstWord(t))
}
