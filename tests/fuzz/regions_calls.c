/* The calls that the fuzzers make on a region controller. */
#define HANDLE gpz_regions
#include "fuzz/handle_type.h"

#include <stdbool.h>

enum { MAX_SIDE = 14, SHORT_LIST = 4 };

static gpz_rect board_of(const gpz_regions *regions)
{
    gpz_rect board;
    REQUIRE(gpz_regions_board(regions, &board) == GPZ_OK);
    return board;
}

/* Usually small, and with a corner inside `around`. */
static gpz_rect take_rect(fuzz_input *input, gpz_rect around)
{
    gpz_point min = take_point(input, around), reach = min;
    reach.x = min.x < INT32_MAX - MAX_SIDE ? min.x + MAX_SIDE : INT32_MAX;
    reach.y = min.y < INT32_MAX - MAX_SIDE ? min.y + MAX_SIDE : INT32_MAX;
    return (gpz_rect){min, take_point(input, (gpz_rect){min, reach})};
}

static int32_t take_region(fuzz_input *input, const gpz_regions *regions)
{
    int32_t indices = gpz_regions_stat(regions, GPZ_REGIONS_STAT_INDICES), index = take_number(input, 0, indices);
    return index == indices ? GPZ_REGIONS_ANY : index;
}

static gpz_status create(fuzz_input *input, const gpz_allocator *allocator, void **out)
{
    gpz_regions *regions;
    gpz_status status = gpz_regions_create(take_rect(input, (gpz_rect){{-4, -4}, {4, 4}}), allocator, &regions);
    return handed_over(status, regions, out);
}

static void start(void *regions, gpz_rng *rng)
{
    (void)rng;
    if (gpz_regions_stat(regions, GPZ_REGIONS_STAT_REGIONS) == 0) gpz_regions_add(regions, board_of(regions));
    if (gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE) == 0) gpz_regions_mark_rect_free(regions, board_of(regions));
}

static bool covers(gpz_rect area, gpz_point cell)
{
    return cell.x >= area.min.x && cell.x <= area.max.x && cell.y >= area.min.y && cell.y <= area.max.y;
}

/* A spawn takes `cells` free cells, of which `cell` is in the region that it names. */
static int32_t check_spawn(const gpz_regions *regions, int32_t region, const gpz_point *cell, int32_t free_before,
                           int64_t cells)
{
    if (region < 0) return region;
    gpz_rect area;
    REQUIRE(gpz_regions_get_area(regions, region, &area) == GPZ_OK && covers(area, *cell));
    REQUIRE(gpz_regions_get(regions, *cell) == GPZ_REGIONS_CELL_OCCUPIED);
    REQUIRE(gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE) == free_before - cells);
    return region;
}

static int32_t turn(void *regions, fuzz_input *input, gpz_rng *rng)
{
    (void)input;
    int32_t free_before = gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE);
    bool room = gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE_IN_REGIONS) > 0;
    bool weighted = gpz_regions_get_rule(regions, GPZ_REGIONS_DISTRIBUTION) == GPZ_REGIONS_DISTRIBUTION_WEIGHT;
    gpz_point cell;
    int32_t region = gpz_regions_spawn(regions, rng, &cell);
    REQUIRE(region >= 0 ? room : region == GPZ_ERROR_FULL && (!room || weighted));
    return check_spawn(regions, region, &cell, free_before, 1);
}

static int32_t spawn_as_picked(void *regions, fuzz_input *input, gpz_rng *rng)
{
    int32_t region = take_region(input, regions), free_before = gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE);
    gpz_rng same_draws = *rng;
    gpz_point picked = {0, 0}, cell = {0, 0};
    int32_t result = gpz_regions_pick_cell(regions, region, &same_draws, &picked);
    REQUIRE(gpz_regions_spawn_in(regions, region, rng, &cell) == result && cell.x == picked.x && cell.y == picked.y);
    return check_spawn(regions, result, &cell, free_before, 1);
}

static int32_t spawn_many(void *regions, fuzz_input *input, gpz_rng *rng)
{
    int32_t region = take_region(input, regions), count = take_choice(input, SHORT_LIST + 2) - 1;
    int32_t indices[SHORT_LIST], free_before = gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE);
    gpz_point cells[SHORT_LIST];
    gpz_status status = gpz_regions_spawn_many(regions, region, count, rng, cells, indices);
    for (int32_t i = 0; status == GPZ_OK && i < count; i++)
        check_spawn(regions, indices[i], &cells[i], free_before, count);
    return status;
}

static int32_t is_inside(void *area, gpz_point cell)
{
    return covers(*(const gpz_rect *)area, cell);
}

