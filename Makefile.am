# One non-recursive build, for GNU make. Each directory lists its files in its local.mk.

AM_DEFAULT_SOURCE_EXT = .c

# `make WERROR=-Werror` turns these warnings into errors.
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla -Wwrite-strings \
	-Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers $(WERROR)

AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/daemon -I$(srcdir)/plugins -I$(srcdir)/tests \
	-DBUNDLED_DIR='"$(plugindir)"' -DWORKER_DIR='"$(libexecdir)"' \
	-DSYSCONF_DIR='"$(sysconfdir)"' -DPKGCONFIG_DIR='"$(pkgconfigdir)"' \
	$(UV_CFLAGS) $(YAML_CFLAGS) $(SQLITE_CFLAGS) $(NETTLE_CFLAGS) $(JANSSON_CFLAGS) \
	$(PCRE2_CFLAGS) $(SYSTEMD_CFLAGS) $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=gnu23 -fvisibility=hidden -ffunction-sections -ftree-vectorize $(WARNINGS)
AM_LDFLAGS = -Wl,--gc-sections -Wl,--as-needed

CLEANFILES =
EXTRA_PROGRAMS =
INSTALL_DATA_LOCALS =
UNINSTALL_LOCALS =
noinst_DATA =
EXTRA_DIST = dev LICENSE .ci/run .clang-format .clang-tidy

# $(call find_sources,GLOBS) expands to the source files that match GLOBS, relative to $(srcdir).
find_sources = $(patsubst $(srcdir)/%,%,$(wildcard $(addprefix $(srcdir)/,$(1))))

include plugins/local.mk
include db/local.mk
include daemon/local.mk
include daemon/adventctl/local.mk
include systemd/local.mk
include docs/local.mk
include examples/local.mk
include tests/local.mk
include tests/fuzz/local.mk
include tests/bench/local.mk
include tests/system/local.mk
include tests/system/ports.mk

# Automake allows one definition of each of these targets, so each local.mk appends to the lists.
install-data-local: $(INSTALL_DATA_LOCALS)
uninstall-local: $(UNINSTALL_LOCALS)

# Removes the project's installation directories if they are empty.
uninstall-hook:
	for directory in "$(configdir)" "$(pkglibdir)" "$(docdir)"; do \
		test ! -d "$(DESTDIR)$$directory" || \
			find "$(DESTDIR)$$directory" -depth -type d -empty -delete || exit; \
	done

# Builds the Debian packages in packages/, from the release tarball.
.PHONY: deb
deb: dist-gzip
	test "$$(dpkg-parsechangelog -l $(srcdir)/debian/changelog -S Version)" = $(VERSION)
	rm -rf packages && mkdir packages && tar -xzf $(distdir).tar.gz -C packages
	cd packages/$(distdir) && env -u MAKEFLAGS -u MAKELEVEL dpkg-buildpackage --no-sign
	rm -rf packages/$(distdir)

EXTRA_DIST += debian/changelog debian/control debian/copyright debian/rules debian/source/format \
	debian/adventd.install debian/adventd-dev.install
