package foods

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/decide"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// On a desktop, Enter can pick the first suggestion. So a line that may be finished leads with what it would log.

// leadAsTyped puts a line that may be finished first, just as it is, unless its one food already leads.
func (s *suggester) leadAsTyped(line string, meal decide.Meal) {
	items := loggedItems(meal.Parts)
	if len(items) == 0 || s.firstStart == 0 && slices.Equal(s.first, items) || len(meal.Line.Mentions) == 1 && len(items) == 1 && s.leadsWith(items[0], meal.Parts[0].Mention) {
		return
	}
	label := strings.TrimSpace(line) + totalLabel(items)
	if !fitsLabel(label) {
		s.suggestions = nil // Enter then sends the line
		return
	}
	s.suggestions = firstN(slices.Insert(s.suggestions, 0, Suggestion{Label: label, Value: label}), maxSuggestions)
}

// leadsWith reports whether the first suggestion is an item, or is what the member has had under that name.
func (s *suggester) leadsWith(item nutrition.Item, typed phrase.Mention) bool {
	if len(s.first) != 1 || s.firstStart > typed.Start {
		return false
	}
	first := s.first[0]
	return first == item || !s.isTabled(first) || first.Name == item.Name && typed.Amount.IsZero() && len(s.history) > 0
}

// mayBeFinished reports whether a line neither waits for another word nor stops in the middle of a food's.
func (s *suggester) mayBeFinished(line string) bool {
	tokens := s.tokens(line)
	n := len(tokens)
	if n < 2 {
		return false
	}
	last, before := tokens[n-1], tokens[n-2]
	opensFood := before.Text == "and" || before.Text == "with" || before.Role == lexicon.Number && last.Role == lexicon.Word
	switch {
	case last.Role == lexicon.Link:
		return last.Tag == phrase.Beside.String() || last.Text == ")"
	case last.Role == lexicon.Article, last.Role == lexicon.Negator, last.Role == lexicon.Label:
		return false
	case before.Role == lexicon.Link && last.End-last.Start == 1: // the c of "toast, c" is no cup
		return false
	case last.Role != lexicon.Word: // "so" may open soup, but not after "ate it"
		return !s.endsMidWord(line) || !opensFood && (before.Role != lexicon.Word || last.End-last.Start >= shortestTableFragment)
	case before.Role >= lexicon.Remark, before.Tag == phrase.On.String(), last.Is(lexicon.Meal): // chips in the car
		return !last.Is(lexicon.Strange) || !s.endsMidWord(line)
	}
	return !s.endsMidWord(line) && (last.Is(lexicon.Food) || !opensFood)
}

// endsMidWord reports whether a line's last letters start a word of a name, and are no food or amount
// themselves. As they stand they would be taken for a slip: "pota" for pita.
func (s *suggester) endsMidWord(line string) bool {
	typing, tokens := Key(line[lastWordStart(line):]), s.tokens(line)
	n := len(tokens)
	if typing == "" || n == 0 || n > 1 && tokens[n-2].Role == lexicon.Number && (tokens[n-1].Role == lexicon.Unit || tokens[n-1].Role == lexicon.Size) {
		return false
	}
	begins, starts := false, table.StartsOf([]string{typing})
	for _, name := range s.table.NamesLike([]string{typing}) {
		if !name.Starts.Covers(starts) {
			continue
		}
		for word := range strings.FieldsSeq(name.Text) {
			// A word that is only a piece of some other name, as the "chee" of kim chee is, does not count.
			if word == typing && len(word) >= shortestTableFragment && (word == name.Text || tokens[n-1].InName || len(word) > shortestTableFragment && !name.Nickname) {
				return false
			}
			if begins = begins || strings.HasPrefix(word, typing); begins && len(typing) < shortestTableFragment {
				return true
			}
		}
	}
	return begins
}

// offerAsRead offers the line's last food as it would be logged now, if the
// word being typed is not merely a slip for it.
func (s *suggester) offerAsRead(line string, unfinished bool) {
	tail := s.tail(line, mostJoinedMentions-1)
	kept, line := line[:tail], line[tail:]
	parts := s.read(line).Parts
	if len(parts) == 0 {
		return
	}
	last := parts[len(parts)-1]
	m := last.Mention
	if last.Verdict != decide.Log || last.Stated || last.Meal != nil || m.End < len(spaced(line))-1 || len(m.Words) == 0 {
		return
	}
	// A stand-in would drop the brand from the line, and with it the notice. A food that is only implied has no words to complete.
	word := m.LastWord()
	if last.Options[0].StandsInFor != "" || !word.Is(lexicon.Food) && word.End == len(line) || unfinished && word.End < len(line) || word.End == word.Start {
		return
	}
	at, items := fragment{kept: kept + line[:m.Start]}, []nutrition.Item{last.Options[0].Item}
	if len(parts) > 1 && m.Link == phrase.Run {
		at.kept = spaced(at.kept) + "+ "
	}
	if !s.offer(at, s.spell(items, false), items) {
		s.offer(at, s.spell(items, true), items)
	}
}
