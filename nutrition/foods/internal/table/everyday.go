package table

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

const (
	refEveryday = "everyday:"
	likeMark    = "like "
	// recipeMark leads from an SR number to a recipe that only says what is in the food.
	recipeMark = " = "
	packOption = "pack"
)

// A Name is one of the things that people call a food.
type Name struct {
	Text   string // as listed
	Words  []string
	Food   *Food
	Starts Starts
	// Nickname says that it is not the name shown, Common that it is often
	// typed, and Staple that it is what most people mean.
	Nickname, Common, Staple bool
}

// Names returns the names of the everyday foods, in the list's order.
func (t *Table) Names() []*Name { return t.everyday }

// A row is a line of the everyday list, or the heading of a group of them.
// data/everyday/README.md describes the format.
type row struct {
	names    []string
	meaning  string // an SR number or a recipe
	portions []string
	options  []string
	borrowed bool // its meaning is another food's
}

func parseRow(line string) row {
	fields := columns(line)
	return row{
		names: lexicon.Fields(fields[0], ";"), meaning: fields[1],
		portions: lexicon.Fields(fields[2], ","), options: strings.Fields(fields[3]),
	}
}

// like returns the row with the meaning of another, and with that one's
// portions and options after its own.
func (l row) like(other row) row {
	l.meaning, l.borrowed = other.meaning, true
	l.portions, l.options = slices.Concat(l.portions, other.portions), slices.Concat(l.options, other.options)
	return l
}

// addEveryday reads one file of the list. A recipe may use any earlier food.
func (t *Table) addEveryday(text string) error {
	var group row
	var errs []error
	earlier := map[string]row{}
	for _, line := range lexicon.DataLines(text) {
		if name, rest, ok := strings.Cut(line, "]"); ok {
			group = parseRow(name[1:] + "||" + rest)
			continue
		}
		l := parseRow(line)
		if other, ok := earlier[l.meaning]; ok {
			l = l.like(other)
		}
		earlier[likeMark+l.names[0]] = l
		if err := t.addRow(l, group); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", line, err))
		}
	}
	return errors.Join(errs...)
}

func (t *Table) addRow(l, group row) error {
	f, err := t.foodOfRow(l, group)
	if err != nil {
		return err
	}
	err = t.register(f, l.names)
	for _, option := range l.options {
		if state, number, ok := strings.Cut(option, "="); ok && state != packOption {
			err = errors.Join(err, t.addState(f, l, state, number))
		}
	}
	return err
}

func (t *Table) foodOfRow(l, group row) (*Food, error) {
	name := l.names[0]
	f := &Food{Ref: refEveryday + name, Name: name, FirstName: name, Group: t.groups[group.names[0]]}
	if f.Group == nil {
		return nil, fmt.Errorf("groups.txt lacks %q", group.names[0])
	}
	f.Plural = strings.HasSuffix(name, "s") && lexicon.Stem(name) != name
	if err := t.setOptions(f, slices.Concat(l.options, group.options)); err != nil {
		return nil, err
	}
	figures, recipe, _ := strings.Cut(l.meaning, recipeMark)
	number, standIn := strings.CutPrefix(figures, likeMark)
	if r := t.byRef[refSR+number]; r != nil {
		if f.RoughRecipe = recipe != ""; f.RoughRecipe {
			if _, err := t.cook(f, recipe); err != nil {
				return nil, err
			}
		}
		f.Facts, f.Detail, f.Source = r.facts, r.description, r.source
		if standIn || l.borrowed {
			if f.Source = SourceEstimate; slices.ContainsFunc(strings.Fields(r.description), isCapitals) {
				f.Detail = "" // it would name another brand
			}
		}
		if !standIn {
			f.described = t.describedBy(r)
		}
		if known := t.ingredients[r]; f.Source != SourceEstimate && (known == nil || known.Origin == FromUSDA) {
			t.ingredients[r] = f // so that a later recipe which gives the number knows what food it is
		}
		return f, t.setPortions(f, l.portions, group.portions, t.measuresOf(r), 0)
	}
	weight, err := t.cook(f, l.meaning)
	if err != nil {
		return nil, err
	}
	return f, t.setPortions(f, l.portions, group.portions, nil, weight)
}

func (t *Table) setOptions(f *Food, options []string) error {
	flags := map[string]*bool{"drink": &f.Drink, "fixed": &f.fixed, "unfilled": &f.Unfilled, "wet": &f.Wet, "openfaced": &f.OpenFaced}
	for _, option := range options {
		pack, isPack := strings.CutPrefix(option, packOption+"=")
		grams, err := strconv.ParseFloat(pack, 64)
		switch set, takes := strings.CutPrefix(option, "+"); {
		case isPack && err == nil:
			f.PackGrams = cmp.Or(f.PackGrams, grams)
		case takes && (t.lex.HasSet(set) || t.groups[set] != nil):
			f.comesIn = append(f.comesIn, set)
		case flags[option] != nil:
			*flags[option] = true
		case isPack, !strings.Contains(option, "="):
			return fmt.Errorf("unknown option %q", option)
		}
	}
	return nil
}

