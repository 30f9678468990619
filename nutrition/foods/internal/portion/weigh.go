package portion

import (
	"cmp"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// usualDensity serves for a solid food that no table has measured in a cup.
	usualDensity = 0.65
	// mouthful limits a bite of something light, in millilitres.
	mouthful = 30
)

// weighUnit returns what the amount's size and unit weigh together: nothing, if
// the food has no such measure and none can serve.
func (s Scale) weighUnit(r Request) (m table.Measure, guessed bool) {
	const mostRatio = 2.5
	m, guessed = s.lookUpUnit(r)
	// A size that USDA gives may be of another thing: its small piece of chicken breast is a bite.
	if scaled := s.scaledSize(r); scaled > 0 && m.Grams > 0 && (m.Grams > mostRatio*scaled || scaled > mostRatio*m.Grams) {
		m.Grams = scaled
	}
	// So may its thin slice of ham be of a roast, and outweigh the list's plain one.
	if plain := r.Food.WeightOf(r.Amount.Unit); r.Amount.Size == "thin" && plain > 0 && m.Grams > plain {
		thin, _ := s.Lex.Size(r.Amount.Size)
		m.Grams = plain * thin.Factor
	}
	if isCarved(r.Food, m) {
		return table.Measure{}, false
	}
	return m, guessed
}

// isCarved reports whether a whole one of a meat has been taken for a mere piece of it: a turkey, a ham.
func isCarved(f *table.Food, m table.Measure) bool {
	const mostOfServing = 0.6
	return m.Unit == lexicon.Whole && f.In("meat", "cured") && f.Each == lexicon.Serving && m.Grams < mostOfServing*f.WeightOf(lexicon.Serving)
}

// scaledSize returns what a small or a large one should weigh, for a food that is eaten one at a time, or else zero.
func (s Scale) scaledSize(r Request) float64 {
	f, a := r.Food, r.Amount
	size, _ := s.Lex.Size(a.Size)
	plain := a.Size == "small" || a.Size == lexicon.Medium || a.Size == "large" || a.Size == "jumbo"
	single := f.Usual == table.Helping{Count: one, Unit: f.Each} && s.Lex.IsCounted(f.Each) && f.In("bread", "meat", "fried", "sandwich")
	if !plain || !single || a.Unit != "" && a.Unit != f.Each || f.Origin != table.FromEveryday || f.WeightOf(a.Size) > f.WeightOf(f.Each) {
		return 0
	}
	return f.WeightOf(f.Each) * size.Factor
}

func (s Scale) lookUpUnit(r Request) (m table.Measure, guessed bool) {
	f, size, unit := r.Food, r.Amount.Size, r.Amount.Unit
	if unit == lexicon.Ounce && f.Drink {
		unit = lexicon.FluidOunce
	}
	if known, _ := s.Lex.Size(size); known.Names != "" && unit == lexicon.Slice || r.Amount.Graded && !f.Drink && !f.PerServing() ||
		(size == "thin" || size == "thick") && unit != lexicon.Slice && unit != lexicon.Piece && unit != "strip" && unit != "" {
		size = "" // it is the cut that is thin, and the pizza that is 12 inches
	}
	if s.mayBeCutUp(r) {
		return table.Measure{}, false
	}
	name := phrase.Amount{Size: size, Unit: unit}.SizedUnit()
	if r.Surveyed != nil && !lexicon.IsExact(unit) {
		if m := (table.Measure{Unit: name, Grams: r.Surveyed.WeightOf(name)}); m.Grams > 0 && f.MayComeIn(s.Lex, m) {
			return m, false
		}
	}
	known, _ := s.Lex.Size(size)
	if size == "" || unit == "" {
		grams, guessed := s.gramsPer(r, name)
		return table.Measure{Unit: name, Grams: grams}, guessed
	}
	if grams := f.WeightOf(name); grams > 0 {
		return table.Measure{Unit: name, Grams: grams}, false
	}
	if size != "" && s.isLargePack(r) {
		return table.Measure{Unit: name, Grams: f.PackGrams}, true
	}
	if s.isVessel(f, unit) && (unit != lexicon.Piece || f.WeightOf(size) > 0 && s.sized(r, size, unit) == 0) {
		for _, like := range append([]*table.Food{f}, r.Kin...) {
			if grams := like.WeightOf(size); grams > 0 {
				return table.Measure{Unit: size, Grams: grams}, false
			}
		}
	}
	if grams := s.sized(r, size, unit); grams > 0 {
		return table.Measure{Unit: name, Grams: grams}, false
	}
	grams, guessed := s.gramsPer(r, unit)
	switch each, eachIsSize := s.Lex.Size(unit); {
	case eachIsSize:
		return table.Measure{Unit: size, Grams: grams * known.Factor / each.Factor}, guessed
	case size == "mini" && isTub(unit): // a snack cup is the usual container
		return table.Measure{Unit: unit, Grams: grams}, guessed
	case unit == f.Each && (known.Names != "" || unit == lexicon.Whole): // a 6 inch sub, a small taco
		return table.Measure{Unit: size, Grams: grams * known.Factor}, guessed
	case unit == f.Each && lexicon.IsKitchenVolume(unit) && r.Amount.Count <= one:
		return table.Measure{Unit: size, Grams: grams * known.Factor}, guessed
	case lexicon.IsExact(unit):
		return table.Measure{Unit: unit, Grams: grams}, guessed
	}
	return table.Measure{Unit: name, Grams: grams * known.Factor}, guessed
}

