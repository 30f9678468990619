package sessions

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
)

// ErrNotScrubbed means that a member is erased, but that their bytes may remain
// in the files until Upkeep succeeds in rewriting them.
var ErrNotScrubbed = errors.New("the files are not rewritten yet")

// erasedStaffName stands for whoever set a goal and has since been erased.
const erasedStaffName = "former staff"

// Erase deletes all that the server holds on a member, from memory, the
// database and its journal. The caller must hold no session.
func (s *Store) Erase(ctx context.Context, key Key, interaction string) error {
	coached, err := s.deleteMember(key, interaction)
	if err != nil {
		return err
	}
	for _, user := range coached {
		other := s.cache.take(s, Key{key.Guild, user})
		other.mu.Lock()
		other.member = nil // its goals name the erased member
		other.Unlock()
	}
	if err := s.scrub(ctx); err != nil {
		return fmt.Errorf("%w: %w", ErrNotScrubbed, err)
	}
	return nil
}

// deleteMember returns the users whose goals the member had set as staff.
func (s *Store) deleteMember(key Key, interaction string) (coached []string, err error) {
	session, err := s.Lock(key, interaction)
	if err != nil {
		return nil, err
	}
	defer session.Unlock()
	err = s.writer.write(func(t *tx) {
		t.claim(interaction, s.newID())
		for _, table := range []string{"items", "days", "changes", "sexes", "goals", "foods", "choices", "drafts"} {
			t.exec(`DELETE FROM `+table+` WHERE member = ?`, session.member.row)
		}
		deleted := t.exec(`DELETE FROM members WHERE id = ?`, session.member.row)
		if t.err == nil {
			coached, t.err = all(t.stmts, scanValue[string], `
				UPDATE goals SET staff_user = '', staff_name = ?
				WHERE staff_user = ? AND member IN (SELECT id FROM members WHERE guild = ?)
				RETURNING (SELECT user FROM members WHERE id = member)`, erasedStaffName, key.User, key.Guild)
		}
		if deleted > 0 || len(coached) > 0 {
			t.exec(`INSERT INTO unscrubbed VALUES (?)`, s.newID())
		}
	})
	if err != nil {
		return nil, err
	}
	session.member = nil
	session.forgetDiary()
	slices.Sort(coached)
	return slices.Compact(coached), nil
}

// scrub rewrites the files if an erasure is waiting for that. secure_delete
// alone is not enough: moving rows between pages leaves copies in unused space.
func (s *Store) scrub(ctx context.Context) error {
	s.wholeFile.Lock()
	defer s.wholeFile.Unlock()
	if _, waiting, err := first(s.readers, scanValue[ID], `SELECT at FROM unscrubbed LIMIT 1`); !waiting {
		return err
	}
	return s.writer.alone(func(conn *sql.Conn) error {
		if _, err := conn.ExecContext(ctx, `VACUUM`); err != nil {
			return err
		}
		var busy, frames, moved int
		if err := conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved); err != nil {
			return err
		}
		if busy != 0 {
			return errors.New("a reader still holds the journal")
		}
		_, err := conn.ExecContext(ctx, `DELETE FROM unscrubbed`)
		return err
	})
}
