package foods

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"clubfuel/nutrition/foods/internal/decide"
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"2 eggs and a slice of toast", "1½ cups rice, 20 g parmesan", "one and a half", "x2 -3 0 1/0 .5%", "[egg], 1 large · 72 Cal",
		"999999999 x 999999999 kg lard", "usual x3 + loop", "enchilada · 320 Cal", "and a half and half a", "\xff🍌\u200b\u0301", "a dozen dozen", "[tea & watercre",
		"yesterday at 6 a burger no bun (450 cal, 30p 20f)", "3 eggs (2 whites 1 whole)", "a sandwich with 2-3 slices of ham on rye", "half of the dal", "1 cup plus 2 T tims chili",
		"a whites, 4 one with", "& A hAAf &1hAl  0", "000000000a0&B00+ \x841", "crackers, 2 toast", "some cream was chili cookie,", "3 apple 1 banana, oatmeal 2",
		"d½ Cups riCe, 2+ pArmesA1", "hAf=of aA dA&", "CrBl Ckie,", "2 whites w t&", "hAf=B&", `CrACker," toA`, "B0wAs Cili0Ckie+",
		"3 eggs, sorry, 2", "large fries no wait medium,", "pizza 2000 cal, had 2 of 8 slices", "2 eggs cheese 30g", "chicken wrap, 120g chicken", "A0CAl0of1sl", "a 200 cal 1 of 2 slices",
		"a large I ate a burger, which was one bun", "perogies, 6 potato and cheddar, half a tub of dip", "toast, 1 tbsp Skippy", "kirkland alm", "0=BAites0ABt&", "enChilAdA10 CAl", "3 eggs (2 white& 10 ho000", "my poached and", "AB\xbd Cup+ rCCe,00+pArmesA1", "2eAgs & tst", "· total 2 Cal", "yesterday I had wrap 450 cal", "banana 1 oatmeal strips cookie, BBQ 150g and tbsp",
	} {
		f.Add(seed)
	}
	c, pantry := builtIn(f), fuzzPantry()
	f.Fuzz(func(t *testing.T, line string) { checkLine(t, c, line, pantry) })
}

func fuzzPantry() Pantry {
	p := samplePantry()
	p.Learned, p.Own = regularsPantry().Learned, append(p.Own, regularsPantry().Own...)
	return p
}

func checkLine(t failer, c *Catalog, line string, pantry Pantry) {
	t.Helper()
	meal := c.ReadMeal(line, pantry)
	if (len(meal.Parts)+len(meal.LeftOut) == 0) != (strings.TrimSpace(line) == "") {
		t.Fatalf("%d parts", len(meal.Parts))
	}
	for _, p := range append(meal.Parts, c.ReadIngredients(line, pantry).Parts...) {
		checkPart(t, p)
	}
	if named := c.ReadName(line).Parts; len(named) != 1 || strings.TrimSpace(named[0].Matches[0].Item.Name) == "" && strings.ContainsFunc(line, unicode.IsLetter) {
		t.Fatalf("as a name it is %+v", named)
	}
	checkSuggestions(t, c, line, pantry)
	if p, err := c.ParseServing(line); err == nil && p.Count <= 0 {
		t.Fatalf("a serving of %+v", p)
	}
}

func checkPart(t failer, p Part) {
	t.Helper()
	if (p.Verdict == Unknown) != (len(p.Matches) == 0) || len(p.Matches) > decide.MostOptions || p.Phrase == "" || p.Name == "" && !p.Stated || p.Verdict == Doubtful && len(p.Matches) < 2 || p.Servings <= 0 {
		t.Fatalf("malformed part %+v", p)
	}
	for _, m := range p.Matches {
		item := m.Item
		if m.Ref == "" || item.Name == "" || min(item.Calories, item.Fat.Amount, item.Portion.Count, item.Portion.Grams) < 0 {
			t.Fatalf("malformed match %+v", m)
		}
	}
}

// Bytes at random seldom spell a word, so this shuffles the words of real lines.
func TestShuffledWordsReadSoundly(t *testing.T) {
	seedRapid(t, "500")
	var content []byte
	for _, file := range linesFiles(t) {
		lines, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		content = append(content, lines...)
	}
	var words []string
	for line := range strings.Lines(string(content)) {
		if typed, _, ok := strings.Cut(line, arrow); ok {
			words = append(words, strings.Fields(typed)...)
		}
	}
	words = append(words, "dal", "pilaf", "usual", "· 72 Cal", "[egg]", "(", ")", ",", "+", "x", "shake", "zorp bar", "0", "and a half")
	c, pantry := builtIn(t), fuzzPantry()
	rapid.Check(t, func(rt *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))
		picked := make([]string, 1+random.IntN(9))
		for i := range picked {
			picked[i] = words[random.IntN(len(words))]
		}
		rt.Log(picked)
		checkLine(rt, c, strings.Join(picked, " "), pantry)
	})
}
