#!/usr/bin/env bash
# Tests that a failed run is retried only when its input is rewritten or its limits change, and that
# a solved, partial or rejected run is never retried.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

# Causes events that must not trigger a retry: a chmod of each input, a reload and two restarts.
trigger_unrelated_events() {
    chmod 600 inbox/*
    reload_daemon
    flush_daemon
    stop_daemon
    adventd --config adventd.yaml --once || true
    start_daemon
    flush_daemon
}

# count_solver_calls FAULT-MODE
count_solver_calls() {
    grep -cx "faulty $1" calls
}

test_failed_run_is_not_retried_by_unrelated_events() {
    configure_faulty_plugin 'rescan: 50ms'
    start_daemon
    write_fault_inputs segfault overflow-allocation
    wait_for_status segfault crashed
    wait_for_status overflow-allocation out_of_memory
    trigger_unrelated_events
    mv inbox/segfault inbox/renamed
    wait_for_status renamed crashed
    trigger_unrelated_events
    expect_equal "$(count_solver_calls segfault) $(count_solver_calls overflow-allocation)" '1 1'
}

test_failed_run_is_retried_once_per_write() {
    configure_faulty_plugin
    start_daemon
    write_fault_inputs crash-until-released
    wait_for_status crash-until-released crashed
    echo 'faulty crash-until-released' >inbox/crash-until-released
    wait_until has_run_statuses crash-until-released 'crashed crashed'
    trigger_unrelated_events
    touch released
    write_fault_inputs crash-until-released
    wait_for_status crash-until-released solved
    expect_equal "$(get_run_statuses crash-until-released)" 'crashed crashed solved'
}

test_write_while_daemon_is_stopped_triggers_retry() {
    configure_faulty_plugin
    write_fault_inputs crash-until-released
    expect_exit 1 adventd --config adventd.yaml --once
    touch released
    expect_exit 1 adventd --config adventd.yaml --once
    write_fault_inputs crash-until-released
    expect_exit 0 adventd --config adventd.yaml --once
    expect_equal "$(get_run_statuses crash-until-released)" 'crashed solved'
}

test_failed_run_is_retried_once_per_limit_change() {
    configure_faulty_plugin 'timeout: 100ms'
    start_daemon
    write_fault_inputs block-until-released
    wait_for_status block-until-released timeout
    configure_faulty_plugin 'timeout: 100ms' 'memory: 1GiB'
    reload_daemon
    wait_until has_run_statuses block-until-released 'timeout timeout'
    stop_daemon
    rm inbox/block-until-released
    touch released
    configure_faulty_plugin
    adventd --config adventd.yaml --once
    expect_equal "$(get_run_statuses block-until-released)" 'timeout timeout solved'
}

test_limit_change_during_run_triggers_retry() {
    configure_faulty_plugin 'timeout: 1h'
    start_daemon
    write_fault_inputs block-until-released
    wait_until test -s pids
    configure_faulty_plugin 'timeout: 2h'
    reload_daemon
    kill -KILL "$(tail -n 1 pids)"
    wait_until has_run_statuses block-until-released 'crashed running'
    touch released
    wait_for_status block-until-released solved
}

test_solved_partial_and_rejected_runs_are_never_retried() {
    local mode
    configure_faulty_plugin
    start_daemon
    write_fault_inputs delay skip-part-two reject
    wait_for_query 'SELECT status FROM answers ORDER BY file' $'solved\nrejected\npartial'
    write_fault_inputs delay skip-part-two reject
    cp inbox/reject inbox/copy
    configure_faulty_plugin 'timeout: 1h' 'memory: 1GiB'
    trigger_unrelated_events
    wait_for_status copy rejected
    for mode in delay skip-part-two reject; do
        expect_equal "$mode $(count_solver_calls "$mode")" "$mode 1"
    done
}

test_concurrent_identical_inputs_share_one_run() {
    local name
    configure_faulty_plugin
    start_daemon
    for name in {a..z}; do write_input_atomically "$name" 'faulty delay'; done
    wait_for_all_solved
    expect_equal "$(count_solver_calls delay)" 1
}

run_tests "$@"
