package foods

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"clubfuel/nutrition"
)

func amount(count float64, unit string, grams float64) nutrition.Portion {
	return nutrition.Portion{Count: nutrition.FromFloat(count), Unit: unit, Grams: nutrition.FromFloat(grams)}
}

func learn(name string, cal nutrition.Amount, p nutrition.Portion) Learned {
	return Learned{Key: Key(name), Item: nutrition.Item{Name: name, Facts: calories(cal), Portion: p}}
}

func regularsPantry() Pantry {
	scanned, edited := learn("Prairie Maple Creams", 140, amount(2, "cookie", 30)), learn("chicken breast", 150, amount(1, "piece", 130))
	scanned.Item.Source, edited.Corrected = "Open Food Facts (ODbL)", true
	return Pantry{
		Own: []Saved{
			{Name: "maple crunch", Facts: calories(240), Serving: amount(60, "g", 60)},
			{Name: "oat drink", Facts: calories(120), Serving: amount(250, "ml", 0)},
			{Name: "dal", Facts: calories(400), Batch: 5 * nutrition.One},
			{Name: "pilaf", Facts: calories(150), Serving: amount(100, "g", 100), Batch: 12 * nutrition.One},
		},
		Learned: []Learned{
			learn("Kirkland Protein Bar, Chocolate", 190, amount(1, "", 0)), scanned, edited,
			learn("banana", 80, amount(1, "", 0)), learn("miso salmon", 420, amount(1, "", 0)),
			learn("Pepsi 2 L", 105, amount(250, "ml", 0)), learn("Zanae Dolminades", 160, amount(100, "g", 100)),
			learn("2 eggs and toast", 300, amount(1, "", 0)), learn("Rice, White", 999, amount(1, "", 0)),
			learn("Carrefour Brownies No Gluten !*", 130, amount(30, "g", 30)), learn("Casino Macédoine de Légumes - mayonnaise", 170, amount(100, "g", 100)),
			learn("Nestlé Kit Kat Chunky Double Caramel", 220, amount(1, "bar", 42)), learn("Coles Hommus Mini Dips", 99, amount(1, "", 0)),
			learn("2 quest cookies", 500, amount(1, "", 0)), learn("protein shake", 310, amount(1, "", 0)), learn("Mom's lasagna", 400, amount(1, "", 0)),
			learn("Brand7, chicken with rice", 510, amount(1, "", 0)), learn("Choc thing", 50, amount(1, "", 0)), learn("vega bar", 222, amount(1, "", 0)),
			learn("Zorp Bar Mint", 100, amount(1, "", 0)), learn("Zorp Bar Fudge", 300, amount(1, "", 0)),
			learn("greek", 90, amount(2, "tbsp", 0)), learn("rice [2 cups]", 380, amount(1, "", 0)),
		},
	}
}

// priced writes each logged part's name and calories, and others as summary does.
func priced(parts []Part) string {
	var texts []string
	for _, p := range parts {
		if p.Verdict != Sure {
			texts = append(texts, summary([]Part{p}))
		} else {
			texts = append(texts, p.Matches[0].Item.Name+" "+p.Matches[0].Item.Calories.Calories())
		}
	}
	return strings.Join(texts, " + ")
}

func checkPriced(t *testing.T, read func(string, Pantry) Meal, want map[string]string) {
	t.Helper()
	for line, want := range want {
		if got := priced(read(line, regularsPantry()).Parts); got != want {
			t.Errorf("%q = %q, want %q", line, got, want)
		}
	}
}

func TestLearnedFoods(t *testing.T) {
	checkPriced(t, builtIn(t).ReadMeal, map[string]string{
		"2 kirkland bars":                          "Kirkland Protein Bar, Chocolate 380",
		"kirkland protein bar, chocolate and tea":  "Kirkland Protein Bar, Chocolate 190 + tea 2",
		"yesterday I had miso salmon":              "miso salmon 420", // beats a doubtful match
		"banana":                                   "banana 105",      // a plain food stays the tables'
		"banana · 80 Cal":                          "banana 80",
		"260 g chicken fillet":                     "chicken breast 300", // corrected
		"60 g prairie maple creams":                "Prairie Maple Creams 280",
		"3 maple creams":                           "Prairie Maple Creams 210",
		"Pepsi 2 L":                                "Pepsi 2 L 105",
		"500 ml pepsi 2 l":                         "Pepsi 2 L 210",
		"50 g dolminades":                          "Zanae Dolminades 80",
		"kit kat chunky double caramel":            "Nestlé Kit Kat Chunky Double Caramel 220",
		"60 g Carrefour Brownies No Gluten !*":     "Carrefour Brownies No Gluten !* 260",
		"Casino Macédoine de Légumes - mayonnaise": "Casino Macédoine de Légumes - mayonnaise 170",
		"2 Coles Hommus Mini Dips":                 "Coles Hommus Mini Dips 198",
		"2 eggs and toast":                         "2 eggs and toast 300",
		"3 eggs and toast":                         "egg 215 + toast 75",
		"rice, white wine":                         "white rice 205 + white wine 122",
		"quest cookie":                             "quest cookies 250",
		"3 quest cookies":                          "quest cookies 750",
		"protein shake":                            "protein shake 310", // beats an estimate
		"moms lasagna":                             "Mom's lasagna 400",
		"3 choc things":                            "Choc thing 150",
		"half a vega protein bar":                  "vega bar 111",
		"zorp bar":                                 "?zorp bar",
		"zorp bar fudge":                           "Zorp Bar Fudge 300",
		"2 tbsp greek":                             "greek 90",
		"rice [2 cups]":                            "rice [2 cups] 380",
	})
}

