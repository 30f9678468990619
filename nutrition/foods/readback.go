package foods

import (
	"slices"
	"strings"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/decide"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
)

// A keptText is the start of a line, which suggestions leave as it is. Reading
// all of it again for each would take most of their time.
type keptText struct {
	names int             // where a name that runs on past its end could start
	words []lexicon.Token // from there on
	// open says that a name of the tables' does start there.
	open bool
	item int // where its last item starts, if it is a list of foods
	// hasFood says that it names one.
	hasFood bool
	// grasping says that it ends in a product's name, or in an amount or a word with
	// no food, any of which may take in one food and not another.
	grasping bool
	// apart says that some food has been seen to read as itself after it.
	apart bool
	// clause holds the words of its last food, if a comma follows them.
	clause []string
	// swallows says that its last words have been seen to join a food's.
	swallows bool
	// drops says that it has been seen to make a remark of a food and its amount,
	// or to leave them out: "fries which", "toast no".
	drops bool
}

func (s *suggester) keptText(text string) *keptText {
	if s.kept[text] != nil {
		return s.kept[text]
	}
	tokens := s.tokens(text)
	looseCount := endsInCount(tokens) // before Parse, which changes them
	k, mentions := &keptText{}, phrase.Parse(s.lexicon, text, tokens).Mentions
	k.hasFood = slices.ContainsFunc(mentions, func(m phrase.Mention) bool { return m.Has(lexicon.Food) })
	if len(mentions) > mostJoinedMentions {
		k.names = mentions[len(mentions)-mostJoinedMentions].Start
	}
	k.words, k.open = s.lexicon.Unfinished(text[k.names:])
	if n := len(mentions) - 1; n >= 0 {
		last := mentions[n]
		if last.Has(lexicon.Strange) && !last.Has(lexicon.Food) {
			// The word may be a slip for a food.
			if corrected := s.reader.Parse(text).Mentions; len(corrected) == len(mentions) {
				last = corrected[n]
			}
		}
		unknown, comma := last.Has(lexicon.Strange), strings.HasSuffix(strings.TrimSpace(text), ",")
		unfinished := !last.Has(lexicon.Food) && (hasLooseCount(mentions) || unknown || comma || last.Has(lexicon.Harmless)) || unknown && comma
		k.grasping = last.Listed() || last.Branded() || unfinished || looseCount
	}
	for i, m := range mentions {
		if !m.NamesFood() || m.Presence != phrase.Eaten {
			break
		}
		if gap := strings.TrimSpace(text[min(mentions[max(i-1, 0)].End, m.Start):m.Start]); gap == "+" || gap == "," && (!m.Listed() || m.Amount.Stated()) {
			k.item = m.Start
		}
	}
	if looseCount {
		k.item = 0 // which food takes a loose count depends on how the others are written
	}
	s.kept[text] = k
	return k
}

// hasLooseCount reports whether a count, even a zero, stands among the words after a text's last food.
func hasLooseCount(mentions []phrase.Mention) bool {
	for _, m := range slices.Backward(mentions) {
		if m.Has(lexicon.Food) {
			return false
		}
		if m.Amount.Count > 0 || m.Amount.Unclear {
			return true
		}
	}
	return false
}

// endsInCount reports whether only links and describing words follow a line's last number, which the next
// food may then take: rice, 2+.
func endsInCount(tokens []lexicon.Token) bool {
	for i, t := range slices.Backward(tokens) {
		if t.Role != lexicon.Link && !t.Is(lexicon.Harmless) {
			if t.Role == lexicon.Unit && i > 1 && tokens[i-2].Is(lexicon.Harmless) { // cookie, baked 150 g and
				t = tokens[i-1]
			}
			return t.Role == lexicon.Number || phrase.SoundsLikeNumber(t)
		}
	}
	return false
}

// readsAs reports whether a suggestion's own text, after the kept one, logs just the items.
func (s *suggester) readsAs(kept, label string, items []nutrition.Item) bool {
	if slices.ContainsFunc(items, func(item nutrition.Item) bool { return item.CheckSize() != nil }) {
		return false
	}
	// Once one food has been read apart from the kept text, or been dropped by it,
	// so will any other, unless a name runs across the two.
	k, from := s.keptText(kept), 0
	switch {
	case kept == "":
	case (k.open || s.reader.OwnNames(label[k.names:]).Continues(k.words)) && s.runsAcross(label[k.names:], len(kept)-k.names):
		if !k.open {
			return false // a name of the member's is always read whole
		}
	case k.drops && items[0].Source != "":
		return false
	case k.apart && strings.HasSuffix(kept, " ") && !s.continuesClause(k, items[0]):
		from = len(kept)
	default:
		from = k.item
	}
	text, at := label[from:], len(kept)-from
	if k.swallows && at > 0 && s.joinsKept(text, at) {
		return false
	}
	meal := s.read(text)
	if !endsIn(meal.Parts, items, at) {
		k.noteFailure(meal.Line, at)
		return false
	}
	gap := kept
	if n := len(meal.Parts) - len(items); n > 0 {
		before := meal.Parts[n-1]
		if before.Verdict != decide.Log && strings.HasSuffix(Key(kept), " and") {
			return false // the line may be half of a name, as "mac and" is
		}
		gap = kept[min(from+before.Mention.End, len(kept)):]
		if strings.Contains(gap, ",") {
			k.clause = lexicon.Texts(before.Mention.Words)
		}
	}
	k.apart = k.apart || !k.grasping && s.separates(gap, k.hasFood)
	return true
}

