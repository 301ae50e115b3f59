#!/usr/bin/env bash
# Tests `adventctl test --watch`, with a terminal and with a pipe as stdout.
# shellcheck source=tests/e2e/ctl.bash disable=SC2016 # the solver scripts expand these expressions
. "$(dirname "$0")/ctl.bash"

# start_watch_mode [ARGUMENT]...: starts `adventctl test --watch` in a pseudoterminal with 16 rows,
# and sets TERMINAL_PID. File descriptor 3 writes to the terminal's input.
start_watch_mode() {
    mkfifo terminal_input
    TERM=xterm NO_COLOR=1 SHELL=$BASH script -qfec \
        "stty rows 16 cols 100; exec env --default-signal=INT $(printf '%q ' adventctl test --watch "$@")" /dev/null <terminal_input >watch_output &
    TERMINAL_PID=$!
    exec 3>terminal_input
}

# Prints the output since the screen was last cleared, with runs of spaces collapsed.
get_screen_text() {
    local text
    text=$(tr -d '\r' <watch_output | tr -s ' ')
    printf '%s\n' "${text##*$'\e[H\e[J'}"
}

# screen_contains TEXT...: succeeds if a single frame contains every TEXT.
screen_contains() {
    local text screen_text
    screen_text=$(get_screen_text)
    for text; do
        [[ $screen_text == *"$text"* ]] || return 1
    done
}

# wait_for_idle_screen TEXT...: waits until all runs have finished and the screen contains
# every TEXT.
wait_for_idle_screen() {
    wait_until screen_contains "$@" 'Watching for changes'
}

send_ctrl_c() {
    printf '\003' >&3
    wait "$TERMINAL_PID" || true
}

has_process_exited() {
    ! kill -0 "$1" 2>/dev/null
}

# write_day_solver DD LINE...: writes 2047/DD.sh, which appends DD to the file `runs` and then
# executes each LINE.
write_day_solver() {
    printf '%s\n' "echo $1 >>runs" "${@:2}" >"2047/$1.sh"
}

# Writes a config with one solver script per day, and two inputs for 2047 day 1.
create_project() {
    mkdir 2047
    printf '%s\n' 'inbox: .' 'inputs: ["{year}/{dd}*.txt"]' 'workers: 1' 'solvers:' \
        '  - {name: mine, command: [sh, "{year}/{dd}.sh"]}' >adventd.yaml
    seq 3 >2047/01-example.txt
    seq 1000 >2047/01.txt
}

test_reruns_only_affected_day_when_solver_input_or_known_answers_change() {
    create_project
    write_day_solver 01 'echo Part 1: $(wc -c)'
    start_watch_mode --config adventd.yaml
    wait_for_idle_screen '01-example.txt: part 1 is not judged: 6' 'Nothing was judged'
    echo 3 >2047/01-example.expected
    wait_for_idle_screen '2047/01 mine wrong' 'part 1 is too high: 6 (expected 3)'
    expect_equal "$(xargs <runs)" '01 01'

    write_day_solver 01 'printf "first error line\n\033[2Jlast error line\n" >&2' 'exit 1'
    wait_for_idle_screen '2047/01 mine crashed' '| first error line' '| \x1b[2Jlast error line'
    write_day_solver 01 'echo Part 1: $(wc -l)'
    wait_for_idle_screen '2047/01 mine right 1 of 2' '01-example.txt: right' \
        '01.txt: part 1 is not judged: 1000'
    seq 4 >2047/01-example.txt
    wait_for_idle_screen 'part 1 is too high: 4'

    : >runs
    write_day_solver 02 'echo Part 1: $(head -n 1)'
    echo new >2047/02.txt
    wait_for_idle_screen '02.txt: part 1 is not judged: new'
    expect_not_contains "$(<runs)" 01
    send_ctrl_c
}

test_shows_partial_results_and_kills_hung_solver_on_edit_or_sigint() {
    create_project
    echo 3 >2047/01-example.expected
    write_day_solver 01 'line_count=$(wc -l)' \
        '[ "$line_count" = 3 ] || { echo $$ >solver.pid; exec sleep 600; }' \
        'echo Part 1: $line_count'
    start_watch_mode --config adventd.yaml
    wait_until screen_contains '01-example.txt: right' '01.txt: running' '1 of 2 files done'
    wait_until test -s solver.pid
    write_day_solver 01 'echo Part 1: $(wc -l)'
    wait_for_idle_screen 'not judged: 1000'
    has_process_exited "$(<solver.pid)"

    rm solver.pid
    write_day_solver 01 'echo $$ >solver.pid; exec sleep 600'
    wait_until test -s solver.pid
    send_ctrl_c
    wait_until has_process_exited "$(<solver.pid)"
}

test_shows_config_error_until_config_is_fixed() {
    create_project
    write_day_solver 01 'echo $(wc -l)'
    start_watch_mode --config adventd.yaml
    wait_for_idle_screen 'no answers'
    sed -i 's/name: mine/answers: line, &/' adventd.yaml
    wait_for_idle_screen 'adventd.yaml:5: answers must be'
    sed -i 's/answers: line/&s/' adventd.yaml
    wait_for_idle_screen 'not judged: 1000'
    send_ctrl_c
}

test_omits_right_days_on_small_terminal() {
    local day
    create_project
    rm 2047/01*
    for day in {01..20}; do
        write_day_solver "$day" 'read -r _; echo Part 1: 1; echo Part 2: 2'
        echo "$day" >"2047/$day.txt"
        echo 1 >"2047/$day.ans"
    done
    echo 2 >2047/02.ans
    start_watch_mode --config adventd.yaml
    wait_for_idle_screen PUZZLE '2047/02 mine wrong' '19 of 20 days right'
    (($(get_screen_text | wc -l) < 16)) || fail_test "the frame does not fit in 16 rows: $(get_screen_text)"
    send_ctrl_c
}

test_waits_for_missing_plugin_to_be_built() {
    start_watch_mode --plugin mine.so "$COMBAT_INPUT"
    wait_for_idle_screen 'mine.so cannot be used'
    cp "$COMBAT_PLUGIN" mine.so
    wait_for_idle_screen '2020/22 mine right'
    send_ctrl_c
}

test_prints_each_result_to_pipe_and_exits_when_pipe_is_closed() {
    create_project
    write_day_solver 01 'echo Part 1: $(wc -l)'
    adventctl test --watch --config adventd.yaml | sed -u '/too low/q' >watch_output &
    wait_until grep -q Watching watch_output
    echo 4 >2047/01-example.expected
    wait $! || (($? == 141))
    expect_equal "$(grep -c PUZZLE watch_output)" 2
    expect_no_control_characters "$(<watch_output)"
}

run_tests "$@"
