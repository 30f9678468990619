package foods

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

// longList is long enough for its index to be kept.
func longList() []Saved {
	list := make([]Saved, fewestSavedCached)
	for i := range list {
		list[i] = Saved{Name: fmt.Sprintf("zorp %c", 'p'+i), Facts: calories(100)}
	}
	return list
}

func TestAChangedSavedFoodIsSeenAtOnce(t *testing.T) {
	c, list := builtIn(t), longList()
	check := func(p Pantry, line, label, source string) {
		t.Helper()
		got := labels(c.Suggest(line, p))
		if len(got) == 0 || got[0] != label {
			t.Fatalf("Suggest(%q) = %q, want %q first", line, got, label)
		}
		if items := sureItems(c.Read(label, p)); len(items) != 1 || items[0].Source != source {
			t.Fatalf("%q logs %+v, want one item from %s", label, items, source)
		}
	}
	check(Pantry{Own: list}, "zor", "zorp p, 1 serving · 100 Cal", sourceOwn)
	list[0].Facts = calories(250)
	check(Pantry{Own: list}, "zor", "zorp p, 1 serving · 250 Cal", sourceOwn)
	list[0].Name = "flarb"
	check(Pantry{Own: list}, "flar", "flarb, 1 serving · 250 Cal", sourceOwn)
	check(Pantry{Club: list}, "flar", "flarb, 1 serving · 250 Cal", sourceClub)
}

func TestMembersShareOnlyTheClubsNames(t *testing.T) {
	c, club := builtIn(t), longList()
	const name = "zorp and 2 eggs"
	var members sync.WaitGroup
	members.Go(func() {
		p := Pantry{Club: club, Learned: []Learned{learn(name, 100, amount(1, "", 0))}}
		if got := c.Read(name, p); len(got) != 1 {
			t.Errorf("the member's own name reads as %q", summary(got))
		}
	})
	members.Go(func() { c.Suggest(name, Pantry{Club: club}) })
	members.Wait()
	if got := summary(c.Read(name, Pantry{Club: club})); !strings.HasSuffix(got, " + egg, 2 large") {
		t.Errorf("another member's name reads as %q", got)
	}
}

func TestAnIndexGoesWithItsList(t *testing.T) {
	c := *builtIn(t)
	c.saved = &indexCache[Saved, savedIndex]{}
	kept := func() (n int) {
		for range c.saved.byList.Range {
			n++
		}
		return n
	}
	list := longList()
	c.Suggest("z", Pantry{Own: list})
	c.Suggest("zo", Pantry{Own: list})
	if n := kept(); n != 1 {
		t.Fatalf("%d indexes are kept for one list", n)
	}
	runtime.KeepAlive(list)
	for deadline := time.Now().Add(time.Minute); kept() > 0; runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatal("the index outlives its list")
		}
	}
}
