/* Cosmic Expansion, with the galaxies moved and every pair measured. Small inputs only. */
#include "support/model.h"

enum { MAX_WIDTH = 80, MAX_HEIGHT = 10 };

struct image {
    int galaxies[MAX_WIDTH * MAX_HEIGHT][2]; /* x and y */
    int count;
    bool occupied[2][MAX_WIDTH]; /* columns and rows */
};

static int64_t total_length(const struct image *image, int64_t factor)
{
    int64_t total = 0;
    for (int axis = 0; axis < 2; axis++) {
        int64_t places[MAX_WIDTH] = {0};
        for (int i = 1; i < MAX_WIDTH; i++)
            places[i] = places[i - 1] + (image->occupied[axis][i - 1] ? 1 : factor);
        for (int i = 0; i < image->count; i++)
            for (int j = 0; j < i; j++)
                total += llabs(places[image->galaxies[i][axis]] - places[image->galaxies[j][axis]]);
    }
    return total;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int width = random_next_int(random, 1, MAX_WIDTH);
    int height = random_next_int(random, 1, MAX_HEIGHT);
    int density = random_next_int(random, 0, sample->round % 4 ? 10 : 100);
    struct image image = {0};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool galaxy = random_next_bool(random, density);
            buffer_append_string(&sample->text, galaxy ? "#" : ".");
            if (!galaxy)
                continue;
            image.occupied[0][x] = image.occupied[1][y] = true;
            image.galaxies[image.count][0] = x;
            image.galaxies[image.count++][1] = y;
        }
        buffer_append_string(&sample->text, "\n");
    }
    int factor = random_next_int(random, 1, 1000);
    parameter_values_set(&sample->params, "factor", factor, 0);
    sample_set_answer(sample, 1, total_length(&image, 2));
    sample_set_answer(sample, 2, total_length(&image, factor));
}

MODEL(.puzzle = {2023, 11}, .rounds = 500, .generate = generate)
