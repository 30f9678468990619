package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// heapedSpoon is how many level spoons a heaped one holds.
const heapedSpoon = 3 * one / 2

// readIdioms gives a few words the meaning that they have only beside certain others.
func readIdioms(lex *lexicon.Lexicon, tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		switch t, next := &tokens[i], at(tokens, i+1); {
		case t.Text == "dressing" && next.Text == "on the side" && namesOnlySalad(tokens[:i]):
			t.InName = false
			tokens = slices.Insert(tokens, i, token{Role: lexicon.Link, Text: "with", Tag: With.String(), Start: t.Start, End: t.Start})
		case t.Text == "chili" && !t.Listed && (t.Possessive || t.Plural) && lex.InSet("whereabouts", at(tokens, i-1).Text) && at(tokens, i-1).Text != "in":
			t.Text, t.Kind = "chilis", lexicon.Brand // the restaurant
		case t.Text == "chili" && !t.InName && isSeasoningInList(tokens, i):
			tokens = renamed(tokens, i, t.Text, "pepper")
		case t.Text == "both" && isFood(next) && slices.ContainsFunc(tokens[i+1:], func(t token) bool { return t.Text == "and" }) && !endsInPlural(tokens[i+1:]):
			t.Role = lexicon.Idle // both rice and beans
		case t.Text == "both" && (next.Role == lexicon.Size || next.Tag == tagDay || next.Is(lexicon.Harmless) || lex.IsCooked(next.Text)) && endsClause(tokens, i+2):
			t.Role = lexicon.Idle // burger and fries, both large
		case t.Text == "both" && endsClause(tokens, i+1) && hasWordOf(lex, tokens[max(i-1, 0):i], "ate") && pairsFoods(tokens[:i]):
			t.Role = lexicon.Talk // a cookie and a Coke, and I had both
		case takesSome(lex, tokens, i):
			t.Role, t.Tag = lexicon.Link, Beside.String()
		case t.Text == "with" && next.Role == lexicon.Article && at(tokens, i+2).Tag == lexicon.Tablespoon && endsClause(tokens, i+3):
			markAsTalk(tokens[i : i+3]) // it was eaten with a spoon
		case lex.InSet("heaped", t.Text) && lexicon.IsSpoon(next.Tag) && isCount(at(tokens, i-1)):
			tokens[i-1].Role, tokens[i-1].Value = lexicon.Number, product(tokens[i-1].Value, heapedSpoon)
		case t.Text == "before" && next.Text == "cooking" && endsClause(tokens, i+2) && slices.ContainsFunc(tokens[:i], isExactUnit):
			t.Role, t.Text, t.Kind, tokens[i+1].Role = lexicon.Word, "raw", lexicon.Telling, lexicon.Idle
		case t.Text == "for" && next.InName && lex.InSet("occasion", next.Text) && followsFood(tokens[:i]) && hasWordOf(lex, tokens[i+2:], "occasion"):
			markAsTalk(tokens[i : i+2]) // eggs for breakfast sandwich for lunch
			unname(lex, tokens[i+2:])
		case t.Text == "light" && next.Text == "on" && !t.InName && namesFoodSoon(tokens[i+2:]) && !at(tokens, i-1).Is(lexicon.Brand):
			t.Role, t.Tag, tokens[i+1].Tag = lexicon.Link, With.String(), With.String() // light on the mayo
		case t.Text == "on the side" && (endsClause(tokens, i+1) || next.Text == ")"):
			setAside(tokens[:i])
		case lex.InSet("degree", t.Text) && isOpinion(next) && endsAside(tokens, i+2) && at(tokens, i-1).Role != lexicon.Number:
			markAsTalk(tokens[i : i+2]) // rice, a bit dry
		case t.Text == "pre workout" && i == 0 && strings.HasPrefix(next.Text+" ", "i ") && slices.ContainsFunc(tokens[1:], isFoodButWater):
			markAsTalk(tokens[:1]) // it says when
		case t.Text == "full" && !t.InName && at(tokens, i-1).Value == one && isFood(next):
			t.Role, t.Text, t.Tag = lexicon.Unit, lexicon.Whole, lexicon.Whole // a full baguette
		case t.Value == one/2 && lex.InSet("leaving", next.Text) && at(tokens, i+2).Value == one/2 && endsClause(tokens, i+3):
			markAsTalk(tokens[i+1 : i+3]) // ate half saved half
		case t.Text == "of" && leadsToParts(lex, tokens, i):
			t.Role, t.Tag = lexicon.Link, Made.String()
			endListAtSecondAnd(tokens[i:])
		case t.Tag == lexicon.Package && !t.Plural && namesPacksCount(tokens, i):
			t.Role = lexicon.Idle
		case lex.InSet("only", t.Text) && at(tokens, i-1).Role == lexicon.Number && (next.Text == "white" || next.Text == "the" && at(tokens, i+2).Text == "white"):
			t.Role, t.Tag = lexicon.Idle, "" // 2 whole and 3 just whites
		case next.Tag == lexicon.Shot && (Multiple(*t) > 0 || t.Text == "single") && isMixedDrink(lex, tokens, i+1):
			tokens[i+1].Role, tokens[i+1].Tag = lexicon.Idle, ""
		case t.Text == "stack" && next.Text == "of" && at(tokens, i+2).Role == lexicon.Number:
			t.Role = lexicon.Idle // a stack of 3 pancakes
		case t.Text == "for" && next.Text == "one" && !t.InName && (endsClause(tokens, i+2) || at(tokens, i+2).Text == "with"):
			markAsTalk(tokens[i : i+2]) // a frittata for one
		case t.Text == "one" && next.Text == "of" && lex.InSet("possessive", at(tokens, i+2).Text) && isFood(at(tokens, i+3)):
			tokens[i+2+len(nameAt(tokens, i+3))].Plural = false // one of his fries is no order of them
		case next.Tag == lexicon.Shot && isCount(*t) && countsEspresso(lex, tokens, i):
			end := i + 2
			if at(tokens, end).Text == "and" {
				end++
			}
			tokens = slices.Delete(tokens, i, end)
			i--
		case (t.Text == "i use" || t.Text == "i used") && namesMilkAgain(tokens, i):
			t.Tag = Namely.String()
		case t.Tag == lexicon.Piece && t.End-t.Start == len("PC") && next.Role == lexicon.Word && (t.Capital || next.Is(lexicon.Brand)) && !isCount(at(tokens, i-1)):
			t.Role, t.Kind, t.Text, t.Tag = lexicon.Word, lexicon.Brand, "president choice", ""
		case (t.Text == "pre" || t.Text == "post") && !t.InName && !t.Listed && !next.InName && (isPlainEnglish(next) || lex.InSet("pastime", next.Text)) && at(tokens, i+2).Role != lexicon.Word:
			markAsTalk(tokens[i : i+2]) // oatmeal post run
		case t.Text == "squash" && isSport(lex, tokens, i), isThemeNight(tokens, i):
			markAsTalk(tokens[i : i+1])
		case t.Text == "sand" && !t.InName && isFood(at(tokens, i-1)):
			t.Text, t.Kind = "sandwich", lexicon.Food // turkey sand
		case t.Text == "side" && !t.InName && at(tokens, i-1).Role == lexicon.Number && mayBeFood(next):
			t.Role, t.Tag = lexicon.Unit, lexicon.Serving // 1 side fries
		case t.Text == "sub" && !t.InName && !t.Listed && !t.Plural && endsInOrder(tokens[:i]) && isFood(next):
			t.Role, t.Tag = lexicon.Link, With.String() // latte, sub oat milk
		case lex.IsCue("cut up", t.Text) && isNumber(next) && endsAside(tokens, i+2):
			markAsTalk(tokens[i : i+2]) // a bagel cut in half is all of it
		}
	}
	return tokens
}

