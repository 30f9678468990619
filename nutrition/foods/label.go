package foods

import (
	"slices"
	"strings"
	"unicode/utf16"

	"clubfuel/nutrition"
)

// maxLabelLength is in UTF-16 units.
const maxLabelLength = 100

func fits(text string) bool {
	length := 0
	for _, r := range text {
		length += utf16.RuneLen(r)
	}
	return length <= maxLabelLength
}

// calorieLabel is read back as a kindLabel token, which is never an amount.
func calorieLabel(items ...nutrition.Item) string {
	var sum nutrition.Totals
	for _, item := range items {
		sum = sum.Plus(item.Totals())
	}
	return " " + labelMark + " " + sum.Calories.Calories() + " Cal"
}

// spell writes items as a line. With exact, the names of table foods go in
// brackets, where neither their commas nor a member's choices affect them.
func spell(items []nutrition.Item, exact bool) string {
	// Typed figures are recalled by name and calories, so each needs its own label.
	labelEach := slices.ContainsFunc(items, func(item nutrition.Item) bool { return item.Source == "" })
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = item.Name
		if isTabled(item) && (exact || strings.Contains(item.Name, ",")) {
			parts[i] = "[" + item.Name + "]"
		}
		if item.Source != "" {
			parts[i] += ", " + spellCount(item.Portion.Count) + " " + item.Portion.UnitName()
		}
		if labelEach {
			parts[i] += calorieLabel(item)
		}
	}
	if labelEach {
		return strings.Join(parts, " + ")
	}
	return strings.Join(parts, " + ") + calorieLabel(items...)
}

func isTabled(item nutrition.Item) bool {
	return item.Source == sourceSR || item.Source == sourceFNDDS || item.Source == sourceRecipe
}

func spellCount(count nutrition.Amount) string {
	const exactDecimals = 6
	switch count {
	case nutrition.One.Scale(1, 3):
		return "1/3"
	case nutrition.One.Scale(2, 3):
		return "2/3"
	}
	return count.Plain(exactDecimals)
}

// sureItems returns what the parts would log, if none needs a question.
func sureItems(parts []Part) []nutrition.Item {
	if !allSure(parts) {
		return nil
	}
	items := make([]nutrition.Item, len(parts))
	for i, part := range parts {
		items[i] = part.Matches[0].Item
	}
	return items
}
