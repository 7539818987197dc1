#include "regions/maps.h"

SUITE(copy);

Test(copy, undo_through_a_clone_restores_everything_and_allocates_nothing)
{
    test_memory memory = {0};
    gpz_allocator allocator = test_allocator(&memory);
    gpz_regions *game = busy_map(&allocator), *undo;
    int64_t before_clone = memory.requests;
    CHECK_OK(gpz_regions_clone(game, &undo));
    CHECK(memory.requests > before_clone);

    int64_t requests = memory.requests;
    uint64_t start = map_hash(game);
    gpz_rng rng = seeded_rng(1);
    gpz_point cells[30];
    CHECK_OK(gpz_regions_spawn_many(game, GPZ_REGIONS_ANY, COUNT_OF(cells), &rng, cells, NULL));
    CHECK_OK(gpz_regions_set_layer(game, GPZ_REGIONS_LAYER_BLOCKED, point(7, 7), 1));
    CHECK_OK(gpz_regions_set_weight(game, 0, 9));
    CHECK_OK(gpz_regions_set_title(game, "Later"));
    set_distribution(game, GPZ_REGIONS_DISTRIBUTION_CELL);
    CHECK(map_hash(game) != start && map_hash(undo) == start);
    CHECK_OK(gpz_regions_copy(game, undo));
    CHECK_OK(gpz_regions_copy(game, game));
    CHECK(map_hash(game) == start);
    CHECK_EQ(memory.requests, requests);
    gpz_regions_destroy(game);
    gpz_regions_destroy(undo);
    CHECK_EQ(memory.live_bytes, 0);
}

Test(copy, a_target_with_another_map_keeps_its_own_allocator)
{
    test_memory memory = {0};
    gpz_allocator allocator = test_allocator(&memory);
    gpz_regions *source = busy_map(NULL), *target = open_map(rect(100, 100, 111, 110), &allocator);
    size_t bytes = memory.live_bytes;
    CHECK_OK(gpz_regions_copy(target, source));
    CHECK(map_hash(target) == map_hash(source));
    CHECK(memory.live_bytes > bytes);
    gpz_regions_destroy(source);
    gpz_regions_destroy(target);
    CHECK_EQ(memory.live_bytes, 0);
}

Test(copy, boards_of_different_sizes_are_refused)
{
    gpz_regions *square = map_from("..\n.."), *row = map_from("xx"), *column = map_from("x\nx");
    CHECK_EQ(gpz_regions_copy(square, row), GPZ_ERROR_SIZE_MISMATCH);
    CHECK_EQ(gpz_regions_copy(square, column), GPZ_ERROR_SIZE_MISMATCH);
    expect_map(square, "..\n..");
    gpz_regions_destroy(square);
    gpz_regions_destroy(row);
    gpz_regions_destroy(column);
}
