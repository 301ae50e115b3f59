#!/usr/bin/env bash
# Tests `adventctl test`: solver and input selection, verdicts, and output formats.
# shellcheck source=tests/e2e/ctl.bash disable=SC2016 # the solver scripts expand these expressions
. "$(dirname "$0")/ctl.bash"
add_rust_to_path

# write_constant_solver PART1 [PART2]: writes answer.sh, which reads its input and prints the given
# answers, and sets SOLVER_ARGUMENTS to the adventctl arguments that run the script.
write_constant_solver() {
    printf '%s\n' 'cat >/dev/null' "echo Part 1: $1" "${2:+echo Part 2: $2}" >answer.sh
    SOLVER_ARGUMENTS=(-- sh answer.sh)
}

# Prints `output` with each run of spaces collapsed to a single space.
squeeze_output_spaces() {
    tr -s ' ' <<<"$output"
}

test_command_solver_needs_no_config_daemon_or_database() {
    write_constant_solver "$COMBAT_PART1" "$COMBAT_PART2"
    cp "$COMBAT_INPUT" input
    expect_exit 0 adventctl test input "${SOLVER_ARGUMENTS[@]}"
    grep -qE '^2020/22 answer.sh right 1 of 1 [0-9.]+ .?s [0-9.]+×$' <<<"$(squeeze_output_spaces)"
    grep -qE '^2020 answer.sh 1 of 1 days right [0-9.]+ .?s [0-9.]+×$' <<<"$(squeeze_output_spaces)"
    expect_exit 0 adventctl test - "${SOLVER_ARGUMENTS[@]}" <"$COMBAT_INPUT"
    [[ ! -e .local && ! -e adventd.db ]]
}

test_answers_and_input_flags_match_config_keys() {
    echo "read -r _ <in; echo $COMBAT_PART1; echo $COMBAT_PART2" >day22.sh
    expect_exit 0 adventctl test --answers lines --input in "$COMBAT_INPUT" -- sh 'day{day}.sh'
    expect_not_contains "$output" 'never read'
    expect_exit 0 adventctl test --answers "{part1: '\A(\d+)', part2: '(\d+)'}" --input in \
        "$COMBAT_INPUT" -- sh day22.sh
    expect_exit 1 adventctl test "$COMBAT_INPUT" -- sh day22.sh
    expect_contains "$output" "set 'answers: lines'"
    expect_contains "$output" "set the 'input' key to that path"
}

test_rejects_invalid_arguments() {
    local arguments
    for arguments in '--answers line -- cat' '--answers {part1:( -- cat' '--input /in -- cat' '-- cat {yaer}' '--' \
        '--answers lines' '--solver a -- cat' '--solver unknown' '--plugin missing.so' '-- no-such-program' \
        '--json --markdown' '--watch -' '--watch --answers x -- cat'; do
        # shellcheck disable=SC2086 # word splitting is intended
        expect_exit 2 adventctl test "$COMBAT_INPUT" $arguments
    done
}

test_bundled_answers_are_hidden_without_show() {
    local format_flag
    write_constant_solver 99999 abc
    expect_exit 1 adventctl test "$COMBAT_INPUT" "${SOLVER_ARGUMENTS[@]}"
    expect_contains "$output" '22.txt: part 1 is too high: 99999; part 2 is wrong: abc'
    for format_flag in --puzzle=2020 --json --markdown; do
        expect_exit 1 adventctl test "$format_flag" "$COMBAT_INPUT" "${SOLVER_ARGUMENTS[@]}"
        expect_not_contains "$output" "$COMBAT_PART1"
        expect_not_contains "$output" "$COMBAT_PART2"
        expect_exit 1 adventctl test "$format_flag" --show "$COMBAT_INPUT" "${SOLVER_ARGUMENTS[@]}"
        expect_contains "$output" "$COMBAT_PART2"
    done
}

