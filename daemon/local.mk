noinst_LIBRARIES = daemon/libdaemon.a
daemon_libdaemon_a_SOURCES = \
	daemon/base/buffer.c daemon/base/buffer.h \
	daemon/base/clock.c daemon/base/clock.h \
	daemon/base/digest.c daemon/base/digest.h \
	daemon/base/exit.h \
	daemon/base/fair_queue.c daemon/base/fair_queue.h \
	daemon/base/file.c daemon/base/file.h \
	daemon/base/log.c daemon/base/log.h \
	daemon/base/memory.c daemon/base/memory.h \
	daemon/base/path.c daemon/base/path.h \
	daemon/base/regex.c daemon/base/regex.h \
	daemon/base/secrets.c daemon/base/secrets.h \
	daemon/base/span.h \
	daemon/base/string_map.c daemon/base/string_map.h \
	daemon/base/strings.c daemon/base/strings.h \
	daemon/base/suggestions.c daemon/base/suggestions.h \
	daemon/base/units.c daemon/base/units.h \
	daemon/base/utf8.c daemon/base/utf8.h \
	daemon/catalog/assemble.c daemon/catalog/assemble.h \
	daemon/catalog/build_hash.c daemon/catalog/build_hash.h \
	daemon/catalog/catalog.c daemon/catalog/catalog.h \
	daemon/catalog/command_expansion.c daemon/catalog/command_expansion.h \
	daemon/catalog/commands.c daemon/catalog/commands.h \
	daemon/catalog/discover.c daemon/catalog/discover.h \
	daemon/catalog/inbox_guard.c daemon/catalog/inbox_guard.h \
	daemon/catalog/load.c daemon/catalog/load.h \
	daemon/catalog/path_glob.c daemon/catalog/path_glob.h \
	daemon/catalog/solver.c daemon/catalog/solver.h \
	daemon/catalog/solver_health.c daemon/catalog/solver_health.h \
	daemon/channel/frame.c daemon/channel/frame.h \
	daemon/channel/invocation.c daemon/channel/invocation.h \
	daemon/channel/outcome.c daemon/channel/outcome.h \
	daemon/config/command_arguments.c daemon/config/command_arguments.h \
	daemon/config/command_keys.c daemon/config/command_keys.h \
	daemon/config/config.c daemon/config/config.h \
	daemon/config/input_patterns.c daemon/config/input_patterns.h \
	daemon/config/locate.c daemon/config/locate.h \
	daemon/config/placeholders.c daemon/config/placeholders.h \
	daemon/config/solver_entries.c daemon/config/solver_entries.h \
	daemon/config/solvers.c daemon/config/solvers.h \
	daemon/config/values.c daemon/config/values.h \
	daemon/config/yaml_tree.c daemon/config/yaml_tree.h \
	daemon/identify/choose.c daemon/identify/choose.h \
	daemon/identify/hints.c daemon/identify/hints.h \
	daemon/identify/ignored_tokens.c daemon/identify/ignored_tokens.h \
	daemon/identify/recognition.c daemon/identify/recognition.h \
	daemon/inbox/ignore.c daemon/inbox/ignore.h \
	daemon/inbox/inbox.c daemon/inbox/inbox.h \
	daemon/inbox/listing.c daemon/inbox/listing.h \
	daemon/judge/answers.c daemon/judge/answers.h \
	daemon/judge/drawing.c daemon/judge/drawing.h \
	daemon/judge/known_answers.c daemon/judge/known_answers.h \
	daemon/judge/labels.c daemon/judge/labels.h \
	daemon/judge/transcript.c daemon/judge/transcript.h \
	daemon/judge/verdict.c daemon/judge/verdict.h \
	daemon/model/answer_rule.h \
	daemon/model/limits.h \
	daemon/model/parameters.c daemon/model/parameters.h \
	daemon/model/puzzle.c daemon/model/puzzle.h \
	daemon/model/source_files.c daemon/model/source_files.h \
	daemon/model/status.c daemon/model/status.h \
	daemon/pool/build.c daemon/pool/build.h \
	daemon/pool/job.c daemon/pool/job.h \
	daemon/pool/pool.c daemon/pool/pool.h \
	daemon/pool/process.c daemon/pool/process.h \
	daemon/pool/worker.c daemon/pool/worker.h \
	daemon/queue/backlog.c daemon/queue/backlog.h \
	daemon/queue/in_flight_keys.c daemon/queue/in_flight_keys.h \
	daemon/queue/memory_quota.c daemon/queue/memory_quota.h \
	daemon/queue/queue.c daemon/queue/queue.h \
	daemon/read/input.c daemon/read/input.h \
	daemon/read/normalize.c daemon/read/normalize.h \
	daemon/read/read_result.c daemon/read/read_result.h \
	daemon/read/sniff.c daemon/read/sniff.h \
	daemon/runner/completion.c daemon/runner/completion.h \
	daemon/runner/file_monitor.c daemon/runner/file_monitor.h \
	daemon/runner/file_run.c daemon/runner/file_run.h \
	daemon/runner/runtime.c daemon/runner/runtime.h \
	daemon/runner/solver_run.c daemon/runner/solver_run.h \
	daemon/shrink/brackets.c \
	daemon/shrink/numbers.c \
	daemon/shrink/passes.h \
	daemon/shrink/remove_chunks.c \
	daemon/shrink/schedule.c daemon/shrink/schedule.h \
	daemon/shrink/shrinker.c daemon/shrink/shrinker.h \
	daemon/store/apply/apply.h \
	daemon/store/apply/apply_catalog.c \
	daemon/store/apply/apply_file.c \
	daemon/store/apply/apply_run.c \
	daemon/store/apply/preview.c daemon/store/apply/preview.h \
	daemon/store/db.c daemon/store/db.h \
	daemon/store/open.c daemon/store/open.h \
	daemon/store/overwrite.c daemon/store/overwrite.h \
	daemon/store/query/columns.h \
	daemon/store/query/lookup.c daemon/store/query/lookup.h \
	daemon/store/query/pending_runs.c daemon/store/query/pending_runs.h \
	daemon/store/query/query.c daemon/store/query/query.h \
	daemon/store/query/query_solvers.c \
	daemon/store/query/spoilers.c daemon/store/query/spoilers.h \
	daemon/store/records.c daemon/store/records.h \
	daemon/store/rows.c daemon/store/rows.h \
	daemon/store/schema.c daemon/store/schema.h \
	daemon/store/scrub.c daemon/store/scrub.h \
	daemon/store/wal.c daemon/store/wal.h \
	daemon/store/write/change.c daemon/store/write/change.h \
	daemon/store/write/erase.c daemon/store/write/erase.h \
	daemon/store/write/result_events.c daemon/store/write/result_events.h \
	daemon/store/write/store.c daemon/store/write/store.h \
	daemon/store/write/writer.c daemon/store/write/writer.h \
	daemon/system/database_files.c daemon/system/database_files.h \
	daemon/system/file_metadata.c daemon/system/file_metadata.h \
	daemon/system/inotify.c daemon/system/inotify.h \
	daemon/system/install_paths.c daemon/system/install_paths.h \
	daemon/system/process_tree.c daemon/system/process_tree.h \
	daemon/system/systemd_sandbox.c daemon/system/systemd_sandbox.h \
	daemon/watch/directory_watches.c daemon/watch/directory_watches.h \
	daemon/watch/path_queue.c daemon/watch/path_queue.h \
	daemon/watch/probe.c daemon/watch/probe.h \
	daemon/watch/scan.c daemon/watch/scan.h \
	daemon/watch/watch.c daemon/watch/watch.h \
	daemon/worker/arena.c daemon/worker/arena.h \
	daemon/worker/command.c daemon/worker/command.h \
	daemon/worker/command_environment.c daemon/worker/command_environment.h \
	daemon/worker/direct.c daemon/worker/direct.h \
	daemon/worker/host.c daemon/worker/host.h \
	daemon/worker/libraries.c daemon/worker/libraries.h \
	daemon/worker/plugin.c daemon/worker/plugin.h \
	daemon/worker/serve.c daemon/worker/serve.h \
	daemon/worker/shadow_tree.c daemon/worker/shadow_tree.h \
	daemon/worker/stderr_tail.c daemon/worker/stderr_tail.h \
	daemon/worker/supervisor.c daemon/worker/supervisor.h \
	daemon/worker/temp_directory.c daemon/worker/temp_directory.h

