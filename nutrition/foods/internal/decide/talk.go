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
			if g = variant; isCutOf(kept[len(kept)-1], g) {
				g.Link, kept = kept[len(kept)-1].Link, kept[:len(kept)-1]
			}
		}
		if i+1 < len(readings) {
			g = cmp.Or(r.withNextNoun(g, readings[i+1]), g)
		}
		if len(readings) > 1 && r.isQuality(g) || i > 0 && isPlaceOrOccasion(g) {
			continue
		}
		if i+1 < len(readings) && isHeading(g, readings[i+1]) {
			if !g.Definite { // "the meal was" goes on about the foods before it
				link = max(link, g.Link)
			}
			continue
		}
		peeled := g.Presence == phrase.LeftOut && len(kept) > 0 && g.nameText() == "skin"
		if g.food() != nil || g.HasFigures() || peeled || !r.isTalk(g, prose, len(readings) == 1) || !prose && r.isUnknownItem(readings, i) || !prose && !g.Definite && len(r.spellings(g)) > 0 {
			elsewhere := (link == phrase.In || link == phrase.On) && g.Link == phrase.And // a sandwich on my break and soup
			if link.Separates() || !g.hasAmount() && !elsewhere {
				g.Link = max(g.Link, link) // the talk that went has left its link
			}
			kept, link = append(kept, g), phrase.Run
		} else if i > 0 && g.Link != phrase.Was {
			link = max(link, g.Link)
		}
	}
	return kept
}

// isUnknownItem reports whether words that no table knows stand where only a food would in a terse list: "flats
// and fries", "soup, melt, coke". The member must hear that those were not logged.
func (r *Reader) isUnknownItem(readings []*reading, i int) bool {
	const mostWords = 2
	g := readings[i]
	if i+1 == len(readings) || len(g.Words) == 0 || len(strings.Fields(g.nameText())) > mostWords || g.Presence != phrase.Eaten || g.Definite {
		return false
	}
	isNoFood := func(t token) bool {
		pastime := t.Kind != lexicon.Strange && !t.Plural && strings.HasSuffix(t.Text, "ing")
		return pastime || t.Is(lexicon.Meal) || t.Is(lexicon.Chain) || t.Tag == lexicon.TagPerson || r.Lex.InSet("no food", t.Text) || r.Lex.InSet("flavour", t.Text)
	}
	next := readings[i+1]
	switch {
	case next.food() == nil, next.Presence != phrase.Eaten, slices.ContainsFunc(g.Words, isNoFood):
		return false
	case i > 0:
		isNoun := g.isPlural() || g.LastWord().Is(lexicon.Form) || g.LastWord().Is(lexicon.Thing) // unlike that of "steak, rare, potatoes"
		return isNoun && g.Link == phrase.Comma && (next.Link == phrase.Comma || next.Link == phrase.And) && readings[i-1].food() != nil
	case strings.TrimSpace(g.line[:g.Start]) != "", g.amountTrails():
		return false
	case next.Link == phrase.With || next.Link == phrase.On: // but "refuelled with" and "a weak moment with" are talk
		return g.isPlural() || len(g.Words) == 1 && !strings.HasSuffix(g.noun(), "ed")
	}
	return next.Link == phrase.And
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

// isPlaceOrOccasion reports whether a proper name only opens that of a food which nothing is cooked in or served on:
// a steak in Boston has no Boston butt, nor one on Halloween any Halloween candy.
func isPlaceOrOccasion(g *reading) bool {
	if g.isFixed() || g.picked || g.hasAmount() || g.Has(lexicon.Food) || g.Branded() || g.best().UntypedCost == 0 || len(g.Words) > 1 && !g.LastWord().Capital {
		return false
	}
	switch g.Link {
	case phrase.In:
		return g.food().Group != nil && !g.in("fat", "condiment", "dairy", "cream", "soup") && !g.food().Drink
	case phrase.On:
		return g.food().Group != nil && !g.is(table.Starchy) && !g.in("snack", "cereal", "vegetable")
	}
	return false
}

// isQuality reports whether a food is named only as a taste or a wish: in vanilla
// flavour, my sugar craving, lovely and crunchy.
func (r *Reader) isQuality(g *reading) bool {
	if r.Lex.InSetAsTyped("texture", lexicon.Key(g.text())) && !g.picked {
		return true
	}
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
	case len(g.Words) == 1 && g.Words[0].Tag == lexicon.TagPerson && !lexicon.IsExact(g.Amount.Unit) && (!g.Amount.Stated() || g.Amount.Unit == "" || prose):
		return true
	case len(g.Words) == 0 && g.Amount.Unit == "" && r.hint(g) != "": // a footlong
		return false
	case len(g.Words) == 0 && g.Amount.Article && (g.Link == phrase.In || g.Link == phrase.On): // in a bowl
		return true
	case len(g.Words) == 0 && r.isOnlyVessel(g) && slices.Index(r.Lex.Words(g.line[g.End:]), "with") == 0:
		return true
	case g.NamesFood() || g.Has(lexicon.Brand) && isPutAsFood(g):
		return thing && prose && !g.Amount.Stated()
	case g.Amount.Stated():
		measuresNothing := g.Amount.Unit == "" || g.Amount.Unit == lexicon.Whole || len(g.Words) == 0 || g.amountTrails()
		return prose && (measuresNothing || g.Link == phrase.Comma && !g.Amount.Article && lexicon.Grams(g.Amount.Unit) > 0 ||
			g.Amount.Article && (g.Has(lexicon.Meal) || g.noun() == "dish" || !r.Lex.InSet("vessel", g.Amount.Unit)))
	}
	inList := g.Link == phrase.Plus || g.Link == phrase.And && !g.Has(lexicon.Meal) || g.Link == phrase.Comma && (thing || g.Has(lexicon.Form))
	return prose || !inList
}
