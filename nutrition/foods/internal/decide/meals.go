package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// PartsOf returns what a saved meal comes to in the amount that is on offer.
func (r *Reader) PartsOf(meal Option) []Part {
	r.expanded = 0
	return r.expand(Part{Options: []Option{meal}})
}

// expand reads a saved meal's line, that many times over.
func (r *Reader) expand(meal Part) []Part {
	food, times := meal.Options[0].Food, meal.Options[0].Item.Portion.Count
	if r.expanded++; r.expanded > MostMealParts {
		return []Part{wholeLine(meal.Text)}
	}
	parts := r.readMeal(food)
	if r.expanded += len(parts); len(parts) == 0 {
		return []Part{wholeLine(meal.Text)}
	}
	for i := range parts {
		for j := range parts[i].Options {
			item := &parts[i].Options[j].Item
			*item = item.Scale(times, one)
		}
		if parts[i].Verdict == NotFound {
			parts[i].Servings = parts[i].Servings.Scale(times, one)
		}
		place := meal.Mention
		place.Link = parts[i].Mention.Link // to the part before it, within the meal
		parts[i].Meal, parts[i].Mention = food, place
		parts[i].Stated = false // they were checked and learned when the meal was saved
	}
	return parts
}

// amended takes out of a saved meal, the first of the readings, each food that the line says was left out of it, or
// only names again straight after it: "breakfast no banana", "oats with banana".
func (r *Reader) amended(parts []Part, readings []*reading) []Part {
	meal := readings[0]
	gone := slices.Clone(meal.omitted)
	if len(readings) > 1 && isPart(readings[1]) {
		next := readings[1]
		gone = append(gone, next.omitted...)
		if !next.hasAmount() && len(r.gapWords(meal, next)) == 1 && next.End == len(strings.TrimSpace(next.line)) && len(next.Words) == 1 {
			gone = append(gone, next)
		}
	}
	for _, g := range gone {
		isNamed := func(p Part) bool {
			return p.Verdict == Log && p.Options[0].Food != nil && (p.Options[0].Food == g.food() || p.Phrase == g.key || namesFood(g, p.Options[0].Food))
		}
		if kept := partsWithout(parts, isNamed); len(kept) > 0 {
			parts = kept
		}
	}
	return parts
}

// partsWithout takes some foods out of a saved meal, each with what was on it or in it: the milk goes with its coffee.
func partsWithout(parts []Part, isGone func(Part) bool) []Part {
	var kept []Part
	hostGone := false
	for _, p := range parts {
		if !isAddedToLast(p) {
			hostGone = isGone(p)
		}
		if !hostGone && !isGone(p) {
			kept = append(kept, p)
		}
	}
	return kept
}

// namesFood reports whether a food's name ends in all the words of a reading: milk, for "2% milk".
func namesFood(g *reading, f *table.Food) bool {
	return len(g.Words) > 0 && strings.HasSuffix(lexicon.Stem(f.Name), g.noun()) && !slices.ContainsFunc(g.Words, func(t token) bool { return !f.NameHas(t.Text) })
}

// readMeal reads a saved meal's line. It remembers the last that held no other meal,
// as a suggestion reads each twice.
func (r *Reader) readMeal(meal *table.Food) []Part {
	if r.lastMeal != meal || len(r.expanding) > 0 {
		r.expanding = append(r.expanding, meal)
		before := r.expanded
		parts := r.read(meal.Line).Parts
		r.expanding = r.expanding[:len(r.expanding)-1]
		if len(r.expanding) > 0 || r.expanded != before {
			return parts
		}
		r.lastMeal, r.lastParts = meal, parts
	}
	parts := slices.Clone(r.lastParts)
	for i := range parts {
		parts[i].Options = slices.Clone(parts[i].Options)
	}
	return parts
}

// isAddedToLast finds the milk and the sugar of "coffee with milk and sugar", but not the bacon of "toast and bacon".
func isAddedToLast(p Part) bool {
	if p.Verdict != Log || p.Options[0].Food == nil {
		return false
	}
	f, link := p.Options[0].Food, p.Mention.Link
	return link == phrase.With && (f.Is(table.Topping) || f.Is(table.Stirred)) || link == phrase.And && f.In("sweetener", "fat", "cream")
}
