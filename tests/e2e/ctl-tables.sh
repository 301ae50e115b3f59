#!/usr/bin/env bash
# Tests the adventctl commands `answers`, `history`, `status` and `solvers`, which read the daemon's
# database.
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"

test_answers_aligns_columns_by_display_width() {
    configure_script_solver 'read -r _; echo Part 1: 七; echo Part 2: x'
    copy_to_inbox "$COMBAT_INPUT" 日本語.txt
    copy_to_inbox "$COMBAT_INPUT" $'e\xcc\x81.txt'
    echo Hello there. >inbox/hello
    solve_inbox
    set_solve_times "iif(solver = 'mine', 1500000000, 12345)"
    rm inbox/日本語.txt
    solve_inbox
    local accent=$'e\xcc\x81'
    expect_exit 0 env LC_ALL=C adventctl answers --database adventd.db
    expect_equal "$(head -n 6 <<<"$output")" "\
FILE                  PUZZLE   SOLVER    STATUS        VERDICT     TIME  PART 1  PART 2
$accent.txt                 2020/22  mine      solved        wrong     1.50 s  七      x
$accent.txt                 2020/22  y2020d22  solved        -        12.3 µs  $COMBAT_PART1   $COMBAT_PART2
日本語.txt (deleted)  2020/22  mine      solved        wrong     1.50 s  七      x
日本語.txt (deleted)  2020/22  y2020d22  solved        -        12.3 µs  $COMBAT_PART1   $COMBAT_PART2
hello                 -        -         unidentified  -              -  -       -"
    expect_contains "$output" $'\n  it resembles no known puzzle'
}

test_multiline_answer_stays_aligned() {
    copy_to_inbox "$COMBAT_INPUT" a
    solve_inbox
    set_solve_times \
        "1, part1 = '#.' || char(10) || '.#' || char(10), part2 = 'a' || char(10, 10) || 'c'"
    expect_equal "$(run_adventctl answers)" "\
FILE  PUZZLE   SOLVER    STATUS  VERDICT  TIME  PART 1  PART 2
a     2020/22  y2020d22  solved  -        1 ns  #.      a
                                                .#
                                                        c"
}

test_json_matches_database_views() {
    local view columns
    configure_script_solver 'echo debug output; echo Part 1: 1'
    copy_to_inbox "$COMBAT_INPUT" a
    echo Hello there. >inbox/b
    solve_inbox
    for view in answers history; do
        read -ra columns < <(get_column_names $view)
        expect_exit 0 run_adventctl $view --json
        expect_equal "$(get_json_keys "${output%%$'\n'*}")" "${columns[*]}"
        expect_equal "$(get_json_fields "${columns[@]}" <<<"$output" | sort)" \
            "$(query_database "SELECT * FROM $view" | sort)"
        expect_contains "$output" '"params":{}'
    done
}

test_long_history_is_complete_and_ordered() {
    local i
    for i in {1..300}; do
        printf 'Player 1:\n%d\n\nPlayer 2:\n1\n' $((i + 1)) >"inbox/2020_22-$i"
    done
    solve_inbox
    expect_equal "$(run_adventctl history --json | get_json_fields run)" \
        "$(query_database 'SELECT run FROM history ORDER BY run')"
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 300
}

test_puzzle_flag_filters_each_command() {
    local command
    copy_to_inbox "$COMBAT_INPUT" a
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" b
    copy_to_inbox "$SAMPLES_DIR/2022/22.txt" c
    solve_inbox
    expect_equal "$(run_adventctl answers --json --puzzle 2020 | get_json_fields file)" $'b\na'
    expect_equal "$(run_adventctl status --json --puzzle 2020 | get_json_fields counts.solved)" 2
    for command in answers history solvers; do
        expect_equal \
            "$(run_adventctl $command --json --puzzle 2020/22 | get_json_fields year day)" '2020|22'
        expect_equal "$(run_adventctl $command --puzzle 2020/22 | grep -oE '20[0-9]{2}/[0-9]{2}' | sort -u)" \
            2020/22
    done
    expect_equal "$(run_adventctl answers --puzzle 2015)" 'No files match --puzzle.'
    expect_equal "$(run_adventctl answers --puzzle 2015 --json)" ''
}

