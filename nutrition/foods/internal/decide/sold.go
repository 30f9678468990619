package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// asSold puts first the form of a food that a label or a tracker means: a
// brand's meat or pasta is weighed before it is cooked, and lean meat has no fat.
func (r *Reader) asSold(g *reading, found []table.Candidate) []table.Candidate {
	const heaviestDryServing, lightestPorridge, mostProteinOfYogurt = 115, 60, 12 * one // grams
	const heaviestDryOunces = 90                                                        // grams
	if len(found) == 0 || found[0].Origin != table.FromEveryday {
		return found
	}
	best := found[0]
	says := func(test func(string) bool) bool { return slices.ContainsFunc(lexicon.Texts(g.Words), test) }
	grams := g.Amount.Count.Float() * lexicon.Grams(g.Amount.Unit)
	branded := g.Listed() && (len(best.MissedBrands) > 0 || g.Words[0].Is(lexicon.Ordinary) && !slices.Contains(best.Flavours, g.Words[0]))
	isOatmeal := best.In("porridge") && best.NameHas("oatmeal") && best.Contains("cooked") && len(best.Flavours) == 0
	switch {
	case says(func(word string) bool { return word == "lean only" }):
		best.Food = r.Table.Lean(best.Food)
	case g.Figures.Protein.Known && (best.In("blended") || best.In("yogurt") && len(g.Words) == 1 && g.Figures.Protein.Amount > mostProteinOfYogurt):
		best.Food = r.Table.Everyday("protein " + strings.TrimPrefix(g.noun(), "milk")) // a shake or a milkshake with 30 g of protein
	case g.Amount.Unit == lexicon.Slice && best.In("meat") && (branded || best.NameHas("turkey") && !says(r.Lex.IsCooked)):
		best.Food = r.Table.Everyday("deli " + best.Name)
	case branded && grams > 0 && !says(r.Lex.IsCooked) && (best.In("meat", "fish") || best.In("starch") && grams <= heaviestDryServing):
		best.Food = r.Table.Everyday("raw " + best.Name)
	case branded && best.In("pizza") && isShareOfOne(g.Amount) && !best.ByMaker && !best.NameHas("frozen") && r.isGrocers(g):
		best.Food = r.Table.Everyday("frozen pizza")
	case best.In("porridge") && g.Amount.Unit == lexicon.Cup && g.Amount.Count > 0 && g.Amount.Count < one/2 && !says(r.Lex.IsCooked):
		best.Food = r.Table.Everyday("dry " + best.Name) // a quarter cup is the label's serving
	case isOatmeal && grams > 0 && (grams <= heaviestDryServing && (g.Amount.Unit == lexicon.Gram || grams <= heaviestDryOunces) && !says(r.Lex.IsCooked) || grams <= lightestPorridge && g.HasWord("oat")):
		best.Food = r.Table.Everyday("oats") // nobody weighs out 50 g of cooked oatmeal
	case best.In("porridge") && best.NameHas("instant") && best.NameHas("oatmeal") && grams > heaviestDryServing && !g.HasWord("dry"):
		best.Food = r.Table.Everyday("oatmeal") // nor 200 g of the powder
	case (best.In("porridge") && best.NameHas("cream") || isInstantNoodles(best.Food)) && grams > 0 && grams <= heaviestDryServing && !says(r.Lex.IsCooked):
		best.Food = r.Table.Everyday("dry " + best.Name)
	case best.IsSame(r.Table.Everyday("oats")) && g.Amount.Unit == lexicon.Cup && g.Amount.Count >= one && g.Words[0].Text == "cooked":
		best.Food = r.Table.Everyday("oatmeal")
	default:
		return found
	}
	if best.Food == nil {
		return found
	}
	best.Cost -= unfitCost
	return append([]table.Candidate{best}, found...)
}

func isInstantNoodles(f *table.Food) bool { return f.FirstName == "instant noodles" }

func isShareOfOne(a phrase.Amount) bool { return a.Count > 0 && a.Count < one && a.SizedUnit() == "" }

// isGrocers reports whether a name has a known maker that is no restaurant.
func (r *Reader) isGrocers(g *reading) bool {
	return g.Has(lexicon.Brand) && !slices.ContainsFunc(g.Words, func(t token) bool { return t.Tag == "pizza" || r.namesRestaurant(t) })
}
