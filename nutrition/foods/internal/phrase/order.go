package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// The foods of one order at a chain name that chain only once, and may leave the food itself unsaid.

// isOrder reports whether a chain's name and an amount stand for a food, which the next is only listed with: a Subway footlong and a Coke.
func (m *Mention) isOrder(after *Mention) bool {
	measured := m.Amount.Size == "footlong" || m.Amount.Size == "6 inch" || slices.ContainsFunc(m.terms, func(t term) bool { return t.unit != "" && !t.article })
	if !m.Has(lexicon.Chain) || !measured {
		return false
	}
	inPieces := len(m.terms) > 0 && (m.terms[0].unit == lexicon.Piece || m.terms[0].unit == lexicon.Slice)
	switch after.Link {
	case Comma:
		return after.counted() && !after.hasExactUnit() && !m.hasExactUnit() || inPieces
	case With:
		return len(after.terms) > 0 || inPieces
	default:
		return after.Link == And || after.Link == Plus
	}
}

// sharePlaces lets the foods of one order know the chain that any of them names.
func sharePlaces(mentions []Mention) {
	for from := 0; from < len(mentions); {
		to := from + 1
		for to < len(mentions) && !mentions[to].Link.Separates() {
			to++
		}
		var place []token
		for _, m := range mentions[from:to] {
			if place == nil && (m.Has(lexicon.Chain) || slices.ContainsFunc(m.Brand, isChain)) {
				place = slices.DeleteFunc(slices.Concat(m.Words, m.Brand), func(t token) bool { return !isChain(t) })
			}
		}
		for i := from; i < to; i++ {
			mentions[i].Place = place
		}
		from = to
	}
}

func isChain(t token) bool { return t.Is(lexicon.Chain) }
