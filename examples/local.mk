# Examples, templates and the pkg-config file for authors of solvers.

examplesdir = $(docdir)/examples
dist_examples_DATA = examples/combat.c examples/floors.c examples/floors.rs
dist_examples_SCRIPTS = examples/floors.sh

# A plugin needs only the header, so adventd.pc is architecture-independent.
pkgconfigdir = $(datadir)/pkgconfig
pkgconfig_DATA = adventd.pc

# pkg-config prefers adventd-uninstalled.pc to adventd.pc, so `adventctl new` works in a build tree.
all-local: adventd-uninstalled.pc

generate_pc_file = sed -e 's|@version[@]|$(VERSION)|' -e 's|@includedir[@]|$(1)|' \
	-e 's|@examplesdir[@]|$(2)|' $< >$@.tmp && mv $@.tmp $@

adventd.pc: examples/adventd.pc.in Makefile
	$(AM_V_GEN)$(call generate_pc_file,$(includedir),$(examplesdir))
adventd-uninstalled.pc: examples/adventd.pc.in Makefile
	$(AM_V_GEN)$(call generate_pc_file,$(abs_srcdir)/plugins,$(abs_srcdir)/examples)

CLEANFILES += adventd.pc adventd-uninstalled.pc
EXTRA_DIST += $(call find_sources,examples/template/*/*.in) examples/adventd.pc.in
