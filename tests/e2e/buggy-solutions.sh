#!/usr/bin/env bash
# Tests `adventctl shrink` on the solutions in tests/buggy_solutions. Each contains a common bug.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/lib.bash"

# expect_shrinks_to YEAR/DAY FAILURE PATTERN [FILE]: shrinks FILE (default: the day's sample). The
# entire result, with each newline replaced by '/', must match the regular expression PATTERN, and
# the solution must fail on the result with FAILURE, such as 'too low'.
expect_shrinks_to() {
    require_programs python3
    local python solver_arguments shrunk_input
    # Resolve the real interpreter, because a version manager's shim is slow to start.
    python=$(python3 -c 'import sys; print(sys.executable)')
    solver_arguments=(--puzzle "$1" -- "$python" -BS "$SOURCE_DIR/tests/buggy_solutions/${1/\//-}.py")
    adventctl shrink --budget 1h "${4:-$SAMPLES_DIR/$1.txt}" "${solver_arguments[@]}" >shrunk.txt 2>stderr.txt
    shrunk_input=$(tr '\n' / <shrunk.txt)
    [[ $shrunk_input =~ ^($3)/$ ]] || fail_test "shrunk input '$shrunk_input' does not match '$3'"
    expect_contains "$(<stderr.txt)" "($2)"
    expect_exit 1 adventctl test shrunk.txt "${solver_arguments[@]}"
    expect_contains "$output" "$2"
}

test_shrinks_excluded_red_array_bug() {
    expect_shrinks_to 2015/12 'too low' '\[("red",1|1,"red")\]'
}

test_shrinks_unanchored_regex_bug() {
    expect_shrinks_to 2020/04 'too high' '([a-z]{3}:[^ /]{3,7}[ /]?|pid:1000000000[ /]?){7}'
}

test_shrinks_trailing_newline_bug() {
    expect_shrinks_to 2020/06 'too low' '[a-z]'
}

test_shrinks_string_comparison_bug() {
    expect_shrinks_to 2022/04 'too high' '[-0-9,]{8,11}'
}

test_shrinks_duplicate_directory_name_bug() {
    expect_shrinks_to 2022/07 'too low' '\$ cd //(\$ cd [a-z0-9]+/){2}\$ ls/[0-9]+ .'
}

test_shrinks_view_distance_off_by_one_bug() {
    expect_shrinks_to 2022/08 'too low' '[0-9]{3}/[0-9]{3}/[0-9]{3}'
}

test_shrinks_equal_list_comparison_bug() {
    expect_shrinks_to 2022/13 'too high' '[][,0-9]{1,7}/[][,0-9]{1,7}'
}

test_shrinks_overlapping_match_bug() {
    expect_shrinks_to 2023/01 'too low' oneight
}

test_shrinks_number_at_end_of_row_bug() {
    expect_shrinks_to 2023/03 'too low' '[^.0-9]/?1|1/[^.0-9]'
}

test_shrinks_five_jokers_bug() {
    sed '3a JJJJJ 512' "$SAMPLES_DIR/2023/07.txt" >hands.txt
    expect_shrinks_to 2023/07 crashed 'JJJJJ 1' hands.txt
}

test_shrinks_missed_removal_candidate_bug() {
    expect_shrinks_to 2024/02 'too low' '[1-9]( [1-9]){3}'
}

test_shrinks_negative_index_bug() {
    expect_shrinks_to 2024/04 'too high' '([XMAS]/?){4}'
}

test_shrinks_two_digit_file_id_bug() {
    expect_shrinks_to 2024/09 'too low' '[0-9]{21,25}'
}

run_tests "$@"
