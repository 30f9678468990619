package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A dish and its parts may be told apart, or in the other order. These rules put them as compose expects.

// linkTold settles what "it was" and "it had" say of the food before them: its kind,
// all that it was made of, or only something that came with it.
func (r *Reader) linkTold(readings []*reading) {
	const fewestOfRecipe = 3
	for i, g := range readings {
		if i > 0 && r.saysWhichOne(readings[i-1], g) {
			g.Link = phrase.Namely
		}
		at := lastHost(readings[:i])
		if !g.AfterPronoun || g.Link != phrase.Was && (g.Link != phrase.Made || !g.Resumes) || g.isFixed() || at < 0 {
			continue
		}
		host, parts := readings[at], 1
		for i+parts < len(readings) && isNextInList(readings[i+parts]) {
			parts++
		}
		isDish := r.isDishOrShell(host)
		switch {
		case readings[i-1].isFixed():
		case g.Link == phrase.Was && (at == i-1 || !g.hasAmount()) && (parts == 1 || !g.Amount.Stated()) && r.namesExactly(readings[i-1], g):
			g.Link = phrase.Namely
		case !isDish, !g.hasAmount() && (parts < fewestOfRecipe || !slices.ContainsFunc(readings[i:i+parts], isSubstantial)):
			g.Link = phrase.With
		}
	}
}

// saysWhichOne finds the beef of "meat, probably beef" and the Cheerios of "cereal, Cheerios to be exact".
func (r *Reader) saysWhichOne(wider, g *reading) bool {
	if g.Link != phrase.Comma || wider.isFixed() || g.isFixed() || wider.End > g.Start || wider.food() == g.food() || !r.isWiderName(wider, g) {
		return false
	}
	after, _, _ := strings.Cut(g.line[g.End:], ",")
	return r.Lex.HasCue("which one", r.Lex.Uncorrected(g.line[wider.End:g.End]+after, nil))
}

func isSubstantial(g *reading) bool { return !g.is(table.Topping) }

// namesExactly reports whether a later name says more exactly what a food was: a sandwich, a BLT.
func (r *Reader) namesExactly(first, later *reading) bool {
	f, noun := later.food(), first.noun()
	switch {
	case r.shellWord(first.Words) != "":
		return f.NameHas(noun) || r.isOnlyShellWord(first) && f.Group == first.food().Group && !later.Amount.Stated()
	case f.Is(table.Dish):
		return len(first.Words) == 1 && first.in("starch") && f.ContainsGroup(first.food().Group)
	}
	return r.isSameFood(first, later) || f.Group == first.food().Group && len(first.Words) == 1 && (f.Drink || f.NameHas(noun) || first.food().Contains(later.noun()))
}

// dishFirst puts a dish before the parts that the line gave first: three eggs and cheese in an omelet.
func (r *Reader) dishFirst(readings []*reading) {
	for i, dish := range readings {
		if from := i - r.partsBefore(dish, readings[:i]); from < i {
			dish.Link, readings[from].Link = readings[from].Link, phrase.Made
			copy(readings[from+1:], readings[from:i])
			readings[from] = dish
		}
	}
}

// partsBefore returns how many of the readings just before a dish are its parts.
func (r *Reader) partsBefore(dish *reading, before []*reading) int {
	if dish.isFixed() || dish.Amount.Stated() || dish.Link != phrase.In && (dish.Again || !dish.Outcome) {
		return 0
	}
	if parts := runBefore(before); (len(parts) > 1 || dish.in("egg")) && r.isRecipe(dish, parts, true) {
		return len(parts)
	}
	shell, _ := r.shell(dish)
	if shell.Base == nil && !dish.in("blended") {
		return 0
	}
	from := len(before)
	for from > 0 && (from == len(before) || !before[from].Link.EndsDish()) && goesInto(before[from-1], dish, shell) {
		from--
	}
	parts := before[from:]
	hasBase := shell.Base != nil && slices.ContainsFunc(parts, func(g *reading) bool { return sameRole(g.food(), shell.Base) })
	measured := !slices.ContainsFunc(parts, func(g *reading) bool { return !g.hasAmount() })
	if hasBase || len(parts) > 1 && (measured || dish.Link == phrase.In) && (!dish.Definite || shell.Base == nil && r.isOnlyShellWord(dish)) {
		return len(parts)
	}
	return 0
}

func goesInto(g, dish *reading, shell table.Shell) bool {
	if g.isFixed() || g.is(table.Dish) || g.is(table.Side) {
		return false
	}
	return dish.food().ComesIn(g.food()) || dish.in("blended") && g.in("supplement") || shell.Base != nil && sameRole(g.food(), shell.Base) ||
		dish.in("egg") && g.in("cheese", "vegetable", "cured")
}

// markAddOns reads a bracket or a dash as "with" before what is only ever put on a
// food, and is no flavour of it: coffee (creamer), bagel - cream cheese.
func markAddOns(readings []*reading) {
	for i := 1; i < len(readings); i++ {
		host, g := readings[i-1], readings[i]
		addOn := g.in("dairy", "cream", "condiment", "sweetener", "fat") || g.in("cheese", "nut") && g.food().Usual.Unit == lexicon.Tablespoon
		plain := host.in("hot", "cereal", "griddle", "bread", "salad", "starch", "potato", "fruit") && !host.isFixed()
		if g.Link == phrase.With && g.Definite && host.in("salad") && (g.is(table.Dish) || g.in("meat", "starch")) {
			g.Link = phrase.Beside // a salad with my steak is no steak salad
		}
		if g.Link == phrase.Was && addOn && plain && (!host.food().ContainsGroup(g.food().Group) || host.in("griddle") && g.in("sweetener") && !g.hasAmount()) {
			g.Link = phrase.With
		}
	}
}
