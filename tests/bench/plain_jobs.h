/* The baselines' jobs, on copies of the library's boards. Each is a round of a timed_job. */
#ifndef TESTS_BENCH_PLAIN_JOBS_H
#define TESTS_BENCH_PLAIN_JOBS_H

#include "bench/map_jobs.h"
#include "bench/match3_jobs.h"
#include "bench/onet_jobs.h"
#include "bench/plain.h"

/* Each of these states is one block, to be released with free. `found` counts as in the library's set. */

typedef struct plain_match3_set {
    int32_t count;
    uint32_t random;
    int64_t found;
    plain_match3 game;
    struct {
        plain_match3 clean, swapped;
    } boards[];
} plain_match3_set;

plain_match3_set *plain_match3_set_like(const match3_set *source);
int32_t plain_generate_job(void *state);
int32_t plain_matches_job(void *state);
int32_t plain_moves_job(void *state);
int32_t plain_turn_job(void *state);

typedef struct plain_onet_set {
    const onet_set *source;
    int64_t found;
    plain_onet boards[];
} plain_onet_set;

plain_onet_set *plain_onet_set_like(const onet_set *source);
int32_t plain_connect_job(void *state);
int32_t plain_listing_job(void *state);

typedef struct plain_spawn_map {
    uint32_t random;
    plain_map map;
} plain_spawn_map;

plain_spawn_map *plain_spawn_map_like(const spawn_map *source);
int32_t plain_spawn_job(void *state);

#endif