func TestTheOtherFiguresAreASwap(t *testing.T) {
	for line, want := range map[string][2]string{
		"banana":               {"USDA SR28", "your figures"},
		"miso salmon":          {"your figures", "USDA SR28"},
		"chicken breast":       {"your figures", "USDA SR28"},
		"prairie maple creams": {"Open Food Facts (ODbL)"},
		"2 eggs and toast":     {"your figures"}, // toast alone would drop the eggs
	} {
		var got [2]string
		for i, m := range firstN(builtIn(t).Read(line, regularsPantry())[0].Matches, 2) {
			got[i] = m.Item.Source
		}
		if got[0] != want[0] || got[1] != want[1] && (want[1] != "" || line == "2 eggs and toast") {
			t.Errorf("%q is from %q, want %q", line, got, want)
		}
	}
}

func TestServingsAndRecipesScale(t *testing.T) {
	checkPriced(t, builtIn(t).ReadMeal, map[string]string{
		"90 g maple crunch":      "maple crunch 360",
		"2 maple crunch":         "maple crunch 480",
		"a bowl of maple crunch": "?a bowl of maple crunch",
		"1 L oat drink":          "oat drink 480",
		"a cup of oat drink":     "oat drink 114",
		"dal":                    "dal 400",
		"a bowl of dal":          "dal 400",
		"half a dal":             "dal 200",
		"half of the dal":        "dal 1,000",
		"the whole pot of dal":   "dal 2,000",
		"a glass of oat drink":   "oat drink 120",
		"dal with rice":          "dal 400 + white rice 205",
		"300 g pilaf":            "pilaf 450",
		"a quarter of the pilaf": "pilaf 450",
		"a bowl of pilaf":        "?a bowl of pilaf",
	})
}

func TestAWeighedFoodWithNoWeightIsAskedAbout(t *testing.T) {
	for line, ref := range map[string]string{"45 g kirkland bar": "typed:kirkland protein bar, chocolate", "300 g dal": "own:dal"} {
		part := builtIn(t).Read(line, regularsPantry())[0]
		if part.Verdict != Unknown || part.Unweighed == nil || part.Unweighed.Ref != ref || part.Unweighed.Item.Portion.Count != nutrition.One {
			t.Errorf("%q = %+v, want the weight of %s", line, part, ref)
		}
	}
}

func TestIngredientsAreRawOrDry(t *testing.T) {
	checkPriced(t, builtIn(t).ReadIngredients, map[string]string{
		"500 g red lentils + 2 tbsp olive oil": "dry lentils 1,760 + olive oil 239",
		"100 g rice, 100 g cooked rice":        "dry white rice 365 + white rice 130",
		"1 lb chicken breast with 1 onion":     "raw chicken breast 544 + onion 44",
		"1 can black beans":                    "black beans 343",
		"100 g grilled salmon":                 "salmon 206",
	})
}

func TestAnUncookedMeatIsNeverItsFat(t *testing.T) {
	c := builtIn(t)
	for _, f := range everydayFoods(c) {
		if !f.In("meat", "fish") {
			continue
		}
		raw := sureItems(c.ReadIngredients("100 g "+f.Name, Pantry{}).Parts)
		if len(raw) != 1 || raw[0].Calories > f.Facts.Calories.Percent(130*nutrition.One) {
			t.Errorf("as an ingredient, %s of %v Cal is %+v", f.Name, f.Facts.Calories, raw)
		}
	}
}

