package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/portion"
	"clubfuel/nutrition/foods/internal/table"
)

// readings returns a mention as one food or, if it runs several together, as each.
func (r *Reader) readings(line string, m phrase.Mention) []*reading {
	m = r.withProductsFlavours(m)
	whole := r.identify(line, m)
	if r.otherShape(&reading{Mention: m, line: line}) != nil {
		return []*reading{whole}
	}
	if at := cmp.Or(r.stirredFrom(whole), r.denialEnd(whole), r.extentAt(whole)); at > 0 {
		return append(r.readings(line, piece(m, 0, at)), r.readings(line, piece(m, at, len(m.Words)))...)
	}
	if both := r.foodThenProduct(whole); both != nil {
		return both
	}
	if spread := r.spreadOf(whole); spread != nil {
		return []*reading{whole, spread}
	}
	if at := orAt(whole); at > 0 {
		second := piece(m, at, len(m.Words))
		second.Presence = phrase.LeftOut
		return append(r.readings(line, piece(m, 0, at)), r.readings(line, second)...)
	}
	if m.Joined || m.Figures.Count() > 0 && !m.Figures.GivesAmount || m.Label != "" && whole.food() != nil && whole.best().Plain() {
		return []*reading{whole}
	}
	if at := cmp.Or(r.fillingsAt(whole), weighedMeatEnd(whole), r.countedHalfEnd(whole)); at > 0 {
		second := piece(m, at+1, len(m.Words))
		second.Link = phrase.And
		return []*reading{r.identify(line, piece(m, 0, at)), r.identify(line, second)}
	}
	if m.Listed() && r.isOneListing(whole) || r.namesSauce(whole) && !whole.picked && whole.food() != nil && !whole.food().Personal() {
		return []*reading{whole}
	}
	if both := r.measuredAtEachEnd(whole); both != nil {
		return both
	}
	cuts := r.cuts(line, &m)
	if len(cuts) == 0 || r.isOneFood(whole) {
		return []*reading{whole}
	}
	if found := r.countedIn(whole); found != nil {
		whole.candidates = found
		return []*reading{whole}
	}
	if flavours := r.flavours(&m, cuts); len(flavours) > 0 {
		return r.readings(line, withFlavours(m, flavours))
	}
	var readings []*reading
	from := 0
	for _, to := range append(cuts, len(m.Words)) {
		end := to
		if end-from > 1 && end < len(m.Words) && isAnd(m.Words[end-1]) {
			end-- // 2 eggs and cheese bagel
		}
		readings = append(readings, r.identify(line, piece(m, from, end)))
		from = to
	}
	r.giveAmountToPasta(readings)
	if len(readings) != 2 {
		return readings
	}
	if r.isCoating(readings[0], readings[1]) {
		readings[0].Amount, readings[1].Amount, readings[0].setting = phrase.Amount{}, whole.Amount, portion.Filling
	} else if isToppingFirst(readings[0], readings[1]) {
		readings[0].Amount, readings[1].Amount = phrase.Amount{}, readings[0].Amount
	} else if found := r.kindWithoutComma(whole, readings[0], readings[1]); found != nil {
		whole.candidates = found
		return []*reading{whole}
	}
	return readings
}

// isToppingFirst reports whether a share, a size or a count before two foods is the second's: half a peanut butter bagel.
func isToppingFirst(first, second *reading) bool {
	if first.food() == nil {
		return false
	}
	a := first.Amount
	sizes := a.Unit == "" && (a.Size != "" || a.Count > 0 && a.Count < one || a.Count > one && second.isPlural() && !first.isPlural() && lexicon.IsSpoon(first.food().Usual.Unit))
	spread := first.in("nut", "sweetener", "cheese", "condiment") || first.noun() == "avocado"
	return sizes && spread && !second.hasAmount() && (second.in("bread", "griddle", "potato") || second.in("snack") && a.Count > one)
}

// fillingsAt returns the place of the "and" between two fillings, or else zero. "Ham
// and cheese" is a sandwich, but not in an omelet or by the slice.
func (r *Reader) fillingsAt(g *reading) int {
	at := slices.IndexFunc(g.Words, isAnd)
	unnamed := g.in("sandwich") && !g.picked && r.shellWord(g.Words) == "" && g.food().NameHas("sandwich") && !r.namesBread(g)
	fills := g.Link == phrase.Comma && r.anyIn("filled", r.Lex.Words(g.line[:g.Start])) && !r.precedesAnother(g)
	if at > 0 && at < len(g.Words)-1 && unnamed && (fills || g.Link == phrase.With || g.Link == phrase.Made || g.AfterPronoun || g.Amount.Unit != "" && !g.Listed()) {
		return at
	}
	return 0
}

