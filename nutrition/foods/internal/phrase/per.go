package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// takePer reads what the figure at tokens[i] is for, and lets those words go:
// "per slice", "a can", "per 100 g", "/100g".
func (m *Mention) takePer(tokens []token, i int) {
	end, count := perStart(tokens, i), one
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
	case numbered && isNamedBefore(tokens[:i], unit):
		m.Figures.Per = count
	case count == one && (m.isCountedIn(unit) || isNamedBefore(tokens[:i], unit) && !m.NamesFood() || len(m.terms) == 0 && unit.Role == lexicon.Unit):
		m.Figures.Each = true
	case len(m.terms) == 0 && unit.Text == lexicon.Serving:
		m.Figures.Per, m.Figures.PerUnit = count, unit.Text
	case tokens[i+1].Text != "per" || unit.Role != lexicon.Unit && unit.Role != lexicon.Word || isFood(unit):
		return
	}
	for j := i + 1; j <= end; j++ {
		tokens[j].Role = lexicon.Idle
	}
}

func isNamedBefore(tokens []token, word token) bool {
	return word.Role == lexicon.Word && slices.Contains(lexicon.Texts(tokens), word.Text)
}

// markReported notes how the words that lead up to a figure bring it in.
func (f *Figures) markReported(lex *lexicon.Lexicon, lead []token) {
	last := len(lead) - 1
	for at(lead, last).Role == lexicon.Idle || lex.InSet("reporting link", at(lead, last).Text) {
		last--
	}
	verb, since := lead[max(last, 0):last+1], sinceFigure(lead)
	f.Corrects = f.Corrects || len(since) < len(lead) && (at(lead, last).Tag == Namely.String() || says(lex, since, "correcting")) && !says(lex, since, "eaten") && !says(lex, since, "additive")
	f.Reported = f.Reported || f.Corrects || f.Each || f.Per > 0 || says(lex, verb, "copula") || says(lex, verb, "reporting")
}

// isRate reports whether a sign gives the figure after it as a price would be: 3 beers @ 95 cal.
// The word "at" comes as often before a total.
func isRate(sign token) bool {
	return sign.Text == "x" || sign.Text == "each" || sign.Text == "at" && sign.End-sign.Start == len("@")
}

// perStart returns where the measure that a figure is for starts, or else zero.
func perStart(tokens []token, i int) int {
	next, unit, after := at(tokens, i+1), at(tokens, i+2), at(tokens, i+3)
	switch {
	case next.Text == "per", next.Text == "/", next.Text == "for" && unit.Role == lexicon.Number && after.Text != "of":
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

// isCountedIn reports whether a word is what the mention counts. The serving of
// "15 chips, 150 cal per serving" is not.
func (m *Mention) isCountedIn(word token) bool {
	if len(m.terms) > 0 && m.terms[len(m.terms)-1].unit != "" {
		return word.Text == m.terms[len(m.terms)-1].unit
	}
	return slices.Contains(lexicon.Texts(m.Words), word.Text) || slices.Contains([]string{lexicon.Piece, lexicon.Can, "bottle", "glass"}, word.Text)
}

// markWholes reads a figure that is for all of a food, of which the line gave the share
// eaten before: half a sub, the whole thing is 800 cal.
func markWholes(tokens []token) []token {
	figure := slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Nutrient })
	whole := slices.IndexFunc(tokens, func(t token) bool { return t.Text == lexicon.Whole && !t.Named && !t.Listed })
	count := slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Number })
	closes := whole == figure+1 && endsClause(tokens, whole+1) // 1200 calories whole
	if figure < 0 || count < 0 || count+1 >= min(whole, figure) || !closes && at(tokens, whole+1).Role != lexicon.Word && !isAmount(at(tokens, whole+1)) {
		return tokens
	}
	from, to, noun := whole, min(whole+2, len(tokens)), at(tokens, whole+1).Text
	for at(tokens, from-1).Role == lexicon.Idle || isWas(at(tokens, from-1)) || at(tokens, from-1).Text == "for" {
		from--
	}
	for isWas(at(tokens, to)) {
		to++
	}
	same := closes || noun == "thing" || noun == "one"
	if to != figure && from != figure+1 || !same && !slices.Contains(lexicon.Texts(tokens[:from]), noun) {
		return tokens
	}
	for i := from; i < to; i++ {
		tokens[i].Role, tokens[i].Tag = lexicon.Idle, ""
	}
	switch share := tokens[count].Value; {
	case share < one:
		end := tokens[figure].End
		return slices.Insert(tokens, figure+1, token{Role: lexicon.Idle, Text: "each", Start: end, End: end})
	case share > one && !same: // nothing says how many slices the whole pizza had
		hush(tokens[figure : figure+1])
	}
	return tokens
}

// markEaches reads "2 packs, each pack is 60 cal" as "2 packs, 60 cal each".
func markEaches(tokens []token) {
	for i, t := range tokens {
		figure := i + 2
		for isWas(at(tokens, figure)) {
			figure++
		}
		noun := at(tokens, i+1).Text
		if t.Text == "each" && at(tokens, figure).Role == lexicon.Nutrient && (noun == "one" || slices.Contains(lexicon.Texts(tokens[:i]), noun)) {
			for j := i + 1; j < figure; j++ {
				tokens[j].Role, tokens[j].Text, tokens[j].Tag = lexicon.Idle, "each", ""
			}
		}
	}
}

