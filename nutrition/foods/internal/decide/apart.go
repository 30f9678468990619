package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// areTwoFoods reports whether the last two names are of two foods, though the first could
// be a flavour of the second. A maker or a measure would show that it is one product.
func (r *Reader) areTwoFoods(m *phrase.Mention, spans []span) bool {
	if len(spans) < 2 || m.Listed() || r.measuresLast(m, spans) {
		return false
	}
	left, right := spans[len(spans)-2], spans[len(spans)-1]
	first, second, noun := left.food, right.food, m.Words[left.to-1].Text
	switch {
	case m.Branded():
		ownName := !slices.ContainsFunc(slices.Concat(m.Words[:left.from], m.Words[left.to:]), token.NamesMaker)
		makesBoth := second.In("sweetener") && !m.Words[left.to-1].Plural // Eggo syrup
		return ownName && !makesBoth && (r.Table.AreApart(first, second) || isBarAndDrink(m, first, second))
	case m.Amount.Count > one && m.Amount.Unit == "" && m.LastWord().Plural:
		return lexicon.IsSpoon(first.Usual.Unit) && r.Lex.IsCounted(second.Usual.Unit) && r.Table.AreApart(first, second) // 2 peanut butter rice cakes
	case isBarAndDrink(m, first, second) && !m.Amount.Article:
		return true
	case m.Link == phrase.Run && m.Start > 0 && m.Amount.Stated() && m.Amount.Unit == "" && left.to == 1 && first.Is(table.Stirred) && second.In("bread", "bakery"): // coffee 2 cream bagel
		return true
	case r.Table.AreApart(first, second):
		return !slices.ContainsFunc(m.Words[left.to:right.from], func(t token) bool { return t.Text == "flavour" || t.Text == "batter" })
	case first.Is(table.Produce) && second.In("snack") && m.Words[left.to].Is(lexicon.Form) && m.Words[left.to].Plural: // apple slices pretzels
		return true
	case second.FirstName == "seasoning" && first.In("fruit", "cheese") && !r.Lex.InSet("savoury", noun): // mango Tajin
		return true
	case r.Lex.InSet("poured on", noun) && (len(spans) > 2 || noun == "gravy") && (second.Is(table.Flesh) || second.In("starch", "potato", "vegetable")): // salad olive oil salmon
		return true
	case r.Lex.InSet("hand fruit", noun) && left.length() == 1: // sandwich apple yogurt, but banana muffin
		return left.to == right.from && r.isFruitOfItsOwn(m, spans)
	case r.Lex.InSet("own helping", noun) && len(spans) > 2 && second.In("condiment", "handheld", "dish"): // rice avocado salsa
		return !second.Contains(noun) || first.In("legume")
	case r.Lex.InSet("no flavour", noun) && second.In("fat", "cured", "condiment"): // celery ranch
		return !second.IsSeasoning() && !second.NameHas("sauce") && !second.Contains(noun)
	case (r.Lex.InSet("bowlful", noun) || first.NameHas("cottage")) && (second.In("yogurt") || second.NameHas("cottage") || second.In("supplement") && second.NameHas("protein")): // granola yogurt
		return right.to == len(m.Words) && first.Group != second.Group && !second.Contains(noun) || first.NameHas("cottage") != second.NameHas("cottage")
	case first.In("cheese") && second.In("nut"): // apple cheese almonds
		return noun == "cheese" || !r.Lex.InSet("snack cheese", noun)
	case first.In("snack") && second.In("nut") && second.Usual.Unit == lexicon.Tablespoon: // rice cake peanut butter
		return true
	case first.In("meat", "cured") && second.In("condiment"): // the fillings of a chicken bacon ranch wrap
		next := r.Table.ByWords(lexicon.Texts(m.Words[right.to:]))
		return next != nil && next.Unfilled
	case second.In("snack") && second.NameHas("cracker") && first.In("cured") && right.length() > 1: // salami cheese crackers
		return true
	case second.In("snack") && first.In("cheese") && !r.Lex.InSet("snack cheese", noun): // brie crackers
		return true
	case first.In("meat", "fried", "fish"): // pulled pork coleslaw
		return isSideDish(first, second) && !second.Contains(noun)
	case first.In("starch") && noun == "rice": // rice dal
		flatbread := second.In("bread") && r.Lex.InSet("flatbread", m.Words[right.to-1].Text)
		return flatbread || second.In("dish") && !second.Contains(noun) && !second.ContainsGroup(first.Group)
	case first.In("dairy") && second.In("hot") && second.Recipe == nil && len(spans) > 2: // cereal milk coffee
		return spans[len(spans)-3].food.In("cereal", "porridge")
	case first.In("dairy") && noun == "milk" && (left.length() == 1 || second.In("cereal")): // milk cheerios
		return (second.In("cereal", "porridge", "cookie", "supplement") || second.FirstName == "brownie") && m.Words[left.to].Text != "chocolate"
	case first.In("fat", "condiment") && second.In("vegetable", "starch", "legume") && len(spans) > 2 && spans[len(spans)-3].food.In("potato"): // potatoes gravy peas
		return !first.IsSeasoning() && !r.Lex.InSet("savoury", noun)
	case first.In("sweetener", "fat") && len(spans) > 2: // pancakes syrup bacon
		return spans[len(spans)-3].food.In("griddle", "bread", "porridge", "yogurt") && second.In("cured", "nut", "cereal", "dried", "hot", "dairy")
	}
	return first.In("cheese") && r.Lex.IsCounted(first.Usual.Unit) && second.Is(table.Side) // cheese string crackers
}

