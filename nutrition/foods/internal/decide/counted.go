package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A pairing is a food, and a part that the line puts in or on it.
type pairing struct {
	*Reader
	host, part *reading
	word       string // the part's noun
	// opener is the link of the list that the part is in, if that is of what the host was made with.
	opener phrase.Link
}

// alreadyCounts reports whether the host's own figures already count a part.
func (r *Reader) alreadyCounts(host, part *reading, opener phrase.Link) bool {
	f := host.food()
	p := pairing{r, host, part, part.noun(), opener}
	// A dish may have a part by its first word, but a curry's coconut is no coconut rice.
	beside := f.Unfilled && part.in("condiment") || part.noun() == "rice" || part.noun() == "wing"
	if at := slices.IndexFunc(part.Words, func(t token) bool { return t.Is(lexicon.Food) && f.NameHas(t.Text) }); at >= 0 && host.is(table.Dish) && !beside {
		p.word = part.Words[at].Text
	}
	switch {
	case part.noun() == "patty" && r.anyIn("more", r.gapWords(host, part)):
		return false
	case part.in("bread") && isLonePatty(host):
		return false
	case part.in("bread") && host.is(table.InBread):
		return part.Link != phrase.And || !part.hasAmount()
	case host.in("sandwich") && part.Link == phrase.On && !part.Amount.Stated() && !part.in("salad", "vegetable"):
		return true // on wheat
	case p.hasOwnAmount():
		return p.isMadeWith() && p.isOfTheBatch()
	case p.isServedWith():
		return true
	case host.in("hot") && part.in("dairy"):
		return p.isOfRecipesGroup() || f.Contains("milk")
	case p.isCookedIn(), p.isLiquidAround(), p.isBakedIn(), p.isItsProtein():
		return true
	case f.Unfilled && host.in("salad") && !f.Contains(p.word) && !p.isOfRecipesGroup():
		return part.in("vegetable") && lexicon.IsExact(host.Amount.Unit)
	case p.isSpelledOut():
		return true
	case p.isOnlyBeside():
		return false
	case p.isMadeWith():
		return !isPlainFood(host) && !p.isFilledWith() && !p.isRichAddition() || f.Contains(p.word) || p.isItsMainStuff()
	case p.goesWithoutSaying():
		return true
	case isConfection(f):
		return part.in("candy", "nut", "dried", "cream", "sweetener", "cereal") || part.food().FirstName == "fruit salad"
	}
	return host.is(table.Dish) && p.isInDish() || p.isInParfait()
}

// isLonePatty reports whether a patty has no bun but the one that the line gives it, as no burger comes before it.
func isLonePatty(g *reading) bool {
	return g.noun() == "patty" && !strings.Contains(lexicon.Key(g.line[:g.Start]), "burger")
}

// isInParfait finds the berries and the granola that a parfait has, unless the line calls them extra.
func (p pairing) isInParfait() bool {
	host := p.host
	return p.shellWord(host.Words) == "parfait" && !p.anyIn("more", p.Lex.Words(host.line[host.End:])) && (p.isNamed() || strings.HasSuffix(p.word, "berry"))
}

func (p pairing) isMadeWith() bool { return p.opener != phrase.Run }

func (p pairing) hasOwnAmount() bool {
	g := p.part
	return p.Lex.InSet("vessel", g.Amount.Unit) && !p.isMadeWith() || g.Amount.Count > 0 && (g.Amount.Stated() || !p.isMadeWith() || g.Link == phrase.And || g.Link == phrase.Comma)
}

// isOfTheBatch reports whether a measured part went into all that was cooked, of which
// the host is a helping: a muffin made with 2 eggs. A topping in brackets is the helping's own.
func (p pairing) isOfTheBatch() bool {
	host, g, f := p.host, p.part, p.host.food()
	switch {
	case f.Contains(g.noun()), f.NameHas(g.noun()) && !f.Drink:
		return true
	case host.in("bakery", "cookie", "griddle"):
		return !p.anyIn("stuffing", p.gapWords(host, g)) && (g.in("egg", "dairy", "fat", "sweetener") || p.Lex.InSet("batter", p.word)) && p.opener == phrase.Made
	case !host.is(table.Dish), g.is(table.Topping) && p.opener != phrase.Made && !p.isOfRecipesGroup():
		return false
	}
	return p.isOfRecipesGroup() || f.Recipe == nil && host.is(table.Pot) && p.opener == phrase.Made && !g.food().Drink
}

