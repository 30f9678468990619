package phrase

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A line may tell all that was cooked or bought, and end on how many helpings that gave and what the member had of it.

// A batch is such a line, cut in two.
type batch struct {
	lex *lexicon.Lexicon
	// foods are the tokens that say what there was, and ending those after them.
	foods, ending []token
	yield         helping // all of it: serves 6, 12 slices
	yieldWord     token   // the "serves", if there is one
	opening       []token // the yield, if it stands among the foods
	eaten         helping
	taken         helping // an amount that is not yet said to have been eaten: boiled two
}

// A helping is a count or a fraction, which may have a unit. The zero helping is unsaid.
type helping struct {
	count nutrition.Amount
	unit  token
}

// takeBatch reads "1 kg chicken, 4 cups rice, split into 5, ate one" as a share of each food, and
// "a 4 kg ham, my portion was 100 g" as "ate 100 g".
func takeBatch(lex *lexicon.Lexicon, tokens []token) ([]token, repeat) {
	if share := takeWholeRecipe(lex, tokens); share.times > 0 {
		return tokens, share
	}
	sides := startOfSides(lex, tokens)
	end := endOfFoods(lex, tokens[:sides])
	b := batch{lex: lex, foods: lastSentence(tokens[:end]), ending: tokens[end:sides]}
	if lastFood(b.foods) < 0 || tokens[end-1].Role == lexicon.Remark || !b.readEnding() {
		return tokens, repeat{}
	}
	if share := b.share(); share > 0 {
		b.linkDish()
		all := repeat{from: b.foods[0].Start, to: b.ending[0].Start, times: share, batch: true}
		stop := token{Role: lexicon.Link, Text: ".", Tag: Beside.String()}
		return merged(tokens, end, end+b.endOfAmounts(), stop), all
	}
	if !b.replacesAmount() {
		return tokens, repeat{}
	}
	return slices.Replace(tokens, end-b.trailingTalk(), end+b.endOfAmounts(), b.replaceAmount()...), repeat{}
}

// startOfSides returns where the foods start that came with a helping: "…, ate a slice with butter". With none, it is the end.
func startOfSides(lex *lexicon.Lexicon, tokens []token) int {
	for i := len(tokens) - 2; i > 0; i-- {
		if !hasWordOf(lex, tokens[i:i+1], "ate") || helpingAt(tokens, i+1).count == 0 {
			continue
		}
		end := i + 1
		for isAmount(at(tokens, end)) {
			end++
		}
		if next := at(tokens, end); next.Role == lexicon.Link && !isWas(next) && lastFood(tokens[end:]) >= 0 && !hasWordOf(lex, tokens[end:], "over and above") {
			return end
		}
	}
	return len(tokens)
}

// takeWholeRecipe reads a share that comes first: "a sixth of a bake made with 450 g of penne and 2 cups
// of sauce", "frittata, ate half. The whole thing was 6 eggs and 60 g of feta".
func takeWholeRecipe(lex *lexicon.Lexicon, tokens []token) repeat {
	share := slices.IndexFunc(tokens, isNumber)
	if share < 0 || tokens[share].Value >= one || at(tokens, share+1).Role == lexicon.Unit || slices.ContainsFunc(tokens, isNutrient) {
		return repeat{}
	}
	start := share + 1 + slices.IndexFunc(tokens[share+1:], isCount)
	if start <= share+1 {
		return repeat{}
	}
	link, parts, dish := &tokens[start-1], tokens[start:], lastFood(tokens[:start])
	ofWhole := isWas(*link) && at(tokens, start-3).Text == lexicon.Whole && lex.InSet("all of it", tokens[start-2].Text)
	ofDish := link.Role == lexicon.Link && linkOf(*link) == Made && tokens[share].Tag != "" && isLarge(parts) && isUnbroken(tokens[share+1:start-1])
	if !ofWhole && !ofDish || amountsIn(parts) < 2 || hasWordOf(lex, tokens[:start], "leaving") {
		return repeat{}
	}
	all := repeat{from: parts[0].Start, to: parts[len(parts)-1].End, times: tokens[share].Value, batch: true}
	markAsTalk(tokens[share : share+1])
	markAsTalk(tokens[dish+1 : start-1])
	link.Tag = Made.String()
	return all
}

