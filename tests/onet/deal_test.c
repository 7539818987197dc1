#include "onet/boards.h"

SUITE(onet_deal);

static gpz_move solution[MOST_PAIRS];

/* A tile is on each floor cell and nowhere else, and the pairs are spread evenly with the spare ones in low kinds. */
static void expect_full_and_even(const gpz_onet *board, int32_t kinds)
{
    int32_t tiles[GPZ_ONET_MAX_KINDS + 1] = {0}, pairs = gpz_onet_stat(board, GPZ_ONET_STAT_FLOOR_CELLS) / 2;
    for (int32_t index = 0; index < cell_count(board); index++) {
        gpz_point cell = cell_at(board, index);
        int32_t kind = gpz_onet_get(board, cell);
        CHECK_EQ(kind > 0, gpz_onet_get_layer(board, GPZ_ONET_LAYER_TERRAIN, cell) == GPZ_ONET_TERRAIN_FLOOR);
        CHECK_EQ(gpz_onet_get_layer(board, GPZ_ONET_LAYER_TAG, cell), 0);
        tiles[kind]++;
    }
    for (int32_t kind = 1; kind <= kinds; kind++) CHECK_EQ(tiles[kind], 2 * (pairs / kinds + (kind <= pairs % kinds)));
    CHECK_EQ(gpz_onet_motions(board, NULL, 0), 0);
}

/* Deals, and checks the result: a proved board, or an error with the board unchanged. */
static gpz_status checked_deal(gpz_onet *board, int32_t kinds, gpz_rng *rng)
{
    uint64_t before = hash_of(board);
    int32_t length = gpz_onet_deal(board, kinds, rng, solution, MOST_PAIRS);
    if (length < 0) {
        CHECK(length == GPZ_ERROR_IMPOSSIBLE || length == GPZ_ERROR_GAVE_UP);
        CHECK_EQ(hash_of(board), before);
        return length;
    }
    expect_full_and_even(board, kinds);
    expect_solution(board, solution, length);
    return GPZ_OK;
}

static gpz_status deal_once(gpz_onet *board, int32_t kinds, gpz_rng rng)
{
    gpz_status status = checked_deal(board, kinds, &rng);
    gpz_onet_destroy(board);
    return status;
}

Test(onet_deal, zero_kinds_means_the_rule)
{
    gpz_onet *board = empty_board(18, 8);
    gpz_rng rng = seeded_rng(1);
    CHECK_EQ(gpz_onet_deal(board, 0, &rng, NULL, 0), 72);
    expect_full_and_even(board, 36);
    CHECK_EQ(gpz_onet_deal(with_rule(board, GPZ_ONET_KINDS, 7), 0, &rng, NULL, 0), 72);
    expect_full_and_even(board, 7);
    gpz_onet_destroy(board);
}

Test(onet_deal, replaces_old_tiles_and_leaves_walls_and_gaps_empty)
{
    gpz_onet *board = board_from("Z_./.#.");
    CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TAG, at(0, 1), 5));
    CHECK_OK(gpz_onet_set(board, at(1, 1), 9));
    CHECK_OK(deal_once(board, 2, seeded_rng(1)));
    CHECK_OK(deal_once(board_from("#_"), 2, seeded_rng(1)));
}

Test(onet_deal, an_odd_room_is_impossible_without_a_draw)
{
    test_script script = {(const uint32_t[]){0}, 1, 0, 0};
    CHECK_EQ(deal_once(empty_board(3, 3), 2, scripted_rng(&script)), GPZ_ERROR_IMPOSSIBLE);
    CHECK_EQ(deal_once(board_from("..#./.#.#/..#."), 2, scripted_rng(&script)), GPZ_ERROR_IMPOSSIBLE);
    CHECK_EQ(deal_once(with_rule(board_from(".#."), GPZ_ONET_BORDER, 0), 2, scripted_rng(&script)),
             GPZ_ERROR_IMPOSSIBLE);
    CHECK_EQ(script.draws, 0);
    CHECK_OK(deal_once(board_from(".#."), 2, seeded_rng(1)));
}

Test(onet_deal, cells_that_no_line_joins_are_impossible)
{
    CHECK_EQ(deal_once(with_rule(board_from("._/_."), GPZ_ONET_MAX_TURNS, 0), 1, seeded_rng(1)), GPZ_ERROR_IMPOSSIBLE);
}

