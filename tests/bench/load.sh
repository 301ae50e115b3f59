#!/usr/bin/env bash
# Writes FILES (default 100,000) small inputs at once, then runs nine more solvers on each. Reports
# the daemon's memory usage, file descriptor count and idle CPU time, and the latency of a query for
# one file in the resulting database.
# shellcheck source=tests/bench/lib.bash
. "$(dirname "$0")/lib.bash"
require_program sqlite3 sqlite3

file_count=${FILES:-100000}
plugin=$PWD/bundled/y2020d21.so
cd "$TEMP_DIR"
mkdir inbox builds
printf 'fish salt (contains dairy)\nfish oil (contains dairy)\n' >sample
printf 'inbox: inbox\ndatabase: adventd.db\nrescan: 1h\nsolvers: [{plugin: "y*.so"}, {plugin: "./builds/*.so"}]\n' >adventd.yaml
start_daemon

count_descriptors() {
    local descriptors=("/proc/$DAEMON_PID/fd/"*)
    echo "${#descriptors[@]}"
}

get_cpu_time_ns() {
    awk '{ sum += $1 } END { printf "%.0f", sum }' "/proc/$DAEMON_PID/task/"*/schedstat
}

while count_descriptors; do sleep 0.5; done >descriptor-counts &
sampler_pid=$!
rate=$(drop burst "$file_count" sample inbox/y2020d21-f adventd.db)
kill "$sampler_pid"
echo "$file_count files at once: all solved, at $rate files/s"
echo "Peak resident size: $(get_peak_rss_mib "$DAEMON_PID") MiB"
echo "Descriptors: $(sort -n descriptor-counts | sed -n '1p;$p' | xargs | sed 's/ / to /') meanwhile, $(count_descriptors) afterwards"

# Appending a byte changes the plugin's hash, so each copy is a distinct build of the same code.
for copy in 1 2 3 4 5 6 7 8 9; do
    { cat "$plugin" && printf %s "$copy"; } >copy && mv copy "builds/copy$copy.so"
done
until (($(sqlite3 -cmd '.timeout 10000' adventd.db 'SELECT max(run) FROM history') >= 10 * file_count)); do
    kill -0 "$DAEMON_PID"
    sleep 2
done
sleep 2
start_cpu_ns=$(get_cpu_time_ns)
sleep 5
echo "CPU time in 5 idle seconds: $((($(get_cpu_time_ns) - start_cpu_ns) / 1000)) µs"
read -r median p99 < <(drop lookup "$file_count" sample inbox/y2020d21-f adventd.db)
echo "One file's ten rows among $((10 * file_count)) runs: median $median µs, 99th percentile $p99 µs"
echo "Peak resident size by then: $(get_peak_rss_mib "$DAEMON_PID") MiB"