// isSeasoningInList reports whether an unmeasured word stands next to a seasoning in a list: garlic, chili and lime.
func isSeasoningInList(tokens []token, i int) bool {
	isJoiner := func(t token) bool { return t.Text == "," || t.Text == "and" }
	isSeasoning := func(t token) bool { return t.Text == "garlic" || t.Text == "ginger" }
	before, after := at(tokens, i-2), at(tokens, i+2)
	measured := isAmount(at(tokens, i+1)) || isAmount(after) && at(tokens, i+3).Role == lexicon.Unit && !isFood(at(tokens, i+4))
	follows := isSeasoning(before) && at(tokens, i+1).Role != lexicon.Word && !measured
	leads := isJoiner(at(tokens, i+1)) && isSeasoning(after) && at(tokens, i+3).Role != lexicon.Word
	return isJoiner(at(tokens, i-1)) && (follows || leads)
}

// leadsToParts finds the "of" between a dish and a list of its foods: a stew of beef and potatoes.
func leadsToParts(lex *lexicon.Lexicon, tokens []token, of int) bool {
	dish, first := at(tokens, of-1), nameAt(tokens, of+1)
	next := at(tokens, of+1+len(first))
	isDish := isFood(dish) && !dish.Listed && !tokens[of].InName && (lex.InSet("mixture", dish.Text) || dish.Text == "salad" && at(tokens, of-2).Text == "fruit")
	if dish.Text == "stew" && lex.IsName(at(first, 0).Text, dish.Text) && !lex.IsName(dish.Text, first[0].Text) {
		return false // "a stew of lentils" finds the lentil stew, and a plain one would be beef
	}
	return isDish && slices.ContainsFunc(first, isFood) && (next.Text == "and" || next.Text == ",") && isFood(at(tokens, of+2+len(first)))
}