test_known_answers_verify_day_without_bundled_solver() {
    write_constant_solver 7
    echo text | tee 2047_1.txt >2047_1-large.txt
    expect_exit 1 adventctl test 2047_1* "${SOLVER_ARGUMENTS[@]}"
    expect_contains "$output" '2047_1.txt: part 1 is not judged: 7'
    expect_contains "$output" 'Nothing was judged: no answer is known'
    echo 7 >2047_1.expected
    expect_exit 0 adventctl test 2047_1* "${SOLVER_ARGUMENTS[@]}"
    expect_contains "$(squeeze_output_spaces)" '2047/01 answer.sh right 1 of 2'
    printf '8\n9\n' >2047_1.expected
    expect_exit 1 adventctl test 2047_1* "${SOLVER_ARGUMENTS[@]}"
    expect_contains "$output" \
        '2047_1.txt: part 1 is too low: 7 (expected 8); part 2 is missing (expected 9)'
    echo not yet >2047_1.expected
    expect_exit 1 adventctl test 2047_1* "${SOLVER_ARGUMENTS[@]}"
    expect_contains "$output" 'the known answers in 2047_1.expected cannot be used'
}

test_solver_crash_fails_unless_input_is_invalid() {
    echo "grep -q Player || exit 3; echo Part 1: $COMBAT_PART1; echo Part 2: $COMBAT_PART2" >strict.sh
    echo 'Some notes.' | tee 2020_22-notes >2047_1
    expect_exit 0 adventctl test "$COMBAT_INPUT" 2020_22-notes -- sh strict.sh
    expect_contains "$output" 'the bundled solver has no answer: line 1'
    expect_exit 1 adventctl test "$COMBAT_INPUT" 2047_1 -- sh strict.sh
    expect_contains "$(squeeze_output_spaces)" '2047/01 strict.sh crashed'
    expect_exit 1 adventctl test "$COMBAT_INPUT" missing -- sh strict.sh
    expect_contains "$output" $'1 rejected: missing\n  cannot read the file'
}

test_runs_user_solvers_from_config_on_inbox_by_default() {
    write_constant_solver "$COMBAT_PART1" "$COMBAT_PART2"
    cp "$COMBAT_PLUGIN" copy.so
    write_config 'solvers:' '  - plugin: "y*.so"' '  - plugin: ./copy.so' \
        '  - {command: [sh, answer.sh], puzzle: [2020/22, 2020/21], name: mine}' \
        '  - {command: [./broken], puzzle: 2022/1}'
    copy_to_inbox "$COMBAT_INPUT" input
    copy_to_inbox "$SAMPLES_DIR/2020/20.txt" other
    echo Hello. >inbox/hello
    expect_exit 0 run_adventctl test
    expect_equal "$(awk '/^20/ { print $1, $2, $3 }' <<<"$output")" \
        $'2020/22 copy right\n2020/22 mine right\n2020 copy 1\n2020 mine 1'
    expect_contains "$output" '1 no_solver: other'
    expect_contains "$output" '1 unidentified: hello'
    expect_contains "$output" 'no input: 2020/21'

    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" 2020/21.txt
    expect_exit 1 run_adventctl test
    expect_exit 0 run_adventctl test --puzzle 2020/22
    expect_not_contains "$output" 'Not tested'
    expect_exit 0 run_adventctl test --solver copy
    expect_not_contains "$output" mine
    expect_exit 0 run_adventctl test --plugin copy.so

    rm inbox/2020/21.txt
    copy_to_inbox "$SAMPLES_DIR/2022/01.txt" 2022/1.txt
    expect_exit 1 run_adventctl test
    expect_contains "$output" './broken cannot be used'
    expect_exit 0 run_adventctl test --solver mine
}

test_reports_reason_when_nothing_was_judged() {
    expect_exit 1 run_adventctl test
    expect_contains "$output" 'Nothing was judged: the config has none of your solvers'
    expect_exit 1 adventctl test
    expect_contains "$output" 'add --config adventd.yaml'
    expect_exit 1 run_adventctl test -- cat
    expect_contains "$output" "the inbox $PWD/inbox has no inputs"
    expect_exit 1 adventctl test -- cat
    expect_contains "$output" 'cannot read the inbox'
}

test_json_matches_rows_stored_by_daemon() {
    local keys=(file year day title solver status part1 part2 message expected1 expected2 verdict build params input_sha256)
    configure_script_solver \
        "grep -q 'Player 3' && exit; echo Part 1: 0$COMBAT_PART1; echo Part 2: 5"
    copy_to_inbox "$COMBAT_INPUT" a
    copy_to_inbox "$COMBAT_INPUT" b
    echo 'Part 2: 5' >inbox/b.ref
    copy_to_inbox <(echo Player 3) 2020_22-c
    echo 1 >inbox/2020_22-c.ans
    solve_inbox
    expect_exit 1 run_adventctl test --json --show
    expect_equal "$(get_json_keys "$(head -n 1 <<<"$output")")" "$(get_column_names answers)"
    expect_equal "$(get_json_fields "${keys[@]}" <<<"$output" | sort)" \
        "$(run_adventctl answers --json | grep '"mine"' | get_json_fields "${keys[@]}" | sort)"
    expect_equal "$(get_json_fields verdict <<<"$output" | xargs)" 'incomplete wrong right'
}

