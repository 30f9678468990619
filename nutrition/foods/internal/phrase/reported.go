package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A sentence may say where a figure was read, take it back, or give one that is of no food.

// markReported notes how the words that lead up to a figure bring it in.
func (f *Figures) markReported(lex *lexicon.Lexicon, lead []token) {
	last := len(lead) - 1
	for at(lead, last).Role == lexicon.Idle || lex.InSet("reporting link", at(lead, last).Text) {
		last--
	}
	verb, since := lead[max(last, 0):last+1], sinceFigure(lead)
	turns := at(lead, last).Tag == Namely.String() || hasWordOf(lex, since, "correcting")
	f.Corrects = f.Corrects || len(since) < len(lead) && turns && !hasWordOf(lex, since, "eaten") && !hasWordOf(lex, since, "additive")
	f.Reported = f.Reported || f.Corrects || f.Each || f.Per > 0 || hasWordOf(lex, verb, "copula") || hasWordOf(lex, verb, "reporting")
}

// isForNextFood finds the figure of "2 eggs, 50 calories for the butter".
func isForNextFood(tokens []token, figure int) bool {
	end := figure + 2
	if at(tokens, end).Text == "the" {
		end++
	}
	for at(tokens, end).Role == lexicon.Word {
		end++
	}
	return at(tokens, figure+1).Text == "for" && isFood(at(tokens, end-1)) && !isAmount(at(tokens, end))
}

// dropSpent lets go of figures that were burned, are left or are a goal, rather than eaten.
func dropSpent(lex *lexicon.Lexicon, tokens []token) {
	for i, t := range tokens {
		if t.Role != lexicon.Nutrient {
			continue
		}
		before, after := at(tokens, i-1), at(tokens, i+1)
		if before.Role == lexicon.Idle {
			before = at(tokens, i-2)
		}
		opens := i == 0 && at(tokens, i+2).Text == "class" && at(tokens, i+3).Role != lexicon.Word // 400 cal spin class
		leads := lex.InSet("exercise", after.Text) && before.Role == lexicon.Article               // a 500 calorie workout
		exercise := opens || leads || followsExercise(lex, tokens, i)
		spent := lex.InSet("spent", after.Text) && at(tokens, i+2).Role != lexicon.Word && !isCount(at(tokens, i+2)) || lex.InSet("burned", before.Text) ||
			before.Text == "off" && lex.InSet("exerted", at(tokens, i-2).Text)
		goal := hasWordOf(lex, tokens[max(i-3, 0):i], "goal") && lex.InSet("bound", at(tokens, i-1).Text) && !mayBeFood(after)
		goal = goal || lex.InSet("attaining", before.Text) && at(tokens, i-2).Text == "to" && after.Text != "of"
		// Grams of a nutrient after a food are that food's, even in "gets me 20 g protein".
		mayBeDays := isEnergy(t) || !slices.ContainsFunc(tokens[:i], isFood)
		asked := !slices.ContainsFunc(tokens, mayBeFood) && isQuestion(lex, tokens) // is 1800 calories enough?
		if asked || goal || exercise && isEnergy(t) || mayBeDays && (spent || isDaysTally(lex, tokens, i)) {
			markAsTalk(tokens[i : i+1])
		}
	}
}

// followsExercise finds the figures of "cardio 300 calories" and "the run was 400 cal". Those of "after my run 300 calories" were eaten.
func followsExercise(lex *lexicon.Lexicon, tokens []token, figure int) bool {
	name, clause := figure-1, clauseAround(tokens, figure)
	if t := at(tokens, name); t.Role == lexicon.Idle {
		name--
	}
	if t := at(tokens, name); isWas(t) && t.Text != ":" {
		name--
	} else if hasWordOf(lex, clause, "around exercise") || hasWordOf(lex, clause, "eaten") || hasWordOf(lex, clause, "pronoun") || mayBeFood(at(tokens, figure+1)) {
		return false
	}
	isErrand := func(t token) bool { return isFood(t) || t.Is(lexicon.Chain) || t.Is(lexicon.Meal) } // a Starbucks run
	return lex.InSet("exercise", at(tokens, name).Text) && !slices.ContainsFunc(clause, isErrand)
}

