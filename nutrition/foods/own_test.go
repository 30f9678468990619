package foods

import (
	"slices"
	"testing"

	"clubfuel/nutrition"
)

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
		"had my breakfast":                          saved,
		"breakfast and a coffee":                    saved + " + coffee, 1 cup",
		"breakfast no banana":                       "oatmeal, 1 cup",
		"breakfast with an apple instead of banana": "oatmeal, 1 cup + apple, 1 medium",
		"breakfast with another banana":             saved + " + banana, 1 medium",
		"breakfast and a smoothie with banana":      saved + " + smoothie, 1 serving",
		"breakfast with banana":                     saved,
		"ate breakfast, 2 waffles":                  "waffle, 2 whole",
		"breakfast: 2 eggs":                         "egg, 2 large",
		"breakfast 2 eggs":                          "egg, 2 large",
		"breakfast was a bagel":                     "bagel, 1 medium",
		"breakfast - toast":                         "toast, 1 slice",
		"2 eggs (breakfast)":                        "egg, 2 large",
		"after breakfast I had an apple":            "apple, 1 medium",
	})
}

func TestAFoodLeftOutOfASavedMealTakesWhatWasOnIt(t *testing.T) {
	const eggs, toast, coffee = "egg, 2 large", " + toast, 1 slice + butter, 7 g", " + coffee, 1 cup + 2% milk, 1 splash + sugar, 1 tsp"
	checkLines(t, builtIn(t), Pantry{Own: []Saved{{Name: "breakfast", Line: "2 eggs, toast with butter, coffee with milk and sugar"}}}, map[string]string{
		"breakfast no coffee": eggs + toast,
		"breakfast no toast":  eggs + coffee,
		"breakfast no milk":   eggs + toast + " + coffee, 1 cup + sugar, 1 tsp",
	})
}

func TestASavedNameIsFoundInOtherWordings(t *testing.T) {
	saved := func(name, unit string) Saved {
		return Saved{Name: name, Facts: calories(300), Serving: nutrition.Portion{Count: nutrition.One, Unit: unit}}
	}
	p := Pantry{Learned: []Learned{}, Own: []Saved{saved("my chili", "cup"), saved("quest bar", "bar"), saved("kirkland yogurt", "container"), saved("smoothie", "serving")}}
	checkLines(t, builtIn(t), p, map[string]string{
		"half my chili":                          "my chili, 0.5 cup",
		"half of my chili":                       "my chili, 0.5 cup",
		"most of my chili":                       "my chili, 0.75 cup",
		"quest bar cookies and cream":            "quest bar, 1 bar",
		"kirkland frozen yogurt":                 "frozen yogurt, 1 cup",
		"smoothie with a banana":                 "smoothie, 1 serving + banana, 1 medium",
		"smoothie with 1 banana and 200 ml milk": "banana, 1 medium + 2% milk, 200 ml",
	})
}

func TestASavedToppingLeavesItsBase(t *testing.T) {
	crunch := Saved{Name: "maple crunch", Facts: calories(240), Serving: nutrition.Portion{Count: 60 * nutrition.One, Unit: "g", Grams: 60 * nutrition.One}}
	checkLines(t, builtIn(t), Pantry{Own: []Saved{crunch}}, map[string]string{
		"yogurt with 30 g maple crunch and blueberries": "yogurt, 1 container + maple crunch, 30 g + blueberries, 75 g",
	})
}

func TestAnEditedFoodKeepsTheTablesMeasuresAndItsPlaceInADish(t *testing.T) {
	edited := func(name string, calories nutrition.Facts, portion nutrition.Portion) Learned {
		return Learned{Key: name, Item: nutrition.Item{Name: name, Facts: calories, Portion: portion}, Corrected: true}
	}
	p := Pantry{Learned: []Learned{
		edited("red wine", calories(600), amount(1, "bottle", 750)),
		edited("2% milk", calories(130), amount(1, "cup", 244)),
		edited("chocolate chip cookie", calories(290), amount(60, "g", 60)),
		edited("burrito", calories(850), amount(1, "whole", 220)),
		edited("burger, no bun", calories(350), amount(1, "whole", 120)),
		edited("sushi", calories(75), amount(1, "piece", 31)),
		edited("egg", calories(70), amount(1, "large", 50)),
		edited("white rice", calories(250), amount(1, "cup", 158)),
	}}
	checkLines(t, builtIn(t), p, map[string]string{
		"a glass of wine":           "red wine, 1 glass",
		"tea with milk":             "tea, 1 cup + 2% milk, 1 splash",
		"omelette made with 3 eggs": "egg, 3 large",
		"burrito bowl light rice":   "burrito bowl, less rice, 1 bowl",
	})
	for line, want := range map[string]nutrition.Amount{
		"3 eggs": 210, "sushi": 600, "a bottle of wine": 600, "milk": 130,
		"2 cookies": 580, "2 burritos": 1700, "burger no bun": 350, "a burger without the bun": 350,
	} {
		if got := sureItems(builtIn(t).Read(line, p)); len(got) != 1 || got[0].Calories != want*nutrition.One {
			t.Errorf("%q logs %+v, want %d Cal", line, got, want)
		}
	}
}

