package foods

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// How well a name completes a fragment, best first.
const (
	rankSame = iota
	rankLastWord
	rankKind
	rankStart
	rankInside
	rankNone
)

// What a name's handicap may be, where a rank is worth rankStep.
const (
	rankStep          = 2
	handicapNickname  = 7  // it is not the name shown
	handicapMenu      = 3  // it is one chain's
	handicapUncommon  = 2  // it is none of the others
	handicapTopping   = -2 // it goes on a food, and follows "with"
	handicapUsualUnit = -2 // it is usually had in the unit typed
	handicapCommon    = -3 // it is among the usual kinds
	handicapStaple    = -4 // it is what most people mean
	handicapPartner   = -8 // it usually goes with the food before it, whatever its rank
)

func (at fragment) rank(name []string) int {
	if len(at.words) == 0 {
		return rankStart
	}
	if at.spans && len(name) > len(at.words) && at.words[len(at.words)-1] == "and" && slices.Equal(name[:len(at.words)], at.words) {
		return rankLastWord // mac and
	}
	for _, typed := range at.words {
		if !slices.ContainsFunc(name, func(word string) bool { return lexicon.Begins(word, typed) }) {
			return rankNone
		}
	}
	done, typing := at.words[:len(at.words)-1], at.words[len(at.words)-1]
	starts := len(name) > len(done) && lexicon.Begins(name[len(done)], typing) && slices.Equal(name[:len(done)], done)
	switch {
	case starts && len(name) == len(at.words) && name[len(done)] == typing:
		return rankSame
	case starts && len(name) == len(at.words):
		return rankLastWord
	case at.spans: // "eggs and ba" must keep its eggs, not become a sandwich
		return rankNone
	case name[len(name)-1] == typing && !slices.ContainsFunc(done, func(word string) bool { return !slices.Contains(name, word) }):
		return rankKind
	case starts:
		return rankStart
	}
	return rankInside
}

// ranked returns the foods whose names complete the fragment, best first.
func (at fragment) ranked(lists ...[]*table.Name) []*table.Food {
	ranks, starts := ranking{places: map[*table.Food]int{}}, table.StartsOf(at.words)
	for _, names := range lists {
		for _, n := range names {
			if n.Starts.Covers(starts) {
				at.addRanked(&ranks, n)
			}
		}
	}
	return ranks.best()
}

func (at fragment) addRanked(ranks *ranking, n *table.Name) {
	switch rank := at.rank(n.Words); rank {
	case rankNone:
	case rankSame:
		if len(at.partners) > 0 {
			rank = 3 * handicapPartner // all of a name still comes first
		}
		ranks.add(n.Food, rank)
	default:
		if rank == rankInside && n.Nickname && len(at.words) == 1 {
			return // "blueberries" are no light yogurt, whatever else that is called
		}
		if at.inDrink && !n.Food.Is(table.Stirred) || !at.suits(n.Food) {
			rank += rankNone
		}
		points := rank*rankStep + handicap(n)
		if at.amount.Unit != "" && at.amount.Unit == n.Food.Usual.Unit {
			points += handicapUsualUnit
		}
		if at.topping && n.Food.Is(table.Topping) {
			points += handicapTopping
		}
		if place := slices.Index(at.partners, n.Food); place >= 0 && rank <= rankStart && (!n.Nickname || n.Staple) {
			points = place - len(at.partners) + handicapPartner
		}
		ranks.add(n.Food, points)
	}
}

// suits reports whether a food comes in the fragment's unit, if that is one which few foods do: a scoop, a can.
func (at fragment) suits(f *table.Food) bool {
	switch at.amount.Unit {
	case lexicon.FluidOunce, lexicon.Millilitre, "glass", "splash", "mug", "pint":
		return f.Drink || f.PerServing() || f.WeightOf(at.amount.Unit) > 0
	case "scoop", lexicon.Shot, lexicon.Slice, lexicon.Can:
		return f.PerServing() || f.WeightOf(at.amount.Unit) > 0
	}
	return true
}

func handicap(n *table.Name) int {
	switch {
	case n.Staple:
		return handicapStaple
	case n.Common, n.Food.Common && strings.HasSuffix(n.Food.Name, n.Text): // cheese pizza, or just pizza
		return handicapCommon
	case n.Nickname:
		return handicapNickname
	case n.Food.Origin == table.FromChain:
		return handicapMenu
	}
	return handicapUncommon
}

// A ranking keeps each food's lowest rank, in the order in which foods came.
type ranking struct {
	foods  []rankedFood
	places map[*table.Food]int
}

type rankedFood struct {
	food *table.Food
	rank int
}

func (r *ranking) add(f *table.Food, rank int) {
	if i, seen := r.places[f]; seen {
		r.foods[i].rank = min(r.foods[i].rank, rank)
		return
	}
	r.places[f], r.foods = len(r.foods), append(r.foods, rankedFood{f, rank})
}

func (r *ranking) best() []*table.Food {
	slices.SortStableFunc(r.foods, func(a, b rankedFood) int { return a.rank - b.rank })
	foods := make([]*table.Food, len(r.foods))
	for i, ranked := range r.foods {
		foods[i] = ranked.food
	}
	return foods
}
