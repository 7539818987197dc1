#include "onet/boards.h"

SUITE(onet_connect);

static bool same_path(gpz_onet_path a, gpz_onet_path b)
{
    return same_point(a.a, b.a) && same_point(a.b, b.b) && same_point(a.c, b.c) && same_point(a.d, b.d) &&
           a.turns == b.turns;
}

static gpz_onet_path backwards(gpz_onet_path path)
{
    if (path.turns == 2) return (gpz_onet_path){path.d, path.c, path.b, path.a, 2};
    return (gpz_onet_path){path.d, path.turns == 1 ? path.b : path.a, path.a, path.a, path.turns};
}

static void expect_path(const gpz_onet *board, gpz_onet_path expected)
{
    gpz_onet_path path;
    CHECK_OK(gpz_onet_connect(board, (gpz_move){expected.a, expected.d}, &path));
    CHECK(same_path(path, expected));
    CHECK_OK(gpz_onet_connect(board, (gpz_move){expected.d, expected.a}, &path));
    CHECK(same_path(path, backwards(expected)));
}

static void expect_line(const char *text, gpz_onet_path expected)
{
    gpz_onet *board = board_from(text);
    expect_path(board, expected);
    gpz_onet_destroy(board);
}

static gpz_status connect_on(gpz_onet *board, gpz_move pair)
{
    gpz_status status = gpz_onet_connect(board, pair, NULL);
    gpz_onet_destroy(board);
    return status;
}

Test(onet_connect, tiles_on_one_edge_go_straight_when_they_can)
{
    expect_line("A . A\n"
                "B C D\n",
                (gpz_onet_path){{0, 1}, {2, 1}, {2, 1}, {2, 1}, 0});
}

Test(onet_connect, one_turn_has_its_corner_in_b)
{
    expect_line("B . A\n"
                "A . .\n",
                (gpz_onet_path){{0, 0}, {2, 0}, {2, 1}, {2, 1}, 1});
}

Test(onet_connect, two_turns_have_their_corners_in_b_and_c)
{
    expect_line("B . A\n"
                "A . C\n",
                (gpz_onet_path){{0, 0}, {1, 0}, {1, 1}, {2, 1}, 2});
}

Test(onet_connect, lines_use_the_ring_on_every_side)
{
    expect_line("ABA/CDE", (gpz_onet_path){{0, 1}, {0, 2}, {2, 2}, {2, 1}, 2});
    expect_line("CDE/ABA", (gpz_onet_path){{0, 0}, {0, -1}, {2, -1}, {2, 0}, 2});
    expect_line("AC/BD/AE", (gpz_onet_path){{0, 0}, {-1, 0}, {-1, 2}, {0, 2}, 2});
    expect_line("CA/DB/EA", (gpz_onet_path){{1, 0}, {2, 0}, {2, 2}, {1, 2}, 2});
}

Test(onet_connect, the_shorter_of_two_detours_wins)
{
    expect_line(". . .\n"
                "A B A\n"
                ". C .\n",
                (gpz_onet_path){{0, 1}, {0, 2}, {2, 2}, {2, 1}, 2});
}

Test(onet_connect, ties_go_to_the_leftmost_vertical_then_the_lowest_horizontal)
{
    expect_line(".A/A.", (gpz_onet_path){{0, 0}, {0, 1}, {1, 1}, {1, 1}, 1});
    expect_line("B..A/..../A..C", (gpz_onet_path){{0, 0}, {1, 0}, {1, 2}, {3, 2}, 2});
    expect_line("ABA", (gpz_onet_path){{0, 0}, {0, -1}, {2, -1}, {2, 0}, 2});
}

Test(onet_connect, tiles_on_opposite_edges_do_not_connect)
{
    CHECK_EQ(connect_on(board_from("BCD/AEA/FGH"), pair_of(0, 1, 2, 1)), GPZ_ERROR_NO_PATH);
}

Test(onet_connect, walls_stop_lines_and_gaps_do_not)
{
    CHECK_EQ(connect_on(board_from("BCD/A#A/FGH"), pair_of(0, 1, 2, 1)), GPZ_ERROR_NO_PATH);
    CHECK_OK(connect_on(board_from("BCD/A_A/FGH"), pair_of(0, 1, 2, 1)));
}

Test(onet_connect, rules_limit_the_turns_and_close_the_ring)
{
    CHECK_EQ(connect_on(with_rule(board_from("ABA"), GPZ_ONET_BORDER, 0), pair_of(0, 0, 2, 0)), GPZ_ERROR_NO_PATH);
    CHECK_EQ(connect_on(with_rule(board_from("ABA"), GPZ_ONET_MAX_TURNS, 1), pair_of(0, 0, 2, 0)), GPZ_ERROR_NO_PATH);
    CHECK_OK(connect_on(with_rule(board_from(".A/A."), GPZ_ONET_MAX_TURNS, 1), pair_of(0, 0, 1, 1)));
    CHECK_EQ(connect_on(with_rule(board_from(".A/A."), GPZ_ONET_MAX_TURNS, 0), pair_of(0, 0, 1, 1)), GPZ_ERROR_NO_PATH);
}

