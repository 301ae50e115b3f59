-- From here on, a row of inputs whose text is empty only stands for its runs: no file has that text
-- any more. A file that has left the inbox can have an input and no puzzle, and is then in no view.

-- Whether the recognizers had a say in the file's puzzle or message.
ALTER TABLE files ADD COLUMN recognized INTEGER NOT NULL DEFAULT 1;

-- What a rejected text resembles. It changes with the recognizers, while the solver's words stand.
ALTER TABLE runs ADD COLUMN lookalike TEXT;
UPDATE runs SET lookalike = substr(message, instr(message, '; it looks like 20') + 2),
                message = substr(message, 1, instr(message, '; it looks like 20') - 1)
WHERE status = 'rejected' AND message GLOB '*; it looks like 20[0-9][0-9] day [0-9]*';

-- With these, no change has to walk through the runs of all earlier builds.
DROP INDEX runs_unsettled;
CREATE INDEX runs_unsettled ON runs (input)
    WHERE stands AND status != 'solved' AND status != 'partial' AND status != 'rejected';
CREATE INDEX runs_rejected ON runs (input) WHERE stands AND status = 'rejected';
CREATE INDEX methods_by_turn ON methods (year, day, params, turn);

-- A file of known answers has a row of files too, with the status 'known', and is in no view. It
-- belongs to each input whose path or stem is its subject, and its message says why it is of no use.
ALTER TABLE files ADD COLUMN stem TEXT;
ALTER TABLE files ADD COLUMN subject TEXT;
ALTER TABLE files ADD COLUMN known1 TEXT;
ALTER TABLE files ADD COLUMN known2 TEXT;
UPDATE files SET stem = known_stem(path);
CREATE INDEX files_by_subject ON files (subject, path) WHERE subject NOT NULL;

-- The plain form of an answer, if that is another.
ALTER TABLE runs ADD COLUMN plain1 TEXT;
ALTER TABLE runs ADD COLUMN plain2 TEXT;
UPDATE runs SET plain1 = answer_plain(part1), plain2 = answer_plain(part2)
WHERE coalesce(answer_plain(part1), answer_plain(part2)) NOT NULL;

-- The first release did not note which solvers are bundled. Their paths tell, until the daemon does.
ALTER TABLE solvers ADD COLUMN bundled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE solvers ADD COLUMN parts INTEGER NOT NULL DEFAULT 2;
ALTER TABLE solvers ADD COLUMN reference INTEGER REFERENCES methods;  -- to check it against
UPDATE solvers SET parts = iif(day = 25, 1, 2),
                   bundled = origin GLOB printf('/*/adventd/plugins/y%dd%02d.so', year, day)
                          OR origin GLOB printf('/*/bundled/y%dd%02d.so', year, day);

-- For any method, that of the bundled solver with the same puzzle and parameters.
CREATE VIEW bundled_methods AS
SELECT peer.id AS peer, s.method AS method
FROM methods peer
JOIN solvers s ON s.year = peer.year AND s.day = peer.day AND s.bundled
JOIN methods m ON m.id = s.method AND m.params = peer.params;

UPDATE solvers SET reference = (SELECT method FROM bundled_methods b WHERE b.peer = solvers.method)
WHERE NOT bundled;

-- What is likely a slip in the config, but keeps no solver from running.
CREATE TABLE notices (
    message  TEXT NOT NULL
);

DROP VIEW answers;
DROP VIEW history;

-- Like the tables, this is private. It has the rows of answers, with what their verdicts rest on.
-- judge/verdict.h has the rule.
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
               || ifnull('; ' || r.lookalike, '') || ifnull('; ' || f.message, '')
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
           iif(s.bundled, r.status, b.status) IS 'rejected' AS is_no_input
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
    WHERE f.subject IS NULL AND (f.present OR s.name IS NOT NULL)
);

CREATE VIEW answers AS
SELECT file, year, day, title, solver, status, part1, part2, message, solve_ns, finished_at, present,
       params, build, run, input_sha256, expected1, expected2, verdict
FROM judged_answers;

CREATE VIEW history AS
SELECT r.id AS run, r.file AS file, m.year AS year, m.day AS day, r.solver AS solver,
       m.build AS build, m.params AS params, r.status AS status, r.part1 AS part1,
       r.part2 AS part2, r.message || ifnull('; ' || r.lookalike, '') AS message,
       r.output AS output, r.started_at AS started_at, r.finished_at AS finished_at,
       r.solve_ns AS solve_ns, r.peak_kib AS peak_kib, r.sha256 AS input_sha256
FROM runs r
JOIN methods m ON m.id = r.method;
