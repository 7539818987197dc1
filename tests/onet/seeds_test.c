/* Levels ship as seeds, so these values must never change. */
#include "onet/boards.h"

SUITE(onet_seeds);

static uint64_t fold(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * UINT64_C(0x100000001b3);
}

/* Deals, plays a third of the solution and shuffles. Folds in each result, board, generator and move. */
static uint64_t fold_game(uint64_t hash, gpz_onet *board, int32_t kinds, gpz_rng *rng)
{
    static gpz_move moves[MOST_PAIRS];
    for (int32_t pass = 0; pass < 2; pass++) {
        int32_t length = pass == 0 ? gpz_onet_deal(board, kinds, rng, moves, MOST_PAIRS)
                                   : gpz_onet_shuffle(board, rng, moves, MOST_PAIRS);
        hash = fold(fold(hash, (uint64_t)length), rng->state);
        for (int32_t index = 0; index < cell_count(board); index++)
            hash = fold(hash, (uint64_t)gpz_onet_get(board, cell_at(board, index)));
        for (int32_t i = 0; i < length; i++) {
            const int32_t numbers[] = {moves[i].from.x, moves[i].from.y, moves[i].to.x, moves[i].to.y};
            for (int32_t n = 0; n < COUNT_OF(numbers); n++) hash = fold(hash, (uint64_t)numbers[n]);
            if (i < length / 3) CHECK_OK(gpz_onet_play(board, moves[i], NULL));
        }
    }
    gpz_onet_destroy(board);
    return hash;
}

static void expect_pinned(uint64_t hash, uint64_t pinned)
{
    cr_assert_eq(hash, pinned, "the hash is 0x%016llx", (unsigned long long)hash);
}

Test(onet_seeds, a_small_deal)
{
    gpz_onet *board = empty_board(8, 4);
    gpz_rng rng;
    gpz_rng_seed(&rng, 1, 0);
    CHECK_EQ(gpz_onet_deal(board, 8, &rng, NULL, 0), 16);
    expect_board(board, "G C G C B D E D\n"
                        "H B A F C A B D\n"
                        "E H E B G F F E\n"
                        "H A A G C D F H\n");
    gpz_onet_destroy(board);
}

Test(onet_seeds, the_usual_board_under_all_rules)
{
    gpz_rng rng = seeded_rng(1);
    uint64_t hash = 0;
    for (int32_t mix = 0; mix < RULE_MIXES; mix++)
        hash = fold_game(hash, with_rule_mix(empty_board(18, 8), mix), 36, &rng);
    expect_pinned(hash, UINT64_C(0x2f491a8521a371c6));
}

Test(onet_seeds, shaped_boards_under_all_rules)
{
    gpz_rng rng = seeded_rng(2);
    uint64_t hash = 0;
    for (int32_t mix = 0; mix < 8 * RULE_MIXES; mix++)
        hash = fold_game(hash, with_rule_mix(random_layout(&rng, 12, 9, 10), mix), 1 + mix % 20, &rng);
    expect_pinned(hash, UINT64_C(0x3d2f812f30185435));
}

Test(onet_seeds, the_largest_board)
{
    gpz_rng rng = seeded_rng(3);
    expect_pinned(fold_game(0, empty_board(62, 62), 100, &rng), UINT64_C(0x9dabb98962f5c73e));
}
