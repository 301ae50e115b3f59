#!/usr/bin/env bash
# Times `adventctl solve` on 2020 day 21 from process start to exit, alternating with any peers.
#
#   start.sh [PEER]...      solvers.sh describes the interface of a peer
# shellcheck source=tests/bench/lib.bash
. "$(dirname "$0")/lib.bash"

cd "$TEMP_DIR"
cp "$SOURCE_DIR/tests/samples/2020/21.txt" input
labels=('adventctl, puzzle named' 'adventctl, puzzle identified by content')
commands=(adventctl solve --puzzle 2020/21 input -- adventctl solve input)
for peer; do
    labels+=("${peer##*/}")
    commands+=(-- "$peer" 2020 21 input 1)
done
wall 300 "${commands[@]}" >medians

echo '| Whole process | Median | Ratio |'
echo '|---|--:|--:|'
printf '%s\n' "${labels[@]}" | paste - medians | awk -F '\t' '
    { label[NR] = $1; us[NR] = $2 }
    NR > 2 && (!best || $2 < best) { best = $2 }
    END {
        for (i = 1; i <= NR; i++)
            printf "| %s | %.2f ms | %s |\n", label[i], us[i] / 1000, best ? sprintf("%.1f", us[i] / best) : ""
    }'
