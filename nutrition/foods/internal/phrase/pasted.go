package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A list that is pasted into a command loses its line ends, and keeps its numbers,
// bullets and colons.

// dropListNumbers lets go of the numbers in "1. eggs 2. toast". Before dashes it takes
// three to make a list, as "1 - banana, 2 - eggs" counts them.
func dropListNumbers(tokens []token) {
	var marks []int
	for i, t := range tokens {
		next := at(tokens, i+1)
		marked := (next.Text == "." || next.Text == ")") && next.Start == t.End || isDash(next)
		if marked && t.Role == lexicon.Number && t.Value == nutrition.Amount(len(marks)+1)*one && i+2 < len(tokens) {
			marks = append(marks, i)
		}
	}
	if len(marks) == 0 || marks[0] > 0 && !isDash(tokens[marks[0]-1]) {
		return
	}
	if first := marks[0]; len(marks) == 1 && !isCount(tokens[first+2]) || len(marks) <= 2 && isDash(tokens[first+1]) {
		return
	}
	for _, i := range marks {
		tokens[i].Role, tokens[i].Text, tokens[i].Tag = lexicon.Link, "+", ""
		tokens[i+1].Role = lexicon.Idle
	}
}

// dropMealNumbers lets go of the numbers in "meal 1 oats, meal 2 chicken", and keeps those meals apart.
// A single one may be a count instead: meal 2 eggs.
func dropMealNumbers(lex *lexicon.Lexicon, tokens []token) {
	var marks []int
	for i, t := range tokens {
		number := at(tokens, i+1)
		follows := len(marks) == 0 && !isFood(at(tokens, i-1)) || len(marks) > 0 && number.Value == tokens[marks[len(marks)-1]+1].Value+one
		if lex.InSet("numbered", t.Text) && number.Role == lexicon.Number && number.Value%one == 0 && follows {
			marks = append(marks, i)
		}
	}
	if len(marks) < 2 {
		if next := at(tokens, 2); slices.Contains(marks, 0) && next.Role != lexicon.Unit && next.Role != lexicon.Nutrient && !next.Plural {
			markAsTalk(tokens[:2])
		}
		return
	}
	for _, i := range marks {
		tokens[i].Role, tokens[i].Text, tokens[i].Tag = lexicon.Link, "+", ""
		tokens[i+1].Role = lexicon.Idle
	}
}

// markBullets tells the stars of "* 3 eggs * 2 cups rice" from those that multiply.
func markBullets(tokens []token) {
	if first := at(tokens, 0); first.Role != lexicon.Times && first.Role != lexicon.Number {
		return
	}
	for i, t := range tokens {
		before, next := at(tokens, i-1), at(tokens, i+1)
		spaced := before.End < t.Start && t.End < next.Start
		if t.Role == lexicon.Times && spaced && isFood(before) && next.Role == lexicon.Number &&
			(isFood(at(tokens, i+2)) || at(tokens, i+2).Role == lexicon.Unit && isFood(at(tokens, i+3))) {
			tokens[i].Role, tokens[i].Text = lexicon.Link, "+"
		}
	}
}

// dropPairDashes reads "eggs: 3 rice: 2 cups" as it would be without them.
func dropPairDashes(tokens []token) []token {
	var dashes []int
	for i, t := range tokens {
		if (isDash(t) || t.Text == "was" && isExactUnit(at(tokens, i+2))) && isFood(at(tokens, i-1)) && at(tokens, i+1).Role == lexicon.Number {
			dashes = append(dashes, i)
		}
	}
	if len(dashes) < 2 || slices.ContainsFunc(tokens[dashes[len(dashes)-1]:], isFood) {
		return tokens
	}
	for _, i := range slices.Backward(dashes) {
		tokens = slices.Delete(tokens, i, i+1)
	}
	return tokens
}

// partMeals keeps the foods of one meal or time from running into those of the next:
// lunch: salad dinner: steak.
func partMeals(tokens []token) []token {
	first := slices.IndexFunc(tokens, isMealName)
	for i := len(tokens) - 2; i > 0; i-- {
		t := tokens[i]
		// The meals of a list are all written alike, unlike those of "lunch was a chocolate snack bar".
		heads := isMealName(t) && first < i && isWas(tokens[first+1]) == isWas(tokens[i+1])
		trails := isMealName(t) && isDash(tokens[i-1]) && slices.ContainsFunc(tokens[i+1:], isMealName)
		if (t.Tag == tagTime || heads || trails) && opensWithFood(tokens[i+1:]) && slices.ContainsFunc(tokens[:i], isFood) {
			tokens = slices.Insert(tokens, i, newStop(t.Start))
		}
	}
	return tokens
}

// newStop returns a full stop that a line lacks at that place.
func newStop(place int) token {
	return token{Role: lexicon.Link, Text: ".", Tag: Beside.String(), Start: place, End: place}
}

// denyAnswered reads the "cheese: none" of a form or an order as "no cheese".
func denyAnswered(lex *lexicon.Lexicon, tokens []token) []token {
	for i := len(tokens) - 1; i > 1; i-- {
		if !isDash(tokens[i-1]) || !isFood(tokens[i-2]) || !lex.InSet("none", tokens[i].Text) || !endsAnswer(tokens, i+1) {
			continue
		}
		from := i - 2
		for at(tokens, from).InName && at(tokens, from-1).InName {
			from--
		}
		if isFood(at(tokens, i+1)) {
			tokens = slices.Insert(tokens, i+1, newStop(tokens[i].End))
		}
		tokens = slices.Delete(tokens, i-1, i+1)
		place := tokens[from].Start
		tokens = slices.Insert(tokens, from, token{Role: lexicon.Negator, Text: "no", Start: place, End: place})
		i = from
	}
	return tokens
}

// endsAnswer reports whether an answer stops at tokens[i], unlike that of "burger: no bun".
func endsAnswer(tokens []token, i int) bool {
	next := at(tokens, i)
	return i == len(tokens) || next.Text == "," || next.Text == "+" || isStop(next) || next.Text == ")" || isFood(next) && isDash(at(tokens, i+1)) && tokens[i-1].Role != lexicon.Negator
}

func isMealName(t token) bool { return t.Is(lexicon.Meal) && !t.InName && !t.Listed && t.Tag == "" }

// opensWithFood reports whether a food comes before any link but a colon.
func opensWithFood(tokens []token) bool {
	first := slices.IndexFunc(tokens, func(t token) bool {
		return isFood(t) || t.Role == lexicon.Link && !isWas(t) || t.Role == lexicon.Negator || t.Role == lexicon.Remark || t.Role == lexicon.Talk
	})
	return isFood(at(tokens, first))
}
