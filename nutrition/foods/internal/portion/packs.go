package portion

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A bag, a tub or a box may hold one helping or a dozen. These rules tell which, or ask.

// isLargePack reports whether the amount is of the food's pack of many helpings: a large tub.
func (s Scale) isLargePack(r Request) bool {
	return r.Amount.Size == lexicon.Large && s.comesLarge(r, r.Amount.Unit)
}

// comesLarge reports whether a food is sold by the many helpings in such a pack, and has no weight of its own for that.
// A packet of ketchup and a fruit cup are never that large.
func (s Scale) comesLarge(r Request, unit string) bool {
	const mostOfLarge = 0.3 // that a single pack weighs
	f := r.Food
	cookedAtHome := isTub(unit) && (f.Is(table.Flesh) && !f.In("cured") || f.Is(table.Starchy) || f.Is(table.Dish) && !f.In("salad"))
	if f.PackGrams == 0 || f.Drink || !s.Lex.InSet("any size", unit) || cookedAtHome {
		return false
	}
	own := s.knownGrams(r, unit)
	return own == 0 || own <= mostOfLarge*f.PackGrams && (isSoldBothWays(f) || unit != lexicon.Package && !f.Is(table.Produce))
}

// isTub reports whether a unit is a tub by either of its names.
func isTub(unit string) bool { return unit == lexicon.Container || unit == "tub" }

// knownGrams returns the weight of one unit of the food, or zero if it would be a guess.
func (s Scale) knownGrams(r Request, unit string) float64 {
	grams, guessed := s.gramsPer(r, unit)
	if guessed {
		return 0
	}
	return grams
}

// isSoldBothWays reports whether the single pack and the large one go by the same word: a bag of chips.
func isSoldBothWays(f *table.Food) bool { return f.In("snack", "candy", "cookie", "nut", "cereal") }

// comesWithMeal reports whether such a pack is a small one when it is beside other foods: wings and a tub of ranch.
func comesWithMeal(f *table.Food, unit string) bool {
	dip := f.Is(table.Topping) && f.Usual.Unit != lexicon.Cup && isTub(unit)
	return dip || isSoldBothWays(f) && unit != "jar"
}

// sizeOfPack reads "half a tub of hummus" as half of a large one. "A package of bacon" could be either, and so is unclear.
func (s Scale) sizeOfPack(r Request) (phrase.Amount, bool) {
	a, f := r.Amount, r.Food
	if a.Size != "" || r.OneHelping || r.Served && !a.Entire && comesWithMeal(f, a.Unit) || !s.comesLarge(r, a.Unit) {
		return a, false
	}
	own := s.knownGrams(r, a.Unit)
	boxed := a.Unit == "box" && r.Plural && !f.Plural // a box of granola bars
	single := own > 0 && !boxed && !s.Lex.InSet("mostly large", a.Unit)
	switch shared := a.CountOrOne() < one || a.Entire; {
	case single && shared && isSoldBothWays(f), a.Unit == "box" && f.In("fried"):
		a.Unclear = true
	case single && (a.CountOrOne() >= one || !s.isSnackSize(r, own)):
		return a, false
	case shared:
		a.Size = lexicon.Large
	case a.Unit == lexicon.Container, f.Is(table.Produce), a.Unit == lexicon.Package && f.Is(table.Sweet):
		return a, false // it was packed for lunch, or came wrapped by itself
	default:
		a.Unclear = true
	}
	return a, true
}

// packGuesses returns the sizes that a pack may be, or nil if the amount is of none that comes large.
func (s Scale) packGuesses(r Request) []phrase.Amount {
	a := r.Amount
	if !s.comesLarge(r, a.Unit) {
		return nil
	}
	count := a.CountOrOne()
	single := phrase.Amount{Count: count, Size: lexicon.Individual, Unit: a.Unit}
	if s.knownGrams(r, a.Unit) == 0 {
		single = phrase.Amount{Count: count, Unit: lexicon.Serving}
		if usual := s.usual(r); usual.Count == one && s.Lex.IsCounted(usual.Unit) {
			single.Unit = usual.Unit
		}
	}
	large := phrase.Amount{Count: count, Size: lexicon.Large, Unit: a.Unit}
	half := phrase.Amount{Count: count / 2, Size: lexicon.Large, Unit: a.Unit}
	return slices.Concat([]phrase.Amount{single, large, half}, s.helpings(r))
}

// isShareOfPack finds "half a pack of spring rolls", which is no half of a helping.
func (s Scale) isShareOfPack(r Request) bool {
	unit, _ := s.Lex.Unit(r.Amount.Unit)
	return unit.Pack && r.Amount.CountOrOne() < one && !s.isLargePack(r) && r.Food.In("meat", "cured", "cheese", "egg", "dessert", "handheld")
}

// isSnackSize reports whether a food's own pack is far less than a helping, and so is not
// the one that anybody eats a part of: half a tub of ice cream. Half a packet of Parmesan is.
func (s Scale) isSnackSize(r Request, grams float64) bool {
	const mostOfHelping = 2.0 / 3
	return !r.Food.In("cheese") && grams < mostOfHelping*s.usualGrams(r)
}
