#!/usr/bin/env bash
# Tests adventctl's usage errors, and that --help, the man page, docs/adventctl.md and the Bash
# completion are consistent.
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"

MAN_PAGE=$SOURCE_DIR/docs/man/adventctl.1

# Prints the unique nonempty lines of stdin, sorted and joined by spaces.
sort_and_join_lines() {
    sed '/^$/d' | sort -u | paste -sd ' '
}

list_help_commands() {
    adventctl --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | sort_and_join_lines
}

# list_help_flags COMMAND
list_help_flags() {
    adventctl "$1" --help | sed -n 's/^  \(--[a-z]*\) .*/\1/p' | sort_and_join_lines
}

# Prints the long flags in the mdoc source on stdin.
extract_man_flags() {
    { grep -oE 'Fl \\-[a-z]+' || true; } | sed 's/Fl ./-/' | sort_and_join_lines
}

# get_completions ARGUMENT...: prints the Bash completions of the last ARGUMENT.
get_completions() {
    # shellcheck source=conf/adventctl.bash
    . "$SOURCE_DIR/conf/adventctl.bash"
    COMP_WORDS=(adventctl "$@") COMP_CWORD=$#
    _adventctl
    printf '%s\n' "${COMPREPLY[@]}" | sort_and_join_lines
}

test_help_docs_and_completion_list_same_commands() {
    local commands command
    commands=$(list_help_commands)
    expect_contains "$commands" 'solve solvers status'
    expect_equal "$(sed -n 's/^\.Cm //p' "$MAN_PAGE" | sort_and_join_lines)" "$commands"
    expect_equal "$(sed -n 's/^\.It Cm //p' "$MAN_PAGE" | sort_and_join_lines)" "$commands"
    expect_equal "$(get_completions '')" "$commands"
    for command in $commands; do
        expect_contains "$(<"$SOURCE_DIR/docs/adventctl.md")" "| \`$command"
    done
}

test_help_man_page_and_completion_list_same_flags() {
    local command flags all_flags=(--version)
    for command in $(list_help_commands); do
        flags=$(list_help_flags "$command")
        read -ra all_flags <<<"${all_flags[*]} $flags"
        expect_equal "$command $(get_completions "$command" --)" "$command $flags"
        expect_equal "$command $({
            sed -n "/^\.Cm $command\$/,/^\.Nm/p" "$MAN_PAGE"
            echo 'Fl \-help'
        } | extract_man_flags)" "$command $flags"
    done
    expect_equal "$(grep '^\.It Fl' "$MAN_PAGE" | extract_man_flags)" \
        "$(printf '%s\n' "${all_flags[@]}" | sort_and_join_lines)"
}

test_completion_lists_days_and_delegates_file_names_to_bash() {
    expect_equal "$(get_completions solve --puzzle 2020/2)" \
        '2020/2 2020/20 2020/21 2020/22 2020/23 2020/24 2020/25'
    expect_equal "$(get_completions solve '')" ''
}

test_man_page_passes_mandoc_lint() {
    require_programs mandoc
    mandoc -T lint -W warning "$MAN_PAGE"
}

test_help_has_examples_and_fits_80_columns() {
    local command
    for command in '' $(list_help_commands); do
        expect_exit 0 adventctl ${command:+"$command"} --help
        expect_contains "$output" $'Examples:\n  adventctl '"$command"
        expect_equal "$(grep -E '.{81}' <<<"$output" || true)" ''
        expect_equal "$(adventctl help ${command:+"$command"})" "$output"
    done
    [[ $(adventctl --version) =~ ^adventctl\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

test_invalid_arguments_print_specific_error() {
    local arguments expected_message
    while IFS='|' read -r arguments expected_message; do
        # shellcheck disable=SC2086 # word splitting is intended
        expect_exit 2 adventctl $arguments </dev/null
        expect_contains "$output" "$expected_message"
    done <<'END'
|Usage: adventctl COMMAND
anwsers|did you mean 'answers'?
--json solve|a command must come before '--json'
solve|solve needs FILE...
solve --jsno a|did you mean '--json'?
test a -- cat {dya}|did you mean '{day}'?
solve -x a|solve has no flag '-x'
solve --follow a|solve has no flag '--follow'
solve --json=yes a|--json takes no value
solve a --puzzle|--puzzle needs YEAR[/DAY]
solve --puzzle 2020/26 a|--puzzle takes YEAR/DAY or YEAR
solve --param cups a|--param takes NAME=NUMBER
solve --plugin a --solver b c|--plugin cannot be combined with --solver
solve --picture a.svg b c|one file at a time
solve --under gdb a|--under needs --plugin
solve - -|stdin can be read only once
bench --runs 0 a|--runs takes an integer from 1
check a 1|check needs FILE PART GUESS
check a 3 5|PART must be 1 or 2
answers 2020|unexpected argument '2020': answers accepts no arguments
status --config missing.yaml|missing.yaml
END
}

test_argument_after_double_dash_is_file_name() {
    cp "$COMBAT_INPUT" ./--json
    expect_exit 0 adventctl solve -- --json
    expect_contains "$output" '--json: 2020 day 22'
}

run_tests "$@"
