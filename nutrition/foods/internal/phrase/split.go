package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A splitter cuts a line's tokens into mentions.
type splitter struct {
	lex      *lexicon.Lexicon
	mentions []Mention
	// These describe the gap since the last mention.
	link     Link
	negation string // the negator's tag, or "no"; empty if there is none
	remark   bool
	early    Mention // figures that came before their food
	// denial is the negation that a list may carry on: without cheese or bacon.
	denial string
	// deniedTo is where in the line a list that is all denied ends.
	deniedTo int
	// comment says that a remark may run on past "and".
	comment bool
}

func split(lex *lexicon.Lexicon, tokens []token) []Mention {
	likely := 1 // a mention is large, so the list is not left to grow
	for _, t := range tokens {
		if t.Role == lexicon.Link {
			likely++
		}
	}
	s, from := &splitter{lex: lex, mentions: make([]Mention, 0, likely)}, 0
	for i, t := range tokens {
		switch t.Role {
		case lexicon.Link, lexicon.Talk, lexicon.Negator, lexicon.Remark, lexicon.Label, lexicon.Nutrient:
			s.addStretch(tokens[from:i])
			s.mark(tokens, i)
			from = i + 1
		}
	}
	s.addStretch(tokens[from:])
	s.endNegation()
	s.addEarlyFigures()
	return s.mentions
}

func (s *splitter) last() *Mention {
	if len(s.mentions) == 0 {
		return nil
	}
	return &s.mentions[len(s.mentions)-1]
}

// mark notes a token that stands between mentions.
func (s *splitter) mark(tokens []token, i int) {
	switch t := tokens[i]; t.Role {
	case lexicon.Link:
		s.addLink(t, at(tokens, i-1), at(tokens, i+1))
	case lexicon.Negator:
		if s.negation = t.Tag; t.Tag == "" {
			s.negation = "no"
		}
		s.deniedTo = deniedListEnd(tokens[i:])
	case lexicon.Remark:
		last := s.last()
		s.remark = last != nil && (s.early.Figures.Count() == 0 || !isForNextFood(tokens, i-1)) && last.Presence == Eaten && (s.link.Adjoins() || t.Tag != "") &&
			(last.NamesFood() || last.namesProduct() || last.remark || last.Link == Comma && len(last.terms) == 0 && slices.ContainsFunc(s.mentions, func(m Mention) bool { return m.NamesFood() }))
		s.comment = s.remark && t.Tag != "" && (s.link == Comma || s.comment)
	case lexicon.Label:
		if last := s.last(); last != nil {
			last.Label, last.End, s.link = t.Text, t.End, Plus
		}
	case lexicon.Nutrient:
		s.addFigure(tokens, i)
	}
}

func (s *splitter) addLink(t, before, after token) {
	link := linkOf(t)
	if link == Was && (before.Role == lexicon.Negator || before.Role == lexicon.Remark || s.link == Namely) {
		return // never had, which was, no sorry it was
	}
	if link == Was && (s.link != Run && t.Text != ":" || before.Role == lexicon.Nutrient && s.lex.InSet("ate", t.Text)) {
		link = Beside // and had
	}
	if link.Separates() {
		s.endNegation()
		if link == Plus || s.early.Figures.Per == 0 { // a rate waits for its amount: 110 cal per 100 g, and I had 150 g
			s.addEarlyFigures()
		}
		s.comment = false
	}
	if link == And && isCount(after) && isNutrient(before) && s.early.Figures.Per == 0 { // 250 calories and a pear
		s.addEarlyFigures()
	}
	if link == Comma || link == And {
		s.endNegation()
		// ", and" or "and a" goes back to the list of what was eaten.
		s.comment = s.comment && before.Text != "," && !isCount(after)
	}
	s.remark = s.comment || s.remark && link == Was
	if link == And && s.link == Namely {
		s.link = Run // no wait, and a banana
	}
	s.link = max(s.link, link)
}

// endNegation gives a verb that denied nothing to the food before it: it came
// with fries, which I didn't eat.
func (s *splitter) endNegation() {
	if last := s.last(); s.negation == tagVerb && last != nil && last.Presence == Eaten {
		last.Presence = LeftOut
	}
	s.negation = ""
}

// addStretch adds the mentions of some tokens that have no link between them.
func (s *splitter) addStretch(tokens []token) {
	var room [2]Mention // keeps the usual stretch off the heap
	for i, m := range cutAtAmounts(s.lex, room[:0], tokens) {
		if i == 0 {
			if s.link.Separates() && !m.counted() && s.early.Figures.Per > 0 {
				s.addEarlyFigures()
			}
			m.Link, m.Presence, m.remark = s.link, s.presence(&m), s.isRemark(&m)
			if s.comment && s.remark && !m.remark && m.Link.Adjoins() && m.NamesFood() {
				m.Link = Namely // cereal, which was a cup of Cheerios
			}
			if s.comment = s.comment && !m.counted(); s.early.Figures.Count() > 0 {
				m.Figures, m.Start, m.Link = s.early.Figures, s.early.Start, s.early.Link
				m.terms = slices.Concat(s.early.terms, m.terms)
			}
		}
		s.link, s.negation, s.remark, s.early = Run, "", false, Mention{}
		s.mentions = append(s.mentions, m)
	}
}

// isRemark reports whether a mention is still part of a remark, which a counted food would end.
func (s *splitter) isRemark(m *Mention) bool {
	if !s.remark || !m.counted() {
		return s.remark
	}
	count := m.terms[0]
	return s.comment && count.number < one && count.unit == "" || (len(m.Words) > 0 || count.article) && !m.Has(lexicon.Food)
}

