package sessions

import (
	"database/sql"
	"math"
	"sync"

	"clubfuel/nutrition"
)

// A Key names one user in one server.
type Key struct{ Guild, User string }

// MenuKey names the session that holds a club's saved foods.
func MenuKey(guild string) Key { return Key{Guild: guild} }

// A Profile is a member's name and settings.
type Profile struct {
	Name    string
	Zone    string // empty for the club's
	Private bool   // staff may not see the diary
	Told    bool   // has been told that staff can see diaries
}

// A Session is one member's state. Its methods are for whoever holds it, from
// Store.Lock until Unlock. The slices and maps that they return never change
// afterwards, and callers must not change them.
type Session struct {
	store *Store
	key   Key
	mu    sync.Mutex

	interaction string // the one being handled
	claimed     bool   // whether it has written anything yet

	// Memory holds only what has been asked for; nil means not loaded.
	member  *member
	days    map[nutrition.Date][]Entry
	last    *Record
	recent  []Entry
	shelf   *Shelf
	learned *learnedFoods
}

type member struct {
	row     int64 // zero until the first write
	profile Profile
	targets targetHistory
	// Whether these tables may hold anything, so that the usual reply reads none.
	unseenNotes, unannounced, discarded bool
}

// Lock waits for a member's session and loads it if need be. The interaction's
// first change counts once, however often it is delivered. Hold one member's
// session at a time; the menu's may be taken beside it.
func (s *Store) Lock(key Key, interaction string) (*Session, error) {
	session := s.cache.take(s, key)
	session.mu.Lock()
	session.interaction, session.claimed = interaction, false
	if err := session.ready(); err != nil {
		session.Unlock()
		return nil, err
	}
	return session, nil
}

func (s *Session) ready() error {
	if s.member == nil {
		if err := s.load(); err != nil {
			return err
		}
	}
	_ = s.deleteDiscarded() // the diary can be read even so, and Commit reports the fault
	return nil
}

// Unlock hands the session back.
func (s *Session) Unlock() {
	weight := emptyWeight + len(s.recent)
	for _, entries := range s.days {
		weight += len(entries)
	}
	if s.shelf != nil {
		weight += savedFoodWeight*len(s.shelf.Foods) + len(s.shelf.Choices)
	}
	if s.learned != nil {
		weight += len(s.learned.list) + len(s.learned.newer)
	}
	s.mu.Unlock()
	s.store.cache.give(s.key, weight)
}

func (s *Session) load() error {
	m, stored, err := first(s.store.readers, scanMember, `
		SELECT id, name, zone, private, told,
			EXISTS (SELECT 1 FROM notes WHERE member = members.id AND NOT seen),
			EXISTS (SELECT 1 FROM changes INDEXED BY changes_unannounced WHERE member = members.id AND unannounced),
			EXISTS (SELECT 1 FROM discarded WHERE member = members.id)
		FROM members WHERE guild = ? AND user = ?`, s.key.Guild, s.key.User)
	if err != nil {
		return err
	}
	if stored {
		targets, err := loadTargets(s.store.readers, `member = ?`, m.row, math.MinInt32, math.MaxInt32)
		if err != nil {
			return err
		}
		m.targets = targets[m.row]
	}
	s.member = &m
	return nil
}

func scanMember(rows *sql.Rows, m *member) error {
	p := &m.profile
	return rows.Scan(&m.row, &p.Name, &p.Zone, &p.Private, &p.Told, &m.unseenNotes, &m.unannounced, &m.discarded)
}

// forgetDiary drops what is loaded on demand, to be read again from disk.
func (s *Session) forgetDiary() {
	s.days, s.last, s.recent, s.shelf, s.learned = nil, nil, nil, nil, nil
}

// Key says whose session this is.
func (s *Session) Key() Key { return s.key }

// Stored reports whether the database holds anything on the member.
func (s *Session) Stored() bool { return s.member.row != 0 }

// Profile returns the member's name and settings.
func (s *Session) Profile() Profile { return s.member.profile }

// Rename keeps a stored member's display name current. For anyone else it
// stores nothing, and their first change carries the name.
func (s *Session) Rename(name string) error {
	if name == s.member.profile.Name {
		return nil
	}
	if s.Stored() {
		err := s.store.writer.write(func(t *tx) {
			t.exec(`UPDATE members SET name = ? WHERE id = ?`, name, s.member.row)
		})
		if err != nil {
			return err
		}
	}
	s.member.profile.Name = name
	return nil
}
