package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// search returns the tables' candidates for a reading.
func (r *Reader) search(g *reading) []table.Candidate {
	words := slices.DeleteFunc(slices.Concat(g.Brand, g.Words), func(t token) bool { return t.Text == "," })
	query := table.Query{Words: words, Place: g.Place, AnyOrder: r.isNounFirst(g)}
	f := r.Table.ByWords(lexicon.Texts(words))
	if last := len(words) - 1; f == nil && last > 0 && r.Lex.IsCooked(words[last].Text) {
		f = r.Table.ByWords(lexicon.Texts(slices.Concat(words[last:], words[:last]))) // eggs, fried
	}
	if f == nil && g.Label != "" && g.Has(lexicon.Chain) {
		if f = r.Table.ByKey(lexicon.Key(g.nameText())); f != nil && !r.hasMeasure(f, g.Amount) {
			f = nil
		}
	}
	if f != nil && (g.Label != "" || r.needsNoSearch(g, f) && !r.isWeighedAsSold(g, f)) {
		found := []table.Candidate{{Food: f}}
		if r.Brief {
			return found // spares a search for each suggestion
		}
		return append(found, slices.DeleteFunc(r.rankByFit(g, r.find(query)), func(c table.Candidate) bool { return c.Food == f })...)
	}
	if query.Generic = g.generic; query.Place == nil && slices.ContainsFunc(strings.Fields(lexicon.Key(g.text())), r.isStarbucksSize) {
		query.Place = []token{{Text: lexicon.Stem(setStarbucks)}}
	}
	found := r.byUnit(g, query, r.find(query))
	if r.Ingredients || len(found) > 0 && r.isWeighedAsSold(g, found[0].Food) {
		found = r.uncooked(g, query, found)
	}
	found = r.byFamily(query, r.byKind(query, r.byMainName(query, found)))
	found = r.bySauce(g, query, r.byProduct(g, query, found))
	found = r.asSold(g, r.byTellingWord(found))
	if !r.isFoodName(g, found) {
		return nil
	}
	return r.rankByFit(g, found)
}

// needsNoSearch reports whether an everyday food's name and own measures are all
// that a reading needs.
func (r *Reader) needsNoSearch(g *reading, f *table.Food) bool {
	a := g.Amount
	unit := a.SizedUnit()
	measurable := unit == "" || f.WeightOf(unit)+lexicon.Grams(unit)+f.Density*lexicon.Millilitres(unit) > 0 || unit == lexicon.Serving
	asSold := f.In("meat") && unit == lexicon.Slice || (f.In("porridge") || isInstantNoodles(f)) && lexicon.Grams(unit) > 0 || g.Figures.Protein.Known
	surveyed := r.Table.HasFNDDS() && isSized(a)
	return measurable && !asSold && !surveyed && (a.Size == "" || !f.Drink) && g.Place == nil && !r.Ingredients && !r.Table.OnMenu(g.Words)
}

const setStarbucks = "starbucks"

func (r *Reader) isStarbucksSize(word string) bool { return r.Lex.InSetAsTyped(setStarbucks, word) }

// A pastSearch is kept because a line's readings repeat many.
type pastSearch struct {
	query table.Query
	found []table.Candidate
}

// find searches the tables once for each query. Candidates hold the query's tokens,
// so the same words at another place in the line are another query.
func (r *Reader) find(q table.Query) []table.Candidate {
	for _, past := range r.searches {
		if p := past.query; p.AnyOrder == q.AnyOrder && p.Generic == q.Generic && slices.Equal(p.Words, q.Words) && slices.Equal(p.Place, q.Place) {
			return past.found
		}
	}
	found := r.Table.Search(q)
	q.Words = slices.Clone(q.Words)
	r.searches = append(r.searches, pastSearch{q, found})
	return found
}

