#include "onet/boards.h"

SUITE(onet_board);

Test(onet_board, starts_empty_with_the_default_rules)
{
    gpz_onet *board = empty_board(3, 2);
    expect_board(board, ".../...");
    CHECK_EQ(gpz_onet_get_rule(board, GPZ_ONET_MAX_TURNS), 2);
    CHECK_EQ(gpz_onet_get_rule(board, GPZ_ONET_BORDER), 1);
    CHECK_EQ(gpz_onet_get_rule(board, GPZ_ONET_SHIFT), GPZ_ONET_SHIFT_NONE);
    CHECK_EQ(gpz_onet_get_rule(board, GPZ_ONET_KINDS), 36);
    CHECK_EQ(gpz_onet_state(board), GPZ_ONET_STATE_CLEARED);
    cr_assert_str_eq(gpz_onet_title(board), "");
    gpz_onet_destroy(board);
}

Test(onet_board, lists_cells_from_the_bottom_row_up)
{
    gpz_onet *board = board_from("A _ B\n"
                                 "# C .\n");
    int32_t kinds[6], terrain[6];
    CHECK_EQ(gpz_onet_cells(board, kinds, 6), 6);
    CHECK_EQ(gpz_onet_layer_cells(board, GPZ_ONET_LAYER_TERRAIN, terrain, 6), 6);
    cr_assert_arr_eq(kinds, ((int32_t[]){0, 3, 0, 1, 0, 2}), sizeof kinds);
    cr_assert_arr_eq(terrain, ((int32_t[]){GPZ_ONET_TERRAIN_WALL, 0, 0, 0, GPZ_ONET_TERRAIN_GAP, 0}), sizeof terrain);
    CHECK_EQ(gpz_onet_stat(board, GPZ_ONET_STAT_TILES), 3);
    CHECK_EQ(gpz_onet_stat(board, GPZ_ONET_STAT_FLOOR_CELLS), 4);
    gpz_onet_destroy(board);
}

Test(onet_board, a_wall_and_a_tile_never_share_a_cell)
{
    gpz_onet *board = board_from("A#_");
    CHECK_EQ(gpz_onet_set(board, at(1, 0), 1), GPZ_ERROR_BLOCKED);
    CHECK_EQ(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TERRAIN, at(0, 0), GPZ_ONET_TERRAIN_WALL), GPZ_ERROR_OCCUPIED);
    CHECK_OK(gpz_onet_set(board, at(1, 0), 0));
    CHECK_OK(gpz_onet_set(board, at(2, 0), 1));
    expect_board(board, "A#A");
    gpz_onet_destroy(board);
}

Test(onet_board, any_terrain_replaces_any_other)
{
    gpz_onet *board = with_rule(board_from("A.A"), GPZ_ONET_BORDER, 0);
    for (int32_t change = 0; change < 9; change++) {
        CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TERRAIN, at(1, 0), change / 3));
        CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TERRAIN, at(1, 0), change % 3));
        CHECK_EQ(gpz_onet_get_layer(board, GPZ_ONET_LAYER_TERRAIN, at(1, 0)), change % 3);
        CHECK_EQ(gpz_onet_moves(board, NULL, 0), change % 3 != GPZ_ONET_TERRAIN_WALL);
    }
    gpz_onet_destroy(board);
}

Test(onet_board, a_tag_belongs_to_a_tile)
{
    gpz_onet *board = board_from("A.");
    CHECK_EQ(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TAG, at(1, 0), 7), GPZ_ERROR_EMPTY_CELL);
    CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TAG, at(1, 0), 0));
    CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TAG, at(0, 0), INT32_MAX));
    CHECK_OK(gpz_onet_set(board, at(0, 0), GPZ_ONET_MAX_KINDS));
    CHECK_EQ(gpz_onet_get_layer(board, GPZ_ONET_LAYER_TAG, at(0, 0)), INT32_MAX);
    CHECK_OK(gpz_onet_set(board, at(0, 0), 0));
    CHECK_EQ(gpz_onet_get_layer(board, GPZ_ONET_LAYER_TAG, at(0, 0)), 0);
    gpz_onet_destroy(board);
}

Test(onet_board, a_copy_undoes_everything_since_the_clone)
{
    gpz_onet *board = with_rule(board_from("BB_/AA#"), GPZ_ONET_SHIFT, GPZ_ONET_SHIFT_DOWN);
    CHECK_OK(gpz_onet_set_title(board, "Before"));
    CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TAG, at(0, 0), 9));
    uint64_t before = hash_of(board);
    gpz_onet *undo = clone_of(board);

    CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TERRAIN, at(2, 0), GPZ_ONET_TERRAIN_FLOOR));
    CHECK_OK(gpz_onet_play(board, pair_of(0, 0, 1, 0), NULL));
    CHECK_OK(gpz_onet_set_title(with_rule(board, GPZ_ONET_MAX_TURNS, 0), "After"));
    CHECK_OK(gpz_onet_copy(board, undo));
    CHECK_OK(gpz_onet_copy(board, board));
    CHECK_EQ(hash_of(board), before);
    CHECK_EQ(gpz_onet_moves(board, NULL, 0), 2);
    CHECK_EQ(gpz_onet_motions(board, NULL, 0), 0);
    gpz_onet_destroy(board);
    gpz_onet_destroy(undo);
}

Test(onet_board, a_copy_needs_the_same_shape)
{
    gpz_onet *wide = board_from("AA"), *tall = board_from("B/B");
    CHECK_EQ(gpz_onet_copy(wide, tall), GPZ_ERROR_SIZE_MISMATCH);
    expect_board(wide, "AA");
    gpz_onet_destroy(wide);
    gpz_onet_destroy(tall);
}
