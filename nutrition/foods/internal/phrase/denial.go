package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// The word lists know a denial that stands right before its food. These rules find the
// others and rewrite them so that they do, and silence those that deny no food.

// The tags of negators in the word list.
const (
	tagVerb     = "verb"
	tagWithout  = "without"
	tagWish     = "wish"
	tagAfter    = "after"
	tagExcept   = "except"
	tagContrast = "contrast"
	tagOffer    = "offer"
	tagLack     = "lack"
	// tagPartly marks the talk that "didn't eat all of" becomes.
	tagPartly = "partly"
	// tagUnmet marks the talk that "was going to have" becomes, if no other food takes that one's place.
	tagUnmet = "unmet"
)

func markDenials(lex *lexicon.Lexicon, tokens []token) {
	firstFood := slices.IndexFunc(tokens, isFood)
	for i, t := range tokens {
		switch hasFood := firstFood >= 0 && firstFood < i; {
		case t.Listed && t.Capital, t.InName:
		case hasFood && lex.InSet("swapped", firstWord(t)) && (denySwapped(lex, tokens, i) || denySwappedNext(tokens, i)):
		case hasFood && lex.InSet("substituted", t.Text) && denySubstituted(tokens, i):
		case t.Tag == tagWithout && hasFood && lex.InSet("said after", t.Text) && endsAside(tokens, i+1):
			denyBackward(lex, tokens, i)
		case t.Role != lexicon.Negator && hasFood && opensLeftover(lex, tokens, i):
			tokens[i].Role, tokens[i].Tag = lexicon.Negator, tagWithout
		case t.Text == "took" && hasFood && at(tokens, i+1).Role == lexicon.Number && at(tokens, i+2).Text == "home":
			tokens[i].Role, tokens[i].Tag, tokens[i+2].Role = lexicon.Negator, tagWithout, lexicon.Idle
		case t.Role != lexicon.Negator && givesAway(lex, tokens, i):
			tokens[i].Role, tokens[i].Tag = lexicon.Negator, tagWish
		case t.Role != lexicon.Negator && isOthersTurn(lex, tokens, i):
			tokens[i].Role, tokens[i].Tag = lexicon.Negator, tagWish
			markAsTalk(tokens[i-1 : i])
		case t.Text == "zero" && hasFood && (tokens[i-1].Text == "and" || tokens[i-1].Text == ",") && isFood(at(tokens, i+1)) && at(tokens, i+1).Tag == "" && !t.Capital:
			tokens[i].Role, tokens[i].Tag = lexicon.Negator, tagWithout
		case t.Text == "over" && hasFood && at(tokens, i+1).Text == "the" && isChosen(lex, tokens[:i]):
			tokens[i].Role, tokens[i].Tag = lexicon.Negator, tagWish
		case t.Text == "out of" && i == 0 && hasContrast(lex, token{Tag: tagContrast}, tokens[1:]): // out of oats so I had cereal
			tokens[i].Role, tokens[i].Tag = lexicon.Negator, tagWish
		case t.Text == "out of" && hasFood && tokens[i-1].Text == "," && isOneFoodNext(tokens[i+1:]) && i+1+len(nameAt(tokens, i+1)) == len(tokens): // coffee, out of cream
			tokens[i].Role, tokens[i].Tag = lexicon.Negator, tagWithout
		case t.Role != lexicon.Negator && lex.InSet("removing", t.Text):
			denyRemoved(lex, tokens, i)
		case t.Role != lexicon.Negator:
		case at(tokens, i+1).Is(lexicon.Meal) && !tokens[i+1].InName && isCount(at(tokens, i+2)) && namesFoodSoon(tokens[i+2:]): // instead of lunch a protein bar
			markAsTalk(tokens[i : i+2])
		case lex.HasCue("uncounted", tokens[i:i+1]) && slices.ContainsFunc(tokens[:i], isEnergy):
			tokens[i].Role, tokens[i].Tag = lexicon.Link, Beside.String()
		case t.Tag == tagLack && isOneFoodNext(tokens[i+1:]) && !mayHaveGivenIn(lex, tokens):
			tokens[i].Tag = tagWish
		case t.Tag == tagLack:
			markAsTalk(tokens[i : i+1])
		case t.Tag == tagAfter:
			denyBackward(lex, tokens, i)
		case t.Tag == tagExcept && (hasFood || at(tokens, i+1).Text == "the" || hasWordOf(lex, tokens[max(i-1, 0):i+1], "everything")):
			tokens[i].Tag = tagWithout
		case t.Tag == tagExcept: // nothing except a banana
			tokens[i].Role, tokens[i].Tag = lexicon.Link, Beside.String()
		case (t.Tag == tagContrast || t.Tag == tagOffer && !comesOnTop(lex, tokens[i:])) && hasContrast(lex, t, tokens[i+1:]):
			tokens[i].Tag = tagWish
		case t.Tag == tagContrast && isFood(at(tokens, i-1)):
			tokens[i].Role, tokens[i].Kind, tokens[i].Tag = lexicon.Word, lexicon.Ordinary, "" // my sugar craving
		case t.Tag == tagContrast:
			t.Role, t.Tag = lexicon.Talk, tagUnmet
			tokens[i] = t
		case t.Tag == tagOffer, strings.HasPrefix(t.Text, "forgot ") && t.Tag == tagWithout && !hasFood && !isLeftAtHome(tokens[i:]): // "forgot the banana" is about the diary
			markAsTalk(tokens[i : i+1])
		case t.Tag == tagWish && (endsErrand(lex, tokens, i) || hasWordOf(lex, tokens[i:i+1], "eaten") && isJoinedIn(lex, tokens[i:])):
			tokens[i].Role, tokens[i].Tag = lexicon.Link, Beside.String()
		case t.Tag == tagWish && opensWithPronoun(lex, t) && slices.ContainsFunc(tokens[:i], func(t token) bool { return t.Plural && isFood(t) }):
			tokens[i].Role, tokens[i].Tag = lexicon.Link, Was.String() // two tacos. They had cheese
		case t.Tag == tagVerb, t.Tag == "":
			denyEating(lex, tokens, i)
		}
	}
}

