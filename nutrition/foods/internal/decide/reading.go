package decide

import (
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// A reading is a mention, and the foods that it may mean. Its variables
// are called g, as r is the Reader.
type reading struct {
	phrase.Mention
	line       string
	key        string            // of the member's remembered choice
	candidates []table.Candidate // best first
	// picked says that the first is no guess of a search: the member chose it, or a dish implies it.
	picked bool
	// overruled are the candidates whose place a remembered choice has taken.
	overruled  []table.Candidate
	preference preference
	generic    bool // no chain's item will do
	reason     string
	setting    portion.Setting
	// ingredient says that it is one of a list which is all of the dish before it.
	ingredient bool
	unit       unitChoice
	omitted    []*reading // what was left out of it
	lessened   []*reading // what it held less of than usual
	// measuredApart are its own ingredients that the line measures, and that are logged beside it.
	measuredApart []*reading
	// singledOut says that its figures are for it alone, as the line names it again to give them.
	singledOut bool
	// added says that its amount is on top of what the dish before it holds.
	added    bool
	onlyOne  bool // nothing else of its meal was eaten
	unfilled bool // it is a bread, and the line has nothing to put in it
	inMeal   bool // the line logs other foods too
	overlap  overlap
	restated string // its text, if no stretch of the line is that
}

func (g *reading) food() *table.Food {
	if len(g.candidates) == 0 {
		return nil
	}
	return g.best().Food
}

// best returns the likeliest candidate of a reading that has any.
func (g *reading) best() table.Candidate { return g.candidates[0] }

func (g *reading) in(groups ...string) bool { return g.food() != nil && g.food().In(groups...) }

func (g *reading) is(trait table.Trait) bool { return g.food() != nil && g.food().Is(trait) }

func (g *reading) isWater() bool { return g.food().FirstName == "water" }

// noun returns the last word of the name.
func (g *reading) noun() string { return g.LastWord().Text }

func (g *reading) isPlural() bool { return g.LastWord().Plural }

// hasAmount reports whether the line gives the food a count or a unit. "A" counts, and a size alone does not.
func (g *reading) hasAmount() bool {
	return g.Amount.Count > 0 || g.Amount.Unit != "" || g.Amount.Unclear
}

// amountTrails reports whether something, which is usually an amount, follows the name.
func (g *reading) amountTrails() bool { return len(g.Words) > 0 && g.End > g.LastWord().End }

// standsAlone reports whether the reading is the whole line.
func (g *reading) standsAlone() bool { return g.text() == strings.TrimSpace(g.line) }

// isPerson reports whether the name is only somebody's, whatever food has that word.
func (g *reading) isPerson() bool {
	return len(g.Words) == 1 && g.Words[0].Tag == lexicon.TagPerson && g.Words[0].Capital && !g.hasAmount() && !g.standsAlone()
}

// isFixed reports whether nothing around the reading may change it.
func (g *reading) isFixed() bool {
	return g.HasFigures() || g.food() == nil || len(g.Words) > 0 && g.Words[0].Role == lexicon.FullName
}

// isPart reports whether the line puts a food in or on the one before it.
func isPart(g *reading) bool {
	return g.Link == phrase.Was || g.Link >= phrase.In && g.Link <= phrase.Made
}

func isNextInList(g *reading) bool {
	return g.Link == phrase.And || g.Link == phrase.Comma || g.Link == phrase.Run
}

func countOf(readings []*reading, test func(*reading) bool) int {
	count := 0
	for _, g := range readings {
		if test(g) {
			count++
		}
	}
	return count
}
