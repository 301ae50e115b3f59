/* Camp Cleanup, counting the sections that both elves have. */
#include "support/model.h"

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    const int sizes[] = {random_next_int(random, 1, 30), 1000, 10000};
    int sections = sample->round % 2 ? 6 : 99;
    int nested = 0;
    int overlapping = 0;
    for (int pair = 0; pair < sizes[sample->size]; pair++) {
        int first[2];
        int last[2];
        for (int elf = 0; elf < 2; elf++) {
            first[elf] = random_next_int(random, 1, sections);
            last[elf] = random_next_int(random, first[elf], sections);
            buffer_append_format(&sample->text, "%d-%d%c", first[elf], last[elf], elf ? '\n' : ',');
        }
        int shared = 0;
        for (int section = first[0]; section <= last[0]; section++)
            shared += section >= first[1] && section <= last[1];
        nested += shared == last[0] - first[0] + 1 || shared == last[1] - first[1] + 1;
        overlapping += shared > 0;
    }
    sample_set_answer(sample, 1, nested);
    sample_set_answer(sample, 2, overlapping);
}

MODEL(.puzzle = {2022, 4}, .rounds = 100, .generate = generate, .supports_sizes = true)
