package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// dropRepeats counts once a food that a sentence names again.
func (r *Reader) dropRepeats(readings []*reading, prose bool) []*reading {
	kept := readings[:0]
	for _, g := range readings {
		again := func(earlier *reading) bool {
			return earlier.food() != nil && (earlier.food().IsSame(g.food()) || g.Link == phrase.Comma && earlier == kept[len(kept)-1] &&
				earlier.food().Group == g.food().Group && !slices.ContainsFunc(g.Words, func(t token) bool { return !earlier.food().NameHas(t.Text) }))
		}
		switch last := len(kept) - 1; {
		case g.isFixed() || last < 0:
		case g.Link == phrase.Comma && kept[last].in("sandwich") && r.isOnlyShellWord(g) && lexicon.Key(g.line[g.End:]) == "only":
			continue // McChicken, sandwich only
		case g.Link == phrase.Namely && !kept[last].isFixed() && (g.food().Group == kept[last].food().Group || g.is(table.Dish) || !g.Amount.Stated()):
			if g.Link = kept[last].Link; !g.Amount.Stated() {
				g.Amount = kept[last].Amount
			}
			kept = kept[:last]
		case prose && slices.ContainsFunc(kept, func(earlier *reading) bool { return r.retells(earlier, g) }):
			continue
		case prose && isApposition(kept[last], g):
			continue
		case (prose || r.anyIn("mostly", r.gapWords(kept[last], g))) && !g.hasAmount() && g.Amount.Size == "" && g.Link != phrase.Plus && slices.ContainsFunc(kept, again):
			continue
		}
		kept = append(kept, g)
	}
	return kept
}

// retells reports whether a later sentence only tells of the same food again,
// with no word of another helping or another meal.
func (r *Reader) retells(earlier, g *reading) bool {
	if earlier.food() == nil || !earlier.food().IsSame(g.food()) || g.Amount.Count > one || earlier.Amount.CountOrOne() != g.Amount.CountOrOne() || earlier.End > g.Start {
		return false
	}
	_, sentence, later := strings.Cut(g.line[earlier.End:], ". ")
	return later && len(g.line)-len(sentence) <= g.Start && !strings.ContainsAny(sentence, "0123456789") &&
		!r.anyIn("again", r.Lex.Words(sentence))
}

// isApposition reports whether g only says what kind of thing the food before it
// is: a tangerine, a fruit that I love.
func isApposition(before, g *reading) bool {
	f := before.food()
	if g.Link != phrase.Comma || g.Amount.Stated() && g.Amount.Count != one || f == nil || g.Amount.Unit != "" && g.Amount.Unit != lexicon.Whole {
		return false
	}
	foods := lexicon.Texts(slices.DeleteFunc(slices.Clone(g.Words), func(t token) bool { return !t.Is(lexicon.Food) }))
	if len(foods) == 0 {
		return false
	}
	noun, others := foods[len(foods)-1], foods[:len(foods)-1]
	isA := f.IsA(noun) || before.HasWord(noun) && f.Group == g.food().Group
	return isA && !slices.ContainsFunc(others, func(word string) bool { return !f.NameHas(word) && !f.Contains(word) })
}
