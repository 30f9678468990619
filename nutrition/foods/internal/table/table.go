package table

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// Files holds the text of each data file but USDA's tables.
type Files struct {
	Groups, Dishes, Apart, Together, Partners, Modifiers, Common, Chains string
	Everyday                                                             []string
}

// ErrFNDDS marks an error in the installed table.
var ErrFNDDS = errors.New("bad row")

// A Table holds every food but the member's and the club's. After Index,
// it is immutable and safe for concurrent use.
type Table struct {
	lex    *lexicon.Lexicon
	groups map[string]*Group
	shells map[string]Shell
	// modifiers are filed under their last words.
	modifiers map[string][]Modifier
	// apart and together are the exceptions to what the groups say may stand before a food.
	apart, together []pair
	// partners are what goes with each food.
	partners []pair
	chains   lexicon.Phrases[*chain]

	hasFNDDS  bool
	records   []*record // the most reported first, and then the plainest
	byRef     map[string]*record
	byName    map[string]*record
	everyday  []*Name // in the list's order
	staples   []*Name
	shown     map[string]*Name // the names that foods are shown by, by their Keys
	exact     map[string]*Name
	names     lexicon.Phrases[*Name]
	menu      []*Name          // the chains' items
	ordered   map[string]*Food // the same, by Ref and by the Key of their names
	menuWords map[string]bool  // that tell the items which need no chain named
	postings  map[string][]*entry

	ingredients map[*record]*Food // each is shared by all the recipes that use it

	namesByPrefix prefixIndex[*Name]  // the everyday ones
	wordsByPrefix prefixIndex[string] // those of the records' postings
}

// New reads USDA's tables, of which FNDDS is empty unless it is installed. It
// needs no lexicon, so that one can be made meanwhile. Index must follow.
func New(srText, fnddsText string) (*Table, error) {
	t := &Table{
		groups: map[string]*Group{}, shells: map[string]Shell{}, chains: lexicon.Phrases[*chain]{},
		exact: map[string]*Name{}, names: lexicon.Phrases[*Name]{}, ordered: map[string]*Food{}, postings: map[string][]*entry{},
		menuWords: map[string]bool{}, shown: map[string]*Name{}, namesByPrefix: prefixIndex[*Name]{}, wordsByPrefix: prefixIndex[string]{},
		ingredients: map[*record]*Food{},
	}
	fndds, err := parseRecords(fnddsText, refFNDDS, SourceFNDDS)
	if err != nil {
		return nil, errors.Join(ErrFNDDS, err)
	}
	sr, err := parseRecords(srText, refSR, "")
	if err != nil {
		return nil, err
	}
	t.hasFNDDS = len(fndds) > 0
	t.fileRecords(slices.Concat(fndds, sr))
	return t, nil
}

// Index adds the other foods, makes them all searchable, and teaches their names
// to the lexicon.
func (t *Table) Index(lex *lexicon.Lexicon, files Files) error {
	t.lex = lex
	err := t.addGroups(files.Groups)
	if err != nil {
		return err
	}
	var wordings []wording
	var aside sync.WaitGroup
	aside.Go(func() { wordings = t.readWordings() })
	for _, text := range files.Everyday {
		err = errors.Join(err, t.addEveryday(text))
	}
	aside.Wait()
	aside.Go(t.fileNames)
	defer aside.Wait()
	t.indexRecords(wordings) // once the lexicon knows which of their words are foods
	if t.hasFNDDS {
		t.adoptFNDDS()
	}
	t.indexEveryday()
	t.staples = slices.DeleteFunc(slices.Clone(t.everyday), func(n *Name) bool { return !n.Staple })
	return errors.Join(err, t.addChains(files.Chains), t.addShells(files.Dishes), t.addPairs(files), t.addModifiers(files.Modifiers), t.markCommon(files.Common))
}

// fileNames makes the indexes of names that the rest of Index has no need of.
func (t *Table) fileNames() {
	t.byName = make(map[string]*record, len(t.records))
	for _, r := range slices.Backward(t.records) { // so that the first to have a name keeps it
		t.byName[lexicon.Key(plainName(r.description))] = r
	}
	for _, n := range t.everyday {
		t.namesByPrefix.add(n, n.Words...)
	}
}

// Staples returns the everyday names that are what most people mean.
func (t *Table) Staples() []*Name { return t.staples }

// Everyday returns the everyday food of that name, or nil.
func (t *Table) Everyday(name string) *Food { return t.ByWords(t.lex.Words(name)) }

// ByWords returns the everyday food that has just those words as a name, or nil.
func (t *Table) ByWords(words []string) *Food {
	if n := t.exact[lexicon.Join(words)]; n != nil {
		return n.Food
	}
	return nil
}

// Longest returns the everyday food whose name the tokens start with, and the
// length of that name.
func (t *Table) Longest(tokens []lexicon.Token) (*Food, int) {
	n, length := t.names.Longest(tokens)
	// A plural ends a name, unless it is listed so: "potatoes salad" is two foods.
	plural := slices.IndexFunc(tokens[:max(length-1, 0)], func(t lexicon.Token) bool { return t.Plural && (!t.Capital || t.Start == 0) })
	if (plural == 0 || plural > 0 && n.Food.In("condiment")) && !strings.Contains(n.Text, "s ") && !strings.Contains(n.Text, "s-") {
		n, length = t.names.Longest(tokens[:plural+1])
	}
	if length == 0 {
		return nil, 0
	}
	return n.Food, length
}

// ByRef returns the food that a Ref names, or nil.
func (t *Table) ByRef(ref string) *Food {
	if name, ok := strings.CutPrefix(ref, refEveryday); ok {
		return t.Everyday(name)
	}
	if r := t.byRef[ref]; r != nil {
		return t.foodOf(r)
	}
	return t.ordered[ref]
}

// ByKey returns the food whose own name or description has that Key, or nil.
func (t *Table) ByKey(key string) *Food {
	if n := t.shown[key]; n != nil {
		return n.Food
	}
	if r := t.byName[key]; r != nil {
		return t.foodOf(r)
	}
	return t.ordered[key]
}

// WordsOf returns the words of a food's name.
func (t *Table) WordsOf(name string) []string {
	if n := t.shown[name]; n != nil {
		return n.Words
	}
	return t.lex.Words(name)
}

// Has reports whether ByKey would find a food, without making it.
func (t *Table) Has(key string) bool { return t.byName[key] != nil || t.ByKey(key) != nil }

// Heads reports whether some description starts with just these words, as
// "Oil, olive" does.
func (t *Table) Heads(words []string) bool {
	rarest := slices.MinFunc(words, func(a, b string) int { return len(t.postings[a]) - len(t.postings[b]) })
	all := setOf(words...)
	return slices.ContainsFunc(t.postings[rarest], func(e *entry) bool {
		return e.words.covers(all) && e.record != nil && e.record.opens(words)
	})
}
