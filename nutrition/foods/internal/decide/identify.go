package decide

import (
	"math"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// A mention with no food word is a food only if a description is this close.
	mostCostOfPlainWords = 1.9
	// mostUntypedCost is how much of a description may be untyped, beyond one for each typed word.
	mostUntypedCost = 1.2
	// unfitCost is added to a food that has no such measure as was typed.
	unfitCost = 0.7
	// standInCost is the cost of a general food that stands in for one that no table has.
	standInCost = 2
)

// The reasons for a food that no search had to find.
const (
	reasonExact   = "named exactly"
	reasonSaved   = "a saved food"
	reasonLearned = "the member gave its figures"
	reasonChosen  = "the member chose it before"
)

// identify tries each source that may know a name, in order of authority.
func (r *Reader) identify(line string, m phrase.Mention) *reading {
	g := &reading{Mention: m, line: line, key: r.phraseOf(m.Words)}
	if len(m.Words) == 0 || g.isPerson() {
		return g
	}
	saved := r.saved(g)
	if len(saved) > 0 && r.isChainsOwn(g) {
		saved = nil
	}
	if len(saved) > 0 {
		g.key += savedMark
	}
	switch labelled, chosen := r.labelled(g), r.chosen(g); {
	case labelled != nil:
		g.pick(labelled, "a suggestion of the member's own figures")
	case m.Words[0].Role == lexicon.FullName && len(m.Words) == 1:
		g.pick(r.Table.ByKey(m.Words[0].Text), reasonExact)
	case chosen != nil:
		r.recall(g, chosen)
	case len(saved) > 0:
		g.pick(saved[0], reasonSaved)
		if saved[0].Origin == table.FromClub {
			g.pick(r.corrected(g), "the member corrected this very food")
		}
		r.waitAsIngredient(g)
	default:
		g.candidates = r.lookUp(g)
		r.preferOwn(g)
	}
	r.fitOwn(g)
	if shape := r.otherShape(g); shape == nil {
		r.takeUnitFromName(g)
	} else if g.Amount.Stated() && g.Amount.SizedUnit() == "" && g.isPlural() && shape.WeightOf(lexicon.Piece) > 0 && !g.food().PerServing() {
		g.Amount.Unit = lexicon.Piece // and not the cups of "2 egg cups"
	}
	return g
}

func (g *reading) pick(f *table.Food, reason string) {
	if f != nil {
		g.candidates = append([]table.Candidate{{Food: f}}, g.candidates...)
		g.picked, g.reason = true, reason
	}
}

// isFoodName reports whether the words name the best candidate, rather than
// happen to share a word with it.
func (r *Reader) isFoodName(g *reading, found []table.Candidate) bool {
	if len(found) == 0 {
		return false
	}
	best, last := found[0], g.LastWord()
	if g.Has(lexicon.Brand) && !g.NamesFood() && !isPutAsFood(g) {
		return false
	}
	if best.ByMaker && !last.Is(lexicon.Thing) {
		return true
	}
	if last.Is(lexicon.Thing) && !g.Listed() && (last.InName || !best.NameHas(last.Text)) && !lexicon.IsExact(g.Amount.Unit) {
		return false // an apple watch
	}
	if best.Origin == table.FromUSDA && best.UntypedCost > mostUntypedCost+float64(len(g.Words)) {
		return false // "condiments" are no hamburger with condiments
	}
	if g.Has(lexicon.Food) {
		return best.Cost < mostCost(g)
	}
	if last.Is(lexicon.Meal) && !best.NameHas(last.Text) || r.Lex.InSet("plain english", last.Text) && !g.hasAmount() && !g.standsAlone() {
		return false // a citrusy breakfast, all winter
	}
	if len(g.Words) == 1 && r.Lex.InSet("many foods", last.Text) {
		return false // Costco is no one of its foods
	}
	// Without a food word, the match must rest on a rare word or on a whole description.
	known := func(t token) bool {
		return (t.Is(lexicon.Strange) || t.Is(lexicon.Brand) && r.isMakersOwn(t, best)) && !slices.Contains(best.MissedBrands, t) && len(t.Text) > 2
	}
	if slices.ContainsFunc(g.Words, known) || r.hint(g) != "" && best.NameHas(r.hint(g)) || g.Has(lexicon.Brand) && last.Is(lexicon.Form) && best.NameHas(last.Text) {
		if best.Origin == table.FromUSDA && len(g.Words) > 1 && !best.Covers() && !best.NameHas(last.Text) {
			return false // a Hawaiian haystack is no Hawaiian radish
		}
		return len(best.MissedFoods) == 0 && (g.Has(lexicon.Strange) || best.Origin != table.FromUSDA || len(g.Words) > 1)
	}
	named := 0
	for _, t := range g.Words {
		if best.NameHas(t.Text) {
			named++
		}
	}
	if named > 1 && named == len(g.Words) && g.Amount.SizedUnit() != "" {
		return true // a glass of sierra mist
	}
	isNoun := !last.Is(lexicon.Meal) && !last.Is(lexicon.Harmless) && !last.Is(lexicon.Form) && !r.Lex.InSet("rare", last.Text)
	return best.Plain() && best.NameHas(last.Text) && (named > 1 || isNoun && best.Cost < mostCostOfPlainWords)
}

