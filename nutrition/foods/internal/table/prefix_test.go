package table

import (
	"slices"
	"testing"

	"clubfuel/nutrition/foods/internal/lexicon"
)

func TestAPrefixIndexFindsAWordAtEveryKeystroke(t *testing.T) {
	for _, typed := range []string{"fries", "rye", "yogurt", "cookies", "ox", "2%", "豆腐"} {
		word, x := lexicon.Stem(typed), prefixIndex[string]{}
		x.add("other", "salted", "nut")
		x.add(typed, "salted", word)
		for end := 1; end <= len(typed); end++ {
			if start := lexicon.Stem(typed[:end]); lexicon.Begins(word, start) && !slices.Equal(x.like("sal", start), []string{typed}) {
				t.Errorf("%q finds %q, want %q", start, x.like("sal", start), typed)
			}
		}
	}
}
