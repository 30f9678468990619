package foods

import "clubfuel/nutrition"

// A Saved is a food, a recipe or a meal that a member or the club has named.
type Saved struct {
	Name  string
	Facts nutrition.Facts // of one serving
	Line  string          // if not empty, this is a meal and the other fields are unused
	// Serving is what Facts are for, as ParseServing gives it. It is zero for a
	// plain serving.
	Serving nutrition.Portion
	// Batch is how many servings a recipe's pot holds, and zero for any other
	// food. A pot of 1,200 g has Facts for a Serving of 100 g, and a Batch of 12.
	Batch nutrition.Amount
}

// A Learned is a food whose figures the member once typed, edited, imported or
// scanned.
type Learned struct {
	Key  string         // the Key of the item's name
	Item nutrition.Item // the figures, and the portion that they are for
	// Corrected says that the member edited this very food, so that it beats
	// even a sure match in the tables.
	Corrected bool
}

// A Pantry is what one member may draw on besides the tables. A Catalog never
// modifies it.
type Pantry struct {
	// Own and Club are indexed again only when they change, if each call passes
	// the same slices.
	Own, Club []Saved
	// Choices maps a Part's Phrase to the Ref of the Match that the member picked.
	Choices map[string]string
	// History holds the lines logged lately, newest first, for suggestions. If
	// Learned is nil, its items with no Source stand for the learned foods.
	History [][]nutrition.Item
	// Learned holds one food for each Key, newest first. A long list is indexed
	// once, so pass a new slice rather than change one that was passed before.
	Learned []Learned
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
	// StandsInFor is the brand that the member named, if this is a generic food
	// in its place.
	StandsInFor string `json:"standsInFor,omitempty"`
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

	// Midpoint says that a range was typed, and that the amount is its middle.
	Midpoint bool `json:"midpoint,omitempty"`
	// Stated says that the first match holds figures typed in the line, which
	// nothing has checked. If they came with no food, Name is empty.
	Stated bool `json:"stated,omitempty"`
	// Remembered says that the first match is one that the member picked for these
	// words before, over what they would otherwise mean.
	Remembered bool `json:"remembered,omitempty"`
	// UnitRemembered says that the amount is as the member once said that they meant it.
	UnitRemembered bool `json:"unitRemembered,omitempty"`
	// Unreduced says that something was left out of a food of the member's or the club's, which still has its full figures.
	Unreduced bool `json:"unreduced,omitempty"`
	// InPassing says that the line only speaks of a Doubtful part, which may not have been eaten.
	InPassing bool `json:"inPassing,omitempty"`
	// Overlaps says that the line's other parts may be a Doubtful part over again, as its ingredients would be.
	Overlaps bool `json:"overlaps,omitempty"`
	// Unweighed is one serving of the member's own food, if they gave a weight
	// or a volume for it and its serving has none. The part is then Unknown, and
	// its Text can be read again once the serving is known.
	Unweighed *Match `json:"unweighed,omitempty"`
}

// A Suggestion completes a line. Its Label and its Value read as the same
// items, and each is at most 100 UTF-16 units long.
type Suggestion struct{ Label, Value string }
