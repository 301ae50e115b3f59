/*
 * Each face gets a pose in space, found by tipping its neighbour's over the edge that they share
 * on the map. The poses then say which face lies over any edge, shared on the map or not.
 */
#include "y2022d22.h"

#include <math.h>

/* Directions in space: 1, 2 and 3 are the axes, and their negatives the opposite ways. */
struct pose {
    int outward; /* 0 until the face has been reached */
    int toward[KIT_DIRECTION_COUNT];
};

struct kit_point point_of(const struct kit_padded_grid *map, size_t cell)
{
    cell -= kit_get_cell_index(map, 0, 0);
    return (struct kit_point){(int64_t)(cell % (map->width + 1)),
                              (int64_t)(cell / (map->width + 1))};
}

/* The face that holds a point, or FACES. */
static int face_at(const struct cube *cube, struct kit_point point)
{
    int face = 0;
    while (face < FACES && ((uint64_t)(point.x - cube->corners[face].x) >= (uint64_t)cube->size ||
                            (uint64_t)(point.y - cube->corners[face].y) >= (uint64_t)cube->size))
        face++;
    return face;
}

static bool is_whole_face(const struct kit_padded_grid *map, size_t x, size_t y, size_t size)
{
    for (size_t row = y; row < y + size; row++)
        if (memchr(map->cells + kit_get_cell_index(map, x, row), ' ', size))
            return false;
    return true;
}

/* Six whole faces of the size that the count of tiles gives leave no tile over. */
static bool find_faces(const struct kit_padded_grid *map, size_t tiles, struct cube *cube)
{
    cube->size = lround(sqrt((double)tiles / (double)FACES));
    size_t size = (size_t)cube->size;
    if (FACES * size * size != tiles)
        return false;
    size_t left = map->width;
    for (size_t y = 0; y < map->height; y++) {
        size_t indent = strspn(map->cells + kit_get_cell_index(map, 0, y), " ");
        left = KIT_MIN(left, indent);
    }
    int count = 0;
    for (size_t y = 0; y + size <= map->height; y += size)
        for (size_t x = left; x + size <= map->width; x += size)
            if (is_whole_face(map, x, y, size))
                cube->corners[count++] = (struct kit_point){(int64_t)x, (int64_t)y};
    return count == FACES;
}

static struct pose tipped(struct pose pose, enum kit_direction facing)
{
    struct pose next = pose;
    next.outward = pose.toward[facing];
    next.toward[facing] = -pose.outward;
    next.toward[kit_turn_right(facing, 2)] = pose.outward;
    return next;
}

/* Gives a face its pose, and those that hang together with it theirs. */
static void set_poses(const struct cube *cube, struct pose poses[FACES], int face, struct pose pose)
{
    poses[face] = pose;
    for (enum kit_direction facing = KIT_RIGHT; facing < KIT_DIRECTION_COUNT; facing++) {
        int next =
            face_at(cube, kit_move_point(cube->corners[face], kit_get_step(facing), cube->size));
        if (next < FACES && poses[next].outward == 0)
            set_poses(cube, poses, next, tipped(pose, facing));
    }
}

/* Over an edge lies the face that looks that way; on it one walks away from the face left. */
static bool find_seam(const struct pose poses[FACES], int from, enum kit_direction edge,
                      struct seam *seam)
{
    for (int face = 0; face < FACES; face++) {
        if (poses[face].outward != poses[from].toward[edge])
            continue;
        *seam = (struct seam){face, KIT_RIGHT};
        while (poses[face].toward[seam->facing] != -poses[from].outward)
            seam->facing++;
        return true;
    }
    return false;
}

bool fold(const struct kit_padded_grid *map, size_t tiles, struct cube *cube)
{
    if (!find_faces(map, tiles, cube))
        return false;
    struct pose poses[FACES] = {0};
    set_poses(cube, poses, 0, (struct pose){3, {1, 2, -1, -2}});

    /* Where faces overlap or lie apart, a side of the cube stays open, and a seam is missing. */
    for (int face = 0; face < FACES; face++)
        for (enum kit_direction edge = KIT_RIGHT; edge < KIT_DIRECTION_COUNT; edge++)
            if (!find_seam(poses, face, edge, &cube->seams[face][edge]))
                return false;
    return true;
}

/* Folding mirrors nothing, so one's distance from the edge on the left stays as it is. */
struct place cross_seam(const struct kit_padded_grid *map, const struct cube *cube,
                        struct place place)
{
    struct kit_point at = point_of(map, place.cell);
    int face = face_at(cube, at);
    int64_t last = cube->size - 1;
    int64_t x = at.x - cube->corners[face].x;
    int64_t y = at.y - cube->corners[face].y;
    int64_t lane = (int64_t[]){y, last - x, last - y, x}[place.facing];

    struct seam seam = cube->seams[face][place.facing];
    x = cube->corners[seam.face].x + (int64_t[]){0, last - lane, last, lane}[seam.facing];
    y = cube->corners[seam.face].y + (int64_t[]){lane, 0, last - lane, last}[seam.facing];
    return (struct place){kit_get_cell_index(map, (size_t)x, (size_t)y), seam.facing};
}
