package diary

import (
	"archive/zip"
	"bytes"
	"errors"
	"strconv"
	"strings"
	"time"

	"clubfuel/nutrition"
)

// A File is an export, ready to attach.
type File struct {
	Name        string
	ContentType string
	Data        []byte
}

// Export writes a diary, in the order given, so that Read gives it back with
// its figures rounded to two decimals.
func Export(rows []Row) (File, error) {
	w := newCSV("date", "food", "calories", "fat_g", "protein_g", "carbs_g", "amount", "unit", "grams", "source")
	for _, row := range rows {
		w.add(
			row.Date.String(), guard(row.Name), row.Calories.Fixed(figureDecimals),
			figureText(row.Fat), figureText(row.Protein), figureText(row.Carbs),
			portionText(row.Portion.Count), guard(row.Portion.Unit), portionText(row.Portion.Grams), guard(row.Source),
		)
	}
	return w.file("clubfuel-diary")
}

func portionText(a nutrition.Amount) string {
	const allDecimals = 6
	if a == 0 {
		return ""
	}
	return a.Plain(allDecimals)
}

// A MemberDay is one member's totals and limits for one day.
type MemberDay struct {
	Member, MemberID string
	nutrition.Day
}

// ExportClub writes a row for each member and day, in the order given.
func ExportClub(days []MemberDay) (File, error) {
	w := newCSV("date", "member", "member_id", "items", "calories", "fat_calories", "unknown_fat_calories",
		"fat_g", "protein_g", "carbs_g", "fat_percent", "fat_class", "calorie_limit", "fat_percent_limit")
	for _, day := range days {
		logged := day.Logged()
		fatKnown := logged && (day.UnknownFatCalories == 0 || day.FatShare().Known())
		figure := func(a nutrition.Amount, known bool) string {
			return figureText(nutrition.Figure{Amount: a, Known: known})
		}
		percent, class := shareText(day.FatShare())
		w.add(
			day.Date.String(), guard(day.Member), guard(day.MemberID), strconv.Itoa(day.Items),
			figure(day.Calories, logged), figure(day.FatCalories, fatKnown), figure(day.UnknownFatCalories, logged),
			// Totals don't say whether protein and carbs are known. Where fat isn't, a zero is no figure.
			figure(day.Fat, fatKnown), figure(day.Protein, fatKnown || day.Protein > 0), figure(day.Carbs, fatKnown || day.Carbs > 0),
			percent, class, day.Limits.Calories.Plain(figureDecimals), day.Limits.FatPercent.Plain(figureDecimals),
		)
	}
	return w.file("clubfuel-club")
}

func shareText(share nutrition.Share) (percent, class string) {
	if !share.Known() {
		return "", ""
	}
	return share.Percent().Plain(figureDecimals), string(share.Class())
}

// A csvWriter writes what Excel opens properly: UTF-8 with a byte order mark,
// and CRLF. With CRLF, package csv would rewrite line breaks within names.
type csvWriter struct{ bytes.Buffer }

func newCSV(headings ...string) *csvWriter {
	var w csvWriter
	w.WriteString(byteOrderMark)
	w.add(headings...)
	return &w
}

func (w *csvWriter) add(cells ...string) {
	for i, cell := range cells {
		if i > 0 {
			w.WriteByte(',')
		}
		if strings.ContainsAny(cell, separators+"\"\r\n") {
			cell = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		w.WriteString(cell)
	}
	w.WriteString("\r\n")
}

// file returns the CSV, in a ZIP if it is too large to attach.
func (w *csvWriter) file(name string) (File, error) {
	if w.Len() <= MaxFileBytes {
		return File{Name: name + ".csv", ContentType: "text/csv; charset=utf-8", Data: w.Bytes()}, nil
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name + ".csv", Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return File{}, err
	}
	_, err = w.WriteTo(entry)
	if err := errors.Join(err, archive.Close()); err != nil {
		return File{}, err
	}
	if packed.Len() > MaxFileBytes {
		return File{}, errExportTooLarge
	}
	return File{Name: name + ".zip", ContentType: "application/zip", Data: packed.Bytes()}, nil
}
