# Bug: the disk is a string, so a two-digit file ID occupies two blocks.
import sys

lengths = map(int, sys.stdin.read().strip())
disk = "".join(("." if i % 2 else str(i // 2)) * length for i, length in enumerate(lengths))
files = list(disk.replace(".", ""))
packed = [files.pop() if block == "." else block for block in disk[: len(files)]]
print("Part 1:", sum(i * int(block) for i, block in enumerate(packed)))
