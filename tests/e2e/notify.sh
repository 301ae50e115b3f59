#!/usr/bin/env bash
# Tests the daemon's sd_notify() messages, which each test receives on a mock notification socket.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "$0")/lib.bash"

# Appends each message that the socket receives to the file `notifications`.
start_mock_socket() {
    "$TOOLS_DIR/listen" "$TEST_DIR/notify" >notifications &
    wait_until test -S notify
    export NOTIFY_SOCKET=$TEST_DIR/notify
    unset WATCHDOG_USEC WATCHDOG_PID
}

has_notification() {
    grep -qxF -- "$1" notifications
}

# has_state_sequence STATES: compares STATES with all state changes so far, separated by spaces.
has_state_sequence() {
    [[ $(grep -E '^(READY|RELOADING|STOPPING)=1$' notifications | cut -d= -f1 | xargs) == "$1" ]]
}

has_more_watchdog_pings_than() {
    (($(grep -c '^WATCHDOG=1$' notifications) > $1))
}

test_ready_is_sent_after_the_database_is_open_and_the_inbox_is_watched() {
    start_mock_socket
    adventd --config adventd.yaml 2>log &
    DAEMON_PID=$!
    wait_until has_notification READY=1
    expect_equal "$(query_database 'SELECT count(*) FROM answers')" 0
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" input
    wait_for_status input solved
    stop_daemon
    wait_until has_state_sequence 'READY STOPPING'
}

test_ready_is_sent_after_the_solvers_are_committed_on_a_slow_disk() {
    local solvers_query='SELECT name FROM solvers ORDER BY name'
    write_config 'solvers: [{plugin: y2020d21.so}]'
    touch disk-is-slow
    start_mock_socket
    start_daemon_on_faulty_system
    expect_equal "$(query_database "$solvers_query")" y2020d21
    expect_contains "$(adventctl status --config adventd.yaml)" "Inbox     $TEST_DIR/inbox"
    write_config 'solvers: [{plugin: "y2020d2[12].so"}]'
    reload_daemon
    wait_until has_state_sequence 'READY RELOADING READY'
    expect_equal "$(query_database "$solvers_query")" $'y2020d21\ny2020d22'
}

test_failed_startup_does_not_send_ready() {
    start_mock_socket
    expect_exit 1 adventd --inbox adventd.yaml --database adventd.db
    expect_exit 1 adventd --inbox inbox --database adventd.yaml
    write_config 'solvers:' '  - {plugin: y2020d23.so, params: {cups: 0}}'
    expect_exit 2 adventd --config adventd.yaml
    wait_until has_state_sequence STOPPING
}

test_ready_is_sent_after_a_successful_or_failed_reload() {
    start_mock_socket
    start_daemon
    reload_daemon
    wait_until has_state_sequence 'READY RELOADING READY'
    write_config 'timeout: soon'
    reload_daemon
    wait_until has_state_sequence 'READY RELOADING READY RELOADING READY'
}

test_status_notification_reports_run_counts() {
    write_config 'solvers:' '  - plugin: y2020d21.so' \
        '  - {command: [sleep, "600"], puzzle: 2020/1}'
    start_mock_socket
    start_daemon
    wait_until has_notification 'STATUS=0 running, 0 queued; since startup 0 solved, 0 unsolved'
    copy_to_inbox "$SAMPLES_DIR/2020/21.txt" valid
    echo 'not a list of foods' >inbox/2020_21.txt
    echo 1 >inbox/2020_1.txt
    wait_until has_notification 'STATUS=1 running, 0 queued; since startup 1 solved, 1 unsolved'
}

test_watchdog_pings_continue_while_every_worker_is_busy() {
    write_config 'workers: 1' 'solvers:' '  - {command: [sleep, "600"], puzzle: 2020/1}'
    start_mock_socket
    start_daemon env WATCHDOG_USEC=150000
    echo 1 >inbox/2020_1.txt
    wait_for_status 2020_1.txt running
    wait_until has_more_watchdog_pings_than $(($(grep -c '^WATCHDOG=1$' notifications) + 3))
}

test_no_watchdog_ping_is_sent_if_watchdog_pid_is_another_process() {
    start_mock_socket
    start_daemon env WATCHDOG_USEC=3000 WATCHDOG_PID=$$
    wait_until grep -q '^STATUS=' notifications
    expect_not_contains "$(<notifications)" WATCHDOG
}

if ! grep -q '^#define HAVE_SYSTEMD' "$BUILD_DIR/config.h"; then
    echo 'ok - notifications # SKIP configured --without-systemd'
    exit
fi
run_tests "$@"
