package foods

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"clubfuel/nutrition"
)

// writeBook writes a workbook from rows whose cells are separated by bars.
func writeBook(t *testing.T, rows ...string) string {
	t.Helper()
	book := excelize.NewFile()
	defer book.Close()
	for i, row := range rows {
		cells := strings.Split(row, "|")
		at, _ := excelize.CoordinatesToCellName(1, i+1)
		if err := book.SetSheetRow("Sheet1", at, &cells); err != nil {
			t.Fatal(err)
		}
	}
	path := filepath.Join(t.TempDir(), "book.xlsx")
	if err := book.SaveAs(path); err != nil {
		t.Fatal(err)
	}
	return path
}

const installedHeader = "clubfuel foods 1\n"

const nutrientHeadings = "Food code|Energy (kcal)|Protein (g)|Carbohydrate (g)|Total Fat (g)"

// madeUpBooks returns the foods, nutrients, portions and reports of a tiny survey.
func madeUpBooks(t *testing.T) []string {
	t.Helper()
	return []string{
		writeBook(t, "A title", "Food code|Main food description|Additional food description",
			"1|Zorp, baked|", "2|Zorp, boiled|", "3|Banana, raw|", "4|Glim, NFS|blorp"),
		writeBook(t, "A title", nutrientHeadings, "1|200|1|2|3", "2|210|1|2|3", "3|100|1|20|0", "4|50|4|3|2"),
		writeBook(t, "A title", "Food code|Portion description|Portion weight\n(g)",
			"1|1 cup|100", "2|1 cup|150", "3|1 banana|125", "4|1 slice|30", "4|Quantity not specified|60"),
		writeBook(t, "food_code|reports_day1|reports_day2", "1|1|0", "2|500|400"),
	}
}

func TestInstall(t *testing.T) {
	dest, books := filepath.Join(t.TempDir(), "club.foods"), madeUpBooks(t)
	slices.Reverse(books)
	var progress strings.Builder
	if err := Install(dest, books, &progress); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(dest); err != nil || info.Mode().Perm() != 0o600 || !strings.Contains(progress.String(), "Installed 4 foods") {
		t.Errorf("file %v, error %v, progress %q", info, err, progress.String())
	}
	checkMadeUpTable(t, dest)
}

func TestAFoodTakesNoFiguresFromACerealOfItsFlavour(t *testing.T) {
	dest := filepath.Join(t.TempDir(), "club.foods")
	books := []string{
		writeBook(t, "Food code|Main food description|Additional food description", "1|Cereal, chocolate|"),
		writeBook(t, nutrientHeadings, "1|400|5|70|10"),
		writeBook(t, "Food code|Portion description|Portion weight (g)", "1|1 cup|40"),
	}
	if err := Install(dest, books, io.Discard); err != nil {
		t.Fatal(err)
	}
	installed, err := Load(dest)
	if err != nil {
		t.Fatal(err)
	}
	facts := func(c *Catalog) nutrition.Facts { return c.Read("100 g chocolate", Pantry{})[0].Matches[0].Item.Facts }
	if got, want := facts(installed), facts(builtIn(t)); got != want {
		t.Errorf("chocolate = %v with the cereal installed, want %v", got, want)
	}
}

// The fixture is madeUpBooks as the first release installed them. It never changes.
func TestAReleasedTableOpensWhole(t *testing.T) { checkMadeUpTable(t, "testdata/format1.foods") }

func checkMadeUpTable(t *testing.T, path string) {
	t.Helper()
	c, err := Load(path)
	if err != nil || !c.HasFNDDS() || builtIn(t).HasFNDDS() {
		t.Fatalf("only the installed catalog should have FNDDS; error %v", err)
	}
	checkLines(t, c, Pantry{}, map[string]string{
		"1 cup zorp": "Zorp, boiled, 1 cup", // the more reported
		"glim":       "Glim, 1 serving",
		"2 glims":    "Glim, 2 slice",
		"blorp":      "Glim, 1 serving",
	})
	for line, want := range map[string]string{"banana": "118", "100 g glim": "50"} {
		if item := c.Read(line, Pantry{})[0].Matches[0].Item; item.Calories.Calories() != want || item.Source != "USDA FNDDS" {
			t.Errorf("%s = %+v, want %s Cal from FNDDS", line, item, want)
		}
	}
}

