package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// correctRoles makes plain words of the tokens that do not play their usual role here.
func correctRoles(lex *lexicon.Lexicon, tokens []token) {
	for i := range tokens {
		t, next := &tokens[i], at(tokens, i+1)
		switch {
		case t.Role == lexicon.Word && !t.InName && next.Text == "free" && next.Role == lexicon.Word && !next.InName:
			t.Role, tokens[i+1].Role = lexicon.Idle, lexicon.Idle // an egg-free muffin holds no egg
		case t.Role == lexicon.Word && !t.InName && comparesSize(tokens, i):
			t.Role = lexicon.Idle // a bun-sized sausage is no bun
		case Multiple(*t) > 0 && !t.InName && next.Role == lexicon.Unit && (at(tokens, i+2).Text == "of" || next.Tag == "scoop" || next.Tag == lexicon.Serving):
			t.Role, t.Value = lexicon.Number, Multiple(*t) // a double scoop of ice cream
		case t.Text == twice && t.Role != lexicon.Number && !t.InName && next.Role != lexicon.Word && (mayBeFood(at(tokens, i-1)) || at(tokens, i-1).Role == lexicon.Nutrient):
			t.Role, t.Value = lexicon.Number, 2*one
		case comparesFoods(lex, tokens, i):
			if t.Role, t.Tag = lexicon.Remark, ""; tokens[i-1].Role != lexicon.Size {
				markAsTalk(tokens[i-1 : i])
			}
		case t.Text == "pre workout" && namesTime(lex, tokens, i):
			t.Role = lexicon.Talk
		case t.Tag == tagWish && includesSpeaker(tokens[:i]):
			t.Role, t.Tag = lexicon.Link, Beside.String()
		case t.Role == lexicon.Remark && leadsToFood(lex, tokens, i):
			t.Role, t.Tag = lexicon.Link, Beside.String()
		case t.Role == lexicon.Remark && namesIngredient(lex, tokens, i):
			t.Role, t.Tag = lexicon.Link, Made.String()
		case t.Role == lexicon.Word && (namesBread(lex, tokens, i) || lacksOnlyNoun(lex, tokens, i)):
			t.Kind = lexicon.Food
		case !t.Capital && isParticiple(t.Text) && (t.Is(lexicon.Strange) || t.Is(lexicon.Ordinary) && at(tokens, i-2).Is(lexicon.Harmless) && tokens[i-1].Text == "and"):
			t.Kind = lexicon.Harmless // carrots, julienned
		case t.Text == "kid" && t.Plural && !t.InName && ordersKidsSize(lex, tokens, i):
			t.Role, t.Tag = lexicon.Size, "child size"
		case t.Text == "one" && next.Tag == "pot" && isFood(at(tokens, i+2)) && !lex.InSet("coffee", tokens[i+2].Text) && !lex.InSet("tea", tokens[i+2].Text):
			t.Role, tokens[i+1].Role = lexicon.Idle, lexicon.Idle // one pot pasta is a way of cooking it
		case countsEggWhites(lex, tokens, i):
			t.Text, t.Kind = "eggwhite", lexicon.Food
		case namesPackSize(tokens, i), holdsCount(lex, tokens, i), t.Tag == lexicon.Whole && next.Role == lexicon.Number && !actsAsUnit(tokens, i): // whole 100 g bar
			t.Role = lexicon.Idle
		case t.Role == lexicon.Unit && !actsAsUnit(tokens, i), t.Role == lexicon.Fraction:
			t.Role, t.Kind = lexicon.Word, lexicon.Form
		case t.Role == lexicon.Word && !t.InName && opensComment(lex, tokens, i):
			t.Role, t.Tag = lexicon.Remark, "comment"
		case t.Role == lexicon.Number && countsKinds(lex, tokens, i):
			t.Role = lexicon.Idle
		case t.Text == "no" && next.Text == "sugar" && isFood(at(tokens, i+2)) && !followsFood(tokens[:i]):
			t.Role = lexicon.Idle // no sugar ketchup
			tokens[i+1].Text, tokens[i+1].Kind = "sugar free", lexicon.Telling
		case t.Text == "no" && next.Text == "salt" && isFood(at(tokens, i+2)) && !followsFood(tokens[:i]):
			t.Role, tokens[i+1].Role = lexicon.Idle, lexicon.Idle
		case t.Text == "by" && (next.Is(lexicon.Strange) || next.Is(lexicon.Brand) || next.Is(lexicon.Chain)):
			t.Role, t.Tag = lexicon.Remark, "" // green beans by Deseret
			tokens[i+1].Kind = max(next.Kind, lexicon.Brand)
		case t.Text == "by" && !t.InName && (next.Tag == lexicon.TagBrand || next.Capital && isFood(next)) && followsFood(tokens[:i]):
			t.Role, t.Tag = lexicon.Remark, "" // diet cola by Pepsi
		case t.Role == lexicon.Day, (t.Text == "." || t.Text == ",") && at(tokens, i-1).Text == "of": // a cup of... rice
			t.Role = lexicon.Idle
		case t.Text == "kind" && !t.Capital && endsClause(tokens, i+1) && at(tokens, i-1).Text != "the" && slices.Contains(lexicon.Texts(clauseAround(tokens, i)), "the"):
			t.Role = lexicon.Idle // "the big kind" is no Kind bar
		case t.Role == lexicon.Times && at(tokens, i-1).Role != lexicon.Number && next.Role != lexicon.Number:
			t.Role = lexicon.Idle
		case countsInLooseUnit(lex, tokens, i):
			t.Role, t.Tag = lexicon.Unit, t.Text
		case t.Role == lexicon.Word && !t.InName && t.Tag == "" && isCount(at(tokens, i-1)):
			// A unit may be a food's name too, such as sprinkles or one that the member saved.
			if unit, isUnit := lex.Unit(t.Text); isUnit && !unit.Loose && (next.Text == "of" || unit.Millilitres > 0 && !t.Plural && isFood(next)) {
				t.Role, t.Tag = lexicon.Unit, t.Text
			}
		}
	}
	unwrap(tokens)
}

