package foods

import (
	"regexp"
	"slices"
	"testing"
)

// The reader's hardest lines lean on their first and last words, which a day or a filler must not hide.
func TestAFrameNeverChangesAMeal(t *testing.T) {
	frames := [][2]string{
		{"um ", " lol"}, {"yesterday ", "..."}, {"lunch: ", ""}, {"at 7:30 ", " 😅"}, {"ok so ", " today"}, {"", " for dinner"},
		{"after the gym, ", ""}, {"", " at 6pm"}, {"", " last night"}, {"", " at work"}, {"", " last Friday"}, {"on Monday, ", " haha"},
	}
	// These tell their own time, or end in words that a time gives another meaning. Figures alone are named for their meal.
	timed := regexp.MustCompile(`(?i)day|night|morning|noon|evening|lunch|dinner|supper|breakfast|snack|week|later|\b(at|by|between|from|ago) |\d:\d|[.!?·]|\pS|(rest|both|in|included|ate|eat|lbs?|kg)$`)
	c, tried := builtIn(t), 0
	for _, typed := range committedLines(t) {
		meal := c.ReadMeal(typed, Pantry{})
		want := sureItems(meal.Parts)
		if _, dated := meal.Day(aFriday); dated || timed.MatchString(typed) || len(want) == 0 || want[0].Name == "Quick add" {
			continue
		}
		tried++
		for _, frame := range frames {
			framed := frame[0] + typed + frame[1]
			if got := c.Read(framed, Pantry{}); !slices.Equal(sureItems(got), want) {
				t.Errorf("%q reads as\n\t%s\nbut without its frame as\n\t%s", framed, summary(got), summary(meal.Parts))
			}
		}
	}
	if tried < len(frames) {
		t.Errorf("only %d lines were tried", tried)
	}
}

func TestASavedNameKeepsTheWordsThatALineMayLose(t *testing.T) {
	c := builtIn(t)
	for _, name := range []string{"um ali", "steak um sub", "so good", "soup, so good", "pasta lol", "dinner at work", "sunday best", "food: the the bowl"} {
		p := Pantry{Own: []Saved{{Name: name, Facts: calories(123)}}}
		for line, want := range map[string]string{name: name + ", 1 serving", "toast and 2 " + name + " today": "toast, 1 slice + " + name + ", 2 serving"} {
			if got := summary(c.Read(line, p)); got != want {
				t.Errorf("%q reads as %s, want %s", line, got, want)
			}
		}
	}
}

func TestAChoiceIsKeptForWordsAsTheyWereTyped(t *testing.T) {
	for _, typed := range []string{"macandcheese", "brn rice", "cinn roll"} {
		p := Pantry{Choices: map[string]string{Key(typed): "everyday:tofu"}}
		if items := sureItems(builtIn(t).Read(typed, p)); len(items) != 1 || items[0].Name != "tofu" {
			t.Errorf("%q logs %v, want the tofu that was chosen for it", typed, items)
		}
	}
}
