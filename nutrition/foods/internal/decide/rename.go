package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// renameCost is added to a food that was found under other words than were typed.
const renameCost = 0.3

// byMainName searches again with each nickname as the food that it stands for,
// so that "Corona Light" is light beer.
func (r *Reader) byMainName(q table.Query, found []table.Candidate) []table.Candidate {
	if len(found) == 0 || len(found[0].Loose) == 0 {
		return found
	}
	typed := q.Words
	q.Words = slices.Clone(typed)
	var dropped []token
	for _, s := range slices.Backward(r.spans(typed)) {
		name := r.nameTokens(s.food.Name)
		if loose := found[0].Loose[0].Text; s.food.In("fish") && slices.Contains(r.Lex.Alike(loose), "breaded") {
			name = r.nameTokens("fish") // the batter counts for more than the kind of fish
		}
		if !s.food.Personal() && !slices.ContainsFunc(typed[s.from:s.to], func(t token) bool { return t.Text == name[len(name)-1].Text }) {
			q.Words, dropped = slices.Replace(q.Words, s.from, s.to, name...), append(dropped, typed[s.from:s.to]...)
		}
	}
	if renamed := r.find(q); dropped != nil && len(renamed) > 0 && len(renamed[0].Loose) < len(found[0].Loose) && renamed[0].Cost+renameCost < found[0].Cost {
		return before(renamed, found)
	}
	return found
}

// byProduct reads a name as a flavour of what its brand is known for, or of the
// bar that it comes as: Quest White Chocolate Raspberry.
func (r *Reader) byProduct(g *reading, q table.Query, found []table.Candidate) []table.Candidate {
	product := r.productOf(g, q.Words, found)
	if product == nil || len(found) > 0 && (found[0].Group == product.Group && len(found[0].Loose) == 0 || namesMaker(found[0]) || !r.isFlavourOf(product, g, found[0]) && !isBar(g)) {
		return found
	}
	if len(found) == 0 && !g.measured() && g.End-g.Start < len(strings.TrimSpace(g.line)) {
		return nil // many brands are also plain words: my quest for abs
	}
	q.Words, q.AnyOrder = slices.Concat(q.Words, r.nameTokens(product.Name)), true
	kinds := slices.DeleteFunc(slices.Clone(r.find(q)), func(c table.Candidate) bool { return c.Group != product.Group || c.Unsaid > 0 })
	if len(kinds) == 0 {
		kinds = []table.Candidate{{Food: product}}
	}
	least := kinds[0].Cost
	for i := range kinds {
		c := &kinds[i]
		c.Flavours, c.Loose, c.Headless, c.Gap = slices.Concat(c.Flavours, c.Loose), nil, false, 0
		c.Cost = standInCost + (c.Cost - least)
	}
	return kinds
}

// productOf returns the food that the name's brand or its being a bar suggests, or nil.
func (r *Reader) productOf(g *reading, words []token, found []table.Candidate) *table.Food {
	var product *table.Food
	if at := slices.IndexFunc(words, func(t token) bool { return t.Is(lexicon.Brand) && t.Tag != "" }); at >= 0 {
		product = r.Table.Everyday(words[at].Tag)
	} else if at := slices.IndexFunc(words, func(t token) bool { return t.Tag == lexicon.TagBrand }); at >= 0 {
		product, _ = r.Table.Longest(words[at:]) // the brand is also a name of that food
	}
	switch {
	case !isBar(g) || product != nil && product.WeightOf("bar") > 0:
		return product
	case len(found) > 0 && !found[0].Headless && (found[0].WeightOf("bar") > 0 || found[0].Called("bar")) && (len(found[0].Unmet) == 0 || g.Has(lexicon.Food)):
		return nil
	case product != nil && product.In("dessert"):
		return r.Table.Everyday("ice cream bar")
	case len(found) > 0 && found[0].In("cereal", "porridge", "fruit", "dried", "yogurt") && !g.Has(lexicon.Brand) && !g.Has(lexicon.Strange):
		return r.Table.Everyday("granola bar")
	case g.Has(lexicon.Brand) || g.Has(lexicon.Strange) || g.Listed() || len(found) > 0 && found[0].In("nut"):
		return r.Table.Everyday("protein bar")
	}
	return nil
}

func isBranded(g *reading) bool {
	return slices.ContainsFunc(g.Words, func(t token) bool { return t.Is(lexicon.Brand) || t.Tag == lexicon.TagBrand })
}

func isBar(g *reading) bool {
	last := len(g.Words) - 1
	at := slices.IndexFunc(g.Words, func(t token) bool { return t.Text == "bar" })
	return at == last || g.Listed() && (at >= 0 || g.Amount.Unit == "bar")
}

// namesMaker reports whether the candidate is USDA's record of that very product.
func namesMaker(c table.Candidate) bool {
	return c.Origin != table.FromEveryday && len(c.Unmet) == 0 && covers(c)
}

// isFlavourOf reports whether the best match may be only what kind of the product was eaten.
func (r *Reader) isFlavourOf(product *table.Food, g *reading, best table.Candidate) bool {
	telling := func(t token) bool {
		return t.Is(lexicon.Food) && t.Tag != lexicon.TagBrand && !r.Table.Qualifies(t.Text, product)
	}
	switch {
	case best.Headless, !slices.ContainsFunc(g.Words, telling), best.Group == nil && len(best.Loose) > 0:
		return true
	case product.In("dish"): // a frozen dinner may be any
		return !best.Is(table.Dish) && !best.Is(table.Sweet)
	}
	return product.Takes(best.Food) && !best.In("fat") && (!product.In("condiment") || !best.In("vegetable", "cheese"))
}

// nameTokens returns a food's name as words that stand nowhere in the line.
func (r *Reader) nameTokens(name string) []token {
	words := r.Lex.Words(name)
	tokens := make([]token, len(words))
	for i, word := range words {
		tokens[i] = token{Text: word, Kind: lexicon.Food, Named: len(words) > 1}
	}
	return tokens
}

// before puts better candidates ahead of others.
func before(better, others []table.Candidate) []table.Candidate {
	all := slices.Clone(better)
	for i := range all {
		all[i].Cost += renameCost
	}
	for _, c := range others {
		if !slices.ContainsFunc(better, func(b table.Candidate) bool { return b.Ref == c.Ref }) {
			all = append(all, c)
		}
	}
	return all
}