// hasMeasure reports whether a food has a figure of its own for the amount's measure.
func (r *Reader) hasMeasure(f *table.Food, a phrase.Amount) bool {
	if f.Origin == table.FromChain && a.Unit == "box" && f.Serving.Unit == lexicon.Piece && f.Serving.Count == one {
		return false // its figures are for one Timbit
	}
	if f.PerServing() {
		_, err := r.scale().Portion(plainRequest(f, a))
		return err == nil
	}
	if size, _ := r.Lex.Size(a.Size); size.Names != "" {
		return f.In("sandwich", "pizza", "bread") || f.NameHas("frankfurter") || f.Each == "link" || a.Unit != ""
	}
	unit, _ := r.Lex.Unit(a.Unit)
	switch {
	case r.Lex.InSet("poured", a.Unit) && f.In("candy", "cookie", "bar", "bakery", "nut", "dried", "cheese", "meat", "fruit", "snack"):
		return f.WeightOf(a.Unit) > 0
	case a.Unit == "" || a.Unit == lexicon.Serving || lexicon.Grams(a.Unit) > 0 || f.WeightOf(a.Unit) > 0:
		return true
	case lexicon.IsExact(a.Unit) || unit.Millilitres > 0 && !unit.Pack:
		return f.Density > 0
	}
	return (unit.Names == "" || unit.Millilitres > 0) && (a.Unit == lexicon.Piece && r.Lex.IsCounted(f.Each) ||
		slices.ContainsFunc(unit.Like, func(like string) bool { return f.WeightOf(like) > 0 }))
}

// rankByFit puts a food that can be measured as typed before one that is barely
// closer and cannot. A chain's item that cannot gives way to a generic one.
func (r *Reader) rankByFit(g *reading, found []table.Candidate) []table.Candidate {
	var ranked []table.Candidate
	for _, c := range found {
		fits := r.hasMeasure(c.Food, g.Amount)
		if c.Origin == table.FromChain && (!fits || c.UntypedCost > 0 || c.Unexplained() > 0) {
			continue
		}
		if !fits && (len(ranked) > 0 || !c.Plain()) {
			c.Cost += unfitCost
		}
		ranked = append(ranked, c)
	}
	slices.SortStableFunc(ranked, func(a, b table.Candidate) int { return compare(a.Cost, b.Cost) })
	r.preferListed(g, ranked)
	if len(ranked) > 0 && ranked[0].Origin == table.FromUSDA {
		ranked[0].Food = withKind(ranked[0], ranked[1:], r.kinOf(g))
	}
	return ranked
}

// preferListed lets a plain everyday food win a near tie with a description that only says how it was
// prepared. FNDDS's "fresh spinach" has been cooked, and its "barbecue chicken" is pulled and in sauce.
func (r *Reader) preferListed(g *reading, ranked []table.Candidate) {
	const nearTie = 0.4
	at := slices.IndexFunc(ranked, func(c table.Candidate) bool { return c.Origin != table.FromUSDA })
	if at < 1 || ranked[0].Source != table.SourceFNDDS {
		return
	}
	c := ranked[at]
	own := r.Lex.Words(c.Name)
	saysMore := func(t token) bool {
		prepared := t.Text == "fresh" || c.Is(table.Flesh) && r.Lex.IsCooked(t.Text)
		return ranked[0].NameHas(t.Text) && !prepared && !slices.Contains(own, t.Text)
	}
	if c.Plain() && c.Cost < ranked[0].Cost+nearTie && (c.Is(table.Flesh) || c.Is(table.Produce)) && !slices.ContainsFunc(g.Words, saysMore) {
		c.Cost = ranked[0].Cost
		copy(ranked[1:], ranked[:at])
		ranked[0] = c
	}
}

// withKind makes one of USDA's foods a kind of the everyday food most like it.
func withKind(c table.Candidate, others []table.Candidate, kin *table.Food) *table.Food {
	for _, other := range others {
		if other.Origin == table.FromEveryday && !other.MissesNoun && other.UntypedCost == 0 && kin == nil && (!other.Drink || isAlike(c.Food, other.Food)) {
			kin = other.Food
		}
	}
	if kin == nil {
		return c.Food
	}
	return c.AsKindOf(kin)
}

// kinOf returns the everyday food that the last noun of the name is, or nil.
func (r *Reader) kinOf(g *reading) *table.Food {
	words := hostWords(g.Words)
	spans := r.spans(words)
	if len(spans) == 0 || g.Listed() {
		return nil
	}
	last := spans[len(spans)-1]
	if slices.ContainsFunc(words[last.to:], func(t token) bool { return t.Is(lexicon.Food) || t.Is(lexicon.Form) }) {
		return nil
	}
	return last.food
}
