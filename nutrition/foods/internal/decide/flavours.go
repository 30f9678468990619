package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// Some foods that could be the items of a list without commas only say what the last one tasted of.

// flavours returns the names that are no foods of their own, though the mention would be cut after them.
func (r *Reader) flavours(m *phrase.Mention, cuts []int) []span {
	spans := r.spans(m.Words)
	if len(spans) > 1 && (r.isOneFlavouredFood(m, spans) || r.isOnePot(m, spans)) {
		return spans[:len(spans)-1]
	}
	end := len(m.Words)
	for _, cut := range slices.Backward(cuts) {
		before, after := spansWithin(spans, 0, cut), spansWithin(spans, cut, end)
		if end = cut; len(before) == 0 || len(after) == 0 {
			continue
		}
		left, head := before[len(before)-1], after[len(after)-1]
		if !m.Words[left.to-1].Plural && (r.isSaidToFlavour(m, left, head) || r.isNoHelping(m, left, head)) {
			return []span{left}
		}
	}
	return nil
}

func spansWithin(spans []span, from, to int) []span {
	return slices.DeleteFunc(slices.Clone(spans), func(s span) bool { return s.from < from || s.to > to })
}

// withFlavours returns the mention with some of its names as mere flavours.
func withFlavours(m phrase.Mention, flavours []span) phrase.Mention {
	m.Words = slices.Clone(m.Words)
	for _, s := range flavours {
		for i := s.from; i < s.to; i++ {
			m.Words[i].Kind, m.Words[i].Tag, m.Words[i].InName = lexicon.Ordinary, lexicon.TagOnlyFlavour, false
		}
	}
	return m
}

// isOneFlavouredFood reports whether every name is a flavour of the last: peach mango yogurt, chai ice cream.
func (r *Reader) isOneFlavouredFood(m *phrase.Mention, spans []span) bool {
	flavours, head := spans[:len(spans)-1], spans[len(spans)-1]
	first := flavours[0]
	isOther := func(s span) bool {
		plural := m.Words[s.to-1].Plural && !r.Lex.InSet("plural flavour", m.Words[s.to-1].Text)
		return plural || !r.takesFlavour(head.food, m, s) || r.Table.AreApart(s.food, head.food)
	}
	switch {
	case slices.ContainsFunc(flavours, isOther), r.isAmountOfFirst(m, first.food, head.food):
		return false
	case len(flavours) > 1 && m.Link == phrase.With && !isSoldInFlavours(head.food): // an omelet with spinach feta chicken sausage
		return false
	case r.Table.AreTogether(first.food, head.food), r.isAmountOfLast(m, first, head):
		return true
	case len(flavours) == 1 && !slices.ContainsFunc(m.Words, isOnlyFlavour), !isSoldInFlavours(head.food):
		return false
	}
	return !r.isEatenBeside(m, first, spans[1], head)
}

func isOnlyFlavour(t token) bool { return t.Tag == lexicon.TagOnlyFlavour }

func (r *Reader) takesFlavour(f *table.Food, m *phrase.Mention, s span) bool {
	words := m.Words[s.from:s.to]
	return f.ComesIn(s.food) || r.isFlavour(words, f) || r.Table.AreTogether(s.food, f) || r.isAromatic(words, s.food)
}

func isSoldInFlavours(f *table.Food) bool {
	return f.Is(table.Sweet) || f.In("yogurt", "cereal", "snack", "supplement", "sweetener", "cold", "juice", "hot", "condiment", "bread", "cream")
}

// isEatenBeside reports whether the first of several possible flavours is more likely a helping of
// its own: banana peach yogurt, but apple cinnamon yogurt and apple cranberry pie.
func (r *Reader) isEatenBeside(m *phrase.Mention, first, next, head span) bool {
	f, noun := first.food, m.Words[first.to-1].Text
	switch {
	case head.food.Drink && !head.food.In("hot") && f.Is(table.Produce):
		return false
	case r.Lex.InSet("hand fruit", noun):
		spiced := next == head || r.isAromatic(m.Words[next.from:next.to], next.food) || next.food.In("nut") && next.food.Plural
		return !spiced && (next.food.Drink || !head.food.In("bakery", "dessert", "sweetener"))
	case head.food.NameHas("cracker"): // they are eaten with what they could taste of
		return !slices.ContainsFunc(m.Words, isOnlyFlavour) && !r.isAromatic(m.Words[next.from:next.to], next.food)
	case lexicon.IsSpoon(f.Usual.Unit) && f.In("nut", "sweetener") && head.food.In("hot", "yogurt"):
		return true
	case head.food.In("condiment"):
		return !f.Is(table.Produce) && !f.In("condiment", "sweetener")
	case f.In("porridge"):
		return !head.food.Is(table.Sweet)
	}
	return f.Drink || f.Is(table.Dish) || f.In("meat", "fried", "fish", "egg", "starch", "potato", "yogurt", "cereal", "bakery", "dessert", "cookie", "bread")
}

