#!/usr/bin/env bash
# Tests the scheduling of reruns, and the reporting of answers that differ across solvers or builds.
# shellcheck source=tests/e2e/author.bash disable=SC2016 # the scripts expand their own variables
. "$(dirname "$0")/author.bash"

# write_blocking_solver ANSWER: writes a solver that appends a line to `started` for each run. For
# an input that starts with "blocking", the solver then waits until the file `released` exists.
write_blocking_solver() {
    write_script solve 'read -r name' "echo $1:\$name >>started" \
        'case $name in blocking*) until [ -e released ]; do sleep 0.02; done ;; esac' "echo Part 1: $1" 'echo Part 2: 0'
}

# wait_for_status_counts STATUS|COUNT...
wait_for_status_counts() {
    wait_for_query 'SELECT status, count(*) FROM answers GROUP BY status' "$(printf '%s\n' "$@")"
}

# has_started_runs MIN-COUNT
has_started_runs() {
    (($(wc -l <started) >= $1))
}

# start_blocked_reruns WORKER-COUNT: solves four inputs, then rebuilds the solver. Each of the four
# reruns blocks or stays queued until the file `released` exists.
start_blocked_reruns() {
    local name
    touch released
    write_blocking_solver 1
    write_config "workers: $1" 'solvers:' '  - {command: [./solve], puzzle: 2020/1}'
    for name in blocking-{a,b,c,d}; do write_input "$name"; done
    start_daemon
    wait_for_status_counts 'solved|4'
    rm released
    : >started
    write_blocking_solver 2
}

test_new_inputs_have_priority_over_reruns() {
    start_blocked_reruns 1
    wait_for_status_counts 'queued|3' 'running|1'
    write_input new
    wait_for_status_counts 'queued|4' 'running|1'
    touch released
    wait_for_status_counts 'solved|5'
    expect_equal "$(sed -n 2p started)" 2:new
}

test_reruns_leave_one_worker_idle() {
    start_blocked_reruns 3
    wait_for_status_counts 'queued|2' 'running|2'
    write_input new
    wait_for_status_counts 'queued|2' 'running|2' 'solved|1'
    write_input blocking-new
    wait_for_status_counts 'queued|2' 'running|3' 'solved|1'
    touch released
    wait_for_status_counts 'solved|6'
}

test_new_build_cancels_queued_and_running_reruns() {
    start_blocked_reruns 2
    wait_for_status_counts 'queued|3' 'running|1'
    wait_until has_started_runs 1
    write_script solve 'echo Part 1: 3' 'echo Part 2: 0'
    wait_for_part1 3 3 3 3
    expect_equal "$(query_database 'SELECT part1, status, count(*) FROM history GROUP BY build ORDER BY min(run)')" \
        $'1|solved|4\n|interrupted|1\n3|solved|4'
    expect_equal "$(wc -l <started)" 1
}

# write_constant_solver PATH PART1 PART2
write_constant_solver() {
    write_script "$1" "echo Part 1: $2" "echo Part 2: $3"
}

# Starts the daemon with the solvers a, b and c and one input, and waits for all three runs.
run_three_solvers() {
    write_config 'solvers:' '  - {command: [./a], puzzle: 2020/1}' '  - {command: [./b], puzzle: 2020/1}' \
        '  - {command: [./c], puzzle: 2020/1}'
    write_input x
    start_daemon
    wait_for_query 'SELECT count(finished_at) FROM answers' 3
}

# has_log_line_count PATTERN COUNT: succeeds if exactly COUNT log lines match PATTERN.
has_log_line_count() {
    [[ $(grep -ac -- "$1" log) == "$2" ]]
}

test_each_disagreement_is_stored_and_logged() {
    write_constant_solver a 1 2
    write_constant_solver b 1 3
    write_script c 'echo Part 1: 1' 'exit 1'
    run_three_solvers
    expect_equal "$(query_database 'SELECT * FROM disagreements ORDER BY solver_a, solver_b')" \
        "$(printf '2020_1/x|2020|1|2|%s\n' 'a|2|solved|b|3|solved' 'a|2|solved|c||crashed' 'b|3|solved|c||crashed')"
    wait_until grep -qE 'part 2: (a answers 2, b answers 3|b answers 3, a answers 2)$' log
    wait_until log_contains 'warning: 2020_1/x: 2020 day 1 by c: crashed'
    # The missing answer of solver c is logged only as a crash, not as a disagreement.
    has_log_line_count 'warning: 2020_1/x: solvers disagree' 1

    # A copy of the input reuses the cached results, but its disagreement is still logged.
    write_input y x
    wait_until log_contains 'warning: 2020_1/y: solvers disagree on part 2: a answers 2, b answers 3'
}

test_equal_answers_cause_no_warning() {
    write_constant_solver a 1 2
    write_constant_solver b ' 1' 2
    write_constant_solver c 1 ' 2'
    run_three_solvers
    write_constant_solver a '  1' 2
    wait_for_query 'SELECT count(finished_at) FROM history' 4
    stop_daemon
    expect_equal "$(query_database 'SELECT count(*) FROM disagreements')" 0
    expect_not_contains "$(<log)" warning
}

test_equivalent_answers_do_not_disagree() {
    write_constant_solver a 1234 2
    write_constant_solver b 1,234 +02
    write_constant_solver c +1234 2
    run_three_solvers
    write_input y x
    wait_until log_contains '2020_1/y: 2020 day 1 by b'
    stop_daemon
    expect_equal "$(query_database 'SELECT count(*) FROM disagreements')" 0
    expect_not_contains "$(<log)" warning
    expect_not_contains "$(adventctl status --config adventd.yaml)" Disagreements
    expect_exit 0 adventctl report --config adventd.yaml report.html
    expect_not_contains "$(<report.html)" disagree
}

test_logs_warning_when_rebuild_changes_answer() {
    local message_prefix='warning: 2020_1/x: the new build of a changed the answer to part'
    write_constant_solver a 1 9
    configure_command ./a
    write_input x
    start_daemon
    wait_for_part1 1
    write_constant_solver a 2 9
    wait_until log_contains "$message_prefix 1 from 1 to 2"
    write_constant_solver a 1 9
    wait_until log_contains "$message_prefix 1 from 2 to 1"
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 2
    write_constant_solver a 3 9
    wait_until log_contains "$message_prefix 1 from 1 to 3"
    write_script a 'echo Part 1: 3'
    wait_until log_contains "$message_prefix 2 from 9 to none"
    has_log_line_count warning 4

    # A restart must not be reported as a rebuild.
    stop_daemon
    expect_exit 1 run_daemon_once
    expect_not_contains "$output" warning
}

test_reverting_to_wrong_build_logs_disagreement_again() {
    write_constant_solver a 1 2
    write_constant_solver b 1 2
    write_constant_solver c 1 3
    run_three_solvers
    write_constant_solver c 1 2
    wait_for_query 'SELECT count(finished_at), sum(part2) FROM answers' '3|6'
    write_constant_solver c 1 3
    wait_until has_log_line_count 'solvers disagree' 4
}

run_tests "$@"