test_markdown_has_one_table_per_year() {
    write_constant_solver "$COMBAT_PART1" "$COMBAT_PART2"
    expect_exit 1 adventctl test --markdown "$COMBAT_INPUT" "$SAMPLES_DIR"/2022/0[12].txt \
        "${SOLVER_ARGUMENTS[@]}"
    expect_equal "$(cut -d '|' -f 2-4 <<<"$output")" "\
 Day | Puzzle of 2020 | Solver 
--:|---|---
 22 | Crab Combat | answer.sh 
 | **Total** | answer.sh 

 Day | Puzzle of 2022 | Solver 
--:|---|---
 1 | Calorie Counting | answer.sh 
 2 | Rock Paper Scissors | answer.sh 
 | **Total** | answer.sh "
    expect_contains "$output" '| 0 of 2 days right | - | - |'
    expect_not_contains "$output" "$COMBAT_PART1"
}

test_escapes_solver_output_in_text_and_markdown() {
    cp "$COMBAT_INPUT" "$UNSAFE_NAME"
    printf '%s\n' 'cat >/dev/null' "printf 'Part 1: \033[2J<b>|\n'" \
        "printf '\033]0;x\007<img src=x>|[a](http://b)*\n' >&2; exit 1" >injection.sh
    expect_exit 1 adventctl test "$UNSAFE_NAME" -- sh injection.sh
    expect_no_control_characters "$output"
    expect_contains "$output" "$UNSAFE_NAME_ESCAPED"
    expect_exit 1 adventctl test --markdown --show "$UNSAFE_NAME" -- sh injection.sh
    expect_no_control_characters "$output"
    expect_not_contains "$output" '<'
    expect_contains "$output" '&lt;img src=x&gt;\|\[a\](http\://b)\*'
    expect_equal "$(awk -F '|' '{ print NF }' <<<"${output//'\|'/}" | xargs)" '8 8 8 8'
}

test_prints_progress_only_on_terminal() {
    write_constant_solver "$COMBAT_PART1" "$COMBAT_PART2"
    expect_contains "$(run_on_terminal adventctl test "$COMBAT_INPUT" "${SOLVER_ARGUMENTS[@]}")" \
        '0 of 1 files done'
    expect_not_contains "$(adventctl test "$COMBAT_INPUT" "${SOLVER_ARGUMENTS[@]}" 2>&1)" \
        'files done'
}

test_new_creates_working_solver_in_each_language() {
    local language day
    require_programs python3 rustc make cc
    for language in c python rust; do
        for day in 1 12; do
            expect_exit 0 adventctl new "2047/$day" "$language$day" --lang "$language"
            sed -n '/^solvers:/,$p' <<<"$output" >snippet.yaml
            [[ $language == python ]] || make -s -C "$language$day"
            mkdir "$language$day/inbox"
            printf 'ab\nc\n' >"$language$day/inbox/example"
            printf '2\n5\n' >"$language$day/inbox/example.expected"
            expect_exit 0 adventctl test --config "$language$day/adventd.yaml"
            expect_contains "$(squeeze_output_spaces)" "mine right 1 of 1"
            expect_exit 0 adventctl test --config snippet.yaml --puzzle "2047/$day" \
                "$language$day/inbox/example"
        done
    done
    expect_exit 2 adventctl new 2047/1 --lang cobol
    expect_contains "$output" 'c, python or rust'
}

test_runs_start_in_order_of_file_size() {
    local n
    mkdir sizes
    for n in {100..199}; do seq "$n" >"sizes/$n"; done
    echo 'wc -l >>order' >count.sh
    write_config 'workers: 1' 'solvers: [{command: [sh, count.sh], puzzle: 2047/1}]'
    expect_exit 1 adventctl test --config adventd.yaml --puzzle 2047/1 sizes/*
    expect_equal "$(xargs <order)" "$(echo {100..199})"
}

run_tests "$@"