// cook gives f the facts of a recipe, and returns the recipe's weight.
func (t *Table) cook(f *Food, recipe string) (float64, error) {
	var sum nutrition.Totals
	var weight float64
	for _, text := range lexicon.Fields(recipe, "+") {
		at := strings.LastIndexByte(text, ' ')
		grams, err := strconv.ParseFloat(text[at+1:], 64)
		food := t.ingredient(text[:max(at, 0)])
		if err != nil || food == nil {
			return 0, fmt.Errorf("unknown ingredient %q", text)
		}
		facts := food.Facts.Scale(nutrition.FromFloat(grams), HundredGrams)
		f.Recipe = append(f.Recipe, Ingredient{food, grams, facts.Calories.Float()})
		sum, weight = sum.Plus(facts.Totals()), weight+grams
	}
	for i := range f.Recipe {
		f.Recipe[i].Weight /= weight
		f.Recipe[i].Energy /= max(sum.Calories.Float(), 1)
	}
	f.Source = SourceEstimate
	f.Facts = nutrition.Facts{
		Calories: sum.Calories, Fat: nutrition.Known(sum.Fat), Protein: nutrition.Known(sum.Protein), Carbs: nutrition.Known(sum.Carbs),
	}.Scale(HundredGrams, nutrition.FromFloat(weight))
	return weight, nil
}

func (t *Table) ingredient(name string) *Food {
	r := t.byRef[refSR+name]
	if r == nil {
		return t.Everyday(name)
	}
	if t.ingredients[r] == nil {
		t.ingredients[r] = &Food{
			Ref: r.ref, Name: r.description, Detail: r.description, Source: r.source, Origin: FromUSDA,
			Facts: r.facts, described: t.describedBy(r),
		}
	}
	return t.ingredients[r]
}

// addState adds the raw, dry or cooked form of a food, under each of its names.
func (t *Table) addState(base *Food, l row, state, number string) error {
	r := t.byRef[refSR+number]
	if r == nil {
		return fmt.Errorf("unknown food %s", number)
	}
	name := state + " " + base.Name
	f := &Food{
		Ref: refEveryday + name, Name: name, FirstName: name, Detail: r.description, Source: r.source, Facts: r.facts, described: t.describedBy(r),
		Usual: base.Usual, Each: base.Each, Group: base.Group, Plural: base.Plural, comesIn: base.comesIn,
	}
	if l.borrowed || strings.HasPrefix(l.meaning, likeMark) {
		f.Source = SourceEstimate
	}
	f.PackGrams = math.Round(base.PackGrams * base.Facts.Calories.Float() / f.Facts.Calories.Float()) // cooking changes only the water
	f.addMeasures(exactMeasures(t.measuresOf(r))...)
	f.addMeasures(base.Measures...)
	words := []string{"raw", "dry"}
	switch state {
	case "raw":
		if base.Is(Flesh) {
			words = []string{"raw"} // a dry pork chop has been cooked too long
		}
	case "cooked":
		words = []string{"cooked", "boiled", "steamed"}
		f.Usual = Helping{nutrition.One, lexicon.Cup}
	case "dry":
		words = []string{"dry", "raw", "dried"}
		f.Usual, f.Each = Helping{nutrition.One / 4, lexicon.Cup}, lexicon.Cup
	}
	var stated []string
	for _, word := range words {
		for _, name := range l.names {
			stated = append(stated, word+" "+name)
		}
	}
	return t.register(f, stated)
}

func (t *Table) markCommon(text string) error {
	for _, name := range lexicon.Fields(strings.Join(lexicon.DataLines(text), ","), ",") {
		f := t.Everyday(name)
		if f == nil || f.Name != name {
			return fmt.Errorf("common.txt: no everyday food has the first name %q", name)
		}
		f.Common = true
	}
	return nil
}

// register files a food under its names.
func (t *Table) register(f *Food, names []string) error {
	t.lex.AddEndings(f.Name)
	for _, text := range names {
		words := t.lex.Words(text)
		key := lexicon.Join(words)
		if other := t.exact[key]; other != nil {
			if other.Food != f {
				return fmt.Errorf("%q already names %s", text, other.Food.Name)
			}
			continue
		}
		n := &Name{
			Text: text, Words: words, Food: f, Starts: StartsOf(words),
			Nickname: text != f.Name || words[0] == "raw" || words[0] == "dry", Staple: t.lex.InSet("staples", key),
			Common: t.lex.InSetAsTyped("common name", text),
		}
		t.everyday, t.exact[key] = append(t.everyday, n), n
		t.names.Add(words, n)
		t.lex.AddName(words, lexicon.Food)
		if f.nouns == nil {
			f.nouns = slices.Clone(words)
		} else if noun := words[len(words)-1]; !slices.Contains(f.nouns, noun) {
			f.nouns = append(f.nouns, noun)
		}
		for _, word := range words {
			if !slices.Contains(f.aliases, word) {
				f.aliases = append(f.aliases, word)
			}
		}
	}
	return nil
}
