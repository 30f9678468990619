package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// cutAtAmounts parts "2 eggs 1 banana" before each amount, and "rice 150 g
// peas 80 g" after each, and appends them to mentions.
func cutAtAmounts(lex *lexicon.Lexicon, mentions []Mention, tokens []token) []Mention {
	trailing := amountsTrail(tokens)
	var m Mention
	hasFood, closed := false, false // whether m has its food, and an amount after it
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.Role == lexicon.Idle || t.Role == lexicon.Link {
			m.Joined = m.Joined || hasFood && joinsNames(t, at(tokens, i+1))
			if t.Text == "some" && hasFood && isFood(at(tokens, i-1)) && isFood(at(tokens, i+1)) && !isSomeFlavour(lex, tokens, i) { // a potato some asparagus
				mentions, m, hasFood, closed = append(mentions, m), Mention{}, false, false
			}
			if t.Text == ")" && hasFood {
				m.End = t.End
			}
			continue
		}
		if hasFood && t.Role == lexicon.Unit && at(tokens, i+1).Text == "of" && m.takePackage(lex, t) {
			hasFood = false
		}
		inName := t.Listed && m.Listed() && !isCount(t) || // 100 g Wendy's Small Fries
			at(tokens, i-1).Tag == lexicon.TagBrand && isClaim(tokens, i) || at(tokens, i-2).Tag == lexicon.TagBrand && isClaim(tokens, i-1)
		opens := isAmount(t) && !trailing && !inName && amountIsOfNextFood(tokens, i) && !closesFood(&m, tokens, i) && (!closed || followsMeasure(tokens, i) || countsPlural(tokens, i))
		followsAmount := hasFood && closed && mayBeFood(t) && !statesLastFood(tokens, i) && (trailing || m.multiplied())
		if t.Tag == tagBreakdown && m.End > 0 || hasFood && opens || followsAmount {
			mentions, m, hasFood, closed = append(mentions, m), Mention{}, false, false
			if at(tokens, i-1).Text == "of" {
				m.Link = Made // a stir fry of 150 g chicken
			}
		}
		if isCount(t) && len(m.terms) == 0 && len(m.Words) == 1 && isMealName(m.Words[0]) && lex.InSet("plain bread", at(tokens, i+1).Text) {
			m.Words = nil // "breakfast 1 bagel" is no breakfast bagel
		}
		m.take(tokens, i, hasFood)
		closed = closed || hasFood && isAmount(t) && t.Role != lexicon.Size
		hasFood = hasFood || m.mayEndOn(tokens, i, trailing)
	}
	if m.End > 0 {
		mentions = append(mentions, m)
	}
	return mentions
}

// joinsNames finds the word that keeps two foods in one mention: chicken or turkey soup, the cheese or the bun.
func joinsNames(t, next token) bool {
	return (t.Text == "or" || t.Text == "of") && next.Role == lexicon.Word || t.Text == "or" && next.Text == "the"
}

// mayEndOn reports whether tokens[i] gives the mention its food. After an amount, a
// word that no list has as a food may: 2 smokies, 1 scoop protein.
func (m *Mention) mayEndOn(tokens []token, i int, trailing bool) bool {
	t, counted := tokens[i], len(m.terms) > 0
	switch {
	case isFood(t), t.Is(lexicon.Strange) && (counted || trailing), t.Is(lexicon.Harmless) && t.Plural && counted:
		return true
	case !counted:
		return false
	case m.terms[0].unit != "scoop":
		return isKnownMaker(t) && !t.Listed && t.Text == "bar" && at(tokens, i+1).Role == lexicon.Number && at(tokens, i+2).Role == lexicon.Word // 1 RX bar 2 plums
	}
	return (t.Text == tagProtein || isKnownMaker(t)) && at(tokens, i+1).Role == lexicon.Number && !isClaim(tokens, i+1)
}

// amountsTrail reports whether the tokens start with a food and end with an amount.
func amountsTrail(tokens []token) bool {
	telling := func(t token) bool { return mayBeFood(t) || t.Role == lexicon.Number || t.Role == lexicon.Article }
	first := slices.IndexFunc(tokens, telling)
	if first < 0 || !mayBeFood(tokens[first]) {
		return false
	}
	for _, t := range slices.Backward(tokens) {
		if telling(t) {
			return t.Role == lexicon.Number
		}
	}
	return false
}

