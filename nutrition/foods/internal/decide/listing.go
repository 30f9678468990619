package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// joinListings makes one food of each name that is written as trackers list it,
// whatever links it holds: 1 bar Kind Almond & Coconut.
func (r *Reader) joinListings(readings []*reading) []*reading {
	for i := 0; i < len(readings); i++ {
		if !readings[i].Listed() || !readings[i].hasAmount() {
			continue
		}
		to := i + 1
		isDressing := func(g *reading) bool {
			return readings[i].in("salad") && g.Link == phrase.With && g.food() == nil && r.isDressingName(g)
		}
		for to < len(readings) && continuesListing(readings[to]) && !isDressing(readings[to]) && (readings[to].Link != phrase.Run || readings[i].Figures.Count() > 0) {
			to++
		}
		if pieces := readings[i:to]; len(pieces) > 1 {
			if whole := r.joined(pieces); r.isOneProduct(whole, pieces) {
				readings = slices.Replace(readings, i, to, whole)
			}
		}
		if n := flavourLength(readings[i:]); n > 0 {
			whole := r.joined(readings[i : i+1+n])
			if whole.food() == nil || whole.food().Group != readings[i].food().Group || len(whole.best().MissedFoods) > 0 {
				whole.candidates = readings[i].candidates
			}
			readings = slices.Replace(readings, i, i+1+n, whole)
		}
		for i+1 < len(readings) && !opensList(readings[i+1:]) && r.namesAgain(readings[i], readings[i+1]) {
			readings = slices.Replace(readings, i, i+2, r.restate(readings[i], readings[i+1]))
		}
	}
	return readings
}

// countByNouns gives a name in capitals the count that follows it in its own noun: Blueberry Muffin, 1 muffin, 340 cal.
func (r *Reader) countByNouns(readings []*reading) []*reading {
	for i := len(readings) - 2; i >= 0; i-- {
		if first, next := readings[i], readings[i+1]; r.isCountOf(first, next) {
			m := first.Mention
			m.Amount, m.Figures, m.End = next.Amount, next.Figures, next.End
			m.Amount.Size = cmp.Or(m.Amount.Size, first.Amount.Size)
			readings = slices.Replace(readings, i, i+2, r.identify(first.line, m))
		}
	}
	return readings
}

func (r *Reader) isCountOf(first, next *reading) bool {
	if next.Link != phrase.Comma || len(next.Words) != 1 || next.Words[0].Capital || next.Label != "" || next.Presence != phrase.Eaten || next.food() == nil ||
		!next.Amount.Stated() || next.Start == next.Words[0].Start || first.isFixed() || first.hasAmount() || !first.LastWord().Capital {
		return false
	}
	f, noun := first.food(), next.noun()
	product := first.Branded() || f.Origin == table.FromChain
	return first.noun() == noun || product && f.Group == next.food().Group && (f.IsA(noun) || f.NameHas(noun) || f.DescriptionHas(noun) || f.Is(table.InBread) && r.isOnlyShellWord(next))
}

func continuesListing(g *reading) bool {
	return g.Listed() && g.Presence == phrase.Eaten && g.Amount.Count == 0 && !g.Link.EndsDish() && !g.picked
}

// isOneProduct tells a product's name from a meal that was typed in capitals:
// 1 cup Cheerios with Milk.
func (r *Reader) isOneProduct(whole *reading, pieces []*reading) bool {
	first, rest := pieces[0], pieces[1:]
	unknown := func(g *reading) bool { return g.food() == nil }
	switch {
	case whole.Figures.Count() > 0:
		return true
	case whole.food() == nil:
		return !slices.ContainsFunc(pieces, func(g *reading) bool { return !unknown(g) })
	case first.picked, rest[0].Link == phrase.With && (len(first.Words) == 1 && !first.Has(lexicon.Food) || rest[0].Branded() && len(rest[0].Words) == 1):
		return false // 2 oz Hennessy with Cranberry, Dempster's Toast with Becel
	case !unknown(first) && (first.food().Drink || first.is(table.Dish)) && whole.food().Origin == table.FromUSDA && isFarRicher(whole.food(), first.food()):
		return false // it is the drink's powder, or the salad's dressing
	case whole.best().Covers() && len(whole.best().MissedBrands) == 0 &&
		(len(first.Words) > 2 || slices.ContainsFunc(pieces, unknown) || r.isDishOf(whole.best(), first, rest[0])):
		return true
	case slices.ContainsFunc(rest, func(g *reading) bool { return !g.Words[0].Capital }):
		return false // 2 tbsp Kraft peanut butter and toast
	case slices.ContainsFunc(pieces, unknown):
		return true
	case slices.ContainsFunc(rest, func(g *reading) bool { return g.Link == phrase.With && g.food().Drink }):
		return false
	case first.Branded() && first.Amount.Unit != "", first.Has(lexicon.Strange), whole.best().Covers() && len(whole.best().MissedBrands) > 0:
		return true
	}
	return len(whole.best().MissedFoods) == 0 && r.namesFlavours(whole.food(), pieces)
}

func isFarRicher(a, b *table.Food) bool {
	const margin = 190 * one // calories in 100 g
	return !b.PerServing() && a.Facts.Calories > b.Facts.Calories+margin
}

