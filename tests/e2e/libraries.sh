#!/usr/bin/env bash
# Tests plugins that depend on non-system shared libraries.
# shellcheck source=tests/e2e/author.bash disable=SC2016 # $ORIGIN is for the loader
. "$(dirname "$0")/author.bash"

PLUGIN_SOURCE=$SOURCE_DIR/tests/plugins/with_library.c

# build_library DIRECTORY ANSWER: atomically replaces DIRECTORY/libanswer.so with a library that
# returns ANSWER.
build_library() {
    mkdir -p "$1"
    compile_shared_object output.tmp "$PLUGIN_SOURCE" "-DLIBRARY_ANSWER=$2" -Wl,-soname,libanswer.so
    mv output.tmp "$1/libanswer.so"
}

# build_plugin OUTPUT LIBRARY-DIRECTORY RPATH [FLAG]...: atomically replaces OUTPUT with a plugin
# that is linked to libanswer.so.
build_plugin() {
    compile_shared_object output.tmp "$PLUGIN_SOURCE" -L "$2" -lanswer "-Wl,-rpath,$3" "${@:4}"
    mv output.tmp "$1"
}

# wait_for_parts PART1|PART2...: each argument is a row, ordered by file and solver.
wait_for_parts() {
    wait_for_query 'SELECT part1, part2 FROM answers ORDER BY file, solver' "$(printf '%s\n' "$@")"
}

test_plugin_rebuilt_with_library_uses_new_library() {
    build_library lib 1
    build_plugin mine.so lib "$PWD/lib" -DBUILD_NUMBER=1
    write_config 'solvers: [{plugin: ./mine.so}]'
    start_daemon
    write_input input
    wait_for_parts '1|1'
    kill -STOP "$DAEMON_PID"
    build_library lib 2
    build_plugin mine.so lib "$PWD/lib" -DBUILD_NUMBER=2
    kill -CONT "$DAEMON_PID"
    wait_for_parts '2|2'
    expect_equal "$(query_database "SELECT count(*) FROM history WHERE part1 != part2")" 0
}

test_library_change_creates_new_build() {
    build_library lib 1
    build_plugin mine.so lib "$PWD/lib"
    write_config 'solvers: [{plugin: ./mine.so}]'
    start_daemon
    write_input input
    wait_for_parts '1|0'
    build_library new 2
    cat new/libanswer.so >lib/libanswer.so
    wait_for_parts '2|0'
    stop_daemon
    build_library lib 3
    run_daemon_once
    wait_for_parts '3|0'
}

test_origin_resolves_per_plugin_for_libraries_with_same_soname() {
    build_library a 1
    build_library b 2
    build_plugin a/a.so a '$ORIGIN'
    cp a/a.so b/b.so
    write_config 'workers: 1' 'solvers: [{plugin: ./a/a.so}, {plugin: ./b/b.so}]'
    write_input input
    run_daemon_once
    wait_for_parts '1|0' '2|0'
    expect_equal "$(adventctl bench --json --plugin b/b.so inbox/2020_1/input | get_json_value part1)" 2
}

test_runs_stay_queued_while_library_is_broken() {
    build_library . 1
    build_plugin mine.so . '$ORIGIN'
    mv libanswer.so libanswer.backup
    write_config 'solvers: [{plugin: ./mine.so}]'
    start_daemon
    wait_until status_contains libanswer.so
    cp libanswer.backup libanswer.so
    write_input first
    wait_for_parts '1|0'
    head -c 1000 libanswer.backup >libanswer.so
    wait_until status_contains 'its last good build is kept, and new runs wait'
    write_input second
    wait_for_part1 1 queued
    build_library . 2
    wait_for_part1 2 2
    expect_equal "$(query_database "SELECT count(*) FROM history WHERE status = 'crashed'")" 0
}

test_dlopened_library_is_not_cached_between_runs() {
    build_library . 1
    compile_shared_object mine.so "$PLUGIN_SOURCE" "-DDLOPEN_PATH=\"$PWD/libanswer.so\""
    write_config 'workers: 1' 'solvers: [{plugin: ./mine.so}]'
    start_daemon
    write_input first
    wait_for_part1 1
    build_library . 2
    write_input second
    wait_for_part1 1 2
}

test_system_libraries_are_excluded_from_build_hash() {
    compile_shared_object mine.so "$SOURCE_DIR/tests/abi/echo.c" -Wl,--no-as-needed -lm
    write_config 'solvers: [{plugin: ./mine.so}]'
    write_input input
    run_daemon_once
    expect_equal "$(query_database 'SELECT build, peak_kib FROM history')" \
        "$(sha256sum mine.so | cut -c 1-64)|"
}

run_tests "$@"
