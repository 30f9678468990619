package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// skewer is both a food and what other foods are counted in.
const skewer = "skewer"

// nounThenKind returns the first two mentions as one food, if the second only says
// what kind the first was: "Pie - pecan", "tea, green", "steak 8 oz ribeye". Otherwise it is nil.
func (r *Reader) nounThenKind(line string, mentions []phrase.Mention, prose bool) *reading {
	if len(mentions) < 2 || !mayHeadKind(mentions[0], mentions[1]) || prose && !endsOnKind(mentions) && mentions[1].Link != phrase.Was && !mentions[1].Amount.Stated() {
		return nil
	}
	listed := len(mentions) > 2 && mentions[2].Link <= phrase.And && !mentions[2].Amount.Stated() && !mentions[1].Amount.Stated()
	if listed && !mentions[2].Amount.Article {
		return nil // a list goes on
	}
	if mentions[0].Definite && mentions[0].Resumes || mentions[1].AfterPronoun || r.shellWord(mentions[0].Words) != "" && mentions[1].Link == phrase.Was && mentions[1].Amount.Stated() {
		return nil // parts follow: my omelet was three eggs
	}
	noun, kind := r.identify(line, mentions[0]), r.identify(line, mentions[1])
	if noun.food() == nil || noun.picked || kind.picked || noun.food().Personal() || kind.food() != nil && kind.food().Personal() {
		return nil
	}
	if listed && !noun.in("bakery") {
		return nil // milk, chocolate and a banana
	}
	if noun.is(table.Dish) && kind.Link.Adjoins() && kind.Link != phrase.Run && kind.Amount.Stated() && !kind.is(table.Dish) && len(mentions) > 2 && mentions[2].Link <= phrase.And {
		return nil // its recipe follows: chili: 2 lb beef, 2 cans of beans
	}
	if noun.is(table.Dish) && (noun.in("salad") || !r.isOnlyShellWord(noun)) && kind.is(table.Flesh) && lexicon.Grams(kind.Amount.Unit) > 0 {
		return nil // the weight is only the meat's: Caesar salad, 4 oz chicken
	}
	found := r.candidatesOfKind(noun, kind)
	if found == nil {
		return nil
	}
	both := r.joined([]*reading{noun, kind})
	if !both.picked && (both.food() == nil || !both.food().Personal()) {
		both.candidates = found
	}
	if noun.Amount.Count == 0 && kind.Amount.Stated() {
		both.Amount = kind.Amount // bowl of cereal, 1 cup Cheerios
	}
	if kind.noun() == skewer && both.in("meat", "fish") && !both.food().NameHas(skewer) && !both.food().NameHas("kebab") {
		both.Amount.Unit = cmp.Or(both.Amount.Unit, skewer)
	}
	both.Amount.Size = cmp.Or(both.Amount.Size, noun.Amount.Size, kind.Amount.Size)
	return both
}

// kindWithoutComma returns the candidates for two foods that a comma would have left as a noun
// and its kind, since a space parts them no more than that: juice orange. Otherwise it is nil.
func (r *Reader) kindWithoutComma(whole, noun, kind *reading) []table.Candidate {
	if whole.picked || noun.isFixed() || kind.isFixed() || noun.picked || kind.picked || noun.food().Personal() || kind.food().Personal() {
		return nil
	}
	afterComma := *kind
	if afterComma.Link = phrase.Comma; !mayHeadKind(noun.Mention, afterComma.Mention) || noun.is(table.Topping) && kind.in("meat", "sweetener") && !noun.in("cured") {
		return nil
	}
	return r.candidatesOfKind(noun, &afterComma)
}

// endsOnKind finds a sentence's last two mentions, as in "I had a beer, Guinness".
func endsOnKind(mentions []phrase.Mention) bool {
	return len(mentions) == 2 && mentions[0].Amount.Article && mentions[1].Link == phrase.Comma
}

// mayHeadKind reports whether two mentions have the shape of a bare noun and its
// kind, with one amount at most between them.
func mayHeadKind(noun, kind phrase.Mention) bool {
	isPlain := func(m phrase.Mention) bool {
		return m.Presence == phrase.Eaten && !m.HasFigures() && len(m.Words) > 0 && m.Words[0].Role == lexicon.Word
	}
	switch {
	case !isPlain(noun), !isPlain(kind), len(noun.Words) > 1 && !noun.Words[0].InName, namesSitting(kind):
		return false
	case noun.Amount.Count > 0 && kind.Amount.Count > 0, kind.Amount.Article && kind.Amount.Unit == "":
		return false
	case kind.Link == phrase.Comma:
		return noun.Link != phrase.Comma // in a longer list, each comma parts two foods
	}
	return kind.Link == phrase.Was || kind.Link == phrase.Run && (kind.Amount.Stated() || kind.Amount.Size != "" && noun.Amount.IsZero())
}