// isChosen finds "picked the salad", but not "picked up a curry and had it".
func isChosen(lex *lexicon.Lexicon, tokens []token) bool {
	verb := slices.IndexFunc(tokens, func(t token) bool { return lex.InSet("choosing", t.Text) })
	return verb >= 0 && !slices.ContainsFunc(tokens[verb+1:], func(t token) bool { return !isInName(t) && !isAmount(t) && t.Role != lexicon.Remark })
}

// isOneFoodNext reports whether the tokens start with a food's name, or with "a" and one.
func isOneFoodNext(tokens []token) bool {
	if at(tokens, 0).Role == lexicon.Article {
		tokens = tokens[1:]
	}
	return isFood(at(tokens, 0)) && !slices.ContainsFunc(nameAt(tokens, 0), func(t token) bool { return t.Text == "breakfast" })
}

// isLeftAtHome finds "forgot my sandwich at home, so I had a banana".
func isLeftAtHome(tokens []token) bool {
	texts := lexicon.Texts(tokens)
	home := slices.Index(texts, "at home")
	return home >= 0 && (home == len(tokens)-1 && !slices.ContainsFunc(tokens, isSpeaker) || slices.Contains(texts[home:], "so") && slices.ContainsFunc(tokens[home:], isFood))
}

func isSpeaker(t token) bool { return firstWord(t) == "i" }

// endsErrand reports whether the "kids had" at tokens[i] ends one clause and opens the member's
// own next: picked up the kids had a burger.
func endsErrand(lex *lexicon.Lexicon, tokens []token, i int) bool {
	who, verb, _ := strings.Cut(tokens[i].Text, " ")
	if who == "fed" {
		return lex.InSet("eating", at(tokens, i+1).Text)
	}
	start := i
	if lex.InSet("possessive", at(tokens, start-1).Text) {
		start--
	}
	if word := at(tokens, start-1).Text; word == "up" || word == "off" || word == "out" {
		start--
	}
	return lex.InSet("eating", verb) && !opensWithPronoun(lex, tokens[i]) && hasWordOf(lex, tokens[max(start-1, 0):max(start, 0)], "errand")
}

// isJoinedIn reports whether the member says, straight after somebody else's foods, that they had the same: the kids had pancakes, me too.
func isJoinedIn(lex *lexicon.Lexicon, tokens []token) bool {
	end := len(tokens)
	for end > 0 && !isFood(tokens[end-1]) {
		end--
	}
	rest := slices.DeleteFunc(lexicon.Texts(tokens[end:]), func(word string) bool { return word == "," || word == "." || word == "and" })
	return end > 0 && !slices.ContainsFunc(tokens[:end], isSpeaker) && lex.IsCue("likewise", lexicon.Join(rest))
}

// opensLeftover finds the verb of "saved half" and "but I left 2 slices".
func opensLeftover(lex *lexicon.Lexicon, tokens []token, verb int) bool {
	amount := verb + 1
	for at(tokens, amount).Role == lexicon.Idle {
		amount++
	}
	before := at(tokens, verb-1)
	return lex.InSet("leaving", tokens[verb].Text) && (before.Role == lexicon.Link || before.Text == "i") && at(tokens, amount).Role == lexicon.Number
}

// givesAway finds the verb of "gave fries to my son".
func givesAway(lex *lexicon.Lexicon, tokens []token, verb int) bool {
	if tokens[verb].Text != "gave" {
		return false
	}
	to := slices.IndexFunc(tokens[verb:], func(t token) bool { return t.Text == "to" || t.Text == "me" || t.Text == "us" })
	taker := between(tokens, at(tokens, verb+to).End, at(tokens, min(verb+to+2, len(tokens)-1)).End)
	return to > 0 && tokens[verb+to].Text == "to" && hasWordOf(lex, taker, "companion")
}

