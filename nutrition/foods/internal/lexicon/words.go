package lexicon

import (
	"slices"
	"strings"
)

// AddName records the name of a food or a chain, so that a line keeps it whole
// and a typo can be corrected to it.
func (l *Lexicon) AddName(words []string, kind Kind) {
	l.names.Add(words, kind)
	for _, word := range words {
		l.AddWord(word)
		l.speller.add(word)
	}
	if len(words) == 1 {
		l.words[words[0]] = entry{kind: kind, tabled: true}
	}
}

// AddEndings records how the words of a name are spelled in full, for the correction of typos.
func (l *Lexicon) AddEndings(name string) {
	for word := range strings.FieldsSeq(name) {
		if word != Stem(word) {
			l.endings.add(word)
		}
	}
}

// AddClosedName records a name of two words that is written as one.
func (l *Lexicon) AddClosedName(word string) {
	l.words[word] = entry{kind: Food, tabled: true, closed: true}
}

// AddWord records a word of a food's description, which is then never a typo.
func (l *Lexicon) AddWord(word string) {
	if e := l.words[word]; !e.tabled {
		e.tabled = true
		l.words[word] = e
		if e.kind == Food {
			l.speller.add(word)
		}
	}
}

// KindOf returns the kind of a word by itself.
func (l *Lexicon) KindOf(word string) Kind { return l.words[word].kind }

// IsVerb reports whether the dictionary takes a word for a verb, most of the time.
func (l *Lexicon) IsVerb(word string) bool { return l.words[word].verb }

// IsName reports whether the words are all of a known name.
func (l *Lexicon) IsName(first string, rest ...string) bool {
	return slices.ContainsFunc(l.names[first], func(name phrase[Kind]) bool { return slices.Equal(name.rest, rest) })
}

// InSet reports whether a named set of the word lists has the word.
func (l *Lexicon) InSet(set, word string) bool { return slices.Contains(l.setsOf[word], set) }

// IsCue reports whether a token's text is all of one of a cue's phrases.
func (l *Lexicon) IsCue(cue, text string) bool {
	first, rest, _ := strings.Cut(text, " ")
	return slices.ContainsFunc(l.cues[cue][first], func(p phrase[bool]) bool { return Join(p.rest) == rest })
}

// SetsOf returns the named sets that have the word.
func (l *Lexicon) SetsOf(word string) []string { return l.setsOf[word] }

// typedMark starts a set's phrase as it is listed, before any respelling.
const typedMark = "="

// InSetAsTyped reports whether a set has the word in just that spelling.
func (l *Lexicon) InSetAsTyped(set, word string) bool { return l.InSet(set, typedMark+word) }

// HasCue reports whether one of the named cues stands whole among the tokens, outside any food's name.
func (l *Lexicon) HasCue(name string, tokens []Token) bool {
	var room [32]Token // keeps the usual line off the heap
	words := room[:0]
	for _, t := range tokens {
		if t.InName {
			t.Text = ""
		}
		for word := range strings.SplitSeq(t.Text, " ") {
			words = append(words, Token{Text: word})
		}
	}
	for i := range words {
		if found, _ := l.cues[name].Longest(words[i:]); found {
			return true
		}
	}
	return false
}

// HasSet reports whether the word lists have that set.
func (l *Lexicon) HasSet(set string) bool { return l.sets[set] }

// Alike returns the words that may serve for this one in a food's name.
func (l *Lexicon) Alike(word string) []string { return l.alike[word] }

// Broader returns what kinds of food a word names, nearest first: halibut,
// flatfish, saltwater fish, seafood.
func (l *Lexicon) Broader(word string) []string { return Fields(l.broader[word], ">") }

// Words returns a name's words in their standard spelling, without punctuation.
func (l *Lexicon) Words(name string) []string {
	var room [8]Token // keeps a short name's tokens off the heap
	return slices.DeleteFunc(Texts(l.spell(scan(room[:0], name))), isPunctuation)
}

// NameWords is Words with the punctuation that a line would hold inside the name.
func (l *Lexicon) NameWords(name string) []string {
	var room [8]Token
	return Texts(l.spell(l.dropAbbreviationStops(scan(room[:0], name))))
}

// Unpunctuated returns the words without their punctuation, unless that is all there is.
func Unpunctuated(words []string) []string {
	if !slices.ContainsFunc(words, isPunctuation) || len(words) == 1 {
		return words
	}
	return slices.DeleteFunc(slices.Clone(words), isPunctuation)
}

func isPunctuation(word string) bool { return len(word) == 1 && strings.ContainsAny(word, ",.:+()/") }

// Gist returns the words that say something about a food, unless none does.
func (l *Lexicon) Gist(words []string) []string {
	gist := slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		s, _ := l.senses.Longest([]Token{{Text: word}})
		return s.role == Idle || s.role == Talk || s.kind == Meal && s.role == Word || isPunctuation(word)
	})
	if len(gist) == 0 {
		return words
	}
	return gist
}

// IsAdjective reports whether a token only describes a food, though a name shares
// its stem: the crunchy of "crunchy taco" is no Crunchie.
func (l *Lexicon) IsAdjective(t Token) bool {
	s, _ := l.senses.Longest([]Token{t})
	return t.InName && !t.Plural && s.role == Word && s.kind == Harmless
}

// IsCooked reports whether a word says that a food is cooked.
func (l *Lexicon) IsCooked(word string) bool {
	s, _ := l.senses.Longest([]Token{{Text: word}})
	return s.tag == "cooked" || word == "fried" || word == "scrambled" || word == "mashed"
}

// Unfinished returns the words of a text, and whether a name or a listed phrase
// could start in it and run on past its end.
func (l *Lexicon) Unfinished(text string) ([]Token, bool) {
	words := l.spell(l.dropAbbreviationStops(scan(nil, text)))
	return words, l.names.Continues(words) || l.senses.Continues(words)
}
