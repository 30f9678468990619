package foods

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition"
)

// A listedPortion is one of an entry's portions: "6 piece 16", "*can 355ml".
type listedPortion struct {
	count              nutrition.Amount
	unit               string
	grams, millilitres float64
	counted            bool // a bare count counts it
}

func parsePortion(text string, recipeGrams float64) (listedPortion, error) {
	p := listedPortion{count: nutrition.One, grams: recipeGrams}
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
	p.unit = joined(words)
	if slices.ContainsFunc(words, func(word string) bool { return unitOf(word) == "" && sizeFactor(word) == 0 }) {
		return p, fmt.Errorf("unknown unit %q", p.unit)
	}
	return p, nil
}

// setPortions takes the food's density from its entry, the table or its group,
// in that order, and its other measures from its entry or its group.
func (f *food) setPortions(own, group []string, table []measure, recipeGrams float64) error {
	var listed []listedPortion
	for _, text := range slices.Concat(own, group) {
		p, err := parsePortion(text, recipeGrams)
		if err != nil {
			return err
		}
		listed = append(listed, p)
	}
	if len(listed) == 0 {
		return errors.New("no portion")
	}
	f.addListed(listed[:len(own)])
	f.addMeasures(volumes(table)...)
	f.addListed(slices.DeleteFunc(slices.Clone(listed), func(p listedPortion) bool { return !isExact(p.unit) }))
	f.measures = volumes(f.measures) // the rest return in order, now that millilitres can be weighed
	f.addListed(listed)

	f.usual = quantity{count: listed[0].count, unit: listed[0].unit}
	f.each = listed[max(slices.IndexFunc(listed, func(p listedPortion) bool { return p.counted }), 0)].unit
	if f.gramsPer(f.usual.unit) == 0 {
		return fmt.Errorf("no weight for %q", f.usual.unit)
	}
	return nil
}

func (f *food) addListed(portions []listedPortion) {
	for _, p := range portions {
		if grams := cmp.Or(p.grams, p.millilitres*f.density); grams > 0 {
			f.addMeasures(measure{p.unit, grams})
		}
	}
}

func volumes(measures []measure) []measure {
	return slices.DeleteFunc(slices.Clone(measures), func(m measure) bool { return !isExact(m.unit) })
}
