package foods

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
)

const (
	refOwn   = "own:"
	refClub  = "club:"
	refTyped = "typed:"
)

// A pantryIndex is a Pantry arranged for one call.
type pantryIndex struct {
	Pantry
	own, club, typed []name
	saved            map[string][]*food // by phrase, the member's before the club's
	// recalled holds typed figures by phrase, and by phrase and label, newest first.
	recalled map[string][]*food
	names    phrases // what must stay whole
}

func indexPantry(v *vocabulary, p Pantry) *pantryIndex {
	x := &pantryIndex{
		Pantry: p, recalled: make(map[string][]*food, len(p.History)),
		saved: make(map[string][]*food, len(p.Own)+len(p.Club)), names: phrases{},
	}
	x.own = x.addSaved(v, p.Own, refOwn, sourceOwn)
	x.club = x.addSaved(v, p.Club, refClub, sourceClub)
	for _, line := range p.History {
		for _, item := range line {
			if item.Source == "" {
				x.addTyped(v, item)
			}
		}
	}
	return x
}

func (x *pantryIndex) addSaved(v *vocabulary, list []Saved, refPrefix, source string) []name {
	names, foods := make([]name, len(list)), make([]food, len(list))
	for i, s := range list {
		f := &foods[i]
		*f = food{
			ref: refPrefix + Key(s.Name), name: s.Name, source: source, facts: s.Facts, line: s.Line,
			unweighed: true, serving: nutrition.Portion{Count: nutrition.One, Unit: unitServing},
		}
		words := v.wordsOrWhole(s.Name)
		names[i] = newName(words, f)
		x.file(words, f)
		if slices.ContainsFunc(words, isSymbol) {
			x.file(slices.DeleteFunc(slices.Clone(words), isSymbol), f) // it is also known without its emoji
		}
	}
	return names
}

func (x *pantryIndex) file(words []string, f *food) {
	if phrase := joined(words); phrase != "" {
		x.names.add(words)
		x.saved[phrase] = append(x.saved[phrase], f)
	}
}

// addTyped keeps a typed name whole only before its label, so that "2 eggs and
// toast", once given figures, still reads as two foods by itself.
func (x *pantryIndex) addTyped(v *vocabulary, item nutrition.Item) {
	words := v.wordsOrWhole(item.Name)
	labelled := append(slices.Clip(words), labelMark+item.Calories.Calories())
	phrase, key := joined(words), joined(labelled)
	if phrase == "" || x.recalled[key] != nil {
		return
	}
	f := &food{ref: refTyped + Key(item.Name), name: item.Name, facts: item.Facts, unweighed: true, serving: item.Portion}
	x.recalled[key], x.recalled[phrase] = []*food{f}, append(x.recalled[phrase], f)
	x.typed = append(x.typed, newName(words, f))
	x.names.add(labelled)
}

// savedAs returns the saved foods of a phrase. Where one member's names differ
// only as plurals or punctuation do, the one that was typed comes first.
func (x *pantryIndex) savedAs(phrase, typed string) []*food {
	foods := x.saved[phrase]
	for i, f := range foods {
		if i > 0 && f.source == foods[0].source && Key(f.name) == Key(typed) {
			return slices.Concat(foods[i:i+1], foods[:i], foods[i+1:])
		}
	}
	return foods
}

// byRef returns the food that a Ref names, if it still exists.
func (r *reader) byRef(ref string) *food {
	if name, ok := strings.CutPrefix(ref, refEveryday); ok {
		return r.everyday.exact[joined(r.vocabulary.words(name))]
	}
	if record := r.tables.byRef[ref]; record != nil {
		return record.food(r.vocabulary)
	}
	for _, list := range [][]name{r.pantry.own, r.pantry.club, r.pantry.typed} {
		if i := slices.IndexFunc(list, func(n name) bool { return n.food.ref == ref }); i >= 0 {
			return list[i].food
		}
	}
	return nil
}

// A choice is what a member picked for a phrase: a food, and perhaps the unit
// that they meant by the one they typed.
type choice struct {
	food         *food
	typed, meant string
}

// unitRef extends a food's Ref with a choice of unit.
func unitRef(ref, typed, meant string) string { return ref + "@" + typed + "=" + meant }

func (r *reader) choice(phrase string) choice {
	ref, ok := r.pantry.Choices[phrase]
	if !ok {
		return choice{}
	}
	at := strings.LastIndexByte(ref, '@')
	if f := r.byRef(ref); f != nil || at < 0 {
		return choice{food: f}
	}
	typed, meant, _ := strings.Cut(ref[at+1:], "=")
	return choice{r.byRef(ref[:at]), typed, meant}
}