// isMakersOwn reports whether a candidate that has a word of a brand is that maker's
// food: the bread of Wonder Bread, but not the olives of Olive Garden.
func (r *Reader) isMakersOwn(brand token, c table.Candidate) bool {
	if product := r.Table.Everyday(brand.Tag); product != nil && product.Group == c.Group {
		return true
	}
	return !slices.ContainsFunc(c.MissedBrands, func(t token) bool { return t.Is(lexicon.Brand) })
}

// mostCost allows for the words that a long name has beside its food.
func mostCost(g *reading) float64 {
	const base, perWord = 4, 2.2
	return base + perWord*float64(len(g.Words)+len(g.Brand))
}

// takeUnitFromName reads "2 pizza slices".
func (r *Reader) takeUnitFromName(g *reading) {
	at := slices.IndexFunc(g.Words[1:], func(t token) bool {
		unit, isUnit := r.Lex.Unit(t.Text)
		return isUnit && (!unit.Loose || t.Plural) && !t.InName && t.Text != lexicon.Whole && lexicon.Grams(t.Text) == 0
	})
	f := g.food()
	if at < 0 || f == nil || g.Amount.Unit != "" || f.PerServing() {
		return
	}
	a, last := g.Amount, g.Words[at+1]
	if last.Text == lexicon.Cup && f.WeightOf(lexicon.Container) > 0 && !f.In("soup") {
		last.Text = lexicon.Container // a yogurt cup
	}
	if a.Count > 0 && strings.Contains(g.line[min(g.Words[0].End, last.Start):last.Start], " from ") {
		return // 2 Snickers from the candy bowl
	}
	// Apple slices are more than one, and a cereal bar is no bar of something.
	if a.Unit = last.Text; (r.hasMeasure(f, a) || r.isBiteOf(f, a.Unit) || g.Amount.Stated() && r.isCutOrPouredIn(f, a.Unit)) && (a.Count > 0 || !last.Plural) && (!f.NameHas(last.Text) || f.WeightOf(a.Unit) > 0) {
		g.Amount = a
	}
}

// isCutOrPouredIn reports whether a unit's own size suits a food that has no weight for it: carrot coins, a sangria pitcher.
func (r *Reader) isCutOrPouredIn(f *table.Food, name string) bool {
	unit, _ := r.Lex.Unit(name)
	cut := unit.Loose && unit.Grams > 0 && portion.IsCutUp(f)
	return cut || unit.Millilitres > 0 && f.In("beer", "wine", "spirit", "cocktail") || name == "triangle" && portion.IsQuarter(f, name)
}

// isBiteOf tells a cake bite from a food that is hardly more than a bite already.
func (r *Reader) isBiteOf(f *table.Food, unit string) bool {
	return unit == "bite" && r.distance(f, phrase.Amount{Count: one, Unit: unit}) > math.Ln2
}

func compare(a, b float64) int {
	const same = 1e-6
	switch {
	case a < b-same:
		return -1
	case a > b+same:
		return 1
	}
	return 0
}
