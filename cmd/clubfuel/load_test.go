package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"clubfuel/bot/discordtest"
	"clubfuel/sessions"
)

// The benchmarks drive the real binary through the fake, from gateway event to
// callback, beside the floor: a bare discordgo bot that stores nothing. The two
// take turns, so that a busy machine slows both alike. Each has a fixed size:
//
//	go test -run '^$' -bench . -benchtime 1x ./cmd/clubfuel
const (
	crowd       = 50
	itemsPerDay = 20 // a member then moves on to the next day, so that lists stay ordinary
	turns       = 10
)

// A load is a running bot and the members who use it.
type load struct {
	*child
	members  []*discordtest.Person
	rounds   int             // each member has added so many items
	took     []time.Duration // by each add
	duration time.Duration   // of all turns together
}

func startLoad(b *testing.B, binary func() (string, error)) *load {
	s := newSiteOn(b, discordtest.NewLean(b))
	s.binary = binary
	l := &load{child: s.start()}
	for n := range crowd {
		l.members = append(l.members, s.discord.Person(fmt.Sprint("Member ", n)))
	}
	l.add(2, crowd) // to warm up
	l.took, l.duration = nil, 0
	return l
}

// add has each member add so many items, with so many members at it at once.
func (l *load) add(items, atOnce int) {
	yearAgo := lunchtime().AddDate(-1, 0, 0)
	queues := make([][]*discordtest.Interaction, crowd)
	for m, member := range l.members {
		for n := l.rounds; n < l.rounds+items; n++ {
			queues[m] = append(queues[m], member.At(yearAgo.AddDate(0, 0, n/itemsPerDay)).Command(addLine("enchilada")))
		}
	}
	l.rounds += items

	took := make([][]time.Duration, crowd)
	var group errgroup.Group
	group.SetLimit(atOnce)
	begun := time.Now()
	for m, queue := range queues {
		group.Go(func() (err error) {
			took[m], err = timeAdds(queue)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		l.site.tb.Fatal(err)
	}
	l.duration += time.Since(begun)
	l.took = append(l.took, slices.Concat(took...)...)
}

func timeAdds(queue []*discordtest.Interaction) (took []time.Duration, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	for _, add := range queue {
		begun := time.Now()
		reply, err := add.Send().Await(ctx)
		took = append(took, time.Since(begun))
		if err != nil {
			return nil, err
		}
		if text := reply.Text(); !strings.Contains(text, "320 (144) enchilada") {
			return nil, fmt.Errorf("an add was refused: %s", text)
		}
	}
	return took, nil
}

func (l *load) rate() float64 { return float64(len(l.took)) / l.duration.Seconds() }

// verify kills the bot and counts the items that it had confirmed.
func (l *load) verify() {
	tb := l.site.tb
	l.kill()
	store, err := sessions.Open(l.site.database())
	if err != nil {
		tb.Fatal(err)
	}
	defer store.Close()
	for _, member := range l.members {
		session, err := store.Lock(sessions.Key{Guild: member.GuildID, User: member.ID}, "")
		if err != nil {
			tb.Fatal(err)
		}
		diary, err := session.Diary()
		session.Unlock()
		if err != nil || len(diary) != l.rounds {
			tb.Fatalf("%s has %d items of %d: %v", member.Name, len(diary), l.rounds, err)
		}
	}
}

// memory returns a figure of Linux's about the process in MiB, and elsewhere zero.
func (c *child) memory(figure string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", c.cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), figure+":")
	var kib float64
	_, _ = fmt.Sscan(rest, &kib)
	return kib / 1024
}

// percentile is in milliseconds.
func percentile(took []time.Duration, percent int) float64 {
	return slices.Sorted(slices.Values(took))[len(took)*percent/100].Seconds() * 1000
}

func reportMetrics(b *testing.B, metrics map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}

// compare has the floor and the bot take turns at the same work.
func compare(b *testing.B, items, atOnce int) (floor, bot *load) {
	floor, bot = startLoad(b, floorBinary), startLoad(b, clubfuelBinary)
	for b.Loop() {
		for range turns {
			floor.add(items, atOnce)
			bot.add(items, atOnce)
		}
	}
	return floor, bot
}

func BenchmarkAddOneAtATime(b *testing.B) {
	floor, bot := compare(b, 10, 1)
	reportMetrics(b, map[string]float64{
		"floor-median-ms": percentile(floor.took, 50),
		"median-ms":       percentile(bot.took, 50),
		"p99-ms":          percentile(bot.took, 99),
		"times-floor":     percentile(bot.took, 50) / percentile(floor.took, 50),
	})
	bot.verify()
}

func BenchmarkFiftyMembersAtOnce(b *testing.B) {
	floor, bot := compare(b, 40, crowd)
	reportMetrics(b, map[string]float64{
		"floor-replies/s": floor.rate(),
		"replies/s":       bot.rate(),
		"of-floor":        bot.rate() / floor.rate(),
		"p99-ms":          percentile(bot.took, 99),
		"peak-MiB":        bot.memory("VmHWM"),
	})
	bot.verify()
}

func BenchmarkMemoryOver200000(b *testing.B) {
	const steps, perStep = 4, 50_000
	bot := startLoad(b, clubfuelBinary)
	metrics := map[string]float64{}
	for b.Loop() {
		for step := 1; step <= steps; step++ {
			for range turns {
				bot.add(perStep/turns/crowd, crowd)
			}
			metrics[fmt.Sprintf("MiB-at-%03dk", step*perStep/1000)] = bot.memory("VmRSS")
		}
	}
	metrics["peak-MiB"] = bot.memory("VmHWM")
	reportMetrics(b, metrics)
	bot.verify()
}
