package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// A candidate this much further than the best is not offered.
	offerMargin = 1.6
	// mostRicher is how many times the calories of the best one of USDA's foods may have.
	mostRicher  = 2
	mostSimilar = 2
	mostKinds   = 4
	// mostSwapCalories is where the member's own figures are offered once, and not for each piece.
	mostSwapCalories = 1000 * one
)

// withSwaps returns the option to log, and then what the member may have meant instead.
func (r *Reader) withSwaps(g *reading, first Option) []Option {
	options := []Option{first}
	if r.Brief {
		return options
	}
	if g.hasChosenPack() {
		for _, size := range r.guesses(g, g.best(), MostOptions) {
			options = addOption(options, size)
		}
	}
	base := r.baseOfSwaps(g, first)
	for _, c := range r.alternatives(g) {
		result, err := r.inPlaceOf(base, g, c)
		once := c.Personal() && result.Facts.Calories > mostSwapCalories && !g.food().Personal() && r.isWholeForPart(g, c.Food, g.food())
		if once || c.Personal() && err != nil {
			result, err = r.scale().Portion(plainRequest(c.Food, portionOfOne()))
		}
		if err == nil && c.Line == "" && !r.isHeap(c.Food, result, first) && !isSweeter(g, c.Food, result, first) {
			swap := r.option(g, c, result)
			if once {
				swap.Ref = first.Ref // its own, once remembered, would count for each piece
			}
			options = addOption(options, swap)
		}
	}
	return options
}

// addOption leaves out a repeat, even of one table food under a second name.
func addOption(options []Option, o Option) []Option {
	repeats := slices.ContainsFunc(options, func(other Option) bool {
		return other.Item.Portion == o.Item.Portion && (other.Ref == o.Ref || other.Item.Facts == o.Item.Facts && !o.Food.Personal()) ||
			other.Food == o.Food && other.Item.Calories == o.Item.Calories
	})
	if repeats || len(options) == MostOptions || o.Item.CheckSize() != nil {
		return options
	}
	return append(options, o)
}

// alternatives returns the other foods that the words may well mean: the
// member's, the tables' best, other kinds of that, and the tables' next best.
func (r *Reader) alternatives(g *reading) []table.Candidate {
	var own []table.Candidate
	found := slices.DeleteFunc(slices.Clone(g.candidates), func(c table.Candidate) bool { return c.Personal() })
	if g.picked && g.Words[0].Role != lexicon.FullName {
		found = r.search(g)
	}
	var similar []*table.Food
	for _, f := range r.similar(g) {
		if len(similar) < mostSimilar && r.isKindOf(g, f) {
			similar = append(similar, f)
		}
	}
	for _, f := range slices.Concat(r.saved(g), r.learned(g), similar) {
		own = append(own, table.Candidate{Food: f})
	}
	if len(found) == 0 || g.food().Origin >= table.FromClub && found[0].UntypedCost > 1 {
		return own
	}
	if g.food().Personal() && found[0].Unexplained() > 0 && slices.ContainsFunc(g.Words, isAnd) && len(r.spans(g.Words)) > 1 {
		return own // a swap for "eggs and toast" must not drop the eggs
	}
	all := slices.Concat(own, found[:1], r.otherKinds(g, found[0]), r.likely(found)[1:])
	return slices.DeleteFunc(all, func(c table.Candidate) bool { return r.holdsOmitted(g, c.Food, found[0].Food) || c.Ref == g.food().Ref })
}