test_history_compares_builds_on_inputs_solved_by_both() {
    configure_script_solver 'echo Part 1: 1; echo Part 2: old'
    echo a >inbox/2020_22-a
    echo b >inbox/2020_22-b
    solve_inbox
    configure_script_solver 'echo Part 1: 1; echo Part 2: new'
    echo c >inbox/2020_22-c
    solve_inbox
    # The old build takes 100 ms on input a and 300 ms on b. The new build takes 50 ms on a, 150 ms
    # on b and 900 ms on c.
    set_solve_times "1000000 * CASE substr(file, -1) WHEN 'a' THEN 100 WHEN 'b' THEN 300 ELSE 1800 END
        / iif(part2 = 'new', 2, 1)"
    expect_exit 0 run_adventctl history
    expect_equal "$(sed -n '/^Time per build/,$p' <<<"$output" | tr -s ' ' | cut -d ' ' -f 2,6- | tail -n 3)" \
        'mine 2 of 2 200 ms -
mine 3 of 3 150 ms -50% current
y2020d22 0 of 3 - - current'
}

test_status_reports_daemon_state_and_queue() {
    echo 'until [ -e resume ]; do sleep 0.02; done' >mine.sh
    write_config 'workers: 1' 'solvers: [{command: [sh, mine.sh], puzzle: 2020/22}]'
    start_daemon
    expect_exit 0 run_adventctl status
    expect_contains "$output" "Daemon    running"$'\n'"Inbox     $TEST_DIR/inbox"
    expect_contains "$output" 'No file or solver needs attention.'
    echo a >inbox/2020_22-a
    echo b >inbox/2020_22-b
    wait_for_query 'SELECT status FROM answers ORDER BY status' $'queued\nrunning'
    expect_contains "$(run_adventctl status)" 'Queue     1 queued, 1 running'
    expect_equal "$(run_adventctl status --json | get_json_fields running counts attention)" \
        '1|{"queued":1,"running":1}|[]'
    touch resume
    kill_daemon
    expect_contains "$(run_adventctl status)" 'Daemon    not running'
    expect_contains "$(run_adventctl status --json)" '"running":false'
}

test_status_reports_each_kind_of_issue() {
    configure_script_solver "echo Part 1: $COMBAT_PART1; echo Part 2: 7" '  - plugin: ./missing.so'
    copy_to_inbox "$COMBAT_INPUT" valid.txt
    copy_to_inbox "$COMBAT_INPUT" 2020_20.txt
    copy_to_inbox "$COMBAT_INPUT" 2020_21.txt
    solve_inbox
    rm inbox/2020_21.txt
    solve_inbox
    expect_exit 0 run_adventctl status --show
    expect_contains "$output" 'Results   2 solved, 1 rejected'
    expect_contains "$output" 'missing.so cannot be used'
    expect_contains "$(tr -s ' ' <<<"$output")" "valid.txt 2020/22 mine 2 too low 7 $COMBAT_PART2"
    expect_contains "$output" \
        $'1 rejected (bundled): 2020_20.txt\n  '"$(get_file_columns 2020_20.txt message)"
    expect_contains "$output" $'1 wrong (mine): valid.txt\n  the command never read'
    expect_not_contains "$output" Disagreements
    expect_exit 0 run_adventctl status --all
    expect_contains "$output" \
        $'2020_20.txt  2020/20  y2020d20  rejected\n  '"$(get_file_columns 2020_20.txt message)"
    expect_not_contains "$output" 2020_21.txt
    expect_exit 0 run_adventctl status --json --show
    expect_equal "$(get_json_fields 'problems[0].origin' 'disagreements[0].answer_a' 'attention[0].file' 'attention[1]' <<<"$output")" \
        "$TEST_DIR/missing.so|7|2020_20.txt|"
    expect_equal "$(get_json_fields verdicts 'wrong[0].file' 'wrong[0].expected2' <<<"$output")" \
        "{\"wrong\":1}|valid.txt|$COMBAT_PART2"
    expect_equal "$(get_json_keys "$(get_json_fields 'disagreements[0]' <<<"$output")")" \
        "$(get_column_names disagreements)"
}

