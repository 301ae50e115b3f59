#!/usr/bin/env bash
# Tests that every day in plugins/ declares the puzzle in its file name, has test cases, and is
# documented in docs/puzzles/.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/lib.bash"

# Prints YEAR/DD for the source file of each day.
list_days() {
    printf '%s\n' "$SOURCE_DIR"/plugins/20??/y????d??.c | sed -E 's|.*/y(....)d(..)\.c$|\1/\2|'
}

# query_bundled_solvers COLUMNS [TABLES]: prints COLUMNS for each solver of the default config,
# joined with TABLES and ordered by puzzle.
query_bundled_solvers() {
    adventctl solvers --json >solvers.json
    sqlite3 -init /dev/null -batch :memory: "
        WITH solvers AS (
            SELECT value AS solver, printf('%d/%02d', value->>'year', value->>'day') AS puzzle
            FROM json_each('[' || replace(trim(readfile('solvers.json'), char(10)), char(10), ',') || ']'))
        SELECT $1 FROM solvers ${2:+, $2} ORDER BY puzzle"
}

test_each_plugin_declares_puzzle_in_its_file_name() {
    expect_equal "$(query_bundled_solvers "puzzle, solver->>'solver'")" \
        "$(list_days | sed -E 's#(.*)/(.*)#&|y\1d\2#')"
}

test_each_day_has_solved_and_rejected_cases() {
    local day
    for day in $(list_days); do
        grep -qs '^part1: [^-]\|^part1: -.' "$SOURCE_DIR/tests/cases/$day.cases" ||
            fail_test "tests/cases/$day.cases has no case with an answer"
        grep -q '^rejected: ' "$SOURCE_DIR/tests/cases/$day.cases" ||
            fail_test "tests/cases/$day.cases has no case with a rejection"
    done
}

test_each_day_is_documented() {
    local day title day_number
    query_bundled_solvers "puzzle, solver->>'title'" >titles
    while IFS='|' read -r day title; do
        day_number=$((10#${day#*/}))
        grep -qsF "| [$day_number $title](https://adventofcode.com/${day%/*}/day/$day_number) |" \
            "$SOURCE_DIR/docs/puzzles/${day%/*}.md" || fail_test "docs/puzzles/${day%/*}.md has no row for $day"
    done <titles
}

test_each_parameter_is_documented() {
    local day name
    query_bundled_solvers "puzzle, value->>'name'" "json_each(solver, '$.parameters')" >parameters
    [[ -s parameters ]]
    while IFS='|' read -r day name; do
        grep -qF "| $((10#${day#*/})) | \`$name\` |" "$SOURCE_DIR/docs/puzzles/${day%/*}.md" ||
            fail_test "docs/puzzles/${day%/*}.md has no row for $name of $day"
    done <parameters
}

run_tests "$@"
