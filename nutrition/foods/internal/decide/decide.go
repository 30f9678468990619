// Package decide weighs the readings of a line, and says for each food whether
// to log it, ask about it or report it as not found. It is the last stage of
// the meal reader, and the only one that gives a verdict.
package decide

import (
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

	// Ingredients makes foods raw or dry unless the line says cooked, and counts each in full.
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
	UnitRemembered     bool // its amount is in the unit that the member once picked
	Unreduced          bool // something was left out of a food of the member's, whose figures cannot allow for that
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
	Frame   phrase.Frame // zero if all of the line was read
}
