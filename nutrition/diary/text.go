package diary

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	separators    = ",;\t|"
	byteOrderMark = "\ufeff"
)

// textSheet reads a CSV file with each separator in turn, so that titles,
// decimal commas and commas in names cannot mislead a guess.
func textSheet(name string, open func() (io.ReadCloser, error)) sheet {
	s := sheet{name: name, delimited: true, serialDay: serialDay1900}
	for _, separator := range []byte(separators) {
		s.readings = append(s.readings, textRecords(open, separator))
	}
	return s
}

func textRecords(open func() (io.ReadCloser, error), separator byte) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		file, err := open()
		if err != nil {
			yield(record{}, err)
			return
		}
		defer file.Close()
		s := splitter{in: bufio.NewReader(fromUnicode(file)), separator: separator}
		for {
			rec, err := s.next()
			if errors.Is(err, io.EOF) || !yield(rec, err) || err != nil {
				return
			}
		}
	}
}

// fromUnicode drops a byte order mark and turns UTF-16 into UTF-8.
func fromUnicode(file io.Reader) io.Reader {
	in := bufio.NewReader(file)
	var unmarked transform.Transformer = transform.Nop
	switch head, _ := in.Peek(2); bytes.IndexByte(head, 0) {
	case 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return transform.NewReader(in, unicode.BOMOverride(unmarked))
}

// fromLegacy decodes a cell that is not UTF-8, as Excel's plain CSV is not.
func fromLegacy(cell string) string {
	if utf8.ValidString(cell) {
		return cell
	}
	// The Mac's à, ç, é, è and ê are bytes that Windows text hardly uses.
	isMacAccent := func(b byte) bool { return b == 0x88 || 0x8d <= b && b <= 0x90 }
	encoding := charmap.Windows1252
	if slices.ContainsFunc([]byte(cell), isMacAccent) {
		encoding = charmap.Macintosh
	}
	decoded, _ := encoding.NewDecoder().String(cell) // every byte decodes
	return decoded
}
