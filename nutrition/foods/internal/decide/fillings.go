package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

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
	if g.isFixed() || g.picked || g.food().PerServing() || g.Branded() || g.Listed() || lexicon.IsExact(g.Amount.Unit) || g.best().MissedCost <= mostMissedCost {
		return nil
	}
	last := len(g.Words) - 1
	plain, fillings := r.Table.ByWords([]string{g.noun()}), r.spans(g.Words[:last])
	if plain == nil || len(fillings) == 0 || !spansAllFoods(g.Words[:last], fillings) || slices.ContainsFunc(fillings, isNoSavouryFilling) {
		return nil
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
	return !s.food.In("meat", "cured", "fish", "cheese", "vegetable", "legume", "potato", "condiment", "egg") && s.food.Name != "avocado"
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
