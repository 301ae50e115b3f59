#!/usr/bin/env bash
# Tests that the daemon reports an unusable plugin with its file name and the cause, and still runs
# the other plugins.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

# expect_load_error PLUGIN MESSAGE: both --check-config and the daemon must report MESSAGE for
# PLUGIN, and the daemon must still solve inputs with another plugin.
expect_load_error() {
    write_config 'solvers:' "  - plugin: $1" "  - plugin: $TEST_PLUGINS_DIR/faulty.so"
    expect_exit 2 adventd --config adventd.yaml --check-config
    expect_contains "$output" "${1##*/} cannot be used"
    expect_contains "$output" "$2"

    start_daemon
    expect_contains "$(grep -aF "${1##*/} cannot be used" log)" "$2"
    flush_daemon
    stop_daemon
}

test_rejects_truncated_plugin() {
    local size
    for size in 0 20 4096 -1; do
        head -c "$size" "$TEST_PLUGINS_DIR/faulty_counter.so" >partial.so
        expect_load_error ./partial.so 'the file is truncated'
    done
}

test_rejects_non_elf_file() {
    seq 100 >text.so
    expect_load_error ./text.so 'invalid ELF header'
}

test_rejects_plugin_without_entry_point() {
    expect_load_error "$TEST_PLUGINS_DIR/faulty_system.so" 'does not export adventd_plugin()'
}

test_rejects_plugin_with_newer_abi() {
    expect_load_error "$TEST_PLUGINS_DIR/faulty_newer_abi.so" \
        "needs plugin ABI 2, newer than this adventd's 1"
}

test_rejects_plugin_with_unresolved_symbol() {
    expect_load_error "$TEST_PLUGINS_DIR/faulty_unresolved.so" 'undefined symbol: missing_helper'
}

test_rejects_plugin_whose_constructor_fails() {
    touch constructor-exits
    expect_load_error "$TEST_PLUGINS_DIR/faulty_constructor.so" \
        'exited with status 7; it last printed: no \x1b[1mtables'
    touch constructor-aborts
    expect_load_error "$TEST_PLUGINS_DIR/faulty_constructor.so" 'killed by SIGABRT'
    expect_not_contains "$output" 'printed'
}

test_transient_constructor_failure_crashes_only_one_run() {
    write_config 'solvers:' "  - plugin: $TEST_PLUGINS_DIR/faulty_constructor.so"
    start_daemon
    touch constructor-aborts
    write_input_atomically 2047_3.txt first
    wait_for_status 2047_3.txt crashed
    expect_contains "$(get_file_columns 2047_3.txt message)" 'killed by SIGABRT'
    rm constructor-aborts
    write_input_atomically 2047_3.txt second
    wait_for_all_solved
}

test_static_variables_are_reset_for_each_run() {
    write_config 'workers: 1' 'solvers:' "  - plugin: $TEST_PLUGINS_DIR/faulty_counter.so"
    start_daemon
    write_input_burst 10 count
    wait_for_query 'SELECT status, part1, part2, count(*) FROM answers GROUP BY 1, 2, 3' 'solved|1|0|10'
}

run_tests "$@"
