package decide

import (
	"slices"
	"strings"
	"unicode"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// What was left out is not offered back, under its own name or another.

// holdsOmitted reports whether a food is named for something that was left out, or has it for good
// where the usual food does not, and so may not be offered.
func (r *Reader) holdsOmitted(g *reading, f, usual *table.Food) bool {
	name := lexicon.Key(f.Name)
	if no := slices.Index(lexicon.Texts(g.Words), "no"); no > 0 && strings.HasSuffix(name, g.noun()) && !f.NameHas("no") {
		return true // it is part of a name: eggs no yolks
	}
	typed := lexicon.Key(g.nameText())
	return slices.ContainsFunc(g.omitted, func(left *reading) bool {
		named := slices.ContainsFunc(left.Words, func(t token) bool {
			return (t.Is(lexicon.Food) && hasWordOrCompound(name, t.Text) || strings.HasSuffix(f.Name, "with "+t.Text)) && !hasWordOrCompound(typed, t.Text)
		})
		if left.nameText() == "alcohol" && f.In("beer", "wine", "cocktail", "spirit") {
			return f != usual
		}
		if named || left.food() == nil || f == usual || hasWordOrCompound(typed, left.noun()) {
			return named
		}
		return r.isNamedForKindOf(g, f, left) || r.keeps(g, f, left) && !r.keeps(g, usual, left)
	})
}

// isSweeter reports whether a swap for a food without sugar would bring some back. The tables do not
// give sugar, so more carbohydrate stands for it.
func isSweeter(g *reading, f *table.Food, swap portion.Result, logged Option) bool {
	const mostMore = 5 * one // grams, a little over a teaspoon
	const mostTimesAsRich = 2
	unsweetened := g.HasWord("sugar free") || g.HasWord("unsweetened") || slices.ContainsFunc(g.omitted, func(left *reading) bool { return left.in("sweetener") })
	sweetened := f.In("sweetener") && swap.Facts.Calories > mostTimesAsRich*logged.Item.Calories // a spoonful is too small for the other test
	return unsweetened && !f.Personal() && (sweetened || swap.Facts.Carbs.Amount > logged.Item.Carbs.Amount+mostMore)
}

// isNamedForKindOf finds the pepperoni pizza of "pizza, no meat", and the fried egg of "egg, no oil".
func (r *Reader) isNamedForKindOf(g *reading, f *table.Food, left *reading) bool {
	words := r.Lex.Words(f.Name)
	return !r.anyIn("meatless", words) && slices.ContainsFunc(words, func(word string) bool {
		kind := r.Table.ByWords([]string{word})
		return !g.HasWord(word) && (kind != nil && kind != f && isCoveredBy(kind, left) || left.in("fat") && r.Lex.InSet("oiled", word))
	})
}

// keeps reports whether a food holds what was left out, and cannot have it taken off its figures.
func (r *Reader) keeps(g *reading, f *table.Food, left *reading) bool {
	described := f.Recipe == nil && !f.Is(table.Flesh) && (f.DescriptionHas(left.noun()) || left.in("fat") && isDescribedWithFat(f))
	if r.denies(f, left) || !described && !isMadeWith(f, left) {
		return false
	}
	helping, ok := r.Offer(f, g.Amount, false)
	return !ok || !isReducible(f) || r.reduce(&reading{Mention: g.Mention, omitted: []*reading{left}}, helping).Item.Name == helping.Item.Name
}

func isMadeWith(f *table.Food, left *reading) bool {
	return slices.ContainsFunc(f.Recipe, func(i table.Ingredient) bool { return isCoveredBy(i.Food, left) || isMadeWith(i.Food, left) })
}

// isCoveredBy reports whether leaving one food out leaves out another too: ham is meat, and honey is sugar.
func isCoveredBy(f *table.Food, left *reading) bool {
	switch word := left.noun(); {
	case isNamedBy(f, word):
		return true
	case isAnyMeat(left):
		return isMeat(f)
	case word == "sugar", word == "syrup":
		return f.In("sweetener") || f.NameHas("condensed")
	}
	return left.in("fat") && (f.In("fat") || f.Group == nil && isDescribedWithFat(f))
}

func isDescribedWithFat(f *table.Food) bool {
	return f.DescriptionHas("oil") || f.DescriptionHas("butter") || f.DescriptionHas("margarine")
}

// isMeat leaves out fish, as those who go without meat often do.
func isMeat(f *table.Food) bool { return f.Is(table.Flesh) && !f.In("fish") && !f.NameHas("fish") }

func isAnyMeat(left *reading) bool { return len(left.Words) == 1 && left.noun() == "meat" }

// freeOf returns the everyday food that is the host made without something, where that
// cannot just be taken off: a vegetable lasagna, a non-alcoholic beer. Otherwise it is nil.
func (r *Reader) freeOf(host, left *reading) *table.Food {
	var kinds []string
	switch {
	case host.picked:
	case isAnyMeat(left) && left.food() != nil && r.keeps(host, host.food(), left):
		kinds = []string{"vegetable", "vegetarian"}
	case left.nameText() == "alcohol" && left.End >= len(strings.TrimRight(left.line, " .")): // but not "no alcohol after that"
		kinds = []string{"non-alcoholic", "virgin"}
	case left.in("fat") && host.in("snack") && host.Amount.Size == "": // a cinema's sizes are popped in oil
		kinds = []string{"air-popped"}
	}
	for _, kind := range kinds {
		if f := r.Table.ByWords(lexicon.Texts(slices.Concat(r.nameTokens(kind), host.Words))); f != nil {
			return f
		}
	}
	return nil
}

// hasWordOrCompound finds a stemmed word in a name, also at either end of a compound: the cheese of a cheeseburger.
func hasWordOrCompound(name, word string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }), func(w string) bool {
		return strings.HasPrefix(w, word) || strings.HasSuffix(lexicon.Stem(w), word)
	})
}
