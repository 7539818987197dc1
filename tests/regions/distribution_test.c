/* Seeded chi-square tests of each distribution, with and without conditions. */
#include "reference/regions_model.h"
#include "regions/maps.h"

#include <math.h>

SUITE(distribution);

enum { SAMPLES = 20000 };

/* Whether the counts could come from the chances. The bound is the statistic's 99.99th percentile, as Wilson and
 * Hilferty approximate it. */
static bool counts_fit(const int32_t *counts, const double *chances, int32_t size)
{
    double statistic = 0, freedom = -1;
    for (int32_t i = 0; i < size; i++) {
        double expected = chances[i] * SAMPLES;
        if (expected == 0 && counts[i] > 0) return false;
        if (expected == 0) continue;
        CHECK(expected >= 5);
        statistic += pow(counts[i] - expected, 2) / expected;
        freedom++;
    }
    CHECK(freedom >= 1);
    double variance = 2 / (9 * freedom);
    return statistic < freedom * pow(1 - variance + 3.72 * sqrt(variance), 3);
}

/* Spawns and frees again. Freeing shuffles the lists, which must not matter. */
static void sample(gpz_regions *regions, regions_wish wish, int32_t counts[REGIONS_MODEL_CELLS])
{
    gpz_rng rng = seeded_rng(7);
    bool plain = wish.width * wish.height == 1 && !wish.filter;
    for (int32_t place = 0; place < REGIONS_MODEL_CELLS; place++) counts[place] = 0;
    for (int32_t i = 0; i < SAMPLES; i++) {
        gpz_point cell;
        CHECK((plain ? gpz_regions_spawn_in(regions, wish.region, &rng, &cell)
                     : gpz_regions_spawn_block(regions, wish.region, wish.width, wish.height, wish.filter, wish.user,
                                               &rng, &cell)) >= 0);
        counts[cell.y * REGIONS_MODEL_SIDE + cell.x]++;
        gpz_rect block = rect(cell.x, cell.y, cell.x + wish.width - 1, cell.y + wish.height - 1);
        CHECK_EQ(gpz_regions_mark_rect_free(regions, block), wish.width * wish.height);
    }
}

Test(distribution, two_regions_that_share_a_cell)
{
    const double chances[][3] = {[GPZ_REGIONS_DISTRIBUTION_REGION] = {1 / 4.0, 1 / 2.0, 1 / 4.0},
                                 [GPZ_REGIONS_DISTRIBUTION_WEIGHT] = {3 / 8.0, 1 / 2.0, 1 / 8.0},
                                 [GPZ_REGIONS_DISTRIBUTION_CELL] = {1 / 3.0, 1 / 3.0, 1 / 3.0}};
    gpz_regions *regions = map_from("....");
    add_region(regions, rect(0, 0, 1, 0));
    add_region(regions, rect(1, 0, 2, 0));
    CHECK_OK(gpz_regions_set_weight(regions, 0, 3));
    for (int32_t distribution = 0; distribution < COUNT_OF(chances); distribution++) {
        int32_t counts[REGIONS_MODEL_CELLS];
        set_distribution(regions, distribution);
        sample(regions, (regions_wish){GPZ_REGIONS_ANY, 1, 1, NULL, NULL}, counts);
        CHECK_EQ(counts[3], 0);
        for (int32_t other = 0; other < COUNT_OF(chances); other++)
            CHECK_EQ(counts_fit(counts, chances[other], 3), other == distribution);
    }
    gpz_regions_destroy(regions);
}

/* Regions of many sizes and weights, enough of them for a conditional spawn to try draws before it counts. */
static gpz_regions *crowded_map(regions_model *model)
{
    *model = (regions_model){.board = rect(0, 0, 11, 9)};
    gpz_regions *regions = open_map(model->board, NULL);
    regions_model_mark_rect(model, model->board, GPZ_REGIONS_CELL_FREE);
    CHECK_OK(regions_model_block(model, point(5, 4), true));
    CHECK_OK(gpz_regions_set_layer(regions, GPZ_REGIONS_LAYER_BLOCKED, point(5, 4), 1));
    for (int32_t i = 0; i < 20; i++) {
        int32_t x = i * 5 % 9 - 1, y = i * 3 % 7 - 1;
        gpz_rect area = rect(x, y, x + 1 + i % 6, y + 1 + i * 2 % 7);
        CHECK_EQ(gpz_regions_add(regions, area), regions_model_add(model, area));
        model->regions[i].weight = i % 4 * 1000;
        CHECK_OK(gpz_regions_set_weight(regions, i, model->regions[i].weight));
    }
    return regions;
}

static void expect_stated_chances(regions_wish wish)
{
    regions_model model;
    gpz_regions *regions = crowded_map(&model);
    for (; model.distribution <= GPZ_REGIONS_DISTRIBUTION_CELL; model.distribution++) {
        int32_t counts[REGIONS_MODEL_CELLS];
        double chances[REGIONS_MODEL_CELLS];
        set_distribution(regions, model.distribution);
        regions_model_chances(&model, wish, chances);
        sample(regions, wish, counts);
        cr_assert(counts_fit(counts, chances, REGIONS_MODEL_CELLS), "distribution %d", model.distribution);
    }
    gpz_regions_destroy(regions);
}

static int32_t on_a_lattice(void *user, gpz_point cell)
{
    (void)user;
    return cell.x % 4 == 0 && cell.y % 3 == 0;
}

Test(distribution, plain_spawns)
{
    expect_stated_chances((regions_wish){GPZ_REGIONS_ANY, 1, 1, NULL, NULL});
}

Test(distribution, spawns_in_a_chosen_region)
{
    expect_stated_chances((regions_wish){10, 1, 1, NULL, NULL});
    expect_stated_chances((regions_wish){10, 1, 1, off_the_diagonals, &(int32_t){2}});
}

Test(distribution, a_filter_that_most_cells_pass)
{
    expect_stated_chances((regions_wish){GPZ_REGIONS_ANY, 1, 1, off_the_diagonals, &(int32_t){3}});
}

Test(distribution, a_filter_that_leaves_regions_out)
{
    expect_stated_chances((regions_wish){GPZ_REGIONS_ANY, 1, 1, on_a_lattice, NULL});
}

Test(distribution, blocks)
{
    expect_stated_chances((regions_wish){GPZ_REGIONS_ANY, 3, 2, NULL, NULL});
}
