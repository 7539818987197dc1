/* Every public function is given NULL, the ends of int32_t, short buffers and broken generators. After each test the
 * controller and the generator must be as they were. */
#include "regions/maps.h"

static gpz_regions *map;
static gpz_rng rng;
static gpz_point cell;
static gpz_rect area;
static int32_t period = 2;

static const int32_t ends[] = {INT32_MIN, INT32_MAX};
static const gpz_point origin = {0, 0};

SUITE(arguments);

static void begin(void)
{
    map = busy_map(NULL);
    rng = seeded_rng(1);
}

static void expect_nothing_changed(void)
{
    gpz_regions *fresh = busy_map(NULL);
    gpz_rng unused = seeded_rng(1);
    CHECK(map_hash(map) == map_hash(fresh) && same_rng(&rng, &unused));
    gpz_regions_destroy(fresh);
    gpz_regions_destroy(map);
}

#define REFUSED(call) CHECK_EQ(call, GPZ_ERROR_ARGUMENT)

/* The spawns and the pick that take an index, a generator and a cell. */
static void expect_from_spawns(int32_t error, gpz_regions *regions, int32_t region, gpz_rng *generator, gpz_point *out)
{
    CHECK_EQ(gpz_regions_spawn_in(regions, region, generator, out), error);
    CHECK_EQ(gpz_regions_spawn_many(regions, region, 1, generator, out, NULL), error);
    CHECK_EQ(gpz_regions_spawn_away(regions, region, &origin, 1, 1, generator, out), error);
    CHECK_EQ(gpz_regions_spawn_where(regions, region, off_the_diagonals, &period, generator, out), error);
    CHECK_EQ(gpz_regions_spawn_block(regions, region, 1, 1, NULL, NULL, generator, out), error);
    CHECK_EQ(gpz_regions_pick_cell(regions, region, generator, out), error);
}

static void expect_from_index(int32_t error, gpz_regions *regions, int32_t region)
{
    CHECK_EQ(gpz_regions_set_area(regions, region, everywhere()), error);
    CHECK_EQ(gpz_regions_get_area(regions, region, &area), error);
    CHECK_EQ(gpz_regions_remove(regions, region), error);
    CHECK_EQ(gpz_regions_set_weight(regions, region, 5), error);
    CHECK_EQ(gpz_regions_get_weight(regions, region), error);
    CHECK_EQ(gpz_regions_free_cells(regions, region, &cell, 1), error);
    if (regions && region == GPZ_REGIONS_ANY) return;
    CHECK_EQ(gpz_regions_is_free_in(regions, region, origin), error);
    expect_from_spawns(error, regions, region, &rng, &cell);
}

static void expect_from_cell(int32_t error, gpz_regions *regions, gpz_point at)
{
    CHECK_EQ(gpz_regions_mark_free(regions, at), error);
    CHECK_EQ(gpz_regions_mark_occupied(regions, at), error);
    CHECK_EQ(gpz_regions_move(regions, (gpz_move){at, origin}), error);
    CHECK_EQ(gpz_regions_move(regions, (gpz_move){{-3, -2}, at}), error);
    CHECK_EQ(gpz_regions_get(regions, at), error);
    CHECK_EQ(gpz_regions_is_free(regions, at), error);
    CHECK_EQ(gpz_regions_is_free_in(regions, 0, at), error);
    CHECK_EQ(gpz_regions_set_layer(regions, GPZ_REGIONS_LAYER_BLOCKED, at, 1), error);
    CHECK_EQ(gpz_regions_get_layer(regions, GPZ_REGIONS_LAYER_BLOCKED, at), error);
}

static void expect_from_key(int32_t error, gpz_regions *regions, int32_t rule, int32_t layer, int32_t stat)
{
    CHECK_EQ(gpz_regions_set_rule(regions, rule, 0), error);
    CHECK_EQ(gpz_regions_get_rule(regions, rule), error);
    CHECK_EQ(gpz_regions_set_layer(regions, layer, origin, 1), error);
    CHECK_EQ(gpz_regions_get_layer(regions, layer, origin), error);
    CHECK_EQ(gpz_regions_layer_cells(regions, layer, NULL, 0), error);
    CHECK_EQ(gpz_regions_stat(regions, stat), error);
}

static void expect_rect_refused(gpz_regions *regions, gpz_rect given)
{
    REFUSED(gpz_regions_add(regions, given));
    REFUSED(gpz_regions_set_area(regions, 0, given));
    REFUSED(gpz_regions_resize(regions, given));
    REFUSED(gpz_regions_mark_rect_free(regions, given));
    REFUSED(gpz_regions_mark_rect_occupied(regions, given));
}

