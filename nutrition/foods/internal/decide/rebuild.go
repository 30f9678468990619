package decide

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// leastShareOfDish is how much of a dish's calories its listed parts must supply
	// to be taken for all of it.
	leastShareOfDish = 0.6
	// chiefShare is the share of a recipe's calories that makes an ingredient a chief one.
	chiefShare = 0.2
	// mostHelpingsOfParts is where the parts of a helping must be those of the whole pot.
	mostHelpingsOfParts = 2.5
)

// An assembly is a food, and the parts that the line gives for it.
type assembly struct {
	*Reader
	host     *reading
	parts    []*reading
	measured []*reading // the parts that have an amount of their own
	word     string     // the host's word for a dish that is given by its parts, if it has one
	shell    table.Shell
	made     bool // the line says that the host was made with the parts, not that it came with them
}

func (r *Reader) newAssembly(host *reading, parts []*reading) assembly {
	a := assembly{Reader: r, host: host, parts: parts, word: r.shellOf(host.Words)}
	if a.shell, _ = r.Table.Shell(a.word); a.replacesBase() {
		a.shell.Base = nil
	}
	a.made = parts[0].Link == phrase.Made || parts[0].Link == phrase.Was || isPowderOf(host, parts[0])
	for _, g := range parts {
		if g.Amount.Count > 0 && !g.added && (g.Amount.Stated() || !lexicon.IsExact(host.Amount.Unit)) {
			a.measured = append(a.measured, g)
		}
	}
	return a
}

// replacesBase reports whether the host is named for what stands in for the usual
// base of such a dish: a lettuce wrap, a fruit salad.
func (a assembly) replacesBase() bool {
	f, base := a.host.food(), a.shell.Base
	if base == nil || f.In("salad", "fruit") {
		return f.In("fruit")
	}
	return f.Recipe != nil && !f.HoldsGroup(base.Group) && slices.ContainsFunc(a.host.Words, func(t token) bool {
		return a.Lex.InSet("other base", t.Text)
	})
}

func (a assembly) some(test func(*reading) bool) bool { return slices.ContainsFunc(a.parts, test) }

// rebuild returns the parts in the host's place, with whatever of it they leave
// unsaid. It returns nil if they are only additions to it.
func (r *Reader) rebuild(host *reading, parts []*reading) []*reading {
	a, complete := r.newAssembly(host, parts), parts[0].ingredient
	if host.food().Served() || host.Has(lexicon.Chain) && !complete || lexicon.IsExact(host.Amount.Unit) && len(a.measured) < 2 {
		return nil
	}
	if !slices.ContainsFunc(parts, func(g *reading) bool { return !g.added && g.Extent == 0 }) {
		return nil // "extra cheese" says nothing of the rest of a sandwich
	}
	if !complete && !a.isOpen() && !a.measuresItself() && !a.measuresItsMilk() {
		return nil
	}
	if a.isSizedByEggs() {
		host.Amount = inEggs(parts[0].Amount, host.food())
		return r.composeOne(host, parts[1:])
	}
	rebuilt := a.unsaidParts()
	rebuilt = append(rebuilt, a.namedFillings(slices.Concat(rebuilt, parts))...)
	r.repeatForEach(host, a.measured)
	for _, g := range parts {
		rebuilt = append(rebuilt, r.put(host, g))
		if !g.measured() && host.Amount.CountOrOne() != one && host.Amount.Unit == "" {
			r.multiply(g, host.Amount.Count)
		}
	}
	supplied := 0.0
	for _, g := range rebuilt {
		supplied += r.calories(g)
	}
	if a.made && host.Amount.Unit != "" && !r.isBare(host) && supplied/r.calories(host) > mostHelpingsOfParts {
		return []*reading{host} // a cup of chili made with a pound of beef
	}
	return rebuilt
}

