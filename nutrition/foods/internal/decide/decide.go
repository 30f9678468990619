// Package decide weighs the readings of a line, and says for each food whether
// to log it, ask about it or report it as not found. It is the last stage of
// the meal reader, and the only one that gives a verdict.
package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	one = nutrition.One
	// MostOptions bounds a part's choices or swaps.
	MostOptions = 6
	// MostMealParts bounds what a line's saved meals may expand to.
	MostMealParts = 100
)

type token = lexicon.Token

// A Reader reads lines for one member. It is for one call, and one goroutine.
type Reader struct {
	Lex     *lexicon.Lexicon
	Table   *table.Table
	Shelf   *table.Shelf
	Choices map[string]string // the Ref that the member picked for each Phrase

	// Ingredients makes foods raw or dry unless the line says cooked.
	Ingredients bool
	// Brief leaves out swaps and choices.
	Brief bool
	// FromHistory says that the learned foods are only the lines typed lately,
	// whose names need not be those of single foods.
	FromHistory bool

	searches  []pastSearch
	stored    []storedPhrase
	gists     map[string]string
	respelled map[wording]string // what storedChoice has found
	expanding []*table.Food      // the saved meals that enclose the line being read
	expanded  int                // how many parts they have added
	lastMeal  *table.Food
	lastParts []Part // of lastMeal
}

// A Verdict says whether a Part may be logged without asking.
type Verdict uint8

// The verdicts.
const (
	Log Verdict = iota
	Ask
	NotFound
)

// An Option is one way to understand a Part.
type Option struct {
	Food        *table.Food // nil for stated figures
	Ref         string
	Item        nutrition.Item
	StandsInFor string
}

// A Part is one food of a line, with its verdict.
type Part struct {
	Text, Name, Phrase string
	Verdict            Verdict
	Reason             string
	Options            []Option // best first
	Servings           nutrition.Amount
	Midpoint, Stated   bool
	Remembered         bool // the first option is the member's earlier choice, over the tables'
	InPassing          bool // the question is whether it was eaten at all
	Overlaps           bool // the question is whether the other parts are this one again
	Unweighed          *Option

	Meal       *table.Food // the saved meal that it is part of, if any
	Mention    phrase.Mention
	Candidates []table.Candidate
	Portion    portion.Result // of the first candidate
}

// A Meal is all that a line comes to.
type Meal struct {
	Parts   []Part
	LeftOut []string
	Line    phrase.Line
}

