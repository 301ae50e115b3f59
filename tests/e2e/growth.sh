#!/usr/bin/env bash
# Tests how the database size, memory usage and query cost scale with inputs and builds.
# shellcheck source=tests/e2e/faulty.bash
. "$(dirname "$0")/faulty.bash"

count_stored_texts() {
    query_database "SELECT count(*) FROM inputs WHERE text != ''"
}

test_replaced_text_is_deleted_and_its_history_is_kept() {
    local run_count
    configure_faulty_plugin
    start_daemon
    printf 'faulty normal\n%*s\n' $((1 << 20)) '' >inbox/log_2047_1
    for ((run_count = 1; run_count <= 20; run_count++)); do
        wait_for_query "SELECT count(*) FROM history WHERE status = 'solved'" "$run_count"
        echo more >>inbox/log_2047_1
    done
    wait_for_query "SELECT count(*) FROM history WHERE status = 'solved'" 21
    wait_for_all_solved
    expect_equal "$(count_stored_texts)" 1
    stop_daemon
    (($(stat -c %s adventd.db) < 4 << 20)) ||
        fail_test "adventd.db has $(stat -c %s adventd.db) bytes, expected less than 4 MiB"
}

test_text_is_kept_while_referenced_and_its_runs_are_reused_when_restored() {
    cp "$TEST_PLUGINS_DIR/faulty.so" plugin.so
    write_config 'solvers: [{plugin: ./plugin.so}]'
    start_daemon
    write_input_atomically a 'faulty normal'
    write_input_atomically b 'faulty normal'
    wait_for_all_solved
    write_input_atomically a 'faulty normal' second
    wait_for_query "SELECT part2 FROM answers WHERE file = 'a'" 2
    expect_equal "$(count_stored_texts)" 2
    write_input_atomically b 'faulty normal' second
    wait_for_query "SELECT part2 FROM answers WHERE file = 'b'" 2
    expect_equal "$(count_stored_texts)" 1

    write_input_atomically a 'faulty normal'
    wait_for_query "SELECT part2 FROM answers WHERE file = 'a'" 1
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 2
    echo >>plugin.so
    wait_for_query "SELECT count(*) FROM history WHERE status = 'solved'" 4
    wait_for_all_solved
}

# add_old_builds COUNT: inserts COUNT earlier builds, each with a run of every input.
add_old_builds() {
    edit_database "
        UPDATE methods SET turn = turn + $1;
        INSERT INTO methods (year, day, build, params, turn)
        SELECT 2047, 1, format('%064d', value), '{}', value FROM generate_series(1, $1);
        INSERT INTO runs (input, method, stands, file, sha256, solver, status, started_at,
                          finished_at, solve_ns, part1, part2)
        SELECT input, m.id, 1, file, sha256, solver, status, started_at,
               finished_at, solve_ns, part1, part2
        FROM methods m CROSS JOIN (SELECT * FROM runs GROUP BY input) WHERE m.build GLOB '00000*'"
}

solve_hundred_inputs() {
    cp "$TEST_PLUGINS_DIR/faulty.so" plugin.so
    write_config 'solvers: [{plugin: ./plugin.so}]'
    write_input_burst 100
    adventd --config adventd.yaml --once 2>log
}

# Changes the plugin's hash, reruns every input, and prints the number of SQLite VM steps.
rebuild_and_count_steps() {
    echo >>plugin.so
    : >sql-steps
    "${FAULTY_SYSTEM_WRAPPER[@]}" adventd --config adventd.yaml --once 2>log
    awk '{ sum += $1 } END { print sum }' sql-steps
}

test_sql_cost_of_a_rebuild_is_independent_of_the_build_count() {
    local baseline_steps scaled_steps
    solve_hundred_inputs
    baseline_steps=$(rebuild_and_count_steps)
    add_old_builds 500
    scaled_steps=$(rebuild_and_count_steps)
    expect_equal "$(query_database 'SELECT count(*) FROM history')" 50300
    ((baseline_steps > 0 && scaled_steps < 2 * baseline_steps)) ||
        fail_test "got $scaled_steps VM steps, expected less than 2 * $baseline_steps"
}

# count_adventctl_steps ARGUMENT...: runs adventctl, and prints the number of SQLite VM steps.
count_adventctl_steps() {
    : >sql-steps
    "${FAULTY_SYSTEM_WRAPPER[@]}" adventctl "$@" --config adventd.yaml >/dev/null
    awk '{ sum += $1 } END { print sum }' sql-steps
}

test_sql_cost_of_the_report_is_linear_in_the_build_count() {
    local baseline_steps scaled_steps
    solve_hundred_inputs
    cp adventd.db original.db
    add_old_builds 50
    baseline_steps=$(count_adventctl_steps report -)
    mv original.db adventd.db
    add_old_builds 200
    scaled_steps=$(count_adventctl_steps report -)
    ((baseline_steps > 0 && scaled_steps < 5 * baseline_steps)) ||
        fail_test "got $scaled_steps VM steps, expected less than 5 * $baseline_steps"
}

test_history_streams_its_output_in_bounded_memory() {
    local adventctl_pid
    solve_hundred_inputs
    add_old_builds 1000
    mkfifo table
    "${FAULTY_SYSTEM_WRAPPER[@]}" adventctl history --config adventd.yaml >table &
    adventctl_pid=$!
    exec 5<table
    head -n 99000 <&5 >/dev/null
    (($(get_peak_rss_kib "$adventctl_pid") < 64 << 10)) ||
        fail_test "the peak RSS is $(get_peak_rss_kib "$adventctl_pid") KiB, expected under 64 MiB"
    expect_equal "$(grep -c ' 100 of 100 ' <&5)" 1001
    wait "$adventctl_pid"
}

test_solvers_share_one_copy_of_an_input_in_memory() {
    local copy
    mkdir builds
    for copy in {1..40}; do
        { cat "$TEST_PLUGINS_DIR/faulty.so" && echo "$copy"; } >"builds/copy$copy.so"
    done
    write_config 'solvers: [{plugin: ./builds/*.so}]'
    start_daemon_on_faulty_system
    BURST_PREFIX=y2047d01-n write_input_burst 1 normal $((10 << 20))
    wait_for_query "SELECT count(*) FROM history WHERE status = 'solved'" 40
    for copy in builds/*.so; do echo >>"$copy"; done
    wait_for_query "SELECT count(*) FROM history WHERE status = 'solved'" 80
    (($(get_peak_rss_kib) < 200 << 10)) ||
        fail_test "the peak RSS is $(get_peak_rss_kib) KiB, expected under 200 MiB"
}

run_tests "$@"
