package lexicon

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"clubfuel/nutrition"
)

// A Lexicon holds the word lists. Once the tables have added their names, it is
// immutable and safe for concurrent use.
type Lexicon struct {
	spellings Phrases[[]string]   // each variant's standard form
	plurals   map[string]string   // words that a final s turns into others
	emoji     map[string][]string // the name of each one's food
	senses    Phrases[sense]
	names     Phrases[Kind] // of foods and chains
	words     map[string]entry
	broader   map[string]string // a food word's kinds, nearest first
	misheard  map[string]mishearing
	clipped   Phrases[clipping]
	sets      map[string]bool
	setsOf    map[string][]string // the sets that have a word
	cues      map[string]Phrases[bool]
	alike     map[string][]string
	units     map[string]UnitInfo
	sizes     map[string]UnitInfo
	speller   speller // of stems
	endings   speller // of the words that differ from their stems
}

// A sense is what a section of the word list makes of a phrase.
type sense struct {
	role  Role
	kind  Kind
	tag   string
	value nutrition.Amount
}

type entry struct {
	kind   Kind
	tabled bool // some food's name or description has the word
	closed bool // it is a name of two words, written as one
	verb   bool // it is more often a verb than anything else
}

// New reads word lists, in the format that data/words/README.md describes, and
// the dictionary made from WordNet.
func New(lists []string, dictionary string) (*Lexicon, error) {
	l := &Lexicon{
		spellings: Phrases[[]string]{}, plurals: map[string]string{}, senses: Phrases[sense]{}, names: Phrases[Kind]{},
		words: make(map[string]entry, strings.Count(dictionary, "\n")), broader: map[string]string{},
		sets: map[string]bool{}, setsOf: map[string][]string{}, cues: map[string]Phrases[bool]{}, alike: map[string][]string{},
		units: map[string]UnitInfo{}, sizes: map[string]UnitInfo{}, speller: speller{}, endings: speller{}, emoji: map[string][]string{},
		misheard: map[string]mishearing{}, clipped: Phrases[clipping]{},
	}
	l.senses.Add([]string{","}, sense{role: Link, tag: "comma"}) // which no list can hold
	var errs []error
	for _, list := range lists {
		var section, tag string
		for _, line := range DataLines(list) {
			if strings.HasPrefix(line, "[") {
				section, tag, _ = strings.Cut(strings.Trim(line, "[]"), " ")
			} else if err := l.addLine(section, tag, line); err != nil {
				errs = append(errs, fmt.Errorf("%s: %w", line, err))
			}
		}
	}
	l.addDictionary(dictionary)
	return l, errors.Join(errs...)
}

func (l *Lexicon) addLine(section, tag, line string) error {
	left, right, _ := strings.Cut(line, "=")
	left = strings.TrimSpace(left)
	switch section {
	case "spelling":
		for _, variant := range Fields(right, ",") {
			l.addSpelling(variant, left)
		}
	case "plural":
		l.plurals[Stem(left)] = Stem(strings.TrimSpace(right))
	case "misheard":
		for _, word := range Fields(right, ",") {
			l.misheard[Stem(word)] = mishearing{Stem(left), tag == "alone"}
		}
	case "clipped":
		l.addClippings(left, right)
	case "emoji":
		for _, symbol := range l.Words(right) {
			l.emoji[symbol] = l.Words(left)
		}
	case "alike":
		words := l.Words(line)
		for _, word := range words {
			l.alike[word] = append(l.alike[word], words...)
		}
	case "set":
		for _, text := range Fields(line, ",") {
			words := l.Words(text)
			l.addToSet(tag, append(words, Join(words), typedMark+text))
		}
	case "cue":
		if l.cues[tag] == nil {
			l.cues[tag] = Phrases[bool]{}
		}
		for _, text := range Fields(line, ",") {
			l.cues[tag].Add(l.Words(text), true)
		}
	case "unit", "size":
		return l.addMeasure(section, left, right)
	default:
		return l.addSenses(section, tag, left, right)
	}
	return nil
}

// addSpelling takes an underscore in the standard form to hold two words
// together as one: sugar_free.
func (l *Lexicon) addSpelling(variant, standard string) {
	var words []string
	for _, word := range strings.Fields(standard) {
		words = append(words, Stem(strings.ReplaceAll(word, "_", " ")))
	}
	typed := Texts(scan(nil, variant))
	l.spellings.Add(typed, words)
	if len(typed) == 1 {
		l.speller.add(typed[0])
		l.AddEndings(variant)
	}
}

func (l *Lexicon) addToSet(set string, words []string) {
	l.sets[set] = true
	for _, word := range words {
		if !l.InSet(set, word) {
			l.setsOf[word] = append(l.setsOf[word], set)
		}
	}
}

func (l *Lexicon) addSenses(section, tag, phrases, value string) (err error) {
	s, known := senseOf(section)
	if !known {
		return fmt.Errorf("unknown section %q", section)
	}
	if s.tag = tag; value != "" {
		s.value, err = nutrition.Parse(strings.TrimSpace(value), nutrition.Servings)
	}
	for _, text := range Fields(phrases, ",") {
		l.addSense(Texts(l.spell(scan(nil, text))), s)
	}
	return err
}

func (l *Lexicon) addSense(words []string, s sense) {
	l.senses.Add(words, s)
	if _, listed := l.words[Join(words)]; len(words) == 1 && !listed {
		l.words[words[0]] = entry{kind: max(s.kind, Ordinary)}
		if slices.Contains([]Role{Unit, Day, Number, Fraction, Negator}, s.role) || s.kind == Meal || s.kind == Harmless {
			l.speller.add(words[0])
		}
	}
}

func senseOf(section string) (sense, bool) {
	roles := map[string]Role{
		"number": Number, "fraction": Fraction, "article": Article, "times": Times, "nutrient": Nutrient, "gauge": Gauge,
		"clock": Clock, "day": Day, "link": Link, "negator": Negator, "remark": Remark, "talk": Talk, "idle": Idle,
	}
	kinds := map[string]Kind{
		"ordinary": Ordinary, "thing": Thing, "meal": Meal, "harmless": Harmless, "form": Form, "telling": Telling,
		"brand": Brand, "food": Food,
	}
	role, isRole := roles[section]
	kind, isKind := kinds[section]
	return sense{role: role, kind: kind}, isRole || isKind
}

// addDictionary gives a kind to every word that the lists left out.
func (l *Lexicon) addDictionary(text string) {
	for line := range strings.Lines(text) {
		word, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		class, rest, _ := strings.Cut(rest, "\t")
		food, broader, _ := strings.Cut(rest, "\t")
		kind := Ordinary
		switch {
		case food == "F":
			kind = Food
		case class == "t":
			kind = Thing
		}
		if strings.Contains(word, " ") {
			if kind == Thing {
				l.addThing(l.Words(word))
			}
			continue
		}
		word = Stem(word)
		e, listed := l.words[word]
		if !listed {
			if e.kind = kind; kind == Food {
				l.broader[word] = broader
			}
		}
		e.verb = e.verb || class == "v"
		l.words[word] = e
	}
}

// addThing leaves out the idioms that a diary means literally: cold turkey, a good egg.
func (l *Lexicon) addThing(words []string) {
	first, n := l.senses.Longest([]Token{{Text: words[0]}})
	if describes := first.role == Idle || first.role == Talk || first.kind == Harmless || first.kind == Telling; n == 0 || !describes {
		l.senses.Add(words, sense{kind: Thing})
	}
}
