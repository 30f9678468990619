package sessions

import (
	"context"
	"log/slog"
	"time"
)

const (
	upkeepEvery = 10 * time.Minute
	// Discord replays an interaction only within minutes.
	handledLife = 24 * time.Hour
)

// Upkeep drops idle sessions, expires what has served its time and makes the
// daily backups, until ctx ends. Whatever fails is logged and tried again.
func (s *Store) Upkeep(ctx context.Context, log *slog.Logger) {
	for {
		s.upkeep(ctx, log, time.Now())
		select {
		case <-ctx.Done():
			return
		case <-time.After(upkeepEvery):
		}
	}
}

func (s *Store) upkeep(ctx context.Context, log *slog.Logger, now time.Time) {
	report := func(problem string, err error) {
		if err != nil && ctx.Err() == nil {
			log.Error(problem, "error", err)
		}
	}
	s.cache.dropIdle(now)
	report("cannot expire old drafts and undo history", s.expire(now))
	report("cannot finish an erasure", s.scrub(ctx))
	report("cannot make the daily backup", s.backUpDaily(ctx, now))
}

func (s *Store) expire(now time.Time) error {
	undoable := idAt(now.Add(-UndoLife))
	return s.writer.write(func(t *tx) {
		t.exec(`DELETE FROM handled WHERE at < ?`, idAt(now.Add(-handledLife)))
		t.exec(`DELETE FROM drafts WHERE id < ?`, idAt(now.Add(-draftLife)))
		t.exec(`DELETE FROM changes WHERE member IN (SELECT id FROM members) AND id < ?`, undoable)
		t.exec(`DELETE FROM items WHERE removed_by < ?`, undoable)
		t.exec(`DELETE FROM foods WHERE removed_by < ?`, undoable)
	})
}
