package phrase

import (
	"cmp"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// tidy gives the mentions that name no food to a neighbour that does, where they
// describe it. The others stay, as they may be foods that only the tables know.
func tidy(lex *lexicon.Lexicon, tokens []token, mentions []Mention) []Mention {
	kept := mentions[:0]
	for i := range mentions {
		m := mentions[i]
		var before, after *Mention
		if len(kept) > 0 {
			before = &kept[len(kept)-1]
		}
		if i+1 < len(mentions) {
			after = &mentions[i+1]
		}
		switch {
		case m.remark && after != nil && before != nil && m.opensParts(tokens, before, after):
			m.remark, m.Link = false, Was
			endRemark(mentions[i+1:])
			kept = append(kept, m)
		case m.remark && before != nil && m.followsOpinion(tokens, before):
			m.remark, m.Link = false, Comma
			endRemark(mentions[i+1:])
			kept = append(kept, m)
		case m.remark && before != nil:
			before.takeRemark(&m)
		case before != nil && before.counted() && m.Link == In && len(m.Words) == 0 && len(m.terms) == 1 && m.terms[0].article && m.terms[0].unit == lexicon.Cup && !m.HasFigures():
			// The cup of "a scoop in a cup" only holds it.
		case m.Itemised, after != nil && after.Itemised:
			kept = append(kept, m)
		case before != nil && after == nil && m.isTrailingMaker() && before.NamesFood():
			before.Brand = append(before.Brand, m.asBrand()...)
		case m.isLastAmount(lex, tokens, mentions[i+1:]) && len(untilLastFood(kept)) > 0 && !m.mayBeFigure(kept):
			takeEaten(eatenFrom(lex, tokens, untilLastFood(kept), &m), &m)
		case after != nil && m.breaksOff(after):
			after.Joined = true
			after.takeLead(&m)
		case m.NamesFood(), after != nil && m.isOrder(after):
			kept = append(kept, m)
		case m.Has(lexicon.Chain) && after != nil && m.Figures.Count() == 0:
			after.Brand, after.Link = append(after.Brand, m.wordsOf(lexicon.Chain)...), max(after.Link, m.Link, Beside)
		case before != nil && tellsHelping(lex, tokens, before, mentions[i:]):
			takeEaten(kept[len(kept)-1:], &m)
		case before != nil && after != nil && (m.isShareEaten(lex, tokens) || m.isEatenBefore(lex, tokens, before, after)) && before.NamesFood() && before.Presence == Eaten:
			takeEaten(eatenFrom(lex, tokens, kept, &m), &m)
		case after != nil && m.leadsInto(lex, tokens, before, after):
			after.takeLead(&m)
		case before != nil && (m.Link <= In && m.Link != And || m.Link == Beside && after == nil && len(kept) == 1 && before.Amount.Size == "") && m.isBareSize():
			if !before.hasExactUnit() { // unlike a cup of rice in a big bowl
				before.Amount.merge(m.Amount) // fries, a medium order; fries, it was a large
			}
		case before != nil && after == nil && len(kept) == 1 && before.hasExactUnit() && m.saysUncooked():
			before.Words = append(before.Words, PlacedAt(m.wordsOf(lexicon.Telling), before.End)...)
		case before != nil && (m.follows(before) || m.givesHelpingsFigures(lex, tokens, before)):
			before.takeTail(&m)
		case after != nil && (before == nil || !m.Link.Adjoins()) && m.isRestatedBy(after):
			after.terms[0].restates = true
			after.takeLead(&m)
		default:
			if after != nil && after.Link == Run {
				after.Link = m.Link
			}
			kept = append(kept, m)
		}
	}
	shareAmounts(kept)
	sharePlaces(kept)
	return kept
}

// opensParts finds the first of a dish's parts in "a smoothie, which was a banana, a cup of milk and a scoop of whey".
func (m *Mention) opensParts(tokens []token, dish, next *Mention) bool {
	gap := between(tokens, dish.End, m.Start)
	if !isWas(at(gap, len(gap)-1)) || next.Link != Comma && next.Link != And {
		return false
	}
	if len(m.terms) > 0 {
		return (m.Has(lexicon.Food) || m.hasExactUnit()) && next.counted() && !next.remark
	}
	return m.isOnlyFood() && next.isOnlyFood()
}

// followsOpinion finds the salad of "pasta, which was delicious, salad and bread".
func (m *Mention) followsOpinion(tokens []token, food *Mention) bool {
	gap := between(tokens, food.End, m.Start)
	return m.isOnlyFood() && len(m.terms) == 0 && at(gap, 1).Text == "which" && isWas(at(gap, 2)) && at(gap, len(gap)-1).Text == "," && !slices.ContainsFunc(gap, isFood)
}

// endRemark takes the list of foods that the mentions start with for eaten, and for no remark.
func endRemark(mentions []Mention) {
	for i := 0; i < len(mentions) && mentions[i].isOnlyFood() && (mentions[i].Link == Comma || mentions[i].Link == And); i++ {
		mentions[i].remark = false
	}
}

// isOnlyFood reports whether a mention names a food, and has no word of talk.
func (m *Mention) isOnlyFood() bool {
	return m.Has(lexicon.Food) && !slices.ContainsFunc(m.Words, isPlainEnglish)
}

func (m *Mention) wordsOf(kinds ...lexicon.Kind) []token {
	return slices.DeleteFunc(slices.Clone(m.Words), func(t token) bool { return !slices.Contains(kinds, t.Kind) })
}

// isTrailingMaker reports whether the mention is only an unknown name in capitals, after a
// comma or a dash: beef patty, Golden Krust.
func (m *Mention) isTrailingMaker() bool {
	return (m.Link == Comma || m.Link == Was) && len(m.terms) == 0 && !m.HasFigures() && m.Has(lexicon.Strange) &&
		!slices.ContainsFunc(m.Words, func(t token) bool { return isFood(t) || !t.Capital || t.Listed })
}

func (m *Mention) asBrand() []token {
	words := slices.Clone(m.Words)
	for i := range words {
		words[i].Kind, words[i].Tag = lexicon.Brand, ""
	}
	return words
}

// namesProduct reports whether a brand may stand for what it is known for: toast and Skippy.
func (m *Mention) namesProduct() bool {
	return !m.Listed() && slices.ContainsFunc(m.Words, isKnownMaker)
}

func isKnownMaker(t token) bool { return t.Is(lexicon.Brand) && t.Tag != "" }

// describes reports whether the words can only be said of some food: sliced, raw.
func (m *Mention) describes() bool {
	return len(m.wordsOf(lexicon.Harmless, lexicon.Telling, lexicon.Brand)) == len(m.Words)
}

// takeRemark keeps what "from Costco" or "which was fried" says of the food.
func (m *Mention) takeRemark(remark *Mention) {
	m.Brand = append(m.Brand, remark.wordsOf(lexicon.Brand, lexicon.Chain)...)
	if remark.describes() && remark.Link != And && len(m.Brand) == 0 {
		m.Words = append(m.Words, remark.wordsOf(lexicon.Harmless, lexicon.Telling)...)
	}
	if m.Figures.Count() == 0 {
		m.Figures = remark.Figures
	}
}

// leadsInto reports whether the mention is the start of the next: a large,
// rich cookie.
func (m *Mention) leadsInto(lex *lexicon.Lexicon, tokens []token, before, after *Mention) bool {
	if m.HasFigures() || m.Presence != Eaten || after.Presence != Eaten || after.remark ||
		after.counted() || after.Link > And && after.Link != With || after.Link == Was {
		return false
	}
	standsForFood := len(m.Words) == 0 && (len(m.terms) > 0 && m.terms[0].unit != "" || m.Amount.Size == "footlong") || // a pint and wings
		len(m.terms) > 0 && m.terms[0].unit == "scoop" && m.HasWord(tagProtein) ||
		m.hasExactUnit() && len(m.Words) == 1 && m.Words[0].Is(lexicon.Ordinary) && len(after.Words) > 0 && isFood(after.Words[0]) // 8 oz tenderloin and asparagus
	if after.Link == And && (m.namesProduct() || standsForFood || len(between(tokens, m.End, after.Start)) == 1 && m.isItemBefore(lex, after)) || after.Link == With && m.Has(lexicon.Brand) {
		return false
	}
	if len(after.terms) > 0 && len(m.terms) > 0 || m.Has(lexicon.Meal) && !m.counted() || m.Has(lexicon.Form) && after.Link != Run {
		return false
	}
	if before == nil || !before.NamesFood() || !m.Link.Adjoins() {
		return len(m.terms) > 0 && (m.describes() || after.Link != With) || m.describes() && after.Link != With
	}
	return len(m.terms) > 0 && (m.terms[0].article || len(before.terms) > 0 && m.describes() && len(m.Words) > 0)
}

// isItemBefore reports whether what stands before an "and" is a food of its own, as the next has its own amount or
// nothing that it could be paired with: "2 reds and cheese", but "2 red and green peppers".
func (m *Mention) isItemBefore(lex *lexicon.Lexicon, after *Mention) bool {
	if len(after.terms) > 0 || m.Link >= In && m.Link <= Made {
		return len(after.terms) > 0 && !m.isBareCount()
	}
	first, onlyHalf := at(after.Words, 0), m.isBareCount() && m.terms[0].number == one/2 // half and half
	return !onlyHalf && after.Amount.Size == "" && isFood(first) && !lex.IsAdjective(first) && (len(after.Words) == 1 || at(m.Words, len(m.Words)-1).Plural || !m.describes())
}

// breaksOff reports whether a mention that names a food stops short of its noun:
// "a roll of sweet, frosted bread", "apple and pear baby food".
func (m *Mention) breaksOff(after *Mention) bool {
	if len(m.Words) == 0 || m.HasFigures() || m.Presence != after.Presence || len(after.terms) > 0 || after.remark {
		return false
	}
	if n := len(after.Words); n > 1 && after.Words[n-1].Text == "baby food" && after.Link <= With {
		return true
	}
	last := m.LastWord()
	return (after.Link == Comma || after.Link == And) && after.NamesFood() &&
		(last.Text == "flavour" && !m.Listed() || m.Joined && (last.Is(lexicon.Harmless) || last.Is(lexicon.Telling)))
}

func (m *Mention) takeLead(lead *Mention) {
	m.Words, m.terms = slices.Concat(lead.Words, m.Words), slices.Concat(lead.terms, m.terms)
	m.Start, m.Link, m.Brand = lead.Start, lead.Link, append(m.Brand, lead.Brand...)
	m.Amount.merge(lead.Amount)
}

// follows reports whether the mention is the end of the one before: rice, brown, 1 cup.
func (m *Mention) follows(before *Mention) bool {
	if before.Label != "" || before.Presence != m.Presence || len(before.Words) == 0 || before.Figures.Count() > 0 && m.Figures.Count() > 0 {
		return false
	}
	switch {
	case m.Link.Separates(), (m.Link == And || m.Link == With) && m.namesProduct():
		return false
	case len(m.terms) == 0:
		return m.describes() && m.Link != Made || m.Link == Comma && (m.Label != "" || len(m.Words) == 1 && m.Words[0].Tag == "combo")
	case lexicon.IsExact(m.terms[len(m.terms)-1].unit) || len(m.terms) > 1 && lexicon.IsExact(m.terms[0].unit):
		return m.Link != And && !before.hasExactUnit() && (len(m.Words) == 0 || m.Link != With) || len(m.Words) == 0 && m.Link != And
	}
	if len(before.terms) == 1 && before.terms[0].unit == "" && m.Link == Comma && len(m.Words) == 0 && m.terms[0].unit == lexicon.Piece {
		return m.terms[0].number > before.terms[0].number // a roll, 8 pieces
	}
	if len(before.terms) == 1 && before.terms[0].article && before.terms[0].unit == lexicon.Serving && m.Link == Comma && len(m.Words) == 0 {
		return m.counted() // a side of bacon, 3 strips
	}
	if len(m.Words) == 0 && m.terms[0].unit == "scoop" && (m.Link == With || m.Link == Made) {
		return !before.counted() && before.HasWord(tagProtein) // a protein shake with 2 scoops
	}
	return m.Link.Adjoins() && !before.counted() && m.counted() && (m.describes() || m.terms[0].unit != "")
}

// isRestatedBy reports whether a measure with no food is given again before one: 1 can, 355 ml cola.
func (m *Mention) isRestatedBy(after *Mention) bool {
	if len(m.Words) > 0 || len(m.terms) != 1 || m.terms[0].unit == "" || m.terms[0].article || m.Presence != Eaten || m.HasFigures() {
		return false
	}
	return after.Link == Comma && after.hasExactUnit() && after.NamesFood() && !isLesserUnit(after.terms[0].unit, m.terms[0].unit)
}

// saysUncooked finds the end of "100 g of rice. That's dry weight".
func (m *Mention) saysUncooked() bool {
	isOther := func(t token) bool {
		return !isPlainEnglish(t) && t.Text != "weight" && t.Text != "dry" && t.Text != "raw"
	}
	weighed := m.HasWord("weight") || m.HasWord("measured")
	return m.Presence == Eaten && len(m.terms) == 0 && !m.HasFigures() && m.Has(lexicon.Telling) && m.Link == Beside && weighed && !slices.ContainsFunc(m.Words, isOther)
}

func (m *Mention) isBareSize() bool {
	return len(m.Words) == 0 && m.Amount.Size != "" && len(m.terms) > 0 && m.terms[0].article && !m.hasExactUnit() && !m.HasFigures()
}

func (m *Mention) isBareCount() bool {
	return len(m.Words) == 0 && (len(m.terms) == 1 || m.hasExactUnit()) && !m.terms[0].article && m.terms[0].number > 0 && !m.HasFigures()
}

func (m *Mention) hasExactUnit() bool {
	return slices.ContainsFunc(m.terms, func(t term) bool { return lexicon.IsExact(t.unit) })
}

func (m *Mention) takeTail(tail *Mention) {
	if tail.describes() || len(tail.terms) == 0 {
		m.Words = append(m.Words, tail.Words...)
	}
	if tail.counted() && !tail.hasExactUnit() {
		m.terms = nil // only an article
	}
	for _, t := range tail.terms {
		t.restates, t.ofMaker = true, slices.ContainsFunc(tail.Words, isKnownMaker)
		m.Figures.Each = m.Figures.Each || t.times && m.Figures.Count() > 0 // gel 100 cal x3
		m.terms = append(m.terms, t)
	}
	m.Amount.merge(tail.Amount)
	m.Label, m.End = tail.Label, tail.End
	if tail.Figures.Count() > 0 {
		m.Figures = tail.Figures
	}
}

func (a *Amount) merge(other Amount) {
	a.Size = cmp.Or(a.Size, other.Size)
	a.Share, a.Midpoint, a.Unclear = a.Share || other.Share, a.Midpoint || other.Midpoint, a.Unclear || other.Unclear
}
