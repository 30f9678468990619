package lexicon

import "slices"

// turnShapes reads the name that some trackers list by its shape first, which would otherwise
// be a second unit: 1 each Cup, Peanut Butter. The words change places, and the tokens keep theirs.
func (l *Lexicon) turnShapes(tokens []Token, own Phrases[Kind]) []Token {
	const longestKind = 3
	for i := 2; i+2 < len(tokens); i++ {
		shape, measure := tokens[i], tokens[i-1].Text
		if !shape.Capital || tokens[i+1].Text != "," || !l.IsUnit(shape.Text) || !l.IsUnit(measure) && measure != "each" || own.Covers(tokens, i) {
			continue
		}
		from := i + 2
		for to := min(from+longestKind, len(tokens)); to > from; to-- {
			kind := slices.Clone(tokens[from:to])
			if !kind[0].Capital || !l.IsName(kind[0].Text, append(Texts(kind[1:]), shape.Text)...) {
				continue
			}
			tokens = slices.Delete(tokens, i+1, from)
			for j, word := range append(kind, shape) {
				word.Start, word.End = tokens[i+j].Start, tokens[i+j].End
				tokens[i+j] = word
			}
			break
		}
	}
	return tokens
}
