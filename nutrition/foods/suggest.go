package foods

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
)

const (
	maxSuggestions = 25
	// maxAttempts bounds the work spent on offers that do not fit or read back.
	maxAttempts = 2 * maxSuggestions
	// mostRecentLines leaves room for single foods among the usual lines.
	mostRecentLines = 15
)

// A suggester gathers the suggestions for one line.
type suggester struct {
	*reader
	suggestions []Suggestion
	tried       map[string]bool
	tails       map[string]tail // of the texts that are kept
}

// Suggest completes the last food of a line and keeps the rest. For a blank
// line it offers what the member usually logs. It returns at most 25, and none
// that would be too long to hold the whole line.
func (c *Catalog) Suggest(line string, p Pantry) []Suggestion {
	if !fits(line) {
		return nil
	}
	s := &suggester{reader: c.newReader(p), tried: map[string]bool{}, tails: map[string]tail{}}
	s.brief = true
	if fragments := s.fragments(line); len(fragments) == 0 {
		s.offerAsRead(line)
	} else {
		s.offerUsual(fragments[len(fragments)-1])
		s.complete(line, fragments)
	}
	return s.suggestions
}

func (s *suggester) full() bool {
	return len(s.suggestions) == maxSuggestions || len(s.tried) >= maxAttempts
}

// offerUsual offers whole lines again, until a food or an amount is typed.
func (s *suggester) offerUsual(at fragment) {
	if len(at.words) == 0 && at.quantity == (quantity{}) {
		for _, line := range firstN(usualLines(s.pantry.History), mostRecentLines) {
			s.offerAgain(at, line)
		}
	}
}

// usualLines returns the distinct lines with their last amounts: the newest,
// then the most often logged.
func usualLines(history [][]nutrition.Item) [][]nutrition.Item {
	type usual struct {
		line  []nutrition.Item
		times int
	}
	var usuals []*usual
	byNames := map[string]*usual{}
	for _, line := range history {
		var names strings.Builder
		for _, item := range line {
			names.WriteString(item.Name + "\n" + item.Source + "\n")
		}
		if u := byNames[names.String()]; u != nil {
			u.times++
		} else if len(line) > 0 {
			usuals = append(usuals, &usual{line: line})
			byNames[names.String()] = usuals[len(usuals)-1]
		}
	}
	slices.SortStableFunc(usuals[min(len(usuals), 1):], func(a, b *usual) int { return cmp.Compare(b.times, a.times) })
	lines := make([][]nutrition.Item, len(usuals))
	for i, u := range usuals {
		lines[i] = u.line
	}
	return lines
}

// offerAgain offers a logged line at its foods' present figures.
func (s *suggester) offerAgain(at fragment, line []nutrition.Item) {
	sameFood := func(a, b nutrition.Item) bool { return a.Name == b.Name && (a.Source == "") == (b.Source == "") }
	for _, exact := range []bool{false, true} {
		text := spell(line, exact)
		if s.full() || !fits(at.kept+text) {
			return
		}
		if now := sureItems(s.read(text)); slices.EqualFunc(now, line, sameFood) {
			s.offer(at, spell(now, exact), now)
			return
		}
	}
}

// offerFood offers a food in the fragment's quantity, if that is clear for it.
func (s *suggester) offerFood(at fragment, f *food) {
	portion, ok := f.portion(at.quantity)
	if !ok || s.full() {
		return
	}
	if f.line != "" {
		s.offerMeal(at, f, portion.Count)
		return
	}
	items := []nutrition.Item{f.match(portion).Item}
	if !s.offer(at, spell(items, false), items) && isTabled(items[0]) {
		s.offer(at, spell(items, true), items)
	}
}

func (s *suggester) offerMeal(at fragment, meal *food, servings nutrition.Amount) {
	text := meal.name + ", " + spellCount(servings) + " " + unitServing
	if readings := s.readings(text); len(readings) != 1 || readings[0].sure != meal {
		return
	}
	items := sureItems(s.read(text))
	s.offer(at, text+calorieLabel(items...), items)
}

// offer adds a suggestion only if its text reads back as the items, so that
// picking one never logs anything else. It reports whether the text is on offer.
func (s *suggester) offer(at fragment, text string, items []nutrition.Item) bool {
	label := at.kept + text
	if _, tried := s.tried[label]; !tried {
		s.tried[label] = fits(label) && len(items) > 0 && s.readsAs(at.kept, label, items)
		if s.tried[label] {
			s.suggestions = append(s.suggestions, Suggestion{Label: label, Value: label})
		}
		return s.tried[label]
	}
	return s.tried[label] && s.readsAs(at.kept, label, items)
}

func (s *suggester) readsAs(kept, label string, items []nutrition.Item) bool {
	if slices.ContainsFunc(items, func(item nutrition.Item) bool { return item.CheckSize() != nil }) {
		return false
	}
	if _, seen := s.tails[kept]; !seen {
		s.tails[kept] = s.tailOf(kept)
	}
	t := s.tails[kept]
	parts := s.read(label[t.start:])
	return len(parts) == t.parts+len(items) && slices.Equal(sureItems(parts[t.parts:]), items)
}

// A tail is the end of a line that what follows could change: its last food,
// and any before it that may begin a longer name. The rest needs no rereading.
type tail struct{ start, parts int }

func (s *suggester) tailOf(kept string) tail {
	readings := s.readings(kept)
	if len(readings) == 0 {
		return tail{}
	}
	first := slices.IndexFunc(readings, func(g reading) bool {
		words := texts(g.all)
		for i := g.from; i < g.to; i++ {
			if s.compounds.continues(words[i:]) || s.pantry.names.continues(words[i:]) {
				return true
			}
		}
		return false
	})
	if first < 0 {
		first = len(readings) - 1
	}
	start := readings[first].all[readings[first].from].start
	return tail{start, len(s.read(kept[start:]))}
}
