package decide

import (
	"math"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// The food after another may look like its kind, and yet be a second food.

// isListItem reports whether a food after a comma is more likely the next of a list:
// crackers, cheese; muffin, banana.
func (r *Reader) isListItem(g *reading) bool {
	f := g.food()
	return f != nil && g.best().Plain() && (f.In("cheese", "egg", "starch", "nut") && !f.Plural || f.Name == "butter" || f.In("fruit") && r.Lex.IsCounted(f.Usual.Unit))
}

// isOwnHelping reports whether the amount before a second food is a likelier helping of that one than of the first: yogurt, 1 tbsp honey.
func (r *Reader) isOwnHelping(first, second *reading) bool {
	if second.food() == nil || !second.Amount.Stated() || second.amountTrails() || !second.best().Plain() || r.measuresNoun(first, second) {
		return false
	}
	a := second.Amount
	distance := r.distance(second.food(), a)
	usualWeight := lexicon.Grams(a.Unit) > 0 && !first.food().Drink && distance < math.Ln2 && first.food().Group != second.food().Group
	return !r.hasMeasure(first.food(), a) || usualWeight || distance < r.distance(first.food(), a)
}

// areTwoKinds reports whether each of two foods of a group is named for something that the other is not,
// so that neither can be the other over again: red wine and port, whey and creatine.
func (r *Reader) areTwoKinds(first, second *reading) bool {
	a, b := first.food(), second.food()
	if a.Ref == b.Ref || slices.ContainsFunc(a.Recipe, func(i table.Ingredient) bool { return i.Food.Ref == b.Ref }) {
		return false
	}
	if name := r.Lex.Words(b.Name); r.anyIn("own kind", name) && !slices.ContainsFunc(name, first.HasWord) {
		return true
	}
	lacks := func(g *reading, word string) bool {
		f := g.food()
		return !g.HasWord(word) && !isNamedBy(f, word) && !f.Contains(word) && !r.Lex.InSet("any kind", word)
	}
	differs := func(g, other *reading) bool {
		return slices.ContainsFunc(r.Lex.Words(g.food().Name), func(word string) bool { return g.HasWord(word) && lacks(other, word) })
	}
	return differs(first, second) && differs(second, first)
}

// arePartedByComma reports whether a comma parts two helpings, though their words could make
// one name: fries, steak; toast, garlic bread; mashed potatoes, fries.
func (r *Reader) arePartedByComma(first, second *reading) bool {
	a, b := first.food(), second.food()
	if second.Link != phrase.Comma || a == nil || b == nil || a.Ref == b.Ref || isListedKind(first, second) || !first.best().Plain() || !second.best().Plain() {
		return false
	}
	noun := first.noun()
	switch {
	case a.Group != b.Group:
		return areTwoCourses(a, b)
	case strings.HasSuffix(second.noun(), noun), a.NameHasAny(r.Lex, "breakfast item"):
		return false
	case r.Table.ByWords(lexicon.Texts(slices.Concat(second.Words, first.Words))) != nil:
		return false
	case len(first.Words) == 1 && b.IsA(noun) && (b.DescriptionHas(noun) || b.In("bread")):
		return false
	}
	return a.In("bread", "potato", "yogurt", "bakery", "sandwich", "mexican")
}

// areTwoCourses reports whether nobody would give a food of the second's group as a kind of the first.
func areTwoCourses(first, second *table.Food) bool {
	isHandheld := func(f *table.Food) bool { return f.Is(table.InBread) || f.In("pizza", "handheld") }
	switch {
	case first.In("potato"):
		return second.In("meat", "egg")
	case first.In("soup", "egg"):
		return second.In("soup", "egg")
	}
	return isHandheld(first) && isHandheld(second)
}

// productAt returns where a food ends and a brand that stands for its drink or its spread starts,
// or else zero: burger, Modelo; toast Skippy.
func (r *Reader) productAt(g *reading) int {
	at := slices.IndexFunc(g.Words, func(t token) bool { return t.Is(lexicon.Brand) })
	if at < 1 || g.isFixed() || g.picked || g.Listed() || g.Words[at].Tag == "" || g.Words[at].Tag != g.LastWord().Tag {
		return 0
	}
	product, food := r.Table.Everyday(g.Words[at].Tag), r.spanEnding(g.Words[:at]).food
	switch {
	case product == nil, food == nil:
	case product.In("beer") && !food.Drink && !food.In("fruit"), product.In("nut", "condiment") && lexicon.IsSpoon(product.Usual.Unit) && food.In("bread", "fruit"):
		return at
	}
	return 0
}

// endsInProduct reports whether a brand that is a food by itself follows a plain one that is no flavour of it: toast Babybel.
func (r *Reader) endsInProduct(g *reading, spans []span) bool {
	first, last := spans[0], spans[len(spans)-1]
	plain := first.food.In("bread", "porridge", "egg") || first.food.Is(table.Produce)
	return plain && !g.Listed() && g.Words[last.from].NamesMaker() && !slices.ContainsFunc(g.Words[:last.from], token.NamesMaker) &&
		!last.food.ComesIn(first.food) && !r.isFlavour(g.Words[first.from:first.to], last.food)
}