func TestASavedServingIsNotTakenForEachPiece(t *testing.T) {
	checkLines(t, builtIn(t), Pantry{Learned: []Learned{}, Own: []Saved{
		{Name: "nachos", Facts: calories(1200)},
		{Name: "protein bar", Facts: calories(400)},
		{Name: "wings", Facts: calories(950), Serving: amount(1, "lb", 454)},
		{Name: "protein powder", Facts: calories(120), Serving: amount(1, "scoop", 0)},
		{Name: "dal", Facts: calories(400), Serving: amount(300, "g", 300), Batch: 5 * nutrition.One},
		{Name: "milk", Facts: calories(130), Serving: amount(250, "ml", 0)},
		{Name: "chicken", Facts: calories(120), Serving: amount(100, "g", 100)},
		{Name: "rice", Facts: calories(160), Serving: amount(45, "g", 45)},
		{Name: "whey", Facts: calories(120), Serving: amount(1, "scoop", 31)},
		{Name: "chicken rice prep", Facts: calories(544)},
		{Name: "eggs", Line: "3 eggs + 1 tsp butter"},
	}}, map[string]string{
		"tea with milk":                       "tea, 1 cup + milk, 30 ml",
		"cereal with milk":                    "cereal, 1 cup + milk, 250 ml",
		"chicken stir fry with 200 g chicken": "chicken stir fry, without its chicken, 1.5 cup + chicken, 200 g",
		"1 cup rice":                          "?1 cup rice",
		"half a chicken rice prep":            "chicken rice prep, 0.5 serving",
		"protein shake with 2 scoops whey and 300 ml milk": "whey, 2 scoop + milk, 300 ml",
		"nachos x2":           "nachos, 2 serving",
		"a few nachos":        "nachos, 3 piece",
		"2 protein bars":      "protein bar, 2 serving",
		"2 wings":             "wings, 2 piece",
		"30 g protein powder": "protein powder, 30 g",
		"2 bowls of dal":      "dal, 600 g",
		"2 eggs":              "egg, 2 large",
	})
}

func TestARememberedNameMayOnlySayWhereOrWhen(t *testing.T) {
	var p Pantry
	for _, name := range []string{"work lunch", "restaurant", "burger no bun"} {
		p.Learned = append(p.Learned, Learned{Key: name, Item: nutrition.Item{Name: name, Facts: calories(700)}})
	}
	checkLines(t, builtIn(t), p, map[string]string{
		"had work lunch today and an apple":  "work lunch, 1 serving + apple, 1 medium",
		"coffee, work lunch, apple":          "coffee, 1 cup + work lunch, 1 serving + apple, 1 medium",
		"work lunch and an apple":            "work lunch, 1 serving + apple, 1 medium",
		"work lunch: tuna sandwich":          "tuna sandwich, 1 whole",
		"went to a restaurant and had steak": "steak, 1 serving",
		"burger no bun":                      "burger no bun, 1 serving",
	})
}

