#!/usr/bin/env bash
# Benchmarks the bundled solvers, in rounds that alternate with any peer implementations.
#
#   solvers.sh INPUTS [PEER]...
#
# INPUTS contains YEAR/DAY/NAME.txt or YEAR/DAY.txt. The environment variable ONLY, as in
# ONLY=2020/16, selects puzzles by prefix. A peer is run as `PEER YEAR DAY FILE RUNS`, and prints
# part 1, part 2, and its minimum and median time in nanoseconds, separated by tabs. A peer that
# fails or times out on an input is skipped for that input. If a peer's answers differ from
# adventd's, this script prints a warning and still counts the peer's time.
# shellcheck source=tests/bench/lib.bash
. "$(dirname "$0")/lib.bash"
require_program sqlite3 sqlite3

ROUNDS=${ROUNDS:-3}
ROUND_NS=30000000 # the target duration of a round, if a single run is shorter
inputs=$1
peers=("${@:2}")

# run_solver SOLVER YEAR DAY FILE RUNS: SOLVER is 0 for adventd, or a peer's number.
run_solver() {
    if (($1 == 0)); then
        adventctl bench --json --puzzle "$2/$3" --runs "$5" "$4" |
            get_json_fields part1 part2 min_ns
    else
        timeout 10 "${peers[$1 - 1]}" "$2" "$3" "$4" "$5" 2>/dev/null
    fi
}

# measure_input YEAR DAY FILE: prints "PUZZLE FILE SOLVER NS" for each solver in each round.
measure_input() {
    local year=$1 day=$2 file=$3 run_counts=() round solver line part1 part2 ns expected_answers
    for ((round = 0; round < ROUNDS; round++)); do
        for ((solver = 0; solver <= ${#peers[@]}; solver++)); do
            [[ ${run_counts[solver]:-1} != skipped ]] || continue
            if ! line=$(run_solver "$solver" "$year" "$((10#$day))" "$file" \
                "${run_counts[solver]:-1}"); then
                ((solver > 0)) || { echo "adventctl failed to solve $file" >&2 && return 1; }
                run_counts[solver]=skipped
                continue
            fi
            IFS=$'\t' read -r part1 part2 ns _ <<<"$line"
            if [[ ! $ns =~ ^[0-9]+$ ]]; then
                echo "${peers[solver - 1]##*/} printed no time in its first line for $file" >&2
                return 1
            fi
            [[ $day != 25 && $year/$day != 2025/12 ]] || part2=
            if ((solver == 0)); then
                expected_answers="$part1 $part2"
            elif ((round == 0)) && [[ $expected_answers != "$part1 $part2" ]]; then
                echo "${peers[solver - 1]##*/} disagrees with adventd on ${file#"$inputs"/}" >&2
            fi
            run_counts[solver]=$((ROUND_NS / (ns + 2000) + 1))
            printf '%s/%s\t%s\t%s\t%s\n' "$year" "$day" "$file" "$solver" "$ns"
        done
    done
}

while IFS= read -r file; do
    [[ ${file#"$inputs"/} =~ ^(20[0-9][0-9])/([0-9][0-9]) ]] || continue
    [[ ${BASH_REMATCH[0]} == "${ONLY:-}"* ]] || continue
    measure_input "${BASH_REMATCH[1]}" "${BASH_REMATCH[2]}" "$file" </dev/null
done < <(find "$inputs" -name '*.txt' | sort) >"$TEMP_DIR/times"

awk -F '\t' -v names="adventd ${peers[*]##*/}" \
    -f "$SOURCE_DIR/tests/bench/ratios.awk" "$TEMP_DIR/times"
