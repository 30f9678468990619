package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// Where there are several of a food, each may have its own toppings.

// repeatForEach counts a part once for each of its host: 2 bagels, each with a tbsp of jam.
func (r *Reader) repeatForEach(host *reading, parts []*reading) {
	// What goes into a hot drink is counted by the cup, in stirIntoDrinks.
	if host.Amount.Count > one && !lexicon.IsExact(host.Amount.Unit) && !host.in("hot") && r.areForEach(host, parts) {
		for _, g := range parts {
			r.multiply(g, host.Amount.Count)
		}
	}
}

// spreadOver gives a topping with no amount as many helpings as its host has: two bagels
// take twice the cream cheese of one.
func (r *Reader) spreadOver(host *reading, parts []*reading) {
	if r.Lex.InSet("taste", host.Amount.Unit) {
		r.tasteOf(host, parts)
		return
	}
	times := r.countedHelpings(host)
	for _, g := range parts {
		switch sliced := g.in("cured", "vegetable") || g.in("cheese") && !lexicon.IsSpoon(g.food().Usual.Unit); {
		case times == one, g.hasAmount(), g.Amount.Size != "", !g.is(table.Topping), sliced:
		case times > one && g.food().WeightOf("pat") > 0:
			g.Amount = phrase.Amount{Count: times.Round(0), Unit: "pat"}
		default:
			r.multiply(g, times)
		}
	}
}

// tasteOf cuts what is on a food down to the same share of a helping as was tasted of it.
func (r *Reader) tasteOf(host *reading, parts []*reading) {
	result, _ := r.bestPortion(host)
	share := nutrition.FromFloat(r.helpings(host.food(), result.Portion.Grams)).Round(1)
	for _, g := range parts {
		added := g.in("fat", "condiment", "sweetener", "cream") || g.is(table.Stirred) && host.food().Drink || g.in("cheese", "nut") && lexicon.IsSpoon(g.food().Usual.Unit) || g.in("dessert") && host.is(table.Sweet)
		if share < one && added && !g.hasAmount() && !g.isFixed() {
			r.multiply(g, max(share, one/10))
		}
	}
}

// countedHelpings returns, to the nearest half, how many usual helpings a count of slices,
// pancakes or bowls is. Small pieces, such as fries, share one.
func (r *Reader) countedHelpings(g *reading) nutrition.Amount {
	const mostHelpings, lightestPiece = 4 * one, 25 // grams
	f, a := g.food(), g.Amount
	if f.IsSame(r.Table.Everyday("rice cakes")) && a.SizedUnit() == "" { // each is spread
		return min(max(a.Count, one), mostHelpings)
	}
	if a.Count == 0 || a.Size != "" || f.PerServing() || f.NameHas("mini") || !g.in("bread", "griddle", "bakery", "cereal", "potato") {
		return one
	}
	times := a.Count
	switch usual := f.Usual; {
	case a.Unit == "bowl":
	case r.Lex.IsCounted(usual.Unit) && (a.Unit == "" || a.Unit == usual.Unit || a.Unit == lexicon.Piece) && f.Each == usual.Unit && f.WeightOf(usual.Unit) >= lightestPiece:
		times = times.Scale(one, usual.Count)
	default:
		return one
	}
	return min(max((2*times).Round(0)/2, one/2), mostHelpings)
}

// areForEach reports whether "each" stands before a host's parts or after them.
func (r *Reader) areForEach(host *reading, parts []*reading) bool {
	if len(parts) == 0 || host.End > parts[0].Start {
		return false
	}
	lead := lexicon.Key(host.line[host.Words[0].Start:parts[0].Start])
	each := slices.Contains(strings.Fields(lead), "each") || strings.HasSuffix(lead, " all with") || strings.HasSuffix(lead, " both with")
	return each && !host.Listed() || r.isEach(parts[len(parts)-1])
}

// topsEach finds the butter of "2 toast, 10 g butter each".
func (r *Reader) topsEach(host, g *reading) bool {
	return g.Link.Adjoins() && host.Amount.Count > one && !host.food().Drink && g.is(table.Topping) && lexicon.IsExact(g.Amount.Unit) && r.isEach(g)
}

// fillsEach finds the eggs of "2 omelets, 3 eggs each".
func (r *Reader) fillsEach(host, g *reading) bool {
	return g.Link == phrase.Comma && !host.isFixed() && !g.isFixed() && host.Amount.Count > one && r.shellWord(host.Words) != "" &&
		g.Amount.Stated() && !g.is(table.Dish) && !g.is(table.Side) && !g.food().Drink && !g.in("fruit") && r.isEach(g)
}

// isEach reports whether "each" follows the food: 2 coffees, 1 sugar each.
func (r *Reader) isEach(g *reading) bool {
	rest := r.Lex.Words(g.line[g.End:])
	at := slices.Index(rest, "each")
	return at == 0 || at == 1 && (rest[0] == "in" || rest[0] == "on")
}

func (r *Reader) multiply(g *reading, times nutrition.Amount) {
	switch result, err := r.bestPortion(g); {
	case err != nil:
	case times > one && isImplausible(g, g.food(), result): // a unit would settle what must still be asked
		g.Amount.Count = g.Amount.CountOrOne().Scale(times, one)
	default:
		g.Amount = phrase.Amount{Count: result.Portion.Count.Scale(times, one), Unit: result.Portion.Unit}
	}
}

// repeat multiplies the foods that the line says were eaten in part, or several times over.
func (r *Reader) repeat(host *reading, composed []*reading) []*reading {
	for _, g := range composed {
		if times := cmp.Or(g.Times, host.Times); times > 0 && g.food() != nil && !g.hasOwnFigures() && (times > one || !r.isSparedDrink(host)) {
			if host.in("hot") && g.is(table.Stirred) {
				g.setting = portion.InDrink
			}
			r.multiply(g, times)
		}
	}
	return composed
}

// isSparedDrink reports whether the line goes on past a drink to say how much was eaten,
// which leaves the drink whole: latte and croissant, ate half.
func (r *Reader) isSparedDrink(g *reading) bool {
	return g.food() != nil && g.food().Drink && !g.in("blended") && slices.Contains(r.Lex.Words(g.line[g.End:]), "ate")
}
