package chart

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"clubfuel/nutrition"
)

const one = nutrition.One

// period returns unlogged days that end on 3 January 2027.
func period(n int) []nutrition.Day {
	last, _ := nutrition.NewDate(2027, time.January, 3)
	days := make([]nutrition.Day, n)
	for i := range days {
		days[i] = nutrition.Day{Date: last - nutrition.Date(n-1-i), Limits: nutrition.Male.Limits()}
	}
	return days
}

func eaten(calories, fat, unknown nutrition.Amount) nutrition.Totals {
	return nutrition.Totals{Items: 1, Calories: calories * one, FatCalories: fat * one, UnknownFatCalories: unknown * one}
}

// typical has gaps, unknown fat and a change of goal.
func typical(n int) []nutrition.Day {
	random := rand.New(rand.NewPCG(1, 2))
	days := period(n)
	for i := range days {
		calories := nutrition.Amount(1700 + random.IntN(1300))
		fat := calories * nutrition.Amount(20+random.IntN(25)) / 100
		switch {
		case i%11 == 2 || i/20 == 6:
		case i%13 == 4:
			days[i].Totals = eaten(calories, fat/2, calories/2)
		case i%29 == 5:
			days[i].Totals = eaten(calories, 0, calories)
		default:
			days[i].Totals = eaten(calories, fat, 0)
		}
		if i > n/2 {
			days[i].Limits = nutrition.Limits{Calories: 3000 * one, FatPercent: 35 * one}
		}
	}
	return days
}

func draw(t *testing.T, days []nutrition.Day) image.Image {
	t.Helper()
	data, err := Draw(days)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	// To look at the pictures, name a folder in CLUBFUEL_CHARTS.
	if folder := os.Getenv("CLUBFUEL_CHARTS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(t.Name())+".png"), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return picture
}

func count(picture image.Image, area image.Rectangle, i ink) int {
	n, want := 0, i.ColorAt(0, 0)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if picture.At(x, y) == want {
				n++
			}
		}
	}
	return n
}

func column(p panel, i int) image.Rectangle {
	return image.Rect(int(p.x(i)), int(p.top), int(p.x(i))+1, int(p.bottom))
}

func TestEveryLoggedDayHasABarAndNoOther(t *testing.T) {
	feast := typical(30)
	feast[20].Totals = eaten(45000, 40000, 0)
	water := period(3)
	water[1].Totals = eaten(0, 0, 0)
	for name, days := range map[string][]nutrition.Day{
		"1": typical(1), "7": typical(7), "30": typical(30), "366": typical(366),
		"unlogged": period(7), "feast": feast, "water": water,
	} {
		t.Run(name, func(t *testing.T) {
			picture, p := draw(t, days), caloriesPanel(canvas{}, days)
			if opaque, ok := picture.(*image.RGBA); !ok || !opaque.Opaque() {
				t.Error("the picture is not opaque")
			}
			for i, day := range days {
				foot := column(p, i)
				foot.Min.Y = caloriesBottom - 1
				if hasBar := count(picture, foot, background) == 0; hasBar != day.Logged() {
					t.Errorf("day %d: bar %v, logged %v", i, hasBar, day.Logged())
				}
			}
		})
	}
}

func TestBarsShowTheirParts(t *testing.T) {
	days := period(8)
	days[0].Totals, days[1].Totals = eaten(2000, 500, 0), eaten(2000, 500, 1000)
	picture, p := draw(t, days), caloriesPanel(canvas{}, days)
	for _, tc := range []struct {
		day      int
		ink      ink
		calories nutrition.Amount
	}{{0, fatInk, 500}, {0, otherInk, 1500}, {0, unknownInk, 0}, {1, fatInk, 500}, {1, otherInk, 500}, {1, unknownInk, 500}} {
		const slack = 8 // half a period of hatching
		got, want := count(picture, column(p, tc.day), tc.ink), int(p.bottom-p.y(tc.calories*one))
		if got < want-slack || got > want+slack {
			t.Errorf("day %d has %d pixels of %06x, want %d", tc.day, got, tc.ink, want)
		}
	}
}

func TestLimitsStep(t *testing.T) {
	days := period(2)
	days[1].Limits = nutrition.Limits{Calories: 4000 * one, FatPercent: 45 * one}
	picture := draw(t, days)
	hasLine := func(p panel, day int, limit nutrition.Amount) bool {
		x, y := int(p.x(day)), int(p.y(limit))
		return count(picture, image.Rect(x-20, y, x+20, y+1), strongInk) > 0
	}
	calories, fat := caloriesPanel(canvas{}, days), fatPanel(canvas{}, days)
	for day := range days {
		for of, other := range days {
			if hasLine(calories, day, other.Limits.Calories) != (day == of) || hasLine(fat, day, other.Limits.FatPercent) != (day == of) {
				t.Errorf("day %d is wrong at the limits of day %d", day, of)
			}
		}
	}
}

