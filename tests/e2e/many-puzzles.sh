#!/usr/bin/env bash
# Tests solver entries that expand to several puzzles, and the patterns of the `inputs` config key.
# shellcheck source=tests/e2e/author.bash disable=SC2016 # the scripts expand their own variables
. "$(dirname "$0")/author.bash"

# list_entry_puzzles SOLVER-ENTRY [CONFIG-LINE]...: prints the puzzles that SOLVER-ENTRY expands to,
# on one line.
list_entry_puzzles() {
    write_config "${@:2}" 'solvers:' "  - $1"
    adventctl solvers --config adventd.yaml | awk 'NR > 1 && /^20/ { print $1 }' | xargs
}

test_entry_expands_to_puzzles_whose_files_exist() {
    mkdir -p 2020/03_trees 2021/07_crabs 2021/08_empty y47
    touch 2020/03_trees/main.sh 2021/07_crabs/main.sh y47/{1,13,26}.sh day5.sh
    expect_equal "$(list_entry_puzzles '{command: [sh, "{year}/{dd}_*/main.sh"]}')" '2020/03 2021/07'
    expect_equal "$(list_entry_puzzles '{command: [sh, "{year}/{dd}_*/main.sh"], puzzle: 2021}')" '2021/07'
    expect_equal "$(list_entry_puzzles '{command: [cat], cwd: "{year}/{dd}_*", puzzle: [2020, 2021/8]}')" '2020/03 2021/08'
    expect_equal "$(list_entry_puzzles '{command: [sh, "{day}.sh"], cwd: "y{yy}"}')" '2047/01 2047/13'
    expect_equal "$(list_entry_puzzles '{command: [sh, "day{day}.sh"]}' 'year: 2019')" '2019/05'
    expect_contains "$(list_entry_puzzles '{command: [sh, "day{day}.sh"]}')" '2015/05 2016/05'
    expect_equal "$(list_entry_puzzles '{command: [echo, "{year}", "{day}"], puzzle: 2025}')" \
        "$(echo 2025/{01..12})"
}

test_placeholders_are_expanded_in_every_entry() {
    local argv='[sh, -c, "echo Part 1: $0; echo Part 2: ${1##*/}", "{year}-{yy}-{day}-{dd}", "--in={input}"]'
    write_input a
    write_config 'solvers:' "  - {command: $argv, puzzle: 2020}"
    run_daemon_once 2>>log
    expect_equal "$(get_file_columns 2020_1/a 'part1, part2')" '2020-20-1-01|input.txt'
    write_config 'solvers:' "  - {command: $argv, puzzle: 2020/1}"
    run_daemon_once 2>>log
    expect_equal "$(get_file_columns 2020_1/a 'part1, part2')" '2020-20-1-01|input.txt'
    write_config 'solvers:' "  - {command: ${argv/\{dd\}/{{dd\}\}}, puzzle: 2020/1}"
    run_daemon_once 2>>log
    expect_equal "$(get_file_columns 2020_1/a part1)" '2020-20-1-{dd}'
}

test_wildcard_without_placeholder_is_expanded_only_if_it_matches_a_path() {
    mkdir 01_report lib
    touch lib/a.jar
    echo 'echo "Part 1: ${0%%/*}"; echo "Part 2: $*"' >01_report/main.sh
    write_input a
    write_config "solvers: [{command: [sh, '01_*/main.sh', 'none/*.txt', -cp, 'lib/*'], puzzle: 2020/1}]"
    run_daemon_once 2>>log
    expect_equal "$(get_file_columns 2020_1/a 'part1, part2')" '01_report|none/*.txt -cp lib/*'
    cp -r 01_report 01_copy
    expect_exit 2 adventd --config adventd.yaml --check-config
    expect_contains "$output" '01_*/main.sh matches both'
}

test_script_for_new_day_is_discovered_without_reload() {
    write_config 'solvers:' '  - {command: [sh, "{year}/{dd}_*/main.sh"], name: mine}'
    write_input a
    start_daemon
    wait_for_part1 no_solver
    status_contains 'the command cannot run yet: {year}/{dd}_*/main.sh does not exist for any puzzle'
    mkdir -p 2020/01_report
    write_script 2020/01_report/main.sh 'echo Part 1: first' 'echo Part 2: 0'
    wait_for_part1 first
    wait_until status_has_no_warning

    copy_to_inbox <(echo b) 2020_2/b
    mkdir 2020/02_passwords
    write_script 2020/02_passwords/main.sh 'echo Part 1: second' 'echo Part 2: 0'
    wait_for_part1 first second
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 2
}

test_ambiguous_wildcard_fails_only_affected_day() {
    touch 01_a.sh 01_b.sh 02_a.sh
    expect_equal "$(list_entry_puzzles '{command: [sh, "{dd}_*.sh"], puzzle: 2020}' 2>errors)" 2020/02
    expect_contains "$(<errors)" "01_*.sh matches both $PWD/01_a.sh and $PWD/01_b.sh"
}

test_expanded_solvers_share_name_and_allow_per_day_override() {
    write_script 1.sh 'echo Part 1: "one$1"'
    write_script 2.sh 'echo Part 1: "two$1"'
    write_config 'solvers:' '  - {command: [sh, "{day}.sh"], puzzle: 2020}' \
        '  - {command: [sh, 2.sh, +], puzzle: 2020/2, name: sh}'
    write_input a
    copy_to_inbox <(echo b) 2020_2/b
    expect_exit 1 run_daemon_once
    expect_equal "$(query_database 'SELECT solver, part1 FROM answers ORDER BY day')" $'sh|one\nsh|two+'
}

test_only_files_matching_inputs_patterns_have_rows() {
    write_config 'inputs: ["a{yy}/data/{day}.in"]'
    copy_to_inbox "$SAMPLES_DIR/2020/22.txt" a20/data/22.in
    copy_to_inbox "$SAMPLES_DIR/2020/22.txt" a20/data/22.txt
    copy_to_inbox "$SAMPLES_DIR/2020/22.txt" a20/other/22.in
    start_daemon
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" a20/data/notes
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" a22/data/03.in
    wait_for_query 'SELECT file, year, day, status FROM answers ORDER BY file' \
        $'a20/data/22.in|2020|22|solved\na22/data/03.in|2022|3|rejected'
    expect_contains "$(adventctl solve --config adventd.yaml inbox/a22/data/03.in || true)" '2022 day 3'

    write_config 'inputs: ["**/*.txt"]'
    reload_daemon
    wait_for_query 'SELECT file, status FROM answers' 'a20/data/22.txt|solved'
}

run_tests "$@"
