package sessions

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	privateFile   = 0o600
	privateFolder = 0o700
	maxReaders    = 4

	// applicationID marks the file as Clubfuel's: "CLUB" in ASCII.
	applicationID = 0x434C5542

	// A larger file is checked page by page only with its daily backup, so that
	// starting takes the same time for every club.
	checkAtStartBytes = 8 << 20
)

var errDamaged = errors.New("SQLite's integrity check failed")

// realPath resolves links, so that two names for one database share one lock.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return path
}

// connect never creates a file. The options are in the address so that every
// connection of the pool has them.
func connect(path, options string, connections int) (*sql.DB, error) {
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(realPath(path)), "/"),
		RawQuery: "_pragma=busy_timeout(5000)&" + options,
	}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// prepareFile leaves a private database of the latest format at path. It writes
// nothing to a file that it refuses.
func prepareFile(path string, migrations []string) error {
	if err := checkNotLost(path); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return create(path, migrations)
	}
	if err != nil {
		return err
	}
	db, format, err := openExisting(path, len(migrations))
	if err != nil {
		return err
	}
	if info.Size() <= checkAtStartBytes {
		err = checkPages(context.Background(), db)
	}
	if err == nil && format > 0 && format < len(migrations) {
		err = backupBeforeMigration(db, path, format)
	}
	if err = errors.Join(err, db.Close()); err != nil {
		return explain(path, err)
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		// A restored copy may be readable by all. Not every disk has modes.
		_ = os.Chmod(path+suffix, privateFile)
	}
	return explain(path, migrate(path, migrations, format))
}

// checkNotLost refuses to start empty where there were diaries: that would hide
// the loss while the good backups expired.
func checkNotLost(path string) error {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		return nil
	}
	if backups, _ := os.ReadDir(backupFolder(path)); len(backups) > 0 {
		return fmt.Errorf("%w: %s is missing or empty, but it has backups in %s; restore one, or move that folder away to start afresh",
			ErrUnusable, path, backupFolder(path))
	}
	return nil
}

func create(path string, migrations []string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, privateFile)
	if err != nil {
		return fmt.Errorf("cannot create the database: %w", err)
	}
	_ = file.Chmod(privateFile) // for an empty file that was there already
	if err := file.Close(); err != nil {
		return err
	}
	return explain(path, migrate(path, migrations, 0))
}

// openExisting opens a database read-only and returns its format.
func openExisting(path string, latest int) (db *sql.DB, format int, err error) {
	if _, err := os.Stat(path); err != nil {
		return nil, 0, fmt.Errorf("no database at %s: %w", path, errors.Unwrap(err))
	}
	if db, err = connect(path, "mode=ro", 1); err != nil {
		return nil, 0, err
	}
	var application, tables int
	err = db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &format, &tables)
	switch {
	case err != nil:
		err = explain(path, err)
	case application != applicationID && tables > 0:
		err = fmt.Errorf("%w: %s belongs to another program; set CLUBFUEL_DB to another file", ErrUnusable, path)
	case format > latest:
		err = fmt.Errorf("%w: %s has format %d, from a newer Clubfuel (this one reads up to %d); it is untouched, so run the newer version",
			ErrUnusable, path, format, latest)
	}
	if err != nil {
		return nil, 0, errors.Join(err, db.Close())
	}
	return db, format, nil
}

// Check reads the whole database, which a bot may be using, and changes
// nothing. The error for a missing one matches fs.ErrNotExist.
func Check(ctx context.Context, path string) error {
	path = realPath(path)
	if err := checkNotLost(path); err != nil {
		return err
	}
	db, _, err := openExisting(path, len(releasedMigrations()))
	if err != nil {
		return err
	}
	defer db.Close()
	return explain(path, checkPages(ctx, db))
}

func checkPages(ctx context.Context, db *sql.DB) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	return nil
}

// explain adds the path to an error, and the remedy if it means damage.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	var code int
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		code = cause.Code() & 0xff // without the extended part
	}
	if errors.Is(err, errDamaged) || code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB {
		return fmt.Errorf("%w: %s is damaged (%w); it is left as it is, so restore a backup from %s as docs/running.md describes",
			ErrUnusable, path, err, backupFolder(path))
	}
	return fmt.Errorf("database %s: %w", path, err)
}
