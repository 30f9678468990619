package decide

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// dropTalk lets go of what names no food, unless it is put as a food would be.
func (r *Reader) dropTalk(readings []*reading, prose bool) []*reading {
	kept := readings[:0]
	var link phrase.Link
	for i, g := range readings {
		if variant := r.variant(kept, g); variant != nil {
			g = variant
		}
		if i+1 < len(readings) {
			g = cmp.Or(r.withNextNoun(g, readings[i+1]), g)
		}
		if len(readings) > 1 && r.isQuality(g) {
			continue
		}
		if i+1 < len(readings) && isHeading(g, readings[i+1]) {
			if !g.Definite { // "the meal was" goes on about the foods before it
				link = max(link, g.Link)
			}
			continue
		}
		if g.food() != nil || g.HasFigures() || !r.isTalk(g, prose, len(readings) == 1) || !prose && len(r.spellings(g)) > 0 {
			if link.Separates() || !g.hasAmount() {
				g.Link = max(g.Link, link) // the talk that went has left its link
			}
			kept, link = append(kept, g), phrase.Run
		} else if i > 0 && g.Link != phrase.Was {
			link = max(link, g.Link)
		}
	}
	return kept
}

// isHeading reports whether words that are no food only name the foods that follow.
func isHeading(g, next *reading) bool {
	if g.food() != nil || g.HasFigures() {
		return false
	}
	switch next.Link {
	case phrase.Was: // Christmas dinner: turkey
		return len(g.Words) > 0 && g.LastWord().Is(lexicon.Meal)
	case phrase.Made: // a licuado made with 1 banana
		return next.Amount.Stated() && !g.Amount.Stated()
	case phrase.Comma: // 3 drinks, 2 beers and a glass of wine
		return len(g.Words) == 1 && g.isPlural() && g.Has(lexicon.Form) && next.hasAmount() && g.Amount.Count > next.Amount.Count
	}
	return false
}

// isQuality reports whether a food is named only as a taste or a wish: in vanilla
// flavour, my sugar craving.
func (r *Reader) isQuality(g *reading) bool {
	return len(g.Words) > 1 && !g.Amount.Stated() && !g.HasFigures() && !g.picked && g.Link != phrase.Plus &&
		r.Lex.InSet("quality", g.noun()) && len(r.spans(g.Words)) <= 1 && !g.is(table.Dish) && !g.in("snack")
}

func (r *Reader) isTalk(g *reading, prose, alone bool) bool {
	thing := len(g.Words) > 0 && g.LastWord().Is(lexicon.Thing)
	switch {
	case g.Presence == phrase.LeftOut:
		return !g.NamesFood() && !r.Lex.InSet("dining", g.nameText())
	case alone && len(g.Words) > 0 && (g.hasAmount() || !prose):
		return false
	case g.Link == phrase.Made && !g.Amount.Stated() && prose && !alone:
		return true
	case len(g.Words) == 1 && g.Words[0].Tag == lexicon.TagPerson:
		return true
	case len(g.Words) == 0 && g.Amount.Unit == "" && r.hint(g) != "": // a footlong
		return false
	case len(g.Words) == 0 && g.Amount.Article && (g.Link == phrase.In || g.Link == phrase.On): // in a bowl
		return true
	case g.NamesFood() || g.Has(lexicon.Brand) && isPutAsFood(g):
		return thing && prose && !g.Amount.Stated()
	case g.Amount.Stated():
		measuresNothing := g.Amount.Unit == "" || g.Amount.Unit == lexicon.Whole || len(g.Words) == 0 || g.amountTrails()
		return prose && (measuresNothing || g.Link == phrase.Comma && !g.Amount.Article && lexicon.Grams(g.Amount.Unit) > 0 ||
			g.Amount.Article && (g.Has(lexicon.Meal) || g.noun() == "dish" || !r.Lex.InSet("vessel", g.Amount.Unit)))
	}
	listed := g.Link == phrase.Plus || g.Link == phrase.And && !g.Has(lexicon.Meal) || g.Link == phrase.Comma && (thing || g.Has(lexicon.Form))
	return prose || !listed
}

// variant reads the "whites" of "2 eggs and 3 whites" as a kind of the food before it.
func (r *Reader) variant(before []*reading, g *reading) *reading {
	if len(before) == 0 || g.NamesFood() || g.Label != "" || len(g.Words) > 1 || g.Amount.Unit != "" && g.Amount.Unit != lexicon.Whole ||
		len(g.Words) == 0 && g.Amount.Unit == "" || g.Amount.Count == 0 || g.Amount.Article || g.Link.Separates() {
		return nil
	}
	for _, host := range slices.Backward(before) {
		at := slices.IndexFunc(host.Words, func(t token) bool { return t.Is(lexicon.Food) && r.Table.ByWords([]string{t.Text}) != nil })
		if at < 0 {
			continue
		}
		m := g.Mention
		if m.Words = slices.Concat(m.Words, phrase.PlacedAt(host.Words[at:at+1], m.End)); m.Amount.Unit == lexicon.Whole && len(g.Words) == 0 {
			m.Amount.Unit = ""
			return r.identify(g.line, m)
		}
		if v := r.identify(g.line, m); len(g.Words) > 0 && v.food() != nil && v.best().Plain() && v.food().NameHas(g.Words[0].Text) {
			return v
		}
		break
	}
	return nil
}

