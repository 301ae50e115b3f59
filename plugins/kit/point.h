/* Points in the plane and the four directions. As in text, x increases rightward and y downward. */
#ifndef KIT_POINT_H
#define KIT_POINT_H

#include "kit/scan.h"

/* These functions do not check for overflow. A solver bounds its coordinates while parsing. */
struct kit_point {
    int64_t x;
    int64_t y;
};

/* Returns -1, 0 or 1 according to the sign of `value`. */
static inline int64_t kit_get_sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

/* The directions, in clockwise order. */
enum kit_direction { KIT_RIGHT, KIT_DOWN, KIT_LEFT, KIT_UP, KIT_DIRECTION_COUNT };

/*
 * Returns `direction` rotated clockwise by `right_turns` quarter turns: 2 reverses, 3 turns left.
 */
static inline enum kit_direction kit_turn_right(enum kit_direction direction, unsigned right_turns)
{
    return (direction + right_turns) % KIT_DIRECTION_COUNT;
}

/* Returns the unit vector of `direction`. */
static inline struct kit_point kit_get_step(enum kit_direction direction)
{
    static const struct kit_point steps[KIT_DIRECTION_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return steps[direction];
}

static inline struct kit_point kit_move_point(struct kit_point point, struct kit_point step,
                                              int64_t step_count)
{
    return (struct kit_point){point.x + step.x * step_count, point.y + step.y * step_count};
}

static inline bool kit_is_same_point(struct kit_point a, struct kit_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t kit_get_manhattan_distance(struct kit_point a, struct kit_point b)
{
    return __builtin_llabs(a.x - b.x) + __builtin_llabs(a.y - b.y);
}

/* Returns a kit_map key for `point`. Keys are unique while the coordinates fit in 32 bits. */
static inline uint64_t kit_get_point_key(struct kit_point point)
{
    return (uint64_t)point.y << 32 | (uint32_t)point.x;
}

/* An axis-aligned bounding box. `min` is its top left point and `max` its bottom right point. */
struct kit_box {
    struct kit_point min;
    struct kit_point max;
};

/* Returns the smallest box that contains both `box` and `point`. */
static inline struct kit_box kit_extend_box(struct kit_box box, struct kit_point point)
{
    return (struct kit_box){{KIT_MIN(box.min.x, point.x), KIT_MIN(box.min.y, point.y)},
                            {KIT_MAX(box.max.x, point.x), KIT_MAX(box.max.y, point.y)}};
}

/* Parses x, `separator` and y. Both coordinates must be from `min` to `max`. */
[[gnu::always_inline]] static inline struct kit_point
kit_parse_point(struct kit_scanner *scanner, const char *separator, int64_t min, int64_t max)
{
    int64_t x = kit_parse_int(scanner, min, max);
    kit_expect_literal(scanner, separator);
    return (struct kit_point){x, kit_parse_int(scanner, min, max)};
}

/* Parses one of the four `symbols`, given in enum order, such as "RDLU", "ESWN" or ">v<^". */
static inline enum kit_direction kit_parse_direction(struct kit_scanner *scanner,
                                                     const char *symbols)
{
    char c = *scanner->cursor;
    unsigned direction = (c == symbols[1]) + 2U * (c == symbols[2]) + 3U * (c == symbols[3]);
    if (KIT_UNLIKELY(c != symbols[direction]))
        kit_reject_character(scanner->run, scanner->cursor, symbols);
    scanner->cursor++;
    return direction;
}

#endif
