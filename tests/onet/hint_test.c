#include "onet/boards.h"

SUITE(onet_hint);

Test(onet_hint, is_for_the_board_after_the_shift)
{
    gpz_onet *board = with_rule(board_from("AB/CC/BA"), GPZ_ONET_SHIFT, GPZ_ONET_SHIFT_DOWN);
    gpz_move move;
    CHECK_OK(gpz_onet_hint(board, &move));
    CHECK(same_move(move, pair_of(0, 1, 1, 1)));
    CHECK_EQ(gpz_onet_safe_hint(board, AMPLE_POSITIONS, &move), GPZ_ERROR_IMPOSSIBLE);
    CHECK_OK(gpz_onet_play(board, move, NULL));
    CHECK_EQ(gpz_onet_state(board), GPZ_ONET_STATE_STUCK);
    CHECK_EQ(gpz_onet_hint(board, &move), GPZ_ERROR_IMPOSSIBLE);
    gpz_onet_destroy(board);
}

Test(onet_hint, a_cleared_board_has_none)
{
    gpz_onet *board = board_from("..");
    gpz_move move;
    CHECK_EQ(gpz_onet_hint(board, &move), GPZ_ERROR_GAME_OVER);
    CHECK_EQ(gpz_onet_safe_hint(board, 1, &move), GPZ_ERROR_GAME_OVER);
    gpz_onet_destroy(board);
}

Test(onet_hint, a_safe_hint_avoids_the_trap)
{
    gpz_onet *board = board_from("# # # #\n"
                                 "# A A #\n"
                                 "A A # #\n");
    gpz_move move;
    with_rule(board, GPZ_ONET_MAX_TURNS, 0);
    CHECK_OK(gpz_onet_connect(board, pair_of(1, 0, 1, 1), NULL));
    CHECK_EQ(gpz_onet_safe_hint(board, 1, &move), GPZ_ERROR_GAVE_UP);
    CHECK_OK(gpz_onet_safe_hint(board, AMPLE_POSITIONS, &move));
    CHECK_EQ(move.from.y, move.to.y);
    gpz_onet_destroy(board);
}

Test(onet_hint, safe_hints_clear_a_deal_under_all_rules)
{
    gpz_rng rng = seeded_rng(16);
    for (int32_t round = 0; round < 2 * RULE_MIXES * test_scale(); round++) {
        gpz_onet *board = with_rule_mix(empty_board(6, 5), round);
        CHECK_EQ(gpz_onet_deal(board, 8, &rng, NULL, 0), 15);
        for (int32_t pairs = 15; pairs > 0; pairs--) {
            gpz_move move;
            CHECK_OK(gpz_onet_safe_hint(board, AMPLE_POSITIONS, &move));
            CHECK_OK(gpz_onet_play(board, move, NULL));
        }
        CHECK_EQ(gpz_onet_state(board), GPZ_ONET_STATE_CLEARED);
        gpz_onet_destroy(board);
    }
}
