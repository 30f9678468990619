package phrase

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// addLaterHelpings adds to a food the amounts that follow it without naming it
// again: 2 eggs for breakfast and 2 for lunch, half a muffin and then the rest.
func addLaterHelpings(lex *lexicon.Lexicon, tokens []token, mentions []Mention) []Mention {
	for i := 1; i < len(mentions); i++ {
		m := &mentions[i]
		if !m.isOnlyAmount(lex) {
			continue
		}
		foods := dishBeforeAsides(mentions[:i])
		if len(foods) == 0 {
			continue
		}
		switch host := hostOfHelping(foods, m); {
		case host.NamesFood() && isMoreUneaten(lex, tokens, host, m):
			mentions = slices.Delete(mentions, i, i+1)
			i--
		case !host.NamesFood(), !isLaterHelping(lex, tokens, host, m), sharesOut(host, mentions[i:]), mayCountEarlier(foods, host, m):
		case host.addHelping(m, saysMore(tokens, m)), host.repeatHelping(m):
			mentions = slices.Delete(mentions, i, i+1)
			i--
		case m.Link == And && len(m.terms) == 1 && m.terms[0].unit != "" && host.counted():
			m.Words, m.Link = PlacedAt(host.Words, m.End), Plus
		}
	}
	return mentions
}

// hostOfHelping returns the food that an amount may be more of: the last that was counted in the same way, or else the last of all.
func hostOfHelping(foods []Mention, m *Mention) *Mention {
	for i, food := range slices.Backward(foods) {
		if len(m.terms) == 1 && len(food.terms) == 1 && m.terms[0].unit != "" && m.terms[0].unit == food.terms[0].unit && !m.hasExactUnit() && food.Presence == Eaten {
			return &foods[i]
		}
	}
	return &lastDish(foods)[0]
}

func (m *Mention) isOnlyAmount(lex *lexicon.Lexicon) bool {
	return m.Presence == Eaten && !m.HasFigures() && len(m.terms) <= 1 &&
		!slices.ContainsFunc(m.Words, func(t token) bool { return !lex.InSet("remainder", t.Text) && !t.Is(lexicon.Meal) })
}

// PlacedAt returns words as if they stood, unwritten, at a place in the line.
func PlacedAt(words []lexicon.Token, place int) []lexicon.Token {
	words = slices.Clone(words)
	for i := range words {
		words[i].Start, words[i].End = place, place
	}
	return words
}

// isLaterHelping reports whether an amount is more of the host, rather than a correction, a share
// for somebody else or one for another day. Either each has its own time, or a word says that it is more.
func isLaterHelping(lex *lexicon.Lexicon, tokens []token, host, m *Mention) bool {
	gap, after := between(tokens, host.End, m.Start), between(tokens, m.End, tokens[len(tokens)-1].End)
	more := saysMore(tokens, m)
	timed := opensOccasion(lex, after) || m.Has(lexicon.Meal)
	switch {
	case m.Link > And && m.Link != Beside && (m.Link != Plus || !more), hasWordOf(lex, after, "keeping"):
		return false
	case len(m.terms) > 0 && !m.counted() && !more:
		return false // a nice breakfast
	case len(m.Words) > 0 && lex.InSet("remainder", m.Words[0].Text):
		lead := at(gap, len(gap)-2) // before "the"
		return lead.Role == lexicon.Link && !isStop(lead) && (timed && !hasWordOf(lex, after[:min(len(after), 1)], "purpose") || len(after) == 0 && lead.Text != ",")
	case len(m.terms) == 0, !timed && (!more || !wasEatenToo(lex, gap, after)):
		return false
	case more:
		return true
	case hasWordOf(lex, gap, "eating"): // made 4 pancakes and ate 2 for breakfast
		return false
	case m.Link == Comma: // a larger number may be the hour, and a weight may be the cooked one
		return namesOccasion(lex, gap) && m.terms[0].unit == "" && m.terms[0].number <= mostBeforeHours
	}
	return namesOccasion(lex, between(tokens, 0, m.Start))
}

// saysMore finds "2 more", "1 more slice" and "another".
func saysMore(tokens []token, m *Mention) bool {
	own, after := between(tokens, m.Start, m.End), between(tokens, m.End, tokens[len(tokens)-1].End)
	return at(after, 0).Text == "more" || at(own, 0).Text == "another" || slices.Contains(lexicon.Texts(own), "more")
}

