package decide

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// sameDistance is how much further from a usual portion an amount may be for one food than for another, and suit them alike.
const sameDistance = 0.1

// breakdown returns the foods that take the first mention's place where the next ones
// give its count by kind: 3 tacos (2 beef, 1 fish). It also returns the mentions left.
func (r *Reader) breakdown(line string, mentions []phrase.Mention) ([]*reading, []phrase.Mention) {
	if len(mentions) < 2 || mentions[0].Itemised || !mentions[1].Itemised || len(mentions[0].Words) == 0 || mentions[0].Presence != phrase.Eaten {
		return nil, mentions
	}
	whole, bracketed := r.identify(line, mentions[0]), mentions[1].Link == phrase.Was
	if whole.HasFigures() {
		return nil, mentions
	}
	var readings []*reading
	var sum nutrition.Amount
	for i, m := range mentions[1:] {
		if !m.Itemised { // one with jam
			readings = append(readings, r.readings(line, m)...)
			continue
		}
		kind := r.kindOf(whole, r.identify(line, m), bracketed)
		if kind == nil {
			break
		}
		kind.Link = phrase.Plus
		if readings, sum = append(readings, kind), sum+m.Amount.Count; sum == whole.Amount.Count {
			return readings, mentions[i+2:]
		}
	}
	return nil, mentions
}

// countedKinds returns the foods that take the place of a first mention with no amount, where the next
// ones count its kinds: tacos, 2 beef and 1 fish. It also returns the mentions left.
func (r *Reader) countedKinds(line string, mentions []phrase.Mention) ([]*reading, []phrase.Mention) {
	if len(mentions) < 2 || len(mentions[0].Words) == 0 || !mentions[0].Amount.IsZero() || mentions[0].Presence != phrase.Eaten ||
		!mentions[1].Link.Adjoins() || !mentions[1].Amount.Stated() {
		return nil, mentions
	}
	whole, rest := r.identify(line, mentions[0]), mentions[1:]
	if whole.isFixed() || whole.picked || whole.food().Personal() || whole.in("snack") {
		return nil, mentions
	}
	var kinds []*reading
	for len(rest) > 0 && rest[0].Link <= phrase.And && len(rest[0].Words) > 0 && rest[0].Presence == phrase.Eaten {
		entry, length := r.identify(line, rest[0]), 1
		if len(rest) > 1 && r.endsKind(whole, r.identify(line, rest[1])) {
			entry, length = r.joined([]*reading{entry, r.identify(line, rest[1])}), 2
		}
		if !r.countsWhole(whole, entry, len(kinds) == 0) {
			break
		}
		kind := r.namedAfter(whole, entry)
		if kind.food() == nil || kind.food().Group != whole.food().Group || kind.best().MissesNoun {
			break
		}
		kind.Link = phrase.Plus
		kinds, rest = append(kinds, kind), rest[length:]
	}
	if kinds == nil {
		return nil, mentions
	}
	kinds[0].Start, kinds[0].Link = whole.Start, whole.Link
	return kinds, rest
}

// endsKind finds the chive of "dumplings, 8 pork and chive", which nobody has beside them.
func (r *Reader) endsKind(whole, g *reading) bool {
	return g.Link == phrase.And && g.Presence == phrase.Eaten && g.Amount.IsZero() && !g.isFixed() && len(g.Words) == 1 && !g.isPlural() &&
		whole.food().ComesIn(g.food()) && (g.in("cheese", "vegetable") || g.food().IsSeasoning())
}

