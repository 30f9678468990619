package decide

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// When a dish is rebuilt from the parts that a line gives, its name and its recipe supply the rest.

func isNamedBy(f *table.Food, word string) bool { return f.NameHas(word) || f.IsA(word) }

// ingredients returns a food's recipe, with that of each dish in it in its place.
func ingredients(f *table.Food) []table.Ingredient {
	var all []table.Ingredient
	for _, i := range f.Recipe {
		if !i.Food.Is(table.Dish) || i.Food.Recipe == nil {
			all = append(all, i)
			continue
		}
		for _, inner := range ingredients(i.Food) {
			all = append(all, table.Ingredient{Food: inner.Food, Weight: inner.Weight * i.Weight, Energy: inner.Energy * i.Energy})
		}
	}
	return all
}

// namesOf returns the words of the host's name that name an ingredient.
func (a assembly) namesOf(i table.Ingredient) []string {
	return slices.DeleteFunc(lexicon.Texts(a.host.Words), func(word string) bool {
		return word == a.word || a.Lex.KindOf(word) != lexicon.Food || !isNamedBy(i.Food, word)
	})
}

func (a assembly) isChief(i table.Ingredient) bool {
	spread := i.Food.In("sweetener") && a.host.food().NameHas(i.Food.Name) // the J of a PB&J
	return i.Food.Group != nil && (len(a.namesOf(i)) > 0 || spread || i.Food.In("supplement") || i.Energy >= chiefShare && (a.shell.Base != nil || a.word == "" || len(a.measured) < 2))
}

// replaces reports whether a part takes an ingredient's place. Bacon does not take
// that of the turkey which a sandwich is named for.
func (a assembly) replaces(g *reading, i table.Ingredient) bool {
	names, f := a.namesOf(i), g.food()
	if i.Food.In("spirit") && a.host.in("cocktail") {
		return f.IsSame(i.Food)
	}
	if !a.made && a.isRiceBeside(g, i.Food) {
		return false
	}
	if len(names) == 0 || !i.Food.In("meat", "cured", "fried", "fish", "fruit", "vegetable", "legume") {
		return sameRole(f, i.Food) && (!i.Food.In("meat", "fried", "fish") || !f.In("cured"))
	}
	return slices.ContainsFunc(names, func(word string) bool { return isNamedBy(f, word) || f.Contains(word) })
}

// isRiceBeside reports whether some rice comes with a dish of noodles, and so takes the place of none of them.
func (r *Reader) isRiceBeside(g *reading, ingredient *table.Food) bool {
	noodles := ingredient.In("pasta dish") || ingredient.NameHasAny(r.Lex, "pasta") || ingredient.DescriptionHas("noodle")
	return g.noun() == "rice" && g.Link != phrase.Made && noodles
}

// isPowderOf reports whether a part is the very powder that a shake is made from.
func isPowderOf(shake, g *reading) bool {
	return g.in("supplement") && shake.food().Drink && slices.ContainsFunc(shake.food().Recipe, func(i table.Ingredient) bool { return i.Food.IsSame(g.food()) })
}

