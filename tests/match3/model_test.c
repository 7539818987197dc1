/* The engine against the model in tests/reference, over seeded games on random levels. */
#include "match3/worked.h"
#include "reference/match3_model.h"

#include <stdio.h>
#include <string.h>

SUITE(model);

enum { TURNS_PER_GAME = 25, MOST_CELLS = 400, MOST_MOVES = 3 * MOST_CELLS };

typedef struct game {
    uint64_t seed;
    gpz_match3 *board;
    match3_snapshot *model;
    gpz_rng board_rng, model_rng, player;
} game;

typedef struct coverage {
    model_tally rules;
    int64_t turns, refusals, actions[MATCH3_FORCE_SWAP + 1], states[GPZ_MATCH3_STATE_STUCK + 1];
    int64_t shuffles, failed_shuffles, thin_boards, long_boards;
} coverage;

/* Starts the model from the board's cells and settings. What follows from those, it works out itself. */
static void read_board(game *g)
{
    free(g->model);
    g->model = snapshot_of(g->board);
    model_update_goals(g->model);
    model_update_state(g->model);
    expect_unchanged(g->board, g->model);
}

static game game_on(gpz_match3 *board, uint64_t seed)
{
    game g = {seed, board, NULL, seeded_rng(seed + 1), seeded_rng(seed + 1), seeded_rng(~seed)};
    read_board(&g);
    return g;
}

static void end_game(game *g)
{
    gpz_match3_destroy(g->board);
    free(g->model);
}

/* The manual leaves the arrangement open, so the model checks the engine's and adopts it. */
static void follow_shuffle(game *g, match3_snapshot *actual, coverage *seen)
{
    for (int32_t draw = 0; draw < 2; draw++) gpz_rng_below(&g->model_rng, 2);
    if (actual->stats.shuffles == g->model->stats.shuffles) {
        seen->failed_shuffles++;
        return;
    }
    CHECK(model_is_shuffle(g->model, actual));
    FOR_EACH_CELL (cell, g->model) cell->piece = cell_at(actual, cell->at)->piece;
    g->model->stats.shuffles++;
    model_update_state(g->model);
    seen->shuffles++;
    seen->rules.steps++;
}

static void report(const game *g, const match3_snapshot *before, const match3_action *action)
{
    fprintf(stderr, "Seed %llu, action %d: (%d, %d) to (%d, %d), or the cells", (unsigned long long)g->seed,
            action->type, action->move.from.x, action->move.from.y, action->move.to.x, action->move.to.y);
    for (int32_t i = 0; i < action->count; i++) fprintf(stderr, " (%d, %d)", action->cells[i].x, action->cells[i].y);
    print_snapshot("\nBefore", before);
}

/* Half the games are played whole and half in steps, which must be as many as the model's. */
static gpz_status take_turn(game *g, const match3_action *action, int64_t *steps)
{
    if (g->seed % 2) return match3_act(g->board, action, &g->board_rng);
    gpz_status status = match3_begin_action(g->board, action);
    while (gpz_match3_step(g->board, &g->board_rng) == 1) ++*steps;
    return status;
}

static void compare_turn(game *g, coverage *seen)
{
    match3_action action = match3_random_action(g->board, &g->player);
    match3_snapshot *before = snapshot_clone(g->model);
    int64_t steps = seen->rules.steps;
    gpz_status status = take_turn(g, &action, &steps);
    CHECK_EQ(status, model_turn(g->model, &action, &g->model_rng, &seen->rules));

    match3_snapshot *actual = snapshot_of(g->board);
    if (status == GPZ_OK && rule_of(before, GPZ_MATCH3_AUTO_SHUFFLE) && g->model->state == GPZ_MATCH3_STATE_STUCK)
        follow_shuffle(g, actual, seen);
    if (snapshot_difference(actual, g->model)) report(g, before, &action);
    expect_snapshot(actual, g->model);
    CHECK(same_rng(&g->board_rng, &g->model_rng));
    if (g->seed % 2 == 0) CHECK_EQ(steps, seen->rules.steps);

    seen->turns += status == GPZ_OK;
    seen->refusals += status != GPZ_OK;
    seen->actions[action.type] += status == GPZ_OK;
    seen->states[actual->state]++;
    free(before);
    free(actual);
}

static void compare_game(uint64_t seed, coverage *seen)
{
    game g = game_on(match3_random_level(seed, NULL), seed);
    seen->thin_boards += g.model->width == 1 || g.model->height == 1;
    seen->long_boards += g.model->width > 64 || g.model->height > 64;
    /* A game goes on for a few boosters after its last move. */
    for (int32_t turn = 0; turn < TURNS_PER_GAME; turn += g.model->state >= GPZ_MATCH3_STATE_WON ? 6 : 1)
        compare_turn(&g, seen);
    end_game(&g);
}

