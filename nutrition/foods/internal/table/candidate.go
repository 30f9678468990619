package table

import (
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Candidate is a food that a query may mean.
type Candidate struct {
	*Food
	Cost float64 // how far it is from what was typed
	// MissedFoods holds the typed foods and telling words that it does not account
	// for, and Flavours the foods that only say what kind of it was eaten.
	MissedFoods, Flavours []lexicon.Token
	// MissedBrands holds the typed brands and unknown words that it lacks.
	MissedBrands []lexicon.Token
	// UntypedCost is the cost of its own words that were not typed.
	UntypedCost float64
	// MissedCost is the cost of the typed words that it leaves unexplained and that may
	// matter: not a brand, and not talk.
	MissedCost float64
	// MissesNoun says that it lacks the typed name's main noun.
	MissesNoun bool
	// ByMaker says that it was taken from the brand or the shape, as the name gives only a flavour.
	ByMaker bool
}

// Unexplained counts the typed foods and telling words that are no part of its name.
func (c Candidate) Unexplained() int { return len(c.MissedFoods) + len(c.Flavours) }

// Plain reports whether the candidate is just what was typed.
func (c Candidate) Plain() bool {
	return c.Unexplained()+len(c.MissedBrands) == 0 && !c.MissesNoun && c.UntypedCost < costOfMaker
}

// Covers reports whether the candidate has every food that was typed, and no other.
func (c Candidate) Covers() bool {
	return c.Unexplained() == 0 && !c.MissesNoun && c.UntypedCost < costOfFood+costOfDetail/2
}
