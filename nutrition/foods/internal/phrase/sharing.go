package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// shareOut takes the member's part of a food that was shared with one other person, or among a stated
// number. Among several who are not counted, that part is unclear.
func shareOut(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	party := at(tokens, slices.IndexFunc(tokens, func(t token) bool { return t.Tag == tagParty }))
	hasVerb := hasWordOf(lex, tokens, "sharing")
	for i, t := range tokens {
		if t.InName || t.Listed || !lex.InSet("sharing", t.Text) && (hasVerb || t.Tag != tagParty) {
			continue
		}
		m := sharedMention(mentions, tokens, i)
		if m == nil || m.isOwnPart(lex, tokens, t) {
			continue
		}
		m.Figures.Each = m.HasFigures()
		others := sharers(lex, tokens[i:])
		if ownShare := len(m.Words) > 0 && m.End > m.LastWord().End && m.Start > t.Start; len(others) == 0 && !ownShare {
			others = subjects(lex, tokens[:i])
		}
		end := max(m.End, at(others, 0).End)
		rest := between(tokens, max(end, t.End), tokens[len(tokens)-1].End)
		count := slices.IndexFunc(rest, isNumber)
		countsAgain := count >= 0 && (at(rest, count-1).Text != "and" || !namesFoodSoon(rest[count:]))
		switch {
		case party.Value > 0 && (m.Start < t.Start || party.Start > t.Start || m.End <= m.LastWord().End):
			divideAll(sharedFoods(lex, tokens, mentions, m, t, party), party.Value)
		case len(others) == 0 && t.Text == "shared" && m.Start > t.Start && m.Amount.Article && isFood(at(m.Words, 0)) && !countsAgain && (i == 0 || tokens[i-1].Text == "i"):
			m.divide(2 * one)
		case len(others) == 0:
		case len(others) > 1, countsAgain, lex.InSet("company", others[0].Text), others[0].Plural && others[0].Tag != lexicon.TagPerson:
			m.Amount.Unclear = true
		default:
			divideAll(sharedFoods(lex, tokens, mentions, m, t, others[0]), 2*one)
		}
	}
}

// isOwnPart reports whether the amount or the figures of a shared food are already only the member's.
func (m *Mention) isOwnPart(lex *lexicon.Lexicon, tokens []token, sharing token) bool {
	own := between(tokens, m.Start, m.End)
	switch {
	case m.HasFigures() && !m.hasFiguresOfAll(sharing), m.Amount.CountOrOne() < one:
		return true
	case len(m.Words) > 0 && hasWordOf(lex, between(tokens, m.LastWord().End, m.End), "ate") && m.Amount.Stated() && !m.HasFigures():
		return true // split a pizza, had 3 slices
	case slices.Contains(lexicon.Texts(between(tokens, m.Start, sharing.Start)), "each"):
		return true // a beer each between 3 of us
	case sharing.Text == "for" && m.Amount.IsZero():
		return true // cooked salmon for the two of us
	}
	ofWhole := slices.ContainsFunc(own[min(1, len(own)):], func(t token) bool { return t.Text == "the" || t.Role == lexicon.Article })
	lead := between(clauseAround(tokens, len(between(tokens, 0, m.Start))), 0, m.Start)
	claimed := slices.Contains(lexicon.Texts(lead), "my") || slices.ContainsFunc(lead, isSpeaker) && hasWordOf(lex, lead, "ate") && !namesOthers(lex, lead) // my portion was 200 g
	return m.Start < sharing.Start && m.Amount.Stated() && (ofWhole || claimed && sharing.Tag != tagParty || lex.InSet("own part", m.Amount.Unit))          // 2 slices of the pizza that we split
}

// sharedFoods returns a shared food and those that are listed with it. They stand between the word of sharing and
// the people (shared nachos and wings with Sam), or before both. "A beer" among them is the member's own.
func sharedFoods(lex *lexicon.Lexicon, tokens []token, mentions []Mention, m *Mention, sharing, people token) []Mention {
	first := slices.IndexFunc(mentions, func(other Mention) bool { return other.Start == m.Start })
	last := first
	isListed := func(other Mention, link Link) bool {
		return link >= Comma && link <= Made && !other.HasFigures() && other.Has(lexicon.Food) && other.Amount.CountOrOne() >= one && !other.Amount.Article
	}
	if m.Start > sharing.Start {
		for last+1 < len(mentions) && mentions[last+1].End <= people.Start && isListed(mentions[last+1], mentions[last+1].Link) {
			last++
		}
		return mentions[first : last+1]
	}
	// Without a pause, or with only one other person, it takes a cook's measures to show that all of a list was shared.
	counted := people.Tag == tagParty && (sharing.Tag == tagParty || slices.ContainsFunc(between(tokens, m.End, sharing.Start), isPause))
	for ; first > 0 && !m.Amount.Article; first-- {
		before := &mentions[first-1]
		if namesOccasion(lex, between(tokens, before.Start, m.Start)) || !isListed(*before, mentions[first].Link) || before.Amount.Stated() != m.Amount.Stated() ||
			!counted && (!m.hasExactUnit() || !before.hasExactUnit()) {
			break
		}
	}
	return mentions[first : last+1]
}

