#include "adventctl/report/pictures.h"

#include "base/strings.h"
#include "runner/runtime.h"
#include "runner/solver_run.h"

#include <string.h>

enum {
    MAX_PICTURES_PER_PUZZLE = 3,
    MAX_PICTURES = 24,
    MAX_PICTURE_BYTES = 1 << 20,
    TIMEOUT_MS = 5000
};

/*
 * Runs `solver` on `text`. Returns the SVG, which the caller frees, or nullptr if the solver draws
 * no picture or the picture exceeds MAX_PICTURE_BYTES.
 */
static char *draw_picture(struct runtime *runtime, const struct solver *solver, const char *text)
{
    struct input *input = input_new(text, strlen(text), nullptr);
    struct solver_run run = {.pool = runtime->pool,
                             .solver = solver,
                             .input = input,
                             .priority = PRIORITY_NEW,
                             .picture_requested = true};
    solver_run_execute(&run);
    const char *svg = run.outcome.picture;
    char *svg_copy = svg && strlen(svg) <= MAX_PICTURE_BYTES ? string_copy(svg) : nullptr;
    outcome_free(&run.outcome);
    input_release(input);
    return svg_copy;
}

/*
 * Returns false if the first input of the same puzzle as the element at `index` produced no
 * picture. Only a run reveals whether a solver draws, so the first input decides for the puzzle's
 * other inputs.
 */
static bool may_have_picture(const picture_list *pictures, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (puzzle_is_equal(pictures->items[i].puzzle, pictures->items[index].puzzle))
            return pictures->items[i].svg != nullptr;
    return true;
}

static void draw_pictures(struct runtime *runtime, struct db *db, picture_list *pictures)
{
    for (size_t i = 0, drawn_count = 0; i < pictures->count && drawn_count < MAX_PICTURES; i++) {
        struct picture *picture = &pictures->items[i];
        const struct solver *solver =
            catalog_find_next_solver(runtime->catalog, picture->puzzle, nullptr);
        if (!solver || !may_have_picture(pictures, i))
            continue;
        AUTO_FREE char *text = query_input_text(db, picture->file);
        picture->svg = text ? draw_picture(runtime, solver, text) : nullptr;
        drawn_count += picture->svg != nullptr;
    }
}

picture_list pictures_draw(struct db *db, struct puzzle filter)
{
    picture_list pictures = {0};
    struct cursor rows = query_inputs(db, filter, MAX_PICTURES_PER_PUZZLE);
    for (struct input_row row; cursor_read_input(&rows, &row);)
        ARRAY_PUSH(&pictures, (struct picture){row.puzzle, string_copy(row.file)});

    struct config *config = config_create_default();
    config->limits.timeout_ms = TIMEOUT_MS;
    struct runtime runtime;
    if (pictures.count > 0 && runtime_open(&runtime, config)) {
        draw_pictures(&runtime, db, &pictures);
        runtime_close(&runtime);
    }
    config_release(config);
    return pictures;
}

void pictures_free(picture_list *pictures)
{
    for (size_t i = 0; i < pictures->count; i++) {
        free(pictures->items[i].file);
        free(pictures->items[i].svg);
    }
    free(pictures->items);
}
