package foods

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/decide"
)

func calories(n nutrition.Amount) nutrition.Facts {
	return nutrition.Facts{Calories: n * nutrition.One}
}

func samplePantry() Pantry {
	return Pantry{
		Own: []Saved{
			{Name: "Shake", Facts: calories(200)},
			{Name: "rice, beans and 2 eggs", Facts: calories(500)},
			{Name: "Dr. Jo's mix no. 2", Facts: calories(50)},
			{Name: "bar 💪", Facts: calories(210)},
			{Name: "bar 🍫", Facts: calories(260)},
			{Name: "usual", Line: "1 cup oatmeal + banana"},
			{Name: "toast", Line: "2 toast + jam"},
			{Name: "noose", Line: "apple + pool"},
			{Name: "pool", Line: "noose"},
		},
		Club: []Saved{{Name: "shake", Facts: calories(350)}, {Name: "muffin", Facts: calories(180)}},
		History: [][]nutrition.Item{
			{{Name: "enchilada", Facts: calories(320)}},
			{{Name: "Aunt Jo's zorp and dumplings", Facts: calories(640)}},
			{{Name: "zorp", Facts: calories(90)}, {Name: "enchilada", Facts: calories(410)}},
		},
	}
}

func TestReadSavedFoods(t *testing.T) {
	checkLines(t, builtIn(t), samplePantry(), map[string]string{
		"3 dr. jo's mix no. 2":           "Dr. Jo's mix no. 2, 3 serving",
		"2 shakes":                       "Shake, 2 serving",
		"chocolate shake":                "chocolate milkshake, 1 medium",
		"rice, beans and 2 eggs and tea": "rice, beans and 2 eggs, 1 serving + tea, 1 cup",
		"bar 🍫":                          "bar 🍫, 1 serving",
		"100 g muffin":                   "?100 g muffin",
		"shaek":                          "Shake, 1 serving",
		"shakr":                          "?shakr",
		"usual x2":                       "oatmeal, 2 cup + banana, 2 medium",
		"toast":                          "toast, 2 slice + jam, 1 tbsp",
		"noose":                          "apple, 1 medium + !noose",
	})
}

func TestOwnFoodsOutrankTheClubsAndTheTables(t *testing.T) {
	var sources []string
	for _, m := range builtIn(t).Read("shake", samplePantry())[0].Matches[:3] {
		sources = append(sources, m.Item.Source)
	}
	if want := []string{"your foods", "club menu", "USDA SR28"}; !slices.Equal(sources, want) {
		t.Errorf("sources = %q, want %q", sources, want)
	}
}

func TestMealsCannotBlowUp(t *testing.T) {
	p := Pantry{Own: []Saved{{Name: "meal 0", Line: "egg"}}}
	for i := range 50 {
		p.Own = append(p.Own, Saved{Name: fmt.Sprint("meal ", i+1), Line: strings.Repeat(fmt.Sprint("meal ", i, ", "), 5)})
	}
	parts := builtIn(t).Read("meal 50", p)
	if len(parts) > 5*decide.MostMealParts || sureItems(parts) != nil {
		t.Errorf("%d parts, all sure: %t", len(parts), sureItems(parts) != nil)
	}
}

func TestReadTypedFigures(t *testing.T) {
	c, p := builtIn(t), samplePantry()
	for line, want := range map[string]nutrition.Amount{
		"enchilada · 320 Cal":          320,
		"enchilada · 410 Cal":          410,
		"2 zorps":                      180,
		"aunt jo's zorp and dumplings": 640,
	} {
		items := sureItems(c.Read(line, p))
		if len(items) != 1 || items[0].Facts != calories(want) || items[0].Source != "" {
			t.Errorf("Read(%q) = %+v, want %d typed calories", line, items, want)
		}
	}
	matches := c.Read("enchilada", p)[0].Matches
	if matches[0].Item.Source != "USDA SR24" || matches[1].Item.Facts != calories(320) {
		t.Errorf("want the table's enchilada and then the member's, got %+v", matches[:2])
	}
}

