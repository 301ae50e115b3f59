/*
 * Checks that an input of official size identifies one puzzle among those with the same alphabet.
 */
#include "base/buffer.h"
#include "index.h"
#include "read/input.h"
#include "support/random.h"
#include "support/test.h"

#include <inttypes.h>
#include <string.h>

/* Asserts that exactly the puzzle `year`/`day` grades `text` as certain. Frees `text`. */
static void assert_identified(struct buffer text, unsigned year, unsigned day)
{
    struct input *input = input_new(text.data, text.length, nullptr);
    struct kit_text_stats stats;
    kit_compute_text_stats(&stats, input->text);
    for (const struct index_entry *entry = index_entries; entry->year; entry++) {
        enum adventd_grade grade =
            kit_grade_text(&stats, entry->signatures, entry->signature_count);
        if ((grade == ADVENTD_CERTAINLY) != (entry->year == year && entry->day == day))
            FAIL("%u/%u gives grade %d to a text for %u/%u", entry->year, entry->day, grade, year,
                 day);
    }
    input_release(input);
    buffer_free(&text);
}

static void assert_unidentified(struct buffer text)
{
    assert_identified(text, 0, 0);
}

/* Returns `count` lines of random integers from `min` to `max`. The first integer is `min`. */
static struct buffer generate_integers(int count, int64_t min, int64_t max)
{
    struct random random = {1};
    struct buffer text = {0};
    for (int i = 0; i < count; i++)
        buffer_append_format(&text, "%" PRId64 "\n",
                             i == 0 ? min : random_next_int64(&random, min, max));
    return text;
}

static struct buffer repeat_text(const char *lines, int count)
{
    struct buffer text = {0};
    while (count-- > 0)
        buffer_append_string(&text, lines);
    return text;
}

static struct buffer generate_line(const char *fragment, int count)
{
    struct buffer text = repeat_text(fragment, count);
    buffer_append_string(&text, "\n");
    return text;
}