Test(arguments, a_null_controller)
{
    begin();
    gpz_regions *out = map;
    uint64_t hash;
    expect_from_index(GPZ_ERROR_ARGUMENT, NULL, 0);
    expect_from_index(GPZ_ERROR_ARGUMENT, NULL, GPZ_REGIONS_ANY);
    expect_from_cell(GPZ_ERROR_ARGUMENT, NULL, origin);
    expect_from_key(GPZ_ERROR_ARGUMENT, NULL, GPZ_REGIONS_DISTRIBUTION, GPZ_REGIONS_LAYER_BLOCKED,
                    GPZ_REGIONS_STAT_FREE);
    expect_rect_refused(NULL, rect(0, 0, 1, 1));
    REFUSED(gpz_regions_spawn(NULL, &rng, &cell));
    REFUSED(gpz_regions_pick_region(NULL, &rng));
    REFUSED(gpz_regions_board(NULL, &area));
    REFUSED(gpz_regions_width(NULL));
    REFUSED(gpz_regions_height(NULL));
    REFUSED(gpz_regions_cells(NULL, NULL, 0));
    REFUSED(gpz_regions_set_title(NULL, ""));
    REFUSED(gpz_regions_copy(NULL, map));
    REFUSED(gpz_regions_copy(map, NULL));
    REFUSED(gpz_regions_save(NULL, &rng, NULL, 0));
    REFUSED(gpz_regions_hash(NULL, &rng, &hash));
    REFUSED(gpz_regions_clone(NULL, &out));
    CHECK(out == NULL);
    cr_assert_str_eq(gpz_regions_title(NULL), "");
    gpz_regions_destroy(NULL);
    expect_nothing_changed();
}

Test(arguments, other_null_pointers)
{
    begin();
    gpz_regions *out;
    uint8_t bytes[512];
    int32_t length = gpz_regions_save(map, NULL, bytes, COUNT_OF(bytes));
    expect_from_spawns(GPZ_ERROR_ARGUMENT, map, 0, NULL, &cell);
    expect_from_spawns(GPZ_ERROR_ARGUMENT, map, 0, &rng, NULL);
    REFUSED(gpz_regions_spawn(map, NULL, &cell));
    REFUSED(gpz_regions_spawn(map, &rng, NULL));
    REFUSED(gpz_regions_spawn_away(map, 0, NULL, 1, 1, &rng, &cell));
    REFUSED(gpz_regions_spawn_where(map, 0, NULL, NULL, &rng, &cell));
    REFUSED(gpz_regions_pick_region(map, NULL));
    REFUSED(gpz_regions_board(map, NULL));
    REFUSED(gpz_regions_get_area(map, 0, NULL));
    REFUSED(gpz_regions_set_title(map, NULL));
    REFUSED(gpz_regions_cells(map, NULL, 1));
    REFUSED(gpz_regions_layer_cells(map, GPZ_REGIONS_LAYER_BLOCKED, NULL, 1));
    REFUSED(gpz_regions_free_cells(map, 0, NULL, 1));
    REFUSED(gpz_regions_save(map, NULL, NULL, 1));
    REFUSED(gpz_regions_hash(map, NULL, NULL));
    REFUSED(gpz_regions_clone(map, NULL));
    REFUSED(gpz_regions_create(rect(0, 0, 1, 1), NULL, NULL));
    REFUSED(gpz_regions_create(rect(0, 0, 1, 1), &(gpz_allocator){NULL, NULL}, &out));
    REFUSED(gpz_regions_load(NULL, length, NULL, &out, NULL));
    REFUSED(gpz_regions_load(bytes, length, NULL, NULL, NULL));
    REFUSED(gpz_regions_load(bytes, length, &(gpz_allocator){NULL, NULL}, &out, NULL));
    REFUSED(gpz_regions_load(bytes, INT32_MIN, NULL, &out, NULL));
    CHECK_EQ(gpz_regions_load(bytes, length, NULL, &out, &rng), GPZ_ERROR_NO_SAVED_RNG);
    expect_nothing_changed();
}

Test(arguments, indices_cells_and_keys_that_do_not_exist)
{
    begin();
    const int32_t indices[] = {INT32_MIN, GPZ_ERROR_ARGUMENT, 1, 5, GPZ_REGIONS_ANY, INT32_MAX};
    const gpz_point cells[] = {{-4, 0}, {9, 0}, {0, -3}, {0, 9}, {INT32_MIN, INT32_MAX}, {INT32_MAX, INT32_MIN}};
    for (int32_t i = 0; i < COUNT_OF(indices); i++) expect_from_index(GPZ_ERROR_NO_REGION, map, indices[i]);
    for (int32_t i = 0; i < COUNT_OF(cells); i++) expect_from_cell(GPZ_ERROR_OFF_BOARD, map, cells[i]);
    for (int32_t i = 0; i < COUNT_OF(ends); i++) expect_from_key(GPZ_ERROR_UNKNOWN_KEY, map, ends[i], ends[i], ends[i]);
    expect_from_key(GPZ_ERROR_UNKNOWN_KEY, map, GPZ_REGIONS_LAYER_BLOCKED, GPZ_REGIONS_STAT_FREE,
                    GPZ_REGIONS_DISTRIBUTION);
    expect_nothing_changed();
}