// Whatever a member picks for a line, the same line then logs without asking.
func TestChoicesAreRemembered(t *testing.T) {
	c := builtIn(t)
	for _, line := range []string{
		"milk", "tost", "2 slices of milk", "200 rice", "shake", "2 large shakes", "enchilada", "100 g salmon salad", "a tub of greek yogurt", "2 packages of bacon",
		"2 eggs", "10 shrimp", "3 egg whites", "2 sausages", "large chocolate bar", "a wrap",
	} {
		p := samplePantry()
		asked := c.Read(line, p)[0]
		for _, m := range asked.Matches {
			p.Choices = map[string]string{asked.Phrase: m.Ref}
			if got := sureItems(c.Read(line, p)); len(got) != 1 || got[0] != m.Item {
				t.Errorf("after picking %s, %q reads as %+v, want %+v", m.Ref, line, got, m.Item)
			}
		}
	}
}

func TestARememberedFoodTakesTheAmountsThatSuitIt(t *testing.T) {
	checkLines(t, builtIn(t), Pantry{Choices: map[string]string{
		"egg": "everyday:cheesy eggs", "carrot": "everyday:baby carrots", "cereal": "everyday:granola",
		"salad": "everyday:greek salad", "chip": "everyday:potato chips@bag=large bag",
	}}, map[string]string{
		"3 eggs":                         "cheesy eggs, 150 g",
		"8 carrots":                      "baby carrots, 8 piece",
		"1 cup cereal":                   "granola, 1 cup",
		"salad no feta":                  "greek salad, no feta, 1 serving",
		"half a bag of chips and a coke": "potato chips, 0.5 large bag + cola, 1 can",
	})
}

func TestAChoiceKeepsAShapedOrFlavouredNameWhole(t *testing.T) {
	checkLines(t, builtIn(t), Pantry{Choices: map[string]string{
		"turnip mash": "everyday:rutabaga", "strawberry banana yogurt": "everyday:light yogurt",
	}}, map[string]string{
		"150 g turnip mash":              "rutabaga, 150 g",
		"100 g strawberry banana yogurt": "light yogurt, 100 g",
	})
}

func TestASavedNameIsNeverReadAsAnotherFood(t *testing.T) {
	var p Pantry
	lines := map[string]string{}
	for _, name := range []string{"dog", "scrambled", "almond balls", "creamy pasta", "keto bagel", "bubly cherry", "banana walnut loaf"} {
		p.Own = append(p.Own, Saved{Name: name, Facts: calories(100)})
		lines[name+" and toast"] = name + ", 1 serving + toast, 1 slice"
	}
	checkLines(t, builtIn(t), p, lines)
}

func TestATubIsASavedFoodsContainer(t *testing.T) {
	p := Pantry{Own: []Saved{{Name: "zorp", Facts: calories(100), Serving: amount(0.5, "container", 0)}}}
	checkLines(t, builtIn(t), p, map[string]string{"a tub of zorp": "zorp, 1 container"})
}

func TestARememberedPackCanBeSwappedBack(t *testing.T) {
	part := builtIn(t).Read("a tub of yogurt", Pantry{Choices: map[string]string{"yogurt": "everyday:yogurt@tub=large tub"}})[0]
	if logged, swap := part.Matches[0].Item.Portion.Unit, part.Matches[1].Item.Portion.Unit; logged != "large tub" || swap != "individual tub" {
		t.Errorf("logs a %s, and offers a %s first", logged, swap)
	}
}

func TestChoicesScaleAndLapse(t *testing.T) {
	p := samplePantry()
	p.Choices = map[string]string{"milk": "everyday:skim milk", "rice": "everyday:white rice@=g", "tea": "own:gone", "shake": "everyday:egg"}
	checkLines(t, builtIn(t), p, map[string]string{
		"2 cups milk": "skim milk, 2 cup",
		"150 rice":    "white rice, 150 g",
		"2 cups rice": "white rice, 2 cup",
		"tea":         "tea, 1 cup",
		"shake":       "Shake, 1 serving", // chosen before the food was saved
	})
}

// Shorthand is spelled out before any food is looked up, which must leave a member's own names alone.
func TestASavedNameThatLooksLikeShorthandStaysWhole(t *testing.T) {
	names := []string{"latte oat", "coffee, room", "mocha 2 pumps", "large 2 cream", "whites", "tuna sand", "box of 10 timbits", "fries made from sweet potato"}
	for _, name := range names {
		pantry := Pantry{Own: []Saved{{Name: name, Facts: calories(300)}}}
		for _, line := range []string{name, "2 " + name + " and an apple"} {
			if items := sureItems(builtIn(t).Read(line, pantry)); len(items) == 0 || items[0].Name != name {
				t.Errorf("%q reads as %s", line, summary(builtIn(t).Read(line, pantry)))
			}
		}
	}
}
