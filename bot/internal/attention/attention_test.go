package attention

import (
	"strings"
	"testing"

	"clubfuel/nutrition"
)

// daysOf reads a letter for each day, ending with today. A dot is a day not logged.
func daysOf(letters string) []nutrition.Day {
	kinds := map[rune]struct{ calories, fat, limit float64 }{
		'n': {1800, 60, 1800}, '?': {1800, -1, 1800},
		'l': {1259, 42, 1800}, 'L': {1260, 42, 1800}, // either side of 70%
		'f': {1800, 39.9, 1800}, 'F': {1800, 40, 1800}, // of 20% fat
		'd': {1350, 45, 1800}, 'D': {1351, 45, 1800}, // of a quarter below n
		'o': {1980, 66, 1800}, 'O': {1979, 66, 1800}, // of 10% over
		'h': {1800, 80.1, 1800}, 'H': {1800, 80, 1800}, // of 40% fat
		'b': {3000, 100, 1800}, // far over, before a goal is set
		'g': {1300, 45, 1300},  // at a lowered goal
		's': {1260, 42, 1750},  // far below a goal that was barely lowered
	}
	days := make([]nutrition.Day, Span+1)
	for i := range days {
		days[i].Date = nutrition.Date(i) // today is 30 January
	}
	for i, letter := range letters {
		day := &days[len(days)-len(letters)+i]
		if kind, logged := kinds[letter]; logged {
			fat := nutrition.Figure{Amount: nutrition.FromFloat(max(kind.fat, 0)), Known: kind.fat >= 0}
			day.Totals = nutrition.Facts{Calories: nutrition.FromFloat(kind.calories), Fat: fat}.Totals()
			day.Limits.Calories = nutrition.FromFloat(kind.limit)
		}
	}
	return days
}

func texts(concerns []Concern) string {
	var all []string
	for _, c := range concerns {
		all = append(all, c.Text)
	}
	return strings.Join(all, " | ")
}

func TestConcerns(t *testing.T) {
	for letters, want := range map[string]string{
		"nnnnnnnn":  "",
		"LLLFFFHl":  "",
		"nnnnnlll":  "", // today is unfinished
		"l.l.....":  "", // and an unlogged day is unknown
		"lllnnnnnn": "", // the third is too long ago
		"????????":  "",
		"nnlflnnn":  "Logging little: under 70% of the limit on 2 of the last 7 days, at 1,259 Cal a day; under 20% fat on 1 of the last 7 days",

		"nnnnnnn" + "d.d.d.d.":                "Dropped 25%: 1,350 Cal a day in the last 7 days, from 1,800 in the 21 before",
		"nnnnnnn" + "D.D.D.D.":                "",
		".nnnnnn" + "d.d.d.d.":                "", // too little to compare with
		"nnnnnnn" + "..d.d.dd":                "", // too little to compare
		"nnnnnnn..............." + "ddddddd.": "", // one of the seven is too long ago
		"nnnnnnn" + "ggggggg.":                "",
		"bbbbbbb" + "ggggggg.":                "",
		"nnnnnnn" + "sssssss.":                "Dropped 30%: 1,260 Cal a day in the last 7 days, from 1,800 in the 21 before",

		"nnnn....":             "Silent for 3 days, after logging regularly until Jan 26",
		"n.n.n.n......":        "Silent for 5 days, after logging regularly until Jan 24",
		"nnnn...":              "",
		"nnnn...n":             "",
		"nnn....":              "",
		"nnnn................": "",

		"OOOOOOOo": "",
		".....ooo": "", // two finished days are too few
		"..oo..o.": "Over: 1,980 Cal a day (10% past the limit) in the last 7 days",
		"....hhh.": "Over: 40.1% fat (past 40%) in the last 7 days",
	} {
		if got := texts(Concerns(daysOf(letters), false)); got != want {
			t.Errorf("%s: %q, want %q", letters, got, want)
		}
	}
}

func TestConcernsComeMostPressingFirst(t *testing.T) {
	concerns := Concerns(daysOf("nnnnnnn"+"llll...."), false)
	if len(concerns) != 3 || MostPressing(concerns) != LoggingLittle || concerns[1].Kind != Dropped || concerns[2].Kind != Silent {
		t.Errorf("got %v", concerns)
	}
}

func TestOnlyADefaultCalorieLimitSuggestsAGoal(t *testing.T) {
	for letters, want := range map[string]bool{"ooo.": true, "hhh.": false} {
		if got := texts(Concerns(daysOf(letters), true)); strings.Contains(got, "a goal of their own") != want {
			t.Errorf("%s: %q", letters, got)
		}
	}
}

func TestASliverOfKnownFatRaisesNoConcern(t *testing.T) {
	for _, fat := range []nutrition.Amount{0, 14} { // a banana, and almonds
		days := daysOf("????????")
		for i := range days {
			if days[i].Logged() {
				days[i].Totals = days[i].Plus(nutrition.Facts{Calories: 160 * nutrition.One, Fat: nutrition.Known(fat * nutrition.One)}.Totals())
			}
		}
		if got := texts(Concerns(days, false)); got != "" {
			t.Errorf("with %d g of fat known: %s", fat, got)
		}
	}
}
