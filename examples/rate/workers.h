/* Shares the games of one level among threads. */
#ifndef EXAMPLES_RATE_WORKERS_H
#define EXAMPLES_RATE_WORKERS_H

#include "options.h"

#include <gridpuzzle/simulate.h>

/* Plays the games that the options name and adds them to `tally`, which has this cap. Progress shows on stderr, if
 * that is a terminal. Neither the tally nor the error depends on the number of threads. */
gpz_status play_games(const gpz_match3 *level, const rate_options *options, int32_t move_cap, gpz_match3_tally *tally);

#endif
