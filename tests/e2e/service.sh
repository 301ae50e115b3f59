#!/usr/bin/env bash
# Tests the daemon's behavior in a simulated system unit. tests/system tests it under systemd.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/lib.bash"

# The daemon cannot distinguish a nonexistent path in /tmp from a path that PrivateTmp= hides.
MISSING_PATH=$(mktemp -u /tmp/adventd-absent-XXXXXXXXXXXX)

run_sandboxed_daemon() {
    ADVENTD_SANDBOX=1 adventd "$@"
}

test_log_lines_have_a_priority_prefix_if_stderr_is_the_journal() {
    touch log
    write_config 'solvers:' '  - plugin: ./missing.so'
    JOURNAL_STREAM=$(stat -c %d:%i log)
    export JOURNAL_STREAM
    adventd --config adventd.yaml --once 2>>log
    grep -q '^<6>version ' log
    grep -q '^<3>.*missing\.so' log
    expect_exit 1 grep -v '^<[0-7]>' log
}

test_log_lines_have_no_priority_prefix_if_stderr_is_not_the_journal() {
    expect_exit 0 env JOURNAL_STREAM="$(stat -c %d:%i adventd.yaml)" \
        adventd --config adventd.yaml --once
    expect_contains "$output" 'adventd: version '
    expect_not_contains "$output" '<6>'
}

test_shared_inbox_rejects_a_solver_inside_the_inbox() {
    cp "$BUILD_DIR/bundled/y2020d21.so" inbox/solver.so
    ln -s inbox/solver.so symlink.so
    touch inbox/solver.sh
    local solver
    for solver in 'plugin: ./inbox/solver.so' 'plugin: ./symlink.so' \
        '{command: [sh, inbox/solver.sh], puzzle: 2020/1}'; do
        write_config 'solvers:' "  - $solver"
        expect_exit 0 adventd --config adventd.yaml --check-config
        expect_exit 2 adventd --config adventd.yaml --check-config --shared-inbox
        expect_contains "$output" 'inside the inbox'
    done
}

test_inbox_and_database_are_not_created_in_the_private_tmp() {
    expect_exit 1 run_sandboxed_daemon --once --inbox "$MISSING_PATH/inbox" --database adventd.db
    expect_contains "$output" 'PrivateTmp='
    expect_exit 1 run_sandboxed_daemon --once --inbox inbox --database "$MISSING_PATH.db"
    expect_contains "$output" 'PrivateTmp='
    [[ ! -e $MISSING_PATH && ! -e $MISSING_PATH.db ]]
    expect_exit 0 run_sandboxed_daemon --once --inbox new/inbox --database new/db/adventd.db
}

test_error_for_a_hidden_plugin_names_the_sandbox_setting() {
    ln -s "$MISSING_PATH" symlink
    local plugin
    for plugin in "$MISSING_PATH/solver.so" "$MISSING_PATH/*.so" ./symlink/solver.so; do
        write_config 'solvers:' "  - plugin: $plugin"
        expect_exit 2 run_sandboxed_daemon --config adventd.yaml --check-config
        expect_contains "$output" 'PrivateTmp='
    done
}

test_unrelated_errors_have_no_sandbox_hint() {
    ln -s loop loop
    write_config 'solvers:' '  - plugin: ./missing.so' '  - plugin: ./loop/solver.so'
    expect_exit 2 run_sandboxed_daemon --config adventd.yaml --check-config
    expect_not_contains "$output" systemctl
    write_config 'solvers:' "  - plugin: $MISSING_PATH/solver.so"
    expect_exit 2 adventd --config adventd.yaml --check-config
    expect_not_contains "$output" systemctl
}

test_check_config_rejects_an_inaccessible_script() {
    mkdir -m 0 inaccessible
    write_config 'solvers:' '  - {command: [sh, inaccessible/solver.sh], puzzle: 2020/1}'
    expect_exit 2 "${UNPRIVILEGED_WRAPPER[@]}" adventd --config adventd.yaml --check-config
    expect_contains "$output" 'solver.sh: Permission denied'
}

run_tests "$@"