// isUnbroken reports whether the tokens could all be one name.
func isUnbroken(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool { return !isInName(t) })
}

func isNumber(t token) bool { return t.Role == lexicon.Number }

func isNutrient(t token) bool { return t.Role == lexicon.Nutrient }

// lastFood returns the place of the last food that is not denied, or else -1.
func lastFood(tokens []token) int {
	for i, t := range slices.Backward(tokens) {
		if isFood(t) && at(tokens, i-1).Role != lexicon.Negator {
			return i
		}
	}
	return -1
}

// endOfFoods returns where the last food ends, with any amount or figures of its own.
func endOfFoods(lex *lexicon.Lexicon, tokens []token) int {
	end := lastFood(tokens) + 1
	for i := end; i < len(tokens); i++ {
		if isNutrient(tokens[i]) {
			end = i + 1
		}
	}
	for end < len(tokens) && !breaksEnding(tokens[end]) && !opensYield(lex, tokens[end]) {
		end++
	}
	return end
}

func breaksEnding(t token) bool {
	return t.Role == lexicon.Link && (linkOf(t) == Comma || linkOf(t) == And || linkOf(t).Separates())
}

func opensYield(lex *lexicon.Lexicon, t token) bool {
	return !t.InName && (lex.InSet("yielding", t.Text) && (t.Plural || t.Text == "fed") || lex.InSet("dividing", firstWord(t)))
}

// lastSentence returns the tokens of the last sentence that names a food.
func lastSentence(tokens []token) []token {
	for i, t := range slices.Backward(tokens[:lastFood(tokens)+1]) {
		if isStop(t) {
			return tokens[i+1:]
		}
	}
	return tokens
}

// readEnding finds the yield and what was eaten, and reports whether it understood every amount after the foods.
func (b *batch) readEnding() bool {
	const mostHelpings = 48 * one
	for from, to := 0, 1; from < len(b.ending); to++ {
		// The verb of "I ate" is a link too, and stays with its subject.
		if t := at(b.ending, to); to < len(b.ending) && (!breaksEnding(t) || linkOf(t) == Beside && !isStop(t) && b.ending[to-1].Role >= lexicon.Remark) {
			continue
		}
		if !b.readClause(b.ending[from:to]) {
			return false
		}
		from = to
	}
	if b.yield.count == 0 && b.eaten.count > 0 {
		b.readOpening()
	}
	return (b.eaten.count > 0 || b.yield.count > 0) && b.yield.count <= mostHelpings && b.taken.count == 0
}

// readOpening finds a yield that comes before the parts: "serves 4: …", "a curry for four (…)".
func (b *batch) readOpening() {
	count := slices.IndexFunc(b.foods, isNumber)
	before, next := at(b.foods, count-1), at(b.foods, count+1)
	opens := next.Role == lexicon.Link || next.Role == lexicon.Bracket
	if count > 0 && opens && b.foods[count].Value > one && (opensYield(b.lex, before) || before.Text == "for") && amountsIn(b.foods[count+1:]) > 1 {
		b.yield.count, b.opening = b.foods[count].Value, b.foods[count-1:count+1]
	}
}

