#include "regions/maps.h"

SUITE(spawn);

static const int32_t distributions[] = {GPZ_REGIONS_DISTRIBUTION_REGION, GPZ_REGIONS_DISTRIBUTION_WEIGHT,
                                        GPZ_REGIONS_DISTRIBUTION_CELL};

/* The row "....." under the regions {0, 1, 2} and {1, 2, 3, 4}. */
static gpz_regions *two_rooms(void)
{
    gpz_regions *regions = map_from(".....");
    add_region(regions, rect(0, 0, 2, 0));
    add_region(regions, rect(1, 0, 4, 0));
    return regions;
}

/* Checks what a pick makes of two scripted numbers, and how many of them it uses. */
static void expect_pick(const gpz_regions *regions, uint32_t first, uint32_t second, int32_t draws, int32_t region,
                        int32_t x)
{
    test_script script = {(const uint32_t[]){first, second}, 2, 0, 0};
    gpz_rng rng = scripted_rng(&script);
    gpz_point cell;
    CHECK_EQ(gpz_regions_pick_cell(regions, GPZ_REGIONS_ANY, &rng, &cell), region);
    CHECK_EQ(cell.x, x);
    CHECK_EQ(script.draws, draws);
    script.draws = 0;
    CHECK_EQ(gpz_regions_pick_region(regions, &rng), region);
    CHECK_EQ(script.draws, 1);
}

Test(spawn, the_default_draws_a_region_and_then_a_place_in_its_list)
{
    gpz_regions *regions = two_rooms();
    expect_pick(regions, 0, 2, 2, 0, 2);
    expect_pick(regions, 1, 2, 2, 1, 3);
    expect_map(regions, ".....");
    gpz_regions_destroy(regions);
}

Test(spawn, weights_are_laid_end_to_end_in_order_of_index)
{
    gpz_regions *regions = two_rooms();
    set_distribution(regions, GPZ_REGIONS_DISTRIBUTION_WEIGHT);
    CHECK_OK(gpz_regions_set_weight(regions, 0, 3));
    expect_pick(regions, 2, 0, 2, 0, 0);
    expect_pick(regions, 3, 0, 2, 1, 1);
    gpz_regions_destroy(regions);
}

Test(spawn, by_cell_draws_once_and_reports_the_lowest_covering_index)
{
    gpz_regions *regions = two_rooms();
    set_distribution(regions, GPZ_REGIONS_DISTRIBUTION_CELL);
    expect_pick(regions, 2, 0, 1, 0, 2);
    expect_pick(regions, 3, 0, 1, 1, 3);
    gpz_regions_destroy(regions);
}

Test(spawn, a_full_board_says_so_at_once)
{
    gpz_regions *regions = map_from("x#.");
    gpz_rng rng = seeded_rng(1), unused = rng;
    gpz_point cell = {7, 7};
    for (int32_t i = 0; i < 2 * COUNT_OF(distributions); i++) {
        if (i >= COUNT_OF(distributions)) add_region(regions, rect(0, 0, 1, 0));
        set_distribution(regions, distributions[i % COUNT_OF(distributions)]);
        CHECK_EQ(gpz_regions_spawn(regions, &rng, &cell), GPZ_ERROR_FULL);
        CHECK_EQ(gpz_regions_pick_region(regions, &rng), GPZ_ERROR_FULL);
        CHECK_EQ(gpz_regions_spawn_away(regions, GPZ_REGIONS_ANY, NULL, 0, 0, &rng, &cell), GPZ_ERROR_FULL);
    }
    CHECK_EQ(gpz_regions_spawn_in(regions, 0, &rng, &cell), GPZ_ERROR_FULL);
    CHECK(same_rng(&rng, &unused) && same_point(cell, point(7, 7)));
    gpz_regions_destroy(regions);
}

