#include "bench/map_jobs.h"

#include "bench/plain.h"
#include "bench/timing.h"
#include "tools/require.h"

enum { SPAWNS = 20000 };

static spawn_map map_without_regions(int32_t side, const gpz_allocator *allocator)
{
    spawn_map map = {.board = {{0, 0}, {side - 1, side - 1}}};
    gpz_rng_seed(&map.rng, 3, 0);
    MUST(gpz_regions_create(map.board, allocator, &map.regions));
    return map;
}

static void add_region(spawn_map *map, int32_t x, int32_t y, int32_t width, int32_t height)
{
    MUST(gpz_regions_add(map->regions, (gpz_rect){{x, y}, {x + width - 1, y + height - 1}}));
}

spawn_map usual_map(int32_t side, const gpz_allocator *allocator)
{
    spawn_map map = map_without_regions(side, allocator);
    int32_t width = side / 2, height = side * 3 / 5;
    for (int32_t row = 0; row < 2; row++)
        for (int32_t column = 0; column < MAP_REGIONS / 2; column++)
            add_region(&map, column * (width / 3), row * (side - height), width, height);
    MUST(gpz_regions_mark_rect_free(map.regions, map.board));
    return map;
}

spawn_map scattered_map(scattering shape, const gpz_allocator *allocator)
{
    spawn_map map = map_without_regions(shape.side, allocator);
    for (int32_t i = 0; i < shape.count; i++) {
        uint32_t x = gpz_rng_below(&map.rng, (uint32_t)(shape.side - shape.width + 1));
        uint32_t y = gpz_rng_below(&map.rng, (uint32_t)(shape.side - shape.height + 1));
        add_region(&map, (int32_t)x, (int32_t)y, shape.width, shape.height);
    }
    MUST(gpz_regions_mark_rect_free(map.regions, map.board));
    return map;
}

int32_t map_spawn_job(void *state)
{
    spawn_map *map = state;
    int32_t spawns = sample_size(SPAWNS);
    for (int32_t i = 0; i < spawns; i++) {
        gpz_point cell;
        MUST(gpz_regions_spawn(map->regions, &map->rng, &cell));
        MUST(gpz_regions_mark_free(map->regions, cell));
    }
    return spawns;
}

int32_t map_spawn_away_job(void *state)
{
    spawn_map *map = state;
    gpz_point centre = {map->board.max.x / 2, map->board.max.y / 2}, cell;
    int32_t spawns = sample_size(SPAWNS), distance = centre.x / 2;
    for (int32_t i = 0; i < spawns; i++) {
        MUST(gpz_regions_spawn_away(map->regions, GPZ_REGIONS_ANY, &centre, 1, distance, &map->rng, &cell));
        MUST(gpz_regions_mark_free(map->regions, cell));
    }
    return spawns;
}

void map_occupy_all(void *state)
{
    spawn_map *map = state;
    MUST(gpz_regions_mark_rect_occupied(map->regions, map->board));
}

int32_t map_bulk_add_job(void *state)
{
    spawn_map *map = state;
    REQUIRE(gpz_regions_mark_rect_free(map->regions, map->board) == (map->board.max.x + 1) * (map->board.max.y + 1));
    return 1;
}
