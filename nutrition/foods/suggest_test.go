package foods

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clubfuel/nutrition"
)

func labels(suggestions []Suggestion) []string {
	var labels []string
	for _, s := range suggestions {
		labels = append(labels, s.Label)
	}
	return labels
}

func TestSuggestCompletesTheLastFood(t *testing.T) {
	for line, want := range map[string]string{
		"ban":                            "banana, 1 medium · 105 Cal",
		"toast with pe":                  "toast with peanut butter, 2 tbsp · 191 Cal",
		"2 eggs and b":                   "2 eggs and bacon, 3 slices · 130 Cal",
		"bagel with":                     "bagel with cream cheese, 2 tbsp · 102 Cal",
		"piz":                            "cheese pizza, 1 slice · 285 Cal",
		"tim":                            "Tim Hortons double double, 1 medium · 200 Cal",
		"mcd":                            "McDonald's Big Mac, 1 whole · 520 Cal",
		"kirkland alm":                   "kirkland almonds, 1 serving · 162 Cal",
		"cadbury cho":                    "cadbury chocolate, 1 serving · 177 Cal",
		"barebells":                      "barebells protein bar, 1 bar · 195 Cal",
		"toast and 30g Kirkland alm":     "toast and Kirkland almonds, 30 g · 174 Cal",
		"2 eg":                           "egg, 2 large · 143 Cal",
		"egg, 2 large":                   "egg, 2 large · 143 Cal",
		"egg, 3 large · 143 Cal":         "egg, 3 large · 215 Cal",
		"tea with milk":                  "tea with milk · total 17 Cal",
		"tea with mil":                   "tea with 2% milk, 1 splash · 15 Cal",
		"rice 100g":                      "white rice, 100 g · 130 Cal",
		"2 Eggs and toa":                 "2 Eggs and toast, 1 slice · 75 Cal",
		"2 eggs and baco":                "2 eggs and bacon, 3 slices · 130 Cal",
		"2 eggs 1 ban":                   "2 eggs + banana, 1 medium · 105 Cal",
		"egg, 2 large · 143 Cal and toa": "egg, 2 large · 143 Cal and toast, 1 slice · 75 Cal",
		"half and ha":                    "half and half, 2 tbsp · 37 Cal",
		"green on":                       "green onion, 1 piece · 5 Cal",
		"100g broccolli":                 "broccoli, 100 g · 34 Cal",
		"baked sal":                      "salmon, 1 fillet · 319 Cal",
		"200g cooked ri":                 "white rice, 200 g · 260 Cal",
		"fresh straw":                    "strawberries, 1 cup · 49 Cal",
		"fried ch":                       "fried chicken, 1 piece · 376 Cal",
		"chicken stir f":                 "chicken stir fry, 1.5 cups · 338 Cal",
		"whole wh":                       "whole wheat bread, 1 slice · 86 Cal",
		"dinner ro":                      "dinner roll, 1 whole · 109 Cal",
		"pes":                            "pesto, 2 tbsp · 134 Cal",
		"a scoop of wh":                  "protein powder, 1 scoop · 111 Cal",
		"quest choc":                     "quest protein bar, 1 bar · 195 Cal",
		"pota":                           "potato, 1 medium · 148 Cal",
		"chicken nugg":                   "chicken nuggets, 6 pieces · 295 Cal",
		"mac and chee":                   "macaroni and cheese, 1 cup · 461 Cal",
		"toast and black be":             "toast and black beans, 0.5 cup · 114 Cal",
		"2 scr":                          "scrambled eggs, 2 large · 170 Cal",
		"whe":                            "protein powder, 1 scoop · 111 Cal",
		"100g watercre":                  "[Watercress, raw], 100 g · 11 Cal",
	} {
		if got := labels(builtIn(t).Suggest(line, Pantry{})); len(got) == 0 || got[0] != want {
			t.Errorf("Suggest(%q) = %q, want %q first", line, firstN(got, 3), want)
		}
	}
}

