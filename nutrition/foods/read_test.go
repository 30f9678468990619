package foods

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clubfuel/nutrition"
)

var loadBuiltIn = sync.OnceValues(func() (*Catalog, error) { return Load("") })

func builtIn(t testing.TB) *Catalog {
	t.Helper()
	c, err := loadBuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// summary writes sure parts as a diary lists them, and others as ?text or !text.
func summary(parts []Part) string {
	var texts []string
	for _, p := range parts {
		switch p.Verdict {
		case Sure:
			item := p.Matches[0].Item
			texts = append(texts, strings.TrimSpace(fmt.Sprintf("%s, %s %s", item.Name, item.Portion.Count.Plain(2), item.Portion.Unit)))
		case Doubtful:
			texts = append(texts, "?"+p.Text)
		case Unknown:
			texts = append(texts, "!"+p.Text)
		}
	}
	return strings.Join(texts, " + ")
}

// sureItems returns what the parts would log, if none needs a question.
func sureItems(parts []Part) []nutrition.Item {
	var items []nutrition.Item
	for _, part := range parts {
		if part.Verdict != Sure {
			return nil
		}
		items = append(items, part.Matches[0].Item)
	}
	return items
}

func checkLines(t *testing.T, c *Catalog, p Pantry, want map[string]string) {
	t.Helper()
	for line, want := range want {
		if got := summary(c.Read(line, p)); got != want {
			t.Errorf("Read(%q) = %q, want %q", line, got, want)
		}
	}
}

func TestReadSplitsALine(t *testing.T) {
	const both = "egg, 2 large + toast, 1 slice"
	checkLines(t, builtIn(t), Pantry{}, map[string]string{
		"2 eggs and a slice of toast": both,
		"2 eggs, toast":               both,
		"2 eggs with toast":           both,
		"2 eggs+toast":                both,
		"2 eggs & toast":              both,
		"2 eggs; toast":               both,
		"2 eggs on toast":             both,
		"2 eggs 1 toast":              both,
		"2 eggs slice of toast":       both,
		"eggs x2 toast":               both,
		"egg, 2 large, toast":         both,
		"Breakfast: 2 eggs, toast.":   both,
		"rice 150g peas 80g":          "white rice, 150 g + peas, 80 g",
		"mac and cheese":              "macaroni and cheese, 1 cup",
		"half & half":                 "half and half, 2 tbsp",
		"2% milk":                     "2% milk, 1 cup",
		"2 7up":                       "lemon-lime pop, 2 can",
		"rice, brown, 1 cup":          "brown rice, 1 cup",
		"eggs and half a banana":      "egg, 2 large + banana, 0.5 medium",
		"toast and a half cup of tea": "toast, 1 slice + tea, 0.5 cup",
		"tuna sandwich on rye":        "tuna sandwich, 1 whole",
		"tea with milk and 2 sugar":   "tea, 1 cup + 2% milk, 1 splash + sugar, 2 tsp",
		"toast and flarbnog":          "toast, 1 slice + !flarbnog",
		"lunch":                       "!lunch",
		" \t":                         "",
	})
}

func TestReadAmounts(t *testing.T) {
	checkLines(t, builtIn(t), Pantry{}, map[string]string{
		"half a chicken breast":           "chicken breast, 0.5 piece",
		"half a chicken":                  "half chicken, 1 serving",
		"1 cup noodles":                   "noodles, 1 cup",
		"half a dozen eggs":               "egg, 6 large",
		"twenty five almonds":             "almonds, 25 piece",
		"almonds":                         "almonds, 1 serving",
		"one and a half cups of rice":     "white rice, 1.5 cup",
		"a cup and a half of rice":        "white rice, 1.5 cup",
		"1 1/2 cups rice":                 "white rice, 1.5 cup",
		"1½ cups rice":                    "white rice, 1.5 cup",
		"1,5 cups rice":                   "white rice, 1.5 cup",
		"three quarters of a cup of rice": "white rice, 0.75 cup",
		"1 cup (160 g) rice":              "white rice, 160 g",
		"rice 0.2kg":                      "white rice, 0.2 kg",
		"2 x 100g rice":                   "white rice, 200 g",
		"rice 100g x2":                    "white rice, 200 g",
		"2 slices toast (50g)":            "toast, 50 g",
		"2 355ml cans of coke":            "cola, 710 ml",
		"1,000 ml water":                  "water, 1000 ml",
		"12 oz coke":                      "cola, 12 fl oz",
		"12 oz steak":                     "steak, 12 oz",
		"2 pizza slices":                  "cheese pizza, 2 slice",
		"apple slices":                    "apple, 1 medium",
		"a small bowl of rice":            "white rice, 1 small bowl",
		"big apple":                       "apple, 1 large",
		`6" sub`:                          "sub, 1 6 inch",
		"0 eggs":                          "?0 eggs",
		"-2 eggs":                         "?-2 eggs",
		"eggs x0":                         "?eggs x0",
		"2-3 eggs":                        "egg, 2.5 large",
		"1/0 cup rice":                    "?1/0 cup rice",
		"200 rice":                        "?200 rice",
		"a slice of milk":                 "?a slice of milk",
		"2 beers (500 ml)":                "beer, 1000 ml",
		"pizza 300 cal":                   "pizza, 1",
	})
}

func TestReadNames(t *testing.T) {
	checkLines(t, builtIn(t), Pantry{}, map[string]string{
		"I had some BANANAS":       "banana, 1 medium",
		"crème brûlée":             "creme brulee, 1 serving",
		"homo milk":                "whole milk, 1 cup",
		"yogourt":                  "yogurt, 1 container",
		"cornflakes":               "corn flakes, 1 cup",
		"yogurt greek":             "greek yogurt, 1 container",
		"milk chocolate":           "chocolate, 1 serving",
		"chocolate milk":           "chocolate milk, 1 cup",
		"homemade grilled chicken": "chicken, 1 serving",
		"kiwi muffin":              "muffin, 1 medium",
		"100 g uncooked rice":      "dry white rice, 100 g",
		"chicken breast 100 g raw": "raw chicken breast, 100 g",
		"100 g watercress":         "Watercress, raw, 100 g",
		"avacado":                  "avocado, 0.5 whole",
		"ice creap":                "ice cream, 1 cup",
		"banana 🍌":                 "banana, 1 medium",
		"tost":                     "?tost",
		"eggs toast":               "egg, 2 large + toast, 1 slice",
		"raw pizza":                "cheese pizza, 1 slice",
	})
}

func TestReadNeverLogsNonsense(t *testing.T) { checkNonsense(t, builtIn(t)) }

func checkNonsense(t *testing.T, c *Catalog) {
	t.Helper()
	for _, line := range []string{
		"flarbnog", "my car keys", "apple watch", "dog food", "coffee table", "motor oil", "hockey stick",
		"chair", "paper", "money", "mouse", "fat", "2", "a cup", "large", "💪", "???", "[nothing]",
	} {
		parts := c.Read(line, Pantry{})
		if len(parts) != 1 || parts[0].Verdict == Sure {
			t.Errorf("Read(%q) = %q, want one part that is not sure", line, summary(parts))
		}
	}
}

func TestReadFigures(t *testing.T) {
	c := builtIn(t)
	want := nutrition.Item{
		Name: "egg", Source: "USDA SR28",
		Portion: nutrition.Portion{Count: 2 * nutrition.One, Unit: "large", Grams: 100 * nutrition.One},
		Facts: nutrition.Facts{
			Calories: 143 * nutrition.One, Fat: nutrition.Known(9_510_000),
			Protein: nutrition.Known(12_560_000), Carbs: nutrition.Known(720_000),
		},
	}
	if got := c.Read("2 eggs", Pantry{})[0].Matches[0]; got.Item != want || got.Detail != "Egg, whole, raw, fresh" {
		t.Errorf("2 eggs = %+v, want %+v", got, want)
	}
	// A litre of honey outweighs a litre of oil.
	for line, grams := range map[string]string{"1 L honey": "1,420", "1 L olive oil": "913", "1 lb butter": "454"} {
		if got := c.Read(line, Pantry{})[0].Matches[0].Item.Portion.Grams.Calories(); got != grams {
			t.Errorf("%s weighs %s g, want %s", line, got, grams)
		}
	}
	if got := c.Read("poutine", Pantry{})[0].Matches[0].Item.Source; got != "estimate" {
		t.Errorf("a recipe's source is %q", got)
	}
}

func TestReadOffersKindsAsSwaps(t *testing.T) {
	for line, want := range map[string]string{
		"1 cup rice": "brown rice", "milk": "whole milk", "250 ml 2% milk": "whole milk", "2 eggs": "boiled egg",
		"8 oz steak": "sirloin steak", "2 slices pizza": "pepperoni pizza", "1/2 cup oats": "oatmeal", "eggs no oil": "boiled egg",
	} {
		matches := builtIn(t).Read(line, Pantry{})[0].Matches
		if got := matches[1].Item; got.Name != want || got.Portion.Count != matches[0].Item.Portion.Count {
			t.Errorf("the first swap for %q is %+v, want as much %s", line, got, want)
		}
	}
}

func TestWhatWasLeftOutIsNeitherOfferedNorRemembered(t *testing.T) {
	for _, c := range []struct{ line, phrase, food string }{
		{"pizza no pepperoni", "pizza", "pepperoni pizza"},
		{"pizza no meat", "pizza", "pepperoni pizza"},
		{"coffee no sugar", "coffee", "vietnamese coffee"},
		{"coffee no syrup", "coffee", "vietnamese coffee"},
		{"latte no syrup", "latte", "flavoured latte"},
		{"eggs no oil", "egg", "fried egg"},
		{"eggs no cheese", "egg", "cheesy eggs"},
		{"chicken breast no skin", "chicken breast", "chicken breast with skin"},
	} {
		for _, p := range []Pantry{{}, {Choices: map[string]string{c.phrase: "everyday:" + c.food}}} {
			if part := builtIn(t).Read(c.line, p)[0]; part.Phrase != c.phrase || slices.ContainsFunc(part.Matches, func(m Match) bool { return m.Item.Name == c.food }) {
				t.Errorf("with the choices %v, %q has the phrase %q and offers %+v", p.Choices, c.line, part.Phrase, part.Matches)
			}
		}
	}
}

func TestAFoodWithoutSomethingIsNotSwappedForOneWithIt(t *testing.T) {
	for line, with := range map[string]string{
		"coke no sugar": "cola", "cereal no sugar": "granola", "yogurt no sugar": "fruit yogurt", "iced tea without sugar": "iced tea",
		"no sugar coke": "cola", "jam no sugar": "jam", "beer no alcohol": "light beer",
	} {
		if part := builtIn(t).Read(line, Pantry{})[0]; slices.ContainsFunc(part.Matches, func(m Match) bool { return m.Item.Name == with }) {
			t.Errorf("%q offers %+v", line, part.Matches)
		}
	}
}

func TestADishLessAPartStillAddsUp(t *testing.T) {
	for _, line := range []string{"hot dog no bun", "cheeseburger no bun", "turkey sandwich no mayo", "pizza no cheese"} {
		f := sureItems(builtIn(t).Read(line, Pantry{}))[0].Facts
		if sum := nutrition.FromGrams(f.Fat.Amount, f.Protein.Amount, f.Carbs.Amount).Calories; sum.Float() > 1.1*f.Calories.Float() {
			t.Errorf("%q has %v Cal, but its grams come to %v", line, f.Calories, sum)
		}
	}
}

func TestNoSwapIsAHeapOfARicherFood(t *testing.T) {
	for _, line := range []string{"250 g oatmeal", "a bowl of oatmeal", "a wrap"} {
		part := builtIn(t).Read(line, Pantry{Choices: map[string]string{"wrap": "everyday:chicken wrap", "oatmeal": "everyday:instant oatmeal"}})[0]
		for _, m := range part.Matches {
			if m.Item.Calories > 600*nutrition.One {
				t.Errorf("%q offers %s at %v Cal", line, m.Item.Name, m.Item.Calories)
			}
		}
	}
}

func TestNoChoiceIsImplausible(t *testing.T) {
	for _, line := range []string{"8 Cajun Dry Rub Party Wings", "1 serving Pizza", "oats 50", "6 pieces Harbour Steamed Chicken Soup Dumplings Deluxe", "20 burpees"} {
		for _, part := range builtIn(t).Read(line, Pantry{}) {
			for _, m := range part.Matches {
				if m.Item.Calories > 1500*nutrition.One {
					t.Errorf("%q offers %s at %v Cal", line, m.Item.Name, m.Item.Calories)
				}
			}
		}
	}
}

func TestABareNumberMayBeCalories(t *testing.T) {
	for line, want := range map[string]nutrition.Amount{"bagel (250)": 250, "Built bar 130": 130, "rice 200": 200} {
		part := builtIn(t).Read(line, Pantry{})[0]
		if !slices.ContainsFunc(part.Matches, func(m Match) bool { return m.Item.Calories == want*nutrition.One }) {
			t.Errorf("no choice for %q has %d Cal: %+v", line, want, part.Matches)
		}
	}
}

func TestAnAnswerIsWhatTheLineLogsNextTime(t *testing.T) {
	c := builtIn(t)
	for _, line := range []string{"1 Serving Chicken Enchilada", "2 Serving Fried Rice", "2 Banh Mi Saigon Street Special", "200 rice", "shake"} {
		parts := c.Read(line, Pantry{})
		if len(parts) != 1 || parts[0].Verdict != Doubtful {
			t.Errorf("%q reads as %q, want a question", line, summary(parts))
			continue
		}
		for _, answer := range parts[0].Matches {
			again := c.Read(line, Pantry{Choices: map[string]string{parts[0].Phrase: answer.Ref}})
			if items := sureItems(again); len(items) != 1 || items[0].Calories != answer.Item.Calories {
				t.Errorf("%q reads as %q after the answer %s", line, summary(again), answer.Ref)
			}
		}
	}
}

func TestCatalogIsSafeToShare(t *testing.T) {
	const line = "2 egs, shake, 100 g watercress and ric"
	c, p := builtIn(t), samplePantry()
	parts, suggestions := c.Read(line, p), c.Suggest(line, p)
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			if diff := cmp.Diff(parts, c.Read(line, p)) + cmp.Diff(suggestions, c.Suggest(line, p)); diff != "" {
				t.Error(diff)
			}
		})
	}
	readers.Wait()
	if diff := cmp.Diff(samplePantry(), p); diff != "" {
		t.Errorf("the pantry changed: %s", diff)
	}
}