// ordersKidsSize finds "a kids burger". The pieces of "kids nuggets, ate 3" are as large as any.
func ordersKidsSize(lex *lexicon.Lexicon, tokens []token, i int) bool {
	rest := tokens[i+1+len(nameAt(tokens, i+1)):]
	if slices.ContainsFunc(rest, isFood) {
		rest = nil
	}
	opens := i == 0 || tokens[i-1].Role == lexicon.Article || tokens[i-1].Value >= one
	return opens && lex.InSet("kids menu", at(tokens, i+1).Text) && !slices.ContainsFunc(rest, func(t token) bool { return t.Value > one && tokens[i+1].Text == "nugget" || t.Role == lexicon.Unit })
}

// countsInLooseUnit finds "8 rounds of cucumber" and "ribs, 5 bones", but not "2 rounds of golf".
func countsInLooseUnit(lex *lexicon.Lexicon, tokens []token, i int) bool {
	t, count, next := tokens[i], at(tokens, i-1), at(tokens, i+1)
	unit, _ := lex.Unit(t.Text)
	if !unit.Loose || t.Role != lexicon.Word || t.InName || !isCount(count) {
		return false
	}
	if isOne := count.Role == lexicon.Number && count.Value == one && count.Tag == ""; !t.Plural && !isOne && !unit.Bulk && unit.Millilitres == 0 {
		return false // a ring of sausage and a round of fries are far more than a slice
	}
	if next.Text == "of" {
		return slices.ContainsFunc(nameAt(tokens, i+2), func(t token) bool { return isFood(t) || isKnownMaker(t) })
	}
	food := i - 2
	if before := at(tokens, food); before.Text == "," || before.Text == "(" || isDash(before) {
		food--
	}
	return count.Role == lexicon.Number && !isFood(t) && next.Role != lexicon.Word && (isFood(at(tokens, food)) || isKnownMaker(at(tokens, food)))
}

