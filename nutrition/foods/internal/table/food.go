// Package table holds the foods, and finds those that some words may mean. It
// is the third stage of the meal reader. The member's foods, the club's, the
// chains', the everyday list and USDA's tables all take one shape here.
package table

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// Where a table food's figures come from, besides SR and the chains.
const (
	SourceFNDDS    = "USDA FNDDS"
	SourceEstimate = "estimate"
)

// HundredGrams is what a weighed food's figures are for.
const HundredGrams = 100 * nutrition.One

// An Origin is the kind of source that a food is from.
type Origin uint8

// The origins. From FromChain on, figures are for a serving rather than for 100 g.
const (
	FromEveryday Origin = iota
	FromUSDA
	FromChain
	FromLearned
	FromClub
	FromOwn
)

// A Food is anything that a name can stand for.
type Food struct {
	Ref, Name, Detail, Source string
	Origin                    Origin
	Facts                     nutrition.Facts // of 100 g, or of Serving
	Group                     *Group          // nil if it has none
	// FirstName is what rules and data files call an everyday food. It is its Name, unless FNDDS has
	// made a food of another of its names: "milk" is then still the list's "2% milk".
	FirstName string

	Measures  []Measure
	Usual     Helping // what no amount means
	Each      string  // the measure that a bare count counts
	Density   float64 // grams a millilitre; zero if unknown
	PackGrams float64 // of it as eaten, in the pack of many helpings that a grocer sells; zero if there is none
	Drink     bool    // an ounce of it is fluid
	Plural    bool    // its name is a plural, so the singular is one piece
	Wet       bool    // its can is not drained, though its group's are
	OpenFaced bool    // a food named before it lies on top, and is logged apart
	Unfilled  bool    // a filling named before it is a second food, as its figures have none
	Common    bool    // it is among the kinds that members most often mean
	Recipe    []Ingredient
	// RoughRecipe says that the figures are USDA's, and the recipe only lists what it is mostly made of.
	RoughRecipe bool

	Serving   nutrition.Portion
	Sizes     []*Food          // a chain's item in each of its sizes
	Batch     nutrition.Amount // the servings in a recipe's pot
	Line      string           // of a saved meal
	Corrected bool             // the member edited this very food

	comesIn   []string // the sets and groups whose words may qualify it
	aliases   []string // the words of all its names
	nouns     []string // the words of its first name, and the last of each other: a bun is no egg, though it may be an egg bun
	described []string // the words of its Detail
	fixed     bool     // its namesake in FNDDS is another food
}

// A Measure is the weight of one slice, cup or medium fruit.
type Measure struct {
	Unit  string
	Grams float64
}

// A Helping is a count of some measure.
type Helping struct {
	Count nutrition.Amount
	Unit  string
}

// An Ingredient is one food of a recipe.
type Ingredient struct {
	Food *Food
	// Weight and Energy are its shares of the whole, from 0 to 1.
	Weight, Energy float64
}

// PerServing reports whether the food's figures are for a serving.
func (f *Food) PerServing() bool { return f.Origin >= FromChain }

// Personal reports whether the food is the member's or the club's.
func (f *Food) Personal() bool { return f.Origin >= FromLearned }

// IsSame reports whether two foods are one, whichever of its names FNDDS tells apart. Either may be nil.
func (f *Food) IsSame(other *Food) bool {
	return f != nil && other != nil && (f.Ref == other.Ref || f.FirstName != "" && f.FirstName == other.FirstName)
}

// AsKindOf returns one of USDA's foods with what only the everyday list knows of such a food: its
// group and, for a dish, roughly what is in it.
func (f *Food) AsKindOf(kin *Food) *Food {
	kind := *f
	kind.Group, kind.Drink = kin.Group, f.Drink || kin.Drink
	if kin.Is(Dish) && !strings.Contains(f.Detail, ", no ") { // the usual recipe has what this one denies
		kind.Recipe, kind.RoughRecipe = kin.Recipe, true
	}
	return &kind
}

// In reports whether the food is of one of those groups.
func (f *Food) In(groups ...string) bool {
	return f.Group != nil && slices.Contains(groups, f.Group.Name)
}

// IsA reports whether a stemmed word is the name of the food's group.
func (f *Food) IsA(word string) bool { return f.Group != nil && lexicon.Stem(f.Group.Name) == word }

// Is reports whether the food's group has that trait.
func (f *Food) Is(trait Trait) bool { return f.Group != nil && slices.Contains(f.Group.traits, trait) }

// IsSeasoning reports whether the food is used by the pinch or the teaspoon.
func (f *Food) IsSeasoning() bool {
	const mostGrams = 4.5
	grams := f.Usual.Count.Float() * f.WeightOf(f.Usual.Unit)
	return f.In("condiment") && grams > 0 && grams <= mostGrams
}

// WeightOf returns the grams in one of the food's own measures, or else zero.
func (f *Food) WeightOf(unit string) float64 {
	for _, m := range f.Measures {
		if m.Unit == unit {
			return m.Grams
		}
	}
	return 0
}

// addMeasures keeps the measures that the food has already, and takes its
// density from the first volume that it is given.
func (f *Food) addMeasures(measures ...Measure) {
	for _, m := range measures {
		volume := lexicon.Millilitres(m.Unit)
		if f.WeightOf(m.Unit) > 0 || volume > 0 && f.Density > 0 {
			continue
		}
		if volume > 0 {
			f.Density = m.Grams / volume
		}
		f.Measures = append(f.Measures, m)
	}
}

// ComesIn reports whether the name of another food may stand before this one's
// and only say what kind it is: blueberry muffin.
func (f *Food) ComesIn(other *Food) bool {
	switch {
	case other.Group == nil:
		return false
	case slices.Contains(f.comesIn, other.Group.Name):
		return true
	case f.OpenFaced:
		return other.In("bread")
	case f.Unfilled && !other.Is(Produce) && !other.In("condiment"):
		return false
	}
	return f.Group != nil && slices.Contains(f.Group.follows, other.Group.Name)
}

// Contains reports whether the food's description, or an ingredient's name or description, has that word.
func (f *Food) Contains(word string) bool {
	return slices.Contains(f.described, word) || slices.ContainsFunc(f.Recipe, func(i Ingredient) bool {
		return i.Food.Contains(word) || slices.Contains(i.Food.nouns, word)
	})
}

// DescriptionHas reports whether the description of the food, or of one in its recipe, has that word.
func (f *Food) DescriptionHas(word string) bool {
	return slices.Contains(f.described, word) || slices.ContainsFunc(f.Recipe, func(i Ingredient) bool { return i.Food.DescriptionHas(word) })
}

// NameHas reports whether one of the food's names has that word.
func (f *Food) NameHas(word string) bool {
	return slices.Contains(f.aliases, word) || f.Origin != FromEveryday && slices.Contains(f.described, word)
}

// NameHasAny reports whether one of the food's names has a word of that set.
func (f *Food) NameHasAny(lex *lexicon.Lexicon, set string) bool {
	return slices.ContainsFunc(f.aliases, func(word string) bool { return lex.InSet(set, word) })
}

// ContainsGroup reports whether the food's recipe has something of that group.
func (f *Food) ContainsGroup(g *Group) bool {
	return slices.ContainsFunc(f.Recipe, func(i Ingredient) bool { return i.Food.Group == g || i.Food.ContainsGroup(g) })
}

func containsAll(have, want []string) bool {
	return !slices.ContainsFunc(want, func(word string) bool { return !slices.Contains(have, word) })
}
