#!/usr/bin/env bash
# Tests known answers files, and the verdicts that the daemon and `adventctl check` derive from
# those files.
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"

VERDICT_COLUMNS='expected1, expected2, verdict'

# configure_constant_solver PART1 [PART2]: configures a solver that prints the given answers for
# 2047 day 1, which has no bundled solver, and creates an input for that puzzle.
configure_constant_solver() {
    printf '%s\n' 'read -r _' "echo Part 1: $1" "${2:+echo Part 2: $2}" >mine.sh
    write_config 'solvers: [{command: [sh, mine.sh], puzzle: 2047/1, name: mine}]'
    [[ -e inbox/2047_1.txt ]] || echo text >inbox/2047_1.txt
}

# wait_for_verdict EXPECTED1|EXPECTED2|VERDICT
wait_for_verdict() {
    wait_for_query "SELECT $VERDICT_COLUMNS FROM answers WHERE solver = 'mine'" "$1"
}

test_verdict_tracks_known_answers_file_without_rerun() {
    configure_constant_solver 1,000 7
    start_daemon
    wait_for_status 2047_1.txt solved
    wait_for_verdict '||'
    printf '1000\n8\n' >inbox/2047_1.expected
    wait_for_verdict '1000|8|wrong'
    wait_until log_contains \
        'warning: 2047_1.txt: wrong answer by mine: part 2 is 7, which is too low, but 2047_1.expected expects 8'
    status_contains 'Wrong answers'
    echo 'Part 2: 7' >inbox/2047_1.expected
    wait_for_verdict '|7|right'
    echo 1000 >inbox/2047_1.ref
    wait_for_verdict '1000|7|right'
    expect_equal "$(query_database 'SELECT file FROM answers WHERE expected1 = 1000')" 2047_1.txt
    mv inbox/2047_1.expected inbox/other.expected
    wait_for_verdict '1000||right'
    rm inbox/2047_1.ref
    wait_for_verdict '||'
    expect_equal "$(query_database 'SELECT count(*) FROM history; SELECT count(*) FROM answers')" $'1\n1'
}

test_offline_known_answers_changes_apply_without_retrying_failed_run() {
    configure_constant_solver '1; exit 1'
    printf '1\n2\n' >inbox/2047_1.ans
    solve_inbox
    expect_equal "$(get_file_columns 2047_1.txt "status, $VERDICT_COLUMNS")" 'crashed|1|2|incomplete'
    echo 1 >inbox/2047_1.ans
    solve_inbox
    expect_equal "$(get_file_columns 2047_1.txt "status, $VERDICT_COLUMNS")" 'crashed|1||right'
    rm inbox/2047_1.ans
    solve_inbox
    expect_equal "$(get_file_columns 2047_1.txt "$VERDICT_COLUMNS")" '||'
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 1
}

test_third_party_answer_file_names_are_recognized_and_have_no_row() {
    copy_to_inbox "$COMBAT_INPUT" 2020_22_input.txt
    printf %s "$COMBAT_PART1" >inbox/2020_22a_answer.txt
    printf 1 >inbox/2020_22b_answer.txt
    copy_to_inbox "$SAMPLES_DIR/2022/25.txt" 2022/25.in
    printf '%s\nMerry\n' "$(get_sample_answers 2022/25 | tr -d '|')" >inbox/2022/25.out
    cp "$BUILD_DIR/adventd-worker" inbox/a.out
    adventd --config adventd.yaml --once 2>>log
    expect_equal "$(query_database 'SELECT file, expected2, verdict FROM answers ORDER BY file')" \
        $'2020_22_input.txt|1|wrong\n2022/25.in||right'
}

