package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// linkFillings reads a pair of foods after a bare dish and a comma as what is in it: burrito, bean and cheese.
func (r *Reader) linkFillings(readings []*reading) []*reading {
	for i := 0; i+1 < len(readings); i++ {
		dish, first := readings[i], readings[i+1]
		if first.Link != phrase.Comma || i > 0 && dish.Link == phrase.Comma || !r.takesFillings(dish) || first.isFixed() || len(r.gapWords(dish, first)) > 0 {
			continue
		}
		pair, end := readings[i+1:min(i+3, len(readings))], i+3
		if and := slices.IndexFunc(first.Words, isAnd); and > 0 && and < len(first.Words)-1 && !first.picked { // ham and cheese
			second := r.identify(first.line, piece(first.Mention, and+1, len(first.Words)))
			pair, end, second.Link = []*reading{r.identify(first.line, piece(first.Mention, 0, and)), second}, i+2, phrase.And
		}
		goesOn := end < len(readings) && isNextInList(readings[end]) && !readings[end].hasAmount()
		if len(pair) == 2 && pair[1].Link == phrase.And && !goesOn && areFillings(dish, pair) {
			pair[0].Link = phrase.With
			if dish.in("handheld", "mexican") {
				pair[0].Link = phrase.Made // its figures have a filling already
			}
			readings = slices.Replace(readings, i+1, end, slices.Clone(pair)...)
		}
	}
	return readings
}

func (r *Reader) takesFillings(g *reading) bool {
	return !g.isFixed() && !g.picked && len(g.Words) == 1 && (g.in("sandwich", "mexican", "handheld", "pizza") || r.Lex.InSet("takes a filling", g.noun()))
}

// areFillings tells "beef and olive" from the sides of "burrito, rice and beans" and of "sandwich, carrots and hummus".
func areFillings(dish *reading, pair []*reading) bool {
	return !slices.ContainsFunc(pair, func(g *reading) bool {
		if g.isFixed() || g.picked || !g.Amount.IsZero() || len(g.Words) > 2 || g.isPlural() && (g == pair[0] || !g.in("vegetable") || !dish.in("pizza")) {
			return true
		}
		return !g.in("meat", "cured", "fish", "cheese", "egg", "legume", "vegetable") && (!dish.in("pizza") || g.noun() != "pineapple") && (!dish.in("handheld") || g.nameText() != "potato")
	})
}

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
