package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// leaveOut takes out what was not eaten, and returns its names.
func (r *Reader) leaveOut(readings []*reading) (eaten []*reading, names []string) {
	var denied *reading // the last food, if it was left out
	for _, g := range r.denialLast(readings) {
		if g.Presence != phrase.LeftOut && !carriesDenial(eaten, denied, g) && !r.isReplacedToo(eaten, denied, g) {
			eaten, denied = r.appendEaten(eaten, g), nil
			continue
		}
		if denied = g; len(g.Words) == 1 && g.noun() == "yolk" && !strings.Contains(lexicon.Key(g.nameText()), "yolk") {
			g.restated = "yolks" // "just the whites" keeps what it names
		}
		names = append(names, g.nameText())
		if last := len(eaten) - 1; last > 0 && r.isReplacedBy(eaten[last-1], eaten[last], g) {
			eaten[last].Link = eaten[last-1].Link
			eaten = slices.Delete(eaten, last-1, last)
		} else if at := r.takenBack(eaten, g); at >= 0 {
			eaten = slices.Delete(eaten, at, at+1)
		} else if host := r.lastOrdered(eaten, g); host >= 0 && !eaten[host].isFixed() && !r.deniesOnlyMore(g) {
			eaten = slices.Replace(eaten, host, host+1, r.withoutSome(eaten[host], g)...)
		}
	}
	return eaten, names
}

// deniesOnlyMore finds "no extra cheese", which leaves a dish its own.
func (r *Reader) deniesOnlyMore(g *reading) bool {
	if len(g.Words) == 0 {
		return false
	}
	words := r.Lex.Words(g.line[:g.LastWord().End])
	return r.anyIn("more", words[max(len(words)-len(g.Words)-1, 0):])
}

// appendEaten adds a food, unless it takes another's place: the lettuce wrap after a burger is
// what it had for a bun, and "fries sub salad" is the salad.
func (r *Reader) appendEaten(eaten []*reading, g *reading) []*reading {
	last := len(eaten) - 1
	if last > 0 && eaten[last].is(table.Side) && slices.Equal(r.gapWords(eaten[last], g), []string{"sub"}) {
		g.Link, eaten, last = eaten[last].Link, eaten[:last], last-1
	}
	if last >= 0 && r.replacesBun(eaten[last], g) {
		eaten[last] = r.without(eaten[last], g.implied(r.Table.Everyday("bun"), phrase.Amount{}))
		return eaten
	}
	return append(eaten, r.readLess(g))
}

func (r *Reader) replacesBun(sandwich, g *reading) bool {
	if !sandwich.in("sandwich") || sandwich.isFixed() {
		return false
	}
	if !g.food().IsSame(r.Table.Everyday("lettuce wrap")) {
		return g.food().IsSame(r.Table.Everyday("lettuce")) && slices.Contains(r.Lex.Words(g.line[min(sandwich.End, g.End):g.End]), "wrapped")
	}
	attached := g.Link != phrase.And && !g.Link.Separates() && (g.Link != phrase.Comma || strings.HasSuffix(sandwich.noun(), "burger") || sandwich.food().Origin == table.FromChain)
	plain := len(g.Words) == 2 && !g.Amount.Stated() && !g.isPlural()
	return attached && plain && !r.precedesAnother(sandwich)
}

// lastOrdered returns the place of the last food, past what there was only more or less of in a dish:
// a burrito bowl, extra chicken, no rice. A bun comes off the last sandwich: a burger and fries, no bun.
func (r *Reader) lastOrdered(eaten []*reading, denied *reading) int {
	at := len(eaten) - 1
	for i, g := range slices.Backward(eaten) {
		if denied.in("bread") && denied.noun() == "bun" && g.in("sandwich") {
			return i
		}
		if denied.in("bread") && g.food().IsSame(r.Table.Everyday("lettuce")) {
			continue // it is what the sandwich had instead
		}
		// What comes with a dish has none of its bun or rice.
		if g.isFixed() || !g.is(table.Side) && !g.food().Drink && (!isPart(g) || g.in("meat", "cured") && !denied.in("starch", "legume") || denied.is(table.Topping)) {
			break
		}
		if i > 0 && g.Link == phrase.With && eaten[i-1].is(table.Dish) && (denied.in("starch", "legume") && !g.is(table.Dish) || denied.in("potato")) {
			return i - 1
		}
	}
	for ; at > 0 && !eaten[at].isFixed(); at-- {
		if extent, _ := r.extent(eaten[at-1], eaten[at]); extent == 0 {
			break
		}
	}
	if at >= 0 && eaten[at].is(table.Dish) {
		return at
	}
	return len(eaten) - 1
}

