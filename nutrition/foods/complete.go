package foods

import (
	"unicode/utf8"

	"clubfuel/nutrition"
)

// shortestTableFragment keeps the tables' thousands of foods out of the first keystrokes.
const shortestTableFragment = 3

// complete offers the member's foods, then the club's, then the tables'.
func (s *suggester) complete(line string, fragments []fragment) {
	last := fragments[len(fragments)-1]
	if last.quantity.unclear {
		return
	}
	offerAll := func(names []name) {
		for _, at := range fragments {
			if !s.full() {
				s.offerFoods(at, at.ranked(names))
			}
		}
	}
	offerAll(s.pantry.own)
	s.offerRecent(last)
	offerAll(s.pantry.typed)
	offerAll(s.pantry.club)
	if len(last.words) == 0 {
		offerAll(s.everyday.staples)
		return
	}
	s.offerAsRead(line)
	offerAll(s.everyday.all)
	s.offerRecords(last)
}

// offerRecent offers the table foods that the member has logged, in their last
// amounts unless another is typed.
func (s *suggester) offerRecent(at fragment) {
	seen := map[string]bool{}
	for _, line := range s.pantry.History {
		for _, item := range line {
			if isTabled(item) && !seen[item.Name] && !s.full() && at.rank(s.vocabulary.words(item.Name)) != rankNone {
				s.offerItem(at, item)
			}
			seen[item.Name] = seen[item.Name] || isTabled(item)
		}
	}
}

func (s *suggester) offerItem(at fragment, item nutrition.Item) {
	if at.quantity == (quantity{}) {
		s.offerAgain(at, []nutrition.Item{item})
	} else if f := s.named(Key(item.Name)); f != nil {
		s.offerFood(at, f)
	}
}

// offerAsRead offers the line's last food as it would be logged now.
func (s *suggester) offerAsRead(line string) {
	if readings := s.readings(line); len(readings) > 0 {
		g := readings[len(readings)-1]
		if _, ok := s.settled(g); ok && g.to == len(g.all) {
			at := fragmentOf(g.piece)
			at.quantity = g.quantity
			s.offerFood(at, g.sure)
		}
	}
}

func (s *suggester) offerFoods(at fragment, foods []*food) {
	for _, f := range foods {
		s.offerFood(at, f)
	}
}

// offerRecords offers USDA's foods, or failing that what a typo may mean.
func (s *suggester) offerRecords(at fragment) {
	if s.full() || len(joined(at.words)) < shortestTableFragment {
		return
	}
	starts, room := startsOf(at.words), maxLabelLength-utf8.RuneCountInString(at.kept+"[], 1 g · 1 Cal")
	for i, r := range s.tables.records {
		if s.tables.starts[i].covers(starts) && len(r.description) <= room && !s.full() && at.rank(r.words) != rankNone {
			s.offerFood(at, r.food(s.vocabulary))
		}
	}
	if len(s.suggestions) == 0 {
		s.offerFoods(at, firstN(s.candidates(s.find(at.words).words), maxMatches))
	}
}
