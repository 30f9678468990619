package diary

import (
	"archive/zip"
	"encoding/xml"
	"iter"
	"path"
	"slices"
	"strings"
)

const (
	workbookPart  = "xl/workbook.xml"
	relationsPart = "xl/_rels/workbook.xml.rels"

	// stringOverhead is what a shared string costs beyond its text, with room
	// for the list to grow.
	stringOverhead = 64
)

// A workbook is an XLSX file, streamed straight from its ZIP. Spreadsheet
// libraries unpack it first, into memory or into temporary files, and a
// member's other health data belongs in neither.
type workbook struct {
	archive   *zip.Reader
	tabs      []tab
	strings   []string
	serialDay serialDay
}

type tab struct{ name, id, part string }

func isWorkbook(archive *zip.Reader) bool {
	return slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == workbookPart })
}

func (r *reader) readWorkbook(archive *zip.Reader, fileName string) error {
	w := workbook{archive: archive, serialDay: serialDay1900}
	if err := w.readTabs(); err != nil {
		return err
	}
	stringsPart, err := w.readRelations()
	if err == nil && stringsPart != "" {
		err = w.readStrings(stringsPart, &r.text)
	}
	if err != nil {
		return err
	}
	for _, tab := range w.tabs {
		err := r.readSheet(sheet{
			name:      fileName + " " + tab.name,
			readings:  []iter.Seq2[record, error]{w.records(tab.part)},
			serialDay: w.serialDay,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// readTabs lists the sheets that the member can see.
func (w *workbook) readTabs() error {
	for token, err := range tokens(w.archive, workbookPart) {
		if err != nil {
			return err
		}
		switch element, _ := token.(xml.StartElement); element.Name.Local {
		case "workbookPr":
			if isTrue(attribute(element, "date1904")) {
				w.serialDay = serialDay1904
			}
		case "sheet":
			if state := attribute(element, "state"); state == "" || state == "visible" {
				w.tabs = append(w.tabs, tab{name: clip(attribute(element, "name"), maxLabelLength), id: attribute(element, "id")})
			}
		}
		if len(w.tabs) > maxSheets {
			return errTooManySheets
		}
	}
	return nil
}

// readRelations finds each tab's part, and that of the shared strings.
func (w *workbook) readRelations() (stringsPart string, err error) {
	for token, err := range tokens(w.archive, relationsPart) {
		if err != nil {
			return "", err
		}
		element, _ := token.(xml.StartElement)
		if element.Name.Local != "Relationship" {
			continue
		}
		part, absolute := strings.CutPrefix(attribute(element, "Target"), "/")
		if !absolute {
			part = path.Join(path.Dir(workbookPart), part)
		}
		id := attribute(element, "Id")
		// One tab to a part: a part that was read twice would escape the budget.
		used := slices.ContainsFunc(w.tabs, func(t tab) bool { return t.part == part })
		if i := slices.IndexFunc(w.tabs, func(t tab) bool { return t.id == id }); i >= 0 && !used {
			w.tabs[i].part = part
		}
		if path.Base(attribute(element, "Type")) == "sharedStrings" {
			stringsPart = part
		}
	}
	return stringsPart, nil
}

func (w *workbook) readStrings(part string, room *quota) error {
	var value cellText
	for token, err := range tokens(w.archive, part) {
		if err != nil {
			return err
		}
		value.see(token)
		if end, _ := token.(xml.EndElement); end.Name.Local == "si" {
			text := unescapeControls(value.take())
			if err := room.spend(len(text) + stringOverhead); err != nil {
				return err
			}
			w.strings = append(w.strings, text)
		}
	}
	return nil
}
