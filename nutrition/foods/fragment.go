package foods

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

// mostJoinedMentions is how far back a name may start: "ham, egg and ch".
const mostJoinedMentions = 3

// A fragment is the unfinished food that ends a line.
type fragment struct {
	kept     string // the line before it
	words    []string
	amount   phrase.Amount
	inDrink  bool          // it follows "coffee with"
	topping  bool          // it follows any food and "with"
	partners []*table.Food // what usually goes with the food before it
	spans    bool          // it holds links, so only a name that it all but finishes will do
}

// fragments returns the ways to take the end of a line, longest first. The last
// is its last food alone. A line that ends in a label has none.
func (s *suggester) fragments(line string) []fragment {
	tokens := s.unfinishedTokens(line)
	if len(tokens) > 0 && tokens[len(tokens)-1].Role == lexicon.Label {
		return nil
	}
	ended := len(tokens) == 0 || tokens[len(tokens)-1].Role >= lexicon.Clock && tokens[len(tokens)-1].Role < lexicon.Idle
	mentions := phrase.Parse(s.lexicon, line, tokens).Mentions
	last := fragment{kept: spaced(line)}
	if n := len(mentions) - 1; !ended && n >= 0 {
		if m := mentions[n]; m.Presence == phrase.LeftOut || m.Figures.Count() > 0 {
			return nil
		}
		last, mentions = s.fragmentOf(line, mentions), mentions[:n]
	} else if n >= 0 && (tokens[len(tokens)-1].Text == "with" || tokens[len(tokens)-1].Text == "and") {
		last.follow(s.table, mentions[n], tokens[len(tokens)-1].Text == "with")
	}
	// A number or an apostrophe inside a word is part of a name: B12, Reese's.
	if end, _ := utf8.DecodeLastRuneInString(last.kept); unicode.IsLetter(end) || end == '\'' || end == '’' {
		start := strings.LastIndexByte(last.kept, ' ') + 1
		return []fragment{{kept: line[:start], words: s.typedWords(line[start:])}}
	}
	var fragments []fragment
	for _, m := range mentions[max(len(mentions)-mostJoinedMentions+1, 0):] {
		if len(m.Words) > 0 && m.Label == "" && last.amount.IsZero() {
			fragments = append(fragments, fragment{kept: line[:m.Start], words: s.typedWords(line[m.Words[0].Start:]), amount: m.Amount, spans: true})
		}
	}
	// What looks like an amount may start a name: half and ha, 7 u.
	if rest := line[min(len(last.kept), len(line)):]; !last.amount.IsZero() && len(last.words) > 0 {
		fragments = append(fragments, fragment{kept: last.kept, words: s.typedWords(rest), spans: true})
	}
	if rest := s.typedWords(line[min(len(last.kept), len(line)):]); last.amount.IsZero() && len(last.words) > 0 && len(rest) > len(last.words) {
		fragments = append(fragments, fragment{kept: last.kept, words: rest, spans: true}) // so may a meal: dinner ro
	}
	fragments = append(fragments, last)
	for i := range fragments {
		fragments[i].words = s.asNamesSpell(fragments[i].words, line)
	}
	return fragments
}

// asNamesSpell returns a fragment's words with the unfinished one as the tables' names have it. The s of
// "pes" ends no plural, "ch" may be more than cheese, and "stir f" starts what they keep as one word.
func (s *suggester) asNamesSpell(words []string, line string) []string {
	typing := Key(line[lastWordStart(line):])
	last := len(words) - 1
	if typing == "" || last < 0 || words[last] != lexicon.Stem(typing) && (len(typing) >= shortestTableFragment || !strings.HasPrefix(words[last], typing)) {
		return words
	}
	has := func(start string, fits func(word, typed string) bool) bool {
		return slices.ContainsFunc(s.table.NamesLike([]string{start}), func(n *table.Name) bool {
			return slices.ContainsFunc(n.Words, func(word string) bool { return fits(word, start) })
		})
	}
	if last > 0 && has(words[last-1]+" "+typing, strings.HasPrefix) {
		return append(slices.Clone(words[:last-1]), words[last-1]+" "+typing)
	}
	plural := words[last] == lexicon.Stem(typing) && len(words[last]) >= shortestTableFragment && has(words[last], func(word, stem string) bool { return word == stem })
	if typing != words[last] && !plural && has(typing, strings.HasPrefix) {
		return append(slices.Clone(words[:last]), typing)
	}
	return words
}

