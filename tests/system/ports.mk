# Checks on other compilers, libraries and machines. docs/developing.md lists their prerequisites.

.PHONY: check-syntax check-sanitized check-new-libraries check-debian13 check-arm

# Checks the syntax of the C files that `make all` and `make test-programs` do not compile.
check-syntax:
	$(COMPILE) -fsyntax-only $(wildcard $(addprefix $(srcdir)/,examples/*.c tests/bench/*.c tests/fuzz/*.c))

# One build checks both Clang's warnings and the sanitizers. buggy-solutions.sh is excluded, because
# it mostly runs Python and ctl-shrink.sh covers the same C code. ASan's signal handlers are
# disabled, so that a crashing solver is killed by the same signal as without ASan.
check-sanitized:
	$(MKDIR_P) sanitized && cd sanitized && $(abs_srcdir)/configure --quiet CC=clang-22 \
		CFLAGS='-g1 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all'
	$(MAKE) -C sanitized WERROR=-Werror test-programs check-syntax >/dev/null
	ASAN_OPTIONS=handle_segv=0:handle_abort=0:handle_sigbus=0:allocator_may_return_null=1 \
		ADVENTD_MAX_ROUNDS=100 $(MAKE) -C sanitized check-local EXCLUDE=tests/e2e/buggy-solutions.sh

# The end-to-end tests that depend on SQLite and libuv: SQL, the WAL, processes, signals and timers.
library_scripts = $(patsubst %,tests/e2e/%.sh,ctl-report ctl-tables daemon database database-files \
	failing-solvers growth known-answers rechecks reruns secrets signals upgrade watch-writes)

check-new-libraries: test-programs
	@$(srcdir)/tests/system/new-libraries.sh tests/unit/schema tests/unit/verdict \
		$(addprefix $(srcdir)/,$(library_scripts))

# The input that check-debian13 copies to the daemon's inbox.
INPUT_FILE = $(srcdir)/tests/samples/2020/22.txt

check-debian13:
	@INPUT="$(INPUT_FILE)" $(srcdir)/tests/system/debian13.sh sh -ec \
		'./dev run; env -C build ../tests/system/drop.sh /input/*; ./dev test'

check-arm:
	@$(srcdir)/tests/system/debian13.sh tests/system/arm.sh $(models) $(cmocka_suites)

EXTRA_DIST += tests/system/conda.bash tests/system/new-libraries.sh \
	tests/system/debian13.sh tests/system/drop.sh tests/system/arm.sh
