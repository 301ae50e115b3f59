# The benchmarks. docs/performance.md has their results.
#
#   make bench [INPUTS=DIR] [PEERS='CMD...']   the solvers, adventctl's startup, then the daemon
#   make bench-scale                           the solvers on large inputs
#   make bench-load                            100,000 files at once, and a million runs

INPUTS = $(srcdir)/tests/samples

bench_tools = tests/bench/drop tests/bench/wall
EXTRA_PROGRAMS += $(bench_tools)
tests_bench_drop_LDADD = $(daemon_libraries)
tests_bench_wall_LDADD = $(daemon_libraries)
CLEANFILES += $(bench_tools)

.PHONY: bench bench-solvers bench-start bench-daemon bench-scale bench-load
bench: bench-solvers
	@echo && $(MAKE) --no-print-directory -s bench-start
	@echo && $(MAKE) --no-print-directory -s bench-daemon
bench-solvers: all
	@$(srcdir)/tests/bench/solvers.sh $(INPUTS) $(PEERS)
bench-start bench-daemon bench-load: bench-%: all
	@$(MAKE) $(AM_MAKEFLAGS) --no-print-directory -s $(bench_tools)
	@$(srcdir)/tests/bench/$*.sh $(PEERS)
bench-scale: test-programs
	@$(srcdir)/tests/bench/scale.sh

EXTRA_DIST += $(call find_sources,tests/bench/*sh tests/bench/*.awk)