# The input signatures of the bundled puzzles, the signature matcher, and the puzzles' fonts.
nodist_daemon_libdaemon_a_SOURCES = plugins/index.c
daemon_libdaemon_a_LIBADD = plugins/kit/font.pic.o plugins/kit/pattern.pic.o plugins/kit/signature.pic.o
EXTRA_DIST += plugins/index.h

daemon_libraries = daemon/libdaemon.a $(UV_LIBS) $(YAML_LIBS) $(SQLITE_LIBS) $(NETTLE_LIBS) \
	$(JANSSON_LIBS) $(PCRE2_LIBS)

bin_PROGRAMS = adventd
adventd_LDADD = $(daemon_libraries) $(SYSTEMD_LIBS)
adventd_SOURCES = \
	daemon/adventd/catalog_reload.c daemon/adventd/catalog_reload.h \
	daemon/adventd/check.c daemon/adventd/check.h \
	daemon/adventd/ingest.c daemon/adventd/ingest.h \
	daemon/adventd/main.c \
	daemon/adventd/notify.c daemon/adventd/notify.h \
	daemon/adventd/permissions.c daemon/adventd/permissions.h \
	daemon/adventd/result_log.c daemon/adventd/result_log.h \
	daemon/adventd/service.c daemon/adventd/service.h

libexec_PROGRAMS = adventd-worker
adventd_worker_SOURCES = daemon/worker/main.c
adventd_worker_LDADD = daemon/libdaemon.a $(PCRE2_LIBS)

# These objects embed installation paths, so they are rebuilt after configure runs.
daemon/system/install_paths.$(OBJEXT) daemon/config/locate.$(OBJEXT): Makefile