test_status_fits_24_lines_and_lists_wrong_answers_first() {
    local n
    # shellcheck disable=SC2016 # mine.sh expands these variables
    printf '%s\n' 'read -r n' 'case $n in 1?) echo Part 1: 0; echo Part 2: 0 ;;' \
        '2?) echo "failure $n" | tr 0-9 a-j >&2; exit 1 ;; *) echo "no key $n" >&2; exit 1 ;; esac' >mine.sh
    write_config 'solvers:' '  - {command: [sh, mine.sh], puzzle: 2047/1, name: mine}' \
        "  - {command: [sh, -c, 'read -r n; echo Part 1: 5; echo Part 2: 6'], puzzle: 2047/1}" \
        '  - plugin: ./'{a,b,c,d,e}.so
    for n in {10..69}; do
        copy_to_inbox <(echo "$n") "2047_1/in$n"
        ((n > 17)) || printf '5\n6\n' >"inbox/2047_1/in$n.ans"
    done
    solve_inbox
    expect_exit 0 run_adventctl status
    (($(wc -l <<<"$output") <= 24)) || fail_test "the status output exceeds 24 lines: $output"
    expect_equal \
        "$(grep -E '^[A-Z][a-z ]+( \(.*)?$' <<<"$output" | grep -v '  ' | sed 's/ (. of / (/')" \
        $'Wrong answers (16)\nSolvers that do not load (5)\nDisagreements (4)\nFiles that need attention (11)'
    expect_contains "$output" \
        $'40 crashed (mine): 2047_1/in30, 2047_1/in31, 2047_1/in32 and 37 more\n  the command exited with status 1: no key 30'
    expect_contains "$output" 'add --all'

    expect_exit 0 run_adventctl status --all
    expect_equal "$(grep -c 'too low' <<<"$output") $(grep -c 'mine  *crashed' <<<"$output")" \
        '16 50'
    expect_not_contains "$output" 'add --all'
}

# print_load_error_heading NAME: prints the heading under which `status`, on a narrow terminal, lists
# 20 missing plugins whose paths contain NAME.
print_load_error_heading() {
    write_config "solvers: [$(printf "{plugin: ./$1%d.so}," {10..29})]"
    adventd --config adventd.yaml --once 2>>log
    run_on_terminal sh -c 'stty cols 20 rows 200; adventctl status --config adventd.yaml' | grep -a 'do not load'
}

test_status_counts_wide_characters_as_two_columns_when_fitting_the_screen() {
    local heading
    heading=$(print_load_error_heading "$(printf 'xx%.0s' {1..60})")
    expect_contains "$heading" ' of 20)'
    expect_equal "$(print_load_error_heading "$(printf '谜%.0s' {1..60})")" "$heading"
}

test_follow_on_terminal_prints_only_finished_runs() {
    local terminal_pid
    configure_script_solver \
        'read -r _; until [ -e resume ]; do sleep 0.02; done; echo Part 1: 1; echo Part 2: 2'
    start_daemon
    copy_to_inbox "$COMBAT_INPUT" first
    wait_for_query "SELECT status FROM answers ORDER BY solver" $'running\nsolved'
    TERM=xterm script -qfec 'adventctl answers --follow --database adventd.db' /dev/null </dev/null >terminal_output &
    terminal_pid=$!
    wait_until grep -q y2020d22 terminal_output
    touch resume
    wait_until grep -q 'mine.*wrong' terminal_output
    kill "$terminal_pid"
    expect_not_contains "$(<terminal_output)" running
}

test_solvers_output_is_identical_with_and_without_database() {
    write_config 'solvers: [{plugin: y2020d23.so, name: small, params: {cups: 9}, timeout: none}]'
    expect_exit 0 run_adventctl solvers
    [[ ! -e adventd.db ]]
    expect_contains "$output" 'none    2GiB'
    expect_contains "$output" $'\n  cups=9: '
    expect_contains "$output" ', by default 1000000)'
    solve_inbox
    expect_equal "$(adventctl solvers --database adventd.db)" "$output"
    expect_equal "$(run_adventctl solvers --json | get_json_fields solver params 'parameters[0].default' timeout_ms memory)" \
        'small|{"cups":9}|1000000||2147483648'
}

test_follow_prints_each_change_once_across_daemon_restart() {
    local follow_pid flag
    copy_to_inbox "$COMBAT_INPUT" first
    solve_inbox
    for flag in --json --follow; do
        rm -f inbox/second inbox/third
        # Truncate now, because the background job's redirection can run after the first grep.
        : >follow_output
        start_daemon
        wait_for_query 'SELECT file FROM answers' first
        adventctl answers --database adventd.db --follow $flag >follow_output &
        follow_pid=$!
        wait_until grep -q first follow_output
        echo "hello $flag" >inbox/second
        wait_until grep -q 'second.*unidentified' follow_output
        stop_daemon
        start_daemon
        echo "hello again $flag" >inbox/third
        wait_until grep -q 'third.*unidentified' follow_output
        kill "$follow_pid"
        stop_daemon
        expect_equal \
            "$(grep -c first follow_output) $(grep -c 'second.*unidentified' follow_output)" '1 1'
    done
    expect_equal "$(grep -c ^FILE follow_output)" 1
}

