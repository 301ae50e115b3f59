/*
 * 2021 day 19, Beacon Scanner.
 *
 * The segment between two beacons is equally long for every scanner. So each segment of a scanner
 * that has been placed is laid on those of that length in the other reports, in every way that
 * fits, and each way is a vote for a pose of the other scanner. A pose on which n beacons coincide
 * gets one vote for each pair of them, so 66 votes prove twelve beacons.
 */
#include "kit/kit.h"
#include "kit/map.h"

enum { AXES = 3, ROTATIONS = 24, RANGE = 1000, SHARED = 12, VOTES = SHARED * (SHARED - 1) / 2 };
enum { MAX_SEGMENTS = 1'000'000, MAX_STEPS = 5'000'000 /* as a message below says */ };

struct vector {
    int32_t at[AXES];
};

/* For each new axis, the old one that it takes and the sign. */
struct rotation {
    uint8_t axes[AXES];
    int8_t signs[AXES];
};

struct segment {
    const struct vector *ends[2];
    uint32_t square; /* of the length */
    uint32_t scanner;
    struct segment *next; /* in its slot of the index */
};

struct scanner {
    struct vector *beacons; /* once compared, with the axes of scanner 0 */
    size_t count;
    struct segment *segments;
    enum { LOST, PLACED, COMPARED } state;
    struct vector position;
    unsigned rotation;
};

struct survey {
    struct kit_run *run;
    KIT_ARRAY(struct scanner) scanners;
    KIT_ARRAY(uint32_t) placed;
    size_t segment_count;
    struct segment **index; /* by the hash of the length */
    unsigned shift;
    struct rotation rotations[ROTATIONS];
    size_t steps;
};

/* Where a scanner stands, seen from the one that it is compared with. */
struct pose {
    uint32_t scanner;
    unsigned rotation;
    struct vector offset;
};

static struct vector moved(struct vector a, struct vector b, int32_t times)
{
    return (struct vector){
        {a.at[0] + b.at[0] * times, a.at[1] + b.at[1] * times, a.at[2] + b.at[2] * times}};
}

static int32_t dot(struct vector a, struct vector b)
{
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static bool same(struct vector a, struct vector b)
{
    return a.at[0] == b.at[0] && a.at[1] == b.at[1] && a.at[2] == b.at[2];
}

static struct vector turned(struct vector v, const struct rotation *r)
{
    return (struct vector){{v.at[r->axes[0]] * r->signs[0], v.at[r->axes[1]] * r->signs[1],
                            v.at[r->axes[2]] * r->signs[2]}};
}

/* The first two axes are free, and the third is their cross product. Rotation 0 is none. */
static void list_rotations(struct rotation *rotations)
{
    for (unsigned i = 0; i < ROTATIONS; i++) {
        uint8_t x = (uint8_t)(i / 8);
        uint8_t y = (uint8_t)((x + 1 + i / 4 % 2) % AXES);
        int8_t signs[] = {i & 1 ? -1 : 1, i & 2 ? -1 : 1, kit_popcount(i & 7) % 2 ? -1 : 1};
        rotations[i] =
            (struct rotation){{x, y, (uint8_t)(AXES - x - y)}, {signs[0], signs[1], signs[2]}};
    }
}

static size_t pairs_of(const struct scanner *scanner)
{
    return scanner->count * (scanner->count - 1) / 2;
}

static void parse(struct survey *survey)
{
    struct kit_run *run = survey->run;
    struct vector *beacon = KIT_NEW(run, struct vector, kit_count_byte(run, ',') / 2 + 1);
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_accept_literal(&scan, "\n")) {
        kit_expect_literal(&scan, "--- scanner ");
        kit_parse_uint(&scan, UINT32_MAX);
        kit_expect_literal(&scan, " ---\n");
        struct scanner scanner = {.beacons = beacon};
        for (; kit_has_input(&scan) && *scan.cursor != '\n'; beacon++, scanner.count++) {
            for (unsigned axis = 0; axis < AXES; axis++) {
                beacon->at[axis] = (int32_t)kit_parse_int(&scan, -RANGE, RANGE);
                kit_expect_literal(&scan, axis + 1 < AXES ? "," : "\n");
            }
        }
        if (scanner.count == 0)
            kit_reject_unexpected(run, scan.cursor, "a beacon");
        survey->segment_count += KIT_MAX(pairs_of(&scanner), 1U);
        if (survey->segment_count > MAX_SEGMENTS)
            kit_reject_input(run, nullptr,
                             "the reports are beyond this solver's limit of %d pairs of beacons",
                             MAX_SEGMENTS);
        KIT_PUSH(run, &survey->scanners, scanner);
    }
}

