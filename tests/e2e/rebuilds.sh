#!/usr/bin/env bash
# Tests that the daemon reloads a solver whose files change, and keeps the last good build if the
# new build is broken.
# shellcheck source=tests/e2e/author.bash
. "$(dirname "$0")/author.bash"

# build_plugin PATH ANSWER [FLAG]...: atomically replaces PATH with a plugin whose part 1 is ANSWER.
build_plugin() {
    compile_shared_object .plugin "$SOURCE_DIR/tests/abi/echo.c" "-DANSWER=$2" "${@:3}"
    mv .plugin "$1"
}

# write_constant_solver PATH ANSWER: writes a script whose part 1 is ANSWER.
write_constant_solver() {
    write_script "$1" "echo Part 1: $2" 'echo Part 2: 0'
}

# Prints the part 1 answer of each run, oldest first, or the run's status if it has no answer.
get_part1_history() {
    query_database 'SELECT ifnull(part1, status) FROM history ORDER BY run' | xargs
}

# start_daemon_with_input EXPECTED: writes one input, starts the daemon, and waits until the input's
# part 1 answer or status is EXPECTED.
start_daemon_with_input() {
    write_input a
    start_daemon
    wait_for_part1 "$1"
}

test_new_build_reruns_only_its_puzzle_and_keeps_history() {
    build_plugin mine.so 1
    write_config 'solvers:' '  - plugin: ./mine.so' '  - plugin: y2020d21.so'
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" other
    write_input a
    write_input b
    start_daemon
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'solved'" 3
    rm inbox/2020_1/b
    wait_for_query 'SELECT count(*) FROM answers WHERE present' 2

    build_plugin mine.so 2
    wait_for_query 'SELECT part1, part2, present FROM answers WHERE day = 1 ORDER BY file' $'2|a|1\n2|b|0'
    expect_equal "$(get_file_columns 2020_1/a build)  -" "$(sha256sum <mine.so)"
    expect_equal "$(query_database 'SELECT day, count(*), count(DISTINCT build) FROM history GROUP BY day')" $'1|4|2\n21|1|1'
    wait_until log_contains "2020 day 1: new build $(sha256sum mine.so | cut -c 1-12) of mine"
}

test_overwriting_plugin_interrupts_run() {
    build_plugin mine.so 1 '-DWAIT_FOR_FILE="/nonexistent"'
    build_plugin next.so 2
    write_config 'solvers:' '  - plugin: ./mine.so'
    start_daemon_with_input running
    cat next.so >mine.so
    wait_for_part1 2
    expect_equal "$(get_part1_history)" 'interrupted 2'
}

test_overwriting_script_interrupts_run() {
    write_script solve 'sleep 600'
    write_constant_solver next 2
    configure_command ./solve
    start_daemon_with_input running
    cat next >solve
    wait_for_part1 2
    expect_equal "$(get_part1_history)" 'interrupted 2'
}

test_result_is_discarded_if_script_changed_during_run() {
    write_constant_solver next 2
    write_script solve 'echo Part 1: 1' 'mv next solve'
    configure_command ./solve
    write_input a
    run_daemon_once
    expect_equal "$(query_database 'SELECT status FROM history ORDER BY run' | xargs)" 'interrupted solved'
    expect_equal "$(get_file_columns 2020_1/a part1)" 2
}

test_identical_rebuild_causes_no_rerun() {
    build_plugin mine.so 1
    write_config 'solvers:' '  - plugin: ./*.so'
    start_daemon_with_input 1
    cp mine.so copy
    mv copy mine.so
    build_plugin other.so 2
    wait_for_part1 1 2
    expect_equal "$(get_part1_history)" '1 2'
}

test_broken_plugin_is_logged_and_last_good_build_is_kept() {
    build_plugin mine.so 1
    build_plugin next.so 2
    write_config 'solvers:' '  - plugin: ./mine.so'
    start_daemon_with_input 1
    head -c 3000 next.so >mine.so
    wait_until log_contains 'the file is truncated; its last good build is kept'
    build_plugin mine.so 3 -Dadventd_plugin=other
    wait_until log_contains \
        'it does not export adventd_plugin(), the entry point; its last good build is kept'
    build_plugin mine.so 'missing()' -include <(echo 'int missing(void);')
    wait_until log_contains 'undefined symbol: missing; its last good build is kept'
    rm mine.so
    wait_until log_contains 'No such file or directory; its last good build is kept'
    write_input b
    wait_for_part1 1 1
    mv next.so mine.so
    wait_for_part1 2 2
}