func (b *batch) readClause(clause []token) bool {
	first := slices.IndexFunc(clause, isCount)
	own, amount := b.isMembers(clause), helpingAt(clause, first)
	switch {
	case slices.ContainsFunc(clause, func(t token) bool { return t.Tag == tagRepeat || t.Role == lexicon.Clock }), own && hasWordOf(b.lex, clause, "over and above"):
		return false
	case amount.count == 0:
		if own && b.taken.count > 0 && hasWordOf(b.lex, clause[len(clause)-1:], "object") { // and ate them
			b.eaten, b.taken = b.taken, helping{}
		} else if own && hasWordOf(b.lex, clause, "share") && b.eaten.count == 0 {
			b.eaten.count = one
		}
		return true
	case b.yield.count == 0 && !own && b.givesYield(clause, first):
		b.yield = amount
		return amount.count > one && amountsIn(clause) == 1
	case b.eaten.count > 0, b.taken.count > 0, untilRemark(clause) < first:
		return false
	case !own:
		b.taken = amount
		return amountsIn(clause) == 1
	case slices.ContainsFunc(clause[:untilRemark(clause)], b.isOtherNoun): // took 2 hours
		return false
	}
	b.eaten = amount
	all := first + 1 + slices.IndexFunc(clause[first+1:], isNumber)
	if all == first {
		return true
	}
	b.yield = helpingAt(clause, all) // one slice of ten
	return slices.ContainsFunc(clause[first:all], func(t token) bool { return t.Text == "of" || t.Text == "out of" }) && b.yield.count > amount.count && !isExactUnit(amount.unit)
}

// untilRemark returns how many tokens stand before any words of a time or a place.
func untilRemark(tokens []token) int {
	if end := slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Remark }); end >= 0 {
		return end
	}
	return len(tokens)
}

// isOtherNoun finds a word that an amount could be of, in the place of the food.
func (b *batch) isOtherNoun(t token) bool {
	return t.Role == lexicon.Gauge || t.Role == lexicon.Word && !t.Is(lexicon.Harmless) && !b.lex.InSet("helping oneself", t.Text) && !b.lex.InSet("share", t.Text)
}

// helpingAt returns the amount that starts at tokens[i], if any does. "A" is one only before a unit.
func helpingAt(tokens []token, i int) helping {
	count, next := at(tokens, i), at(tokens, i+1)
	switch {
	case isCount(count) && next.Role == lexicon.Unit && count.Tag != tagShare:
		return helping{count.Value, next}
	case isNumber(count):
		return helping{count: count.Value}
	}
	return helping{}
}

// isMembers reports whether a clause tells what the member had: I ate two, two were mine.
func (b *batch) isMembers(clause []token) bool {
	others := hasWordOf(b.lex, clause, "companion") || hasWordOf(b.lex, clause, "company") && !hasWordOf(b.lex, clause, "object") || hasWordOf(b.lex, clause, "bystander")
	unreal := slices.ContainsFunc(clause, func(t token) bool { return t.Role == lexicon.Negator || t.Text == "we" || t.Text == "we had" }) || hasWordOf(b.lex, clause, "habit") ||
		hasWordOf(b.lex, clause, "long span") || hasWordOf(b.lex, clause, "leaving") || hasWordOf(b.lex, clause, "keeping")
	my := slices.Index(lexicon.Texts(clause), "my")
	return !others && !unreal && (hasWordOf(b.lex, clause, "helping oneself") || my >= 0 && (isNumber(at(clause, my+1)) || b.lex.InSet("share", at(clause, my+1).Text)))
}

// givesYield finds the number of "serves 4", "cut into 8", "split four ways" and "12 slices".
func (b *batch) givesYield(clause []token, count int) bool {
	before, next := at(clause, count-1), at(clause, count+1)
	if opener := slices.IndexFunc(clause[:count], func(t token) bool { return opensYield(b.lex, t) }); opener >= 0 {
		b.yieldWord = clause[opener]
		shared := b.lex.InSet("sharing", b.yieldWord.Text) && before.Text != "into" && before.Text != "in" // that is among people
		return (!shared || (next.Text == "way" || before.Text == "between") && !b.isOneFood()) && !isExactUnit(next)
	}
	later := between(b.ending, next.End, b.ending[len(b.ending)-1].End)
	return next.Role == lexicon.Unit && next.Plural && !isExactUnit(next) && hasWordOf(b.lex, later, "helping oneself")
}

