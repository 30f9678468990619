package foods

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
)

// savedMark ends the Phrase of a saved name, so that a choice made before the
// food was saved does not hide it.
const savedMark = " (saved)"

// The groups of everyday foods that change how a neighbour is read.
const (
	groupHotDrink = "hot"
	groupSandwich = "sandwich"
	groupBread    = "bread"
)

// A reading is a piece of a line, and the food that it names.
type reading struct {
	piece
	phrase   string
	quantity quantity
	finding
}

// readings splits a line and finds its foods.
func (r *reader) readings(line string) []reading {
	var readings []reading
	for _, p := range r.split(line, r.classify(line)) {
		next := r.interpret(p)
		if last := len(readings) - 1; last >= 0 {
			if both, ok := r.merge(readings[last], next); ok {
				readings[last] = both
				continue
			}
		}
		readings = append(readings, next)
	}
	pourIntoDrinks(readings)
	return readings
}

// merge joins neighbours that make sense only together: "rice, brown",
// "egg, 2 large", "sweet and sour shrimp".
func (r *reader) merge(a, b reading) (reading, bool) {
	both := a.piece
	both.to = b.to
	switch {
	case a.label() != "" || b.from > a.to+1 || b.joiner() == "+":
	case !b.hasName():
		if b.hasAmount() && b.joiner() == "," && a.hasName() {
			return r.interpret(both), true
		}
	case a.sure != nil && b.sure != nil:
		// The bread of "tuna sandwich on rye" is counted already.
		if b.joiner() == "on" && a.sure.group == groupSandwich && b.sure.group == groupBread {
			a.piece = both
			return a, true
		}
	case !a.hasAmount() || !b.hasAmount():
		merged := r.interpret(both)
		return merged, merged.sure != nil && !a.has(kindExact) && b.label() == ""
	}
	return reading{}, false
}

// pourIntoDrinks makes the milk of "coffee with milk" a splash, not a glass.
func pourIntoDrinks(readings []reading) {
	pouring := false
	for i := 1; i < len(readings); i++ {
		host, added := readings[i-1].sure, &readings[i]
		pouring = pouring || added.joiner() == "with" && host != nil && host.group == groupHotDrink
		if pouring && added.sure != nil && added.quantity.measure() == "" && added.sure.weightOf(unitSplash) > 0 {
			added.quantity.unit = unitSplash
		}
		pouring = pouring && added.sure != nil && (!added.sure.drink || added.quantity.unit == unitSplash)
	}
}

func (r *reader) interpret(p piece) reading {
	whole := r.identify(p)
	last := p.from + lastIndex(p.tokens(), token.isName)
	if len(whole.words) < 2 || whole.quantity.unit != "" || !isCountedUnit(p.all[last].text) ||
		whole.sure != nil && (whole.sure.group != "" || whole.sure.unweighed) {
		return whole
	}
	// The unit may follow the food: 2 pizza slices.
	p.all = slices.Clone(p.all)
	p.all[last].kind = kindUnit
	shorter := r.identify(p)
	if shorter.sure == nil || shorter.sure.gramsPer(shorter.quantity.unit) == 0 {
		return whole
	}
	if plural := strings.HasSuffix(Key(p.line[p.all[last].start:p.all[last].end]), "s"); plural && shorter.quantity.count == 0 {
		shorter.quantity.unit = "" // apple slices are more than one
	}
	return shorter
}

func isCountedUnit(word string) bool { return unitOf(word) != "" && isCounted(unitOf(word)) }

// identify tries each place that may know a name, in order of authority.
func (r *reader) identify(p piece) reading {
	words := p.nameWords()
	g := reading{piece: p, phrase: joined(words), quantity: parseQuantity(p.tokens()), finding: finding{words: words}}
	if len(words) == 0 {
		return g
	}
	typed, labelled := r.pantry.recalled[g.phrase], r.pantry.recalled[g.phrase+" "+p.label()]
	saved := r.savedFoods(g)
	if len(saved) > 0 {
		g.phrase += savedMark
	}
	switch chosen := r.choice(g.phrase).food; {
	case labelled != nil && (!p.hasAmount() || p.all[p.to-2].isName()):
		g.sure = labelled[0]
	case p.has(kindExact) && len(words) == 1:
		g.sure = r.named(words[0])
	case chosen != nil && !slices.Contains(r.expanding, chosen):
		g.sure = chosen
	case len(saved) > 0:
		g.sure = saved[0]
	default:
		g.finding = r.find(words)
		if corrected := r.savedFoods(g); g.sure != nil && len(corrected) > 0 {
			g.sure = corrected[0]
		}
		if g.sure == nil && typed != nil {
			g.sure = typed[0]
		}
	}
	return g
}

// savedFoods leaves out the meals being expanded, so that a meal named
// "oatmeal" can hold oatmeal.
func (r *reader) savedFoods(g reading) []*food {
	saved := r.pantry.savedAs(joined(g.words), g.nameText())
	return slices.DeleteFunc(slices.Clone(saved), func(f *food) bool { return slices.Contains(r.expanding, f) })
}

// find is lookup with a memory, as suggestions read the same words many times.
func (r *reader) find(words []string) finding {
	phrase := joined(words)
	if _, seen := r.found[phrase]; !seen {
		r.found[phrase] = r.lookup(words)
	}
	return r.found[phrase]
}

// settled returns the portion of a reading that needs no question.
func (r *reader) settled(g reading) (nutrition.Portion, bool) {
	if g.sure == nil || g.quantity.unclear {
		return nutrition.Portion{}, false
	}
	if portion, ok := g.sure.portion(g.quantity); ok {
		return portion, true
	}
	c := r.choice(g.phrase)
	if c.meant == "" || c.food == nil || c.food.ref != g.sure.ref || c.typed != g.quantity.measure() {
		return nutrition.Portion{}, false
	}
	return g.sure.portion(quantity{count: g.quantity.count, unit: c.meant})
}
