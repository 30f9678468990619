package table

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// fewCalories is what 100 g of a food with no sugar may have.
const fewCalories = 3 * nutrition.One

// A description that is typed almost word for word bears only a share of its
// prior, the less the longer it is.
const (
	mostMissedOfVerbatim = 0.1
	mostUnsaidOfVerbatim = 0.45
	shareOfTwoWords      = 0.45
	shareOfThreeWords    = 0.1
)

// cost compares an entry with the typed words. If c is not nil, it notes there
// what the cost is made of.
func (s *search) cost(e *entry, c *Candidate) float32 {
	var cost float32
	last := -1
	unsaid := e.weight
	var typed uint64 // a bit for each of the entry's terms
	for i := range s.wants {
		w := &s.wants[i]
		at := -1
		if e.words.covers(w.set) {
			at = e.find(w.Text)
		}
		if at >= 0 && typed&(1<<at) != 0 { // double double
			if again := slices.IndexFunc(e.terms[at+1:], func(t term) bool { return t.word == w.Text }); again >= 0 {
				at += again + 1
			}
		}
		for j := 0; at < 0 && j < len(w.alike); j++ {
			if at = e.find(w.alike[j]); at >= 0 {
				cost += w.cost * shareOfAlike
			}
		}
		if at < 0 || w.Tag == lexicon.TagOnlyFlavour && e.food != nil && s.isMainNoun(e, at) {
			cost += s.missed(e, w, c)
			continue
		}
		if typed&(1<<at) == 0 {
			unsaid -= e.terms[at].cost
		}
		if typed |= 1 << at; at < last && e.food != nil {
			cost += s.costOfDisorder()
		}
		if last = at; w.linked && s.isMainNoun(e, at) && e.find(s.link) < 0 {
			cost += missedHead // chicken with gravy is no chicken gravy
			if c != nil && s.link == "with" {
				c.MissesNoun = true
			}
		}
	}
	if unsaid < costOfNeutral/2 {
		unsaid = 0 // what is left is only rounding
	}
	if c != nil {
		c.UntypedCost = float64(unsaid)
	}
	if cost <= mostMissedOfVerbatim && unsaid < mostUnsaidOfVerbatim {
		return s.verbatimPrior(e) + cost + unsaid
	}
	return e.prior + cost + unsaid
}

// costOfDisorder only breaks a tie where the noun may come first: cheese pizza, pizza cheese.
func (s *search) costOfDisorder() float32 {
	if s.AnyOrder {
		return outOfOrder / 10
	}
	return outOfOrder
}

// verbatimPrior returns the prior of an entry that was typed almost word for word.
func (s *search) verbatimPrior(e *entry) float32 {
	switch {
	case e.record == nil || e.nickname:
	case len(s.wants) > 2:
		return e.prior * shareOfThreeWords
	case len(s.wants) == 2 && e.record.source == SourceFNDDS && e.find("fresh") < 0: // FNDDS's "fresh" foods are cooked
		return e.prior * shareOfTwoWords
	}
	return e.prior
}

// isMainNoun reports whether a term is the main noun of its entry.
func (s *search) isMainNoun(e *entry, term int) bool {
	if e.food != nil {
		return term == len(e.terms)-1
	}
	return s.link == "with" && term == 0 && e.record.firstClause == 1 && !e.nickname && e.find("and") < 0
}

// missed returns the cost of a typed word that is not one of the entry's terms.
func (s *search) missed(e *entry, w *want, c *Candidate) float32 {
	f := e.food
	switch {
	case w.cost == 0, w.Kind == lexicon.Chain && e.chain != nil:
		return 0
	case f == nil && e.words.covers(w.set) && slices.Contains(e.others, w.Text):
		if w.head && !e.nickname {
			return w.cost*shareOfOther + missedFlavourHead
		}
		return w.cost * shareOfOther
	case f == nil:
	case slices.Contains(w.alike, "diet") && f.Facts.Calories < fewCalories && !f.PerServing():
		return 0 // it is that already
	case f.Group != nil && f.Group.Name == w.Text, slices.Contains(f.aliases, w.Text) && w.Kind != lexicon.Chain &&
		(w.Kind != lexicon.Telling || f.Is(Sweet) && strings.HasSuffix(w.Text, "%")):
		return w.cost * shareOfAlias
	case slices.Contains(f.described, w.Text) && (!w.head || s.AnyOrder || w.food == nil):
		return w.cost * shareOfDescribed
	}
	return s.unexplained(e, w, c)
}

