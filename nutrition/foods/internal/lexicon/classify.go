package lexicon

import (
	"slices"
	"strings"
)

// Tokens cuts a line into tokens and gives each its role. The names in own, the
// member's, stay whole as those of the tables do.
func (l *Lexicon) Tokens(line string, own Phrases[Kind]) []Token {
	tokens := l.classified(line, own)
	restored, corrected := l.restoreMisheard(tokens), l.correct(line, tokens)
	if opened, parted := l.openUp(line, tokens); restored || corrected || parted {
		tokens = l.spell(opened)
		l.classify(tokens, own)
	}
	return l.dropSignOff(l.readEmoji(slices.DeleteFunc(tokens, isSpent)))
}

// Uncorrected is Tokens without the correction of typos, which takes most of its time.
func (l *Lexicon) Uncorrected(line string, own Phrases[Kind]) []Token {
	return slices.DeleteFunc(l.classified(line, own), isSpent)
}

// isSpent reports whether a token has been taken into the phrase before it.
func isSpent(t Token) bool { return t.Text == "" }

func (l *Lexicon) classified(line string, own Phrases[Kind]) []Token {
	var room [48]Token // keeps the scan off the heap, where only what it found goes
	tokens := slices.Clone(scan(room[:0], line))
	tokens = l.closeUp(l.dropStumbles(l.spell(l.dropAbbreviationStops(l.joinInitials(tokens))), own))
	tokens = l.turnShapes(tokens, own)
	hushCapitals(line, tokens)
	l.classify(tokens, own)
	return tokens
}

// The tags of listed words that this stage acts on.
const (
	tagAdjective = "adjective" // names a food only as a plural: tenders
	tagFlavour   = "flavour"   // a flavour beside a food, and otherwise two foods: cheese and onion
)

func (l *Lexicon) classify(tokens []Token, own Phrases[Kind]) {
	for i := 0; i < len(tokens); {
		names := own
		if length := l.settingLength(tokens, i, own); length > 0 {
			names = nil
			for j := range length {
				tokens[i+j].Setting = true
			}
		}
		i += l.classifyFirst(tokens[i:], names, i > 0 && namesFood(tokens[i-1]))
	}
	l.markPeople(tokens)
}

// namesFood reports whether the token is a food, or a brand that is known for one.
func namesFood(t Token) bool { return t.Is(Food) || t.Is(Brand) && t.Tag != "" }

// classifyFirst marks the longest name or listed phrase that tokens starts
// with, and returns its length.
func (l *Lexicon) classifyFirst(tokens []Token, own Phrases[Kind], afterFood bool) int {
	first := &tokens[0]
	if first.Text == "" || first.Role == FullName || first.Role == Label || first.Text == "/" {
		return 1
	}
	s, listed := l.longestSense(tokens, afterFood)
	kind, name := l.longestName(tokens, s)
	if _, n := own.Longest(tokens); n > 0 && n >= max(name, listed) && !l.runsOn(tokens, n) {
		kind, name = Food, n
	}
	if name > 1 && opensOwnName(tokens, name, own) { // half a chicken rice prep
		kind, name = Strange, 0
		s, listed = l.longestSense(tokens[:1], afterFood)
	}
	switch {
	case name > 0 && name >= listed:
		if kind == Food {
			name = l.overlapped(tokens, name)
		}
		markName(tokens[:name], kind)
		l.markBrands(tokens[:name])
		return name
	case s.tag == tagAdjective, first.Role == Word && IsSymbol(first.Text):
		first.Role = Idle
	case listed > 0:
		markSense(tokens[:listed], s)
		return listed
	case first.Role == Word && strings.HasSuffix(first.Text, "%"):
		first.Kind = Telling
	case first.Role == Word:
		first.Kind = l.KindOf(first.Text)
	}
	return 1
}

// longestSense returns the listed phrase that tokens starts with, or else its
// first word's own sense, where the phrase is better read another way.
func (l *Lexicon) longestSense(tokens []Token, afterFood bool) (sense, int) {
	s, n := l.senses.Longest(tokens)
	if n <= 1 {
		return s, n
	}
	_, next := l.names.Longest(tokens[n:])
	switch {
	case s.tag == tagFlavour && (afterFood || next > 0 && !l.runsOn(tokens, n)):
	case s.tag == tagFlavour, l.runsOn(tokens, n), s.kind == Brand && opensMacro(tokens[n-1:]), s.kind == Brand && l.isTalk(tokens[:n]),
		s.kind == Thing && (l.hasGrammar(tokens[:n]) || l.isEdible(tokens[0]) && l.isEdible(tokens[n-1])):
		return l.senses.Longest(tokens[:1])
	}
	return s, n
}

// isTalk reports whether a maker's name that is also plain English lacks its capitals:
// one bar of chocolate.
func (l *Lexicon) isTalk(name []Token) bool {
	last := name[len(name)-1]
	return !last.Capital && (last.Role != Number || !name[0].Capital) && l.InSet("plain talk", Join(Texts(name)))
}

// longestName returns the name that tokens starts with, unless it is better read
// as the listed sense s or as part of what follows.
func (l *Lexicon) longestName(tokens []Token, s sense) (Kind, int) {
	kind, n := l.names.Longest(tokens)
	if n > 1 && (l.hasGrammar(tokens[:n]) || tokens[0].Text == "regular" || tokens[0].Text == Serving) && l.runsOn(tokens, n) {
		kind, n = l.names.Longest(tokens[:1])
	}
	if kind == Food && n > 1 && l.opensAmount(tokens[n-2:]) {
		kind, n = l.names.Longest(tokens[:n-1])
	}
	followed := n < len(tokens)
	switch {
	case kind == Chain && followed && tokens[n].Text == "of": // a second cup of coffee
		return kind, 0
	case n == 1 && s.kind == Harmless && !tokens[0].Plural && (s.tag == tagAdjective || followed && l.isNameWord(tokens[1:])):
		return kind, 0 // a decaf latte is no cup of decaf
	}
	return kind, n
}