// isDaysTally reports whether the calories at tokens[i] are where a meal leaves the day: 2 eggs, puts me at 1800 cal.
func isDaysTally(lex *lexicon.Lexicon, tokens []token, i int) bool {
	from, to := shortClauseAround(lex, tokens, i)
	clause := tokens[from:to]
	apart := slices.ContainsFunc(tokens[:from], isFood) || slices.ContainsFunc(tokens[to:], isFood) && hasWordOf(lex, tokens[to:], "eaten")
	return apart && !slices.ContainsFunc(clause, isFood) && lex.HasCue("tally", clause)
}

// nameReported reads a bare number as calories where it follows a word such as "says", or
// where it ends a statement after another food's calories: the soup was 150, the roll 120.
func nameReported(lex *lexicon.Lexicon, tokens []token) []token {
	const fewestCalories = 20 * one
	for i := 0; i < len(tokens); i++ {
		t, before, next := tokens[i], at(tokens, i-1), at(tokens, i+1)
		rate := next.Text == "each" || next.Text == "per" || next.Text == "for" && at(tokens, i+2).Role == lexicon.Number
		forFood := before.Role == lexicon.Link && !isWas(before) && isForNextFood(tokens, i) // 400 calories for the wrap, 150 for the chips
		if t.Role != lexicon.Number || t.Value < fewestCalories || i+1 < len(tokens) && !opensStatement(lex, next) && !rate && !forFood {
			continue
		}
		told := forFood || hasWordOf(lex, []token{before}, "copula") || lex.InSet("reporting link", before.Text) ||
			isFood(before) && at(tokens, i-2).Text == "the" && (!before.Plural || t.Value >= 2*fewestCalories)
		if lex.InSet("reporting", before.Text) && at(tokens, i-2).Text != "scale" || told && followsCalories(tokens[:i]) || isSecondGuess(lex, tokens, i) {
			tokens = slices.Insert(tokens, i+1, token{Role: lexicon.Nutrient, Text: "cal", Tag: tagCalories, Start: t.End, End: t.End})
		}
	}
	return tokens
}

// followsCalories reports whether calories have been stated, and nothing since says that the next number is only what was expected.
func followsCalories(lead []token) bool {
	return slices.ContainsFunc(lead, isEnergy) && !slices.Contains(lexicon.Texts(sinceFigure(lead)), "thought")
}

// isSecondGuess reports whether a number takes back the calories before it, which it is of a size with:
// the menu says 800, but I'd guess 1000.
func isSecondGuess(lex *lexicon.Lexicon, tokens []token, i int) bool {
	const mostRatio = 3
	since := sinceFigure(tokens[:i])
	first, second := at(tokens, i-len(since)-2).Value, tokens[i].Value
	turns := hasWordOf(lex, since, "correcting") || at(tokens, i-1).Tag == Namely.String() && i == len(tokens)-1
	return len(since) < i && turns && !hasWordOf(lex, since, "eaten") && !slices.ContainsFunc(since, isFood) &&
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
	if !slices.ContainsFunc(tokens, isNutrient) {
		return
	}
	for i, t := range tokens {
		if lex.InSet("reporting", t.Text) && at(tokens, i-1).Role != lexicon.Link && at(tokens, i-1).Role != lexicon.Nutrient && !isFood(at(tokens, i-1)) && i > 0 {
			markAsTalk(tokens[i-1 : i+1])
		}
		if (t.Role == lexicon.Word || t.Role == lexicon.Unit) && !t.InName && !t.Listed && !isFood(t) && at(tokens, i+1).Role != lexicon.Word && isFigureTalk(lex, tokens, i) {
			markAsTalk(tokens[i : i+1])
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
	isVerb := figure > i+1 && tokens[i+1].Role != lexicon.Idle && isEnergy(at(tokens, figure)) && isPlainEnglish(tokens[i]) && at(tokens, i-1).Text == ","
	return isVerb || isOwnShare(lex, tokens, i) || lex.InSet("reckoning", tokens[i].Text) || lex.InSet("signage", tokens[i].Text) && at(tokens, i-1).Text == "the" && at(tokens, i-2).Text == "on"
}

// isOwnShare finds the share of "pizza, my share was 700 cal". In "coffee and my slice 300 cal" it is a second food.
func isOwnShare(lex *lexicon.Lexicon, tokens []token, i int) bool {
	if at(tokens, i-1).Text != "my" || !lex.InSet("share", tokens[i].Text) || at(tokens, i-2).Text == "and" && tokens[i].Text != lexicon.Serving {
		return false
	}
	return slices.ContainsFunc(tokens[:i], isFood) && !slices.ContainsFunc(tokens[:i], isEnergy)
}
