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
		if m.Amount.IsZero() && isOffAnothersPlate(lex, tokens, m) {
			m.Extent = LightExtent
		}
		if len(m.Words) == 0 || !m.Amount.IsZero() || m.Words[0].Capital || m.Words[0].Is(lexicon.Ordinary) {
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

// isOffAnothersPlate finds "some of my wife's fries" and "the rest of my kid's sandwich".
func isOffAnothersPlate(lex *lexicon.Lexicon, tokens []token, m *Mention) bool {
	owner := at(m.Words, slices.IndexFunc(m.Words, func(t token) bool { return t.Possessive && lex.InSet("companion", t.Text) }))
	lead := between(tokens, 0, owner.Start)
	n := len(lead)
	// Some of my mom's lasagna is a helping of what she cooked.
	picked := lex.InSet("some", at(lead, n-3).Text) && hasWordOf(lex, m.Words, "finger food")
	return at(lead, n-1).Text == "my" && at(lead, n-2).Text == "of" && (at(lead, n-3).Text == "rest" || picked) && !hasWordOf(lex, tokens, "main meal")
}
