-- The views are the interface, and the tables are private to the store.
-- A released migration never changes: later ones are added beside it.

-- Each identified text once, as cleaned.
CREATE TABLE inputs (
    id      INTEGER PRIMARY KEY,
    sha256  TEXT NOT NULL UNIQUE,
    text    TEXT NOT NULL
);

-- A way to solve a puzzle. With an input, it is a run's key.
CREATE TABLE methods (
    id      INTEGER PRIMARY KEY,
    year    INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    build   TEXT NOT NULL,
    params  TEXT NOT NULL,
    turn    INTEGER,  -- the order in which solvers last took them up
    UNIQUE (year, day, build, params)
);

-- The solvers that the daemon last had. It rewrites this table and the next together.
CREATE TABLE solvers (
    year        INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    name        TEXT NOT NULL,
    method      INTEGER NOT NULL REFERENCES methods,
    title       TEXT,
    origin      TEXT NOT NULL,  -- a plugin's path, or a command
    parameters  TEXT NOT NULL,  -- JSON: [{name, default, min, max, help}]
    timeout_ms  INTEGER,        -- NULL for none
    memory      INTEGER,
    PRIMARY KEY (year, day, name)
) WITHOUT ROWID;

-- Configured solvers that cannot be used as they are.
CREATE TABLE problems (
    origin   TEXT NOT NULL,
    message  TEXT NOT NULL
);

-- Single values: the inbox's path, and what the files were identified with.
CREATE TABLE facts (
    name   TEXT PRIMARY KEY,
    value  TEXT NOT NULL
) WITHOUT ROWID;

-- The latest state of each file. Either it has an input and a puzzle, or a status of its own.
CREATE TABLE files (
    id        INTEGER PRIMARY KEY,
    path      TEXT NOT NULL UNIQUE,
    present   INTEGER NOT NULL,
    inode     INTEGER NOT NULL,  -- these four tell a scan that the file is unchanged,
    size      INTEGER NOT NULL,  -- and the first three that it has been renamed
    mtime_ns  INTEGER NOT NULL,
    ctime_ns  INTEGER NOT NULL,
    recheck   INTEGER NOT NULL,  -- the next scan reads it even so
    sha256    TEXT,              -- of the file as it was dropped
    input     INTEGER REFERENCES inputs,
    year      INTEGER,
    day       INTEGER,
    status    TEXT,
    message   TEXT,              -- the reason for the status, or a note on how it was identified
    seen_at   TEXT NOT NULL,
    CHECK ((status IS NULL) = (input IS NOT NULL))
);
CREATE INDEX files_by_inode ON files (inode);
CREATE INDEX files_by_input ON files (input);

-- Of all the runs of a key, at most one stands: a verdict, a run in progress, or a failure for
-- which there is no cause yet to try again.
CREATE TABLE runs (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    input        INTEGER NOT NULL REFERENCES inputs,
    method       INTEGER NOT NULL REFERENCES methods,
    stands       INTEGER NOT NULL,
    file         TEXT NOT NULL,  -- the file, its digest and the solver that first caused it
    sha256       TEXT NOT NULL,
    solver       TEXT NOT NULL,
    timeout_ms   INTEGER,
    memory       INTEGER,
    status       TEXT NOT NULL,
    started_at   TEXT NOT NULL,
    finished_at  TEXT,
    solve_ns     INTEGER,
    peak_kib     INTEGER,
    part1        TEXT,
    part2        TEXT,
    message      TEXT,
    output       TEXT
);
CREATE UNIQUE INDEX runs_standing ON runs (input, method) WHERE stands;
CREATE INDEX runs_by_input ON runs (input);
CREATE INDEX runs_unsettled ON runs (status)
    WHERE stands AND status != 'solved' AND status != 'partial' AND status != 'rejected';

CREATE VIEW answers AS
SELECT f.path AS file, f.year AS year, f.day AS day, s.title AS title, s.name AS solver,
       coalesce(f.status, r.status, iif(s.name IS NULL, 'no_solver', 'queued')) AS status,
       r.part1 AS part1, r.part2 AS part2,
       CASE WHEN f.status IS NULL AND s.name IS NULL
            THEN 'no solver is configured for ' || f.year || ' day ' || f.day
                 || ', so add one under solvers in the config' || coalesce('; ' || f.message, '')
            ELSE coalesce(r.message || '; ' || f.message, r.message, f.message)
       END AS message,
       r.solve_ns AS solve_ns,
       iif(s.name IS NULL AND f.status IS NOT 'waiting', f.seen_at, r.finished_at) AS finished_at,
       f.present AS present, m.params AS params, m.build AS build, r.id AS run,
       f.sha256 AS input_sha256
FROM files f
LEFT JOIN solvers s ON f.status IS NULL AND s.year = f.year AND s.day = f.day
LEFT JOIN methods m ON m.id = s.method
LEFT JOIN runs r ON r.input = f.input AND r.method = s.method AND r.stands
WHERE f.present OR s.name IS NOT NULL;

CREATE VIEW history AS
SELECT r.id AS run, r.file AS file, m.year AS year, m.day AS day, r.solver AS solver,
       m.build AS build, m.params AS params, r.status AS status, r.part1 AS part1,
       r.part2 AS part2, r.message AS message, r.output AS output, r.started_at AS started_at,
       r.finished_at AS finished_at, r.solve_ns AS solve_ns, r.peak_kib AS peak_kib,
       r.sha256 AS input_sha256
FROM runs r
JOIN methods m ON m.id = r.method;

CREATE VIEW disagreements AS
WITH pairs AS NOT MATERIALIZED (
    SELECT a.file, a.year, a.day, a.solver AS solver_a, a.status AS status_a, a.part1 AS a1,
           a.part2 AS a2, b.solver AS solver_b, b.status AS status_b, b.part1 AS b1, b.part2 AS b2
    FROM answers a
    JOIN answers b ON b.file = a.file AND b.params = a.params AND b.solver > a.solver
    WHERE a.finished_at IS NOT NULL AND b.finished_at IS NOT NULL
)
SELECT file, year, day, 1 AS part, solver_a, a1 AS answer_a, status_a,
       solver_b, b1 AS answer_b, status_b
FROM pairs WHERE a1 IS NOT b1
UNION ALL
SELECT file, year, day, 2, solver_a, a2, status_a, solver_b, b2, status_b
FROM pairs WHERE a2 IS NOT b2;
