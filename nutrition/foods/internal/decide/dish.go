package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// compose makes a dish and its parts count once, and notes where each food was put.
func (r *Reader) compose(readings []*reading) []*reading {
	var composed []*reading
	for len(readings) > 0 {
		host, n := readings[0], 1
		if len(composed) > 1 && host.Link == phrase.In && !host.sealed() && !host.Amount.Stated() && r.isBare(host) && host.in("blended", "salad") {
			readings = readings[1:] // its parts came first: kale and an apple into a smoothie
			continue
		}
		for n < len(readings) && r.isPartOf(host, readings[n], n == 1) {
			n++
		}
		composed = append(composed, r.composeOne(host, readings[1:n])...)
		readings = readings[n:]
	}
	r.stirIntoDrinks(composed)
	return r.addImplied(composed)
}

// isBare reports whether a dish's name says nothing of what is in it.
func (r *Reader) isBare(host *reading) bool {
	word := r.shellOf(host.Words)
	return word != "" && !slices.ContainsFunc(host.Words, func(t token) bool { return t.Is(lexicon.Food) && t.Text != word && t.Text != "stir" })
}

// isPartOf reports whether g is in or on the host, given that the foods between them are.
func (r *Reader) isPartOf(host, g *reading, first bool) bool {
	if host.sealed() || g.sealed() || g.Link >= phrase.Namely || g.Amount.Unit == lexicon.Serving {
		return false
	}
	if first && (g.Link == phrase.Run && !runsOnInto(host, g) || g.Link == phrase.Comma || g.Link == phrase.And) {
		return false
	}
	listed := g.Link == phrase.And || g.Link == phrase.Comma
	if listed && g.measured() && !host.is(table.Dish) && r.shellOf(host.Words) == "" && !g.Amount.Stated() {
		return false // toast with jam and a banana
	}
	liquid := host.food().Drink || host.in("porridge", "cereal", "supplement", "soup", "egg", "griddle")
	switch {
	case first && g.Link == phrase.Was:
		return host.is(table.Dish) || r.shellOf(host.Words) != "" || g.food().Group == host.food().Group || !g.measured()
	case host.is(table.Dish) && !g.measured() && g.inBrackets(host):
		return true
	case g.in("hot", "blended") && g.Link == phrase.In:
		return false
	case g.Link == phrase.Made:
		return true
	case g.food().Drink:
		return liquid && !g.in("hot", "beer", "wine") && (g.in("dairy") || host.food().Drink || g.Link != phrase.And) || g.Link == phrase.In
	case host.in("blended"):
		return !g.is(table.Dish) && !g.in("bakery", "bread", "egg", "cured", "meat")
	case g.is(table.Dish), g.is(table.Side) && !host.is(table.Pot), host.is(table.Dish) && g.is(table.Sweet):
		return false
	}
	return !g.in("fruit", "yogurt") || !listed || !host.in("sandwich", "mexican", "pizza", "egg")
}

// runsOnInto reports whether a food with no joiner before it is a part of the
// dish, as it is in "wedge salad blue cheese bacon".
func runsOnInto(host, g *reading) bool {
	return host.is(table.Dish) && !host.food().Drink && !g.measured() && g.Amount.Size == "" && !g.isPlural() &&
		(g.in("cheese", "cured", "condiment", "vegetable") || g.in("meat", "egg", "legume") && host.food().Holds(g.Words[len(g.Words)-1].Text))
}

// inBrackets reports whether g stands in a bracket that opens after the host.
func (g *reading) inBrackets(host *reading) bool {
	between := g.line[min(host.End, g.Start):g.Start]
	return strings.Count(between, "(") > strings.Count(between, ")")
}

// shellOf returns the word among them that names a dish given by its parts, or else "".
func (r *Reader) shellOf(words []token) string {
	for _, t := range slices.Backward(words) {
		if _, ok := r.Table.Shell(t.Text); ok {
			return t.Text
		}
	}
	return ""
}

