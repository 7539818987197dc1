/* Reads bytes as a game, a board and a sequence of calls on it. */
#ifndef TESTS_FUZZ_SEQUENCE_H
#define TESTS_FUZZ_SEQUENCE_H

#include "fuzz/round_trip.h"

/* Returns the game's save after the last call. It is empty if the bytes describe no board, or a large one. */
saved_game run_sequence(fuzz_input input);

#endif
