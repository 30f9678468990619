package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A listing is an amount and then a name in capitals, as trackers list a food:
// 2 slice Food For Life 7 Grain Bread. Its name may hold any word, so what would
// be talk, a number or a full stop elsewhere does not end it.

// markListings finds the listings among the tokens, and makes each one name.
func markListings(lex *lexicon.Lexicon, tokens []token) {
	if amountsTrail(tokens) && !slices.ContainsFunc(tokens, func(t token) bool { return t.Role == lexicon.Link }) {
		return // Eggs 2 Bacon 3
	}
	for from := 0; from < len(tokens); {
		to := from + 1
		for to < len(tokens) && !opensItem(lex, tokens, to) {
			to++
		}
		if item := tokens[from:to]; isListing(item) && (from == 0 || !isStop(item[1])) { // unlike "Eggs, 3. Rice"
			// With talk after it, it takes a unit and capitals to the end to tell a listing from a sentence.
			if end := talkStart(item); end == len(item) || nameStart(item) > 1 && item[end-1].Capital {
				markListing(lex, item[:end])
			}
		}
		from = to
	}
}

// opensItem reports whether tokens[i] starts another food: 1 cup Rice, 2 Eggs.
func opensItem(lex *lexicon.Lexicon, tokens []token, i int) bool {
	const mostOfAList = 6 * one
	t, before, next := tokens[i], tokens[i-1], at(tokens, i+1)
	// A plus that touches a word may belong to a name, as in "Omega 3+ Eggs", though never before a suggestion.
	adds := before.Text == "+" && (before.Start == before.End || before.End < t.Start && at(tokens, i-2).End < before.Start || tokens[len(tokens)-1].Role == lexicon.Label)
	if before.Role == lexicon.Label || adds || before.Text == "." && isFood(at(tokens, i-2)) {
		return true
	}
	counts := t.Value <= mostOfAList && isFood(next) && !next.InName && (next.Plural || !lex.InSet("kinds", next.Text) || t.Value <= 2*one)
	name := i + 2
	for at(tokens, name).Is(lexicon.Harmless) {
		name++
	}
	measures := (next.Role == lexicon.Unit || next.Role == lexicon.Size && t.Value <= mostOfAList) && (at(tokens, name).Text == "of" || mayBeFood(at(tokens, name)))
	return isCount(t) && (before.Role == lexicon.Link && (!t.Capital || before.Text == "." || measures) || isFood(before) && (counts || measures))
}

// nameStart returns where the name after an amount starts.
func nameStart(item []token) int {
	return slices.IndexFunc(item, func(t token) bool { return t.Capital && !isAmount(t) && t.Role != lexicon.Idle })
}

func isListing(item []token) bool {
	const mostLeadingWords = 3 // a unit of the tracker's own, or a brand in small letters
	start := nameStart(item)
	if item[0].Role != lexicon.Number || isSpelled(item[0]) && item[0].Capital || start < 0 || slices.ContainsFunc(item, isSentence) {
		return false
	}
	if item[start].Role == lexicon.Talk && start > 1 && slices.ContainsFunc(item[:start], isFood) {
		return false // the capital opens a sentence
	}
	leading := slices.DeleteFunc(slices.Clone(item[:start]), func(t token) bool { return t.Role != lexicon.Word && t.Role != lexicon.Link })
	if at(item, 1).Role == lexicon.Unit && at(item, 2).Text == "," && start > 3 && !slices.ContainsFunc(leading, mayBeFood) {
		leading = leading[1:] // 1 cup, chopped
	}
	return len(leading) <= mostLeadingWords && !slices.ContainsFunc(leading, func(t token) bool { return t.Role == lexicon.Link && t.Text != "." })
}

// isSentence reports whether the token shows that somebody is talking.
func isSentence(t token) bool {
	return t.Text == "i" || t.Role == lexicon.Label || t.Role == lexicon.Link && linkOf(t) == Beside && !t.Capital && len(t.Text) > 1
}

// talkStart returns where a name in capitals gives way to talk, or else its length: 3 Oreos with my daughter.
// A tracker's name may go on in small letters too, but with words about the food.
func talkStart(item []token) int {
	end := len(item)
	for isSmallTalk(item[end-1]) && end-1 > nameStart(item) {
		end--
	}
	for i, t := range item[end:max(end, len(item)-1)] { // a link at the very end leads to the next item
		if t.Role != lexicon.Word && t.Role != lexicon.Unit {
			return end + i
		}
	}
	return len(item)
}

