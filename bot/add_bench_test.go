package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"clubfuel/nutrition"
	"clubfuel/sessions"
)

// BenchmarkSuggestFromAnImportedDiary types food after food for a member who has
// imported 10,000 different ones, and who gives a new food's figures after each.
// The member and the club have each saved as many foods as they may.
func BenchmarkSuggestFromAnImportedDiary(b *testing.B) {
	store := openStore(b)
	c := newCaller(newBot(b, store, nil))
	session := must(store.Lock(sessions.Key{Guild: guild, User: c.user}, ""))
	change := session.Begin(sessions.KindImport, 0)
	kinds := strings.Fields("chicken rice bar yogurt pasta soup cookie salad wrap oatmeal")
	for i := range sessions.MaxLearnedFoods {
		name := fmt.Sprintf("Brand%d, %s with %s", i/100, kinds[i%10], kinds[i/10%10])
		item := nutrition.Item{Name: name, Facts: nutrition.FromGrams(nutrition.One, nutrition.One, 20*nutrition.One), Source: "Cronometer"}
		change.Add(sessions.Entry{Date: nutrition.Date(19000 + i/10), Item: item, Fingerprint: 1})
	}
	check(change.Commit())
	session.Unlock()
	for _, key := range []sessions.Key{{Guild: guild, User: c.user}, sessions.MenuKey(guild)} {
		session := must(store.Lock(key, ""))
		change := session.Begin(sessions.KindImport, 0)
		for i := range 200 {
			name := fmt.Sprintf("%s %s no. %d", kinds[i%10], kinds[i/10%10], i)
			change.SaveFood(sessions.Food{Key: name, Name: name, Facts: nutrition.Facts{Calories: 100 * nutrition.One}})
		}
		check(change.Commit())
		session.Unlock()
	}

	var times []time.Duration
	const line = "2 eggs and brand7 chicken with rice"
	for b.Loop() {
		for i := range len(line) + 1 {
			start := time.Now()
			c.send(discordgo.InteractionApplicationCommandAutocomplete, commandData("add", "food", line[:i]))
			times = append(times, time.Since(start))
		}
		c.run("add", "food", fmt.Sprint("stew number ", len(times)), "calories", "300")
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}
