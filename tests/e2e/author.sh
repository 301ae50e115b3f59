#!/usr/bin/env bash
# Tests the workflow of a solver's author: the examples, `adventctl new`, and fixing a wrong solver
# while the daemon runs.
# shellcheck source=tests/e2e/author.bash
. "$(dirname "$0")/author.bash"

add_rust_to_path

# run_make_in_clean_env [ARGUMENT]...: runs make without the variables inherited from the make
# process that runs the tests.
run_make_in_clean_env() {
    require_programs make cc pkg-config
    env -u MAKEFLAGS -u CC -u CFLAGS -u CPPFLAGS -u LDFLAGS -u PKG_CONFIG_PATH make -s "$@"
}

# expect_solves_floors_puzzle SOLVER: checks the answers of SOLVER, an entry of `solvers`, for
# three inputs of 2015 day 1.
expect_solves_floors_puzzle() {
    write_config 'solvers:' "  - $1"
    copy_to_inbox <(echo '(()))(()))(((((') 2015_1/a
    copy_to_inbox <(echo '))') 2015_1/b
    copy_to_inbox <(echo '(()') 2015_1/c
    expect_exit 1 run_daemon_once
    expect_equal "$(query_database 'SELECT status, part1, part2 FROM answers ORDER BY file')" \
        $'solved|3|5\nsolved|-2|1\npartial|1|'
}

test_c_example_solves_puzzle() {
    compile_shared_object floors.so "$SOURCE_DIR/examples/floors.c" -Wall -Wextra -Werror
    expect_solves_floors_puzzle 'plugin: ./floors.so'
}

test_rust_example_solves_puzzle() {
    require_programs rustc
    rustc --edition 2021 --crate-type cdylib -O "$SOURCE_DIR/examples/floors.rs" -o floors.so
    expect_solves_floors_puzzle 'plugin: ./floors.so'
}

test_shell_example_solves_puzzle() {
    cp "$SOURCE_DIR/examples/floors.sh" .
    expect_solves_floors_puzzle '{command: [./floors.sh], puzzle: 2015/1}'
}

test_combat_example_uses_parameter_and_rejects_invalid_input() {
    compile_shared_object combat.so "$SOURCE_DIR/examples/combat.c" -Wall -Wextra -Werror
    expect_exit 1 adventctl solve --plugin combat.so --param rounds=5 "$SAMPLES_DIR/2020/22.txt"
    expect_contains "$output" 'increase the parameter rounds'
    expect_exit 1 adventctl solve --plugin combat.so - <<<$'Player 1:\n3\nace'
    expect_contains "$output" 'line 3: expected two decks'
}

test_new_project_builds_and_runs_unmodified() {
    adventctl new 2021/5
    cd 2021-05
    expect_exit 0 run_make_in_clean_env
    expect_equal "$output" ''
    expect_exit 0 adventctl solve --json --plugin mine.so - <<<$'a\nb'
    expect_contains "$output" '"year":2021,"day":5'
    expect_contains "$output" '"part1":"2","part2":"4"'
    adventd --config adventd.yaml --check-config
}

test_new_project_for_last_day_has_one_part() {
    adventctl new 2020/25 last
    run_make_in_clean_env -C last
    expect_exit 0 adventctl solve --json --plugin last/mine.so - <<<a
    expect_contains "$output" '"part1":"1","part2":null'
}

test_makefile_hides_symbols_and_replaces_plugin_atomically() {
    adventctl new 2020/1 project
    cd project
    run_make_in_clean_env
    ln mine.so hard_link
    cp mine.so copy
    echo 'int step(void) { return 77; }' >step.c
    sed -i -e '2i int step(void);' -e 's/1, line_count)/1, step() + line_count)/' mine.c
    run_make_in_clean_env -W mine.c
    cmp hard_link copy
    expect_exit 0 adventctl solve --json --plugin mine.so - <<<a
    expect_contains "$output" '"part1":"78"'
}

test_config_snippet_quotes_special_characters_in_directory_name() {
    local directory='deep/it'\''s "a" [b] \ #: c' config_snippet
    config_snippet=$(adventctl new 2020/22 "$directory" | sed -n '/^solvers:/,$p')
    run_make_in_clean_env -C "$directory"
    write_config "$config_snippet"
    copy_to_inbox "$SAMPLES_DIR/2020/22.txt" input
    run_daemon_once
    expect_equal "$(get_file_columns input solver | xargs)" 'mine y2020d22'
}

test_new_writes_no_files_if_any_file_exists() {
    local file
    for file in Makefile adventd.yaml mine.c; do
        mkdir project
        echo original >"project/$file"
        expect_exit 1 adventctl new 2020/22 project
        expect_contains "$output" "project/$file already exists and is not overwritten"
        expect_equal "$(ls project):$(cat project/*)" "$file:original"
        rm -r project
    done
    expect_exit 1 adventctl new 2020/22 adventd.yaml
    expect_contains "$output" 'Not a directory'
}

test_new_rejects_invalid_puzzle_and_empty_directory_name() {
    local argument
    for argument in 2020 2020/26 22 1999/1 2020/1x; do
        expect_exit 2 adventctl new "$argument"
        expect_contains "$output" 'new takes YEAR/DAY'
    done
    expect_exit 2 adventctl new 2020/1 ''
    expect_equal "$(ls)" $'adventd.yaml\ninbox'
}

test_daemon_detects_wrong_solver_and_reloads_fixed_build() {
    rm adventd.yaml
    adventctl new 2020/22 .
    sed 's/(deck->count - i)/(i + 1)/' "$SOURCE_DIR/examples/combat.c" >mine.c
    run_make_in_clean_env
    echo 'rescan: 1h' >>adventd.yaml
    start_daemon
    copy_to_inbox "$SAMPLES_DIR/2020/22.txt" input.txt
    wait_for_query 'SELECT part, solver_a, solver_b FROM disagreements' \
        $'1|mine|y2020d22\n2|mine|y2020d22'
    wait_until log_contains 'warning: input.txt: wrong answer by mine: part 2'
    local wrong_build right_build
    wrong_build=$(query_database "SELECT build FROM answers WHERE solver = 'mine'")

    cp "$SOURCE_DIR/examples/combat.c" mine.c
    run_make_in_clean_env -W mine.c
    wait_for_query "SELECT part1, part2 FROM answers WHERE solver = 'mine'" \
        "$(get_sample_answers 2020/22)"
    expect_equal "$(query_database 'SELECT count(*) FROM disagreements')" 0
    wait_until log_contains 'the new build of mine changed the answer to part 2'

    # The history has a row with a solve time for each build.
    right_build=$(sha256sum <mine.so)
    expect_exit 0 adventctl history --config adventd.yaml
    grep -E "${wrong_build:0:7}.* [0-9.]+ ?.?s" <<<"$output"
    grep -E "${right_build:0:7}.* [0-9.]+ ?.?s" <<<"$output"
}

run_tests "$@"
