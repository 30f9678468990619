package foods

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition"
)

const refEveryday = "everyday:"

// An entry is a line of the everyday list, or the heading of a group of them.
// data/everyday/README.md describes the format.
type entry struct {
	names    []string
	meaning  string // an SR24 number or a recipe
	portions []string
	options  []string
}

func parseEntry(line string) entry {
	fields := append(strings.Split(line, "|"), "", "", "")
	return entry{
		names: splitTrimmed(fields[0], ";"), meaning: strings.TrimSpace(fields[1]),
		portions: splitTrimmed(fields[2], ","), options: strings.Fields(fields[3]),
	}
}

// addEveryday reads one file of the list. A recipe may use any earlier food.
func (c *Catalog) addEveryday(text string) error {
	var group entry
	var errs []error
	for _, line := range dataLines(text) {
		if name, rest, ok := strings.Cut(line, "]"); ok {
			group = parseEntry(name[1:] + "||" + rest)
		} else if err := c.addEntry(parseEntry(line), group); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", line, err))
		}
	}
	return errors.Join(errs...)
}

func (c *Catalog) addEntry(e, group entry) error {
	f, err := c.everydayFood(e, group)
	if err != nil {
		return err
	}
	if err := c.register(f, e.names); err != nil {
		return err
	}
	for _, option := range e.options {
		if state, number, ok := strings.Cut(option, "="); ok {
			err = errors.Join(err, c.addState(f, e.names, state, number))
		}
	}
	return err
}

func (c *Catalog) everydayFood(e, group entry) (*food, error) {
	f := &food{ref: refEveryday + e.names[0], name: e.names[0], group: group.names[0]}
	for _, option := range slices.Concat(e.options, group.options) {
		if set, ok := strings.CutPrefix(option, "+"); ok {
			f.takes = append(f.takes, set)
		}
		f.drink, f.fixed = f.drink || option == "drink", f.fixed || option == "fixed"
	}
	number, standIn := strings.CutPrefix(e.meaning, "like ")
	if r := c.tables.byRef[refSR+number]; r != nil {
		f.facts, f.detail, f.source = r.facts, r.description, sourceSR
		if standIn {
			f.source = sourceRecipe
		}
		return f, f.setPortions(e.portions, group.portions, r.householdMeasures(c.vocabulary), 0)
	}
	weight, err := c.cook(f, e.meaning)
	if err != nil {
		return nil, err
	}
	return f, f.setPortions(e.portions, group.portions, nil, weight)
}

// cook gives f the facts of a recipe, and returns the recipe's weight.
func (c *Catalog) cook(f *food, recipe string) (float64, error) {
	var sum nutrition.Totals
	var weight nutrition.Amount
	for _, ingredient := range splitTrimmed(recipe, "+") {
		name, amount := cutLastWord(ingredient)
		grams, err := strconv.ParseFloat(amount, 64)
		facts, known := c.ingredient(name)
		if err != nil || !known {
			return 0, fmt.Errorf("unknown ingredient %q", ingredient)
		}
		sum = sum.Plus(facts.Scale(nutrition.FromFloat(grams), hundredGrams).Totals())
		weight += nutrition.FromFloat(grams)
	}
	f.source = sourceRecipe
	f.facts = nutrition.Facts{
		Calories: sum.Calories, Fat: nutrition.Known(sum.Fat),
		Protein: nutrition.Known(sum.Protein), Carbs: nutrition.Known(sum.Carbs),
	}.Scale(hundredGrams, weight)
	return weight.Float(), nil
}

func (c *Catalog) ingredient(name string) (nutrition.Facts, bool) {
	if r := c.tables.byRef[refSR+name]; r != nil {
		return r.facts, true
	}
	if f := c.everyday.exact[joined(c.vocabulary.words(name))]; f != nil {
		return f.facts, true
	}
	return nutrition.Facts{}, false
}

func cutLastWord(text string) (before, last string) {
	at := strings.LastIndexByte(text, ' ')
	return text[:max(at, 0)], text[at+1:]
}

// addState adds the raw, dry or cooked form of a food, under each of its names.
func (c *Catalog) addState(base *food, names []string, state, number string) error {
	r := c.tables.byRef[refSR+number]
	if r == nil {
		return fmt.Errorf("unknown food %s", number)
	}
	name := state + " " + base.name
	f := &food{
		ref: refEveryday + name, name: name, detail: r.description, source: sourceSR, facts: r.facts,
		usual: base.usual, each: base.each, group: base.group, takes: base.takes,
	}
	f.addMeasures(volumes(r.householdMeasures(c.vocabulary))...)
	f.addMeasures(base.measures...)
	words := []string{"raw", "dry"}
	switch state {
	case "cooked":
		words = []string{"cooked", "boiled", "steamed"}
		f.usual = quantity{count: nutrition.One, unit: unitCup}
	case "dry":
		words = []string{"dry", "raw", "dried"}
		f.usual, f.each = quantity{count: nutrition.One / 4, unit: unitCup}, unitCup
	}
	var stated []string
	for _, word := range words {
		for _, name := range names {
			stated = append(stated, word+" "+name)
		}
	}
	return c.register(f, stated)
}

// register files a food under its names, which also join its group's word set.
func (c *Catalog) register(f *food, names []string) error {
	for _, text := range names {
		n := newName(c.vocabulary.words(text), f)
		n.text = text
		if other := c.everyday.exact[joined(n.words)]; other != nil && other != f {
			return fmt.Errorf("%q already names %s", text, other.name)
		}
		if text != f.name || isUncooked(n.words[0]) {
			n.handicap = handicapNickname
		}
		if c.vocabulary.sets[setStaples].longest(n.words) == len(n.words) {
			n.handicap = handicapStaple
		}
		c.everyday.add(n)
		c.vocabulary.addToSet(f.group, n.words)
	}
	return nil
}
