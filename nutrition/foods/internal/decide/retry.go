package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// retryCost is added to a food that was found under other words than were typed.
const retryCost = 0.3

// byUnit searches again with the food that the unit suggests, if the best
// candidate has no such measure: a can of peaches, a link of pork.
func (r *Reader) byUnit(g *reading, q table.Query, found []table.Candidate) []table.Candidate {
	hint := r.hint(g)
	if hint == "" || len(found) > 0 && (r.hasMeasure(found[0].Food, g.Amount) || hasOwnLength(g, found[0])) {
		return found
	}
	word := token{Text: hint, Kind: lexicon.Food}
	if r.Lex.KindOf(hint) == lexicon.Harmless {
		word.Kind = lexicon.Telling
	}
	q.Words = append(slices.Clip(q.Words), word)
	hinted := r.find(q)
	switch {
	case len(hinted) == 0 || !hinted[0].NameHas(hint):
	case len(found) == 0:
		if word.Kind == lexicon.Food { // a scoop of an unknown powder is of one that comes in scoops
			return hinted[max(slices.IndexFunc(hinted, func(c table.Candidate) bool { return c.Usual.Unit == g.Amount.Unit }), 0):]
		}
	case hinted[0].Cost >= found[0].Cost+standInCost+1:
	case word.Kind == lexicon.Food, len(hinted[0].MissedFoods) == 0 && !found[0].Drink && hinted[0].Origin == table.FromEveryday:
		return hinted
	}
	return found
}

// hasOwnLength finds a 6 inch banana, which is no sub.
func hasOwnLength(g *reading, c table.Candidate) bool {
	return g.Amount.Unit == "" && c.Plain() && c.In("fruit", "vegetable", "cookie") && !g.HasWord("vegetable")
}

// hint returns the food that the amount's unit or size names: a footlong is a sub.
func (r *Reader) hint(g *reading) string {
	unit, _ := r.Lex.Unit(g.Amount.Unit)
	if size, _ := r.Lex.Size(g.Amount.Size); size.Names != "" && g.Amount.Unit == "" {
		return size.Names
	}
	return unit.Names
}

// byMainName searches again with each nickname as the food that it stands for, if
// the best candidate leaves a word unexplained: Corona Light is light beer.
func (r *Reader) byMainName(q table.Query, found []table.Candidate) []table.Candidate {
	if len(found) == 0 || len(found[0].MissedFoods) == 0 {
		return found
	}
	typed, battered := q.Words, slices.Contains(r.Lex.Alike(found[0].MissedFoods[0].Text), "breaded")
	q.Words = slices.Clone(typed)
	for _, s := range slices.Backward(r.spans(typed)) {
		name := r.nameTokens(s.food.Name)
		if battered && s.food.In("fish") {
			name = r.nameTokens("fish") // the batter counts for more than the kind of fish
		}
		if !s.food.Personal() && !slices.Contains(lexicon.Texts(typed[s.from:s.to]), name[len(name)-1].Text) {
			q.Words = slices.Replace(q.Words, s.from, s.to, name...)
		}
	}
	better := slices.Clone(r.find(q))
	if len(better) == 0 || len(better[0].MissedFoods) >= len(found[0].MissedFoods) || better[0].Cost+retryCost >= found[0].Cost {
		return found
	}
	for i := range better {
		better[i].Cost += retryCost
	}
	return append(better, found...)
}

// byTellingWord keeps a word such as "diet" or "dried" from being let go. A kind of the best
// candidate that has the word comes first, or else its group's: dried kiwi is dried fruit.
func (r *Reader) byTellingWord(found []table.Candidate) []table.Candidate {
	if len(found) == 0 || found[0].Group == nil || len(found[0].MissedFoods) > 1 {
		return found
	}
	best, lacked := found[0], slices.Concat(found[0].MissedFoods, found[0].Flavours)
	if len(lacked) == 0 || r.Lex.KindOf(lacked[0].Text) != lexicon.Telling {
		return found
	}
	word := lacked[0].Text
	at := slices.IndexFunc(found, func(c table.Candidate) bool {
		return c.Group == best.Group && c.NameHas(word) && c.UntypedCost == 0 && !slices.ContainsFunc(c.MissedFoods, func(t token) bool { return !best.NameHas(t.Text) })
	})
	kind, noun := best, lexicon.Stem(best.Group.Name)
	if best.In("cold") {
		noun = "drink"
	}
	if kind.Food = r.Table.ByWords([]string{word, noun}); at > 0 {
		kind.Food = found[at].Food
	}
	if kind.Food == nil || kind.Drink != best.Drink || isAlike(kind.Food, best.Food) {
		return found
	}
	kind.MissedFoods, kind.Flavours, kind.MissedCost, kind.Cost = nil, lacked[1:], 0, best.Cost-standInCost
	return append([]table.Candidate{kind}, slices.DeleteFunc(slices.Clone(found), func(c table.Candidate) bool { return c.Food == kind.Food })...)
}

// nameTokens returns a food's name as words that stand nowhere in the line.
func (r *Reader) nameTokens(name string) []token {
	words := r.Lex.Words(name)
	tokens := make([]token, len(words))
	for i, word := range words {
		tokens[i] = token{Text: word, Kind: lexicon.Food, InName: len(words) > 1}
	}
	return tokens
}

// byKind falls back on what kind of food the dictionary says a word is.
func (r *Reader) byKind(q table.Query, found []table.Candidate) []table.Candidate {
	const nearestKinds = 3
	if len(found) > 0 && !found[0].MissesNoun {
		return found
	}
	for _, t := range slices.Backward(q.Words) {
		if t.Is(lexicon.Food) && r.Table.ByWords([]string{t.Text}) != nil {
			break
		}
		kinds := r.Lex.Broader(t.Text)
		for _, kind := range kinds[:min(len(kinds), nearestKinds)] {
			if f := r.Table.Everyday(kind); f != nil {
				return append([]table.Candidate{{Food: f, Cost: standInCost, MissedBrands: []token{t}}}, found...)
			}
		}
		if t.Is(lexicon.Food) {
			break
		}
	}
	return found
}
