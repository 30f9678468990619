package foods

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/decide"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// Whose figures an item has, if they are not a table's.
const (
	sourceOwn     = "your foods"
	sourceClub    = "club menu"
	sourceLearned = "your figures"
)

// Shorter lists than these take no longer to index than to keep an index for.
const (
	fewestSavedCached   = 8
	fewestLearnedCached = 500
)

// newReader arranges a pantry for one call.
func (c *Catalog) newReader(p Pantry) *decide.Reader {
	learned, source := p.Learned, sourceLearned
	if learned == nil {
		learned, source = typedLately(p.History), ""
	}
	list := table.Learned{
		Len:  len(learned),
		Key:  func(i int) string { return learned[i].Key },
		Food: func(i int) *table.Food { return c.learnedFood(learned[i], source) },
	}
	shelf := table.NewShelf(c.lexicon, c.indexSaved(p.Own, table.FromOwn), c.indexSaved(p.Club, table.FromClub), list, c.indexLearned(learned, list))
	return &decide.Reader{Lex: c.lexicon, Table: c.table, Shelf: shelf, Choices: p.Choices, FromHistory: p.Learned == nil}
}

// A savedIndex notes what it was made from, as a caller may change a list in place.
type savedIndex struct {
	*table.SavedIndex
	list   []Saved
	origin table.Origin
}

func (c *Catalog) indexSaved(list []Saved, origin table.Origin) *table.SavedIndex {
	if len(list) < fewestSavedCached {
		return table.NewSavedIndex(c.lexicon, savedFoods(list, origin))
	}
	index := c.saved.get(list)
	if index == nil || index.origin != origin || !slices.Equal(index.list, list) {
		index = &savedIndex{table.NewSavedIndex(c.lexicon, savedFoods(list, origin)), slices.Clone(list), origin}
		c.saved.put(list, index)
	}
	return index.SavedIndex
}

func (c *Catalog) indexLearned(learned []Learned, list table.Learned) *table.LearnedIndex {
	if len(learned) < fewestLearnedCached {
		return table.NewLearnedIndex(list)
	}
	index := c.learned.get(learned)
	if index == nil {
		index = table.NewLearnedIndex(list)
		c.learned.put(learned, index)
	}
	return index
}

func savedFoods(list []Saved, origin table.Origin) []table.Food {
	refPrefix, source := table.RefOwn, sourceOwn
	if origin == table.FromClub {
		refPrefix, source = table.RefClub, sourceClub
	}
	foods := make([]table.Food, len(list))
	for i, s := range list {
		f := table.Food{Ref: refPrefix + Key(s.Name), Name: s.Name, Source: source, Origin: origin, Line: s.Line, Serving: plainServing()}
		if s.Line == "" {
			f.Facts, f.Batch, f.Serving = s.Facts, s.Batch, servingOf(s.Serving, lexicon.Serving)
		}
		foods[i] = f
	}
	return foods
}

func (c *Catalog) learnedFood(l Learned, source string) *table.Food {
	unit := lexicon.Serving
	if source == "" {
		unit = "" // as the figures were logged
	}
	if source != "" {
		l.Item = c.counted(oneOf(l.Item))
	}
	return &table.Food{
		Ref: table.RefLearned + l.Key, Name: l.Item.Name, Source: cmp.Or(l.Item.Source, source), Origin: table.FromLearned,
		Facts: l.Item.Facts, Serving: servingOf(l.Item.Portion, unit), Corrected: l.Corrected,
	}
}

// oneOf divides an imported row of several servings, so that "1 protein bar" is not the three of that day.
func oneOf(item nutrition.Item) nutrition.Item {
	if p := item.Portion; p.Count > 0 && p.Count <= mostServingsInRow && (p.Unit == "" || p.Unit == lexicon.Serving) {
		return item.Scale(nutrition.One, p.Count)
	}
	return item
}

// mostServingsInRow is where a number with no unit is more likely grams.
const mostServingsInRow = 12 * nutrition.One

// counted takes the count out of a name such as "2 quest cookies", so that one
// of them, or three, can be logged.
func (c *Catalog) counted(item nutrition.Item) nutrition.Item {
	number, rest, _ := strings.Cut(item.Name, " ")
	count, err := strconv.ParseUint(number, 10, 8)
	if err != nil || count < 2 || item.Portion.Unit != "" || item.Portion.Count > nutrition.One {
		return item
	}
	mentions := phrase.Parse(c.lexicon, item.Name, c.lexicon.Tokens(item.Name, nil)).Mentions
	if len(mentions) == 1 && mentions[0].Amount == (phrase.Amount{Count: nutrition.Amount(count) * nutrition.One}) && strings.HasSuffix(rest, "s") {
		item.Name, item.Portion.Count, item.Portion.Unit = rest, mentions[0].Amount.Count, lexicon.Piece
	}
	return item
}

func plainServing() nutrition.Portion {
	return nutrition.Portion{Count: nutrition.One, Unit: lexicon.Serving}
}

// servingOf fills in what a stored portion leaves out.
func servingOf(p nutrition.Portion, unit string) nutrition.Portion {
	p.Count, p.Unit = cmp.Or(p.Count, nutrition.One), cmp.Or(p.Unit, unit)
	return p
}

// typedLately stands in for Learned where a caller gives only History. A name
// may then have several sets of figures, which a suggestion's calories tell apart.
func typedLately(history [][]nutrition.Item) []Learned {
	var learned []Learned
	for _, line := range history {
		for _, item := range line {
			if item.Source == "" {
				learned = append(learned, Learned{Key: Key(item.Name), Item: item})
			}
		}
	}
	return learned
}
