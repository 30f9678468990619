package zones

import (
	"slices"
	"testing"
	"time"
)

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{
		"Toronto": "America/Toronto", "america/new york": "America/New_York", "Calgary": "America/Edmonton",
		"St. John's": "America/St_Johns", "Montréal": "America/Montreal", "utc": "UTC", "Local": "", "../etc": "", "": "",
	} {
		if got, found := Find(typed); got != want || found != (want != "") {
			t.Errorf("Find(%q) = %q, %v; want %q", typed, got, found, want)
		}
	}
}

func TestEverySuggestionIsFoundAndLoads(t *testing.T) {
	var cache Cache
	all := Suggest("")
	for _, name := range all {
		if found, _ := Find(name); found != name || cache.Load(name, time.UTC).String() != name {
			t.Errorf("%s is found as %q and loads as %v", name, found, cache.Load(name, time.UTC))
		}
	}
	if all[0] != "America/Edmonton" || !slices.Equal(Suggest("berl"), []string{"Europe/Berlin"}) {
		t.Errorf("suggested %v first, and %v for berl", all[0], Suggest("berl"))
	}
}