// endsIn reports whether the parts from a place in the line on log just the items.
func endsIn(parts []decide.Part, items []nutrition.Item, at int) bool {
	first := len(parts) - len(items)
	if first < 0 || !slices.Equal(loggedItems(parts[first:]), items) || parts[first].Mention.Start < at {
		return false
	}
	return first == 0 || parts[first-1].Mention.Start < at || parts[first-1].Mention.End == 0
}

// noteFailure remembers whether the kept text, which ends at a place in the line,
// spoiled the food after it.
func (k *keptText) noteFailure(line phrase.Line, at int) {
	isOffered := func(t lexicon.Token) bool { return t.Start >= at }
	switch i := slices.IndexFunc(line.Mentions, func(m phrase.Mention) bool { return slices.ContainsFunc(m.Words, isOffered) }); {
	case !strings.HasSuffix(line.Text[:at], " "):
	case i >= 0 && line.Mentions[i].Start < at:
		k.swallows = true
	case i < 0, line.Mentions[i].Presence == phrase.LeftOut:
		k.drops = true
	case line.Mentions[i].Presence == phrase.MaybeLeftOut && !line.Prose:
		k.drops = true // the amount is then a part by itself, which only talk lets go
	}
}

// continuesClause reports whether the kept text and an item could be one of
// USDA's descriptions: coffee, macchiato.
func (s *suggester) continuesClause(k *keptText, item nutrition.Item) bool {
	return len(k.clause) > 0 && s.table.Heads(slices.Concat(k.clause, s.lexicon.Words(item.Name)))
}

// separates reports whether the text between two foods ends the first and says
// nothing of the second: "and some", "then I had".
func (s *suggester) separates(gap string, afterFood bool) bool {
	ended, tokens := false, s.lexicon.Uncorrected(gap, nil)
	if len(tokens) > 1 && s.lexicon.InSet("hesitation", tokens[0].Text) && tokens[1].Text == "," {
		tokens = tokens[2:] // in the whole line, the comma goes with the "um"
	}
	for _, t := range tokens {
		switch {
		case t.Role == lexicon.Remark && !afterFood: // it has nothing to remark on
			ended = true
		case t.Role == lexicon.Negator, t.Role == lexicon.Remark, t.Role == lexicon.Size, t.Is(lexicon.Chain), t.Is(lexicon.Brand):
			return false
		case t.Role != lexicon.Idle:
			beside := t.Role == lexicon.Link && t.Tag == phrase.Beside.String() && t.Text != "." // a stop may only end an abbreviation
			ended = beside || t.Role == lexicon.Day && !t.Possessive || t.Role == lexicon.Talk && t.Text != "by" && !s.lexicon.InSet("hesitation", t.Text) || slices.Contains([]string{",", "and", "with"}, t.Text)
		}
	}
	return ended
}

// runsAcross reports whether a name or a phrase holds both sides of a place in the text.
func (s *suggester) runsAcross(text string, at int) bool {
	if label := strings.LastIndex(text, lexicon.LabelMark); label > at {
		text = text[:label] // no name holds the calories, which are slow to scan
	}
	tokens := s.tokens(text)
	i := slices.IndexFunc(tokens, func(t lexicon.Token) bool { return t.End > at })
	return i > 0 && (tokens[i].Start < at || tokens[i-1].InName && tokens[i].InName)
}

// joinsKept reports whether words before a place in the text, which are no food
// by themselves, become part of the name after it: "leftover" and "rice". That is
// told without the search that so odd a name would take.
func (s *suggester) joinsKept(text string, at int) bool {
	isKeptFood := func(t lexicon.Token) bool { return t.Start < at && t.Is(lexicon.Food) }
	return slices.ContainsFunc(s.reader.Parse(text).Mentions, func(m phrase.Mention) bool {
		return m.Start < at && at < m.End && !slices.ContainsFunc(m.Words, isKeptFood)
	})
}
