package foods

import (
	"slices"
	"testing"

	"clubfuel/nutrition"
)

func everydayFoods(c *Catalog) []*food {
	var foods []*food
	for _, n := range c.everyday.all {
		foods = append(foods, n.food)
	}
	return slices.Compact(foods)
}

func TestEveryNameReadsAsItsFood(t *testing.T) {
	c := builtIn(t)
	r := c.newReader(Pantry{})
	r.brief = true
	for _, n := range c.everyday.all {
		parts := r.read("I had " + joined(n.words))
		if items := sureItems(parts); len(items) != 1 || items[0].Name != n.food.name {
			t.Errorf("%q reads as %q, want %s", joined(n.words), summary(parts), n.food.name)
		}
	}
}

func TestEveryFoodIsPlausible(t *testing.T) {
	c := builtIn(t)
	foods := everydayFoods(c)
	if len(foods) < 1000 {
		t.Errorf("only %d foods", len(foods))
	}
	for _, f := range foods {
		portion, _ := f.portion(quantity{})
		if item := f.match(portion).Item; item.Calories > 1300*nutrition.One || portion.Grams > 800*nutrition.One {
			t.Errorf("the usual %s is %v Cal in %v g", f.name, item.Calories, portion.Grams)
		}
		if f.density > 1.5 {
			t.Errorf("%s weighs %.1f g a millilitre", f.name, f.density)
		}
		for _, set := range f.takes {
			if c.vocabulary.sets[set] == nil {
				t.Errorf("%s takes the unknown set %q", f.name, set)
			}
		}
	}
}

// A portion is shown, and offered again, as "name, count unit".
func TestEveryMeasureReadsBack(t *testing.T) {
	c := builtIn(t)
	r := c.newReader(Pantry{})
	r.brief = true
	for _, f := range everydayFoods(c) {
		for _, m := range f.measures {
			portion, _ := f.portion(quantity{count: 2 * nutrition.One, unit: m.unit})
			want := []nutrition.Item{f.match(portion).Item}
			if parts := r.read(spell(want, false)); !slices.Equal(sureItems(parts), want) {
				t.Errorf("%q reads as %q", spell(want, false), summary(parts))
			}
		}
	}
}