func (s *suggester) tokens(text string) []lexicon.Token {
	return s.lexicon.Uncorrected(text, s.reader.OwnNames(text))
}

// tail returns where the last few mentions of a text start. What follows a line
// cannot change the rest.
func (s *suggester) tail(text string, most int) int {
	if mentions := phrase.Parse(s.lexicon, text, s.tokens(text)).Mentions; len(mentions) > most {
		return mentions[len(mentions)-most].Start
	}
	return 0
}

// unfinishedTokens takes the word being typed for the start of a food, though it
// may look like grammar or a typo: "on" for onion, "can" for cantaloupe.
func (s *suggester) unfinishedTokens(line string) []lexicon.Token {
	tokens := s.tokens(line)
	start := lastWordStart(line)
	if start == len(line) || len(tokens) == 0 {
		return tokens
	}
	last, typed := tokens[len(tokens)-1], Key(line[start:])
	afterFood := slices.ContainsFunc(tokens[max(len(tokens)-4, 0):], func(t lexicon.Token) bool { return t.Is(lexicon.Food) })
	switch {
	case last.Role == lexicon.Label, last.InName, typed == "and", typed == "with", typed == "of", last.Is(lexicon.Chain), typed == "":
		return tokens
	case last.Role == lexicon.Unit && (afterFood && len(typed) > 2 && tokens[len(tokens)-2].Role == lexicon.Number || lexicon.IsExact(last.Tag) && typed != "c" && start > 0 && line[start-1] != ' '),
		last.Role == lexicon.Size && afterFood && tokens[len(tokens)-2].Role == lexicon.Number:
		return tokens
	}
	word := lexicon.Token{Text: lexicon.Stem(typed), Kind: lexicon.Food, Start: start, End: len(line)}
	if last.Is(lexicon.Food) && last.Typo == "" && last.Start == start {
		return tokens
	}
	return append(s.tokens(line[:start]), word)
}

// typedWords leaves the last word as typed, since it may be unfinished.
func (s *suggester) typedWords(text string) []string {
	start := lastWordStart(text)
	words := s.lexicon.Words(text[:start])
	if typed := lexicon.Stem(Key(text[start:])); typed != "" {
		words = append(words, typed)
	}
	return words
}

func (s *suggester) fragmentOf(line string, mentions []phrase.Mention) fragment {
	m := mentions[len(mentions)-1]
	at := fragment{kept: line[:m.Start], amount: m.Amount}
	for _, t := range m.Words {
		if t.Text != "," && (!t.Is(lexicon.Meal) || t.Start > m.Start) {
			at.words = append(at.words, t.Text)
		}
	}
	if len(mentions) > 1 {
		before := mentions[len(mentions)-2]
		if m.Link == phrase.Run && strings.TrimSpace(line[min(before.End, m.Start):m.Start]) == "" {
			at.kept = spaced(at.kept) + "+ "
		}
		if m.Link == phrase.With || m.Link == phrase.And {
			at.follow(s.table, before, m.Link == phrase.With)
		}
	}
	return at
}

// follow notes the food before the fragment, and whether it is had with that or only after it.
func (at *fragment) follow(t *table.Table, before phrase.Mention, with bool) {
	host := t.ByWords(lexicon.Texts(before.Words))
	at.topping = with
	if at.inDrink = with && host != nil && host.In("hot"); host != nil && (with || !host.In("hot")) {
		at.partners = t.Partners(host)
	}
}

// lastWordStart returns where the letters that end a text start, or its length if none do.
func lastWordStart(text string) int { return len(strings.TrimRightFunc(text, unicode.IsLetter)) }

func spaced(text string) string {
	if strings.TrimSpace(text) == "" {
		return ""
	}
	if strings.HasSuffix(text, " ") {
		return text
	}
	return text + " "
}
