package lexicon

import (
	"slices"
	"unicode"

	"clubfuel/nutrition"
)

// On a phone, a space is easily missed, added, or typed as the full stop beside it.

// closeUp joins the halves of a food's name that was typed as two words: blue berries.
func (l *Lexicon) closeUp(tokens []Token) []Token {
	const shortestHalf = 3
	for i := 0; i+1 < len(tokens); i++ {
		first, second := &tokens[i], tokens[i+1]
		if min(len(first.Text), len(second.Text)) < shortestHalf || first.Plural || l.KindOf(first.Text+second.Text) != Food {
			continue
		}
		endsName := i > 0 && l.IsName(tokens[i-1].Text, first.Text) // peanut butter milk
		if _, n := l.names.Longest(tokens[i:]); n < 2 && !endsName && !l.runsOn(tokens[i:], 2) && l.words[first.Text+second.Text].tabled {
			first.Typo, first.Text = first.Text+" "+second.Text, first.Text+second.Text
			first.End, first.Plural = second.End, second.Plural
			tokens = slices.Delete(tokens, i+1, i+2)
		}
	}
	return tokens
}

// joinInitials reads "b.l.t." as blt, where the letters spell a word of a food's name or a short form of one.
func (l *Lexicon) joinInitials(tokens []Token) []Token {
	for i := 0; i+2 < len(tokens); i++ {
		word, to := initialsAt(tokens, i)
		if len(word) > 1 && word != "am" && (l.words[word].tabled || l.KindOf(word) == Food || len(l.spellings[word]) > 0) {
			tokens[i].Text, tokens[i].End = word, tokens[to-1].End
			tokens = slices.Delete(tokens, i+1, to)
		}
	}
	return tokens
}

// initialsAt returns the single letters from tokens[i] on that only full stops part, and where they end.
func initialsAt(tokens []Token, i int) (letters string, to int) {
	touches := func(at int) bool { return at < len(tokens) && tokens[at].Start == tokens[at-1].End }
	for to = i; len(tokens[to].Text) == 1 && unicode.IsLetter(rune(tokens[to].Text[0])); {
		letters, to = letters+tokens[to].Text, to+1
		if !touches(to) || tokens[to].Text != "." {
			break
		}
		if to++; !touches(to) {
			break
		}
	}
	return letters, to
}

// openUp parts the words that were typed as one, and reports whether there were any: nobun, 100gchicken, almondmilk latte.
func (l *Lexicon) openUp(line string, tokens []Token) (opened []Token, found bool) {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		known := l.words[t.Text]
		if t.InName || !known.closed && (!t.Is(Strange) || known.tabled || t.Capital && i > 0) {
			continue
		}
		typed := t.Unstemmed(line)
		if len(typed) != t.End-t.Start || len(typed) > longestTypo {
			continue
		}
		fits := func(parts []Token) bool { return l.readTogether(parts, i > 0 && tokens[i-1].Role == Number) }
		if known.closed {
			fits = func(parts []Token) bool {
				_, n := l.names.Longest(slices.Concat(parts, tokens[i+1:]))
				return n > len(parts)
			}
		}
		if parts := l.cut(typed, t.Start, nil, fits); parts != nil {
			parts[0].Capital = t.Capital
			for j := range parts {
				parts[j].Typo = t.Text
			}
			tokens, found = slices.Replace(tokens, i, i+1, parts...), true
		}
	}
	return tokens, found
}

// cut returns the first way of cutting a text into known words that fits, after those found so far, or else nil.
func (l *Lexicon) cut(text string, start int, found []Token, fits func([]Token) bool) []Token {
	const mostParts = 3
	for end := 1; end <= len(text) && len(found) < mostParts; end++ {
		word, _ := scanWord(text[:end])
		word.Start, word.End = start, start+end
		if _, n := l.spellings.Longest([]Token{word}); n == 0 && l.KindOf(word.Text) == Strange && !l.words[word.Text].tabled {
			continue
		}
		parts := append(slices.Clip(found), word)
		if end < len(text) {
			parts = l.cut(text[end:], start+end, parts, fits)
		} else if parts = l.spell(parts); len(found) == 0 || !fits(parts) {
			parts = nil
		}
		if parts != nil {
			return parts
		}
	}
	return nil
}

// readTogether reports whether some words make a name, a day, or a food with its amount, its denial or another food.
func (l *Lexicon) readTogether(words []Token, afterNumber bool) bool {
	first, n := l.senses.Longest(words)
	if _, name := l.names.Longest(words); name == len(words) || n == len(words) && first.role == Day {
		return true
	}
	last := words[len(words)-1].Text
	if len(words) != 2 {
		return len(words) > 2 && l.IsName(words[0].Text) && words[1].Text == "and" && l.IsName(last)
	}
	counts := first.role == Number || first.role == Fraction
	return counts && IsExact(last) && len(last) > 2 || (counts || words[0].Text == "no" || first.role == Unit && afterNumber) && l.IsName(last)
}

// isStrayStop reports whether tokens[i] is a stop that stands for the space in a name or after a count: "peanut.butter toast", "2.eggs".
// In a line with no spaces or with other stops, it more likely parts two foods: coffee.cake.
func (l *Lexicon) isStrayStop(tokens []Token, i int) bool {
	if i == 0 || i+1 == len(tokens) {
		return false
	}
	before, next := tokens[i-1], tokens[i+1]
	if next.Start != before.End+1 || next.Capital {
		return false
	}
	spaced := i > 1 && tokens[i-2].End < before.Start || i+2 < len(tokens) && next.End < tokens[i+2].Start
	isStop := func(t Token) bool { return t.Text == "." }
	alone := !slices.ContainsFunc(tokens[:i], isStop) && !slices.ContainsFunc(tokens[i+1:], isStop)
	return alone && spaced && l.IsName(before.Text, next.Text) || alone && i == 1 && before.Role == Number && next.Plural && before.Value > nutrition.One
}