// endListAtSecondAnd sets the bread of "a stew of beef and barley and bread" beside the dish.
func endListAtSecondAnd(tokens []token) {
	closed := false
	for i, t := range tokens {
		if t.Text != "and" || t.Role != lexicon.Link {
			continue
		}
		if closed {
			tokens[i].Tag = Beside.String()
			return
		}
		closed = true
	}
}

// namesPacksCount finds "a 2 bar pack" and "6 cookie pack", which count what is in one.
func namesPacksCount(tokens []token, pack int) bool {
	count, item := at(tokens, pack-2), at(tokens, pack-1)
	return count.Role == lexicon.Number && count.Value > one && !item.Plural && !tokens[pack].Listed && tokens[pack].End-tokens[pack].Start == len("pack") &&
		(item.Tag == "bar" || item.Tag == lexicon.Piece || item.Tag == "stick" || item.Text == lexicon.Stem("cookie") || item.Text == "cracker")
}

// isMixedDrink reports whether a "shot" only says how strong another drink was: rum and coke, double shot.
func isMixedDrink(lex *lexicon.Lexicon, tokens []token, shot int) bool {
	return at(tokens, shot+1).Text != "of" && slices.ContainsFunc(tokens, isFood) && !hasWordOf(lex, tokens, "coffee")
}

// pairsFoods reports whether an "and" stands between two foods, the second of which is only one.
func pairsFoods(tokens []token) bool {
	food := slices.IndexFunc(tokens, isFood)
	and := food + 1 + slices.Index(lexicon.Texts(tokens[food+1:]), "and")
	return food >= 0 && and > food && slices.ContainsFunc(tokens[and:], isFood) && !slices.ContainsFunc(tokens[and:], func(t token) bool { return t.Plural && isFood(t) })
}

