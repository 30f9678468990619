package foods

import (
	"math"
	"slices"
	"strings"
	"testing"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

func everydayFoods(c *Catalog) []*table.Food {
	var foods []*table.Food
	for _, n := range c.table.Names() {
		foods = append(foods, n.Food)
	}
	return slices.Compact(foods)
}

func TestEveryNameReadsAsItsFood(t *testing.T) {
	c := builtIn(t)
	r := c.newReader(Pantry{})
	r.Brief = true
	for _, n := range c.table.Names() {
		if c.lexicon.InSet("vague", n.Text) {
			continue
		}
		parts := r.Read("I had " + n.Text).Parts
		if len(loggedItems(parts)) != 1 || parts[0].Options[0].Food != n.Food && parts[0].Options[0].Food.Origin != table.FromChain {
			t.Errorf("%q reads as %q, want %s", n.Text, summary(c.Read("I had "+n.Text, Pantry{})), n.Food.Name)
		}
	}
}

func TestEveryChainItemReadsAsItself(t *testing.T) {
	c := builtIn(t)
	r := c.newReader(Pantry{})
	r.Brief = true
	for _, n := range c.table.Menu() {
		line := n.Food.Source + " " + n.Text
		if parts := r.Read(line).Parts; len(loggedItems(parts)) != 1 || parts[0].Options[0].Food != n.Food {
			t.Errorf("%q reads as %q, want %s", line, summary(c.Read(line, Pantry{})), n.Food.Name)
		}
	}
}

func TestEveryFoodIsPlausible(t *testing.T) {
	c := builtIn(t)
	r, foods := c.newReader(Pantry{}), everydayFoods(c)
	if len(foods) < 1000 {
		t.Errorf("only %d foods", len(foods))
	}
	for _, f := range foods {
		usual, ok := r.Offer(f, phrase.Amount{}, false)
		if item := usual.Item; !ok || item.Calories > 1300*nutrition.One || item.Portion.Grams > 800*nutrition.One {
			t.Errorf("the usual %s is %v Cal in %v g", f.Name, item.Calories, item.Portion.Grams)
		}
		if f.Density > 1.5 {
			t.Errorf("%s weighs %.1f g a millilitre", f.Name, f.Density)
		}
	}
}

// A portion is shown, and offered again, as "name, count unit".
func TestEveryMeasureReadsBack(t *testing.T) {
	c := builtIn(t)
	r := c.newReader(Pantry{})
	r.Brief = true
	for _, f := range everydayFoods(c) {
		for _, m := range f.Measures {
			option, _ := r.Offer(f, phrase.Amount{Count: 2 * nutrition.One, Unit: m.Unit}, false)
			want := []nutrition.Item{option.Item}
			if line := c.spell(want, false); !slices.Equal(loggedItems(r.Read(line).Parts), want) {
				t.Errorf("%q reads as %q", line, summary(c.Read(line, Pantry{})))
			}
		}
	}
}

func TestEveryBrandsProductIsAFood(t *testing.T) {
	c := builtIn(t)
	var files dataFiles
	for _, line := range lexicon.DataLines(files.text("words/5-brands.txt")) {
		if name, ok := strings.CutPrefix(strings.TrimSuffix(line, "]"), "[brand "); ok && c.table.Everyday(name) == nil {
			t.Errorf("%s names no everyday food", line)
		}
	}
	if files.err != nil {
		t.Fatal(files.err)
	}
}

// A line's own parts come off a dish's figures by its rough recipe, so one that is too rich would leave a taco with no protein.
func TestARoughRecipeComesNearUSDAsFigures(t *testing.T) {
	const mostShareOff, mostGramsOff = 0.2, 1
	checked := 0
	for _, f := range everydayFoods(builtIn(t)) {
		if !f.RoughRecipe {
			continue
		}
		checked++
		var calories, protein float64
		for _, i := range f.Recipe {
			calories += i.Weight * i.Food.Facts.Calories.Float()
			protein += i.Weight * i.Food.Facts.Protein.Amount.Float()
		}
		wantCalories, wantProtein := f.Facts.Calories.Float(), f.Facts.Protein.Amount.Float()
		if math.Abs(calories-wantCalories) > mostShareOff*wantCalories || math.Abs(protein-wantProtein) > max(mostShareOff*wantProtein, mostGramsOff) {
			t.Errorf("100 g of %s: the recipe gives %.0f Cal and %.1f g protein, and USDA %.0f and %.1f", f.Name, calories, protein, wantCalories, wantProtein)
		}
	}
	if checked == 0 {
		t.Error("no food has a rough recipe")
	}
}
