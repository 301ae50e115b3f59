#!/usr/bin/env bash
# Benchmarks the daemon on 2020 day 21. Its rounds alternate with those of a baseline, a shell loop
# that only stores each file's name. Each figure is the median of three rounds.
# shellcheck source=tests/bench/lib.bash
. "$(dirname "$0")/lib.bash"
require_program sqlite3 sqlite3
require_program inotifywait inotify-tools

sample=$SOURCE_DIR/tests/samples/2020/21.txt
cd "$TEMP_DIR"
mkdir inbox loop
printf 'inbox: inbox\ndatabase: adventd.db\nrescan: 1h\n' >adventd.yaml
start_daemon

sqlite3 loop.db 'PRAGMA journal_mode = WAL; CREATE TABLE answers (file TEXT PRIMARY KEY, status TEXT)' >/dev/null
mkfifo names
inotifywait -m -e close_write --format %f loop >names 2>loop.log &
while read -r name; do
    sqlite3 -cmd '.timeout 10000' loop.db "INSERT INTO answers VALUES ('$name', 'solved')"
done <names &
until grep -qs established loop.log; do sleep 0.05; done

# run_round SERIES PREFIX DATABASE BURST-SIZE: appends the median latency, the 99th percentile and
# the throughput to SERIES.results.
run_round() {
    local latency throughput
    latency=$(drop latency 200 "$sample" "${2}l" "$3")
    throughput=$(drop burst "$4" "$sample" "${2}b" "$3")
    echo "$latency $throughput" >>"$1.results"
}

for round in a b c; do
    run_round loop "loop/x-$round" loop.db 500
    run_round named "inbox/y2020d21-n$round" adventd.db 5000
    run_round unnamed "inbox/x-u$round" adventd.db 5000
done

get_medians() {
    local field
    for field in 1 2 3; do
        cut -d ' ' -f "$field" "$1.results" | sort -n | sed -n 2p
    done | xargs
}

# print_row LABEL SERIES
print_row() {
    echo "$(get_medians "$2") $(get_medians loop)" | awk -v label="$1" '{
        printf "| %s | %.2f ms | %.2f | %.2f ms | %d files/s | %.1f |\n",
            label, $1 / 1000, $1 / $4, $2 / 1000, $3, $3 / $6 }'
}

echo '| | Median | Ratio | 99th percentile | Burst | Ratio |'
echo '|---|--:|--:|--:|--:|--:|'
print_row 'inotifywait and sqlite3, solving nothing' loop
print_row 'adventd, puzzle named by the path' named
print_row 'adventd, puzzle identified by content' unnamed
echo
echo "Peak resident size of the daemon: $(get_peak_rss_mib "$DAEMON_PID") MiB"