func TestANameLosesOnlyAClearDayOrClosingFigures(t *testing.T) {
	for line, want := range map[string]struct {
		name    string
		daysAgo nutrition.Date
		stated  bool
	}{
		"yesterday I had a burger":      {"a burger", 1, false},
		"burger at Five Guys yesterday": {"burger at Five Guys", 1, false},
		"homemade pizza last night":     {"homemade pizza", 1, false},
		"wrap 450 cal yesterday":        {"wrap", 1, true},
		"Oreo 100 calorie pack":         {"Oreo 100 calorie pack", 0, true},
		"lunch yesterday":               {"lunch", 1, false},
		"last night":                    {"Quick add", 1, false},
		"I had a tuna melt":             {"a tuna melt", 0, false},
		"Eat Natural bar":               {"Eat Natural bar", 0, false},
		"Drink Up smoothie":             {"Drink Up smoothie", 0, false},
		"So Delicious bar":              {"So Delicious bar", 0, false},
		"Taco Tuesday":                  {"Taco Tuesday", 0, false},
		"Tonight Dough":                 {"Tonight Dough", 0, false},
		"chili batch Sept 27":           {"chili batch Sept 27", 0, false},
		"same lunch as yesterday":       {"same lunch as yesterday", 0, false},
		"last night's dinner leftovers": {"last night's dinner leftovers", 0, false},
		"Arla Protein 200g":             {"Arla Protein 200g", 0, false},
		"coffee, black · total 2 Cal":   {"coffee, black", 0, false},
	} {
		meal := builtIn(t).ReadName(line)
		day, _ := meal.Day(aFriday)
		if part := meal.Parts[0]; part.Matches[0].Item.Name != want.name || aFriday-day != want.daysAgo || part.Stated != want.stated {
			t.Errorf("%q is %q of %d days ago, stated: %t; want %+v", line, part.Matches[0].Item.Name, aFriday-day, part.Stated, want)
		}
	}
}

// Most regulars have swapped or edited a few staples, and their lines must be understood as well as a newcomer's.
func TestAPreferenceNeverChangesWhichFoodsALineHas(t *testing.T) {
	c := builtIn(t)
	chosen, edited := Pantry{Choices: map[string]string{}}, Pantry{}
	for _, name := range []string{"egg", "milk", "rice", "toast", "cheese", "butter", "bacon", "pasta", "steak", "fries", "pizza", "beer", "bagel"} {
		part := c.Read(name, Pantry{})[0]
		usual := part.Matches[0]
		chosen.Choices[part.Phrase] = usual.Ref
		edited.Learned = append(edited.Learned, Learned{Key: Key(usual.Item.Name), Item: usual.Item, Corrected: true})
	}
	names := func(line string, p Pantry) (names []string) {
		for _, item := range sureItems(c.Read(line, p)) {
			names = append(names, item.Name)
		}
		return names
	}
	for _, line := range committedLines(t) {
		want := names(line, Pantry{})
		for _, p := range []Pantry{chosen, edited} {
			if got := names(line, p); len(want) > 0 && !slices.Equal(got, want) {
				t.Errorf("%q logs %q, but %q for a new member", line, got, want)
			}
		}
	}
}

func TestAChoiceAppliesToWhatIsLeftOfALine(t *testing.T) {
	checkLines(t, builtIn(t), Pantry{Choices: map[string]string{
		"egg": "everyday:fried egg", "latte": "everyday:skim latte", "cola": "everyday:diet cola",
		"burger": "everyday:cheeseburger", "fry": "everyday:oven fries",
	}}, map[string]string{
		"2 eggs":              "fried egg, 2 large",
		"burger with cheese":  "cheeseburger, 1 whole",
		"3 eggs no yolks":     "egg whites, 3 large",
		"latte with oat milk": "oat milk latte, 1 medium",
		"big mac meal":        "McDonald's Big Mac, 1 whole + fries, 1 medium + diet cola, 1 medium",
	})
}

func TestAnImportedRowTeachesOneOfItsFood(t *testing.T) {
	row := func(name string, portion nutrition.Portion) Learned {
		return Learned{Key: name, Item: nutrition.Item{Name: name, Facts: calories(600), Portion: portion, Source: "Cronometer"}}
	}
	p := Pantry{Learned: []Learned{row("gorp bar", amount(3, "serving", 0)), row("samosa", amount(0.5, "serving", 0)), row("latte", amount(3, "medium", 1440))}}
	checkLines(t, builtIn(t), p, map[string]string{"1 gorp bar": "gorp bar, 1 serving", "samosa": "samosa, 1 serving", "latte": "latte, 1 medium"})
}

func TestALabelsWeightForTwoSlicesIsNotThatOfEach(t *testing.T) {
	p := Pantry{Learned: []Learned{}, Own: []Saved{{Name: "bread", Facts: calories(190), Serving: amount(71, "g", 71)}}}
	if got := sureItems(builtIn(t).Read("2 slices of bread", p)); len(got) != 1 || got[0].Portion.Grams > 71*nutrition.One {
		t.Errorf("two slices are %+v", got)
	}
}
