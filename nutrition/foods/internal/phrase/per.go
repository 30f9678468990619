package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// takePer reads what the figure at tokens[i] is for, and lets those words go:
// "per slice", "a can", "per 100 g", "/100g".
func (m *Mention) takePer(lex *lexicon.Lexicon, tokens []token, i int) {
	end, count := perStart(tokens, i), one
	if whole := i + 3; at(tokens, i+1).Text == "for" && at(tokens, whole).Text == lexicon.Whole && m.HasWord(at(tokens, whole+1).Text) {
		tokens[whole].Role, tokens[whole+1].Role = lexicon.Idle, lexicon.Idle // pizza, 900 calories for the whole pizza
	}
	if end == 0 {
		return
	}
	if at(tokens, end).Role == lexicon.Number {
		count, end = tokens[end].Value, end+1
	}
	switch unit, numbered := at(tokens, end), tokens[end-1].Role == lexicon.Number; {
	case lexicon.IsExact(unit.Text), numbered && count != one && unit.Role == lexicon.Unit:
		m.Figures.Per, m.Figures.PerUnit = count, unit.Text
	case numbered && unit.Role != lexicon.Unit && unit.Role != lexicon.Word:
		m.Figures.Per, end = count, end-1
	case numbered && isNamedBefore(tokens[:i], unit), numbered && count > one && m.countsPieces() && isFood(unit) && endsAside(tokens, end+1): // 4 Oreos, 160 cal for 3 cookies
		m.Figures.Per = count
	case count == one && (m.isCountedIn(lex, unit, tokens[i+1].Text == "per") || isNamedBefore(tokens[:i], unit) && !m.NamesFood() || len(m.terms) == 0 && unit.Role == lexicon.Unit):
		if m.Figures.Each = true; len(m.terms) == 0 && unit.Role == lexicon.Unit {
			m.Figures.Per, m.Figures.PerUnit = count, unit.Text
		}
	case !m.counted() && unit.Text == lexicon.Serving, len(m.terms) == 0 && unit.Is(lexicon.Form): // 90 cal per slice, 2 slices
		m.Figures.Per, m.Figures.PerUnit, m.Figures.Each = count, unit.Text, m.Figures.Each || len(m.terms) > 0
	case tokens[i+1].Text != "per" || unit.Role != lexicon.Unit && unit.Role != lexicon.Word || isFood(unit):
		return
	}
	for j := i + 1; j <= end; j++ {
		tokens[j].Role = lexicon.Idle
	}
}

func (m *Mention) countsPieces() bool {
	return len(m.terms) == 1 && m.terms[0].unit == "" && m.terms[0].number > one
}

func isNamedBefore(tokens []token, word token) bool {
	return word.Role == lexicon.Word && slices.Contains(lexicon.Texts(tokens), word.Text)
}

// isRateSign reports whether a sign gives the figure after it as a price would be: 3 beers @ 95 cal.
// The word "at" comes as often before a total.
func isRateSign(sign token) bool {
	return sign.Text == "x" || sign.Text == "each" || sign.Text == "at" && sign.End-sign.Start == len("@")
}

// mayBeForEach finds the figure of "3 beers at 140 cal" and of "bar x2 190 cal".
func mayBeForEach(tokens []token, i int) bool {
	priced := at(tokens, i-1).Text == "at" && at(tokens, i-2).Text != "me"
	return priced || slices.ContainsFunc(tokens, func(t token) bool { return t.Role == lexicon.Times })
}

// perStart returns where the measure that a figure is for starts, or else zero.
func perStart(tokens []token, i int) int {
	next, unit, after := at(tokens, i+1), at(tokens, i+2), at(tokens, i+3)
	switch {
	case next.Text == "per", next.Text == "/", next.Text == "for" && unit.Role == lexicon.Number && after.Text != "of" && at(tokens, i+4).Text != "of":
		return i + 2
	case unit.Role != lexicon.Unit || after.Role == lexicon.Word || after.Text == "of":
		return 0
	case next.Role == lexicon.Article:
		return i + 2
	case next.Role == lexicon.Number && next.Start == tokens[i].End+len("/"):
		return i + 1
	}
	return 0
}

// isCountedIn reports whether a word is what the mention counts. The serving of "15 chips, 150 cal
// per serving" is not. After "per", any food's name is: 4 Oreos, 53 cal per cookie.
func (m *Mention) isCountedIn(lex *lexicon.Lexicon, word token, afterPer bool) bool {
	isPiece := lex.InSet("one piece", word.Text)
	if len(m.terms) > 0 && m.terms[len(m.terms)-1].unit != "" {
		unit := m.terms[len(m.terms)-1].unit
		return word.Text == unit || unit == lexicon.Piece && isPiece
	}
	return m.HasWord(word.Text) || isPiece && (len(m.terms) > 0 || word.Text != lexicon.Slice) || afterPer && len(m.terms) > 0 && isFood(word)
}
