#include "onet/pairings.h"

#include "base/memory.h"

enum { ONET_WAYS = 3 };

/* A kind of four tiles. Those whose way the search has chosen form a stack. */
struct onet_foursome {
    onet_pair ways[ONET_WAYS]; /* the first tile with each of the others */
    int32_t kind, failures;
    int32_t chosen, bans_before;
    onet_foursome *earlier;
};

gpz_status gpz_onet_pairings_open(onet_pairings *pairings, const gpz_onet *board)
{
    const onet_tile *tiles = board->tiles;
    int32_t count = 0;
    *pairings = (onet_pairings){NULL, 0};
    for (int32_t slot = 0; slot < board->tile_count; slot++) {
        if (gpz_onet_slot_has_kind(board, slot + 4, gpz_onet_tile_kind(tiles[slot]))) return GPZ_OK;
        count += gpz_onet_slot_has_kind(board, slot + 3, gpz_onet_tile_kind(tiles[slot]));
    }
    if (count == 0) return GPZ_OK;
    pairings->fours = gpz_allocate_zeroed(&board->allocator, (size_t)count * sizeof(onet_foursome));
    if (!pairings->fours) return GPZ_ERROR_MEMORY;
    for (int32_t slot = 0; slot < board->tile_count; slot++) {
        if (!gpz_onet_slot_has_kind(board, slot + 3, gpz_onet_tile_kind(tiles[slot]))) continue;
        onet_foursome *four = &pairings->fours[pairings->count++];
        four->kind = gpz_onet_tile_kind(tiles[slot]);
        for (int32_t way = 0; way < ONET_WAYS; way++)
            four->ways[way] = (onet_pair){gpz_onet_tile_spot(tiles[slot]), gpz_onet_tile_spot(tiles[slot + 1 + way])};
    }
    return GPZ_OK;
}

void gpz_onet_pairings_close(onet_pairings *pairings, const gpz_onet *board)
{
    gpz_release(&board->allocator, pairings->fours, (size_t)pairings->count * sizeof(onet_foursome));
}

/* Of the kinds that still have a choice, the one with the most failures for each open way. NULL if there is none. */
static onet_foursome *onet_most_troublesome(const onet_pairings *pairings, const gpz_onet *board, const onet_bans *bans)
{
    onet_foursome *best = NULL;
    int64_t best_score = 0;
    for (onet_foursome *four = pairings->fours; four < pairings->fours + pairings->count; four++) {
        int32_t open = 0;
        for (int32_t way = 0; way < ONET_WAYS; way++) open += !gpz_onet_is_banned(bans, board, four->ways[way]);
        int64_t score = open < 2 ? 0 : ((int64_t)four->failures + 1) * (open == 2 ? 3 : 2);
        if (score <= best_score) continue;
        best = four;
        best_score = score;
    }
    return best;
}

/* Keeps to the way that the kind had last, if that is still open. */
static void onet_choose_way(onet_foursome *four, const gpz_onet *board, onet_bans *bans)
{
    while (gpz_onet_is_banned(bans, board, four->ways[four->chosen])) four->chosen = (four->chosen + 1) % ONET_WAYS;
    four->bans_before = bans->count;
    for (int32_t way = 0; way < ONET_WAYS; way++)
        if (way != four->chosen) gpz_onet_ban(bans, board, four->ways[way]);
}

gpz_status gpz_onet_search_pairings(onet_pairings *pairings, gpz_onet *board, onet_bans *bans, int32_t *budget)
{
    for (int32_t i = 0; i < pairings->count; i++) pairings->fours[i].failures /= 2; /* new ones count for more */
    onet_foursome *latest = NULL;
    for (int32_t suspect = 0;;) {
        if (gpz_onet_is_doomed(board, bans, suspect, budget)) {
            if (!latest) return GPZ_ERROR_IMPOSSIBLE;
            latest->failures++;
            gpz_onet_lift_bans(bans, board, latest->bans_before);
            gpz_onet_ban(bans, board, latest->ways[latest->chosen]);
            suspect = latest->kind;
            latest = latest->earlier;
        } else if (*budget > 0) {
            onet_foursome *next = onet_most_troublesome(pairings, board, bans);
            if (!next) return GPZ_OK;
            onet_choose_way(next, board, bans);
            suspect = next->kind;
            next->earlier = latest;
            latest = next;
        } else {
            for (; latest; latest = latest->earlier) gpz_onet_lift_bans(bans, board, latest->bans_before);
            return GPZ_ERROR_GAVE_UP;
        }
    }
}
