dist_man_MANS = docs/man/adventctl.1 docs/man/adventd.8 docs/man/adventd.yaml.5

# The installation preserves the directory layout, so that relative links to other pages and to the
# examples stay valid.
nobase_dist_doc_DATA = $(call find_sources,README.md CHANGELOG.md docs/*.md docs/puzzles/*.md docs/pictures/*)
