package phrase

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// A batch is a line that tells all that was cooked or bought, and then the member's part of it.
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

// takeBatch reads "1 kg chicken, 4 cups rice, split into 5, ate one" as a share of each food, and
// "a 4 kg ham, my portion was 100 g" as "ham 100 g".
func takeBatch(lex *lexicon.Lexicon, tokens []token) ([]token, repeat) {
	if share := takeWholeRecipe(lex, tokens); share.times > 0 {
		return tokens, share
	}
	sides := startOfSides(lex, tokens)
	end := endOfFoods(lex, tokens[:sides])
	b := batch{lex: lex, foods: lastMeal(lex, tokens[:end]), ending: tokens[end:sides]}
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

// replaceAmount lets go of the food's own amount, and returns the member's to follow its name. One that needs the
// first, as a fraction does, is put as "ate half" for the later rules to read.
func (b *batch) replaceAmount() []token {
	if !slices.ContainsFunc(b.foods, isAmount) && b.eaten.count == one && b.eaten.unit.Tag == lexicon.Serving {
		return nil // one serving of tacos is the usual helping, and not one taco
	}
	amount := []token{{Role: lexicon.Number, Text: b.eaten.count.String(), Value: b.eaten.count}}
	if unit := cmp.Or(b.eaten.unit, b.yield.unit); unit.Tag != "" && (b.eaten.count >= one || unit == b.eaten.unit) {
		amount = append(amount, unit)
	}
	lead := b.foods[:slices.IndexFunc(b.foods, isFood)]
	last := lastFood(b.foods)
	keepsUnit := slices.ContainsFunc(lead, func(t token) bool { return t.Role == lexicon.Unit && t.Plural && !isExactUnit(t) }) // 8 slices of
	endsInName := last+len(nameAt(b.foods, last))+b.trailingTalk() == len(b.foods)
	if b.eaten.count < one && len(amount) == 1 || keepsUnit || !endsInName {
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