// On a desktop, Enter can pick the first suggestion.
func TestAFinishedLineLeadsWithWhatItLogs(t *testing.T) {
	c := builtIn(t)
	for _, line := range []string{
		"coffee, black", "coffee, large", "2 eggs, fried", "eggs, scrambled", "toast, buttered", "yogurt, plain",
		"coffee and a muffin, ate half", "I had a poached egg.", "tuna sandwich with 100g tuna", "lasagna 620 cal", "chips in the car",
		"dominos pizza", "taco bell taco", "2 eggs and toast", "rice 100g",
	} {
		suggestions := checkSuggestions(t, c, line, Pantry{})
		if len(suggestions) == 0 || !slices.Equal(sureItems(c.Read(suggestions[0].Value, Pantry{})), sureItems(c.Read(line, Pantry{}))) {
			t.Errorf("%q leads with %q", line, firstN(labels(suggestions), 1))
		}
	}
}

func TestATotalIsNoPartOfItsLine(t *testing.T) {
	c := builtIn(t)
	want := summary(c.Read("coffee, black and toast", Pantry{}))
	for _, total := range []string{" · total 2 Cal", " · total 1,200 Ca", " · total 2", " · total"} {
		if got := summary(c.Read("coffee, black"+total+" and toast", Pantry{})); got != want {
			t.Errorf("with %q the line reads as %q, want %q", total, got, want)
		}
	}
	saved := Pantry{Own: []Saved{{Name: "usual", Line: "coffee, black and toast · total 999 Cal"}}}
	if got := summary(c.Read("usual", saved)); got != want {
		t.Errorf("a saved line with a total reads as %q, want %q", got, want)
	}
}