// namesBread reports whether a name ends in a bread or a sandwich, and so is more than its fillings: egg and cheese bagel.
func (r *Reader) namesBread(g *reading) bool {
	last := r.Table.ByWords([]string{g.noun()})
	return last != nil && last.In("bread", "bakery", "sandwich")
}

// weighedMeatEnd returns the place of the "and" in "200 g chicken and vegetables", or else
// zero. A plate of that is one dish, but it is the meat that people weigh.
func weighedMeatEnd(g *reading) int {
	weighed := lexicon.Grams(g.Amount.Unit) > 0 && !g.amountTrails() && !strings.Contains(g.text(), " of ")
	if weighed && len(g.Words) == 3 && isAnd(g.Words[1]) && g.noun() == "vegetable" && !g.picked && !g.Listed() {
		return 1
	}
	return 0
}

// countedHalfEnd returns the place of the "and" in a dish of two foods, if its unit is only
// the first one's: a slice of cheese and crackers. Otherwise it is zero.
func (r *Reader) countedHalfEnd(g *reading) int {
	at, unit := slices.IndexFunc(g.Words, isAnd), g.Amount.Unit
	sliced := unit == lexicon.Slice || unit == lexicon.Piece
	if at < 1 || at != len(g.Words)-2 || g.isFixed() || g.picked || g.Listed() || g.amountTrails() || !sliced || g.food().WeightOf(unit) > 0 {
		return 0
	}
	first, second := r.Table.ByWords(lexicon.Texts(g.Words[:at])), r.Table.ByWords([]string{g.noun()})
	if first == nil || second == nil || first.WeightOf(unit) == 0 || first.Drink {
		return 0
	}
	return at
}

// stirredFrom returns where a hot drink ends and what was stirred into it starts, or else zero. The
// amount tells "20 oz coffee cream" from "2 tbsp coffee cream".
func (r *Reader) stirredFrom(g *reading) int {
	const mostGramsOfCream = 130
	a := g.Amount
	grams := a.Count.Float() * lexicon.GramsOrMillilitres(a.Unit)
	if g.isFixed() || g.picked || g.HasWord("creamer") || g.amountTrails() || grams > 0 && grams < mostGramsOfCream {
		return 0
	}
	takenForIceCream := g.in("dessert") && !g.HasWord("ice")
	poured := grams > 0 && lexicon.Grams(a.Unit) == 0 || a.Unit == "mug" || a.Unit == "" && a.Size != ""
	takenForAddition := poured && !g.Listed() && (g.in("cream", "sweetener", "cereal", "spirit") || g.in("supplement") && !g.food().Drink)
	for at := len(g.Words) - 1; at > 0; at-- {
		end := at
		for end > 1 && g.Words[end-1].Is(lexicon.Harmless) {
			end--
		}
		isCream := g.Words[at].Text == "cream" && (g.in("cream", "sweetener") || takenForIceCream) && (a.SizedUnit() != "" || len(g.Words) > 2)
		if s := r.spanEnding(g.Words[:end]); s.food != nil && s.food.In("hot") && (isCream || takenForAddition && s.from == 0) {
			return at
		}
	}
	return 0
}

