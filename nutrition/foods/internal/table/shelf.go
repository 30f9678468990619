package table

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// The starts of the Refs of a shelf's foods, which end in the Key of the name.
const (
	RefOwn     = "own:"
	RefClub    = "club:"
	RefLearned = "typed:"
)

// Learned gives a member's learned foods, newest first. There may be thousands,
// so a food is made only when its key fits.
type Learned struct {
	Len  int
	Key  func(i int) string
	Food func(i int) *Food
}

// A SavedIndex finds the foods that a member, or the club, has saved. It is immutable.
type SavedIndex struct {
	names   []*Name
	byWords map[string][]*Food
	whole   lexicon.Phrases[lexicon.Kind]
}

// NewSavedIndex reads the foods' names.
func NewSavedIndex(lex *lexicon.Lexicon, saved []Food) *SavedIndex {
	x := &SavedIndex{names: make([]*Name, len(saved)), byWords: make(map[string][]*Food, len(saved)), whole: lexicon.Phrases[lexicon.Kind]{}}
	for i := range saved {
		f := &saved[i]
		typed := typedWords(lex, f.Name)
		x.names[i] = newName(f, typed)
		x.file(typed, f)
		if slices.ContainsFunc(typed, lexicon.IsSymbol) {
			x.file(slices.DeleteFunc(slices.Clone(typed), lexicon.IsSymbol), f) // it is also known without its emoji
		}
	}
	return x
}

// A Shelf holds a member's foods and the club's, for one call.
type Shelf struct {
	lex       *lexicon.Lexicon
	own, club *SavedIndex
	whole     lexicon.Phrases[lexicon.Kind]
	learned   Learned
	index     *LearnedIndex
	kept      map[int]bool       // the learned names that are in whole
	similar   map[string][]*Name // what LearnedLike has found
	names     map[int]*Name      // the learned names that have been read
}

// NewShelf puts the saved foods and the learned ones together.
func NewShelf(lex *lexicon.Lexicon, own, club *SavedIndex, learned Learned, index *LearnedIndex) *Shelf {
	return &Shelf{
		lex: lex, own: own, club: club, whole: own.whole.With(club.whole), learned: learned,
		index: index, names: map[int]*Name{}, similar: map[string][]*Name{}, kept: map[int]bool{},
	}
}

// typedWords makes one word of a name that is all punctuation.
func typedWords(lex *lexicon.Lexicon, name string) []string {
	words := lex.NameWords(name)
	for len(words) > 0 && words[len(words)-1] == "." {
		words = words[:len(words)-1]
	}
	if len(words) == 0 && lexicon.Key(name) != "" {
		return []string{lexicon.Key(name)}
	}
	return words
}

func newName(f *Food, typed []string) *Name {
	f.aliases = lexicon.Unpunctuated(typed)
	return &Name{Text: f.Name, Words: f.aliases, Food: f, Starts: StartsOf(f.aliases)}
}

func (x *SavedIndex) file(typed []string, f *Food) {
	if key := lexicon.Join(lexicon.Unpunctuated(typed)); key != "" {
		x.whole.Add(typed, lexicon.Food)
		x.byWords[key] = append(x.byWords[key], f)
	}
}

// Saved returns the saved foods of just those words. Where one member's names
// differ only as plurals or punctuation do, the one that was typed comes first.
func (s *Shelf) Saved(words []string, typed string) []*Food {
	key := lexicon.Join(words)
	foods := slices.Concat(s.own.byWords[key], s.club.byWords[key])
	for i, f := range foods {
		if i > 0 && f.Origin == foods[0].Origin && lexicon.Key(f.Name) == lexicon.Key(typed) {
			return slices.Concat(foods[i:i+1], foods[:i], foods[i+1:])
		}
	}
	return foods
}

// OwnNames returns the names of the member's saved foods.
func (s *Shelf) OwnNames() []*Name { return s.own.names }

// ClubNames returns the names of the club's.
func (s *Shelf) ClubNames() []*Name { return s.club.names }

// ByRef returns the food that a Ref names, or nil.
func (s *Shelf) ByRef(ref string) *Food {
	if key, ok := strings.CutPrefix(ref, RefLearned); ok {
		for i := range s.index.like(fingerprintOf(key)) {
			if s.learned.Key(i) == key {
				return s.learnedName(i).Food
			}
		}
		return nil
	}
	names := s.own.names
	if strings.HasPrefix(ref, RefClub) {
		names = s.club.names
	}
	if i := slices.IndexFunc(names, func(n *Name) bool { return n.Food.Ref == ref }); i >= 0 {
		return names[i].Food
	}
	return nil
}
