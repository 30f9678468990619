package sessions

import (
	"errors"

	"clubfuel/nutrition"
)

// ErrDayFull refuses a change that would take a day past its limit of items.
var ErrDayFull = errors.New("the day is full")

// A Kind says what a change did. The values are stored.
type Kind string

// The kinds of change that can be undone.
const (
	KindAdd    Kind = "add"
	KindEdit   Kind = "edit"
	KindRemove Kind = "remove"
	KindImport Kind = "import"
	KindReset  Kind = "reset"
	KindSex    Kind = "sex"
	KindGoal   Kind = "goal"
	KindFood   Kind = "food"
)

// A Change collects what one interaction does to a session. Nothing happens
// until Commit, and then all of it or none.
type Change struct {
	ID ID

	session *Session
	record  *Record // nil unless this is a new step of the undo history
	steps   []func(*tx)
	err     error // the first of any step that could not be prepared

	next   member // the member as the change leaves them
	added  []Entry
	totals map[nutrition.Date]nutrition.Totals // what each day gains or loses
	// rewrites is set by any step but adding items: memory is then dropped
	// rather than patched.
	rewrites bool
}

// Begin starts a change that Undo can reverse. The day is the one to show then.
func (s *Session) Begin(kind Kind, day nutrition.Date) *Change {
	c := s.Note()
	c.record = &Record{ID: c.ID, Kind: kind, Day: day}
	c.step(func(t *tx) {
		t.exec(`INSERT INTO changes (member, id, kind, day) VALUES (?, ?, ?, ?)`, t.member, c.ID, kind, day)
	})
	return c
}

// Note starts a change that is no step of the undo history: settings and drafts.
func (s *Session) Note() *Change {
	return &Change{ID: s.store.newID(), session: s, next: *s.member, totals: map[nutrition.Date]nutrition.Totals{}}
}

// Extend starts a change that is undone together with an earlier addition, or
// by itself if that one is not in force.
func (s *Session) Extend(addition ID, day nutrition.Date) (*Change, error) {
	record, found, err := s.Record(addition)
	if err != nil {
		return nil, err
	}
	if !found || record.Undone {
		return s.Begin(KindAdd, day), nil
	}
	c := s.Note()
	c.ID = addition
	return c, nil
}

func (c *Change) step(run func(*tx)) { c.steps = append(c.steps, run) }

// SetProfile replaces the member's name and settings.
func (c *Change) SetProfile(p Profile) { c.next.profile = p }

// Commit writes the change to disk, and then to memory.
func (c *Change) Commit() error {
	if err := errors.Join(c.err, c.checkRoom()); err != nil {
		return err
	}
	s := c.session
	if err := s.store.writer.write(c.write); err != nil {
		return err
	}
	s.interaction = ""
	s.member = &c.next
	if c.rewrites {
		s.forgetDiary()
		return nil
	}
	s.remember(c.added)
	if c.record != nil {
		s.last = c.record
	}
	return nil
}

// checkRoom lets a day pass its limit only by an undo, which must never fail
// for want of room.
func (c *Change) checkRoom() error {
	if len(c.added) == 0 {
		return nil
	}
	for day, gain := range c.totals {
		if gain.Items <= 0 {
			continue
		}
		held, err := c.session.countOn(day)
		if err != nil {
			return err
		}
		if held+gain.Items > nutrition.MaxItemsPerDay {
			return ErrDayFull
		}
	}
	return nil
}

func (c *Change) write(t *tx) {
	s, p := c.session, c.next.profile
	t.claim(s.interaction, s.store.newID())
	if t.err == nil && (!s.Stored() || p != s.member.profile) {
		c.next.row, _, t.err = first(t.stmts, scanValue[int64], `
			INSERT INTO members (guild, user, name, zone, private, told) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET
				name = excluded.name, zone = excluded.zone, private = excluded.private, told = excluded.told
			RETURNING id`, s.key.Guild, s.key.User, p.Name, p.Zone, p.Private, p.Told)
	}
	t.member = c.next.row
	for _, step := range c.steps {
		step(t)
	}
	for day, gain := range c.totals {
		addToDay(t, day, gain)
	}
}
