package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// Parse reads a line's tokens.
func Parse(lex *lexicon.Lexicon, text string, tokens []token) Line {
	line := Line{Text: text}
	if isPicked(tokens) {
		markListings(lex, tokens)
		correctRoles(lex, tokens)
		line.Mentions = resolved(lex, tidy(lex, tokens, split(lex, tokens)))
		markReferences(lex, tokens, line.Mentions)
		return line
	}
	joinFields(text, tokens)
	tokens = dropMeasureNotes(lex, tokens)
	tokens, line.share = takeBatch(lex, readNumerals(lex, spellOnes(lex, text, tokens)))
	tokens = readLayout(lex, markParty(lex, tokens))
	line.Day, line.OtherDays = takeDays(lex, tokens)
	tokens = readNumbers(lex, tokens)
	tokens = readTalk(lex, tokens)
	repeated := takeRepeat(lex, tokens)
	tokens = spellCafeOrders(lex, tokens)
	tokens = readIdioms(lex, tokens)
	tokens = addUnsaid(lex, spellClipped(lex, tokens))
	correctRoles(lex, tokens)
	markBreakdowns(tokens)

	line.Mentions = findMentions(lex, tokens)
	markEaten(lex, tokens, line.Mentions)
	repeated.apply(line.Mentions)
	markReferences(lex, tokens, line.Mentions)
	markFootings(lex, tokens, line.Mentions)
	line.Prose = slices.ContainsFunc(tokens, func(t token) bool {
		return t.Role == lexicon.Talk || t.Role == lexicon.Remark || t.Role == lexicon.Link && t.Tag == Was.String() && t.Text != ":" && t.Text != "("
	})
	return line
}

// isPicked reports whether a line is just a suggestion, such as "egg, 2 large + toast, 1 slice · 218 Cal".
// Each keystroke reads dozens of those back, and none of the rules for talk or for lists can apply to them.
func isPicked(tokens []token) bool {
	for i := 0; isFood(at(tokens, i)); i++ {
		for isFood(at(tokens, i)) {
			i++
		}
		if at(tokens, i).Text != "," || at(tokens, i+1).Role != lexicon.Number {
			return false
		}
		for i += 2; at(tokens, i).Role == lexicon.Unit || at(tokens, i).Role == lexicon.Size; {
			i++
		}
		if at(tokens, i).Text != "+" {
			return i == len(tokens)-1 && tokens[i].Role == lexicon.Label
		}
	}
	return false
}

// readNumerals makes single numbers of the ways in which people write them, and lets go of those that only number a list.
func readNumerals(lex *lexicon.Lexicon, tokens []token) []token {
	dropListNumbers(tokens)
	dropMealNumbers(lex, tokens)
	markBullets(tokens)
	tokens = partQuarterTo(tokens)
	tokens = foldNumbers(spellOrdinals(tokens))
	tokens = foldSums(tokens)
	return applyCorrections(lex, tokens)
}

// readLayout makes plain lists and measures of the ways in which people write them.
func readLayout(lex *lexicon.Lexicon, tokens []token) []token {
	tokens = spellCutUp(lex, tokens)
	tokens = foldSpeech(lex, tokens)
	tokens = spellServingSizes(spellWeightOfEach(lex, tokens))
	tokens = keepUncookedWeight(lex, dropShareOfPack(lex, dropPackSizes(lex, tokens)))
	tokens = dropOtherKind(lex, tokens)
	tokens = denyAnswered(lex, tokens)
	tokens = dropRenamings(tokens)
	tokens = partRows(tokens)
	tokens = putAmountsFirst(lex, tokens)
	tokens = dropRowCommas(tokens)
	tokens = dropPairDashes(tokens)
	tokens = joinMeasures(tokens)
	tokens = dropFormsAmount(tokens)
	tokens = sizePizzas(tokens)
	joinHalves(tokens)
	nameZeros(lex, tokens)
	return tokens
}

// readNumbers tells amounts from times, stated figures and the measures of other things.
func readNumbers(lex *lexicon.Lexicon, tokens []token) []token {
	takeClockTimes(lex, tokens)
	tokens = nameReported(lex, tokens)
	dropGauges(lex, tokens)
	tokens = foldRanges(lex, tokens)
	tokens = foldFigures(spellFatCalories(tokens))
	tokens = markWholes(tokens)
	tokens = spellRates(lex, tokens)
	return foldYolks(lex, tokens)
}

// readTalk lets go of the words that only look like food, and finds makers and denials.
func readTalk(lex *lexicon.Lexicon, tokens []token) []token {
	dropMeasuringTalk(lex, tokens)
	dropContainers(lex, tokens)
	dropSpent(lex, tokens)
	dropSources(lex, tokens)
	dropVenues(lex, tokens)
	dropNames(lex, tokens)
	markListings(lex, tokens)
	markProperNames(tokens)
	tokens = partPlaces(lex, partSources(partMeals(tokens)))
	markDenials(lex, tokens)
	markVerbsAsTalk(lex, tokens)
	return tokens
}

// findMentions cuts the tokens into mentions, each with its amount.
func findMentions(lex *lexicon.Lexicon, tokens []token) []Mention {
	mentions := split(lex, tokens)
	mentions = addLaterHelpings(lex, tokens, mentions)
	mentions = reachPastAsides(tokens, mentions)
	mentions = tidy(lex, tokens, mentions)
	shareLastAmount(tokens, mentions)
	return resolved(lex, mentions)
}

// markEaten notes how much of each mention the member ate, where the line says that it was not just all of it.
func markEaten(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	shareOut(lex, tokens, mentions)
	markPartlyEaten(tokens, mentions)
	markExtents(lex, tokens, mentions)
	leaveToOthers(lex, tokens, mentions)
	giveIn(lex, tokens, mentions)
	leaveForgone(lex, tokens, mentions)
}

// resolved works out the amount of each mention.
func resolved(lex *lexicon.Lexicon, mentions []Mention) []Mention {
	for i := range mentions {
		m := &mentions[i]
		m.Amount.resolve(lex, m.terms)
		m.markCounter()
		m.countHalves()
	}
	return mentions
}
