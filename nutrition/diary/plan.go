package diary

import (
	"slices"

	"clubfuel/nutrition"
)

// A Plan is what importing a file would do to a diary. New and Clashing
// together never take a day past nutrition.MaxItemsPerDay.
type Plan struct {
	New []Row
	// Clashing rows are new too, but their days may already hold the same
	// eating in another form. They are added only if the member says so.
	Clashing     []Row
	ClashingDays int
	Present      int // rows that the diary already has
	// FatAboveCalories counts the new and clashing rows whose fat x 9 is far
	// above their calories.
	FatAboveCalories int
	Skipped          []Skip
}

// Plan compares the contents with held, the member's whole diary. Each held
// item stands for at most one row: the one that it was imported from, or one
// that looks as it does now.
func (c Contents) Plan(held []Row, today nutrition.Date) Plan {
	keys := keysOf(c.Rows)
	m := bestMatch(keys, held)
	days := m.days(held)
	skipped := cloneSkips(c.Skipped)
	p := Plan{New: slices.Grow([]Row(nil), len(c.Rows)-m.pairs)}
	for i, row := range c.Rows {
		switch day := days[row.Date]; {
		case m.matched[keys[i]] > 0:
			m.matched[keys[i]]--
			p.Present++
		case row.Date > today:
			skipped.add(futureDate, row.Origin.Line)
		case day.items >= nutrition.MaxItemsPerDay:
			skipped.add(dayFull, row.Origin.Line)
		default:
			row.Fingerprint = fingerprint(row, keys[i])
			day.add(row)
			days[row.Date] = day
			p.New = append(p.New, row)
		}
	}
	p.Skipped = skipped
	p.review(days)
	return p
}

// review counts what the preview warns of, and moves the rows of clashing days
// out of New.
func (p *Plan) review(days map[nutrition.Date]plannedDay) {
	for _, day := range days {
		if day.clashes {
			p.ClashingDays++
		}
	}
	p.New = slices.DeleteFunc(p.New, func(row Row) bool {
		if !row.Plausible() {
			p.FatAboveCalories++
		}
		if days[row.Date].clashes {
			p.Clashing = append(p.Clashing, row)
		}
		return days[row.Date].clashes
	})
}

type plannedDay struct {
	items     int    // held and new
	unmatched []*Row // held items that the file doesn't account for
	clashes   bool
}

// add takes a new row. It sits safely beside an unmatched item only if both
// are single foods imported from one source.
func (d *plannedDay) add(row Row) {
	d.items++
	d.clashes = d.clashes || slices.ContainsFunc(d.unmatched, func(held *Row) bool {
		return held.Fingerprint == 0 || held.Source != row.Source || held.isTotal() || row.isTotal()
	})
}

// A match pairs held items with a file's rows.
type match struct {
	matched map[key]int // how many of the file's rows are held, for each key
	used    []bool      // for each held item
	pairs   int
}

// bestMatch tries imported keys first, which suits an app's file, and present
// keys first, which suits an export. They differ when one item has been edited
// or moved to look as another once did.
func bestMatch(keys []key, held []Row) match {
	wanted := map[key]int{}
	for _, k := range keys {
		wanted[k]++
	}
	present, imported := keysOf(held), make([]key, len(held))
	for i, row := range held {
		imported[i] = row.importedKey()
	}
	asImported, asPresent := matchBy(wanted, imported, present), matchBy(wanted, present, imported)
	if asPresent.pairs > asImported.pairs {
		return asPresent
	}
	return asImported
}

func matchBy(wanted map[key]int, first, second []key) match {
	m := match{matched: map[key]int{}, used: make([]bool, len(first))}
	for _, keys := range [][]key{first, second} {
		for i, k := range keys {
			if !m.used[i] && m.matched[k] < wanted[k] {
				m.used[i] = true
				m.matched[k]++
				m.pairs++
			}
		}
	}
	return m
}

func (m match) days(held []Row) map[nutrition.Date]plannedDay {
	days := map[nutrition.Date]plannedDay{}
	for i, row := range held {
		day := days[row.Date]
		day.items++
		if !m.used[i] {
			day.unmatched = append(day.unmatched, &held[i])
		}
		days[row.Date] = day
	}
	return days
}

func keysOf(rows []Row) []key {
	keys := make([]key, len(rows))
	for i, row := range rows {
		keys[i] = keyOf(row)
	}
	return keys
}