Test(onet_deal, gives_up_on_a_hopeless_layout_that_is_too_large_to_prove_so)
{
    gpz_onet *board = board_from("........_\n"
                                 "........_\n"
                                 "........_\n"
                                 "........_\n"
                                 "_......._\n"
                                 "________.\n");
    CHECK_EQ(deal_once(with_rule(board, GPZ_ONET_MAX_TURNS, 0), 9, seeded_rng(1)), GPZ_ERROR_GAVE_UP);
}

Test(onet_deal, every_even_rectangle_deals_under_all_rules_and_any_generator)
{
    const uint32_t values[] = {0, 1, UINT32_MAX};
    for (int32_t size = 0; size < 7 * 7; size++) {
        int32_t width = 1 + size % 7, height = 1 + size / 7;
        for (int32_t mix = 0; mix < RULE_MIXES && width * height % 2 == 0; mix++) {
            test_script script = {&values[(size + mix) % 3], 1, 0, 0};
            int32_t kinds = 1 + (size * 7 + mix) % 25;
            CHECK_OK(deal_once(with_rule_mix(empty_board(width, height), mix), kinds, scripted_rng(&script)));
            CHECK_OK(deal_once(with_rule_mix(empty_board(width, height), mix), kinds, seeded_rng((uint64_t)mix)));
        }
    }
}

/* The box round the two nearest tiles is empty, so some line always joins them. */
Test(onet_deal, gaps_alone_never_stop_a_deal_when_lines_may_turn)
{
    gpz_rng rng = seeded_rng(18);
    for (int32_t round = 0; round < 8 * RULE_MIXES * test_scale(); round++) {
        gpz_onet *board = with_rule(with_rule_mix(empty_board(8, 7), round), GPZ_ONET_MAX_TURNS, 1 + round / 18 % 2);
        scatter_pairs(board, &rng, 1, random_between(&rng, 10, 95));
        for (int32_t index = 0; index < cell_count(board); index++)
            if (gpz_onet_get(board, cell_at(board, index)) > 0)
                CHECK_OK(
                    gpz_onet_set_layer(board, GPZ_ONET_LAYER_TERRAIN, cell_at(board, index), GPZ_ONET_TERRAIN_GAP));
        CHECK_OK(deal_once(board, 12, seeded_rng((uint64_t)round)));
    }
}

Test(onet_deal, shaped_boards_deal_with_a_proof_or_not_at_all)
{
    gpz_rng rng = seeded_rng(5);
    int32_t rounds = 20 * RULE_MIXES * test_scale(), dealt = 0, gave_up = 0;
    for (int32_t round = 0; round < rounds; round++) {
        gpz_onet *board = with_rule_mix(random_layout(&rng, 9, 7, 2 + round % 11), round);
        for (int32_t index = 0; gpz_onet_stat(board, GPZ_ONET_STAT_FLOOR_CELLS) % 2 != 0; index++)
            CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TERRAIN, cell_at(board, index), GPZ_ONET_TERRAIN_GAP));
        gpz_status status = checked_deal(board, random_between(&rng, 1, 30), &rng);
        dealt += status == GPZ_OK;
        gave_up += status == GPZ_ERROR_GAVE_UP;
        gpz_onet_destroy(board);
    }
    CHECK(dealt > rounds * 9 / 10 && gave_up < rounds / 50);
}

/* A layout can be dealt just when it can be cleared with all its tiles of one kind. */
Test(onet_deal, on_small_layouts_the_verdict_is_exact)
{
    static onet_model model;
    gpz_rng rng = seeded_rng(6);
    int32_t impossible = 0;
    for (int32_t round = 0; round < 1000 * test_scale(); round++) {
        gpz_onet *board = with_rule_mix(random_layout(&rng, 5, 3, 20), round);
        onet_model_read(&model, board);
        for (int32_t index = 0; index < cell_count(board); index++)
            model.kinds[index] = model.terrain[index] == GPZ_ONET_TERRAIN_FLOOR;
        bool possible = onet_model_is_solvable(&model);
        impossible += !possible && onet_model_tiles(&model) % 2 == 0;
        CHECK_EQ(deal_once(board, 3, seeded_rng((uint64_t)round)), possible ? GPZ_OK : GPZ_ERROR_IMPOSSIBLE);
    }
    CHECK(impossible > 20);
}

