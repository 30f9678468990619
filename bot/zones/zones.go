// Package zones finds time zones by the names that people type.
package zones

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for hosts that have no zone data
)

// names lists the places of the IANA time zone database (public domain), which
// Go can load but not list.
//
//go:embed names.txt
var names string

// A place is a name that stands for a zone. These are offered first, and most
// are Canadian ones that the database lacks.
type place struct{ name, zone string }

func nearby() []place {
	return []place{
		{"calgary", "America/Edmonton"}, {"mountain", "America/Edmonton"},
		{"victoria", "America/Vancouver"}, {"pacific", "America/Vancouver"},
		{"saskatoon", "America/Regina"}, {"central", "America/Winnipeg"},
		{"ottawa", "America/Toronto"}, {"quebec", "America/Toronto"}, {"eastern", "America/Toronto"},
		{"atlantic", "America/Halifax"}, {"newfoundland", "America/St_Johns"},
	}
}

func fold(name string) string {
	plain := strings.NewReplacer("_", " ", "-", " ", ".", "", "'", "", "’", "", "é", "e", "ã", "a").Replace(strings.ToLower(name))
	return strings.Join(strings.Fields(plain), " ")
}

// Find returns the zone meant by a full name or a city: toronto is America/Toronto.
func Find(text string) (zone string, found bool) {
	typed := fold(text)
	for _, p := range nearby() {
		if p.name == typed {
			return p.zone, true
		}
	}
	for name := range strings.FieldsSeq(names) {
		if fold(name) == typed || fold(path.Base(name)) == typed {
			return name, true
		}
	}
	return "", false
}

// Suggest lists the zones whose names hold the text, the likeliest first.
func Suggest(text string) []string {
	typed := fold(text)
	var likely, others []string
	for _, p := range nearby() {
		if strings.HasPrefix(p.name, typed) {
			likely = append(likely, p.zone)
		}
	}
	likely = slices.Compact(likely)
	for name := range strings.FieldsSeq(names) {
		switch {
		case slices.Contains(likely, name):
		case strings.HasPrefix(fold(path.Base(name)), typed):
			likely = append(likely, name)
		case strings.Contains(fold(name), typed):
			others = append(others, name)
		}
	}
	return append(likely, others...)
}

// A Cache loads each zone once. Its zero value is ready for concurrent use.
type Cache struct{ loaded sync.Map }

// Load returns the named zone, or fallback if the name is empty or unknown.
func (c *Cache) Load(name string, fallback *time.Location) *time.Location {
	if name == "" {
		return fallback
	}
	if zone, ok := c.loaded.Load(name); ok {
		return zone.(*time.Location)
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return fallback
	}
	c.loaded.Store(name, zone)
	return zone
}
