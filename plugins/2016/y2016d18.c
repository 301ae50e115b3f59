/*
 * 2016 day 18, Like a Rogue.
 *
 * A tile is a trap if the tiles to its left and right in the row before differ. By induction the
 * same holds for the tiles d to its left and right, d rows before, for any power of two d, if the
 * walls are taken as mirrors. So a column keeps d rows in the bits of a vector, and the next d rows
 * of it are the XOR of two columns.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"
#include "kit/simd.h"

enum { DEFAULT_ROWS = 40, NARROW = 20, MAX_WIDTH = 100'000 };
enum { BAND_ROWS = 8 * KIT_VECTOR_BYTES, COUNTS_IN_A_BYTE = UINT8_MAX / 8 };
constexpr int64_t MAX_TILES = 10'000'000'000;

static const struct adventd_param params[] = {
    KIT_PARAM("rows1", DEFAULT_ROWS, 1, 1'000'000'000, "part 1's rows, with the given one"),
    KIT_PARAM("rows2", 400'000, 1, 1'000'000'000, "part 2's rows, with the given one"),
};

struct sources {
    size_t left;
    size_t right;
};

/* BAND_ROWS successive rows. Columns 0 and width + 1 are the walls, and have no traps. */
struct band {
    size_t width;
    kit_u64v *columns;
    kit_u64v *spare;
    struct sources *sources; /* by column: those that decide it a band later */
};

static struct kit_span parse(struct kit_run *run)
{
    struct kit_span row = kit_parse_single_line(run, ".^", "'.' or '^'");
    if (row.length > MAX_WIDTH)
        kit_reject_input(run, row.start + MAX_WIDTH,
                         "the row is beyond this solver's limit of %d tiles", MAX_WIDTH);
    return row;
}

/* The bits of a band's first `count` rows. */
static kit_u64v first_rows(size_t count)
{
    kit_u64v rows = {0};
    for (size_t lane = 0; lane < KIT_LANES(uint64_t) && 64 * lane < count; lane++)
        rows[lane] = kit_make_low_mask(count - 64 * lane);
    return rows;
}

/* The column that is seen so far to the right of the left wall, or to the left of it. */
static size_t mirrored(size_t distance, size_t width)
{
    size_t period = 2 * (width + 1);
    return KIT_MIN(distance % period, period - distance % period);
}

/* Every row starts as the given one, and row n then takes n single steps. */
static struct band first_band(const struct kit_run *run, struct kit_span row, size_t rows)
{
    size_t width = row.length;
    struct band band = {width, KIT_NEW_ZEROED(run, kit_u64v, width + 2),
                        KIT_NEW_ZEROED(run, kit_u64v, width + 2),
                        KIT_NEW(run, struct sources, width + 1)};
    for (size_t x = 1; x <= width; x++) {
        band.columns[x] = first_rows(row.start[x - 1] == '^' ? BAND_ROWS : 0);
        band.sources[x].left = mirrored(x < BAND_ROWS ? BAND_ROWS - x : x - BAND_ROWS, width);
        band.sources[x].right = mirrored(x + BAND_ROWS, width);
    }
    for (size_t step = 1; step < KIT_MIN(rows, BAND_ROWS); step++) {
        kit_u64v done = first_rows(step);
        kit_u64v left = {0};
        for (size_t x = 1; x <= width; x++) {
            kit_u64v here = band.columns[x];
            band.columns[x] = (here & done) | ((left ^ band.columns[x + 1]) & ~done);
            left = here;
        }
    }
    return band;
}

static void advance(struct band *band)
{
    kit_u64v *before = band->columns;
    kit_u64v *after = band->spare;
    const struct sources *sources = band->sources;
    for (size_t x = band->width; x > 0; x--)
        after[x] = before[sources[x].left] ^ before[sources[x].right];
    band->columns = after;
    band->spare = before;
}

static kit_u64v bits_by_byte(kit_u64v v)
{
    v -= v >> 1 & 0x5555555555555555U;
    v = (v & 0x3333333333333333U) + (v >> 2 & 0x3333333333333333U);
    return (v + (v >> 4)) & 0x0F0F0F0F0F0F0F0FU;
}

static uint64_t sum_of_bytes(kit_u64v v)
{
    v = (v & 0x00FF00FF00FF00FFU) + (v >> 8 & 0x00FF00FF00FF00FFU);
    uint64_t sums = 0;
    for (size_t lane = 0; lane < KIT_LANES(uint64_t); lane++)
        sums += v[lane];
    return sums * 0x0001000100010001U >> 48;
}

static uint64_t count_traps(const struct band *band, kit_u64v rows)
{
    uint64_t traps = 0;
    for (size_t x = 1; x <= band->width;) {
        kit_u64v counts = {0};
        for (size_t end = KIT_MIN(x + COUNTS_IN_A_BYTE, band->width + 1); x < end; x++)
            counts += bits_by_byte(band->columns[x] & rows);
        traps += sum_of_bytes(counts);
    }
    return traps;
}

static void answer(const struct kit_run *run, int part, struct kit_span row, size_t rows)
{
    uint64_t safe = row.length * rows;
    if (safe > MAX_TILES) {
        kit_report_no_answer(run, part, "the room is beyond this solver's limit of %lld tiles",
                             (long long)MAX_TILES);
        return;
    }
    struct band band = first_band(run, row, rows);
    for (size_t top = 0; top < rows; top += BAND_ROWS) {
        safe -= count_traps(&band, first_rows(rows - top));
        advance(&band);
    }
    kit_answer_int(run, part, (int64_t)safe);
}

static void solve(struct kit_run *run)
{
    struct kit_span row = parse(run);
    size_t rows1 = (size_t)kit_get_param(run, "rows1");
    if (rows1 == DEFAULT_ROWS && row.length < NARROW)
        kit_add_note(run, "part 1 counts %d rows; %s", DEFAULT_ROWS,
                     KIT_EXAMPLE_ADVICE("2016/18", "--param rows1=10"));
    answer(run, 1, row, rows1);
    answer(run, 2, row, (size_t)kit_get_param(run, "rows2"));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[.^]", .height = {1, 1}, .max_width = {50},
     .alphabet_size = {2, 2}},
    {ADVENTD_POSSIBLY, .lines = "%[.^]", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2016, .day = 18, .parts = 2, .title = "Like a Rogue", KIT_PARAMS(params))
