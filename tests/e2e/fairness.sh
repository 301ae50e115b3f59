#!/usr/bin/env bash
# Tests fair scheduling: top-level directories are served round-robin, and new files have priority
# over reruns and rechecks.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

# get_run_position FILE: prints the 1-based position of the latest run of FILE, in order of start.
get_run_position() {
    query_database "SELECT count(*) + 1 FROM history
                    WHERE run < (SELECT max(run) FROM history WHERE file = '$1')"
}

# expect_at_most VALUE LIMIT
expect_at_most() {
    (($1 <= $2)) || fail_test "line ${BASH_LINENO[0]}: got $1, expected at most $2"
}

wait_for_pending_count() {
    wait_for_query "SELECT count(*) FROM answers WHERE status IN ('queued', 'running')" "$1"
}

# write_named_inputs DIRECTORY COUNT FAULT-MODE [PADDING]: writes COUNT inputs to inbox/DIRECTORY.
# The file names specify the puzzle, so no recognizer runs.
write_named_inputs() {
    mkdir -p "inbox/$1"
    BURST_PREFIX=$1/y2047d01-n write_input_burst "${@:2}"
}

start_daemon_with_one_worker() {
    mkdir inbox/{ann,bob}
    configure_faulty_plugin 'workers: 1'
    start_daemon
}

# Files that arrive together are read concurrently and queued in any order, so the files in bob/ are
# written one at a time.
test_directories_are_solved_round_robin() {
    start_daemon_with_one_worker
    write_named_inputs ann 24 block-until-released
    wait_for_pending_count 24
    write_named_inputs bob 1 normal
    wait_for_pending_count 25
    write_named_inputs bob 1 normal
    wait_for_pending_count 26
    touch released
    wait_for_all_solved
    expect_equal \
        "$(get_run_position bob/y2047d01-n10025) $(get_run_position bob/y2047d01-n10026)" '2 4'
}

test_directory_with_slow_runs_does_not_starve_another_directory() {
    mkdir inbox/{ann,bob}
    configure_faulty_plugin
    start_daemon
    write_named_inputs ann 1 block-until-released
    wait_for_pending_count 1
    write_input_atomically ann/y2047d01-loop 'faulty busy-loop'
    wait_for_status ann/y2047d01-loop running
    write_named_inputs ann 1 busy-loop
    write_named_inputs bob 5 normal
    wait_for_pending_count 8
    touch released
    wait_for_query "SELECT count(*) FROM answers WHERE file GLOB 'bob/*' AND status = 'solved'" 5
    expect_equal "$(query_database "SELECT count(*) FROM history WHERE status = 'timeout'")" 0
}

test_directories_that_exceed_the_memory_quota_are_solved_round_robin() {
    start_daemon_with_one_worker
    write_named_inputs ann 30 block-until-released $((1 << 20))
    wait_for_pending_count 30
    write_named_inputs bob 30 normal $((1 << 20))
    write_input_atomically y2047d01-top 'faulty normal'
    wait_for_pending_count 61
    touch released
    wait_for_all_solved
    expect_at_most "$(get_run_position y2047d01-top)" 3
    expect_at_most "$(query_database "SELECT count(*) FROM history
        WHERE file GLOB 'ann/*' AND run < (
            SELECT run FROM history WHERE file GLOB 'bob/*' ORDER BY run LIMIT 1 OFFSET 9)")" 20
}

test_backlog_is_solved_round_robin_after_a_restart() {
    start_daemon_with_one_worker
    write_named_inputs ann 300 block-until-released
    wait_for_pending_count 300
    write_named_inputs bob 1 normal
    wait_for_pending_count 301
    stop_daemon
    start_daemon
    wait_for_query "SELECT count(*) FROM history WHERE status = 'running'" 1
    touch released
    wait_for_all_solved
    expect_at_most "$(get_run_position bob/y2047d01-n10301)" 20
}

# All but 16 of the files in ann/ block their workers until the recognizer has run on bob/input.
test_directories_are_read_round_robin() {
    mkdir inbox/{ann,bob}
    configure_faulty_plugin
    start_daemon
    kill -STOP "$DAEMON_PID"
    BURST_PREFIX=ann/n write_input_burst 16 'recognizer delay'
    BURST_PREFIX=ann/n write_input_burst 384 'recognizer block-until-released'
    write_input_atomically bob/input 'faulty recognizer release'
    kill -CONT "$DAEMON_PID"
    wait_for_all_solved
}

test_status_reports_the_unread_file_count() {
    build_keyword_plugin plugin.so -DRECOGNIZE_DELAY_US=100000
    write_config 'solvers: [{plugin: ./plugin.so}]'
    start_daemon
    write_input_burst 400
    wait_until status_contains ' unread'
    expect_at_most 1 "$(adventctl status --config adventd.yaml --json | get_json_value unread)"
    build_keyword_plugin plugin.so
    wait_until status_contains 'Queue     empty'
    expect_equal "$(query_database "SELECT count(*) FROM answers WHERE status = 'unidentified'")" \
        400
}

test_new_files_that_exceed_the_memory_quota_have_priority_over_reruns() {
    cp "$TEST_PLUGINS_DIR/faulty.so" plugin.so
    write_config 'timeout: none' 'solvers: [{plugin: ./plugin.so}]'
    touch released
    start_daemon
    write_named_inputs old 6 block-until-released
    wait_for_all_solved
    rm released
    echo >>plugin.so
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'running'" 1
    write_named_inputs old 40 delay $((1 << 20))
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'solved'" 40
}

test_new_files_have_priority_over_rechecks() {
    build_keyword_plugin plugin.so
    write_config 'solvers: [{plugin: ./plugin.so}]'
    start_daemon
    write_input_burst 400
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'unidentified'" 400
    build_keyword_plugin plugin.so -DRECOGNIZE_DELAY_US=50000
    wait_until test -s recognizer-calls
    write_input_atomically new apple
    wait_for_status new solved
    expect_at_most "$(wc -l <recognizer-calls)" 100
}

run_tests "$@"
