package foods

import (
	"fmt"
	"slices"
	"testing"

	"clubfuel/nutrition"
)

func TestAQuestionAboutACountOffersThatCount(t *testing.T) {
	for count, names := range map[int][]string{
		6:  {"pizzas", "steaks", "big macs", "pieces of chicken"},
		12: {"margaritas", "samosas", "cookies", "waffles", "protein bars"},
		30: {"timbits", "wings", "perogies", "mozza sticks"},
	} {
		for _, name := range names {
			line, typed := fmt.Sprint(count, " ", name), nutrition.Amount(count)*nutrition.One
			part := builtIn(t).Read(line, Pantry{})[0]
			if first := part.Matches[0].Item.Portion; part.Verdict != Doubtful || first.Count != typed || slices.Contains([]string{"g", "ml", "oz", "fl oz"}, first.Unit) {
				t.Errorf("%q leads with %+v", line, part.Matches[0].Item)
			}
			for _, m := range part.Matches {
				if p := m.Item.Portion; p.Count%nutrition.One != 0 || p.Count != typed && m.Item.Name != part.Matches[0].Item.Name {
					t.Errorf("%q offers %s, %v %s", line, m.Item.Name, p.Count, p.Unit)
				}
			}
		}
	}
}

func TestARememberedSizeIsNotStretchedToOtherLines(t *testing.T) {
	checkLines(t, builtIn(t), Pantry{Choices: map[string]string{
		"pizza": "everyday:cheese pizza@=whole", "chip": "everyday:potato chips@bag=large bag",
	}}, map[string]string{
		"a pizza":                     "cheese pizza, 1 whole",
		"6 pizzas":                    "?6 pizzas",
		"sandwich and a bag of chips": "sandwich, 1 whole + potato chips, 1 bag",
	})
}

func TestAQuestionAboutABareNumberLeadsWithItsLikeliestUnit(t *testing.T) {
	for line, want := range map[string]string{
		"30 cheese": "g", "12 steak": "oz", "6 chicken breast": "oz", "6 salmon": "oz", "16 latte": "fl oz",
		"150 shrimp": "g", "a 12 pack of beer": "can", "half a pot of chili": "cup",
	} {
		part := builtIn(t).Read(line, Pantry{})[0]
		if first := part.Matches[0].Item.Portion; part.Verdict != Doubtful || first.Unit != want || first.Count < nutrition.One {
			t.Errorf("%q leads with %v %s, want it in %s", line, first.Count, first.Unit, want)
		}
	}
}

func TestASwapComesInAnAmountOfItsOwnKind(t *testing.T) {
	for line, absurd := range map[string]string{"3 scrambled eggs": "cheesy eggs serving", "1 can tuna": "tuna steak can", "lasagna": "burger helper cup", "greek salad": "light chicken salad cup"} {
		for _, m := range builtIn(t).Read(line, Pantry{})[0].Matches {
			if m.Item.Name+" "+m.Item.Portion.Unit == absurd {
				t.Errorf("%q offers %+v", line, m.Item)
			}
		}
	}
}
