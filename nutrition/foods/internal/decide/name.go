package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
)

// ReadName reads a line whose figures are given apart from it, as one part that looks nothing up. All of the line is
// its name, but for a day at either end, more figures or a suggestion's calories.
func (r *Reader) ReadName(text string) Meal {
	var meal Meal
	item, stated := nutrition.Item{Name: text, Portion: nutrition.Portion{Count: one}}, false
	if strings.Contains(text, lexicon.TotalMark) {
		item.Name = strings.TrimSpace(lexicon.Tidy(text))
	}
	// Most names are only words, and are then spared the rest.
	if tokens := r.Tokens(item.Name); slices.ContainsFunc(tokens, func(t token) bool { return t.Role != lexicon.Word }) {
		item.Name, meal.Line.Day = r.withoutDay(item.Name, tokens)
		item.Name = r.withoutLead(item.Name)
		if slices.ContainsFunc(r.Parse(item.Name).Mentions, givesCalories) {
			item, stated = r.withLinesFigures(item)
		}
	}
	meal.Parts = []Part{{Text: text, Name: item.Name, Servings: one, Stated: stated, Options: []Option{{Item: item}}}}
	return meal
}

// withoutDay takes a day off either end of a name, if it is surely no part of the name.
func (r *Reader) withoutDay(name string, tokens []token) (string, phrase.Day) {
	if frame, framed := phrase.FindFrame(r.Lex, name, tokens); framed && frame.Day.IsSurelyAnother() {
		return name[frame.From:frame.To], frame.Day
	}
	if sitting, only := onlySitting(name, tokens); only {
		if day := r.Parse(name).Day; day.IsSurelyAnother() {
			return sitting, day
		}
	}
	return name, phrase.Day{}
}

// onlySitting reports whether a line has no word but, at most, a meal's name, and returns that: lunch yesterday.
func onlySitting(line string, tokens []token) (name string, only bool) {
	name = quickAdd
	for _, t := range tokens {
		switch {
		case t.Is(lexicon.Meal):
			name = line[t.Start:t.End]
		case t.Role != lexicon.Day && t.Role != lexicon.Link && t.Text != "last":
			return "", false
		}
	}
	return name, true
}

// givesCalories is false for one nutrient alone, which may be a pack's weight: Arla Protein 200g.
func givesCalories(m phrase.Mention) bool {
	return m.Label != "" || m.Figures.Calories.Known || m.Figures.Count() > 1
}

// withoutLead takes "I had" or "ate" off a name that goes on to a food.
func (r *Reader) withoutLead(name string) string {
	tokens := r.Tokens(name)
	at := slices.IndexFunc(tokens, func(t token) bool { return t.Role != lexicon.Talk && t.Role != lexicon.Link })
	if at < 1 || !r.anyIn("eaten", r.Lex.Words(name[:tokens[at].Start])) {
		return name
	}
	return name[tokens[at].Start:]
}

// withLinesFigures gives an item the amount of a picked suggestion, or the figures that its name states.
// Those that do not end the name stay in it: a 100 calorie pack.
func (r *Reader) withLinesFigures(item nutrition.Item) (_ nutrition.Item, stated bool) {
	parts, tokens := r.Read(item.Name).Parts, r.Tokens(item.Name)
	if len(parts) != 1 || parts[0].Verdict != Log {
		item.Name, _, _ = strings.Cut(item.Name, " "+lexicon.LabelMark)
		return item, false
	}
	read, m, last := parts[0].Options[0].Item, parts[0].Mention, tokens[len(tokens)-1]
	switch {
	case m.Label != "":
		return nutrition.Item{Name: read.Name, Portion: read.Portion}, false
	case !parts[0].Stated:
		return item, false
	case len(m.Words) > 0 && len(m.Brand) == 0 && m.End > m.LastWord().End && last.Role != lexicon.Word && (last.Role != lexicon.Unit || last.Tag == lexicon.Gram):
		return read, true
	}
	item.Facts = read.Facts
	return item, true
}
