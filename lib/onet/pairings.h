/* A second search, for hard boards with no shift and at most four tiles of a kind. Four tiles can be paired in three
 * ways, and once every kind has its way the order of the moves does not matter. So this searches over those ways, and
 * can go straight to the few kinds that cause the trouble, however late in the game they come into play. */
#ifndef GPZ_ONET_PAIRINGS_H
#define GPZ_ONET_PAIRINGS_H

#include "onet/pruning.h"

typedef struct onet_foursome onet_foursome;

typedef struct onet_pairings {
    onet_foursome *fours;
    int32_t count; /* 0 if the board does not suit this search */
} onet_pairings;

gpz_status gpz_onet_pairings_open(onet_pairings *pairings, const gpz_onet *board);
void gpz_onet_pairings_close(onet_pairings *pairings, const gpz_onet *board);

/* GPZ_OK leaves bans under which any order of moves clears the board. GPZ_ERROR_GAVE_UP, when `*budget` runs out,
 * leaves only bans that are proved, and the next call starts from what this one learnt. Or GPZ_ERROR_IMPOSSIBLE. */
gpz_status gpz_onet_search_pairings(onet_pairings *pairings, gpz_onet *board, onet_bans *bans, int32_t *budget);

#endif
