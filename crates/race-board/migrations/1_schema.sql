-- In the SQL that SQLite and PostgreSQL share. Times are milliseconds since 1970, UTC.

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    mode TEXT NOT NULL,
    seed BIGINT NOT NULL,
    rules_version BIGINT NOT NULL,
    rule_1 BIGINT NOT NULL,
    rule_2 BIGINT NOT NULL,
    rule_3 BIGINT NOT NULL,
    -- How many runs have been accepted.
    arrivals BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE runs (
    token_hash TEXT PRIMARY KEY,
    challenge TEXT NOT NULL REFERENCES challenges (id),
    player_hash TEXT,
    nickname TEXT NOT NULL,
    started_ms BIGINT NOT NULL,
    -- The rest is null until a replay is accepted.
    arrived_ms BIGINT,
    inputs_hash TEXT,
    rank_given BIGINT,
    replay_id TEXT,
    replay BYTEA
);
CREATE INDEX runs_unused ON runs (started_ms) WHERE arrived_ms IS NULL;
CREATE INDEX runs_by_inputs ON runs (inputs_hash, challenge) WHERE inputs_hash IS NOT NULL;
CREATE UNIQUE INDEX runs_by_replay ON runs (replay_id) WHERE replay_id IS NOT NULL;

-- Each player's best on each board. A period is 'all', or a week such as '2026-W53'.
CREATE TABLE bests (
    challenge TEXT NOT NULL,
    period TEXT NOT NULL,
    player_hash TEXT NOT NULL,
    merit BIGINT NOT NULL,
    arrival BIGINT NOT NULL,
    nickname TEXT NOT NULL,
    score BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    replay_id TEXT NOT NULL,
    PRIMARY KEY (challenge, period, player_hash)
);
CREATE INDEX bests_in_order ON bests (challenge, period, merit DESC, arrival);

-- How many of a board's bests have a merit from `lowest` up to, but not including, `lowest + width`.
CREATE TABLE tallies (
    challenge TEXT NOT NULL,
    period TEXT NOT NULL,
    width BIGINT NOT NULL,
    lowest BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (challenge, period, width, lowest)
);
