package main

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"clubfuel/bot/discordtest"
	"clubfuel/nutrition"
	"clubfuel/sessions"
)

const (
	seededPerDay = 7
	sampled      = 40 // members whose commands are timed
	restarts     = 9
)

// A seededClub is a site whose database already holds diaries.
type seededClub struct {
	*site
	members []*discordtest.Person
	took    map[string][]time.Duration // by what was timed
}

func seedClub(b *testing.B, members, days int) *seededClub {
	c := &seededClub{site: newSiteOn(b, discordtest.NewLean(b)), took: map[string][]time.Duration{}}
	store, err := sessions.Open(c.database())
	if err != nil {
		b.Fatal(err)
	}
	defer store.Close()
	for n := range members {
		member := c.discord.Person(fmt.Sprint("Member ", n)).At(lunchtime())
		if err := seedDiary(store, member, days); err != nil {
			b.Fatal(err)
		}
		if n%(members/sampled) == 0 {
			c.members = append(c.members, member)
		}
	}
	return c
}

func seedDiary(store *sessions.Store, member *discordtest.Person, days int) error {
	session, err := store.Lock(sessions.Key{Guild: member.GuildID, User: member.ID}, "")
	if err != nil {
		return err
	}
	defer session.Unlock()
	today := nutrition.DateOf(member.Time)
	change := session.Begin(sessions.KindImport, today)
	change.SetProfile(sessions.Profile{Name: member.Name, Told: true})
	for n := range days * seededPerDay {
		facts := nutrition.FromGrams(10*nutrition.One, 20*nutrition.One, nutrition.Amount(n%50)*nutrition.One)
		change.Add(sessions.Entry{
			Date: today - nutrition.Date(days-1-n/seededPerDay),
			Item: nutrition.Item{Name: fmt.Sprint("chicken dish ", n%200), Facts: facts},
		})
	}
	return change.Commit()
}

// settle lets the bot make its daily backup, which would otherwise run beside the timed commands.
func (c *seededClub) settle() {
	bot := c.start()
	bot.await("the daily backup", func() bool {
		made, _ := filepath.Glob(filepath.Join(c.database()+".backups", "????-??-??.db"))
		return len(made) > 0
	})
	bot.terminate()
}

// measure times a start, and each sampled member's first commands after it,
// when nothing of theirs is in memory yet.
func (c *seededClub) measure() {
	var bot *child
	c.timed("start", func() { bot = c.start() })
	for _, member := range c.members {
		var day, added discordtest.Reply
		c.timed("log", func() { day = member.Run("/log") })
		c.timed("suggest", func() { member.Suggest("/add food:chick") })
		c.timed("add", func() { added = member.Run(addLine("enchilada")) })
		mustSay(c.tb, day.Text(), "chicken dish")
		mustSay(c.tb, added.Text(), "enchilada")
	}
	bot.terminate()
}

func (c *seededClub) timed(what string, do func()) {
	begun := time.Now()
	do()
	c.took[what] = append(c.took[what], time.Since(begun))
}

// BenchmarkMillionItems compares 400 members who have a year of diary each with
// a tenth of that, made either way. Each ratio is to the faster small club.
func BenchmarkMillionItems(b *testing.B) {
	large, fewer, shorter := seedClub(b, 400, 365), seedClub(b, 40, 365), seedClub(b, 400, 36)
	clubs := []*seededClub{large, fewer, shorter}
	for _, club := range clubs {
		club.settle()
	}
	for b.Loop() {
		for range restarts {
			for _, club := range clubs {
				club.measure()
			}
		}
	}
	metrics := map[string]float64{}
	for what, took := range large.took {
		metrics[what+"-ms"] = percentile(took, 50)
		metrics[what+"-ratio"] = percentile(took, 50) / min(percentile(fewer.took[what], 50), percentile(shorter.took[what], 50))
	}
	reportMetrics(b, metrics)
}