Test(onet_connect, a_refusal_says_why)
{
    CHECK_EQ(connect_on(board_from("AA"), pair_of(0, 0, 0, 0)), GPZ_ERROR_SAME_CELL);
    CHECK_EQ(connect_on(board_from(".."), pair_of(0, 0, 1, 0)), GPZ_ERROR_EMPTY_CELL);
    CHECK_EQ(connect_on(board_from("A#"), pair_of(0, 0, 1, 0)), GPZ_ERROR_BLOCKED);
    CHECK_EQ(connect_on(board_from("#."), pair_of(0, 0, 1, 0)), GPZ_ERROR_BLOCKED);
    CHECK_EQ(connect_on(board_from(".#"), pair_of(0, 0, 1, 0)), GPZ_ERROR_BLOCKED);
    CHECK_EQ(connect_on(board_from("AB"), pair_of(0, 0, 1, 0)), GPZ_ERROR_DIFFERENT_KINDS);
    CHECK_EQ(connect_on(board_from("AA"), pair_of(0, 0, -1, 0)), GPZ_ERROR_OFF_BOARD);
}

Test(onet_connect, the_far_ring_of_the_largest_board_is_usable)
{
    gpz_onet *board = empty_board(62, 62);
    for (int32_t index = 0; index < cell_count(board); index++) CHECK_OK(gpz_onet_set(board, cell_at(board, index), 1));
    expect_path(board, (gpz_onet_path){{61, 0}, {62, 0}, {62, 61}, {61, 61}, 2});
    expect_path(board, (gpz_onet_path){{0, 61}, {0, 62}, {61, 62}, {61, 61}, 2});
    CHECK_EQ(connect_on(with_rule(board, GPZ_ONET_BORDER, 0), pair_of(61, 0, 61, 61)), GPZ_ERROR_NO_PATH);
}

static int32_t step_toward(int32_t from, int32_t to)
{
    return from + (from < to) - (from > to);
}

/* Walks from the first tile through two waypoints, and returns whether that is a free line of the given cost. */
static bool walk(const onet_model *model, gpz_move pair, gpz_point enter, gpz_point leave, onet_model_cost cost)
{
    const gpz_point stops[] = {enter, leave, pair.to};
    gpz_point here = pair.from;
    int32_t segments = 0, length = 0;
    for (int32_t i = 0; i < COUNT_OF(stops); i++) {
        segments += !same_point(here, stops[i]);
        while (!same_point(here, stops[i])) {
            here = at(step_toward(here.x, stops[i].x), step_toward(here.y, stops[i].y));
            if (++length != cost.length && !onet_model_is_open(model, here)) return false;
        }
    }
    return segments - 1 == cost.turns && length == cost.length;
}

/* The first of the cheapest lines in the documented order. */
static gpz_onet_path model_path(const onet_model *model, gpz_move pair)
{
    onet_model_cost cost = onet_model_search(model, pair);
    for (int32_t lane = -1;; lane++) {
        int32_t row = lane - model->width - 2;
        CHECK(row <= model->height);
        gpz_point enter = row < -1 ? at(lane, pair.from.y) : at(pair.from.x, row);
        gpz_point leave = row < -1 ? at(lane, pair.to.y) : at(pair.to.x, row);
        if (!walk(model, pair, enter, leave, cost)) continue;
        if (cost.turns == 2) return (gpz_onet_path){pair.from, enter, leave, pair.to, 2};
        gpz_point corner = same_point(enter, pair.from) ? leave : enter;
        return (gpz_onet_path){pair.from, cost.turns == 1 ? corner : pair.to, pair.to, pair.to, cost.turns};
    }
}

Test(onet_connect, agrees_with_a_breadth_first_search)
{
    static onet_model model;
    gpz_rng rng = seeded_rng(1);
    int32_t by_turns[3] = {0};
    for (int32_t round = 0; round < 1500 * test_scale(); round++) {
        int32_t side = round % 25 == 0 ? GPZ_ONET_MAX_SIDE : 9;
        gpz_onet *board = with_rule_mix(random_layout(&rng, side, side, round % 7), round);
        scatter_pairs(board, &rng, 1 + (round % 5 == 1), random_between(&rng, 15, 80));
        onet_model_read(&model, board);
        for (int32_t i = 0; i < 100; i++) {
            gpz_move pair = {.from = cell_at(board, random_between(&rng, 0, cell_count(board) - 1))};
            pair.to = cell_at(board, random_between(&rng, 0, cell_count(board) - 1));
            gpz_status status = onet_model_check(&model, pair);
            CHECK_EQ(gpz_onet_connect(board, pair, NULL), status);
            if (status < 0) continue;
            gpz_onet_path path = model_path(&model, pair);
            expect_path(board, path);
            by_turns[path.turns]++;
        }
        gpz_onet_destroy(board);
    }
    CHECK(by_turns[0] > 500 && by_turns[1] > 500 && by_turns[2] > 500);
}
