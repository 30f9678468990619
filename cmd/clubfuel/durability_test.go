package main

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"clubfuel/bot/discordtest"
)

func addLine(food string) string { return "/add food:" + food + " fat:16 protein:20 carbs:24" }

// exportedFoods lists the foods of a member's whole diary, in order.
func exportedFoods(t *testing.T, member *discordtest.Person) (foods []string) {
	t.Helper()
	export := member.Run("/diary export")
	if len(export.Files) == 0 {
		return nil
	}
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(export.Files[0].Data, []byte("\ufeff")))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		foods = append(foods, row[slices.Index(rows[0], "food")])
	}
	return foods
}

func wantDiary(t *testing.T, member *discordtest.Person, want ...string) {
	t.Helper()
	if got := exportedFoods(t, member); !slices.Equal(got, want) {
		t.Errorf("%s's diary holds %q, want %q", member.Name, got, want)
	}
}

// lunchtime is an hour at which a test cannot run into the club's midnight.
func lunchtime() time.Time { return time.Now().UTC().Truncate(24 * time.Hour).Add(-5 * time.Hour) }

func TestAMembersDay(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	bot := s.start()
	ann := s.discord.Person("Ann").At(lunchtime())

	mustSay(t, ann.Run("/help").Text(), "/fat", "/sex", "/add", "/log", "/newclient")
	mustSay(t, ann.Run("/sex sex:female").Text(), "2,000", "600", "30%")
	refused := ann.Run("/fat calories:90 fat:11")
	if ann.Press(refused.Message, "Try again").Form == nil {
		t.Error("Try again opens no form")
	}

	added := ann.Run(addLine("enchilada"))
	mustSay(t, added.Text(), "320 (144) enchilada", "2,000")
	again := ann.Press(added.Message, "Again")
	mustSay(t, again.Text(), "640")
	ann.Press(again.Message, "Undo")
	form := ann.Press(added.Message, "Add item").Form
	if form == nil {
		t.Fatal("Add item opens no form")
	}
	filled := map[string]string{form.Inputs[0].CustomID: "avocado", form.Inputs[1].CustomID: "30"}
	mustSay(t, ann.Submit(form, filled).Text(), "270 (270) avocado", "590")

	if own, posted := ann.Run("/log"), ann.Run("/log share:true"); !own.Private || posted.Private {
		t.Errorf("/log is private: %t; with share: %t", own.Private, posted.Private)
	}
	cleared := ann.Run("/newclient")
	mustSay(t, cleared.Text(), "2,500")
	ann.Press(cleared.Message, "Undo")
	wantDiary(t, ann, "enchilada", "avocado")
	mustSay(t, ann.At(lunchtime().Add(24*time.Hour)).Run("/log day:yesterday").Text(), "590", "2,000")

	bot.terminate()
	for _, typed := range []string{"enchilada", "avocado"} {
		if strings.Contains(bot.output(), typed) {
			t.Errorf("%q was logged", typed)
		}
	}
}

func TestSimultaneousAddsAllCount(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.start()
	ann := s.discord.Person("Ann").At(lunchtime())
	var want []string
	var adds []*discordtest.Interaction
	for n := range 40 {
		want = append(want, fmt.Sprintf("bite %02d", n))
		adds = append(adds, ann.Command(addLine(want[n])).Send())
	}
	for _, add := range adds {
		add.Reply()
	}
	if got := slices.Sorted(slices.Values(exportedFoods(t, ann))); !slices.Equal(got, want) {
		t.Errorf("the diary holds %q", got)
	}
	mustSay(t, ann.Run("/log").Text(), "12,800")
}

func TestButtonsAndRedeliveriesOutliveAKill(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	bot := s.start()
	ann := s.discord.Person("Ann").At(lunchtime())
	toast := ann.Command(addLine("toast")).Send()
	toast.Reply()
	jam := ann.Run(addLine("jam"))
	bot.kill()

	bot = s.start()
	toast.Send()
	bot.await("the redelivery to be handled", func() bool { return toast.Callbacks() == 2 })
	wantDiary(t, ann, "toast", "jam")
	ann.Press(jam.Message, "Undo")
	ann.Press(toast.Reply().Message, "Again")
	wantDiary(t, ann, "toast", "toast")
}

// An eater adds one item after another until the bot stops answering.
type eater struct {
	*discordtest.Person
	foods []string
	next  []*discordtest.Interaction
}

func (e *eater) prepare(count int) {
	e.next = nil
	for n := range count {
		e.next = append(e.next, e.Command(addLine(e.food(len(e.foods)+n))))
	}
}

func (e *eater) food(n int) string { return fmt.Sprintf("bite %03d", n) }

func (e *eater) eat(ctx context.Context, confirmed *atomic.Int32) {
	for len(e.next) > 0 {
		if _, err := e.next[0].Send().Await(ctx); err != nil {
			return
		}
		e.foods, e.next = append(e.foods, e.food(len(e.foods))), e.next[1:]
		confirmed.Add(1)
	}
}

func TestKillDuringAddsLosesNothing(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	bot := s.start()
	var eaters []*eater
	for _, name := range []string{"Ann", "Bob", "Cy", "Di"} {
		eaters = append(eaters, &eater{Person: s.discord.Person(name).At(lunchtime())})
	}
	for range 3 {
		killWhileEating(bot, eaters)
		bot = s.start()
		for _, e := range eaters {
			// The add that the kill cut short may or may not be on disk. Delivered again, it counts once.
			if len(e.next) > 0 {
				cut := e.next[0]
				before := cut.Callbacks()
				cut.Send()
				bot.await("the redelivery to be handled", func() bool { return cut.Callbacks() > before })
				e.foods = append(e.foods, e.food(len(e.foods)))
			}
			wantDiary(t, e.Person, e.foods...)
		}
	}
}

func killWhileEating(bot *child, eaters []*eater) {
	ctx, cancel := context.WithCancel(context.Background())
	var eating sync.WaitGroup
	defer eating.Wait()
	defer cancel()
	var confirmed atomic.Int32
	for _, e := range eaters {
		e.prepare(150)
	}
	for _, e := range eaters {
		eating.Go(func() { e.eat(ctx, &confirmed) })
	}
	bot.await("some adds", func() bool { return confirmed.Load() >= 20 })
	bot.kill()
}
