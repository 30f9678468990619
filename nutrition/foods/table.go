package foods

import (
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition"
)

// A table file is gzipped text. Each line holds these columns, separated by
// tabs, and then a description and a weight for each household measure.
const (
	columnNumber = iota
	columnDescription
	columnOtherNames
	columnReports // how often people in USDA's survey reported the food
	columnCalories
	columnFat
	columnProtein
	columnCarbs
	columnMeasures
)

const (
	refSR    = "sr:"
	refFNDDS = "fndds:"

	maxTableBytes = 32 << 20
	// maxPer100g is more than the calories or the grams in 100 g of any food.
	maxPer100g = 1000
)

// A record is one food of a USDA table.
type record struct {
	ref, source, description, otherNames string
	facts                                nutrition.Facts // of 100 g
	reports                              int
	measures                             string // read only when the food is used

	words  []string // of the description
	others []string // of the other names
	head   []string // the telling words before the first comma
	core   []string // all the telling words, sorted
}

func unpack(r io.Reader) (string, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return "", err
	}
	data, err := io.ReadAll(io.LimitReader(unzipped, maxTableBytes+1))
	if len(data) > maxTableBytes {
		return "", errors.New("the table is too large")
	}
	return string(data), err
}

func parseTable(text, refPrefix, source string) ([]*record, error) {
	var records []*record
	for line := range strings.Lines(text) {
		r, err := parseRecord(strings.TrimSuffix(line, "\n"))
		if err != nil {
			return nil, fmt.Errorf("food %d: %w", len(records)+1, err)
		}
		r.ref, r.source = refPrefix+r.ref, source
		records = append(records, r)
	}
	return records, nil
}

func parseRecord(line string) (*record, error) {
	fields := strings.SplitN(line, "\t", columnMeasures+1)
	if len(fields) < columnMeasures {
		return nil, errors.New("columns are missing")
	}
	reports, err := strconv.Atoi(fields[columnReports])
	if err != nil || reports < 0 {
		return nil, fmt.Errorf("%q is not a count of reports", fields[columnReports])
	}
	r := &record{
		ref: fields[columnNumber], description: fields[columnDescription], otherNames: fields[columnOtherNames],
		reports: reports, measures: strings.Join(fields[columnMeasures:], ""),
	}
	r.facts, err = parseFacts(fields[columnCalories:columnMeasures])
	return r, err
}

// parseFacts reads the calories, fat, protein and carbohydrate of 100 g.
func parseFacts(fields []string) (nutrition.Facts, error) {
	var amounts [columnMeasures - columnCalories]nutrition.Amount
	for i, field := range fields {
		value, err := strconv.ParseFloat(field, 64)
		if valid := err == nil && value >= 0 && value <= maxPer100g; !valid {
			return nutrition.Facts{}, fmt.Errorf("%q is not a figure for 100 g", field)
		}
		amounts[i] = nutrition.FromFloat(value)
	}
	return nutrition.Facts{
		Calories: amounts[0], Fat: nutrition.Known(amounts[1]),
		Protein: nutrition.Known(amounts[2]), Carbs: nutrition.Known(amounts[3]),
	}, nil
}

// isDrink goes by the food groups that USDA's numbers start with.
func (r *record) isDrink() bool {
	prefixes := []string{refSR + "14", refFNDDS + "92", refFNDDS + "93", refFNDDS + "94"}
	if slices.Contains(r.words, "powder") || slices.Contains(r.words, "dry") {
		return false
	}
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(r.ref, p) }) ||
		strings.Contains(r.measures, " "+unitFluidOz)
}

// food makes the record ready to be portioned.
func (r *record) food(v *vocabulary) *food {
	f := &food{
		ref: r.ref, name: plainName(r.description), detail: r.description, source: r.source,
		facts: r.facts, drink: r.isDrink(),
	}
	f.addMeasures(r.householdMeasures(v)...)
	f.each = cmp.Or(f.firstMeasure(sizeMedium, unitPiece, unitSlice, "bar", "patty", "link", unitWhole), unitServing)
	f.addMeasures(measure{unitServing, cmp.Or(f.weightOf(f.each), f.guessServing())})
	f.usual = quantity{count: nutrition.One, unit: unitServing}
	if f.weightOf(f.each) == f.weightOf(unitServing) {
		f.usual.unit = f.each
	}
	return f
}

// guessServing returns the grams of a cup, or of a spoonful of something rich.
func (f *food) guessServing() float64 {
	const rich = 300 * nutrition.One // calories in 100 g
	switch {
	case f.density == 0:
		return hundredGrams.Float()
	case f.facts.Calories > rich:
		return f.gramsPer("tbsp")
	}
	return f.gramsPer(unitCup)
}

func (f *food) firstMeasure(units ...string) string {
	if i := slices.IndexFunc(units, func(unit string) bool { return f.weightOf(unit) > 0 }); i >= 0 {
		return units[i]
	}
	return ""
}

// plainName drops the survey's jargon for "not specified" from a description.
func plainName(description string) string {
	if !strings.Contains(description, ", N") {
		return description
	}
	return strings.Join(slices.DeleteFunc(strings.Split(description, ", "), isUnspecified), ", ")
}

func isUnspecified(clause string) bool {
	return clause == "NFS" || strings.HasPrefix(clause, "NS as to")
}
