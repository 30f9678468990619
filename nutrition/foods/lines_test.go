package foods

import (
	"encoding/csv"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clubfuel/nutrition"
)

var update = flag.Bool("update", false, "rewrite the readings in testdata/lines")

const (
	arrow = " => "
	// aFriday is 4 October 2024.
	aFriday nutrition.Date = 20000
)

// reading writes all that a meal says, as testdata/lines/README.md describes.
func reading(meal Meal) string {
	var texts []string
	for _, p := range meal.Parts {
		text := summary([]Part{p})
		if p.Stated {
			text += " = " + p.Matches[0].Item.Calories.Calories() + " Cal"
		}
		if p.Midpoint {
			text += " (middle)"
		}
		if p.Verdict == Sure && p.Matches[0].StandsInFor != "" {
			text += " (for " + p.Matches[0].StandsInFor + ")"
		}
		texts = append(texts, text)
	}
	text := strings.Join(texts, " + ")
	if len(meal.LeftOut) > 0 {
		text += " | not " + strings.Join(meal.LeftOut, ", ")
	}
	if day, named := meal.Day(aFriday); named && day != aFriday {
		text += fmt.Sprintf(" | day %+d", day-aFriday)
	}
	if meal.DayUnclear() {
		text += " | day unclear"
	}
	if meal.SpansDays(aFriday) {
		text += " | several days"
	}
	return strings.TrimSpace(text)
}

func linesFiles(t *testing.T) []string {
	t.Helper()
	files, _ := filepath.Glob("testdata/lines/*.txt")
	if len(files) == 0 {
		t.Fatal("no files of lines")
	}
	return files
}

func TestLines(t *testing.T) {
	for _, file := range linesFiles(t) {
		t.Run(filepath.Base(file), func(t *testing.T) { checkLinesFile(t, file) })
	}
}

func checkLinesFile(t *testing.T, file string) {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(content), "\n")
	for i, line := range lines {
		if line == "" || line[0] == '#' {
			continue
		}
		typed, want, _ := strings.Cut(line, arrow)
		got := reading(builtIn(t).ReadMeal(typed, Pantry{Learned: []Learned{}}))
		if lines[i] = typed + arrow + got; got != want && !*update {
			t.Errorf("%s:%d: %q reads as\n\t%s\nwant\n\t%s", file, i+1, typed, got, want)
		}
	}
	if *update {
		writeFile(t, file, []byte(strings.Join(lines, "\n")))
	}
}

// Each row bounds the calories of a line that was once read wrongly.
func TestFaults(t *testing.T) {
	const typed, least, most, alsoRight, day = 1, 2, 3, 4, 5
	file, err := os.Open("testdata/faults.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		meal := builtIn(t).ReadMeal(row[typed], Pantry{Learned: []Learned{}})
		items := sureItems(meal.Parts)
		var calories nutrition.Amount
		for _, item := range items {
			calories += item.Calories
		}
		from, _ := nutrition.Parse(row[least], nutrition.Calories)
		to, _ := nutrition.Parse(row[most], nutrition.Calories)
		calories = calories.RoundCalories()
		right := items != nil && row[least] != "" && from <= calories && calories <= to || items == nil && row[alsoRight] == "ask"
		if date, _ := meal.Day(aFriday); !right || (date == aFriday-1) != (row[day] == "yesterday") {
			t.Errorf("%q reads as %s, %v Cal; want %s to %s", row[typed], reading(meal), calories, row[least], row[most])
		}
	}
}

func seedRapid(t *testing.T, checks string) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": checks, "rapid.nofailfile": "true"} {
		f := flag.Lookup(name)
		if f.Value.String() != f.DefValue {
			continue
		}
		if err := f.Value.Set(value); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = f.Value.Set(f.DefValue) }) // it was parsed once already
	}
}

