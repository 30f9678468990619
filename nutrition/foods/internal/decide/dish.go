package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// compose makes a dish and its parts count once, and notes where each food was put.
func (r *Reader) compose(readings []*reading) []*reading {
	var composed []*reading
	for len(readings) > 0 {
		host, n := readings[0], 1
		if len(readings) > 1 && (r.isNamedAgain(host, readings[1]) || isPacketOf(host, readings[1])) {
			if !readings[1].hasAmount() {
				readings[1].Amount = host.Amount
			}
			readings[1].Link, readings = host.Link, readings[1:]
			continue
		}
		if len(readings) > 1 && r.countsHost(host, readings[1]) || len(composed) == 0 && len(readings) == 2 && r.isTrackersUnit(host, readings[1]) {
			host.Amount = readings[1].Amount
			readings = slices.Delete(readings, 1, 2)
		}
		if len(readings) > 1 && isOwnPair(host, readings[1]) && !r.isCalledSide(host, readings[1]) {
			readings = slices.Delete(readings, 1, 2)
		}
		for n < len(readings) && (readings[n].ingredient && (n == 1 || readings[n-1].ingredient) || r.isPartOf(host, readings[n], n == 1)) {
			n++
		}
		composed = append(composed, r.repeat(host, r.composeOne(host, readings[1:n]))...)
		readings = readings[n:]
	}
	r.stirIntoDrinks(composed)
	r.applyExtents(composed)
	return r.addImplied(composed)
}

// isNamedAgain reports whether a dish's parts are themselves the name of such a
// dish: a stir fry with beef and broccoli.
func (r *Reader) isNamedAgain(host, g *reading) bool {
	return !host.isFixed() && !g.isFixed() && (g.Link == phrase.With || g.Link == phrase.Made) && (!g.hasAmount() || g.amountTrails() && !host.Amount.Stated()) && r.isOnlyShellWord(host) &&
		g.food().NameHas(r.shellWord(host.Words)) && slices.ContainsFunc(g.Words, isAnd)
}

// isPacketOf finds what a dish was cooked from, if that goes by the dish's own name: ramen with a pack of instant noodles.
func isPacketOf(dish, g *reading) bool {
	if dish.isFixed() || g.isFixed() || !isPart(g) || g.Amount.Unit != lexicon.Package {
		return false
	}
	return dish.is(table.Pot) && g.food().Group == dish.food().Group && g.food().NameHas(dish.noun()) && !dish.food().IsA(dish.noun())
}

// countsHost reports whether a food only says how many the one before it was: scrambled eggs, 3 eggs.
func (r *Reader) countsHost(host, g *reading) bool {
	if host.isFixed() || g.isFixed() || host.hasAmount() || !g.Link.Adjoins() || !g.Amount.Stated() || g.Amount.Unit != "" {
		return false
	}
	return len(g.Words) == 1 && g.noun() == host.noun() && host.isPlural() && g.in("egg") && host.in("egg") &&
		len(r.gapWords(host, g)) == 0 && !r.precedesAnother(g)
}

// isTrackersUnit reports whether a counted noun after a comma is only what the food before it is: Banana, 1 fruit.
func (r *Reader) isTrackersUnit(host, g *reading) bool {
	if host.isFixed() || g.isFixed() || host.hasAmount() || !g.Link.Adjoins() || g.Link == phrase.Run || !g.Amount.Stated() || g.Amount.Unit != "" || len(g.Words) != 1 {
		return false
	}
	f, noun := host.food(), g.noun()
	isNoun := strings.HasSuffix(host.noun(), noun) || f.IsA(noun) && !f.In("cheese", "nut")
	return isNoun && host.Words[0].Capital && !g.Words[0].Capital && len(r.gapWords(host, g)) == 0
}

// isOwnPair reports whether two of a dish's own parts have been taken for another dish: pho with beef and noodles.
func isOwnPair(host, g *reading) bool {
	if host.isFixed() || g.isFixed() || g.picked || g.hasAmount() || g.Link != phrase.With && g.Link != phrase.Made || !host.is(table.Dish) || !g.is(table.Dish) {
		return false
	}
	return len(g.Words) == 3 && isAnd(g.Words[1]) && host.food().Contains(g.Words[0].Text) && host.food().Contains(g.noun())
}

