package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// No table has every food in every style and shape. data/modifiers.txt says what the words for those do.

// inOtherShape returns the reading as what its last word makes of the foods before it, or else nil: almond balls, turnip mash.
func (r *Reader) inOtherShape(g *reading, typed phrase.Amount) *reading {
	if len(g.Words) < 2 || g.picked || g.Label != "" || g.Branded() || g.Has(lexicon.Telling) || r.isNamedInFull(g) {
		return nil
	}
	rest := strings.TrimSpace(g.line[g.End:])
	if !g.isPlural() && !g.Amount.Stated() && (g.Link == phrase.On || g.Link == phrase.Run && g.Start > 0 && !g.Amount.Article) || g.noun() == "spread" && (strings.HasPrefix(rest, "on") || strings.HasPrefix(rest, "over")) {
		return nil // lay on a peanut ball; banana spread on toast
	}
	for _, m := range r.Table.ModifiersEnding(g.Words) {
		name := g.Words[:len(g.Words)-len(m.Words)]
		spans := r.spans(name)
		isOther := func(s span) bool { return !m.AppliesTo(s.food) || g.Words[s.to-1].Plural }
		if !m.Ends || len(spans) == 0 || spans[len(spans)-1].to < len(name) || slices.ContainsFunc(spans, isOther) {
			continue
		}
		if typed.Unit == lexicon.Cup && (m.Becomes == nil || !m.Becomes.Is(table.Pot)) {
			continue // the food itself was cut up and measured
		}
		if len(spans) == 1 && g.Link == phrase.And && m.Becomes != nil && m.Becomes.Is(table.Pot) {
			continue // the food before it is in the dish too: beef and cabbage skillet
		}
		shaped := *g
		shaped.Amount = typed // its last word is no unit: 2 egg cups
		shaped.standIn(cmp.Or(m.Becomes, spans[len(spans)-1].food), m.Words)
		if typed.Stated() && typed.SizedUnit() == "" && g.isPlural() && shaped.food().WeightOf(lexicon.Piece) > 0 {
			shaped.Amount.Unit = lexicon.Piece
		}
		return &shaped
	}
	return nil
}

// isNamedInFull reports whether the best candidate is called by all that was typed, or is the member's own.
func (r *Reader) isNamedInFull(g *reading) bool {
	f := g.food()
	return f != nil && (f.Personal() || f.PerServing() || r.Table.ByWords(lexicon.Texts(g.Words)) != nil || g.best().Covers() && f.NameHas(g.noun()))
}

// standIn puts the food that some words make of a reading first among its candidates.
func (g *reading) standIn(f *table.Food, words []string) {
	first := table.Candidate{Food: f}
	if g.food() != nil {
		first.Cost = min(g.best().Cost-standInCost, 0)
		first.MissedBrands = slices.DeleteFunc(slices.Clone(g.best().MissedBrands), func(t token) bool { return slices.Contains(words, t.Text) })
	}
	others := slices.DeleteFunc(slices.Clone(g.candidates), func(c table.Candidate) bool { return c.Food == f })
	g.candidates = slices.Insert(others, 0, first)
}

// describers returns the modifiers that open a reading's name, and that its food does not account for. One
// that follows another word may mean anything: carb loaded, non-sweetened.
func (r *Reader) describers(g *reading) []table.Modifier {
	if g.isFixed() || g.Label != "" || g.food().PerServing() || g.food().Personal() || r.Table.ByWords(lexicon.Texts(g.Words)) != nil {
		return nil
	}
	f := g.food()
	if f.Origin == table.FromUSDA && g.best().Plain() {
		return nil
	}
	var found []table.Modifier
	for i := range g.Words {
		for _, m := range r.Table.ModifiersEnding(g.Words[:i+1]) {
			opens := !slices.ContainsFunc(g.Words[:i+1-len(m.Words)], func(t token) bool { return !t.NamesMaker() && !t.Is(lexicon.Harmless) })
			if opens && !m.Ends && m.AppliesTo(f) && !strings.Contains(lexicon.Key(f.Name), g.Words[i].Text) {
				found = append(found, m)
			}
		}
	}
	return found
}

// restyle makes another food of each that a word before it changes: non-alcoholic lager, crispy prawns. A baked fish may be crispy too.
func (r *Reader) restyle(readings []*reading) {
	isOtherWay := func(t token) bool { return t.Is(lexicon.Harmless) && r.Lex.IsCooked(t.Text) || t.Text == "skin" }
	for _, g := range readings {
		found := r.describers(g)
		at := slices.IndexFunc(found, func(m table.Modifier) bool { return m.Becomes != nil })
		if at >= 0 && !g.picked && !slices.ContainsFunc(g.Words, isOtherWay) {
			g.standIn(found[at].Becomes, found[at].Words)
		}
	}
}

// additions returns what the words before a food put on it, unless it or the line has that already: the butter of buttered corn.
func (r *Reader) additions(g *reading, readings []*reading) []*reading {
	var added []*reading
	for _, m := range r.describers(g) {
		if m.Adds == nil || !m.Adds.In("fat", "sweetener") && r.saysWhatIsOnIt(g, readings) {
			continue
		}
		name := r.Lex.Words(m.Adds.Name)
		isLike := func(other *reading) bool {
			return other.in(m.Adds.Group.Name) && (!m.Adds.In("fat") || other.food().NameHas(name[0]))
		}
		if times := r.helpingsToTop(g); times > 0 && !g.food().Contains(name[len(name)-1]) && !slices.ContainsFunc(readings, isLike) {
			added = append(added, g.implied(m.Adds, phrase.Amount{Count: m.Helping.Count.Scale(times, one), Unit: m.Helping.Unit}))
		}
	}
	return added
}

// saysWhatIsOnIt reports whether a line leaves no room to guess at a food's sauce or toppings: it
// lists some or denies some, or they are in the food's weight or its maker's recipe.
func (r *Reader) saysWhatIsOnIt(g *reading, readings []*reading) bool {
	after := readings[slices.Index(readings, g)+1:]
	lists := len(after) > 0 && (isPart(after[0]) && !after[0].is(table.Flesh) || after[0].Link == phrase.Comma && after[0].Amount.Stated())
	rest := r.Lex.Uncorrected(g.line[g.End:], nil)
	return lists || len(rest) > 0 && rest[0].Role == lexicon.Negator || len(g.omitted) > 0 || lexicon.Grams(g.Amount.Unit) > 0 && !g.food().Drink || g.Branded()
}

// helpingsToTop counts each slice or roll, and of any other food the whole helpings. A bite has none.
func (r *Reader) helpingsToTop(g *reading) nutrition.Amount {
	const least = 0.3
	if g.in("bread", "griddle", "bakery") && (g.Amount.Unit == "" || g.Amount.Unit == lexicon.Slice) {
		return g.Amount.CountOrOne()
	}
	result, _ := r.bestPortion(g)
	if helpings := r.helpings(g.food(), result.Portion.Grams); helpings > least {
		return max(nutrition.FromFloat(helpings).Round(0), one)
	}
	return 0
}