func (s *splitter) presence(m *Mention) Presence {
	switch last := s.last(); {
	case s.negation != "":
		s.denial, m.denial = s.negation, s.negation
		return LeftOut
	case m.End <= s.deniedTo:
		return LeftOut
	case last == nil || last.Presence == Eaten || !last.NamesFood() || len(m.terms) > 0:
	case s.link == And && (s.denial == tagVerb || s.denial == tagWish):
		return LeftOut
	case s.link == And, s.link == Comma && s.denial == tagWithout:
		return MaybeLeftOut
	}
	return Eaten
}

// deniedListEnd returns the end of the list after a negator, if its commas and its
// last link show that it is all denied: no peas, corn or potatoes. Otherwise it is zero.
func deniedListEnd(tokens []token) int {
	commas, closed, end := 0, false, 0
	for _, t := range tokens[1:] {
		switch {
		case t.Text == "or", t.Text == "and" && t.Role == lexicon.Link && commas > 1:
			closed = true
		case t.Text == "," && !closed:
			commas++
		case t.Role == lexicon.Word:
			if closed && commas > 0 {
				end = t.End
			}
		case t.Role != lexicon.Idle:
			return end
		}
	}
	return end
}

// addFigure gives a figure to the food before it, or keeps it for the next.
func (s *splitter) addFigure(tokens []token, i int) {
	t, next, owner := tokens[i], at(tokens, i+1), s.last()
	leads := next.Role == lexicon.Word && mayBeFood(next) || next.Text == "of" || next.Text == "worth" || next.Tag != "" && s.lex.IsPack(next.Tag) ||
		next.Role == lexicon.Unit && at(tokens, i+2).Text == "of" && !t.Plural
	if owner != nil && s.link != Run && (owner.Figures.Count() == 0 || isEnergy(t)) && isForNextFood(tokens, i) {
		owner, s.early.Figures.Reported = nil, true
	}
	var count *Mention
	if owner != nil && len(owner.Words) == 0 && owner.Figures.Count() == 0 && s.link == Run && leads {
		s.link, s.mentions = owner.Link, s.mentions[:len(s.mentions)-1] // a 100 calorie pack
		count, owner = owner, nil
	}
	if count != nil && count.Presence == LeftOut {
		s.negation = count.denial
	}
	if leads && s.negation != "" {
		return // it describes what was left out: skipped the 300 calorie cookie
	}
	if owner == nil || s.early.Figures.Count() > 0 || !s.takesFigure(owner, t, leads) || at(tokens, i-1).Text == "plus" && owner.Figures.Count() == 0 {
		if owner = &s.early; owner.Figures.named(t.Tag).Known {
			s.addEarlyFigures()
		}
		if owner.Figures.Count() == 0 {
			owner.Start, owner.Link = t.Start, s.link
		}
		owner.Figures.GivesAmount = leads && !mayBeFood(next)
	}
	*owner.Figures.named(t.Tag), owner.End = nutrition.Known(t.Value), t.End
	owner.Figures.Midpoint = owner.Figures.Midpoint || t.Range
	// A figure inside a name is the label's, for one: 2 slices 45 calorie bread.
	labelled := leads && next.Text != "of" && next.Text != "worth" && (!t.Plural || next.Capital && t.Listed) && (count != nil || t.Listed)
	if labelled && count != nil && count.counted() {
		owner.terms, owner.Start = count.terms, count.Start
	}
	labelled = labelled || !t.Plural && next.Is(lexicon.Form) && len(owner.Words) == 0 && owner.counted() // half of an 800 calorie bowl
	total := next.Text == "total" || at(tokens, i-1).Text == "total" || at(tokens, i+2).Text == "total"
	lead := between(tokens, 0, owner.Start)
	ofEach := at(lead, len(lead)-1).Text == "each" && at(lead, len(lead)-2).Role == lexicon.Link && len(owner.terms) == 0 // each taco was 200 calories
	owner.Figures.Each = owner.Figures.Each || next.Text == "each" || ofEach || labelled || isRateSign(at(tokens, i-1)) && !total || isOfWhole(tokens, i)
	owner.Figures.Unsure = next.Tag == tagCutUp || !total && next.Text != "per" && mayBeForEach(tokens, i)
	owner.Figures.Unnamed = t.Text == unnamedCalories && next.Text == "each"
	owner.takePer(s.lex, tokens, i)
	owner.Figures.markReported(s.lex, tokens[:i])
	owner.Figures.Total = owner.Figures.Total || total
	s.link, s.remark, s.negation = Run, false, ""
}

func (s *splitter) takesFigure(m *Mention, figure token, leads bool) bool {
	switch {
	case m.Label != "" || m.Figures.named(figure.Tag).Known:
		return false
	case leads && m.Figures.Count() == 0 && !m.NamesFood() && !m.Has(lexicon.Meal) && s.link == Run && !m.Listed():
		return false // a chewy 90 calorie bar
	case m.Figures.Count() > 0:
		return s.link == Run || !leads
	}
	return s.link == Run || s.link != And && s.link != Plus && !leads
}

// addEarlyFigures adds figures that no food has followed.
func (s *splitter) addEarlyFigures() {
	if s.early.Figures.Count() > 0 {
		s.mentions = append(s.mentions, s.early)
	}
	s.early = Mention{}
}
