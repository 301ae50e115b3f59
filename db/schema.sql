-- The schema that the migrations produce. `make update-schema` generates this file.

CREATE TABLE facts (
    name   TEXT PRIMARY KEY,
    value  TEXT NOT NULL
) WITHOUT ROWID;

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
    seen_at   TEXT NOT NULL, recognized INTEGER NOT NULL DEFAULT 1, stem TEXT, subject TEXT, known1 TEXT, known2 TEXT, suggestion TEXT,
    CHECK ((status IS NULL) = (input IS NOT NULL))
);

CREATE INDEX files_by_inode ON files (inode);

CREATE INDEX files_by_input ON files (input);

CREATE INDEX files_by_subject ON files (subject, path) WHERE subject NOT NULL;

CREATE TABLE inputs (
    id      INTEGER PRIMARY KEY,
    sha256  TEXT NOT NULL UNIQUE,
    text    TEXT NOT NULL
);

CREATE TABLE methods (
    id      INTEGER PRIMARY KEY,
    year    INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    build   TEXT NOT NULL,
    params  TEXT NOT NULL,
    turn    INTEGER,  -- the order in which solvers last took them up
    UNIQUE (year, day, build, params)
);

CREATE INDEX methods_by_turn ON methods (year, day, params, turn);

CREATE TABLE notices (
    message  TEXT NOT NULL
);

CREATE TABLE overwrite_marker (
    latest    TEXT NOT NULL,
    previous  TEXT
);

CREATE TABLE problems (
    origin   TEXT NOT NULL,
    message  TEXT NOT NULL
);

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
, lookalike TEXT, plain1 TEXT, plain2 TEXT, input_unread INTEGER NOT NULL DEFAULT 0);

CREATE INDEX runs_by_input ON runs (input);

CREATE UNIQUE INDEX runs_standing ON runs (input, method) WHERE stands;

CREATE INDEX runs_unsettled ON runs (input)
    WHERE stands AND status != 'solved' AND status != 'partial' AND status != 'rejected';

CREATE TABLE solvers (
    year        INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    name        TEXT NOT NULL,
    method      INTEGER NOT NULL REFERENCES methods,
    title       TEXT,
    origin      TEXT NOT NULL,  -- a plugin's path, or a command
    parameters  TEXT NOT NULL,  -- JSON: [{name, default, min, max, help}]
    timeout_ms  INTEGER,        -- NULL for none
    memory      INTEGER, bundled INTEGER NOT NULL DEFAULT 0, parts INTEGER NOT NULL DEFAULT 2, reference INTEGER REFERENCES methods,
    PRIMARY KEY (year, day, name)
) WITHOUT ROWID;

CREATE VIEW answers AS
SELECT file, year, day, title, solver, status, part1, part2, message, solve_ns, finished_at, present,
       params, build, run, input_sha256, expected1, expected2, verdict
FROM judged_answers;

CREATE VIEW bundled_methods AS
SELECT peer.id AS peer, s.method AS method
FROM methods peer
JOIN solvers s ON s.year = peer.year AND s.day = peer.day AND s.bundled
JOIN methods m ON m.id = s.method AND m.params = peer.params;

CREATE VIEW disagreements AS
SELECT file, year, day, part, solver_a, answer_a, status_a, solver_b, answer_b, status_b
FROM judged_disagreements;

CREATE VIEW history AS
SELECT r.id AS run, r.file AS file, m.year AS year, m.day AS day, r.solver AS solver,
       m.build AS build, m.params AS params, r.status AS status, r.part1 AS part1,
       r.part2 AS part2, r.message || ifnull('; ' || r.lookalike, '') AS message,
       r.output AS output, r.started_at AS started_at, r.finished_at AS finished_at,
       r.solve_ns AS solve_ns, r.peak_kib AS peak_kib, r.sha256 AS input_sha256
FROM runs r
JOIN methods m ON m.id = r.method;

CREATE VIEW judged_answers AS
SELECT *,
       CASE WHEN run IS NULL OR finished_at IS NULL OR coalesce(expected1, expected2) IS NULL THEN NULL
            WHEN part1 != expected1 AND plain1 IS NOT expected1
              OR part2 != expected2 AND plain2 IS NOT expected2 THEN 'wrong'
            WHEN part1 IS NULL AND expected1 NOT NULL
              OR part2 IS NULL AND expected2 NOT NULL THEN 'incomplete'
            ELSE 'right'
       END AS verdict
