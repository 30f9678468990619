package decide

import (
	"cmp"
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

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

// countedByKind returns a plural and the count after it as one food, if the count is of its kind: tamales, 2 chicken. Otherwise it is nil.
func (r *Reader) countedByKind(plural, kind *reading) *reading {
	counts := kind.Link == phrase.Comma && kind.Amount.Count > one && kind.Amount.Unit == ""
	if !counts || !plural.isPlural() || plural.hasAmount() || kind.food() == nil || kind.isPlural() || kind.is(table.Starchy) || plural.in("snack") {
		return nil
	}
	named := r.kindOf(plural, kind, false)
	if named == nil || named == kind {
		return nil
	}
	named.Start, named.Link = plural.Start, plural.Link
	return named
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
