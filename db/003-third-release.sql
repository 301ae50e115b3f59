-- One row, which identifies the state of the main file. daemon/store/overwrite.h describes it.
CREATE TABLE overwrite_marker (
    latest    TEXT NOT NULL,
    previous  TEXT
);
INSERT INTO overwrite_marker VALUES ('marker:' || hex(randomblob(16)), NULL);

-- Earlier releases stored login tokens. The tokens are erased, and every row is kept.
UPDATE files
SET input = NULL, status = 'rejected', recheck = present, recognized = 0,
    message = 'this file contains a login token, so it is not an input and its text is not stored'
WHERE input IN (SELECT id FROM inputs WHERE text != redact_tokens(text));
UPDATE inputs SET text = '' WHERE text != redact_tokens(text);

UPDATE files SET known1 = redact_tokens(known1), known2 = redact_tokens(known2)
WHERE subject NOT NULL;
UPDATE runs
SET part1 = redact_tokens(part1), plain1 = redact_tokens(plain1),
    part2 = redact_tokens(part2), plain2 = redact_tokens(plain2),
    message = redact_tokens(message), output = redact_tokens(output)
WHERE (part1, part2, message, output) IS NOT
      (redact_tokens(part1), redact_tokens(part2), redact_tokens(message), redact_tokens(output));
UPDATE solvers SET origin = redact_tokens(origin);
UPDATE problems SET origin = redact_tokens(origin), message = redact_tokens(message);
UPDATE notices SET message = redact_tokens(message);

-- Free pages can still hold tokens, also ones that were deleted earlier. Removing those takes a
-- VACUUM, which cannot run in this transaction. A new database has no facts, and needs none.
INSERT INTO facts SELECT 'scrub_pending', '' WHERE EXISTS (SELECT 1 FROM facts);

DELETE FROM facts WHERE name = 'answer_rules';

-- Whether the run was of a command that did not read its input.
ALTER TABLE runs ADD COLUMN input_unread INTEGER NOT NULL DEFAULT 0;
UPDATE runs SET input_unread = 1 WHERE instr(message, 'the command never read the input');

-- The other puzzle that a file's text resembles. It is shown if the file is rejected or has no
-- solver. runs.lookalike is now only the history's copy, from the time of a rejection.
ALTER TABLE files ADD COLUMN suggestion TEXT;
UPDATE files SET suggestion = (
    SELECT max(lookalike) FROM runs r JOIN methods m ON m.id = r.method
    WHERE (r.input, m.year, m.day) = (files.input, files.year, files.day)
      AND stands AND r.status = 'rejected');
DROP INDEX runs_rejected;

-- A deleted file can now have a status of its own, and keeps its row in answers.
DROP VIEW judged_answers;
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

-- Each part on which two solvers' finished runs differ in canonical form. It is unresolved if both
-- have an answer and none is expected, so that no verdict shows which is wrong. This view is private.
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

DROP VIEW disagreements;
CREATE VIEW disagreements AS
SELECT file, year, day, part, solver_a, answer_a, status_a, solver_b, answer_b, status_b
FROM judged_disagreements;