// A reading is a mention, and the foods that it may mean.
type reading struct {
	phrase.Mention
	line       string
	key        string            // of the member's remembered choice
	candidates []table.Candidate // best first
	// picked says that the member, not a search, has picked the first.
	picked  bool
	generic bool // no chain's item will do
	reason  string
	setting portion.Setting
	// ingredient says that it is one of a list which is all of the dish before it.
	ingredient bool
	unit       unitChoice
	omitted    []*reading // what was left out of it
	lessened   []*reading // what it held less of than usual
	// added says that its amount is on top of what the dish before it holds.
	added    bool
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

func (g *reading) isWater() bool { return g.food().Name == "water" }

func (g *reading) in(groups ...string) bool { return g.food() != nil && g.food().In(groups...) }

func (g *reading) is(trait table.Trait) bool { return g.food() != nil && g.food().Is(trait) }

// noun returns the last word of the name.
func (g *reading) noun() string { return g.LastWord().Text }

func (g *reading) isPlural() bool { return g.LastWord().Plural }

// hasAmount reports whether the line gives the food any amount of its own.
func (g *reading) hasAmount() bool {
	return g.Amount.Count > 0 || g.Amount.Unit != "" || g.Amount.Unclear
}

// amountTrails reports whether something, which is usually an amount, follows the name.
func (g *reading) amountTrails() bool { return len(g.Words) > 0 && g.End > g.LastWord().End }

// standsAlone reports whether the reading is the whole line.
func (g *reading) standsAlone() bool { return g.text() == strings.TrimSpace(g.line) }

// isFixed reports whether nothing around the reading may change it.
func (g *reading) isFixed() bool {
	return g.HasFigures() || g.food() == nil || len(g.Words) > 0 && g.Words[0].Role == lexicon.FullName
}

// Parse runs the first two stages.
func (r *Reader) Parse(text string) phrase.Line { return phrase.Parse(r.Lex, text, r.Tokens(text)) }

// Tokens runs the first stage.
func (r *Reader) Tokens(text string) []lexicon.Token { return r.Lex.Tokens(text, r.OwnNames(text)) }

// OwnNames returns the member's names that a line must keep whole.
func (r *Reader) OwnNames(text string) lexicon.Phrases[lexicon.Kind] {
	return r.Shelf.Whole(text, func(key, after string) bool {
		after = strings.TrimSpace(after)
		if strings.HasPrefix(after, lexicon.LabelMark) {
			return true
		}
		// "Rice, white" is no name in "rice, white wine".
		word, _, _ := strings.Cut(after, " ")
		next := r.Lex.Uncorrected(word, nil)
		return !r.FromHistory && (len(next) == 0 || next[0].Role != lexicon.Word || next[0].Kind == lexicon.Ordinary) && !r.namesOnlyAmount(key)
	})
}

// namesOnlyAmount reports whether a learned name is one such as "1 cup", which must not
// hide the amounts of other foods.
func (r *Reader) namesOnlyAmount(name string) bool {
	tokens := r.Lex.Uncorrected(name, nil)
	if slices.ContainsFunc(tokens, func(t token) bool { return t.Is(lexicon.Food) }) {
		return false
	}
	mentions := phrase.Parse(r.Lex, name, tokens).Mentions
	return len(mentions) == 0 || len(mentions) == 1 && len(mentions[0].Words) == 0
}

// Read gives a line's parts. A saved meal gives the parts of its own line.
func (r *Reader) Read(text string) Meal {
	r.expanded = 0
	meal := r.read(text)
	if !r.FromHistory || !slices.ContainsFunc(meal.Parts, func(p Part) bool { return p.Verdict != Log }) {
		return meal
	}
	// A name that was given figures may hold links and numbers.
	if words := r.Lex.Words(text); len(words) > 0 && r.Shelf.Saved(words, text) == nil {
		if learned := r.Shelf.Learned(words, text); learned != nil {
			part := wholeLine(text)
			option, _ := r.Offer(learned[0], phrase.Amount{}, false)
			part.Verdict, part.Options, part.Reason = Log, []Option{option}, "the member gave figures for this line"
			meal.Parts = []Part{part}
		}
	}
	return meal
}

func (r *Reader) read(text string) Meal {
	meal := Meal{Line: r.Parse(text)}
	readings := r.mergePreviews(r.identifyAll(meal.Line))
	markAddOns(readings)
	r.claimAmounts(readings)
	r.openParts(readings)
	readings = r.refer(r.joinNames(r.joinListings(r.shareChain(readings))))
	r.addNouns(readings)
	readings = r.attachReported(readings)
	readings = r.dropTalk(readings, meal.Line.Prose)
	readings, passed := r.dropScene(readings)
	readings, denied := r.leaveOut(readings)
	meal.LeftOut = slices.Concat(passed, denied)
	readings = r.shareFigures(readings)
	if !r.Ingredients {
		readings = r.chooseMilks(r.resizeParts(readings))
		r.linkTold(readings)
		r.dishFirst(readings)
		r.markRecipes(readings)
		readings = r.dropDescriptions(readings)
		readings = r.compose(r.dropRepeats(r.joinDishes(readings, meal.Line.Prose), meal.Line.Prose))
		r.shareCups(readings, meal.Line.Prose)
		readings = r.dropOverlaps(readings, meal.Line.Prose)
	}
	meal.Parts = r.parts(readings)
	wordless := len(readings) == 1 && len(readings[0].Words) == 0 && readings[0].Figures.Count() == 0
	if (len(meal.Parts) == 0 || wordless) && len(meal.LeftOut) == 0 && strings.TrimSpace(text) != "" {
		meal.Parts = []Part{wholeLine(text)}
	}
	return meal
}

// identifyAll returns the foods of a line's mentions, some of which only say more of the one before.
func (r *Reader) identifyAll(line phrase.Line) []*reading {
	var readings []*reading
	for mentions := r.joinMenuItems(line.Text, line.Mentions); len(mentions) > 0; {
		if kinds, rest := r.breakdown(line.Text, mentions); kinds != nil {
			readings, mentions = append(readings, kinds...), rest
		} else if g := r.nounThenKind(line.Text, mentions, line.Prose); g != nil {
			readings, mentions = append(readings, g), mentions[2:]
		} else {
			readings, mentions = append(readings, r.readings(line.Text, mentions[0])...), mentions[1:]
		}
	}
	return readings
}

func wholeLine(text string) Part {
	text = strings.TrimSpace(text)
	return Part{Text: text, Name: text, Phrase: lexicon.Key(text), Verdict: NotFound, Reason: "it names no food", Servings: one}
}
