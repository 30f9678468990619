package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
)

// ReadName reads a line whose figures are given apart from it, as one part that looks nothing up. All of
// the line is its name, unless it also has a day, more figures or a suggestion's calories.
func (r *Reader) ReadName(text string) Meal {
	meal := Meal{Line: r.Parse(lexicon.Tidy(text))}
	if meal.Line.Day.MayBeName() {
		meal.Line.Day, meal.Line.OtherDays = phrase.Day{}, nil
	}
	item, stated := nutrition.Item{Name: text, Portion: nutrition.Portion{Count: one}}, false
	if meal.Line.Day != (phrase.Day{}) {
		item.Name = foodsOf(meal.Line)
	}
	if strings.Contains(text, lexicon.TotalMark) {
		item.Name = strings.TrimSpace(lexicon.Tidy(item.Name))
	}
	if slices.ContainsFunc(meal.Line.Mentions, func(m phrase.Mention) bool { return m.HasFigures() }) {
		item, stated = withLinesFigures(item, r.Read(text).Parts)
	}
	meal.Parts = []Part{{Text: text, Name: item.Name, Servings: one, Stated: stated, Options: []Option{{Item: item}}}}
	return meal
}

// foodsOf returns a line from its first food to its last, or all of it if it names none.
func foodsOf(line phrase.Line) string {
	foods := slices.DeleteFunc(slices.Clone(line.Mentions), func(m phrase.Mention) bool { return !m.NamesFood() })
	if len(foods) == 0 || foods[0].Start >= foods[len(foods)-1].End {
		return line.Text
	}
	return balanced(line.Text, foods[0].Start, foods[len(foods)-1].End)
}

// withLinesFigures gives an item the amount of a picked suggestion, or the figures that its line states.
// Figures before a name are part of it: a 100 calorie pack.
func withLinesFigures(item nutrition.Item, parts []Part) (_ nutrition.Item, stated bool) {
	if len(parts) != 1 || parts[0].Verdict != Log {
		item.Name, _, _ = strings.Cut(item.Name, " "+lexicon.LabelMark)
		return item, false
	}
	read, m := parts[0].Options[0].Item, parts[0].Mention
	switch {
	case m.Label != "":
		return nutrition.Item{Name: read.Name, Portion: read.Portion}, false
	case !parts[0].Stated:
		return item, false
	case len(m.Words) > 0 && m.End > m.LastWord().End:
		return read, true
	}
	item.Facts = read.Facts
	return item, true
}
