#!/usr/bin/env bash
# Tests that the daemon's options and config keys are consistent between its source code, --help,
# the man pages, docs/config.md and conf/adventd.yaml; and that docs/architecture.md is true.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/lib.bash"

MAN_DIR=$SOURCE_DIR/docs/man
DEFAULT_CONFIG=$SOURCE_DIR/conf/adventd.yaml

# Prints the unique nonempty lines of stdin, sorted and joined by spaces. Fails if there are none.
sort_and_join_lines() {
    sort -u | grep . | xargs
}

# list_man_tags PAGE SECTION: prints the first word of each .TP tag in SECTION of the man page PAGE.
list_man_tags() {
    sed -n "/^\.SH $2\$/,/^\.SH/{/^\.TP/{n;s/\\\\-/-/g;p}}" "$MAN_DIR/$1" | cut -d' ' -f2 | sort_and_join_lines
}

# list_source_keys FILE: prints the strings of the array `keys` in daemon/config/FILE.
list_source_keys() {
    sed -n '/ keys\[\] = /,/};/{p;/};/q}' "$SOURCE_DIR/daemon/config/$1" | grep -o '"[a-z_]*"' | tr -d '"' | sort_and_join_lines
}

# list_table_keys HEADING: prints the first cell of each table row under HEADING in docs/config.md.
list_table_keys() {
    sed -En "/^## $1\$/,/^## /s/^\| \x60([a-z_]+)\x60 \|.*/\1/p" "$SOURCE_DIR/docs/config.md" | sort_and_join_lines
}

# Prints DEFAULT_CONFIG with every commented-out setting enabled.
uncomment_default_config() {
    sed -E 's/^( *)#(-|[a-z]|  [a-z])/\1\2/' "$DEFAULT_CONFIG"
}

test_options_match_in_source_help_and_man_page() {
    local options
    options=$(sed -En 's/.*\{"([a-z-]+)", [a-z]+_argument.*/--\1/p' "$SOURCE_DIR/daemon/adventd/main.c" | sort_and_join_lines)
    expect_equal "$(adventd --help | sed -En 's/^  (--[a-z-]+).*/\1/p' | sort_and_join_lines)" \
        "$options"
    expect_equal "$(list_man_tags adventd.8 OPTIONS)" "$options"
}

test_config_keys_match_in_source_man_page_and_default_config() {
    local keys
    keys=$(list_source_keys config.c)
    expect_equal "$(list_man_tags adventd.yaml.5 KEYS)" "$keys"
    expect_equal "$(list_table_keys Keys)" "$keys"
    expect_equal \
        "$(uncomment_default_config | sed -En 's/^([a-z_]+):.*/\1/p' | sort_and_join_lines)" "$keys"
}

test_solver_keys_match_in_source_man_page_and_default_config() {
    local keys
    keys=$(list_source_keys solvers.c)
    expect_equal "$(list_man_tags adventd.yaml.5 'SOLVER KEYS')" "$keys"
    expect_equal "$(list_table_keys 'Solver keys')" "$keys"
    expect_equal "$(uncomment_default_config | sed -En 's/^  [- ] ([a-z_]+):.*/\1/p' | sort_and_join_lines)" \
        "$keys"
}

test_default_values_match_in_man_page_and_default_config() {
    local key
    for key in rescan max_input timeout memory; do
        expect_equal "$(sed -n "/^\.B $key\$/,/^\.TP/s/^Default: //p" "$MAN_DIR/adventd.yaml.5")" \
            "$(sed -n "s/^#$key: //p" "$DEFAULT_CONFIG")."
    done
}

test_default_config_and_man_page_example_are_valid() {
    expect_exit 0 adventd --config "$DEFAULT_CONFIG" --check-config
    sed -n '/^\.EX/,/^\.EE/{/^\./d;s/\\-/-/g;p}' "$MAN_DIR/adventd.yaml.5" >adventd.yaml
    touch day22.sh
    expect_exit 0 adventd --config adventd.yaml --check-config
}

test_help_has_examples_and_version_matches_makefile() {
    expect_contains "$(adventd --help)" $'Examples:\n  adventd '
    expect_equal "$(adventd --version)" "adventd $(sed -n 's/^VERSION = //p' "$BUILD_DIR/Makefile")"
}

# list_included_directories DIRECTORY: prints the directories of daemon/ that it includes from.
list_included_directories() {
    sed -En 's|^#include "(.*)/[^/]*"$|\1|p' "$SOURCE_DIR/daemon/$1"/*.[ch] | grep -vx kit | sort -u
}

test_directories_include_only_from_earlier_rows_of_the_architecture_table() {
    local directory description included allowed=' ' daemon_only=' '
    while read -r directory description; do
        allowed+="$directory "
        [[ $description != *'Daemon only'* ]] || daemon_only+="$directory "
        for included in $(list_included_directories "$directory"); do
            expect_contains "$allowed" " $included "
            [[ $daemon_only == *" $directory "* ]] || expect_not_contains "$daemon_only" " $included "
        done
    done < <(sed -En '/^## Directories/,/^## /s/^\| \x60([a-z/]+)\x60 \|/\1/p' "$SOURCE_DIR/docs/architecture.md")
    expect_equal "$(xargs -n 1 <<<"$allowed" | sort_and_join_lines)" \
        "$(find "$SOURCE_DIR/daemon" -name '*.c' -printf '%P\n' | sed 's|/[^/]*$||' | sort_and_join_lines)"
}

run_tests "$@"
