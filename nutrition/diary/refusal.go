package diary

import (
	"bytes"
	"fmt"
	"slices"
)

// A refusal tells a member what is wrong with a file and what to do about it.
// It never quotes the file.
type refusal string

func (r refusal) Error() string { return string(r) }

func refusef(format string, args ...any) refusal { return refusal(fmt.Sprintf(format, args...)) }

const (
	inParts = " Export a shorter period, and import the parts one by one."
	resave  = " Save the diary as CSV or XLSX, and import that."

	errTooLarge        refusal = "That file is larger than 10 MiB. Put it in a ZIP, or export a shorter period."
	errUnpacksTooLarge refusal = "That file unpacks to more than 100 MiB." + inParts
	errTooManyRows     refusal = "That file has more than 100,000 rows." + inParts
	errTooMuchText     refusal = "That file holds too much text." + inParts
	errTooManySheets   refusal = "That file holds too many sheets or files. Import the food log on its own."
	errExportTooLarge  refusal = "The export is larger than 10 MiB even as a ZIP, so it cannot be attached."

	errEmpty    refusal = "That file is empty. Export or save it again."
	errDamaged  refusal = "That file is damaged or incomplete. Export or save it again."
	errLocked   refusal = "That ZIP has a password. Unpack it, and import the food log inside."
	errOldExcel refusal = "That is an old Excel file (.xls), or one with a password." + resave
	errNoTable  refusal = "That file is not a CSV, an XLSX or a ZIP of those." + resave

	errNoHeadings refusal = "No row of headings was found. The diary needs a column headed Date, " +
		"and one headed Calories (or Fat, Protein and Carbs)."
	errNoDateColumn   refusal = "That file has no Date column. Add one, with the day of each row."
	errNoFigureColumn refusal = "That file has dates but no Calories column. Import the food or nutrition " +
		"export, or head the column Calories (or Fat, Protein and Carbs)."
	errNotFood refusal = "That looks like a log of exercise or goals, not of food. Import the food or " +
		"nutrition export. If it is food, head its column Calories eaten."
	errClubExport refusal = "That is a club export, with many members' days. Import one member's diary."
	errEnergyUnit refusal = "The Energy column has no unit. Head it Energy (kcal) or Energy (kJ)."
	errNoRows     refusal = "That file has headings but no rows. Export a period in which food was logged."
)

// formatRefusal names the kind of a file that is not text, or returns nil.
func formatRefusal(data []byte) error {
	const sample = 512
	head := data[:min(len(data), sample)]
	isBinary := func(b byte) bool { return 0 < b && b < '\t' }
	switch {
	case len(bytes.Trim(data, byteOrderMark+" \t\r\n")) == 0:
		return errEmpty
	case bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0")):
		return errOldExcel
	case bytes.HasPrefix(head, []byte("%PDF")), slices.ContainsFunc(head, isBinary):
		return errNoTable
	}
	return nil
}

func allSkipped(skipped []Skip) refusal {
	if len(skipped) == 0 {
		return errNoRows
	}
	weight := func(s Skip) int {
		if s.Reason == string(noFigures) {
			return 0 // empty days are ordinary, so any other reason tells more
		}
		return s.Count
	}
	most := slices.MaxFunc(skipped, func(a, b Skip) int { return weight(a) - weight(b) })
	advice := "Check the file there, and import it again."
	if most.Reason == string(badDate) {
		advice = "Write dates as 2026-05-21, and import it again."
	}
	return refusef("No row of that file can be imported. Line %d: %s. %s", most.Lines[0], most.Reason, advice)
}