// isBarAndDrink finds "kit kat tea". A latte or an iced coffee does come in a bar's flavour.
func isBarAndDrink(m *phrase.Mention, first, second *table.Food) bool {
	return !m.HasWord("iced") && first.In("candy") && first.Usual.Unit == "bar" && second.In("hot", "cold") && second.Recipe == nil && !second.NameHas("chocolate")
}

// measuresLast reports whether a unit suits the last of some names better than the first, unlike that of "200 g steak butter".
func (r *Reader) measuresLast(m *phrase.Mention, spans []span) bool {
	const leastGain = 0.7 // in distance, which is a logarithm
	a, first, last := m.Amount, spans[0].food, spans[len(spans)-1].food
	if a.Unit == "" || m.Start == m.Words[0].Start {
		return a.Unit != ""
	}
	unsuited := !lexicon.IsExact(a.Unit) || lexicon.IsKitchenVolume(a.Unit) && r.Lex.IsCounted(last.Usual.Unit)
	onlyFirsts := unsuited && first.Usual.Unit == a.Unit && last.WeightOf(a.Unit) == 0
	return !onlyFirsts && r.distance(last, a) < r.distance(first, a)+leastGain
}

// isFruitOfItsOwn reports whether the fruit before the last name was eaten whole, and is no flavour of that food.
func (r *Reader) isFruitOfItsOwn(m *phrase.Mention, spans []span) bool {
	fruit, last := spans[len(spans)-2], spans[len(spans)-1]
	f, third := last.food, len(spans) > 2
	precededBy := func(groups ...string) bool { return third && spans[len(spans)-3].food.In(groups...) }
	switch {
	case !third && m.Amount.Count == one && !m.Amount.Article && !r.Lex.IsCounted(f.Usual.Unit) && f.In("porridge", "sweetener", "cereal"): // 1 banana oats
		return true
	case precededBy("fruit", "meat", "cured", "cheese", "sweetener", "candy", "condiment"): // one of several flavours
		return false
	case f.In("sandwich", "fruit"), f.NameHas("cracker") && last.length() > 1:
		return true
	case f.In("hot") && m.Amount.Count == one && m.Amount.Unit == "" && (!m.Amount.Article || r.Lex.InSet("staples", m.Words[last.from].Text)): // an apple coffee
		return true
	case f.In("yogurt", "cereal", "porridge", "bar", "hot"):
		return third || last.to < len(m.Words) || m.Amount.Stated() && m.Amount.Count < one
	}
	return third && !r.Lex.InSet("flavour", m.Words[fruit.from].Text) && (f.In("snack", "cold") || f.In("supplement") && !f.Drink)
}