Test(spawn, one_free_cell_in_a_million_is_found)
{
    gpz_regions *regions;
    CHECK_OK(gpz_regions_create(rect(0, 0, 999, 999), NULL, &regions));
    add_region(regions, everywhere());
    gpz_rng rng = seeded_rng(1);
    for (int32_t i = 0; i < COUNT_OF(distributions); i++) {
        gpz_point only = {617, 803 + i}, cell;
        set_distribution(regions, distributions[i]);
        CHECK_OK(gpz_regions_mark_free(regions, only));
        CHECK_EQ(gpz_regions_spawn(regions, &rng, &cell), 0);
        CHECK(same_point(cell, only));
        CHECK_EQ(gpz_regions_spawn(regions, &rng, &cell), GPZ_ERROR_FULL);
    }
    gpz_regions_destroy(regions);
}

Test(spawn, a_shared_cell_leaves_both_lists)
{
    gpz_regions *regions = map_from("x..");
    add_region(regions, rect(0, 0, 1, 0));
    add_region(regions, rect(1, 0, 2, 0));
    gpz_rng rng = seeded_rng(1);
    gpz_point cell;
    CHECK_EQ(gpz_regions_spawn_in(regions, 0, &rng, &cell), 0);
    expect_map(regions, "xx.");
    expect_list(regions, 0, "");
    expect_list(regions, 1, "2,0");
    gpz_regions_destroy(regions);
}

Test(spawn, a_weight_of_zero_switches_a_region_off_unless_it_is_chosen)
{
    gpz_regions *regions = map_from("..");
    add_region(regions, everywhere());
    CHECK_OK(gpz_regions_set_weight(regions, 0, 0));
    gpz_rng rng = seeded_rng(1);
    gpz_point cell;
    CHECK_EQ(gpz_regions_spawn(regions, &rng, &cell), 0); /* the default distribution ignores weights */
    set_distribution(regions, GPZ_REGIONS_DISTRIBUTION_WEIGHT);
    CHECK_EQ(gpz_regions_spawn(regions, &rng, &cell), GPZ_ERROR_FULL);
    CHECK_EQ(gpz_regions_spawn_in(regions, 0, &rng, &cell), 0);
    gpz_regions_destroy(regions);
}

Test(spawn, many_are_all_or_none_and_a_shared_cell_counts_once)
{
    gpz_regions *regions = two_rooms();
    gpz_rng rng = seeded_rng(1), unused = rng;
    gpz_point cells[6];
    CHECK_EQ(gpz_regions_spawn_many(regions, GPZ_REGIONS_ANY, 6, &rng, cells, NULL), GPZ_ERROR_FULL);
    CHECK_EQ(gpz_regions_spawn_many(regions, 0, 4, &rng, cells, NULL), GPZ_ERROR_FULL);
    CHECK_OK(gpz_regions_spawn_many(regions, GPZ_REGIONS_ANY, 0, &rng, NULL, NULL));
    CHECK(same_rng(&rng, &unused));
    expect_map(regions, ".....");
    CHECK_OK(gpz_regions_spawn_many(regions, GPZ_REGIONS_ANY, 5, &rng, cells, NULL));
    expect_map(regions, "xxxxx");
    gpz_regions_destroy(regions);
}

Test(spawn, many_do_not_count_on_a_region_that_is_switched_off)
{
    gpz_regions *regions = two_rooms();
    add_region(regions, rect(0, 0, 1, 0));
    set_distribution(regions, GPZ_REGIONS_DISTRIBUTION_WEIGHT);
    CHECK_OK(gpz_regions_set_weight(regions, 1, 0));
    gpz_rng rng = seeded_rng(1);
    gpz_point cells[4];
    CHECK_EQ(gpz_regions_spawn_many(regions, GPZ_REGIONS_ANY, 4, &rng, cells, NULL), GPZ_ERROR_FULL);
    CHECK_OK(gpz_regions_spawn_many(regions, GPZ_REGIONS_ANY, 3, &rng, cells, NULL));
    expect_map(regions, "xxx..");
    gpz_regions_destroy(regions);
}

