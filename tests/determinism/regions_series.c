#include "determinism/series.h"

enum {
    BY_WEIGHT = 1 << 0,
    BY_CELL = 1 << 1,
    CONDITIONS = 1 << 2,
    RESHAPING = 1 << 3,
    FAR_AWAY = 1 << 4,
    EVERYTHING = CONDITIONS | RESHAPING | FAR_AWAY
};

/* Everything happens within FIELD x FIELD cells of a map's origin. */
enum { FIELD = 48, MAX_CELLS = FIELD * FIELD, ROUNDS = 120 };

typedef struct spawn_map {
    gpz_regions *regions;
    gpz_point origin;
} spawn_map;

DEFINE_INTERRUPT(interrupt, regions)

static gpz_point any_cell(game_record *record, const spawn_map *map)
{
    gpz_point offset = choose_cell(record, FIELD / 2, FIELD / 2);
    return (gpz_point){map->origin.x + offset.x, map->origin.y + offset.y};
}

static gpz_rect any_area(game_record *record, const spawn_map *map, int32_t longest_side)
{
    gpz_point min = any_cell(record, map);
    gpz_point extent = choose_cell(record, longest_side, longest_side);
    return (gpz_rect){min, {min.x + extent.x, min.y + extent.y}};
}

static gpz_rect any_board(game_record *record, const spawn_map *map)
{
    gpz_point margin = choose_cell(record, 4, 4);
    gpz_point extent = choose_cell(record, 24, 24);
    gpz_point min = {map->origin.x + margin.x, map->origin.y + margin.y};
    return (gpz_rect){min, {min.x + 16 + extent.x, min.y + 16 + extent.y}};
}

/* Perhaps one that was removed, whose refusal is noted like any result. */
static int32_t any_region(game_record *record, const spawn_map *map)
{
    return choose(record, gpz_regions_stat(map->regions, GPZ_REGIONS_STAT_INDICES));
}

static void add_region(game_record *record, const spawn_map *map)
{
    int32_t region = MUST(gpz_regions_add(map->regions, any_area(record, map, 20)));
    int32_t weight = choose(record, 5) ? choose(record, GPZ_REGIONS_MAX_WEIGHT + 1) : 0;
    MUST(gpz_regions_set_weight(map->regions, region, weight));
}

static spawn_map make_map(game_record *record, int32_t features)
{
    spawn_map map = {NULL, features & FAR_AWAY ? (gpz_point){INT32_MIN, INT32_MAX - FIELD} : (gpz_point){-9, -9}};
    gpz_rect board = any_board(record, &map);
    MUST(gpz_regions_create(board, NULL, &map.regions));
    if (features & (BY_WEIGHT | BY_CELL)) {
        int32_t distribution = features & BY_CELL ? GPZ_REGIONS_DISTRIBUTION_CELL : GPZ_REGIONS_DISTRIBUTION_WEIGHT;
        MUST(gpz_regions_set_rule(map.regions, GPZ_REGIONS_DISTRIBUTION, distribution));
    }
    for (int32_t i = 2 + choose(record, 20); i > 0; i--) add_region(record, &map);
    for (int32_t i = choose(record, 12); i > 0; i--)
        note(record, gpz_regions_set_layer(map.regions, GPZ_REGIONS_LAYER_BLOCKED, any_cell(record, &map), 1));
    note(record, gpz_regions_mark_rect_free(map.regions, board));
    return map;
}

static int32_t is_rare_cell(void *user, gpz_point cell)
{
    const uint32_t *rarity = user;
    return ((uint32_t)cell.x * 7 + (uint32_t)cell.y * 13) % *rarity == 0;
}

static int32_t spawn_on_condition(game_record *record, const spawn_map *map, int32_t region, gpz_point *cell)
{
    gpz_point player = any_cell(record, map);
    gpz_point block = choose_cell(record, 10, 10);
    int32_t distance = choose(record, 32);
    uint32_t rarity = 1 + (uint32_t)choose(record, 200);
    switch (choose(record, 3)) {
    case 0: return gpz_regions_spawn_away(map->regions, region, &player, 1, distance, &record->game, cell);
    case 1: return gpz_regions_spawn_where(map->regions, region, is_rare_cell, &rarity, &record->game, cell);
    default:
        return gpz_regions_spawn_block(map->regions, region, 1 + block.x, 1 + block.y, NULL, NULL, &record->game, cell);
    }
}