func TestReadKeepsWhatTheFormNeeds(t *testing.T) {
	for line, want := range map[string]string{
		"I had 2 flarbnogs": "2 of flarbnogs",
		"flarbnog x3":       "3 of flarbnog",
		"100 g Flarbnog":    "1 of 100 g Flarbnog",
	} {
		p := builtIn(t).Read(line, Pantry{})[0]
		if got := fmt.Sprintf("%v of %s", p.Servings, p.Name); got != want || p.Verdict != Unknown {
			t.Errorf("Read(%q) gives %s with verdict %d, want %s", line, got, p.Verdict, want)
		}
	}
}

func TestKey(t *testing.T) {
	for name, want := range map[string]string{
		"  Crème   BRÛLÉE ": "creme brulee",
		"Mom’s chili":       "mom's chili",
		"🍌":                 "🍌",
		"寿司":                "寿司",
		"\u0301":            "\u0301",
		" ":                 "",
	} {
		if got := Key(name); got != want {
			t.Errorf("Key(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestARecipeKeepsItsWholeBatch(t *testing.T) {
	const line = "800 g ground beef, 2 onions, serves 4"
	if got, want := summary(builtIn(t).ReadIngredients(line, Pantry{}).Parts), "raw ground beef, 800 g + onion, 2 medium"; got != want {
		t.Errorf("%q reads as %s, want %s", line, got, want)
	}
}