// dropSpent lets go of calories that were burned, are left or are a goal, rather than eaten.
func dropSpent(lex *lexicon.Lexicon, tokens []token) {
	for i, t := range tokens {
		if !isEnergy(t) {
			continue
		}
		before, after := at(tokens, i-1), at(tokens, i+1)
		if before.Role == lexicon.Idle {
			before = at(tokens, i-2)
		}
		exercise := lex.InSet("exercise", after.Text) && before.Role == lexicon.Article || // a 500 calorie workout
			isWas(before) && before.Text != ":" && lex.InSet("exercise", at(tokens, i-2).Text) && !slices.ContainsFunc(clauseAround(tokens, i), isFood)
		spent := lex.InSet("spent", after.Text) && at(tokens, i+2).Role != lexicon.Word && !isCount(at(tokens, i+2)) || lex.InSet("burned", before.Text)
		goal := says(lex, tokens[max(i-3, 0):i], "goal") && lex.InSet("bound", at(tokens, i-1).Text) && !mayBeFood(after)
		if exercise || spent || goal {
			hush(tokens[i : i+1])
		}
	}
}

// nameReported reads a bare number as calories where it follows a word such as "says", or
// where it ends a statement after another food's calories: the soup was 150, the roll 120.
func nameReported(lex *lexicon.Lexicon, tokens []token) []token {
	const fewestCalories = 20 * one
	for i := 0; i < len(tokens); i++ {
		t, before, next := tokens[i], at(tokens, i-1), at(tokens, i+1)
		if t.Role != lexicon.Number || t.Value < fewestCalories || i+1 < len(tokens) && !opensStatement(lex, next) {
			continue
		}
		told := says(lex, []token{before}, "copula") || lex.InSet("reporting link", before.Text) || isFood(before) && at(tokens, i-2).Text == "the"
		if lex.InSet("reporting", before.Text) || told && slices.ContainsFunc(tokens[:i], isEnergy) || isSecondGuess(lex, tokens, i) {
			tokens = slices.Insert(tokens, i+1, token{Role: lexicon.Nutrient, Text: "cal", Tag: tagCalories, Start: t.End, End: t.End})
		}
	}
	return tokens
}

// isSecondGuess reports whether a number takes back the calories before it, which it is of a size with:
// the menu says 800, but I'd guess 1000.
func isSecondGuess(lex *lexicon.Lexicon, tokens []token, i int) bool {
	const mostRatio = 3
	since := sinceFigure(tokens[:i])
	first, second := at(tokens, i-len(since)-2).Value, tokens[i].Value
	return len(since) < i && says(lex, since, "correcting") && !says(lex, since, "eaten") && !slices.ContainsFunc(since, isFood) &&
		max(first, second) < mostRatio*min(first, second)
}

// sinceFigure returns the tokens after the last nutrient, or all of them if there is none.
func sinceFigure(tokens []token) []token {
	from := len(tokens)
	for from > 0 && tokens[from-1].Role != lexicon.Nutrient {
		from--
	}
	return tokens[from:]
}

// dropSources lets go of where a figure was read, which would otherwise be logged
// with it: the box says 320 calories for the pizza.
func dropSources(lex *lexicon.Lexicon, tokens []token) {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.Role == lexicon.Nutrient }) {
		return
	}
	for i, t := range tokens {
		if lex.InSet("reporting", t.Text) && at(tokens, i-1).Role != lexicon.Link && at(tokens, i-1).Role != lexicon.Nutrient && !isFood(at(tokens, i-1)) && i > 0 {
			hush(tokens[i-1 : i+1])
		}
		if (t.Role == lexicon.Word || t.Role == lexicon.Unit) && !t.Named && !t.Listed && !isFood(t) && at(tokens, i+1).Role != lexicon.Word && isFigureTalk(lex, tokens, i) {
			hush(tokens[i : i+1])
		}
	}
}

// isFigureTalk reports whether a word only says how a figure was got: I calculated 185 cal, 510 cal on the sign.
func isFigureTalk(lex *lexicon.Lexicon, tokens []token, i int) bool {
	figure := i + 1
	for t := at(tokens, figure); slices.Contains([]string{"in", "at", "to", "as", "out"}, t.Text) || t.Role == lexicon.Idle; t = at(tokens, figure) {
		figure++
	}
	// A word between a comma and "at 450 cal" is a verb: wrap, listed at 450 cal.
	isVerb := figure > i+1 && tokens[i+1].Role != lexicon.Idle && isEnergy(at(tokens, figure)) && isTalkWord(tokens[i]) && at(tokens, i-1).Text == ","
	return isVerb || lex.InSet("reckoning", tokens[i].Text) || lex.InSet("signage", tokens[i].Text) && at(tokens, i-1).Text == "the" && at(tokens, i-2).Text == "on"
}
