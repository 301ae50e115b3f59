# shellcheck shell=bash
# The library of the end-to-end tests. A script sources this file, defines functions named test_*,
# and ends with `run_tests "$@"`. From a build directory, `../tests/e2e/NAME.sh [TEST]...` runs a
# single script.
#
# Each test runs under `set -e` in a new directory, TEST_DIR, which is also its HOME and contains an
# empty inbox/. Tests poll for conditions and never sleep for a fixed time. If a test leaves the
# daemon running, the daemon must exit with status 0 on SIGTERM.

SOURCE_DIR=$(cd "${ADVENTD_SOURCE:-$(dirname "${BASH_SOURCE[0]}")/../..}" && pwd)
BUILD_DIR=$(cd "${ADVENTD_BUILD:-.}" && pwd)
SAMPLES_DIR=$SOURCE_DIR/tests/samples
TEST_PLUGINS_DIR=$BUILD_DIR/tests/plugins
# shellcheck disable=SC2034 # used by the test scripts
TOOLS_DIR=$BUILD_DIR/tests/tools
# shellcheck disable=SC2034 # these samples have the official size, so their content identifies them
FULL_SAMPLES=("$SAMPLES_DIR"/202[02]/??.txt)
# shellcheck disable=SC2034 # a fake value in the format of the puzzle site's session cookie
LOGIN_TOKEN=53616c7465645f5f$(printf 'c0ffee9e1d4b7a3c8f2e6d0b5a9c1e7f3d8b2a6c4e0f9d7b1a5c3e8f%.0s' 1 2)
PATH=$BUILD_DIR:$PATH
WAIT_TIMEOUT=${ADVENTD_WAIT_TIMEOUT:-60} # seconds before wait_until fails
export LC_ALL=C.UTF-8

fail_test() {
    printf '%s\n' "$*" >&2
    exit 1
}

# skip_test REASON: ends a test whose prerequisites are missing. Fails the test instead if
# ADVENTD_NO_SKIPS is set, as it is in CI.
skip_test() {
    [[ -z ${ADVENTD_NO_SKIPS:-} ]] || fail_test "ADVENTD_NO_SKIPS forbids skipping: $*"
    printf '%s\n' "$*" >"$TEST_DIR/.skipped"
    exit 0
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
    [[ $1 == "$2" ]] || fail_test "line ${BASH_LINENO[0]}: got '$1', expected '$2'"
}

# expect_contains TEXT SUBSTRING
expect_contains() {
    [[ $1 == *"$2"* ]] || fail_test "line ${BASH_LINENO[0]}: expected substring '$2' in '$1'"
}

# expect_not_contains TEXT SUBSTRING
expect_not_contains() {
    [[ $1 != *"$2"* ]] || fail_test "line ${BASH_LINENO[0]}: unexpected substring '$2' in '$1'"
}

# expect_exit STATUS COMMAND...: also stores the stdout and stderr of COMMAND in `output`.
expect_exit() {
    local status=0
    output=$("${@:2}" 2>&1) || status=$?
    ((status == $1)) ||
        fail_test "line ${BASH_LINENO[0]}: exit status $status, expected $1: $output"
}

# wait_until COMMAND...: polls until COMMAND succeeds. Fails the test after WAIT_TIMEOUT seconds.
wait_until() {
    local deadline=$((SECONDS + WAIT_TIMEOUT))
    until "$@"; do
        ((SECONDS < deadline)) ||
            fail_test "line ${BASH_LINENO[-5]}: timed out after ${WAIT_TIMEOUT}s waiting for: $*"
        sleep 0.02
    done
}

# query_database SQL: runs SQL on adventd.db, read-only, and prints columns separated by '|'.
query_database() {
    sqlite3 -init /dev/null -batch -readonly -cmd '.timeout 10000' "$TEST_DIR/adventd.db" "$1"
}

# query_result_equals SQL EXPECTED
query_result_equals() {
    [[ $(query_database "$1" 2>&1) == "$2" ]]
}

# wait_for_query SQL EXPECTED
wait_for_query() {
    wait_until query_result_equals "$1" "$2"
}

