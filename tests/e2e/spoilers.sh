#!/usr/bin/env bash
# Tests that the log, `adventctl status` and Markdown output do not reveal the right answer while a
# user's solver is wrong.
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"

set_up_wrong_solver() {
    configure_script_solver 'cat >/dev/null; echo Part 1: 5; echo Part 2: 7'
    copy_to_inbox "$COMBAT_INPUT" input
}

# expect_no_answers_in TEXT
expect_no_answers_in() {
    expect_not_contains "$1" "$COMBAT_PART1"
    expect_not_contains "$1" "$COMBAT_PART2"
}

test_status_hides_bundled_answers_without_show() {
    local option
    set_up_wrong_solver
    solve_inbox
    expect_contains "$(run_adventctl status | tr -s ' ')" \
        'input 2020/22 mine 2 too low 7 (use --show)'
    for option in --puzzle=2020 --all --json; do
        expect_no_answers_in \
            "$(run_adventctl status "$option" | sed -E 's/[0-9a-f]{64}|_ns":[0-9]+//g')"
        expect_contains "$(run_adventctl status "$option" --show)" "$COMBAT_PART2"
    done
}

test_log_hides_bundled_answers_without_show() {
    set_up_wrong_solver
    solve_inbox
    log_contains 'part 2 is 7, which is too low'
    log_contains 'by y2020d22: solved'
    expect_no_answers_in "$(<log)"
    cp "$COMBAT_INPUT" inbox/copy # The copy reuses the cached results.
    solve_inbox
    log_contains 'copy: wrong answer by mine'
    expect_no_answers_in "$(<log)"

    rm adventd.db*
    expect_exit 0 adventd --config adventd.yaml --once --show
    expect_contains "$output" "the bundled solver expects $COMBAT_PART2"
}

test_wrong_known_answer_is_shown_without_revealing_bundled_answer() {
    set_up_wrong_solver
    printf '%s\n' 1111 2222 >inbox/input.expected
    solve_inbox
    expect_contains "$(run_adventctl status | tr -s ' ')" 'mine 2 too low 7 2222'
    expect_no_answers_in "$(run_adventctl status --all)$(<log)"
}

test_log_shows_answers_for_puzzle_without_user_solver() {
    set_up_wrong_solver
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" food
    solve_inbox
    log_contains "part 2 $(get_sample_answers 2020/21 | cut -d '|' -f 2)"
}

test_markdown_omits_error_message_without_show() {
    configure_script_solver \
        "cat >/dev/null; echo 'AssertionError: 4000 != $COMBAT_PART1' >&2; exit 1"
    copy_to_inbox "$COMBAT_INPUT" input
    expect_exit 1 run_adventctl test --markdown
    expect_contains "$output" '| crashed (input: parts 1 and 2 are missing) |'
    expect_no_answers_in "$output"
    expect_exit 1 run_adventctl test --markdown --show
    expect_contains "$output" "AssertionError: 4000 != $COMBAT_PART1"
}

run_tests "$@"