func TestInstallIsAllOrNothing(t *testing.T) {
	books, dir := madeUpBooks(t), t.TempDir()
	dest, text := filepath.Join(dir, "club.foods"), filepath.Join(t.TempDir(), "notes.xlsx")
	writeFile(t, dest, []byte("before"))
	writeFile(t, text, []byte("not a workbook"))
	for want, files := range map[string][]string{
		`"Portions and Weights"`:   {books[0], books[1], books[3]},
		"are both":                 {books[0], books[0]},
		"absent.xlsx":              {filepath.Join(dir, "absent.xlsx")},
		"notes.xlsx: not an .xlsx": {text},
		"not one of the FNDDS":     {writeBook(t, "Date|Weight")},
		"no foods":                 {writeBook(t, nutrientHeadings)},
		"same release":             {books[0], books[2], writeBook(t, nutrientHeadings, "9|1|1|1|1")},
		`food 1: "NaN"`:            {books[0], books[2], writeBook(t, nutrientHeadings, "1|NaN|1|1|1")},
	} {
		if err := Install(dest, files, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want one with %s", err, want)
		}
	}
	left, _ := os.ReadDir(dir)
	if data, _ := os.ReadFile(dest); string(data) != "before" || len(left) != 1 {
		t.Errorf("dest holds %q, among %d files", data, len(left))
	}
}

func TestLoadRefusesAnUnusableTable(t *testing.T) {
	packed := func(text string) []byte {
		var b bytes.Buffer
		w := gzip.NewWriter(&b)
		if _, err := io.WriteString(w, text); err != nil || w.Close() != nil {
			t.Fatal("cannot compress")
		}
		return b.Bytes()
	}
	whole := packed(installedHeader + "1\tZorp\t\t0\t1\t1\t1\t1\n")
	for name, data := range map[string][]byte{
		"empty": nil, "cut short": whole[:len(whole)-4], "newer": packed("clubfuel foods 2\n"), "bad row": packed(installedHeader + "1\n"),
	} {
		path := filepath.Join(t.TempDir(), "club.foods")
		writeFile(t, path, data)
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "install it again") {
			t.Errorf("%s: error = %v", name, err)
		}
	}
	if c, err := Load(filepath.Join(t.TempDir(), "absent")); err != nil || c.HasFNDDS() {
		t.Errorf("an absent file gives FNDDS or %v", err)
	}
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// installReal installs USDA's own workbooks, if CLUBFUEL_SHARED says where they are.
func installReal(t testing.TB) string {
	t.Helper()
	shared := os.Getenv("CLUBFUEL_SHARED")
	if shared == "" {
		t.Skip("CLUBFUEL_SHARED does not name a folder that holds foods/fndds")
	}
	files, _ := filepath.Glob(filepath.Join(shared, "foods", "fndds", "*.xlsx"))
	dest := filepath.Join(t.TempDir(), "club.foods")
	if err := Install(dest, files, io.Discard); err != nil {
		t.Fatal(err)
	}
	return dest
}

