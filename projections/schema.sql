-- Change schemaVersion with this file, and every older database is rebuilt.

-- Where in the log the rows stand, and how many events each list of pages holds. It commits with them.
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

-- Events, packed many to a row: see internal/pages.
CREATE TABLE pages (
	key  INTEGER PRIMARY KEY,
	data BLOB NOT NULL
);

-- The next two are written from the tournament's fold, whenever an event
-- outside a hand has changed it.
CREATE TABLE tournaments (
	id        INTEGER PRIMARY KEY,
	game      TEXT    NOT NULL DEFAULT '',
	format    TEXT    NOT NULL DEFAULT '',
	state     TEXT    NOT NULL DEFAULT '',
	date      TEXT    NOT NULL DEFAULT '',
	league    INTEGER NOT NULL DEFAULT 0,
	players   INTEGER NOT NULL DEFAULT 0,
	teams     INTEGER NOT NULL DEFAULT 0, -- whether it has any
	disputes  INTEGER NOT NULL DEFAULT 0,
	rehearsal INTEGER NOT NULL DEFAULT 0,
	buy_ins   INTEGER NOT NULL DEFAULT 0,
	rebuys    INTEGER NOT NULL DEFAULT 0,
	add_ons   INTEGER NOT NULL DEFAULT 0,
	receipt   TEXT    NOT NULL DEFAULT '',
	changed   INTEGER NOT NULL DEFAULT 0, -- the seq at which it last did
	finished  INTEGER NOT NULL DEFAULT 0  -- the seq at which it first did, while it is finished
);

CREATE TABLE results ( -- of everyone entered
	tournament INTEGER NOT NULL,
	player     INTEGER NOT NULL,
	place      INTEGER NOT NULL, -- 0 until the finish
	entries    INTEGER NOT NULL,
	extras     REAL    NOT NULL, -- spent on rebuys and add-ons
	knockouts  REAL    NOT NULL,
	PRIMARY KEY (tournament, player)
) WITHOUT ROWID;

CREATE TABLE entrants ( -- everyone whom a tournament has ever had, even if that was undone
	player INTEGER PRIMARY KEY
);

CREATE TABLE hands ( -- that are over
	ended      INTEGER PRIMARY KEY, -- the seq of hand.ended or hand.voided
	started    INTEGER NOT NULL,
	tournament INTEGER NOT NULL,
	round      INTEGER NOT NULL,
	table_no   INTEGER NOT NULL,
	hand_no    INTEGER NOT NULL,
	receipt    TEXT    NOT NULL, -- one given up in play has none
	events     BLOB    NOT NULL, -- their seqs
	seats      TEXT    NOT NULL, -- a letter for each
	-- The rest are as rulings and replacements have left them.
	remarked   INTEGER NOT NULL, -- it has a dispute or an aside
	void       INTEGER NOT NULL,
	players    TEXT    NOT NULL, -- a JSON array, in the order of seats
	scores     TEXT    NOT NULL, -- likewise
	UNIQUE (tournament, round, table_no, hand_no)
);

CREATE TABLE editions ( -- each result that a tournament or a league has given out: see league/amendment
	tournament INTEGER NOT NULL, -- 0 in a league's
	league     INTEGER NOT NULL, -- 0 in a tournament's
	command    INTEGER NOT NULL,
	reason     INTEGER NOT NULL,
	reopened   INTEGER NOT NULL,
	amends     INTEGER NOT NULL,
	result     TEXT    NOT NULL, -- as JSON
	PRIMARY KEY (tournament, league, command)
);

CREATE TABLE receipts ( -- all that have been given, even for what has since been undone
	seq        INTEGER NOT NULL, -- of the last event that it covers
	of_hand    INTEGER NOT NULL, -- or else of its tournament
	tournament INTEGER NOT NULL,
	receipt    TEXT    NOT NULL,
	PRIMARY KEY (receipt)
) WITHOUT ROWID;

CREATE INDEX receipts_of_tournaments ON receipts (tournament, seq) WHERE NOT of_hand;

CREATE TABLE digests ( -- of the tournaments that have finished; each column is a part of a digest.Night
	tournament INTEGER PRIMARY KEY,
	contests   BLOB NOT NULL,
	players    BLOB NOT NULL,
	hands      BLOB NOT NULL
);