func divideAll(mentions []Mention, people nutrition.Amount) {
	for i := range mentions {
		mentions[i].divide(people)
	}
}

// divide takes one person's part of an amount. Two people may share the usual helping, but more order what suits them.
func (m *Mention) divide(people nutrition.Amount) {
	switch unmeasured := m.Amount.IsZero() && !m.HasFigures(); {
	case unmeasured && people > 2*one:
		m.Amount.Unclear = true
	case unmeasured && m.LastWord().Plural:
		m.Times = one / 2
	default:
		m.Amount.Share, m.Amount.Article = m.Amount.Count == 0, m.Amount.Article && m.Amount.Unit == ""
		m.Amount.Count = m.Amount.CountOrOne().Scale(one, people)
	}
}

// hasFiguresOfAll tells the figures of "split a 600 calorie cake" and "cake 600 cal, split with Sam"
// from those that follow the sharing, which are the member's own part.
func (m *Mention) hasFiguresOfAll(sharing token) bool {
	return m.Label == "" && !m.Figures.GivesAmount && (len(m.Words) == 0 || m.End == m.LastWord().End || m.End <= sharing.Start && !m.Figures.Each) && m.Amount.CountOrOne() == one
}

// sharedMention returns the food that a word of sharing is about: the one that
// follows it, or in "fries, shared with Sam" the one before.
func sharedMention(mentions []Mention, tokens []token, sharing int) *Mention {
	t, next := tokens[sharing], at(tokens, sharing+1)
	i := slices.IndexFunc(mentions, func(m Mention) bool { return m.Start > t.Start })
	if next.Text == "with" || next.Text == "it" || next.Tag == tagParty || t.Tag == tagParty && t.Text != "went" && lastFood(tokens[:sharing]) >= 0 {
		if i < 0 {
			i = len(mentions)
		}
		i--
	}
	if i > 0 && mentions[i-1].HasFigures() && len(mentions[i-1].Words) == 0 && !mentions[i].NamesFood() {
		i-- // a 900 calorie dessert
	}
	if i < 0 || !mentions[i].Has(lexicon.Food) && (!mentions[i].HasFigures() || mentions[i].Start < t.Start) {
		return nil
	}
	return &mentions[i]
}

// leaveToOthers takes out a food that was for somebody else, if the line has another:
// pancakes for the kids, coffee for me.
func leaveToOthers(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	for i, t := range tokens {
		who := i + 1
		if at(tokens, who).Role == lexicon.Idle {
			who++
		}
		if name := at(tokens, who).Text; !lex.InSet("companion", name) && !lex.InSet("company", name) {
			continue
		}
		theirs := -1
		switch next := at(tokens, who+1); {
		case t.Text == "for" && saysWhatMemberHad(lex, tokens, who):
			theirs = slices.IndexFunc(mentions, func(m Mention) bool { return m.End == at(tokens, i-1).End })
		case lex.InSet("providing", t.Text) && isFood(next) && !tokens[who].Possessive && saysWhatMemberHad(lex, tokens, who+len(nameAt(tokens, who+1))): // made the kids pancakes
			theirs = slices.IndexFunc(mentions, func(m Mention) bool { return m.Start <= next.Start && next.End <= m.End })
		}
		if theirs >= 0 && mentions[theirs].Times == 0 {
			mentions[theirs].Presence = LeftOut
		}
	}
}

// saysWhatMemberHad reports whether a line that names somebody at tokens[who] also says what
// the member had: "for me", or "I had" and a food.
func saysWhatMemberHad(lex *lexicon.Lexicon, tokens []token, who int) bool {
	for i, t := range tokens {
		if t.Text == "for" && at(tokens, i+1).Text == "me" && at(tokens, i+2).Text != "and" {
			return true
		}
	}
	if hasWordOf(lex, tokens[who:], "on top") {
		return false
	}
	verb := who + 1
	for (at(tokens, verb).Role == lexicon.Link || at(tokens, verb).Text == "i") && !hasWordOf(lex, tokens[verb:verb+1], "ate") {
		verb++
	}
	return at(tokens, verb).Role == lexicon.Link && namesFoodSoon(tokens[verb+1:])
}
