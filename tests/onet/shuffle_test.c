#include "onet/boards.h"

SUITE(onet_shuffle);

/* The motions alone, all made at once, turn `before` into the board. They permute the cells that hold tiles. */
static void expect_motions_to_explain(const onet_model *before, const gpz_onet *board)
{
    static gpz_move motions[ONET_MODEL_CELLS];
    static onet_model mirror;
    mirror = *before;
    int32_t count = gpz_onet_motions(board, motions, ONET_MODEL_CELLS), width = before->width, last = -1;
    for (int32_t i = 0; i < count; i++) {
        int32_t from = motions[i].from.y * width + motions[i].from.x;
        CHECK(mirror.kinds[from] > 0);
        mirror.kinds[from] = 0;
    }
    for (int32_t i = 0; i < count; i++) {
        int32_t from = motions[i].from.y * width + motions[i].from.x, to = motions[i].to.y * width + motions[i].to.x;
        CHECK(to > last && to != from && before->kinds[to] > 0 && mirror.kinds[to] == 0);
        mirror.kinds[to] = before->kinds[from];
        mirror.tags[to] = before->tags[from];
        last = to;
    }
    CHECK(onet_model_equals(&mirror, board));
}

static gpz_status shuffle_once(gpz_onet *board, gpz_rng *rng)
{
    static gpz_move solution[MOST_PAIRS];
    static onet_model before;
    onet_model_read(&before, board);
    int32_t length = gpz_onet_shuffle(board, rng, solution, MOST_PAIRS);
    if (length >= 0) {
        expect_motions_to_explain(&before, board);
        expect_solution(board, solution, length);
    } else {
        CHECK(length == GPZ_ERROR_IMPOSSIBLE || length == GPZ_ERROR_GAVE_UP);
        CHECK(onet_model_equals(&before, board));
    }
    gpz_onet_destroy(board);
    return length < 0 ? length : GPZ_OK;
}

Test(onet_shuffle, frees_a_stuck_board_with_any_generator)
{
    for (uint32_t value = 0; value < 4; value++) {
        test_script script = {(const uint32_t[]){value * 0x55555555}, 1, 0, 0};
        gpz_rng rng = scripted_rng(&script);
        CHECK_OK(shuffle_once(board_from("AB/BA"), &rng));
    }
}

Test(onet_shuffle, an_empty_board_needs_no_move)
{
    gpz_rng rng = seeded_rng(1);
    CHECK_OK(shuffle_once(board_from(".#"), &rng));
}

Test(onet_shuffle, says_when_no_arrangement_can_be_cleared)
{
    gpz_rng rng = seeded_rng(1);
    CHECK_EQ(shuffle_once(board_from("AAAB"), &rng), GPZ_ERROR_IMPOSSIBLE);
    CHECK_EQ(shuffle_once(board_from("AAA"), &rng), GPZ_ERROR_IMPOSSIBLE);
    CHECK_EQ(shuffle_once(with_rule(board_from("A./.A"), GPZ_ONET_MAX_TURNS, 0), &rng), GPZ_ERROR_IMPOSSIBLE);
}

Test(onet_shuffle, keeps_the_tiles_their_tags_and_their_cells_under_all_rules)
{
    gpz_rng rng = seeded_rng(8);
    int32_t rounds = 30 * RULE_MIXES * test_scale(), shuffled = 0;
    for (int32_t round = 0; round < rounds; round++) {
        gpz_onet *board = with_rule_mix(random_layout(&rng, 9, 7, round % 11), round);
        scatter_pairs(board, &rng, 1 + round % 17, random_between(&rng, 30, 100));
        shuffled += shuffle_once(board, &rng) == GPZ_OK;
    }
    CHECK(shuffled > rounds * 4 / 5);
}

Test(onet_shuffle, any_game_without_walls_can_be_finished_by_shuffling_when_stuck)
{
    gpz_rng rng = seeded_rng(9);
    int32_t shuffles = 0;
    for (int32_t round = 0; round < 10 * SHIFTS; round++) {
        gpz_onet *board = with_rule(empty_board(18, 8), GPZ_ONET_SHIFT, round % SHIFTS);
        scatter_pairs(board, &rng, 36, 100);
        for (int32_t pairs = 72; pairs > 0; pairs--) {
            gpz_move move;
            if (gpz_onet_state(board) == GPZ_ONET_STATE_STUCK) {
                CHECK_EQ(gpz_onet_shuffle(board, &rng, NULL, 0), pairs);
                shuffles++;
            }
            CHECK_OK(gpz_onet_hint(board, &move));
            CHECK_OK(gpz_onet_play(board, move, NULL));
        }
        gpz_onet_destroy(board);
    }
    CHECK(shuffles > 20);
}