func (s *search) unexplained(e *entry, w *want, c *Candidate) float32 {
	f := e.food
	taken := f != nil && s.takes(e, w)
	cost, headless := w.cost, w.head && (!taken || !s.AnyOrder)
	switch {
	case taken && w.Kind == lexicon.Food && s.AnyOrder && (isMoreOfAProduct(w.food, f) || w.Plural && f.In("sweetener")):
		cost = min(cost, missedProduct)
	case taken && w.Kind == lexicon.Food:
		cost = min(cost, missedFlavour)
	case taken:
		cost = min(cost, missedHarmless)
	}
	if headless {
		cost += missedHead
	} else if w.head {
		cost += missedFlavourHead
	}
	if c != nil {
		c.note(w, taken, headless)
	}
	return cost
}

// takes reports whether a typed word only says what kind of the entry's food was eaten.
func (s *search) takes(e *entry, w *want) bool {
	switch f := e.food; {
	case w.counted, w.head && w.food != nil && f.IsSeasoning() && w.food.In("snack"):
		return false
	case w.Tag == lexicon.TagOnlyFlavour, w.food != nil && f.ComesIn(w.food) && s.hasNounOf(e):
		return true
	case w.food != nil && s.AnyOrder && f.Group == w.food.Group && f.In("fruit", "vegetable", "nut"):
		return true
	default:
		return s.Qualifies(w.Text, f)
	}
}

// hasNounOf reports whether the word that ends an everyday name was typed. Without
// it, a sandwich would win any line of several foods by taking them as its fillings.
func (s *search) hasNounOf(e *entry) bool {
	noun := e.terms[len(e.terms)-1].word
	return slices.ContainsFunc(s.wants, func(w want) bool { return w.Text == noun || slices.Contains(w.alike, noun) })
}

// isMoreOfAProduct picks between two foods that may each flavour the other, where
// their order does not tell: Granola Dark Chocolate, Meatballs Beef.
func isMoreOfAProduct(a, b *Food) bool {
	switch {
	case a == nil || !a.ComesIn(b):
		return false
	case a.Group == b.Group:
		return a.Recipe != nil && b.Recipe == nil
	}
	return b.In("candy", "sweetener") && !a.Is(Produce) && !a.In("nut", "condiment", "dried")
}

func (c *Candidate) note(w *want, taken, headless bool) {
	c.MissesNoun = c.MissesNoun || headless
	switch {
	case w.Kind == lexicon.Strange && !taken, w.Kind == lexicon.Brand, w.Kind == lexicon.Chain, w.Tag == lexicon.TagBrand && !headless,
		w.Tag == lexicon.TagProper && !taken:
		if w.Kind == lexicon.Strange && len(c.MissedBrands) > 0 {
			c.MissedCost += missedOrdinary
		}
		c.MissedBrands = append(c.MissedBrands, w.Token)
	case w.Tag == lexicon.TagCounter:
	case taken && w.Kind == lexicon.Food:
		c.Flavours = append(c.Flavours, w.Token)
		if !c.Is(Sweet) && !c.Drink && !c.In("yogurt", "supplement", "cereal", "snack", "porridge") {
			c.MissedCost += missedForm
		}
	case taken && w.Kind == lexicon.Ordinary:
		c.Flavours = append(c.Flavours, w.Token)
	case !taken && w.cost >= missedTelling:
		c.MissedFoods, c.MissedCost = append(c.MissedFoods, w.Token), c.MissedCost+float64(w.cost)
	case w.leads && len(c.MissedBrands) > 0 && w.Kind != lexicon.Form: // the rest of the brand: Hillshire Farm
	case !taken && !w.unit && (w.Kind == lexicon.Form || w.Capital && w.Start > 0 && w.Kind != lexicon.Harmless):
		c.MissedCost += float64(w.cost)
	}
}

// Qualifies reports whether the word is in one of the sets that the food takes.
func (t *Table) Qualifies(word string, f *Food) bool {
	return slices.ContainsFunc(t.lex.SetsOf(word), func(set string) bool {
		return slices.Contains(f.comesIn, set) || f.Group != nil && slices.Contains(f.Group.follows, set)
	})
}
