package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A line may name what there was, and only then say how much of it was eaten.

// untilLastFood returns the mentions up to the last food, if only talk follows it:
// there were donuts and I caved.
func untilLastFood(mentions []Mention) []Mention {
	for i, m := range slices.Backward(mentions) {
		if m.NamesFood() || (m.Figures.Each || m.Figures.Reported) && len(m.Words) > 0 { // the recipe makes 6 at 430 calories each
			return mentions[:i+1]
		}
		if !isOnlyTalk(mentions[i : i+1]) {
			break
		}
	}
	return nil
}

// isOnlyTalk reports whether no mention has an amount, a figure or a word that could be a food's.
func isOnlyTalk(mentions []Mention) bool {
	return !slices.ContainsFunc(mentions, func(m Mention) bool {
		return len(m.terms) > 0 || m.Figures.Count() > 0 || slices.ContainsFunc(m.Words, func(t token) bool { return !isPlainEnglish(t) })
	})
}

// closesWithAmount finds the 2 of "made 4 pancakes but ate 2".
func (m *Mention) closesWithAmount() bool {
	return (m.Link == Beside || m.Link == Namely) && m.isBareCount()
}

// isLastAmount reports whether the line closes on how much was eaten, or has only talk after that. "The rest" is no talk,
// and "usually I have 4" is not today's.
func (m *Mention) isLastAmount(lex *lexicon.Lexicon, tokens []token, later []Mention) bool {
	if !m.closesWithAmount() || m.Presence != Eaten || !isOnlyTalk(later) {
		return false
	}
	lead := between(clauseAround(tokens, len(between(tokens, 0, m.Start))), 0, m.Start)
	rest := between(tokens, m.End, tokens[len(tokens)-1].End)
	soFar := slices.ContainsFunc(lead, func(t token) bool { return firstWord(t) == "ive" }) && hasWordOf(lex, rest, "long span")
	isHabit := !slices.ContainsFunc(lead, isFood) && (hasWordOf(lex, lead, "habit") || soFar)
	restEaten := len(later) > 0 && hasWordOf(lex, rest, "remainder") &&
		(hasWordOf(lex, rest, "ate") || !hasWordOf(lex, rest, "leaving") && !slices.Contains(lexicon.Texts(rest), "home"))
	return !isHabit && !restEaten
}

// isShareEaten finds the half of "burger, ate half, and a Coke", which ends its own clause, unless the rest was eaten too.
func (m *Mention) isShareEaten(lex *lexicon.Lexicon, tokens []token) bool {
	next := slices.IndexFunc(tokens, func(t token) bool { return t.Start >= m.End })
	return m.closesWithAmount() && m.Presence == Eaten && m.terms[0].number < one && m.terms[0].unit == "" && next >= 0 && endsClause(tokens, next) &&
		(!hasWordOf(lex, tokens[next:], "remainder") || hasWordOf(lex, tokens[next:], "leaving"))
}

// isEatenBefore finds the 6 of "mini donuts, had 6, and a coffee", after which the line goes on to another food.
func (m *Mention) isEatenBefore(lex *lexicon.Lexicon, tokens []token, food, next *Mention) bool {
	gap := between(tokens, food.End, m.Start)
	goesOn := (next.Link == And || next.Link == Comma || next.Link == Beside) && len(next.terms) > 0 && next.Has(lexicon.Food) && next.Presence == Eaten
	return m.closesWithAmount() && m.Presence == Eaten && m.Amount.Size == "" && goesOn && !m.mayBeFigure([]Mention{*food}) &&
		hasWordOf(lex, gap, "ate") && !hasWordOf(lex, gap, "again") && !hasWordOf(lex, gap, "habit")
}

// mayBeFigure finds the 300 of "muffin 400 cal, I thought it was 300", which is too many to be a count.
func (m *Mention) mayBeFigure(earlier []Mention) bool {
	return m.terms[0].unit == "" && m.terms[0].number > mostCounted && slices.ContainsFunc(earlier, func(e Mention) bool { return e.HasFigures() })
}

