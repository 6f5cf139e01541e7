-- The same text runs on SQLite and on PostgreSQL. Every column is a number or a text, and none is null.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE players (
  id BIGINT PRIMARY KEY,
  -- Names this copy of the library. A device that meets another merges everything again.
  epoch BIGINT NOT NULL,
  -- The number of the last change.
  seq BIGINT NOT NULL,
  bytes BIGINT NOT NULL,
  games BIGINT NOT NULL
);

CREATE TABLE devices (
  hash TEXT PRIMARY KEY,
  id BIGINT NOT NULL,
  -- 0 once it has been signed out.
  player BIGINT NOT NULL,
  name TEXT NOT NULL,
  seen BIGINT NOT NULL,
  writer BIGINT NOT NULL,
  -- Of its latest request, and of its latest that had documents.
  number BIGINT NOT NULL,
  applied BIGINT NOT NULL
);
CREATE INDEX devices_of_player ON devices (player);

-- The other ways into a library: a code for pairing, a recovery code, and WeChat's id.
CREATE TABLE codes (
  hash TEXT PRIMARY KEY,
  player BIGINT NOT NULL,
  kind TEXT NOT NULL,
  expires BIGINT NOT NULL
);
CREATE INDEX codes_of_player ON codes (player);

CREATE TABLE documents (
  player BIGINT NOT NULL,
  name TEXT NOT NULL,
  seq BIGINT NOT NULL,
  -- The writer that holds exactly this text, or 0 after a merge.
  writer BIGINT NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (player, name)
);
CREATE INDEX documents_in_order ON documents (player, seq);

CREATE TABLE entries (
  player BIGINT NOT NULL,
  -- A day's seed, or 0 for the best game.
  list BIGINT NOT NULL,
  -- The name of its document.
  game TEXT NOT NULL,
  -- For a day, -1 while its first game is open, and -2 once that can no longer count.
  score BIGINT NOT NULL,
  -- The query of a link that races it.
  link TEXT NOT NULL,
  PRIMARY KEY (player, list)
);

CREATE TABLE clubs (
  id BIGINT PRIMARY KEY,
  name TEXT NOT NULL,
  founder BIGINT NOT NULL,
  invitation TEXT NOT NULL UNIQUE
);

CREATE TABLE members (
  club BIGINT NOT NULL,
  player BIGINT NOT NULL,
  id BIGINT NOT NULL,
  name TEXT NOT NULL,
  joined BIGINT NOT NULL,
  PRIMARY KEY (club, player)
);
CREATE INDEX clubs_of_player ON members (player);
