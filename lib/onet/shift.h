#ifndef GPZ_ONET_SHIFT_H
#define GPZ_ONET_SHIFT_H

#include "onet/board.h"

/* Closes up every line as the shift rule says, and makes what moved the board's motions. */
void gpz_onet_shift(gpz_onet *board);

/* Whether the shift rule moves tiles up and down their columns. */
bool gpz_onet_shifts_columns(const gpz_onet *board);

#endif