Test(onet_deal, the_largest_boards_deal)
{
    CHECK_OK(deal_once(empty_board(62, 62), 1, seeded_rng(1)));
    CHECK_OK(deal_once(empty_board(62, 61), GPZ_ONET_MAX_KINDS, seeded_rng(2)));
    CHECK_OK(deal_once(with_rule(empty_board(62, 62), GPZ_ONET_SHIFT, GPZ_ONET_SHIFT_DOWN), 36, seeded_rng(3)));
    CHECK_OK(deal_once(with_rule_mix(empty_board(61, 10), GPZ_ONET_SHIFT_TO_MIDDLE_COLUMN), 50, seeded_rng(4)));
}

typedef struct looks {
    int32_t opening_moves, equal_neighbours;
} looks;

static void add_looks(looks *total, const gpz_onet *board)
{
    total->opening_moves += gpz_onet_moves(board, NULL, 0);
    for (int32_t index = 0; index < cell_count(board); index++) {
        gpz_point cell = cell_at(board, index);
        total->equal_neighbours += gpz_onet_get(board, cell) == gpz_onet_get(board, at(cell.x + 1, cell.y));
        total->equal_neighbours += gpz_onet_get(board, cell) == gpz_onet_get(board, at(cell.x, cell.y + 1));
    }
}

Test(onet_deal, looks_like_a_uniform_shuffle)
{
    gpz_onet *board = empty_board(18, 8);
    gpz_rng rng = seeded_rng(7);
    looks dealt = {0, 0}, uniform = {0, 0};
    for (int32_t round = 0; round < 1000; round++) {
        CHECK_EQ(gpz_onet_deal(board, 36, &rng, NULL, 0), 72);
        add_looks(&dealt, board);
        scatter_pairs(board, &rng, 36, 100);
        add_looks(&uniform, board);
    }
    CHECK(abs(dealt.opening_moves - uniform.opening_moves) < uniform.opening_moves / 10);
    CHECK(abs(dealt.equal_neighbours - uniform.equal_neighbours) < uniform.equal_neighbours / 10);
    gpz_onet_destroy(board);
}

/* With four of a kind most pairs here come from repairs, and most tiles are buried among neighbours. */
Test(onet_deal, the_largest_deals_put_few_equal_tiles_side_by_side)
{
    gpz_onet *board = empty_board(62, 62);
    gpz_rng rng = seeded_rng(8);
    for (int32_t shift = 0; shift < SHIFTS; shift++) {
        looks dealt = {0, 0};
        CHECK_EQ(gpz_onet_deal(with_rule(board, GPZ_ONET_SHIFT, shift), 961, &rng, NULL, 0), 1922);
        add_looks(&dealt, board);
        CHECK(dealt.equal_neighbours < 60);
    }
    gpz_onet_destroy(board);
}

Test(onet_deal, start_deals_only_a_board_with_no_tiles)
{
    gpz_onet *waiting = with_rule(board_from("..../...."), GPZ_ONET_KINDS, 2), *dealt = board_from("..../....");
    gpz_onet *odd = board_from("...");
    gpz_rng rng = seeded_rng(1), deal_rng = rng;
    CHECK_EQ(gpz_onet_deal(with_rule(dealt, GPZ_ONET_KINDS, 2), 0, &deal_rng, NULL, 0), 4);
    for (int32_t call = 0; call < 2; call++) {
        CHECK_OK(gpz_onet_start(waiting, &rng));
        CHECK(hash_of(waiting) == hash_of(dealt) && same_rng(&rng, &deal_rng));
    }
    CHECK_EQ(gpz_onet_start(odd, &rng), GPZ_ERROR_IMPOSSIBLE);
    CHECK_EQ(gpz_onet_start(NULL, &rng), GPZ_ERROR_ARGUMENT);
    CHECK_EQ(gpz_onet_start(waiting, NULL), GPZ_ERROR_ARGUMENT);
    gpz_onet_destroy(waiting);
    gpz_onet_destroy(dealt);
    gpz_onet_destroy(odd);
}
