#!/usr/bin/env bash
# Tests `adventctl shrink`: failure preservation, stop conditions, messages, and the shrink command
# that `adventctl test` and `adventctl status` suggest.
# shellcheck source=tests/e2e/ctl.bash disable=SC2016 # the solver scripts expand these expressions
. "$(dirname "$0")/ctl.bash"

# write_solver [LINE]...: writes mine.sh, a solver for 2015/1, and its input floors.txt. Each LINE
# runs before the answer is printed, and can read `text`, modify `floor`, or exit.
write_solver() {
    printf '%s\n' 'read -r text; up=${text//)} down=${text//(}; floor=$((${#up} - ${#down}))' "$@" \
        'echo "Part 1: $floor"' >mine.sh
    echo '()(()))(((((()(())))))(((((' >floors.txt
}

# A command prefix for mine.sh that runs the command only if the input contains "(((".
BUG_CONDITION='[[ $text != *"((("* ]] ||'
SHRINK_ARGUMENTS=(--puzzle 2015/1 floors.txt -- bash mine.sh)

# expect_shrink_exit STATUS [ARGUMENT]...: runs `adventctl shrink`, which must exit with STATUS.
# Stores its stdout in `shrunk_input`, and its stderr in `stderr` and in stderr.txt.
expect_shrink_exit() {
    local status=0
    shrunk_input=$(adventctl shrink "${@:2}" 2>stderr.txt) || status=$?
    stderr=$(<stderr.txt)
    expect_equal "$status: $stderr" "$1: $stderr"
}

test_prints_input_to_stdout_and_both_answers_to_stderr() {
    write_solver "$BUG_CONDITION ((floor += 10))"
    expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
    expect_equal "$shrunk_input" '((('
    expect_contains "$stderr" '2015 day 1, part 1: shrunk from 28 bytes to 4 ('
    expect_equal "$(tail -n +2 stderr.txt)" $'  expected  3\n  yours     13 (too high)'
    expect_shrink_exit 0 --puzzle 2015/1 - -- bash mine.sh <floors.txt
    expect_equal "$shrunk_input" '((('
}

test_preserves_direction_of_wrong_answer() {
    local other_failure
    for other_failure in 'exit 1' 'floor=none' '((floor -= 10))' 'exit 0'; do
        write_solver "$BUG_CONDITION ((floor += 10))" \
            "((\${#text} > 5)) || { floor=\$((floor % 10 - 10)); $other_failure; }"
        expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
        expect_equal "$other_failure ${#shrunk_input}" "$other_failure 6"
        expect_contains "$stderr" '(too high)'
    done
}

test_preserves_crash_error_type_and_exit_status() {
    local other_failure
    for other_failure in 'echo Part 1: 99; exit' 'echo KeyError: 1 >&2; exit 1' 'echo IndexError: 1 >&2; exit 2'; do
        write_solver "((\${#text} > 5)) || { $other_failure; }" \
            "$BUG_CONDITION"' { echo "IndexError: $text" >&2; exit 1; }'
        expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
        expect_equal "$other_failure ${#shrunk_input}" "$other_failure 6"
        expect_contains "$stderr" "status 1: IndexError: $shrunk_input"
    done
}

test_candidates_have_short_timeout_and_timeout_failure_is_preserved() {
    echo 'timeout: 1h' >adventd.yaml
    write_solver "$BUG_CONDITION ((floor += 10))" '[[ $text != "(((" ]] || sleep 3600'
    expect_shrink_exit 0 --config adventd.yaml "${SHRINK_ARGUMENTS[@]}"
    expect_equal "${#shrunk_input}" 4

    echo 'timeout: 1s' >adventd.yaml
    write_solver "$BUG_CONDITION sleep 3600"
    echo '(((()' >floors.txt
    expect_shrink_exit 0 --config adventd.yaml "${SHRINK_ARGUMENTS[@]}"
    expect_equal "$shrunk_input" '((('
    expect_contains "$stderr" 'none (timeout)'
}

