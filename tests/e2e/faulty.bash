# shellcheck shell=bash
# Extends lib.bash with helpers for fault-injection tests. See tests/plugins/faulty.c.
# shellcheck source=tests/e2e/lib.bash
. "$(dirname "${BASH_SOURCE[0]}")/lib.bash"

# configure_faulty_plugin [LINE]...: writes a config with each LINE, and faulty.so as the solver.
# shellcheck disable=SC2120 # most tests pass no LINE
configure_faulty_plugin() {
    write_config "$@" 'solvers:' "  - plugin: $TEST_PLUGINS_DIR/faulty.so"
}

# write_input_atomically FILE LINE...: renames a complete file to inbox/FILE, which causes a single
# inotify event.
write_input_atomically() {
    printf '%s\n' "${@:2}" >input.tmp
    mv input.tmp "inbox/$1"
}

# write_fault_inputs FAULT-MODE...: writes inbox/FAULT-MODE, which triggers that fault in faulty.so.
write_fault_inputs() {
    local mode
    for mode; do write_input_atomically "$mode" "faulty $mode"; done
}

# write_input_burst COUNT [FAULT-MODE [PADDING]]: writes COUNT distinct inputs, each padded with
# PADDING spaces. The file names start with BURST_PREFIX (default "n").
write_input_burst() {
    local i
    for ((i = 0; i < $1; i++)); do
        BURST_FILE_COUNT=$((${BURST_FILE_COUNT:-0} + 1))
        printf 'faulty %s\n%d%*s\n' "${2:-normal}" "$BURST_FILE_COUNT" "${3:-0}" '' \
            >"inbox/${BURST_PREFIX:-n}$((BURST_FILE_COUNT + 10000))"
    done
}

# Waits until each file in the inbox is solved, and checks that part 1 is the file's size.
wait_for_all_solved() {
    wait_for_query "SELECT count(*) FROM answers WHERE present AND status = 'solved'" \
        "$(find inbox -type f | wc -l)"
    expect_equal "$(query_database 'SELECT file, part1 FROM answers WHERE present ORDER BY file')" \
        "$(find inbox -type f -printf '%P|%s\n' | sort -t '|' -k 1,1)"
}

# Writes a new input, and waits until the daemon has read and solved it and committed the result.
flush_daemon() {
    FLUSH_COUNT=$((${FLUSH_COUNT:-0} + 1))
    write_input_atomically "flush${FLUSH_COUNT}_2047_1" 'faulty normal' flush "$FLUSH_COUNT"
    wait_for_status "flush${FLUSH_COUNT}_2047_1" solved
}

# get_run_statuses FILE: prints the statuses of the runs of FILE, oldest first.
get_run_statuses() {
    query_database "SELECT group_concat(status, ' ')
                    FROM (SELECT status FROM history WHERE file = '$1' ORDER BY run)"
}

has_run_statuses() {
    [[ $(get_run_statuses "$1") == "$2" ]]
}

# count_log_lines TEXT: prints the number of log lines that contain TEXT.
count_log_lines() {
    grep -acF -- "$1" log || true
}

# have_processes_exited PID...: succeeds if no PID has TEST_DIR as its working directory. Unlike
# `kill -0`, this ignores zombies and reused PIDs.
have_processes_exited() {
    local pid
    (($# > 0)) || fail_test 'have_processes_exited requires at least one PID'
    for pid; do
        [[ ! /proc/$pid/cwd -ef $TEST_DIR ]] || return 1
    done
}

have_solvers_exited() {
    local pids
    mapfile -t pids <pids
    have_processes_exited "${pids[@]}"
}

# get_peak_rss_kib [PID]: prints the peak resident set size of PID (default DAEMON_PID).
# shellcheck disable=SC2120 # most tests pass no PID
get_peak_rss_kib() {
    awk '$1 == "VmHWM:" { print $2 }' "/proc/${1:-$DAEMON_PID}/status"
}

# build_keyword_plugin OUTPUT [FLAG]...: compiles tests/plugins/keyword.c and atomically replaces
# OUTPUT.
build_keyword_plugin() {
    compile_shared_object plugin.tmp "$SOURCE_DIR/tests/plugins/keyword.c" "${@:2}"
    mv plugin.tmp "$1"
}

# edit_database SQL
edit_database() {
    sqlite3 -init /dev/null -batch -bail -cmd '.timeout 10000' adventd.db "$1"
}

has_daemon_exited() {
    ! kill -0 "$DAEMON_PID" 2>/dev/null
}

# expect_daemon_exit STATUS
expect_daemon_exit() {
    local status=0
    wait_until has_daemon_exited
    wait "$DAEMON_PID" || status=$?
    DAEMON_PID=
    expect_equal "$status" "$1"
}

# open_sql_session SQL: runs SQL in a connection that stays open until close_sql_session.
open_sql_session() {
    mkfifo session
    sqlite3 -init /dev/null -batch -bail -cmd '.timeout 10000' adventd.db <session >session.out &
    SQL_SESSION_PID=$!
    exec {SQL_SESSION_FD}>session
    printf '%s;\n.system touch session.ready\n' "$1" >&"$SQL_SESSION_FD"
    wait_until test -e session.ready
}

close_sql_session() {
    echo .quit >&"$SQL_SESSION_FD"
    exec {SQL_SESSION_FD}>&-
    wait "$SQL_SESSION_PID"
    rm session session.ready
}
