package foods

import "clubfuel/nutrition"

// A Saved is a food or a meal that a member or the club has named.
type Saved struct {
	Name  string
	Facts nutrition.Facts // of one serving
	Line  string          // if not empty, this is a meal and Facts is unused
}

// A Pantry is what one member may draw on besides the tables. A Catalog never
// modifies it.
type Pantry struct {
	Own, Club []Saved
	// Choices maps a Part's Phrase to the Ref of the Match that the member picked.
	Choices map[string]string
	// History holds the lines logged lately, newest first. An item with no
	// Source has figures that the member typed.
	History [][]nutrition.Item
}

// A Verdict says whether a Part may be logged without asking.
type Verdict int

// The verdicts.
const (
	Sure     Verdict = iota // log the first match
	Doubtful                // ask which match is meant
	Unknown                 // nothing matches
)

// A Match is one way to understand a Part.
type Match struct {
	// Ref names the food, and the unit if that was in doubt. It is stable
	// across versions.
	Ref  string         `json:"ref"`
	Item nutrition.Item `json:"item"`
	// Detail is the table's own description of the food, if it has one.
	Detail string `json:"detail,omitempty"`
}

// A Part is one food of a line, with its amount.
type Part struct {
	Text    string  `json:"text"`   // as typed
	Phrase  string  `json:"phrase"` // the folded food words: the key of Pantry.Choices
	Verdict Verdict `json:"verdict"`
	// Matches holds at most six, best first. After a Sure part's first come
	// its swaps; a Doubtful part's are all options; an Unknown part has none.
	Matches []Match `json:"matches,omitempty"`
	// Servings is the bare count typed before an Unknown food, or else One.
	Servings nutrition.Amount `json:"servings"`
	Name     string           `json:"name"` // Text without its lead-in and bare count
}

// A Suggestion completes a line. Its Label and its Value read as the same
// items, and each is at most 100 UTF-16 units long.
type Suggestion struct{ Label, Value string }

// Where an item's figures come from.
const (
	sourceSR     = "USDA SR24"
	sourceFNDDS  = "USDA FNDDS"
	sourceRecipe = "estimate"
	sourceOwn    = "your foods"
	sourceClub   = "club menu"
)
