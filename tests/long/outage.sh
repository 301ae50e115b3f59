#!/usr/bin/env bash
# Blocks database writes for a long time, while more inputs arrive than the daemon may buffer.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/../e2e/faulty.bash"

# The plugin has no recognizer, and the file names specify the puzzle. Otherwise the daemon would send
# recognizer plugins to workers, and the size of those plugins would distort the memory measurement.
BURST_PREFIX=2047_1_n

configure_plugin_without_recognizer() {
    write_config 'rescan: 2s' "solvers: [{plugin: $TEST_PLUGINS_DIR/faulty_no_recognizer.so}]"
}

# expect_bounded_memory_during_outage SECONDS LOG-MESSAGE: the caller starts the outage before this
# call and ends the outage afterwards.
expect_bounded_memory_during_outage() {
    local initial_peak_kib
    initial_peak_kib=$(get_peak_rss_kib)
    write_input_burst 2000
    write_input_burst 128 normal $((1 << 20))
    wait_until log_contains "$2"
    sleep "$1"
    expect_equal "$(count_log_lines 'cannot write')" 1
    (($(get_peak_rss_kib) - initial_peak_kib < 48 << 10)) ||
        fail_test "the peak RSS grew from $initial_peak_kib to $(get_peak_rss_kib) KiB"
}

expect_recovery() {
    wait_for_all_solved
    expect_equal "$(count_log_lines 'cannot write') $(count_log_lines 'adventd.db works again')" \
        '1 1'
    expect_equal "$(query_database 'SELECT count(*) FROM history') $(wc -l <calls)" '2129 2129'
    expect_equal "$(query_database 'PRAGMA integrity_check')" ok
}

test_daemon_recovers_from_a_database_lock_of_one_minute() {
    configure_plugin_without_recognizer
    start_daemon_on_faulty_system
    flush_daemon
    open_sql_session 'BEGIN IMMEDIATE'
    expect_bounded_memory_during_outage 60 'database is locked'
    close_sql_session
    expect_recovery
}

test_daemon_recovers_from_a_full_disk() {
    configure_plugin_without_recognizer
    start_daemon_on_faulty_system
    flush_daemon
    touch disk-is-full
    expect_bounded_memory_during_outage 10 'disk is full'
    rm disk-is-full
    expect_recovery
}

test_forget_fails_while_a_reader_keeps_the_data_on_disk() {
    configure_faulty_plugin
    write_input_atomically ann 'faulty normal' 'a secret of hers'
    adventd --config adventd.yaml --once
    open_sql_session 'BEGIN; SELECT count(*) FROM answers'
    expect_exit 1 adventd --config adventd.yaml --forget ann
    expect_contains "$output" 'the rows are erased, but their data remains in'
    close_sql_session
    expect_exit 0 adventd --config adventd.yaml --forget ann
    expect_exit 1 grep -a 'secret of hers' adventd.db*
}

run_tests "$@"
