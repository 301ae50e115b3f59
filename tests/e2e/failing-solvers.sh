#!/usr/bin/env bash
# Tests that each kind of solver failure is recorded with a status and a message, and that the
# daemon still solves subsequent inputs.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

# expect_failure FAULT-MODE STATUS MESSAGE: also checks that the part 1 answer and the output of the
# failed run are stored.
expect_failure() {
    wait_for_status "$1" "$2"
    expect_contains "$(get_file_columns "$1" message)" "$3"
    expect_equal "$(get_file_columns "$1" part1)" "$(wc -c <"inbox/$1")"
    expect_contains "$(query_database "SELECT output FROM history WHERE file = '$1'")" "injecting $1"
}

# Checks that the processes of all previous runs have exited, and that a new worker solves an input.
expect_recovery() {
    have_solvers_exited || fail_test "at least one of these solver processes is still running: $(<pids)"
    flush_daemon
}

# get_history_columns FILE COLUMNS: prints COLUMNS of each run of FILE.
get_history_columns() {
    query_database "SELECT $2 FROM history WHERE file = '$1'"
}

test_crash_message_includes_signal_or_exit_status() {
    ulimit -S -s 2048
    configure_faulty_plugin
    start_daemon
    write_fault_inputs segfault abort exit overflow-stack
    expect_failure segfault crashed 'the solver was killed by SIGSEGV'
    expect_failure abort crashed 'the solver was killed by SIGABRT'
    expect_failure exit crashed 'the solver exited with status 0'
    expect_failure overflow-stack crashed 'the solver was killed by SIGSEGV'
    expect_equal "$(query_database 'SELECT count(part2) FROM answers')" 0
    expect_recovery
}

test_timeout_message_includes_limit() {
    local fault_modes=(busy-loop ignore-signals raise-sigstop leak-orphan-and-hang) mode
    configure_faulty_plugin 'timeout: 2s' 'workers: 4'
    start_daemon
    write_fault_inputs "${fault_modes[@]}"
    for mode in "${fault_modes[@]}"; do
        expect_failure "$mode" timeout 'longer than the timeout of 2s'
    done
    expect_recovery
}

test_out_of_memory_message_includes_limit() {
    configure_faulty_plugin 'memory: 96MiB'
    start_daemon
    write_fault_inputs exhaust-memory exhaust-memory-in-child overflow-allocation
    expect_failure exhaust-memory out_of_memory 'more than the memory limit of 96MiB'
    expect_failure exhaust-memory-in-child out_of_memory 'more than the memory limit of 96MiB'
    expect_failure overflow-allocation out_of_memory 'more memory than is available'
    expect_recovery
}

test_protocol_or_api_violation_gives_crashed_status() {
    configure_faulty_plugin
    start_daemon
    write_fault_inputs write-malformed-frame forge-interruption answer-part-three answer-binary read-undeclared-param
    expect_failure write-malformed-frame crashed "wrote invalid data to the worker's channel"
    expect_failure forge-interruption crashed "wrote invalid data to the worker's channel"
    expect_failure answer-part-three crashed 'answered part 3, which its puzzle does not have'
    expect_failure answer-binary crashed 'answer to part 2 is not UTF-8'
    expect_failure read-undeclared-param crashed 'parameter size, which it does not declare'
    expect_recovery
}

test_solved_run_leaks_no_process() {
    local mode
    configure_faulty_plugin
    start_daemon
    for mode in leak-child leak-orphan; do
        write_fault_inputs "$mode"
        wait_for_status "$mode" solved
        have_solvers_exited || fail_test "fault mode $mode leaked at least one of these processes: $(<pids)"
    done
    write_fault_inputs return-twice
    wait_for_all_solved
    expect_equal "$(get_file_columns return-twice message)" ''
}

