// Package foods turns a typed meal into diary items, using USDA's food tables
// and a member's saved foods. docs/foods.md describes how a line is read.
package foods

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

//go:embed data/sr24.tsv.gz data/words.txt data/everyday/*.txt
var data embed.FS

// A Catalog holds the food tables. It is immutable, and safe for concurrent use.
type Catalog struct {
	vocabulary *vocabulary
	tables     *index
	everyday   *names
	compounds  phrases // the names and qualifiers of several words
	speller    *speller
	hasFNDDS   bool
}

// Load returns the built-in table, with the FNDDS file that Install wrote at
// fnddsPath if there is one.
func Load(fnddsPath string) (*Catalog, error) {
	fndds, err := readInstalled(fnddsPath)
	if err != nil {
		return nil, err
	}
	c, err := newCatalog(fndds)
	if err != nil {
		return nil, fmt.Errorf("built-in food table: %w", err)
	}
	return c, nil
}

// HasFNDDS reports whether Load found an installed FNDDS file.
func (c *Catalog) HasFNDDS() bool { return c.hasFNDDS }

func newCatalog(fndds []*record) (*Catalog, error) {
	packed, packedErr := data.ReadFile("data/sr24.tsv.gz")
	words, wordsErr := data.ReadFile("data/words.txt")
	text, textErr := unpack(bytes.NewReader(packed))
	records, recordsErr := parseTable(text, refSR, sourceSR)
	if err := errors.Join(packedErr, wordsErr, textErr, recordsErr); err != nil {
		return nil, err
	}
	c := &Catalog{vocabulary: parseVocabulary(string(words)), everyday: newNames(), hasFNDDS: len(fndds) > 0}
	c.tables = newIndex(c.vocabulary, slices.Concat(fndds, records))
	if err := c.readEveryday(); err != nil {
		return nil, err
	}
	c.speller, c.compounds = newSpeller(c), compoundsOf(c.vocabulary)
	if c.hasFNDDS {
		c.adoptFNDDS()
	}
	return c, nil
}

func (c *Catalog) readEveryday() error {
	files, err := fs.Glob(data, "data/everyday/*.txt")
	for _, file := range files {
		text, readErr := data.ReadFile(file)
		err = errors.Join(err, readErr, c.addEveryday(string(text)))
	}
	return err
}

func compoundsOf(v *vocabulary) phrases {
	compounds := phrases{}
	for name, set := range v.sets {
		if name == setFiller || name == setNeutral {
			continue
		}
		for _, list := range set {
			for _, words := range list {
				if len(words) > 1 {
					compounds.add(words)
				}
			}
		}
	}
	return compounds
}

// readInstalled returns no records if nothing is installed at path.
func readInstalled(path string) ([]*record, error) {
	packed, err := os.Open(path)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer packed.Close()
	text, err := unpack(packed)
	if err != nil {
		return nil, unusable(path, err)
	}
	rows, current := strings.CutPrefix(text, installedHeader)
	if !current {
		return nil, unusable(path, errors.New("another version wrote it"))
	}
	records, err := parseTable(rows, refFNDDS, sourceFNDDS)
	if err != nil {
		return nil, unusable(path, err)
	}
	return records, nil
}

func unusable(path string, cause error) error {
	return fmt.Errorf("the food table %s cannot be used (%w): install it again, or delete it", path, cause)
}