// endOfAmounts returns how much of the ending is about the amounts. What follows may name a day or deny a food.
func (b *batch) endOfAmounts() int {
	end := 0
	for i, t := range b.ending {
		if isCount(t) || b.lex.InSet("share", t.Text) || hasWordOf(b.lex, b.ending[i:i+1], "helping oneself") {
			end = i + 1
		}
	}
	for end < len(b.ending) && !breaksEnding(b.ending[end]) && b.ending[end].Role != lexicon.Day && b.ending[end].Role != lexicon.Negator && b.ending[end].Role != lexicon.Remark {
		end++
	}
	return end
}

// amountsIn counts the numbers, and the articles that stand before a unit.
func amountsIn(tokens []token) int {
	amounts := 0
	for i := range tokens {
		if helpingAt(tokens, i).count > 0 {
			amounts++
		}
	}
	return amounts
}

// isLarge reports whether some amount among the foods is more than one person's.
func isLarge(foods []token) bool {
	const leastGrams, leastCups, leastCount, leastCalories = 300, 2 * one, 4 * one, 1000 * one
	for i := range foods {
		switch h := helpingAt(foods, i); {
		case isNutrient(at(foods, i+1)):
			return isEnergy(foods[i+1]) && h.count >= leastCalories
		case foods[i].Role == lexicon.Unit && (foods[i].Tag == "pot" || foods[i].Tag == "batch"):
			return true
		case h.count.Float()*lexicon.Grams(h.unit.Tag) >= leastGrams, h.unit.Tag == lexicon.Cup && h.count >= leastCups, h.unit.Tag == "" && h.count >= leastCount:
			return true
		}
	}
	return false
}

// partsStart returns the place among the foods of the word that leads from a dish to its measured parts, or else -1.
func (b *batch) partsStart() int {
	for i, t := range b.foods {
		leads := t.Role == lexicon.Link && (linkOf(t) == Made || linkOf(t) == Was || t.Text == "with") || b.lex.InSet("made from", t.Text)
		if leads && isCount(at(b.foods, i+1)) && i > 0 && isInName(b.foods[i-1]) && !slices.ContainsFunc(b.foods[:i], isExactUnit) && slices.ContainsFunc(b.foods[i:], isFood) {
			return i
		}
	}
	return -1
}

// helpings returns how many the batch gave. The count of a dish says so too: 4 burgers from a pound of beef.
func (b *batch) helpings() nutrition.Amount {
	parts := b.partsStart()
	if b.yield.count > 0 || parts < 0 {
		return b.yield.count
	}
	return at(b.foods, slices.IndexFunc(b.foods[:parts], isNumber)).Value
}

// share returns how much of each measured food was eaten, or zero if they are not the foods of a batch.
func (b *batch) share() nutrition.Amount {
	const mostOfPlainList = one / 3 // "ate half" is as often of the last food alone
	amounts, large, stated := amountsIn(b.foods), isLarge(b.foods), slices.ContainsFunc(b.foods, isNutrient)
	each := slices.ContainsFunc(b.foods, func(t token) bool { return t.Text == "per" || t.Text == "each" })
	switch eaten, all := b.eaten.count, b.helpings(); {
	case each, amounts == 0, isExactUnit(b.eaten.unit), stated && (!large || !opensYield(b.lex, b.yieldWord)):
	case eaten > 0 && eaten < one:
		if b.eaten.unit.Tag == "" && amounts > 1 && large && (eaten <= mostOfPlainList || b.partsStart() >= 0 || b.yield.count > 0) {
			return eaten
		}
	case all <= max(eaten, one), b.isOneFood() && !stated && !slices.ContainsFunc(b.foods, isExactUnit):
	case eaten > 0 && (amounts > 1 || large || b.eaten.unit.Tag == ""), large && (amounts > 1 || stated):
		return cmp.Or(eaten, one).Scale(one, all)
	}
	return 0
}

func (b *batch) isOneFood() bool {
	return isUnbroken(b.foods[slices.IndexFunc(b.foods, isFood) : lastFood(b.foods)+1])
}