// opensComment reports whether a word soon after a comma starts to describe the
// food before it: ", bursting with citrus", ", a crunchy mix of oats".
func opensComment(lex *lexicon.Lexicon, tokens []token, i int) bool {
	t := tokens[i]
	if at(tokens, i-1).Text == "," {
		return t.Kind == lexicon.Ordinary && !t.Capital && strings.HasSuffix(t.Text, "ing") && !mayBeFood(at(tokens, i+1)) && !leadsToCourse(lex, tokens[i:])
	}
	if !lex.InSet("apposition", t.Text) || mayBeFood(at(tokens, i+1)) || isCount(at(tokens, i+2)) && at(tokens, i+1).Text == "of" {
		return false
	}
	j := i - 1
	for at(tokens, j).Role == lexicon.Idle || at(tokens, j).Is(lexicon.Harmless) || at(tokens, j).Is(lexicon.Ordinary) {
		j--
	}
	if at(tokens, j).Role != lexicon.Article || at(tokens, j-1).Text != "," {
		return false
	}
	for k := j; k < i; k++ {
		tokens[k].Role = lexicon.Idle
	}
	return true
}

// leadsToCourse reports whether the tokens open with words that bring in more food: rounding it off with, sneaking in.
func leadsToCourse(lex *lexicon.Lexicon, tokens []token) bool {
	const longest = 5 // capping the meal off with
	opening := tokens[:min(longest, len(tokens))]
	if lex.InSet("bringing in", tokens[0].Text) {
		lead := opening[:max(slices.IndexFunc(opening, isFood), 0)]
		planned := slices.ContainsFunc(tokens, func(t token) bool { return t.Tag == tagDay }) || hasWordOf(lex, tokens, "ahead")
		return len(lead) > 0 && !planned && !hasWordOf(lex, lead, "definite") && !slices.Contains(lexicon.Texts(lead), "its") // unlike "enjoying the mango in it"
	}
	with := slices.Index(lexicon.Texts(opening), "with")
	return with > 0 && (hasWordOf(lex, tokens[:with], "rounding off") || slices.ContainsFunc(tokens[:with], isMealName))
}

func isParticiple(word string) bool {
	const shortest = 6
	return len(word) >= shortest && strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed")
}

// namesTime tells "a banana pre workout" from "a scoop of pre workout" and "watermelon pre workout".
func namesTime(lex *lexicon.Lexicon, tokens []token, i int) bool {
	before, next := at(tokens, i-1), at(tokens, i+1)
	measured := isAmount(before) || before.Text == "of" || before.Role == lexicon.Link || next.Role == lexicon.Link && next.Text != ":" && i == 0
	isFlavour := func(t token) bool { return isFood(t) && !t.Plural && (t.InName || !lex.InSet("staples", t.Text)) }
	flavoured := isFlavour(before) || isFlavour(next) || next.Text == "(" || tokens[i].Listed
	return !measured && !flavoured && (slices.ContainsFunc(tokens[:i], isFood) || slices.ContainsFunc(tokens[i+1:], isFood))
}

func comparesSize(tokens []token, i int) bool {
	next, after := at(tokens, i+1), at(tokens, i+2)
	return (next.Text == "size" || next.Text == "sized") && next.Start == tokens[i].End+1 && (after.Role == lexicon.Word || after.Role == lexicon.Unit)
}

// countsKinds tells a "three cheese pizza" from "three cheese pizzas".
func countsKinds(lex *lexicon.Lexicon, tokens []token, i int) bool {
	last := i + 1
	for isFood(at(tokens, last+1)) {
		last++
	}
	kind := at(tokens, i+1)
	measured := at(tokens, last+1).Role == lexicon.Number && at(tokens, last+2).Role == lexicon.Unit && !mayBeFood(at(tokens, last+3))
	whole := lex.InSet("of several kinds", at(tokens, last).Text) && at(tokens, last+1).Role != lexicon.Unit && at(tokens, last+1).Role != lexicon.Word
	return (isSpelled(tokens[i]) || measured || whole) && tokens[i].Value > 2*one && lex.InSet("kinds", kind.Text) && !kind.Plural && last > i+1 && !tokens[last].Plural
}

