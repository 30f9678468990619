package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

const refChain = "chain:"

// The columns of chains.tsv, which docs/food-sources.md describes.
const (
	chainNames = iota
	chainSize
	chainWeight
	chainCalories
	chainFat
	chainProtein
	chainCarbs
	chainCountry
	chainSource
	chainDate
	chainColumns
)

type chain struct {
	name  string
	words []string
}

// Menu returns the names of the chains' items, each with its chain's.
func (t *Table) Menu() []*Name { return t.menu }

// OnMenu reports whether the words may name an item that only one chain sells.
func (t *Table) OnMenu(words []lexicon.Token) bool {
	return slices.ContainsFunc(words, func(word lexicon.Token) bool { return t.menuWords[word.Text] })
}

func (t *Table) addChains(text string) error {
	var c *chain
	var item *Food
	var names string
	for _, line := range lexicon.DataLines(text) {
		if strings.HasPrefix(line, "[") {
			c, names = t.addChain(lexicon.Fields(strings.Trim(line, "[]"), ";")), ""
			continue
		}
		fields := strings.Split(line, "\t")
		f, err := t.chainFood(c, fields)
		if err != nil {
			return fmt.Errorf("%s: %w", line, err)
		}
		if fields[chainNames] != names {
			item, names = f, fields[chainNames]
			t.addItem(c, item, lexicon.Fields(names, ";"))
		}
		f.Group, f.Drink, f.aliases, f.described = item.Group, item.Drink, item.aliases, item.described
		if f.Each = lexicon.Join(t.lex.Words(f.Serving.Unit)); f.Each == "regular" {
			f.Each, f.Serving.Unit = lexicon.Medium, lexicon.Medium
		}
		if f.Each == lexicon.Serving && f.Is(InBread) {
			f.Serving.Unit = lexicon.Whole
		} else if f.Each == lexicon.Serving && f.In("bakery", "bread") {
			f.Serving.Unit = lexicon.Piece
		}
		item.Sizes = append(item.Sizes, f)
	}
	return nil
}

func (t *Table) addChain(names []string) *chain {
	c := &chain{name: names[0], words: t.lex.Words(names[0])}
	for _, name := range names {
		t.chains.Add(t.lex.Words(name), c)
		t.lex.AddName(t.lex.Words(name), lexicon.Chain)
	}
	// USDA's figures for one of its items are older than its own, which are suggested first.
	for _, n := range t.everyday {
		n.Nickname = n.Nickname || len(n.Words) > len(c.words) && slices.Equal(n.Words[:len(c.words)], c.words)
	}
	return c
}

func (t *Table) chainFood(c *chain, fields []string) (*Food, error) {
	if c == nil || len(fields) != chainColumns {
		return nil, errors.New("expected a chain's heading and then ten columns")
	}
	first, _, _ := strings.Cut(fields[chainNames], ";")
	name := c.name + " " + strings.TrimSuffix(first, "!")
	f := &Food{
		Ref: refChain + lexicon.Key(name), Name: name, Source: c.name, Origin: FromChain,
		Detail:  fmt.Sprintf("published figures (%s, %s)", fields[chainCountry], fields[chainDate]),
		Serving: chainServing(fields[chainSize], fields[chainWeight]),
	}
	var calories nutrition.Figure
	for i, figure := range []*nutrition.Figure{&calories, &f.Facts.Fat, &f.Facts.Protein, &f.Facts.Carbs} {
		if text := fields[chainCalories+i]; text != "" || i == 0 {
			value, err := strconv.ParseFloat(text, 64)
			if err != nil {
				return nil, err
			}
			*figure = nutrition.Known(nutrition.FromFloat(value))
		}
	}
	f.Facts.Calories = calories.Amount
	return f, nil
}

func chainServing(size, weight string) nutrition.Portion {
	p := nutrition.Portion{Count: nutrition.One, Unit: cmp.Or(size, lexicon.Serving)}
	if count, ok := strings.CutSuffix(size, " "+lexicon.Piece); ok {
		p.Count, _ = nutrition.Parse(count, nutrition.Servings)
		p.Unit = lexicon.Piece
	}
	p.Grams, _ = nutrition.Parse(weight, nutrition.Grams) // a volume leaves it unknown
	return p
}

// addItem files a chain's item. A name that ends in ! needs no chain beside it.
func (t *Table) addItem(c *chain, f *Food, names []string) {
	t.ordered[f.Ref], t.ordered[lexicon.Key(f.Name)] = f, f
	f.described = slices.Clone(c.words)
	for i, text := range names {
		text, own := strings.CutSuffix(text, "!")
		words := t.lex.Words(text)
		if own || len(words) > 1 && !slices.Contains(words, "and") && !slices.Contains(words, "with") {
			t.lex.AddName(words, lexicon.Food)
		}
		e := &entry{food: f, chain: c, chainless: own, prior: priorChain}
		for _, word := range words {
			t.lex.AddWord(word)
			t.menuWords[word] = t.menuWords[word] || own && (t.exact[word] == nil || len(words) == 1)
			if at := e.find(word); at < 0 || at == len(e.terms)-1 {
				e.terms = append(e.terms, term{word: word, cost: costOfName})
			}
		}
		t.post(e)
		f.aliases = append(f.aliases, words...)
		full := slices.Concat(c.words, words)
		t.menu = append(t.menu, &Name{Text: text, Words: full, Food: f, Starts: StartsOf(full), Nickname: i > 0})
		if own {
			t.menu = append(t.menu, &Name{Text: text, Words: words, Food: f, Starts: StartsOf(words), Nickname: i > 0})
		}
		for from := range words {
			if like := t.ByWords(words[from:]); like != nil && f.Group == nil {
				f.Group, f.Drink, f.described = like.Group, like.Drink, append(f.described, like.described...)
			}
		}
	}
}