// isOneFood reports whether one food accounts for all of a name that could also
// be several. A remembered choice never swallows a food that it does not name.
func (r *Reader) isOneFood(g *reading) bool {
	f := g.food()
	switch {
	case f == nil:
		return len(g.Words) > 0 && g.LastWord().Is(lexicon.Thing)
	case f.Personal() || g.picked:
		return !slices.ContainsFunc(r.spans(g.Words), func(s span) bool { return !f.NameHas(g.Words[s.to-1].Text) })
	}
	best := g.best()
	if g.Listed() && g.Words[0].Tag == lexicon.TagCounter {
		return false // isOneListing has found it to be a food of its own
	}
	spans := r.spans(g.Words)
	if len(spans) == 1 {
		return false // withMeatApart has parted one name
	}
	inList := slices.ContainsFunc(spans[:len(spans)-1], func(s span) bool { return g.Words[s.to-1].Plural && g.Words[s.to-1].Tag != lexicon.TagBrand })
	switch {
	case spans[len(spans)-1].food.Drink && !spans[0].food.Drink && !f.Drink && !g.Branded() && !g.Listed(), r.areTwoFoods(&g.Mention, spans):
		return false
	case len(best.MissedFoods) > 0 || best.MissesNoun, isBrandBetween(g.Words, spans) && !r.isNounFirst(g), r.endsInProduct(g, spans):
		return false
	case g.Branded() && !inList && (f.Is(table.Dish) || !spans[len(spans)-1].food.In("cereal", "bread")):
		return true // quest chocolate raspberry
	case len(best.Flavours) > 0:
		return false
	}
	if f.Origin == table.FromChain || g.Amount.Unit != "" && !inList && best.UntypedCost < 1 {
		return best.UntypedCost < 1
	}
	return len(spans) == 2 && !inList && best.UntypedCost < 1 && f.Origin == table.FromUSDA && r.isCompound(g, spans, f)
}

// isBrandBetween reports whether a maker starts a second food: ham sandwich Hellmann's mayo.
func isBrandBetween(words []token, spans []span) bool {
	between := words[spans[0].to:spans[len(spans)-1].from]
	return slices.ContainsFunc(between, func(t token) bool { return t.Is(lexicon.Brand) })
}

// isCompound reports whether a description has the typed foods as "pepper steak"
// does, rather than as a list: rice with chicken.
func (r *Reader) isCompound(g *reading, spans []span, f *table.Food) bool {
	return !f.Contains("with") && !f.Contains("and") && !f.Contains("on") && !spans[0].food.Is(table.Dish) && !spans[0].food.Drink &&
		f.NameHas(g.Words[spans[1].to-1].Text)
}

// cuts returns the places in a mention's words where one food ends and another starts.
func (r *Reader) cuts(line string, m *phrase.Mention) []int {
	var cuts []int
	spans := r.withMeatApart(line, m, r.spans(m.Words))
	var head span // the noun that ends the food being gathered, from the right
	for i := len(spans) - 1; i > 0; i-- {
		left, right := spans[i-1], spans[i]
		if head.food == nil {
			head = right
		}
		if head == right && (r.areTwoFoods(m, spans[:i+1]) || len(spans) > 2 && r.isUnheardOf(line, m, left, right)) {
			cuts, head = slices.Insert(cuts, 0, left.to), span{}
			continue
		}
		if head != right && r.seasons(m, left, head) {
			continue
		}
		// All that a dish takes may stand before it: bacon biscuit sandwich.
		if r.qualifies(m, left, right) || r.isFlavourAfter(m, spans[0], left) && r.isFlavourAfter(m, spans[0], right) ||
			(head.food.Is(table.Dish) || head.food.Is(table.Sweet) && left.food.Plural) && head.food.ComesIn(left.food) && !m.Words[left.to-1].Plural {
			continue
		}
		// What stands between two foods describes the second, unless it is a shape: pizza slices coke.
		at := left.to
		for at < right.from && (m.Words[at].Is(lexicon.Form) || m.Words[at].Is(lexicon.Food)) {
			at++
		}
		if at < right.from || at == left.to || !right.food.ComesIn(left.food) {
			cuts, head = slices.Insert(cuts, 0, at), span{}
		}
	}
	return cuts
}

// piece returns some of a mention's words as a mention. The last piece keeps an
// amount that trails, and the first any other.
func piece(m phrase.Mention, from, to int) phrase.Mention {
	p := m
	p.Words = m.Words[from:to:to]
	leads := m.Start < m.Words[0].Start || m.End == m.LastWord().End
	if from > 0 {
		p.Start, p.Link, p.Brand = p.Words[0].Start, phrase.Run, nil
		if m.Presence != phrase.Eaten {
			p.Presence = phrase.MaybeLeftOut
		}
	}
	if to < len(m.Words) {
		p.End, p.Label = p.LastWord().End, ""
	}
	if leads && from > 0 || !leads && to < len(m.Words) {
		p.Amount, p.Figures = phrase.Amount{}, phrase.Figures{}
	}
	return p
}