// Multiple returns two for the word "double", three for "triple", and otherwise zero.
func Multiple(t token) nutrition.Amount {
	switch t.Text {
	case "double":
		return 2 * one
	case "triple":
		return 3 * one
	}
	return 0
}

// holdsCount finds the box of "a box of 6 donuts", which only holds what is counted.
func holdsCount(lex *lexicon.Lexicon, tokens []token, i int) bool {
	count, name := at(tokens, i+2), nameAt(tokens, i+3)
	return tokens[i].Role == lexicon.Unit && lex.IsPack(tokens[i].Tag) && at(tokens, i+1).Text == "of" && count.Role == lexicon.Number && count.Value > one &&
		!count.InName && at(name, len(name)-1).Plural && !hasWordOf(lex, tokens[max(i-2, 0):i], "taken from")
}

// namesPackSize tells "a 6 pack of cookies" or "6pk", which is six of them, from "6 packs"
// and "6 packet". All have one standard spelling, so only the typed length differs.
func namesPackSize(tokens []token, i int) bool {
	const smallest = 4 * one // "2 pack" is as often a slip for "2 packs"
	t, count := tokens[i], at(tokens, i-1)
	return t.Tag == lexicon.Package && (t.End-t.Start == len("pack") || t.End-t.Start == len("pk")) && !t.Listed && count.Role == lexicon.Number &&
		(count.Value >= smallest || count.Value > one && at(tokens, i-2).Role == lexicon.Article)
}

// includesSpeaker tells "me and my wife ate" from "my wife ate", given the words before.
func includesSpeaker(tokens []token) bool {
	last := len(tokens) - 1
	for at(tokens, last).Role == lexicon.Idle {
		last--
	}
	return at(tokens, last).Text == "and" && (at(tokens, last-1).Text == "me" || at(tokens, last-1).Text == "i")
}

// namesBread finds the white of "turkey on white".
func namesBread(lex *lexicon.Lexicon, tokens []token, i int) bool {
	before := at(tokens, i-1)
	if before.Is(lexicon.Harmless) { // on toasted white
		before = at(tokens, i-2)
	}
	return before.Text == "on" && lex.InSet("grain", tokens[i].Text) && at(tokens, i+1).Role != lexicon.Word
}

// lacksOnlyNoun finds the red of "steak and a glass of red", which would otherwise describe the steak.
func lacksOnlyNoun(lex *lexicon.Lexicon, tokens []token, i int) bool {
	vessel := at(tokens, i-2)
	if at(tokens, i-1).Text != "of" || vessel.Role != lexicon.Unit || at(tokens, i+1).Role == lexicon.Word {
		return false
	}
	unit, _ := lex.Unit(vessel.Tag)
	return slices.ContainsFunc(unit.Implies, func(noun string) bool { return lex.IsName(tokens[i].Text, noun) })
}

// actsAsUnit tells the bar of "1 bar chocolate" from that of "lemon bar".
func actsAsUnit(tokens []token, i int) bool {
	next := at(tokens, i+1)
	if next.Text == "of" {
		return true
	}
	for j := i - 1; j >= 0; j-- {
		switch t := tokens[j]; {
		case isCount(t), t.Role == lexicon.Size && !mayBeFood(at(tokens, j-1)):
			return true
		case t.Role == lexicon.Unit:
			return !lexicon.IsExact(tokens[i].Tag) && tokens[i].Tag != lexicon.Whole // 12 oz can
		case t.Role == lexicon.Idle, t.Role == lexicon.Size, t.Is(lexicon.Harmless) && !mayBeFood(next), t.Is(lexicon.Ordinary):
		case t.Role == lexicon.Word:
			return false
		default:
			return opensName(tokens[i], next)
		}
	}
	return opensName(tokens[i], next)
}

// opensName reports whether a unit with no number measures the food after it:
// "handful almonds", but not "head cheese" or "once I got home".
func opensName(unit, next token) bool {
	needsNumber := unit.Tag == lexicon.Ounce || unit.Tag == lexicon.Gram || unit.Tag == lexicon.Millilitre
	return (next.Role == lexicon.Word || next.Tag == tagExtra) && !needsNumber && unit.Tag != "head" && unit.Tag != "pot"
}
