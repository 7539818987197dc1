#include "bench/plain.h"

#include <stdlib.h>

enum { ROW_STEP = ONET_WIDTH + 2 };

/* How many empty cells follow a tile in a direction, up to `most`. */
static inline int room_beyond(const uint8_t *tile, int step, int most)
{
    int room = 0;
    while (room < most && tile[(room + 1) * step] == 0) room++;
    return room;
}

/* Looks for a line that leaves `a` along x, crosses to the row of `b`, and reaches it along x. Either end may have no
 * length. With x and y exchanged, and their steps too, it looks for the other lines. */
static inline bool has_crossing(const uint8_t *origin, gpz_point a, gpz_point b, int x_step, int y_step, int width)
{
    if (a.y == b.y) return false;
    const uint8_t *tile_a = origin + a.x * x_step + a.y * y_step, *tile_b = origin + b.x * x_step + b.y * y_step;
    int left_a = a.x - room_beyond(tile_a, -x_step, a.x + 1), right_a = a.x + room_beyond(tile_a, x_step, width - a.x);
    int left_b = b.x - room_beyond(tile_b, -x_step, b.x + 1), right_b = b.x + room_beyond(tile_b, x_step, width - b.x);
    int left = left_a > left_b ? left_a : left_b, right = right_a < right_b ? right_a : right_b;
    int lower = a.y < b.y ? a.y : b.y, between = abs(a.y - b.y) - 1;
    for (int x = left; x <= right; x++)
        if (room_beyond(origin + x * x_step + lower * y_step, y_step, between) == between) return true;
    return false;
}

static gpz_point transposed(gpz_point at)
{
    return (gpz_point){at.y, at.x};
}

bool plain_onet_connect(const plain_onet *board, gpz_move pair)
{
    const uint8_t *origin = &board->cells[plain_onet_index((gpz_point){0, 0})];
    return has_crossing(origin, pair.from, pair.to, 1, ROW_STEP, ONET_WIDTH) ||
           has_crossing(origin, transposed(pair.from), transposed(pair.to), ROW_STEP, 1, ONET_HEIGHT);
}

int plain_onet_moves(const plain_onet *board, gpz_move *moves)
{
    gpz_point tiles[ONET_KINDS + 1][ONET_COPIES];
    int copies[ONET_KINDS + 1] = {0}, count = 0;
    for (gpz_point at = {0, 0}; at.y < ONET_HEIGHT; at.y++) {
        for (at.x = 0; at.x < ONET_WIDTH; at.x++) {
            int kind = board->cells[plain_onet_index(at)];
            if (kind != 0) tiles[kind][copies[kind]++] = at;
        }
    }
    for (int kind = 1; kind <= ONET_KINDS; kind++) {
        for (int second = 1; second < copies[kind]; second++) {
            for (int first = 0; first < second; first++) {
                moves[count] = (gpz_move){tiles[kind][first], tiles[kind][second]};
                count += plain_onet_connect(board, moves[count]);
            }
        }
    }
    return count;
}
