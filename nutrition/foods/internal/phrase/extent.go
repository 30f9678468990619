package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// The multiples of a food's usual amount that "a little" or "light on", and "a lot of" or "extra", come to.
const (
	LightExtent = one / 2
	ExtraExtent = 3 * one / 2
)

// markExtents finds the foods whose only amount is "a little", "a bit of" or "a lot of".
func markExtents(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	for i := range mentions {
		m := &mentions[i]
		if len(m.Words) == 0 || m.Amount != (Amount{}) || m.Words[0].Capital || m.Words[0].Is(lexicon.Ordinary) {
			continue
		}
		first := slices.IndexFunc(tokens, func(t token) bool { return t.Start == m.Words[0].Start })
		switch before, earlier := at(tokens, first-1), at(tokens, first-2); {
		case before.Text == "bit", before.Text == "not much", before.Text == "of" && lex.InSet("little", earlier.Text):
			m.Extent = LightExtent
		case before.Text == "of" && earlier.Text == "a lot":
			m.Extent = ExtraExtent
		}
	}
}
