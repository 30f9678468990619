package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// namesSauce reports whether the foods of a name only say what its sauce or seasoning
// is for: 2 tbsp pad thai sauce. In a larger amount, any but a vegetable is what it is on.
func (r *Reader) namesSauce(g *reading) bool {
	if len(g.Words) < 2 || !r.Lex.InSet("sauce", g.noun()) || slices.ContainsFunc(g.Words, func(t token) bool { return t.Role == lexicon.Link || t.Text == "with" }) {
		return false
	}
	spans := r.spans(g.Words)
	others := spans[:max(len(spans)-1, 0)]
	if !lexicon.IsSpoon(g.Amount.Unit) || g.amountTrails() {
		isProduct := g.Listed() && g.Branded() && lexicon.IsExact(g.Amount.Unit) && len(spans) > 0 && spans[len(spans)-1].to == len(g.Words)
		return isProduct && !slices.ContainsFunc(others, func(s span) bool { return !s.food.In("vegetable") })
	}
	return g.Listed() || !slices.ContainsFunc(others, func(s span) bool {
		return g.Words[s.to-1].Plural || lexicon.IsSpoon(s.food.Usual.Unit) || s.food.In("starch", "porridge", "cereal", "yogurt")
	})
}

// bySauce keeps the sauces among the candidates for such a name, or else finds its plain kind.
func (r *Reader) bySauce(g *reading, q table.Query, found []table.Candidate) []table.Candidate {
	isOther := func(c table.Candidate) bool {
		return c.Group != nil && !c.In("condiment", "sweetener", "cream", "fat") || c.Group == nil && !c.NameHas(g.noun()) || c.MissesNoun
	}
	if !r.namesSauce(g) || len(found) > 0 && (found[0].Covers() && !found[0].In("pasta dish") || !isOther(found[0]) && len(found[0].MissedFoods) == 0) {
		return found
	}
	sauces := slices.DeleteFunc(slices.Clone(found), func(c table.Candidate) bool { return isOther(c) || c.UntypedCost > 0 || !c.NameHas(g.noun()) })
	if len(sauces) == 0 {
		q.Words = g.Words[len(g.Words)-1:]
		sauces = slices.DeleteFunc(slices.Clone(r.find(q)), func(c table.Candidate) bool { return isOther(c) || c.Origin != table.FromEveryday })
	}
	return asStandIns(sauces)
}
