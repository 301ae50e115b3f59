#!/usr/bin/env bash
# Tests that, after the identification settings or the recognizers change, each row equals the row
# that a new database would have.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

ROWS_QUERY='SELECT file, year, day, solver, status, part1, part2, message
            FROM answers WHERE present ORDER BY file, solver'

configure_keyword_plugins() {
    write_config "$@" 'solvers:' '  - plugin: ./*.so'
}

# Solves the inbox into a new database, and waits until the daemon's database has the same rows.
wait_for_rows_to_match_new_database() {
    rm -f new.db*
    adventd --config adventd.yaml --database new.db --once 2>new.log || (($? == 1))
    wait_for_query "$ROWS_QUERY" "$(sqlite3 -init /dev/null -batch new.db "$ROWS_QUERY")"
}

# install_keyword_plugin OUTPUT DAY KEYWORD: builds a plugin for DAY that recognizes inputs with
# KEYWORD. Compiles in a subdirectory, so that no temporary file is in the plugin glob's directory.
install_keyword_plugin() {
    mkdir -p work
    (cd work && build_keyword_plugin "../$1" "-DDAY=$2" "-DKEYWORD=$3")
}

test_content_identification_is_rechecked_when_recognizers_change() {
    install_keyword_plugin a.so 5 apple
    configure_keyword_plugins
    start_daemon
    write_input_atomically one 'apple pie'
    write_input_atomically two 'apple tart'
    write_input_atomically three 'cherry pie'
    wait_for_query 'SELECT file, day FROM answers ORDER BY file' $'one|5\nthree|\ntwo|5'
    install_keyword_plugin b.so 6 pie
    wait_for_query 'SELECT file, day FROM answers ORDER BY file' $'one|\nthree|6\ntwo|5'
    wait_for_rows_to_match_new_database
    stop_daemon
    rm a.so
    start_daemon
    wait_for_query 'SELECT file, day FROM answers ORDER BY file' $'one|6\nthree|6\ntwo|'
    wait_for_rows_to_match_new_database
}

test_history_and_log_keep_the_suggestion_from_the_time_of_the_rejection() {
    install_keyword_plugin a.so 5 apple
    install_keyword_plugin b.so 6 pie
    configure_keyword_plugins
    start_daemon
    write_input_atomically y2047d05 'cherry pie'
    wait_until log_contains 'keyword not found; it looks like 2047 day 6'
    rm b.so
    wait_for_query 'SELECT message FROM answers' 'keyword not found'
    expect_equal "$(query_database 'SELECT message FROM history')" 'keyword not found; it looks like 2047 day 6'
}

test_recognizers_run_once_per_file_unless_the_index_confirms_its_path() {
    build_keyword_plugin mine.so -DRECOGNIZE_DELAY_US=1
    write_config 'solvers: [{plugin: ./mine.so}, {plugin: y2020d22.so}]'
    start_daemon
    copy_to_inbox "$SAMPLES_DIR/2020/22.txt" 2020/22.txt
    write_input_atomically y2047d05 cherry
    wait_for_status 2020/22.txt solved
    wait_for_status y2047d05 rejected
    expect_equal "$(wc -l <recognizer-calls)" 1
}

test_rejection_suggestion_is_updated_without_rerun() {
    install_keyword_plugin a.so 5 apple
    configure_keyword_plugins
    start_daemon
    write_input_atomically y2047d05 'cherry pie'
    wait_for_query 'SELECT message FROM answers' 'keyword not found'
    install_keyword_plugin b.so 6 pie
    wait_for_query 'SELECT message FROM answers' 'keyword not found; it looks like 2047 day 6'
    install_keyword_plugin b.so 7 pie
    wait_for_query 'SELECT message FROM answers' 'keyword not found; it looks like 2047 day 7'
    wait_for_rows_to_match_new_database
    rm b.so
    wait_for_query 'SELECT message FROM answers' 'keyword not found'
    expect_equal "$(get_run_statuses y2047d05)" rejected
}

