package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A measured part may be the very stuff of its host, and then takes its place.

// leastShareOfIngredient is how much of a dish's calories an ingredient must give for a measure of it to be
// the dish's own, rather than a topping more.
const leastShareOfIngredient = 0.15

// measuresItself reports whether a part gives the amount of the host's own stuff:
// cereal with a cup of Cheerios, a ham sandwich with 3 slices of ham.
func (a assembly) measuresItself() bool {
	f := a.host.food()
	if a.isOnlyShellWord(a.host) && a.shell.Base == nil && len(a.parts) == 1 && !a.made {
		return false // a smoothie with a banana is more than the banana
	}
	if a.made && f.Is(table.Pot) && a.shell.Base == nil && len(a.parts) == 1 && a.parts[0].is(table.Flesh) {
		return false // nor is a curry only its meat
	}
	if f.RoughRecipe && !a.made && len(a.parts) == 1 && len(a.measured) == 1 && a.parts[0].in("meat", "egg") && a.isMeasuredApart(a.host, a.parts[0]) {
		return false // a cheeseburger with 8 oz of beef keeps its cheese
	}
	return slices.ContainsFunc(a.measured, func(g *reading) bool {
		if a.measuresItsName(g) || a.measuresItsSpirit(g) {
			return true
		}
		if f.Is(table.Dish) || a.word != "" {
			return (g.Amount.Stated() || a.made) && !a.anyIn("more", a.Lex.Words(g.text())) && slices.ContainsFunc(ingredients(f), func(i table.Ingredient) bool {
				named := i.Food.IsSame(g.food()) || (len(g.Words) == 1 || g.Branded()) && (isNamedBy(i.Food, g.noun()) || i.Food.IsA(g.noun()))
				return a.isChief(i) && a.replaces(g, i) && (a.made || named && !f.Is(table.Pot) && !f.In("salad")) && (a.made || len(a.measured) > 1 || !g.is(table.Starchy))
			})
		}
		return a.measuresItsKind(g)
	})
}

// measuresItsKind reports whether a part is a plain food again, under a more exact name. It is not if
// the food was counted itself: 1 egg with 100 g of egg whites.
func (a assembly) measuresItsKind(g *reading) bool {
	host, f, noun := a.host, a.host.food(), a.host.noun()
	if g.food().Group != f.Group || !g.Amount.Stated() || g.Amount.Unit == lexicon.Tablespoon || host.Amount.Count > one || lexicon.IsExact(host.Amount.Unit) {
		return false
	}
	counted := noun == "bar" || host.in("egg") && (host.hasAmount() || f.Recipe == nil && g.food().NameHas("white")) || host.Amount.Unit != "" && host.Amount.Unit == g.Amount.Unit
	isKind := g.noun() == noun || f.NameHas(g.noun()) || isNamedBy(g.food(), noun) || f.Contains(g.noun()) || f.Detail != "" && g.food().Detail == f.Detail
	return a.made || isKind && !counted && !a.areTwoKinds(host, g)
}

// measuresItsName reports whether a part weighs the meat that the host is named for: a steak sandwich with 6 oz of steak.
func (a assembly) measuresItsName(g *reading) bool {
	filled := a.shell.Base != nil && (a.host.in("sandwich") || a.some(func(g *reading) bool { return g.in("bread") }))
	namesPart := func(t token) bool { return t.Is(lexicon.Food) && isNamedBy(g.food(), t.Text) }
	named := a.host.HasWord(g.noun()) || slices.ContainsFunc(a.host.Words, namesPart) && !a.Lex.InSet("own order", g.noun())
	return filled && g.in("meat", "fish") && lexicon.Grams(g.Amount.Unit) > 0 && named && !a.isExtra()
}

