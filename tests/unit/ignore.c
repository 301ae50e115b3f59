#include "inbox/ignore.h"
#include "base/strings.h"
#include "support/test.h"

#include <string.h>

static int set_up_config(void **state)
{
    static const char text[] = "inbox: /club\n"
                               "database: /club/db/results\n"
                               "ignore: ['*.bak', old, 'drafts/', 'ann/*.txt', /top]\n";
    char *error_message = nullptr;
    *state = config_parse("/adventd.yaml", text, sizeof text - 1, &error_message);
    return *state ? 0 : -1;
}

static int tear_down_config(void **state)
{
    config_release(*state);
    return 0;
}

/* Asserts that is_path_ignored() returns `expect_ignored` for each space-separated file in `paths`.
 */
static void expect_ignore_status(const struct config *config, const char *paths,
                                 bool expect_ignored)
{
    char *copy = string_copy(paths);
    for (char *cursor = copy, *path; (path = strsep(&cursor, " "));)
        if (is_path_ignored(config, path, false) != expect_ignored)
            FAIL("expected path '%s' to be %s", path, expect_ignored ? "ignored" : "accepted");
    free(copy);
}

static void test_ignores_hidden_temporary_and_metadata_files(void **state)
{
    expect_ignore_status(
        *state,
        ".input .git/a/b input~ input.part input.filepart input.crdownload input.TMP "
        "input.swp input.swx ~syncthing~input #input# @eaDir/input a/__MACOSX/input "
        "Thumbs.db Desktop.ini",
        true);
}

static void test_ignores_non_input_repository_files(void **state)
{
    expect_ignore_status(
        *state,
        "day1.c day1.PY 2020/19/main.rs Cargo.toml Cargo.lock go.sum day1.o Makefile "
        "CMakeLists.txt README README.txt LICENCE notes.md tree.png clip.mp4 target/input "
        "a/node_modules/b/input venv/input",
        true);
    expect_ignore_status(*state, "03.REF input.OUT run.log token.ans .03.ref", true);
    expect_ignore_status(*state,
                         "2019/day01/answers.txt answer.txt Solution.txt solution2.txt output.txt "
                         "results.txt expected.txt",
                         true);
}

static void test_ignores_login_token_files(void **state)
{
    expect_ignore_status(*state, "token token.txt 2020/cookies.txt SESSION session_id", true);
}

static void test_accepts_possible_input_files(void **state)
{
    expect_ignore_status(
        *state,
        "input 19 day19.txt 19.in day19.input day19.dat day12.json input.csv input. c "
        "day19.part1 input.sw target my-token.txt sessions/input src/input build/input "
        "day19.py/input a~b solutions/01.txt answers/input solution_input.txt",
        false);
    assert_false(is_entry_ignored(*state, "input.c h", false));
}

static void test_accepts_known_answers_files(void **state)
{
    expect_ignore_status(*state, "03.ref 03.expected day3.ans 03.out 2022_07a_answer.txt", false);
}

static void test_applies_configured_ignore_patterns(void **state)
{
    expect_ignore_status(
        *state, "a.bak x/a.bak old x/old/input x/drafts/input ann/a.txt top top/input", true);
    expect_ignore_status(*state, "a.BAK older drafts x/ann/a.txt ann/x/a.txt x/top", false);
}

static void test_ignores_database_files_but_not_similar_names(void **state)
{
    expect_ignore_status(*state, "db/results db/results-wal db/results-shm db/results-journal",
                         true);
    expect_ignore_status(*state, "results db/results2 db/input", false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ignores_hidden_temporary_and_metadata_files),
        cmocka_unit_test(test_ignores_non_input_repository_files),
        cmocka_unit_test(test_ignores_login_token_files),
        cmocka_unit_test(test_accepts_possible_input_files),
        cmocka_unit_test(test_accepts_known_answers_files),
        cmocka_unit_test(test_applies_configured_ignore_patterns),
        cmocka_unit_test(test_ignores_database_files_but_not_similar_names)};
    return cmocka_run_group_tests(tests, set_up_config, tear_down_config);
}