// isSizedByEggs reports whether the only measure of a filled omelet is its count of eggs: a western omelet with 3 eggs.
func (a assembly) isSizedByEggs() bool {
	eggs, base := a.parts[0], a.shell.Base
	counted := len(a.measured) == 1 && eggs == a.measured[0] && eggs.Amount.Unit == "" && a.host.Amount.CountOrOne() == one
	return counted && base != nil && base.In("egg") && eggs.food().Ref == base.Ref && a.host.food().Recipe != nil && !a.isBare(a.host) &&
		a.host.candidates[0].Plain() && !a.host.food().Called("white")
}

// isOpen reports whether the host's name says so little that any parts say more.
func (a assembly) isOpen() bool {
	switch {
	case a.host.in("blended") && len(a.measured) > 1 && (a.made || a.isFruitSmoothie() && slices.ContainsFunc(a.measured, isLiquidBase)):
		return true
	case !a.isBare(a.host):
		return false
	case a.host.in("blended") && len(a.parts) > 2 && a.some(func(g *reading) bool { return g.food().Called("whey") || g.in("nut") && g.food().Called("butter") }) &&
		a.some(func(g *reading) bool { return g.food().Drink || g.in("yogurt") }):
		return true // no usual smoothie is that filling
	case a.Lex.InSet("vague", a.word) && a.host.in("blended") && a.some(func(g *reading) bool {
		return g.in("supplement") && !g.food().IsSeasoning() && g.food().Facts.Calories > 0
	}):
		return true // a shake with whey is no milkshake
	case a.shell.Base == nil:
		return !a.isBeside() && (len(a.measured) > 1 || a.made && len(a.measured) > 0 && (len(a.parts) > 1 || a.parts[0].inBrackets(a.host)))
	}
	return a.shell.Open && !lexicon.IsExact(a.host.Amount.Unit) && slices.ContainsFunc(a.parts, func(g *reading) bool {
		return !g.in("bread") && (!g.in("condiment") || !a.host.in("sandwich")) && (!a.host.is(table.Pot) || g.Link != phrase.On && (g.in("meat", "fish", "legume") || g.in("vegetable") && len(a.parts) > 1) && g.food().Usual.Unit != lexicon.Tablespoon)
	})
}

// isFruitSmoothie reports whether the host is a smoothie that is named for just one fruit, which can then be added to its parts.
func (a assembly) isFruitSmoothie() bool {
	kind := a.host.Words[:len(a.host.Words)-1]
	fruit := a.Table.Exactly(lexicon.Texts(kind))
	return a.word == lexicon.Stem("smoothie") && fruit != nil && fruit.In("fruit") && !fruit.IsA(kind[0].Text)
}

// isLiquidBase finds the measured milk or juice that a smoothie is blended in.
func isLiquidBase(g *reading) bool { return g.in("dairy", "juice") && lexicon.IsExact(g.Amount.Unit) }

// isBeside reports whether the parts are only the bread or the rice that came with a soup or a stew.
func (a assembly) isBeside() bool {
	onlySides := !a.made && !a.some(func(g *reading) bool { return !g.in("starch", "vegetable", "bread") })
	return a.host.is(table.Pot) && (a.parts[0].in("bread", "snack") || a.parts[0].in("starch") && onlySides)
}

// isPlainFood reports whether a food is one thing, which anything else is added to.
func isPlainFood(g *reading) bool {
	return g.in("porridge", "egg", "starch", "vegetable", "potato", "meat", "fish", "hot", "supplement", "bread", "cereal") || g.food().Called("popcorn")
}

func isNamedBy(f *table.Food, word string) bool { return f.Called(word) || f.IsA(word) }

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
	return i.Food.Group != nil && (len(a.namesOf(i)) > 0 || i.Food.In("supplement") || i.Energy >= chiefShare && (a.shell.Base != nil || a.word == "" || len(a.measured) < 2))
}