// mayBeCutUp reports whether several pieces could as well be slices as whole ones: 4 pieces of apple.
func (s Scale) mayBeCutUp(r Request) bool {
	const lightestCutUp = 130 // grams
	a, f := r.Amount, r.Food
	return a.SizedUnit() == lexicon.Piece && a.Count > 2*one && !r.Plural && f.Is(table.Produce) && f.WeightOf(lexicon.Piece) == 0 &&
		s.isSmallThing(f) && f.WeightOf(f.Each) >= lightestCutUp
}

// isVessel reports whether a size before the unit is the size of the food: a
// large order of fries, a small cup of coffee.
func (s Scale) isVessel(f *table.Food, unit string) bool {
	_, eachIsSize := s.Lex.Size(f.Each)
	return unit == lexicon.Serving || unit == lexicon.Whole || unit == lexicon.Cup && (f.Drink || f.In("dessert")) ||
		unit == lexicon.Piece && eachIsSize && f.WeightOf(lexicon.Slice) == 0 || (unit == "bar" || unit == "patty") && f.WeightOf(unit) > 0
}

// sized returns the weight that the food or its kin has for a size of a unit.
func (s Scale) sized(r Request, size, unit string) float64 {
	known, _ := s.Lex.Unit(unit)
	units := append([]string{unit}, known.Like...)
	for _, f := range append([]*table.Food{r.Food}, r.Kin...) {
		for _, unit := range units {
			if grams := f.WeightOf(size + " " + unit); grams > 0 {
				return grams
			}
		}
		// The food's own slice is a better medium slice than its kin's.
		own := slices.ContainsFunc(units, func(unit string) bool { return f.WeightOf(unit) > 0 })
		if own && f == r.Food && (f.Origin == table.FromUSDA || size == lexicon.Medium) {
			return 0
		}
	}
	return 0
}

// gramsPer returns the weight of one unit of the food, or else zero.
func (s Scale) gramsPer(r Request, unit string) (grams float64, guessed bool) {
	if grams := s.ownGrams(r.Food, unit); grams > 0 && !s.isJoint(r.Food, unit, grams) {
		return grams, false
	}
	for _, kin := range r.Kin {
		if grams := s.ownGrams(kin, unit); grams > 0 && !s.isJoint(kin, unit, grams) {
			return grams, false
		}
	}
	known, _ := s.Lex.Unit(unit)
	f, volume := r.Food, cmp.Or(lexicon.Millilitres(unit), known.Millilitres)
	density := f.Density
	for _, kin := range r.Kin {
		density = cmp.Or(density, kin.Density)
	}
	if f.Drink {
		density = cmp.Or(density, 1)
	}
	switch {
	case unit == "bite" && density > 0 && f.In("snack", "cereal"):
		return min(known.Grams, mouthful*density), true
	case unit == "tray" && isBakedInPan(f):
		return piecesInPan * f.WeightOf(lexicon.Piece), true
	case known.Loose && known.Grams > 0 && !IsCutUp(f):
		return 0, false
	case known.Grams > 0:
		return known.Grams, true
	case volume > 0 && density > 0 && (!known.Pack || f.Drink || unit == lexicon.Can):
		return volume * density, known.Pack && !f.Drink
	case volume > 0 && !known.Pack && (lexicon.IsExact(unit) || volume < lexicon.Millilitres(lexicon.Cup)):
		return volume * usualDensity, true
	case unit == s.usual(r).Unit, f.Drink && !known.Pack, !known.Pack && r.Amount.Count > mostBareServings, known.Bulk:
		return 0, false
	}
	return s.usualGrams(r), true
}

// isJoint reports whether a weight for a slice or a piece is that of a whole roast or
// bird, which is the only piece that USDA has for many meats.
func (s Scale) isJoint(f *table.Food, unit string, grams float64) bool {
	const heaviestPiece, heaviestSlice = 400, 200
	if known, _ := s.Lex.Unit(unit); slices.Contains(known.Like, lexicon.Piece) && !known.Pack && unit != "fillet" {
		return f.Origin == table.FromUSDA && grams > heaviestSlice && f.WeightOf(unit) == 0
	}
	return f.Origin == table.FromUSDA && unit == lexicon.Piece && grams > heaviestPiece
}

// ownGrams returns a weight that the food itself has for the unit or its like.
func (s Scale) ownGrams(f *table.Food, unit string) float64 {
	if grams := cmp.Or(f.WeightOf(unit), lexicon.Grams(unit), f.Density*lexicon.Millilitres(unit)); grams > 0 {
		return grams
	}
	if IsQuarter(f, unit) {
		return f.WeightOf(f.Each) / quarters
	}
	known, _ := s.Lex.Unit(unit)
	size, _ := s.Lex.Size(unit)
	for _, other := range slices.Concat(known.Like, size.Like) {
		if grams := f.WeightOf(other); grams > 0 && (unit != lexicon.Piece || other != lexicon.Slice || !s.isSmallThing(f)) {
			return grams
		}
	}
	if grams := uncutGrams(f, unit); grams > 0 {
		return grams
	}
	whole := unit == lexicon.Whole && f.Each != lexicon.Slice && (f.Each != lexicon.Piece || !f.Is(table.Pot))
	piece := (unit == lexicon.Piece || slices.Contains(known.Like, lexicon.Piece) && !f.Is(table.Produce)) && f.Each != lexicon.Package
	if (whole || piece) && s.Lex.IsCounted(f.Each) && !f.Drink {
		return f.WeightOf(f.Each)
	}
	return 0
}

// isSmallThing reports whether a piece of the food is all of one, as of a carrot
// or a bagel, rather than a slice.
func (s Scale) isSmallThing(f *table.Food) bool {
	_, sized := s.Lex.Size(f.Each)
	return sized && !f.In("vegetable")
}
