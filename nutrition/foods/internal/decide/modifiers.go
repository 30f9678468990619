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

// lookUp returns the tables' candidates for a reading, led by what its words for a style or a shape make of it.
func (r *Reader) lookUp(g *reading) []table.Candidate {
	found := r.search(r.withUnitsNoun(g))
	if len(g.Words) < 2 {
		return found
	}
	isNamed := len(found) > 0 && (found[0].PerServing() || found[0].Covers() && found[0].NameHas(g.noun()) || g.noun() == "bake" && isBaked(found[0]))
	if f := r.otherShape(g); f != nil && !isNamed {
		return withStandIn(found, f, g.Words[len(g.Words)-1:])
	}
	isOtherWay := func(t token) bool { return t.Is(lexicon.Harmless) && r.Lex.IsCooked(t.Text) || t.Text == "skin" } // a baked fish may be crispy too
	if len(found) > 0 && !slices.ContainsFunc(g.Words, isOtherWay) {
		for _, m := range r.styles(g, found[0]) {
			if m.Becomes != nil {
				return withStandIn(found, m.Becomes, slices.DeleteFunc(slices.Clone(g.Words), func(t token) bool { return !slices.Contains(m.Words, t.Text) }))
			}
		}
	}
	return found
}

func isBaked(c table.Candidate) bool {
	return c.Is(table.Pot) && len(c.MissedFoods) == 0 && (c.NameHas("casserole") || c.NameHas("baked"))
}

// withStandIn puts first the food that some words make of the best candidate.
func withStandIn(found []table.Candidate, f *table.Food, words []token) []table.Candidate {
	first := table.Candidate{Food: f, Flavours: words}
	if len(found) > 0 {
		first.Cost = min(found[0].Cost-standInCost, 0)
		first.MissedBrands = slices.DeleteFunc(slices.Clone(found[0].MissedBrands), func(t token) bool { return slices.Contains(words, t) })
	}
	return slices.Insert(slices.DeleteFunc(slices.Clone(found), func(c table.Candidate) bool { return c.Food == f }), 0, first)
}

// otherShape returns what a name's last word makes of the foods before it, or else nil: almond balls, turnip mash.
func (r *Reader) otherShape(g *reading) *table.Food {
	if len(g.Words) < 2 {
		return nil
	}
	for _, m := range r.Table.ModifiersEnding(g.Words) {
		if !m.Ends || !r.mayEndInShape(g) {
			continue
		}
		name := g.Words[:len(g.Words)-len(m.Words)]
		spans := r.spans(name)
		isOther := func(s span) bool { return !m.AppliesTo(s.food) || g.Words[s.to-1].Plural }
		if len(spans) == 0 || spans[len(spans)-1].to < len(name) || slices.ContainsFunc(spans, isOther) {
			continue
		}
		switch f := cmp.Or(m.Becomes, spans[len(spans)-1].food); {
		case !f.Is(table.Pot) && g.Amount.Unit == lexicon.Cup: // the food itself was cut up and measured
		case f.Is(table.Pot) && g.noun() != "bowl" && (len(spans) == 1 || !slices.ContainsFunc(spans, isNoVegetable)): // a cabbage skillet is only cabbage
		default:
			return f
		}
	}
	return nil
}

func isNoVegetable(s span) bool { return !s.food.In("vegetable") }

// mayEndInShape rules out the names that a table has, and talk: lay on a peanut ball, banana spread on toast.
func (r *Reader) mayEndInShape(g *reading) bool {
	rest := strings.TrimSpace(g.line[g.End:])
	isVerb := g.noun() == "spread" && (strings.HasPrefix(rest, "on") || strings.HasPrefix(rest, "over"))
	inTalk := !g.isPlural() && !g.Amount.Stated() && (g.Link == phrase.On || g.Link == phrase.Run && g.Start > 0 && !g.Amount.Article)
	return !isVerb && !inTalk && g.Label == "" && !g.Branded() && !g.Has(lexicon.Telling) && r.Table.ByWords(lexicon.Texts(g.Words)) == nil
}

// styles returns the modifiers that open a reading's name, and that a candidate does not account for. One
// that follows another word may mean anything: carb loaded, non-sweetened.
func (r *Reader) styles(g *reading, c table.Candidate) []table.Modifier {
	if g.Label != "" || c.PerServing() || c.Personal() || c.Origin == table.FromUSDA && c.Plain() {
		return nil
	}
	var found []table.Modifier
	for i := range g.Words {
		for _, m := range r.Table.ModifiersEnding(g.Words[:i+1]) {
			opens := !slices.ContainsFunc(g.Words[:i+1-len(m.Words)], func(t token) bool { return !t.NamesMaker() && !t.Is(lexicon.Harmless) })
			if opens && !m.Ends && m.AppliesTo(c.Food) && !strings.Contains(lexicon.Key(c.Name), g.Words[i].Text) && r.Table.ByWords(lexicon.Texts(g.Words)) == nil {
				found = append(found, m)
			}
		}
	}
	return found
}

// additions returns what the words before a food put on it, unless it or the line has that already: the butter of buttered corn.
func (r *Reader) additions(g *reading, readings []*reading) []*reading {
	var added []*reading
	for _, m := range r.styles(g, g.best()) {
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
