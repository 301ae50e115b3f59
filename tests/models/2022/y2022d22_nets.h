/*
 * Maps of six faces for the model of Monkey Map. Which of them are nets is settled by rolling a die
 * over them. A net is then folded as paper is, with no notion of space: its outline is zipped shut
 * from the inner corners.
 */
#ifndef MODELS_Y2022D22_NETS_H
#define MODELS_Y2022D22_NETS_H

#include "support/test.h"

#include <string.h>

enum { FACES = 6, LAYOUTS = 64, HEXOMINOES = 216, SEAMS = 7 };

static const int dx[] = {1, 0, -1, 0};
static const int dy[] = {0, 1, 0, -1};

/* Squares on a board of 8 by 8, as bit 8y + x, pushed into the top left corner. */
typedef uint64_t shape;

/* Columns and rows count from 0. */
struct walker {
    int x;
    int y;
    int facing;
};

struct board {
    char *cells; /* ' ', '.' or '#' */
    int width;
    int height;
    int size;             /* of a face, or 0 if the map does not fold */
    struct walker *seams; /* by cell and facing: where a step off the map leads on the cube */
};

static bool has_square(shape squares, int x, int y)
{
    return x >= 0 && x < 8 && y >= 0 && y < 8 && squares >> (8 * y + x) & 1;
}

/* Returns the set of the die's sides that touch the squares. sides[4] is down and sides[5] up. */
static unsigned roll_die(shape *squares, int x, int y, const int sides[FACES])
{
    if (!has_square(*squares, x, y))
        return 0;
    /* NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): has_square() bounds `x` and `y` */
    *squares ^= UINT64_C(1) << (8 * y + x);
    unsigned touched = 1U << sides[4];
    for (int way = 0; way < 4; way++) {
        int next[FACES];
        memcpy(next, sides, sizeof next);
        next[4] = sides[way];
        next[way] = sides[5];
        next[5] = sides[way ^ 2];
        next[way ^ 2] = sides[4];
        touched |= roll_die(squares, x + dx[way], y + dy[way], next);
    }
    return touched;
}

static bool is_net(shape squares)
{
    int x = __builtin_ctzll(squares);
    return roll_die(&squares, x, 0, (int[]){0, 1, 2, 3, 4, 5}) == (1 << FACES) - 1;
}

/* Adds to `shapes` each new one that has one square more than shapes[index]. */
static size_t add_larger(shape *shapes, size_t count, size_t index)
{
    shape squares = shapes[index] << 9;
    shape around = (squares << 1 | squares >> 1 | squares << 8 | squares >> 8) & ~squares;
    for (; around; around &= around - 1) {
        shape larger = squares | (around & -around);
        larger >>= larger & 0xFF ? 0 : 8;
        larger >>= larger & 0x0101010101010101U ? 0 : 1;
        size_t same = 0;
        while (same < count && shapes[same] != larger)
            same++;
        if (same == count)
            shapes[count++] = larger;
    }
    return count;
}

/* One of the shapes of six squares that fold into a cube, or of those that do not. */
static shape hexomino(bool net, unsigned number)
{
    shape shapes[2 * HEXOMINOES] = {1};
    size_t count = 1;
    size_t first = 0;
    for (; __builtin_popcountll(shapes[first]) < FACES; first++)
        count = add_larger(shapes, count, first);
    size_t kept = 0;
    for (size_t i = first; i < count; i++)
        if (is_net(shapes[i]) == net)
            shapes[kept++] = shapes[i];
    assert_int_equal(kept, net ? LAYOUTS : HEXOMINOES - LAYOUTS);
    return shapes[number % (net ? LAYOUTS : HEXOMINOES - LAYOUTS)];
}

static char *cell(const struct board *board, int x, int y)
{
    return &board->cells[y * board->width + x];
}

static bool on_map(const struct board *board, struct walker at)
{
    return at.x >= 0 && at.x < board->width && at.y >= 0 && at.y < board->height &&
           *cell(board, at.x, at.y) != ' ';
}

static struct walker turn(struct walker at, int right_turns)
{
    return (struct walker){at.x, at.y, (at.facing + right_turns) % 4};
}

static struct walker forward(struct walker at)
{
    return (struct walker){at.x + dx[at.facing], at.y + dy[at.facing], at.facing};
}

static struct walker *seam(const struct board *board, struct walker at)
{
    return &board->seams[4 * (at.y * board->width + at.x) + at.facing];
}

/* One cell's side on the outline, and the corners of faces that meet at the point before it. */
struct stitch {
    struct walker out;
    int corners;
};

/* Goes round the outline clockwise. A point within the side of a face has no corners. */
static void trace_outline(const struct board *board, struct walker at, struct stitch *outline)
{
    for (int i = 0, corners = 1; i < 2 * SEAMS * board->size; i++) {
        outline[i] = (struct stitch){at, i % board->size ? 0 : corners};
        struct walker along = forward(turn(at, 1));
        struct walker around = forward(turn(along, 3));
        corners = !on_map(board, along) ? 1 : !on_map(board, around) ? 2 : 3;
        at = corners == 1 ? turn(at, 1) : corners == 2 ? turn(along, 3) : turn(around, 3);
    }
}

/* Three faces meet at a corner of a cube. Where they do, the next sides on both hands are one. */
static void zip(struct board *board, struct walker top_left)
{
    int size = board->size;
    struct stitch *outline = check_allocation(calloc((size_t)size * 2 * SEAMS, sizeof *outline));
    trace_outline(board, top_left, outline);
    board->seams =
        check_allocation(calloc(4 * (size_t)(board->width * board->height), sizeof *board->seams));
    for (int length = 2 * SEAMS * size; length > 0; length -= 2 * size) {
        for (int turns = 0; outline[length - size].corners != 3; turns++) {
            assert_true(turns < length);
            struct stitch first = outline[0];
            memmove(outline, outline + 1, (size_t)(length - 1) * sizeof *outline);
            outline[length - 1] = first;
        }
        for (int i = 0; i < size; i++) {
            struct walker a = outline[length - size + i].out;
            struct walker b = outline[length - size - 1 - i].out;
            *seam(board, a) = turn(b, 2);
            *seam(board, b) = turn(a, 2);
        }
        outline[0].corners += outline[length - 2 * size].corners;
    }
    free(outline);
}

static struct board new_board(int width, int height)
{
    size_t cells = (size_t)width * (size_t)height;
    return (struct board){memset(check_allocation(malloc(cells)), ' ', cells), width, height};
}

static struct board open_board(shape squares, int size)
{
    int rows = (63 - __builtin_clzll(squares)) / 8 + 1;
    struct board board = new_board(FACES * size, rows * size);
    for (int y = 0; y < board.height; y++)
        for (int x = 0; x < board.width; x++)
            if (has_square(squares, x / size, y / size))
                *cell(&board, x, y) = '.';
    if (is_net(squares)) {
        board.size = size;
        zip(&board, (struct walker){__builtin_ctzll(squares) * size, 0, 3});
    }
    return board;
}

static void free_board(struct board *board)
{
    free(board->cells);
    free(board->seams);
}

#endif
