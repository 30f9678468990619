package bot_test

import (
	"slices"
	"strings"
	"testing"

	"clubfuel/bot/discordtest"
)

func TestLateAndRepeatedPressesDoNoHarm(t *testing.T) {
	c := newClub(t)
	ann := c.Person("Ann")
	twice := func(m discordtest.Message, label, says string) {
		t.Helper()
		id := m.Controls[slices.IndexFunc(m.Controls, func(c discordtest.Control) bool { return c.Label == label })].CustomID
		ann.PressID(m, id)
		before := ann.Run("/diary export").Files[0].Data
		mustSay(t, ann.PressID(m, id), says)
		if after := ann.Run("/diary export").Files[0].Data; string(after) != string(before) {
			t.Errorf("a second %s changed\n%s\nto\n%s", label, before, after)
		}
	}
	ann.Run("/add food:soup calories:100 day:yesterday")
	pie := ann.Run("/add food:pie calories:300")
	twice(ann.Run("/add food:tea calories:5").Message, "Undo", "Already undone")
	twice(ann.Run("/log day:yesterday").Message, "Copy to today", "Already copied")
	twice(ann.Run("/log").Message, "Undo last change", "Already undone")
	twice(ann.Pick(ann.Run("/log").Message, "pie").Message, "Remove", "already gone")
	twice(pie.Message, "Undo", "Already gone")
	twice(ann.Run("/add food:zorblat").Message, "Log as 0 calories", "Already answered")
	twice(ann.Run("/diary import file:"+c.Upload("d.csv", []byte("date,food,calories\n2024-01-15,stew,5\n"))).Message, "Import", "already imported")
	twice(ann.Run("/newclient").Message, "Undo", "Already undone")
}

func TestTryAgainKeepsALongEntry(t *testing.T) {
	ann := newClub(t).Person("Ann")
	name := strings.Repeat("crème & brûlée; ", 30) + "100%"
	form := ann.Press(ann.Run("/add food:"+name+" fat:lots servings:2 day:yesterday").Message, "Try again").Form
	if form.Inputs[0].Value != name || form.Inputs[1].Value != "lots" {
		t.Fatalf("the form holds %+v", form.Inputs)
	}
	mustSay(t, ann.Submit(form, map[string]string{"fat": "10"}), "Added to yesterday", "180 (180) crème & brûlée")
}

func TestAnUnknownFoodTakesFiguresWhateverItsCount(t *testing.T) {
	ann := newClub(t).Person("Ann")
	for typed, want := range map[string]string{
		"2 zorblat": "180 (180) zorblat", "200 quux": "90 (90) 200 quux", "60 flarbnog servings:2": "180 (180) 60 flarbnog",
	} {
		asked := ann.Press(ann.Run("/add food:"+typed).Message, "Enter figures")
		if asked.Form == nil {
			t.Fatalf("%s opens no form:\n%s", typed, asked.Text())
		}
		mustSay(t, ann.Submit(asked.Form, map[string]string{"fat": "10"}), want)
	}
}