static struct segment **slot_of(const struct survey *survey, uint32_t square)
{
    return &survey->index[kit_hash_key(square) >> survey->shift];
}

static void index_segments(struct survey *survey)
{
    unsigned bits = kit_find_highest_bit(survey->segment_count) + 2;
    survey->shift = 64 - bits;
    survey->index = KIT_NEW_ZEROED(survey->run, struct segment *, (size_t)1 << bits);
    struct segment *segment = KIT_NEW(survey->run, struct segment, survey->segment_count);
    for (uint32_t id = 0; id < survey->scanners.count; id++) {
        struct scanner *scanner = &survey->scanners.items[id];
        scanner->segments = segment;
        for (struct vector *a = scanner->beacons; a < scanner->beacons + scanner->count; a++) {
            for (const struct vector *b = scanner->beacons; b < a; b++) {
                uint32_t square = (uint32_t)dot(moved(*a, *b, -1), moved(*a, *b, -1));
                if (square == 0)
                    kit_reject_input(survey->run, nullptr,
                                     "a scanner reports the beacon %d,%d,%d twice", a->at[0],
                                     a->at[1], a->at[2]);
                *segment = (struct segment){{a, b}, square, id, *slot_of(survey, square)};
                *slot_of(survey, square) = segment++;
            }
        }
    }
}

static uint64_t key_of(struct pose pose)
{
    uint64_t key = (uint64_t)pose.scanner * ROTATIONS + pose.rotation;
    for (unsigned axis = 0; axis < AXES; axis++)
        key = key * (4 * RANGE + 1) + (uint64_t)(pose.offset.at[axis] + 2 * RANGE);
    return key;
}

typedef KIT_ARRAY(struct pose) pose_list;

/* Votes for each pose that lays the other segment on the known one, and lists those elected. */
static void vote(struct survey *survey, const struct segment *known, const struct segment *other,
                 struct kit_map *votes, pose_list *elected)
{
    struct vector wanted = moved(*known->ends[0], *known->ends[1], -1);
    struct vector given = moved(*other->ends[0], *other->ends[1], -1);
    for (unsigned i = 0; i < ROTATIONS; i++) {
        const struct rotation *rotation = &survey->rotations[i];
        /* Vectors of one length are equal or opposite if their product is as large as it can be. */
        int32_t product = dot(turned(given, rotation), wanted);
        if ((uint32_t)__builtin_abs(product) != known->square)
            continue;
        struct vector end = turned(*other->ends[product < 0], rotation);
        struct pose pose = {other->scanner, i, moved(*known->ends[0], end, -1)};
        if (++*kit_map_put(votes, key_of(pose)) == VOTES)
            KIT_PUSH(survey->run, elected, pose);
        survey->steps++;
    }
}

/* The poses of the scanners that overlap this one, but for those compared with it before. */
static pose_list overlaps(struct survey *survey, struct scanner *scanner)
{
    struct kit_map votes = kit_create_map(survey->run, 0);
    pose_list elected = {0};
    scanner->state = COMPARED;
    for (size_t i = 0; i < scanner->count; i++)
        scanner->beacons[i] = turned(scanner->beacons[i], &survey->rotations[scanner->rotation]);
    for (size_t i = 0; i < pairs_of(scanner) && survey->steps <= MAX_STEPS; i++) {
        const struct segment *known = &scanner->segments[i];
        for (struct segment *other = *slot_of(survey, known->square); other; other = other->next) {
            if (other->square == known->square &&
                survey->scanners.items[other->scanner].state != COMPARED)
                vote(survey, known, other, &votes, &elected);
            survey->steps++;
        }
    }
    return elected;
}

