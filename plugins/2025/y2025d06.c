/*
 * 2025 day 6, Trash Compactor.
 *
 * A problem is a run of columns that are not blank. Part 1 reads its numbers along the rows and
 * part 2 down the columns. Their order matters to neither a sum nor a product, so one pass from
 * left to right serves both.
 *
 * Pasting often drops the spaces before line 1, which would move its digits to other numbers. The
 * loss shows when the other lines are padded to one width, or when problems run into each other.
 */
#include "kit/alphabet.h"
#include "kit/grid.h"
#include "kit/kit.h"

enum { MAX_CELLS = 1 << 25, MAX_INDENT = 18 /* before a digit under which a number still fits */ };

struct number {
    int64_t value;
    size_t pieces; /* runs of digits */
};

struct operands {
    int64_t sum;
    int64_t product;
};

struct homework {
    int64_t totals[2];
    const char *fault; /* or nullptr */
    struct {
        size_t x;
        size_t y;
    } place; /* of the fault */
};

/* The sheet's last row has the operators. */
static struct kit_grid parse(struct kit_run *run)
{
    struct kit_grid sheet = kit_parse_single_ragged_grid(
        run, "0-9 +*", "a digit, a space, '+' or '*'", "worksheet", MAX_CELLS);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t y = 1; y < sheet.height; y++)
        kit_parse_line(&scan, " 0-9", "a digit");
    kit_parse_line(&scan, " +*", "'+' or '*' on the last line");
    return sheet;
}

/* The digits among `count` cells that lie `step` apart. */
static inline struct number read_number(const char *cells, size_t step, size_t count)
{
    uint64_t value = 0;
    size_t pieces = 0;
    bool after_digit = false;
    for (size_t i = 0; i < count; i++) {
        char cell = cells[i * step];
        bool is_digit = cell != ' ';
        if (KIT_UNLIKELY(value > INT64_MAX / 10) && is_digit)
            value = UINT64_MAX;
        else
            value = is_digit ? value * 10 + (uint64_t)(cell - '0') : value;
        pieces += is_digit > after_digit;
        after_digit = is_digit;
    }
    return (struct number){value > INT64_MAX ? KIT_OVERFLOW : (int64_t)value, pieces};
}

static inline void take(struct operands *operands, struct number number)
{
    if (number.pieces > 0) {
        operands->sum = kit_checked_add(operands->sum, number.value);
        operands->product = kit_checked_multiply(operands->product, number.value);
    }
}

static void blame(struct homework *homework, size_t x, size_t y, const char *fault)
{
    *homework = (struct homework){.fault = fault, .place = {x, y}};
}

/* Adds the problem that starts at column `left`, if one does. Returns the blank column after it. */
static size_t do_problem(const struct kit_grid *sheet, size_t left, struct homework *homework)
{
    size_t rows = sheet->height - 1;
    const char *operators = kit_get_row(sheet, rows);
    struct operands across = {0, 1};
    struct operands down = {0, 1};
    size_t pluses = 0;
    size_t stars = 0;
    size_t pieces = 0;
    size_t right = left;
    for (;; right++) {
        struct number number = read_number(sheet->cells + right, sheet->width + 1, rows);
        if (number.pieces == 0 && operators[right] == ' ')
            break;
        take(&down, number);
        pieces += number.pieces;
        pluses += operators[right] == '+';
        stars += operators[right] == '*';
    }
    if (right == left)
        return right;

    for (size_t y = 0; y < rows; y++) {
        struct number number = read_number(kit_get_row(sheet, y) + left, 1, right - left);
        if (number.pieces > 1)
            blame(homework, left, y, "no blank column separates the next two numbers");
        take(&across, number);
    }
    if (pieces == 0)
        blame(homework, left, rows, "this problem has no numbers");
    if (pluses + stars != 1)
        blame(homework, left, rows, "this problem needs exactly one operator");
    homework->totals[0] = kit_checked_add(homework->totals[0], stars ? across.product : across.sum);
    homework->totals[1] = kit_checked_add(homework->totals[1], stars ? down.product : down.sum);
    return right;
}

static struct homework do_homework(const struct kit_grid *sheet)
{
    struct homework homework = {0};
    for (size_t x = 0; x < sheet->width && !homework.fault; x++)
        x = do_problem(sheet, x, &homework);
    return homework;
}

/* Does the homework as if line 1 had more spaces before it. */
static struct homework do_indented(const struct kit_run *run, const struct kit_grid *sheet,
                                   size_t indent)
{
    size_t length = strcspn(run->text, "\n");
    struct kit_grid moved = {nullptr, KIT_MAX(sheet->width, indent + length), sheet->height};
    size_t size = (moved.width + 1) * moved.height;
    char *cells = memset(KIT_NEW(run, char, size), ' ', size);
    memcpy(cells + indent, run->text, length);
    for (size_t y = 1; y < moved.height; y++)
        memcpy(cells + y * (moved.width + 1), kit_get_row(sheet, y), sheet->width);
    moved.cells = cells;
    return do_homework(&moved);
}

/* How many columns line 1 lacks, if the other lines are padded to one width; or else 0. */
static size_t columns_short(const struct kit_run *run, const struct kit_grid *sheet)
{
    size_t first = strcspn(run->raw_text, "\n");
    const char *line = run->raw_text + first + 1;
    size_t full = strcspn(line, "\n");
    bool padded = false;
    for (size_t y = 1; y < sheet->height; y++, line += full + 1) {
        if (strcspn(line, "\n") != full)
            return 0;
        padded |= line[full - 1] == ' ';
    }
    return padded && first < full ? full - first : 0;
}

/* The largest indent that keeps the first digit of line 1 in the first problem. */
static size_t largest_indent(const struct kit_grid *sheet)
{
    const char *operators = kit_get_row(sheet, sheet->height - 1);
    size_t x = 0;
    for (size_t seen = 0; x < sheet->width; x++)
        if (operators[x] != ' ' && ++seen == 2)
            break;
    return KIT_MIN(x - 1, MAX_INDENT);
}

/* Does the homework again, if an indent of line 1 is shown by the padding or mends a fault. */
static void mend(struct kit_run *run, const struct kit_grid *sheet, struct homework *homework)
{
    size_t shown = columns_short(run, sheet);
    bool is_faulty = homework->fault != nullptr;
    size_t largest = largest_indent(sheet);
    size_t found = 0;
    for (size_t indent = 1; indent <= largest; indent++) {
        if (shown ? indent != shown : !is_faulty)
            continue;
        struct homework mended = do_indented(run, sheet, indent);
        if (mended.fault)
            continue;
        if (found)
            kit_reject_input(run, run->text,
                             "this line has lost its indent, which could be %zu or %zu", found,
                             indent);
        found = indent;
        *homework = mended;
    }
    if (found)
        kit_add_indent_note(run, found);
}

static void solve(struct kit_run *run)
{
    struct kit_grid sheet = parse(run);
    struct homework homework = do_homework(&sheet);
    if (kit_is_digit(*run->text))
        mend(run, &sheet, &homework);
    if (homework.fault)
        kit_reject_input(run, kit_locate_ragged_cell(run, homework.place.x, homework.place.y), "%s",
                         homework.fault);
    kit_answer_checked_int(run, 1, homework.totals[0]);
    kit_answer_checked_int(run, 2, homework.totals[1]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9 ]\n%[+* ]", .prefix = "%[0-9 ]\n", .last_line = "%[+* ]"},
};

KIT_PUZZLE(.year = 2025, .day = 6, .parts = 2, .title = "Trash Compactor")
