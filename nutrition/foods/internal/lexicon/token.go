// Package lexicon knows words: how they are spelled, and what part each plays
// in a line. It is the first stage of the meal reader, and its word
// lists are data files.
package lexicon

import (
	"strings"

	"clubfuel/nutrition"
)

// A Role is the part that a token plays in a line.
type Role uint8

// The roles. Their order matters, as the code compares them by range.
const (
	Word     Role = iota // may be part of a food's name
	FullName             // a food's full name, in square brackets
	Label                // the calories that end a suggestion
	Number               // 2, two, 1/2
	Fraction             // half, dozen: multiplies a number before it
	Article              // a
	Times                // the x of x2
	Size                 // large
	Unit                 // cup
	Nutrient             // calories, protein
	Gauge                // a unit that never measures food: minutes, km
	Clock                // 7:30, noon, pm
	Day                  // yesterday, Monday
	Link                 // between two foods; Tag says how they relate
	Negator              // no, without, didn't eat
	Remark               // opens a remark about the food before it: from, which was
	Talk                 // ends a food's name, and says nothing about the meal
	Idle                 // says nothing, even inside a name: the, delicious
	Bracket              // ( or )
)

// A Kind says how much a Word tells about a food.
type Kind uint8

// The kinds of Word, from the one that tells least to the one that tells most. The code compares them.
const (
	Strange  Kind = iota // in no dictionary: a brand, a typo or a foreign dish
	Ordinary             // plain English that is no food
	Thing                // an object or a place: an apple watch is no apple
	Meal                 // lunch
	Harmless             // leaves a food as it is: grilled
	Form                 // a food's shape or wrapping: bar, slices
	Telling              // makes another food of it: diet, dried
	Brand                // Kirkland
	Chain                // Tim Hortons
	Food                 // egg
)

// A Token is a word, a number or a mark, and its place in the line.
type Token struct {
	Text       string // folded, stemmed and in its standard spelling
	Tag        string // what its section of the word list adds to the role
	Typo       string // the Text as typed, if Text is a correction
	Value      nutrition.Amount
	Start, End int
	Role       Role
	Kind       Kind
	Plural     bool // typed with a final s
	Possessive bool // typed with a final 's
	Capital    bool // typed with a capital
	InName     bool // part of a known name of several words
	Listed     bool // part of a food that is written as trackers list it
	Setting    bool // a name of the member's, which here only says when or where
	Range      bool // the Value is the middle of a range
}

// Typed returns the token's text before any correction.
func (t Token) Typed() string {
	if t.Typo != "" {
		return t.Typo
	}
	return t.Text
}

// Unstemmed returns a word as the line has it, but for its case, accents and apostrophes.
func (t Token) Unstemmed(line string) string {
	if word := strings.ReplaceAll(fold(line[t.Start:t.End]), "'", ""); Stem(word) == t.Text {
		return word
	}
	return t.Text
}

// NamesMaker reports whether the token is a brand, even inside a food's name.
func (t Token) NamesMaker() bool { return t.Is(Brand) || t.Tag == TagBrand }

// Is reports whether the token is a Word of that kind.
func (t Token) Is(kind Kind) bool { return t.Role == Word && t.Kind == kind }

// Texts returns the text of each token.
func Texts(tokens []Token) []string {
	texts := make([]string, len(tokens))
	for i := range tokens {
		texts[i] = tokens[i].Text
	}
	return texts
}

// Describe says what the token is, for people.
func (t Token) Describe() string {
	roles := [...]string{
		"", "exact name", "a suggestion's calories", "number", "fraction", "article", "times", "size", "unit", "nutrient",
		"measure of something else", "time", "day", "link", "negator", "opens a remark", "talk", "idle", "bracket",
	}
	kinds := [...]string{"unknown word", "ordinary word", "thing", "meal", "harmless word", "form", "telling word", "brand", "chain", "food"}
	description := roles[t.Role]
	if t.Role == Word {
		description = kinds[t.Kind]
	}
	if t.Tag != "" {
		description += ": " + t.Tag
	}
	if t.Typo != "" {
		description += ", read as " + t.Text
	}
	return description
}