func TestSuggestPutsOwnFoodsFirst(t *testing.T) {
	p := Pantry{Own: []Saved{{Name: "banana boat", Facts: calories(300)}}, Club: []Saved{{Name: "banana bomb", Facts: calories(400)}}}
	want := []string{"banana boat, 1 serving · 300 Cal", "banana bomb, 1 serving · 400 Cal", "banana, 1 medium · 105 Cal"}
	if got := firstN(labels(builtIn(t).Suggest("banana", p)), 3); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuggestOffersTheUsualForABlankLine(t *testing.T) {
	c, p := builtIn(t), samplePantry()
	for _, line := range []string{"1 egg + 1/3 cup rice", "3 eggs + 1/3 cup rice", "apple"} {
		p.History = slices.Insert(p.History, 0, sureItems(c.Read(line, p)))
	}
	got := labels(c.Suggest("", p))
	want := []string{
		"apple, 1 medium · 99 Cal",
		"egg, 3 large + white rice, 1/3 cup · 283 Cal",
		"enchilada · 320 Cal",
		"Aunt Jo's zorp and dumplings · 640 Cal",
		"zorp · 90 Cal + enchilada · 410 Cal",
	}
	if !slices.Equal(firstN(got, len(want)), want) || !slices.Contains(got, "usual, 1 serving · 271 Cal") {
		t.Errorf("got %q, want %q and the saved meal", got, want)
	}
}

func TestSuggestDoesNotFinishASavedNameByAccident(t *testing.T) {
	p := Pantry{Own: []Saved{{Name: "rice, beans and corn", Facts: calories(500)}}}
	got := labels(checkSuggestions(t, builtIn(t), "tea, rice, beans and cor", p))
	if want := "tea, rice, beans and corn, 1 serving · 500 Cal"; len(got) == 0 || got[0] != want {
		t.Errorf("got %q, want %q first", got, want)
	}
}

func TestSuggestionsAllowForWhatIsKept(t *testing.T) {
	for _, line := range []string{
		"oatmeal, ", "cereal, gr", "cheese, c", "went to mcdonalds and h", "toast no ", "then I had some c", "one and three q", "americano with 2 pumps ", "popcorn with 2 pumps c",
		"1 cup Cereal Oats &", "1 large Pear Fresh With Sk", "sandwich, corn uh, a of Banana. of",
	} {
		checkSuggestions(t, builtIn(t), line, samplePantry())
	}
}

func TestSuggestNeverShortensALine(t *testing.T) {
	if got := builtIn(t).Suggest(strings.Repeat("🍌", 42)+", toast, ban", Pantry{}); len(got) != 0 {
		t.Errorf("got %q", labels(got))
	}
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checkSuggestions checks that each suggestion logs the calories that end its label.
func checkSuggestions(t failer, c *Catalog, line string, p Pantry) []Suggestion {
	t.Helper()
	suggestions := c.Suggest(line, p)
	if len(suggestions) > maxSuggestions || len(slices.Compact(slices.Sorted(slices.Values(labels(suggestions))))) != len(suggestions) {
		t.Fatalf("Suggest(%q) is too long or repeats: %q", line, labels(suggestions))
	}
	for _, s := range suggestions {
		parts := c.Read(s.Label, p)
		shown := false
		for from := range parts {
			items := sureItems(parts[from:])
			shown = shown || items != nil && (strings.HasSuffix(s.Label, calorieLabel(items...)) || from == 0 && strings.HasSuffix(s.Label, totalLabel(items)))
		}
		if !shown || !fitsLabel(s.Label) || s.Value != s.Label {
			t.Fatalf("Suggest(%q) offers %+v, which reads as %q", line, s, summary(parts))
		}
	}
	return suggestions
}

func TestSuggestionsReadAsTheyShow(t *testing.T) {
	seedRapid(t, "60")
	c, p := builtIn(t), samplePantry()
	p.Choices = map[string]string{"egg": "everyday:fried egg"}
	shelf := c.newReader(p).Shelf
	names := slices.Concat(c.table.Names(), c.table.Menu(), slices.Repeat(slices.Concat(shelf.OwnNames(), shelf.ClubNames()), 50))
	rapid.Check(t, func(t *rapid.T) {
		before := rapid.SampledFrom([]string{"", "2 eggs and ", "flarb, ", "coffee with ", "ham and ", "zorp · 90 Cal + "}).Draw(t, "before")
		amount := rapid.SampledFrom([]string{"", "2 ", "half a ", "150g ", "1/3 cup ", "a large ", "3 slices of "}).Draw(t, "amount")
		name := []rune(rapid.SampledFrom(names).Draw(t, "food").Food.Name)
		line := before + amount + string(name[:rapid.IntRange(0, len(name)).Draw(t, "typed")])
		for _, s := range firstN(checkSuggestions(t, c, line, p), 3) {
			want := summary(c.Read(s.Label, p)) + " + apple, 1 medium"
			if got := summary(c.Read(s.Label+" and apple", p)); got != want {
				t.Fatalf("typing on after %q gives %q, want %q", s.Label, got, want)
			}
		}
	})
}

// fullPantry is as large as a member's may be.
func fullPantry(c *Catalog) Pantry {
	const saved, lines, learned, choices = 200, 100, 10_000, 1000
	p := Pantry{Choices: map[string]string{}}
	nameAt := func(i int) string { return c.table.Names()[i*7%len(c.table.Names())].Food.Name }
	for i := range saved {
		p.Own = append(p.Own, Saved{Name: fmt.Sprintf("Sam's %s no. %d", nameAt(i), i), Facts: calories(100)})
		p.Club = append(p.Club, Saved{Name: fmt.Sprintf("Café %s %d", nameAt(saved+i), i), Line: nameAt(i) + " + tea"})
	}
	for i := range learned {
		p.Learned = append(p.Learned, learn(fmt.Sprintf("Brand%c %s, %s", 'a'+i%26, nameAt(i), nameAt(i/7)), 100, amount(1, "", 0)))
	}
	for i := range choices {
		p.Choices[Key(nameAt(i))+" please"] = "everyday:egg"
	}
	for i := range lines {
		typed := nutrition.Item{Name: "leftover " + nameAt(i), Facts: calories(nutrition.Amount(i + 1))}
		p.Learned[i] = Learned{Key: Key(typed.Name), Item: typed}
		p.History = append(p.History, sureItems(c.Read(nameAt(2*i)+" + "+nameAt(2*i+1), Pantry{})), []nutrition.Item{typed})
	}
	return p
}
