package diary

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"

	"clubfuel/nutrition"
)

// A key is a positive hash of a row's date, name and figures, as far as they
// survive an export or a spreadsheet. Diaries store keys for ever, within
// fingerprints, so keyOf must never change.
type key int64

// figureDecimals is how many decimals a key tells apart and Export writes.
const figureDecimals = 2

func keyOf(row Row) key {
	text := strings.Join([]string{
		row.Date.String(), strings.ToLower(tidy(row.Name)), row.Calories.Fixed(figureDecimals),
		figureText(row.Fat), figureText(row.Protein), figureText(row.Carbs),
	}, "\n")
	sum := sha256.Sum256([]byte(text))
	return key(binary.BigEndian.Uint64(sum[:])>>1 | 1)
}

func figureText(f nutrition.Figure) string {
	if !f.Known {
		return ""
	}
	return f.Amount.Fixed(figureDecimals)
}

// fingerprint is the row's key, negated for a meal's or a day's total, so that
// a diary still knows a total after the member renames it.
func fingerprint(row Row, k key) int64 {
	if row.Origin.Grain != oneItem || row.Name == dayTotalName {
		return -int64(k)
	}
	return int64(k)
}

// importedKey is the key that the row had when imported, or zero.
func (r Row) importedKey() key { return key(max(r.Fingerprint, -r.Fingerprint)) }

func (r Row) isTotal() bool { return r.Fingerprint < 0 }
