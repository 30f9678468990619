package table

import (
	"cmp"
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Query is the words of one food's name.
type Query struct {
	Words []lexicon.Token
	Place []lexicon.Token // a chain that it may be from
	// AnyOrder says that the noun may come first, as it does in trackers' lists:
	// Yogurt Greek Strawberry.
	AnyOrder bool
	// Generic leaves the chains' items out.
	Generic bool
}

// What a typed word costs if an entry lacks it.
const (
	missedFood     = 3.0
	missedProduct  = 2.2
	missedFlavour  = 1.1
	missedTelling  = 1.9
	missedLastForm = 1.7
	missedStrange  = 1.5
	missedForm     = 0.8
	missedBrand    = 0.6
	missedOrdinary = 0.4
	missedHarmless = 0.25

	missedHead        = 2.5
	missedFlavourHead = 0.4
	outOfOrder        = 0.2

	// The share of that cost where the entry has the word in a lesser way.
	shareOfAlike     = 0.15
	shareOfAlias     = 0.12
	shareOfDescribed = 0.3
	shareOfOther     = 0.4

	farBehind          = 3.2
	mostUsesOfRareWord = 2
	mostCandidates     = 10
	longestQuery       = 24
)

// A want is a typed word, ready to be sought.
type want struct {
	lexicon.Token
	cost  float32
	alike []string
	set   wordSet
	food  *Food // the everyday food whose name it is part of
	// head marks the main noun, and linked what follows "with".
	head, linked bool
	leads        bool // it comes before any food
	unit         bool // it is also a unit, and so says nothing of the food: slices
	counted      bool // a tracker counts in it, so it is no mere flavour: 4 meatball Teriyaki Meatballs
}

type search struct {
	*Table
	Query
	wants []want
	chain *chain
	link  string // the first "with", "on" or "in" among the words
}

type scored struct {
	*entry
	cost float32
}

// Search returns the foods that the words may mean, best first.
func (t *Table) Search(q Query) []Candidate {
	s := t.newSearch(q)
	var found []scored
	anchors, floor := s.anchors(), s.newFloor()
	for i, word := range anchors {
		for _, e := range t.postings[word] {
			if len(found) == mostCandidates && floor.of(e) > found[len(found)-1].cost {
				continue
			}
			if e.chain != nil && !s.allows(e) || slices.ContainsFunc(anchors[:i], e.posts) {
				continue
			}
			found = keepBest(found, scored{e, s.cost(e, nil)})
		}
	}
	// Making a record's food is slow, and one this far behind is never used.
	found = slices.DeleteFunc(found, func(o scored) bool { return o.record != nil && o.cost > found[0].cost+farBehind })
	candidates := make([]Candidate, len(found))
	for i, best := range found {
		c := &candidates[i]
		if c.Food, c.Cost = best.food, float64(best.cost); c.Food == nil {
			c.Food = t.foodOf(best.record)
		}
		s.cost(best.entry, c)
	}
	return candidates
}

// keepBest adds to a short sorted list, which holds each food once.
func keepBest(list []scored, s scored) []scored {
	if len(list) == mostCandidates && s.cost >= list[len(list)-1].cost {
		return list
	}
	if i := slices.IndexFunc(list, func(o scored) bool { return o.food == s.food && o.record == s.record }); i >= 0 {
		if list[i].cost <= s.cost {
			return list
		}
		list = slices.Delete(list, i, i+1)
	}
	at, _ := slices.BinarySearchFunc(list, s, func(o, s scored) int { return cmp.Or(cmp.Compare(o.cost, s.cost), -1) })
	list = slices.Insert(list, at, s)
	return list[:min(len(list), mostCandidates)]
}

func (t *Table) newSearch(q Query) *search {
	s := &search{Table: t, Query: q}
	words := q.Words[:min(len(q.Words), longestQuery)]
	head, linked, until := -1, false, 0
	var food *Food
	for i, word := range words {
		if c, _ := t.chains.Longest(words[i:]); c != nil && word.Kind == lexicon.Chain && s.chain == nil {
			s.chain = c
		}
		if word.Is(lexicon.Brand) && slices.ContainsFunc(words[i:], func(t lexicon.Token) bool { return t.Text == word.Text && t.Is(lexicon.Food) }) {
			continue // Pizza Nova cheese pizza
		}
		if i >= until {
			var length int
			food, length = t.Longest(words[i:])
			until = i + length
		}
		if !linked && word.Role == lexicon.Link && word.Text != "and" && word.Text != "," && head >= 0 {
			linked, s.link = true, word.Text
		}
		at := slices.IndexFunc(s.wants, func(w want) bool { return w.Text == word.Text })
		if at < 0 || word.InName && s.wants[at].InName && (at == len(s.wants)-1 || at == len(s.wants)-2 && s.wants[at+1].Text == "and") {
			at, s.wants = len(s.wants), append(s.wants, want{
				Token: word, cost: t.weight(word), alike: t.lex.Alike(word.Text), food: food, linked: linked, leads: head < 0,
				set: setOf(word.Text),
			})
		}
		w := &s.wants[at]
		if word.Tag == lexicon.TagCounter || t.lex.IsUnit(word.Text) {
			w.unit = true
		} else if w.Tag == lexicon.TagCounter { // the name has the word too
			w.Token, w.cost, w.unit, w.counted = word, t.weight(word), false, true
		}
		if head >= 0 && food != nil && food.IsSeasoning() && (s.AnyOrder && s.wants[head].food != nil || food.Facts.Calories == 0) {
			w.cost = min(w.cost, missedHarmless) // chips sea salt, applesauce cinnamon
		} else if word.Is(lexicon.Food) && !linked && word.Tag != lexicon.TagCounter && (head < 0 || !s.wants[head].counted) {
			head = at
		}
	}
	if head >= 0 {
		s.wants[head].head = true
		// The shape that ends a name makes another food of it: ice cream bar.
		if last := &s.wants[len(s.wants)-1]; last.Is(lexicon.Form) && head == len(s.wants)-2 {
			last.cost = missedLastForm
		}
	}
	if s.chain == nil {
		s.chain, _ = t.chains.Longest(q.Place)
	}
	return s
}

func (t *Table) weight(word lexicon.Token) float32 {
	kind := word.Kind
	if kind == lexicon.Food && word.InName {
		// The "cooked" of "cooked carrots" says no more for being part of a name.
		switch {
		case t.lex.IsAdjective(word), t.lex.KindOf(word.Text) == lexicon.Harmless, t.lex.InSet("neutral", word.Text) && word.Text != "raw":
			return missedForm
		case word.Tag == lexicon.TagBrand:
			return missedStrange
		}
	}
	switch {
	case word.Role != lexicon.Word:
		return 0
	case word.Tag == lexicon.TagCounter && kind == lexicon.Food:
		return missedFlavour
	case kind == lexicon.Food:
		return missedFood
	case kind == lexicon.Telling:
		return missedTelling
	case kind == lexicon.Strange:
		return missedStrange
	case kind == lexicon.Form:
		return missedForm
	case kind == lexicon.Brand, kind == lexicon.Chain:
		return missedBrand
	case word.Tag == "shade", word.Tag == lexicon.TagOnlyFlavour:
		return missedFlavour
	case kind == lexicon.Harmless:
		return missedHarmless
	case len(t.postings[word.Text]) > 0 && len(t.postings[word.Text]) <= mostUsesOfRareWord:
		return missedStrange // beef wellington
	}
	return missedOrdinary
}

// anchors returns the words of which a candidate must have one.
func (s *search) anchors() []string {
	var words []string
	for _, least := range []float32{missedBrand, missedOrdinary} {
		for _, w := range s.wants {
			if w.cost >= least && w.Kind != lexicon.Telling && (w.head || !s.lex.InSet("neutral", w.Text)) {
				words = append(words, w.Text)
			}
		}
		if slices.ContainsFunc(s.wants, func(w want) bool { return w.cost == missedFood }) {
			break
		}
	}
	return words
}

func (s *search) allows(e *entry) bool {
	return !s.Generic && (e.chain == s.chain || e.chainless && !slices.ContainsFunc(s.Words, isMaker))
}

func isMaker(t lexicon.Token) bool { return t.Kind == lexicon.Chain || t.Kind == lexicon.Brand }

func (e *entry) find(word string) int {
	for i := range e.terms {
		if e.terms[i].word == word {
			return i
		}
	}
	return -1
}

func (e *entry) posts(word string) bool {
	return e.words.covers(setOf(word)) && (e.find(word) >= 0 || !e.nickname && slices.Contains(e.others, word))
}
