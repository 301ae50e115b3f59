# The bundled solvers. A day's plugin is built from plugins/YEAR/yYYYYdDD.c, any yYYYYdDD_*.c in the
# same directory, and the year's shared sources. Automake does not support wildcards in source
# lists, so this file defines its own compile and link rules.

plugindir = $(pkglibdir)/plugins
include_HEADERS = plugins/adventd.h

day_sources := $(sort $(call find_sources,plugins/20??/y????d??.c))
kit_sources := $(call find_sources,plugins/kit/*.c)
days = $(basename $(notdir $(day_sources)))
years = $(sort $(notdir $(patsubst %/,%,$(dir $(day_sources)))))
bundled = $(days:%=bundled/%.so)

# For a day such as y2020d19, the path of its main source without .c, and its other sources.
day_stem = plugins/$(patsubst y%,%,$(firstword $(subst d, ,$(1))))/$(1)
day_parts = $(filter $(call day_stem,$(1))_%,$(year_sources)) \
	$(filter $(dir $(call day_stem,$(1)))%,$(shared_sources))
year_sources := $(call find_sources,plugins/20??/*.c)
shared_sources := $(call find_sources,plugins/20??/[!y]*.c)

# The main source of a vector day is compiled again for each instruction set in VECTOR_ISAS.
vector_days = \
	y2015d04 y2015d06 y2016d05 y2016d14 y2016d17 y2016d18 y2017d15 y2018d11 y2018d14 \
	y2018d15 y2018d18 y2018d25 y2019d18 y2020d19 y2020d20 y2020d22 y2020d24 y2021d25 \
	y2022d20 y2022d23 y2024d20 y2024d22
unknown_vector_days := \
	$(filter-out $(basename $(notdir $(year_sources))),$(vector_days))
vector_days_check := $(if $(unknown_vector_days),\
	$(error vector_days in plugins/local.mk lists an unknown day: $(unknown_vector_days)))
is_vector_day = $(filter $(1),$(vector_days))
day_objects = $(addprefix $(call day_stem,$(1)),.pic.o \
	$(if $(call is_vector_day,$(1)),$(VECTOR_ISAS:%=.%.o))) \
	$(patsubst %.c,%.pic.o,$(call day_parts,$(1)))

compile_pic = $(MKDIR_P) $(@D) && $(COMPILE) $(PIC_CFLAGS) -fPIC -MMD -MP -c -o $@ $<
link_plugin = $(MKDIR_P) $(@D) && $(CC) $(AM_CFLAGS) $(CFLAGS) -shared $(AM_LDFLAGS) $(LDFLAGS) -o $@

%.pic.o: %.c
	$(AM_V_CC)$(compile_pic)
%.avx2.o: %.c
	$(AM_V_CC)$(compile_pic) $(AVX2_CFLAGS) -DKIT_DESCRIPTOR=kit_avx2
%.avx512.o: %.c
	$(AM_V_CC)$(compile_pic) $(AVX512_CFLAGS) -DKIT_DESCRIPTOR=kit_avx512
-include $(wildcard plugins/*/*.d)

plugins/libkit.a: $(kit_sources:.c=.pic.o)
	$(AM_V_AR)rm -f $@ && $(AR) rcs $@ $^

$(foreach day,$(days),$(eval bundled/$(day).so: $(call day_objects,$(day))))
$(bundled): plugins/kit/entry.pic.o plugins/libkit.a
	$(AM_V_CCLD)$(link_plugin) $(filter %.o,$^) plugins/libkit.a -lm

# Programs detect the build tree by this stamp file, and load the plugins from its directory.
plugin_DATA = $(bundled)
noinst_DATA += bundled/.stamp
bundled/.stamp:
	$(AM_V_GEN)$(MKDIR_P) $(@D) && touch $@

# The year directories are prerequisites, so that deleting a day regenerates the index.
plugins/index.c: plugins/index.awk $(day_sources) $(years:%=$(srcdir)/plugins/%/.)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(AWK) -f $< $(filter %.c,$^) >$@.tmp && mv $@.tmp $@

CLEANFILES += bundled/*.so bundled/.stamp plugins/libkit.a plugins/index.c plugins/*/*.[od]
EXTRA_DIST += plugins/index.awk $(call find_sources,plugins/*/*.[ch])