// takesSome finds the verb of "brought samosas and I took one" and of "bought a dozen eggs and boiled two of them".
func takesSome(lex *lexicon.Lexicon, tokens []token, verb int) bool {
	t, count, end := tokens[verb], verb+1, verb+2
	if at(tokens, count).Role == lexicon.Idle {
		count, end = count+1, end+1
	}
	ofThem := at(tokens, end).Text == "of" && lex.InSet("object", at(tokens, end+1).Text)
	takes := lex.InSet("sampling", t.Text) && (ofThem || endsClause(tokens, end)) || t.Is(lexicon.Harmless) && lex.IsCooked(t.Text) && ofThem && at(tokens, verb-1).Text == "and"
	return takes && at(tokens, verb-1).Text != "," && at(tokens, count).Role == lexicon.Number && slices.ContainsFunc(tokens[:verb], isFood)
}

// isOpinion finds the words that make another food of a name, unless they only say what it was like.
func isOpinion(t token) bool {
	return !t.InName && (t.Text == "dry" || t.Text == "raw" || t.Text == "filling")
}

func isFoodButWater(t token) bool { return isFood(t) && t.Text != "water" }

// isSport tells the game of squash from the vegetable, in a line that has another food: squash at 6, then a beer.
func isSport(lex *lexicon.Lexicon, tokens []token, i int) bool {
	before, next := at(tokens, i-1), at(tokens, i+1)
	played := lex.InSet("playing", before.Text) || lex.InSet("playing", next.Text) && at(tokens, i+2).Role != lexicon.Word || i == 0 && (next.Text == "then" || next.Text == "at")
	return !tokens[i].InName && played && (slices.ContainsFunc(tokens[:i], isFood) || slices.ContainsFunc(tokens[i+1:], isFood))
}

// isThemeNight finds the first taco of "taco night: 3 tacos".
func isThemeNight(tokens []token, i int) bool {
	again := i + 1 + slices.Index(lexicon.Texts(tokens[i+1:]), tokens[i].Text)
	counted := again > i && isCount(tokens[again-1]) && at(tokens, again+1).Role != lexicon.Word
	return isFood(tokens[i]) && !isFood(at(tokens, i-1)) && at(tokens, i+1).Text == "night" && counted
}

// namesMilkAgain finds "cereal with milk, I use skim".
func namesMilkAgain(tokens []token, i int) bool {
	before, after := at(tokens, i-1), lexicon.Texts(tokens[i+1:])
	if before.Text == "," {
		before = at(tokens, i-2)
	}
	return before.Text == "milk" && (slices.Contains(after, "milk") || slices.Contains(after, "skim"))
}

// setAside keeps the foods of "quesadilla (sour cream on the side)" from being taken for what the dish is made of.
func setAside(tokens []token) {
	for i, t := range slices.Backward(tokens) {
		if (t.Text == "(" || isDash(t)) && isFood(at(tokens, i-1)) {
			tokens[i].Role, tokens[i].Tag = lexicon.Link, Beside.String()
		}
		if !isInName(t) && t.Text != "and" {
			return
		}
	}
}

// namesOnlySalad reports whether the tokens end in their only salad, with its kind and no spoon or cup before it.
func namesOnlySalad(tokens []token) bool {
	return slices.Index(lexicon.Texts(tokens), "salad") == len(tokens)-1 && isFood(at(tokens, len(tokens)-2)) && !slices.ContainsFunc(tokens, isExactUnit)
}

// unname gives back its own role to a unit that was taken for the end of a name: breakfast bowl.
func unname(lex *lexicon.Lexicon, tokens []token) {
	if lex.IsUnit(tokens[0].Text) && at(tokens, 1).Text == "of" {
		tokens[0].Role, tokens[0].Tag = lexicon.Unit, tokens[0].Text
	}
	tokens[0].InName = at(tokens, 1).InName
}

// endsInPlural reports whether the name that the tokens start with is of several: both chicken legs.
func endsInPlural(tokens []token) bool {
	return tokens[len(nameAt(tokens, 1))].Plural
}

// endsInOrder reports whether the tokens end in a food or a combo, with or without a comma or a bracket after it.
func endsInOrder(tokens []token) bool {
	last := at(tokens, len(tokens)-1)
	if last.Text == "," || last.Text == "(" {
		last = at(tokens, len(tokens)-2)
	}
	return isFood(last) || last.Tag == "combo"
}