// isMoreUneaten finds the count of "bought 6 more", which must not take the place of the one eaten.
func isMoreUneaten(lex *lexicon.Lexicon, tokens []token, host, m *Mention) bool {
	gap, after := between(tokens, host.End, m.Start), between(tokens, m.End, tokens[len(tokens)-1].End)
	return m.isBareCount() && m.terms[0].number <= mostCounted && at(after, 0).Text == "more" && !opensOccasion(lex, after) && !wasEatenToo(lex, gap, after) && !hasWordOf(lex, gap, "eaten")
}

// wasEatenToo tells "had 2 more" from "could eat 2 more", "bought 2 more" and "2 more in the box", by the words on each side.
func wasEatenToo(lex *lexicon.Lexicon, gap, after []token) bool {
	doubtful := func(t token) bool {
		return t.Role == lexicon.Talk || t.Role == lexicon.Negator || slices.Contains([]string{"bought", "packed", "i have"}, t.Text)
	}
	if at(after, 0).Text == "more" {
		after = after[1:]
	}
	next := at(after, 0)
	ends := next.Role != lexicon.Word && !slices.Contains([]string{"than", "to go", "in", "for"}, next.Text)
	return ends && (!slices.ContainsFunc(gap, doubtful) || lex.HasCue("going back", gap))
}

// opensOccasion reports whether the tokens start with a time of day or a meal.
func opensOccasion(lex *lexicon.Lexicon, tokens []token) bool {
	if end := slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Link && t.Text != "in" || isFood(t) || isCount(t) }); end >= 0 {
		tokens = tokens[:end]
	}
	return namesOccasion(lex, tokens)
}

func namesOccasion(lex *lexicon.Lexicon, tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.Tag == tagTime || t.Text == "at home" || t.Text == "at work" }) || hasWordOf(lex, tokens, "occasion")
}

// sharesOut reports whether the later counts come to the host's own: 2 shakes today, one at noon and one at night.
func sharesOut(host *Mention, later []Mention) bool {
	var sum nutrition.Amount
	counts := 0
	for _, m := range later {
		if len(m.terms) == 1 && !m.NamesFood() {
			sum, counts = sum+m.terms[0].number, counts+1
		}
	}
	return counts > 1 && len(host.terms) == 1 && sum == host.terms[0].number
}

// mayCountEarlier finds the doubt in "2 beers and a burger, and 2 more later".
func mayCountEarlier(foods []Mention, host, m *Mention) bool {
	isPlural := func(food Mention) bool {
		return food.LastWord().Plural || len(food.terms) == 1 && food.terms[0].unit == lexicon.Slice
	}
	return len(m.terms) > 0 && m.terms[0].number > one && !host.counted() && !isPlural(*host) && slices.ContainsFunc(foods, isPlural)
}

// addHelping adds another mention's amount to m's, and reports whether their measures allow that.
func (m *Mention) addHelping(later *Mention, saidMore bool) bool {
	const mostTimes = 4
	first := term{number: one}
	switch {
	case len(m.terms) == 1:
		first = m.terms[0]
		first.number = cmp.Or(first.number, one)
	case len(m.terms) > 1, m.LastWord().Plural && (!saidMore || m.HasFigures()):
		return false
	case m.LastWord().Plural:
		first.number = 2 * one
	}
	more := term{number: one - first.number, unit: first.unit} // the rest
	if len(later.terms) > 0 {
		more = later.terms[0]
	}
	// Without its unit, a number is of the first's only if the two are alike.
	alike := more.number <= mostTimes*max(first.number, one) && (!lexicon.IsExact(first.unit) || mostTimes*more.number >= first.number) ||
		saidMore && !lexicon.IsExact(first.unit) && more.number <= mostCounted
	if more.unit != first.unit && more.unit != "" || more.unit == "" && !alike || more.number <= 0 || m.Figures.Count() > 0 && first.number < one {
		return false
	}
	m.Figures.tieTo(first) // 2 cookies 140 cal, had one more
	first.number, first.article = first.number+more.number, false
	m.terms, m.Amount.Share = []term{first}, false
	return true
}

// repeatHelping counts a measured food with figures so many times more, and reports whether it could: 12 oz latte 180 cal, had one more.
func (m *Mention) repeatHelping(later *Mention) bool {
	const mostMore = 3 * one
	if m.Figures.Count() == 0 || !m.hasExactUnit() || len(later.terms) != 1 || later.terms[0].unit != "" || later.terms[0].number > mostMore {
		return false
	}
	if m.LastWord().Plural && !later.terms[0].article { // 30 g almonds, and 3 more
		return false
	}
	m.Times = cmp.Or(m.Times, one) + later.terms[0].number
	return true
}
