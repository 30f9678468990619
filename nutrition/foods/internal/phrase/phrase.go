// Package phrase finds the foods that a line mentions, with their amounts, and
// lets the talk around them go. It is the second stage of the meal reader. It
// uses no food table, though a few rules know particular words, such as pizza and egg.
package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

type token = lexicon.Token

// A Line is all that a typed line says.
type Line struct {
	Text     string
	Mentions []Mention
	Day      Day
	// OtherDays are further days that have foods of their own: pizza yesterday and eggs today.
	OtherDays []Day
	// Prose says that the line is talk, which may name a food twice, rather than a list.
	Prose bool

	share repeat
}

// KeepHelping cuts the foods of a batch down to the member's part of it. A recipe needs them whole.
func (l *Line) KeepHelping() { l.share.apply(l.Mentions) }

// A Link says how a mention relates to the one before it. Where several stand
// between two mentions, the later one in this list counts.
type Link uint8

// The links.
const (
	Run    Link = iota // nothing but a space
	Was                // my sandwich was ham
	Comma              // eggs, toast
	And                // eggs and toast
	In                 // fried in oil
	On                 // ham on rye
	With               // toast with jam
	Made               // made with 3 eggs
	Namely             // a burger, specifically a Whopper
	Beside             // and then, alongside
	Plus               // the + that keeps two foods wholly apart
)

func (l Link) String() string {
	return [...]string{"run", "was", "comma", "and", "in", "on", "with", "made", "namely", "beside", "plus"}[l]
}

// Adjoins reports whether no joining word stands between the two, so that the second may go on about the first.
func (l Link) Adjoins() bool { return l <= Comma }

// EndsDish reports whether the mention can be no part of a dish before it.
func (l Link) EndsDish() bool { return l >= Namely }

// Separates reports whether the mention has nothing to do with the one before it.
func (l Link) Separates() bool { return l >= Beside }

// A Presence says whether what is mentioned was eaten.
type Presence uint8

// The presences.
const (
	Eaten        Presence = iota
	MaybeLeftOut          // the bacon of "without cheese and bacon"
	LeftOut
)

// A Mention is a stretch of a line that may name a food.
type Mention struct {
	Words    []token
	Amount   Amount
	Link     Link
	Presence Presence
	Figures  Figures
	Label    string  // the calories that end a suggestion
	Brand    []token // a maker or a chain named apart from the words: from Costco
	Place    []token // a chain that an earlier food came from
	// Joined says that the words are one name: chicken or turkey soup.
	Joined     bool
	Start, End int              // in the line
	Times      nutrition.Amount // how much of it was eaten, if the line goes on to say
	// Extent is how many times its usual amount was eaten, if the line says only "a little" or "extra".
	Extent nutrition.Amount

	Definite     bool // it has "the" or "my" before it
	Resumes      bool // it opens a new sentence or clause
	AfterPronoun bool // its link is to what "it" stands for: it had three eggs
	Again        bool // it is another helping: then, later
	Only         bool // nothing else was eaten: only ate the burger
	Outcome      bool // it may be what the foods before it made: to make a sandwich
	Footing      Footing
	Itemised     bool // its count and its neighbours' add up to that of a food before them

	terms  []term
	denial string // the tag of the negator that left it out
	remark bool
}

// Has reports whether one of the words is of that kind.
func (m *Mention) Has(kind lexicon.Kind) bool {
	return slices.ContainsFunc(m.Words, func(t token) bool { return t.Is(kind) })
}

// HasWord reports whether one of the words has that text.
func (m *Mention) HasWord(text string) bool {
	return slices.ContainsFunc(m.Words, func(t token) bool { return t.Text == text })
}

// LastWord returns the last word, or an empty token for a mention that is only an amount.
func (m *Mention) LastWord() lexicon.Token { return at(m.Words, len(m.Words)-1) }

// HasFigures reports whether the line gives its calories, as typed figures or as a suggestion's label.
func (m *Mention) HasFigures() bool { return m.Label != "" || m.Figures.Count() > 0 }

// Branded reports whether a maker is among the words, even inside a food's name.
func (m *Mention) Branded() bool {
	return slices.ContainsFunc(m.Words, token.NamesMaker)
}

// NamesFood reports whether some word is a food, or is unknown and may be one.
func (m *Mention) NamesFood() bool { return slices.ContainsFunc(m.Words, mayBeFood) }

// Listed reports whether the mention is written as trackers list a food.
func (m *Mention) Listed() bool { return len(m.Words) > 0 && m.Words[0].Listed }

// markCounter finds the word that stands where a unit would: 3 cookies Oreo Thins.
func (m *Mention) markCounter() {
	w := m.Words
	if len(w) < 2 || !m.Amount.Stated() || m.Amount.Unit != "" || w[0].InName && w[1].InName && w[0].Capital == w[1].Capital {
		return
	}
	repeated := slices.ContainsFunc(w[1:], func(t token) bool { return t.Text == w[0].Text })
	if repeated || !w[0].Capital && w[1].Capital {
		w[0].Tag = lexicon.TagCounter
	}
}
