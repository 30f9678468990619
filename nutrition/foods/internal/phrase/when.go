package phrase

import (
	"cmp"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// takeDays returns the day that dates the meal, then any others that have foods of their
// own, and turns every day into talk. One that stands with a food outranks one that
// stands apart: ran yesterday, so pancakes today.
func takeDays(lex *lexicon.Lexicon, tokens []token) (Day, []Day) {
	var others []Day
	var near, apart []placedDay
	for i := range tokens {
		day, from, to := dayAt(lex, tokens, i)
		if to == from {
			continue
		}
		if before := at(tokens, from-1); before.Text == "on" || isPast(before) {
			from--
		}
		switch clause := clauseAround(tokens, from); {
		case isOrigin(lex, tokens, from, to), !slices.ContainsFunc(clause, isFood) && (isCause(lex, tokens, from) || isOfUpkeep(lex, tokens, clause)):
		case day.ago < 0 && hasWordOf(lex, tokens, "eaten"):
		case (day.Unclear() || day.ago >= daysInWeek) && !datesEating(lex, tokens, from, to):
		case slices.ContainsFunc(clause, isFood), saysItWasEaten(lex, clause):
			near = append(near, placedDay{day, from})
		case day.ago >= 0 || len(clause) == to-from:
			apart = append(apart, placedDay{day, from})
		}
		if at(tokens, from-1).Text == "from" {
			from--
		}
		markAsTalk(tokens[from:to])
		tokens[to-1].Tag = tagDay
	}
	for _, other := range near[min(1, len(near)):] {
		if haveOwnFoods(tokens, near[0].place, other.place) {
			others = append(others, other.Day)
		}
	}
	switch {
	case len(others) > 0:
		return near[0].Day, others
	case len(near) > 0:
		return dayOfEating(lex, tokens, near), nil
	case len(apart) > 0:
		return dayOfEating(lex, tokens, apart), nil
	}
	return Day{}, nil
}

// datesEating reports whether a day stands in the very statement that tells of the meal. One so long ago
// is more often that of something else: I pulled a muscle last week and just had soup.
func datesEating(lex *lexicon.Lexicon, tokens []token, from, to int) bool {
	start, end := shortClauseAround(lex, tokens, from)
	own, food := tokens[start:end], slices.IndexFunc(tokens[start:end], isFood)
	namesDay := func(t token) bool { return t.Tag == tagDay || t.Role == lexicon.Day && t.Start >= tokens[to-1].End }
	switch {
	case at(tokens, from-1).Text == "the", hasWordOf(lex, own, "other day"), slices.ContainsFunc(tokens, namesDay):
		return false
	case food < 0:
		return start == 0 && len(own) == to-from // it is a heading
	case start+food < from && (hasWordOf(lex, tokens[start+food:from], "subject") || hasWordOf(lex, tokens[start+food:from], "speaker")):
		return false // the cake we had last weekend
	}
	return hasWordOf(lex, own, "eaten") || !hasWordOf(lex, tokens[end:], "eaten")
}

// saysItWasEaten finds "had it" and "ate them", which stand for a food that was named before.
func saysItWasEaten(lex *lexicon.Lexicon, clause []token) bool {
	for i := range clause {
		if hasWordOf(lex, clause[i:i+1], "eaten") && lex.InSet("object", at(clause, i+1).Text) {
			return true
		}
	}
	return false
}

// dayOfEating returns the day that stands nearest to the last "had", or else to the first food:
// packed it last night and had it today.
func dayOfEating(lex *lexicon.Lexicon, tokens []token, days []placedDay) Day {
	eating := max(slices.IndexFunc(tokens, isFood), 0)
	for i := range tokens {
		if hasWordOf(lex, tokens[i:i+1], "eaten") && at(tokens, i+1).Role != lexicon.Negator && !isComparison(lex, tokens, i) {
			eating = i
		}
	}
	from, to := shortClauseAround(lex, tokens, eating)
	distance := func(d placedDay) int {
		switch {
		case d.place < from || d.place >= to:
			return len(tokens) + max(d.place-eating, eating-d.place)
		case d.place > eating: // from the end of the food
			return len(slices.DeleteFunc(slices.Clone(tokens[eating+1:d.place]), func(t token) bool { return isInName(t) || t.Role == lexicon.Article || t.Role == lexicon.Unit }))
		}
		return eating - d.place - 1
	}
	nearest := slices.MinFunc(days, func(a, b placedDay) int { return cmp.Or(distance(a)-distance(b), b.place-a.place) })
	if isEatenNow(lex, tokens, nearest.place) {
		return Day{}
	}
	return nearest.Day
}

// isComparison reports whether the "had" at tokens[verb] is of another meal: like I had yesterday.
func isComparison(lex *lexicon.Lexicon, tokens []token, verb int) bool {
	if at(tokens, verb-1).Text == "i" {
		verb--
	}
	return lex.InSet("comparing", at(tokens, verb-1).Text) || slices.Contains(lexicon.Texts(tokens[:verb]), "same")
}

// isEatenNow reports whether a day belongs to a statement of its own, while another says
// "just now" or "woke up": slept badly last night, woke up and had toast.
func isEatenNow(lex *lexicon.Lexicon, tokens []token, day int) bool {
	from, to := shortClauseAround(lex, tokens, day)
	own := tokens[from:to]
	return slices.ContainsFunc(own, isPlainEnglish) && (!slices.ContainsFunc(own, isFood) || saysItWasEaten(lex, tokens[to:])) && !hasWordOf(lex, own, "eaten") && !hasWordOf(lex, tokens, "oversight") &&
		(lex.HasCue("now", tokens[:from]) || lex.HasCue("now", tokens[to:]))
}

// A placedDay is a day, and where among a line's tokens it stands.
type placedDay struct {
	Day
	place int
}

// haveOwnFoods reports whether the days at two places each have something that was
// eaten. Those of "pizza last night so no pizza today" do not.
func haveOwnFoods(tokens []token, first, second int) bool {
	eaten := func(stretch []token) bool {
		food := slices.IndexFunc(stretch, isFood)
		return food >= 0 && !slices.ContainsFunc(stretch[:food], func(t token) bool { return t.Role == lexicon.Negator })
	}
	return eaten(tokens[first:second]) && (eaten(tokens[:first]) || eaten(tokens[second:]))
}

// isOrigin reports whether a day is only where the food came from, or is compared with today.
// "Last night's pizza" and "chili from yesterday" were eaten today, unless somebody forgot to log them.
func isOrigin(lex *lexicon.Lexicon, tokens []token, from, to int) bool {
	after := at(tokens, to)
	if after.Is(lexicon.Meal) && at(tokens, to+1).Text != "prep" || at(tokens, from-2).Is(lexicon.Meal) && !slices.ContainsFunc(tokens[:from], isFood) ||
		hasWordOf(lex, tokens, "oversight") || lex.InSet("diary", after.Text) && lex.InSet("before a name", at(tokens, from-1).Text) {
		return false
	}
	// Leftovers "from dinner last night" are eaten today.
	fromMeal := at(tokens, from-1).Is(lexicon.Meal) && at(tokens, from-2).Text == "from" && hasWordOf(lex, tokens[:from], "kept") && !hasWordOf(lex, tokens[:from], "eaten")
	compared := lex.InSet("comparing", at(tokens, from-1).Text) && tokens[from].Role != lexicon.Number // unlike "like 2 days ago"
	made := lex.InSet("other day", at(tokens, from-1).Text) && (slices.ContainsFunc(tokens[:from], isFood) || lex.InSet("kept", at(tokens, from-2).Text))
	occasion := isPlainEnglish(after) && !slices.ContainsFunc(nameAt(tokens, to), isFood) && hasWordOf(lex, tokens[max(from-1, 0):to], "attending") && // at yesterday's potluck
		!hasWordOf(lex, tokens[:from], "kept") && !lex.InSet("providing", at(tokens, from-2).Text)
	relative := tokens[to-1].Role == lexicon.Day && tokens[to-1].Tag == ""
	planned := lex.InSet("planned", at(tokens, from-1).Text) && !relative // diet starts Monday, but not "until last night"
	leftOver := isPossessive(tokens[to-1]) && !occasion && !endsClause(tokens, to) && !namesHelping(lex, tokens[to:])
	return fromMeal || compared || planned || made || leftOver || lex.InSet("kept", after.Text) || isCookingDay(lex, tokens, from, to)
}

// namesHelping reports whether the words after "yesterday's" are no food, and the line goes on to say
// which food they were: yesterday's morning snack was an apple.
func namesHelping(lex *lexicon.Lexicon, after []token) bool {
	was := slices.IndexFunc(after, func(t token) bool { return t.Role == lexicon.Link })
	return was > 0 && isWas(after[was]) && !slices.ContainsFunc(after[:was], isFood) && !slices.Contains(lexicon.Texts(after[:was]), "prep") &&
		namesFoodSoon(after[was+1:]) && !hasWordOf(lex, after, "ate")
}

// isCookingDay reports whether a food was made or bought on one day, and eaten now:
// baked a loaf on Wednesday and had a slice today.
func isCookingDay(lex *lexicon.Lexicon, tokens []token, from, to int) bool {
	before, after := tokens[:from], tokens[to:]
	eating := slices.IndexFunc(after, func(t token) bool { return hasWordOf(lex, []token{t}, "ate") })
	if eating < 0 || !hasWordOf(lex, before, "other day") || hasWordOf(lex, before, "ate") {
		return false
	}
	overnight := hasWordOf(lex, tokens[from:to], "part of day") && hasWordOf(lex, clauseAround(after, eating), "early meal") && !hasWordOf(lex, after, "leaving") // made it last night, had some for lunch
	return overnight || lex.HasCue("now", after) || at(after, eating-1).Text == "just" || slices.ContainsFunc(clauseAround(after, eating), func(t token) bool { return t.Role == lexicon.Day })
}

// isCause reports whether a day with no food is only what something else came from: sore from yesterday.
func isCause(lex *lexicon.Lexicon, tokens []token, day int) bool {
	return at(tokens, day-1).Text == "from" && lex.InSet("aftermath", at(tokens, day-2).Text)
}

// isOfUpkeep reports whether a clause tells of the member's sleep or, after the meal, of their training, and not
// of when they ate, as "after my big workout yesterday" does.
func isOfUpkeep(lex *lexicon.Lexicon, tokens, clause []token) bool {
	texts := lexicon.Texts(clause)
	apart := slices.ContainsFunc(between(tokens, 0, clause[0].Start), isFood) || slices.Contains(texts, "sleep") || slices.Contains(texts, "slept")
	dates := clause[0].Role == lexicon.Remark || clause[0].Role == lexicon.Day || clause[0].Role == lexicon.Link || hasWordOf(lex, clause, "eaten") || hasWordOf(lex, tokens, "oversight")
	return apart && !dates && lex.HasCue("upkeep", clause)
}

// isPossessive reads "yesterdays" as "yesterday's", which "Mondays" need not be.
func isPossessive(t token) bool {
	return t.Possessive || t.Plural && t.Role == lexicon.Day && t.Tag != "weekday"
}
