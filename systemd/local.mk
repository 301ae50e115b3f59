# The installed config, the systemd units, and the service's account and directories.

configdir = $(sysconfdir)/adventd
statedir = $(localstatedir)/lib/adventd

# Use $(prefix), not $(libdir), because systemd searches neither lib64 nor multiarch directories.
systemunitdir = $(prefix)/lib/systemd/system
userunitdir = $(prefix)/lib/systemd/user
sysusersdir = $(prefix)/lib/sysusers.d
tmpfilesdir = $(prefix)/lib/tmpfiles.d

service_files = systemd/system/adventd.service systemd/user/adventd.service \
	systemd/sysusers/adventd.conf systemd/tmpfiles/adventd.conf

if SYSTEMD
systemunit_DATA = systemd/system/adventd.service
userunit_DATA = systemd/user/adventd.service
sysusers_DATA = systemd/sysusers/adventd.conf
tmpfiles_DATA = systemd/tmpfiles/adventd.conf
endif

$(service_files): %: %.in Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && sed -e 's|[@]bindir@|$(bindir)|g' \
		-e 's|[@]configdir@|$(configdir)|g' -e 's|[@]statedir@|$(statedir)|g' $< >$@.tmp && \
	mv $@.tmp $@

noinst_DATA += conf/installed.yaml
conf/installed.yaml: conf/adventd.yaml Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && sed -e 's|^inbox: .*|inbox: $(statedir)/inbox|' \
		-e 's|^database: .*|database: $(statedir)/db/adventd.db|' $< >$@.tmp && \
	mv $@.tmp $@

# An existing config belongs to the administrator: `make install` never overwrites the file, and
# `make uninstall` removes the file only if it is unmodified.
installed_config = $(DESTDIR)$(configdir)/adventd.yaml

INSTALL_DATA_LOCALS += install-config
install-config: conf/installed.yaml
	$(MKDIR_P) "$(DESTDIR)$(configdir)"
	test -e "$(installed_config)" || test -h "$(installed_config)" || \
		$(INSTALL_DATA) $< "$(installed_config)"

UNINSTALL_LOCALS += uninstall-config
uninstall-config: conf/installed.yaml
	if cmp -s $< "$(installed_config)"; then rm -f "$(installed_config)"; fi

.PHONY: install-config uninstall-config

CLEANFILES += $(service_files) conf/installed.yaml
EXTRA_DIST += $(service_files:=.in) conf/adventd.yaml
