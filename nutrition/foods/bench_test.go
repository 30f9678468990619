package foods

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

const benchLine = "I had 2 eggs, 150g grilled chiken, rice with peanut butter and a cup of tamarind"

// typedLines are of the kinds that members type: short, listed, dictated, branded and misspelt.
var typedLines = []string{
	benchLine,
	"banana",
	"coffee with cream",
	"ham and cheese sandwich, chips, coke no sugar",
	"um so for lunch today I had like a bowl of chicken soup and some crackers",
	"tims medium double double and a boston cream",
	"1 bar Kirkland Chocolate Chip Protein Bar",
	"brocolee chedar soup w/ garlic bred",
	"egg, 2 large · 143 Cal + sam's pasta + leftover chili",
}

// withEachTable runs a benchmark without FNDDS and, if it is at hand, with it.
func withEachTable(b *testing.B, run func(b *testing.B, load func() *Catalog)) {
	loader := func(b *testing.B, path string) func() *Catalog {
		return func() *Catalog {
			c, err := Load(path)
			if err != nil {
				b.Fatal(err)
			}
			return c
		}
	}
	b.Run("built-in", func(b *testing.B) { run(b, loader(b, "")) })
	b.Run("fndds", func(b *testing.B) { run(b, loader(b, installReal(b))) })
}

func liveHeap() float64 {
	runtime.GC()
	runtime.GC() // the first only moves pooled memory aside
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

func BenchmarkLoad(b *testing.B) {
	withEachTable(b, func(b *testing.B, load func() *Catalog) {
		before := liveHeap()
		var c *Catalog
		for b.Loop() {
			c = load()
		}
		b.ReportMetric(liveHeap()-before, "MiB")
		runtime.KeepAlive(c)
	})
}

func BenchmarkReadFiveFoods(b *testing.B) {
	withEachTable(b, func(b *testing.B, load func() *Catalog) {
		c := load()
		p := fullPantry(c)
		for b.Loop() {
			c.Read(benchLine, p)
		}
	})
}

func BenchmarkSuggest(b *testing.B) {
	withEachTable(b, func(b *testing.B, load func() *Catalog) {
		c := load()
		b.Run("new member", func(b *testing.B) { typeByKey(b, c, Pantry{}) })
		b.Run("full pantry", func(b *testing.B) { typeByKey(b, c, fullPantry(c)) })
	})
}

// typeByKey asks for suggestions at every keystroke of each of the typedLines.
func typeByKey(b *testing.B, c *Catalog, p Pantry) {
	var times []time.Duration
	for b.Loop() {
		for _, line := range typedLines {
			for end := range line + " " {
				start := time.Now()
				c.Suggest(line[:end], p)
				times = append(times, time.Since(start))
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(len(times)), "mean-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
