package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

func optionOf(f *table.Food, result portion.Result) Option {
	return Option{Food: f, Ref: f.Ref, Item: nutrition.Item{Name: f.Name, Facts: result.Facts, Portion: result.Portion, Source: f.Source}}
}

// Offer returns a food in an amount, if that is clear for it.
func (r *Reader) Offer(f *table.Food, a phrase.Amount, inDrink bool) (Option, bool) {
	req := plainRequest(f, a)
	if inDrink {
		req.Setting = portion.InDrink
	}
	result, err := r.scale().Portion(req)
	return optionOf(f, result), err == nil
}

func (r *Reader) option(g *reading, c table.Candidate, result portion.Result) Option {
	o := optionOf(c.Food, result)
	o.StandsInFor = r.standsInFor(g, c)
	return r.reduce(g, toFigure(g, o))
}

// standsInFor returns the brand or the unknown word, as typed, that a table's
// food is not.
func (r *Reader) standsInFor(g *reading, c table.Candidate) string {
	if c.Personal() && !c.Corrected { // a corrected generic is still no other brand
		return ""
	}
	branded := func(t token) bool { return t.NamesMaker() || t.Is(lexicon.Chain) }
	if len(g.Brand)+len(c.MissedBrands) == 0 && !slices.ContainsFunc(g.Words, branded) {
		return ""
	}
	words := slices.Concat(g.Brand, g.Words)
	otherBrand := c.Origin != table.FromChain && slices.ContainsFunc(words, func(t token) bool {
		return branded(t) && !c.DescriptionHas(t.Text) && (!c.Personal() || !c.NameHas(t.Text))
	})
	var first, last token
	for _, t := range words {
		unmet := slices.ContainsFunc(c.MissedBrands, func(u token) bool { return u.Text == t.Text }) && len(t.Text) > 2
		switch {
		case branded(t) && !otherBrand, !branded(t) && !unmet, t.End == t.Start:
		case first.End == 0:
			first, last = t, t
		case t.Start >= last.End && t.Start <= last.End+len(" & "), t.Start == last.Start:
			last = t
		}
	}
	return strings.ReplaceAll(g.line[first.Start:last.End], ")", "") // of "(Boar's Head) Ovengold"
}
