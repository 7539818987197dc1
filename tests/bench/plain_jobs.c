#include "bench/plain_jobs.h"

#include "bench/timing.h"
#include "tools/require.h"

enum { LONGEST_LIST = 256, SPAWNS = 2000, FIRST_RANDOM = 20240229 };

static void copy_match3(plain_match3 *target, const gpz_match3 *source)
{
    for (gpz_point at = {0, 0}; at.y < MATCH3_SIDE; at.y++)
        for (at.x = 0; at.x < MATCH3_SIDE; at.x++) target->rows[at.y][at.x] = (uint8_t)MUST(gpz_match3_get(source, at));
}

plain_match3_set *plain_match3_set_like(const match3_set *source)
{
    plain_match3_set *set = must_allocate(1, sizeof *set + (size_t)source->count * sizeof set->boards[0]);
    set->count = source->count;
    set->random = FIRST_RANDOM;
    copy_match3(&set->game, source->game);
    for (int32_t i = 0; i < set->count; i++) {
        copy_match3(&set->boards[i].clean, source->clean[i]);
        copy_match3(&set->boards[i].swapped, source->swapped[i]);
    }
    return set;
}

int32_t plain_generate_job(void *state)
{
    plain_match3_set *set = state;
    for (int32_t i = 0; i < MATCH3_REPEATS * set->count; i++) plain_match3_generate(&set->game, &set->random);
    return MATCH3_REPEATS * set->count;
}

int32_t plain_matches_job(void *state)
{
    plain_match3_set *set = state;
    gpz_point cells[MATCH3_CELLS];
    for (int32_t pass = 0; pass < MATCH3_REPEATS; pass++)
        for (int32_t i = 0; i < set->count; i++) set->found += plain_match3_matches(&set->boards[i].swapped, cells);
    return MATCH3_REPEATS * set->count;
}

int32_t plain_moves_job(void *state)
{
    plain_match3_set *set = state;
    gpz_move moves[LONGEST_LIST];
    for (int32_t pass = 0; pass < MATCH3_REPEATS; pass++)
        for (int32_t i = 0; i < set->count; i++)
            set->found += plain_match3_moves(&set->boards[i].clean, moves, LONGEST_LIST);
    return MATCH3_REPEATS * set->count;
}

int32_t plain_turn_job(void *state)
{
    plain_match3_set *set = state;
    gpz_move moves[LONGEST_LIST];
    for (int32_t i = 0; i < MATCH3_REPEATS * set->count; i++) {
        int count = plain_match3_moves(&set->game, moves, LONGEST_LIST);
        if (count == 0)
            plain_match3_generate(&set->game, &set->random);
        else
            plain_match3_play(&set->game, moves[plain_draw(&set->random, count)], &set->random);
    }
    return MATCH3_REPEATS * set->count;
}

plain_onet_set *plain_onet_set_like(const onet_set *source)
{
    plain_onet_set *set = must_allocate(1, sizeof *set + (size_t)source->count * sizeof set->boards[0]);
    set->source = source;
    for (int32_t i = 0; i < source->count; i++)
        for (gpz_point at = {0, 0}; at.y < ONET_HEIGHT; at.y++)
            for (at.x = 0; at.x < ONET_WIDTH; at.x++)
                set->boards[i].cells[plain_onet_index(at)] =
                    (uint8_t)MUST(gpz_onet_get(source->positions[i].board, at));
    return set;
}

int32_t plain_connect_job(void *state)
{
    plain_onet_set *set = state;
    for (int32_t i = 0; i < set->source->count; i++)
        for (int32_t pair = 0; pair < ONET_PAIRS; pair++)
            set->found += plain_onet_connect(&set->boards[i], set->source->positions[i].pairs[pair]);
    return ONET_PAIRS * set->source->count;
}

int32_t plain_listing_job(void *state)
{
    plain_onet_set *set = state;
    gpz_move moves[LONGEST_LIST];
    for (int32_t i = 0; i < set->source->count; i++) set->found += plain_onet_moves(&set->boards[i], moves);
    return set->source->count;
}

plain_spawn_map *plain_spawn_map_like(const spawn_map *source)
{
    plain_spawn_map *plain = must_allocate(1, sizeof *plain);
    plain->random = FIRST_RANDOM;
    for (int32_t i = 0; i < MAP_REGIONS; i++) {
        plain_region *region = &plain->map.regions[i];
        MUST(gpz_regions_get_area(source->regions, i, &region->area));
        region->count = MUST(gpz_regions_free_cells(source->regions, i, region->cells, LENGTH_OF(region->cells)));
    }
    return plain;
}

int32_t plain_spawn_job(void *state)
{
    plain_spawn_map *plain = state;
    int32_t spawns = sample_size(SPAWNS);
    for (int32_t i = 0; i < spawns; i++) plain_map_free(&plain->map, plain_map_spawn(&plain->map, &plain->random));
    return spawns;
}
