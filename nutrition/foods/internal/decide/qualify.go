package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// qualifies reports whether one of two neighbouring foods only says what kind the other is.
func (r *Reader) qualifies(m *phrase.Mention, left, right span) bool {
	leftNoun, rightNoun := m.Words[left.to-1], m.Words[right.to-1]
	switch {
	case left.from == 0 && r.isMeasureOfFirst(m.Amount, left.food, right.food):
		return false
	case isOfOneKind(m, left, right), r.isReversed(m.Words, left, right), r.isKindAfter(m.Words, left, right), r.isFlavourAfter(m, left, right):
		return true
	case leftNoun.Plural && leftNoun.Tag != lexicon.TagBrand:
		return false
	case left.to < right.from && r.Lex.InSet("coated", m.Words[left.to].Text) && !right.food.ComesIn(left.food):
		return false // pecan crusted trout is trout and pecans
	case r.isCountOfLast(m, left, right), left.from == 0 && r.isMeasureOfLast(m.Amount, left.food, right.food):
		return true
	case left.food.Plural && !left.food.In("cured", "fried", "meat", "handheld", "griddle") && !left.food.Is(table.Produce) && !right.food.Drink:
		return true // peanut noodles, as a list would say peanuts
	case !rightNoun.Plural && comesInFlavour(left.food, right.food), endsInBerryOrNut(m.Words, left, right):
		return true
	case m.Amount.Article && (right.food.ComesIn(left.food) || !right.food.Unfilled && !right.food.OpenFaced):
		// "A" promises one thing, unless that is the first and the meal goes on: a bagel coffee.
		return !r.opensMeal(m, left, right)
	case left.food.In("hot") && right.food.In("bakery", "cookie", "bar", "griddle", "porridge", "cereal") && !m.Amount.Article:
		return false // coffee donut
	case leftNoun.Tag == lexicon.TagBrand, r.isFlavour(m.Words[left.from:left.to], right.food), right.food.ComesIn(left.food):
		return true
	}
	return m.Amount.Unit != "" && left.food.Is(table.Sweet) && left.food.ComesIn(right.food) && !rightNoun.Plural
}

// isOfOneKind reports whether two names are of the same thing: cheese cheddar, a mocha coffee.
func isOfOneKind(m *phrase.Mention, left, right span) bool {
	namesGroup := func(s, other span) bool { return s.length() == 1 && other.food.IsA(m.Words[s.from].Text) }
	switch f := left.food; {
	case f == right.food, namesGroup(left, right), namesGroup(right, left):
		return true
	case f.Is(table.Pot) && right.food.In("starch") && right.length() == 1 && (f.DescriptionHas(m.Words[right.from].Text) || f.ContainsGroup(right.food.Group) && f.Contains(m.Words[right.from].Text)):
		return true // chow mein noodles
	case f.Group != right.food.Group:
		return false
	default:
		return f.Drink || f.Is(table.Sweet) || f.In("snack", "cereal", "pizza") || m.Amount.Unit != "" && f.In("bread", "cured", "pasta dish")
	}
}

// endsInBerryOrNut reports whether a name is a sweet and then its flavour, as nobody has a single berry or nut: Pop Tart Strawberry.
// People do put berries on a yogurt, so that takes the capital of a product's name.
func endsInBerryOrNut(words []token, sweet, berry span) bool {
	last, f := words[len(words)-1], sweet.food
	if sweet.to != berry.from || berry.to != len(words) || last.Plural || !berry.food.In("fruit", "nut") || !berry.food.Plural || !f.ComesIn(berry.food) {
		return false
	}
	return f.In("bar", "dessert", "bakery", "blended") && !f.NameHas("yogurt") || f.FirstName == "yogurt" && sweet.from == 0 && last.Capital
}

// comesInFlavour reads "clif bar chocolate chip" and "crystal light raspberry".
func comesInFlavour(product, flavour *table.Food) bool {
	return product.ComesIn(flavour) && (product.In("bar", "supplement") && !flavour.In("fruit", "dairy") || product.In("cold") && flavour.Plural)
}

// isCountOfLast reports whether a count can only be the second food's: 2 buckwheat crepes.
func (r *Reader) isCountOfLast(m *phrase.Mention, left, right span) bool {
	if m.Amount.Count <= one || m.Amount.Unit != "" || !m.Words[right.to-1].Plural || left.to != right.from || left.food.Drink {
		return false
	}
	return !r.Lex.IsCounted(left.food.Usual.Unit) || left.food.Is(table.Produce) || left.food.In("bread") && right.food.Is(table.Dish)
}

// seasons reports whether a food is the first of several flavours of a measured meat: 10 garlic parmesan wings.
func (r *Reader) seasons(m *phrase.Mention, flavour, meat span) bool {
	if !meat.food.In("meat", "fried", "fish") || m.Words[flavour.to-1].Plural || !m.Amount.Stated() || flavour.from > 0 {
		return false
	}
	counted := m.Amount.Unit == "" && m.Amount.Count > one && m.Words[meat.to-1].Plural
	return r.isFlavour(m.Words[flavour.from:flavour.to], meat.food) || counted && flavour.food.In("fruit", "vegetable", "condiment", "sweetener")
}