// namesSitting finds the meal of "a bagel was breakfast", which is no kind of bagel.
func namesSitting(m phrase.Mention) bool {
	return m.LastWord().Is(lexicon.Meal) && !m.LastWord().Capital && (m.Link == phrase.Was || m.Link == phrase.Comma)
}

// candidatesOfKind returns the foods that a noun of that kind may be, or nil if the two are different foods.
func (r *Reader) candidatesOfKind(noun, kind *reading) []table.Candidate {
	inList := kind.Link == phrase.Comma && r.isListItem(kind) && !isListedKind(noun, kind) && !isNamedForFruit(noun, kind) || r.arePartedByComma(noun, kind)
	switch {
	case kind.Link == phrase.Was && noun.food().IsA(kind.noun()):
		return noun.candidates // roti (Indian bread)
	case kind.Link == phrase.Was && noun.is(table.Dish) && kind.in("dish") && kind.food().NameHas("frozen") && kind.Branded():
		return r.search(&reading{Mention: phrase.Mention{Words: slices.Concat(kind.Words, noun.Words)}, line: noun.line}) // lasagna (Lean Cuisine)
	case r.isCountedAs(noun, kind):
		return noun.candidates
	case r.isInstance(noun, kind) && (!inList || kind.Amount.Stated()) && !r.namesOtherKind(noun, kind):
		return kind.candidates
	case kind.Link == phrase.Run && r.measuresNoun(noun, kind):
	case kind.isPlural(), kind.Link == phrase.Run, inList, kind.Link == phrase.Comma && kind.in("hot"), r.isOwnHelping(noun, kind):
		return nil
	}
	m := noun.Mention
	m.Words = slices.Concat(kind.Words, noun.Words)
	if m.Amount.Count == 0 {
		m.Amount = kind.Amount
	}
	named := r.Table.ByWords(lexicon.Texts(m.Words)) != nil || r.isFlavourOf(noun, kind)
	if !named && !isListedKind(noun, kind) {
		return nil
	}
	found := r.search(&reading{Mention: m, line: noun.line})
	if len(found) == 0 || found[0].MissesNoun || len(found[0].MissedFoods) > 0 {
		return nil
	}
	explained := found[0].Covers() || found[0].Is(table.Dish) && kind.in("meat", "cured", "legume")
	if !named && (!explained || len(noun.Words) > 1 && !found[0].IsSame(noun.food())) {
		return nil
	}
	// "Tea, milk" is no milk tea, and "salad (ranch)" is no dressing.
	if kind.food() != nil && found[0].Group != noun.food().Group && (!named || kind.Link == phrase.Comma && !noun.Listed() || noun.in("hot")) {
		return nil
	}
	return found
}

// isCountedAs reports whether a second food is only what the first is counted in: Ritz 5 crackers, satay 2 skewers.
func (r *Reader) isCountedAs(noun, kind *reading) bool {
	f := noun.food()
	if len(kind.Words) > 1 || kind.Amount.Count == 0 || kind.Amount.Unit != "" || kind.amountTrails() {
		return false
	}
	switch {
	case kind.noun() == skewer:
		return f.NameHas(skewer) || f.NameHas("kebab") || f.In("meat", "fish")
	case !r.Lex.IsCounted(f.Each):
		return false
	case kind.food() != nil && kind.food().IsSame(f) && kind.Link == phrase.Run: // banana pancakes 3 pancakes
		return true
	case len(noun.Words) > 1 && f.Group != nil && (noun.noun() == kind.noun() || f.IsA(kind.noun())): // crab cakes 2 cakes
		return !f.Drink && !f.Is(table.Produce) && !kind.in("egg") && (kind.Link == phrase.Run || !kind.in(f.Group.Name) || f.Is(table.Dish))
	}
	return f.Each == lexicon.Piece && f.In("snack", "cereal", "cookie") && f.NameHas(kind.noun()) && kind.in("snack", "cookie", "bread", "bakery")
}

// measuresNoun reports whether the amount between a food and its kind is the first's: pizza 3 slices pepperoni, sushi 2 rolls.
func (r *Reader) measuresNoun(noun, kind *reading) bool {
	sliced := kind.Amount.Unit == lexicon.Slice && (noun.in("pizza") || noun.in("bread") && r.Lex.InSet("grain", kind.noun()))
	sized := kind.Amount.Size != "" && !kind.Amount.Stated() && noun.in("pizza", "soup", "hot", "blended", "dessert") && !kind.is(table.Side) && !kind.is(table.Dish) && kind.food() != nil && !kind.food().Drink
	return len(noun.Words) == 1 && (sliced || sized || noun.in("handheld") && kind.noun() == "roll")
}