static void spawn(game_record *record, const spawn_map *map, int32_t features)
{
    gpz_point cells[4] = {{0, 0}};
    int32_t region = choose(record, 3) ? GPZ_REGIONS_ANY : any_region(record, map);
    int32_t result;
    switch (choose(record, features & CONDITIONS ? 12 : 4)) {
    case 0: result = gpz_regions_spawn(map->regions, &record->game, cells); break;
    case 1: result = gpz_regions_spawn_in(map->regions, region, &record->game, cells); break;
    case 2: result = gpz_regions_spawn_many(map->regions, region, 4, &record->game, cells, NULL); break;
    case 3: result = gpz_regions_pick_cell(map->regions, region, &record->game, cells); break;
    default: result = spawn_on_condition(record, map, region, cells); break;
    }
    record->turns += note(record, result) >= 0;
    for (int32_t i = 0; i < LENGTH_OF(cells); i++) note_point(record, cells[i]);
}

static int32_t mark(game_record *record, const spawn_map *map)
{
    gpz_rect area = any_area(record, map, 12);
    switch (choose(record, 6)) {
    case 0: return gpz_regions_mark_free(map->regions, area.min);
    case 1: return gpz_regions_mark_occupied(map->regions, area.min);
    case 2: return gpz_regions_move(map->regions, (gpz_move){area.min, area.max});
    case 3: return gpz_regions_mark_rect_occupied(map->regions, area);
    default: return gpz_regions_mark_rect_free(map->regions, area);
    }
}

static void reshape(game_record *record, const spawn_map *map)
{
    int32_t region = any_region(record, map);
    switch (choose(record, 16)) {
    case 0: MUST(gpz_regions_resize(map->regions, any_board(record, map))); break;
    case 1: note(record, gpz_regions_set_area(map->regions, region, any_area(record, map, 20))); break;
    case 2: note(record, gpz_regions_remove(map->regions, region)); break;
    case 3: add_region(record, map); break;
    default: break;
    }
}

static void note_map(game_record *record, const gpz_regions *regions)
{
    int32_t values[MAX_CELLS];
    gpz_point cells[MAX_CELLS];
    note_values(record, values, MUST(gpz_regions_cells(regions, values, MAX_CELLS)));
    for (int32_t region = 0; region < gpz_regions_stat(regions, GPZ_REGIONS_STAT_INDICES); region++) {
        int32_t count = note(record, gpz_regions_free_cells(regions, region, cells, MAX_CELLS));
        for (int32_t i = 0; i < count; i++) note_point(record, cells[i]);
    }
}

static void play_regions(game_record *record, int32_t features)
{
    spawn_map map = make_map(record, features);
    for (int32_t round = 0; round < ROUNDS; round++) {
        if (choose(record, 20) == 0) interrupt(record, &map.regions);
        spawn(record, &map, features);
        note(record, mark(record, &map));
        note(record, gpz_regions_pick_region(map.regions, &record->game));
        if (features & RESHAPING) reshape(record, &map);
    }
    note_map(record, map.regions);
    gpz_regions_destroy(map.regions);
}

const game_series regions_series[] = {
    {"regions/by-region", play_regions, 0, 10},
    {"regions/by-weight", play_regions, BY_WEIGHT, 10},
    {"regions/by-cell", play_regions, BY_CELL, 10},
    {"regions/conditions", play_regions, CONDITIONS, 10},
    {"regions/reshaping", play_regions, RESHAPING, 10},
    {"regions/all-by-region", play_regions, EVERYTHING, 10},
    {"regions/all-by-weight", play_regions, EVERYTHING | BY_WEIGHT, 10},
    {"regions/all-by-cell", play_regions, EVERYTHING | BY_CELL, 10},
    {NULL, NULL, 0, 0},
};