/* Returns false if the scanner has another pose already. */
static bool place(struct survey *survey, struct vector origin, struct pose pose)
{
    struct scanner *scanner = &survey->scanners.items[pose.scanner];
    struct vector position = moved(origin, pose.offset, 1);
    if (scanner->state != LOST)
        return pose.rotation == scanner->rotation && same(position, scanner->position);
    scanner->rotation = pose.rotation;
    scanner->position = position;
    scanner->state = PLACED;
    KIT_PUSH(survey->run, &survey->placed, pose.scanner);
    return true;
}

/* Returns why the scanners cannot all be placed, or nullptr. */
static const char *place_all(struct survey *survey)
{
    place(survey, (struct vector){0}, (struct pose){0});
    for (size_t i = 0; i < survey->placed.count; i++) {
        struct scanner *scanner = &survey->scanners.items[survey->placed.items[i]];
        pose_list poses = overlaps(survey, scanner);
        if (survey->steps > MAX_STEPS)
            return "the search is beyond this solver's limit of five million steps";
        for (size_t j = 0; j < poses.count; j++)
            if (!place(survey, scanner->position, poses.items[j]))
                return "a scanner shares twelve beacons with the others in more than one way";
    }
    if (survey->placed.count < survey->scanners.count)
        return "some scanners share fewer than twelve beacons with each of the others";
    return nullptr;
}

/* Three coordinates are too many for one key, so each upright line of beacons gets a number. */
static int64_t part1(const struct survey *survey)
{
    struct kit_map lines = kit_create_map(survey->run, 0);
    struct kit_map beacons = kit_create_map(survey->run, survey->scanners.count * SHARED);
    for (size_t id = 0; id < survey->scanners.count; id++) {
        const struct scanner *scanner = &survey->scanners.items[id];
        for (size_t i = 0; i < scanner->count; i++) {
            struct vector v = moved(scanner->position, scanner->beacons[i], 1);
            uint64_t *line = kit_map_put(&lines, (uint64_t)v.at[0] << 32 | (uint32_t)v.at[1]);
            *line = *line ? *line : lines.count;
            kit_map_put(&beacons, *line << 32 | (uint32_t)v.at[2]);
        }
    }
    return (int64_t)beacons.count;
}

/* The largest distance is the largest spread along one of the four diagonals. */
static int64_t part2(const struct survey *survey)
{
    static const struct vector diagonals[] = {
        {{1, 1, 1}}, {{1, 1, -1}}, {{1, -1, 1}}, {{-1, 1, 1}}};
    int32_t largest = 0;
    for (size_t i = 0; i < KIT_LENGTH(diagonals); i++) {
        int32_t low = 0;
        int32_t high = 0;
        for (size_t id = 0; id < survey->scanners.count; id++) {
            int32_t along = dot(survey->scanners.items[id].position, diagonals[i]);
            low = KIT_MIN(low, along);
            high = KIT_MAX(high, along);
        }
        largest = KIT_MAX(largest, high - low);
    }
    return largest;
}

static void solve(struct kit_run *run)
{
    struct survey survey = {.run = run};
    parse(&survey);
    index_segments(&survey);
    list_rotations(survey.rotations);
    const char *failure = place_all(&survey);
    if (failure) {
        kit_report_no_answers(run, "%s", failure);
        return;
    }
    kit_answer_int(run, 1, part1(&survey));
    if (survey.scanners.count < 2)
        kit_report_no_answer(run, 2, "there is only one scanner");
    else
        kit_answer_int(run, 2, part2(&survey));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "--- scanner %d ---"},
};

KIT_PUZZLE(.year = 2021, .day = 19, .parts = 2, .title = "Beacon Scanner")