// isUnheardOf reports whether two foods of a bare list of three or more would make a kind that no table has,
// of a food that does not come in just any kind: sausage chips, sauerkraut potato salad.
func (r *Reader) isUnheardOf(line string, m *phrase.Mention, left, right span) bool {
	first, second := left.food, right.food
	if m.Branded() || m.Listed() || !m.Amount.IsZero() || left.to != right.from {
		return false
	}
	flavour := first.Is(table.Topping) && !first.In("cured", "vegetable") || first.Is(table.Sweet) || first.In("fruit")
	anyKind := second.Unfilled || second.OpenFaced || second.Is(table.Sweet) && first.In("vegetable", "porridge") ||
		second.Is(table.Dish) && !second.In("salad") && !first.Is(table.Dish)
	if flavour || anyKind || second.Contains(m.Words[left.to-1].Text) || r.isFlavour(m.Words[left.from:left.to], second) {
		return false
	}
	both := &reading{Mention: piece(*m, left.from, right.to), line: line}
	return !slices.ContainsFunc(r.search(both), func(c table.Candidate) bool { return c.Unexplained() == 0 && c.Group == second.Group && !c.MissesNoun })
}

// opensMeal reports whether "a" counts only the first of two foods.
func (r *Reader) opensMeal(m *phrase.Mention, left, right span) bool {
	first, second := left.food, right.food
	switch {
	case first.Is(table.Dish) && (second.Drink || second.Is(table.Side)):
		return true
	case m.Branded(), first.Group == second.Group:
		return false
	case first.In("hot"):
		return r.Lex.InSet("staples", m.Words[left.to-1].Text) && second.In("bakery", "bread", "fruit")
	case left.from > 0 || right.to < len(m.Words):
	case first.In("fruit") && second.In("nut") && second.Usual.Unit == lexicon.Tablespoon:
		return true // an apple peanut butter
	case r.isMainstay(first, m.Amount) && isAccompaniment(second) && !second.ComesIn(first):
		return true // a bagel cream cheese, a bowl of oatmeal blueberries
	}
	isItem := r.Lex.IsCounted(first.Usual.Unit) && (first.Is(table.Dish) || first.In("bread", "egg", "bakery", "cookie", "yogurt", "bar"))
	return isItem && !second.ComesIn(first) && (second.In("fruit", "vegetable", "starch", "yogurt", "dairy") || second.Drink && r.Lex.InSet("staples", m.Words[right.from].Text))
}

// isMainstay reports whether a food is one that a meal is built around.
func (r *Reader) isMainstay(f *table.Food, a phrase.Amount) bool {
	plateful := f.In("starch") && r.Lex.InSet("vessel", a.Unit) && a.Unit != lexicon.Cup
	return plateful || f.Is(table.Dish) && !f.Drink || f.In("bread", "griddle", "porridge", "cereal", "yogurt", "meat", "fish")
}

// isAccompaniment reports whether a food is one that goes on another, or beside it.
func isAccompaniment(f *table.Food) bool {
	return f.Is(table.Topping) || f.Is(table.Produce) || f.In("starch", "legume", "supplement") && !f.Drink
}

// isSideDish reports whether a food is served beside a meat, rather than made with it.
// Macaroni and cheese may hold pulled pork, but not a pork chop.
func isSideDish(meat, f *table.Food) bool {
	isPair := f.Is(table.Pot) && strings.Contains(f.Name, " and ") && meat.Usual.Unit == lexicon.Piece && meat.In("meat")
	return f.In("potato", "vegetable") || f.In("starch") && meat.In("meat") || (isPair || f.In("salad") && !f.Unfilled) && !containsMeat(f)
}

func containsMeat(f *table.Food) bool {
	return slices.ContainsFunc(ingredients(f), func(i table.Ingredient) bool { return i.Food.Is(table.Flesh) })
}
