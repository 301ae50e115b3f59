#!/usr/bin/env bash
# Kills the daemon at random times during bursts of inputs. ADVENTD_SEED reproduces the timing.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/../e2e/faulty.bash"

SOLVED_RUNS_QUERY="SELECT run, input_sha256, status, part1, part2 FROM history WHERE status = 'solved'"

# Appends the rows that a reader can see now to `observed`. The views may not exist yet.
record_visible_rows() {
    query_database "SELECT file FROM answers; SELECT run FROM history; $SOLVED_RUNS_QUERY" \
        >>observed 2>/dev/null || true
}

expect_no_data_loss() {
    expect_equal "$(sqlite3 adventd.db 'PRAGMA integrity_check')" ok
    sort -u observed >previous-rows
    : >observed
    record_visible_rows
    expect_equal "$(sort -u observed | comm -23 previous-rows -)" ''
}

test_no_committed_row_is_lost_in_fifty_kills() {
    local seed=${ADVENTD_SEED:-$RANDOM} round poll_count interrupted_burst_count=0
    echo "ADVENTD_SEED=$seed"
    RANDOM=$seed
    configure_faulty_plugin
    touch observed
    for round in {1..50}; do
        # Every fifth round does not wait for readiness, so the kill can occur during startup.
        if ((round % 5 == 1)); then
            adventd --config adventd.yaml 2>>log &
            DAEMON_PID=$!
        else
            start_daemon
        fi
        write_input_burst 30
        write_input_burst 8 delay
        write_input_burst 2 normal 200000
        for ((poll_count = RANDOM % 4; poll_count > 0; poll_count--)); do
            sleep "0.0$((RANDOM % 3))$((RANDOM % 10))"
            record_visible_rows
        done
        kill_daemon
        # The check also recovers the WAL. Skip odd rounds, so that the daemon does the recovery.
        ((round % 2 == 0)) || continue
        expect_no_data_loss
        query_result_equals "SELECT count(*) FROM answers WHERE status = 'solved'" \
            "$BURST_FILE_COUNT" ||
            interrupted_burst_count=$((interrupted_burst_count + 1))
    done
    ((interrupted_burst_count > 0)) || fail_test 'every burst was solved before its kill'

    start_daemon
    wait_for_all_solved
    stop_daemon
    expect_no_data_loss
    expect_equal "$(query_database "SELECT status, count(*), count(DISTINCT input_sha256) FROM history
                                    WHERE status != 'interrupted' GROUP BY status")" \
        'solved|2000|2000'
    wait_until have_solvers_exited
}

run_tests "$@"
