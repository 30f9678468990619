package diary

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clubfuel/nutrition"
)

var today = day("2025-06-30")

const (
	itemHeadings = "Day,Food Name,Amount,Energy (kcal),Fat (g)\n"
	kiwi         = "2025-06-21,Kiwi,1 fruit,45,0.4\n"
	plum         = "2025-06-21,Plum,1 fruit,30,0.2\n"
	nextKiwi     = "2025-06-22,Kiwi,1 fruit,45,0.4\n"
	dailyTotals  = "Date,Completed,Energy (kcal)\n2025-06-21,true,"
	mealTotals   = "Date,Meal,Calories\n2025-06-21,Breakfast,400\n2025-06-21,Lunch,"
)

// imported returns what a diary holds after importing the file.
func imported(t *testing.T, file string) []Row {
	t.Helper()
	rows := mustRead(t, file).Plan(nil, today).New
	for i := range rows {
		rows[i].Origin = origin{}
	}
	return rows
}

func TestPlan(t *testing.T) {
	type counts struct{ New, Clashing, ClashingDays, Present int }
	typed := Row{Date: day("2025-06-21"), Item: nutrition.Item{Name: "toast", Facts: nutrition.Facts{Calories: 90 * one}}}
	renamed := func(rows []Row) []Row {
		rows[0].Name = "mine"
		return rows
	}
	moved := imported(t, itemHeadings+kiwi+nextKiwi)
	for i := range moved {
		moved[i].Date++
	}
	exported := func(rows ...Row) string {
		file, err := Export(rows)
		if err != nil {
			t.Fatal(err)
		}
		return string(file.Data)
	}
	for name, tc := range map[string]struct {
		held []Row
		file string
		want counts
	}{
		"twins are two":             {nil, itemHeadings + kiwi + kiwi, counts{New: 2}},
		"the same file":             {imported(t, itemHeadings+kiwi+kiwi), itemHeadings + kiwi + kiwi, counts{Present: 2}},
		"saved differently":         {imported(t, itemHeadings+kiwi), "Date;Food;Calories;Fat\n21/6/25;KIWI;45,001;0,40", counts{Present: 1}},
		"overlap":                   {imported(t, itemHeadings+kiwi+plum), itemHeadings + kiwi + kiwi + nextKiwi, counts{New: 2, Present: 1}},
		"edited since":              {renamed(imported(t, itemHeadings+kiwi)), itemHeadings + kiwi, counts{Present: 1}},
		"moved onto its twin":       {moved, itemHeadings + kiwi + nextKiwi, counts{Present: 2}},
		"export of moved items":     {moved, exported(moved...), counts{Present: 2}},
		"export of typed items":     {[]Row{typed}, exported(typed, typed), counts{New: 1, Present: 1}},
		"export from before edit":   {renamed([]Row{typed}), exported(typed), counts{Clashing: 1, ClashingDays: 1}},
		"typed on that day":         {[]Row{typed}, itemHeadings + kiwi + plum + nextKiwi, counts{New: 1, Clashing: 2, ClashingDays: 1}},
		"typed, but nothing new":    {append(imported(t, itemHeadings+kiwi), typed), itemHeadings + kiwi, counts{Present: 1}},
		"another app":               {imported(t, "Date,Food,Calories\n2025-06-21,Fig,40"), itemHeadings + kiwi, counts{Clashing: 1, ClashingDays: 1}},
		"a day's total changed":     {imported(t, dailyTotals+"900"), dailyTotals + "2100", counts{Clashing: 1, ClashingDays: 1}},
		"a meal's total changed":    {imported(t, mealTotals+"300"), mealTotals + "650", counts{Clashing: 1, ClashingDays: 1, Present: 1}},
		"a later meal":              {imported(t, mealTotals+"300"), mealTotals + "300\n2025-06-21,Dinner,800", counts{New: 1, Present: 2}},
		"a total after items":       {imported(t, itemHeadings+kiwi), dailyTotals + "45", counts{Clashing: 1, ClashingDays: 1}},
		"items after renamed total": {renamed(imported(t, dailyTotals+"45")), itemHeadings + kiwi, counts{Clashing: 1, ClashingDays: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			c := mustRead(t, tc.file)
			p := c.Plan(tc.held, today)
			if got := (counts{len(p.New), len(p.Clashing), p.ClashingDays, p.Present}); got != tc.want {
				t.Errorf("got %+v, want %+v", got, tc.want)
			}
			if again := c.Plan(slices.Concat(tc.held, p.New, p.Clashing), today); again.Present != len(c.Rows) {
				t.Errorf("after the import, %d of %d rows are present", again.Present, len(c.Rows))
			}
		})
	}
}

func TestPlanSkipsAndWarns(t *testing.T) {
	held := imported(t, itemHeadings+strings.Repeat(plum, nutrition.MaxItemsPerDay-1))
	c := mustRead(t, itemHeadings+kiwi+kiwi+"2025-06-30,Bun,1,150,60\n2025-07-01,Bun,1,150,60\n2025-06-30,Salt,1,,\n")
	p := c.Plan(held, today)
	want := []string{"2025-06-21 Kiwi 45 0.4/?/?", "2025-06-30 Bun 150 60/?/?", skipLine(noFigures, 6), skipLine(dayFull, 3), skipLine(futureDate, 5)}
	if diff := cmp.Diff(want, describe(p.New, p.Skipped)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if p.FatAboveCalories != 1 || len(c.Skipped) != 1 {
		t.Errorf("%d rows with too much fat; the contents' skips became %v", p.FatAboveCalories, c.Skipped)
	}
}

// Diaries hold fingerprints for ever. If these change, old files import twice.
func TestFingerprintsAreStable(t *testing.T) {
	for file, want := range map[string]int64{itemHeadings + kiwi: 4404744181513382869, dailyTotals + "1800": -462513856142484793} {
		if got := imported(t, file)[0].Fingerprint; got != want {
			t.Errorf("%q has fingerprint %d, want %d", file, got, want)
		}
	}
}
