package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A line that was joined from a form's amount and name may give its amount twice,
// as the name can hold one too.

// dropFormsAmount lets go of a leading number that the rest of the line repeats or
// replaces: "2 two eggs", "1 Pizza (3 slices)", "1 Bagel, half".
func dropFormsAmount(tokens []token) []token {
	if len(tokens) < 3 || tokens[0].Role != lexicon.Number || isSpelled(tokens[0]) {
		return tokens
	}
	rest := tokens[1:]
	if rest[0].Tag == lexicon.Serving || rest[0].Text == "each" {
		rest = rest[1:]
	}
	if repeatsAmount(tokens[0], rest) || tokens[0].Value == one && hasLaterCount(rest) {
		return rest
	}
	return tokens
}

// repeatsAmount tells "12 12 oz Coke" from "4 4 oz burgers", which are four of 4 oz.
func repeatsAmount(first token, rest []token) bool {
	const mostOfASize = 3 * one
	next := at(rest, 1)
	sized := next.Role == lexicon.Gauge || isExactUnit(next) && !lexicon.IsKitchenVolume(next.Tag)
	counts := first.Value <= mostOfASize || slices.ContainsFunc(rest[min(2, len(rest)):], func(t token) bool { return t.Plural })
	return rest[0].Role == lexicon.Number && rest[0].Value == first.Value && (!sized || !counts)
}

// hasLaterCount reports whether a name ends in a count or a fraction of its food. A
// number that is only part of a product's name has no bracket, x or unit beside it.
func hasLaterCount(tokens []token) bool {
	i := slices.IndexFunc(tokens, func(t token) bool {
		return t.Role == lexicon.Number || t.Role == lexicon.Unit || t.Role == lexicon.Link && t.Text != ":" && t.Text != ","
	})
	if i < 0 || tokens[i].Role != lexicon.Number || !slices.ContainsFunc(tokens[:i], isFood) {
		return false
	}
	count, before, after := tokens[i], tokens[i-1], tokens[i+1:]
	if len(after) > 0 && after[0].Role == lexicon.Unit && !lexicon.IsExact(after[0].Tag) && after[0].Tag != lexicon.Package {
		return len(after) == 1 || after[1].Text == ")"
	}
	bracketed := before.Text == "(" && at(after, 0).Text == ")" && count.Value <= mostCounted
	return count.Value > 0 && (bracketed || len(after) == 0 && (before.Role == lexicon.Times || count.Value < one))
}
