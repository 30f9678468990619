package diary

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"
)

// A table is the part of a sheet that a diary needs, still as text.
type table struct {
	sheet
	layout
	budget *budget

	headings []string
	found    bool    // the headings are a diary's
	miss     refusal // why the sheet is not a diary, if it isn't
	titles   int     // rows seen above the headings
	entries  []entry
	widths   [maxColumns + 1]int // how many records have each number of cells
}

// An entry is a record's cells in the order of their roles. They are joined,
// as a string for each would take several times the memory.
type entry struct {
	text     string
	line     int32
	width    int16
	overflow bool // has text to the right of the last heading
}

// cellJoint never occurs in UTF-8.
const cellJoint = "\xff"

type cells [roleCount]string

func (c cells) blank(r role) bool { return strings.TrimSpace(c[r]) == "" }

func (e entry) cells() (c cells) {
	rest := e.text
	for r := range c {
		c[r], rest, _ = strings.Cut(rest, cellJoint)
	}
	return c
}

// scan fills the table, or sets miss as soon as the sheet proves to be no diary.
func (t *table) scan(records iter.Seq2[record, error]) error {
	t.miss = errNoHeadings
	for rec, err := range records {
		if _, unsplit := errors.AsType[splitError](err); unsplit && !t.found {
			return nil // perhaps the wrong separator
		}
		if err == nil {
			err = t.see(rec)
		}
		if err != nil || t.titles > maxTitleRows || t.found && t.miss != "" {
			return err
		}
	}
	return nil
}

func (t *table) see(rec record) error {
	if err := t.budget.lines.spend(1); err != nil || isBlank(rec.cells) {
		return err
	}
	switch {
	case !t.found:
		t.titles++
		t.tryHeadings(rec.cells)
	case len(t.entries) > 0:
		return t.keep(rec)
	case t.titles < maxTitleRows && continuesHeadings(rec.cells):
		t.titles++
		t.adopt(stackHeadings(t.headings, rec.cells))
	default:
		if err := t.unclear(); err != nil {
			return err
		}
		return t.keep(rec)
	}
	return nil
}

// tryHeadings tries a row alone, and then under the row above.
func (t *table) tryHeadings(row []string) {
	above, hadDate := t.headings, t.has(dateRole)
	t.adopt(row)
	if !t.found && hadDate && continuesHeadings(row) {
		t.adopt(stackHeadings(above, row))
	}
}

func (t *table) adopt(row []string) {
	t.headings, t.layout = slices.Clone(row), layoutOf(row)
	dated := t.has(dateRole) && !t.isCaption()
	switch t.found = dated && t.hasFigures(); {
	case t.found:
		t.miss = t.notFood(t.name)
	case t.hasFigures() && len(row) > 1:
		t.miss = errNoDateColumn
	case dated && t.miss != errNoDateColumn:
		t.miss = errNoFigureColumn
	}
}

// isCaption tells "Date: | 2026-05-21" above a table from the table's headings.
func (t *table) isCaption() bool {
	next := t.columns[dateRole][0] + 1
	return next < len(t.headings) && parseDate(t.headings[next], t.serialDay).readable()
}

func (t *table) keep(rec record) error {
	var c cells
	for r, columns := range t.columns {
		if len(columns) > 0 && columns[0] < len(rec.cells) {
			cell := rec.cells[columns[0]]
			c[r] = strings.ToValidUTF8(cell[:min(len(cell), maxCellBytes)], "")
		}
	}
	if isBlank(c[:]) || c[dateRole] == t.headings[t.columns[dateRole][0]] && c[dateRole] != "" {
		return nil // a note beside the table, or the headings again
	}
	e := entry{text: strings.Join(c[:], cellJoint), line: rec.line, width: int16(len(rec.cells))}
	e.overflow = !isBlank(rec.cells[min(len(rec.cells), len(t.headings)):])
	t.entries = append(t.entries, e)
	t.widths[e.width]++
	return cmp.Or(t.budget.rows.spend(1), t.budget.text.spend(len(e.text)))
}

// usualWidth is the most cells that a sound record has. Some programs end
// every record but the headings with a separator.
func (t *table) usualWidth() int {
	return max(len(t.headings), slices.Index(t.widths[:], slices.Max(t.widths[:])))
}

func isBlank(row []string) bool {
	return !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}
