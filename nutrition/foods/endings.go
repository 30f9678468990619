package foods

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// No name has all the words of "baked sal". Its last words are completed alone, and the line is read as it then stands.

// mostEndings is few, as each takes a reading of the line.
const mostEndings = 3

// endings returns the names that could end a fragment which no name nearly spells, and the line before them.
// likeliest says that they should come before the names that have all its words.
func (s *suggester) endings(line string, at fragment) (before string, names []string, likeliest bool) {
	if len(at.words) < 2 || strings.HasSuffix(line, " ") || len(s.namesFrom(at, rankLastWord, anyName)) > 0 {
		return "", nil, false
	}
	tokens := slices.DeleteFunc(s.unfinishedTokens(line), func(t lexicon.Token) bool { return t.Start < len(at.kept) || t.Role != lexicon.Word })
	if slices.ContainsFunc(tokens, lexicon.Token.NamesMaker) {
		return "", nil, false // offerStandIns keeps the maker in the line
	}
	for i := 1; i < len(tokens); i++ {
		rest := fragment{words: s.asNamesSpell(s.typedWords(line[tokens[i].Start:]), line), inDrink: at.inDrink}
		if tokens[i].Start == tokens[i-1].Start || len(lexicon.Join(rest.words)) < 2 {
			continue
		}
		described := !slices.ContainsFunc(tokens[:i], func(t lexicon.Token) bool { return t.Is(lexicon.Food) && !s.lexicon.IsCooked(t.Text) })
		fits, cooked := anyName, s.lexicon.IsCooked(tokens[i-1].Text)
		if !described {
			fits = isUsual // after a food comes talk as often as another food
		} else if cooked {
			fits = isCookable
		}
		if names = s.namesFrom(rest, rankStart, fits); names != nil {
			return line[:tokens[i].Start], names, described && (cooked || s.namesFrom(at, rankStart, anyName) == nil)
		}
	}
	return "", nil, false
}

func anyName(*table.Name) bool { return true }

func isUsual(n *table.Name) bool { return n.Staple || n.Common || n.Food.Common && !n.Nickname }

func isCookable(n *table.Name) bool {
	return n.Food.Is(table.Flesh) || n.Food.In("vegetable", "potato", "starch", "egg", "legume", "porridge", "nut")
}

// namesFrom returns the best few names, of different foods, that complete a fragment at least that well.
func (s *suggester) namesFrom(at fragment, worst int, fits func(*table.Name) bool) []string {
	ranks, starts, best := ranking{places: map[*table.Food]int{}}, table.StartsOf(at.words), map[*table.Food]*table.Name{}
	for _, n := range s.table.NamesLike(at.words) {
		if n.Starts.Covers(starts) && fits(n) && at.rank(n.Words) <= worst {
			if at.addRanked(&ranks, n); best[n.Food] == nil || len(n.Words) < len(best[n.Food].Words) {
				best[n.Food] = n
			}
		}
	}
	var names []string
	for _, f := range firstN(ranks.best(), mostEndings) {
		names = append(names, best[f].Text)
	}
	return names
}

func (s *suggester) offerEndings(before string, names []string) {
	for _, name := range names {
		if !s.full() {
			s.offerAsRead(before+name, false)
		}
	}
}
