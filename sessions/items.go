package sessions

import (
	"database/sql"
	"slices"

	"clubfuel/nutrition"
)

const (
	maxDaysInMemory = 3
	recentItems     = 300
)

// An Entry is an item in a member's diary.
type Entry struct {
	ID   ID // the order within a day; an edit keeps it
	Date nutrition.Date
	nutrition.Item
	Origin      ID    // the change that first logged it
	CopyOf      ID    // the entry that it was copied from, if any
	Fingerprint int64 // the file row that it was imported from, if any
}

const entryColumns = `id, day, origin, copy_of, fingerprint, name, calories, fat, protein, carbs, count, unit, grams, source`

func scanEntry(rows *sql.Rows, e *Entry) error {
	return rows.Scan(&e.ID, &e.Date, &e.Origin, &e.CopyOf, &e.Fingerprint, &e.Name,
		&e.Calories, nullable{&e.Fat}, nullable{&e.Protein}, nullable{&e.Carbs},
		&e.Portion.Count, &e.Portion.Unit, &e.Portion.Grams, &e.Source)
}

// entries reads the member's rows that meet a condition, which is constant SQL.
func (s *Session) entries(condition string, args ...any) ([]Entry, error) {
	return all(s.store.readers, scanEntry, `SELECT `+entryColumns+` FROM items WHERE member = ? AND `+condition,
		append([]any{s.member.row}, args...)...)
}

// Entries returns a day's items in the order entered.
func (s *Session) Entries(day nutrition.Date) ([]Entry, error) {
	entries, loaded := s.days[day]
	if !loaded {
		var err error
		if entries, err = s.entries(`day = ? AND removed_by IS NULL ORDER BY id`, day); err != nil {
			return nil, err
		}
		if s.days == nil || len(s.days) >= maxDaysInMemory {
			s.days = map[nutrition.Date][]Entry{}
		}
		s.days[day] = entries
	}
	return slices.Clip(entries), nil
}

// Entry finds an item on whichever day it now is.
func (s *Session) Entry(id ID) (entry Entry, found bool, err error) {
	entries, err := s.entries(`id = ? AND removed_by IS NULL`, id)
	if err != nil || len(entries) == 0 {
		return Entry{}, false, err
	}
	return entries[0], true, nil
}

// Diary returns every item, oldest first.
func (s *Session) Diary() ([]Entry, error) {
	return s.entries(`removed_by IS NULL ORDER BY day, id`)
}

// Line returns the items that a change logged, each as last edited, whether or
// not they are still in the diary.
func (s *Session) Line(change ID) ([]Entry, error) {
	versions, err := s.entries(`origin = ? ORDER BY id, added_by DESC`, change)
	return slices.CompactFunc(versions, func(a, b Entry) bool { return a.ID == b.ID }), err
}

// Recent returns the latest items, oldest first.
func (s *Session) Recent() ([]Entry, error) {
	if s.recent == nil {
		entries, err := s.entries(`removed_by IS NULL ORDER BY day DESC, id DESC LIMIT ?`, recentItems)
		if err != nil {
			return nil, err
		}
		slices.Reverse(entries)
		s.recent = append([]Entry{}, entries...)
	}
	return slices.Clip(s.recent), nil
}

// remember appends committed entries to whichever lists are in memory.
func (s *Session) remember(added []Entry) {
	for _, e := range added {
		if entries, loaded := s.days[e.Date]; loaded {
			s.days[e.Date] = append(entries, e)
		}
	}
	if len(added) > recentItems {
		s.recent = nil
	} else if s.recent != nil {
		s.recent = append(s.recent, added...)
		s.recent = s.recent[max(len(s.recent)-recentItems, 0):]
	}
}

// Add logs an item, and returns the entry with its ID and Origin set.
func (c *Change) Add(e Entry) Entry {
	e.ID, e.Origin = c.session.store.newID(), c.ID
	c.insert(e)
	return e
}

// Replace puts an edited item, on the same day or another, in an entry's place.
func (c *Change) Replace(old Entry, day nutrition.Date, item nutrition.Item) Entry {
	c.Remove(old)
	edited := old
	edited.Date, edited.Item = day, item
	c.insert(edited)
	return edited
}

// Remove takes out an entry that was read under the present lock.
func (c *Change) Remove(e Entry) {
	c.rewrites = true
	c.lose(e)
	c.step(func(t *tx) {
		t.exec(`UPDATE items SET removed_by = ? WHERE member = ? AND day = ? AND id = ? AND removed_by IS NULL`,
			c.ID, t.member, e.Date, e.ID)
	})
}

func (c *Change) insert(entry Entry) {
	index := len(c.added)
	c.added = append(c.added, entry)
	c.gain(entry)
	c.step(func(t *tx) {
		e := &c.added[index]
		t.exec(`INSERT INTO items (member, added_by, `+entryColumns+`) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)`,
			t.member, c.ID, e.ID, e.Date, e.Origin, e.CopyOf, e.Fingerprint, e.Name,
			e.Calories, orNull(e.Fat), orNull(e.Protein), orNull(e.Carbs),
			e.Portion.Count, e.Portion.Unit, e.Portion.Grams, e.Source)
	})
}
