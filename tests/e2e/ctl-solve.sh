#!/usr/bin/env bash
# Tests the adventctl commands `solve`, `bench` and `check`, which need no daemon.
# shellcheck disable=SC2016 # the solver scripts expand these expressions
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"

test_identifies_samples_by_content_and_prints_in_argument_order() {
    local sample files=() expected_rows=()
    for sample in "${FULL_SAMPLES[@]}"; do
        files+=("$(tr 0-9/ a-k <<<"${sample: -11:7}")")
        cp "$sample" "${files[-1]}"
        expected_rows+=("${files[-1]}|${sample: -11:4}|$((10#${sample: -6:2}))|solved")
    done
    expect_exit 0 adventctl solve --json "${files[@]}"
    expect_equal "$(get_json_fields file year day status <<<"$output")" \
        "$(printf '%s\n' "${expected_rows[@]}")"
}

test_json_matches_row_stored_by_daemon() {
    local keys=(file year day title solver status part1 part2 message present params build input_sha256)
    mkdir inbox/2020
    sed 's/$/\r/' "$COMBAT_INPUT" >inbox/crlf.txt
    copy_to_inbox "$COMBAT_INPUT" 2020/day20.txt
    copy_to_inbox "$COMBAT_INPUT" 2020/day22$'\xff\\'.txt
    echo Hello there. >inbox/hello.txt
    solve_inbox
    cd inbox
    expect_exit 1 adventctl solve --json 2020/* crlf.txt hello.txt
    expect_equal "$(get_json_fields "${keys[@]}" <<<"$output" | sort)" \
        "$(query_database "SELECT $(IFS=, && echo "${keys[*]}") FROM answers" | sort)"
    expect_equal "$(get_json_keys "${output%%$'\n'*}")" "$(get_column_names answers)"
    expect_contains "$output" '"year":2020,"day":22,'
    expect_contains "$output" "\"part1\":\"$COMBAT_PART1\""
    expect_contains "$output" '"params":{}'
}

test_text_output_has_heading_and_answers() {
    expect_exit 0 adventctl solve - <"$COMBAT_INPUT"
    expect_contains "$output" 'stdin: 2020 day 22, Crab Combat: solved in '
    expect_contains "$output" "  Part 1: $COMBAT_PART1"$'\n'"  Part 2: $COMBAT_PART2"
}

test_rejects_invalid_files_and_solves_remaining_files() {
    : >empty
    expect_exit 1 adventctl solve --json empty missing inbox "$COMBAT_INPUT"
    expect_equal "$(get_json_fields status message <<<"$output")" 'rejected|the file is empty
rejected|cannot read the file: No such file or directory
rejected|cannot read the file: Is a directory
solved|'
}

test_preserves_order_when_files_exceed_pending_task_limit() {
    local files=() i
    for i in {1..600}; do
        files+=("missing-$i")
    done
    configure_script_solver 'sleep 0.3; echo Part 1: 1; echo Part 2: 2'
    expect_exit 1 run_adventctl solve --solver mine --json "$COMBAT_INPUT" "${files[@]}"
    expect_equal "$(get_json_fields file <<<"$output")" \
        "$(printf '%s\n' "$COMBAT_INPUT" "${files[@]}")"
}

test_puzzle_flag_overrides_path_and_path_overrides_config() {
    identify_puzzle() { { run_adventctl solve --json "$@" || true; } | get_json_fields year day; }
    write_config 'year: 2016'
    mkdir 2017
    cp "$COMBAT_INPUT" day03.txt
    cp "$COMBAT_INPUT" 2017/day04.txt
    expect_equal "$(identify_puzzle day03.txt)" '2016|3'
    expect_equal "$(identify_puzzle 2017/day04.txt)" '2017|4'
    expect_equal "$(identify_puzzle --puzzle 2018 2017/day04.txt)" '2018|4'
    expect_equal "$(identify_puzzle --puzzle 2020/01 2017/day04.txt)" '2020|1'
    expect_equal "$(identify_puzzle --plugin "$COMBAT_PLUGIN" - <"$COMBAT_INPUT")" '2020|22'
    cd 2017
    expect_equal "$(identify_puzzle day04.txt)" '2017|4'
    expect_equal "$(identify_puzzle --puzzle 2020 - <day04.txt)" '2020|22'
}

test_named_solver_sets_puzzle_unless_path_specifies_another() {
    configure_script_solver 'echo Part 1: a; echo Part 2: b'
    echo Hello there. | tee unknown.txt >2020_19.txt
    expect_exit 0 run_adventctl solve --solver mine --json unknown.txt
    expect_equal "$(get_json_fields year day solver part1 <<<"$output")" '2020|22|mine|a'
    expect_exit 1 run_adventctl solve --solver mine 2020_19.txt
    expect_contains "$output" 'mine solves 2020 day 22, not 2020 day 19'
    expect_exit 2 run_adventctl solve --solver mind unknown.txt
    expect_contains "$output" "did you mean 'mine'?"
    expect_exit 2 run_adventctl solve --plugin unknown.txt unknown.txt
    expect_contains "$output" 'unknown.txt cannot be used'
}

test_config_limits_always_apply_and_config_solvers_require_flag() {
    write_config 'solvers: []' 'max_input: 1KiB'
    expect_exit 0 run_adventctl solve "$COMBAT_INPUT"
    expect_exit 1 run_adventctl solve "$SAMPLES_DIR/2020/20.txt"
    expect_contains "$output" 'larger than max_input (1KiB)'
    configure_script_solver 'sleep 60' 'timeout: 50ms'
    expect_exit 1 run_adventctl solve --solver mine --json "$COMBAT_INPUT"
    expect_equal "$(get_json_fields status <<<"$output")" timeout
    write_config 'timeuot: 1s'
    expect_exit 2 run_adventctl solve "$COMBAT_INPUT"
    expect_contains "$output" 'adventd.yaml:3'
}

test_validates_and_prints_parameters() {
    local cups_input=$SAMPLES_DIR/2020/23.txt
    expect_exit 0 adventctl solve --json --param moves=5 --param cups=9 --param moves=0 \
        "$cups_input"
    expect_contains "$output" '"params":{"cups":9,"moves":0}'
    expect_exit 2 adventctl solve --param move=1 "$cups_input"
    expect_contains "$output" "did you mean 'moves'?"
    expect_exit 2 adventctl solve --param cups=1 "$cups_input"
    expect_contains "$output" 'parameter cups must be from'
}

test_picture_flag_writes_svg_or_fails() {
    expect_exit 0 adventctl solve --picture sea.svg "$SAMPLES_DIR/2020/20.txt"
    expect_contains "$(<sea.svg)" '</svg>'
    expect_exit 1 adventctl solve --picture missing/sea.svg "$SAMPLES_DIR/2020/20.txt"
    expect_contains "$output" 'cannot write missing/sea.svg'
    expect_exit 1 adventctl solve --picture cards.svg "$COMBAT_INPUT"
    expect_contains "$output" 'drew no picture'
    [[ ! -e cards.svg ]]
}

test_under_flag_passes_normalized_input_to_program() {
    echo 'cat "$5" >received_input; echo "$1 $3 $6"; shift; "$@"; exit 7' >wrapper.sh
    sed 's/$/\r/' "$COMBAT_INPUT" >crlf.txt
    local command=(adventctl solve --plugin "$COMBAT_PLUGIN" --under " sh  wrapper.sh \$HOME")
    expect_exit 7 "${command[@]}" --param max_plays=999999999 crlf.txt
    expect_equal "$output" "\$HOME --direct max_plays=999999999
Part 1: $COMBAT_PART1
Part 2: $COMBAT_PART2"
    cmp received_input "$COMBAT_INPUT"
    expect_exit 2 "${command[@]}" --param max_plays=0 crlf.txt
    expect_exit 2 adventctl solve --plugin "$COMBAT_PLUGIN" --under ./no-such-debugger crlf.txt
}

test_closed_pipe_exits_silently_and_write_error_is_reported() {
    local files=() status=0
    while ((${#files[@]} < 1000)); do
        files+=("$COMBAT_INPUT")
    done
    adventctl solve --json "${files[@]}" 2>stderr.txt | head -n 1 >/dev/null || status=$?
    expect_equal "$status: $(<stderr.txt)" '141: '
    expect_exit 1 sh -c 'adventctl solve - >/dev/full' <"$COMBAT_INPUT"
    expect_contains "$output" 'cannot write to stdout: No space left on device'
    expect_exit 1 sh -c 'adventctl solve - >&-' <"$COMBAT_INPUT"
}

test_escapes_control_characters_in_solver_output() {
    configure_injection_solver
    cp "$COMBAT_INPUT" "$UNSAFE_NAME"
    expect_exit 0 run_adventctl solve --solver mine "$UNSAFE_NAME"
    expect_no_control_characters "$output"
    expect_contains "$output" "$UNSAFE_NAME_ESCAPED: 2020 day 22"
    expect_contains "$output" '  Part 1: \x1b[2J<script>'
    expect_contains "$output" '  | \x1b]0;title\x07</pre><img src=x>'
    expect_exit 0 run_adventctl solve --solver mine --json "$UNSAFE_NAME"
    expect_equal "$(get_json_fields file part1 <<<"$output")" "$UNSAFE_NAME|"$'\e[2J<script>'
}

test_prints_color_and_progress_only_on_terminal() {
    cp "$COMBAT_INPUT" a
    expect_exit 0 run_on_terminal adventctl solve a a a a
    expect_contains "$output" $'\e[32msolved\e[m'
    expect_contains "$output" '3 of 4 files done'
    expect_exit 0 run_on_terminal env NO_COLOR=1 adventctl solve a
    expect_not_contains "$output" $'\e'
    expect_exit 0 adventctl solve a a a a
    expect_no_control_characters "$output"
    expect_not_contains "$output" 'files done'
}

test_bench_honors_run_count_and_runs_files_sequentially() {
    configure_script_solver \
        'mkdir lock || exit 1; echo >>runs; sleep 0.01; rmdir lock; echo Part 1: 1; echo Part 2: 2'
    expect_exit 0 run_adventctl bench --solver mine --runs 3 "$COMBAT_INPUT" "$COMBAT_INPUT"
    expect_contains "$output" '3 runs: median '
    expect_equal "$(wc -l <runs)" 6

    local run_count cold_ns min_ns median_ns
    expect_exit 0 adventctl bench --json --runs 7 "$COMBAT_INPUT"
    expect_equal "$(get_json_fields part1 part2 <<<"$output")" "$COMBAT_PART1|$COMBAT_PART2"
    IFS='|' read -r run_count cold_ns min_ns median_ns < <(get_json_fields runs cold_ns min_ns median_ns <<<"$output")
    ((run_count == 7 && min_ns > 0 && min_ns <= median_ns && min_ns <= cold_ns))
    expect_exit 1 adventctl bench --json missing
    expect_contains "$output" '"runs":0,"cold_ns":null,"min_ns":null,"median_ns":null'
}

test_check_compares_arbitrary_precision_integers_and_strings() {
    local answer guess verdict
    configure_script_solver 'echo "Part 1: $(cat)"'
    while IFS='|' read -r answer guess verdict; do
        expect_exit "$([[ $verdict == right ]] && echo 0 || echo 1)" \
            run_adventctl check --solver mine - 1 "$guess" <<<"$answer"
        expect_equal "$answer, $guess: $output" "$answer, $guess: 2020 day 22, part 1: $verdict"
    done <<'END'
306|306|right
306| +0306 |right
306|99|too low
306|1000|too high
306|-400|too low
-20|-3|too high
-20|-21|too low
-20|-100|too low
0|-0|right
36893488147419103233|36893488147419103232|too low
36893488147419103233|1|too low
1|18446744073709551617|too high
1234|1,234|right
-1234567|-1,234,567|right
1234|1,235|too high
1234|12,34|wrong
1234|1,234,|wrong
1234567|1234,567|wrong
234|,234|wrong
1,234|1,234|right
1,234|1234|wrong
306|3o6|wrong
306||wrong
0123|123|wrong
0123|0123|right
abc,de|abc,de|right
abc,de|5|wrong
END
}

test_check_reports_assumed_puzzle() {
    echo '1+2*3' >sum
    expect_exit 1 adventctl check - 1 99 <sum
    expect_contains "$output" \
        $'2020 day 18, part 1: too high\nThe file is only assumed to be 2020 day 18'
    expect_exit 1 adventctl check --puzzle 2020/18 - 1 99 <sum
    expect_equal "$output" '2020 day 18, part 1: too high'
}

test_loads_only_required_bundled_plugin() {
    mkdir -p build/bundled
    cp "$BUILD_DIR"/{adventctl,adventd-worker} build
    cp "$COMBAT_PLUGIN" "$BUILD_DIR/bundled/.stamp" build/bundled
    echo invalid >build/bundled/y2020d21.so
    expect_exit 0 build/adventctl solve - <"$COMBAT_INPUT"
    expect_not_contains "$output" y2020d21
    expect_exit 1 build/adventctl solve - <"$SAMPLES_DIR/2020/21.txt"
    expect_contains "$output" 'y2020d21.so cannot be used'
}

test_bench_compares_multiple_solvers() {
    configure_script_solver "read -r _; sleep 0.05; echo Part 1: $COMBAT_PART1; echo Part 2: 1"
    expect_exit 0 run_adventctl bench --runs 2 --solver mine --solver y2020d22 "$COMBAT_INPUT"
    grep -qE "^y2020d22 +solved .* 1\.0× .* $COMBAT_PART2\$" <<<"$output"
    grep -qE '^mine +solved .* [0-9.]+× .* 1$' <<<"$output"
    expect_contains "$output" 'The solvers disagree'
    expect_equal "$(run_adventctl bench --runs 2 --json --solver mine --solver y2020d22 "$COMBAT_INPUT" | get_json_fields solver runs)" \
        $'y2020d22|2\nmine|2'

    configure_script_solver "read -r _; echo Part 1: +$COMBAT_PART1; exit 1"
    expect_exit 1 run_adventctl bench --runs 2 --solver mine --solver y2020d22 "$COMBAT_INPUT"
    expect_not_contains "$output" disagree
    expect_exit 2 run_adventctl bench --solver mine --solver unknown "$COMBAT_INPUT"
    expect_equal "$(run_adventctl solve --json --solver mine --solver y2020d22 "$COMBAT_INPUT" | get_json_fields solver)" \
        y2020d22
}

test_check_never_prints_answer() {
    expect_exit 1 adventctl check "$COMBAT_INPUT" 2 1
    expect_equal "$output" '2020 day 22, part 2: too low'
    configure_script_solver 'echo Part 1: 98765'
    expect_exit 1 run_adventctl check --solver mine "$COMBAT_INPUT" 2 1
    expect_contains "$output" 'part 2 has no answer'
    expect_not_contains "$output" 98765
    configure_script_solver 'echo Part 1: 98765; echo 98765 >&2; exit 3'
    expect_exit 1 run_adventctl check --solver mine "$COMBAT_INPUT" 2 1
    expect_contains "$output" crashed
    expect_not_contains "$output" 98765
    write_config 'solvers: [{command: [echo, "Part 1: 5"], puzzle: 2020/25}]'
    expect_exit 2 run_adventctl check --solver echo - 2 5 <<<hello
    expect_contains "$output" 'has only one part'
}

run_tests "$@"