// isSaidToFlavour reads "pizza flavoured crackers" and "orange glazed salmon", but not "ham glazed carrots".
func (r *Reader) isSaidToFlavour(m *phrase.Mention, s, head span) bool {
	f, next := s.food, m.Words[s.to].Text
	isCourse := f.Is(table.Flesh) || f.Is(table.Starchy) || f.Is(table.Dish) || f.In("potato", "vegetable", "legume", "egg")
	return next == "flavour" && s.to < head.from || r.Lex.InSet("steeped", next) && head.food.Is(table.Flesh) && !isCourse
}

// isNoHelping reports whether nobody would log a food by itself as it is named before the next: garlic
// noodles, and the singular berry of "strawberry banana yogurt".
func (r *Reader) isNoHelping(m *phrase.Mention, s, head span) bool {
	const heaviestBerry = 15 // grams
	f := s.food
	if s.from == 0 && m.Amount.Stated() && m.Start < m.Words[0].Start && !r.isAmountOfLast(m, s, head) {
		return false
	}
	berry := f.Plural && f.In("fruit", "dried", "nut") && f.WeightOf(f.Each) <= heaviestBerry
	return r.isAromatic(m.Words[s.from:s.to], f) && !r.Table.AreApart(f, head.food) || berry && !head.food.In("porridge") && r.takesFlavour(head.food, m, s)
}

// isAromatic reports whether a food is only ever there for its taste: garlic, cinnamon, but no rich paste.
func (r *Reader) isAromatic(words []token, f *table.Food) bool {
	const mostFatOfSpice = 25 * one // grams in 100
	return len(words) == 1 && r.Lex.InSet("aromatic", words[0].Text) || f.IsSeasoning() && f.Facts.Fat.Amount < mostFatOfSpice
}

// isAmountOfLast reports whether the amount before a name counts or measures its last food, and not its first.
func (r *Reader) isAmountOfLast(m *phrase.Mention, first, last span) bool {
	a := m.Amount
	if a.Unit == "" {
		return a.Count > one && m.Words[last.to-1].Plural && !m.Words[first.to-1].Plural && r.Lex.IsCounted(last.food.Each) && !r.Lex.IsCounted(first.food.Usual.Unit)
	}
	return a.Unit != lexicon.Serving && r.hasMeasure(last.food, a) && r.distance(last.food, a) < r.distance(first.food, a)-clearlyNearer
}

// isAmountOfFirst reports whether the measure or the size before a name suits its first food better than its last.
func (r *Reader) isAmountOfFirst(m *phrase.Mention, first, last *table.Food) bool {
	a := m.Amount
	poured := a.Unit == "" && a.Size != "" || a.Unit == "pint" && !last.In("dessert") || r.Lex.InSet("poured", a.Unit)
	if first.Drink && !last.Drink && poured || a.Unit == lexicon.Slice && first.Usual.Unit == lexicon.Slice && last.WeightOf(a.Unit) == 0 {
		return true
	}
	return a.Unit != "" && r.hasMeasure(first, a) && (!r.hasMeasure(last, a) || r.distance(first, a) < r.distance(last, a)-clearlyNearer)
}

// clearlyNearer is how much nearer to one food's usual portion an amount must be, in distance, which is a logarithm.
const clearlyNearer = 0.5

// isCoating reports whether the first of two foods is only on or in the second, whose amount it
// stands beside: 200 g pecan crusted salmon.
func (r *Reader) isCoating(first, second *reading) bool {
	if first.isFixed() || second.isFixed() || first.isPlural() || !r.Lex.InSet("coated", second.Words[0].Text) {
		return false
	}
	return first.is(table.Topping) || first.in("yogurt", "snack", "potato", "dessert", "candy")
}
