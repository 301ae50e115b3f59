#include "y2022d22.h"

#include "kit/svg.h"

#include <inttypes.h>

/* Lengths are whole numbers, so a cell is many units wide: even a small map needs fine lines. */
enum { CELL = 1000, SHADES = 24 };

#define BACKGROUND "#0d1526"
#define FLOOR "#1c2b47"
#define WALL "#64779b"
#define INK "#e8eef8"
#define START "#5eead4"
#define END "#ffd166"

/* A net has 14 outer edges, which meet in pairs. */
static const char *const seam_colours[] = {"#ff6b6b", "#ffa94d", "#f4e04d", "#69db7c",
                                           "#4dabf7", "#b197fc", "#f783d0"};

struct canvas {
    struct kit_svg svg;
    const struct kit_padded_grid *map;
    int64_t em; /* the size of the lettering, and the measure of all that is not on the map */
};

static struct kit_point centre_of(const struct canvas *canvas, struct place place)
{
    return kit_move_point((struct kit_point){CELL / 2, CELL / 2}, point_of(canvas->map, place.cell),
                          CELL);
}

/* The part of a ray between two distances from its origin. */
static void add_line(struct canvas *canvas, struct kit_point origin, enum kit_direction facing,
                     int64_t from, int64_t to)
{
    struct kit_point step = kit_get_step(facing);
    struct kit_point start = kit_move_point(origin, step, from);
    kit_svg_append(&canvas->svg, "M%" PRId64 " %" PRId64 "l%" PRId64 " %" PRId64, start.x, start.y,
                   step.x * (to - from), step.y * (to - from));
}

static void draw_cells(struct canvas *canvas, const char *cells, const char *attributes)
{
    struct kit_grid grid = kit_get_interior(canvas->map);
    kit_svg_append(&canvas->svg, "<g transform=\"scale(%d)\">\n", CELL);
    kit_svg_draw_grid(&canvas->svg, &grid, (struct kit_cell_style[]){{cells, attributes}, {0}});
    kit_svg_append(&canvas->svg, "</g>\n");
}

static void draw_faces(struct canvas *canvas, const struct cube *cube)
{
    int64_t side = cube->size * CELL;
    kit_svg_begin_path(&canvas->svg,
                       "fill=\"" FLOOR "\" stroke=\"" WALL "\" stroke-width=\"%" PRId64 "\"",
                       canvas->em / 16);
    for (const struct kit_point *at = cube->corners; at < cube->corners + FACES; at++)
        kit_svg_append(&canvas->svg,
                       "M%" PRId64 " %" PRId64 "h%" PRId64 "v%" PRId64 "h%" PRId64 "z",
                       at->x * CELL, at->y * CELL, side, side, -side);
    kit_svg_end_path(&canvas->svg);
}

/* A band along the outside of one edge, and its letter. */
static void draw_edge(struct canvas *canvas, const struct cube *cube, int face,
                      enum kit_direction edge, int pair)
{
    int64_t em = canvas->em;
    int64_t half = cube->size * CELL / 2;
    struct kit_point centre =
        kit_move_point((struct kit_point){half, half}, cube->corners[face], CELL);
    struct kit_point middle = kit_move_point(centre, kit_get_step(edge), half + em / 3);
    kit_svg_begin_path(&canvas->svg, "class=\"seam\" stroke=\"%s\" stroke-width=\"%" PRId64 "\"",
                       seam_colours[pair], em / 3);
    add_line(canvas, middle, kit_turn_right(edge, 1), em / 3 - half, half - em / 3);
    kit_svg_end_path(&canvas->svg);

    struct kit_point label = kit_move_point(middle, kit_get_step(edge), em);
    kit_svg_append(&canvas->svg,
                   "<text x=\"%" PRId64 "\" y=\"%" PRId64 "\" fill=\"%s\" text-anchor=\"middle\" "
                   "font-weight=\"bold\">%c</text>\n",
                   label.x, label.y + em / 3, seam_colours[pair], 'A' + pair);
}

static void draw_seams(struct canvas *canvas, const struct cube *cube)
{
    int pair = 0;
    for (int face = 0; face < FACES; face++) {
        for (enum kit_direction edge = KIT_RIGHT; edge < KIT_DIRECTION_COUNT; edge++) {
            struct seam seam = cube->seams[face][edge];
            struct kit_point next =
                kit_move_point(cube->corners[face], kit_get_step(edge), cube->size);
            if (seam.face < face || kit_is_same_point(next, cube->corners[seam.face]))
                continue;
            draw_edge(canvas, cube, face, edge, pair);
            draw_edge(canvas, cube, seam.face, kit_turn_right(seam.facing, 2), pair++);
        }
    }
}

