# Prints the table of solvers.sh. Each input line is one measurement: PUZZLE, FILE, SOLVER and
# nanoseconds. SOLVER is 0 for adventd, or the number of a peer.
#
# The time of an input is the minimum over all rounds. The time of a puzzle is the geometric mean
# over its inputs, and its ratio is the geometric mean of adventd's time divided by the time of each
# input's fastest peer. The time of a year is the sum of the arithmetic means of its puzzles, and
# its ratio is relative to the peer with the lowest sum. If a peer solves no input of a puzzle, its
# sum uses adventd's time for that puzzle.

function format_duration(ns) {
    if (ns == 0) return ""
    if (ns >= 999500000) return sprintf("%.3g s", ns / 1e9)
    return ns < 999500 ? sprintf("%.3g µs", ns / 1e3) : sprintf("%.3g ms", ns / 1e6)
}

function print_row(label, times, ratio,    solver, line) {
    line = "| " label
    for (solver = 0; solver < solver_count; solver++)
        line = line " | " format_duration(times[solver])
    print line (solver_count > 1 ? " | " (ratio ? sprintf("%.2f", ratio) : "") : "") " |"
}

function print_puzzle_row(puzzle,    i, solver, ns, best_peer_ns, log_sums, sums, counts, times,
                          log_ratio_sum, ratio_count) {
    for (i = 1; i <= file_count[puzzle]; i++) {
        best_peer_ns = 0
        for (solver = 0; solver < solver_count; solver++) {
            if (!(ns = min_ns[files[puzzle, i], solver])) continue
            log_sums[solver] += log(ns); sums[solver] += ns; counts[solver]++
            if (solver > 0 && (!best_peer_ns || ns < best_peer_ns)) best_peer_ns = ns
        }
        if (best_peer_ns) {
            log_ratio_sum += log(min_ns[files[puzzle, i], 0] / best_peer_ns)
            ratio_count++
        }
    }
    for (solver in counts) {
        times[solver] = exp(log_sums[solver] / counts[solver])
        has_results[solver] = 1
    }
    for (solver = 0; solver < solver_count; solver++)
        year_ns[solver] += solver in counts ? sums[solver] / counts[solver] : sums[0] / counts[0]
    print_row(puzzle, times, ratio_count ? exp(log_ratio_sum / ratio_count) : 0)
}

function print_year_row(year,    solver, best_peer_ns) {
    for (solver = 1; solver < solver_count; solver++) {
        if (!(solver in has_results)) year_ns[solver] = 0
        else if (!best_peer_ns || year_ns[solver] < best_peer_ns) best_peer_ns = year_ns[solver]
    }
    print_row("All of " year, year_ns, best_peer_ns ? year_ns[0] / best_peer_ns : 0)
    split("", year_ns); split("", has_results)
}

!file_count[$1] { puzzles[++puzzle_count] = $1 }
!seen[$2]++ { files[$1, ++file_count[$1]] = $2 }
!min_ns[$2, $3] || $4 < min_ns[$2, $3] { min_ns[$2, $3] = $4 }

END {
    solver_count = split(names, solver_names, " ")
    header = "| Puzzle"; separator = "|---"
    for (i = 1; i <= solver_count; i++) {
        header = header " | " solver_names[i]
        separator = separator "|--:"
    }
    print header (solver_count > 1 ? " | Ratio" : "") " |"
    print separator (solver_count > 1 ? "|--:" : "") "|"
    for (i = 1; i <= puzzle_count; i++) {
        print_puzzle_row(puzzles[i])
        year = substr(puzzles[i], 1, 4)
        if (substr(puzzles[i + 1], 1, 4) != year) print_year_row(year)
    }
}
