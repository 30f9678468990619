package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// One amount may be that of each food in a list, or of each one of a count.

// spellWeightOfEach puts "3 cookies. Each was 30 g" and "3 cookies, 30 g a piece" as "3 cookies 30 g each".
func spellWeightOfEach(lex *lexicon.Lexicon, tokens []token) []token {
	for unit := len(tokens) - 1; unit > 2; unit-- {
		if !isExactUnit(tokens[unit]) || !isNumber(tokens[unit-1]) {
			continue
		}
		from, to := unit-1, unit+1
		for t := at(tokens, from-1); !t.InName && (t.Role == lexicon.Idle || isPause(t) || lex.InSet("before a weight", t.Text)); t = at(tokens, from-1) {
			from--
		}
		if at(tokens, to).Text == "each" {
			to++
		} else if at(tokens, to).Role == lexicon.Article && at(tokens, to+1).Tag == lexicon.Piece {
			to += 2
		}
		gap, food := lexicon.Texts(tokens[from:unit-1]), at(tokens, from-1)
		saysEach := to > unit+1 || slices.Contains(gap, "each")
		count := at(lastItem(tokens[:from]), 0)
		if saysEach && endsItem(tokens, to) && isFood(food) && isNumber(count) && count.Value > one && !slices.ContainsFunc(lastItem(tokens[:from]), isExactUnit) {
			return slices.Replace(tokens, from, to, tokens[unit-1], tokens[unit], eachAt(tokens[to-1].End))
		}
	}
	return tokens
}

// shareAmounts reads "a cup each of rice, peas and corn".
func shareAmounts(mentions []Mention) {
	var shared []term
	for i := range mentions {
		switch m := &mentions[i]; {
		case !m.Listed() && slices.ContainsFunc(m.terms, func(t term) bool { return t.each && !t.restates }):
			shared = m.terms
		case len(m.terms) == 0 && m.Link == Comma:
			m.terms = shared
		case len(m.terms) == 0 && m.Link == And:
			m.terms, shared = shared, nil
		default:
			shared = nil
		}
	}
}

// shareLastAmount reads "chicken and rice, 150 g each" and "pancakes and sausages, 3 of each".
func shareLastAmount(tokens []token, mentions []Mention) {
	const lightestHelping = 50 * one // grams
	last := len(mentions) - 1
	if last < 1 || mentions[last].Link != And || len(mentions[last].terms) != 1 || !mentions[last].endsInAmount() || mentions[last].Figures.Count() > 0 {
		return
	}
	amount := mentions[last].terms[0]
	after := lexicon.Texts(between(tokens, mentions[last].End, tokens[len(tokens)-1].End))
	if !slices.Equal(after, []string{"of", "each"}) && (!slices.Equal(after, []string{"each"}) || !lexicon.IsExact(amount.unit)) {
		return
	}
	// So little is of the toppings alone: oatmeal, chia and flax, 1 tbsp each.
	little := lexicon.IsSpoon(amount.unit) || amount.unit == lexicon.Gram && amount.number < lightestHelping
	for i := last - 1; i >= 0 && len(mentions[i].terms) == 0 && mentions[i].NamesFood(); i-- {
		if link := mentions[i+1].Link; link != And && link != Comma || little && i == 0 && last > 1 {
			return
		}
		mentions[i].terms = []term{amount}
	}
}
