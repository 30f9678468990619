package foods

import (
	"strings"
	"unicode/utf16"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/decide"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// maxLabelLength is in UTF-16 units.
const maxLabelLength = 100

func fitsLabel(text string) bool {
	length := 0
	for _, r := range text {
		length += utf16.RuneLen(r)
	}
	return length <= maxLabelLength
}

// calorieLabel is read back as a label, which is never an amount or a figure.
func calorieLabel(items ...nutrition.Item) string {
	return " " + lexicon.LabelMark + " " + caloriesOf(items)
}

// totalLabel ends a line that is offered as it was typed. The reader passes over it.
func totalLabel(items []nutrition.Item) string {
	return " " + lexicon.TotalMark + " " + caloriesOf(items)
}

func caloriesOf(items []nutrition.Item) string {
	var sum nutrition.Totals
	for _, item := range items {
		sum = sum.Plus(item.Totals())
	}
	return sum.Calories.Calories() + " Cal"
}

// spell writes items as a line. With exact, the names of table foods go in
// brackets, where neither their commas nor a member's choices affect them.
func (c *Catalog) spell(items []nutrition.Item, exact bool) string {
	parts, labelEach := make([]string, len(items)), false
	for i, item := range items {
		tabled := c.isTabled(item)
		if parts[i] = item.Name; tabled && (exact || strings.Contains(item.Name, ",")) {
			parts[i] = "[" + item.Name + "]"
		}
		if item.Source != "" {
			parts[i] += ", " + c.spellPortion(item.Portion)
		}
		// Learned figures are told from a table's by their calories, so each needs its own label.
		labelEach = labelEach || !tabled && item.Source != sourceOwn && item.Source != sourceClub
	}
	if !labelEach {
		return strings.Join(parts, " + ") + calorieLabel(items...)
	}
	for i := range parts {
		parts[i] += calorieLabel(items[i])
	}
	return strings.Join(parts, " + ")
}

func (c *Catalog) isTabled(item nutrition.Item) bool {
	switch item.Source {
	case "", sourceOwn, sourceClub, sourceLearned:
		return false
	}
	return c.table.Has(Key(item.Name))
}

// spellPortion writes a unit of the member's own, such as cookie, as a piece.
func (c *Catalog) spellPortion(p nutrition.Portion) string {
	const exactDecimals = 6
	if !c.isKnownUnit(p.Unit) {
		p.Unit = lexicon.Piece
	}
	count := p.Count.Plain(exactDecimals)
	switch p.Count {
	case nutrition.One.Scale(1, 3):
		count = "1/3"
	case nutrition.One.Scale(2, 3):
		count = "2/3"
	}
	return count + " " + p.UnitName()
}

// isKnownUnit reports whether the reader knows a portion's unit.
func (c *Catalog) isKnownUnit(unit string) bool {
	if _, isUnit := c.lexicon.Unit(unit[strings.LastIndexByte(unit, ' ')+1:]); isUnit {
		return true
	}
	_, isWhole := c.lexicon.Unit(unit)
	_, isSize := c.lexicon.Size(lexicon.Join(c.lexicon.Words(unit)))
	return isWhole || isSize
}

// loggedItems returns what the parts would log, if none needs a question.
func loggedItems(parts []decide.Part) []nutrition.Item {
	items := make([]nutrition.Item, len(parts))
	for i, part := range parts {
		if part.Verdict != decide.Log {
			return nil
		}
		items[i] = part.Options[0].Item
	}
	return items
}
