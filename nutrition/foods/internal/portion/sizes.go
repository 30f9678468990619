package portion

import (
	"cmp"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// namedSize keeps a mini pepper from being a small one of those, and a fun-size bar from being a small piece of one.
func (s Scale) namedSize(r Request) (phrase.Amount, bool) {
	a := r.Amount
	if a.Size == "mini" && a.Unit == lexicon.Piece && r.Food.In("candy", "bar") && r.Food.WeightOf(a.Size) > 0 {
		a.Unit = ""
		return a, true
	}
	if a.Size != "mini" || !r.Food.NameHas(a.Size) || r.Food.WeightOf(a.Size) > 0 || a.Count == 0 {
		return a, false
	}
	a.Size, a.Unit = "", cmp.Or(a.Unit, s.each(r))
	return a, true
}

// sizedHelping reads "1 medium tater tots", which is more than one of them.
func (s Scale) sizedHelping(r Request) (phrase.Amount, bool) {
	const fewestPieces = 4 * one
	a, usual := r.Amount, s.usual(r)
	size, sized := s.Lex.Size(a.Size)
	if !sized || a.Unit != "" || a.Count != one || !r.Plural && (a.Article || !r.Food.In("fried")) || usual.Count < fewestPieces || r.Food.WeightOf(a.Size) > 0 {
		return a, false
	}
	return phrase.Amount{Count: product(usual.Count, nutrition.FromFloat(size.Factor)).Round(0), Unit: usual.Unit}, true
}

// restaurantHelping makes a restaurant's pasta a plateful, and its burger a large one.
func (s Scale) restaurantHelping(r Request) (phrase.Amount, bool) {
	a, f, usual := r.Amount, r.Food, s.usual(r)
	oneOrder := a.Size == "" && (a.Unit == "" || a.Unit == lexicon.Serving) && a.Count <= one
	if !r.Restaurant || r.Setting != Alone || !oneOrder || !f.In("dish", "pasta dish", "salad", "sandwich") {
		return a, false
	}
	if usual.Unit == lexicon.Cup {
		return phrase.Amount{Count: a.CountOrOne(), Unit: "plate"}, usual.Count >= one
	}
	return phrase.Amount{Count: a.CountOrOne(), Size: "large", Unit: usual.Unit}, usual.Count == one
}

// scoopOfSpread keeps a scoop of butter from being half a cup, and a dollop of mayonnaise from being two helpings.
func (s Scale) scoopOfSpread(r Request) (phrase.Amount, bool) {
	a, usual := r.Amount, s.usual(r)
	spooned := lexicon.IsSpoon(usual.Unit)
	if a.Unit != "scoop" && a.Unit != "dollop" || a.Size != "" || !spooned || r.Food.IsSeasoning() || r.Food.WeightOf(a.Unit) > 0 {
		return a, false
	}
	a.Count, a.Unit = product(a.CountOrOne(), usual.Count), lexicon.Tablespoon
	if usual.Unit == lexicon.Teaspoon {
		a.Count = r.Amount.CountOrOne()
	}
	return a, true
}

// dipCup reads "a small cup of ranch" as the tub that comes with a meal.
func (s Scale) dipCup(r Request) (phrase.Amount, bool) {
	const tablespoonsInTub = 3 * one
	a := r.Amount
	small := a.Size == "small" || a.Size == "mini" || a.Size == "individual"
	return phrase.Amount{Count: product(a.CountOrOne(), tablespoonsInTub), Unit: lexicon.Tablespoon},
		small && !a.Graded && a.Unit == lexicon.Cup && s.usual(r).Unit == lexicon.Tablespoon && !r.Food.Drink
}

// measuredHelpings keeps "2 gravy", "a small salsa", "half a coleslaw" and "2 pad thai" from being that many cups, and "a large ranch"
// from being a large spoon. A side of about half a cup is the small one, and its other sizes are of a cup.
func (s Scale) measuredHelpings(r Request) (phrase.Amount, bool) {
	const sauce = one / 4 // of a cup
	a, usual := r.Amount, s.usual(r)
	size, sized := s.Lex.Size(a.Size)
	if a.Unit != "" || s.each(r) != usual.Unit || a.Count > mostBareServings || r.Food.WeightOf(a.Size) > 0 {
		return a, false
	}
	inCups := usual.Unit == lexicon.Cup
	switch underACup := inCups && usual.Count < one && a.CountOrOne() >= one; {
	case underACup && sized && usual.Count > sauce:
		if a.Size != "small" {
			return a, false
		}
		sized = false
	case underACup, size.Factor >= 1 && lexicon.IsSpoon(usual.Unit) && usual.Count > one:
	case inCups && usual.Count > one && (a.Count > 0 || sized) && r.Food.Is(table.Dish), inCups && usual.Count != one && a.OfOne:
	default:
		return a, false
	}
	count := product(a.CountOrOne(), usual.Count)
	if sized {
		if count = product(count, nutrition.FromFloat(size.Factor)).Round(factDecimals); count > one {
			count = count.Round(1)
		}
	}
	return phrase.Amount{Count: count, Unit: usual.Unit, Midpoint: a.Midpoint}, true
}
