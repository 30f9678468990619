package sessions

import (
	"errors"
	"flag"
	"log"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"clubfuel/nutrition"
)

const today nutrition.Date = 20540

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "30")); err != nil {
		log.Fatal(err)
	}
	goleak.VerifyTestMain(m)
}

func ann() Key { return Key{Guild: "club", User: "ann"} }

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func open(t *testing.T, path string) *Store {
	t.Helper()
	store := must(Open(path))
	t.Cleanup(func() { check(store.Close()) })
	return store
}

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "club #1 100%.db") }

func with(store *Store, key Key, use func(*Session)) {
	session := must(store.Lock(key, ""))
	defer session.Unlock()
	use(session)
}

func item(name string) nutrition.Item {
	return nutrition.Item{Name: name, Facts: nutrition.FromGrams(nutrition.Amount(len(name))*nutrition.One, 0, nutrition.One)}
}

func add(s *Session, day nutrition.Date, names ...string) ID {
	change := s.Begin(KindAdd, day)
	for _, name := range names {
		change.Add(Entry{Date: day, Item: item(name)})
	}
	check(change.Commit())
	return change.ID
}

func names(entries []Entry) string {
	var all []string
	for _, e := range entries {
		all = append(all, e.Name)
	}
	return strings.Join(all, " ")
}

func wantToday(t *testing.T, s *Session, want string) {
	t.Helper()
	if got := names(must(s.Entries(today))); got != want {
		t.Errorf("today holds %q, want %q", got, want)
	}
}

func TestAnInteractionCountsOnceAcrossRestarts(t *testing.T) {
	path := newPath(t)
	for _, want := range []error{nil, ErrRepeated} {
		store := open(t, path)
		s := must(store.Lock(ann(), "812"))
		change := s.Begin(KindAdd, today)
		change.Add(Entry{Date: today, Item: item("egg")})
		if err := change.Commit(); !errors.Is(err, want) {
			t.Errorf("Commit: %v, want %v", err, want)
		}
		wantToday(t, s, "egg")
		s.Unlock()
		check(store.Close())
	}
}

// Half of the writes fail, in batches with those that don't.
func TestSimultaneousWritesFailAlone(t *testing.T) {
	const writes = 200
	store := open(t, newPath(t))
	var all sync.WaitGroup
	for i := range writes {
		all.Go(func() {
			with(store, Key{"club", strconv.Itoa(i % 5)}, func(s *Session) {
				must(s.Entries(today))
				change := s.Begin(KindAdd, today)
				change.Add(Entry{Date: today, Item: item("egg")})
				var want error
				if i%2 == 1 {
					want = errNotSaved
					change.SetSex(today, nutrition.Female)
					change.step(func(t *tx) { t.exec(`INSERT INTO days (member) VALUES (NULL)`) })
				}
				if err := change.Commit(); !errors.Is(err, want) {
					t.Errorf("Commit: %v, want %v", err, want)
				}
			})
		})
	}
	all.Wait()
	for user := range 5 {
		with(store, Key{"club", strconv.Itoa(user)}, func(s *Session) {
			memory, disk := len(must(s.Entries(today))), len(must(s.Diary()))
			if memory != writes/10 || disk != memory || s.Targets(today).Sex != "" {
				t.Errorf("%d items in memory, %d on disk, %+v", memory, disk, s.Targets(today))
			}
		})
	}
}

func TestADayHasALimit(t *testing.T) {
	with(open(t, newPath(t)), ann(), func(s *Session) {
		add(s, today, strings.Fields(strings.Repeat("egg ", nutrition.MaxItemsPerDay))...)
		change := s.Begin(KindAdd, today)
		change.Add(Entry{Date: today, Item: item("one more")})
		if err := change.Commit(); !errors.Is(err, ErrDayFull) {
			t.Errorf("adding to a full day: %v", err)
		}
		change = s.Begin(KindEdit, today)
		change.Replace(must(s.Entries(today))[0], today, item("toast"))
		if err := change.Commit(); err != nil {
			t.Errorf("editing on a full day: %v", err)
		}
	})
}

func TestIdleSessionsAreDroppedAndLoadAgain(t *testing.T) {
	store := open(t, newPath(t))
	with(store, ann(), func(s *Session) { add(s, today, "egg") })
	held := must(store.Lock(Key{"club", "bo"}, ""))
	store.cache.dropIdle(time.Now().Add(idleAfter))
	if len(store.cache.slots) != 1 || store.cache.idleWeight != 0 {
		t.Errorf("%d sessions weighing %d stay; want only the one held", len(store.cache.slots), store.cache.idleWeight)
	}
	held.Unlock()
	with(store, ann(), func(s *Session) { wantToday(t, s, "egg") })
	with(store, Key{"another club", "ann"}, func(s *Session) { wantToday(t, s, "") })
}

func TestPastDaysKeepTheirLimits(t *testing.T) {
	with(open(t, newPath(t)), ann(), func(s *Session) {
		set := func(day nutrition.Date, step func(*Change)) {
			change := s.Begin(KindSex, day)
			step(change)
			check(change.Commit())
		}
		set(today-3, func(c *Change) { c.SetSex(today-3, nutrition.Female) })
		set(today-1, func(c *Change) { c.SetSex(today-1, nutrition.Male) })
		set(today, func(c *Change) { c.SetGoal(today, Goal{Limits: nutrition.Limits{Calories: 3000 * nutrition.One}}) })
		var got []string
		for _, day := range must(s.Days(today-4, today)) {
			got = append(got, day.Limits.Calories.Plain(0))
		}
		if want := "2000 2000 2000 2500 3000"; strings.Join(got, " ") != want {
			t.Errorf("limits %v, want %s", got, want)
		}
	})
}

func TestDraftsAreOwnedAndExpire(t *testing.T) {
	store := open(t, newPath(t))
	var id ID
	found := func(key Key) (found bool) {
		with(store, key, func(s *Session) { found = must(s.Draft(id, new(string))) })
		return found
	}
	with(store, Key{"club", "bo"}, func(s *Session) { add(s, today, "egg") })
	with(store, ann(), func(s *Session) {
		id = s.NewDraftID()
		note := s.Note()
		note.KeepDraft(id, "typed")
		check(note.Commit())
	})
	if !found(ann()) || found(Key{"club", "bo"}) {
		t.Error("a draft must be its owner's, and nobody else's")
	}
	if check(store.expire(time.Now().Add(draftLife + time.Second))); found(ann()) {
		t.Error("the draft has outlived its time")
	}
}
