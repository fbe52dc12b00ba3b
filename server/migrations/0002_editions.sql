-- The overview is now published in editions, and what must not come back is kept in a ledger too.

DROP TABLE quarters;
ALTER TABLE shifts DROP COLUMN city;
ALTER TABLE shifts DROP COLUMN platform;
ALTER TABLE shifts DROP COLUMN facts;

-- `revision` rises with each change to a courier's row, so that the later of two copies can be told.
ALTER TABLE couriers ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE couriers ADD COLUMN excluded BIGINT NOT NULL DEFAULT 0;

-- What a shift adds to the figures, in each form that a round has taken in. Round 0 has the form that waits for one.
-- `secret` is random. The server derives these rows from the summaries that lack one when it opens the database.
CREATE TABLE facts (
    shift TEXT NOT NULL REFERENCES shifts (id) ON DELETE CASCADE,
    round BIGINT NOT NULL,
    courier BIGINT NOT NULL,
    week BIGINT NOT NULL,
    secret BIGINT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (shift, round)
);
CREATE INDEX facts_by_courier ON facts (courier);
CREATE INDEX facts_that_wait ON facts (week) WHERE round = 0;

-- `round` counts the rounds, and `changes` rises with each change that an edition would have to look at.
CREATE TABLE counters (name TEXT PRIMARY KEY, value BIGINT NOT NULL);

-- The one row has the latest edition, with the count of changes and the first open week that it was made at.
CREATE TABLE edition (
    id BIGINT PRIMARY KEY,
    round BIGINT NOT NULL,
    changes BIGINT NOT NULL,
    open_week BIGINT NOT NULL,
    content BLOB NOT NULL
);

INSERT INTO settings SELECT 'facts', 'missing' WHERE EXISTS (SELECT 1 FROM shifts);