// withNextNoun reads the "1 large" of "1 large and 2 small potatoes" as some of the
// food after it. Otherwise it is nil.
func (r *Reader) withNextNoun(g, next *reading) *reading {
	kinded := g.Amount.Size != "" && next.Amount.Size != "" || len(g.Words) == 1 && len(next.Words) > 1 && g.Amount.Stated()
	if !kinded || g.food() != nil || g.NamesFood() || g.Amount.Count == 0 || g.Figures.Count() > 0 || next.Link != phrase.And || next.isFixed() || next.Amount.Count == 0 {
		return nil
	}
	m, noun := g.Mention, next.Words[len(next.Words)-1:]
	if len(g.Words) == 0 {
		noun = next.Words
	}
	m.Words, m.Amount.Unit = slices.Concat(g.Words, phrase.PlacedAt(noun, m.End)), cmp.Or(g.Amount.Unit, next.Amount.Unit)
	named := r.identify(g.line, m)
	if named.food() == nil || !named.best().Plain() || len(g.Words) > 0 && !g.Words[0].Is(lexicon.Harmless) && !named.food().NameHas(g.Words[0].Text) {
		return nil
	}
	named.restated = g.text() + " " + g.line[noun[0].Start:noun[len(noun)-1].End]
	return named
}

// dropRepeats counts once a food that a sentence names again.
func (r *Reader) dropRepeats(readings []*reading, prose bool) []*reading {
	kept := readings[:0]
	for _, g := range readings {
		again := func(earlier *reading) bool {
			return earlier.food() != nil && (earlier.food().Ref == g.food().Ref || g.Link == phrase.Comma && earlier == kept[len(kept)-1] &&
				earlier.food().Group == g.food().Group && !slices.ContainsFunc(g.Words, func(t token) bool { return !earlier.food().NameHas(t.Text) }))
		}
		switch last := len(kept) - 1; {
		case g.isFixed() || last < 0:
		case g.Link == phrase.Namely && !kept[last].isFixed() && (g.food().Group == kept[last].food().Group || g.is(table.Dish) || !g.Amount.Stated()):
			if g.Link = kept[last].Link; !g.Amount.Stated() {
				g.Amount = kept[last].Amount
			}
			kept = kept[:last]
		case prose && slices.ContainsFunc(kept, func(earlier *reading) bool { return r.retells(earlier, g) }):
			continue
		case prose && isApposition(kept[last], g):
			continue
		case prose && !g.hasAmount() && g.Amount.Size == "" && g.Link != phrase.Plus && slices.ContainsFunc(kept, again):
			continue
		}
		kept = append(kept, g)
	}
	return kept
}

// retells reports whether a later sentence only tells of the same food again,
// with no word of another helping or another meal.
func (r *Reader) retells(earlier, g *reading) bool {
	if earlier.food() == nil || earlier.food().Ref != g.food().Ref || g.Amount.Count > one || earlier.Amount.CountOrOne() != g.Amount.CountOrOne() || earlier.End > g.Start {
		return false
	}
	_, sentence, later := strings.Cut(g.line[earlier.End:], ". ")
	return later && len(g.line)-len(sentence) <= g.Start && !strings.ContainsAny(sentence, "0123456789") &&
		!r.anyIn("again", r.Lex.Words(sentence))
}

// isApposition reports whether g only says what kind of thing the food before it
// is: a tangerine, a fruit that I love.
func isApposition(before, g *reading) bool {
	f := before.food()
	if g.Link != phrase.Comma || g.Amount.Stated() && g.Amount.Count != one || f == nil || g.Amount.Unit != "" && g.Amount.Unit != lexicon.Whole {
		return false
	}
	foods := lexicon.Texts(slices.DeleteFunc(slices.Clone(g.Words), func(t token) bool { return !t.Is(lexicon.Food) }))
	if len(foods) == 0 {
		return false
	}
	noun, others := foods[len(foods)-1], foods[:len(foods)-1]
	isA := f.IsA(noun) || before.HasWord(noun) && f.Group == g.food().Group
	return isA && !slices.ContainsFunc(others, func(word string) bool { return !f.NameHas(word) && !f.Contains(word) })
}