// isNameWord reports whether tokens start with a word that could be part of a food's name.
func (l *Lexicon) isNameWord(tokens []Token) bool {
	s, length := l.senses.Longest(tokens)
	_, name := l.names.Longest(tokens)
	if s.role == Idle && name == 0 {
		return length < len(tokens) && l.isNameWord(tokens[length:])
	}
	return !l.hasGrammar(tokens[:1]) && (name > 0 || s.role != Talk && s.role != Remark && s.role != Day && s.role != Negator)
}

// opensAmount reports whether tokens[1] is a number that belongs to what follows
// it: "peanut butter 2 tbsp" is no PB2.
func (l *Lexicon) opensAmount(tokens []Token) bool {
	if tokens[1].Role != Number || tokens[1].Start == tokens[0].End {
		return false
	}
	s, _ := l.senses.Longest(tokens[2:])
	_, name := l.names.Longest(tokens[2:])
	return s.role == Unit || s.role == Size || s.role == Gauge || name > 0 || opensMacro(tokens[1:])
}

// opensMacro finds the grams of fat in "5c 4f", which are no C4.
func opensMacro(tokens []Token) bool {
	return len(tokens) > 1 && tokens[0].Role == Number && tokens[1].Start == tokens[0].End && (tokens[1].Text == "p" || tokens[1].Text == "f")
}

// isEdible tells the dictionary's "turkey wing" from its "motor oil".
func (l *Lexicon) isEdible(t Token) bool { return l.KindOf(t.Text) == Food || l.KindOf(t.Text) == Form }

// opensOwnName reports whether a name of the member's starts inside the first n tokens, and reaches past them.
func opensOwnName(tokens []Token, n int, own Phrases[Kind]) bool {
	for i := 1; i < n; i++ {
		if _, length := own.Longest(tokens[i:]); i+length > n {
			return true
		}
	}
	return false
}

// runsOn reports whether a name that starts inside the first n tokens reaches
// past them: "with ice" gives way to "ice cream".
func (l *Lexicon) runsOn(tokens []Token, n int) bool {
	for i := 1; i < n; i++ {
		if _, length := l.names.Longest(tokens[i:]); i+length > n {
			return true
		}
	}
	return false
}

// overlapped returns the length of a name, with the word that ends another which
// starts inside it: the white of "boiled egg white".
func (l *Lexicon) overlapped(tokens []Token, n int) int {
	if n < 2 || n == len(tokens) || tokens[n-1].Plural {
		return n
	}
	_, length := l.names.Longest(tokens[n-1:])
	_, next := l.names.Longest(tokens[n:])
	if s, _ := l.senses.Longest(tokens[n:]); length == 2 && next == 0 && s.role == Word && s.kind == Harmless {
		return n + 1
	}
	return n
}

// hasGrammar reports whether a name could also be read as an amount or a list.
func (l *Lexicon) hasGrammar(name []Token) bool {
	return IsKitchenVolume(name[0].Text) || slices.ContainsFunc(name, func(t Token) bool {
		s, _ := l.senses.Longest([]Token{t})
		return t.Role == Number || s.role == Link || s.role == Number || s.role == Fraction
	})
}

func markName(name []Token, kind Kind) {
	for i := range name {
		if t := &name[i]; t.Role != Label {
			t.Role, t.Kind, t.InName, t.Tag = Word, kind, len(name) > 1, ""
		}
	}
}

// TagCounter marks the word that a tracker puts where a unit would be: the
// "cookies" of "3 cookies Nabisco Oreo".
const TagCounter = "counter"

// TagOnlyFlavour marks a food's word that only says what the next food tasted of: the peach of "peach green tea".
const TagOnlyFlavour = "only flavour"

// TagProper marks plain words that their capitals show to be a name: Happy Farms milk.
const TagProper = "proper"

// TagBrand marks the words of a food's name that are also a brand: quest bar.
const TagBrand = "brand"

// markBrands finds the brands and chains inside a food's name.
func (l *Lexicon) markBrands(name []Token) {
	const longestChain = 2
	for i := range name {
		if s, n := l.senses.Longest(name[i:]); s.kind == Brand {
			for j := range n {
				name[i+j].Tag = TagBrand
			}
		}
		if kind, n := l.names.Longest(name[i:min(i+longestChain, len(name)-1)]); kind == Chain {
			markName(name[i:i+n], Chain)
		}
	}
}

// markSense makes one token of a phrase that has a role. The words of a phrase
// that has a kind stay apart, to be matched one by one.
func markSense(phrase []Token, s sense) {
	if s.role == Word {
		for i := range phrase {
			t := &phrase[i]
			t.Role, t.Kind, t.Tag, t.InName = Word, s.kind, s.tag, len(phrase) > 1
		}
		return
	}
	first := &phrase[0]
	first.Role, first.Tag, first.Value = s.role, s.tag, s.value
	if len(phrase) > 1 {
		last := phrase[len(phrase)-1]
		first.Text, first.End = Join(Texts(phrase)), last.End
		if s.role == Day {
			first.Plural, first.Possessive = last.Plural, last.Possessive
		}
		clear(phrase[1:])
	}
}