// countsWhole reports whether an entry's amount is of the food before it. "6 potato" is no way
// to count potatoes, and six suits perogies better.
func (r *Reader) countsWhole(whole, entry *reading, first bool) bool {
	f, own, a := whole.food(), entry.food(), entry.Amount
	switch {
	case entry.HasFigures(), entry.picked, entry.isPlural(), entry.Start == entry.Words[0].Start, !a.Stated(), a.Count < one:
		return false
	case own == nil:
		return !first && !entry.NamesFood() && a.Unit == "" && r.isFlavour(entry.Words, f)
	case own.Drink, own.In("fruit") && (first && entry.Link == phrase.Run || !f.Is(table.Sweet)):
		return false
	case a.Unit != "" && (lexicon.IsExact(a.Unit) || f.WeightOf(a.Unit) == 0 || !whole.in("pizza", "dessert")):
		return false
	case a.Unit == "" && (!r.Lex.IsCounted(f.Each) || !whole.isPlural() && !whole.in("pizza", "handheld", "mexican") || first && a.Count == one && !whole.in("pizza")):
		return false
	}
	spans := r.spans(entry.Words)
	isFilling := !slices.ContainsFunc(spans, func(s span) bool {
		return !f.ComesIn(s.food) || s.food.Is(table.Starchy) || s.food.In("egg", "cream", "fat") || s.food.In("cured") && !f.In("pizza")
	})
	named := r.Table.ByWords(lexicon.Texts(slices.Concat(entry.Words, whole.Words))) != nil
	if !named && !r.isFlavour(entry.Words, f) && (len(spans) == 0 || !isFilling || entry.Link == phrase.Run && entry.is(table.Topping) && len(spans) == 1) {
		return false
	}
	return !first || a.Unit != "" || named || r.distance(f, a) <= r.distance(own, a)+sameDistance
}

// kindOf returns an entry of a breakdown as some of the whole, or nil if it is another
// food. Without a bracket or a colon, that is the likelier: 2 muffins, 1 banana, 1 apple.
func (r *Reader) kindOf(whole, entry *reading, bracketed bool) *reading {
	f := whole.food()
	switch {
	case f == nil && bracketed && entry.food() != nil && !whole.NamesFood(): // 2 snacks
		return entry
	case f == nil, entry.Label != "", entry.Figures.Count() > 0:
		return nil
	}
	named := r.namedAfter(whole, entry)
	isKind := named.food() != nil && (named.food().Group == f.Group || named.food().Drink && f.Drink) && !named.best().MissesNoun
	// A measure of its own makes it an ingredient: 2 sandwiches (1 slice ham, 1 slice cheese).
	isPart := entry.Amount.Unit != "" && (entry.Amount.Unit != whole.Amount.Unit || lexicon.IsExact(entry.Amount.Unit))
	switch own := entry.food(); {
	case isKind && (own == nil || !entry.NamesFood()):
		return named
	case own == nil:
		return nil
	case own.Group == f.Group && (own.NameHas(whole.noun()) || own.IsA(whole.noun())):
	case isKind && !isPart && r.isFlavourOfSome(named, entry, bracketed):
		return named
	case !bracketed || own.Group != f.Group && (!own.Drink || !f.Drink || own.In("dairy")):
		return nil
	}
	if unit := whole.Amount.Unit; entry.Amount.SizedUnit() == "" && !lexicon.IsExact(unit) && entry.food().WeightOf(unit) > 0 {
		entry.Amount.Unit = unit
	}
	return entry
}

// namedAfter returns the entry with the name and the measure of the whole.
func (r *Reader) namedAfter(whole, entry *reading) *reading {
	m := entry.Mention
	if m.Amount.Unit == "" || m.Amount.Unit == lexicon.Whole {
		m.Amount.Unit = whole.Amount.Unit
	}
	m.Amount.Size, m.Amount.Article = cmp.Or(m.Amount.Size, whole.Amount.Size), false
	m.Words, m.Brand = slices.Concat(m.Words, whole.Words), slices.Concat(m.Brand, whole.Brand)
	named := r.identify(whole.line, m)
	named.restated = entry.text() + " " + whole.nameText()
	return named
}

// isFlavourOfSome tells "one ham", which is a kind of sandwich, from "one banana" and "one butter".
func (r *Reader) isFlavourOfSome(named, entry *reading, bracketed bool) bool {
	f, own := named.food(), entry.food()
	isHelping := entry.Amount.Article || entry.Amount.SizedUnit() != "" || entry.isPlural() ||
		own.Is(table.Dish) || own.Drink || r.Lex.IsCounted(own.Usual.Unit) && (!f.Is(table.Dish) || !own.In("meat", "fish"))
	switch {
	case isHelping && !bracketed, own.In("dairy", "cream", "fat"):
		return false
	case named.best().Plain() && f.Origin != table.FromUSDA && f.NameHas(entry.noun()):
		return true
	case f.Is(table.Sweet) || bracketed:
		return r.isFlavour(entry.Words, f) || f.ComesIn(own) && !own.In("sweetener", "condiment")
	}
	return f.Is(table.Dish) && f.ComesIn(own) && !own.In("sweetener", "condiment")
}
