/* The library's Onet jobs, on boards of any size with four tiles of each kind. Each is a round of a timed_job, whose
 * state is an onet_set. */
#ifndef TESTS_BENCH_ONET_JOBS_H
#define TESTS_BENCH_ONET_JOBS_H

#include <gridpuzzle/gridpuzzle.h>

enum { ONET_PAIRS = 4 };

typedef struct onet_position {
    gpz_onet *board;
    gpz_move pairs[ONET_PAIRS]; /* tiles of one kind, which may or may not connect */
} onet_position;

/* As many positions as hold the cells of 2,048 usual boards: random deals, played at random until between all and a
 * ninth of the tiles are left, or no move is. */
typedef struct onet_set {
    int32_t count, capacity, kinds;
    onet_position *positions;
    gpz_onet *game;
    gpz_move *moves; /* room for any list */
    gpz_rng rng;
    int64_t found; /* the pairs that connected, and the moves that were listed, so far */
} onet_set;

onet_set onet_set_create(int32_t width, int32_t height);
void onet_set_destroy(onet_set *set);

/* Shuffles four tiles of each kind onto the board, with no regard to whether it can be cleared. */
void deal_at_random(gpz_onet *board, gpz_rng *rng);

int32_t onet_connect_job(void *state);
int32_t onet_moves_job(void *state);
int32_t onet_deal_job(void *state);
int32_t onet_shifting_deal_job(void *state);
int32_t onet_copy_job(void *state);

#endif
