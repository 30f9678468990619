package foods

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// shortestTableFragment keeps the tables' thousands of foods out of the first keystrokes.
	shortestTableFragment = 3
	// mostLearned leaves room for the tables' foods beside a long imported diary.
	mostLearned = 8
	// mostStandIns is few, as reading each back takes a search.
	mostStandIns = 4
	// enoughWithoutRecords is two screens of a phone. USDA's long descriptions only
	// fill a list up to that, as another letter finds one sooner than scrolling does.
	enoughWithoutRecords = 12
)

// complete offers the member's foods, then the club's, then the tables'.
func (s *suggester) complete(line string, fragments []fragment) {
	last := fragments[len(fragments)-1]
	if last.amount.Unclear {
		return
	}
	offerAll := func(names []*table.Name) {
		for _, at := range fragments {
			if !s.full() {
				s.offerFoods(at, at.ranked(names))
			}
		}
	}
	for _, at := range fragments[:len(fragments)-1] {
		if len(last.words) == 0 && at.amount.IsZero() {
			s.offerFoods(at, firstN(at.ranked(s.table.NamesLike(at.words)), 1)) // mac and
		}
	}
	offerAll(s.reader.Shelf.OwnNames())
	s.offerRecent(last)
	for _, at := range fragments {
		if !s.full() {
			s.offerFoods(at, firstN(at.ranked(s.reader.Shelf.LearnedLike(at.words)), mostLearned))
		}
	}
	offerAll(s.reader.Shelf.ClubNames())
	if len(last.words) == 0 {
		s.offerFoods(last, slices.Concat(last.partners, last.ranked(s.table.Staples())))
		return
	}
	if !s.full() && !s.endsMidWord(line) {
		s.offerAsRead(line, !strings.HasSuffix(line, " ") && strings.HasSuffix(Key(line), last.words[len(last.words)-1]))
	}
	var menu []*table.Name
	telling := len(lexicon.Join(last.words)) >= shortestTableFragment
	if telling {
		menu = s.table.Menu()
	}
	before, endings, likeliest := s.endings(line, last)
	if likeliest {
		s.offerEndings(before, endings)
	}
	for _, at := range fragments {
		if !s.full() {
			s.offerFoods(at, at.ranked(s.table.NamesLike(at.words), menu))
		}
	}
	if !likeliest && len(s.suggestions) < mostEndings {
		s.offerEndings(before, endings)
	}
	if telling && !s.spellsName(last) {
		s.offerRecords(last)
	}
	if len(s.suggestions) == 0 {
		s.offerStandIns(line, last)
	}
}

// offerStandIns completes the food after a maker that no table has it from: kirkland alm. The
// maker stays in the line, so that the reply says that a generic stands in.
func (s *suggester) offerStandIns(line string, at fragment) {
	tokens := s.tokens(line)
	isMaker := func(t lexicon.Token) bool {
		return t.Start >= len(at.kept) && (t.Is(lexicon.Chain) || t.NamesMaker())
	}
	first := slices.IndexFunc(tokens, isMaker)
	if first < 0 {
		return
	}
	last := first
	for last+1 < len(tokens) && isMaker(tokens[last+1]) {
		last++
	}
	var foods []*table.Food
	if at.words = s.typedWords(line[tokens[last].End:]); len(at.words) > 0 {
		foods = firstN(s.likeMakers(at.ranked(s.table.NamesLike(at.words)), tokens[last]), mostStandIns)
	}
	if product := s.table.Everyday(tokens[last].Tag); product != nil && !slices.ContainsFunc(foods, func(f *table.Food) bool { return f.Group == product.Group }) {
		foods = slices.Insert(foods, 0, product) // what follows may be its flavour: quest choc
	}
	for _, f := range foods {
		if option, ok := s.reader.Offer(f, at.amount, at.inDrink); ok {
			items := []nutrition.Item{option.Item}
			s.offer(at, line[tokens[first].Start:tokens[last].End]+" "+s.spell(items, false), items)
		}
	}
}

// likeMakers keeps the foods of the one group that a maker is known for, if it has one: Lindt sells no millet, but Kirkland may.
func (s *suggester) likeMakers(foods []*table.Food, maker lexicon.Token) []*table.Food {
	product := s.table.Everyday(maker.Tag)
	for _, name := range s.table.NamesLike([]string{maker.Text}) {
		if !slices.Contains(name.Words, maker.Text) {
			continue
		}
		if product = cmp.Or(product, name.Food); product.Group != name.Food.Group {
			return foods
		}
	}
	isLike := func(f *table.Food) bool { return product != nil && f.Group == product.Group }
	if !slices.ContainsFunc(foods, isLike) {
		return foods
	}
	return slices.DeleteFunc(foods, func(f *table.Food) bool { return !isLike(f) })
}

// offerRecent offers the table foods that the member has logged, in their last
// amounts unless another is typed.
func (s *suggester) offerRecent(at fragment) {
	seen, starts := map[string]bool{}, table.StartsOf(at.words)
	for _, line := range s.history {
		for _, item := range line {
			if item.Source == "" || seen[item.Name] || s.full() || !table.StartsOf([]string{Key(item.Name)}).Covers(starts) {
				continue
			}
			if at.rank(s.table.WordsOf(item.Name)) != rankNone && s.isTabled(item) {
				seen[item.Name] = true
				s.offerItem(at, item)
			}
		}
	}
}

func (s *suggester) offerItem(at fragment, item nutrition.Item) {
	if at.amount.IsZero() && !at.inDrink {
		s.offerAgain(at, []nutrition.Item{item})
	} else {
		s.offerFood(at, s.table.ByKey(Key(item.Name)))
	}
}

func (s *suggester) offerFoods(at fragment, foods []*table.Food) {
	for _, f := range foods {
		s.offerFood(at, f)
	}
}

// spellsName reports whether a fragment is an everyday name or all but one, beside which USDA's foods are only noise.
func (s *suggester) spellsName(at fragment) bool {
	worst := rankSame
	if len(at.words) > 1 {
		worst = rankLastWord
	}
	fits := func(n *table.Name) bool { return at.rank(n.Words) <= worst }
	return slices.ContainsFunc(s.table.NamesLike(at.words), fits) || len(at.words) > 1 && slices.ContainsFunc(s.table.Menu(), fits)
}

func (s *suggester) offerRecords(at fragment) {
	room := maxLabelLength - utf8.RuneCountInString(at.kept+"[], 1 g · 1 Cal")
	completes := func(description string, words []string) bool {
		return len(description) <= room && at.rank(words) != rankNone
	}
	enough := func() bool { return s.full() || len(s.suggestions) >= enoughWithoutRecords }
	if enough() {
		return
	}
	for f := range s.table.Records(at.words, completes) {
		if s.offerFood(at, f); enough() {
			return
		}
	}
}