static void expect_all_reached(const int64_t *counts, int32_t first, int32_t last)
{
    for (int32_t i = first; i <= last; i++) CHECK(counts[i] > 0);
}

static void expect_every_rule_reached(const coverage *seen)
{
    const model_tally *rules = &seen->rules;
    expect_all_reached(rules->shapes, GPZ_MATCH3_SHAPE_THREE, GPZ_MATCH3_SHAPE_FIVE);
    expect_all_reached(rules->made, GPZ_MATCH3_POWER_ROW, GPZ_MATCH3_POWER_COLOUR_BOMB);
    expect_all_reached(rules->fired, GPZ_MATCH3_POWER_ROW, GPZ_MATCH3_POWER_COLOUR_BOMB);
    for (int32_t power = GPZ_MATCH3_POWER_ROW; power <= GPZ_MATCH3_POWER_COLOUR_BOMB; power++)
        expect_all_reached(rules->combined[power], power, GPZ_MATCH3_POWER_COLOUR_BOMB);
    expect_all_reached(rules->seeker_goals, GPZ_MATCH3_GOAL_COLLECT, GPZ_MATCH3_GOAL_DROPS);
    expect_all_reached(rules->gravities, GPZ_MATCH3_GRAVITY_DOWN, GPZ_MATCH3_GRAVITY_RIGHT);
    expect_all_reached(seen->actions, MATCH3_PLAY, MATCH3_FORCE_SWAP);
    expect_all_reached(seen->states, GPZ_MATCH3_STATE_PLAYING, GPZ_MATCH3_STATE_STUCK);
    CHECK(rules->crate_hits && rules->lock_hits && rules->floor_hits && rules->deliveries && rules->holes_passed);
    CHECK(rules->placed_spawns && rules->slides && rules->tags_moved && rules->taps);
    CHECK(seen->refusals && seen->shuffles && seen->failed_shuffles && seen->thin_boards && seen->long_boards);
}

static void compare_games(uint64_t first_seed, int64_t turns)
{
    coverage seen = {0};
    for (uint64_t seed = first_seed; seen.turns < turns; seed++) compare_game(seed, &seen);
    expect_every_rule_reached(&seen);
}

/* 100,000 turns in two halves, which Criterion runs side by side. */
Test(model, agrees_on_board_score_goals_state_and_generator)
{
    compare_games(0, INT64_C(50000) * test_scale());
}

Test(model, agrees_on_a_second_run_of_levels)
{
    compare_games(UINT64_C(1) << 32, INT64_C(50000) * test_scale());
}

Test(model, agrees_on_the_longest_sides_and_on_boards_past_64_cells_both_ways)
{
    const gpz_point sizes[] = {{GPZ_MATCH3_MAX_SIDE, 4}, {4, GPZ_MATCH3_MAX_SIDE}, {67, 66}, {63, 17}, {16, 64}};
    coverage seen = {0};
    for (int32_t round = 0; round < 3 * COUNT_OF(sizes) * test_scale(); round++) {
        gpz_rng rng = seeded_rng((uint64_t)round);
        gpz_match3 *board = match3_random_layout(&rng, sizes[round % COUNT_OF(sizes)], 6, NULL);
        match3_scatter_pieces(with_rule(board, GPZ_MATCH3_MAX_WAVES, 4), &rng);
        game g = game_on(board, (uint64_t)round);
        for (int32_t turn = 0; turn < 5; turn++) compare_turn(&g, &seen);
        end_game(&g);
    }
}

/* Many of these are refused, such as a lock in a hole or a value past a rule's range. */
static gpz_status edit_at_random(game *g)
{
    int32_t index = random_between(&g->player, 0, g->model->width * g->model->height - 1);
    int32_t layer = random_between(&g->player, MATCH3_FIRST_LAYER, MATCH3_LAST_LAYER);
    int32_t rule = random_between(&g->player, MATCH3_FIRST_RULE, MATCH3_LAST_RULE);
    int32_t value = random_between(&g->player, 0, 9) % 7 % 5;
    switch (random_between(&g->player, 0, 9)) {
    case 0: return gpz_match3_set(g->board, g->model->cells[index].at, value);
    case 1: return gpz_match3_set_weight(g->board, 1 + index % g->model->kinds, value);
    case 2: return gpz_match3_add_goal(g->board, GPZ_MATCH3_GOAL_FLOOR + index % 4, 0, value);
    case 3: return gpz_match3_add_moves(g->board, value);
    case 4:
    case 5: return gpz_match3_set_rule(g->board, rule, value);
    default: return gpz_match3_set_layer(g->board, layer, g->model->cells[index].at, value);
    }
}