// tellsHelping reports whether the first of the mentions is how much of the food before it was
// eaten: "made chili and had 2 bowls with sour cream", "a jar of peanut butter, had a spoonful".
func tellsHelping(lex *lexicon.Lexicon, tokens []token, food *Mention, mentions []Mention) bool {
	m, rest := &mentions[0], mentions[1:]
	if m.Link != Beside || len(m.Words) > 0 || m.Presence != Eaten {
		return false
	}
	uncounted := len(food.terms) == 0 && at(food.Words, len(food.Words)-1).Plural // ribs, I had four and some beans
	if len(rest) > 0 && rest[0].Link != With && (rest[0].Link != And || !uncounted || !rest[0].NamesFood()) {
		return false
	}
	if !food.NamesFood() || food.Presence != Eaten || food.HasFigures() && !food.Figures.Each {
		return false
	}
	gap := between(tokens, food.End, m.End)
	// The meal of "chili for lunch, I had a bowl with cheese" is no second one.
	topped := len(rest) > 0 && rest[0].Link == With && len(food.terms) == 0 && len(m.terms) == 1 && !m.HasFigures() && food.Link != And && food.Link != Comma
	if topped && hasWordOf(lex, gap[:min(len(gap), 1)], "main meal") {
		gap = gap[1:]
	}
	if topped && hasWordOf(lex, gap, "ate") && !hasWordOf(lex, gap, "again") && !hasWordOf(lex, gap, "main meal") {
		return true
	}
	if hasWordOf(lex, gap, "again") {
		return false
	}
	if m.isBareCount() {
		return len(rest) > 0 && food.Link != And && food.Link != Comma && !slices.ContainsFunc(rest, func(m Mention) bool { return m.isBareCount() })
	}
	isOnePack := len(food.terms) == 1 && (food.terms[0].number <= one && lex.IsPack(food.terms[0].unit) || food.terms[0].unit == "L")
	return isOnePack && len(m.terms) == 1 && m.terms[0].unit != "" && !lex.IsPack(m.terms[0].unit) && m.Figures.Count() == 0
}

// givesHelpingsFigures finds the end of "pizza, had 2 slices, 560 cal".
func (m *Mention) givesHelpingsFigures(lex *lexicon.Lexicon, tokens []token, food *Mention) bool {
	if len(m.Words) > 0 || len(m.terms) != 1 || m.terms[0].article || m.Figures.Count() == 0 || m.Link != Beside || m.Presence != Eaten {
		return false
	}
	gap, unit := between(tokens, food.End, m.Start), m.terms[0].unit
	return food.NamesFood() && food.Presence == Eaten && len(food.terms) == 0 && !food.HasFigures() && unit != "bar" && !lex.IsPack(unit) &&
		hasWordOf(lex, gap, "ate") && !hasWordOf(lex, gap, "again")
}

// lastDish returns the last mention with the dish that it is a part of: the toast and
// the jam of "eggs, toast with jam". The Coke of "a burger with a Coke" is no part.
func lastDish(mentions []Mention) []Mention {
	last := len(mentions) - 1
	for i := last; i > 0 && !mentions[i].Link.EndsDish(); i-- {
		switch m := &mentions[i]; {
		case m.Link == With && len(m.terms) == 1 && m.terms[0].article && !m.counted() && i == last:
			return mentions[last:]
		case m.Link >= In:
			return mentions[i-1:]
		}
	}
	return mentions[last:]
}

// eatenFrom returns what a closing amount is of. A share is of a whole plate of foods,
// unless some were counted out one by one: a beer and a burger, ate half.
func eatenFrom(lex *lexicon.Lexicon, tokens []token, mentions []Mention, eaten *Mention) []Mention {
	from := len(mentions) - 1
	for from > 0 && !mentions[from].Link.EndsDish() {
		from--
	}
	plate := mentions[from:]
	isApart := func(m Mention) bool {
		return len(m.terms) > 0 && !m.hasExactUnit() || !m.NamesFood() || m.Figures.Count() > 0
	}
	oneMeal := !hasWordOf(lex, between(tokens, plate[0].End, eaten.Start), "apart")
	if t := eaten.terms[0]; t.number < one && t.unit == "" && oneMeal && !slices.ContainsFunc(plate, isApart) {
		return plate
	}
	// "Had 2" may as well be of the drinks that follow.
	if i := countedBy(plate, eaten.terms[0]); i >= 0 && (len(lastDish(plate)) > 1 || eaten.terms[0].unit != "" || slices.Contains(lexicon.Texts(between(tokens, plate[i].End, eaten.Start)), "ate")) {
		return plate[i : i+1]
	}
	return lastDish(mentions)
}

