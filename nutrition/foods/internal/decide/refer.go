package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// refer gives what a line goes on to say about a food to that food, so that it is not
// counted again: "eggs and toast. I had two eggs", "burger and fries, left half the fries".
func (r *Reader) refer(readings []*reading) []*reading {
	var kept []*reading
	referred := false
	next := 0 // where in kept the parts of the food just spoken of go
	for _, g := range readings {
		at := r.referent(kept, g, referred)
		if last := len(kept) - 1; at < 0 && last >= 0 && isOnlyPartEaten(kept[last], g) {
			if g.noun() == "patty" || g.noun() == "wiener" {
				g.Amount.Count = kept[last].Amount.Count
			}
			g.Link, kept, next = kept[last].Link, kept[:last], min(next, last)
		}
		g.AfterPronoun, referred = g.AfterPronoun || referred && g.Link == phrase.Was, at >= 0
		switch {
		case at >= 0:
			r.amend(kept[at], g)
			next = at + 1
			for next < len(kept) && isPart(kept[next]) {
				next++
			}
			allOfThem := g.Amount.Count >= one && strings.HasSuffix(lexicon.Key(g.line[:g.Start]), " the") // only ate the two eggs
			if g.Only && (!g.hasAmount() || allOfThem) {
				kept[at].onlyOne = true
				kept = onlyEaten(kept, at, next)
				next = len(kept)
			}
			continue
		case g.Presence == phrase.LeftOut && r.takenBack(kept, g) >= 0, len(kept) == 0, !isPart(g) && (next == len(kept) || !isNextInList(g)):
			next = len(kept)
		}
		if next < len(kept) {
			kept[next].Link = max(kept[next].Link, phrase.Beside) // it is not the next of these parts
		}
		kept, next = slices.Insert(kept, next, g), next+1
	}
	return kept
}

// isOnlyPartEaten reports whether a food is all that was eaten of the dish that is
// named for it: a chicken sandwich, but I only ate the chicken.
func isOnlyPartEaten(dish, g *reading) bool {
	if !g.Definite || g.hasAmount() || g.isFixed() || dish.isFixed() || g.Presence != phrase.Eaten || !dish.is(table.Dish) {
		return false
	}
	if endsInCombo(dish) && g.is(table.Side) {
		return g.Only
	}
	isMeat := g.noun() == "patty" && strings.HasSuffix(dish.noun(), "burger") || g.noun() == "wiener" && dish.food().Contains(g.noun())
	return g.Only && dish.HasWord(g.noun()) || isMeat && g.Link.Separates()
}

// onlyEaten returns the readings from..to, and the drinks, which "only ate" says nothing of.
func onlyEaten(readings []*reading, from, to int) []*reading {
	var eaten []*reading
	for i, g := range readings {
		if i >= from && i < to || g.food() == nil || g.food().Drink || strings.Contains(g.line[g.End:max(g.End, readings[from].Start)], ". ") {
			eaten = append(eaten, g)
		}
	}
	return eaten
}

// referent returns the place of the earlier food that g only says more about, or else -1.
// Once a sentence has gone back to a food, the rest of its list may.
func (r *Reader) referent(earlier []*reading, g *reading, goneBack bool) int {
	leftOver := g.Presence == phrase.LeftOut && g.Amount.Stated()
	switch {
	case g.HasFigures(), g.Presence != phrase.Eaten && !leftOver:
		return -1
	case leftOver && len(g.Words) == 0:
		return lastPlate(earlier)
	case g.food() == nil, g.Again && !leftOver:
		return -1
	}
	resumes := g.Resumes || g.AfterPronoun || goneBack && isNextInList(g)
	for i, e := range slices.Backward(earlier) {
		corrects := g.Link == phrase.Namely && i < len(earlier)-1 && e.isPlural() // eggs and toast, sorry, 3 eggs
		if e.food() != nil && e.Presence == phrase.Eaten && e.Label == "" && r.refersTo(e, g, resumes || corrects) {
			return i
		}
	}
	return -1
}

