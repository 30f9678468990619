package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A line may name its foods once, and then say that they were eaten at more than one sitting.

// tagRepeat marks the talk, such as "had that twice", that says a meal was eaten again.
const tagRepeat = "repeat"

// takeSecondMeal reads "chicken and rice for lunch and the same for dinner", going back no further
// than the meal before. "Seconds" are only clear after one food, whose amount does not count them already.
func takeSecondMeal(lex *lexicon.Lexicon, tokens []token) repeat {
	mark := markSameAgain(lex, tokens)
	if mark < 0 {
		return repeat{}
	}
	seconds, from := strings.HasSuffix(tokens[mark].Text, "second"), mark
	for from > 0 && !isFood(tokens[from]) {
		from--
	}
	isOtherTalk := func(t token) bool {
		return isPlainEnglish(t) || t.Role == lexicon.Talk && t.Value == 0 && !lex.InSet("time word", t.Text) && !namesOccasion(lex, []token{t})
	}
	if slices.ContainsFunc(tokens[from:mark], isOtherTalk) && tokens[mark].Tag != tagRepeat {
		return repeat{} // oatmeal, walked the dog at 7 and again at 6
	}
	// Unless a meal is named, only the last item is said to be repeated: eggs, and coffee at 8 and again at 2.
	lastOnly := tokens[mark].Tag != tagRepeat && !hasWordOf(lex, tokens[from:], "main meal")
	for ; from > 0; from-- {
		if t := tokens[from-1]; isStop(t) || t.Text == "then" || seconds && t.Role == lexicon.Link || lastOnly && t.Role == lexicon.Link && linkOf(t) != With || namesOccasion(lex, tokens[from-1:from]) {
			break
		}
	}
	if seconds && (hasNumber(tokens[from:mark]) || slices.ContainsFunc(tokens[:from], isFood)) || slices.ContainsFunc(tokens[from:mark], func(t token) bool { return t.Tag == tagVerb || t.Text == "total" }) {
		return repeat{}
	}
	return repeat{from: tokens[from].Start, to: tokens[mark].Start, times: 2 * one}
}

// markSameAgain turns a clause that says only "the same at night" or "and again at 6" into talk. It returns
// where that starts, or where a listed phrase such as "had seconds" does, or else -1.
func markSameAgain(lex *lexicon.Lexicon, tokens []token) int {
	for i := 1; i < len(tokens); i++ {
		lead, end := tokens[i-1], i
		if tokens[i].Tag == tagRepeat && endsClause(tokens, i+1) && (lead.Role == lexicon.Link || isFood(lead) || lead.Text == "i") {
			return i
		}
		for end < len(tokens) && !tokens[end].InName && tokens[end].Tag != tagDay && (lex.InSet("same again", tokens[end].Text) || namesOccasion(lex, tokens[end:end+1])) {
			end++
		}
		words := lexicon.Texts(tokens[i:end])
		same, again := slices.Contains(words, "same"), slices.Contains(words, "again")
		goesOn := lead.Text == "and" || lead.Text == "then" || same && lead.Role == lexicon.Link // "pasta, again for dinner" is one helping
		if goesOn && endsClause(tokens, end) && (same && again || (same || again) && namesOccasion(lex, tokens[i:end])) {
			markAsTalk(tokens[i:end])
			return i
		}
	}
	return -1
}

// takeSittings reads "chili for lunch and dinner" and "coffee at 7 and 2pm" as that twice. A number or a share there could be for both together.
func takeSittings(lex *lexicon.Lexicon, tokens []token) repeat {
	from, to := slices.IndexFunc(tokens, isFood), lastFood(tokens)+1
	and := to + slices.Index(lexicon.Texts(tokens[to:]), "and")
	if from < 0 || to <= from || and <= to {
		return repeat{}
	}
	byClock := tokens[and-1].Tag == tagTime // each of two foods may then have its own time
	isOther := func(t token) bool { return t.Role != lexicon.Word && (t.Text != "and" || byClock) && t.Text != "with" }
	isStated := func(t token) bool {
		isVessel := t.Role == lexicon.Unit && lex.InSet("one sitting", t.Tag)
		return t.Role != lexicon.Link && t.Role != lexicon.Idle && t.Role != lexicon.Article && t.Role != lexicon.Talk && !isVessel
	}
	if slices.ContainsFunc(tokens[from:to], isOther) || slices.ContainsFunc(tokens[:from], isStated) || hasWordOf(lex, tokens[:from], "sharing") {
		return repeat{}
	}
	return repeat{from: tokens[0].Start, to: tokens[to].Start, times: countSittings(lex, tokens[to:and], tokens[and+1:])}
}

// countSittings returns how many meals or times stand on the two sides of an "and", or zero if
// either side has anything else. "Before" and "after" something are two.
func countSittings(lex *lexicon.Lexicon, first, second []token) nutrition.Amount {
	if len(first) == 1 && first[0].Text == "before" && at(second, 0).Text == "after" && !slices.ContainsFunc(second, isCount) {
		return 2 * one
	}
	var count nutrition.Amount
	for _, side := range [...][]token{first, second} {
		last := at(side, len(side)-1)
		isOther := func(t token) bool {
			return t.Role != lexicon.Talk && t.Text != "," && !t.Is(lexicon.Meal) && t.Text != "for" && t.Text != "both"
		}
		if last.Tag != tagTime && !hasWordOf(lex, []token{last}, "main meal") || slices.ContainsFunc(side, isOther) {
			return 0
		}
		count += one
		for i, t := range side[:len(side)-1] {
			if t.Text == "," && i > 0 || hasWordOf(lex, side[i:i+1], "main meal") && side[i+1].Is(lexicon.Meal) {
				count += one
			}
		}
	}
	return count
}
