package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// put notes that a part is in or on its host, which makes its portion smaller.
func (r *Reader) put(host, g *reading) *reading {
	split := host.in("bread") && g.Link != phrase.On && host.food().NameHasAny(r.Lex, "split bread") &&
		(g.in("vegetable") || r.Table.Everyday("deli "+g.food().Name) != nil)
	sandwich := host.is(table.InBread) || r.shellWord(host.Words) == "wrap" || split
	filled := host.in("cured", "cheese", "nut", "meat", "fish", "sweetener") && g.Link == phrase.On
	switch {
	case g.in("bread") && (sandwich || filled && !g.food().NameHas("toast") && host.food().Each != "link" && !host.food().NameHas("wiener")):
		if !g.hasAmount() && g.food().Usual.Unit == lexicon.Slice {
			g.Amount.Count, g.Amount.Unit = 2*one, lexicon.Slice
		}
	case sandwich, host.in("egg") && r.shellWord(host.Words) != "" && (g.in("cheese") || g.food().NameHas("ham")):
		g.setting = portion.Filling
		chosen := (g.picked || g.preference.chosen != nil) && g.restated == "" // by the member, rather than implied by the dish
		isCookedToOrder := g.HasWord("grilled") || g.HasWord("shredded")
		if deli := r.Table.Everyday("deli " + g.food().Name); deli != nil && !chosen && !isCookedToOrder && (!g.hasAmount() || g.Amount.Unit == lexicon.Slice) {
			g.candidates = slices.Insert(slices.Clone(g.candidates), 0, table.Candidate{Food: deli})
		}
	case host.is(table.Dish) && !host.is(table.Pot) || r.shellWord(host.Words) != "" && !host.is(table.Pot):
		g.setting = portion.Topping
	case g.Link != phrase.On && !g.in("meat", "fried", "fish", "cured", "legume", "vegetable"):
		g.setting = portion.Topping
	}
	return g
}

// stirIntoDrinks finds the milk and the sugar of a hot drink, on either side of it.
func (r *Reader) stirIntoDrinks(readings []*reading) {
	stirred := func(g *reading) bool { return g.is(table.Stirred) && g.Label == "" }
	hasCereal := slices.ContainsFunc(readings, func(g *reading) bool { return g.in("cereal", "porridge") })
	for i, drink := range readings {
		if !drink.in("hot") {
			continue
		}
		var additions []*reading
		for _, g := range readings[i+1:] {
			plusSome := g.Link == phrase.Plus && g.Amount.IsZero() && stirred(g) && !g.food().NameHas("chocolate") && !hasCereal // coffee + milk
			apart := g.Link.Separates() && !plusSome || g.in("dairy") && (g.Link == phrase.And || g.Link == phrase.Comma) && (g.Amount.Article || g.food().NameHas("chocolate"))
			if g.food().IsSame(r.Table.Everyday("ice cubes")) {
				continue
			}
			if !stirred(g) || apart {
				break
			}
			additions = append(additions, g)
		}
		each := r.areForEach(drink, additions)
		for _, g := range additions {
			if g.food().Usual.Unit == lexicon.Teaspoon && isPlainSpoon(g) {
				g.Amount.Unit = lexicon.Teaspoon
			}
			if g.setting = portion.InDrink; !g.hasAmount() || g.Amount.Article && g.Amount.Unit == "splash" && drink.Amount.Unit != lexicon.Shot || each || r.isEach(g) {
				r.stirIntoEach(g, drink)
			}
		}
		for j := i - 1; j >= 0 && (drink.Link == phrase.In || drink.Link == phrase.Run) && stirred(readings[j]); j-- {
			if j == 0 || drink.Link == phrase.In || !readings[j-1].in("cereal", "porridge") { // the milk of "cereal milk coffee" is the cereal's
				readings[j].setting = portion.InDrink
			}
		}
	}
}

// isPlainSpoon finds the spoon that is a tablespoon anywhere but in a cup of coffee.
func isPlainSpoon(g *reading) bool {
	text := lexicon.Key(g.text())
	return g.Amount.Unit == lexicon.Tablespoon && g.Amount.Size == "" && strings.Contains(text, "spoon") && !strings.Contains(text, "table") && !strings.Contains(text, "soup")
}

// stirIntoEach gives each cup of a drink its own milk or sugar. A very large one counts as two.
func (r *Reader) stirIntoEach(g, drink *reading) {
	const gramsPerMug = 350
	cups := drink.Amount.Count
	if result, err := r.bestPortion(drink); err == nil {
		switch mugs := (result.Portion.Grams / gramsPerMug).Round(0); {
		case lexicon.IsExact(drink.Amount.Unit) && drink.Amount.Unit != lexicon.Cup:
			cups = mugs
		case drink.Amount.Size != "" && !g.hasAmount() && g.Extent == 0 && isTakenToTaste(g.food()):
			cups = max(cups, mugs)
		}
	}
	if cups > one {
		r.multiply(g, cups)
	}
}

// isTakenToTaste finds the milk and the sugar that a large cup gets more of, unlike its whipped cream.
func isTakenToTaste(f *table.Food) bool {
	return f.WeightOf("splash") > 0 && !f.NameHas("whipped") || f.Usual.Unit == lexicon.Teaspoon
}
