#include "onet/rooms.h"

#include "base/numbers.h"

/* Cells here include the ring, so their coordinates are one more than the board's, as the bits of a mask are. */
enum { ONET_RINGED_SIDE = GPZ_ONET_MAX_SIDE + 2 };

typedef struct onet_flood {
    uint64_t unseen[ONET_RINGED_SIDE]; /* for each row, the cells that are not walls and belong to no room yet */
    onet_spot waiting[ONET_RINGED_SIDE * ONET_RINGED_SIDE];
    int32_t count;
} onet_flood;

static void onet_flood_cell(onet_flood *flood, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= ONET_RINGED_SIDE || y >= ONET_RINGED_SIDE || !(flood->unseen[y] >> x & 1)) return;
    flood->unseen[y] ^= UINT64_C(1) << x;
    flood->waiting[flood->count++] = gpz_onet_spot((gpz_point){x, y});
}

static int32_t onet_tiles_in_room(const gpz_onet *board, onet_flood *flood, int32_t x, int32_t y)
{
    int32_t tiles = 0;
    onet_flood_cell(flood, x, y);
    while (flood->count > 0) {
        gpz_point at = gpz_onet_point(flood->waiting[--flood->count]), cell = {at.x - 1, at.y - 1};
        tiles += gpz_onet_contains(board, cell) && gpz_onet_kind_at(board, cell) > 0;
        onet_flood_cell(flood, at.x - 1, at.y);
        onet_flood_cell(flood, at.x + 1, at.y);
        onet_flood_cell(flood, at.x, at.y - 1);
        onet_flood_cell(flood, at.x, at.y + 1);
    }
    return tiles;
}

bool gpz_onet_rooms_pair_up(const gpz_onet *board)
{
    onet_flood flood = {.count = 0};
    uint64_t cells = gpz_onet_first_bits(board->width);
    uint64_t ringed = board->rules[ONET_RULE_BORDER] ? cells << 1 | cells | 1 : 0;
    flood.unseen[0] = flood.unseen[board->height + 1] = ringed;
    for (int32_t y = 0; y < board->height; y++) flood.unseen[y + 1] = (cells | ringed) & ~board->walls[y];
    for (int32_t y = 1; y <= board->height; y++)
        while (flood.unseen[y])
            if (onet_tiles_in_room(board, &flood, gpz_lowest_bit(flood.unseen[y]), y) % 2 != 0) return false;
    return true;
}