// statesLastFood reports whether a "raw" or "dry" is said of the food before it, as the
// list ends in such a word too: rice 90 g dry chicken 200 g cooked.
func statesLastFood(tokens []token, i int) bool {
	isState := func(t token) bool { return t.Text == "raw" || t.Text == "dry" || t.Text == "cooked" }
	return isState(tokens[i]) && isExactUnit(at(tokens, i-1)) && isState(tokens[len(tokens)-1])
}

// amountIsOfNextFood reports whether the amount at tokens[i] belongs to what follows it.
func amountIsOfNextFood(tokens []token, i int) bool {
	if t := tokens[i]; t.Role == lexicon.Times || t.Tag == tagExtra || at(tokens, i-1).Text == "(" {
		return false
	}
	for j, t := range tokens[i:] {
		if mayBeFood(t) || t.Text == tagProtein && at(tokens, i+j-1).Tag == "scoop" || tokens[i].Role == lexicon.Article && t.Role == lexicon.Word {
			return true
		}
		// 2 whites 1 whole
		if j == 1 && tokens[i].Role == lexicon.Number && (t.Plural && t.Role == lexicon.Word || t.Tag == lexicon.Whole && at(tokens, i-1).Plural && !isFood(at(tokens, i-1))) {
			return true
		}
	}
	return false
}

// closesFood reports whether the measure at tokens[i] must be the last food's, as the
// next has a number of its own: oats 60 g 1 banana.
func closesFood(m *Mention, tokens []token, i int) bool {
	if m.hasExactUnit() || tokens[i].Role != lexicon.Number {
		return false
	}
	count, food := at(tokens, i+2), at(tokens, i+3)
	countsNext := count.Role == lexicon.Number && count.Value < ten && isFood(food) && !at(tokens, i+2).InName
	return followsMeasure(tokens, i+2) || len(m.terms) == 0 && at(tokens, i+1).Role == lexicon.Unit && countsNext // toast 2 slices 1 egg
}

// followsMeasure reports whether tokens[i] is a number that starts afresh after a weight or a volume.
func followsMeasure(tokens []token, i int) bool {
	unit, next := at(tokens, i-1), at(tokens, i+1)
	if unit.Text == ")" {
		unit = at(tokens, i-2)
	}
	isRest := next.Role == lexicon.Unit && isLesserUnit(next.Tag, unit.Tag) // 1 lb 4 oz
	return at(tokens, i).Role == lexicon.Number && unit.Role == lexicon.Unit && lexicon.IsExact(unit.Tag) && !isRest
}

// countsPlural reports whether tokens[i] is a count that starts afresh after a unit: pizza 2 slices 3 beers.
func countsPlural(tokens []token, i int) bool {
	next := at(tokens, i+1)
	return tokens[i].Role == lexicon.Number && at(tokens, i-1).Role == lexicon.Unit && isFood(next) && (next.Plural || at(tokens, i+2).Plural && isFood(at(tokens, i+2)))
}

// takePackage reads "a juice box of", whose words so far name only the package.
func (m *Mention) takePackage(lex *lexicon.Lexicon, unit token) bool {
	if len(m.terms) != 1 || m.terms[0].number != one || m.terms[0].unit != "" || !lex.IsPack(unit.Tag) && unit.Tag != lexicon.Serving {
		return false
	}
	m.Words = slices.DeleteFunc(m.Words, isFood)
	return true
}

// take adds tokens[i] to the mention.
func (m *Mention) take(tokens []token, i int, hasFood bool) {
	t := tokens[i]
	if m.End == 0 {
		m.Start = t.Start
	}
	m.End, m.Itemised = t.End, m.Itemised || t.Tag == tagBreakdown
	switch {
	case t.Role == lexicon.Size:
		if m.Amount.Size == "" || m.Amount.Size == "individual" || strings.Contains(t.Tag, " ") {
			m.Amount.Size = t.Tag
			m.Amount.Graded = len(m.Words) == 0 && len(m.terms) > 0 && lexicon.IsKitchenVolume(m.terms[len(m.terms)-1].unit)
		}
	case isAmount(t):
		m.addToTerms(tokens, i, hasFood)
	case m.Words == nil:
		m.Words = append(make([]token, 0, len(tokens)-i), t)
	default:
		m.Words = append(m.Words, t)
	}
}
