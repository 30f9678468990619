package lexicon

import "slices"

// A member may have figures under a name such as "breakfast", "work lunch" or "starbucks", and use the same
// words to say when or where other foods were eaten.

// settingLength returns the length of such a name at tokens[i], if it is only a heading or a setting there, or else zero:
// "breakfast: 2 eggs", "went to subway and had a cookie".
func (l *Lexicon) settingLength(tokens []Token, i int, own Phrases[Kind]) int {
	_, length := own.Longest(tokens[i:])
	if length == 0 {
		return 0
	}
	isFood := func(t Token) bool { return l.KindOf(t.Text) == Food }
	name, before, rest := tokens[i:i+length], tokens[:i], tokens[i+length:]
	if slices.ContainsFunc(name, isFood) || !slices.ContainsFunc(before, isFood) && !slices.ContainsFunc(rest, isFood) {
		return 0
	}
	sitting := l.KindOf(name[length-1].Text) == Meal
	if !sitting && slices.ContainsFunc(name, func(t Token) bool { return l.KindOf(t.Text) == Strange }) {
		return 0 // it may be a dish, which the foods after it describe
	}
	told := len(before) > 0 && l.InSet("consuming", before[len(before)-1].Text)
	if l.leadsToSetting(before, sitting) || len(rest) > 0 && l.followsHeading(rest, sitting, told) {
		return length
	}
	return 0
}

// leadsToSetting reports whether the words end as "after", "as a" and "went to the" do.
func (l *Lexicon) leadsToSetting(before []Token, sitting bool) bool {
	last := len(before) - 1
	if last > 0 && (before[last].Text == "a" || before[last].Text == "the") {
		last--
	}
	if last < 0 {
		return false
	}
	word := before[last].Text
	return l.InSet("before a setting", word) || sitting && (word == "(" || l.InSet("before a sitting", word))
}

// followsHeading reports whether the words start as ": soup", "was soup" and "at tims, a bagel" do. A meal's
// name needs no mark before its foods.
func (l *Lexicon) followsHeading(rest []Token, sitting, told bool) bool {
	first := rest[0]
	switch {
	case first.Text == ":", first.Text == "-", l.InSet("after a heading", first.Text):
		return true
	case !sitting:
		return false
	case first.Text == "," && told && len(rest) > 1: // I had lunch, a burger
		return l.opensWithFood(rest[1:])
	}
	// In "had breakfast at 8 and a latte" it was eaten too.
	joiner := slices.IndexFunc(rest, func(t Token) bool { return slices.Contains([]string{",", "and", "with", "plus", "+", "then"}, t.Text) })
	return l.opensWithFood(rest) || l.InSet("after a sitting", first.Text) && (joiner < 0 || rest[joiner].Text == ",")
}

func (l *Lexicon) opensWithFood(tokens []Token) bool {
	if len(tokens) > 1 && (tokens[0].Role == Number || tokens[0].Text == "a" || tokens[0].Text == "an") {
		tokens = tokens[1:]
	}
	return l.KindOf(tokens[0].Text) == Food && !l.IsUnit(tokens[0].Text)
}
