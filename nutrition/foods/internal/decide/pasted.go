package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// joinDescription takes a line that is only a measure and one of USDA's descriptions, as other trackers show
// them, for that very food. Its commas and its "with" would otherwise be read as a list. A name of the member's comes first.
func (r *Reader) joinDescription(text string, tokens []token) []token {
	const fewestCommas = 2 // "Bread, egg" may be two foods
	if strings.Count(text, ",") < fewestCommas {
		return tokens
	}
	from := slices.IndexFunc(tokens, func(t token) bool { return !isOfAmount(t) && t.Text != "of" })
	if from < 0 {
		return tokens
	}
	// The description may itself end in what looks like an amount, so the longest is tried first.
	for to := len(tokens); to > from; to-- {
		end := len(text)
		if to < len(tokens) {
			end = tokens[to].Start
		}
		name := strings.TrimSpace(text[tokens[from].Start:end])
		if key := lexicon.Key(name); strings.Count(key, ",") >= fewestCommas && r.Table.ByKey(key) != nil {
			// Without a measure, an everyday food's usual portion is a better guess than USDA's first.
			if !slices.ContainsFunc(tokens[:from], isUnit) && !slices.ContainsFunc(tokens[to:], isUnit) || r.isOwnName(name) {
				break
			}
			whole := token{Role: lexicon.FullName, Text: key, Start: tokens[from].Start, End: tokens[from].Start + len(name)}
			return slices.Replace(tokens, from, to, whole)
		}
		if last := tokens[to-1]; !isOfAmount(last) && last.Role != lexicon.Bracket && last.Text != "," {
			break
		}
	}
	return tokens
}

func isUnit(t token) bool { return t.Role == lexicon.Unit }

func isOfAmount(t token) bool { return t.Role >= lexicon.Number && t.Role <= lexicon.Unit }

func (r *Reader) isOwnName(name string) bool {
	words := r.Lex.Words(name)
	return r.Shelf.Saved(words, name) != nil || r.Shelf.Learned(words, name) != nil
}