// measuresItsSpirit reports whether a part is the pour of a cocktail: a mojito with 2 oz of rum.
// Shots are as often drunk beside one, unless it is named for them.
func (a assembly) measuresItsSpirit(g *reading) bool {
	named := a.host.HasWord(g.noun())
	poured := lexicon.IsExact(g.Amount.Unit) || named && g.Amount.Unit != "" && !g.Amount.Article
	return a.host.in("cocktail") && g.in("spirit") && poured && (a.host.Amount.CountOrOne() == one || a.isEach(g)) && !a.isExtra() &&
		slices.ContainsFunc(a.host.food().Recipe, func(i table.Ingredient) bool { return i.Food.IsSame(g.food()) })
}

// isExtra reports whether the line calls the parts more, on top of what the host holds.
func (a assembly) isExtra() bool { return a.anyIn("again", a.gapWords(a.host, a.parts[0])) }

// measuresItsMilk reports whether a part gives the milk that a hot drink is mostly made
// of, rather than a splash more: a latte with 250 ml of oat milk.
func (a assembly) measuresItsMilk() bool {
	const leastShareOfMilk = 0.3
	if !a.host.in("hot") || a.host.Amount.Count > one || a.isExtra() {
		return false
	}
	drink, _ := a.bestPortion(a.host)
	return slices.ContainsFunc(a.measured, func(g *reading) bool {
		milk, _ := a.bestPortion(g)
		return g.in("dairy", "cream") && g.Link != phrase.And && lexicon.IsExact(g.Amount.Unit) && slices.ContainsFunc(a.host.food().Recipe, func(i table.Ingredient) bool {
			return a.isChief(i) && a.replaces(g, i) && milk.Portion.Grams.Float() >= leastShareOfMilk*i.Weight*drink.Portion.Grams.Float()
		})
	})
}

// measuresNamesake reports whether a measured food straight after a dish is the one that the dish
// is named for, and so no second food: chicken wrap, 120 g chicken.
func (r *Reader) measuresNamesake(dish, g *reading) bool {
	isDish := dish.is(table.Dish) && !dish.food().Drink && !dish.in("soup", "pizza")
	ownOrder := g.is(table.Dish) || g.is(table.Starchy) || g.is(table.Side) || g.in("fried") || g.in("egg") && (!isBeatenEgg(g) || dish.noun() == "egg")
	return isDish && !ownOrder && g.Link.Adjoins() && g.Amount.Stated() &&
		(isNamedFor(dish, g) || g.in("cheese") && dish.HasWord("cheese")) && len(r.gapWords(dish, g)) == 0 && !r.isCalledExtra(dish, g)
}

// isMeasuredApart reports whether a part gives the amount of something that the dish's usual figures count
// already: a stir fry's meat, a salad's dressing.
func (r *Reader) isMeasuredApart(dish, g *reading) bool {
	f := dish.food()
	if !g.Amount.Stated() || g.added || dish.picked || !isReducible(f) || f.Drink || f.Origin == table.FromChain || r.isCalledExtra(dish, g) {
		return false
	}
	if g.in("fat") && g.Amount.Unit == lexicon.Teaspoon {
		return false // it goes on top
	}
	held, _ := r.ownIngredient(dish, f, g)
	if held == nil || !g.in("cheese") {
		return held != nil
	}
	// Cheese goes on top of a pot's dish, and cottage cheese or a cheese string comes beside any.
	sliced := (g.Amount.Unit == lexicon.Slice || typedGrams(g) > 0) && !lexicon.IsKitchenVolume(g.food().Usual.Unit)
	return !f.Is(table.Pot) && (held == g.food() || sliced)
}

// isMeatForOne reports whether the meat that a dish was made with is little enough to have all been in one helping.
func isMeatForOne(dish, g *reading) bool {
	const mostGrams = 300 * one
	return g.is(table.Flesh) && dish.Amount.Unit == "" && typedGrams(g) > 0 && typedGrams(g) <= mostGrams
}

