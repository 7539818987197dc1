#ifndef GPZ_ONET_PLAY_H
#define GPZ_ONET_PLAY_H

#include "onet/board.h"

/* Plays a pair that is known to be legal. */
void gpz_onet_remove_pair(gpz_onet *board, gpz_move pair);

/* Whether every kind has an even number of tiles, without which no board can be cleared. */
bool gpz_onet_kinds_pair_up(const gpz_onet *board);

#endif