/* From the colour of START to that of END. */
static unsigned shade_colour(unsigned shade)
{
    static const unsigned ends[3][2] = {{0x5e, 0xff}, {0xea, 0xd1}, {0xd4, 0x66}};
    unsigned colour = 0;
    for (size_t i = 0; i < KIT_LENGTH(ends); i++)
        colour = colour << 8 | (ends[i][0] * (SHADES - shade) + ends[i][1] * shade) / SHADES;
    return colour;
}

/* A leg that wraps is drawn up to the edge, and so is the start of the next. */
static void draw_legs(struct canvas *canvas, const struct trail *trail)
{
    const struct leg *legs = trail->legs.items;
    size_t count = trail->legs.count;
    int64_t width = KIT_MAX(KIT_MIN(CELL / 3, canvas->em / 4), canvas->em / 24);
    for (unsigned shade = 0; shade < SHADES; shade++) {
        kit_svg_begin_path(&canvas->svg,
                           "class=\"walk\" stroke=\"#%06x\" stroke-width=\"%" PRId64 "\"",
                           shade_colour(shade), width);
        for (size_t i = count * shade / SHADES; i < count * (shade + 1) / SHADES; i++) {
            int64_t before = i > 0 && legs[i - 1].wraps ? CELL / 2 : 0;
            int64_t after = (int64_t)legs[i].steps * CELL + (legs[i].wraps ? CELL / 2 : 0);
            add_line(canvas, centre_of(canvas, legs[i].from), legs[i].from.facing, -before, after);
        }
        kit_svg_end_path(&canvas->svg);
    }
}

/* A disc with an arrow in it. */
static void draw_marker(struct canvas *canvas, struct kit_point at, enum kit_direction facing,
                        const char *colour)
{
    kit_svg_append(&canvas->svg,
                   "<g transform=\"translate(%" PRId64 " %" PRId64 ") rotate(%d) scale(%" PRId64
                   ")\">"
                   "<circle r=\".62\" fill=\"%s\" stroke=\"" BACKGROUND "\" stroke-width=\".2\"/>"
                   "<path fill=\"" BACKGROUND "\" d=\"M.38 0L-.26 .3L-.12 0L-.26 -.3z\"/></g>\n",
                   at.x, at.y, 90 * (int)facing, canvas->em, colour);
}

static void draw_stop(struct canvas *canvas, struct place place, const char *name,
                      const char *colour, struct kit_point key)
{
    struct kit_point at = point_of(canvas->map, place.cell);
    draw_marker(canvas, centre_of(canvas, place), place.facing, colour);
    draw_marker(canvas, key, place.facing, colour);
    kit_svg_append(&canvas->svg,
                   "<text x=\"%" PRId64 "\" y=\"%" PRId64 "\">%s: row %" PRId64 ", column %" PRId64
                   "</text>\n",
                   key.x + canvas->em, key.y + canvas->em / 3, name, at.y + 1, at.x + 1);
}

void draw_walk(const struct kit_padded_grid *map, const struct cube *cube,
               const struct trail *trail, struct place end)
{
    int64_t width = (int64_t)map->width * CELL;
    int64_t height = (int64_t)map->height * CELL;
    int64_t em = KIT_MAX(width, height) / 48;
    struct kit_view_box whole = {-2 * em, -2 * em, KIT_MAX(width, 34 * em) + 4 * em,
                                 height + 6 * em};
    const char *title = cube ? "Monkey Map: the walk over the cube" : "Monkey Map: the flat walk";
    struct canvas canvas = {kit_create_svg(trail->run, title, whole, BACKGROUND), map, em};
    kit_svg_append(&canvas.svg,
                   "<g fill=\"" INK "\" font-family=\"sans-serif\" font-size=\"%" PRId64 "\" "
                   "stroke-linecap=\"round\">\n",
                   em);

    if (cube) {
        draw_faces(&canvas, cube);
        draw_seams(&canvas, cube);
    } else {
        draw_cells(&canvas, ".#", "fill=\"" FLOOR "\"");
    }
    draw_cells(&canvas, "#", "fill=\"" WALL "\"");
    draw_legs(&canvas, trail);
    draw_stop(&canvas, trail->legs.items[0].from, "Start", START,
              (struct kit_point){em / 2, height + 7 * em / 2});
    draw_stop(&canvas, end, "End", END, (struct kit_point){18 * em, height + 7 * em / 2});
    kit_svg_append(&canvas.svg, "</g>\n");
    kit_svg_finish(&canvas.svg);
    if (trail->legs.count == MAX_LEGS)
        kit_add_note(trail->run, "the picture shows the walk's first %d straight pieces", MAX_LEGS);
}