// asWeighedFor reads a small weight of a pot's pasta or rice as dry, since that is when a cook weighs it.
func (r *Reader) asWeighedFor(dish, g *reading) *reading {
	const mostGramsDry = 125 * one
	grams := typedGrams(g)
	if !g.in("starch") || grams == 0 || grams > mostGramsDry || g.HasWord("cooked") || g.HasWord("dry") || !dish.is(table.Pot) || dish.food().NameHas("bowl") {
		return g
	}
	m := g.Mention
	m.Words = slices.Concat(phrase.PlacedAt(r.Lex.Tokens("dry", nil), g.Words[0].Start), g.Words)
	if dry := r.identify(g.line, m); !dry.isFixed() {
		return dry
	}
	return g
}

func (r *Reader) isCalledExtra(dish, g *reading) bool {
	rest := r.Lex.Words(g.line[dish.End:])
	return r.anyIn("as well", rest) || r.anyIn("more", rest) || slices.Contains(rest, "top")
}

// ownIngredient returns what a part takes the place of in a dish, and that ingredient's share of the dish's
// weight. With no recipe, only the meat is known: it gives most of the protein.
func (r *Reader) ownIngredient(host *reading, dish *table.Food, g *reading) (*table.Food, float64) {
	const meatsShareOfProtein = 0.7
	part := g.food()
	if dish.Recipe == nil {
		if !part.Is(table.Flesh) || part.In("cured") || !dish.Contains(g.noun()) || part.Facts.Protein.Amount == 0 {
			return nil, 0
		}
		return part, meatsShareOfProtein * dish.Facts.Protein.Amount.Float() / part.Facts.Protein.Amount.Float()
	}
	for _, i := range ingredients(dish) {
		same := i.Food.IsSame(part) || slices.ContainsFunc(g.Words, func(t token) bool { return t.Is(lexicon.Food) && i.Food.Contains(t.Text) }) && i.Food.Group == nil
		alike := i.Food.Group == part.Group && (isNamedBy(i.Food, g.noun()) || part.Is(table.Flesh) && isNamedBy(i.Food, g.Words[0].Text) ||
			part.In("starch") && !r.isRiceBeside(g, i.Food) || part.NameHas("dressing") && dish.In("salad"))
		if (same || alike || r.isOtherMeat(host, i, g)) && (i.Energy >= leastShareOfIngredient || dish.NameHas(g.noun())) {
			return i.Food, i.Weight
		}
		if at := slices.IndexFunc(i.Food.Recipe, isBeef); at >= 0 && i.Food.In("condiment") && part.In("meat") { // that of a meat sauce
			return i.Food.Recipe[at].Food, i.Weight * i.Food.Recipe[at].Weight
		}
	}
	return nil, 0
}

func isBeef(i table.Ingredient) bool { return i.Food.Contains("beef") }

// isOtherMeat reports whether a weighed meat takes the place of one that only the dish's usual recipe has, and not its name: tacos with 4 oz of carnitas.
func (r *Reader) isOtherMeat(dish *reading, i table.Ingredient, g *reading) bool {
	return i.Food.In("meat") && g.in("meat", "fish") && isPart(g) && typedGrams(g) > 0 && !dish.in("sandwich", "pizza") &&
		(!r.namesMeat(dish) || isNamedFor(dish, g)) && (g.in("meat") || !dish.food().Contains(g.noun()))
}

// spreadOf takes the spoonful beside bread that is named for its spread, and returns that much of the
// spread: peanut butter toast, 1 tbsp. For any other food it is nil.
func (r *Reader) spreadOf(g *reading) *reading {
	if g.isFixed() || g.picked || !lexicon.IsSpoon(g.Amount.Unit) || r.isEach(g) || !g.amountTrails() && !g.food().NameHas("toast") {
		return nil
	}
	recipe := g.food().Recipe
	if len(recipe) < 2 || !recipe[0].Food.In("bread") || !lexicon.IsSpoon(recipe[1].Food.Usual.Unit) {
		return nil
	}
	spread := g.implied(recipe[1].Food, g.Amount)
	spread.Link = phrase.Made
	g.Amount, _, _ = g.EndAmounts(r.Lex)
	return spread
}
