// Package foods turns a typed meal into diary items, using USDA's food tables
// and a member's own foods. It is the front of the meal reader, whose stages are
// in internal/. docs/foods.md describes how a line is read.
package foods

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

//go:embed data/*.tsv.gz data/*.tsv data/groups.txt data/dishes.txt data/apart.txt data/together.txt data/partners.txt data/modifiers.txt data/common.txt data/words/*.txt data/everyday/*.txt
var data embed.FS

// A Catalog holds the food tables. They never change, and it is safe for concurrent use.
type Catalog struct {
	lexicon  *lexicon.Lexicon
	table    *table.Table
	hasFNDDS bool
	saved    *indexCache[Saved, savedIndex]
	learned  *indexCache[Learned, table.LearnedIndex]
}

// Load returns the built-in table, with the FNDDS file that Install wrote at
// fnddsPath if there is one.
func Load(fnddsPath string) (*Catalog, error) {
	fndds, err := table.ReadInstalled(fnddsPath)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, err
	}
	if err != nil {
		return nil, unusable(fnddsPath, err)
	}
	c, err := newCatalog(fndds)
	switch {
	case errors.Is(err, table.ErrFNDDS):
		return nil, unusable(fnddsPath, err)
	case err != nil:
		return nil, fmt.Errorf("built-in food table: %w", err)
	}
	return c, nil
}

func unusable(path string, cause error) error {
	return fmt.Errorf("the food table %s cannot be used (%w): install it again, or delete it", path, cause)
}

// HasFNDDS reports whether Load found an installed FNDDS file.
func (c *Catalog) HasFNDDS() bool { return c.hasFNDDS }

// Install reads USDA's FNDDS "At A Glance" workbooks, and optionally its table
// of report counts, and writes the table that Load reads at dest. The files may
// come in any order and under any names. If it fails, dest is as it was.
func Install(dest string, files []string, progress io.Writer) error {
	return table.Install(dest, files, progress)
}

// Key folds a name's case, accents and spacing, so that names which differ
// only in those compare equal. It is empty only for a blank name.
func Key(name string) string { return lexicon.Key(name) }

func newCatalog(fndds string) (*Catalog, error) {
	c := &Catalog{hasFNDDS: fndds != "", saved: &indexCache[Saved, savedIndex]{}, learned: &indexCache[Learned, table.LearnedIndex]{}}
	var files dataFiles
	var lexiconErr, tableErr error
	var lexiconRead sync.WaitGroup
	lexiconRead.Go(func() { c.lexicon, lexiconErr = newLexicon() })
	c.table, tableErr = table.New(files.unpacked("sr28.tsv.gz"), fndds)
	lexiconRead.Wait()
	if err := errors.Join(files.err, lexiconErr, tableErr); err != nil {
		return nil, err
	}
	err := c.table.Index(c.lexicon, table.Files{
		Everyday: files.all("everyday/*.txt"), Groups: files.text("groups.txt"), Dishes: files.text("dishes.txt"),
		Apart: files.text("apart.txt"), Together: files.text("together.txt"), Modifiers: files.text("modifiers.txt"),
		Partners: files.text("partners.txt"), Common: files.text("common.txt"), Chains: files.text("chains.tsv"),
	})
	return c, errors.Join(files.err, err)
}

func newLexicon() (*lexicon.Lexicon, error) {
	var files dataFiles
	lex, err := lexicon.New(files.all("words/*.txt"), files.unpacked("wordnet.tsv.gz"))
	return lex, errors.Join(files.err, err)
}

// dataFiles reads the built-in files, and keeps any errors until the end.
type dataFiles struct{ err error }

func (d *dataFiles) read(name string) []byte {
	content, err := data.ReadFile(name)
	d.err = errors.Join(d.err, err)
	return content
}

func (d *dataFiles) text(name string) string { return string(d.read("data/" + name)) }

func (d *dataFiles) unpacked(name string) string {
	text, err := table.Unpack(bytes.NewReader(d.read("data/" + name)))
	d.err = errors.Join(d.err, err)
	return text
}

func (d *dataFiles) all(pattern string) []string {
	names, err := fs.Glob(data, "data/"+pattern)
	d.err = errors.Join(d.err, err)
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(d.read(name))
	}
	return texts
}
