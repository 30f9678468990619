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
	return f != nil && g.best().Plain() && (f.In("cheese", "egg", "starch", "nut") && !f.Plural || f.FirstName == "butter" || f.In("fruit") && r.Lex.IsCounted(f.Usual.Unit))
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
	if a.IsSame(b) || slices.ContainsFunc(a.Recipe, func(i table.Ingredient) bool { return i.Food.IsSame(b) }) {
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
	if second.Link != phrase.Comma || a == nil || b == nil || a.IsSame(b) || isListedKind(first, second) || !first.best().Plain() || !second.best().Plain() {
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
	case second.In("beer", "wine", "cold"):
		return !first.Drink && !first.Is(table.Sweet)
	case second.Is(table.InBread) && !first.Is(table.InBread) && !first.In("egg"):
		return true
	case first.In("potato"):
		return second.In("meat", "egg")
	case first.In("soup", "egg"):
		return second.In("soup", "egg")
	}
	return isHandheld(first) && isHandheld(second)
}

// foodThenProduct returns a food and the maker after it as two foods, if the maker stands for
// what it is known for: burger, Modelo; toast, 1 tbsp Skippy. Otherwise it is nil.
func (r *Reader) foodThenProduct(g *reading) []*reading {
	at := slices.IndexFunc(g.Words, func(t token) bool { return t.Is(lexicon.Brand) })
	if at < 1 || g.isFixed() || g.picked || g.Listed() || g.Words[at].Tag == "" || g.Words[at].Tag != g.LastWord().Tag {
		return nil
	}
	food, product := r.spanEnding(g.Words[:at]).food, r.Table.Everyday(g.Words[at].Tag)
	if product == nil || food == nil || isOfOneAisle(product, food) {
		return nil
	}
	first, second := piece(g.Mention, 0, at), piece(g.Mention, at, len(g.Words))
	own, makers, measured := g.MakerAmounts(r.Lex)
	if measured {
		first.Amount, second.Amount = own, makers
	}
	// A maker sells more than it is known for, and then the amount suits the food: beans, 1 can Heinz.
	if !isHadWith(product, food) && (!measured || r.distance(product, makers) > r.distance(food, makers)) {
		return nil
	}
	second.Link = phrase.And
	return append(r.readings(g.line, first), r.identify(g.line, second))
}

// isOfOneAisle reports whether the maker of a product is likely to make the food too: cottage cheese, Dairyland.
func isOfOneAisle(product, food *table.Food) bool {
	isDairy := func(f *table.Food) bool { return f.In("dairy", "cheese", "cream", "yogurt", "fat", "dessert") }
	isSnack := func(f *table.Food) bool {
		return f.In("cookie", "snack", "cereal", "candy", "bakery") || f.NameHas("bar")
	}
	return product.Group == food.Group || food.Drink && !isStirredInto(product, food) || isDairy(product) && isDairy(food) || isSnack(product) && isSnack(food)
}

// isHadWith reports whether a product is a drink, a spread or a sauce that goes with a food, and so is no brand of it.
func isHadWith(product, food *table.Food) bool {
	savoury := food.Is(table.Dish) || food.Is(table.Flesh) || food.Is(table.Starchy) || food.In("egg", "potato")
	spread := lexicon.IsSpoon(product.Usual.Unit) && (food.In("bread") || food.In("fruit") && product.In("nut", "condiment"))
	return isStirredInto(product, food) || product.In("beer") && !food.In("fruit") || product.Drink && savoury || spread || product.In("condiment") && food.In("starch")
}

func isStirredInto(product, drink *table.Food) bool {
	return product.Is(table.Stirred) && drink.In("hot") && drink.Recipe == nil
}

// endsInProduct reports whether a brand that is a food by itself follows a plain one that is no flavour of it: toast Babybel.
func (r *Reader) endsInProduct(g *reading, spans []span) bool {
	first, last := spans[0], spans[len(spans)-1]
	plain := first.food.In("bread", "porridge", "egg") || first.food.Is(table.Produce)
	return plain && !g.Listed() && g.Words[last.from].NamesMaker() && !slices.ContainsFunc(g.Words[:last.from], token.NamesMaker) &&
		!last.food.ComesIn(first.food) && !r.isFlavour(g.Words[first.from:first.to], last.food)
}
