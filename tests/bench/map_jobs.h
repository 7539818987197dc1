/* The library's region jobs. Each is a round of a timed_job, whose state is a spawn_map. */
#ifndef TESTS_BENCH_MAP_JOBS_H
#define TESTS_BENCH_MAP_JOBS_H

#include <gridpuzzle/gridpuzzle.h>

/* A square board, all free. */
typedef struct spawn_map {
    gpz_regions *regions;
    gpz_rect board;
    gpz_rng rng;
} spawn_map;

/* The usual map at any size: two rows of four overlapping regions, each half as wide as the board. */
spawn_map usual_map(int32_t side, const gpz_allocator *allocator);

typedef struct scattering {
    int32_t side;                 /* of the board */
    int32_t count, width, height; /* of the regions, which lie anywhere on it */
} scattering;

spawn_map scattered_map(scattering shape, const gpz_allocator *allocator);

int32_t map_spawn_job(void *state);
int32_t map_spawn_away_job(void *state);

/* Frees the board, which map_occupy_all has prepared. An operation is the whole board. */
int32_t map_bulk_add_job(void *state);
void map_occupy_all(void *state);

#endif
