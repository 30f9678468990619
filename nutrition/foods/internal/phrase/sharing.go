package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// shareOut halves a food that was split with one other person. Among several,
// the member's part is unclear, unless the line counts the parts.
func shareOut(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	for i, t := range tokens {
		among := t.Text == "between" && at(tokens, i+3).Text == "us" && !hasWordOf(lex, tokens[:i], "sharing") // a bottle between two of us
		if t.InName || t.Listed || !among && !lex.InSet("sharing", t.Text) {
			continue
		}
		m := sharedMention(mentions, tokens[i:])
		if m == nil || m.HasFigures() && !m.hasFiguresOfAll(t) || m.Amount.CountOrOne() < one {
			continue
		}
		if len(m.Words) > 0 && hasWordOf(lex, between(tokens, m.LastWord().End, m.End), "ate") && m.Amount.Stated() && !m.HasFigures() {
			continue // split a pizza, had 3 slices
		}
		if among && (!m.holdsSeveral(lex) || hasNumber(tokens[i+2:])) {
			continue // it is the member's own count: 2 slices of a pizza between four of us
		}
		m.Figures.Each = m.HasFigures()
		others, parts := sharers(lex, tokens[i:]), sharesStated(tokens[i:])
		if ownShare := len(m.Words) > 0 && m.End > m.LastWord().End; len(others) == 0 && m.Start > t.Start && !ownShare {
			others, parts = subjects(lex, tokens[:i]), sharesStated(tokens)
		}
		countsAgain := slices.ContainsFunc(tokens[i:], func(t token) bool { return t.Role == lexicon.Number && t.Start > m.End })
		switch {
		case parts > one && (m.Start > t.Start || !m.Amount.Stated() || among || m.Amount.CountOrOne() == one && lex.IsPack(m.Amount.Unit)):
			m.Amount.Share, m.Amount.Article = m.Amount.Count == 0, false
			m.Amount.Count = m.Amount.CountOrOne().Scale(one, parts)
		case len(others) == 0 && t.Text == "shared" && m.Start > t.Start && m.Amount.Article && isFood(at(m.Words, 0)) && !countsAgain && (i == 0 || tokens[i-1].Text == "i"):
			m.Amount.Article, m.Amount.Count = false, one/2
		case len(others) == 0, m.Start < t.Start && m.Amount.Stated() && (m.Amount.CountOrOne() > one || !lex.IsPack(m.Amount.Unit)): // 2 slices of the pizza that we split
		case len(others) > 1, countsAgain, lex.InSet("company", others[0].Text), others[0].Plural && others[0].Tag != lexicon.TagPerson:
			m.Amount.Unclear = true
		default:
			for _, shared := range sharedWith(mentions, m, t, others[0]) {
				shared.halve()
			}
		}
	}
}

// sharedWith returns a shared food, and those that are listed with it between the word of sharing
// and the other person: shared nachos and wings with Sam. "A beer" among them is the member's own.
func sharedWith(mentions []Mention, first *Mention, sharing, other token) []*Mention {
	shared := []*Mention{first}
	for i := range mentions {
		m := &mentions[i]
		if first.Start < sharing.Start || m.Start <= first.Start {
			continue
		}
		if m.End > other.Start || m.Link != And && m.Link != Comma || m.HasFigures() || !m.Has(lexicon.Food) || m.Amount.CountOrOne() < one || m.Amount.Article {
			break
		}
		shared = append(shared, m)
	}
	return shared
}

// halve takes half of an amount or, of "wings", half of the usual helping.
func (m *Mention) halve() {
	if m.Amount.IsZero() && m.LastWord().Plural && !m.HasFigures() {
		m.Times = one / 2
		return
	}
	m.Amount.Share, m.Amount.Article = m.Amount.Count == 0, false
	m.Amount.Count = m.Amount.CountOrOne() / 2
}

// holdsSeveral reports whether an amount could be a whole table's: a pitcher, a whole pizza.
func (m *Mention) holdsSeveral(lex *lexicon.Lexicon) bool {
	return lex.IsPack(m.Amount.Unit) || m.Amount.Unit == lexicon.Whole || m.HasFigures()
}

// hasFiguresOfAll tells the figures of "split a 600 calorie cake" and "cake 600 cal, split with Sam"
// from those that follow the sharing, which are the member's own part.
func (m *Mention) hasFiguresOfAll(sharing token) bool {
	return m.Label == "" && !m.Figures.GivesAmount && (len(m.Words) == 0 || m.End == m.LastWord().End || m.End <= sharing.Start && !m.Figures.Each) && m.Amount.CountOrOne() == one
}

// sharesStated returns the three of "three ways", "three of us" or "between 3", or else zero.
func sharesStated(tokens []token) nutrition.Amount {
	for i, t := range tokens {
		if count := at(tokens, i-1); count.Value > one && (t.Text == "way" || t.Text == "of" && at(tokens, i+1).Text == "us") {
			return count.Value
		}
		if count := at(tokens, i+1); (t.Text == "between" || t.Text == "by" && i == 1) && count.Value > one && endsClause(tokens, i+2) {
			return count.Value
		}
	}
	return 0
}

// subjects returns the other one in "my wife and I" or "we", which ends the tokens.
func subjects(lex *lexicon.Lexicon, tokens []token) []token {
	last := len(tokens) - 1
	switch other := at(tokens, last-2); {
	case at(tokens, last).Text == "we":
		return tokens[last:]
	case at(tokens, last).Text == "i" && at(tokens, last-1).Text == "and" && (other.Tag == lexicon.TagPerson || lex.InSet("companion", other.Text)):
		return []token{other}
	}
	return nil
}

// sharedMention returns the food that the first token, a word of sharing, is about:
// the one that follows it, or in "fries, shared with Sam" the one before.
func sharedMention(mentions []Mention, tokens []token) *Mention {
	i := slices.IndexFunc(mentions, func(m Mention) bool { return m.Start > tokens[0].Start })
	if next := at(tokens, 1).Text; next == "with" || next == "it" || next == "between" || next == "by" || tokens[0].Text == "between" || at(tokens, 2).Text == "way" {
		if i < 0 {
			i = len(mentions)
		}
		i--
	}
	if i > 0 && mentions[i-1].HasFigures() && len(mentions[i-1].Words) == 0 && !mentions[i].NamesFood() {
		i-- // a 900 calorie dessert
	}
	if i < 0 || !mentions[i].Has(lexicon.Food) && (!mentions[i].HasFigures() || mentions[i].Start < tokens[0].Start) {
		return nil
	}
	return &mentions[i]
}

// sharers returns the words after "with" that name somebody, up to the end of the sentence.
func sharers(lex *lexicon.Lexicon, tokens []token) []token {
	var people []token
	with := false
	for _, t := range tokens {
		if t.Text == "." || t.Text == "+" {
			break
		}
		if with && (t.Tag == lexicon.TagPerson || lex.InSet("companion", t.Text) || lex.InSet("company", t.Text)) {
			people = append(people, t)
		}
		with = with || t.Text == "with"
	}
	return people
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
