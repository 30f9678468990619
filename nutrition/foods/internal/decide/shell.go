package decide

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/table"
)

// A shell is a dish that a line may give by its parts, such as a sandwich. data/dishes.txt lists them.

// shellWord returns the word among them that names a dish given by its parts, or else "".
func (r *Reader) shellWord(words []token) string {
	for _, t := range slices.Backward(words) {
		if _, ok := r.Table.Shell(t.Text); ok {
			return t.Text
		}
	}
	return ""
}

// shell returns the dish that a reading's name ends in, if it is one that may be given by its parts.
func (r *Reader) shell(g *reading) (table.Shell, bool) { return r.Table.Shell(r.shellWord(g.Words)) }

func (r *Reader) isDishOrShell(g *reading) bool {
	return g.is(table.Dish) || r.shellWord(g.Words) != ""
}

// isOnlyShellWord reports whether a dish's name says nothing of what is in it.
func (r *Reader) isOnlyShellWord(host *reading) bool {
	word := r.shellWord(host.Words)
	return word != "" && !slices.ContainsFunc(host.Words, func(t token) bool { return t.Is(lexicon.Food) && t.Text != word })
}