test_invalid_known_answers_file_is_reported_in_input_message() {
    configure_constant_solver 1 2
    printf '1\n2\n3\n' >inbox/2047_1.expected
    start_daemon
    wait_until status_contains 'the known answers in 2047_1.expected cannot be used: it should have a line'
    wait_for_status 2047_1.txt solved
    expect_contains "$(get_file_columns 2047_1.txt 'verdict, message')" \
        '|the known answers in 2047_1.expected cannot be used'

    echo 1 >secret
    ln -sf ../secret inbox/2047_1.expected
    wait_until status_contains 'cannot be used: this is a symbolic link'
    rm inbox/2047_1.expected
    wait_for_query 'SELECT message IS NULL FROM answers' 1
}

test_bundled_solver_supplies_missing_expected_answers() {
    configure_script_solver "read -r _; echo Part 1: 5; echo Part 2: $COMBAT_PART2"
    copy_to_inbox "$COMBAT_INPUT" input
    echo 5 >inbox/input.expected
    start_daemon
    wait_for_query "SELECT solver, $VERDICT_COLUMNS FROM answers ORDER BY solver" \
        "mine|5|$COMBAT_PART2|right"$'\ny2020d22|5||wrong'
    rm inbox/input.expected
    wait_for_query "SELECT solver, $VERDICT_COLUMNS FROM answers ORDER BY solver" \
        "mine|$COMBAT_PART1|$COMBAT_PART2|wrong"$'\ny2020d22|||'
    wait_until log_contains \
        "wrong answer by mine: part 1 is 5, which is too low, but the bundled solver expects (hidden)"
}

test_bundled_solver_is_reference_only_with_equal_parameters() {
    cp "$BUILD_DIR/bundled/y2020d23.so" copy.so
    write_config 'solvers:' '  - {plugin: y2020d23.so, params: {cups: 20, moves: 20}}' \
        '  - {plugin: ./copy.so, name: same, params: {cups: 20, moves: 20}}' \
        '  - {plugin: ./copy.so, name: other, params: {cups: 30, moves: 20}}'
    copy_to_inbox "$SAMPLES_DIR/2020/23.txt" 2020_23
    solve_inbox
    expect_equal "$(get_file_columns 2020_23 'solver, verdict')" $'other|\nsame|right\ny2020d23|'
}

test_check_prefers_known_answer_to_bundled_solver() {
    echo text >2047_1.txt
    echo 1000 >2047_1.ans
    expect_exit 0 adventctl check 2047_1.txt 1 1,000
    expect_exit 1 adventctl check 2047_1.txt 1 999
    expect_equal "$output" '2047 day 1, part 1: too low'

    cp "$COMBAT_INPUT" input
    echo 5 >input.ans
    expect_exit 0 adventctl check input 1 5
    expect_contains "$output" "using the known answer, which differs from the bundled solver's"
    expect_exit 0 adventctl check input 2 "$COMBAT_PART2"
    expect_exit 0 adventctl check --plugin "$COMBAT_PLUGIN" input 1 "$COMBAT_PART1"
}

test_unfinished_run_has_no_verdict() {
    configure_constant_solver '1; until [ -e released ]; do sleep 0.02; done'
    echo 2 >inbox/2047_1.expected
    start_daemon
    wait_for_query "SELECT status, $VERDICT_COLUMNS FROM answers" 'running|2||'
    touch released
    wait_for_verdict '2||wrong'
}

test_wrong_answer_after_crash_is_logged_once_before_result() {
    configure_script_solver 'exit 1'
    copy_to_inbox "$COMBAT_INPUT" input
    start_daemon
    wait_for_verdict "$COMBAT_PART1|$COMBAT_PART2|incomplete"
    expect_not_contains "$(run_adventctl status)" Disagreements
    printf '%s\n' 'read -r _' "echo Part 1: $COMBAT_PART1; echo Part 2: abc" >mine.sh
    wait_until log_contains 'by mine: solved'
    expect_not_contains "$(<log)" 'solvers disagree'
    expect_equal "$(grep -aE 'wrong answer|by mine: solved' log | cut -c 1-55)" \
        $'adventd: warning: input: wrong answer by mine: part 2 i\n'"$(grep -a 'by mine: solved' log | cut -c 1-55)"
}

run_tests "$@"