func TestChatterNeverChangesAMeal(t *testing.T) {
	seedRapid(t, "600")
	c := builtIn(t)
	names := c.table.Names()
	leads := []string{
		"", "um so I had ", "For lunch, I enjoyed ", "ok just finished ", "After a long run I treated myself to ", "honestly I was starving and ate ",
		"at 7:30 I had ", "6pm: ", "around 10 I grabbed ", "This morning at 6 I ate ", "We went out with friends and I ordered ",
	}
	tails := []string{
		"", " lol", " at 6", " at 12:45 pm", " around 7", " for dinner", " after practice", ", which was delicious.", " on the way home",
		" while watching the game", " at half past 8", " to keep me going", ". It was great!", " about 2 hours ago", " at the office",
	}
	rapid.Check(t, func(t *rapid.T) {
		var foods []string
		for range rapid.IntRange(1, 3).Draw(t, "foods") {
			amount := rapid.SampledFrom([]string{"1 serving of ", "150 g ", "2 oz of ", "a cup of "}).Draw(t, "amount")
			foods = append(foods, amount+rapid.SampledFrom(names).Draw(t, "food").Text)
		}
		plain := strings.Join(foods, " and ")
		line := rapid.SampledFrom(leads).Draw(t, "lead") + plain + rapid.SampledFrom(tails).Draw(t, "tail")
		if got, want := reading(c.ReadMeal(line, Pantry{})), reading(c.ReadMeal(plain, Pantry{})); got != want {
			t.Fatalf("%q reads as\n\t%s\nbut without the chatter as\n\t%s", line, got, want)
		}
	})
}

func TestAnAsideNeverPartsAFoodFromItsAmount(t *testing.T) {
	seedRapid(t, "600")
	c := builtIn(t)
	foods := []string{"salmon", "rice", "pasta", "yogurt", "chili", "oatmeal", "almonds", "chicken breast", "mashed potatoes", "ice cream"}
	amounts := []string{"400g", "3 cups", "14 oz", "about 250 g", "(2.5 cups)"}
	asides := []string{"no olives", "without peanuts", "from home", "at my desk", "before bed", "with my wife", "for lunch", "at 7:30pm"}
	frames := []string{"%s %s %s", "%s (%s) %s", "%s, %s, %s", "%s, %s %s", "%s - %s - %s"}
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, from []string) string { return rapid.SampledFrom(from).Draw(t, label) }
		food, amount := pick("food", foods), pick("amount", amounts)
		line := fmt.Sprintf(pick("frame", frames), food, pick("aside", asides), amount)
		if got, want := summary(c.Read(line, Pantry{})), summary(c.Read(food+" "+amount, Pantry{})); got != want {
			t.Fatalf("%q reads as %s, but without the aside as %s", line, got, want)
		}
	})
}

// Many of USDA's descriptions and of trackers' names hold two foods, which must
// not make one of two that were eaten side by side.
func TestTwoPlainFoodsStayTwo(t *testing.T) {
	c := builtIn(t)
	foods := strings.Fields("banana carrots chicken coffee cookie crackers fries milk peas rice salmon soup toast yogurt")
	for _, first := range foods {
		for _, second := range foods {
			for _, form := range []string{"I had a cup of %s and %s", "1 cup %s and %s", "100 g %s and %s"} {
				line := fmt.Sprintf(form, capitalised(first), capitalised(second))
				if first == second || c.table.Everyday(first+" and "+second) != nil {
					continue
				}
				if parts := c.Read(line, Pantry{}); len(parts) != 2 {
					t.Errorf("%q reads as %s", line, summary(parts))
				}
			}
		}
	}
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func TestExplainShowsEveryStage(t *testing.T) {
	got := builtIn(t).Explain("yesterday 2-3 kirkland eggs, no toast, 200 rice", Pantry{}, aFriday)
	for _, want := range []string{
		"kirkland             brand", `words ["kirkland" "egg"], count 2.5, the middle of a range`, "Day: 2024-10-03", "Left out: toast",
		"egg (everyday:egg)", "Portion    a bare count", "standing in for kirkland", "Verdict    ask: the amount is not clear",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestCaloriesFromFatAreTheFoodsFat(t *testing.T) {
	c := builtIn(t)
	for line, grams := range map[string]nutrition.Amount{
		"muffin 400 calories of which 162 from fat":               18,
		"muffin 400 cal, 162 cal from fat, 5g protein":            18,
		"muffin 400 cal (162 fat calories)":                       18,
		"muffin 400 calories, fat calories 162":                   18,
		"muffin Calories 400 Calories from Fat 162":               18,
		"muffin Calories 400 Calories from Fat 162 Total Fat 17g": 17,
		"muffin C400 F17 P5":                                      17,
	} {
		items := sureItems(c.Read(line, Pantry{}))
		if len(items) != 1 || items[0].Calories != 400*nutrition.One || items[0].Fat != nutrition.Known(grams*nutrition.One) {
			t.Errorf("%q logs %+v, want 400 calories and %d g of fat", line, items, grams)
		}
	}
}

// committedLines returns every committed line, without its reading.
func committedLines(t *testing.T) []string {
	t.Helper()
	var lines []string
	for _, file := range linesFiles(t) {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(content)) {
			if typed, _, isLine := strings.Cut(line, arrow); isLine {
				lines = append(lines, typed)
			}
		}
	}
	return lines
}
