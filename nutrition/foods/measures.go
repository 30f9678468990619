package foods

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const (
	// unspecifiedPortion is FNDDS's name for the usual portion.
	unspecifiedPortion = "Quantity not specified"
	// heaviestPiece tells a portion from a whole cake or roast, in grams.
	heaviestPiece   = 500
	heaviestMeasure = 100_000
)

// householdMeasures returns the record's measures under the names that members
// type. The table's own defaults come first.
func (r *record) householdMeasures(v *vocabulary) []measure {
	var defaults, others, unsized []measure
	_, usual, _ := strings.Cut(r.measures, unspecifiedPortion+"\t")
	usual, _, _ = strings.Cut(usual, "\t")
	for pair := range slices.Chunk(strings.Split(r.measures, "\t"), 2) {
		grams, err := strconv.ParseFloat(pair[len(pair)-1], 64)
		if valid := err == nil && len(pair) == 2 && grams > 0 && grams < heaviestMeasure; !valid {
			continue
		}
		q := describedQuantity(v, pair[0], grams)
		if q.count == 0 {
			continue
		}
		m := measure{q.measure(), grams / q.count.Float()}
		switch {
		case strings.Contains(pair[0], "NFS"), strings.Contains(pair[0], "NS as to"), q.unit == unitPiece && pair[1] == usual:
			defaults = append(defaults, m)
		case q.size == sizeMedium && q.unit != "":
			unsized = append(unsized, measure{q.unit, m.grams})
			fallthrough
		default:
			others = append(others, m)
		}
	}
	return slices.Concat(defaults, others, unsized)
}

// describedQuantity reads a measure such as `3 slices, thin (4" across)`. Its
// count is zero if it is of no use to a member.
func describedQuantity(v *vocabulary, description string, grams float64) quantity {
	if description == unspecifiedPortion {
		description = "1 serving"
	}
	main, _, _ := strings.Cut(description, "(")
	tokens := v.tokens(main)
	if len(tokens) < 2 || tokens[0].kind != kindNumber || isTechnical(description) {
		return quantity{}
	}
	q := quantity{count: tokens[0].value}
	for _, t := range tokens[1:] {
		word := t.text
		if word == "regular" {
			word = sizeMedium
		}
		if q.size == "" && sizeFactor(word) > 0 {
			q.size = word
		}
		q.unit = cmp.Or(q.unit, unitOf(word))
	}
	switch {
	case gramsIn(q.unit) > 0, q.unit == unitCalorie:
		return quantity{}
	case isExact(q.unit):
		q.size = ""
	case q.measure() == "" && grams > heaviestPiece:
		q.unit = unitWhole
	case q.measure() == "":
		q.unit = unitPiece
	}
	return q
}

func isTechnical(description string) bool {
	return slices.ContainsFunc([]string{"yield", "cubic", "surface", "linear", "not eaten", "quart", "gallon", "with ice"},
		func(mark string) bool { return strings.Contains(description, mark) })
}