test_partially_written_script_is_not_run() {
    write_constant_solver solve 1
    configure_command 'sh, solve'
    start_daemon_with_input 1
    exec 3>solve
    echo 'echo Part 1: 2' >&3
    touch unrelated
    wait_until log_contains 'it is still being written; its last good build is kept'
    echo 'echo Part 2: 0' >&3
    exec 3>&-
    wait_for_part1 2
    expect_equal "$(get_part1_history)" '1 2'
}

test_broken_command_keeps_answers_and_queues_new_runs() {
    write_constant_solver solve 1
    write_config 'solvers:' '  - {command: [./solve], puzzle: 2020/1}' \
        '  - {command: [echo, "Part 1: 0"], puzzle: 2020/1}'
    write_input a
    start_daemon
    wait_for_part1 0 1
    chmod -x solve
    wait_until log_contains 'run chmod +x on it; its last good build is kept, and new runs wait'
    write_input b
    wait_for_part1 0 1 0 queued
    chmod +x solve
    wait_for_part1 0 1 0 1
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 4
}

test_plugin_glob_tracks_created_and_deleted_files() {
    write_config 'solvers:' '  - plugin: ./mine/*.so'
    start_daemon_with_input no_solver
    mkdir mine
    build_plugin mine/a.so 1
    wait_for_part1 1
    build_plugin mine/b.so 2
    wait_for_part1 1 2
    rm mine/a.so
    wait_for_part1 2
    wait_until log_contains '2020 day 1: a is no longer available'
}

test_plugin_glob_detects_new_file_in_empty_directory() {
    mkdir -p days/one/out
    write_config 'solvers:' '  - plugin: ./days/*/out/*.so'
    start_daemon_with_input no_solver
    build_plugin days/one/out/a.so 1
    wait_for_part1 1
}

test_new_file_matching_depends_triggers_rerun() {
    mkdir lib
    echo 'ls lib | wc -l | sed "s/^/Part 1: /"' >solve
    configure_command 'sh, solve' 'depends: [lib/*]'
    start_daemon_with_input 0
    touch lib/new
    wait_for_part1 1
}

test_detects_recreated_plugin_directory() {
    local answer
    mkdir -p out/release
    build_plugin out/release/mine.so 1
    write_config 'solvers:' '  - plugin: ./out/release/mine.so'
    start_daemon_with_input 1
    for answer in 2 3; do
        : >log
        rm -r out
        wait_until log_contains 'its last good build is kept'
        mkdir -p out/release
        build_plugin out/release/mine.so "$answer"
        wait_for_part1 "$answer"
    done
}

test_detects_recreated_script_directory() {
    mkdir out
    write_constant_solver out/solve 1
    configure_command 'sh, out/solve'
    start_daemon_with_input 1
    rm -r out
    wait_until log_contains 'out/solve: No such file or directory; its last good build is kept'
    mkdir out
    write_constant_solver out/solve 2
    wait_for_part1 2
    expect_equal "$(query_database 'SELECT solver, status FROM history')" $'solve|solved\nsolve|solved'
}

test_detects_script_created_after_startup() {
    mkdir out
    configure_command 'sh, out/solve'
    start_daemon_with_input crashed
    write_constant_solver out/solve 1
    wait_for_part1 1
}

test_detects_plugin_directory_replaced_by_rename() {
    mkdir -p work/out work/next
    build_plugin work/out/mine.so 1
    build_plugin work/next/mine.so 2
    write_config 'solvers:' '  - plugin: ./work/out/mine.so'
    start_daemon_with_input 1
    mv work/out work/old
    mv work/next work/out
    wait_for_part1 2
}

test_detects_rebuilt_symlink_target() {
    mkdir out
    build_plugin out/libmine.so 1
    ln -s out/libmine.so mine.so
    write_config 'solvers:' '  - plugin: ./mine.so'
    start_daemon_with_input 1
    build_plugin out/libmine.so 2
    wait_for_part1 2
}

run_tests "$@"