Test(model, agrees_when_the_board_is_edited_between_turns)
{
    coverage seen = {0};
    for (int32_t seed = 0; seed < 400 * test_scale(); seed++) {
        game g = game_on(match3_random_level((uint64_t)seed, NULL), (uint64_t)seed);
        for (int32_t edit = 1; edit <= 30; edit++) {
            if (edit_at_random(&g) < 0)
                expect_unchanged(g.board, g.model);
            else
                read_board(&g);
            if (edit % 3 == 0) compare_turn(&g, &seen);
        }
        end_game(&g);
    }
}

static gpz_match3 *plain_board_with_gaps(gpz_rng *rng)
{
    gpz_match3 *board;
    int32_t width = random_between(rng, 1, 9), height = random_between(rng, 1, 9);
    CHECK_OK(gpz_match3_create(width, height, 5, NULL, &board));
    for (int32_t cell = 0; cell < width * height; cell++)
        CHECK_OK(gpz_match3_set(board, at(cell % width, cell / width), random_between(rng, 0, 5)));
    return board;
}

/* The engine is compiled apart for boards that use little, and random levels are hardly ever such boards. */
Test(model, agrees_on_plain_boards_and_on_those_with_one_or_two_features)
{
    coverage seen = {0};
    for (int32_t seed = 0; seed < 1500 * test_scale(); seed++) {
        gpz_rng rng = seeded_rng((uint64_t)seed);
        game g = game_on(with_rule(plain_board_with_gaps(&rng), GPZ_MATCH3_POWERS, seed % 5 == 0), (uint64_t)seed);
        for (int32_t edit = 0; edit < seed % 3; edit++) edit_at_random(&g);
        read_board(&g);
        for (int32_t turn = 0; turn < 6; turn++) compare_turn(&g, &seen);
        end_game(&g);
    }
    expect_all_reached(seen.actions, MATCH3_PLAY, MATCH3_FORCE_SWAP);
}

static bool is_listed(gpz_move move, const gpz_move *moves, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (same_move(moves[i], move) || same_move(moves[i], (gpz_move){move.to, move.from})) return true;
    return false;
}

/* Tries every move to a cell nearby, diagonals and the cell itself included. */
static void compare_moves(game *g)
{
    gpz_move listed[MOST_MOVES], expected[MOST_MOVES];
    int32_t count = gpz_match3_moves(g->board, listed, MOST_MOVES);
    CHECK_EQ(count, model_is_over(g->model) ? 0 : model_moves(g->model, expected, MOST_MOVES));
    CHECK(memcmp(listed, expected, (size_t)count * sizeof *listed) == 0);

    gpz_match3 *trial;
    CHECK_OK(gpz_match3_clone(g->board, &trial));
    FOR_EACH_CELL (cell, g->model) {
        for (int32_t i = 0; i < 9; i++) {
            gpz_move move = {cell->at, {cell->at.x + i % 3 - 1, cell->at.y + i / 3 - 1}};
            gpz_rng rng = g->player;
            gpz_status status = gpz_match3_play(trial, move, &rng);
            CHECK_EQ(status, model_judge_move(g->model, move));
            CHECK_EQ(status == GPZ_OK, is_listed(move, listed, count));
            if (status == GPZ_OK) CHECK_OK(gpz_match3_copy(trial, g->board));
        }
    }
    gpz_match3_destroy(trial);
}

static void compare_matches(const game *g)
{
    gpz_point cells[MOST_CELLS];
    int32_t count = gpz_match3_matches(g->board, cells, MOST_CELLS), expected = 0;
    FOR_EACH_CELL (cell, g->model)
        if (model_in_match(g->model, cell)) CHECK(expected < count && same_point(cells[expected++], cell->at));
    CHECK_EQ(count, expected);
}

Test(model, moves_lists_just_what_play_accepts_and_matches_just_what_clears)
{
    coverage seen = {0};
    for (int32_t seed = 0; seed < 700 * test_scale(); seed++) {
        game g = game_on(match3_random_level((uint64_t)seed, NULL), (uint64_t)seed);
        for (int32_t turn = 0; turn < 3; turn++) {
            compare_matches(&g);
            compare_moves(&g);
            compare_turn(&g, &seen);
        }
        end_game(&g);
    }
}
