package decide

import (
	"cmp"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// keepChiefFillings reads a sandwich that is named for several fillings as the one of its meat, with the others in it.
// The nearest name would lose the meat: a steak and tomato sandwich is no tomato sandwich.
func (r *Reader) keepChiefFillings(readings []*reading) []*reading {
	var kept []*reading
	for i, g := range readings {
		if fillings := r.fillingsInName(g); len(fillings) > 1 && r.losesFilling(g, fillings) && !measuresAny(readings[i+1:], fillings) {
			kept = append(kept, r.byChiefFilling(g, fillings)...)
		} else {
			kept = append(kept, g)
		}
	}
	return kept
}

// measuresAny reports whether the line goes on to give the amount of some filling itself.
func measuresAny(later []*reading, fillings []span) bool {
	return slices.ContainsFunc(later, func(g *reading) bool {
		return g.Amount.Stated() && slices.ContainsFunc(fillings, func(s span) bool { return g.in(s.food.Group.Name) })
	})
}

// byChiefFilling returns the dish of the chief filling, or else the plain dish, and then the fillings to go in it.
func (r *Reader) byChiefFilling(g *reading, fillings []span) []*reading {
	slices.SortStableFunc(fillings, func(a, b span) int { return cmp.Compare(rankOf(b.food), rankOf(a.food)) })
	m, noun := g.Mention, g.Words[len(g.Words)-1:]
	shell, _ := r.Table.Shell(g.noun())
	if m.Words = r.dishNamedFor(g.Words[fillings[0].from:fillings[0].to], noun); m.Words != nil {
		fillings = fillings[1:]
	} else if isPlain := g.food() == r.Table.ByWords(lexicon.Texts(noun)) && g.is(table.Dish); (isPlain || !shell.AnyFilling) && len(g.best().MissedFoods) == 0 && !g.best().MissesNoun {
		return []*reading{g} // its figures have some filling or other
	} else {
		m.Words = noun
	}
	if !shell.AnyFilling || len(m.Words) > 1 { // its figures allow for a garnish
		fillings = slices.DeleteFunc(fillings, func(s span) bool { return rankOf(s.food) == garnish })
	}
	dish := r.identify(g.line, m)
	dish.omitted, dish.lessened = g.omitted, g.lessened
	parts := []*reading{dish}
	for _, s := range fillings {
		part := r.identify(g.line, phrase.Mention{Words: phrase.PlacedAt(g.Words[s.from:s.to], g.End), Link: phrase.With, Start: g.End, End: g.End, Footing: g.Footing})
		part.restated = s.food.Name
		parts = append(parts, part)
	}
	return parts
}

// dishNamedFor returns the name of the dish with that filling, or with any of its kind, or else nil.
func (r *Reader) dishNamedFor(filling, noun []token) []token {
	for from := range filling {
		name := slices.Concat(filling[from:], noun)
		if f := r.Table.ByWords(lexicon.Texts(name)); f != nil && isFilledDish(f) {
			return name
		}
	}
	return nil
}

// fillingsInName returns the savoury foods that a dish's name opens with, if it has no others.
func (r *Reader) fillingsInName(g *reading) []span {
	if g.isFixed() || g.picked || g.food().PerServing() || g.Branded() || g.Listed() || lexicon.IsExact(g.Amount.Unit) {
		return nil
	}
	kind := g.Words[:len(g.Words)-1]
	fillings := r.spansApart(kind)
	if !spansAllFoods(kind, fillings) || slices.ContainsFunc(fillings, isNoSavouryFilling) {
		return nil
	}
	return fillings
}

// losesFilling reports whether the best candidate lets go of a filling that matters. The figures of a burrito or a
// pizza allow for most, so there it must outrank those that the candidate is named for.
func (r *Reader) losesFilling(g *reading, fillings []span) bool {
	if plain := r.Table.ByWords([]string{g.noun()}); (plain == nil || !isFilledDish(plain)) && g.noun() != "wrap" || !isFilledDish(g.food()) && g.best().Plain() {
		return false
	}
	if base := g.Words[len(g.Words)-2].Text; r.Lex.InSet("other base", base) && g.food().NameHas(base) {
		return false // a lettuce wrap
	}
	best, lost, held := g.best(), garnish, garnish
	for _, s := range fillings {
		if last := g.Words[s.to-1]; slices.Contains(best.Flavours, last) || slices.Contains(best.MissedFoods, last) {
			lost = max(lost, rankOf(s.food))
		} else {
			held = max(held, rankOf(s.food))
		}
	}
	switch {
	case len(best.MissedFoods) > 0, best.MissesNoun:
		return true
	case best.NameHas("egg") && g.HasWord("egg") && containsMeat(best.Food): // a breakfast burrito has some meat or other
		return false
	case g.noun() == "sandwich", g.noun() == "wrap":
		return lost > garnish
	}
	return lost > max(held, richFilling)
}

func isFilledDish(f *table.Food) bool { return f.Is(table.InBread) || f.In("pizza") }

// A fillingRank says which of its fillings a dish is best known by.
type fillingRank uint8

const (
	garnish fillingRank = iota
	richFilling
	eggFilling
	curedFilling
	meatFilling
)

func rankOf(f *table.Food) fillingRank {
	switch {
	case f.In("cured"):
		return curedFilling
	case f.Is(table.Flesh):
		return meatFilling
	case f.In("egg"):
		return eggFilling
	case f.In("cheese", "legume"), isAvocado(f):
		return richFilling
	}
	return garnish
}

// isAvocado finds the one fruit that is eaten as a savoury filling.
func isAvocado(f *table.Food) bool { return f.FirstName == "avocado" }

// spellOutFillings gives by its parts each dish that is named for fillings which no table has it with:
// a goat cheese and tomato omelet.
func (r *Reader) spellOutFillings(readings []*reading) []*reading {
	var spelled []*reading
	for _, g := range readings {
		if parts := r.fillingsOf(g); parts != nil {
			spelled = append(spelled, parts...)
		} else {
			spelled = append(spelled, g)
		}
	}
	return spelled
}

// fillingsOf returns the plain dish and the fillings that it lacks, or nil if the best candidate will do.
func (r *Reader) fillingsOf(g *reading) []*reading {
	if g.isFixed() || g.best().MissedCost <= mostMissedCost && !g.best().MissesNoun {
		return nil
	}
	plain, fillings := r.Table.ByWords([]string{g.noun()}), r.fillingsInName(g)
	if plain == nil || len(fillings) == 0 {
		return nil
	}
	if best := g.best(); len(fillings)-best.Unexplained() > 1 && best.Origin == table.FromEveryday && best.NameHas("and") && !best.MissesNoun {
		return nil // a bacon and cheese omelet will do for one with ham too
	}
	if shell, _ := r.Table.Shell(g.noun()); !plain.Is(table.Dish) && !shell.AnyFilling {
		return nil
	}
	if plain.In("salad") && !g.in("salad") {
		return nil // an egg salad has no leaves
	}
	dish := g.implied(plain, g.Amount)
	dish.Link, dish.omitted, dish.Footing = g.Link, g.omitted, g.Footing
	dish.Words[len(dish.Words)-1].Plural = plain.Plural || g.isPlural()
	parts := []*reading{dish}
	for _, s := range fillings {
		// The figures of a burrito or a quiche count a filling already.
		if (plain.Unfilled || !plain.Is(table.Dish)) && s.food.Group != plain.Group {
			filling := g.implied(s.food, phrase.Amount{})
			filling.setting, filling.Footing = portion.Filling, g.Footing
			r.multiply(filling, g.Amount.CountOrOne())
			parts = append(parts, filling)
		}
	}
	return parts
}

func isNoSavouryFilling(s span) bool {
	return !s.food.In("meat", "cured", "fish", "cheese", "vegetable", "legume", "potato", "condiment", "egg") && !isAvocado(s.food)
}

// spansAllFoods reports whether the spans leave no word that could be a food's.
func spansAllFoods(words []token, spans []span) bool {
	for i, t := range words {
		inSpan := slices.ContainsFunc(spans, func(s span) bool { return s.from <= i && i < s.to })
		if !inSpan && (t.Is(lexicon.Food) && !isAnd(t) || t.Is(lexicon.Telling) || t.Is(lexicon.Strange)) {
			return false
		}
	}
	return true
}
