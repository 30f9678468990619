package foods

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The reader's hardest lines lean on their first and last words, which a day or a filler must not hide.
func TestAFrameNeverChangesAMeal(t *testing.T) {
	frames := [][2]string{
		{"um ", " lol"}, {"yesterday ", "..."}, {"lunch: ", ""}, {"at 7:30 ", " 😅"}, {"ok so ", " today"}, {"", " for dinner"},
		{"after the gym, ", ""}, {"", " at 6pm"}, {"", " last night"}, {"", " at work"}, {"on Monday, ", " haha"},
	}
	// These tell their own time, or end in words that a time gives another meaning. Figures alone are named for their meal.
	timed := regexp.MustCompile(`(?i)day|night|morning|noon|evening|lunch|dinner|supper|breakfast|snack|week|later|\b(at|by|between|from|ago) |\d:\d|[.!?·]|\pS|(rest|both|in|included|ate|eat|lbs?|kg)$`)
	c, tried := builtIn(t), 0
	for _, file := range linesFiles(t) {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(content)) {
			typed, _, isLine := strings.Cut(line, arrow)
			meal := c.ReadMeal(typed, Pantry{})
			want := sureItems(meal.Parts)
			if _, dated := meal.Day(aFriday); !isLine || dated || timed.MatchString(typed) || len(want) == 0 || want[0].Name == "Quick add" {
				continue
			}
			frame := frames[tried%len(frames)]
			tried++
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