func (p pairing) isNamed() bool {
	return p.host.food().Contains(p.word) || p.host.food().NameHas(p.word)
}

// onlySharesNoun reports whether the recipe has another food of the part's noun: butter, but no peanut butter.
func (p pairing) onlySharesNoun() bool {
	f := p.host.food()
	first := p.part.Words[0].Text
	other := (p.part.in("nut", "egg") || p.part.in("yogurt") && p.host.in("salad")) && !p.isOfRecipesGroup() ||
		!f.Contains(first) && (p.Lex.InSet("own kind", first) && !f.Is(table.Pot) || p.part.is(table.Side) && (p.Lex.IsCooked(first) || first == "sweet"))
	return other && len(p.part.Words) > 1 && f.Recipe != nil && p.word == p.part.noun()
}

func (p pairing) isOfRecipesGroup() bool { return p.host.food().ContainsGroup(p.part.food().Group) }

// isItsProtein finds the meat that a dish was ordered or made with, in the place of its usual one: pad thai with shrimp.
func (p pairing) isItsProtein() bool {
	host, g, f := p.host, p.part, p.host.food()
	if g.Link != phrase.With || !g.Amount.IsZero() || len(p.gapWords(host, g)) > 1 || g.Start < g.Words[0].Start {
		return false
	}
	if !f.Contains("meat") && !slices.ContainsFunc(ingredients(f), func(i table.Ingredient) bool { return i.Food.In("meat", "fish") }) {
		return false
	}
	namesProtein := slices.ContainsFunc(host.Words, func(t token) bool { return p.Lex.InSet("protein choice", t.Text) || p.Lex.InSet("meatless", t.Text) })
	// What is baked and cut has its meat minced, and a plain one is then served beside it.
	minced := len(g.Words) == 2 && g.Words[0].Text == "ground" && (host.is(table.Pot) || host.in("handheld", "meat"))
	chosen := len(g.Words) == 1 && p.Lex.InSet("protein choice", g.noun()) && host.is(table.Pot) && f.Each != lexicon.Piece && f.Each != lexicon.Slice && !f.NameHas("pie")
	return !namesProtein && (minced || chosen)
}

// isItsMainStuff finds the meat that a meatloaf or a patty was made of, and the powder of a protein shake.
func (p pairing) isItsMainStuff() bool {
	powder := p.part.in("supplement") && p.part.food().NameHas("protein") && p.isOfRecipesGroup()
	return powder || p.opener == phrase.Made && p.host.in("meat") && p.part.in("meat")
}

// isServedWith finds what a chain's figures include: the rice of a teriyaki bowl, the milk of an iced drink.
func (p pairing) isServedWith() bool {
	const fewestCarbsWithRice = 60 * one // grams
	f, g := p.host.food(), p.part
	withRice := g.in("starch") && !f.Drink && !f.In("sandwich") && f.Facts.Carbs.Amount >= fewestCarbsWithRice
	return f.Origin == table.FromChain && g.Link == phrase.With && !g.hasAmount() && (withRice || g.in("dairy") && f.In("blended"))
}

// isCookedIn finds the oil of roasted broccoli, and the milk of scrambled eggs or a smoothie.
func (p pairing) isCookedIn() bool {
	host := p.host
	if p.part.in("fat") {
		return host.is(table.Produce) && host.food().Contains(p.word)
	}
	return p.part.in("dairy") && (isBeatenEgg(host) && !p.part.food().NameHas("chocolate") || host.in("dairy") && host.food().NameHas("malted") || host.in("blended") && p.part.Link == phrase.In)
}

// isBeatenEgg reports whether eggs may have had milk stirred into them.
func isBeatenEgg(g *reading) bool {
	return g.in("egg") && !slices.ContainsFunc([]string{"boiled", "fried", "poached"}, func(way string) bool { return strings.Contains(g.food().Name, way) })
}

