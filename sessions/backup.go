package sessions

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"clubfuel/nutrition"
)

// BackupDays is how many days of automatic backups are kept.
const BackupDays = 14

// partialMark is in the name of a copy until it is whole.
const partialMark = ".partial-"

func backupFolder(path string) string { return path + ".backups" }

// Backup writes a consistent copy of the database, which a bot may be using, to
// a new file.
func Backup(ctx context.Context, path, dest string) error {
	if _, err := os.Lstat(dest); err == nil {
		return fmt.Errorf("%s exists already; give the name of a new file", dest)
	}
	if err := Check(ctx, path); err != nil {
		return err
	}
	db, _, err := openExisting(path, len(releasedMigrations()))
	if err != nil {
		return err
	}
	defer db.Close()
	return copyTo(ctx, db, dest)
}

func copyTo(ctx context.Context, db *sql.DB, dest string) error {
	partial, err := os.CreateTemp(filepath.Dir(dest), filepath.Base(dest)+partialMark) // mode 0600
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(dest), errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, realPath(partial.Name()))
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", dest, err)
	}
	return os.Rename(partial.Name(), dest)
}

// backupName begins with the UTC date, by which the backup expires.
func backupName(path string, now time.Time, suffix string) (string, error) {
	name := filepath.Join(backupFolder(path), now.UTC().Format(time.DateOnly)+suffix+".db")
	return name, os.MkdirAll(backupFolder(path), privateFolder)
}

func backupBeforeMigration(db *sql.DB, path string, format int) error {
	dest, err := backupName(path, time.Now(), fmt.Sprintf("-before-upgrade-from-format-%d", format))
	if err != nil {
		return err
	}
	return copyTo(context.Background(), db, dest)
}

// backUpDaily makes the day's backup if there is none. Old ones expire only
// after that, so a damaged database never costs its good backups.
func (s *Store) backUpDaily(ctx context.Context, now time.Time) error {
	s.wholeFile.Lock()
	defer s.wholeFile.Unlock()
	dest, err := backupName(s.path, now, "")
	if err != nil {
		return err
	}
	if _, err := os.Stat(dest); err != nil {
		if err := Backup(ctx, s.path, dest); err != nil {
			return err
		}
	}
	files, err := os.ReadDir(backupFolder(s.path))
	for _, file := range files {
		if backupExpired(file.Name(), now) {
			err = errors.Join(err, os.Remove(filepath.Join(backupFolder(s.path), file.Name())))
		}
	}
	return err
}

func backupExpired(name string, now time.Time) bool {
	made, err := time.Parse(time.DateOnly, name[:min(len(name), len(time.DateOnly))])
	if err != nil {
		return false // not one of ours
	}
	return strings.Contains(name, partialMark) || nutrition.DateOf(now.UTC())-nutrition.DateOf(made) >= BackupDays
}
