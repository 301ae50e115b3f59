/* Wait For It, by trying every hold. Small inputs only. */
#include "support/model.h"

static int64_t ways_to_win(int64_t time, int64_t record)
{
    int64_t ways = 0;
    for (int64_t hold = 0; hold <= time; hold++)
        ways += hold * (time - hold) > record;
    return ways;
}

static int64_t join(int64_t left, int right)
{
    for (int rest = right; rest >= 10; rest /= 10)
        left *= 10;
    return left * 10 + right;
}

/* Each record is within 1 of a distance that some hold reaches. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct buffer records = {0};
    int64_t product = 1;
    int64_t long_time = 0;
    int64_t long_record = 0;
    buffer_append_string(&sample->text, "Time:");
    for (int races = random_next_int(random, 1, 3); races > 0; races--) {
        int time = random_next_int(random, 0, 30);
        int hold = random_next_int(random, 0, time);
        int record = abs(hold * (time - hold) + random_next_int(random, -1, 1));
        buffer_append_format(&sample->text, " %3d", time);
        buffer_append_format(&records, " %3d", record);
        product *= ways_to_win(time, record);
        long_time = join(long_time, time);
        long_record = join(long_record, record);
    }
    buffer_append_format(&sample->text, "\nDistance:%s\n", records.data);
    buffer_free(&records);
    sample_set_answer(sample, 1, product);
    sample_set_answer(sample, 2, ways_to_win(long_time, long_record));
}

MODEL(.puzzle = {2023, 6}, .rounds = 500, .generate = generate)
