#!/usr/bin/env bash
# Times solvers on generated inputs of the official size and of at least ten times that size.
# The memory column is the peak resident set size of the worker process.
# shellcheck source=tests/bench/lib.bash
. "$(dirname "$0")/lib.bash"
require_program sqlite3 sqlite3
require_program time time

# measure_solver PUZZLE SIZE: prints the input size in bytes, the time in nanoseconds, the peak
# memory in KiB, and the parameters.
measure_solver() {
    local name=y${1%/*}d${1#*/} input=$TEMP_DIR/input params flags=() param ns
    "tests/models/y${1%/*}" "${1#*/}" "$2" >"$input" 2>"$TEMP_DIR/params"
    mapfile -t params <"$TEMP_DIR/params"
    for param in "${params[@]}"; do
        flags+=(--param "$param")
    done
    ns=$(adventctl bench --json --runs 3 --puzzle "$1" "${flags[@]}" "$input" | get_json_fields min_ns)
    command time -o "$TEMP_DIR/peak" -f %M \
        adventd-worker --direct "bundled/$name.so" "$input" "${params[@]}" >/dev/null 2>&1
    echo "$(wc -c <"$input") $ns $(<"$TEMP_DIR/peak") ${params[*]}"
}

echo '| Puzzle | Bytes, times | Parameters | Time | Times | Memory |'
echo '|---|--:|---|--:|--:|--:|'
for sample in "$SOURCE_DIR"/tests/samples/202[02]/??.txt; do
    puzzle=${sample: -11:7}
    official=$(measure_solver "$puzzle" official)
    large=$(measure_solver "$puzzle" large)
    printf '%s\n' "$official" "$large" | awk -v puzzle="$puzzle" '
        NR == 1 { bytes = $1; ns = $2 }
        NR == 2 { printf "| %s | %.1f | %s | %.4g ms | %.1f | %.0f MiB |\n",
                  puzzle, $1 / bytes, $4 ($5 ? " " $5 : ""), $2 / 1e6, $2 / ns, $3 / 1024 }'
done
