package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// A package is often logged by its brand and its flavour alone: bubly cherry, mint lindt.

// withProductsFlavours returns the mention with every food beside its brand as a mere flavour, if they all could be one.
func (r *Reader) withProductsFlavours(m phrase.Mention) phrase.Mention {
	if len(m.Words) < 2 || m.Label != "" || m.Listed() {
		return m
	}
	product, from, to := r.productAtOneEnd(m.Words)
	if product == nil || !isPackagedInFlavours(product) || r.Table.ByWords(lexicon.Texts(m.Words)) != nil {
		return m
	}
	spans := r.spans(m.Words[from:to])
	for i := range spans {
		spans[i].from, spans[i].to = spans[i].from+from, spans[i].to+from
	}
	isOther := func(s span) bool { return !r.flavoursProduct(m.Words[s.from:s.to], s.food, product, len(spans) > 1) }
	if len(spans) == 0 || m.LastWord().Is(lexicon.Form) && m.LastWord().Plural || slices.ContainsFunc(spans, isOther) {
		return m
	}
	return withFlavours(m, spans)
}

// productAtOneEnd returns the food that a brand at either end of a name stands for, or nil, and where the rest of the name is.
func (r *Reader) productAtOneEnd(words []token) (product *table.Food, from, to int) {
	named, length := r.Table.Longest(words)
	switch {
	case named != nil && (words[0].Tag == lexicon.TagBrand || r.Lex.HasCue("flavoured product", []token{{Text: lexicon.Join(lexicon.Texts(words[:length]))}})):
		return named, length, len(words)
	case words[0].Is(lexicon.Brand):
		return r.brandProduct(words), 0, len(words)
	case words[len(words)-1].NamesMaker():
		return r.brandProduct(words), 0, slices.IndexFunc(words, token.NamesMaker)
	}
	return nil, 0, 0
}

func isPackagedInFlavours(f *table.Food) bool {
	return f.In("cold", "juice", "beer", "cocktail", "bar", "candy", "cookie", "yogurt", "cream", "supplement", "snack", "cereal", "dessert", "cheese")
}

// flavoursProduct reports whether a food's name beside a brand is likelier its flavour than what was eaten with it.
func (r *Reader) flavoursProduct(name []token, f, product *table.Food, amongOthers bool) bool {
	noun := name[len(name)-1]
	switch {
	case r.Lex.InSet("plural flavour", noun.Text):
		return product.Is(table.Sweet) || product.In("yogurt", "supplement")
	case noun.Plural, noun.NamesMaker(), product.NameHas(noun.Text) && product.In("candy", "snack", "cereal"), f.Personal():
		return false
	case r.isAromatic(name, f), noun.Text == "caramel", noun.Text == "matcha":
		return true
	case product.In("cheese"):
		return false
	case f.In("fruit") && noun.Text != "fruit" && noun.Text != "avocado":
		return amongOthers && !product.In("snack", "cereal") || r.isFruitFlavour(noun.Text, f, product)
	case f.In("nut") && f.Plural:
		return !product.Drink && !product.In("snack")
	}
	return product.In("snack") && !product.NameHas("cracker") && !product.DescriptionHas("cracker") && r.Lex.InSet("savoury", noun.Text)
}

// isFruitFlavour reports whether a lone fruit is a product's flavour. People do have a whole apple or
// banana with a drink, and any whole fruit with a bar. A juice is named for its fruit.
func (r *Reader) isFruitFlavour(noun string, fruit, product *table.Food) bool {
	switch {
	case product.In("juice", "snack"), noun == "banana":
		return false
	case product.Drink:
		return noun != "apple" || product.In("beer")
	}
	return fruit.Plural || product.In("candy", "supplement") && !r.Lex.InSet("hand fruit", noun)
}
