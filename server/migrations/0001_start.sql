-- One schema for both databases. On PostgreSQL, the type of bytes is renamed before this runs.
-- Never change a migration that has been released: add the next.
-- Times are Unix milliseconds. A week is the number of days from 1970 to its Monday.
-- A secret is stored only as its SHA-256.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE staff (name TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE);

CREATE TABLE sessions (
    hash TEXT PRIMARY KEY,
    name TEXT NOT NULL REFERENCES staff (name) ON DELETE CASCADE,
    expires_ms BIGINT NOT NULL
);

CREATE TABLE invites (hash TEXT PRIMARY KEY, uses BIGINT NOT NULL, expires_ms BIGINT NOT NULL);

CREATE TABLE couriers (
    id BIGINT PRIMARY KEY,
    recovery_hash TEXT NOT NULL UNIQUE,
    terms TEXT NOT NULL,
    keep_days BIGINT NOT NULL,
    consented_ms BIGINT NOT NULL,
    seen_week BIGINT NOT NULL
);

CREATE TABLE tokens (hash TEXT PRIMARY KEY, courier BIGINT NOT NULL REFERENCES couriers (id) ON DELETE CASCADE);
CREATE INDEX tokens_by_courier ON tokens (courier);

-- What the overview needs of a shift. `facts` is derived from the summary.
CREATE TABLE shifts (
    id TEXT PRIMARY KEY,
    courier BIGINT NOT NULL REFERENCES couriers (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    start_ms BIGINT NOT NULL,
    end_ms BIGINT NOT NULL,
    week BIGINT NOT NULL,
    city TEXT NOT NULL,
    platform TEXT NOT NULL,
    facts BLOB NOT NULL
);
CREATE INDEX shifts_by_courier ON shifts (courier, start_ms, end_ms);
CREATE INDEX shifts_by_week ON shifts (week);

-- The uploads themselves, as zlib-compressed JSON. They lie apart so that counting need not read them.
CREATE TABLE summaries (id TEXT PRIMARY KEY REFERENCES shifts (id) ON DELETE CASCADE, content BLOB NOT NULL);

CREATE TABLE recordings (
    id TEXT PRIMARY KEY,
    courier BIGINT NOT NULL REFERENCES couriers (id) ON DELETE CASCADE,
    week BIGINT NOT NULL,
    sha256 TEXT NOT NULL,
    bytes BIGINT NOT NULL,
    content BLOB NOT NULL
);
CREATE INDEX recordings_by_courier ON recordings (courier);

-- What must not come back: the random ids of erased shifts and recordings, and the hashes of dead
-- tokens. Nothing here says whose they were.
CREATE TABLE tombstones (id TEXT NOT NULL, kind TEXT NOT NULL, PRIMARY KEY (id, kind));

-- Rises with each change to a quarter's shifts, so that every instance knows what to count again.
CREATE TABLE quarters (quarter BIGINT PRIMARY KEY, version BIGINT NOT NULL);

-- `slot` is empty for the model, and a map pack's name.
CREATE TABLE assets (
    kind TEXT NOT NULL,
    slot TEXT NOT NULL,
    name TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    bytes BIGINT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (kind, slot)
);
