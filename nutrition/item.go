package nutrition

import (
	"fmt"
	"slices"
	"strings"
)

// A Figure is an amount that may be unknown, which is not the same as zero.
type Figure struct {
	Amount Amount `json:"amount,omitempty"`
	Known  bool   `json:"known,omitempty"`
}

// Known returns a as a known Figure.
func Known(a Amount) Figure { return Figure{Amount: a, Known: true} }

func (f Figure) scale(num, den Amount) Figure {
	f.Amount = f.Amount.Scale(num, den)
	return f
}

// Facts are the calories of some amount of food, and its grams of each nutrient.
type Facts struct {
	Calories Amount `json:"calories"`
	Fat      Figure `json:"fat,omitzero"`
	Protein  Figure `json:"protein,omitzero"`
	Carbs    Figure `json:"carbs,omitzero"`
}

// FromGrams works the calories out at 9, 4 and 4 a gram.
func FromGrams(fat, protein, carbs Amount) Facts {
	return Facts{
		Calories: fat*CaloriesPerGramFat + protein*caloriesPerGramProtein + carbs*caloriesPerGramCarbs,
		Fat:      Known(fat),
		Protein:  Known(protein),
		Carbs:    Known(carbs),
	}
}

// FatCalories returns the calories from fat: never more than the calories
// themselves, and zero where the fat is unknown.
func (f Facts) FatCalories() Amount { return min(f.Fat.Amount*CaloriesPerGramFat, f.Calories) }

// FatExcess returns how far fat x 9 passes the calories, or zero.
func (f Facts) FatExcess() Amount { return max(f.Fat.Amount*CaloriesPerGramFat-f.Calories, 0) }

// Plausible reports whether any FatExcess is as small as a label's rounding.
func (f Facts) Plausible() bool {
	return f.FatExcess() <= labelRoundingCalories+f.Calories.Percent(labelRoundingPercent)
}

// Scale returns the facts of num ÷ den times as much food.
func (f Facts) Scale(num, den Amount) Facts {
	return Facts{
		Calories: f.Calories.Scale(num, den),
		Fat:      f.Fat.scale(num, den),
		Protein:  f.Protein.scale(num, den),
		Carbs:    f.Carbs.scale(num, den),
	}
}

// A Portion is how much was eaten, in the member's terms: 2 slice, 150 g.
type Portion struct {
	Count Amount `json:"count,omitempty"`
	Unit  string `json:"unit,omitempty"`  // empty for servings of stated figures
	Grams Amount `json:"grams,omitempty"` // of the whole portion; zero if unknown
}

// UnitName is the unit as it reads after the count: 2 slices, but 2 large.
func (p Portion) UnitName() string {
	countable := []string{
		"serving", "cup", "slice", "piece", "strip", "can", "bottle", "bowl", "mug", "scoop", "bar", "link", "stick",
		"packet", "bag", "shot", "pint", "handful", "fillet", "container", "cookie", "cracker", "muffin", "ball", "square",
		"plate", "portion", "tub", "jar", "wrap", "pancake", "waffle", "biscuit", "tablet", "gel",
		"chip", "package", "wafer", "tortilla", "bagel", "nugget", "pretzel", "bite", "sip", "finger", "wedge", "cube",
		"stalk", "spear", "clove", "pat", "ear", "head", "rack", "sleeve", "carton", "tallboy", "ladle", "dollop", "pump",
		"palm", "fist", "thumb", "heel", "katori", "dessertspoon",
	}
	irregular := map[string]string{
		"glass": "glasses", "box": "boxes", "splash": "splashes", "pinch": "pinches", "patty": "patties", "leaf": "leaves", "loaf": "loaves",
	}
	noun := p.Unit[strings.LastIndexByte(p.Unit, ' ')+1:] // of "large slice"
	switch plural, isIrregular := irregular[noun]; {
	case p.Count <= One:
	case isIrregular:
		return strings.TrimSuffix(p.Unit, noun) + plural
	case slices.Contains(countable, noun):
		return p.Unit + "s"
	}
	return p.Unit
}

// An Item is one line of a diary. It is a snapshot: nothing in it refers to a
// food table, a saved food or a goal.
type Item struct {
	Name string `json:"name"`
	Facts
	Portion Portion `json:"portion,omitzero"`
	// Source names where the figures came from, for people. It is empty for
	// figures that the member typed.
	Source string `json:"source,omitempty"`
}

// Scale returns num ÷ den times as much of the item.
func (i Item) Scale(num, den Amount) Item {
	i.Facts = i.Facts.Scale(num, den)
	i.Portion.Count = i.Portion.Count.Scale(num, den)
	i.Portion.Grams = i.Portion.Grams.Scale(num, den)
	return i
}

// CheckSize says, in words for a member, why the item is too large for a diary.
func (i Item) CheckSize() error {
	if max(i.Fat.Amount, i.Protein.Amount, i.Carbs.Amount, i.Portion.Grams) > MaxItemGrams {
		return fmt.Errorf("one item cannot hold more than %v g", MaxItemGrams)
	}
	if i.Calories > MaxItemCalories {
		return fmt.Errorf("one item cannot hold more than %v calories", MaxItemCalories)
	}
	return nil
}
