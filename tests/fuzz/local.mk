# libFuzzer targets. They are built separately, in fuzz/, with clang and its sanitizers.
#
#   make -j2 fuzz                         a short pass over all targets, with a fixed seed
#   make fuzz-config FUZZ_SECONDS=300     a longer run of one target
#   make fuzz-2020                        all days of a year, in one process
#   make fuzz-y2020d19 FUZZ_ISA=avx512    a vector day as portable, avx2 (the default) or avx512

FUZZ_CC = clang-22
FUZZ_ISA = avx2

fuzz_targets = text hints config channel answers

fuzz_isa_avx2 = $(AVX2_CFLAGS)
fuzz_isa_avx512 = $(AVX512_CFLAGS)
fuzz_flags = -O1 -gline-tables-only -fPIC -fsanitize=fuzzer-no-link,address,undefined \
	-fno-sanitize-recover=all
compile_for_fuzzing = $(MKDIR_P) $(@D) && $(FUZZ_CC) $(DEFS) -I. $(AM_CPPFLAGS) \
	$(CPPFLAGS) $(AM_CFLAGS) $(fuzz_flags) -MMD -MP -c -o $@ $<
get_fuzz_objects = $(patsubst %.c,fuzz/objects/%.o,$(filter %.c,$(1)))

fuzz/objects/%.o: %.c
	$(AM_V_CC)$(compile_for_fuzzing)
fuzz/objects/%.$(FUZZ_ISA).o: %.c
	$(AM_V_CC)$(compile_for_fuzzing) $(fuzz_isa_$(FUZZ_ISA))
-include $(shell find fuzz/objects -name "*.d" 2>/dev/null)

fuzz_daemon_sources = base/% model/% channel/% config/% judge/% read/% \
	system/file_metadata.c system/process_tree.c identify/hints.c identify/ignored_tokens.c \
	pool/build.c pool/job.c worker/arena.c worker/host.c worker/plugin.c
fuzz/libdaemon.a: $(call get_fuzz_objects,\
	$(filter $(addprefix daemon/,$(fuzz_daemon_sources)),$(daemon_libdaemon_a_SOURCES)) plugins/kit/font.c)
	$(AM_V_AR)rm -f $@ && $(AR) rcs $@ $^

$(addprefix fuzz/,$(fuzz_targets) plugin): fuzz/%: fuzz/objects/tests/fuzz/%.o fuzz/libdaemon.a
	$(AM_V_CCLD)$(FUZZ_CC) $(fuzz_flags) -fsanitize=fuzzer -rdynamic -o $@ $^ \
		$(YAML_LIBS) $(NETTLE_LIBS) $(PCRE2_LIBS)

fuzz/libkit.a: $(call get_fuzz_objects,$(kit_sources))
	$(AM_V_AR)rm -f $@ && $(AR) rcs $@ $^

get_fuzz_plugins = $(patsubst %,fuzz/$(FUZZ_ISA)/%.so,$(1))
get_fuzz_day_objects = $(call get_fuzz_objects,$(call day_parts,$(1))) \
	fuzz/objects/$(call day_stem,$(1))$(if $(call is_vector_day,$(1)),.$(FUZZ_ISA)).o
$(foreach day,$(days),$(eval $(call get_fuzz_plugins,$(day)): $(call get_fuzz_day_objects,$(day))))
$(call get_fuzz_plugins,$(days)): fuzz/objects/plugins/kit/entry.o fuzz/libkit.a
	$(AM_V_CCLD)$(MKDIR_P) $(@D) && \
		$(FUZZ_CC) $(fuzz_flags) -shared -o $@ $(filter %.o,$^) fuzz/libkit.a -lm

get_fuzz_goals = $(addprefix fuzz-,$(1))
run_fuzzer = FUZZ_SECONDS=$(FUZZ_SECONDS) $(srcdir)/tests/fuzz/run

.PHONY: fuzz fuzz-programs $(call get_fuzz_goals,$(fuzz_targets) $(years) $(days))
fuzz-programs: $(addprefix fuzz/,$(fuzz_targets) plugin) $(call get_fuzz_plugins,$(days))
fuzz: $(call get_fuzz_goals,$(fuzz_targets) $(years))

$(call get_fuzz_goals,$(fuzz_targets)): fuzz-%: fuzz/%
	@$(run_fuzzer) $*
$(foreach year,$(years),$(eval fuzz-$(year): $(call get_fuzz_plugins,$(filter y$(year)%,$(days)))))
$(foreach day,$(days),$(eval fuzz-$(day): $(call get_fuzz_plugins,$(day))))
$(call get_fuzz_goals,$(years) $(days)): fuzz-%: fuzz/plugin
	@$(run_fuzzer) plugin $* $(filter %.so,$^)

mostlyclean-local:
	rm -rf fuzz

EXTRA_DIST += tests/fuzz/run tests/fuzz/seeds tests/fuzz/fuzz.h tests/fuzz/plugin.c \
	$(fuzz_targets:%=tests/fuzz/%.c)