// linkDish says plainly that the dish, if one is named, was made of the other foods. Unless it is counted it
// then stands for one helping, whatever it was cooked in.
func (b *batch) linkDish() {
	for i := range b.opening {
		b.opening[i].Role = lexicon.Idle
	}
	parts := b.partsStart()
	if parts < 0 {
		return
	}
	dish := b.foods[:parts]
	if !slices.ContainsFunc(dish, mayBeFood) {
		markAsTalk(b.foods[:parts+1])
		return
	}
	// The syrup of "4 pancakes with 2 tbsp of syrup" is no part of their batter.
	if link := &b.foods[parts]; link.Text != "with" || b.yield.count > 0 || !hasNumber(dish) || hasWordOf(b.lex, dish, "making") {
		link.Role, link.Tag = lexicon.Link, Made.String()
	}
	for i, t := range dish {
		if t.Role == lexicon.Article || t.Role == lexicon.Unit && !t.InName && at(dish, i+1).Text == "of" {
			markAsTalk(dish[i : i+1])
		}
	}
}

// replacesAmount reports whether what was eaten is an amount of the one food that the line names, in the place of all that there was.
func (b *batch) replacesAmount() bool {
	if b.eaten.count == 0 || b.eaten.count == b.yield.count || !b.isOneFood() || slices.ContainsFunc(b.foods, isNutrient) {
		return false
	}
	isWhole := slices.ContainsFunc(b.foods, func(t token) bool { return t.Text == lexicon.Whole || t.Tag == "loaf" })
	return b.yield.count > 0 || isLarge(b.foods) || isWhole && b.eaten.unit.Tag != "" || amountsIn(b.foods) == 0 && slices.Contains(lexicon.Texts(b.ending), "mine")
}

// trailingTalk returns how many tokens after the food's name say nothing of it: in the batch, for the freezer.
func (b *batch) trailingTalk() int {
	rest := b.foods[lastFood(b.foods):]
	rest = rest[len(nameAt(rest, 0)):]
	if slices.ContainsFunc(rest, func(t token) bool {
		return isNumber(t) || t.Role == lexicon.Day || t.Role == lexicon.Negator || t.NamesMaker() || t.Is(lexicon.Chain)
	}) {
		return 0
	}
	return len(rest)
}

// replaceAmount returns the tokens that are to follow the food's name. A fraction is of all that there was, and
// is put as "ate half", which the later rules read. Any other amount takes the place of the food's own.
func (b *batch) replaceAmount() []token {
	amount := []token{{Role: lexicon.Number, Text: b.eaten.count.String(), Value: b.eaten.count}}
	if unit := cmp.Or(b.eaten.unit, b.yield.unit); unit.Tag != "" && (b.eaten.count >= one || unit == b.eaten.unit) {
		amount = append(amount, unit)
	}
	lead := b.foods[:slices.IndexFunc(b.foods, isFood)]
	counts := slices.ContainsFunc(lead, func(t token) bool { return t.Role == lexicon.Unit && t.Plural && !isExactUnit(t) }) // 8 slices of
	if b.eaten.count < one && len(amount) == 1 || counts || len(nameAt(b.foods, lastFood(b.foods)))+b.trailingTalk() < len(b.foods)-lastFood(b.foods) {
		amount = slices.Insert(amount, 0, token{Role: lexicon.Link, Text: "ate", Tag: Beside.String()})
	} else {
		for i, t := range lead {
			if isCount(t) || t.Role == lexicon.Unit && !t.InName || t.Role == lexicon.Size && at(lead, i+1).Role == lexicon.Unit {
				lead[i].Role, lead[i].Tag, lead[i].Value = lexicon.Idle, "", 0
			}
		}
	}
	amount = PlacedAt(amount, b.ending[0].Start)
	amount[len(amount)-1].End = b.ending[b.endOfAmounts()-1].End // a reply may have to quote it
	return amount
}
