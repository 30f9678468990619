package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// byProduct reads a name as a flavour of what its brand is known for, or of the
// bar that it comes as: Quest White Chocolate Raspberry is no chocolate.
func (r *Reader) byProduct(g *reading, q table.Query, found []table.Candidate) []table.Candidate {
	if isOnlyChain(g) {
		return r.chainStaple(g)
	}
	product := r.brandProduct(q.Words)
	if isBar(g) {
		product = r.barProduct(g, product, found)
	}
	if product != nil && product.NameHas("protein") && (g.noun() == "shake" || g.Words[0].Text == "shake") {
		product = r.Table.Everyday("protein shake") // and no milkshake
	}
	if product != nil && product.In("bar") && g.Amount.Unit == lexicon.Cup {
		product = r.Table.Everyday("cereal") // nobody measures bars that way
	}
	if g.Amount.Unit == "pint" && (len(found) == 0 || isBeersNamesake(found[0].Food)) && !r.Ingredients {
		return asStandIns([]table.Candidate{{Food: r.Table.Everyday("beer"), MissedBrands: g.Words}})
	}
	if product != nil && len(found) > 0 && r.isOwnKind(g, found[0], product) {
		return slices.Insert(slices.Clone(found), 0, table.Candidate{Food: product, Cost: found[0].Cost - standInCost, MissedBrands: found[0].MissedBrands, ByMaker: true})
	}
	if product == nil || len(found) > 0 && !r.givesWay(g, found[0], product) {
		return found
	}
	name := product.Name
	if product.IsSame(r.Table.Everyday("pizza")) {
		name = "pizza" // the topping is for the line to say
	}
	q.Words, q.AnyOrder = slices.Concat(q.Words, r.nameTokens(name)), true
	kinds := slices.DeleteFunc(slices.Clone(r.find(q)), func(c table.Candidate) bool { return c.Group != product.Group || c.UntypedCost > 0 })
	if len(kinds) == 0 {
		kinds = []table.Candidate{{Food: product}}
	}
	return asStandIns(kinds)
}

// isBeersNamesake finds the foods that nobody has by the pint, and so only share a word with a beer: a pint of honey brown.
func isBeersNamesake(f *table.Food) bool {
	const richestLiquid = 250 * one // calories in 100 g
	return (f.Group == nil || f.In("sweetener", "cheese")) && f.Facts.Calories > richestLiquid
}

func isOnlyChain(g *reading) bool {
	return !slices.ContainsFunc(g.Words, func(t token) bool { return !t.Is(lexicon.Chain) })
}

// chainStaple returns what an amount of a chain that is known for one food must
// be of: 2 slices of Domino's. The name of any other is no food.
func (r *Reader) chainStaple(g *reading) []table.Candidate {
	staples := [...]struct{ set, food string }{
		{"pizzeria", "pizza"}, {"sub shop", "sub"}, {"smoothie bar", "smoothie"}, {"chicken shop", "fried chicken"}, {"nugget shop", "chicken nuggets"},
	}
	for _, s := range staples {
		known := slices.ContainsFunc(g.Words, func(t token) bool { return r.Lex.InSet(s.set, t.Text) })
		if f := r.Table.Everyday(s.food); known && !g.Amount.IsZero() && r.hasMeasure(f, g.Amount) && (g.Amount.Unit != "" || f.Drink || f.In("sandwich")) {
			return asStandIns([]table.Candidate{{Food: f, MissedBrands: g.Words}})
		}
	}
	return nil
}

// asStandIns returns the candidates with the foods that they lack as mere flavours.
func asStandIns(kinds []table.Candidate) []table.Candidate {
	standIns := make([]table.Candidate, len(kinds))
	for i, c := range kinds {
		standIns[i] = table.Candidate{
			Food: c.Food, Cost: standInCost + c.Cost - kinds[0].Cost, Flavours: slices.Concat(c.Flavours, c.MissedFoods), MissedBrands: c.MissedBrands, ByMaker: true,
		}
	}
	return standIns
}

// isPutAsFood tells "a Klondike" from the brands in "a kind lady" and "my quest for abs".
func isPutAsFood(g *reading) bool {
	last := g.LastWord()
	lead := " " + lexicon.Key(g.line[:last.Start])
	if strings.HasSuffix(lead, " at") || last.Tag == "" && (lead == " in" || strings.HasSuffix(lead, " at the")) {
		return false // shopping at Costco
	}
	return g.Amount.Stated() || g.standsAlone() || !last.Is(lexicon.Ordinary) && (g.Amount.Article || g.Words[0].Capital || g.Start == 0 || g.Link != phrase.Run)
}

// brandProduct returns the food that a brand among the words is known for, or nil.
func (r *Reader) brandProduct(words []token) *table.Food {
	for i, t := range words {
		switch {
		case t.Is(lexicon.Brand) && t.Tag != "":
			return r.Table.Everyday(t.Tag)
		case t.Is(lexicon.Chain) && r.Lex.InSet("pizzeria", t.Text) && r.namesToppings(words):
			return r.Table.Everyday("pizza")
		case t.Is(lexicon.Chain) && r.Lex.InSet("sub shop", t.Text) && r.namesFillings(words):
			return r.Table.Everyday("sub")
		case t.Tag == lexicon.TagBrand:
			f, _ := r.Table.Longest(words[i:]) // the brand is one of the food's names
			return f
		}
	}
	return nil
}

