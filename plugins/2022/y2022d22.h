/* What the walk, the cube and the picture of 2022 day 22 share. Off the map lie spaces. */
#ifndef Y2022D22_H
#define Y2022D22_H

#include "kit/array.h"
#include "kit/padded_grid.h"

enum { FACES = 6, MAX_LEGS = 100'000 };

struct place {
    size_t cell;
    enum kit_direction facing;
};

/* What lies over one edge of a face. */
struct seam {
    int face;
    enum kit_direction facing; /* of one who comes onto it */
};

struct cube {
    int64_t size;                    /* the side of a face */
    struct kit_point corners[FACES]; /* each face's top left tile */
    struct seam seams[FACES][KIT_DIRECTION_COUNT];
};

/* A straight piece of the walk. */
struct leg {
    struct place from;
    size_t steps;
    bool wraps; /* it goes on over the edge of the map, to where the next leg starts */
};

struct trail {
    const struct kit_run *run;
    KIT_ARRAY(struct leg) legs; /* the first MAX_LEGS, and at least one */
};

/* The inverse of kit_get_cell_index(). */
struct kit_point point_of(const struct kit_padded_grid *map, size_t cell);

/* False if the map, which has that many tiles, is not the net of a cube. */
bool fold(const struct kit_padded_grid *map, size_t tiles, struct cube *cube);

/* Where one step leads from a place that faces an edge of its face. */
struct place cross_seam(const struct kit_padded_grid *map, const struct cube *cube,
                        struct place place);

/* `cube` is nullptr for a walk on the flat map. */
void draw_walk(const struct kit_padded_grid *map, const struct cube *cube,
               const struct trail *trail, struct place end);

#endif
