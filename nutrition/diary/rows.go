package diary

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
)

// The names of rows that come without one.
const (
	dayTotalName = "Daily total"
	unnamedName  = "Unnamed item"
)

var (
	dayTotalLabel = whole(`(daily|day|days)?totals?(fortheday|forday|dujour|delajournee|k?cal|calories)?|totaux|sum|somme`)
	summaryLabel  = whole(`(grand|sub|sous|running|week(ly)?\d*|month(ly)?|meal|breakfast|lunch|dinner|supper|snacks?)totals?|` +
		`totals?(for)?(the)?(week|month|semaine|general|breakfast|lunch|dinner|supper|snacks?)|` +
		`(daily|weekly|monthly)?(average|avg|goal|target|budget)|moyenne|objectif|remaining`)
	exerciseLabel = whole(`exerci[sc]es?|workout|cardio|cardiovascular|strength|activity`)
	quickAddLabel = whole(`calories|quickadd(ed)?(calories)?`)
)

// An interpreter turns a table's entries into rows, from top to bottom.
type interpreter struct {
	*table
	app      app
	notation notation
	order    dateOrder
	width    int
	// severalADay says that the rows can't be days' totals, even if unnamed.
	severalADay bool

	dateText string      // the last date cell that was not empty
	date     writtenDate // and what it says
}

func (r *reader) readTable(t *table) {
	in := survey(t)
	r.found = slices.Grow(r.found, len(t.entries))
	for _, e := range t.entries {
		row, why := in.row(e)
		switch {
		case why == keep:
			row.Origin.Line, row.Origin.Sheet = e.line, r.tables
			r.found = append(r.found, row)
			if row.Origin.Swappable {
				r.example = cmp.Or(r.example, in.date.text)
			}
		case why != noFigures || !in.isDayHeading(e):
			r.skipped.add(why, e.line)
		}
	}
	r.tables++
}

// survey learns from the whole table what no single row shows.
func survey(t *table) *interpreter {
	in := &interpreter{table: t, app: t.app(), width: t.usualWidth()}
	for _, e := range t.entries {
		c := e.cells()
		in.notation.learn(c)
		repeats := c[dateRole] == in.dateText
		date := in.readDate(c[dateRole])
		in.order |= date.proves()
		in.severalADay = in.severalADay || repeats && date.readable()
	}
	if in.order == 0 && in.app == loseIt {
		in.order = monthFirst
	}
	in.dateText, in.date = "", writtenDate{}
	return in
}

// readDate returns the cell's date, or the last one above if it is empty.
func (in *interpreter) readDate(cell string) writtenDate {
	if cell != in.dateText && strings.TrimSpace(cell) != "" {
		in.dateText, in.date = cell, parseDate(cell, in.serialDay)
	}
	return in.date
}

// isDayHeading reports whether the entry only dates the foods below it.
func (in *interpreter) isDayHeading(e entry) bool {
	return in.has(nameRole) && e.cells().blank(nameRole)
}

func (in *interpreter) row(e entry) (Row, reason) {
	c := e.cells()
	date := in.readDate(c[dateRole])
	if in.delimited && (e.overflow || int(e.width) > in.width) {
		return Row{}, shiftedCells
	}
	name, grain, why := in.label(c)
	if why != keep {
		return Row{}, why
	}
	facts, why := in.notation.facts(c)
	if why = cmp.Or(why, in.dateProblem(c, grain)); why != keep {
		return Row{}, why
	}
	row := Row{Item: nutrition.Item{Name: name, Facts: facts}, Origin: origin{Grain: grain}}
	row.Date, row.Origin.Swappable = date.in(in.order)
	if in.app == clubfuel {
		row.Portion, row.Source = in.exportedPortion(c), in.text(c[sourceRole], maxLabelLength)
	} else {
		row.Portion, row.Source = in.portion(c), string(in.app)
		why = in.doubtZeros(&row)
	}
	if row.CheckSize() != nil {
		why = tooLarge
	}
	return row, why
}

// label names a row and says how much it stands for.
func (in *interpreter) label(c cells) (string, grain, reason) {
	name, meal := in.text(c[nameRole], nutrition.MaxNameLength), in.text(c[mealRole], nutrition.MaxNameLength)
	key := fold(meal)
	// In an app's export, Total on a dated row is a breakfast cereal.
	if name != "" && (in.app == spreadsheet || !in.date.readable() || c.blank(dateRole)) && !isTotalLabel(key) {
		key = fold(name)
	}
	switch {
	case isTrue(c[deletedRole]):
		return "", 0, deletedRow
	case meal != "" && exerciseLabel.MatchString(fold(meal)) && (!in.hasNutrient() || !in.mentions(foodHeading)):
		return "", 0, exerciseRow
	case summaryLabel.MatchString(key):
		return "", 0, summaryRow
	case dayTotalLabel.MatchString(key):
		return dayTotalName, dayTotal, keep
	case name != "":
		return name, oneItem, keep
	case meal != "":
		return meal, mealTotal, keep
	case in.severalADay:
		// It may be a day's total all the same, so it yields to named rows.
		return unnamedName, dayTotal, keep
	}
	return dayTotalName, dayTotal, keep
}

func isTotalLabel(key string) bool {
	return dayTotalLabel.MatchString(key) || summaryLabel.MatchString(key)
}

// dateProblem says why a row has no day. Only in a member's own sheet does a
// named row take the date above it.
func (in *interpreter) dateProblem(c cells, grain grain) reason {
	undated, unnamed := c.blank(dateRole), c.blank(nameRole) && c.blank(mealRole)
	switch {
	case undated && grain == dayTotal && !unnamed:
		return summaryRow
	case undated && (in.app != spreadsheet || in.dateText == "" || unnamed):
		return noDate
	case in.date.readable():
		return keep
	case isTotalLabel(fold(c[dateRole])):
		return summaryRow
	}
	return badDate
}

// doubtZeros handles the zeros that apps write where they know nothing: for a
// day with nothing logged, and for the grams of calories that were typed in.
func (in *interpreter) doubtZeros(row *Row) reason {
	if row.Fat.Amount+row.Protein.Amount+row.Carbs.Amount > 0 {
		return keep
	}
	total := row.Origin.Grain == dayTotal || row.Origin.Grain == mealTotal && in.app != spreadsheet
	switch {
	case total && row.Calories == 0:
		return noFigures
	case total || quickAddLabel.MatchString(fold(row.Name)):
		row.Facts = nutrition.Facts{Calories: row.Calories}
	}
	return keep
}

// text reads a cell of words. What Export guarded comes back exactly.
func (in *interpreter) text(cell string, maxLength int) string {
	if text, guarded := strings.CutPrefix(strings.TrimLeft(cell, " "), textGuard); guarded && (in.app == clubfuel || isFormula(text)) {
		return clip(text, maxLength)
	}
	return strings.TrimSpace(clip(tidy(cell), maxLength))
}
