package decide

import (
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A part may be an addition that no usual helping of its host has, even where the line says "made with".

// isFilledWith finds the ham of a crepe and the bacon of a burger, which a plain one lacks.
func (p pairing) isFilledWith() bool {
	if p.anyIn("stuffing", p.gapWords(p.host, p.part)) && (p.host.in("griddle", "dried") || p.host.is(table.Produce)) {
		return true // dates stuffed with almonds
	}
	if p.isNamed() || p.isOfRecipesGroup() || isInside(p.host, p.part) {
		return false
	}
	return p.host.in("griddle") && p.part.in("cured", "meat", "fish") || p.host.in("griddle", "sandwich") && p.part.in("cheese") ||
		p.host.in("sandwich") && p.word == "bacon"
}

// isRichAddition finds what a food was made with that no usual one has: the whey of a smoothie, the bacon
// of macaroni and cheese, the honey that is blended into a yogurt.
func (p pairing) isRichAddition() bool {
	host, g, f := p.host, p.part, p.host.food()
	switch {
	case host.Listed(), host.Branded(), f.PerServing(), p.isNamed(), p.isOfRecipesGroup(), lexicon.IsExact(host.Amount.Unit) && host.is(table.Dish):
		return false
	case host.in("blended"):
		return g.in("supplement", "nut", "porridge") || p.word == "avocado"
	case host.in("yogurt"), host.in("cheese") && f.NameHas("cottage"):
		return p.opener == phrase.Made && g.in("cereal", "nut", "sweetener", "fruit", "supplement")
	case host.in("pasta dish"), f.NameHas("instant"):
		return g.in("cured") || (g.is(table.Flesh) || g.in("egg") && f.Recipe == nil) && !containsMeat(f) && !f.Contains("meat")
	case host.in("snack"):
		return p.opener == phrase.Was && g.in("nut", "fruit", "egg") && !isNutMix(f)
	}
	return host.in("griddle") && (g.in("supplement", "candy", "nut") || p.opener == phrase.Was && g.in("sweetener", "fruit", "cream"))
}

// isOnlyBeside finds a dip or a topping after a dash, which is no flavour of its snack, and the
// rice or the bread that a pot has none of: pretzels - hummus, curry - rice.
func (p pairing) isOnlyBeside() bool {
	host, g := p.host, p.part
	if g.Link == phrase.Was && host.is(table.Pot) && g.is(table.Starchy) && !host.Listed() && !host.in("pasta dish") {
		inSoup := host.in("soup") && g.inBrackets(host)
		return !p.isNamed() && (g.in("bread") || !inSoup && host.food().Recipe != nil && !p.isOfRecipesGroup())
	}
	return p.opener == phrase.Was && (host.in("snack", "yogurt") || host.food().NameHas("cottage")) && !host.Branded() &&
		(g.in("cereal", "fruit") && !host.in("snack") && !p.isNamed() || g.in("condiment", "nut", "legume") && !p.isFlavour(g.Words, host.food()) && !g.food().IsSeasoning())
}