// isPartOf reports whether g is in or on the host, given that the foods between them are.
func (r *Reader) isPartOf(host, g *reading, first bool) bool {
	if host.isFixed() || g.isFixed() || g.Link.EndsDish() || g.Amount.Unit == lexicon.Serving {
		return false
	}
	inList := g.Link == phrase.And || g.Link == phrase.Comma
	if first && (isPour(host, g) || r.measuresNamesake(host, g) || r.topsEach(host, g)) {
		return true
	}
	if first && (inList || g.Link == phrase.Run && !r.runsOnInto(host, g)) {
		return false
	}
	liquid := host.food().Drink || host.in("porridge", "cereal", "supplement", "soup") || host.in("egg", "griddle") && (g.in("dairy") || g.isWater())
	switch {
	case first && g.Link == phrase.Was && host.in("sandwich") && g.is(table.Side) && g.isPlural() && !isInside(host, g):
		return false // turkey sandwich - chips and a pickle
	case first && g.Link == phrase.Was && !liquid && r.isServedWhole(g) && g.food().Group != host.food().Group && !isInside(host, g):
		return false // a turkey sandwich - a coke
	case first && g.Link == phrase.Was:
		return r.isDishOrShell(host) || g.food().Group == host.food().Group || !g.hasAmount()
	case host.is(table.Dish) && !g.hasAmount() && g.inBrackets(host):
		return true
	case g.in("hot", "blended") && g.Link == phrase.In, r.isOrderedBeside(host, g):
		return false
	case host.in("hot") && inList && g.in("bread", "griddle", "bakery", "egg", "porridge", "yogurt", "cereal"):
		return false
	case g.Link == phrase.Made:
		return !r.isCalledSide(host, g)
	case g.food().Drink:
		return liquid && !g.in("hot", "beer", "wine") && (g.in("dairy") || host.food().Drink || g.Link != phrase.And) || g.Link == phrase.In
	case host.in("blended"):
		return !g.is(table.Dish) && !g.is(table.Side) && !g.in("bakery", "bread", "griddle", "egg", "cured", "meat", "fried", "fish")
	case g.is(table.Dish), g.is(table.Side) && !host.is(table.Pot), host.is(table.Dish) && g.is(table.Sweet):
		return false
	}
	return !g.in("fruit", "yogurt") || !inList || !host.in("sandwich", "mexican", "pizza", "egg") || slices.ContainsFunc(lexicon.Texts(host.Words), g.food().NameHas)
}

// isServedWhole finds "a coke", "a banana" and "a muffin", which go into no dish but a drink or a bowl of something.
func (r *Reader) isServedWhole(g *reading) bool {
	if g.food().Drink {
		return g.Amount.Article && !lexicon.IsExact(g.Amount.Unit) && g.Amount.Unit != "splash"
	}
	return g.Amount.Article && g.Amount.Unit == "" && (g.is(table.Dish) || g.is(table.Sweet) || r.Lex.InSet("hand fruit", g.noun()))
}

// isPour finds the spirit that a cocktail is named for, measured straight after it: vodka soda, 1 oz vodka.
func isPour(cocktail, g *reading) bool {
	return g.Link.Adjoins() && cocktail.in("cocktail") && g.in("spirit") && g.Amount.Unit != "" && !g.Amount.Article && cocktail.HasWord(g.noun())
}

// isOrderedBeside reports whether a food is an order of its own, which comes with a dish and is not in it: pizza with wings.
func (r *Reader) isOrderedBeside(dish, g *reading) bool {
	f := g.food()
	shell, _ := r.shell(dish)
	switch {
	case g.Link == phrase.On, g.Link == phrase.Made, g.Link == phrase.In, g.Link == phrase.Was:
		return false
	case g.Link == phrase.With && dish.in("sandwich") && (g.noun() == "yogurt" && dish.nameText() == "sandwich" || g.nameText() == "fruit"):
		return true
	case g.Amount.Article && r.Lex.InSet("hand fruit", g.noun()) && (dish.in("sandwich", "mexican", "pizza", "soup") || r.shellWord(dish.Words) == "wrap"):
		return true
	case g.noun() == "bar" && !lexicon.IsExact(g.Amount.Unit), r.isCalledSide(dish, g), g.in("bread") && g.HasWord("garlic") && dish.is(table.Dish):
		return true
	case dish.in("sandwich") && dish.food().RoughRecipe && g.hasAmount() && g.in("egg") && f.NameHas("boiled"):
		return true // a breakfast sandwich's own egg is fried
	case !dish.is(table.Dish), dish.in("salad"), dish.food().NameHas("wrap"), r.isOnlyShellWord(dish) && (shell.AnyFilling || shell.Base == nil && !dish.in("soup")):
		return false
	case g.in("bread"):
		return g.Link == phrase.With && (dish.is(table.Pot) || dish.in("pizza") && !r.anyIn("flatbread", lexicon.Texts(g.Words))) && !dish.food().ContainsGroup(f.Group) || f.NameHas("garlic")
	case dish.in("pizza") && g.in("starch"):
		return true
	case dish.in("mexican") && g.noun() != "wing":
		filled := dish.food().Contains(g.noun()) || dish.food().NameHas("burrito") || dish.food().NameHas("bowl") || dish.food().NameHas("nacho")
		return g.Link == phrase.With && (g.in("starch") || f.NameHas("refried")) && !filled
	}
	return !dish.in("soup") && r.Lex.InSet("own order", g.noun()) && (g.isPlural() || len(g.Words) > 1) && !dish.food().NameHas(g.noun()) && !g.in("cured")
}

