#include "regions/maps.h"
#include "support/save_checks.h"

#include <string.h>

SUITE(save);

enum { KEY_BOARD = 2, KEY_FREE = 3301, KEY_AREAS = 3302, KEY_WEIGHTS = 3303, KEY_LISTS = 3304 };

static test_save save_of(const gpz_regions *regions, const gpz_rng *rng)
{
    test_save save;
    save.length = gpz_regions_save(regions, rng, save.bytes, TEST_SAVE_CAPACITY);
    CHECK(save.length > 0 && save.length <= TEST_SAVE_CAPACITY);
    return save;
}

static gpz_regions *reloaded(const gpz_regions *regions, gpz_rng *rng)
{
    test_save save = save_of(regions, rng);
    gpz_regions *loaded;
    CHECK_OK(gpz_regions_load(save.bytes, save.length, NULL, &loaded, rng));
    return loaded;
}

/* Whatever loads must save to the same bytes, and must give each of its free cells once. */
static gpz_status load_and_play(const uint8_t *bytes, int32_t length)
{
    gpz_regions *regions;
    gpz_rng rng;
    gpz_status status = gpz_regions_load(bytes, length, NULL, &regions, &rng);
    CHECK_EQ(regions != NULL, status == GPZ_OK);
    if (status < 0) return status;
    test_save again = save_of(regions, &rng);
    CHECK(again.length == length && memcmp(again.bytes, bytes, (size_t)length) == 0);
    set_distribution(regions, GPZ_REGIONS_DISTRIBUTION_REGION);
    gpz_point cell;
    for (int32_t left = gpz_regions_stat(regions, GPZ_REGIONS_STAT_FREE_IN_REGIONS); left > 0; left--)
        CHECK(gpz_regions_spawn(regions, &rng, &cell) >= 0);
    CHECK_EQ(gpz_regions_spawn(regions, &rng, &cell), GPZ_ERROR_FULL);
    gpz_regions_destroy(regions);
    return GPZ_OK;
}

Test(save, a_game_goes_on_exactly_as_if_it_had_not_stopped)
{
    for (int32_t distribution = 0; distribution <= GPZ_REGIONS_DISTRIBUTION_CELL; distribution++) {
        gpz_regions *steady = busy_map(NULL), *stopped = busy_map(NULL);
        set_distribution(steady, distribution);
        set_distribution(stopped, distribution);
        gpz_rng steady_rng = seeded_rng(3), stopped_rng = steady_rng;
        for (int32_t turn = 0; turn < 120; turn++) {
            gpz_regions *loaded = reloaded(stopped, &stopped_rng);
            gpz_regions_destroy(stopped);
            stopped = loaded;
            gpz_point expected, cell;
            CHECK_EQ(gpz_regions_spawn(stopped, &stopped_rng, &cell),
                     gpz_regions_spawn(steady, &steady_rng, &expected));
            CHECK(same_point(cell, expected));
            if (turn % 3 > 0) continue;
            CHECK_OK(gpz_regions_mark_free(steady, cell));
            CHECK_OK(gpz_regions_mark_free(stopped, cell));
        }
        cr_assert_str_eq(gpz_regions_title(stopped), "Crypt");
        gpz_regions_destroy(steady);
        gpz_regions_destroy(stopped);
    }
}

/* The row "..", freed in the given order, under one region or under one for each cell. */
static gpz_regions *freed_from(int32_t first_x, bool one_region)
{
    gpz_regions *regions = map_from("xx");
    add_region(regions, rect(0, 0, one_region, 0));
    if (!one_region) add_region(regions, rect(1, 0, 1, 0));
    CHECK_OK(gpz_regions_mark_free(regions, point(first_x, 0)));
    CHECK_OK(gpz_regions_mark_free(regions, point(1 - first_x, 0)));
    return regions;
}

Test(save, the_order_of_the_cells_and_of_the_open_regions_is_kept_and_hashed)
{
    for (int32_t one_region = 0; one_region <= 1; one_region++) {
        uint64_t hashes[2];
        for (int32_t first_x = 0; first_x <= 1; first_x++) {
            gpz_regions *regions = freed_from(first_x, one_region), *loaded = reloaded(regions, NULL);
            test_script zeros = {(const uint32_t[]){0}, 1, 0, 0};
            gpz_rng rng = scripted_rng(&zeros);
            gpz_point cell;
            hashes[first_x] = map_hash(loaded);
            CHECK(gpz_regions_spawn(loaded, &rng, &cell) >= 0);
            CHECK_EQ(cell.x, first_x);
            gpz_regions_destroy(regions);
            gpz_regions_destroy(loaded);
        }
        CHECK(hashes[0] != hashes[1]);
    }
}

Test(save, damage_is_refused_and_forgery_is_safe)
{
    gpz_regions *regions = busy_map(NULL);
    gpz_rng rng = seeded_rng(1);
    test_save save = save_of(regions, &rng);
    gpz_regions_destroy(regions);
    CHECK_EQ(gpz_save_game(save.bytes, save.length), GPZ_GAME_REGIONS);
    check_damaged_saves_are_refused(&save, load_and_play);
    CHECK(check_forged_saves_are_safe(&save, load_and_play) > 0);
}

/* Written section by section as the manual describes them: the row "..x#" under region 0 on {0, 1, 2} and region 2 on
 * {1}, with index 1 removed. */
