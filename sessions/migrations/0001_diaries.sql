-- Amounts are millionths, and NULL where unknown. A day counts from 1970-01-01.
-- IDs other than members.id and Discord's own are microseconds since 1970.
--
-- Whatever can be undone names the change that added it, and the change that
-- removed it. Undo reverses those marks; removed rows go when their change expires.

CREATE TABLE members (
    id      INTEGER PRIMARY KEY,
    guild   TEXT NOT NULL,
    user    TEXT NOT NULL, -- empty for the row that owns the club's menu
    name    TEXT NOT NULL,
    zone    TEXT NOT NULL,
    private INTEGER NOT NULL,
    told    INTEGER NOT NULL,
    UNIQUE (guild, user)
) STRICT;

CREATE TABLE changes (
    member INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    day    INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (member, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX changes_resets ON changes (member, day) WHERE kind = 'reset';

-- An edit removes a row and adds one with the same id and origin.
CREATE TABLE items (
    member      INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    id          INTEGER NOT NULL,
    added_by    INTEGER NOT NULL,
    removed_by  INTEGER,
    origin      INTEGER NOT NULL,
    copy_of     INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    name        TEXT NOT NULL,
    calories    INTEGER NOT NULL,
    fat         INTEGER,
    protein     INTEGER,
    carbs       INTEGER,
    count       INTEGER NOT NULL,
    unit        TEXT NOT NULL,
    grams       INTEGER NOT NULL,
    source      TEXT NOT NULL,
    PRIMARY KEY (member, day, id, added_by)
) STRICT, WITHOUT ROWID;

CREATE INDEX items_removed ON items (removed_by) WHERE removed_by IS NOT NULL;

-- The totals of each logged day, so that rosters and trends read no items.
CREATE TABLE days (
    member               INTEGER NOT NULL,
    day                  INTEGER NOT NULL,
    items                INTEGER NOT NULL,
    calories             INTEGER NOT NULL,
    fat_calories         INTEGER NOT NULL,
    unknown_fat_calories INTEGER NOT NULL,
    fat                  INTEGER NOT NULL,
    protein              INTEGER NOT NULL,
    carbs                INTEGER NOT NULL,
    PRIMARY KEY (member, day)
) STRICT, WITHOUT ROWID;

-- In these two, the latest row whose from_day has come is the one in force.
CREATE TABLE sexes (
    member   INTEGER NOT NULL,
    added_by INTEGER NOT NULL,
    from_day INTEGER NOT NULL,
    sex      TEXT NOT NULL,
    PRIMARY KEY (member, added_by)
) STRICT, WITHOUT ROWID;

CREATE TABLE goals (
    member      INTEGER NOT NULL,
    added_by    INTEGER NOT NULL,
    from_day    INTEGER NOT NULL,
    calories    INTEGER NOT NULL, -- 0 leaves the default
    fat_percent INTEGER NOT NULL, -- likewise
    staff_user  TEXT NOT NULL,
    staff_name  TEXT NOT NULL,
    PRIMARY KEY (member, added_by)
) STRICT, WITHOUT ROWID;

CREATE TABLE foods (
    member     INTEGER NOT NULL,
    key        TEXT NOT NULL,
    added_by   INTEGER NOT NULL,
    removed_by INTEGER,
    name       TEXT NOT NULL,
    line       TEXT NOT NULL, -- a meal's; empty for a food
    calories   INTEGER NOT NULL,
    fat        INTEGER,
    protein    INTEGER,
    carbs      INTEGER,
    PRIMARY KEY (member, key, added_by)
) STRICT, WITHOUT ROWID;

-- The food that a member meant by a phrase. The latest row counts.
CREATE TABLE choices (
    member   INTEGER NOT NULL,
    added_by INTEGER NOT NULL,
    phrase   TEXT NOT NULL,
    ref      TEXT NOT NULL,
    PRIMARY KEY (member, added_by, phrase)
) STRICT, WITHOUT ROWID;

CREATE TABLE drafts (
    id     INTEGER PRIMARY KEY,
    member INTEGER NOT NULL,
    body   BLOB NOT NULL
) STRICT;

CREATE TABLE clubs (
    guild         TEXT PRIMARY KEY,
    channel       TEXT NOT NULL,
    role          TEXT NOT NULL,
    zone          TEXT NOT NULL,
    audience      TEXT NOT NULL, -- IDs, separated by spaces
    board_channel TEXT NOT NULL,
    board_message TEXT NOT NULL,
    board_nonce   TEXT NOT NULL,
    board_day     INTEGER NOT NULL
) STRICT;

-- Interactions that have changed something, so that none does so twice.
CREATE TABLE handled (
    interaction TEXT PRIMARY KEY,
    at          INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Holds a row while erased bytes may remain in the files.
CREATE TABLE unscrubbed (at INTEGER PRIMARY KEY) STRICT;