static int32_t spawn_where(void *regions, fuzz_input *input, gpz_rng *rng)
{
    int32_t region = take_region(input, regions), free_before = gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE);
    gpz_rect allowed = take_rect(input, board_of(regions));
    gpz_point cell, block = {1, 1};
    if (take_choice(input, 2)) {
        block = take_point(input, (gpz_rect){{1, 1}, {10, 10}});
        region = gpz_regions_spawn_block(regions, region, block.x, block.y, is_inside, &allowed, rng, &cell);
    } else {
        region = gpz_regions_spawn_where(regions, region, is_inside, &allowed, rng, &cell);
    }
    REQUIRE(region < 0 || covers(allowed, cell));
    return check_spawn(regions, region, &cell, free_before, (int64_t)block.x * block.y);
}

static int32_t spawn_away(void *regions, fuzz_input *input, gpz_rng *rng)
{
    int32_t region = take_region(input, regions), free_before = gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE);
    gpz_point cell, from = take_point(input, board_of(regions));
    int32_t distance = take_number(input, 0, MAX_SIDE);
    region = gpz_regions_spawn_away(regions, region, &from, 1, distance, rng, &cell);
    REQUIRE(region < 0 || llabs((long long)cell.x - from.x) + llabs((long long)cell.y - from.y) >= distance);
    return check_spawn(regions, region, &cell, free_before, 1);
}

static int32_t mark(void *regions, fuzz_input *input, gpz_rng *rng)
{
    (void)rng;
    gpz_rect area = take_rect(input, board_of(regions));
    switch (take_choice(input, 6)) {
    case 0: return gpz_regions_mark_free(regions, area.min);
    case 1: return gpz_regions_mark_occupied(regions, area.min);
    case 2: return gpz_regions_mark_rect_free(regions, area);
    case 3: return gpz_regions_mark_rect_occupied(regions, area);
    case 4: return gpz_regions_move(regions, take_move(input, board_of(regions)));
    default: return gpz_regions_set_layer(regions, GPZ_REGIONS_LAYER_BLOCKED, area.min, take_number(input, 0, 1));
    }
}

static int32_t add(void *regions, fuzz_input *input, gpz_rng *rng)
{
    (void)rng;
    return gpz_regions_add(regions, take_rect(input, board_of(regions)));
}

static int32_t change_region(void *regions, fuzz_input *input, gpz_rng *rng)
{
    (void)rng;
    int32_t region = take_region(input, regions);
    switch (take_choice(input, 4)) {
    case 0: return gpz_regions_set_area(regions, region, take_rect(input, board_of(regions)));
    case 1: return gpz_regions_set_weight(regions, region, take_number(input, 0, 3));
    case 2: return gpz_regions_set_rule(regions, GPZ_REGIONS_DISTRIBUTION, take_number(input, 0, 2));
    default: return gpz_regions_remove(regions, region);
    }
}

static int32_t resize(void *regions, fuzz_input *input, gpz_rng *rng)
{
    (void)rng;
    gpz_rect board = take_rect(input, take_choice(input, 2) ? board_of(regions) : (gpz_rect){{-8, -8}, {8, 8}});
    int64_t width = (int64_t)board.max.x - board.min.x + 1, height = (int64_t)board.max.y - board.min.y + 1;
    bool allowed = width > 0 && height > 0 && width <= GPZ_REGIONS_MAX_SIDE && height <= GPZ_REGIONS_MAX_SIDE;
    if (allowed && width * height > MAX_PLAYED_CELLS) board.max = board.min;
    return gpz_regions_resize(regions, board);
}

/* A region lists exactly the free cells that it covers. */
static int32_t list_free_cells(void *regions, fuzz_input *input, gpz_rng *rng)
{
    (void)rng;
    int32_t region = take_region(input, regions), count = gpz_regions_free_cells(regions, region, NULL, 0), covered = 0;
    gpz_rect area, board = board_of(regions);
    if (gpz_regions_get_area(regions, region, &area) < 0) return count;
    gpz_point *cells = exact_block(count, sizeof *cells);
    REQUIRE(gpz_regions_free_cells(regions, region, cells, count) == count);
    for (int32_t i = 0; i < count; i++) REQUIRE(covers(area, cells[i]) && gpz_regions_is_free(regions, cells[i]) == 1);
    free(cells);
    for (int64_t y = board.min.y; y <= board.max.y; y++)
        for (int64_t x = board.min.x; x <= board.max.x; x++) {
            gpz_point cell = {(int32_t)x, (int32_t)y};
            covered += covers(area, cell) && gpz_regions_is_free(regions, cell) == 1;
        }
    REQUIRE(covered == count);
    return count;
}

static const fuzz_call calls[] = {turn, spawn_as_picked, spawn_many, spawn_where,    spawn_away, mark,
                                  add,  change_region,   resize,     list_free_cells};

const fuzz_game fuzz_regions = {GPZ_GAME_REGIONS, &handle_type, create, start, turn, calls, LENGTH_OF(calls)};