// namesFlavours reports whether all the pieces but one say only what kind of the
// food it is: Potato & Cheddar Perogies, or Latte, Caramel.
func (r *Reader) namesFlavours(f *table.Food, pieces []*reading) bool {
	first, last := pieces[0], pieces[len(pieces)-1]
	if last.Link == phrase.And {
		ends := len(r.spans(last.Words)) > 1 && last.food().Group == f.Group && !first.isPlural()
		return ends || len(r.spans(first.Words)) > 1 && first.food().Group == f.Group
	}
	isOtherFood := func(g *reading) bool {
		return g.Link != phrase.Comma || slices.ContainsFunc(g.Words, func(t token) bool { return t.Is(lexicon.Food) && !r.Table.Qualifies(t.Text, f) })
	}
	return first.Amount.SizedUnit() != "" && first.food().Group == f.Group && (f.Drink || !f.Is(table.Dish)) && !slices.ContainsFunc(pieces[1:], isOtherFood)
}

// isOneListing reports whether a listing is one food, rather than several with
// only a space between them: 2 eggs English muffin.
func (r *Reader) isOneListing(whole *reading) bool {
	first := whole.Words[0]
	capitals := slices.DeleteFunc(slices.Clone(whole.Words), func(t token) bool { return !t.Capital })
	titled := len(capitals) > 1 && capitals[0].Start < capitals[len(capitals)-1].Start
	switch {
	case whole.food() == nil:
		return titled && whole.Amount.Unit != ""
	case first.Tag == lexicon.TagCounter:
		counter := r.Table.ByWords([]string{first.Text})
		return counter == nil || counter.Group == whole.food().Group || !counter.In("egg", "fruit", "cured") || slices.Contains(lexicon.Texts(whole.Words[1:]), first.Text)
	}
	best := whole.best()
	if made := whole.Branded() || whole.Has(lexicon.Strange); made && whole.Amount.Unit != "" && first.Capital && !first.Is(lexicon.Food) {
		return true
	}
	if whole.Amount.Unit != "" {
		return titled || best.Covers() || len(best.MissedFoods) == 0 && best.Is(table.Dish)
	}
	// A count of one food may go on to others: 3 Eggs Bacon Toast.
	isList := (len(best.MissedFoods) > 1 || first.Plural && first.Is(lexicon.Food) || best.Is(table.Dish) && best.NameHas(first.Text)) && len(best.MissedBrands) == 0
	return best.Covers() || titled && (!isList || len(best.MissedFoods) == 0 && best.UntypedCost == 0)
}

// flavourLength returns how many readings after a packaged food give only its
// flavour: 1 Protein Bar - Birthday Cake.
func flavourLength(readings []*reading) int {
	product := readings[0]
	packaged := product.in("bar", "snack", "supplement") || product.in("porridge", "yogurt") && (product.Branded() || product.Amount.Unit == lexicon.Package)
	if len(readings) < 2 || readings[1].Link != phrase.Was || readings[1].in("dairy") || !packaged || product.isFixed() || product.picked {
		return 0
	}
	n := 0
	for _, g := range readings[1:] {
		if !continuesListing(g) || g.Link > phrase.And || g.HasFigures() {
			break
		}
		n++
	}
	return n
}

// opensList reports whether the first reading starts a list of parts: Latte (Espresso, Milk).
func opensList(readings []*reading) bool {
	return len(readings) > 1 && readings[0].Link == phrase.Was && readings[1].Link == phrase.Comma
}

// namesAgain reports whether the rest of a listing gives the same product, or its
// kind: Sushi, California Roll.
func (r *Reader) namesAgain(first, next *reading) bool {
	if !next.Listed() || next.Presence != phrase.Eaten || next.Link.EndsDish() || first.isFixed() || next.isFixed() || first.picked || next.picked {
		return false
	}
	a, b := first.food(), next.food()
	if next.Amount.Count > 0 && !next.amountTrails() {
		return a.IsSame(b) && next.Link == phrase.Run && first.Amount.Unit != "" // Belvita Breakfast Biscuits 4 Biscuits
	}
	switch noun := first.noun(); {
	case a.IsSame(b), len(first.Words) == 1 && next.noun() == noun:
		return true
	case next.Link != phrase.Comma && next.Link != phrase.Was:
		return false
	case len(first.Words) > 1 && isCountedInEach(first):
		return true
	case a.Group == b.Group:
		return len(first.Words) == 1 && b.NameHas(noun) || a.Is(table.Dish) && (b.Contains(noun) || r.isWiderName(first, next)) || next.Link == phrase.Was && a.Drink
	}
	return !next.isPlural() && b.In("meat") && len(next.Words) == 1 && (a.In("cured") || a.In("meat") && a.Recipe != nil)
}

// isCountedInEach finds "1 each Spring Roll". Only a tracker counts so, and its row is one food.
func isCountedInEach(g *reading) bool {
	amount := strings.Fields(lexicon.Key(g.line[min(g.Start, g.Words[0].Start):g.Words[0].Start]))
	return len(amount) == 2 && amount[1] == "each"
}

// restate makes one reading of a product and what namesAgain has found after it.
func (r *Reader) restate(first, next *reading) *reading {
	whole := r.joined([]*reading{first, next})
	closer := first
	if a, b := first.food(), next.food(); a.Group == b.Group && next.Link != phrase.With {
		closer = next
	}
	if whole.food() == nil || whole.food().Group != first.food().Group || len(whole.best().MissedFoods) > 0 {
		whole.candidates = closer.candidates
	}
	if first.Amount.Unit != "" && lexicon.Grams(next.Amount.Unit) > 0 && first.Amount.Count == one {
		whole.Amount = next.Amount // the package's weight
	}
	return whole
}
