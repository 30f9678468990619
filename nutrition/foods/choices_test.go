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

func TestFiguresForAHelpingAreNotThoseOfEachSlice(t *testing.T) {
	var p Pantry
	for name, given := range map[string]nutrition.Amount{"pizza": 900, "fries": 500, "sandwich": 500, "cheesecake": 600} {
		p.Learned = append(p.Learned, Learned{Key: name, Item: nutrition.Item{Name: name, Facts: nutrition.Facts{Calories: given * nutrition.One}}})
	}
	checkLines(t, builtIn(t), p, map[string]string{
		"pizza":             "pizza, 1 serving",
		"2 slices of pizza": "cheese pizza, 2 slice",
		"a few fries":       "fries, 3 piece",
		"2 sandwiches":      "sandwich, 2 serving",
		"a sandwich with two slices of ham and two slices of rye": "deli ham, 2 slice + rye bread, 2 slice",
	})
}

func TestASavedMealIsNotLoggedForTheNameOfASitting(t *testing.T) {
	const saved = "oatmeal, 1 cup + banana, 1 medium"
	checkLines(t, builtIn(t), Pantry{Own: []Saved{{Name: "breakfast", Line: "1 cup oatmeal + banana"}}}, map[string]string{
		"had my breakfast":               saved,
		"breakfast and a coffee":         saved + " + coffee, 1 cup",
		"breakfast no banana":            "oatmeal, 1 cup",
		"breakfast: 2 eggs":              "egg, 2 large",
		"breakfast 2 eggs":               "egg, 2 large",
		"breakfast was a bagel":          "bagel, 1 medium",
		"breakfast - toast":              "toast, 1 slice",
		"2 eggs (breakfast)":             "egg, 2 large",
		"after breakfast I had an apple": "apple, 1 medium",
	})
}

func TestASavedToppingLeavesItsBase(t *testing.T) {
	crunch := Saved{Name: "maple crunch", Facts: calories(240), Serving: nutrition.Portion{Count: 60 * nutrition.One, Unit: "g", Grams: 60 * nutrition.One}}
	checkLines(t, builtIn(t), Pantry{Own: []Saved{crunch}}, map[string]string{
		"yogurt with 30 g maple crunch and blueberries": "yogurt, 1 container + maple crunch, 30 g + blueberries, 75 g",
	})
}
