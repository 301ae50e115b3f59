#!/usr/bin/env bash
# Tests that shutdown, SIGKILL and config reloads lose no input and leak no process.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

start_hanging_run() {
    configure_faulty_plugin 'timeout: none'
    start_daemon
    write_fault_inputs leak-orphan-and-hang
    wait_until test -e hanging
    wait_for_status leak-orphan-and-hang running
}

test_sigterm_interrupts_a_hanging_run() {
    start_hanging_run
    stop_daemon
    have_solvers_exited || fail_test "one of these solver processes is still running: $(<pids)"
    expect_equal "$(query_database 'SELECT status, part1, message FROM history')" \
        'interrupted|28|canceled because the program is exiting'
    start_daemon
    wait_until has_run_statuses leak-orphan-and-hang 'interrupted running'
}

test_workers_exit_when_the_daemon_is_killed() {
    local worker_pids
    start_hanging_run
    read -ra worker_pids <<<"$(<"/proc/$DAEMON_PID/task/$DAEMON_PID/children")"
    kill_daemon
    wait_until have_solvers_exited
    wait_until have_processes_exited "${worker_pids[@]}"
}

test_killing_an_idle_worker_loses_no_input() {
    local target supervisor child
    write_config 'workers: 1' "solvers: [{plugin: $TEST_PLUGINS_DIR/faulty_no_recognizer.so}]"
    start_daemon
    for target in supervisor child; do
        write_input_atomically "2047_1_before_$target" "$target"
        wait_for_all_solved
        # The stopped child is assigned a run that it cannot start, like a child that is exiting.
        # shellcheck disable=SC2034 # `supervisor` is read through ${!target}
        { read -r supervisor && read -r child; } < <(tail -n 2 pids)
        kill -STOP "$child"
        write_input_atomically "2047_1_after_$target" "$target" again
        wait_for_status "2047_1_after_$target" running
        kill -KILL "${!target}"
        wait_for_all_solved
    done
    expect_equal "$(query_database 'SELECT count(*) FROM history') $(wc -l <calls)" '4 4'
}

test_daemon_continues_after_its_log_pipe_is_closed() {
    local reader_pid
    configure_faulty_plugin
    mkfifo pipe
    grep -m 1 'adventd: ready' pipe >log &
    reader_pid=$!
    adventd --config adventd.yaml 2>pipe &
    DAEMON_PID=$!
    wait "$reader_pid"
    flush_daemon
    flush_daemon
}

test_interrupted_and_queued_runs_resume_after_a_restart() {
    configure_faulty_plugin 'workers: 1' 'timeout: none'
    start_daemon
    write_fault_inputs block-until-released
    wait_for_status block-until-released running
    kill_daemon
    start_daemon
    wait_until has_run_statuses block-until-released 'interrupted running'
    write_input_burst 5
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'queued'" 5
    kill -INT "$DAEMON_PID"
    wait "$DAEMON_PID"
    DAEMON_PID=
    expect_equal "$(get_file_columns block-until-released status)" queued
    touch released
    start_daemon
    wait_for_all_solved
    expect_equal "$(get_run_statuses block-until-released)" 'interrupted interrupted solved'
}

test_failed_reload_logs_the_error_and_keeps_the_previous_config() {
    configure_faulty_plugin
    start_daemon
    write_config 'timeout: soon'
    reload_daemon
    log_contains 'adventd.yaml:3: '
    write_config 'solvers:' "  - plugin: $TEST_PLUGINS_DIR/faulty_newer_abi.so"
    reload_daemon
    log_contains 'faulty_newer_abi.so cannot be used'
    rm adventd.yaml
    reload_daemon
    log_contains 'cannot read the config'
    expect_equal "$(count_log_lines 'the previous config remains in effect')" 3
    flush_daemon
}

test_successful_reload_loses_no_queued_input() {
    local worker_count
    configure_faulty_plugin 'workers: 1' 'timeout: 1h'
    start_daemon
    write_fault_inputs block-until-released
    wait_for_status block-until-released running
    write_input_burst 200
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'queued'" 200
    configure_faulty_plugin 'workers: 1' 'timeout: 2h'
    reload_daemon
    for worker_count in 2 3 1 2; do
        configure_faulty_plugin "workers: $worker_count" "timeout: ${worker_count}h"
        kill -HUP "$DAEMON_PID"
        write_input_burst 20
    done
    touch released
    wait_for_all_solved
    expect_equal "$(query_database 'SELECT count(*) FROM history') $(wc -l <calls)" '281 281'
    expect_equal "$(count_log_lines 'the previous config remains in effect')" 0
}

test_rejects_an_oversized_or_deeply_nested_config() {
    configure_faulty_plugin
    start_daemon
    printf '#%*s\n' $((1 << 20)) '' >adventd.yaml
    expect_exit 2 adventd --config adventd.yaml
    expect_contains "$output" 'a config can be 1 MiB at most'
    reload_daemon
    log_contains 'a config can be 1 MiB at most'

    # Without the depth limit, libyaml would take many minutes to parse this config.
    printf '%*s' 1000000 '' | tr ' ' '[' >adventd.yaml
    expect_exit 2 adventd --config adventd.yaml
    expect_contains "$output" 'adventd.yaml:1: nested deeper than 16'
    reload_daemon
    log_contains 'nested deeper than 16'
    flush_daemon
}

test_preexisting_solver_error_does_not_block_a_reload() {
    local broken_entry="  - plugin: $TEST_PLUGINS_DIR/faulty_newer_abi.so"
    write_config 'solvers:' "$broken_entry"
    start_daemon
    write_input_atomically input_2047_1 'faulty normal'
    wait_for_status input_2047_1 no_solver
    write_config 'solvers:' "  - plugin: $TEST_PLUGINS_DIR/faulty.so" "$broken_entry"
    reload_daemon
    wait_until log_contains 'reloaded the config'
    wait_for_all_solved
    expect_exit 2 adventd --config adventd.yaml --check-config
    expect_exit 0 adventd --config adventd.yaml --check-reload

    write_config 'solvers:' "$broken_entry" '  - plugin: ./missing.so'
    expect_exit 2 adventd --config adventd.yaml --check-reload
    expect_not_contains "$output" faulty_newer_abi
    reload_daemon
    log_contains 'the previous config remains in effect'
}

test_full_log_pipe_blocks_neither_solving_nor_shutdown() {
    configure_faulty_plugin
    mkfifo pipe
    exec 5<>pipe
    adventd --config adventd.yaml 2>pipe &
    DAEMON_PID=$!
    write_input_burst 1500
    wait_for_all_solved
    kill -TERM "$DAEMON_PID"
    expect_daemon_exit 0
}

test_once_waits_until_its_log_is_read_or_sigterm_arrives() {
    local exit_trigger
    configure_faulty_plugin
    mkfifo pipe
    for exit_trigger in read signal; do
        write_input_burst 1500
        adventd --config adventd.yaml --once 2>pipe &
        DAEMON_PID=$!
        exec 5<pipe
        wait_for_all_solved
        wait_until status_contains 'not running'
        case $exit_trigger in
        read) expect_equal "$(grep -c ': solved in ' <&5)" 1500 ;;
        signal) kill -TERM "$DAEMON_PID" ;;
        esac
        expect_daemon_exit 0
    done
}

run_tests "$@"
