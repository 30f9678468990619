package diary

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"clubfuel/nutrition"
)

const one = nutrition.One

func day(iso string) nutrition.Date {
	t, err := time.Parse(time.DateOnly, iso)
	if err != nil {
		panic(err)
	}
	return nutrition.DateOf(t)
}

func mustRead[T string | []byte](t testing.TB, file T) Contents {
	t.Helper()
	c, err := Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// describe writes a line for each row, as "date name calories fat/protein/carbs",
// and one for each reason to skip.
func describe(rows []Row, skipped []Skip) []string {
	figure := func(f nutrition.Figure) string {
		if !f.Known {
			return "?"
		}
		return f.Amount.Plain(3)
	}
	var lines []string
	for _, r := range rows {
		lines = append(lines, fmt.Sprintf("%v %s %s %s/%s/%s", r.Date, r.Name, r.Calories.Plain(3), figure(r.Fat), figure(r.Protein), figure(r.Carbs)))
	}
	for _, s := range skipped {
		lines = append(lines, fmt.Sprint(s.Reason, " ", s.Lines))
	}
	return lines
}

func skipLine(why reason, lines ...int) string { return fmt.Sprint(string(why), " ", lines) }

func expect(t *testing.T, c Contents, want ...string) {
	t.Helper()
	if c.Ambiguous {
		t.Errorf("asks about %s", c.Example)
	}
	if diff := cmp.Diff(want, describe(c.Rows, c.Skipped)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func lines(rows ...string) string { return strings.Join(rows, "\n") + "\n" }

// zipOf takes names and contents in turn.
func zipOf(t testing.TB, files ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		w, err := archive.Create(files[i])
		if err == nil {
			_, err = w.Write([]byte(files[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

// workbookOf returns the workbook that build makes with an independent writer.
func workbookOf(t testing.TB, build func(*excelize.File) error) []byte {
	t.Helper()
	book := excelize.NewFile()
	defer book.Close()
	if err := build(book); err != nil {
		t.Fatal(err)
	}
	saved, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return saved.Bytes()
}

func addSheet(book *excelize.File, name string, rows ...[]any) error {
	_, err := book.NewSheet(name)
	for i := 0; err == nil && i < len(rows); i++ {
		err = book.SetSheetRow(name, fmt.Sprint("A", i+1), &rows[i])
	}
	return err
}

// rawWorkbook wraps the XML of some rows.
func rawWorkbook(t testing.TB, rows string) []byte {
	return zipOf(t,
		workbookPart, `<workbook><sheets><sheet name="Log" r:id="a"/></sheets></workbook>`,
		relationsPart, `<Relationships><Relationship Id="a" Target="/xl/log.xml"/></Relationships>`,
		"xl/log.xml", "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
}

const rawHeadings = `<row><c t="inlineStr"><is><t>Date</t></is></c><c t="str"><v>Food</v></c><c t="str"><v>Calories</v></c></row>`