# get_file_columns FILE COLUMNS: prints COLUMNS of each row of FILE in the answers view.
get_file_columns() {
    query_database "SELECT $2 FROM answers WHERE file = '${1//\'/\'\'}' ORDER BY solver"
}

# wait_for_status FILE STATUS: FILE must have a single row in the answers view.
wait_for_status() {
    wait_for_query "SELECT status FROM answers WHERE file = '${1//\'/\'\'}'" "$2"
}

log_contains() {
    grep -aqF -- "$1" "$TEST_DIR/log"
}

# require_programs PROGRAM...: skips the test if any PROGRAM is not installed.
require_programs() {
    local program
    for program; do
        command -v "$program" >/dev/null || skip_test "$program is not installed"
        # rustup's proxy can be on PATH without a toolchain, as under the HOME that debhelper sets.
        [[ $program != rustc ]] || rustc --version &>/dev/null || skip_test 'rustc has no toolchain'
    done
}

# Adds the Rust toolchain to PATH. Call this before run_tests, because rustup finds no toolchain
# under a test's HOME.
add_rust_to_path() {
    local sysroot
    sysroot=$(rustc --print sysroot 2>/dev/null) && PATH=$sysroot/bin:$PATH
}

# compile_shared_object OUTPUT SOURCE [FLAG]...: uses the current adventd.h, unless an -I in the
# FLAGs provides another version.
compile_shared_object() {
    require_programs cc
    cc -shared -fPIC -o "$@" -I "$SOURCE_DIR/plugins"
}

# get_sample_answers YEAR/DAY: prints "PART1|PART2" for $SAMPLES_DIR/YEAR/DAY.txt, as recorded in
# tests/cases/YEAR/DAY.cases.
get_sample_answers() {
    awk -v file="file: samples/$1.txt" '
        function print_answers() {
            if (is_sample && !has_params && part1 != "" && !found++) print part1 "|" part2
        }
        /^case: / { print_answers(); is_sample = has_params = 0; part1 = part2 = "" }
        $0 == file { is_sample = 1 }
        /^params: / { has_params = 1 }
        /^part1: / { part1 = substr($0, 8) }
        /^part2: / { part2 = substr($0, 8) }
        END { print_answers(); exit !found }' "$SOURCE_DIR/tests/cases/$1.cases"
}

# copy_to_inbox FILE PATH: copies FILE to inbox/PATH.
copy_to_inbox() {
    mkdir -p "$(dirname "inbox/$2")"
    cat "$1" >"inbox/$2"
}

# write_config [LINE]...: writes adventd.yaml. By default `rescan` is 1h, so that tests exercise
# inotify events, and `solvers` has two years, so that startup time does not depend on the number of
# bundled solvers.
write_config() {
    printf '%s\n' 'inbox: inbox' 'database: adventd.db' "$@" >adventd.yaml.new
    grep -q '^rescan:' adventd.yaml.new || echo 'rescan: 1h' >>adventd.yaml.new
    grep -q '^workers:' adventd.yaml.new || echo 'workers: 2' >>adventd.yaml.new
    grep -q '^solvers:' adventd.yaml.new || echo 'solvers: [{plugin: "y202[02]d*.so"}]' >>adventd.yaml.new
    mv adventd.yaml.new adventd.yaml
}

is_daemon_ready() {
    log_contains 'adventd: ready' && return
    kill -0 "$DAEMON_PID" 2>/dev/null || fail_test 'the daemon exited during startup'
    return 1
}

# start_daemon [WRAPPER...]: starts the daemon with adventd.yaml, sets DAEMON_PID, and waits until
# the daemon is ready. WRAPPER, such as `env X=1`, must exec its command.
# shellcheck disable=SC2120 # most tests need no wrapper
start_daemon() {
    : >"$TEST_DIR/log"
    "$@" adventd --config "$TEST_DIR/adventd.yaml" 2>>"$TEST_DIR/log" &
    DAEMON_PID=$!
    wait_until is_daemon_ready
}

stop_daemon() {
    local pid=$DAEMON_PID
    DAEMON_PID=
    kill -TERM "$pid"
    wait "$pid" || fail_test "the daemon exited with status $?"
}

kill_daemon() {
    kill -KILL "$DAEMON_PID"
    wait "$DAEMON_PID" 2>/dev/null || true
    DAEMON_PID=
}