// comesOnTop reports whether what follows a "but" was eaten as well as what was offered.
func comesOnTop(lex *lexicon.Lexicon, tokens []token) bool {
	turn := slices.IndexFunc(tokens, func(t token) bool { return t.Text == "but" })
	return hasWordOf(lex, tokens[max(turn, 0):], "on top")
}

// hasContrast reports whether a food that was only craved, or is usual, is followed by
// what was eaten in its place. Otherwise it was eaten after all.
func hasContrast(lex *lexicon.Lexicon, negator token, tokens []token) bool {
	theirs := strings.HasPrefix(negator.Text, "every") || strings.HasPrefix(negator.Text, "he ") || strings.HasPrefix(negator.Text, "she ") // everyone had pizza, I had soup
	food := slices.IndexFunc(tokens, isFood)
	turn := slices.IndexFunc(tokens, func(t token) bool { return t.Text == "but" })
	if turn < 0 && !lex.HasCue("giving in", tokens) && negator.Tag == tagContrast {
		turn = slices.IndexFunc(tokens, func(t token) bool { return t.Text == "so" })
	}
	if turn < 0 && theirs && !hasWordOf(lex, tokens, "on top") {
		turn = slices.IndexFunc(tokens, func(t token) bool { return t.Text == "i had" || t.Text == "i" })
	}
	if turn < 0 && hasWordOf(lex, tokens, "instead") {
		turn = slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Link })
	}
	return food >= 0 && turn > food && namesFoodSoon(slices.DeleteFunc(slices.Clone(tokens[turn+1:]), func(t token) bool {
		return t.Role == lexicon.Talk && !lex.InSet("object", t.Text) || t.Text == "i" || t.Role == lexicon.Link && (hasWordOf(lex, []token{t}, "eating") || lex.InSet("only", t.Text))
	}))
}

// denyEating carries a denial over the verbs after it: I never did eat the cake.
// That of some other verbs denies no food: I didn't weigh the rice.
func denyEating(lex *lexicon.Lexicon, tokens []token, negator int) {
	n, end := &tokens[negator], negator+1
	for ; end < len(tokens) && !tokens[end].InName; end++ {
		word := tokens[end].Text
		eating := lex.InSet("eating", word) && (n.Text != "no" || word == "eat")
		if !eating && (n.Text == "no" || !lex.InSet("helping verb", word)) {
			break
		}
		if eating {
			n.Tag = tagVerb
		}
		markAsTalk(tokens[end : end+1])
	}
	next, after := at(tokens, end), at(tokens, end+1)
	unfinished := strings.HasPrefix(next.Text, "finish") && !at(tokens, end+2).Is(lexicon.Ordinary) // unlike a workout
	switch carried := end > negator+1; {
	case n.Tag == tagVerb && strings.HasPrefix(next.Text, "finish") && at(tokens, end+2).Text == "last" && !slices.ContainsFunc(clauseAround(tokens, end), isFood):
		markAsTalk(clauseAround(tokens, end)) // the last few bites
	case n.Tag == tagVerb && carried && isNumber(next) && next.Value >= one && endsClause(tokens, end+1) && hasNumber(tokens[:negator]):
		n.Tag = tagWithout // 6 cookies, didn't eat 2
	case n.Tag == tagVerb && (unfinished || carried && namesAll(lex, tokens[end:])):
		markAsTalk(tokens[negator:end])
		n.Tag = tagPartly
	case n.Text != "no" && lex.InSet("no denial", next.Text), n.Tag == "" && next.Is(lexicon.Ordinary) && isCount(after):
		markAsTalk(tokens[negator : end+1])
	case carried && lex.InSet("entering", tokens[end-1].Text) && lex.InSet("object", next.Text) && after.Text != "on" &&
		!strings.HasPrefix(n.Text, "do") && isOneEatenFood(lex, tokens[:negator]):
		markAsTalk(tokens[negator:end]) // had a brownie and never put it in
	case carried && tokens[end-1].Text == "do" && next.Role != lexicon.Word: // which I never do
		markAsTalk(tokens[negator:end])
	case carried && (next.Role == lexicon.Remark && next.Text != "from" || (next.Text == "" || next.Tag == tagDay) && at(tokens, negator-1).Text == ","):
		markAsTalk(tokens[negator:end]) // 2 beers, didn't eat
	}
}

// isOneEatenFood reports whether the tokens say that so much of something was eaten, and name no food that could have gone into it.
func isOneEatenFood(lex *lexicon.Lexicon, tokens []token) bool {
	food := slices.IndexFunc(tokens, isFood)
	return food >= 0 && isEatenIn(lex, tokens[:food]) && slices.ContainsFunc(tokens[:food], isCount) && !slices.ContainsFunc(tokens[food+len(nameAt(tokens, food)):], isFood)
}

// namesAll finds "all of it", "it all" and "the whole".
func namesAll(lex *lexicon.Lexicon, tokens []token) bool {
	first, second := at(tokens, 0), at(tokens, 1)
	return first.Text == "all" && (second.Text == "of" || lex.InSet("definite", second.Text)) || lex.InSet("object", first.Text) && second.Text == "all" ||
		lex.InSet("definite", first.Text) && second.Text == lexicon.Whole
}
