// Gensr makes the built-in food table from usda_sr24.jar, the copy of USDA
// Standard Reference 24 in Debian's cronometer package.
//
// Usage: gensr usda_sr24.jar sr24.tsv.gz
package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path"
	"strconv"
	"strings"
)

const folder = "usda_sr24"

type value struct {
	Name   string  `xml:"name,attr"`
	Amount float64 `xml:"amount,attr"`
	Grams  float64 `xml:"grams,attr"`
}

type food struct {
	Number    string  `xml:"uid,attr"`
	Name      string  `xml:"name,attr"`
	Measures  []value `xml:"measure"`
	Nutrients []value `xml:"nutrient"`
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: gensr usda_sr24.jar sr24.tsv.gz")
	}
	if err := generate(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func generate(jarPath, dest string) error {
	jar, err := zip.OpenReader(jarPath)
	if err != nil {
		return err
	}
	defer jar.Close()
	var packed bytes.Buffer
	table, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	if err := errors.Join(writeTable(table, jar), table.Close()); err != nil {
		return err
	}
	return os.WriteFile(dest, packed.Bytes(), 0o644)
}

func writeTable(w io.Writer, jar fs.FS) error {
	deprecated, err := fs.ReadFile(jar, path.Join(folder, "deprecated.index"))
	if err != nil {
		return err
	}
	skip := map[string]bool{}
	for line := range strings.Lines(string(deprecated)) {
		number, _, _ := strings.Cut(line, "|")
		skip[number] = true
	}
	names, _ := fs.Glob(jar, folder+"/*.xml") // the pattern is valid
	for _, name := range names {
		if skip[strings.TrimSuffix(path.Base(name), ".xml")] {
			continue
		}
		f, err := readFood(jar, name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if _, err := io.WriteString(w, f.row()); err != nil {
			return err
		}
	}
	return nil
}

func readFood(jar fs.FS, name string) (food, error) {
	var f food
	data, err := fs.ReadFile(jar, name)
	if err == nil {
		err = xml.Unmarshal(bytes.ToValidUTF8(data, nil), &f)
	}
	return f, err
}

// row writes the line that package foods reads, or nothing for a food that
// lacks a figure. SR24 has neither other names nor report counts.
func (f food) row() string {
	amounts := map[string]float64{}
	for _, n := range f.Nutrients {
		amounts[n.Name] = n.Amount
	}
	fields := []string{f.Number, tidy(f.Name), "", "0"}
	for _, name := range []string{"Energy", "Fat", "Protein", "Carbs"} {
		amount, ok := amounts[name]
		if !ok {
			return ""
		}
		fields = append(fields, number(amount))
	}
	for _, m := range f.Measures {
		if m.Amount > 0 && m.Grams > 0 {
			fields = append(fields, number(m.Amount)+" "+tidy(m.Name), number(m.Grams))
		}
	}
	return strings.Join(fields, "\t") + "\n"
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

func number(f float64) string { return strconv.FormatFloat(f, 'f', -1, 32) }