// carriesDenial reports whether g is left out with the food before it: "without cheese
// and bacon", but not the asparagus of "salmon no butter asparagus".
func carriesDenial(eaten []*reading, denied, g *reading) bool {
	if denied == nil || g.Presence != phrase.MaybeLeftOut {
		return false
	}
	ofDish := len(eaten) > 0 && eaten[len(eaten)-1].is(table.Dish)
	if denied.Definite && (!ofDish || g.Definite) && g.Link == phrase.And && g.food() != nil && !g.food().Drink && !g.is(table.Dish) {
		return true // eggs minus the bacon and hash browns, but a burger without the bun and fries
	}
	if !g.is(table.Topping) && (g.Link != phrase.Run || !g.in("candy")) {
		return false
	}
	if g.Link != phrase.Run || !g.in("vegetable", "cured", "nut") || len(eaten) == 0 {
		return true
	}
	return ofDish || denied.in(g.food().Group.Name)
}

// isReplacedToo finds the fries of "salmon instead of a burger and fries", which would only have come with the burger.
func (r *Reader) isReplacedToo(eaten []*reading, denied, g *reading) bool {
	if denied == nil || len(eaten) == 0 || denied.food() == nil || g.food() == nil || g.Link != phrase.And || !g.Amount.IsZero() || len(r.gapWords(denied, g)) > 1 {
		return false
	}
	last := eaten[len(eaten)-1]
	if last.food() == nil || last.food().Group == denied.food().Group {
		return false // egg whites instead of eggs, and toast
	}
	gap := r.gapWords(last, denied)
	goesWith := func(host, side *reading) bool {
		return host.food() != nil && slices.Contains(r.Table.Partners(host.food()), side.food())
	}
	return (slices.Contains(gap, "instead") || slices.Contains(gap, "rather")) && !isPart(last) && (goesWith(denied, g) || goesWith(g, denied)) && !denied.is(table.Side) &&
		(denied.is(table.Dish) || denied.in("egg") || g.in("egg"))
}

// denialLast reads a line that opens with "no foam latte" as "latte, no foam".
func (r *Reader) denialLast(readings []*reading) []*reading {
	if len(readings) == 0 || readings[0].Presence != phrase.LeftOut {
		return readings
	}
	first, rest := readings[0], readings[1:]
	if len(rest) > 0 && rest[0].Presence == phrase.Eaten && r.comesOff(first, rest[0]) {
		return slices.Concat(rest[:1], readings[:1], rest[1:])
	}
	if lexicon.Key(first.line[:first.Start]) != "no" {
		return readings
	}
	if len(rest) > 0 && rest[0].Link == phrase.Run && rest[0].Presence == phrase.MaybeLeftOut && first.is(table.Topping) {
		rest[0].Presence = phrase.Eaten
		return slices.Concat(rest[:1], readings[:1], rest[1:])
	}
	if len(first.Words) < 2 || first.Figures.Count() > 0 {
		return readings
	}
	left, host := r.identify(first.line, piece(first.Mention, 0, 1)), r.identify(first.line, piece(first.Mention, 1, len(first.Words)))
	filling := host.is(table.Dish) && !host.food().Drink && left.in("meat", "starch", "legume")
	mayBePart := filling || left.is(table.Topping) || left.in("bread") || left.food() == nil && !r.Lex.IsCooked(first.Words[0].Text)
	if !mayBePart || host.food() == nil || host.is(table.Topping) && !host.in("nut") && left.food() != nil {
		return readings
	}
	host.Presence = phrase.Eaten
	return slices.Concat([]*reading{host, left}, rest)
}

// denialEnd returns where what is left out ends and another food starts, or else
// zero: the chicken of "salad no dressing grilled chicken" was eaten.
func (r *Reader) denialEnd(g *reading) int {
	if g.Presence != phrase.LeftOut || g.Start <= len("no ") || g.hasAmount() || g.Joined || g.Definite {
		return 0
	}
	switch spans := r.spans(g.Words); {
	case len(spans) > 1 && spans[0].food.Is(table.Topping):
		return spans[0].to
	case len(spans) > 0 && spans[0].from > 0 && r.Lex.InSet("rind", g.Words[0].Text):
		return 1
	}
	return 0
}

