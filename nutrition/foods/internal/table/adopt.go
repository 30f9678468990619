package table

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

const (
	// A namesake within nearCalorieRatio is preferred.
	nearCalorieRatio = 1.12
	// A weight within sameWeightRatio of the list's agrees with it.
	sameWeightRatio = 1.08
	// Past these ratios, a namesake is a different food or measure.
	mostCalorieRatio = 1.7
	mostSizeRatio    = 2.6 // for the small, medium and large of a sweet
	mostCarbRatio    = 1.5
	mostWeightRatio  = 1.6
	// calorieFloor keeps the ratio of two nearly calorie-free foods near 1.
	calorieFloor = 10
	// A namesake's words that nothing said of the food may cost this much, and
	// more if the food is only an estimate.
	mostUntyped            = 0.5
	mostUntypedForEstimate = 1.0
)

// adoptFNDDS gives everyday foods the figures of their namesakes in FNDDS,
// which is newer than SR and describes food as it is eaten. Another name of a
// food becomes a food itself if FNDDS tells the two apart.
func (t *Table) adoptFNDDS() {
	var listed, shown *Food
	var first *record // the namesake of the name shown
	for _, n := range t.everyday {
		r := t.namesake(n)
		switch {
		case n.Food != listed:
			listed, shown, first = n.Food, t.adopting(n.Food, r), r
			n.Food = shown
		case r != nil && r != first && !slices.Contains(n.Words, "raw"):
			n.Food = t.adopting(listed, r)
			n.Food.Ref, n.Food.Name = refEveryday+n.Text, n.Text
		default:
			n.Food = shown
		}
	}
}

// namesake returns the best FNDDS record for an everyday name, or nil.
func (t *Table) namesake(n *Name) *record {
	f := n.Food
	if f.fixed {
		return nil
	}
	rarest := slices.MinFunc(n.Words, func(a, b string) int { return len(t.postings[a]) - len(t.postings[b]) })
	said := slices.Concat(n.Words, f.described, t.lex.Words(f.Name), []string{f.Group.Name})
	most := float32(mostUntyped)
	if f.Source == SourceEstimate {
		most = mostUntypedForEstimate
	}
	named, raw, ours := setOf(n.Words...), slices.Contains(said, "raw"), energy(f.Facts)
	var best *record
	var least float32
	for _, e := range t.postings[rarest] {
		r := e.record
		if !e.words.covers(named) || e.nickname || r.source != SourceFNDDS {
			continue
		}
		theirs := energy(r.facts)
		if !within(mostCalorieRatio, ours, theirs) || !within(mostCarbRatio, carbs(f.Facts), carbs(r.facts)) ||
			!r.isNamedBy(n.Words) || raw != slices.Contains(r.words, "raw") || t.unsaid(e, said) > most {
			continue
		}
		cost := e.prior + t.unsaid(e, n.Words)
		if !within(nearCalorieRatio, ours, theirs) {
			cost += costOfFood
		}
		if (best == nil || cost < least) && !t.lacksPartOf(r, f) && !t.isOfAnotherShelf(r, f, n.Words) {
			best, least = r, cost
		}
	}
	return best
}

// isOfAnotherShelf reports whether a record is a cereal or a cookie that only tastes of a food: "Cereal, chocolate".
// Cookies and other baking are shelved together.
func (t *Table) isOfAnotherShelf(r *record, f *Food, name []string) bool {
	shelf := r.words[0]
	if shelf == lexicon.Stem("cookie") {
		return !f.In("cookie", "bakery", "bar") && !slices.Contains(name, shelf)
	}
	return shelf == "cereal" && !f.In("cereal", "porridge", "bar") && !slices.Contains(name, shelf)
}

// lacksPartOf reports whether a record is of a dish without something that the food
// has: a pizza is no "Pizza, no cheese".
func (t *Table) lacksPartOf(r *record, f *Food) bool {
	return f.Is(Dish) && strings.Contains(r.description, "no ") && slices.ContainsFunc(t.denied(r.description), func(word string) bool {
		return t.lex.KindOf(word) == lexicon.Food && f.Contains(word)
	})
}

// unsaid adds up the cost of the entry's words that are neither said nor a way of cooking.
func (t *Table) unsaid(e *entry, said []string) (cost float32) {
	for _, term := range e.terms {
		if !slices.Contains(said, term.word) && !t.lex.InSet("method", term.word) {
			cost += term.cost
		}
	}
	return cost
}