// isMeasureOfLast reports whether a unit before two foods suits only the second: 500 ml taro bubble tea.
func (r *Reader) isMeasureOfLast(a phrase.Amount, first, last *table.Food) bool {
	switch a.Unit {
	case "", lexicon.Serving:
		return false
	case lexicon.FluidOunce, lexicon.Millilitre:
		return last.Drink && !first.Drink && first.In("fruit", "potato", "nut", "candy")
	}
	return r.hasMeasure(last, a) && (!r.hasMeasure(first, a) || first.In("candy") && lexicon.IsKitchenVolume(a.Unit))
}

// isMeasureOfFirst reports whether a unit can only measure the first of two foods: 1 tbsp peanut butter toast, 250 ml milk granola bar.
func (r *Reader) isMeasureOfFirst(a phrase.Amount, first, last *table.Food) bool {
	if a.Unit == lexicon.Millilitre || a.Unit == lexicon.FluidOunce || a.Unit == "glass" {
		return first.Drink && last.In("bar", "cookie", "bakery", "bread")
	}
	unspooned := last.Is(table.Flesh) || last.Is(table.InBread) || last.In("bread", "griddle", "egg", "potato", "pizza")
	return lexicon.IsSpoon(a.Unit) && lexicon.IsSpoon(first.Usual.Unit) && unspooned && !lexicon.IsSpoon(last.Usual.Unit)
}

// isReversed reports whether two words are the first's own full name, backwards: tempura vegetables.
func (r *Reader) isReversed(words []token, left, right span) bool {
	if left.to != right.from || words[left.to-1].Plural {
		return false
	}
	return r.Table.ByWords(lexicon.Texts(slices.Concat(words[right.from:right.to], words[left.from:left.to]))) == left.food
}

// isKindAfter reports whether a dish comes before its kind, as in "2 tacos beef".
func (r *Reader) isKindAfter(words []token, dish, kind span) bool {
	if dish.to != kind.from || words[kind.to-1].Plural || kind.food.Is(table.Dish) {
		return false
	}
	f, named := dish.food, r.Table.ByWords(lexicon.Texts(slices.Concat(words[kind.from:kind.to], words[dish.from:dish.to])))
	if dish.length() == 1 && (f.In("sandwich", "mexican", "pizza", "handheld", "soup") || words[dish.from].Text == "curry") {
		return named != nil || kind.food.In("meat", "cured") && f.In("sandwich", "mexican", "pizza")
	}
	if kind.to == len(words) && isOrderedBy(f, kind.food) {
		return true
	}
	// Other foods have more beside them, so there the kind must end the name and be no helping of its own.
	if kind.to < len(words) || words[dish.to-1].Plural || kind.food.Is(table.Starchy) || kind.food.Is(table.Produce) || kind.food.Drink {
		return false
	}
	return named != nil && named.Group == f.Group && f.In("dish", "bakery", "dessert") || kind.food.In("meat") && f.Is(table.InBread) && !f.NameHas("cheese")
}

// isOrderedBy reports whether a menu offers a dish in a choice of meats, of which this could be one: biryani lamb.
func isOrderedBy(dish, meat *table.Food) bool {
	return meat.In("meat", "fish") && dish.ComesIn(meat) && (dish.In("handheld") || dish.In("dish", "soup") && containsMeat(dish))
}

// isFlavourAfter reports whether a maker's or a measured product comes before its
// flavour: oikos triple zero mixed berry, half a cup of corn nuts ranch.
func (r *Reader) isFlavourAfter(m *phrase.Mention, product, flavour span) bool {
	f, words, measured := product.food, m.Words[flavour.from:flavour.to], m.Amount.Unit != ""
	made := slices.ContainsFunc(m.Words[:flavour.from], token.NamesMaker)
	switch {
	case f.Drink && f.NameHas("protein") && len(words) == 1 && (words[0].Text == "chocolate" || words[0].Text == "caramel") && !words[0].Plural:
		return true
	case words[len(words)-1].Plural, !made && (!measured || !f.Drink && !f.In("snack")):
		return false
	case f.In("snack", "yogurt", "nut", "bar", "cream"):
		return r.isFlavour(words, f) || f.In("yogurt") && m.Words[product.to].Is(lexicon.Brand) && flavour.food.In("fruit")
	case f.In("handheld", "dish"):
		return f.ComesIn(flavour.food)
	case !f.In("cold", "supplement", "dessert", "bakery", "starch"):
		return false
	case measured && (f.ComesIn(flavour.food) || f.In("starch") && flavour.food.In("meat")):
		return true // without the measure, a banana after a Gatorade is a second food
	}
	return !slices.ContainsFunc(words, func(t token) bool { return !r.Lex.InSet("flavour", t.Text) })
}

// isNounFirst reports whether the words may be in any order, and not only end in their noun.
func (r *Reader) isNounFirst(g *reading) bool {
	if g.Listed() || len(g.Words) < 2 {
		return g.Listed()
	}
	spans := r.spans(g.Words)
	flavoured := len(spans) > 1 && !slices.ContainsFunc(spans[1:], func(s span) bool { return !r.isFlavourAfter(&g.Mention, spans[0], s) })
	return flavoured || len(spans) == 2 && (endsInBerryOrNut(g.Words, spans[0], spans[1]) || r.isKindAfter(g.Words, spans[0], spans[1]) || r.isReversed(g.Words, spans[0], spans[1]))
}

// isFlavour reports whether the food takes those words by name: lemon chicken.
func (r *Reader) isFlavour(words []token, f *table.Food) bool {
	return !slices.ContainsFunc(words, func(t token) bool { return !r.Table.Qualifies(t.Text, f) })
}
