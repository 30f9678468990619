package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkImport times a file from the command to "Imported", while another
// member keeps adding.
func BenchmarkImport(b *testing.B) {
	for _, rows := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			s := newSite(b)
			bot := s.start()
			var file strings.Builder
			file.WriteString("Date,Food Name,Amount,Energy (kcal),Fat (g),Protein (g),Carbs (g)\n")
			for n := range rows {
				day := time.Now().AddDate(0, 0, -2-n/itemsPerDay).Format(time.DateOnly)
				fmt.Fprintf(&file, "%s,\"Food, of kind %d\",1.00 cup,%d.25,3.5,6,27\n", day, n, 100+n%400)
			}
			upload := s.discord.Upload("diary.csv", []byte(file.String()))

			var others []time.Duration
			var took time.Duration
			for b.Loop() {
				ann, done := s.discord.Person("Ann"), make(chan struct{})
				begun := time.Now()
				go func() {
					defer close(done)
					imported := ann.Press(ann.Run("/diary import file:"+upload).Message, "Import")
					took = time.Since(begun)
					mustSay(b, imported.Text(), "Imported", fmt.Sprintf("%d,000 items", rows/1000))
				}()
				for waiting := true; waiting; {
					sent := time.Now()
					mustSay(b, s.discord.Person("Bo").Run(addLine("enchilada")).Text(), "320 (144) enchilada")
					others = append(others, time.Since(sent))
					select {
					case <-done:
						waiting = false
					case <-time.After(20 * time.Millisecond):
					}
				}
			}
			reportMetrics(b, map[string]float64{
				"import-s": took.Seconds(), "slowest-other-add-s": slices.Max(others).Seconds(), "peak-MiB": bot.memory("VmHWM"),
			})
		})
	}
}
