#!/usr/bin/env bash
# Tests how the daemon and adventctl identify the puzzle of an input file.
# shellcheck source=tests/e2e/inputs.bash
. "$(dirname "$0")/inputs.bash"

RULES_INPUT=$SAMPLES_DIR/2020/19.txt

test_identifies_common_path_conventions() {
    local path year day
    write_config 'solvers: [{plugin: y*.so}]' # The paths span many years.
    while IFS='|' read -r path year day _; do
        copy_to_inbox <(echo 'not a puzzle input') "$path"
        # If the path has a year, a number at the end of the file's stem is the day.
        [[ $day || ! $path =~ ([0-9]+)\.[a-z]+$ ]] || day=$((10#${BASH_REMATCH[1]}))
        [[ $year && $day ]] || year='' day=''
        echo "$path|$year|$day" >>expected
    done < <(tail -n +2 "$SAMPLES_DIR/names.tsv" | grep -vP '^input\t' | tr '\t' '|')
    solve_inbox_and_compare 'file, year, day, status'
    expect_equal "$(query_database 'SELECT file, year, day FROM answers' | sort)" "$(sort expected)"
}

test_content_identifies_puzzle_when_path_is_ambiguous() {
    copy_to_inbox "$CARDS_INPUT" cards/day22.txt
    copy_to_inbox "$SAMPLES_DIR/2022/22.txt" map/day22.txt
    copy_to_inbox "$RULES_INPUT" input
    copy_to_inbox "$RULES_INPUT" 'input (1).txt'
    copy_to_inbox "$RULES_INPUT" input22.txt
    copy_to_inbox "$RULES_INPUT" input-2026-12-05.txt
    copy_to_inbox "$RULES_INPUT" 550e8400-2022-41d4-a716-446655440000/d3c1f09a2022b7
    solve_inbox_and_compare
    wait_for_answers cards/day22.txt 2020/22
    wait_for_answers map/day22.txt 2022/22
    expect_equal "$(query_database "SELECT count(*) FROM answers
                           WHERE (year, day, status) = (2020, 19, 'solved') AND message IS NULL")" 5
}

test_misnamed_file_gets_puzzle_suggestion() {
    copy_to_inbox "$RULES_INPUT" 2020/day23.txt
    copy_to_inbox "$RULES_INPUT" day23.txt
    copy_to_inbox "$RULES_INPUT" 2022/input
    solve_inbox_and_compare
    expect_status_and_message 2020/day23.txt rejected 'looks like 2020 day 19'
    expect_status_and_message day23.txt unidentified 'looks like 2020 day 19'
    expect_status_and_message 2022/input unidentified 'looks like 2020 day 19'
}

test_possible_match_is_reported_as_assumption() {
    copy_to_inbox "$SAMPLES_DIR/edge/2020/23/five-cups.txt" day23.txt
    write_config 'solvers: [{plugin: y2020d23.so, params: {cups: 100, moves: 100}}]'
    adventd --config adventd.yaml --once
    expect_status_and_message day23.txt solved 'assumed to be 2020 day 23'
    expect_exit 0 adventctl solve --param cups=100 --param moves=100 inbox/day23.txt
    expect_contains "$output" 'assumed to be 2020 day 23'
}

# print_digit_grid SIZE: prints a square grid of digits with SIZE rows.
print_digit_grid() {
    awk -v size="$1" 'BEGIN { for (i = 1; i <= size * size; i++) printf "%d%s", i * i % 7, i % size ? "" : "\n" }'
}

test_grid_of_unofficial_size_is_not_a_certain_match() {
    print_digit_grid 20 >grid
    copy_to_inbox <(print_digit_grid 60) larger
    copy_to_inbox grid input
    copy_to_inbox grid data/09.txt
    copy_to_inbox grid 2047/testdata/09.in
    copy_to_inbox grid y47/09-0.txt
    copy_to_inbox grid 2047/input
    solve_inbox_and_compare 'file, year, day, status'
    expect_status_and_message larger unidentified 'resembles no known puzzle'
    expect_status_and_message input solved 'assumed to be 2022 day 8'
    expect_status_and_message data/09.txt unidentified 'its name suggests day 9'
    expect_status_and_message 2047/testdata/09.in no_solver '2047 day 9'
    expect_status_and_message y47/09-0.txt no_solver '2047 day 9'
    expect_equal "$(query_database "SELECT count(*) FROM answers WHERE message GLOB '*looks like*'")" 0
}

test_identifies_large_input_by_content() {
    yes 'A Y' | head -n 100000 >inbox/input || true
    solve_inbox_and_compare
    expect_equal "$(get_file_columns input 'year, day, part1, part2')" '2022|2|800000|400000'
}

test_out_of_range_day_is_unidentified_unless_solver_is_configured() {
    copy_to_inbox "$FOOD_INPUT" 2047/day13.txt
    solve_inbox_and_compare
    expect_status_and_message 2047/day13.txt unidentified '2047 has only 12 days'
    expect_exit 2 adventctl new 2047/13
    expect_contains "$output" '2047 has only 12 days'
    write_config 'solvers:' '  - {command: [printf, "Part 1: a\nPart 2: b"], puzzle: 2047/13}'
    expect_exit 0 adventd --config adventd.yaml --once
    expect_equal "$(get_file_columns 2047/day13.txt 'part1, part2')" 'a|b'
}

test_hundreds_of_recognizers_stay_loaded_in_one_worker() {
    local i
    compile_shared_object keyword.so "$SOURCE_DIR/tests/plugins/keyword.c" -DRECORD_PID
    mkdir plugins
    for i in {1..400}; do { cat keyword.so && echo "$i"; } >"plugins/$i.so"; done
    write_config 'workers: 1' 'solvers: [{plugin: y2020d21.so}, {plugin: plugins/*.so}]'
    start_daemon
    for i in 1 2 3; do
        copy_to_inbox <(cat "$FOOD_INPUT" && echo "food$i" | tr 1-3 a-c) "file-$i-x"
        wait_for_status "file-$i-x" solved
    done
    expect_equal "$(sort -u recognizer-pids | wc -l)" 1
}

test_tied_candidates_are_unidentified_without_path_hint() {
    write_config 'solvers:' '  - plugin: y2020d21.so' "  - plugin: $TEST_PLUGINS_DIR/greedy.so"
    start_daemon
    copy_to_inbox "$FOOD_INPUT" input
    wait_for_status input unidentified
    expect_status_and_message input unidentified \
        'could be 2020 day 21 or 2047 day 3; to specify the puzzle, use a name such as 2020/day21.txt'
    mv inbox/input inbox/input21
    wait_for_answers input21 2020/21
    copy_to_inbox "$FOOD_INPUT" 2047/day03.txt
    wait_for_status 2047/day03.txt solved
    expect_equal "$(get_file_columns 2047/day03.txt solver)" greedy
}

test_ambiguous_input_lists_candidate_puzzles() {
    copy_to_inbox <(printf '%s\n' '##.' '..#' '#.#') map
    copy_to_inbox <(echo 4,1,7) triple
    solve_inbox_and_compare
    expect_status_and_message map unidentified \
        'could be 2015 day 18, 2017 day 22, 2019 day 10, 2020 day 17, 2022 day 23 or 2023 day 11;'
    expect_status_and_message triple unidentified 'could be 2017 day 10, 2020 day 15 or 2022 day 18;'
}

test_single_word_or_integer_is_unidentified_without_path_hint() {
    local text suffix=a
    write_config 'solvers: [{plugin: y2016*.so}]'
    for text in skizgzgo 351 1377 280000 3012345 31000000 1321132113 10110010011101001; do
        copy_to_inbox <(echo "$text") "scalar-$suffix"
        suffix+=a
    done
    copy_to_inbox <(echo skizgzgo) day17.txt
    copy_to_inbox <(echo 3012345) 2016/input
    solve_inbox_and_compare
    expect_equal "$(query_database "SELECT count(*) FROM answers
                           WHERE status = 'unidentified' AND message LIKE 'it could be % or %'")" 8
    expect_status_and_message scalar-a unidentified \
        '2015 day 4, 2015 day 11, 2016 day 5, 2016 day 14, 2016 day 17'
    expect_status_and_message day17.txt solved 'assumed to be 2016 day 17'
    expect_status_and_message 2016/input solved 'assumed to be 2016 day 19'
}

test_hints_include_inbox_name_and_absolute_path_for_adventctl() {
    mkdir -p 2047/day07
    cp "$FOOD_INPUT" 2047/day07/input
    expect_exit 1 adventd --inbox 2047/ --database adventd.db --once
    expect_equal "$(get_file_columns day07/input 'year, day, status')" '2047|7|no_solver'
    expect_exit 1 env -C 2047/day07 adventctl solve input
    expect_contains "$output" '2047 day 7: no_solver'
    expect_exit 0 adventctl solve --puzzle 2020/21 2047/day07/input
}

test_config_year_applies_when_path_has_no_year() {
    write_config 'year: 2022'
    start_daemon
    copy_to_inbox "$CARDS_INPUT" day22.txt
    copy_to_inbox "$CARDS_INPUT" 2020/day22.txt
    wait_for_answers 2020/day22.txt 2020/22
    wait_for_status day22.txt rejected
    expect_status_and_message day22.txt rejected 'looks like 2020 day 22'
    write_config
    reload_daemon
    wait_for_answers day22.txt 2020/22
}

test_no_solver_input_is_solved_after_solver_is_added() {
    echo 12 >inbox/2047_01.txt
    copy_to_inbox "$RULES_INPUT" 2047_02.txt
    solve_inbox_and_compare 'file, year, day, status'
    expect_status_and_message 2047_01.txt no_solver 'no solver is configured for 2047 day 1'
    expect_status_and_message 2047_02.txt no_solver 'looks like 2020 day 19'
    expect_contains "$(solve_inbox_with_adventctl message)" 'looks like 2020 day 19'
    start_daemon
    write_config 'solvers:' '  - {command: [sed, "s/.*/Part 1: &\\nPart 2: &&/"], puzzle: 2047/1}'
    reload_daemon
    wait_for_status 2047_01.txt solved
    expect_equal "$(get_file_columns 2047_01.txt 'part1, part2')" '12|1212'
}

test_identifies_bundled_puzzle_without_configured_solver() {
    write_config 'solvers:' '  - plugin: y2020d22.so'
    start_daemon
    copy_to_inbox "$FOOD_INPUT" input
    wait_for_status input no_solver
    expect_equal "$(get_file_columns input 'year, day')" '2020|21'
    write_config
    reload_daemon
    wait_for_answers input 2020/21
}

run_tests "$@"
