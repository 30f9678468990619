package portion

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// usualMenuItem is the grams of a chain's item whose weight is not published.
const usualMenuItem = 200 * one

// serve applies an amount to a food whose figures are for a serving.
func (s Scale) serve(r Request) (Result, error) {
	f, a := r.Food, r.Amount
	if a.Size != "" && !lexicon.IsExact(a.Unit) {
		i := slices.IndexFunc(f.Sizes, func(size *table.Food) bool { return size.Each == a.Size })
		switch {
		case i >= 0:
			f, a.Unit = f.Sizes[i], ""
		case a.SizedUnit() == f.Serving.Unit:
			a.Unit = f.Serving.Unit
		case a.Size != lexicon.Medium && a.Size != "individual":
			return Result{}, ErrUnclear
		}
	}
	if vessel, _ := s.Lex.Unit(a.Unit); lexicon.Millilitres(f.Serving.Unit) > 0 && vessel.Millilitres > 0 && !vessel.Pack {
		a.Count, a.Unit = product(a.CountOrOne(), nutrition.FromFloat(vessel.Millilitres)), lexicon.Millilitre
	}
	// Figures edited for two bars that day still make "a bar" one.
	_, isSize := s.Lex.Size(f.Serving.Unit)
	if unsaid(a) && r.Singular && f.Origin == table.FromLearned && f.Serving.Count > one && s.Lex.IsCounted(f.Serving.Unit) &&
		(f.Corrected && f.Serving.Unit != lexicon.Slice || f.Serving.Unit == lexicon.Piece || f.Serving.Unit == lexicon.Whole || isSize || f.NameHas(lexicon.Stem(f.Serving.Unit))) {
		a.Count = one
	}
	if unsaid(a) && r.Singular && f.Origin == table.FromChain && f.Serving.Unit == lexicon.Piece {
		a.Count = one // a McNugget, of the six that the figures are for
	}
	if lexicon.IsExact(a.Unit) && a.Unit != f.Serving.Unit {
		return s.serveMeasured(f, a)
	}
	num, den := s.servings(f, a, r.Plural)
	if num == 0 {
		return Result{}, ErrUnclear
	}
	p := f.Serving
	p.Count, p.Grams = p.Count.Scale(num, den), p.Grams.Scale(num, den)
	return Result{Portion: p, Facts: f.Facts.Scale(num, den)}, nil
}

// servings returns how many servings the amount is, as a fraction. It is zero
// if the food cannot tell.
func (s Scale) servings(f *table.Food, a phrase.Amount, plural bool) (num, den nutrition.Amount) {
	has := f.Serving
	unit, _ := s.Lex.Unit(a.Unit)
	pieces := has.Unit != "" && s.Lex.IsCounted(has.Unit)
	pot := a.Unit == "pot" || a.Unit == "batch" || a.Unit == lexicon.Whole
	switch {
	case f.Batch > 0 && (a.Share && a.Unit == "" || pot):
		return product(a.CountOrOne(), f.Batch), one
	case a.Unit != "" && a.Unit == has.Unit, isTub(a.Unit) && isTub(has.Unit):
		return a.CountOrOne(), has.Count
	case f.Batch > 0 && has.Unit == lexicon.Gram && has.Count == table.HundredGrams: // nobody has said what a serving of it weighs
		return 0, one
	case a.Unit == "" && a.Count == 0 && plural && f.Origin == table.FromChain && has.Unit == lexicon.Piece && has.Count == one && f.Facts.Calories < richestPair*one/2:
		return 2 * one, one
	case pieces && f.NameHas(a.Unit): // 2 bites of egg bites
		return a.CountOrOne(), has.Count
	case f.Origin == table.FromChain && unit.Grams > 0 && !unit.Pack: // a bite
		return product(a.CountOrOne(), nutrition.FromFloat(unit.Grams)), cmp.Or(has.Grams, usualMenuItem)
	case a.Unit == lexicon.Serving, a.Unit == "" && (a.Count == 0 || a.Share):
	case pieces && (a.Unit == "" || a.Unit == lexicon.Piece || slices.Contains(unit.Like, lexicon.Piece) && !unit.Pack):
		return a.CountOrOne(), has.Count
	case a.Unit == "", s.Lex.IsCounted(a.Unit) && (unit.Pack || !lexicon.IsExact(has.Unit) || a.Unit == lexicon.Piece):
	case lexicon.IsExact(has.Unit) && f.Batch == 0 && a.Unit != "scoop", unit.Millilitres < lexicon.Millilitres(lexicon.Cup) && a.Unit != "scoop":
		return 0, one
	}
	return a.CountOrOne(), one
}

func (s Scale) serveMeasured(f *table.Food, a phrase.Amount) (Result, error) {
	p := nutrition.Portion{Count: a.CountOrOne(), Unit: a.Unit}
	if p.Unit == lexicon.Ounce && f.Serving.Grams == 0 && lexicon.Millilitres(f.Serving.Unit) > 0 {
		p.Unit = lexicon.FluidOunce
	}
	p.Grams = nutrition.FromFloat(p.Count.Float() * lexicon.Grams(p.Unit)).Round(factDecimals)
	item, ok := Resize(nutrition.Item{Facts: f.Facts, Portion: f.Serving}, p)
	switch {
	case ok:
		return Result{Portion: item.Portion, Facts: item.Facts}, nil
	case f.Serving.Grams == 0 && f.Line == "" && (p.Grams > 0 || !lexicon.IsExact(f.Serving.Unit) && !lexicon.IsKitchenVolume(p.Unit)):
		return Result{}, ErrUnweighed
	case a.Unit == lexicon.Cup && f.Drink && f.Origin == table.FromChain:
		return Result{Portion: f.Serving, Facts: f.Facts}, nil
	}
	return Result{}, ErrUnclear
}

// Resize returns the item in another weight, volume or count of its own pieces,
// and whether its portion allows that.
func Resize(item nutrition.Item, to nutrition.Portion) (nutrition.Item, bool) {
	has := item.Portion
	var num, den nutrition.Amount
	switch volume, held := lexicon.Millilitres(to.Unit), lexicon.Millilitres(has.Unit); {
	case to.Unit == has.Unit:
		num, den = to.Count, has.Count
	case to.Grams > 0 && has.Grams > 0:
		num, den = to.Grams, has.Grams
	case volume > 0 && held > 0:
		num, den = product(to.Count, nutrition.FromFloat(volume)), product(has.Count, nutrition.FromFloat(held))
	}
	if den == 0 {
		return item, false
	}
	to.Grams = cmp.Or(to.Grams, has.Grams.Scale(num, den))
	item.Facts, item.Portion = item.Facts.Scale(num, den), to
	return item, true
}
