#!/usr/bin/env bash
# Tests that scans detect the changes that inotify misses, and read only the changed files.
# shellcheck source=tests/e2e/inputs.bash
. "$(dirname "$0")/inputs.bash"

# start_daemon_with_inotify_limit LIMIT VALUE: starts the daemon in a new user namespace, in which
# /proc/sys/user/LIMIT is VALUE.
start_daemon_with_inotify_limit() {
    # shellcheck disable=SC2016 # the inner shell expands these
    local wrapper=(unshare -Ur
        sh -c 'echo "$2" >"/proc/sys/user/$1" && shift 2 && exec "$@"' - "$@")
    "${wrapper[@]}" true || skip_test 'user namespaces are unavailable'
    start_daemon "${wrapper[@]}"
}

is_daemon_suspended() {
    [[ $(cut -d' ' -f3 "/proc/$DAEMON_PID/stat") == T ]]
}

test_inotify_queue_overflow_loses_no_change() {
    local free_event_slots
    free_event_slots=$(</proc/sys/fs/inotify/max_queued_events)
    start_daemon
    copy_to_inbox "$FOOD_INPUT" removed
    wait_for_answers removed 2020/21
    exec 5>inbox/open
    head -n 20 "$FOOD_INPUT" >&5
    wait_for_status open waiting

    kill -STOP "$DAEMON_PID"
    wait_until is_daemon_suspended
    # Alternate between two files, because the kernel coalesces identical consecutive events.
    for (( ; free_event_slots >= 0; free_event_slots -= 2)); do
        echo >&3
        echo >&4
    done 3>inbox/.a 4>inbox/.b
    tail -n +21 "$FOOD_INPUT" >&5
    exec 5>&-
    rm inbox/removed
    copy_to_inbox "$CARDS_INPUT" directory/new
    kill -CONT "$DAEMON_PID"

    wait_until log_contains overflowed
    wait_for_answers directory/new 2020/22
    wait_for_answers open 2020/21
    wait_for_files directory/new:1 open:1 removed:0
}

test_watch_limit_is_logged_once_and_rescans_detect_files() {
    write_config 'rescan: 200ms' 'solvers: [{plugin: y2020d21.so}]'
    mkdir inbox/{a..h}
    start_daemon_with_inotify_limit max_inotify_watches 4
    tee inbox/{a..h}/input <"$FOOD_INPUT" >/dev/null
    wait_for_query "SELECT count(*) FROM answers WHERE status = 'solved'" 8
    expect_equal "$(grep -c 'out of inotify watches.*fs.inotify.max_user_watches' log)" 1
}

test_status_warns_only_while_the_watch_limit_is_exceeded() {
    write_config 'rescan: 200ms'
    mkdir inbox/{a..z}{a,b}
    start_daemon_with_inotify_limit max_inotify_watches 40
    wait_until status_contains \
        'detected only by the periodic rescan; increase fs.inotify.max_user_watches'
    rmdir inbox/*
    wait_until status_has_no_warning
}

test_unavailable_inotify_is_reported_and_rescans_detect_files() {
    write_config 'rescan: 200ms'
    start_daemon_with_inotify_limit max_inotify_instances 0
    log_contains 'increase fs.inotify.max_user_instances'
    copy_to_inbox "$FOOD_INPUT" input
    wait_for_answers input 2020/21
    mv inbox/input inbox/renamed
    wait_for_files renamed:1
    wait_until status_contains \
        'detected only by the periodic rescan; increase fs.inotify.max_user_instances'
}

# The bind mount simulates a network share that another machine writes to: inotify reports nothing.
test_rescan_detects_changes_on_a_mount_without_events() {
    mkdir inbox/share server
    cp "$FOOD_INPUT" server/input
    ln server/input hard-link
    write_config 'rescan: 200ms'
    unshare -Urm mount --bind server inbox/share || skip_test 'user namespaces are unavailable'
    start_daemon unshare -Urm
    nsenter --target "$DAEMON_PID" --user --mount --preserve-credentials \
        mount --bind "$TEST_DIR/server" "$TEST_DIR/inbox/share"
    wait_for_answers share/input 2020/21
    cat "$CARDS_INPUT" >hard-link
    wait_for_answers share/input 2020/22
}

# is_inbox_listed_at_least COUNT
is_inbox_listed_at_least() {
    (($(grep -cx listed accesses) >= $1))
}

test_rescan_opens_none_of_ten_thousand_unchanged_files() {
    write_config 'rescan: 100ms' 'solvers: [{plugin: y2020d21.so}]'
    seq 10000 | sed 's/^/no puzzle /' | split -l 1 -a 3 - inbox/file-
    copy_to_inbox "$FOOD_INPUT" solved
    echo '404 Not Found' >inbox/failed
    touch inbox/empty
    adventd --config adventd.yaml --once 2>/dev/null || (($? == 1))
    expect_equal "$(query_database 'SELECT count(*) FROM answers')" 10003

    record_accesses
    start_daemon
    wait_until is_inbox_listed_at_least 3
    flush_accesses
    expect_equal "$(grep -vx -e watching -e listed accesses | sort -u)" $'opened last\nread last'
}

run_tests "$@"