test_suggestion_is_shown_only_while_puzzle_has_no_solver() {
    install_keyword_plugin a.so 5 apple
    configure_keyword_plugins
    start_daemon
    write_input_atomically y2047d09 apple
    wait_for_status y2047d09 no_solver
    expect_contains "$(get_file_columns y2047d09 message)" 'it looks like 2047 day 5'
    write_config 'solvers:' '  - plugin: ./*.so' \
        "  - {command: [sed, 's/.*/Part 1: 1\nPart 2: 2/'], puzzle: 2047/9}"
    reload_daemon
    wait_for_query 'SELECT status, message FROM answers' 'solved|'
    configure_keyword_plugins
    reload_daemon
    wait_for_query "SELECT status, message LIKE '%; it looks like 2047 day 5' FROM answers" 'no_solver|1'
}

test_deleted_file_is_reidentified_from_stored_text() {
    install_keyword_plugin a.so 5 apple
    configure_keyword_plugins
    start_daemon
    write_input_atomically deleted 'apple pie'
    wait_for_status deleted solved
    rm inbox/deleted
    wait_for_query 'SELECT day, present FROM answers' '5|0'
    install_keyword_plugin b.so 6 pie
    wait_for_query 'SELECT count(*) FROM answers' 0
    rm a.so
    wait_for_query 'SELECT day, status, present FROM answers' '6|solved|0'
    expect_equal "$(get_run_statuses deleted)" 'solved solved'
}

test_newly_ignored_file_has_no_row() {
    install_keyword_plugin a.so 5 apple
    configure_keyword_plugins
    start_daemon
    write_input_atomically notes.bak apple
    wait_for_status notes.bak solved
    configure_keyword_plugins "ignore: ['*.bak']"
    reload_daemon
    wait_for_query 'SELECT count(*) FROM answers' 0
    configure_keyword_plugins
    reload_daemon
    wait_for_query 'SELECT status, present FROM answers' 'solved|1'
    expect_equal "$(get_run_statuses notes.bak)" solved
}

test_changed_daemon_binary_rechecks_every_path() {
    install_keyword_plugin a.so 5 apple
    configure_keyword_plugins
    write_input_atomically y2047d05 apple
    expect_exit 0 adventd --config adventd.yaml --once
    edit_database 'UPDATE files SET day = 9' # Simulate a version with different path hint rules.
    mkdir upgraded
    ln -s "$BUILD_DIR"/{bundled,adventd-worker} upgraded
    { cat "$BUILD_DIR/adventd" && echo; } >upgraded/adventd
    chmod +x upgraded/adventd
    expect_exit 0 upgraded/adventd --config adventd.yaml --once
    expect_equal "$(get_file_columns y2047d05 'day, status')" '5|solved'
    expect_equal "$(get_run_statuses y2047d05)" solved
}

test_ingestion_slower_than_rescan_interval_completes() {
    build_keyword_plugin mine.so -DRECOGNIZE_DELAY_US=100000
    write_config 'rescan: 1ms' 'solvers: [{plugin: ./mine.so}]'
    start_daemon
    printf 'apple\r\n%*s\r\n' 15000000 '' >input.tmp
    mv input.tmp inbox/large
    wait_for_status large solved
    wait_until status_contains 'Queue     empty'
    expect_equal "$(wc -l <recognizer-calls)" 1
}

# append_forever FILE: appends a newline to FILE every 50 ms.
append_forever() {
    while true; do
        echo >>"$1"
        sleep 0.05
    done
}

test_content_identification_completes_while_other_solvers_change() {
    build_keyword_plugin mine.so -DRECOGNIZE_DELAY_US=600000
    cp "$TEST_PLUGINS_DIR/faulty.so" other.so
    echo true >other.sh
    write_config 'solvers:' '  - plugin: ./mine.so' '  - plugin: ./other.so' \
        '  - {command: [sh, other.sh], puzzle: 2047/9}'
    start_daemon
    append_forever other.sh &
    append_forever other.so &
    write_input_atomically input apple
    wait_for_status input solved
}

run_tests "$@"
