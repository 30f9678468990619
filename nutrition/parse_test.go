package nutrition

import (
	"errors"
	"testing"
)

func TestParse(t *testing.T) {
	for unit, cases := range map[Unit]map[string]string{
		Grams: {
			"2.5": "2.5", "2,5": "2.5", "2.5 g": "2.5", "2.5 grams": "2.5", "2.5G": "2.5", "2 1/2": "2.5", "2½": "2.5",
			"2 ½ g": "2.5", "½": "0.5", "3/4": "0.75", "3/2": "1.5", ".5": "0.5", ",5": "0.5", "5.": "5", "007": "7", "010": "10",
			"0,125": "0.125", "2.125": "2.125", "+4": "4", "-0": "0", " 8\u00a0g ": "8", "１２": "12", "\u200e12": "12",
			"1 800": "1,800", "0.0000004": "0",
		},
		Calories: {
			"90 Cal": "90", "1800kcal": "1,800", "1,800": "1,800", "1 800": "1,800", "1\u202f800": "1,800", "1'800": "1,800",
			"1,800.5": "1,800.5", "1.800,5": "1,800.5", "1 800,5 calories": "1,800.5", "33.333": "33.333", "1,80": "1.8",
		},
		Servings: {"2": "2", "x2": "2", "2x": "2", "1½ servings": "1.5"},
		Percent:  {"25%": "25", "27,5 %": "27.5"},
	} {
		for text, want := range cases {
			if got, err := Parse(text, unit); err != nil || got.String() != want {
				t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, c := range []struct {
		unit  Unit
		want  error
		texts []string
	}{
		{Grams, errNotANumber, []string{
			"", "g", ".", "lots", "about 5", "5 oz", "5 mg", "90 Cal", "2-3", "2 to 3", "2 3", "NaN", "Inf", "-Inf", "1e3", "0x10",
			"1_000", "10²", "1/0", "2 3/2", "1.2.3", "1,2,3", "5%", "~5",
		}},
		{Calories, errNotANumber, []string{"90 g", "400 kJ", "1,800,5", "18 00"}},
		{Grams, ErrNegative, []string{"-4", "−4", "- 4 g", "-½"}},
		{Grams, ErrAmbiguous, []string{"1,250", "21/2"}},
		{Calories, ErrAmbiguous, []string{"1.800"}},
		{Calories, ErrTooLarge, []string{"99999999999999999999"}},
	} {
		for _, text := range c.texts {
			if got, err := Parse(text, c.unit); !errors.Is(err, c.want) {
				t.Errorf("Parse(%q) = %v, %v; want %q", text, got, err, c.want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2.5", "2 1/2", "2½ g", "1,800", "1.800,5 kcal", "-4", "1e9", "x2"} {
		f.Add(seed, uint8(len(seed)))
	}
	f.Fuzz(func(t *testing.T, text string, kind uint8) {
		unit := Unit(kind % 4)
		amount, err := Parse(text, unit)
		if err != nil {
			return
		}
		again, err := Parse(amount.Fixed(amountDecimals), unit)
		if amount < 0 || again != amount && !errors.Is(err, ErrTooLarge) {
			t.Errorf("Parse(%q) = %v, which reads back as %v, %v", text, amount, again, err)
		}
	})
}
