package diary

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
)

// A record is one row of a sheet. Its cells are valid until the next is read.
type record struct {
	line  int32
	cells []string
}

// A sheet is a CSV file or a worksheet.
type sheet struct {
	name string // empty for a file that was sent on its own
	// readings are the ways in which the sheet might be split into records.
	// The first that shows a diary's headings is the right one.
	readings []iter.Seq2[record, error]
	// delimited says that a stray separator could shift a record's cells.
	delimited bool
	serialDay serialDay
}

// A reader gathers the rows of one file's sheets.
type reader struct {
	budget
	found   []Row
	skipped skips
	tables  uint8
	example string  // the first date that could be read two ways
	miss    refusal // the most telling reason why a sheet was passed over
}

// Read finds the diary in a CSV file, an XLSX workbook or a ZIP of those. Its
// errors are sentences for the member, which name the cause and the fix.
func Read(data []byte) (Contents, error) {
	if len(data) > MaxFileBytes {
		return Contents{}, errTooLarge
	}
	r := reader{budget: newBudget()}
	if err := r.readFile(data); err != nil {
		if told, ok := errors.AsType[refusal](err); ok {
			return Contents{}, told
		}
		return Contents{}, errDamaged
	}
	switch {
	case r.tables == 0:
		return Contents{}, cmp.Or(r.miss, errNoTable)
	case len(r.found) == 0:
		return Contents{}, allSkipped(r.skipped)
	case r.example != "":
		return Contents{Rows: r.found, Skipped: r.skipped, Ambiguous: true, Example: r.example}, nil
	}
	return merge(r.found, r.skipped), nil
}

func (r *reader) readFile(data []byte) error {
	if bytes.HasPrefix(data, []byte(zipMagic)) {
		return r.readArchive(data)
	}
	err := r.readSheet(textSheet("", func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(data)), nil
	}))
	if r.tables == 0 {
		return cmp.Or(formatRefusal(data), err)
	}
	return err
}

// readSheet adds the sheet's rows if it is a food diary.
func (r *reader) readSheet(s sheet) error {
	if err := r.sheets.spend(1); err != nil {
		return err
	}
	for _, records := range s.readings {
		t := table{sheet: s, budget: &r.budget}
		if err := t.scan(records); err != nil {
			return err
		}
		if t.miss == "" {
			r.readTable(&t)
			return nil
		}
		if r.miss == "" || r.miss == errNoHeadings {
			r.miss = t.miss
		}
	}
	return nil
}