// countedBy returns the place of an earlier food that a closing count is some of, where it cannot be of the last:
// "12 wings and 2 beers, ate 8", "6 tacos with salsa and cheese, ate 3". Otherwise it is -1.
func countedBy(plate []Mention, eaten term) int {
	holds := func(m Mention) bool {
		return len(m.terms) == 1 && m.terms[0].unit == "" && m.terms[0].number > eaten.number && !m.HasFigures()
	}
	last := plate[len(plate)-1]
	if eaten.unit == lexicon.Slice && !last.HasWord("pizza") && last.Link < In && len(last.terms) > 0 && last.terms[0].unit == "" {
		return slices.IndexFunc(plate, func(m Mention) bool { return m.HasWord("pizza") })
	}
	if eaten.unit != "" || eaten.number < one || holds(last) || last.counted() && last.terms[0].number == eaten.number {
		return -1
	}
	return slices.IndexFunc(plate, holds)
}

// takeEaten reads a closing amount: "I made 4 pancakes but ate 2", "and ate half of it".
// A share is of the whole dish, as is a count of a dish that was described once.
func takeEaten(dish []Mention, eaten *Mention) {
	m, t := &dish[len(dish)-1], eaten.terms[0]
	isOne := len(dish[0].terms) == 1 && dish[0].terms[0].number == one && dish[0].terms[0].unit == "" && !m.LastWord().Plural
	if len(dish) > 1 && t.unit == "" && m.Presence == Eaten && (t.number < one || isOne && dish[1].Link >= With) {
		for i := range dish {
			dish[i].Times = t.number
		}
		return
	}
	isHosts := at(dish[0].Words, len(dish[0].Words)-1).Plural || len(m.terms) > 0 && (m.terms[0].unit == "" || m.hasExactUnit()) && (t.unit == "mug" || t.unit == "bowl")
	if first := &dish[0]; len(dish) > 1 && len(first.terms) == 0 && dish[1].Link >= With && isHosts && t.number >= one {
		first.terms = eaten.terms // muffins made with oats and eggs, I had 2; tea with two sugars, had one mug
		return
	}
	if t.times = t.number < one && t.unit == "" && eaten.Link == Beside; !t.times {
		if t.unit == "" && len(m.terms) == 1 && !m.hasExactUnit() && (m.terms[0].number > one || t.number < one || m.terms[0].unit == lexicon.Slice && m.HasFigures()) {
			t.unit = m.terms[0].unit
		}
		if t.unit != "" && len(m.terms) == 1 && m.terms[0].unit != "" {
			m.Amount.Size = eaten.Amount.Size // it was the bag that was big
		}
		if len(m.terms) == 0 && eaten.Link == Beside && t.unit != "" && t.number > one && m.Figures.Per == 0 {
			m.Figures.Unsure = true // pizza 280 cal, had 2 slices
		} else if eaten.Link == Beside && (len(m.terms) == 0 || t.number < one && m.terms[0].number <= one && m.terms[0].unit == t.unit) {
			m.Figures.Each = true
		}
		if eaten.Link == Beside && len(m.terms) == 1 && (m.terms[0].number > one || t.unit == lexicon.Slice) && m.terms[0].unit == t.unit {
			m.Figures.tieTo(m.terms[0]) // 4 crackers 80 cal, ate 12
		}
		m.terms = nil
	} else if !m.Figures.Each && m.Figures.Per == 0 {
		m.Figures = m.Figures.scaled(t.number)
	}
	const leastOfHelping = one / 4 // a smaller share is that of a whole pot
	m.Amount.Share = m.Amount.Share || t.times && t.number < leastOfHelping
	m.terms, m.End = slices.Concat(m.terms, []term{t}, eaten.terms[1:]), eaten.End
	m.Presence = Eaten // the kids had pizza, and I had 2 slices
}

// markPartlyEaten takes a food that was not all eaten for most of it.
func markPartlyEaten(tokens []token, mentions []Mention) {
	const mostOf = 3 * one / 4
	for _, t := range tokens {
		if t.Tag != tagPartly {
			continue
		}
		i := slices.IndexFunc(mentions, func(m Mention) bool { return m.Start > t.Start && m.NamesFood() && !m.Link.Separates() })
		before := slices.DeleteFunc(slices.Clone(mentions), func(m Mention) bool { return m.Start > t.Start || !m.NamesFood() })
		if i < 0 && len(before) > 0 {
			start := lastDish(before)[0].Start
			i = slices.IndexFunc(mentions, func(m Mention) bool { return m.Start == start })
		}
		if i < 0 {
			continue
		}
		m := &mentions[i]
		if isWhole := m.Amount.Unit == lexicon.Whole && m.Amount.CountOrOne() == one; (isWhole || !m.Amount.Stated()) && m.Times == 0 && m.Presence == Eaten {
			m.Times = mostOf
		}
	}
}
