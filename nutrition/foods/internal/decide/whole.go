package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// mostPartsOfDish bounds the searches for one dish.
	mostPartsOfDish = 7
	// A description may have this much that was not typed, and more for each part that was.
	mostUnsaidOfDish = 0.7
	unsaidPerPart    = 0.35
)

// joinDishes makes one food of a food and the parts that follow it, where a table
// has that very dish: a cup of chicken and noodles in cheese sauce.
func (r *Reader) joinDishes(readings []*reading, prose bool) []*reading {
	for i := 0; i < len(readings); i++ {
		host, to := readings[i], i+1
		for to < len(readings) && to-i <= mostPartsOfDish && mayDescribe(readings[to]) {
			to++
		}
		if to == i+1 || !mayBeDish(host, readings[i+1], prose) {
			continue
		}
		least := i + 2
		if r.isBare(host) && host.Amount.Unit != lexicon.Cup {
			least = to // or else it is rebuilt from all its parts
			if to < len(readings) && r.isPartOf(host, readings[to], false) {
				continue
			}
		}
		for ; to >= least; to-- {
			if dish := r.wholeDish(readings[i:to]); dish != nil {
				if to < len(readings) && isNextInList(readings[to]) && !isNextInList(readings[i+1]) && !readings[to].measured() {
					readings[to].Link = readings[i+1].Link
				}
				readings = slices.Replace(readings, i, to, dish)
				break
			}
		}
	}
	return readings
}

// mayDescribe reports whether a food has no helping of its own.
func mayDescribe(g *reading) bool {
	return !g.sealed() && !g.food().Personal() && g.Link < phrase.Namely && !g.Amount.Stated() && (!isNextInList(g) || !g.measured() || g.in("condiment"))
}

func isNextInList(g *reading) bool {
	return g.Link == phrase.And || g.Link == phrase.Comma || g.Link == phrase.Run
}

// mayBeDish reports whether the host's amount may hold the food after it too. That
// of "150 g chicken with rice" does not, nor that of a coffee with milk.
func mayBeDish(host, next *reading, prose bool) bool {
	if host.sealed() || host.certain || host.food().Served() || host.in("hot") && !prose {
		return false
	}
	if next.food().Name == "water" && !host.in("soup", "hot") && !host.food().Holds("cooked") {
		return false // half a cup of oats cooked in water is measured dry
	}
	unit := host.Amount.Unit
	switch next.Link {
	case phrase.Made, phrase.In:
		return true
	case phrase.With, phrase.On, phrase.Was:
		return host.is(table.Dish) || host.is(table.Sweet) || unit != "" && lexicon.Grams(unit) == 0 || host.Amount.Pack != "" || prose && host.Amount.Article
	}
	return prose && host.measured() && lexicon.Grams(unit) == 0 && !host.Words[len(host.Words)-1].Plural || unit == lexicon.Cup && prose
}

// wholeDish returns the readings as one, if some description has all their foods.
func (r *Reader) wholeDish(readings []*reading) *reading {
	host := readings[0]
	all := r.joined(readings)
	all.Amount = host.Amount
	for _, g := range readings {
		all.omitted = append(all.omitted, g.omitted...)
	}
	if all.certain {
		return nil
	}
	most := mostUnsaidOfDish + unsaidPerPart*float64(len(readings)-1)
	at := slices.IndexFunc(all.candidates, func(c table.Candidate) bool {
		return len(c.Loose)+len(c.Flavours) == 0 && !c.Headless && c.Unsaid < most && c.Ref != host.food().Ref && suits(host, readings[1], c)
	})
	if at < 0 {
		return nil
	}
	all.candidates = all.candidates[at:]
	return all
}

// suits keeps to the tables' dishes: SR's "Yogurt, strawberry" is no yogurt with strawberries.
func suits(host, next *reading, c table.Candidate) bool {
	sameKind := c.Group == host.food().Group
	switch {
	case c.Origin == table.FromEveryday:
		return sameKind && (host.is(table.Dish) || host.in("bread")) || c.Is(table.Dish) && host.measured() && next.Link != phrase.On && !c.Drink && host.Amount.Unit == lexicon.Cup
	case c.Source == table.SourceFNDDS:
		return !host.in("hot") || !next.in("dairy", "cream")
	}
	return sameKind && (host.is(table.Dish) || host.is(table.Sweet) || next.Link == phrase.Made || next.Link == phrase.In) ||
		host.Amount.Unit == lexicon.Cup && host.in("starch", "meat") && next.Link == phrase.With
}
