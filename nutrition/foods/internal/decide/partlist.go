package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// markRecipes finds the lists that give a whole dish again by its parts, as in "a latte with
// 2 shots of espresso and a cup of milk", and links them so that rebuild counts only those.
func (r *Reader) markRecipes(readings []*reading) {
	for i := 0; i+1 < len(readings); i++ {
		dish, first := readings[i], readings[i+1]
		equated := r.equatesParts(dish, first)
		stated := equated || r.statesParts(dish, first)
		isBase := first.in("bread") && (stated || dish.in("sandwich") && first.Link.Adjoins())
		if !first.hasAmount() && !isBase && (!stated || !first.Definite) || dish.ingredient || !stated && !r.mayOpenParts(dish, first) {
			continue
		}
		parts := r.listAt(readings[i+1:], stated || first.Link == phrase.Beside)
		if r.anyIn("stuffing", r.gapWords(dish, first)) && !dish.is(table.Dish) && !slices.ContainsFunc(parts, isSubstantial) {
			continue // a baked apple is more than the sugar that it is filled with
		}
		if !r.isRecipe(dish, parts, stated) && (!equated || !r.isAllThereWas(dish, parts)) {
			continue
		}
		markIngredients(parts, stated)
	}
}

// markIngredients links the parts so that rebuild counts them in the dish's place. Unless they
// are complete, it adds the chief foods that they leave unsaid.
func markIngredients(parts []*reading, complete bool) {
	for _, g := range parts {
		if g.ingredient = true; g.Link.EndsDish() {
			g.Link = phrase.And
		}
	}
	if parts[0].Link = phrase.With; complete {
		parts[0].Link = phrase.Made
	}
}

// mayOpenParts reports whether nothing sets a food apart from the dish before it: smoothie, 1 banana.
func (r *Reader) mayOpenParts(dish, first *reading) bool {
	words := strings.Fields(dish.line[dish.End:max(dish.End, first.Start)])
	gap := strings.Join(slices.DeleteFunc(words, func(word string) bool { return r.Lex.InSet("rough", word) }), " ")
	return first.Link == phrase.With || gap == "" || strings.ContainsAny(gap[len(gap)-1:], ",;.>")
}

// statesParts reports whether the line says that a food is the first of what the dish is made of.
func (r *Reader) statesParts(dish, first *reading) bool {
	gap := slices.DeleteFunc(r.gapWords(dish, first), func(word string) bool { return word == "the" })
	switch {
	case first.Link == phrase.Was, first.Link == phrase.Made, first.Link == phrase.With && first.AfterPronoun:
		return true
	case len(gap) > 0 && r.Lex.InSet("spelling out", gap[len(gap)-1]):
		return !r.anyIn("eating", gap) && gap[0] != "and" && gap[0] != "but" || r.anyIn("using", gap)
	default:
		made := r.anyIn("making", slices.Concat(r.Lex.Words(dish.line[:dish.Start]), gap))
		return made && r.mayOpenParts(dish, first) && (first.Link != phrase.With || r.anyIn("making", gap))
	}
}

// equatesParts reports whether the words after a dish say that it is the foods that follow, and so no
// more than those: "was just", "which I built from", "and by that I mean". Those of "and the sides were" do not.
func (r *Reader) equatesParts(dish, first *reading) bool {
	gap := r.gapWords(dish, first)
	for len(gap) > 0 && (r.Lex.InSet("rough", gap[len(gap)-1]) || r.Lex.InSet("merely", gap[len(gap)-1])) {
		gap = gap[:len(gap)-1]
	}
	if len(gap) == 0 || r.anyIn("additive", gap) || dish.Link == phrase.With || slices.Contains(gap, "with") {
		return false
	}
	switch lead, last := gap[:len(gap)-1], gap[len(gap)-1]; {
	case r.Lex.InSet("copula", last), last == "took" && len(lead) > 0:
		return (len(lead) == 0 || dish.Link != phrase.And) && !slices.ContainsFunc(lead, func(word string) bool { return word != "and" && word != "mine" && !r.Lex.InSet("pronoun", word) })
	case last == "from":
		return len(lead) == 0 || r.Lex.IsVerb(lead[len(lead)-1]) || lead[len(lead)-1] == "up"
	default:
		return r.Lex.InSet("explaining", last) && (len(lead) == 0 || lead[0] != "and" || slices.Contains(lead, "that"))
	}
}

// listAt returns the list of foods that the readings start with. A loose one runs
// on past stops and plus signs: 1 scoop whey + 1 cup milk.
func (r *Reader) listAt(readings []*reading, loose bool) []*reading {
	for i, g := range readings {
		if g.isFixed() || g.is(table.Dish) && lexicon.Grams(g.Amount.Unit) == 0 && !g.food().NameHas("broth") {
			return readings[:i]
		}
		if i > 0 && g.Link.EndsDish() && (!loose || !g.Amount.Stated() || len(r.gapWords(readings[i-1], g)) > 0) {
			return readings[:i]
		}
	}
	return readings
}

// runBefore returns the list of measured foods that the readings end with.
func runBefore(readings []*reading) []*reading {
	from := len(readings)
	for from > 0 && (from == len(readings) || isNextInList(readings[from])) {
		if g := readings[from-1]; g.isFixed() || !g.hasAmount() || g.is(table.Dish) {
			break
		}
		from--
	}
	return readings[from:]
}