test_selects_first_wrong_part_or_requested_part() {
    write_solver 'echo Part 2: 99' "$BUG_CONDITION ((floor += 10))"
    expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
    expect_contains "$stderr" 'part 1: shrunk'
    expect_shrink_exit 0 --part 2 "${SHRINK_ARGUMENTS[@]}"
    expect_equal "$shrunk_input" ')'
    write_solver 'echo Part 2: 99'
    expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
    expect_contains "$stderr" 'part 2: shrunk'
    expect_shrink_exit 1 --part 1 "${SHRINK_ARGUMENTS[@]}"
    expect_contains "$stderr" 'mine.sh is right on floors.txt, in part 1'
    write_solver
    expect_shrink_exit 1 "${SHRINK_ARGUMENTS[@]}"
    expect_contains "$stderr" 'to shrink for the missing answer, add --part 2'
    expect_shrink_exit 0 --part 2 "${SHRINK_ARGUMENTS[@]}"
    expect_contains "$stderr" 'none (partial)'
}

test_candidates_are_unique_and_result_is_independent_of_worker_count() {
    local worker_count results=()
    for worker_count in 1 4; do
        echo "workers: $worker_count" >adventd.yaml
        write_solver "echo \"\$text\" >>candidates$worker_count" \
            '((${#text} < 7 || floor % 3 != 2)) || ((floor += 10))'
        expect_shrink_exit 0 --config adventd.yaml "${SHRINK_ARGUMENTS[@]}"
        results+=("$shrunk_input ${stderr%%attempts*}")
        expect_equal "$(sort "candidates$worker_count" | uniq -d)" ''
    done
    expect_equal "${results[1]}" "${results[0]}"
}

# Each candidate run blocks until three candidate runs have started, so with a concurrency below
# three the first candidate would time out.
test_runs_candidates_concurrently_on_all_workers() {
    echo 'workers: 3' >adventd.yaml
    write_solver 'echo >>started' '((${#text} < 27)) || sleep 0.5' \
        '((${#text} == 27)) || until (($(wc -l <started) > 3)); do sleep 0.01; done' \
        'echo "$text" >>finished' "$BUG_CONDITION ((floor += 10))"
    expect_shrink_exit 0 --config adventd.yaml "${SHRINK_ARGUMENTS[@]}"
    grep -qxF '()(()))((((((' finished
}

test_never_prints_answer_to_original_input() {
    printf '%s\n' 'cat >/dev/null; echo Part 1: 0' >mine.sh
    expect_shrink_exit 0 --budget 1ms "$COMBAT_INPUT" -- sh mine.sh
    expect_contains "$stderr" 'the --budget of 1ms ran out'
    expect_not_contains "$stderr" "$COMBAT_PART1"
    expect_shrink_exit 1 "$COMBAT_INPUT" --plugin "$COMBAT_PLUGIN"
    expect_contains "$stderr" 'y2020d22 is right on'
    expect_not_contains "$stderr" "$COMBAT_PART1"

    # The answer depends on a single elf, so the shrunk input has the same answer as the original.
    printf '1\n\n987654\n\n2\n' >elves.txt
    echo 'if grep -q 987654; then echo Part 1: 0; fi' >mine.sh
    expect_shrink_exit 0 --puzzle 2022/1 elves.txt -- sh mine.sh
    expect_equal "$shrunk_input" 987654
    expect_contains "$stderr" 'expected  not shown'
    expect_not_contains "$stderr" 987654
}