// isLiquidAround finds what a food sits in: peaches in juice, sardines in oil.
func (p pairing) isLiquidAround() bool {
	g := p.part
	return g.Link == phrase.In && !p.host.in("spirit", "supplement") && (g.food().Drink && !g.in("dairy") && (g.noun() != "soup" || p.host.is(table.Flesh)) || isPacked(p.host) && g.in("fat", "sweetener", "condiment"))
}

// isPacked reports whether a food came in a can or a jar, with its liquid.
func isPacked(g *reading) bool {
	f := g.food()
	return g.Amount.Unit == lexicon.Can || g.Amount.Pack == lexicon.Can || f.Contains("canned") || f.NameHas("pickled") || f.NameHas("pickle")
}

// isBakedIn finds the nuts of a muffin, and the pork of a listing's Egg Roll With Pork.
func (p pairing) isBakedIn() bool {
	g := p.part
	switch {
	case g.Link != phrase.With:
		return false
	case p.host.in("bakery"):
		return g.in("nut", "dried") && !g.food().NameHas("butter") || g.food().FirstName == "chocolate chips"
	}
	return p.host.Listed() && p.host.in("handheld") && g.Words[0].Capital && g.in("meat", "fish", "vegetable")
}

// isSpelledOut finds the kinds that a mixture is of: roasted vegetables (squash, onion).
func (p pairing) isSpelledOut() bool {
	f := p.host.food()
	return p.part.Link != phrase.With && p.part.inBrackets(p.host) && (f.Recipe != nil || f.NameHas("mixed")) && p.part.food().Group == f.Group
}

// goesWithoutSaying finds a part that any such food has: a cake's icing, the vodka of
// a Caesar, the mayonnaise of coleslaw.
func (p pairing) goesWithoutSaying() bool {
	const leastFatOfDressed = 5 * one // grams in 100
	host, g := p.host, p.part
	switch {
	case host.in("bakery") && (g.food().NameHas("frosting") || g.food().NameHas("icing")), host.is(table.Sweet) && p.Lex.InSet("layer", p.word):
		return true
	case host.in("cocktail"):
		return !g.hasAmount() && p.isOfRecipesGroup()
	case host.in("salad") && g.food().NameHas("mayonnaise"):
		return !host.food().Unfilled && host.food().Facts.Fat.Amount > leastFatOfDressed
	}
	return len(g.Words) == 1 && p.word == "meat" && (host.is(table.Dish) || host.in("meat"))
}

// isConfection reports whether whatever is sweet about a food is part of it: a cookie with cream filling.
func isConfection(f *table.Food) bool {
	return f.In("cookie", "bar", "candy") || isNutMix(f) || f.In("dessert") && f.NameHas("bar")
}

func isNutMix(f *table.Food) bool { return f.In("nut", "snack") && f.NameHas("mix") }

func (p pairing) isInDish() bool {
	host, g, f := p.host, p.part, p.host.food()
	switch {
	case g.in("starch") && g.Listed() && host.in("soup"):
		return true
	case g.in("starch") && f.Recipe != nil && !f.NameHas(p.word):
		return slices.ContainsFunc(f.Recipe, func(i table.Ingredient) bool {
			return (i.Food.In("starch", "pasta dish") || i.Food.Group == nil && i.Food.Contains(p.word)) && !p.isRiceBeside(g, i.Food)
		})
	case p.isNamed() && !p.onlySharesNoun(), f.NameHas("stew") && len(g.Words) == 1 && g.in("vegetable", "potato") && g.is(table.Produce) && g.Link != phrase.On:
		return true
	case lexicon.IsExact(host.Amount.Unit) && !g.is(table.Starchy) && !g.in("snack") && (!g.is(table.Topping) || host.is(table.Pot) && g.in("cured")):
		return true // it was measured with the dish
	}
	if f.Drink && (g.in("sweetener", "dessert", "candy", "fat") || p.word == "avocado") {
		return false // no usual smoothie is that rich
	}
	takesAnything := host.in("pizza", "mexican") || f.NameHas(lexicon.Stem("smoothie"))
	return takesAnything && !g.in("condiment", "cream", "supplement", "nut", "cereal") && (f.Drink || !p.Lex.InSet("hand fruit", p.word))
}
