/* Cathode-Ray Tube: programs that are made to draw letters, and random ones run cycle by cycle. */
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>

enum { WIDTH = 40, HEIGHT = 6, PIXELS = WIDTH * HEIGHT, LETTER_WIDTH = 5 };

constexpr int64_t LARGEST_ADDEND = 1'000'000'000'000;

/* The sprite starts on the first two pixels, so only the first OPENERS letters can begin a word. */
enum { OPENERS = 6 };
static const char alphabet[] = "BEFPRZACGHJKLU";
static const char *const shapes[HEIGHT] = {
    "###  #### #### ###  ###  ####  ##   ##   ##  #  #   ## #  # #    #  # ",
    "#  # #    #    #  # #  #    # #  # #  # #  # #  #    # # #  #    #  # ",
    "###  ###  ###  #  # #  #   #  #  # #    #    ####    # ##   #    #  # ",
    "#  # #    #    ###  ###   #   #### #    # ## #  #    # # #  #    #  # ",
    "#  # #    #    #    # #  #    #  # #  # #  # #  # #  # # #  #    #  # ",
    "###  #### #    #    #  # #### #  #  ##   ### #  #  ##  #  # ####  ##  ",
};

struct device {
    int64_t x;
    int cycles;
    int64_t strength;
    struct buffer screen;
};

static void tick(struct device *device)
{
    int column = device->cycles++ % WIDTH;
    if (device->cycles > PIXELS)
        return;
    if (device->cycles % WIDTH == 20)
        device->strength += device->cycles * device->x;
    if (column == 0)
        buffer_append_separator(&device->screen, "\n");
    buffer_append_string(&device->screen, llabs(device->x - column) <= 1 ? "#" : ".");
}

static void noop(struct sample *sample, struct device *device)
{
    buffer_append_string(&sample->text, "noop\n");
    tick(device);
}

static void addx(struct sample *sample, struct device *device, int64_t addend)
{
    buffer_append_format(&sample->text, "addx %" PRId64 "\n", addend);
    tick(device);
    tick(device);
    device->x += addend;
}

static bool lit(const int *word, int pixel)
{
    int column = pixel % WIDTH;
    int letter = word[column / LETTER_WIDTH];
    return shapes[pixel / WIDTH][letter * LETTER_WIDTH + column % LETTER_WIDTH] == '#';
}

/* Each addx puts the sprite where the next two pixels need it. */
static void write_word(struct sample *sample, struct device *device)
{
    static const int offsets[2][2] = {{5, 2}, {-1, 0}}; /* by whether each pixel is lit */
    int word[WIDTH / LETTER_WIDTH];
    struct buffer letters = {0};
    for (size_t i = 0; i < LENGTH(word); i++) {
        word[i] = random_next_int(&sample->random, 0, i == 0 ? OPENERS - 1 : sizeof alphabet - 2);
        buffer_append(&letters, &alphabet[word[i]], 1);
    }
    for (int pixel = 2; pixel < PIXELS; pixel += 2) {
        int x = pixel % WIDTH + offsets[lit(word, pixel)][lit(word, pixel + 1)];
        addx(sample, device, x - device->x);
    }
    while (device->cycles < (sample->size == SAMPLE_LARGE ? 14 * PIXELS : PIXELS))
        noop(sample, device);
    sample->parts[1] = buffer_detach(&letters);
}

static void scribble(struct sample *sample, struct device *device)
{
    struct random *random = &sample->random;
    bool extreme = random_next_bool(random, 10);
    for (int cycles = random_next_int(random, 215, 250); device->cycles < cycles;) {
        if (random_next_bool(random, 30))
            noop(sample, device);
        else
            addx(sample, device,
                 extreme ? LARGEST_ADDEND : random_next_int(random, -2, 41) - device->x);
    }
    if (device->cycles >= PIXELS)
        sample->parts[1] = buffer_detach(&device->screen);
}

static void generate(struct sample *sample)
{
    struct device device = {.x = 1};
    if (sample->round % 2 == 0)
        write_word(sample, &device);
    else
        scribble(sample, &device);
    if (device.cycles >= 220)
        sample_set_answer(sample, 1, device.strength);
    buffer_free(&device.screen);
}

/* The register is 1 + 2^62 from cycle 3 on, and the sampled cycles add up to 720. */
static void strength_passes_64_bits(void **)
{
    struct sample sample = {0};
    buffer_append_format(&sample.text, "addx %" PRId64 "\n", INT64_C(1) << 62);
    for (int cycle = 2; cycle < PIXELS; cycle++)
        buffer_append_string(&sample.text, "noop\n");
    struct outcome outcome = solver_run((struct puzzle){2022, 10}, sample.text.data, nullptr);
    assert_string_equal(outcome.parts[0], "3320413933267719291600");
    outcome_free(&outcome);
    sample_free(&sample);
}

/* The sprite stays on the first three pixels of each row. */
static void draws_the_screen(void **)
{
    struct buffer text = {0};
    for (int cycle = 0; cycle < PIXELS; cycle++)
        buffer_append_string(&text, "noop\n");
    struct outcome outcome = solver_run_with_picture((struct puzzle){2022, 10}, text.data, nullptr);
    assert_contains(outcome.picture, "M0 5h3");
    assert_contains(outcome.picture, "</svg>\n");
    outcome_free(&outcome);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(strength_passes_64_bits),
    cmocka_unit_test(draws_the_screen),
};

MODEL(.puzzle = {2022, 10}, .rounds = 200, .generate = generate, .supports_sizes = true,
      EXTRA_TESTS(more))