// replaces reports whether a part takes an ingredient's place. Bacon does not take
// that of the turkey which a sandwich is named for.
func (a assembly) replaces(g *reading, i table.Ingredient) bool {
	names, f := a.namesOf(i), g.food()
	if i.Food.In("spirit") && a.host.in("cocktail") {
		return f.Ref == i.Food.Ref
	}
	if len(names) == 0 || !i.Food.In("meat", "cured", "fried", "fish", "fruit", "vegetable") {
		return sameRole(f, i.Food) && (!i.Food.In("meat", "fried", "fish") || !f.In("cured"))
	}
	return slices.ContainsFunc(names, func(word string) bool { return isNamedBy(f, word) || f.Holds(word) })
}

// isPowderOf reports whether a part is the very powder that a shake is made from.
func isPowderOf(shake, g *reading) bool {
	return g.in("supplement") && slices.ContainsFunc(shake.food().Recipe, func(i table.Ingredient) bool { return i.Food.Ref == g.food().Ref })
}

// unsaidParts returns the host's base and chief ingredients that the parts leave out.
func (a assembly) unsaidParts() []*reading {
	var unsaid []*reading
	host, base, times := a.host, a.shell.Base, one
	if a.parts[0].ingredient && (a.made && host.food().Recipe != nil || a.word == "salad" && !a.isBare(host) && (a.made || !host.food().Bare && host.food().Recipe == nil)) {
		return nil
	}
	if host.Amount.Unit == "" {
		times = host.Amount.CountOrOne()
	}
	if base != nil && !slices.ContainsFunc(a.parts, func(g *reading) bool { return sameRole(g.food(), base) }) {
		unsaid = append(unsaid, host.implied(base, phrase.Amount{Count: a.shell.Helping.Count.Scale(times, one), Unit: a.shell.Helping.Unit}))
	}
	if a.isBare(host) {
		return unsaid
	}
	whole, _ := a.measure(host, host.candidates[0])
	for _, i := range ingredients(host.food()) {
		isMixer := i.Food.In("hot", "cold", "juice", "spirit") && host.food().Drink && !host.in("blended") && i.Food.Name != "water"
		if (a.isChief(i) || isMixer) && !slices.ContainsFunc(slices.Concat(a.parts, unsaid), func(g *reading) bool { return a.replaces(g, i) }) {
			grams := nutrition.FromFloat(i.Weight * whole.Portion.Grams.Float()).Round(0)
			unsaid = append(unsaid, host.implied(i.Food, phrase.Amount{Count: grams, Unit: lexicon.Gram}))
		}
	}
	return unsaid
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
				return isNamedBy(g.food(), word) || g.food().Holds(word) || sameRole(g.food(), s.food) && (!s.food.In("cured") || g.Amount.Stated()) && !g.in("egg")
			}
			if s.food.In("meat", "cured", "fish", "cheese", "vegetable", "fruit", "nut") && !slices.ContainsFunc(others, has) {
				filling := a.put(a.host, a.host.implied(a.sliced(s.food), phrase.Amount{}))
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

// sliced returns a meat as it is in the host: any is sliced for a sandwich, but only ham for an omelet.
func (a assembly) sliced(f *table.Food) *table.Food {
	if a.host.in("sandwich") || f.Called("ham") {
		return cmp.Or(a.Table.Everyday("deli "+f.Name), f)
	}
	return f
}

// sameRole reports whether one food would take the other's place in a dish.
func sameRole(a, b *table.Food) bool {
	meat := func(f *table.Food) bool { return f.In("meat", "cured", "fried", "fish") }
	const heaviestLeaves = 0.3 // grams a millilitre
	if b.In("vegetable") && b.Density < heaviestLeaves {
		return a.In("vegetable", "salad") && a.Density < heaviestLeaves // olives are no bed for a salad
	}
	return a.Group == b.Group || meat(a) && meat(b) || a.In("bread", "griddle") && b.In("bread")
}
