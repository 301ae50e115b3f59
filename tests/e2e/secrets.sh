#!/usr/bin/env bash
# Tests that login tokens and other secrets are neither passed to solvers nor stored, and that the
# database has restrictive permissions.
# shellcheck source=tests/e2e/ctl.bash
. "$(dirname "$0")/ctl.bash"

# expect_no_token_in FILE...
expect_no_token_in() {
    expect_exit 1 grep -aiF "${LOGIN_TOKEN: -20}" "$@"
}

# get_modes PATH...: prints the permission bits of each PATH on one line.
get_modes() {
    stat -c %a "$@" | xargs
}

test_command_does_not_inherit_secret_variables() {
    local name secret_names=(AOC_SESSION aoc_session GITHUB_TOKEN AOC_COOKIE CLIENT_SECRET DB_PASSWORD
        PGPASSWORD OPENAI_API_KEY KEY_FILE SMTP_PASS NPM_AUTH) other_names=(PYTHONPATH MONKEY GIT_AUTHOR_NAME)
    for name in "${secret_names[@]}" "${other_names[@]}"; do export "$name=marker"; done
    configure_script_solver 'env >environment'
    copy_to_inbox "$COMBAT_INPUT" input
    AOC=$LOGIN_TOKEN solve_inbox
    expect_equal "$(sed -n 's/=marker$//p' environment | sort | xargs)" 'GIT_AUTHOR_NAME MONKEY PYTHONPATH'
    expect_no_token_in environment
    rm environment
    expect_exit 1 adventctl test "$COMBAT_INPUT" -- sh mine.sh
    expect_equal "$(sed -n 's/=marker$//p' environment | sort | xargs)" 'GIT_AUTHOR_NAME MONKEY PYTHONPATH'
}

test_env_key_passes_listed_secrets() {
    # shellcheck disable=SC2016 # the solver expands these expressions
    echo 'cat >/dev/null; echo "Part 1: $AOC_SESSION"; echo "Part 2: $API_KEY-${UNSET_TOKEN-unset}"' >mine.sh
    write_config 'solvers:' '  - command: [sh, mine.sh]' '    puzzle: 2020/22' '    env:' \
        '      AOC_SESSION:' '      API_KEY: configured' '      UNSET_TOKEN:'
    copy_to_inbox "$COMBAT_INPUT" 2020_22
    AOC_SESSION=inherited API_KEY=inherited solve_inbox
    expect_equal "$(get_file_columns 2020_22 'part1, part2')" 'inherited|configured-unset'
}

test_token_in_solver_output_is_redacted() {
    echo "$LOGIN_TOKEN" >.token
    # shellcheck disable=SC2016 # the solver expands these expressions
    configure_script_solver 'cat >/dev/null; echo "Part 1: $(cat .token)"; echo "HTTP 400 for $(cat .token)!" >&2; exit 1' \
        "  - {command: [true, --session=$LOGIN_TOKEN], puzzle: 2047/1}"
    copy_to_inbox "$COMBAT_INPUT" input
    solve_inbox
    expect_contains "$(get_file_columns input message)" 'HTTP 400 for [login token]!'
    run_adventctl report report.html
    expect_exit 1 run_adventctl test --markdown --show
    expect_no_token_in adventd.db* log report.html <(echo "$output")
}

test_file_containing_token_is_never_stored() {
    mkdir -p inbox/2022/day01
    cd inbox/2022/day01
    echo "$LOGIN_TOKEN" >aoc_session.txt
    printf %s "${LOGIN_TOKEN^^}" >uppercase.txt
    printf '# from the browser\r\nsession="%s"\r\n' "$LOGIN_TOKEN" >notes.txt
    iconv -t UTF-16 <<<"$LOGIN_TOKEN" >notepad.txt
    cp "$SAMPLES_DIR/2022/01.txt" input.txt
    echo "$LOGIN_TOKEN" >input.ans
    cd "$TEST_DIR"
    solve_inbox
    expect_equal "$(query_database "SELECT count(*) FROM answers WHERE status = 'rejected' AND message LIKE '%login token%'")" 4
    expect_contains "$(get_file_columns 2022/day01/input.txt 'status, message')" \
        'solved|the known answers in input.ans cannot be used'
    expect_no_token_in adventd.db* log
}

test_default_database_and_directories_are_owner_only() {
    umask 022
    adventd --once
    expect_equal "$(get_modes .local{,/share{,/adventd{,/inbox}}})" '700 700 700 700'
    expect_equal "$(get_modes .local/share/adventd/adventd.db{,-wal,-shm})" '600 600 600'
}

test_default_database_is_restricted_only_if_world_readable() {
    local files=(data/adventd/adventd.db{,-wal,-shm})
    export XDG_DATA_HOME=$TEST_DIR/data
    adventd --once
    chmod 644 "${files[@]}"
    adventd --once
    expect_equal "$(get_modes "${files[@]}")" '600 600 600'
    chmod 640 "${files[@]}"
    adventd --once
    expect_equal "$(get_modes "${files[@]}")" '640 640 640'
}

test_custom_database_is_group_readable_but_not_world_readable() {
    umask 022
    adventd --inbox inbox --database db/adventd.db --once
    expect_equal "$(get_modes db db/adventd.db{,-wal,-shm})" '750 640 640 640'
}

run_tests "$@"
