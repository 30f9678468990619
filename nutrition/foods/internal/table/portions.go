package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A rowPortion is one of a row's portions: "6 piece 16", "*can 355ml".
type rowPortion struct {
	count              nutrition.Amount
	unit               string
	grams, millilitres float64
	counted            bool // a bare count counts it
}

func (t *Table) parsePortion(text string, recipeGrams float64) (rowPortion, error) {
	p := rowPortion{count: nutrition.One, grams: recipeGrams}
	text, p.counted = strings.CutPrefix(text, "*")
	words := strings.Fields(text)
	if count, err := strconv.ParseFloat(words[0], 64); err == nil {
		p.count, words = nutrition.FromFloat(count), words[1:]
	}
	amount, isVolume := strings.CutSuffix(words[len(words)-1], "ml")
	if value, err := strconv.ParseFloat(amount, 64); err == nil {
		p.grams, words = value, words[:len(words)-1]
		if isVolume {
			p.grams, p.millilitres = 0, value
		}
	}
	p.unit = lexicon.Join(words)
	if _, isSize := t.lex.Size(p.unit); isSize {
		return p, nil
	}
	for _, word := range words {
		_, isUnit := t.lex.Unit(word)
		if _, isSize := t.lex.Size(word); !isUnit && !isSize {
			return p, fmt.Errorf("unknown unit %q", p.unit)
		}
	}
	return p, nil
}

// setPortions takes the food's density from its row, the table or its group,
// in that order, and its other measures from its row or its group.
func (t *Table) setPortions(f *Food, own, group []string, table []Measure, recipeGrams float64) error {
	var listed []rowPortion
	for _, text := range slices.Concat(own, group) {
		p, err := t.parsePortion(text, recipeGrams)
		if err != nil {
			return err
		}
		listed = append(listed, p)
	}
	if len(listed) == 0 {
		return errors.New("no portion")
	}
	f.addRowPortions(listed[:len(own)])
	f.addMeasures(exactMeasures(table)...)
	f.addRowPortions(slices.DeleteFunc(slices.Clone(listed), func(p rowPortion) bool { return !lexicon.IsExact(p.unit) }))
	f.Measures = exactMeasures(f.Measures) // the rest return in order, now that millilitres can be weighed
	f.addRowPortions(listed)

	f.Usual = Helping{listed[0].count, listed[0].unit}
	f.Each = listed[max(slices.IndexFunc(listed, func(p rowPortion) bool { return p.counted }), 0)].unit
	if f.WeightOf(f.Usual.Unit)+f.Density == 0 {
		return fmt.Errorf("no weight for %q", f.Usual.Unit)
	}
	if isServing := func(p rowPortion) bool { return p.unit == lexicon.Serving }; !slices.ContainsFunc(listed[:len(own)], isServing) && !f.suitsGroupsServing() {
		f.Measures = slices.DeleteFunc(f.Measures, func(m Measure) bool { return m.Unit == lexicon.Serving })
	}
	return nil
}

// suitsGroupsServing reports whether a serving of the food is its group's, and not its own usual
// portion: 56 g is a serving of ham, but not of bacon. Small nuts and sweets are served by weight.
func (f *Food) suitsGroupsServing() bool {
	const mostRatio = 1.3
	serving := f.WeightOf(lexicon.Serving)
	usual := f.Usual.Count.Float() * cmp.Or(f.WeightOf(f.Usual.Unit), f.Density*lexicon.Millilitres(f.Usual.Unit))
	return within(mostRatio, usual, serving) || usual < serving && f.In("nut", "candy", "snack")
}

func (f *Food) addRowPortions(portions []rowPortion) {
	for _, p := range portions {
		if grams := cmp.Or(p.grams, p.millilitres*f.Density); grams > 0 {
			f.addMeasures(Measure{p.unit, grams})
		}
	}
}
