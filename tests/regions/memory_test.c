/* Each allocation of each call is refused in turn. */
#include "regions/maps.h"
#include "support/save_edit.h"

SUITE(memory);

typedef struct attempt {
    gpz_regions *regions, *made;
    gpz_allocator allocator;
    gpz_rng rng;
} attempt;

static void check_same_play(gpz_regions *regions, gpz_regions *twin)
{
    CHECK_EQ(gpz_regions_mark_rect_occupied(regions, everywhere()), gpz_regions_mark_rect_occupied(twin, everywhere()));
    CHECK_EQ(gpz_regions_mark_rect_free(regions, everywhere()), gpz_regions_mark_rect_free(twin, everywhere()));
    CHECK(map_hash(regions) == map_hash(twin));
}

/* A refusal must leave a controller that hashes and plays as before, and on which the call then succeeds as it does on
 * a twin that was never refused. Returns whether the nth request came. */
static bool refuse_nth(int32_t (*call)(attempt *), int64_t nth)
{
    test_memory memory = {0}, twin_memory = {0};
    attempt a = {NULL, NULL, test_allocator(&memory), seeded_rng(1)};
    attempt twin = {busy_map(NULL), NULL, test_allocator(&twin_memory), seeded_rng(1)};
    a.regions = busy_map(&a.allocator);

    test_memory_refuse(&memory, nth);
    int32_t result = call(&a);
    bool refused = test_memory_did_refuse(&memory);
    if (refused) {
        CHECK_EQ(result, GPZ_ERROR_MEMORY);
        CHECK(!a.made && same_rng(&a.rng, &twin.rng) && map_hash(a.regions) == map_hash(twin.regions));
        check_same_play(a.regions, twin.regions);
        result = call(&a);
    }
    CHECK(result >= 0);
    CHECK_EQ(call(&twin), result);
    check_same_play(a.regions, twin.regions);

    gpz_regions *const all[] = {a.regions, a.made, twin.regions, twin.made};
    for (int32_t i = 0; i < COUNT_OF(all); i++) gpz_regions_destroy(all[i]);
    CHECK_EQ(memory.live_bytes, 0);
    return refused;
}

static void refuse_each(int32_t (*call)(attempt *))
{
    int64_t nth = 1;
    while (refuse_nth(call, nth)) nth++;
    CHECK(nth > 1);
}

static int32_t create(attempt *a)
{
    a->made = a->regions; /* a failure must overwrite it */
    return gpz_regions_create(rect(0, 0, 9, 9), &a->allocator, &a->made);
}

static int32_t clone_map(attempt *a)
{
    a->made = a->regions;
    return gpz_regions_clone(a->regions, &a->made);
}

static int32_t load(attempt *a)
{
    test_save save;
    gpz_rng saved = seeded_rng(2);
    save.length = gpz_regions_save(a->regions, &saved, save.bytes, TEST_SAVE_CAPACITY);
    a->made = a->regions;
    return gpz_regions_load(save.bytes, save.length, &a->allocator, &a->made, &a->rng);
}

static int32_t copy_another_map(attempt *a)
{
    gpz_regions *source = busy_map(NULL);
    CHECK_OK(gpz_regions_remove(source, 0));
    gpz_status status = gpz_regions_copy(a->regions, source);
    gpz_regions_destroy(source);
    return status;
}

static int32_t add(attempt *a)
{
    return gpz_regions_add(a->regions, everywhere());
}

static int32_t set_area(attempt *a)
{
    return gpz_regions_set_area(a->regions, 3, everywhere());
}

static int32_t resize(attempt *a)
{
    return gpz_regions_resize(a->regions, rect(-1, -1, 55, 55));
}

static int32_t spawn_large_block(attempt *a)
{
    gpz_point corner;
    return gpz_regions_spawn_block(a->regions, GPZ_REGIONS_ANY, 9, 8, NULL, NULL, &a->rng, &corner);
}

Test(memory, making_a_controller_fails_cleanly)
{
    refuse_each(create);
    refuse_each(clone_map);
    refuse_each(load);
}

Test(memory, changing_a_controller_fails_with_nothing_lost)
{
    refuse_each(copy_another_map);
    refuse_each(add);
    refuse_each(set_area);
    refuse_each(resize);
    refuse_each(spawn_large_block);
}

Test(memory, adding_fails_cleanly_wherever_a_table_or_a_tile_must_grow)
{
    test_memory memory = {0};
    gpz_allocator allocator = test_allocator(&memory);
    gpz_regions *regions = open_map(rect(0, 0, 39, 9), &allocator);
    for (int32_t index = 0; index < 40; index++) {
        uint64_t before = map_hash(regions);
        for (int64_t nth = 1; gpz_regions_stat(regions, GPZ_REGIONS_STAT_INDICES) == index; nth++) {
            CHECK(map_hash(regions) == before);
            test_memory_refuse(&memory, nth);
            int32_t result = gpz_regions_add(regions, rect(0, 0, index, 9));
            CHECK_EQ(result, test_memory_did_refuse(&memory) ? GPZ_ERROR_MEMORY : index);
        }
    }
    CHECK_OK(gpz_regions_mark_occupied(regions, point(0, 9)));
    for (int32_t index = 0; index < 40; index++) CHECK_EQ(free_count(regions, index), 10 * (index + 1) - 1);
    gpz_regions_destroy(regions);
    CHECK_EQ(memory.live_bytes, 0);
}

Test(memory, play_allocates_nothing)
{
    test_memory memory = {0};
    gpz_allocator allocator = test_allocator(&memory);
    gpz_regions *regions = busy_map(&allocator);
    int64_t requests = memory.requests;
    gpz_rng rng = seeded_rng(1);
    gpz_point cells[3];
    CHECK_EQ(gpz_regions_spawn_block(regions, 2, 8, 8, NULL, NULL, &rng, cells), 2);
    for (int32_t distribution = 0; distribution <= GPZ_REGIONS_DISTRIBUTION_CELL; distribution++) {
        set_distribution(regions, distribution);
        CHECK(gpz_regions_mark_rect_free(regions, everywhere()) > 0);
        CHECK(gpz_regions_spawn(regions, &rng, cells) >= 0);
        CHECK_OK(gpz_regions_spawn_many(regions, GPZ_REGIONS_ANY, 3, &rng, cells, NULL));
        CHECK(gpz_regions_spawn_away(regions, GPZ_REGIONS_ANY, cells, 1, 3, &rng, &cells[1]) >= 0);
    }
    CHECK_OK(gpz_regions_remove(regions, 2));
    CHECK(gpz_regions_save(regions, &rng, NULL, 0) > 0);
    CHECK_EQ(memory.requests, requests);
    gpz_regions_destroy(regions);
}