FROM (
    SELECT f.path AS file, f.year AS year, f.day AS day, s.title AS title, s.name AS solver,
           coalesce(f.status, r.status, iif(s.name IS NULL, 'no_solver', 'queued')) AS status,
           r.part1 AS part1, r.part2 AS part2,
           nullif(substr(
               ifnull('; ' || iif(f.status IS NULL AND s.name IS NULL,
                                  'no solver is configured for ' || f.year || ' day ' || f.day
                                  || ', so add one under solvers in the config', r.message), '')
               || ifnull('; ' || iif(r.status = 'rejected' OR s.name IS NULL, f.suggestion, NULL), '')
               || ifnull('; ' || f.message, '')
               || ifnull('; ' || unusable.message, ''), 3), '') AS message,
           r.solve_ns AS solve_ns,
           iif(s.name IS NULL AND f.status IS NOT 'waiting', f.seen_at, r.finished_at) AS finished_at,
           f.present AS present, m.params AS params, m.build AS build, r.id AS run,
           f.sha256 AS input_sha256,
           CAST(ifnull(k1.known1, b.part1) AS TEXT) AS expected1,
           CAST(iif(s.parts IS 1, NULL, ifnull(k2.known2, b.part2)) AS TEXT) AS expected2,
           r.plain1 AS plain1, r.plain2 AS plain2, k1.path AS known_in1, k2.path AS known_in2,
           unusable.message AS known_fault, f.input AS input, f.stem AS stem, s.bundled AS bundled,
           f.size AS size, iif(b.status IN ('solved', 'partial'), b.solve_ns, NULL) AS bundled_ns,
           iif(s.bundled, r.status, b.status) IS 'rejected' AS is_no_input,
           r.input_unread AS input_unread
    FROM files f
    LEFT JOIN solvers s ON f.status IS NULL AND s.year = f.year AND s.day = f.day
    LEFT JOIN methods m ON m.id = s.method
    LEFT JOIN runs r ON r.input = f.input AND r.method = s.method AND r.stands
    LEFT JOIN runs b ON b.input = f.input AND b.method = s.reference AND b.stands
    LEFT JOIN files k1 ON k1.path = (
        SELECT min(path) FROM files WHERE subject IN (f.path, f.stem) AND known1 NOT NULL)
    LEFT JOIN files k2 ON k2.path = (
        SELECT min(path) FROM files WHERE subject IN (f.path, f.stem) AND known2 NOT NULL)
    LEFT JOIN files unusable ON unusable.path = (
        SELECT min(path) FROM files WHERE subject IN (f.path, f.stem) AND message NOT NULL)
    WHERE f.subject IS NULL AND (f.present OR s.name IS NOT NULL OR f.status IS NOT NULL)
);

CREATE VIEW judged_disagreements AS
SELECT file, year, day, part, solver_a, answer_a, status_a, solver_b, answer_b, status_b,
       present, input, run_a, run_b,
       answer_a NOT NULL AND answer_b NOT NULL AND expected IS NULL AS is_unresolved
FROM (
    SELECT a.file AS file, a.year AS year, a.day AS day, part, a.present AS present, a.input AS input,
           a.solver AS solver_a, iif(part = 1, a.part1, a.part2) AS answer_a, a.status AS status_a,
           b.solver AS solver_b, iif(part = 1, b.part1, b.part2) AS answer_b, b.status AS status_b,
           iif(part = 1, a.plain1, a.plain2) AS plain_a, a.run AS run_a,
           iif(part = 1, b.plain1, b.plain2) AS plain_b, b.run AS run_b,
           iif(part = 1, ifnull(a.expected1, b.expected1), ifnull(a.expected2, b.expected2)) AS expected
    FROM judged_answers a
    JOIN judged_answers b ON b.file = a.file AND b.params = a.params AND b.solver > a.solver
    CROSS JOIN (SELECT column1 AS part FROM (VALUES (1), (2)))
    WHERE a.finished_at NOT NULL AND b.finished_at NOT NULL
)
WHERE ifnull(plain_a, answer_a) IS NOT ifnull(plain_b, answer_b);
