package sessions

import (
	"database/sql"
	"errors"
	"slices"
	"time"

	"clubfuel/nutrition"
)

// UndoLife is how long a change can be undone.
const UndoLife = 30 * 24 * time.Hour

// Why Undo changed nothing.
var (
	ErrNoSuchChange  = errors.New("no such change")
	ErrAlreadyUndone = errors.New("the change is undone already")
	ErrGone          = errors.New("what the change added is gone already")
	ErrSuperseded    = errors.New("a later change stands on this one")
)

// A Record is a step of the undo history.
type Record struct {
	ID     ID
	Kind   Kind
	Day    nutrition.Date
	Undone bool
}

// A Reversal is what Undo did.
type Reversal struct {
	Record
	Removed, Restored           []Entry
	RemovedFoods, RestoredFoods []Food
}

func (s *Session) record(condition string, args ...any) (Record, bool, error) {
	scan := func(rows *sql.Rows, r *Record) error { return rows.Scan(&r.ID, &r.Kind, &r.Day, &r.Undone) }
	return first(s.store.readers, scan,
		`SELECT id, kind, day, undone FROM changes WHERE member = ? AND `+condition+` ORDER BY id DESC LIMIT 1`,
		append([]any{s.member.row}, args...)...)
}

// Record finds one of the member's own changes.
func (s *Session) Record(id ID) (record Record, found bool, err error) { return s.record(`id = ?`, id) }

// LastChange returns the latest change that is in force; its ID is zero if none is.
func (s *Session) LastChange() (Record, error) {
	if s.last == nil {
		last, _, err := s.record(`NOT undone`)
		if err != nil {
			return Record{}, err
		}
		s.last = &last
	}
	return *s.last, nil
}

// LastReset returns the latest reset of a day that is in force, or zero.
func (s *Session) LastReset(day nutrition.Date) (ID, error) {
	// The kind is spelled out so that SQLite can use its index of resets.
	reset, _, err := first(s.store.readers, scanValue[ID], `SELECT id FROM changes INDEXED BY changes_resets
		WHERE member = ? AND day = ? AND kind = 'reset' AND NOT undone ORDER BY id DESC LIMIT 1`, s.member.row, day)
	return reset, err
}

// Undo reverses one change, in whatever order, and keeps all others.
func (s *Session) Undo(id ID) (Reversal, error) {
	r, err := s.planReversal(id)
	if err != nil {
		return r, err
	}
	c := s.Note()
	c.rewrites = true
	c.next.targets = targetHistory{sexes: c.next.targets.sexes.without(id), goals: c.next.targets.goals.without(id)}
	for _, e := range r.Removed {
		c.lose(e)
	}
	for _, e := range r.Restored {
		c.gain(e)
	}
	c.step(func(t *tx) { reverse(t, id, c.ID) })
	return r, c.Commit()
}

func (s *Session) planReversal(id ID) (r Reversal, err error) {
	var found bool
	switch r.Record, found, err = s.Record(id); {
	case err != nil:
		return r, err
	case !found:
		return r, ErrNoSuchChange
	case r.Undone:
		return r, ErrAlreadyUndone
	case r.Kind == KindFood:
		return r, s.planFoodReversal(&r)
	}
	if r.Removed, err = s.entries(`? IN (origin, added_by) AND removed_by IS NULL ORDER BY day, id`, id); err != nil {
		return r, err
	}
	if len(r.Removed) == 0 && r.Kind == KindEdit {
		return r, ErrSuperseded
	}
	if len(r.Removed) == 0 && (r.Kind == KindAdd || r.Kind == KindImport) {
		return r, ErrGone
	}
	r.Restored, err = s.entries(`removed_by = ? ORDER BY day, id`, id)
	return r, err
}

func (s *Session) planFoodReversal(r *Reversal) error {
	var addedErr, removedErr error
	r.RemovedFoods, addedErr = s.foods(`added_by = ?`, r.ID)
	r.RestoredFoods, removedErr = s.foods(`removed_by = ?`, r.ID)
	if err := errors.Join(addedErr, removedErr); err != nil {
		return err
	}
	for _, food := range slices.Concat(r.RemovedFoods, r.RestoredFoods) {
		later, err := s.foods(`key = ? AND max(added_by, coalesce(removed_by, 0)) > ?`, food.Key, r.ID)
		if err != nil {
			return err
		}
		if len(later) > 0 {
			return ErrSuperseded
		}
	}
	return nil
}

// reverse undoes the change id, as the change undo.
func reverse(t *tx, id, undo ID) {
	// Edits to a line's items, and the choices made in them, go with the line.
	const withEdits = `SELECT ?2 UNION SELECT added_by FROM items WHERE member = ?1 AND origin = ?2`
	t.exec(`UPDATE changes SET undone = 1 WHERE member = ?1 AND id IN (`+withEdits+`)`, t.member, id)
	t.exec(`DELETE FROM choices WHERE member = ?1 AND added_by IN (`+withEdits+`)`, t.member, id)

	// The line's rows stay, marked, because its Again button still needs them.
	t.exec(`UPDATE items SET removed_by = ? WHERE member = ? AND origin = ? AND removed_by IS NULL`, undo, t.member, id)
	t.exec(`DELETE FROM items WHERE member = ?1 AND added_by = ?2 AND origin <> ?2`, t.member, id)
	for _, table := range []string{"sexes", "goals", "foods"} {
		t.exec(`DELETE FROM `+table+` WHERE member = ? AND added_by = ?`, t.member, id)
	}
	for _, table := range []string{"items", "foods"} {
		t.exec(`UPDATE `+table+` SET removed_by = NULL WHERE member = ? AND removed_by = ?`, t.member, id)
	}
}