func (r *Reader) composeOne(host *reading, parts []*reading) []*reading {
	parts = slices.DeleteFunc(slices.Clone(parts), func(g *reading) bool {
		return g.food().Name == "water" && (g.Link != phrase.With && g.Link != phrase.And || !g.measured())
	})
	switch {
	case len(parts) == 0:
		return []*reading{host}
	case isBreakdown(host, parts):
		return parts
	}
	r.reclaimAmount(host, parts[len(parts)-1])
	if rebuilt := r.rebuild(host, parts); rebuilt != nil {
		return rebuilt
	}
	kept, made := []*reading{host}, false
	for _, g := range parts {
		made = made || g.Link == phrase.Made || g.Link == phrase.Was
		if !r.holds(host, g, made) {
			kept = append(kept, r.put(host, g))
		} else if g.Link == phrase.On && host.food().Origin == table.FromChain && !host.certain && g.in("bread") {
			host.generic = true // the chain's figures are for its own way of making it
			if found := r.search(host); len(found) > 0 && found[0].In("sandwich") {
				host.candidates = found
			}
		}
	}
	r.repeatForEach(host, kept[1:])
	return kept
}

// isBreakdown reports whether the parts are the host's own count: 3 eggs (2 whites, 1 whole).
func isBreakdown(host *reading, parts []*reading) bool {
	var sum nutrition.Amount
	for _, g := range parts {
		if g.food().Group != host.food().Group || g.Amount.Unit != host.Amount.Unit {
			return false
		}
		sum += g.Amount.Count
	}
	return parts[0].Link == phrase.Was && sum == host.Amount.Count && sum > 0
}

// holds reports whether the host's own figures already count a part.
func (r *Reader) holds(host, g *reading, made bool) bool {
	f, word := host.food(), g.Words[len(g.Words)-1].Text
	if at := slices.IndexFunc(g.Words, func(t token) bool { return t.Is(lexicon.Food) && f.Called(t.Text) }); at >= 0 && host.is(table.Dish) {
		word = g.Words[at].Text
	}
	switch {
	case g.in("bread") && host.in("sandwich", "mexican"):
		return g.Link != phrase.And || !g.measured()
	case host.in("sandwich") && g.Link == phrase.On && !g.Amount.Stated() && !g.in("salad", "vegetable"):
		return true // on wheat
	case g.Amount.Count > 0 && (g.Amount.Stated() || !made || g.Link == phrase.And || g.Link == phrase.Comma):
		return made && (f.Holds(word) || f.Called(word) || host.is(table.Dish) && f.HoldsGroup(g.food().Group))
	case g.in("fat") && host.is(table.Produce) && f.Holds(word), host.in("egg") && g.in("dairy"):
		return true // the oil of roasted broccoli, or the milk in scrambled eggs
	case host.in("dairy") && g.in("dairy") && f.Called("malted"), host.in("blended") && g.in("dairy") && g.Link == phrase.In:
		return true
	case host.in("hot") && g.in("dairy"):
		return f.HoldsGroup(g.food().Group) || f.Holds("milk")
	case g.Link == phrase.In && (g.food().Drink && !g.in("dairy") || isPacked(host) && g.in("fat", "sweetener", "condiment")):
		return true // peaches in juice, sardines in oil
	case host.Listed() && host.in("handheld") && g.Link == phrase.With && g.Words[0].Capital && g.in("meat", "fish", "vegetable"):
		return true // Egg Roll With Pork
	case host.in("bakery") && g.Link == phrase.With && (g.in("nut", "dried") && !g.food().Called("butter") || g.food().Name == "chocolate chips"):
		return true
	case f.Bare && host.in("salad") && !f.Holds(word) && !f.HoldsGroup(g.food().Group):
		return g.in("vegetable") && lexicon.IsExact(host.Amount.Unit)
	case made:
		return !host.in("porridge", "egg", "starch", "vegetable", "potato", "meat", "fish", "hot", "supplement", "bread") || f.Holds(word)
	case host.in("bakery") && (g.food().Called("frosting") || g.food().Called("icing")), host.is(table.Sweet) && word == "filling", host.is(table.Dish) && len(g.Words) == 1 && word == "meat":
		return true
	case host.in("cookie", "bar", "candy") || f.Called("mix") && host.in("nut", "snack") || host.in("dessert") && f.Called("bar"):
		return g.in("candy", "nut", "dried", "cream", "sweetener", "cereal") || g.food().Name == "fruit salad" // a cookie with cream filling
	case !host.is(table.Dish):
		return false
	case g.in("starch") && f.Recipe != nil && !f.Called(word):
		return slices.ContainsFunc(f.Recipe, func(i table.Ingredient) bool {
			return i.Food.In("starch", "pasta dish") || i.Food.Group == nil && i.Food.Holds(word)
		})
	}
	return lexicon.IsExact(host.Amount.Unit) && !g.in("starch", "bread") && (!g.is(table.Topping) || host.is(table.Pot) && g.in("cured")) || f.Holds(word) || f.Called(word) ||
		(host.in("pizza", "mexican") || f.Called(lexicon.Stem("smoothie"))) && !g.in("condiment", "cream", "supplement", "nut")
}