// isInstance reports whether a food is by itself one of the noun: wine, merlot.
func (r *Reader) isInstance(noun, kind *reading) bool {
	f, word := kind.food(), noun.noun()
	switch {
	case f == nil, f.In("egg") && kind.Link != phrase.Was, len(kind.best().MissedFoods) > 0, slices.Equal(lexicon.Texts(noun.Words), lexicon.Texts(kind.Words)):
		return false
	case kind.Link == phrase.Comma && kind.noun() == word && slices.ContainsFunc(noun.Words, func(t token) bool { return t.Text != word && !f.NameHas(t.Text) }):
		return false // sweet potato, potatoes
	case kind.Link != phrase.Was && r.areTwoKinds(noun, kind), noun.is(table.Dish) && kind.in("cheese"):
		return false
	case f.IsA(word):
		return true
	}
	return f.Group == noun.food().Group && (f.NameHas(word) && !noun.isPlural() || kind.Link == phrase.Was && len(noun.Words) == 1)
}

// namesOtherKind reports whether the two together name a food that the kind alone does not: meatballs (turkey).
func (r *Reader) namesOtherKind(noun, kind *reading) bool {
	f := r.Table.ByWords(lexicon.Texts(slices.Concat(kind.Words, noun.Words)))
	return f != nil && !f.IsSame(kind.food()) && kind.Link == phrase.Was && !kind.isPlural()
}

// isListedKind reports whether the two are written as trackers write a kind: 1 each Tamale, Pork.
func isListedKind(noun, kind *reading) bool {
	return noun.Listed() && kind.Listed() && kind.Words[0].Capital && !kind.hasAmount() && !kind.is(table.Produce)
}

// isNamedForFruit reports whether a food seldom goes without the fruit that it is made of: juice, orange.
func isNamedForFruit(noun, fruit *reading) bool {
	return fruit.in("fruit") && !fruit.hasAmount() && len(noun.Words) == 1 && (noun.noun() == "juice" || noun.noun() == "pie")
}

// isFlavourOf reports whether a sweet comes in the flavour: ice cream cone, chocolate.
func (r *Reader) isFlavourOf(sweet, flavour *reading) bool {
	return sweet.in("dessert", "bakery", "cookie", "blended", "yogurt") && !flavour.hasAmount() && r.isFlavour(flavour.Words, sweet.food()) &&
		(flavour.Link == phrase.Was || flavour.in("candy", "condiment", "fruit") || flavour.in("nut") && flavour.food().Plural)
}

// madeOf returns two neighbours as one if the second is only what the first was made of, and the
// everyday list has that kind: fries made from sweet potato. Otherwise it is nil.
func (r *Reader) madeOf(food, stuff *reading, rest []*reading) *reading {
	if stuff.Link != phrase.Made || !mayJoin(food, stuff) || stuff.hasAmount() || stuff.isFixed() || food.isFixed() || food.food().Drink || stuff.in("fat") {
		return nil
	}
	if len(rest) > 0 && isNextInList(rest[0]) && !rest[0].hasAmount() || !slices.Contains(r.gapWords(food, stuff), "made") {
		return nil
	}
	m := food.Mention
	kind := slices.DeleteFunc(slices.Clone(stuff.Words), func(t token) bool { return t.Text == "ground" })
	m.Words, m.End = slices.Concat(phrase.PlacedAt(kind, food.Words[0].Start), food.Words), stuff.End
	// Chicken made with butter is no butter chicken.
	if f := r.Table.ByWords(lexicon.Texts(m.Words)); f == nil || f.Group != food.food().Group && f.Group != stuff.food().Group || food.in("salad") {
		return nil
	}
	return r.identify(food.line, m)
}

// countedIn returns the candidates for a name whose first word is only what the rest is
// counted in: 2 tacos fish tacos, 3 cookies chocolate chip. Otherwise it is nil.
func (r *Reader) countedIn(g *reading) []table.Candidate {
	counter, rest := g.Words[0], g.Words[1:]
	noun := r.Table.ByWords([]string{counter.Text})
	if g.Amount.Count == 0 || g.Amount.Article || g.Amount.Unit != "" || g.Start == counter.Start || noun == nil || g.picked {
		return nil
	}
	m := g.Mention
	switch last := rest[len(rest)-1]; {
	case strings.HasSuffix(last.Text, counter.Text):
		m.Words = rest
	case last.Plural, !noun.Is(table.Dish) && !noun.Is(table.Sweet) && !noun.In("bread"):
		return nil
	default:
		m.Words = append(slices.Clone(rest), counter)
	}
	if r.Table.ByWords(lexicon.Texts(m.Words)) == nil {
		return nil
	}
	return r.search(&reading{Mention: m, line: g.line})
}
