-- Each numbered edition is kept, and names the models that labelled its shifts.

-- The id of the model. It is empty if the shift is in no figure. The server reads it from the summaries that are
-- already here when it opens the database.
ALTER TABLE shifts ADD COLUMN model TEXT NOT NULL DEFAULT '';

-- What the views of each edition show, compressed. A row never changes. `keep_days` is the shortest period that the
-- server or any courier had when it was published.
CREATE TABLE archive (
    number BIGINT PRIMARY KEY,
    published_ms BIGINT NOT NULL,
    keep_days BIGINT NOT NULL,
    content BLOB NOT NULL
);

INSERT INTO settings SELECT 'models', 'missing' WHERE EXISTS (SELECT 1 FROM shifts);