func TestSuggestionsFindLearnedFoodsAndChains(t *testing.T) {
	for line, want := range map[string]string{
		"kirk":              "Kirkland Protein Bar, Chocolate, 1 serving · 190 Cal",
		"2 eggs, prai":      "2 eggs, Prairie Maple Creams, 2 pieces · 140 Cal",
		"90 g maple c":      "maple crunch, 90 g · 360 Cal",
		"tea and brand7 ch": "tea and Brand7, chicken with rice, 1 serving · 510 Cal",
		"pil":               "pilaf, 100 g · 150 Cal",
		"tim":               "Tim Hortons double double, 1 medium · 200 Cal",
		"big m":             "big mac, 1 whole · 553 Cal",
		"mac and ":          "macaroni and cheese, 1 cup · 461 Cal",
	} {
		if got := labels(checkSuggestions(t, builtIn(t), line, regularsPantry())); !slices.Contains(firstN(got, 2), want) {
			t.Errorf("Suggest(%q) = %q, want %q near the top", line, firstN(got, 4), want)
		}
	}
}

// The keys are as the first release stored them.
func TestReleasedChoices(t *testing.T) {
	p := Pantry{Choices: map[string]string{
		"egg bacon toast": "everyday:toast", "miso salmon": "sr:15086", "whole wheat wrap": "everyday:pita",
		"decaffeinated coffee": "everyday:espresso", "delicious milk": "everyday:skim milk", "tim horton horton coffee": "everyday:double double",
		"tost": "everyday:rye toast", "hot dog": "sr:21119", "soft drink": "everyday:diet cola",
	}}
	for line, want := range map[string]string{
		"eggs bacon toast": "everyday:egg everyday:bacon everyday:toast", "miso salmon": "sr:15086", "a whole grain wrap": "everyday:pita",
		"decaffeinated coffee": "everyday:espresso", "delicious milk": "everyday:skim milk", "tim hortons coffee": "everyday:double double",
		"2 tost": "everyday:rye toast", "hotdog": "sr:21119", "a soft drink": "everyday:diet cola",
	} {
		var refs []string
		for _, part := range builtIn(t).Read(line, p) {
			if part.Verdict == Sure {
				refs = append(refs, part.Matches[0].Ref)
			}
		}
		if got := strings.Join(refs, " "); got != want {
			t.Errorf("%q reads as %q, want %q", line, got, want)
		}
	}
}

func TestParseServing(t *testing.T) {
	for text, want := range map[string]nutrition.Portion{
		"60 g": amount(60, "g", 60), "1.2 kg": amount(1.2, "kg", 1200), "250ml": amount(250, "ml", 0), "1 cup": amount(1, "cup", 0),
		"2 cookies": amount(2, "cookie", 0), "2 twinkies": amount(2, "twinkie", 0), "2 patties": amount(2, "patty", 0),
		"2 slices": amount(2, "slice", 0), "2 large": amount(2, "large", 0), "5": amount(5, "", 0),
		"1/2": amount(0.5, "", 0), "1.5 servings": amount(1.5, "", 0), "2 cookies (30 g)": amount(2, "cookie", 30),
		"30 g (2 cookies)": amount(2, "cookie", 30), "1 Bar (60g)": amount(1, "bar", 60), "3/4 cup (175 g)": amount(0.75, "cup", 175),
		"1 serving (52 g)": amount(1, "serving", 52), "1 can (355 ml)": amount(355, "ml", 0), "3 quiches": amount(3, "quiche", 0),
		"1,200 g": amount(1200, "g", 1200), "six": amount(6, "", 0),
	} {
		if got, err := builtIn(t).ParseServing(text); got != want || err != nil {
			t.Errorf("ParseServing(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "-1", "?!", "lots", "2-3 cups", "200 cal", "1 cup and 2 eggs", "999999 kg"} {
		if got, err := builtIn(t).ParseServing(text); err == nil {
			t.Errorf("ParseServing(%q) = %+v, want an error", text, got)
		}
	}
}

func TestResize(t *testing.T) {
	cookies, drink := learn("", 140, amount(2, "cookie", 30)).Item, learn("", 100, amount(250, "ml", 0)).Item
	for _, c := range []struct {
		item nutrition.Item
		to   nutrition.Portion
		want string
	}{
		{cookies, amount(3, "cookie", 0), "210 Cal in 45 g"}, {cookies, amount(1, "piece", 0), "70 Cal in 15 g"},
		{cookies, amount(60, "g", 60), "280 Cal in 60 g"}, {cookies, amount(2, "", 0), "280 Cal in 60 g"},
		{drink, amount(1, "L", 0), "400 Cal in 0 g"}, {drink, amount(1, "cup", 0), "95 Cal in 0 g"},
	} {
		got, err := Resize(c.item, c.to)
		if text := fmt.Sprintf("%s Cal in %v g", got.Calories.Calories(), got.Portion.Grams); text != c.want || err != nil {
			t.Errorf("%+v as %+v = %s, %v; want %s", c.item.Portion, c.to, text, err, c.want)
		}
	}
	if _, err := Resize(drink, amount(100, "g", 100)); !errors.Is(err, ErrNoWeight) {
		t.Errorf("a weight of a volume gives %v", err)
	}
}
