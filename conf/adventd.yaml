# adventd's config. Every key is optional. A commented-out key shows its default or an example.
# Paths are relative to this file's directory. Time units are ms, s, m, h; size units KiB, MiB, GiB.
# Check a change with: adventd --config FILE --check-config

# The directory to watch recursively, and the database. Changing either requires a restart.
# By default they are inbox and adventd.db in ~/.local/share/adventd.
inbox: inbox
database: adventd.db

# The year of every file whose path contains no year. By default the content determines the year.
#year: 2020

# Patterns for the paths of inputs, with their year and day. By default, all non-ignored files.
#inputs: ["{year}/testdata/{day}.in"]

# File name patterns to ignore, in addition to the built-in list. Example: ["*.bak", old]
#ignore: []

# The interval between scans for changes that inotify did not report.
#rescan: 30s

# Larger files are rejected without being read.
#max_input: 16MiB

# The wall time and resident memory limits of one run. Each can be none, and can be set per solver.
#timeout: 30s
#memory: 2GiB

# The maximum number of concurrent runs. By default, one per core.
#workers: 2

# The complete list of solvers. The first entry loads the bundled solvers.
solvers:
  - plugin: "y*.so"

  # An entry with the same file and name as an earlier entry overrides that solver's settings.
  #- plugin: y2020d15.so
  #  timeout: 2m
  #  memory: 4GiB

  # An entry with a different name defines a separate solver.
  #- plugin: y2020d23.so
  #  name: small-game
  #  params: {cups: 1000, moves: 20000}

  # A path with a slash refers to your own plugin. Globs are expanded again whenever files change.
  #- plugin: ./mine/*.so

  # Any program that prints "Part 1: X" and "Part 2: Y". It reads stdin, or the path {input}.
  #- command: [Rscript, day22.R, "{input}"]
  #  depends: [lib/*.R]
  #  puzzle: 2020/22
  #  name: in-r

  # One solver per day whose directory exists. It reads input.txt and prints unlabeled lines.
  #- command: [python3, main.py]
  #  cwd: "solutions/{year}/day{dd}"
  #  env: {PYTHONPATH: ../../lib}
  #  input: input.txt
  #  answers: lines
