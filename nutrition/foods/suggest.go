package foods

import (
	"cmp"
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/decide"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	maxSuggestions = 25
	// maxAttempts bounds the work spent on offers that do not fit or read back.
	maxAttempts = maxSuggestions + 10
	// mostSuggestedCalories keeps ten turkey wings from following "10 wings".
	mostSuggestedCalories = 3000 * nutrition.One
	// mostRecentLines leaves room for single foods among the usual lines.
	mostRecentLines = 15
	// mostMealsAfterFood bounds the whole meals, usual or saved, that are offered as the next food
	// of a line. They are unlikely there, and each takes several times as long to check.
	mostMealsAfterFood = 4
)

// A suggester gathers the suggestions for one line.
type suggester struct {
	*Catalog
	reader      *decide.Reader
	history     [][]nutrition.Item
	suggestions []Suggestion
	first       []nutrition.Item // what the first of them logs
	firstStart  int              // where in the line that starts
	tried       map[string]bool
	kept        map[string]*keptText
	meals       int // how many have been tried after a food
	lastText    string
	lastMeal    decide.Meal
}

// Suggest completes the last food of a line and keeps the rest. For a blank
// line it offers what the member usually logs. It returns at most 25, and none
// that would be too long to hold the whole line.
func (c *Catalog) Suggest(line string, p Pantry) []Suggestion {
	if line = lexicon.Tidy(line); !fitsLabel(line) {
		return nil
	}
	s := &suggester{Catalog: c, reader: c.newReader(p), history: p.History, tried: map[string]bool{}, kept: map[string]*keptText{}}
	s.reader.Brief = true
	// The line is read first, as reading a completion can teach the reader a name of the member's that the line only misspells.
	var typed decide.Meal
	if s.mayBeFinished(line) {
		typed = s.read(line)
	}
	if fragments := s.fragments(line); len(fragments) == 0 {
		s.offerAsRead(line, false)
	} else {
		s.offerUsual(fragments[len(fragments)-1])
		s.complete(line, fragments)
	}
	s.leadAsTyped(line, typed)
	return s.suggestions
}

// read has a memory, as an offer is read once to price it and again to check it.
func (s *suggester) read(text string) decide.Meal {
	if text != s.lastText {
		s.lastText, s.lastMeal = text, s.reader.Read(text)
	}
	return s.lastMeal
}

func (s *suggester) full() bool {
	return len(s.suggestions) == maxSuggestions || len(s.tried) >= maxAttempts
}

// offerUsual offers whole lines again, until a food or an amount is typed.
func (s *suggester) offerUsual(at fragment) {
	if len(at.words) == 0 && at.amount.IsZero() {
		for _, line := range firstN(usualLines(s.history), mostRecentLines) {
			if len(line) == 1 || s.hasRoomForMeal(at) {
				s.offerAgain(at, line)
			}
		}
	}
}

func (s *suggester) hasRoomForMeal(at fragment) bool {
	if at.kept == "" || !s.keptText(at.kept).hasFood {
		return true
	}
	s.meals++
	return s.meals <= mostMealsAfterFood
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
	sameFood := func(a, b nutrition.Item) bool { return a.Name == b.Name && s.isTabled(a) == s.isTabled(b) }
	for _, exact := range []bool{false, true} {
		text := s.spell(line, exact)
		if s.full() || !fitsLabel(at.kept+text) {
			return
		}
		if now := loggedItems(s.read(text).Parts); slices.EqualFunc(now, line, sameFood) {
			s.offer(at, s.spell(now, exact), now)
			return
		}
	}
}

// offerFood offers a food in the fragment's amount, if that is clear for it.
func (s *suggester) offerFood(at fragment, f *table.Food) {
	// After a drink's name, pumps are read as its syrup and not as its amount.
	if s.full() || at.amount.Unit == "pump" && f.In("hot") {
		return
	}
	option, ok := s.reader.Offer(f, at.amount, at.inDrink)
	if !ok && f.Batch > 0 && !at.amount.Stated() {
		option, ok = s.reader.Offer(f, phrase.Amount{Count: f.Serving.Count, Unit: f.Serving.Unit}, false)
	}
	switch items := []nutrition.Item{option.Item}; {
	case !ok, len(s.suggestions) > 0 && !f.Personal() && option.Item.Calories > mostSuggestedCalories:
	case f.Line != "":
		s.offerMeal(at, option)
	case f.Personal():
		s.offer(at, s.spell(items, false), items)
	case s.isList(f):
		s.tried[at.kept+s.spell(items, false)] = false
		s.offer(at, s.spell(items, true), items)
	case !s.offer(at, s.spell(items, false), items):
		s.offer(at, s.spell(items, true), items)
	}
}

// isList reports whether a table's name would be read as several foods, as "Beef
// and rice with gravy" is, so that only brackets can hold it together. Finding that
// out by reading it back would take a search for each.
func (s *suggester) isList(f *table.Food) bool {
	return f.Origin != table.FromEveryday && !strings.Contains(f.Name, ",") && len(s.reader.Parse(f.Name).Mentions) > 1
}

func (s *suggester) offerMeal(at fragment, meal decide.Option) {
	text := meal.Item.Name + ", " + s.spellPortion(meal.Item.Portion)
	if fitsLabel(at.kept+text) && (meal.Food.Origin == table.FromOwn && len(at.words) > 0 || s.hasRoomForMeal(at)) {
		items := loggedItems(s.reader.PartsOf(meal))
		s.offer(at, text+calorieLabel(items...), items)
	}
}

// offer adds a suggestion only if its text reads back as the items, so that
// picking one never logs anything else. It reports whether the text is on offer.
func (s *suggester) offer(at fragment, text string, items []nutrition.Item) bool {
	label := at.kept + text
	if offered, tried := s.tried[label]; tried {
		return offered && s.readsAs(at.kept, label, items)
	}
	s.tried[label] = fitsLabel(label) && len(items) > 0 && !repeatsKept(at.kept, text) && s.readsAs(at.kept, label, items)
	if s.tried[label] {
		if len(s.suggestions) == 0 {
			s.first, s.firstStart = items, len(at.kept)
		}
		s.suggestions = append(s.suggestions, Suggestion{Label: label, Value: label})
	}
	return s.tried[label]
}

// repeatsKept finds "fish and fish and chips".
func repeatsKept(kept, text string) bool {
	half, _, paired := strings.Cut(text, " and ")
	return paired && strings.HasSuffix(Key(kept), Key(half)+" and")
}

func firstN[T any](list []T, n int) []T { return list[:min(len(list), n)] }
