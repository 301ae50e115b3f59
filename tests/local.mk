check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/candidates.h \
	tests/support/cases.c tests/support/cases.h \
	tests/support/drawings.h \
	tests/support/kit_run.c tests/support/kit_run.h \
	tests/support/md5.c tests/support/md5.h \
	tests/support/random.c tests/support/random.h \
	tests/support/solver.c tests/support/solver.h \
	tests/support/test.c tests/support/test.h

# Each suite is built from the source file of the same name.
cmocka_suites = \
	tests/solvers/cases \
	tests/unit/answers \
	tests/unit/arena \
	tests/unit/base \
	tests/unit/choose \
	tests/unit/normalize \
	tests/unit/config \
	tests/unit/frame \
	tests/unit/hints \
	tests/unit/ignore \
	tests/unit/kit_grids \
	tests/unit/kit_letters \
	tests/unit/kit_map \
	tests/unit/kit_matching \
	tests/unit/kit_md5 \
	tests/unit/kit_names \
	tests/unit/kit_numbers \
	tests/unit/kit_containers \
	tests/unit/kit_parallel \
	tests/unit/kit_signature \
	tests/unit/kit_svg \
	tests/unit/kit_tsp \
	tests/unit/known_answers \
	tests/unit/in_flight_keys \
	tests/unit/recognition_index \
	tests/unit/outcome \
	tests/unit/patterns \
	tests/unit/path_queue \
	tests/unit/read_result \
	tests/unit/schema \
	tests/unit/memory_quota \
	tests/unit/shrinker \
	tests/unit/fair_queue \
	tests/unit/verdict

# The reference implementations of each year are linked into one program.
model_sources := $(call find_sources,tests/models/20??/*.c)
model_years = $(sort $(notdir $(patsubst %/,%,$(dir $(model_sources)))))
models = $(model_years:%=tests/models/y%)

$(foreach year,$(model_years),$(eval tests/models/y$(year): \
	$(patsubst %.c,%.pic.o,$(filter tests/models/$(year)/%,$(model_sources)))))
$(models): tests/support/model.pic.o tests/libsupport.a daemon/libdaemon.a
	$(AM_V_CCLD)$(LINK) $(filter %.o,$^) tests/libsupport.a $(daemon_libraries) $(CMOCKA_LIBS) -lm
-include $(wildcard tests/models/*/*.d tests/support/*.d tests/plugins/*.d)

test_tools = \
	tests/tools/accesses \
	tests/tools/listen

# The fault-injection plugins.
test_plugins = $(patsubst %.c,%.so,$(call find_sources,tests/plugins/greedy.c tests/plugins/faulty*.c))
$(test_plugins): %.so: %.pic.o
	$(AM_V_CCLD)$(link_plugin) $<

# The end-to-end tests. `make check-long` runs the slow tests in long_scripts.
e2e_scripts = \
	tests/e2e/abi.sh \
	tests/e2e/author.sh \
	tests/e2e/broken-plugins.sh \
	tests/e2e/commands.sh \
	tests/e2e/ctl-output-files.sh \
	tests/e2e/ctl-output.sh \
	tests/e2e/ctl-report.sh \
	tests/e2e/ctl-shrink.sh \
	tests/e2e/ctl-solve.sh \
	tests/e2e/ctl-tables.sh \
	tests/e2e/ctl-test.sh \
	tests/e2e/ctl-usage.sh \
	tests/e2e/ctl-watch.sh \
	tests/e2e/daemon.sh \
	tests/e2e/database-files.sh \
	tests/e2e/database.sh \
	tests/e2e/days.sh \
	tests/e2e/failing-solvers.sh \
	tests/e2e/fairness.sh \
	tests/e2e/fixed-input.sh \
	tests/e2e/growth.sh \
	tests/e2e/identify.sh \
	tests/e2e/known-answers.sh \
	tests/e2e/libraries.sh \
	tests/e2e/manual.sh \
	tests/e2e/many-puzzles.sh \
	tests/e2e/notify.sh \
	tests/e2e/rebuilds.sh \
	tests/e2e/rechecks.sh \
	tests/e2e/repositories.sh \
	tests/e2e/reruns.sh \
	tests/e2e/retries.sh \
	tests/e2e/secrets.sh \
	tests/e2e/service.sh \
	tests/e2e/signals.sh \
	tests/e2e/buggy-solutions.sh \
	tests/e2e/spoilers.sh \
	tests/e2e/text.sh \
	tests/e2e/upgrade.sh \
	tests/e2e/watch-directories.sh \
	tests/e2e/watch-missed-events.sh \
	tests/e2e/watch-special-files.sh \
	tests/e2e/watch-writes.sh

long_scripts = \
	tests/long/deadlines.sh \
	tests/long/kill.sh \
	tests/long/outage.sh

check_PROGRAMS = $(cmocka_suites) $(test_tools)
LDADD = tests/libsupport.a plugins/libkit.a $(daemon_libraries) $(CMOCKA_LIBS) -lm

.PHONY: test-programs check-long lint
# `all` starts a recursive make, so it must not run concurrently with
# goals that build the same files.
test-programs: config.h
	@$(MAKE) $(AM_MAKEFLAGS) --no-print-directory all-am $(check_PROGRAMS) $(models) $(test_plugins)

# `make check EXCLUDE=tests/e2e/buggy-solutions.sh` skips that script.
check-local: test-programs
	@$(srcdir)/tests/run $(cmocka_suites) $(models) \
		$(addprefix $(srcdir)/,$(filter-out $(EXCLUDE),$(e2e_scripts)))

check-long: test-programs
	@$(srcdir)/tests/run $(addprefix $(srcdir)/,$(long_scripts))

lint: config.h
	@$(srcdir)/tests/lint $(DEFS) $(DEFAULT_INCLUDES) $(AM_CPPFLAGS)

clean-local:
	rm -rf test-logs

EXTRA_DIST += tests/lint tests/run tests/abi tests/cases tests/databases tests/samples tests/buggy_solutions \
	tests/support/model.c \
	$(call find_sources,tests/e2e/*sh tests/long/*sh tests/*/*.h tests/plugins/*.c tests/models/*/*.[ch])
CLEANFILES += $(models) $(test_plugins) tests/models/*/*.[od] tests/plugins/*.[od] \
	tests/support/*.pic.[od]
