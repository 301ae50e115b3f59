# shellcheck shell=bash
# Extends lib.bash with helpers for the tests of reading, identifying and watching inputs.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "${BASH_SOURCE[0]}")/lib.bash"

# Two samples that are fast to solve and identifiable by their content.
FOOD_INPUT=$SAMPLES_DIR/2020/21.txt
# shellcheck disable=SC2034 # used by the test scripts
CARDS_INPUT=$SAMPLES_DIR/2020/22.txt

# wait_for_answers FILE YEAR/DAY: waits until FILE has the answers of the sample YEAR/DAY.
wait_for_answers() {
    wait_for_query "SELECT status, part1, part2, present
                    FROM answers WHERE file = '${1//\'/\'\'}'" \
        "solved|$(get_sample_answers "$2")|1"
}

# wait_for_files [FILE:PRESENT]...: waits until the arguments equal the rows of the answers view,
# ordered by file.
wait_for_files() {
    wait_for_query "SELECT group_concat(file || ':' || present, ' ')
                    FROM (SELECT * FROM answers ORDER BY file)" "$*"
}

count_runs() {
    query_database 'SELECT count(*) FROM history'
}

# Creates and deletes a marker file, and waits for its row to appear and disappear. On return the
# daemon has handled all earlier inotify events.
flush_events() {
    : >inbox/marker
    wait_for_status marker waiting
    rm inbox/marker
    wait_for_status marker ''
}

# solve_inbox_with_adventctl COLUMNS: runs `adventctl solve --json` on every file in the inbox, and
# prints COLUMNS of the results, ordered by file.
solve_inbox_with_adventctl() {
    local files
    mapfile -d '' files < <(find inbox -type f -printf '%P\0')
    (cd inbox && adventctl solve --json -- "${files[@]}") >solved.json || (($? == 1))
    sqlite3 -init /dev/null -batch :memory: "
        WITH answers AS (
            SELECT value->>'file' AS file, value->>'year' AS year, value->>'day' AS day,
                   value->>'status' AS status, value->>'part1' AS part1, value->>'part2' AS part2,
                   value->>'message' AS message, value->>'input_sha256' AS input_sha256
            FROM json_each('[' || replace(trim(readfile('solved.json'), char(10)), char(10), ',') || ']'))
        SELECT $1 FROM answers ORDER BY file"
}

# solve_inbox_and_compare [COLUMNS]: solves the inbox with both adventctl and `adventd --once`, and
# checks that COLUMNS of their results are equal.
# shellcheck disable=SC2120 # most tests compare all columns
solve_inbox_and_compare() {
    local columns=${1:-file, year, day, status, part1, part2, message, input_sha256} adventctl_rows
    adventctl_rows=$(solve_inbox_with_adventctl "$columns")
    adventd --config adventd.yaml --once 2>log || (($? == 1))
    expect_equal "$adventctl_rows" \
        "$(query_database "SELECT $columns FROM answers WHERE present ORDER BY file")"
}

# expect_status_and_message FILE STATUS SUBSTRING
expect_status_and_message() {
    expect_equal "$(get_file_columns "$1" status)" "$2"
    expect_contains "$(get_file_columns "$1" message)" "$3"
}

# Records every open, read and directory listing in the inbox to the file `accesses`, until the test
# ends.
record_accesses() {
    "$TOOLS_DIR/accesses" inbox >accesses &
    wait_until grep -qsx watching accesses
}

# Writes inbox/last and waits until its read is recorded. On return `accesses` also contains every
# earlier access.
flush_accesses() {
    copy_to_inbox "$FOOD_INPUT" last
    wait_until grep -qx 'read last' accesses
}