# Prints the number of completed reloads, whether they succeeded or failed.
count_reloads() {
    grep -acE 'reloaded the config|was not reloaded' "$TEST_DIR/log" || true
}

has_reloaded_since() {
    (($(count_reloads) > $1))
}

reload_daemon() {
    local reload_count
    reload_count=$(count_reloads)
    kill -HUP "$DAEMON_PID"
    wait_until has_reloaded_since "$reload_count"
}

# A command prefix that preloads faulty_system.so. ASAN_OPTIONS permits the preload and disables the
# quarantine of freed memory, which would distort measurements of memory usage.
FAULTY_SYSTEM_WRAPPER=(env "LD_PRELOAD=$TEST_PLUGINS_DIR/faulty_system.so"
    "ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0:quarantine_size_mb=0")

start_daemon_on_faulty_system() {
    start_daemon "${FAULTY_SYSTEM_WRAPPER[@]}"
}

# status_contains TEXT: succeeds if the output of `adventctl status` contains TEXT.
status_contains() {
    [[ $(adventctl status --config "$TEST_DIR/adventd.yaml") == *"$1"* ]]
}

status_has_no_warning() {
    ! status_contains Warning
}

# get_json_value PATH: prints the value at PATH in the JSON object on stdin.
get_json_value() {
    cat >"$TEST_DIR/object.json"
    sqlite3 -init /dev/null -batch :memory: \
        "SELECT CAST(readfile('$TEST_DIR/object.json') AS TEXT) ->> '$1'"
}

# A command prefix under which file permissions are enforced, even for root.
# shellcheck disable=SC2034 # used by the test scripts
if ((EUID == 0)); then
    UNPRIVILEGED_WRAPPER=(setpriv '--bounding-set=-dac_override,-dac_read_search')
else
    UNPRIVILEGED_WRAPPER=(env)
fi

kill_background_jobs() {
    local job
    for job in $(jobs -p); do
        kill -KILL "$job" 2>/dev/null || true
    done
}

run_test() {
    set -euo pipefail
    shopt -s inherit_errexit
    trap 'echo "line $LINENO failed: $BASH_COMMAND" >&2' ERR
    set -E
    trap kill_background_jobs EXIT
    cd "$TEST_DIR"
    export HOME=$TEST_DIR
    unset XDG_CONFIG_HOME XDG_DATA_HOME NO_COLOR NOTIFY_SOCKET JOURNAL_STREAM
    DAEMON_PID=
    mkdir inbox
    write_config '# default settings'
    "$1"
    [[ -z $DAEMON_PID ]] || stop_daemon
}

print_failure_diagnostics() {
    cat "$TEST_DIR.out"
    [[ ! -s $TEST_DIR/log ]] || tail -n 20 "$TEST_DIR/log"
    [[ ! -s $TEST_DIR/adventd.db ]] ||
        query_database 'SELECT file, solver, status, present, message FROM answers LIMIT 12'
}

# run_tests [TEST]...: runs each TEST, or all test_* functions, and prints the results as TAP.
run_tests() {
    local tests=("$@") test temp_directory status failed=0
    (($# > 0)) || mapfile -t tests < <(compgen -A function test_)
    # The name has no digits, because path hints could parse digits as a year or a day.
    temp_directory=${TMPDIR:-/tmp}/adventd-test-$(tr -dc '[:lower:]' </dev/urandom | head -c 12)
    mkdir "$temp_directory" || exit
    for test in "${tests[@]}"; do
        TEST_DIR=$temp_directory/current
        mkdir "$TEST_DIR"
        (run_test "$test") >"$TEST_DIR.out" 2>&1
        status=$?
        if ((status != 0)); then
            failed=1
            echo "not ok - $test"
            print_failure_diagnostics 2>&1 | cut -c 1-400 | sed 's/^/# /'
        elif [[ -e $TEST_DIR/.skipped ]]; then
            echo "ok - $test # SKIP $(<"$TEST_DIR/.skipped")"
        else
            echo "ok - $test"
        fi
        chmod -R u+rwX "$TEST_DIR"
        rm -rf "$TEST_DIR"
    done
    rm -rf "$temp_directory"
    return "$failed"
}
