package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// These are the small questions about tokens that rules all over the package ask.

// at returns tokens[i], or past either end a token that ends a name.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{Role: lexicon.Talk}
	}
	return tokens[i]
}

// markAsTalk turns tokens into talk.
func markAsTalk(tokens []token) {
	for i := range tokens {
		tokens[i].Role, tokens[i].Tag = lexicon.Talk, ""
	}
}

// merged returns tokens with those from..to replaced by one that spans them.
func merged(tokens []token, from, to int, replacement token) []token {
	replacement.Start, replacement.End = tokens[from].Start, tokens[to-1].End
	return slices.Replace(tokens, from, to, replacement)
}

func isFood(t token) bool { return t.Is(lexicon.Food) || t.Role == lexicon.FullName }

func mayBeFood(t token) bool { return isFood(t) || t.Is(lexicon.Strange) }

func isStop(t token) bool { return t.Text == "." }

func isPause(t token) bool { return t.Text == "," || isStop(t) || isDash(t) }

// hasWordOf reports whether the tokens have a word of that set, even inside a phrase such as "for lunch".
func hasWordOf(lex *lexicon.Lexicon, tokens []token, set string) bool {
	for _, t := range tokens {
		for word := range strings.SplitSeq(t.Text, " ") {
			if lex.InSet(set, word) {
				return true
			}
		}
	}
	return false
}

// between returns the tokens that lie within a stretch of the line.
func between(tokens []token, from, to int) []token {
	for len(tokens) > 0 && tokens[0].Start < from {
		tokens = tokens[1:]
	}
	if end := slices.IndexFunc(tokens, func(t token) bool { return t.End > to }); end >= 0 {
		return tokens[:end]
	}
	return tokens
}

func isCount(t token) bool { return t.Role == lexicon.Number || t.Role == lexicon.Article }

func isAmount(t token) bool {
	return isCount(t) || t.Role == lexicon.Unit || t.Role == lexicon.Size || t.Role == lexicon.Times
}

// isDash also finds a colon, as both have one standard spelling.
func isDash(t token) bool { return t.Role == lexicon.Link && t.Text == ":" }

func isExactUnit(t token) bool { return t.Role == lexicon.Unit && lexicon.IsExact(t.Tag) }

// isPlainEnglish reports whether a word is English that says nothing of food.
func isPlainEnglish(t token) bool { return t.Is(lexicon.Ordinary) || t.Is(lexicon.Thing) }

func isInName(t token) bool {
	return t.Role == lexicon.Word || t.Role == lexicon.Unit || t.Role == lexicon.Size || t.Role == lexicon.Idle
}

func endsClause(tokens []token, i int) bool {
	return i >= len(tokens) || tokens[i].Text == "." || tokens[i].Text == ","
}

// nameAt returns the run of words that starts at tokens[i].
func nameAt(tokens []token, i int) []token {
	if i > len(tokens) {
		return nil
	}
	end := i
	for at(tokens, end).Role == lexicon.Word {
		end++
	}
	return tokens[i:end]
}

func isWas(t token) bool { return t.Role == lexicon.Link && linkOf(t) == Was }

func linkOf(t token) Link {
	if t.Text == "+" {
		return Plus
	}
	for link := Was; link < Plus; link++ {
		if link.String() == t.Tag {
			return link
		}
	}
	return Beside
}

func followsFood(tokens []token) bool {
	for i := len(tokens) - 1; i >= 0 && tokens[i].Role != lexicon.Link && tokens[i].Role != lexicon.Talk; i-- {
		if isFood(tokens[i]) {
			return true
		}
	}
	return false
}

// isUnbroken reports whether the tokens could all be one name.
func isUnbroken(tokens []token) bool {
	return !slices.ContainsFunc(tokens, func(t token) bool { return !isInName(t) })
}

func isNumber(t token) bool { return t.Role == lexicon.Number }

func hasNumber(tokens []token) bool { return slices.ContainsFunc(tokens, isNumber) }

func isNutrient(t token) bool { return t.Role == lexicon.Nutrient }

// lastFood returns the place of the last food that is not denied, or else -1.
func lastFood(tokens []token) int {
	for i, t := range slices.Backward(tokens) {
		if isFood(t) && at(tokens, i-1).Role != lexicon.Negator {
			return i
		}
	}
	return -1
}

// lastMeal returns the tokens of the last sentence that names a food, less any earlier sitting: "2 eggs for breakfast,".
func lastMeal(lex *lexicon.Lexicon, tokens []token) []token {
	for i, t := range slices.Backward(tokens[:lastFood(tokens)+1]) {
		if isStop(t) || i > 0 && t.Text == "," && namesOccasion(lex, tokens[i-1:i]) && hasNumber(tokens[:i]) {
			return tokens[i+1:]
		}
	}
	return tokens
}

// untilRemark returns how many tokens stand before any words of a time or a place.
func untilRemark(tokens []token) int {
	if end := slices.IndexFunc(tokens, func(t token) bool { return t.Role == lexicon.Remark }); end >= 0 {
		return end
	}
	return len(tokens)
}