Test(spawn, many_are_the_same_as_one_after_another)
{
    for (int32_t i = 0; i < COUNT_OF(distributions); i++) {
        gpz_regions *together = busy_map(NULL), *singly = busy_map(NULL);
        set_distribution(together, distributions[i]);
        set_distribution(singly, distributions[i]);
        gpz_rng rng = seeded_rng(2), same = rng;
        gpz_point cells[40], cell;
        int32_t indices[COUNT_OF(cells)];
        CHECK_OK(gpz_regions_spawn_many(together, GPZ_REGIONS_ANY, COUNT_OF(cells), &rng, cells, indices));
        for (int32_t n = 0; n < COUNT_OF(cells); n++) {
            CHECK_EQ(gpz_regions_spawn(singly, &same, &cell), indices[n]);
            CHECK(same_point(cell, cells[n]));
        }
        CHECK(same_rng(&rng, &same));
        gpz_regions_destroy(together);
        gpz_regions_destroy(singly);
    }
}

/* Every kind of draw, on a map whose lists are long enough for the tries of a conditional spawn. */
static uint64_t hash_of_seeded_game(int32_t distribution)
{
    gpz_regions *regions = open_map(rect(-20, -20, 19, 19), NULL);
    set_distribution(regions, distribution);
    for (int32_t i = 0; i < 40; i++) {
        int32_t x = i * 7 % 36 - 21, y = i * 11 % 36 - 21;
        add_region(regions, rect(x, y, x + i % 13, y + i * 5 % 12));
        CHECK_OK(gpz_regions_set_weight(regions, i, i % 5 * 100));
    }
    gpz_rng rng = seeded_rng(2024);
    gpz_point cells[4];
    int32_t period = 3;
    CHECK(gpz_regions_spawn_block(regions, GPZ_REGIONS_ANY, 9, 8, NULL, NULL, &rng, cells) >= 0);
    for (int32_t round = 0; round < 60; round++) {
        CHECK_OK(gpz_regions_spawn_many(regions, GPZ_REGIONS_ANY, 4, &rng, cells, NULL));
        CHECK_OK(gpz_regions_mark_free(regions, cells[1]));
        CHECK(gpz_regions_spawn(regions, &rng, cells) >= 0);
        CHECK(gpz_regions_spawn_away(regions, GPZ_REGIONS_ANY, cells, 2, 9, &rng, &cells[2]) >= 0);
        CHECK(gpz_regions_spawn_where(regions, GPZ_REGIONS_ANY, off_the_diagonals, &period, &rng, cells) >= 0);
        if (round % 4 == 0)
            CHECK(gpz_regions_spawn_block(regions, GPZ_REGIONS_ANY, 2, 2, NULL, NULL, &rng, cells) >= 0);
        if (round == 20) CHECK_OK(gpz_regions_set_area(regions, 7, rect(0, 0, 30, 9)));
        if (round == 30) CHECK_OK(gpz_regions_remove(regions, 12));
        if (round == 40) CHECK_OK(gpz_regions_resize(regions, rect(-15, -22, 25, 19)));
    }
    uint64_t hash = 0;
    CHECK_OK(gpz_regions_hash(regions, &rng, &hash));
    gpz_regions_destroy(regions);
    return hash;
}

/* Games ship as seeds, so these must never change. */
Test(spawn, what_a_seed_gives_is_pinned)
{
    const uint64_t pinned[] = {UINT64_C(0xb8d6e027f8842086), UINT64_C(0xc8d71ad48b1f8a18),
                               UINT64_C(0x006ed04097ee18be)};
    for (int32_t i = 0; i < COUNT_OF(distributions); i++) {
        uint64_t hash = hash_of_seeded_game(distributions[i]);
        cr_expect(hash == pinned[i], "distribution %d gives 0x%016llx", i, (unsigned long long)hash);
    }
}
