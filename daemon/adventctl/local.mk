bin_PROGRAMS += adventctl
adventctl_SOURCES = \
	daemon/adventctl/cli/command.h \
	daemon/adventctl/cli/help.c daemon/adventctl/cli/help.h \
	daemon/adventctl/cli/options.c daemon/adventctl/cli/options.h \
	daemon/adventctl/cli/selection.c daemon/adventctl/cli/selection.h \
	daemon/adventctl/commands/answers.c \
	daemon/adventctl/commands/bench.c \
	daemon/adventctl/commands/check.c \
	daemon/adventctl/commands/debugger.c daemon/adventctl/commands/debugger.h \
	daemon/adventctl/commands/history.c \
	daemon/adventctl/commands/new.c \
	daemon/adventctl/commands/solve.c \
	daemon/adventctl/commands/solvers.c \
	daemon/adventctl/commands/status.c \
	daemon/adventctl/commands/status_issues.c daemon/adventctl/commands/status_issues.h \
	daemon/adventctl/commands/templates.c daemon/adventctl/commands/templates.h \
	daemon/adventctl/main.c \
	daemon/adventctl/output/display.c daemon/adventctl/output/display.h \
	daemon/adventctl/output/issue_groups.c daemon/adventctl/output/issue_groups.h \
	daemon/adventctl/output/json.c daemon/adventctl/output/json.h \
	daemon/adventctl/output/label.c daemon/adventctl/output/label.h \
	daemon/adventctl/output/output.c daemon/adventctl/output/output.h \
	daemon/adventctl/output/output_file.c daemon/adventctl/output/output_file.h \
	daemon/adventctl/output/result.c daemon/adventctl/output/result.h \
	daemon/adventctl/output/screen.c daemon/adventctl/output/screen.h \
	daemon/adventctl/output/table.c daemon/adventctl/output/table.h \
	daemon/adventctl/report/calendar.c daemon/adventctl/report/calendar.h \
	daemon/adventctl/report/charts.c daemon/adventctl/report/charts.h \
	daemon/adventctl/report/columns.c daemon/adventctl/report/columns.h \
	daemon/adventctl/report/entry.c daemon/adventctl/report/entry.h \
	daemon/adventctl/report/html.c daemon/adventctl/report/html.h \
	daemon/adventctl/report/pictures.c daemon/adventctl/report/pictures.h \
	daemon/adventctl/report/problems.c daemon/adventctl/report/problems.h \
	daemon/adventctl/report/report.c \
	daemon/adventctl/report/scoreboard.c daemon/adventctl/report/scoreboard.h \
	daemon/adventctl/report/years.c daemon/adventctl/report/years.h \
	daemon/adventctl/session/batch.c daemon/adventctl/session/batch.h \
	daemon/adventctl/session/database_reader.c daemon/adventctl/session/database_reader.h \
	daemon/adventctl/session/input_files.c daemon/adventctl/session/input_files.h \
	daemon/adventctl/session/run_cache.c daemon/adventctl/session/run_cache.h \
	daemon/adventctl/session/score.c daemon/adventctl/session/score.h \
	daemon/adventctl/session/session.c daemon/adventctl/session/session.h \
	daemon/adventctl/session/solve_files.c daemon/adventctl/session/solve_files.h \
	daemon/adventctl/session/test_case.c daemon/adventctl/session/test_case.h \
	daemon/adventctl/session/test_result.c daemon/adventctl/session/test_result.h \
	daemon/adventctl/shrink/command_hint.c daemon/adventctl/shrink/command_hint.h \
	daemon/adventctl/shrink/differential_run.c daemon/adventctl/shrink/differential_run.h \
	daemon/adventctl/shrink/failure.c daemon/adventctl/shrink/failure.h \
	daemon/adventctl/shrink/shrink.c \
	daemon/adventctl/shrink/shrink_loop.c daemon/adventctl/shrink/shrink_loop.h \
	daemon/adventctl/shrink/target.c daemon/adventctl/shrink/target.h \
	daemon/adventctl/test/change_monitor.c daemon/adventctl/test/change_monitor.h \
	daemon/adventctl/test/print.h \
	daemon/adventctl/test/print_json.c \
	daemon/adventctl/test/print_markdown.c \
	daemon/adventctl/test/print_text.c \
	daemon/adventctl/test/print_untested.c \
	daemon/adventctl/test/scores.c daemon/adventctl/test/scores.h \
	daemon/adventctl/test/suite.c daemon/adventctl/test/suite.h \
	daemon/adventctl/test/test.c \
	daemon/adventctl/test/watch.c daemon/adventctl/test/watch.h
adventctl_LDADD = $(daemon_libraries) -lm

# This object embeds the installation path of adventd.pc.
daemon/adventctl/commands/new.$(OBJEXT): Makefile

EXTRA_DIST += daemon/adventctl/report/report.css

# bash-completion loads the file that has the same name as the command.
completiondir = $(datadir)/bash-completion/completions

.PHONY: install-completion uninstall-completion
install-completion:
	$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	$(INSTALL_DATA) $(srcdir)/conf/adventctl.bash "$(DESTDIR)$(completiondir)/adventctl"

uninstall-completion:
	rm -f "$(DESTDIR)$(completiondir)/adventctl"

INSTALL_DATA_LOCALS += install-completion
UNINSTALL_LOCALS += uninstall-completion
EXTRA_DIST += conf/adventctl.bash
