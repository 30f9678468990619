package diary

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"clubfuel/nutrition"
)

const benchColumns = 75

// benchRecord returns the headings for 0, and after that 20 foods a day.
func benchRecord(i int) []string {
	cells := []string{"Day", "Group", "Food Name", "Amount", "Energy (kcal)", "Fat (g)", "Protein (g)", "Carbs (g)"}
	if i > 0 {
		cells = []string{
			(today - nutrition.Date(i/20)).String(), "Lunch", fmt.Sprintf("Lentil and spinach curry with brown rice no. %d", i%3000), "1.50 cup",
			fmt.Sprintf("%d.25", 200+i%400), fmt.Sprintf("%d.10", i%20), fmt.Sprintf("%d.40", i%30), fmt.Sprintf("%d.75", i%60),
		}
	}
	for len(cells) < benchColumns {
		cells = append(cells, fmt.Sprintf("%d.25", (i%97)*len(cells)%50))
	}
	return cells
}

// benchCSV is zipped, as 100,000 such rows are too large to send otherwise.
func benchCSV(b *testing.B, rows int) []byte {
	var text strings.Builder
	for i := range rows + 1 {
		text.WriteString(strings.Join(benchRecord(i), ",") + "\n")
	}
	return zipOf(b, "servings.csv", text.String())
}

func benchWorkbook(b *testing.B, rows int) []byte {
	return workbookOf(b, func(book *excelize.File) error {
		records := make([][]any, rows+1)
		for i := range records {
			for _, cell := range benchRecord(i) {
				var value any = cell
				if number, err := strconv.ParseFloat(cell, 64); err == nil {
					value = number
				}
				records[i] = append(records[i], value)
			}
		}
		return addSheet(book, "Food", records...)
	})
}

func BenchmarkRead(b *testing.B) {
	for _, tc := range []struct {
		kind string
		make func(*testing.B, int) []byte
		rows int
	}{{"csv", benchCSV, 10_000}, {"csv", benchCSV, maxRows}, {"xlsx", benchWorkbook, 10_000}} {
		b.Run(fmt.Sprint(tc.kind, "/", tc.rows), func(b *testing.B) {
			data := tc.make(b, tc.rows)
			b.ReportAllocs()
			for b.Loop() {
				if c := mustRead(b, data); len(c.Rows) != tc.rows {
					b.Fatalf("read %d rows", len(c.Rows))
				}
			}
		})
	}
}

// BenchmarkPlan keeps a draft, and plans it for a diary that holds half of it.
func BenchmarkPlan(b *testing.B) {
	for _, rows := range []int{10_000, maxRows} {
		b.Run(strconv.Itoa(rows), func(b *testing.B) {
			c := mustRead(b, benchCSV(b, rows))
			held := c.Plan(nil, today).New[:rows/2]
			b.ReportAllocs()
			for b.Loop() {
				var kept Contents
				draft, err := json.Marshal(c)
				if err == nil {
					err = json.Unmarshal(draft, &kept)
				}
				if p := kept.Plan(held, today); err != nil || p.Present != len(held) {
					b.Fatalf("%d present, %v", p.Present, err)
				}
				b.ReportMetric(float64(len(draft))/float64(rows), "draft-B/row")
			}
		})
	}
}
