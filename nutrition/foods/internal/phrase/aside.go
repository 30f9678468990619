package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// An aside is what a line says about a food without adding one: what was left out of it,
// where it came from, or who was there.

// reachPastAsides gives a food the amount or the figures that come after an
// aside: salmon without skin 200 g, rice from home 2 cups.
func reachPastAsides(tokens []token, mentions []Mention) []Mention {
	for i := 1; i < len(mentions); i++ {
		switch dish, m := dishBeforeAsides(mentions[:i]), &mentions[i]; {
		case len(dish) == 0:
		case m.isAside():
			if m.endsInAmount() && (m.isDeniedPart() || m.isFoodAmount()) {
				dish[len(dish)-1].takeAmount(m)
			}
		case len(dish) < i && m.hasExactUnit() && m.Link == Comma && m.saysOnlyState() && !dish[len(dish)-1].counted(): // chicken, no oil, 200 g cooked
			host := &dish[len(dish)-1]
			host.takeAmount(m)
			host.Words = slices.Concat(host.Words, PlacedAt(m.Words, host.End))
			mentions = slices.Delete(mentions, i, i+1)
			i--
		case len(m.Words) == 0 && m.Presence == Eaten && m.Label == "" && handBack(tokens, dish, mentions, i):
			mentions = slices.Delete(mentions, i, i+1)
			i--
		}
	}
	return mentions
}

// handBack gives the dish the amount of mentions[i], which has no words, and reports whether it did.
func handBack(tokens []token, dish, mentions []Mention, i int) bool {
	host, bare := &dish[len(dish)-1], &mentions[i]
	afterAside, last := len(dish) < i, i == len(mentions)-1
	adjoins := afterAside && isPunctuation(between(tokens, mentions[i-1].End, bare.Start))
	opensNext := bare.Link == And || bare.Link == With || bare.Link == Plus || !last && !mentions[i+1].needsNoAmount()
	switch {
	case host.lacks(bare) && (adjoins || bare.isFoodAmount() && !opensNext && (afterAside || !last)):
		host.takeAmount(bare)
	case afterAside && last && bare.closesWithAmount():
		end := host.End // mentions must not overlap
		takeEaten(lastDish(dish), bare)
		host.End = end
	default:
		return false
	}
	return true
}

// dishBeforeAsides returns the mentions up to the last food that was eaten, if only asides follow it.
func dishBeforeAsides(mentions []Mention) []Mention {
	for i, m := range slices.Backward(mentions) {
		switch {
		case m.isAside(), m.Presence == MaybeLeftOut && m.Link == And:
		case i < len(mentions)-1 && m.Link.Adjoins() && len(m.terms) == 0 && m.describes(): // coffee, black, no sugar
		case m.Presence == LeftOut, m.Label != "", !m.NamesFood():
			return nil
		default:
			return mentions[:i+1]
		}
	}
	return nil
}

func (m *Mention) saysOnlyState() bool {
	return len(m.Words) == 1 && m.Presence == Eaten && (m.HasWord("cooked") || m.HasWord("raw") || m.HasWord("dry"))
}

func (m *Mention) isAside() bool {
	isCompany := m.Link == With && len(m.Words) > 0 && len(m.wordsOf(lexicon.Ordinary)) == len(m.Words)
	return m.Label == "" && (m.isDeniedPart() || m.Presence == Eaten && (m.remark && len(m.Words) > 0 || isCompany))
}

// isDeniedPart tells the bun of "burger, no bun" from the pizza that somebody else had.
func (m *Mention) isDeniedPart() bool {
	return m.Presence == LeftOut && len(m.Words) > 0 && !m.Link.Separates() && m.denial != tagWish
}

// isFoodAmount reports whether the amount can only be of food, unlike that of "table 6" or "bench 200 lb".
func (m *Mention) isFoodAmount() bool {
	if len(m.terms) == 0 || m.Figures.Count() > 0 {
		return false
	}
	t := m.terms[0]
	return !t.article && t.number > 0 && (t.times || t.bracketed || t.unit != "") && mayWeighFood(t.number, t.unit)
}

// mayWeighFood tells a meal's weight from a body's or a barbell's.
func mayWeighFood(count nutrition.Amount, unit string) bool {
	const mostPounds = 3 * one
	return unit != "lb" && unit != "kg" || count <= mostPounds
}

// needsNoAmount reports whether the mention has no use for an amount before it.
func (m *Mention) needsNoAmount() bool { return m.counted() || m.Link == And || m.Link == Plus }

// lacks reports whether a mention without words has an amount or figures that m does not.
func (m *Mention) lacks(bare *Mention) bool {
	if len(bare.terms) == 0 {
		return bare.Figures.Count() > 0 && m.Figures.Count() == 0 || bare.Amount.Size != ""
	}
	return bare.isBareCount() && !m.counted()
}

func isPunctuation(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool {
		return t.Role != lexicon.Idle && t.Text != "," && t.Text != ")" && t.Text != "(" && !isDash(t)
	})
}

// endsInAmount reports whether the mention has an amount or figures after its name, and none before.
func (m *Mention) endsInAmount() bool {
	return len(m.Words) > 0 && m.Start == m.Words[0].Start && m.LastWord().End < m.End
}

// takeAmount moves to m what it lacks of another mention's amount and figures.
func (m *Mention) takeAmount(from *Mention) {
	if m.Figures.Count() == 0 {
		m.Figures, from.Figures = from.Figures, Figures{}
	}
	if m.counted() {
		return
	}
	if len(from.terms) > 0 {
		m.terms = from.terms
	}
	m.Amount.merge(from.Amount)
	from.terms, from.Amount = nil, Amount{}
}

// dropMeasuringTalk lets go of the words that only lead from a food to its weight: rice, the scale said 250 g.
func dropMeasuringTalk(lex *lexicon.Lexicon, tokens []token) {
	for i, t := range tokens {
		if !isNumber(t) || !isExactUnit(at(tokens, i+1)) || !endsClause(tokens, i+2) || !mayWeighFood(t.Value, tokens[i+1].Tag) {
			continue
		}
		from := i
		for before := at(tokens, from-1); !before.InName && (lex.InSet("measuring", before.Text) || before.Role == lexicon.Idle || isDash(before)); before = at(tokens, from-1) {
			from--
		}
		// After several foods, the weight could be of any of them, or of all.
		if food := slices.IndexFunc(tokens, isFood); at(tokens, from-1).Text == "," && food >= 0 && food+len(nameAt(tokens, food)) == from-1 {
			for j := from; j < i; j++ {
				tokens[j].Role, tokens[j].Tag = lexicon.Idle, ""
			}
		}
	}
}