Test(arguments, values_out_of_range)
{
    begin();
    gpz_regions *out;
    for (int32_t i = 0; i < COUNT_OF(ends); i++) {
        int32_t too_many = ends[i] < 0 ? GPZ_ERROR_ARGUMENT : GPZ_ERROR_FULL;
        REFUSED(gpz_regions_set_rule(map, GPZ_REGIONS_DISTRIBUTION, ends[i]));
        REFUSED(gpz_regions_set_layer(map, GPZ_REGIONS_LAYER_BLOCKED, origin, ends[i]));
        REFUSED(gpz_regions_set_weight(map, 0, ends[i]));
        CHECK_EQ(gpz_regions_spawn_many(map, GPZ_REGIONS_ANY, ends[i], &rng, &cell, NULL), too_many);
        CHECK_EQ(gpz_regions_spawn_away(map, GPZ_REGIONS_ANY, &origin, 1, ends[i], &rng, &cell), too_many);
        CHECK_EQ(gpz_regions_spawn_block(map, GPZ_REGIONS_ANY, ends[i], 2, NULL, NULL, &rng, &cell), too_many);
        CHECK_EQ(gpz_regions_spawn_block(map, GPZ_REGIONS_ANY, 2, ends[i], NULL, NULL, &rng, &cell), too_many);
    }
    REFUSED(gpz_regions_set_weight(map, 0, -1));
    REFUSED(gpz_regions_set_weight(map, 0, GPZ_REGIONS_MAX_WEIGHT + 1));
    REFUSED(gpz_regions_spawn_block(map, 0, 0, 1, NULL, NULL, &rng, &cell));
    REFUSED(gpz_regions_spawn_away(map, 0, &origin, INT32_MIN, 1, &rng, &cell));
    REFUSED(gpz_regions_set_title(map, "two\nlines"));
    REFUSED(gpz_regions_create(rect(0, 0, -1, 0), NULL, &out));
    expect_rect_refused(map, rect(INT32_MAX, 0, INT32_MIN, 0));
    expect_rect_refused(map, rect(0, 1, 0, 0));
    expect_nothing_changed();
}

Test(arguments, a_list_fills_what_fits_and_returns_the_full_count)
{
    gpz_regions *regions = map_from("#..");
    add_region(regions, everywhere());
    const int32_t capacities[] = {INT32_MIN, -1, 0, 1, 2, 3, INT32_MAX};
    for (int32_t i = 0; i < COUNT_OF(capacities); i++) {
        int32_t capacity = capacities[i], states[4] = {9, 9, 9, 9}, blocked[4] = {9, 9, 9, 9};
        gpz_point cells[4] = {{9, 9}, {9, 9}, {9, 9}, {9, 9}};
        CHECK_EQ(gpz_regions_cells(regions, states, capacity), capacity < 0 ? GPZ_ERROR_ARGUMENT : 3);
        CHECK_EQ(gpz_regions_layer_cells(regions, GPZ_REGIONS_LAYER_BLOCKED, blocked, capacity),
                 capacity < 0 ? GPZ_ERROR_ARGUMENT : 3);
        CHECK_EQ(gpz_regions_free_cells(regions, 0, cells, capacity), capacity < 0 ? GPZ_ERROR_ARGUMENT : 2);
        for (int32_t n = 0; n < 4; n++) {
            CHECK_EQ(states[n], n < capacity && n < 3 ? gpz_regions_get(regions, point(n, 0)) : 9);
            CHECK_EQ(blocked[n], n < capacity && n < 3 ? n == 0 : 9);
            CHECK_EQ(cells[n].x, n < capacity && n < 2 ? n + 1 : 9);
        }
    }
    gpz_regions_destroy(regions);
}

static int32_t spawn_by_turns(gpz_regions *regions, int32_t turn, gpz_rng *generator, gpz_point *out)
{
    int32_t result = GPZ_ERROR_FULL;
    if (turn % 3 == 1) result = gpz_regions_spawn_away(regions, GPZ_REGIONS_ANY, &origin, 1, 12, generator, out);
    if (turn % 3 == 2)
        result = gpz_regions_spawn_where(regions, GPZ_REGIONS_ANY, off_the_diagonals, &period, generator, out);
    return result == GPZ_ERROR_FULL ? gpz_regions_spawn(regions, generator, out) : result;
}

Test(arguments, a_constant_or_out_of_range_generator_still_fills_the_board)
{
    const uint32_t constants[] = {0, 1, INT32_MAX, UINT32_MAX};
    for (int32_t i = 0; i < 3 * COUNT_OF(constants); i++) {
        gpz_regions *regions = open_map(rect(0, 0, 19, 19), NULL);
        for (int32_t x = 0; x < 20; x++) add_region(regions, rect(x, 0, x + 2, 19));
        set_distribution(regions, i % 3);
        test_script script = {&constants[i / 3], 1, 0, 0};
        gpz_rng constant = scripted_rng(&script);
        for (int32_t turn = 0; turn < 400; turn++) {
            CHECK(spawn_by_turns(regions, turn, &constant, &cell) >= 0);
            CHECK_EQ(gpz_regions_is_free(regions, cell), 0);
        }
        CHECK_EQ(gpz_regions_mark_rect_free(regions, everywhere()), 400);
        CHECK_EQ(gpz_regions_save(regions, &constant, NULL, 0), GPZ_ERROR_INJECTED_RNG);
        gpz_regions_destroy(regions);
    }
}