test_reports_reason_when_there_is_nothing_to_shrink() {
    write_solver "$BUG_CONDITION ((floor += 10))"
    expect_shrink_exit 1 --puzzle 2015/1 floors.txt -- echo Part 1: 7
    expect_contains "$shrunk_input$stderr" 'nothing to shrink: echo ignores its input'
    expect_shrink_exit 1 --puzzle 2047/1 floors.txt -- bash mine.sh
    expect_contains "$stderr" 'no solver for 2047 day 1 is bundled'
    expect_shrink_exit 1 --puzzle 2022/1 floors.txt -- bash mine.sh
    expect_contains "$stderr" 'the bundled solver has no answer for floors.txt: line 1'
    expect_shrink_exit 1 --puzzle 2015/1 floors.txt
    expect_contains "$stderr" 'you have no solver for 2015 day 1'
    expect_shrink_exit 1 missing.txt -- bash mine.sh
    expect_contains "$stderr" 'missing.txt: cannot read the file'
    expect_equal "$shrunk_input" ''
}

test_warns_about_minimal_input_and_constant_answers() {
    write_solver "$BUG_CONDITION ((floor += 10))"
    echo '(((' >floors.txt
    expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
    expect_equal "$shrunk_input" '((('
    expect_contains "$stderr" "nothing can be removed from the input's 4 bytes"
    expect_not_contains "$stderr" ignores
    write_solver 'floor=99'
    expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
    expect_contains "$stderr" 'It seems that mine.sh ignores its input'
}

test_warns_about_invisible_whitespace() {
    echo 'echo Part 1: $(awk "NF == 0 { n += 100 } { n += \$1 } END { print n }")' >mine.sh
    printf '+5\n+7\n\n' >changes.txt
    expect_shrink_exit 0 --puzzle 2018/1 changes.txt -- sh mine.sh
    expect_contains "$stderr" 'Copy the input exactly'
    write_solver "$BUG_CONDITION ((floor += 10))"
    expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
    expect_not_contains "$stderr" 'Copy the input'
}

test_solver_that_uses_only_input_size_is_not_reported_as_ignoring_input() {
    write_solver
    echo 'echo Part 1: $(stat -Lc %s /dev/stdin)' >mine.sh
    expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
    expect_equal "${#shrunk_input}" 1
    expect_not_contains "$stderr" ignores
}

test_rejects_invalid_arguments() {
    write_solver
    write_config 'solvers:' '  - {name: a, command: [bash, mine.sh], puzzle: 2015}' \
        '  - {name: b, command: [sh, mine.sh], puzzle: 2015}'
    expect_shrink_exit 2 --config adventd.yaml --puzzle 2015/1 floors.txt
    expect_contains "$stderr" 'both a and b solve 2015 day 1; pick one with --solver'
    expect_shrink_exit 2 --part 3 "${SHRINK_ARGUMENTS[@]}"
    expect_shrink_exit 2 --budget 5 "${SHRINK_ARGUMENTS[@]}"
    expect_shrink_exit 2 floors.txt "${SHRINK_ARGUMENTS[@]}"
    expect_shrink_exit 2 floors.expected -- bash mine.sh
    expect_shrink_exit 2 --puzzle 2022/25 --part 2 "$SAMPLES_DIR/2022/25.txt" -- bash mine.sh
}

# The solver is slow on the original input, which increases the timeout for candidates. The hanging
# candidates are therefore still running when the test sends Ctrl-C.
test_terminal_shows_progress_and_sigint_prints_smallest_input() {
    local terminal_pid
    write_solver '((${#text} < 27)) || sleep 1' '((${#text} > 12)) || sleep 3600' \
        "$BUG_CONDITION ((floor += 10))"
    mkfifo terminal_input
    TERM=xterm NO_COLOR=1 SHELL=$BASH script -qfec \
        "exec env --default-signal=INT adventctl shrink ${SHRINK_ARGUMENTS[*]}" /dev/null <terminal_input >terminal_output &
    terminal_pid=$!
    exec 3>terminal_input
    wait_until grep -q 'down to 14 bytes, removing characters' terminal_output
    printf '\003' >&3
    wait "$terminal_pid"
    expect_contains "$(<terminal_output)" \
        $'\e[K()(()))((((((\r\n2015 day 1, part 1: shrunk from 28 bytes to 14'
    expect_contains "$(<terminal_output)" \
        'This is the smallest input found so far: shrinking was interrupted.'
}