test_follow_does_not_repeat_row_when_only_hidden_column_changes() {
    local follow_pid
    echo 'hello there' >inbox/invalid
    start_daemon
    wait_for_status invalid unidentified
    adventctl answers --database adventd.db --follow >follow_output &
    follow_pid=$!
    wait_until grep -q invalid follow_output
    echo 'goodbye now' >input.tmp && mv input.tmp inbox/invalid
    wait_for_query 'SELECT input_sha256 FROM answers' "$(sha256sum inbox/invalid | cut -c 1-64)"
    copy_to_inbox "$COMBAT_INPUT" last
    wait_until grep -q last follow_output
    kill "$follow_pid"
    expect_equal "$(grep -c ^invalid follow_output)" 1
}

test_follow_exits_when_pipe_is_closed() {
    local status=0
    copy_to_inbox "$COMBAT_INPUT" a
    solve_inbox
    timeout "$WAIT_TIMEOUT" adventctl answers --database adventd.db --follow | head -n 1 || status=$?
    expect_equal "$status" 141
}

test_escapes_control_characters_in_file_names_and_answers() {
    local command
    configure_injection_solver
    copy_to_inbox "$COMBAT_INPUT" "$UNSAFE_NAME"
    solve_inbox
    for command in answers history status; do
        expect_exit 0 run_adventctl $command
        expect_no_control_characters "$output"
        expect_contains "$output" "$UNSAFE_NAME_ESCAPED"
        expect_contains "$output" '\x1b[2J<script>'
    done
    expect_equal "$(run_adventctl answers --json | head -n 1 | get_json_fields file part1 part2)" \
        "$UNSAFE_NAME|"$'\e[2J<script>|"&amp;'
}

test_uses_color_on_terminal_unless_no_color_or_json() {
    copy_to_inbox "$COMBAT_INPUT" a
    solve_inbox
    expect_contains "$(run_on_terminal adventctl answers --database adventd.db)" $'\e[32msolved\e[m'
    expect_not_contains \
        "$(run_on_terminal env NO_COLOR=1 adventctl answers --database adventd.db)" $'\e'
    expect_not_contains "$(run_on_terminal adventctl answers --database adventd.db --json)" $'\e'
}

# expect_database_readable DAEMON-STATE: runs every command that reads db/adventd.db, with file
# permissions enforced. `adventctl status` must report DAEMON-STATE.
expect_database_readable() {
    local command
    for command in answers history solvers 'report -'; do
        # shellcheck disable=SC2086 # word splitting separates the command from its argument
        expect_exit 0 "${UNPRIVILEGED_WRAPPER[@]}" adventctl $command --database db/adventd.db
        expect_contains "$output" y2020d22
    done
    expect_exit 0 "${UNPRIVILEGED_WRAPPER[@]}" adventctl status --database db/adventd.db
    expect_contains "$output" "Daemon    $1"
}

test_read_permission_suffices_with_and_without_daemon() {
    local original_checksums
    sed -i 's|adventd.db|db/&|' adventd.yaml
    copy_to_inbox "$COMBAT_INPUT" a
    start_daemon
    wait_until log_contains 'solved'
    chmod -R a-w db
    expect_exit 1 "${UNPRIVILEGED_WRAPPER[@]}" touch db/new
    expect_database_readable running
    chmod -R u+w db
    stop_daemon
    chmod -R a-w db
    original_checksums=$(sha256sum db/*)
    expect_database_readable 'not running'
    expect_equal "$(sha256sum db/*)" "$original_checksums"
}

test_uses_default_database_without_flag() {
    mkdir -p .local/share/adventd/inbox
    cp "$COMBAT_INPUT" .local/share/adventd/inbox/mine.txt
    adventd --once
    expect_contains "$(adventctl answers)" mine.txt
}

test_missing_or_invalid_database_fails_and_is_not_modified() {
    expect_exit 1 run_adventctl answers
    expect_contains "$output" 'does not exist'
    [[ ! -e adventd.db ]]
    cp "$COMBAT_INPUT" cards
    expect_exit 1 adventctl status --database cards
    expect_contains "$output" "cannot use the database $TEST_DIR/cards"
    cmp cards "$COMBAT_INPUT"
}

run_tests "$@"
