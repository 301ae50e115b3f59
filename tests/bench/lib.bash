# shellcheck shell=bash
# The library of the benchmarks. They run from the build directory and create TEMP_DIR below it,
# because /tmp may be a tmpfs, where a durable commit costs nothing.
set -euo pipefail
export LC_ALL=C.UTF-8

# shellcheck disable=SC2034 # used by the benchmark scripts
SOURCE_DIR=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
PATH=$PWD:$PWD/tests/bench:$PATH
TEMP_DIR=$(mktemp -d "$PWD/bench-temp.XXXXXX")
export XDG_CONFIG_HOME=$TEMP_DIR XDG_DATA_HOME=$TEMP_DIR

clean_up_benchmark() {
    local job
    for job in $(jobs -p); do
        kill "$job" 2>/dev/null || true
    done
    wait
    rm -rf "$TEMP_DIR"
}
trap clean_up_benchmark EXIT

# require_program PROGRAM PACKAGE
require_program() {
    type -P "$1" >/dev/null || {
        echo "this benchmark needs $1; install the package $2" >&2
        exit 1
    }
}

# get_json_fields KEY...: prints the value of each KEY in the JSON object on stdin, separated by
# tabs. Newlines are escaped as \n.
get_json_fields() {
    local key columns=
    for key; do
        columns+="${columns:+,} replace(coalesce(json ->> '$key', '-'), char(10), '\\n')"
    done
    cat >"$TEMP_DIR/object.json"
    (cd "$TEMP_DIR" && sqlite3 -init /dev/null -batch -separator $'\t' :memory: \
        "SELECT $columns FROM (SELECT CAST(readfile('object.json') AS TEXT) AS json)")
}

# Starts the daemon with $TEMP_DIR/adventd.yaml, sets DAEMON_PID, and waits until it is ready.
start_daemon() {
    : >"$TEMP_DIR/log"
    adventd --config "$TEMP_DIR/adventd.yaml" 2>>"$TEMP_DIR/log" &
    DAEMON_PID=$!
    until grep -q 'adventd: ready' "$TEMP_DIR/log"; do
        kill -0 "$DAEMON_PID"
        sleep 0.05
    done
}

# get_peak_rss_mib PID
get_peak_rss_mib() {
    awk '$1 == "VmHWM:" { printf "%.1f", $2 / 1024 }' "/proc/$1/status"
}
