# The numbered migrations, which daemon/store/schema.c embeds.
EXTRA_DIST += $(call find_sources,db/*.sql)

# Regenerates db/schema.sql, after a change to the last migration.
.PHONY: update-schema
update-schema: adventd$(EXEEXT) adventd-worker$(EXEEXT)
	rm -rf schema-tmp && mkdir schema-tmp && echo 'solvers: []' >schema-tmp/adventd.yaml
	./adventd --config schema-tmp/adventd.yaml --inbox schema-tmp/inbox --database schema-tmp/db --once
	sqlite3 -init /dev/null -batch schema-tmp/db <$(srcdir)/db/dump-schema.sql >$(srcdir)/db/schema.sql
	rm -rf schema-tmp