func TestOnlyOutliersAreCutOff(t *testing.T) {
	days := period(3)
	days[0].Totals, days[1].Totals, days[2].Totals = eaten(2000, 0, 0), eaten(4900, 0, 0), eaten(50000, 0, 0)
	if p := caloriesPanel(canvas{}, days); p.isCutOff(days[1]) || !p.isCutOff(days[2]) {
		t.Errorf("the ceiling is %v", p.ceiling)
	}
	if p := caloriesPanel(canvas{}, days[2:]); p.isCutOff(days[2]) {
		t.Errorf("the only day is cut off at %v", p.ceiling)
	}
}

func TestDatesAcrossAYearsEnd(t *testing.T) {
	for n, want := range map[int][]string{
		1:   {"Sun 3 Jan 2027"},
		4:   {"Thu 31", "Fri 1", "Sat 2", "Sun 3"},
		30:  {"6 Dec", "13 Dec", "20 Dec", "27 Dec", "3 Jan"},
		366: {"Mar", "May", "Jul", "Sep", "Nov", "2027"},
	} {
		var got []string
		for _, tick := range ticks(period(n)) {
			got = append(got, tick.label)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%d days (-want +got):\n%s", n, diff)
		}
	}
}

func TestDatesNeverOverlap(t *testing.T) {
	c, err := newCanvas(fatBottom + footHeight)
	if err != nil {
		t.Fatal(err)
	}
	for n := 1; n <= maxDays; n++ {
		p, free := fatPanel(c, period(n)), 0.0
		for _, tick := range ticks(p.days) {
			w := c.textWidth(tick.label)
			left := min(p.x(tick.index)-w/2, width-textGap-w)
			if left < free {
				t.Errorf("%d days: %s runs into the date before it", n, tick.label)
			}
			free = left + w + textGap
		}
	}
}

func TestDrawRefusesOtherPeriods(t *testing.T) {
	for _, n := range []int{0, maxDays + 1} {
		if _, err := Draw(period(n)); err == nil {
			t.Errorf("drew %d days", n)
		}
	}
}

func TestDrawConcurrently(t *testing.T) {
	var pictures [2][]byte
	var group sync.WaitGroup
	for i := range pictures {
		group.Go(func() { pictures[i], _ = Draw(typical(7)) })
	}
	group.Wait()
	if len(pictures[0]) == 0 || !bytes.Equal(pictures[0], pictures[1]) {
		t.Error("the same days gave different pictures")
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, n := range []int{30, maxDays} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			days := typical(n)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Draw(days); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestProteinHasAPanelOnlyWithAGoal(t *testing.T) {
	for _, n := range []int{1, 7, 30, 366} {
		t.Run("protein"+strconv.Itoa(n), func(t *testing.T) {
			days := typical(n)
			without := draw(t, days).Bounds().Dy()
			for i := range days {
				if days[i].Logged() {
					days[i].Protein, days[i].UnknownProteinCalories = days[i].Calories/16, days[i].UnknownFatCalories
				}
				if i >= n/4 {
					days[i].Limits.Protein = 150 * one
				}
			}
			picture, p := draw(t, days), proteinPanel(canvas{}, days)
			if without >= proteinTop || picture.Bounds().Dy() <= proteinBottom {
				t.Errorf("%d high without a goal, and %d with", without, picture.Bounds().Dy())
			}
			for i, day := range days {
				if solid := count(picture, column(p, i), proteinInk) > 0; solid != (day.Logged() && !hasUnknownProtein(day)) {
					t.Errorf("day %d has a solid bar: %v", i, solid)
				}
			}
		})
	}
}

func TestAStepDoesNotHideAThinBar(t *testing.T) {
	const training = 100
	days := period(180)
	days[training].Totals, days[training].Limits.Calories = eaten(3800, 0, 0), 4000*one
	picture, p := draw(t, days), caloriesPanel(canvas{}, days)
	above := column(p, training)
	above.Min.Y, above.Max.Y = int(p.y(3600*one)), int(p.y(2700*one))
	if got := count(picture, above, otherInk); got < above.Dy() {
		t.Errorf("%d of the bar's %d pixels show above the usual limit", got, above.Dy())
	}
}
