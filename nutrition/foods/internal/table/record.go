package table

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
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A table file is gzipped text. Each line holds these columns, separated by
// tabs, and then a description and a weight for each household measure. A line
// that starts with "# " names the source of those after it.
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
	measures                             string   // read only when the food is used
	words                                []string // of the description, less what it denies
	firstClause                          int      // how many of them come before its first comma
}

// Unpack reads gzipped text, up to a limit.
func Unpack(r io.Reader) (string, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(io.LimitReader(unzipped, maxTableBytes+1))
	if len(text) > maxTableBytes {
		return "", errors.New("the table is too large")
	}
	return string(text), err
}

func parseRecords(text, refPrefix, source string) ([]*record, error) {
	var records []*record
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		if heading, ok := strings.CutPrefix(line, "# "); ok {
			source = heading
			continue
		}
		r, err := parseRecord(line)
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

func (t *Table) fileRecords(records []*record) {
	slices.SortStableFunc(records, func(a, b *record) int {
		return cmp.Or(b.reports-a.reports, len(a.description)-len(b.description))
	})
	t.records = records
	t.byRef = make(map[string]*record, len(records))
	for _, r := range records {
		t.byRef[r.ref] = r
	}
}

func (r *record) opens(words []string) bool {
	return r.firstClause < len(words) && len(words) <= len(r.words) && slices.Equal(r.words[:len(words)], words)
}

// numbered goes by the food groups that USDA's numbers start with.
func (r *record) numbered(prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(r.ref, p) })
}

func (r *record) isDrink() bool {
	if slices.Contains(r.words, "powder") || slices.Contains(r.words, "dry") {
		return false
	}
	return r.numbered(refSR+"14", refFNDDS+"92", refFNDDS+"93", refFNDDS+"94") || strings.Contains(r.measures, " "+lexicon.FluidOunce)
}

// isCookedFirst reports whether the record is a meat, a fish, a pulse or a grain.
func (r *record) isCookedFirst() bool {
	return r.numbered(refSR+"05", refSR+"10", refSR+"13", refSR+"15", refSR+"16", refSR+"17", refSR+"20", refSR+"23", refFNDDS+"2")
}

// foodOf makes the record ready to be portioned.
func (t *Table) foodOf(r *record) *Food {
	f := &Food{
		Ref: r.ref, Name: plainName(r.description), Detail: r.description, Source: r.source, Origin: FromUSDA,
		Facts: r.facts, Drink: r.isDrink(), described: r.words,
	}
	f.addMeasures(t.measuresOf(r)...)
	for _, unit := range []string{lexicon.Medium, lexicon.Piece, lexicon.Slice, "bar", "patty", "link", lexicon.Whole, lexicon.Serving} {
		if f.WeightOf(unit) > 0 {
			f.Each, f.Usual = unit, Helping{nutrition.One, unit}
			break
		}
	}
	if whole := f.WeightOf(lexicon.Whole); f.Each == lexicon.Piece && whole > 0 && whole <= heaviestPiece {
		f.Each, f.Usual.Unit = lexicon.Whole, lexicon.Whole
	}
	if serving := f.WeightOf(lexicon.Serving); serving > 0 && serving != f.WeightOf(f.Each) {
		f.Usual.Unit = lexicon.Serving
	}
	return f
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

// Lean returns a cut of meat without its fat, or nil if SR lacks that.
func (t *Table) Lean(f *Food) *Food {
	lean := strings.Replace(f.Detail, "separable lean and fat", "separable lean only", 1)
	r := t.byName[lexicon.Key(lean)]
	if r == nil || lean == f.Detail {
		return nil
	}
	cut := t.foodOf(r)
	cut.Group, cut.Measures, cut.Usual, cut.Each, cut.Density = f.Group, f.Measures, f.Usual, f.Each, f.Density
	return cut
}