// isSmallTalk reports whether a token says nothing of a food.
func isSmallTalk(t token) bool {
	switch t.Role {
	case lexicon.Word:
		return !t.Capital && (t.Is(lexicon.Ordinary) || t.Is(lexicon.Thing) || t.Is(lexicon.Meal))
	case lexicon.Negator: // that my son brought
		return !t.Capital && t.Tag == tagOffer
	case lexicon.Unit:
		return !t.Capital && !lexicon.IsExact(t.Tag)
	case lexicon.Talk, lexicon.Remark, lexicon.Link, lexicon.Idle, lexicon.Article, lexicon.Bracket:
		return !t.Capital || strings.HasPrefix(t.Text+" ", "i ")
	}
	return false
}

// markListing silences what would cut the name short.
func markListing(lex *lexicon.Lexicon, item []token) {
	start := nameStart(item)
	dropAside(item[:start])
	markMakers(lex, item[start:])
	weighed := slices.ContainsFunc(item[:start], func(t token) bool {
		return t.Role == lexicon.Unit && (lexicon.IsExact(t.Tag) || t.Tag == lexicon.Slice)
	})
	for i := range item {
		t, next := &item[i], at(item, i+1)
		switch t.Listed = true; {
		case i == len(item)-1 && t.Role == lexicon.Link: // it leads to the next item
		case i < start && t.Role == lexicon.Link:
			t.Role = lexicon.Idle
		case i < start && t.Role == lexicon.Unit && at(item, i-1).Text == ",": // 1 cup, chunks
			t.Role = lexicon.Idle
		case i < start:
		case t.Text == "include": // (includes boston and bibb types)
			for j := i; j < len(item) && (j == i || item[j-1].Text != ")"); j++ {
				item[j].Role = lexicon.Idle
			}
		case isCount(*t) && next.Role == lexicon.Unit && lexicon.IsExact(next.Tag):
			if weighed || isProteinClaim(item, i) { // it is the size of the package
				t.Role, item[i+1].Role = lexicon.Idle, lexicon.Idle
			}
		case isCount(*t), t.Role == lexicon.Times, t.Role == lexicon.Talk,
			t.Role == lexicon.Remark && (t.Capital || t.Text == "from"),
			t.Role == lexicon.Link && linkOf(*t).EndsDish():
			t.Role = lexicon.Idle
		case t.Role == lexicon.Unit && !isCount(item[i-1]):
			t.Role, t.Kind = lexicon.Word, lexicon.Form
		}
	}
	dropDenial(item[start:])
}

// isProteinClaim reports whether item[i] is a weight too small for the bottle that it is on.
func isProteinClaim(item []token, i int) bool {
	const largest = 50 * one
	return item[i+1].Tag == lexicon.Gram && item[i].Value <= largest && (item[1].Tag == "bottle" || item[1].Tag == "carton")
}

// dropAside lets go of a note on the unit that gives no weight: 1 pack (2 biscuits), 1 medium (3 per lb).
func dropAside(amount []token) {
	open := slices.IndexFunc(amount, func(t token) bool { return t.Text == "(" })
	end := slices.IndexFunc(amount, func(t token) bool { return t.Text == ")" })
	if open < 0 || end < open || slices.ContainsFunc(amount[open:end], isExactUnit) && !slices.Contains(lexicon.Texts(amount[open:end]), "per") {
		return
	}
	if end == open+2 && (amount[open+1].Role == lexicon.Size || amount[open+1].Is(lexicon.Telling)) {
		return
	}
	for i := open; i <= end; i++ {
		amount[i].Role = lexicon.Idle
	}
}

// dropDenial lets go of what is denied in the middle of a name, so that the name
// can go on after it: Chicken Without Skin Roasted.
func dropDenial(name []token) {
	from := slices.IndexFunc(name, func(t token) bool { return t.Role == lexicon.Negator })
	if from < 0 {
		return
	}
	denied := from + 1
	for at(name, denied).Role == lexicon.Idle || at(name, denied).Text == "added" {
		denied++
	}
	to := denied + 1
	for at(name, to-1).InName && at(name, to).InName {
		to++
	}
	next := to
	for at(name, next).Role == lexicon.Idle && name[next].Text != "or" {
		next++
	}
	if at(name, next).Role != lexicon.Word {
		return
	}
	for i := from; i < to; i++ {
		name[i].Role = lexicon.Idle
	}
	if t := &name[denied]; t.Text == "sugar" {
		t.Role, t.Kind, t.Text = lexicon.Word, lexicon.Telling, "sugar free"
	}
}
