package decide

import (
	"slices"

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
	// Parts that come to more than mostHelpingsOfParts are the whole pot's recipe, and not what was eaten.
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
	a := assembly{Reader: r, host: host, parts: parts, word: r.shellWord(host.Words)}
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
// base of such a dish: a lettuce wrap, a fruit salad, a tuna salad.
func (a assembly) replacesBase() bool {
	f, base := a.host.food(), a.shell.Base
	if base == nil || f.In("salad", "fruit") {
		return f.In("fruit")
	}
	if a.word == "salad" && f.Contains("mayonnaise") {
		return true
	}
	return f.Recipe != nil && !f.ContainsGroup(base.Group) && slices.ContainsFunc(a.host.Words, func(t token) bool {
		return a.Lex.InSet("other base", t.Text)
	})
}

func (a assembly) some(test func(*reading) bool) bool { return slices.ContainsFunc(a.parts, test) }

// rebuild returns the parts in the host's place, with whatever of it they leave
// unsaid. It returns nil if they are only additions to it.
func (r *Reader) rebuild(host *reading, parts []*reading) []*reading {
	a, complete := r.newAssembly(host, parts), parts[0].ingredient
	if host.food().PerServing() || r.editOf(host.food()) != nil && len(a.measured) == 0 || host.Has(lexicon.Chain) && !complete || lexicon.IsExact(host.Amount.Unit) && len(a.measured) < 2 {
		return nil
	}
	if !slices.ContainsFunc(parts, func(g *reading) bool { return !g.added && g.Extent == 0 }) {
		return nil // "extra cheese" says nothing of the rest of a sandwich
	}
	if !complete && !a.partsSayMore() && !a.measuresItself() && !a.measuresItsMilk() {
		return nil
	}
	if a.isSizedByEggs() {
		host.Amount = inEggs(parts[0].Amount, host.food())
		return r.composeOne(host, parts[1:])
	}
	rebuilt := a.unsaidParts()
	rebuilt = append(rebuilt, a.namedFillings(slices.Concat(rebuilt, parts))...)
	if !a.made && a.losesDish(rebuilt) {
		return nil
	}
	r.repeatForEach(host, a.measured)
	for _, g := range parts {
		if parts[0].Link == phrase.Made {
			g = r.asWeighedFor(host, g)
		}
		rebuilt = append(rebuilt, r.put(host, g))
		switch {
		case g.hasAmount(), host.Amount.CountOrOne() == one, host.Amount.Unit != "":
		case g.in("bread") && g.isPlural(): // two tacos on corn tortillas have one each
			g.Amount.Count = host.Amount.Count
		default:
			r.multiply(g, host.Amount.Count)
		}
	}
	supplied := 0.0
	for _, g := range rebuilt {
		supplied += r.calories(g)
	}
	isWholePot := supplied/r.calories(host) > mostHelpingsOfParts && (!r.isOnlyShellWord(host) || supplied > mostPlausible)
	if a.made && host.Amount.Unit != "" && isWholePot {
		return []*reading{host} // a cup of chili made with a pound of beef
	}
	return rebuilt
}

// losesDish reports whether much of a named dish would be in neither its parts nor what they leave unsaid:
// the pastry of a spanakopita with 30 g of feta.
func (a assembly) losesDish(unsaid []*reading) bool {
	const mostLost = 0.35 // of its calories
	if a.isOnlyShellWord(a.host) || !a.host.is(table.Dish) || a.host.food().Drink || a.parts[0].Link != phrase.With {
		return false
	}
	all := slices.Concat(a.parts, unsaid)
	if !a.some(isSubstantial) && containsMeat(a.host.food()) && !slices.ContainsFunc(all, func(g *reading) bool { return g.is(table.Flesh) }) {
		return true // a Cuban sandwich with a slice of cheese still has its pork
	}
	lost := 0.0
	for _, i := range ingredients(a.host.food()) {
		standsIn := func(g *reading) bool {
			return a.replaces(g, i) || i.Food.Group == nil && (i.Food.Contains(g.noun()) || g.is(table.Starchy) && a.host.is(table.InBread))
		}
		if !slices.ContainsFunc(all, standsIn) && !i.Food.In("fat", "condiment", "sweetener") {
			lost += i.Energy
		}
	}
	return lost > mostLost
}

// isSizedByEggs reports whether the only measure of a filled omelet is its count of eggs: a western omelet with 3 eggs.
func (a assembly) isSizedByEggs() bool {
	eggs, base := a.parts[0], a.shell.Base
	counted := len(a.measured) == 1 && eggs == a.measured[0] && eggs.Amount.Unit == "" && a.host.Amount.CountOrOne() == one
	return counted && base != nil && base.In("egg") && eggs.food().IsSame(base) && a.host.food().Recipe != nil && !a.isOnlyShellWord(a.host) &&
		a.host.best().Plain() && !a.host.food().NameHas("white")
}

// partsSayMore reports whether the host's name says so little that any parts say more.
func (a assembly) partsSayMore() bool {
	switch {
	case a.host.in("blended") && len(a.measured) > 1 && (a.made || a.isFruitSmoothie() && slices.ContainsFunc(a.measured, isLiquidBase)):
		return true
	case !a.isOnlyShellWord(a.host):
		return false
	case a.host.in("blended") && len(a.parts) > 2 && a.some(func(g *reading) bool { return g.food().NameHas("whey") || g.in("nut") && g.food().NameHas("butter") }) &&
		a.some(func(g *reading) bool { return g.food().Drink || g.in("yogurt") }):
		return true // no usual smoothie is that filling
	case a.Lex.InSet("vague", a.word) && a.host.in("blended") && a.some(func(g *reading) bool {
		return g.in("supplement") && !g.food().IsSeasoning() && g.food().Facts.Calories > 0
	}):
		return true // a shake with whey is no milkshake
	case a.shell.Base == nil:
		return !a.isBeside() && (len(a.measured) > 1 || a.made && len(a.measured) > 0 && (len(a.parts) > 1 || a.parts[0].inBrackets(a.host)))
	}
	return a.shell.AnyFilling && !lexicon.IsExact(a.host.Amount.Unit) && a.some(a.fills)
}

// fills reports whether a part says what is in the dish, unlike its bread, its spread or a garnish.
func (a assembly) fills(g *reading) bool {
	if g.in("bread") || g.in("condiment") && a.host.in("sandwich", "egg") {
		return false
	}
	chief := g.in("meat", "fish", "legume") || g.in("vegetable") && len(a.parts) > 1
	return !a.host.is(table.Pot) || chief && g.Link != phrase.On && g.food().Usual.Unit != lexicon.Tablespoon
}

// isFruitSmoothie reports whether the host is a smoothie that is named for just one fruit, which can then be added to its parts.
func (a assembly) isFruitSmoothie() bool {
	kind := a.host.Words[:len(a.host.Words)-1]
	fruit := a.Table.ByWords(lexicon.Texts(kind))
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
	return g.in("porridge", "egg", "starch", "vegetable", "potato", "meat", "fish", "hot", "supplement", "bread", "cereal") || g.food().NameHas("popcorn") ||
		g.in("blended") && g.food().NameHas("protein") && !g.food().NameHas(lexicon.Stem("smoothie")) ||
		g.in("fruit") && g.food().Recipe == nil && g.food().Origin == table.FromEveryday && !g.Listed() && !g.Branded() && !g.HasWord("fruit") && !g.HasWord("citrus")
}