// isNamedBy reports whether the words name the record itself, rather than what it
// comes with: "Chicken with gravy" is not chicken gravy.
func (r *record) isNamedBy(words []string) bool {
	main := r.words
	if at := slices.Index(main, "with"); at >= 0 && !slices.Contains(words, "with") {
		main = main[:at]
	}
	return containsAll(main, words)
}

func energy(f nutrition.Facts) float64 { return f.Calories.Float() + calorieFloor }

func carbs(f nutrition.Facts) float64 { return f.Carbs.Amount.Float() + calorieFloor }

func within(ratio, a, b float64) bool { return a <= b*ratio && b <= a*ratio }

// adopting returns a copy of the food with a record's measures and, but for a
// plain ingredient, its figures: FNDDS cooks those in fat, which members log
// apart. A drink keeps its Canadian cans and bottles.
func (t *Table) adopting(f *Food, r *record) *Food {
	if r == nil {
		return f
	}
	to, from := *f, t.foodOf(r)
	ingredient := f.In("meat", "fish", "cured", "fried", "egg", "cheese", "fat", "nut", "legume", "starch")
	if to.Measures = nil; f.Source == SourceEstimate || f.Is(Dish) || f.Is(Sweet) ||
		!ingredient && within(nearCalorieRatio, energy(f.Facts), energy(r.facts)) {
		to.Facts, to.Detail, to.Source = from.Facts, from.Detail, from.Source
	}
	to.described = slices.Concat(f.described, r.words)
	if within(mostWeightRatio, from.Density, f.Density) {
		to.Density = from.Density
	}
	for _, m := range f.Measures {
		grams := from.WeightOf(m.Unit)
		if f.Usual == (Helping{nutrition.One, m.Unit}) && t.lex.IsCounted(m.Unit) {
			grams = cmp.Or(grams, from.WeightOf(from.Each), from.WeightOf(lexicon.Serving))
		}
		switch _, isSize := t.lex.Size(m.Unit); {
		case lexicon.Grams(m.Unit) > 0: // what is eaten of a pound with its bones or shells
		case lexicon.IsExact(m.Unit):
			m.Grams = to.Density * lexicon.Millilitres(m.Unit)
		case m.Unit == lexicon.Serving && !f.Is(Dish), m.Unit == lexicon.Slice && f.In("pizza"): // FNDDS's is often two
		case ingredient && !f.In("starch", "legume"), m.Unit == lexicon.Piece && f.Usual != Helping{nutrition.One, m.Unit}: // labels know these better
		case isSize && f.Is(Sweet) && within(mostSizeRatio, grams, m.Grams) && !within(sameWeightRatio, grams, m.Grams):
			m.Grams = grams
		case (!f.Drink || isSize) && within(mostWeightRatio, grams, m.Grams) && !within(sameWeightRatio, grams, m.Grams):
			m.Grams = grams
		}
		to.Measures = append(to.Measures, m)
	}
	for _, m := range from.Measures {
		// The list's own piece may be another than the table's, and so may its sizes.
		if m.Unit != lexicon.Piece && m.Unit != lexicon.Serving && (!strings.HasPrefix(m.Unit, lexicon.Whole) || f.Each != lexicon.Piece) && f.MayComeIn(t.lex, m) {
			to.addMeasures(m)
		}
	}
	return &to
}

// MayComeIn reports whether a size that FNDDS gives could be of the thing that the list counts. Its large
// apple pie is all of one, where the list's is a slice, and its large candy is a bag.
func (f *Food) MayComeIn(lex *lexicon.Lexicon, m Measure) bool {
	const mostRatio = 4
	size, isSize := lex.Size(m.Unit)
	if !isSize || f.Is(Produce) {
		return true
	}
	isNear := func(grams float64) bool { return within(mostRatio, grams, m.Grams) }
	usual := f.Usual.Count.Float() * f.WeightOf(f.Usual.Unit)
	if single := f.Usual == (Helping{nutrition.One, f.Each}) && lex.IsCounted(f.Each); single && m.Unit == "large" && m.Grams < usual {
		return false // its tortilla is a corn one
	}
	return isNear(f.WeightOf(m.Unit)) || isNear(size.Factor*usual) || isNear(size.Factor*f.WeightOf(f.Each)) && lex.IsCounted(f.Each)
}

// HasFNDDS reports whether FNDDS is installed.
func (t *Table) HasFNDDS() bool { return t.hasFNDDS }
