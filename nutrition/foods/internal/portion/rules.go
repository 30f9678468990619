package portion

import (
	"math"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A rule reads an amount in the light of its food and its place in the line.
type rule struct {
	name  string
	apply func(Scale, Request) (phrase.Amount, bool)
}

// rules returns the rules in order. The first that applies is the only one.
func rules() [25]rule {
	return [...]rule{
		{"the weight is the label's protein", Scale.proteinClaim},
		{"the shots are the espresso in it", Scale.espressoShots},
		{"the measure is the spirit in it", Scale.pourOfSpirit},
		{"the weight is each one's", Scale.weightOfEach},
		{"the weight is that of the part eaten", Scale.weightOfShare},
		{"the weight is the patty's", Scale.pattyWeight},
		{"the slices are its bread", Scale.slicesOfBread},
		{"a powder is made up as a drink", Scale.madeUp},
		{"a can is drained", Scale.drainedCan},
		{"the pack is one of many helpings", Scale.sizeOfPack},
		{"a scoop of a spread is a helping", Scale.scoopOfSpread},
		{"a small cup of a dip is no measuring cup", Scale.dipCup},
		{"stirred into a drink", Scale.inDrink},
		{"the size is part of its name", Scale.namedSize},
		{"the size is that of the helping", Scale.sizedHelping},
		{"a restaurant's helping", Scale.restaurantHelping},
		{"a piece of it is a half", Scale.halves},
		{"a part of the whole", Scale.partOfWhole},
		{"a filling or a topping", Scale.garnish},
		{"as many pieces as of its kind", Scale.piecesOfKind},
		{"the singular is one piece", Scale.onePiece},
		{"the plural is two", Scale.twoPieces},
		{"the usual portion", Scale.usualPortion},
		{"a helping is more or less than a cup or a spoon", Scale.measuredHelpings},
		{"a bare count", Scale.bareCount},
	}
}

const (
	// The share of a can's stated weight that is left once it is drained.
	drainedVegetables = 0.6
	drainedFish       = 0.78

	// nearlyUsual is how much heavier than a garnish the usual portion may be, and still serve.
	nearlyUsual  = 1.3
	largestClaim = 50 // grams of protein
	largestGlass = 1.85
)

func helping(h table.Helping) phrase.Amount { return phrase.Amount{Count: h.Count, Unit: h.Unit} }

func inGrams(grams float64) phrase.Amount {
	return phrase.Amount{Count: nutrition.FromFloat(grams).Round(0), Unit: lexicon.Gram}
}

func unsaid(a phrase.Amount) bool { return a.Count == 0 && a.SizedUnit() == "" }

// proteinClaim reads "30 g protein shake" and "Core Power 26 g", but not "30 g protein powder".
// A drink that claims far more than the usual one is that much larger.
func (s Scale) proteinClaim(r Request) (phrase.Amount, bool) {
	const heavier, farMore = 1.7, 1.3
	f, grams := r.Food, r.Amount.Count.Float()
	boasts := f.NameHas("protein") && (f.Drink || f.In("yogurt", "bar", "cookie", "bakery", "dessert") || f.WeightOf("bar") > 0 || f.Usual.Unit == lexicon.Container)
	if !boasts || r.Amount.Unit != lexicon.Gram || grams > largestClaim || s.usualGrams(r) <= heavier*grams {
		return r.Amount, false
	}
	a, usualProtein := helping(s.usual(r)), s.usualGrams(r)*f.Facts.Protein.Amount.Float()/table.HundredGrams.Float()
	if f.Drink && usualProtein > 0 && grams > farMore*usualProtein {
		a.Count = product(a.Count, nutrition.FromFloat(grams/usualProtein)).Round(1)
	}
	return a, true
}

// espressoShots reads "2 shot latte" as one latte.
func (s Scale) espressoShots(r Request) (phrase.Amount, bool) {
	a := helping(s.usual(r))
	if r.Food.WeightOf(r.Amount.Size) > 0 {
		a = phrase.Amount{Count: one, Size: r.Amount.Size}
	}
	return a, r.Amount.Unit == lexicon.Shot && r.Food.In("hot") && r.Food.WeightOf(lexicon.Shot) == 0
}

// pourOfSpirit reads "2 oz gin and tonic" as a drink with that much gin, as nobody has so little of the two together.
func (s Scale) pourOfSpirit(r Request) (phrase.Amount, bool) {
	const mostMillilitres, mostShareOfSpirit = 90, 0.35
	a, f := r.Amount, r.Food
	if !f.In("cocktail") || len(f.Recipe) != 2 || !f.Recipe[0].Food.In("spirit") || f.Recipe[0].Weight > mostShareOfSpirit || a.Count == 0 {
		return a, false
	}
	spirit, pour := f.Recipe[0], Request{Food: f.Recipe[0].Food, Amount: a}
	m, _ := s.lookUpUnit(pour)
	grams := m.Grams * a.Count.Float()
	small := a.Unit == lexicon.Shot || lexicon.IsExact(a.Unit) && !lexicon.IsKitchenVolume(a.Unit) && grams <= mostMillilitres
	return inGrams(grams / spirit.Weight), small && f.NameHas(spirit.Food.Name)
}

// weightOfEach reads "2 beers (12 oz)", where the weight is nearer to one than to all of them.
func (s Scale) weightOfEach(r Request) (phrase.Amount, bool) {
	a, each := r.Amount, s.each(r)
	if a.Piece != "" && (a.Piece != lexicon.Piece || !s.Lex.IsCounted(each)) {
		each = a.Piece
	}
	if a.Pieces == 0 || a.Piece == "" && !r.Food.Drink && (!s.Lex.IsCounted(each) || !r.Food.In("meat", "fish", "yogurt")) {
		return a, false
	}
	single, _ := s.gramsPer(r, each)
	grams := a.Count.Float() * lexicon.Grams(a.Unit)
	a.Count = product(a.Count, a.Pieces)
	most := math.Sqrt(a.Pieces.Float())
	if r.Food.Drink { // glasses come in sizes up to nearly twice the usual
		most = max(most, largestGlass)
	}
	return a, grams < single*most
}

// weightOfShare reads "half a bottle of wine, 375 ml", where the amount is no more than that much of a usual bottle.
func (s Scale) weightOfShare(r Request) (phrase.Amount, bool) {
	const mostOver = 1.25 // any more, and it may be a smaller package than the usual one
	a := r.Amount
	if a.PackShare == 0 {
		return a, false
	}
	typed := a
	typed.Count, typed.Pack = a.Count.Scale(one, a.PackShare), ""
	pack, _ := s.gramsPer(r, a.Pack)
	return typed, typed.Count.Float()*lexicon.GramsOrMillilitres(a.Unit) < mostOver*pack*a.PackShare.Float()
}

// pattyWeight reads "1/4 lb cheeseburger", which weighs more with its bun, and
// "2 1/4 lb burgers", which are two of them.
func (s Scale) pattyWeight(r Request) (phrase.Amount, bool) {
	const bunAndToppings, heaviestPatty = 75, 230 // grams
	a, f := r.Amount, r.Food
	burgers, patty := max(a.Count/one, 1), (a.Count%one).Float()*lexicon.Grams(a.Unit)
	return inGrams(float64(burgers) * (patty + bunAndToppings)),
		a.Unit == "lb" && patty > 0 && patty <= heaviestPatty && (a.Count < one || r.Plural) && f.In("sandwich") && strings.HasSuffix(f.Name, "burger")
}

// slicesOfBread reads "2 slices turkey sandwich" as one sandwich.
func (s Scale) slicesOfBread(r Request) (phrase.Amount, bool) {
	a, f := r.Amount, r.Food
	return phrase.Amount{Count: a.Count / 2, Unit: lexicon.Whole},
		a.Unit == lexicon.Slice && a.Count > 0 && f.In("sandwich") && f.NameHas("sandwich") && f.WeightOf(lexicon.Slice) == 0
}

// madeUp reads "16 fl oz of drink mix" as the drink that one helping of it makes.
func (s Scale) madeUp(r Request) (phrase.Amount, bool) {
	const smallestDrink, largestDrink, heaviestPowder = 170, 750, 50 // millilitres, and grams
	a, f := r.Amount, r.Food
	poured := a.Unit == lexicon.Millilitre || a.Unit == lexicon.FluidOunce || s.Lex.InSet("poured", a.Unit)
	powder := f.In("supplement") && poured || f.NameHas("mix") && f.In("hot", "cold") && (poured || a.Unit == lexicon.Cup)
	if !powder || s.usualGrams(r) > heaviestPowder {
		return a, false
	}
	made := helping(s.usual(r))
	millilitres := a.Count.Float() * lexicon.Millilitres(a.Unit)
	if vessel, _ := s.Lex.Unit(a.Unit); !lexicon.IsExact(a.Unit) { // each glass holds a helping
		made.Count, millilitres = product(made.Count, a.CountOrOne()), vessel.Millilitres
	}
	return made, smallestDrink <= millilitres && millilitres <= largestDrink
}

func (s Scale) drainedCan(r Request) (phrase.Amount, bool) {
	if r.Amount.Pack != lexicon.Can || !r.Food.Is(table.Drained) || r.Food.Wet {
		return r.Amount, false
	}
	share := drainedVegetables
	if r.Food.In("fish") {
		share = drainedFish
	}
	return inGrams(share * r.Amount.Count.Float() * lexicon.GramsOrMillilitres(r.Amount.Unit)), true
}

// inDrink makes the milk of "coffee with milk" a splash, not a glass.
func (s Scale) inDrink(r Request) (phrase.Amount, bool) {
	a := r.Amount
	switch {
	case r.Setting != InDrink || a.Unit != "" && (a.Unit != "pinch" && a.Unit != "drop" || r.Food.In("sweetener")):
		return a, false
	case r.Food.In("dairy", "cream") && r.Food.WeightOf("splash") > 0 && !r.Food.NameHas("whipped") && !r.Food.NameHas("powdered"):
		a.Unit = "splash"
	case r.Food.In("sweetener") && r.Food.Usual.Unit == lexicon.Tablespoon && a.Count == 0:
		a.Count, a.Unit = 2*one, lexicon.Teaspoon
	default:
		return a, false
	}
	a.Size = ""
	return a, true
}

// garnish keeps the tomato of a sandwich from being a whole one.
func (s Scale) garnish(r Request) (phrase.Amount, bool) {
	g := r.Food.Group
	if g == nil || !unsaid(r.Amount) || r.Setting != Filling && r.Setting != Topping {
		return r.Amount, false
	}
	most := g.Filling
	if r.Setting == Topping {
		if most = g.Topping; r.Food.In("fruit") && s.Lex.IsCounted(s.usual(r).Unit) {
			return r.Amount, false
		}
	}
	return inGrams(most), most > 0 && s.usualGrams(r) > nearlyUsual*most
}
