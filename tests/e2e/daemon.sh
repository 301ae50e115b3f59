#!/usr/bin/env bash
# Tests the daemon's main function: each input in the inbox is solved once, and its answers are
# stored in the database.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/lib.bash"

test_identifies_and_solves_each_sample_by_path_and_by_content() {
    local sample puzzle
    start_daemon
    for sample in "${FULL_SAMPLES[@]}"; do
        puzzle=${sample: -11:7}
        copy_to_inbox "$sample" "$puzzle/1.txt"
        copy_to_inbox "$sample" "$(tr 0-9/ a-k <<<"$puzzle")"
    done
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'solved'" \
        "$(find inbox -type f | wc -l)"
    for sample in "${FULL_SAMPLES[@]}"; do
        puzzle=${sample: -11:7}
        expect_equal "$(get_file_columns "$puzzle/1.txt" 'part1, part2')" \
            "$(get_sample_answers "$puzzle")"
        expect_equal "$(get_file_columns "$(tr 0-9/ a-k <<<"$puzzle")" 'run, message')" \
            "$(get_file_columns "$puzzle/1.txt" run)|"
    done
}

get_column_names() {
    query_database "SELECT group_concat(name, ' ') FROM pragma_table_info('$1')"
}

test_views_have_the_documented_columns() {
    adventd --config adventd.yaml --once
    expect_equal "$(get_column_names answers)" \
        'file year day title solver status part1 part2 message solve_ns finished_at present params build run input_sha256 expected1 expected2 verdict'
    expect_equal "$(get_column_names history)" \
        'run file year day solver build params status part1 part2 message output started_at finished_at solve_ns peak_kib input_sha256'
    expect_equal "$(get_column_names disagreements)" \
        'file year day part solver_a answer_a status_a solver_b answer_b status_b'
}

test_answers_row_contains_the_metadata_of_its_run() {
    sed 's/$/\r/' "$SAMPLES_DIR/2020/21.txt" >inbox/day21.txt
    adventd --config adventd.yaml --once
    expect_equal \
        "$(get_file_columns day21.txt 'year, day, title, solver, present, params, solve_ns > 0')" \
        '2020|21|Allergen Assessment|y2020d21|1|{}|1'
    expect_equal "$(get_file_columns day21.txt input_sha256)  -" "$(sha256sum <inbox/day21.txt)"
    expect_equal "$(get_file_columns day21.txt build)  -" \
        "$(sha256sum <"$BUILD_DIR/bundled/y2020d21.so")"
    [[ $(get_file_columns day21.txt finished_at) =~ ^20..-..-..T..:..:..\....Z$ ]]
    # `part1` is stored as text, but compares equal to an integer literal.
    local part1
    part1=$(get_sample_answers 2020/21 | cut -d'|' -f1)
    expect_equal "$(query_database "SELECT typeof(part1) FROM answers WHERE part1 = $part1")" text
}

test_restart_solves_new_files_and_repeats_no_run() {
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" a.txt
    start_daemon
    wait_for_status a.txt solved
    stop_daemon
    copy_to_inbox "$SAMPLES_DIR/2020/22.txt" b.txt
    start_daemon
    wait_for_status b.txt solved
    stop_daemon
    adventd --config adventd.yaml --once
    expect_equal "$(query_database 'SELECT file FROM history ORDER BY run')" $'a.txt\nb.txt'
}

test_once_exits_with_1_if_a_file_is_unsolved() {
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" a.txt
    expect_exit 0 adventd --inbox inbox --database adventd.db --once
    expect_contains "$output" 'a.txt: 2020 day 21 by y2020d21: solved'
    echo 'not a puzzle input' >inbox/b.txt
    expect_exit 1 adventd --inbox inbox --database adventd.db --once
    rm inbox/b.txt
    expect_exit 0 adventd --inbox inbox --database adventd.db --once
}

test_slow_run_does_not_block_a_fast_run() {
    write_config 'solvers:' '  - plugin: y2020d21.so' \
        '  - {command: [sleep, "600"], puzzle: 2020/1}'
    start_daemon
    echo 1 >inbox/2020_1.txt
    wait_for_status 2020_1.txt running
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" input
    wait_for_status input solved
    expect_equal "$(get_file_columns 2020_1.txt status)" running
}

test_solver_with_other_params_has_a_separate_row_and_no_disagreement() {
    write_config 'solvers:' '  - plugin: y2020d17.so' \
        '  - {plugin: y2020d17.so, name: short, params: {dimensions: 4, cycles: 2}}'
    copy_to_inbox "$SAMPLES_DIR/2020/17.txt" input
    adventd --config adventd.yaml --once
    expect_equal "$(get_file_columns input 'solver, params, message')" \
        $'short|{"cycles":2}|with cycles=2\ny2020d17|{}|'
    expect_equal "$(query_database 'SELECT count(*) FROM disagreements')" 0
}

test_default_paths_are_in_the_home_directory() {
    mkdir -p .config/adventd
    echo 'year: 2047' >.config/adventd/adventd.yaml
    mkdir -p .local/share/adventd/inbox
    echo 1 >.local/share/adventd/inbox/day1.txt
    expect_exit 1 adventd --once
    expect_equal "$(sqlite3 .local/share/adventd/adventd.db 'SELECT year, status FROM answers')" \
        '2047|no_solver'
}

test_invalid_command_line_or_config_exits_with_2() {
    expect_exit 2 adventd --frobnicate
    expect_exit 2 adventd --once --check-config
    expect_exit 2 adventd --config missing.yaml
    write_config 'timeuot: 5s'
    expect_exit 2 adventd --config adventd.yaml
    expect_contains "$output" "adventd.yaml:3: unknown key 'timeuot'; did you mean 'timeout'?"
    write_config 'solvers:' '  - plugin: y2020d23.so' '    params:' '      cusp: 10'
    expect_exit 2 adventd --config adventd.yaml
    expect_contains "$output" \
        "adventd.yaml:6: unknown parameter 'cusp' for 2020 day 23; did you mean 'cups'?"
    write_config 'solvers:' '  - {plugin: y2020d23.so, params: {cups: 0}}'
    expect_exit 2 adventd --config adventd.yaml --check-config
    expect_contains "$output" 'adventd.yaml:4: parameter cups must be from'
}

test_inbox_that_is_a_regular_file_exits_with_1() {
    expect_exit 1 adventd --inbox adventd.yaml --database adventd.db
    expect_contains "$output" 'cannot use the inbox'
}

test_dot_dot_after_a_symlink_resolves_to_the_parent_of_the_target() {
    mkdir -p real/etc real/aoc
    ln -s real/etc symlink
    printf '%s\n' 'inbox: ../aoc' 'database: ../../adventd.db' >real/etc/adventd.yaml
    cp "$SAMPLES_DIR/2020/21.txt" real/aoc/input
    expect_exit 0 adventd --config symlink/adventd.yaml --once
    expect_contains "$output" "inbox $PWD/real/aoc,"
    expect_equal "$(get_file_columns input status)" solved
    expect_exit 0 adventctl solve symlink/../aoc/input
}

run_tests "$@"
