#ifndef GPZ_ONET_CONNECT_H
#define GPZ_ONET_CONNECT_H

#include "onet/board.h"

/* Whether an allowed line joins two different cells, whatever they hold. */
bool gpz_onet_joined(const gpz_onet *board, gpz_point first, gpz_point second);

#endif
