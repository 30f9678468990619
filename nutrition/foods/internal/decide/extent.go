package decide

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// An order may ask for more or less of a part than is usual: a burrito bowl, light rice, double chicken.

// extentOf returns the multiple of the usual amount that a word asks for, or else zero.
func (r *Reader) extentOf(word string) nutrition.Amount {
	switch {
	case r.Lex.InSet("less", word):
		return phrase.LightExtent
	case r.Lex.InSet("more", word):
		return phrase.ExtraExtent
	}
	return phrase.Multiple(token{Text: word})
}

// extentAt returns where a dish's name ends and "light rice" starts, or else zero.
func (r *Reader) extentAt(g *reading) int {
	at := slices.IndexFunc(g.Words, func(t token) bool { return !t.InName && r.extentOf(t.Text) > 0 })
	if at < 1 || at == len(g.Words)-1 || g.Listed() || g.picked || g.Label != "" || !g.Words[at+1].Is(lexicon.Food) {
		return 0
	}
	if before := r.spanEnding(g.Words[:at]).food; before != nil && (before.Is(table.Dish) || g.Link == phrase.With && before.In("condiment", "cheese", "meat", "starch")) {
		return at
	}
	return 0
}

// resizeParts gives a dish more or less of what it holds already, and sizes what is only added to a food.
func (r *Reader) resizeParts(readings []*reading) []*reading {
	var kept []*reading
	for i, g := range readings {
		if i == 0 || g.isFixed() || g.picked || g.Link.EndsDish() && (!g.Only || !g.Amount.Share) {
			kept = append(kept, g)
			continue
		}
		extent, part := r.extent(readings[i-1], g)
		if extent == 0 {
			kept = append(kept, g)
			continue
		}
		switch host, grams := r.holder(kept, part); {
		case host != nil && extent < one:
			part.Extent, host.lessened = extent, append(host.lessened, part)
			continue
		case host != nil:
			more := max(grams.Scale(extent-one, one), min(grams, nutrition.FromFloat(part.food().Group.Filling)))
			g, part.added, part.Amount = part, true, phrase.Amount{Count: more.Round(0), Unit: lexicon.Gram}
		case g.hasAmount():
		case (extent < one || g.is(table.Topping)) && (part == g || g.Words[0].Text == "less"), // but light rice may be a kind of it
			extent >= 2*one && part != g && r.isOnPlate(part, kept):
			g, part.Extent = part, extent
		}
		kept = append(kept, g)
	}
	return kept
}

// isOnPlate reports whether a food is a helping of its own, with no dish before it to be in: chicken and double rice.
func (r *Reader) isOnPlate(g *reading, earlier []*reading) bool {
	return (g.is(table.Flesh) || g.in("starch", "potato")) && !slices.ContainsFunc(earlier, r.isDishOrShell)
}

// extent returns how many times the usual amount of a food the line asks for, and the
// food without the word that says so. A light beer is a food of its own, and no less beer.
func (r *Reader) extent(before, g *reading) (nutrition.Amount, *reading) {
	first := g.Words[0]
	switch extent := r.extentOf(first.Text); {
	case g.Amount.Count == phrase.LightExtent && g.Amount.SizedUnit() == "" && g.in("starch", "condiment", "cheese", "fat", "bread") && (g.Amount.Share || !r.Lex.IsCounted(g.food().Each)):
		return phrase.LightExtent, g // half rice, unlike half an avocado
	case g.Amount.Count == phrase.LightExtent && g.Amount.SizedUnit() == "" && g.Only && g.Definite:
		return phrase.LightExtent, g
	case g.hasAmount():
		return 0, g
	case g.Extent > one:
		return g.Extent, g
	case extent > 0 && len(g.Words) > 1 && !first.InName && !g.food().NameHas(first.Text):
		return extent, r.identify(g.line, piece(g.Mention, 1, len(g.Words)))
	}
	for _, word := range r.gapWords(before, g) {
		if extent := r.extentOf(word); extent > 0 {
			return extent, g
		}
	}
	return 0, g
}

// holder returns the last dish if it has the part already, and how many grams of it.
func (r *Reader) holder(earlier []*reading, part *reading) (*reading, nutrition.Amount) {
	at := len(earlier) - 1
	for at > 0 && (earlier[at].is(table.Topping) || earlier[at].added) {
		at--
	}
	dish := earlier[at]
	if dish.isFixed() || !isReducible(dish.food()) || lexicon.IsExact(dish.Amount.Unit) || part.isFixed() || part.food().Group == nil {
		return nil, 0
	}
	f := dish.food()
	if f.In("hot") && !part.in("sweetener") {
		return nil, 0
	}
	whole, _ := r.bestPortion(dish)
	if _, grams := heldIn(optionOf(f, whole), part); grams > 0 {
		return dish, grams
	}
	// No table lists all that is in a burger or a burrito.
	filled := !f.Unfilled && f.In("sandwich", "mexican", "pizza") && (part.is(table.Topping) || f.In("mexican") && part.in("starch", "legume"))
	if filling := nutrition.FromFloat(part.food().Group.Filling); filling > 0 && (filled || f.Contains(part.noun()) || f.NameHas(part.noun())) {
		return dish, filling.Scale(dish.Amount.CountOrOne(), one)
	}
	return nil, 0
}

// applyExtents sizes the foods that the line goes easy or heavy on, once their usual amounts are known.
// A little of a splash or a pinch is still that.
func (r *Reader) applyExtents(readings []*reading) {
	for _, g := range readings {
		if g.Extent == 0 || g.isFixed() {
			continue
		}
		if usual, _ := r.bestPortion(g); g.Extent > one || usual.Portion.Unit != "splash" && usual.Portion.Unit != "pinch" {
			r.multiply(g, g.Extent)
		}
	}
}