test_output_tail_is_stored_as_valid_utf8() {
    configure_faulty_plugin
    start_daemon
    write_fault_inputs flood flood-and-crash print-binary
    wait_for_status flood solved
    wait_for_status flood-and-crash crashed
    wait_for_status print-binary solved
    expect_equal "$(get_history_columns flood 'length(output), substr(output, -17)')" \
        $'65536|08000\nfinal line'
    expect_equal "$(get_history_columns flood-and-crash "length(output), trim(output, '€')")" \
        "$((65536 / 3))|"
    expect_equal "$(get_history_columns print-binary output)" $'injecting print-binary\n\\x00\\xff'
    flush_daemon
    expect_equal "$(query_database "SELECT count(output) FROM history WHERE file GLOB 'flush*'")" 0
}

test_hanging_and_crashing_runs_do_not_block_other_inputs() {
    configure_faulty_plugin 'timeout: none'
    start_daemon
    write_fault_inputs ignore-signals
    wait_for_status ignore-signals running
    for _ in {1..10}; do
        write_input_burst 1 segfault
        write_input_burst 2
    done
    wait_for_query 'SELECT status, count(*) FROM answers GROUP BY 1' $'crashed|10\nrunning|1\nsolved|20'
}

test_crashing_recognizer_is_reported_and_does_not_block_identification() {
    configure_faulty_plugin
    start_daemon
    write_input_atomically segfaulting 'faulty recognizer segfault'
    write_input_atomically exiting 'faulty recognizer exit'
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" input
    wait_for_status segfaulting unidentified
    expect_contains "$(get_file_columns segfaulting message)" \
        'the recognizer of faulty.so failed: the solver was killed by SIGSEGV'
    wait_for_status exiting unidentified
    expect_contains "$(get_file_columns exiting message)" 'faulty.so failed: the solver exited with status 0'
    wait_for_query "SELECT year, day FROM answers WHERE file = 'input'" '2020|21'
    mv inbox/segfaulting inbox/2047_1.txt
    wait_for_status 2047_1.txt solved
    flush_daemon
}

test_fork_failure_is_retried_without_failing_run() {
    write_config 'solvers:' "  - plugin: $TEST_PLUGINS_DIR/faulty_counter.so"
    start_daemon_on_faulty_system
    touch failed-forks fork-fails
    for name in a b c; do write_input_atomically "2047_2_$name" "$name"; done
    wait_until grep -qE 'x{20}' failed-forks
    rm fork-fails
    wait_for_query 'SELECT status, count(*) FROM answers GROUP BY 1' 'solved|3'
}

test_file_descriptor_exhaustion_only_delays_inputs() {
    configure_faulty_plugin 'workers: 1' 'timeout: none'
    start_daemon
    write_fault_inputs block-until-released
    wait_for_status block-until-released running
    write_input_burst 5 leak-child # Each of these runs needs a new worker.
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'queued'" 5
    prlimit --pid "$DAEMON_PID" --nofile=3:
    cp inbox/block-until-released inbox/2047_1_copy # The copy must be read, but needs no worker.
    touch released
    wait_until log_contains 'too many open files; will keep trying'
    prlimit --pid "$DAEMON_PID" --nofile="$(ulimit -S -n):"
    wait_for_all_solved
}

test_orphans_are_reaped_while_command_runs() {
    cat >solver.sh <<'END'
orphan=$(true & echo $!)
while kill -0 "$orphan"; do sleep 0.01; done
printf 'Part %d: reaped\n' 1 2
END
    write_config 'solvers:' '  - {command: [sh, solver.sh], puzzle: 2047/1}'
    start_daemon
    write_input_atomically 2047_1.txt text
    wait_for_status 2047_1.txt solved
}

test_memory_limit_and_cleanup_work_without_proc_children() {
    touch children-are-unlisted
    configure_faulty_plugin 'memory: 200MiB' 'timeout: 20s'
    start_daemon_on_faulty_system
    write_fault_inputs exhaust-memory-in-child leak-orphan
    wait_for_query 'SELECT status FROM answers ORDER BY file' $'out_of_memory\nsolved'
    stop_daemon
    have_solvers_exited
}

run_tests "$@"