static void identifies_integer_lists(void **)
{
    assert_identified(generate_integers(200, 50, 2010), 2020, 1);
    assert_identified(generate_integers(1000, 1, 100'000'000'000'000), 2020, 9);
    assert_identified(generate_integers(100, 1, 170), 2020, 10);
    assert_identified(generate_integers(2, 1'000'000, 20'000'000), 2020, 25);
    assert_identified(generate_integers(5000, -9999, 9999), 2022, 20);
    assert_identified(repeat_text("4100\n12000\n7350\n5200\n9000\n3100\n6400\n1800\n\n", 250), 2022,
                      1);
    assert_identified(generate_integers(2000, 100'000, 16'777'215), 2024, 22);
    assert_identified(generate_integers(2000, 150, 9000), 2021, 1);
    assert_identified(generate_integers(100, 50000, 150'000), 2019, 1);
    assert_identified(repeat_text("+13\n-7\n", 500), 2018, 1);
    assert_identified(generate_integers(20, 3, 50), 2015, 17);
    assert_identified(generate_integers(1050, -1000, 2), 2017, 5);
    assert_unidentified(generate_integers(2000, 1000, 70000));
    assert_unidentified(generate_integers(8, 1, 2010));
}

static struct buffer generate_digit_grid(int width, int height, int min_digit)
{
    struct random random = {1};
    struct buffer text = {0};
    for (int i = 1; i <= width * height; i++)
        buffer_append_format(&text, i % width ? "%d" : "%d\n",
                             random_next_int(&random, min_digit, 9));
    return text;
}

static void identifies_digit_grids(void **)
{
    assert_identified(generate_digit_grid(99, 99, 0), 2022, 8);
    assert_identified(generate_digit_grid(141, 141, 1), 2023, 17);
    assert_identified(generate_digit_grid(19999, 1, 0), 2024, 9);
    assert_identified(generate_digit_grid(50, 50, 0), 2024, 10);
    assert_identified(generate_digit_grid(100, 200, 1), 2025, 3);
    assert_identified(generate_digit_grid(100, 100, 1), 2021, 15);
    assert_identified(generate_digit_grid(650, 1, 0), 2019, 16);
    assert_identified(generate_line("2210", 3750), 2019, 8);
    assert_identified(repeat_text("011010011101\n", 1000), 2021, 3);
    assert_identified(generate_digit_grid(2100, 1, 1), 2017, 1);
    assert_unidentified(generate_digit_grid(98, 98, 0));
    assert_unidentified(generate_digit_grid(120, 120, 0));
    assert_unidentified(generate_digit_grid(4, 2, 0));
}

static void identifies_tuples_and_moves(void **)
{
    assert_identified(repeat_text("18,15,10\n7,2,11\n", 1200), 2022, 18);
    assert_unidentified(repeat_text("318,915,610\n", 1200));
    assert_identified(repeat_text("498,4 -> 498,6 -> 496,6\n", 150), 2022, 14);
    assert_unidentified(repeat_text("498,4 -> 498,6\n", 150));
    assert_identified(repeat_text("[1,[2]]\n[[3],4]\n\n", 150), 2022, 13);
    assert_identified(repeat_text("[1,[2,3]]\n", 100), 2021, 18);
    assert_unidentified(repeat_text("[1,[2,3]]\n", 2));
    assert_identified(repeat_text("498,4 -> 498,6\n", 500), 2021, 5);
    assert_identified(repeat_text("318, 91\n", 50), 2018, 6);
    assert_identified(repeat_text("31/9\n0/44\n", 28), 2017, 24);
    assert_identified(repeat_text("-3,0,8,-1\n", 1200), 2018, 25);
    assert_identified(repeat_text("R90\nF12\nN3\n", 250), 2020, 12);
    assert_identified(repeat_text("R90\nL12\n", 2000), 2025, 1);
    assert_unidentified(repeat_text("R90\nL12\n", 2));
    assert_identified(repeat_text("41318,7915,90610\n70318,27915,10610\n", 500), 2025, 8);
    assert_identified(repeat_text("18,65\n7,20\n", 1700), 2024, 18);
    assert_identified(repeat_text("97500,50100\n97500,51300\n", 250), 2025, 9);
}

static void identifies_integer_rows(void **)
{
    assert_identified(repeat_text("31416   27183\n", 1000), 2024, 1);
    assert_identified(repeat_text("11 13 14 17 19 20\n", 1000), 2024, 2);
    assert_identified(repeat_text("0 7 3141592 65358 979 32384 626433 83\n", 1), 2024, 11);
    assert_identified(
        repeat_text("-3 0 3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57\n", 200), 2023, 9);
    assert_identified(repeat_text("  314  159   26\n", 1800), 2016, 3);
    assert_unidentified(repeat_text("11 13 14 17 19 20\n", 6));
}

static void identifies_maps(void **)
{
    assert_identified(repeat_text("..#....#.....##...#.......#...#\n", 323), 2020, 3);
    assert_identified(repeat_text(".#..##.#\n", 8), 2020, 17);
    assert_identified(repeat_text(".#..#\n", 5), 2019, 24);
    assert_identified(repeat_text(".#..#...#..##....#..#....#.#....#.\n", 34), 2019, 10);
    assert_identified(repeat_text(".#..##.#.#.###.#..#.#.##.\n", 25), 2017, 22);
    assert_identified(repeat_text(">.v>>..v.v\n", 137), 2021, 25);
    assert_identified(
        repeat_text(".#..##.#.#..##.#.#..##.#.#..##.#.#..##.#.#..##.#.#..##.#.#..##.#.#..##.#\n",
                    72),
        2022, 23);
    assert_identified(repeat_text("#..##..#.##.#\n.##..##.#..#.\n.##..##.#..#.\n\n", 100), 2023,
                      13);
    assert_identified(repeat_text("#####\n##.##\n#..##\n#...#\n....#\n.....\n.....\n\n", 500), 2024,
                      25);
}

static void identifies_letter_and_arrow_strings(void **)
{
    assert_identified(repeat_text("qwe\nwq\n\n", 450), 2020, 6);
    assert_identified(repeat_text("qwertyuiopasdfghjklzxcvbnn\n", 250), 2018, 2);
    assert_identified(generate_line("aBcCbDdeFA", 5000), 2018, 5);
    assert_identified(repeat_text("qwertyuiopasdfgh\n", 1000), 2015, 5);
    assert_identified(repeat_text("qwertyui\n", 600), 2016, 6);
    assert_identified(generate_line("<><<>", 2000), 2022, 17);
    assert_identified(generate_line("<>^v>", 1600), 2015, 3);
    assert_unidentified(generate_line(">", 1));
    assert_unidentified(repeat_text("qwe\nwq\n", 450));
}

/*
 * A file with only one possible puzzle is solved, so unrelated files must not even get the grade
 * ADVENTD_POSSIBLY.
 */
static void grades_notes_and_config_files_as_unlike(void **)
{
    static const char *const texts[] = {"cherry pie\n",
                                        "buy milk\nfeed the cat\n",
                                        "Hello\n",
                                        "TODO\n",
                                        "\"hello\"\n",
                                        "[1, 2, 3]\n",
                                        "{\"name\": \"x\", \"version\": 2}\n",
                                        "Part 1: 42\nPart 2: 7\n"};
    for (size_t i = 0; i < LENGTH(texts); i++) {
        struct input *input = input_new(texts[i], strlen(texts[i]), nullptr);
        struct kit_text_stats stats;
        kit_compute_text_stats(&stats, input->text);
        for (const struct index_entry *entry = index_entries; entry->year; entry++)
            if (kit_grade_text(&stats, entry->signatures, entry->signature_count) != ADVENTD_UNLIKE)
                FAIL("%u/%u matches the unrelated text %s", entry->year, entry->day, texts[i]);
        input_release(input);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(identifies_integer_lists),
        cmocka_unit_test(identifies_digit_grids),
        cmocka_unit_test(identifies_tuples_and_moves),
        cmocka_unit_test(identifies_maps),
        cmocka_unit_test(identifies_integer_rows),
        cmocka_unit_test(identifies_letter_and_arrow_strings),
        cmocka_unit_test(grades_notes_and_config_files_as_unlike),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