// orAt returns where the second food of "no rice or beans" starts, or else zero.
func orAt(g *reading) int {
	for i := 1; i < len(g.Words) && g.Presence == phrase.LeftOut && g.Joined; i++ {
		if from, to := g.Words[i-1].End, g.Words[i].Start; from < to && strings.TrimSuffix(lexicon.Key(g.line[from:to]), " the") == "or" {
			return i
		}
	}
	return 0
}

// comesOff reports whether the line goes on to what a food was left out of: no cheese on my burger.
func (r *Reader) comesOff(left, host *reading) bool {
	between := r.Lex.Words(left.line[min(left.End, host.Start):host.Start])
	return len(between) > 0 && r.Lex.InSet("part of", between[0])
}

// takenBack returns the place of the food that a denial goes back to, or else -1:
// a burger and fries, but I didn't eat the fries.
func (r *Reader) takenBack(eaten []*reading, denied *reading) int {
	if denied.food() == nil || denied.hasAmount() {
		return -1
	}
	before, after := r.Lex.Words(denied.line[:denied.Words[0].Start]), r.Lex.Words(denied.line[denied.End:])
	n := len(before)
	definite := n > 1 && r.Lex.InSet("definite", before[n-1]) && r.Lex.InSet("taken back", before[n-2])
	if !definite && (len(after) == 0 || !r.Lex.InSet("taken back", after[0])) {
		return r.pairedWithout(eaten, denied)
	}
	// What goes into other foods is left out of the last: milk, and a coffee, hold the milk.
	ingredient := denied.is(table.Topping) || denied.is(table.Stirred)
	for i, g := range slices.Backward(eaten) {
		unsaid := func(t token) bool { return !g.HasWord(t.Text) }
		if g.food() != nil && g.food().Group == denied.food().Group && !slices.ContainsFunc(denied.Words, unsaid) && r.namedHalf(g, denied) == nil {
			return i
		}
		if ingredient {
			break
		}
	}
	return r.pairedWithout(eaten, denied)
}

// isReplacedBy finds the first fries of "burger and fries, salad instead of fries". With a count, or with any talk
// between the two foods, they may well have been eaten: fries, next time salad instead of fries.
func (r *Reader) isReplacedBy(old, next, denied *reading) bool {
	if old.hasAmount() || !old.food().IsSame(denied.food()) || denied.hasAmount() || next.Amount.Stated() || next.Footing == phrase.InPassing {
		return false
	}
	isTalk := func(word string) bool { return !r.Lex.InSet("before a replacement", word) }
	after := r.Lex.Words(denied.line[denied.End:])
	return r.anyIn("replacing", r.gapWords(next, denied)) && len(after) == 0 && !slices.ContainsFunc(r.gapWords(old, next), isTalk) &&
		!slices.ContainsFunc(next.Words, func(t token) bool { return t.Is(lexicon.Ordinary) })
}

// pairedWithout returns the place of the bacon in "bacon and eggs, no bacon", or else -1.
func (r *Reader) pairedWithout(eaten []*reading, denied *reading) int {
	n := len(eaten)
	if n < 2 || eaten[n-1].Link != phrase.And || eaten[n-1].isFixed() || eaten[n-1].is(table.Dish) || eaten[n-1].food().Drink || r.precedesAnother(eaten[n-1]) {
		return -1
	}
	return slices.IndexFunc(eaten, func(g *reading) bool {
		return (g == eaten[n-2] || g == eaten[n-1]) && !g.hasAmount() && g.nameText() == denied.nameText()
	})
}

// readLess reads "bunless cheeseburger" as "cheeseburger, no bun".
func (r *Reader) readLess(g *reading) *reading {
	if g.isFixed() || g.picked {
		return g
	}
	for _, t := range g.best().MissedBrands {
		name, cut := strings.CutSuffix(t.Text, "less")
		if f := r.Table.Everyday(name); cut && f != nil {
			m := g.Mention
			m.Words = slices.DeleteFunc(slices.Clone(m.Words), func(word token) bool { return word == t })
			if host := r.identify(g.line, m); !host.isFixed() {
				return r.without(host, g.implied(f, phrase.Amount{}))
			}
		}
	}
	return g
}
