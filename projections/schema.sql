-- Change schemaVersion with this file, and every older database is rebuilt.

-- Where in the log the rows stand, and the checksums of snapshots. It commits with them.
CREATE TABLE checkpoint (
	head TEXT NOT NULL,
	sum  BLOB NOT NULL -- of head, so that damage here is not blamed on the log
);

CREATE TABLE commands (
	id        TEXT PRIMARY KEY,
	digest    TEXT    NOT NULL,
	first_seq INTEGER NOT NULL,
	last_seq  INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE events (
	seq        INTEGER PRIMARY KEY,
	time       TEXT    NOT NULL,
	kind       TEXT    NOT NULL,
	version    INTEGER NOT NULL,
	tournament INTEGER NOT NULL, -- 0 if there is none; so too the hand's three
	round      INTEGER NOT NULL,
	table_no   INTEGER NOT NULL,
	hand_no    INTEGER NOT NULL,
	actor      TEXT    NOT NULL,
	data       TEXT    NOT NULL,
	command    INTEGER NOT NULL, -- the seq of its command's first event
	scope      INTEGER NOT NULL, -- 0 inside a dealt hand, 1 the tournament's, 2 the club's
	undone     INTEGER NOT NULL
);
CREATE INDEX events_of_hand ON events (tournament, round, table_no, hand_no);
CREATE INDEX events_of_tournament ON events (tournament) WHERE scope > 0;
CREATE INDEX events_of_club ON events (seq) WHERE scope = 2;

-- The next two are written from the tournament's fold, whenever an event
-- outside a hand has changed it.
CREATE TABLE tournaments (
	id        INTEGER PRIMARY KEY,
	name      TEXT    NOT NULL,
	game      TEXT    NOT NULL DEFAULT '',
	format    TEXT    NOT NULL DEFAULT '',
	state     TEXT    NOT NULL DEFAULT '',
	date      TEXT    NOT NULL DEFAULT '',
	league    INTEGER NOT NULL DEFAULT 0,
	players   INTEGER NOT NULL DEFAULT 0,
	disputes  INTEGER NOT NULL DEFAULT 0,
	rehearsal INTEGER NOT NULL DEFAULT 0,
	receipt   TEXT    NOT NULL DEFAULT ''
);

CREATE TABLE results ( -- of everyone entered
	tournament INTEGER NOT NULL,
	player     INTEGER NOT NULL,
	place      INTEGER NOT NULL, -- 0 until the finish
	entries    INTEGER NOT NULL,
	PRIMARY KEY (tournament, player)
) WITHOUT ROWID;

CREATE TABLE hands (
	started    INTEGER PRIMARY KEY, -- the seq of hand.started
	ended      INTEGER,             -- NULL while it is in play
	tournament INTEGER NOT NULL,
	round      INTEGER NOT NULL,
	table_no   INTEGER NOT NULL,
	hand_no    INTEGER NOT NULL,
	receipt    TEXT    NOT NULL DEFAULT '',
	void       INTEGER NOT NULL DEFAULT 0,  -- by a ruling, or given up in play
	UNIQUE (tournament, round, table_no, hand_no)
);

CREATE TABLE seats (
	hand   INTEGER NOT NULL, -- hands.started
	seat   TEXT    NOT NULL,
	player INTEGER NOT NULL,
	score  INTEGER NOT NULL DEFAULT 0, -- after any rulings
	PRIMARY KEY (hand, seat)
) WITHOUT ROWID;