// isPacked reports whether a food came in a can or a jar, with its liquid.
func isPacked(g *reading) bool {
	f := g.food()
	return g.Amount.Unit == lexicon.Can || g.Amount.Pack == lexicon.Can || f.Holds("canned") || f.Called("pickled") || f.Called("pickle")
}

// put notes that a part is in or on its host, which makes its portion smaller.
func (r *Reader) put(host, g *reading) *reading {
	split := host.in("bread") && g.Link != phrase.On && (host.food().Called("bagel") || host.food().Called("bun") || host.food().Called("croissant")) &&
		(g.in("vegetable") || r.Table.Everyday("deli "+g.food().Name) != nil)
	sandwich := host.in("sandwich", "mexican") || r.shellOf(host.Words) == "wrap" || split
	filled := host.in("cured", "cheese", "nut", "meat", "fish", "sweetener") && g.Link == phrase.On
	switch {
	case g.in("bread") && (sandwich || filled && !g.food().Called("toast") && host.food().Each != "link" && !host.food().Called("wiener")):
		if !g.measured() && g.food().Usual.Unit == lexicon.Slice {
			g.Amount.Count, g.Amount.Unit = 2*one, lexicon.Slice
		}
	case sandwich:
		g.setting = portion.Filling
		if deli := r.Table.Everyday("deli " + g.food().Name); deli != nil && !g.certain && (!g.measured() || g.Amount.Unit == lexicon.Slice) {
			g.candidates = slices.Insert(slices.Clone(g.candidates), 0, table.Candidate{Food: deli})
		}
	case host.is(table.Dish) && !host.is(table.Pot) || r.shellOf(host.Words) != "" && !host.is(table.Pot):
		g.setting = portion.Topping
	case g.Link != phrase.On && !g.in("meat", "fried", "fish", "cured", "legume", "vegetable"):
		g.setting = portion.Topping
	}
	return g
}

// stirIntoDrinks finds the milk and the sugar of a hot drink, on either side of it.
func (r *Reader) stirIntoDrinks(readings []*reading) {
	stirred := func(g *reading) bool { return g.in("dairy", "cream", "sweetener") && g.Label == "" }
	for i, drink := range readings {
		if !drink.in("hot") {
			continue
		}
		for _, g := range readings[i+1:] {
			apart := g.Link >= phrase.Beside || g.in("dairy") && (g.Link == phrase.And || g.Link == phrase.Comma) && (g.Amount.Article || g.food().Called("chocolate"))
			if !stirred(g) || apart {
				break
			}
			if g.setting = portion.InDrink; !g.measured() && drink.Amount.Count > one && drink.Amount.Unit == "" {
				r.multiply(g, drink.Amount.Count)
			}
		}
		for j := i - 1; j >= 0 && (drink.Link == phrase.In || drink.Link == phrase.Run) && stirred(readings[j]); j-- {
			readings[j].setting = portion.InDrink
		}
	}
}
