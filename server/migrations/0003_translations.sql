-- The terms come in several languages. A courier's row keeps the English text, and now names the others too.

ALTER TABLE couriers ADD COLUMN terms_id TEXT NOT NULL DEFAULT '';

-- The translations of all terms that anyone has agreed to. Nothing says which of them a courier read.
CREATE TABLE translations (
    terms_id TEXT NOT NULL,
    language TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (terms_id, language)
);
