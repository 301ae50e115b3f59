# Checks of the release, the units and the packages. docs/developing.md lists their prerequisites.

# The directory of a minimal Debian installation, which is cached between runs.
SYSTEM_ROOT = $(abs_builddir)/system-root

run_system_test = BINDIR="$(bindir)" SYSTEM_ROOT="$(SYSTEM_ROOT)" \
	TARBALL="$(abs_builddir)/$(distdir).tar.gz" ADVENTD_TEST_TIMEOUT=3600 $(srcdir)/tests/run

system_checks = check-configure check-units check-tarball check-install check-deb check-boot

.PHONY: $(system_checks) distcheck-quick
check-units: adventd$(EXEEXT) $(service_files)
check-tarball check-install: dist-gzip
check-deb check-boot: deb
$(system_checks): check-%:
	@$(run_system_test) $(srcdir)/tests/system/$*.sh

# A faster distcheck for a tree whose tests have already passed: an unoptimized build with two years
# of solvers and a few tests. check-tarball verifies that the other files are in the tarball.
distcheck-quick:
	$(MAKE) distcheck DISTCHECK_CONFIGURE_FLAGS=CFLAGS=-O0 \
		cmocka_suites=tests/unit/config models= \
		day_sources='$(filter plugins/2020/% plugins/2022/%,$(day_sources))' \
		e2e_scripts='tests/e2e/daemon.sh tests/e2e/manual.sh tests/e2e/notify.sh'

EXTRA_DIST += $(system_checks:check-%=tests/system/%.sh) tests/system/guest.sh tests/system/root.bash
