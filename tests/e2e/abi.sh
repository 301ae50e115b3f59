#!/usr/bin/env bash
# Tests the compatibility of adventd.h with plugins that were built for an older or a newer release.
# tests/abi/v1/adventd.h is the released header of ABI version 1, and must never change.
# shellcheck source=tests/e2e/author.bash
. "$(dirname "$0")/author.bash"

WARNING_FLAGS=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Wcast-qual -Werror)

# compile_header COMPILER LANGUAGE STANDARD [FLAG]...: compiles a source that only includes
# adventd.h. The header is included twice to test its include guard.
compile_header() {
    printf '#include <adventd.h>\n%.0s' 1 2 |
        "$1" -x "$2" "-std=$3" "${WARNING_FLAGS[@]}" "${@:4}" -I "$SOURCE_DIR/plugins" -fsyntax-only -
}

# build_v1_plugin [FLAG]...: builds plugin.so with the header of ABI version 1.
build_v1_plugin() {
    compile_shared_object plugin.so "$SOURCE_DIR/tests/abi/everything.c" -I "$SOURCE_DIR/tests/abi/v1" "$@"
}

# solve_text TEXT [FLAG]...: solves TEXT with plugin.so, and prints "STATUS|PART1|PART2|MESSAGE".
solve_text() {
    echo "$1" >input
    adventctl solve --json --plugin plugin.so "${@:2}" input >result || true
    sqlite3 -init /dev/null -batch :memory: "
        SELECT result ->> 'status', result ->> 'part1', result ->> 'part2', result ->> 'message'
        FROM (SELECT CAST(readfile('result') AS TEXT) AS result)"
}

# Runs the daemon on an input that only plugin.so can recognize, and prints "TITLE|STATUS".
identify_input() {
    write_config 'solvers:' '  - plugin: ./plugin.so'
    echo 'version one' >inbox/input
    run_daemon_once 2>>log || true
    get_file_columns input 'title, status'
}

# expect_load_error MESSAGE: adventctl must fail to load plugin.so, and print MESSAGE.
expect_load_error() {
    echo 1 >input
    expect_exit 2 adventctl solve --plugin plugin.so input
    expect_contains "$output" "$1"
}

test_header_compiles_standalone_as_c() {
    require_programs cc
    compile_header cc c c99 -Wstrict-prototypes
    compile_header cc c c2x -Wstrict-prototypes
}

test_header_compiles_standalone_as_cxx() {
    require_programs c++
    compile_header c++ c++ c++11 -Wold-style-cast
    compile_header c++ c++ c++20 -Wold-style-cast
}

test_examples_compile_as_c99_and_cxx11() {
    require_programs cc c++
    local sources=("$SOURCE_DIR"/examples/*.c "$SOURCE_DIR"/tests/abi/{echo,everything}.c)
    cc -std=c99 -Wall -Wextra -Wpedantic -Werror -I "$SOURCE_DIR/plugins" -fsyntax-only "${sources[@]}"
    c++ -x c++ -std=c++11 -I "$SOURCE_DIR/plugins" -fsyntax-only "${sources[@]}"
}

test_cxx_plugin_exports_unmangled_entry_point() {
    require_programs c++
    c++ -x c++ -std=c++20 -shared -fPIC -fvisibility=hidden -I "$SOURCE_DIR/plugins" -o plugin.so \
        "$SOURCE_DIR/tests/abi/everything.c"
    expect_equal "$(solve_text text)" $'solved|42|two\nlines|noted'
}

test_struct_layout_matches_abi_v1() {
    require_programs cc
    cc -I "$SOURCE_DIR/tests/abi/v1" -o v1-layout "$SOURCE_DIR/tests/abi/layout.c"
    cc -I "$SOURCE_DIR/plugins" -o current-layout "$SOURCE_DIR/tests/abi/layout.c"
    expect_equal "$(./current-layout)" "$(./v1-layout)"
    # Check that layout.c prints every field that the header declares.
    expect_equal "$(./v1-layout | grep -c ' at ')" \
        "$(grep -cE '^    [a-z][^;]*;' "$SOURCE_DIR/tests/abi/v1/adventd.h")"
}

test_v1_plugin_can_call_every_host_function() {
    build_v1_plugin
    expect_equal "$(solve_text text)" $'solved|42|two\nlines|noted'
    expect_contains "$(solve_text text --param ones=7)" 'solved|47|'
    expect_equal "$(solve_text withdraw)" 'partial|42||part 2 has no answer: as asked; noted'
    expect_equal "$(solve_text reject)" 'rejected|||line 1, column 2: as asked'
    solve_text text --picture out.svg
    expect_equal "$(<out.svg)" '<svg/>'
    expect_equal "$(identify_input)" 'Everything|solved'
}

test_ignores_unknown_fields_and_flags() {
    build_v1_plugin -DFUTURE_FIELDS
    expect_contains "$(solve_text text)" 'solved|42|'
    expect_contains "$(solve_text text --param ones=7 --param tens=1)" 'solved|17|'
    expect_equal "$(identify_input)" 'Everything|solved'
}

test_ignores_fields_beyond_descriptor_size() {
    build_v1_plugin '-DDESCRIPTOR_SIZE=offsetof(struct adventd_descriptor, recognize)'
    expect_contains "$(solve_text text)" 'solved|42|'
    expect_equal "$(identify_input)" '|unidentified'
}

test_rejects_undersized_descriptor_and_parameter() {
    build_v1_plugin '-DDESCRIPTOR_SIZE=offsetof(struct adventd_descriptor, solve)'
    expect_load_error 'its descriptor needs .size = sizeof(struct adventd_descriptor)'
    build_v1_plugin '-DPARAM_SIZE=offsetof(struct adventd_param, max)'
    expect_load_error 'parameter 1 needs .size = sizeof(struct adventd_param)'
}

test_rejects_unsupported_abi_version() {
    build_v1_plugin -DVERSION=2
    expect_load_error "it needs plugin ABI 2, newer than this adventd's 1"
    build_v1_plugin -DVERSION=0
    expect_load_error '.abi_version = ADVENTD_ABI_VERSION'
}

run_tests "$@"