func TestRealFNDDS(t *testing.T) {
	c, err := Load(installReal(t))
	if err != nil {
		t.Fatal(err)
	}
	checkNonsense(t, c)
	for _, line := range []string{"banana", "1 cup chicken curry", "100 g beef wellington"} {
		if items := sureItems(c.Read(line, Pantry{})); len(items) != 1 || items[0].Source != "USDA FNDDS" {
			t.Errorf("%s = %+v, want one food from FNDDS", line, items)
		}
	}
	for line, want := range map[string]string{
		"I had a cup of chicken and noodles with cheese sauce":         "Chicken or turkey and noodles with cheese sauce, 1 cup",
		"I had a cup of chicken and bean chili":                        "Chili with chicken and beans, 1 cup",
		"I had a bowl of beans with cake":                              "beans, 1 bowl + cake, 1 slice",
		"I had a sandwich with banana":                                 "banana sandwich, 1 whole",
		"I had a sandwich with apple":                                  "white bread, 2 slice + apple, 40 g",
		"2 slices of cake with ice cream":                              "cake, 2 slice + ice cream, 72 g",
		"a can of caffeine-free fruit-flavored soft drink":             "Soft drink, fruit flavored, caffeine free, 1 can",
		"2 cups rice and chicken":                                      "white rice, 2 cup + chicken, 1 serving",
		"I had a cup of rice and some peas":                            "white rice, 1 cup + peas, 0.5 cup",
		"pizza":                                                        "cheese pizza, 1 slice",
		"a slice of pizza with no cheese":                              "Pizza, no cheese, thin crust, 1 slice",
		"cobb salad no dressing":                                       "cobb salad, no dressing, 1 serving",
		"1 cup kashi":                                                  "cereal, 1 cup",
		"a piece of ham with rice":                                     "ham, 1 piece + white rice, 1 cup",
		"2 slices pizza with tomato":                                   "cheese pizza, 2 slice",
		"1 cup mashed potatoes with butter":                            "mashed potatoes, 1 cup",
		"latte with 1 cup oatmeal":                                     "latte, 1 medium + oatmeal, 1 cup",
		"2 pancakes with sausage":                                      "pancakes, 2 medium + sausage, 1 link",
		"potatoes mashed":                                              "mashed potatoes, 1 cup",
		"greek salad with greek dressing":                              "greek salad, 1 serving",
		"1 raw mango":                                                  "Mango, raw, 1 whole",
		"2 slice Fresh Tomato":                                         "tomato, 2 slice",
		"pancakes with syrup":                                          "pancakes, 2 medium + syrup, 2 tbsp",
		"grilled cheese with feta":                                     "grilled cheese, 1 whole + feta, 21 g",
		"pizza with cheese":                                            "cheese pizza, 1 slice",
		"greek salad with dressing":                                    "greek salad, 1 serving",
		"salad with tuna":                                              "mixed greens, 2 cup + tuna, 85 g",
		"bubble tea with whole milk":                                   "bubble tea, 1 medium",
		"shreddies milk":                                               "shreddies, 1 cup + milk, 1 cup",
		"toast peanut butter milk":                                     "toast, 1 slice + peanut butter, 2 tbsp + milk, 1 cup",
		"low carb monster":                                             "sugar free energy drink, 1 can",
		"1 pancake with syrup":                                         "pancakes, 1 medium + syrup, 1 tbsp",
		"tomato soup with rice":                                        "tomato soup, 1 cup + white rice, 1 cup",
		"chicken curry with rice":                                      "chicken curry, 1 cup + white rice, 1 cup",
		"instant noodles with an egg":                                  "instant noodles, 1 package + egg, 1 large",
		"Sausage, Egg, Toast":                                          "sausage, 1 link + egg, 1 large + toast, 1 slice",
		"1 cup rice chicken 200g":                                      "white rice, 1 cup + chicken, 200 g",
		"1 bowl gumbo: shrimp, sausage, okra, rice":                    "Shrimp gumbo, 1 bowl",
		"ham sandwich made with whole wheat bread, yogurt and berries": "ham sandwich, 1 whole + yogurt, 1 container + berries, 1 cup",
		"chicken fajitas":                                              "Fajita, chicken, 2 whole",
		"red velvet cupcake":                                           "Cake or cupcake, red velvet, 1 medium",
		"bbq chicken":                                                  "chicken, 1 serving",
		"1 cup fresh spinach":                                          "spinach, 1 cup",
		"baked eggs":                                                   "Egg, whole, baked, no added fat, 2 large",
		"a large apple pie":                                            "apple pie, 1 large slice",
		"a salad with peas":                                            "mixed greens, 2 cup + peas, 60 g",
		"1 cup fresh broccoli":                                         "broccoli, 1 cup",
		"1 cup Green Beans Cooked Fat Not Added":                       "Green beans, fresh, cooked, no added fat, 1 cup",
		"donuts":                                                       "donut, 2 medium",
		"2 eggs, fried":                                                "fried egg, 2 large",
	} {
		if got := summary(c.Read(line, Pantry{})); got != want {
			t.Errorf("%q reads as %q, want %q", line, got, want)
		}
	}
	for line, grams := range map[string]nutrition.Amount{"2 lb mussels": 300, "a large english muffin": 77, "2 squares of cornbread": 130, "a large tortilla": 72, "4 thin slices of ham": 78} {
		if items := sureItems(c.Read(line, Pantry{})); len(items) != 1 || items[0].Portion.Grams.Round(0) != grams*nutrition.One {
			t.Errorf("%s = %+v, want %d g", line, items, grams)
		}
	}
}
