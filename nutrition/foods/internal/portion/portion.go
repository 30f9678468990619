// Package portion turns a food and a typed amount into grams and figures. It is
// the fourth stage of the meal reader.
package portion

import (
	"errors"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	one          = nutrition.One
	factDecimals = 2
)

// Why an amount gives no portion.
var (
	ErrUnclear   = errors.New("the amount is not clear for this food")
	ErrUnweighed = errors.New("the food's serving has no weight or volume")
)

// A Setting is where a food was put.
type Setting uint8

// The settings.
const (
	Alone   Setting = iota
	InDrink         // stirred into coffee or tea
	Filling         // inside a sandwich
	Topping         // on another food
)

// A Request is a food and all that the line says of how much.
type Request struct {
	Food    *table.Food
	Amount  phrase.Amount
	Setting Setting
	// Singular and Plural say how the food's name was typed.
	Singular, Plural bool
	// OneHelping says that the line rules out a grocer's pack, or states the figures, which make the pack's size no matter.
	OneHelping bool
	// Served says that the food is one of a meal's, or a tracker's entry, whose dips and snacks come in small packs.
	Served bool
	// Restaurant says that the line names one that serves large helpings.
	Restaurant bool
	// Kin are foods much like it, whose measures may serve for those that it lacks.
	Kin []*table.Food
	// KindOf is the everyday food that one of USDA's is a kind of. It may be nil.
	KindOf *table.Food
	// Surveyed is the same food in FNDDS, whose sizes were weighed and so come first. It may be nil.
	Surveyed *table.Food
}

// A Result is a portion and its figures.
type Result struct {
	Portion nutrition.Portion
	Facts   nutrition.Facts
	// Guessed says that the food has no such measure, so that another served.
	Guessed bool
	Rule    string // the rule that supplied or changed the amount, if any
}

// A Scale measures foods.
type Scale struct{ Lex *lexicon.Lexicon }

// Portion applies an amount to a food.
func (s Scale) Portion(r Request) (Result, error) {
	if r.Amount.Unclear {
		return Result{}, ErrUnclear
	}
	if r.Food.PerServing() {
		return s.serve(r)
	}
	var result Result
	for _, rule := range rules() {
		if amount, applies := rule.apply(s, r); applies {
			r.Amount, result.Rule = amount, rule.name
			break
		}
	}
	m, guessed := s.weighUnit(r)
	grams := nutrition.FromFloat(m.Grams * r.Amount.CountOrOne().Float()).Round(factDecimals)
	if grams == 0 || r.Amount.Unclear || s.isShareOfPack(r) && (guessed || s.isSnackSize(r, m.Grams)) {
		return Result{}, ErrUnclear
	}
	result.Portion, result.Guessed = nutrition.Portion{Count: r.Amount.CountOrOne(), Unit: m.Unit, Grams: grams}, guessed
	result.Facts = Rounded(r.Food.Facts.Scale(grams, table.HundredGrams))
	return result, nil
}

// Rounded keeps the two decimals that a table's figures can bear.
func Rounded(f nutrition.Facts) nutrition.Facts {
	for _, a := range []*nutrition.Amount{&f.Calories, &f.Fat.Amount, &f.Protein.Amount, &f.Carbs.Amount} {
		*a = a.Round(factDecimals)
	}
	return f
}

func product(a, b nutrition.Amount) nutrition.Amount { return a.Scale(b, one) }
