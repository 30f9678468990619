package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A dash usually ends a food, but one may also stand between a line's amount and its
// name, with a maker before it or a tracker's note on the measure after it.

// joinMeasures reads past the dashes of a line whose foods each follow their amount.
func joinMeasures(tokens []token) []token {
	if at(tokens, 0).Role != lexicon.Number || !slices.ContainsFunc(tokens, isDash) {
		return tokens
	}
	var joined []token
	from := 0
	for i, t := range tokens {
		next, after := at(tokens, i+1), at(tokens, i+2)
		listed := t.Role == lexicon.Link && !isDash(t) || isFood(t) && (isDash(after) || after.Role == lexicon.Unit && isDash(at(tokens, i+3)))
		if listed && next.Role == lexicon.Number && slices.ContainsFunc(tokens[from:i+1], isFood) {
			joined, from = append(joined, joinMeasure(tokens[from:i+1])...), i+1
		}
	}
	return append(joined, joinMeasure(tokens[from:])...)
}

// joinMeasure reads "1 cup - rice", "150 g aldi - yogurt" and `8 slice - 6" long Bacon`.
func joinMeasure(tokens []token) []token {
	dash := slices.IndexFunc(tokens, isDash)
	if dash < 0 {
		return tokens
	}
	measure, name := tokens[:dash], tokens[dash+1:]
	if !slices.ContainsFunc(name, isFood) || !isMeasure(measure) && !countsName(measure, name) {
		return tokens
	}
	start := nameStart(name)
	isList := slices.ContainsFunc(name[:len(name)-1], func(t token) bool { return t.Text == "," })
	switch {
	case isList && start <= 0, isCount(name[0]) && (isFood(at(name, 1)) || start < 0 && at(name, 1).Role != lexicon.Nutrient): // 1 bowl - chicken, rice
		return tokens
	case start >= 0 && !slices.ContainsFunc(name[:start], isFood):
		markAsBrand(measure, nil)
		return slices.Concat(measure, tellingPart(name[:start]), name[start:])
	case slices.ContainsFunc(measure, mayBeFood): // without capitals, an unknown word may be the dish
		return tokens
	}
	return slices.Concat(slices.DeleteFunc(slices.Clone(measure), saysNothing), name)
}

// isMeasure reports whether the tokens give a unit or a size, and name neither a food
// nor a meal. A maker in capitals belongs to a listing's name.
func isMeasure(tokens []token) bool {
	measured := slices.ContainsFunc(tokens, func(t token) bool { return t.Role == lexicon.Unit || t.Role == lexicon.Size || t.Text == "each" })
	return measured && nameStart(tokens) < 0 && !slices.ContainsFunc(tokens, func(t token) bool {
		return isFood(t) || t.Is(lexicon.Meal) || t.Role == lexicon.Nutrient || t.Role == lexicon.Clock || t.Role == lexicon.Link && t.Text != ","
	})
}

// countsName tells "2 - eggs" from "2 - toast", which may be the second of a list,
// and from "7 - eggs", which may be a time.
func countsName(count, name []token) bool {
	if len(count) > 2 || len(count) == 2 && count[1].Role != lexicon.Times || count[0].Value > mostBeforeHours || slices.ContainsFunc(name[:1], isCount) {
		return false
	}
	return count[0].Value <= one || len(count) == 2 || slices.ContainsFunc(name, func(t token) bool { return t.Plural })
}

func saysNothing(t token) bool {
	return t.Is(lexicon.Ordinary) || t.Is(lexicon.Thing) || t.Role == lexicon.Talk && t.Text != "to"
}

// tellingPart returns what counts of a note on a measure: the weight of each, and
// words such as "raw".
func tellingPart(note []token) []token {
	var kept []token
	for i, t := range note {
		switch {
		case t.Role == lexicon.Number && isExactUnit(at(note, i+1)):
			kept = append(kept, t, note[i+1])
		case t.Is(lexicon.Telling), t.Is(lexicon.Harmless), t.Is(lexicon.Brand), t.Is(lexicon.Chain):
			kept = append(kept, t)
		}
	}
	return kept
}
