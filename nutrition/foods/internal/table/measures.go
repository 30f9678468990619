package table

import (
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

const (
	// unspecifiedPortion is FNDDS's name for the usual portion.
	unspecifiedPortion = "Quantity not specified"
	cubicInch          = "cubic inch"
	// heaviestPiece tells a portion from a whole cake or roast, in grams.
	heaviestPiece   = 500
	heaviestMeasure = 100_000
)

// measuresOf returns the record's measures under the names that members type.
// The table's own defaults come first.
func (t *Table) measuresOf(r *record) []Measure {
	var defaults, others, implied []Measure
	_, usual, _ := strings.Cut(r.measures, unspecifiedPortion+"\t")
	usual, _, _ = strings.Cut(usual, "\t")
	for pair := range slices.Chunk(strings.Split(r.measures, "\t"), 2) {
		grams, err := strconv.ParseFloat(pair[len(pair)-1], 64)
		if valid := err == nil && len(pair) == 2 && grams > 0 && grams < heaviestMeasure; !valid {
			continue
		}
		d := t.describe(pair[0], grams, r.words)
		list := &others
		if strings.HasSuffix(pair[0], ", whipped") { // a cup of cream is the fluid one
			list = &implied
		} else if strings.Contains(pair[0], "NFS") || strings.Contains(pair[0], "NS as to") || pair[1] == usual && len(d.sizes) == 0 {
			list = &defaults
		}
		*list = append(*list, d.measures()...)
		implied = append(implied, d.implied()...)
	}
	return slices.Concat(defaults, others, implied)
}

// A description is a table's measure, such as `3 small or thin slices`.
type description struct {
	sizes, units []string
	grams        float64 // of one
}

// describe returns no sizes and no units for a measure that is of no use to a member.
func (t *Table) describe(text string, grams float64, name []string) description {
	if text == unspecifiedPortion {
		return description{units: []string{lexicon.Serving}, grams: grams}
	}
	main, _, _ := strings.Cut(text, "(")
	number, main, _ := strings.Cut(main, " ")
	count, err := nutrition.Parse(number, nutrition.Servings)
	if err != nil || count == 0 || isTechnical(text, main) {
		return description{}
	}
	d := description{grams: grams / count.Float()}
	if strings.HasPrefix(main, cubicInch) {
		d.units = []string{cubicInch}
		return d
	}
	for _, word := range t.lex.Words(main) {
		_, isSize := t.lex.Size(word)
		switch {
		case word == "regular":
			d.sizes = append(d.sizes, lexicon.Medium)
		case isSize:
			d.sizes = append(d.sizes, word)
		case lexicon.Grams(word) > 0 && len(d.units) == 0 && len(d.sizes) == 0, word == "cal":
			return description{}
		case lexicon.Millilitres(word) > 0 && len(d.units) == 0 && len(d.sizes) == 0:
			d.units = []string{word}
			return d
		case t.lex.IsUnit(word) && !lexicon.IsExact(word):
			d.units = append(d.units, word)
		}
	}
	if len(d.sizes)+len(d.units) == 0 {
		if d.units = []string{lexicon.Piece}; d.grams > heaviestPiece {
			d.units[0] = lexicon.Whole
		} else if words := t.lex.Words(main); len(words) > 0 && slices.Contains(name, words[0]) {
			d.units = append(d.units, lexicon.Whole) // 1 mango
		}
	}
	return d
}

func isTechnical(text, main string) bool {
	has := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
	}
	return has("surface", "linear", "not eaten", "quart", "gallon", "with ice", "yield from", "recipe", "pot (", `" pan)`, "sharing") ||
		strings.Contains(main, "yield") && !strings.Contains(main, "packet")
}

func (d description) measures() []Measure {
	var measures []Measure
	switch {
	case len(d.sizes) == 0:
		for _, unit := range d.units {
			measures = append(measures, Measure{unit, d.grams})
		}
	case len(d.units) == 0:
		for _, size := range d.sizes {
			measures = append(measures, Measure{size, d.grams})
		}
	}
	for _, size := range d.sizes {
		for _, unit := range d.units {
			measures = append(measures, Measure{size + " " + unit, d.grams})
		}
	}
	return measures
}

// implied returns what a sized measure also stands for, if the table says
// nothing better: a medium slice is a slice, and a large order is a large.
func (d description) implied() []Measure {
	var measures []Measure
	for _, unit := range d.units {
		if slices.Contains(d.sizes, lexicon.Medium) || len(d.sizes) == 1 && d.sizes[0] == "individual" {
			measures = append(measures, Measure{unit, d.grams})
		}
		if unit == lexicon.Serving && len(d.sizes) > 0 {
			measures = append(measures, Measure{d.sizes[0], d.grams})
		}
	}
	return measures
}

func exactMeasures(measures []Measure) []Measure {
	return slices.DeleteFunc(slices.Clone(measures), func(m Measure) bool { return !lexicon.IsExact(m.Unit) })
}
