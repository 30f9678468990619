package foods

import (
	"slices"

	"clubfuel/nutrition"
)

// classify lexes a line and gives each token its role.
func (r *reader) classify(line string) []token {
	tokens := r.vocabulary.tokens(line)
	if len(tokens) == 0 && Key(line) != "" {
		return []token{{text: Key(line), end: len(line)}}
	}
	words := texts(tokens)
	for i := 0; i < len(tokens); {
		i += max(r.markPhrase(tokens[i:], words[i:]), 1)
	}
	for i := range tokens {
		if t := &tokens[i]; t.kind == kindWord && !t.named {
			t.kind, t.value = roleOf(tokens[:i], t.text, words[i+1:])
		}
	}
	markHalves(tokens)
	return tokens
}

// markPhrase marks the known name or the filler that tokens starts with, and
// returns its length. This keeps "mac and cheese" and "7 up" whole.
func (r *reader) markPhrase(tokens []token, words []string) int {
	name := max(r.compound(tokens[0], words), r.pantry.names.longest(words))
	if filler := r.vocabulary.sets[setFiller].longest(words); filler > name {
		for i := range filler {
			tokens[i].kind = kindFiller
		}
		return filler
	}
	for i := range name {
		if tokens[i].kind != kindLabel {
			tokens[i].kind, tokens[i].named = kindWord, true
		}
	}
	return name
}

// compound returns the length of the everyday name that words starts with. A
// number gives way to a name that reaches further: half a chicken breast.
func (r *reader) compound(first token, words []string) int {
	length := r.compounds.longest(words)
	if _, role := spelledNumber(first.text); role == kindWord && first.kind != kindNumber {
		return length
	}
	for i := 1; i < length; i++ {
		if i+r.compounds.longest(words[i:]) > length {
			return 0
		}
	}
	return length
}

func roleOf(before []token, word string, after []string) (kind, nutrition.Amount) {
	if value, kind := spelledNumber(word); kind != kindWord {
		return kind, value
	}
	switch {
	case slices.Contains([]string{"and", "with", "on", "in"}, word):
		return kindJoiner, 0
	case word == "x":
		return kindTimes, 0
	case sizeFactor(word) > 0:
		return kindSize, 0
	case unitOf(word) != "" && (expectsUnit(before) || len(after) > 0 && after[0] == "of"):
		return kindUnit, 0
	}
	return kindWord, 0
}

// expectsUnit tells the bar of "1 bar chocolate" from that of "lemon bar".
func expectsUnit(before []token) bool {
	for _, t := range slices.Backward(before) {
		if t.kind != kindFiller {
			return !t.isName()
		}
	}
	return true
}

// markHalves finds where "and a half" adds to an amount rather than starting
// another food.
func markHalves(tokens []token) {
	const length = 3
	for i := 1; i < len(tokens); i++ {
		if tokens[i].text != "and" || tokens[i].kind != kindJoiner {
			continue
		}
		rest := tokens[i+1:]
		switch before := tokens[i-1]; {
		case len(rest) >= length-1 && rest[0].text == "a" && rest[1].text == "half":
			last := len(rest) == length-1 || rest[2].kind == kindJoiner
			if last || before.isAmount() && opensFood(tokens[:i]) {
				tokens[i].kind, rest[0].kind, rest[1].kind = kindAndHalf, kindFiller, kindFiller
			}
		case len(rest) > 0 && before.kind == kindNumber && opensFood(tokens[:i]) && isHalf(rest[0]):
			tokens[i].kind, rest[0].kind = kindAndHalf, kindFiller
		}
	}
}

func isHalf(t token) bool { return t.value == nutrition.One/2 && !t.named }

// opensFood reports whether tokens ends in an amount that still awaits its food.
func opensFood(tokens []token) bool {
	counted := 0
	for _, t := range slices.Backward(tokens) {
		switch {
		case t.kind == kindJoiner, t.kind == kindLabel:
			return true
		case t.isName():
			// "toast 1 and a half slices" has not reached its unit yet.
			return counted == 1 && tokens[len(tokens)-1].kind == kindNumber
		}
		counted++
	}
	return true
}
