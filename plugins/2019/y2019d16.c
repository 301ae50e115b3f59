/*
 * 2019 day 16, Flawed Frequency Transmission.
 *
 * A new digit depends only on the old ones from its own place on, and adds and subtracts whole runs
 * of them, each a difference of two suffix sums.
 *
 * In the second half of a signal a phase is just the suffix sum. After k phases, the digit r places
 * further on then counts C(r + k - 1, r) times. Modulo 2 and modulo 5 these weights repeat and are
 * mostly 0 (Lucas's theorem), and the signal repeats too, so few terms remain. A message that
 * starts in the first half takes the phases one by one, as part 1 does.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum { MESSAGE = 8, OFFSET_DIGITS = 7, REPEATS = 10000, DEFAULT_PHASES = 100 };
enum {
    MAX_DIGITS = 30'000'000 /* in a phase */,
    MAX_STEPS = 1'000'000'000 /* each over two runs */
};

static const struct adventd_param params[] = {
    KIT_PARAM("phases", DEFAULT_PHASES, 1, 10000, "the phases of both parts"),
};

struct signal {
    struct kit_span period;
    size_t length;
    size_t offset; /* of the message; the digits before it do not matter */
};

static unsigned digit_at(const struct signal *signal, size_t place)
{
    return (unsigned)(signal->period.start[place % signal->period.length] - '0');
}

/* The `count` digits start at place `offset`, and `sums` has room for one more. */
static void run_phase(uint8_t *digits, size_t count, size_t offset, int32_t *sums)
{
    int32_t sum = sums[count] = 0;
    for (size_t i = count; i-- > 0;)
        sums[i] = sum += digits[i];
    size_t i = 0;
    for (size_t run = offset + 1; i + 2 * run < count; i++, run++) {
        int32_t total = 0;
        size_t at = i;
        for (; at + 3 * run < count; at += 4 * run)
            total += sums[at] - sums[at + run] - sums[at + 2 * run] + sums[at + 3 * run];
        total += sums[KIT_MIN(at, count)] - sums[KIT_MIN(at + run, count)] -
                 sums[KIT_MIN(at + 2 * run, count)];
        digits[i] = (uint8_t)((uint32_t)__builtin_abs(total) % 10);
    }
    /* From a third of the way on, a digit is the sum of one run. */
    for (size_t run = offset + i + 1; i + run < count; i++, run++)
        digits[i] = (uint8_t)((uint32_t)(sums[i] - sums[i + run]) % 10);
    for (; i < count; i++)
        digits[i] = (uint8_t)((uint32_t)sums[i] % 10);
}

static bool is_within_limits(const struct signal *signal, size_t phases)
{
    if (signal->length - signal->offset > MAX_DIGITS)
        return false;
    size_t steps = 0;
    for (size_t place = signal->offset; place < signal->length; place++)
        steps += 1 + (signal->length - place) / (4 * (place + 1));
    return steps * phases <= MAX_STEPS;
}

static void answer_by_phases(const struct kit_run *run, int part, const struct signal *signal,
                             size_t phases)
{
    if (!is_within_limits(signal, phases)) {
        kit_report_no_answer(run, part,
                             "the phases are beyond this solver's limit of %d digits and %d steps",
                             MAX_DIGITS, MAX_STEPS);
        return;
    }
    size_t count = signal->length - signal->offset;
    uint8_t *digits = KIT_NEW(run, uint8_t, count);
    int32_t *sums = KIT_NEW(run, int32_t, count + 1);
    for (size_t i = 0; i < count; i++)
        digits[i] = (uint8_t)digit_at(signal, signal->offset + i);
    for (size_t phase = 0; phase < phases; phase++)
        run_phase(digits, count, signal->offset, sums);
    char message[MESSAGE];
    for (size_t i = 0; i < MESSAGE; i++)
        message[i] = (char)('0' + digits[i]);
    kit_answer_text(run, part, message, MESSAGE);
}

/* Congruent to C(n, k) modulo a prime of at most 5. */
static size_t binomial(size_t n, size_t k, size_t prime)
{
    static const uint8_t pascal[5][5] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    size_t product = 1;
    for (; k > 0; n /= prime, k /= prime)
        product *= pascal[n % prime][k % prime];
    return product;
}

/* The sum of the digits that lie `stride` apart from `first` on. They repeat with the signal. */
static size_t strided_sum(const struct signal *signal, size_t first, size_t stride)
{
    size_t period = signal->period.length;
    size_t count = first < signal->length ? (signal->length - first - 1) / stride + 1 : 0;
    size_t laps = count / period;
    size_t rest = count % period;
    size_t advance = stride % period;
    size_t sum = 0;
    for (size_t i = 0, at = first % period; i < KIT_MIN(count, period); i++) {
        sum += (laps + (i < rest)) * (size_t)(signal->period.start[at] - '0');
        at = at + advance < period ? at + advance : at + advance - period;
    }
    return sum;
}

/* Adds the message's digits modulo a prime, times `factor`, to `sums`. */
static void add_remainders(const struct signal *signal, size_t phases, size_t prime, size_t factor,
                           size_t sums[MESSAGE])
{
    size_t stride = 1; /* the period of the weights */
    while (stride < phases)
        stride *= prime;
    for (size_t r = 0; r < stride; r++) {
        size_t weight = binomial(r + phases - 1, phases - 1, prime) % prime;
        for (size_t i = 0; weight != 0 && i < MESSAGE; i++)
            sums[i] += factor * weight * strided_sum(signal, signal->offset + i + r, stride);
    }
}

static void answer_by_weights(const struct kit_run *run, const struct signal *signal, size_t phases)
{
    size_t sums[MESSAGE] = {0};
    add_remainders(signal, phases, 2, 5, sums); /* 5 is 1 modulo 2, and 0 modulo 5 */
    add_remainders(signal, phases, 5, 6, sums); /* and 6 is the other way round */
    char message[MESSAGE];
    for (size_t i = 0; i < MESSAGE; i++)
        message[i] = (char)('0' + sums[i] % 10);
    kit_answer_text(run, 2, message, MESSAGE);
}

static void solve(struct kit_run *run)
{
    struct kit_span digits = kit_parse_single_line(run, "0-9", "a digit");
    if (digits.length < MESSAGE)
        kit_reject_input(run, digits.start + digits.length, "a signal has at least %d digits",
                         MESSAGE);
    size_t phases = (size_t)kit_get_param(run, "phases");
    if (phases == DEFAULT_PHASES && digits.length == MESSAGE)
        kit_add_note(run, "this is a short signal for %d phases; %s", DEFAULT_PHASES,
                     KIT_EXAMPLE_ADVICE("2019/16", "--param phases=4"));
    answer_by_phases(run, 1, &(struct signal){digits, digits.length, 0}, phases);

    struct signal real = {digits, digits.length * REPEATS, 0};
    for (size_t i = 0; i < OFFSET_DIGITS; i++)
        real.offset = real.offset * 10 + digit_at(&real, i);
    if (real.offset + MESSAGE > real.length)
        kit_report_no_answer(run, 2, "the message's offset leads past the end of the signal");
    else if (2 * real.offset >= real.length)
        answer_by_weights(run, &real, phases);
    else
        answer_by_phases(run, 2, &real, phases);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {550, 750},
     .alphabet_size = {8}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {8, 1000},
     .alphabet_size = {4}},
};

KIT_PUZZLE(.year = 2019, .day = 16, .parts = 2, .title = "Flawed Frequency Transmission",
           KIT_PARAMS(params))