func (r *Reader) refersTo(first, later *reading, resumes bool) bool {
	a := first.Amount
	switch {
	case later.Presence == phrase.LeftOut: // left half the fries
		return isNamedBy(first.food(), later.noun()) && first.food().Group == later.food().Group
	case later.Only && !later.Definite: // only had 6 wings
		return r.isSameFood(first, later) && later.Link != phrase.With
	case later.Definite && later.hasAmount(): // ate half the fries
		return resumes && a.CountOrOne() >= one && r.isSameFood(first, later)
	case later.Definite: // put ketchup on the burger
		return r.isSameFood(first, later)
	}
	vague := !a.Stated() && !a.Article || a.Article && r.Lex.InSet("vessel", a.Unit) && later.Amount.Unit != a.Unit
	opening := !first.Resumes && !first.AfterPronoun && !first.is(table.Dish) && (later.Link != phrase.Made || r.shellWord(first.Words) == "" && !isMixedPorridge(first))
	countsPart := first.in("egg") && r.shellWord(first.Words) != "" && later.noun() != first.noun() // in my omelet I had three eggs
	return resumes && vague && opening && !countsPart && later.Amount.Stated() && later.Link != phrase.With && r.isSameFood(first, later)
}

// isMixedPorridge reports whether a food, such as overnight oats, weighs far more than the oats that it is named for.
func isMixedPorridge(g *reading) bool { return g.in("porridge") && g.food().Recipe != nil }

// lastHost returns the place of the last food that is no part of another, or else -1.
func lastHost(readings []*reading) int {
	for i, g := range slices.Backward(readings) {
		if g.food() != nil && g.Presence == phrase.Eaten && (i == 0 || !isPart(g)) {
			return i
		}
	}
	return -1
}

// lastPlate is as lastHost, but passes over a drink that came with a food: a burrito and a Coke, saved half.
func lastPlate(readings []*reading) int {
	at := lastHost(readings)
	if at > 0 && readings[at].food().Drink && readings[at].Link == phrase.And {
		if food := lastHost(readings[:at]); food >= 0 && !readings[food].food().Drink {
			return food
		}
	}
	return at
}

// isSameFood reports whether two names may be of one food: Cheerios, and the cereal.
func (r *Reader) isSameFood(first, later *reading) bool {
	a, b := first.food(), later.food()
	switch noun := later.noun(); {
	case a.IsSame(b), len(later.Words) == 1 && later.Definite && later.hasAmount() && first.is(table.Dish) && noun == first.noun() && !slices.ContainsFunc(first.Words, isAnd):
		return true
	case a.Group != b.Group:
		return false
	case later.Definite && a.Origin == table.FromChain && r.isOnlyShellWord(later): // Big Mac, just the burger
		return true
	case len(later.Words) == 1:
		return isNamedBy(a, noun) || a.Contains(noun) || r.shellWord(later.Words) != "" && strings.HasSuffix(first.noun(), noun) || a.Detail == b.Detail && a.Detail != ""
	}
	return len(first.Words) == 1 && (b.IsA(first.noun()) || later.noun() == first.noun())
}

// amend gives a food the amount, or the more exact name, of a later mention.
func (r *Reader) amend(first, later *reading) {
	a := later.Amount
	if isSaidEaten(later) {
		first.Footing = later.Footing
	}
	switch isShare := a.Count > 0 && a.Count < one && a.Unit == ""; {
	case later.Presence == phrase.LeftOut && r.isAmountEaten(first):
	case later.Presence == phrase.LeftOut && isShare:
		first.Times = one - a.Count
	case later.Presence == phrase.LeftOut:
		if cmp.Or(a.Unit, first.Amount.Unit) == first.Amount.Unit && a.Count < first.Amount.Count {
			first.Amount.Count -= a.Count
		}
	case isShare && later.Definite:
		first.Times = a.Count
	case a.Stated():
		first.Amount = a
		if !later.Definite && !first.picked && len(later.Words) >= len(first.Words) && (len(later.Words) > 1 || !first.food().IsA(later.noun())) {
			first.key, first.candidates, first.restated = later.key, later.candidates, later.text()
		}
	}
}

// isAmountEaten reports whether the amount of a food is already less what was left: I ate 2 slices.
func (r *Reader) isAmountEaten(g *reading) bool {
	lead := r.Lex.Words(g.line[:g.Start])
	onlyServed := slices.Contains(lead, "had") && strings.HasPrefix(lexicon.Key(g.line[g.End:]), "but left") // I had 3 pancakes but left one
	ate := r.anyIn("ate", lead) && !onlyServed
	return g.Amount.CountOrOne() < one || ate && g.Amount.Stated() && !g.Amount.Article
}