test_stops_when_solver_file_changes() {
    write_solver '((${#text} > 10)) || echo "# saved" >>mine.sh' "$BUG_CONDITION ((floor += 10))"
    expect_shrink_exit 0 "${SHRINK_ARGUMENTS[@]}"
    expect_contains "$stderr" 'This is the smallest input found so far:'
    expect_contains "$stderr" 'mine.sh changed'
}

test_escapes_solver_output_and_preserves_tabs_in_input() {
    printf '1\t2\n3\t9\n' >spreadsheet.txt
    printf '%s\n' 'cat >/dev/null; printf "Part 1: x\a\342\200\256y\n"' >mine.sh
    expect_shrink_exit 0 --puzzle 2017/2 spreadsheet.txt -- sh mine.sh
    expect_no_control_characters "$stderr"
    echo $'if grep -q "\t"; then echo Part 1: 99; fi' >mine.sh
    expect_shrink_exit 0 --puzzle 2017/2 spreadsheet.txt -- sh mine.sh
    expect_equal "$shrunk_input" $'\t1'
    expect_contains \
        "$(run_on_terminal adventctl shrink --puzzle 2017/2 spreadsheet.txt -- sh mine.sh)" \
        $'\t1\r\n'
}

# run_suggested_command OUTPUT: runs the `adventctl shrink` command in OUTPUT, which must contain
# exactly one such command.
run_suggested_command() {
    expect_equal "$(grep -c '^  adventctl shrink ' <<<"$1")" 1
    bash -c "$(grep '^  adventctl shrink ' <<<"$1")" 2>stderr.txt
}

test_test_command_suggests_runnable_shrink_command() {
    write_solver "$BUG_CONDITION ((floor += 10))"
    cp floors.txt "./-$UNSAFE_NAME"
    expect_exit 1 adventctl test --puzzle 2015/1 --input 'my input' floors.txt "./-$UNSAFE_NAME" \
        -- bash mine.sh
    expect_no_control_characters "$output"
    expect_equal "$(run_suggested_command "$output")" '((('

    copy_to_inbox floors.txt 2015_1.txt
    write_config 'solvers: [{name: my solver, command: [bash, mine.sh], puzzle: 2015}]'
    expect_exit 1 adventctl test --config adventd.yaml
    expect_contains "$output" \
        "adventctl shrink --config adventd.yaml --solver 'my solver' --puzzle 2015/1 inbox/2015_1.txt"
    expect_equal "$(run_suggested_command "$output")" '((('
}

test_status_suggests_shrink_command_with_daemon_config() {
    write_solver "$BUG_CONDITION ((floor += 10))"
    copy_to_inbox floors.txt $'2015_1 \xff\\'"$UNSAFE_NAME"
    copy_to_inbox floors.txt 2015_1.txt
    write_config \
        'solvers: [{plugin: y2015d01.so}, {name: mine, command: [bash, mine.sh], puzzle: 2015}]'
    solve_inbox
    cd inbox || return
    expect_exit 0 adventctl status --database ../adventd.db
    expect_no_control_characters "$output"
    expect_equal "$(run_suggested_command "$output")" '((('
}

test_suggests_no_shrink_command_when_shrinking_is_impossible() {
    write_solver
    printf '99\n' | tee 2047_1.expected >2015_1.expected
    cp floors.txt 2047_1.txt
    cp floors.txt 2015_1.txt
    expect_exit 1 adventctl test 2047_1.txt 2015_1.txt -- bash mine.sh
    expect_equal "$(grep -c 'too low' <<<"$output")" 2
    expect_not_contains "$output" shrink
    expect_exit 1 adventctl test 2015_1.txt -- echo Part 1: 7
    expect_not_contains "$output" shrink
    expect_shrink_exit 1 --part 1 2015_1.txt -- bash mine.sh
    expect_contains "$stderr" "the known answer to part 1 differs from the bundled solver's"
}

run_tests "$@"