// isCalledSide finds "rice on the side" and "a side of eggs". A salad's dressing and a pho's noodles may be served there, and are still its own.
func (r *Reader) isCalledSide(dish, g *reading) bool {
	called := strings.HasPrefix(lexicon.Key(g.line[g.End:]), "on the side") || strings.Contains(lexicon.Key(g.line[min(dish.End, g.Start):g.End]), "side of")
	own := dish.food().Contains(g.noun()) && !g.Amount.Stated() && (g.Definite || !dish.food().RoughRecipe)
	return called && !g.is(table.Topping) && !own
}

// runsOnInto reports whether a food with no joiner before it is a part of the
// dish, as it is in "wedge salad blue cheese bacon".
func (r *Reader) runsOnInto(host, g *reading) bool {
	if host.in("egg") && r.shellWord(host.Words) != "" { // omelet 3 eggs ham mushrooms
		return g.in("egg") && !host.hasAmount() || !g.hasAmount() && (g.in("cheese", "vegetable") || g.food().NameHas("ham"))
	}
	if r.isVague(host) && host.in("blended") { // shake whey banana
		return g.in("supplement") && !g.food().Drink
	}
	if host.in("sandwich") && g.in("bread") && !g.hasAmount() { // tuna sub whole wheat bread
		return g.food().NameHas("bread") && host.Has(lexicon.Chain)
	}
	return host.is(table.Dish) && !host.food().Drink && !g.hasAmount() && g.Amount.Size == "" && !g.isPlural() &&
		(g.in("cheese", "cured", "condiment", "vegetable") || g.in("meat", "egg", "legume", "potato") && host.food().Contains(g.noun()))
}

// inBrackets reports whether g stands in a bracket that opens after the host.
func (g *reading) inBrackets(host *reading) bool {
	between := g.line[min(host.End, g.Start):g.Start]
	return strings.Count(between, "(") > strings.Count(between, ")")
}

func (r *Reader) composeOne(host *reading, parts []*reading) []*reading {
	watered := slices.ContainsFunc(parts, func(g *reading) bool { return g.isWater() })
	parts = slices.DeleteFunc(slices.Clone(parts), func(g *reading) bool {
		return g.isWater() && (g.Link != phrase.With && g.Link != phrase.And || !g.hasAmount())
	})
	if len(parts) == 0 {
		return []*reading{host}
	}
	if first := parts[0]; first.Link == phrase.Was && len(parts) > 1 && first.food().IsSame(host.food()) && !first.hasAmount() {
		parts = parts[1:] // pasta (penne, marinara)
	}
	r.reclaimAmount(host, parts)
	if rebuilt := r.rebuild(host, parts); rebuilt != nil {
		// The water of a shake takes the place of its usual milk.
		return slices.DeleteFunc(rebuilt, func(g *reading) bool {
			return watered && host.food().Drink && g.in("dairy") && !slices.Contains(parts, g)
		})
	}
	kept, opener := []*reading{host}, phrase.Run
	for _, g := range parts {
		if g.Link == phrase.Made || g.Link == phrase.Was {
			opener = g.Link
		}
		if g.noun() == "oil" && g.Amount.Stated() && host.food().Contains("oil") && !r.isCalledExtra(host, g) {
			r.replaceOil(host)
		}
		apart := r.isMeasuredApart(host, g)
		if g.added || !r.alreadyCounts(host, g, opener) || apart && len(parts) == 1 && isMeatForOne(host, g) {
			if apart {
				g = r.asWeighedFor(host, g)
				host.measuredApart = append(host.measuredApart, g)
			}
			kept = append(kept, r.put(host, g))
		} else if topped := r.pizzaWith(host, g); topped != nil {
			host.candidates = slices.Insert(slices.Clone(host.candidates), 0, table.Candidate{Food: topped})
		} else if g.Link == phrase.On && host.food().Origin == table.FromChain && !host.picked && g.in("bread") {
			host.generic = true // the chain's figures are for its own way of making it
			if found := r.search(host); len(found) > 0 && found[0].In("sandwich") {
				host.candidates = found
			}
		}
	}
	r.repeatForEach(host, kept[1:])
	r.spreadOver(host, kept[1:])
	r.shareWeight(host, kept[1:])
	return kept
}

// pizzaWith returns the pizza that is named for a meat among the toppings of one that has none so far, or else nil.
func (r *Reader) pizzaWith(pizza, topping *reading) *table.Food {
	if !pizza.in("pizza") || pizza.picked || !topping.in("meat", "cured") {
		return nil
	}
	if f := pizza.food(); !f.IsSame(r.Table.Everyday("cheese pizza")) && !f.IsSame(r.Table.Everyday("vegetable pizza")) {
		return nil
	}
	return r.Table.Everyday(topping.noun() + " pizza")
}