// namesToppings reports whether the only foods among the words are ones that a
// pizzeria does not sell by themselves.
func (r *Reader) namesToppings(words []token) bool {
	spans := r.spans(words)
	return len(spans) > 0 && !slices.ContainsFunc(spans, func(s span) bool { return !s.food.In("cured", "cheese", "vegetable") })
}

// namesFillings reports whether the only foods among the words are ones that a sub shop puts in a sub.
func (r *Reader) namesFillings(words []token) bool {
	spans := r.spans(words)
	return len(spans) > 0 && !slices.ContainsFunc(spans, func(s span) bool { return !s.food.In("cured", "meat", "fish") })
}

func isBar(g *reading) bool {
	at := slices.IndexFunc(g.Words, func(t token) bool { return t.Text == "bar" })
	return at == len(g.Words)-1 || g.Listed() && (at >= 0 && g.Words[0].Tag != lexicon.TagCounter || g.Amount.Unit == "bar")
}

// barProduct returns the kind of bar to stand in for one that no table has, or nil.
func (r *Reader) barProduct(g *reading, branded *table.Food, found []table.Candidate) *table.Food {
	best := table.Candidate{Food: &table.Food{}, MissesNoun: true}
	if len(found) > 0 {
		best = found[0]
	}
	made := g.Has(lexicon.Brand) || g.Has(lexicon.Strange)
	switch {
	case branded != nil && branded.WeightOf("bar") > 0:
		return branded
	case !best.MissesNoun && (best.WeightOf("bar") > 0 || best.NameHas("bar")) && (len(best.MissedBrands) == 0 || g.Has(lexicon.Food)):
		return nil
	case branded != nil && branded.In("dessert"):
		return r.Table.Everyday("ice cream bar")
	case best.In("cereal", "porridge", "fruit", "dried", "yogurt") && !made:
		return r.Table.Everyday("granola bar")
	case made || g.Listed() || best.In("nut"):
		return r.Table.Everyday("protein bar")
	}
	return nil
}

// givesWay reports whether the best candidate may be only the flavour of a product.
func (r *Reader) givesWay(g *reading, best table.Candidate, product *table.Food) bool {
	namesOtherFood := slices.ContainsFunc(g.Words, func(t token) bool {
		return t.Is(lexicon.Food) && t.Tag != lexicon.TagBrand && !r.Table.Qualifies(t.Text, product) && !product.NameHas(t.Text)
	})
	akin := best.IsSame(product) || best.Group == product.Group && best.UntypedCost == 0 && (!best.Drink || product.In("dairy")) && isAlike(best.Food, product)
	switch {
	case akin && len(best.MissedFoods) == 0:
		return false
	case g.isPlural() && best.NameHas(g.noun()) && strings.HasPrefix(product.Name, g.noun()+" "): // pancakes are no pancake syrup
		return false
	case best.Origin != table.FromEveryday && len(best.MissedBrands) == 0 && best.Covers() && (len(g.Words) > 1 || g.NamesFood()): // a table has that very product
		return false
	case isBar(g), best.MissesNoun, !namesOtherFood, isCalorieFree(product) && best.Drink && !isCalorieFree(best.Food):
		return true
	case product.In("pizza") && best.In("condiment") && len(r.spans(g.Words)) == 1 && !g.HasWord("pizza") && g.Amount.Unit != lexicon.Slice: // a pizzeria's dip
		return false
	case best.Group == nil, best.Group == product.Group:
		return len(best.MissedFoods) > 0
	}
	// Makers of sauces also sell oil, tomatoes and cheese, and those of cookies sell cake.
	return product.ComesIn(best.Food) && !best.In("fat") && (!product.In("cookie") || !best.In("bakery")) && (!product.In("condiment") || !best.In("vegetable", "cheese"))
}

// isCalorieFree finds the drinks whose flavours are named after sweet ones: Zevia ginger ale.
func isCalorieFree(f *table.Food) bool {
	const mostCalories = 5 * one // in 100 g
	return f.In("cold") && !f.PerServing() && f.Facts.Calories < mostCalories
}

// isOwnKind reports whether a maker sells only a kind of the candidate that is unlike
// the usual one: a Red Baron cheese pizza is a frozen pizza.
func (r *Reader) isOwnKind(g *reading, best table.Candidate, product *table.Food) bool {
	name := r.Lex.Words(product.Name)
	isMakers := slices.ContainsFunc(g.Words, func(t token) bool { return t.Tag == lexicon.TagBrand && best.NameHas(t.Text) })
	if best.Origin != table.FromEveryday || best.IsSame(product) || !r.Lex.InSet("unusual", name[0]) || isMakers {
		return false
	}
	if product.In("dish") { // a frozen dinner
		return best.In("dish", "pasta dish", "meat") && !best.NameHas("pie") && !lexicon.IsExact(g.Amount.Unit)
	}
	usual := r.Lex.Words(best.Name)
	return best.Group == product.Group && (usual[len(usual)-1] == name[len(name)-1] || best.In("cheese", "blended"))
}
