package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// sizePizzas reads the inches of a pizza as the size that it is sold in.
func sizePizzas(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		inches, end := diameter(tokens, i)
		if inches > 0 && at(tokens, end).Role == lexicon.Size && at(tokens, end+1).Role == lexicon.Word {
			end++ // 12 inch large pizza
		}
		last := end
		for at(tokens, last).Text != "pizza" && at(tokens, last).Role == lexicon.Word || at(tokens, last).Text == ")" {
			last++
		}
		followsPizza := endsOnPizza(tokens[:i])
		if inches > 0 && (at(tokens, last).Text == "pizza" && !isFood(at(tokens, last+1)) || followsPizza && !isFood(at(tokens, end))) {
			size := pizzaSize(inches)
			tokens = merged(tokens, i, end, token{Role: lexicon.Size, Text: size, Tag: size})
		}
	}
	return tokens
}

// endsOnPizza reports whether no other food can have come up since the word: "pizza (", "pizza, a whole".
func endsOnPizza(tokens []token) bool {
	for _, t := range slices.Backward(tokens) {
		if t.Text != "(" && t.Text != "," && t.Text != lexicon.Whole && t.Role != lexicon.Article {
			return t.Text == "pizza"
		}
	}
	return false
}

// joinHalves reads "half ham half mushroom pizza" as one pizza with both toppings.
func joinHalves(tokens []token) {
	afterName := func(i int) int {
		for i++; at(tokens, i).Role == lexicon.Word && at(tokens, i).Text != "pizza"; {
			i++
		}
		return i
	}
	for first, t := range tokens {
		if t.Text != "half" {
			continue
		}
		if second := afterName(first); second > first+1 && at(tokens, second).Text == "half" && afterName(second) > second+1 && at(tokens, afterName(second)).Text == "pizza" {
			tokens[first].Role, tokens[second].Role = lexicon.Idle, lexicon.Idle
		}
	}
}

// diameter reads a length in inches at tokens[i], and returns where it ends.
func diameter(tokens []token, i int) (inches nutrition.Amount, end int) {
	switch t := tokens[i]; {
	case t.Role == lexicon.Number && at(tokens, i+1).Text == "inch":
		return t.Value, i + 2
	case t.Role == lexicon.Size && t.Tag == "6 inch":
		return 6 * one, i + 1
	case t.Role == lexicon.Size && t.Tag == "footlong": // as "12 inch" is spelled
		return 12 * one, i + 1
	}
	return 0, len(tokens)
}

func pizzaSize(inches nutrition.Amount) string {
	const widestIndividual, widestSmall, widestMedium = 8 * one, 10 * one, 13 * one
	switch {
	case inches <= widestIndividual:
		return "individual"
	case inches <= widestSmall:
		return "small"
	case inches <= widestMedium:
		return lexicon.Medium
	}
	return "large"
}
