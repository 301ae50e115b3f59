#!/usr/bin/env bash
# Tests that take several seconds each: the enforcement of timeouts, and the duration of shutdown.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/../e2e/faulty.bash"

test_hanging_recognizer_delays_only_the_first_file() {
    configure_faulty_plugin
    start_daemon
    write_input_atomically first 'faulty recognizer ignore-signals'
    wait_for_status first unidentified
    expect_contains "$(get_file_columns first message)" \
        'the recognizer of faulty.so failed: the solver took longer than the timeout of 5s'
    wait_until log_contains 'it is disabled until the plugin is rebuilt'
    write_input_atomically second 'faulty recognizer ignore-signals' 'again'
    wait_for_status second unidentified
    expect_not_contains "$(get_file_columns second message)" timeout
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" input
    wait_for_query "SELECT year, day FROM answers WHERE file = 'input'" '2020|21'
}

test_hanging_constructor_does_not_prevent_startup() {
    touch constructor-hangs
    write_config 'solvers:' "  - plugin: $TEST_PLUGINS_DIR/faulty_constructor.so" \
        "  - plugin: $TEST_PLUGINS_DIR/faulty.so"
    start_daemon
    expect_contains "$(grep -a 'faulty_constructor.so cannot be used' log)" 'the timeout of 5s'
    flush_daemon
}

test_time_suspended_does_not_count_toward_the_timeout() {
    local solver_pid
    configure_faulty_plugin 'timeout: 5s'
    start_daemon
    write_fault_inputs block-until-released
    wait_until test -s pids
    solver_pid=$(tail -n 1 pids)
    kill -STOP "$DAEMON_PID" "$solver_pid"
    sleep 6
    kill -CONT "$solver_pid" "$DAEMON_PID"
    flush_daemon
    touch released
    wait_for_query 'SELECT count(finished_at) FROM answers' 2
    expect_equal "$(get_file_columns block-until-released status)" solved
}

test_unbounded_output_blocks_no_input_and_uses_bounded_memory() {
    local initial_peak_kib
    configure_faulty_plugin 'timeout: 5s'
    start_daemon_on_faulty_system
    flush_daemon
    initial_peak_kib=$(get_peak_rss_kib)
    write_input_atomically 2047_1.txt 'faulty flood-forever'
    wait_for_status 2047_1.txt running
    flush_daemon
    wait_for_status 2047_1.txt timeout
    expect_equal "$(query_database 'SELECT max(length(output)) FROM history')" 65536
    (($(get_peak_rss_kib) - initial_peak_kib < 16 << 10)) ||
        fail_test "the peak RSS grew from $initial_peak_kib to $(get_peak_rss_kib) KiB"
}

test_sigterm_stops_a_busy_daemon_within_two_seconds() {
    local start_us elapsed_ms
    configure_faulty_plugin 'timeout: none'
    start_daemon
    write_fault_inputs leak-orphan-and-hang
    wait_until test -e hanging
    open_sql_session 'BEGIN IMMEDIATE'
    BURST_PREFIX=2047_1_n write_input_burst 1000 delay
    wait_until awk 'END { exit NR < 50 }' calls
    wait_until log_contains 'database is locked'
    start_us=${EPOCHREALTIME/./}
    stop_daemon
    elapsed_ms=$(((${EPOCHREALTIME/./} - start_us) / 1000))
    ((elapsed_ms < 2000)) || fail_test "shutdown took $elapsed_ms ms, expected less than 2000 ms"
    have_solvers_exited || fail_test 'a solver process is still running'
    close_sql_session
}

run_tests "$@"
