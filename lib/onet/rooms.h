#ifndef GPZ_ONET_ROOMS_H
#define GPZ_ONET_ROOMS_H

#include "onet/board.h"

/* Whether each room that the walls enclose holds an even number of tiles. No line and no tile leaves a room, so an odd
 * one can never be cleared. */
bool gpz_onet_rooms_pair_up(const gpz_onet *board);

#endif
