package foods

import (
	"errors"
	"fmt"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
)

// ErrNoWeight is why Resize cannot apply a weight or a volume to a serving that
// has none. It reads on from the amount's name.
var ErrNoWeight = errors.New("cannot be used, because this food's serving has no such measure")

var errNotAServing = errors.New("must be an amount such as 60 g, 250 ml, 1 cup, 2 cookies or 2")

// largestServing is more grams or millilitres than any pot holds.
const largestServing = 100_000 * nutrition.One

// ParseServing reads an amount with no food: 60 g, 250 ml, 1 cup, 2 cookies,
// 2 cookies (30 g), or a bare count, which has no Unit. Its errors are for
// members, and read on from the option's name.
func (c *Catalog) ParseServing(text string) (nutrition.Portion, error) {
	// A label gives a serving twice: 2 cookies (30 g), or 30 g (2 cookies).
	first, second, _ := strings.Cut(strings.NewReplacer(" / ", "(", "=", "(", ")", "").Replace(text), "(")
	p, err := c.parseAmount(first)
	if err != nil || strings.TrimSpace(second) == "" {
		if p.Unit == lexicon.Serving {
			p.Unit = ""
		}
		return p, err
	}
	other, err := c.parseAmount(second)
	switch {
	case err != nil:
		return nutrition.Portion{}, err
	case p.Grams > 0 && other.Grams == 0:
		other.Grams = p.Grams
		return other, nil
	case other.Grams > 0:
		p.Grams = other.Grams
	case lexicon.Millilitres(other.Unit) > 0 && !lexicon.IsExact(p.Unit):
		return other, nil
	}
	return p, nil
}

func (c *Catalog) parseAmount(text string) (nutrition.Portion, error) {
	mentions := phrase.Parse(c.lexicon, text, c.lexicon.Tokens(text, nil)).Mentions
	if len(mentions) != 1 || mentions[0].Figures.Count() > 0 {
		return nutrition.Portion{}, errNotAServing
	}
	m := mentions[0]
	a := m.Amount
	switch {
	case a.Unclear && strings.ContainsAny(text, "0123456789"):
		return nutrition.Portion{}, errors.New("must be one amount of more than 0, such as 60 g or 2")
	case a.Count == 0 || a.Midpoint || a.Unclear:
		return nutrition.Portion{}, errNotAServing
	}
	p := nutrition.Portion{Count: a.Count, Unit: a.SizedUnit(), Grams: nutrition.FromFloat(a.Count.Float() * lexicon.Grams(a.Unit))}
	if lexicon.IsExact(a.Unit) {
		p.Unit = a.Unit
	}
	if max(p.Count, p.Grams) > largestServing {
		return nutrition.Portion{}, fmt.Errorf("cannot be more than %v", largestServing)
	}
	if len(m.Words) > 0 && a.Unit == "" {
		last := m.LastWord()
		p.Unit = c.singular(Key(text[last.Start:last.End]), last.Plural)
	}
	return p, nil
}

// singular returns a real word, which a stem need not be.
func (c *Catalog) singular(word string, plural bool) string {
	switch stem := lexicon.Stem(word); {
	case !plural:
		return word
	case c.lexicon.InSetAsTyped("silent e", word):
		return strings.TrimSuffix(word, "s")
	default:
		return stem
	}
}

// Resize returns the item in an amount that ParseServing gave. A bare count
// multiplies the item. Its errors are worded as ParseServing's are.
func Resize(item nutrition.Item, amount nutrition.Portion) (nutrition.Item, error) {
	has := item.Portion
	switch {
	case amount.Unit == "":
		return item.Scale(amount.Count, nutrition.One), nil
	case amount.Unit == lexicon.Piece && has.Unit != "" && has.Unit != lexicon.Serving && !lexicon.IsExact(has.Unit):
		amount.Unit = has.Unit
	case amount.Unit == lexicon.Ounce && has.Grams == 0 && lexicon.Millilitres(has.Unit) > 0:
		amount = nutrition.Portion{Count: amount.Count, Unit: lexicon.FluidOunce}
	}
	if resized, ok := portion.Resize(item, amount); ok {
		return resized, nil
	}
	return item, ErrNoWeight
}