// unsaidParts returns the host's base and chief ingredients that the parts leave out.
func (a assembly) unsaidParts() []*reading {
	var unsaid []*reading
	host, base, times := a.host, a.shell.Base, one
	complete := a.parts[0].ingredient && a.made && host.food().Recipe != nil
	if a.parts[0].ingredient && a.word == "salad" && !a.isOnlyShellWord(host) && (a.made || !host.food().Unfilled && host.food().Recipe == nil) ||
		complete && !(recipe{a, true}).lacksStarch() {
		return nil
	}
	whole, _ := a.bestPortion(host)
	if host.Amount.Unit == "" {
		times = host.Amount.CountOrOne()
	}
	if !host.hasAmount() && whole.Portion.Unit == lexicon.Whole {
		times = whole.Portion.Count // "tacos" is more than one
	}
	if base != nil && !a.leavesOut(base) && !slices.ContainsFunc(a.parts, func(g *reading) bool { return sameRole(g.food(), base) }) {
		unsaid = append(unsaid, host.implied(base, phrase.Amount{Count: a.shell.Helping.Count.Scale(times, one), Unit: a.shell.Helping.Unit}))
	}
	if a.isOnlyShellWord(host) {
		return unsaid
	}
	for _, i := range ingredients(host.food()) {
		isMixer := i.Food.In("hot", "cold", "juice", "spirit") && host.food().Drink && !host.in("blended") && i.Food.FirstName != "water"
		needed := a.isChief(i) || isMixer
		if complete { // only the pasta or the rice may then go without saying
			needed = i.Energy >= chiefShare && i.Food.Is(table.Starchy) && !a.some(a.standsInForStarch)
		}
		if needed && !a.leavesOut(i.Food) && !slices.ContainsFunc(slices.Concat(a.parts, unsaid), func(g *reading) bool { return a.replaces(g, i) }) {
			grams := nutrition.FromFloat(i.Weight * whole.Portion.Grams.Float()).Round(0)
			unsaid = append(unsaid, host.implied(i.Food, phrase.Amount{Count: grams, Unit: lexicon.Gram}))
		}
	}
	return unsaid
}

// leavesOut reports whether the line says, of the dish or after one of its parts, that it had none of a food.
func (a assembly) leavesOut(f *table.Food) bool {
	omits := func(g *reading) bool {
		return slices.ContainsFunc(g.omitted, func(left *reading) bool { return left.food() != nil && isCoveredBy(f, left) })
	}
	return omits(a.host) || a.some(omits)
}

// standsInForStarch finds cauliflower rice, zucchini noodles and the leaves under a bowl.
func (a assembly) standsInForStarch(g *reading) bool {
	leaves := a.word == "bowl" && g.Amount.Unit == lexicon.Cup && sameRole(g.food(), a.Table.Everyday("lettuce"))
	return leaves || g.noun() == "rice" || a.Lex.InSet("pasta", g.noun())
}

// namedFillings returns the foods that the host is named for and the others lack: the ham of a ham omelet with 2 eggs.
func (a assembly) namedFillings(others []*reading) []*reading {
	var fillings []*reading
	noun := slices.Index(lexicon.Texts(a.host.Words), a.word)
	for from, to := 0, 1; to <= noun; to++ {
		if to < noun && !isAnd(a.host.Words[to]) {
			continue
		}
		for _, s := range a.spans(a.host.Words[from:to]) {
			word := a.host.Words[from+s.to-1].Text
			has := func(g *reading) bool {
				return isNamedBy(g.food(), word) || g.food().Contains(word) || sameRole(g.food(), s.food) && (!s.food.In("cured") || g.Amount.Stated()) && !g.in("egg")
			}
			if s.food.In("meat", "cured", "fish", "cheese", "vegetable", "fruit", "nut") && !slices.ContainsFunc(others, has) {
				filling := a.put(a.host, a.host.implied(s.food, phrase.Amount{}))
				if count := a.host.Amount.CountOrOne(); count != one && a.host.Amount.Unit == "" {
					a.multiply(filling, count)
				}
				fillings = append(fillings, filling)
			}
		}
		from = to + 1
	}
	return fillings
}

// sameRole reports whether one food would take the other's place in a dish.
func sameRole(a, b *table.Food) bool {
	const heaviestLeaves = 0.3 // grams a millilitre
	if b.In("vegetable") && b.Density < heaviestLeaves {
		return a.In("vegetable", "salad") && a.Density < heaviestLeaves // olives are no bed for a salad
	}
	return a.Group == b.Group && !a.Personal() || a.Is(table.Flesh) && b.Is(table.Flesh) || a.In("bread", "griddle") && b.In("bread") ||
		a.In("fat", "yogurt") && b.FirstName == "mayonnaise"
}