// otherKinds returns the everyday foods that are of the same name as the best: for rice, brown rice.
func (r *Reader) otherKinds(g *reading, best table.Candidate) []table.Candidate {
	words := foodWords(g, best)
	all := r.Table.Kinds(best.Food, words)
	if best.In("dairy") && best.Drink && len(words) > 1 && words[len(words)-1] == "milk" {
		all = append(all, r.Table.Kinds(best.Food, words[len(words)-1:])...) // for 2% milk, skim milk
	}
	var kinds []table.Candidate
	for _, f := range all {
		// Only a weight can be of the food before it was cooked.
		uncooked := isUncooked(f)
		isTwin := func(c table.Candidate) bool { return c.Facts == f.Facts && slices.Equal(c.Measures, f.Measures) }
		repeats := isTwin(best) || slices.ContainsFunc(kinds, isTwin)
		akin := r.isAkin(f, best.Food) && (!best.Plain() || !r.isOtherDish(f, words))
		if len(kinds) < mostKinds && akin && !repeats && (!f.In("fruit") || f.Recipe == nil) && (!uncooked || lexicon.Grams(g.Amount.Unit) > 0 && g.Amount.Pack == "") {
			kinds = append(kinds, table.Candidate{Food: f, Cost: best.Cost, MissedBrands: best.MissedBrands})
		}
	}
	return kinds
}

// isAkin reports whether a food is a kind of the best by more than a nickname. A custard apple is no
// apple and a chicken steak no steak, though a ribeye is one.
func (r *Reader) isAkin(f, best *table.Food) bool {
	animal := func(f *table.Food) string {
		first, _, _ := strings.Cut(f.Detail, ",")
		return first
	}
	if slices.ContainsFunc(r.Lex.Words(f.Name), func(word string) bool {
		return slices.Contains(r.Lex.Words(best.Name), word) || !f.In("meat") && best.NameHas(word)
	}) {
		return true
	}
	return !f.Is(table.Produce) && !f.Drink && (!f.In("meat") || animal(f) == animal(best))
}

// isOtherDish reports whether a dish has the first of the typed words only in a nickname: a Greek yogurt chicken
// salad is no Greek salad, and a lasagna helper no lasagna.
func (r *Reader) isOtherDish(f *table.Food, typed []string) bool {
	return f.Is(table.Dish) && !f.Common && !slices.Contains(r.Lex.Words(f.Name), typed[0])
}

// isKindOf reports whether a member's food is one of what was typed: a banana
// bread is no swap for a banana.
func (r *Reader) isKindOf(g *reading, f *table.Food) bool {
	tokens := r.Lex.Uncorrected(f.Name, nil)
	if slices.ContainsFunc(tokens, isAnd) {
		return false // a meal of several foods
	}
	if at := slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Link }); at > 0 {
		tokens = tokens[:at]
	}
	for _, t := range slices.Backward(tokens) {
		if t.Is(lexicon.Food) || t.Is(lexicon.Form) {
			return slices.ContainsFunc(g.Words, func(typed token) bool { return typed.Text == t.Text })
		}
	}
	return true
}

// foodWords returns the typed words that are part of the candidate's name.
func foodWords(g *reading, c table.Candidate) []string {
	var words []string
	for _, t := range g.Words {
		if t.Is(lexicon.Food) && c.NameHas(t.Text) {
			words = append(words, t.Text)
		}
	}
	return words
}

// likely returns the best candidate, and those near enough to it to be offered.
// Beside a plain everyday food, USDA's near misses are chicken feet and apple peel.
func (r *Reader) likely(found []table.Candidate) []table.Candidate {
	best, likely := found[0], slices.Clone(found[:1])
	for _, c := range found[1:] {
		near := c.Cost <= max(best.Cost, 0)+offerMargin && (!c.MissesNoun || best.MissesNoun) && c.UntypedCost < offerMargin
		if c.Origin == table.FromUSDA && c.Facts.Calories > mostRicher*best.Facts.Calories+table.HundredGrams && !best.PerServing() {
			near = false // turkey fat
		}
		if best.Plain() && best.Origin != table.FromUSDA {
			near = near && len(c.MissedFoods) == 0 && (c.Group == best.Group || c.Source == table.SourceFNDDS && c.Plain() && isAlike(c.Food, best.Food))
		}
		if near {
			likely = append(likely, c)
		}
	}
	return likely
}