static test_save forged_save(void)
{
    gpz_regions *regions = map_from("x");
    gpz_rng rng = seeded_rng(1);
    test_save save = save_of(regions, &rng);
    gpz_regions_destroy(regions);
    SAVE_SET(&save, KEY_BOARD, 0, 0, 3, 0);
    SAVE_SET(&save, GPZ_REGIONS_DISTRIBUTION, GPZ_REGIONS_DISTRIBUTION_WEIGHT);
    SAVE_SET(&save, GPZ_REGIONS_LAYER_BLOCKED, 0, 3, 1, 1);
    SAVE_SET(&save, KEY_FREE, 1, 2, 0, 2);
    SAVE_SET(&save, KEY_AREAS, 3, 1, 0, 0, 2, 0, 0, 1, 1, 0, 1, 0);
    SAVE_SET(&save, KEY_WEIGHTS, 1, 2, 7, 1);
    SAVE_SET(&save, KEY_LISTS, 2, 2, 1, 0, 0, 2, 1, 0);
    return save;
}

Test(save, the_sections_are_those_of_the_manual)
{
    test_save save = forged_save();
    gpz_regions *regions;
    CHECK_OK(gpz_regions_load(save.bytes, save.length, NULL, &regions, NULL));
    expect_map(regions, "..x#");
    expect_list(regions, 0, "1,0 0,0");
    CHECK_EQ(free_count(regions, 1), GPZ_ERROR_NO_REGION);
    expect_list(regions, 2, "1,0");
    CHECK_EQ(gpz_regions_get_weight(regions, 2), 7);
    gpz_regions_destroy(regions);
    CHECK_OK(load_and_play(save.bytes, save.length));
}

Test(save, a_state_that_cannot_be_is_corrupt_though_the_checksum_is_right)
{
    const struct {
        const char *fault;
        int32_t key, count, numbers[13];
    } cases[] = {
        {"a backward board", KEY_BOARD, 4, {3, 0, 0, 0}},
        {"too wide a board", KEY_BOARD, 4, {INT32_MIN, 0, INT32_MAX, 0}},
        {"no such distribution", GPZ_REGIONS_DISTRIBUTION, 1, {3}},
        {"a free cell that is blocked", KEY_FREE, 6, {1, 2, 0, 1, 1, 1}},
        {"a backward area", KEY_AREAS, 12, {3, 1, 2, 0, 0, 0, 0, 1, 1, 0, 1, 0}},
        {"more areas declared than given", KEY_AREAS, 2, {GPZ_REGIONS_MAX_REGIONS, 0}},
        {"a weight for a removed region", KEY_WEIGHTS, 2, {7, 3}},
        {"too great a weight", KEY_WEIGHTS, 4, {1, 2, 65536, 1}},
        {"a cell listed twice", KEY_LISTS, 8, {2, 2, 1, 0, 0, 2, 1, 1}},
        {"an occupied cell listed", KEY_LISTS, 8, {2, 2, 1, 0, 0, 2, 1, 2}},
        {"a cell outside its region", KEY_LISTS, 8, {2, 2, 1, 1, 0, 2, 1, 0}},
        {"a cell left out", KEY_LISTS, 7, {2, 2, 1, 0, 0, 1, 1}},
        {"a region left out", KEY_LISTS, 4, {1, 2, 1, 0}},
        {"a region listed twice", KEY_LISTS, 7, {2, 2, 1, 0, 2, 1, 0}},
        {"a removed region listed", KEY_LISTS, 8, {2, 1, 1, 0, 0, 2, 1, 0}},
        {"a region that never was", KEY_LISTS, 8, {2, 3, 1, 0, 0, 2, 1, 0}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        test_save save = forged_save();
        save_set_numbers(&save, cases[i].key, cases[i].numbers, cases[i].count);
        cr_expect(load_and_play(save.bytes, save.length) == GPZ_ERROR_CORRUPT, "%s", cases[i].fault);
    }
    const int32_t needed[] = {KEY_BOARD, KEY_FREE, KEY_AREAS, KEY_LISTS};
    for (int32_t i = 0; i < COUNT_OF(needed); i++) {
        test_save save = forged_save();
        save_remove_section(&save, needed[i]);
        CHECK_EQ(load_and_play(save.bytes, save.length), GPZ_ERROR_CORRUPT);
    }
}

Test(save, regions_past_the_limit_are_refused_before_their_memory_is_taken)
{
    gpz_regions *regions = map_from("x");
    test_save save = save_of(regions, NULL);
    gpz_regions_destroy(regions);
    SAVE_SET(&save, KEY_BOARD, 0, 0, 1023, 1023);
    int32_t areas[1 + 5 * 65] = {65};
    for (int32_t i = 0; i < 65; i++)
        memcpy(&areas[1 + 5 * i], (const int32_t[]){1, 0, 0, 1023, 1023}, 5 * sizeof *areas);
    save_set_numbers(&save, KEY_AREAS, areas, COUNT_OF(areas));

    test_memory memory = {0};
    gpz_allocator allocator = test_allocator(&memory);
    CHECK_EQ(gpz_regions_load(save.bytes, save.length, &allocator, &regions, NULL), GPZ_ERROR_CORRUPT);
    CHECK(memory.peak_bytes < (size_t)1024 * 1024 && memory.live_bytes == 0);
}
