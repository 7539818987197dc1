/* NULL, the ends of int32_t and short buffers: always an error or a short list, and never a change. */
#include "match3/worked.h"

#include <string.h>

SUITE(arguments);

#define CHECK_REFUSED(call) CHECK_EQ(call, GPZ_ERROR_ARGUMENT)

static const gpz_point origin = {0, 0};
static const gpz_move legal_move = {{2, 0}, {3, 0}};

typedef struct subject {
    gpz_match3 *board;
    match3_snapshot *before;
    gpz_rng rng;
} subject;

static subject new_subject(void)
{
    gpz_match3 *board = with_rule(board_of_kinds(3, "C C C B / B B C B / A A B A"), GPZ_MATCH3_EVENTS, 1);
    CHECK_EQ(gpz_match3_add_goal(board, GPZ_MATCH3_GOAL_CUSTOM, 0, 5), 0);
    return (subject){board, snapshot_of(board), seeded_rng(1)};
}

static void ends_untouched(subject *s)
{
    gpz_rng unused = seeded_rng(1);
    CHECK(same_rng(&s->rng, &unused));
    expect_unchanged(s->board, s->before);
    CHECK_OK(gpz_match3_begin(s->board, legal_move));
    free(s->before);
    gpz_match3_destroy(s->board);
}

Test(arguments, every_query_refuses_a_null_board)
{
    CHECK_REFUSED(gpz_match3_width(NULL));
    CHECK_REFUSED(gpz_match3_height(NULL));
    CHECK_REFUSED(gpz_match3_kinds(NULL));
    CHECK_REFUSED(gpz_match3_get(NULL, origin));
    CHECK_REFUSED(gpz_match3_cells(NULL, NULL, 0));
    CHECK_REFUSED(gpz_match3_scan(NULL, origin, at(1, 0), 1, NULL, 0));
    CHECK_REFUSED(gpz_match3_matches_at(NULL, origin, 1, NULL, 0));
    CHECK_REFUSED(gpz_match3_matches(NULL, NULL, 0));
    CHECK_REFUSED(gpz_match3_moves(NULL, NULL, 0));
    CHECK_REFUSED(gpz_match3_matches_behind(NULL, origin, 1));
    CHECK_REFUSED(gpz_match3_state(NULL));
    CHECK_REFUSED(gpz_match3_stat(NULL, GPZ_MATCH3_STAT_SCORE));
    CHECK_REFUSED(gpz_match3_events(NULL, NULL, 0));
    CHECK_REFUSED(gpz_match3_get_rule(NULL, GPZ_MATCH3_TAP));
    CHECK_REFUSED(gpz_match3_get_weight(NULL, 1));
    CHECK_REFUSED(gpz_match3_get_layer(NULL, GPZ_MATCH3_LAYER_TAG, origin));
    CHECK_REFUSED(gpz_match3_layer_cells(NULL, GPZ_MATCH3_LAYER_TAG, NULL, 0));
    CHECK_REFUSED(gpz_match3_goal_count(NULL));
    CHECK_REFUSED(gpz_match3_goal(NULL, 0, GPZ_MATCH3_GOAL_FIELD_TYPE));
    CHECK(strcmp(gpz_match3_title(NULL), "") == 0);
}

Test(arguments, every_edit_and_turn_refuses_a_null_board)
{
    subject s = new_subject();
    gpz_match3 *clone = s.board;
    gpz_match3_destroy(NULL);
    CHECK_REFUSED(gpz_match3_clone(NULL, &clone));
    CHECK(clone == NULL);
    CHECK_REFUSED(gpz_match3_copy(NULL, s.board));
    CHECK_REFUSED(gpz_match3_set(NULL, origin, 1));
    CHECK_REFUSED(gpz_match3_set_rule(NULL, GPZ_MATCH3_TAP, 1));
    CHECK_REFUSED(gpz_match3_set_weight(NULL, 1, 1));
    CHECK_REFUSED(gpz_match3_set_title(NULL, ""));
    CHECK_REFUSED(gpz_match3_set_layer(NULL, GPZ_MATCH3_LAYER_TAG, origin, 1));
    CHECK_REFUSED(gpz_match3_add_goal(NULL, GPZ_MATCH3_GOAL_SCORE, 0, 1));
    CHECK_REFUSED(gpz_match3_clear_goals(NULL));
    CHECK_REFUSED(gpz_match3_advance_goal(NULL, 0, 1));
    CHECK_REFUSED(gpz_match3_add_moves(NULL, 1));
    CHECK_REFUSED(gpz_match3_generate(NULL, &s.rng, 1, NULL));
    CHECK_REFUSED(gpz_match3_start(NULL, &s.rng));
    CHECK_REFUSED(gpz_match3_shuffle(NULL, &s.rng));
    CHECK_REFUSED(gpz_match3_play(NULL, legal_move, &s.rng));
    CHECK_REFUSED(gpz_match3_settle(NULL, &s.rng));
    CHECK_REFUSED(gpz_match3_strike(NULL, &origin, 1, &s.rng));
    CHECK_REFUSED(gpz_match3_force_swap(NULL, legal_move, &s.rng));
    CHECK_REFUSED(gpz_match3_begin(NULL, legal_move));
    CHECK_REFUSED(gpz_match3_begin_settle(NULL));
    CHECK_REFUSED(gpz_match3_begin_strike(NULL, &origin, 1));
    CHECK_REFUSED(gpz_match3_begin_force_swap(NULL, legal_move));
    CHECK_REFUSED(gpz_match3_step(NULL, &s.rng));
    ends_untouched(&s);
}

Test(arguments, any_other_null_and_any_negative_count_is_refused)
{
    subject s = new_subject();
    gpz_match3 *board;
    CHECK_REFUSED(gpz_match3_create(1, 1, 1, NULL, NULL));
    CHECK_REFUSED(gpz_match3_create(1, 1, 1, &(gpz_allocator){0}, &board));
    CHECK_REFUSED(gpz_match3_clone(s.board, NULL));
    CHECK_REFUSED(gpz_match3_copy(s.board, NULL));
    CHECK_REFUSED(gpz_match3_set_title(s.board, NULL));
    CHECK_REFUSED(gpz_match3_generate(s.board, NULL, 1, NULL));
    CHECK_REFUSED(gpz_match3_generate(s.board, &s.rng, -1, NULL));
    CHECK_REFUSED(gpz_match3_start(s.board, NULL));
    CHECK_REFUSED(gpz_match3_shuffle(s.board, NULL));
    CHECK_REFUSED(gpz_match3_play(s.board, legal_move, NULL));
    CHECK_REFUSED(gpz_match3_settle(s.board, NULL));
    CHECK_REFUSED(gpz_match3_force_swap(s.board, legal_move, NULL));
    CHECK_REFUSED(gpz_match3_strike(s.board, &origin, 1, NULL));
    CHECK_REFUSED(gpz_match3_strike(s.board, NULL, 1, &s.rng));
    CHECK_REFUSED(gpz_match3_strike(s.board, &origin, INT32_MIN, &s.rng));
    CHECK_REFUSED(gpz_match3_step(s.board, NULL));
    ends_untouched(&s);
}

static void expect_off_board(subject *s, gpz_point cell)
{
    const int32_t results[] = {
        gpz_match3_get(s->board, cell),
        gpz_match3_set(s->board, cell, 1),
        gpz_match3_get_layer(s->board, GPZ_MATCH3_LAYER_FLOOR, cell),
        gpz_match3_set_layer(s->board, GPZ_MATCH3_LAYER_FLOOR, cell, 1),
        gpz_match3_scan(s->board, cell, at(1, 0), 1, NULL, 0),
        gpz_match3_matches_at(s->board, cell, 1, NULL, 0),
        gpz_match3_matches_behind(s->board, cell, 1),
        gpz_match3_play(s->board, (gpz_move){cell, origin}, &s->rng),
        gpz_match3_begin(s->board, (gpz_move){origin, cell}),
        gpz_match3_force_swap(s->board, (gpz_move){cell, origin}, &s->rng),
        gpz_match3_begin_force_swap(s->board, (gpz_move){origin, cell}),
        gpz_match3_strike(s->board, &cell, 1, &s->rng),
    };
    for (int32_t i = 0; i < COUNT_OF(results); i++) CHECK_EQ(results[i], GPZ_ERROR_OFF_BOARD);
}

Test(arguments, a_cell_off_the_board_is_refused_however_far)
{
    const gpz_point cells[] = {
        {-1, 0}, {0, -1}, {4, 0}, {0, 3}, {INT32_MIN, 0}, {0, INT32_MIN}, {INT32_MAX, INT32_MAX}};
    subject s = new_subject();
    for (int32_t i = 0; i < COUNT_OF(cells); i++) expect_off_board(&s, cells[i]);
    ends_untouched(&s);
}

Test(arguments, a_kind_or_a_goal_that_the_board_lacks_is_refused)
{
    const int32_t numbers[] = {INT32_MIN, -1, 4, 257, INT32_MAX};
    subject s = new_subject();
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        CHECK_REFUSED(gpz_match3_set(s.board, origin, numbers[i]));
        CHECK_REFUSED(gpz_match3_matches_behind(s.board, origin, numbers[i]));
        CHECK_REFUSED(gpz_match3_set_weight(s.board, numbers[i], 1));
        CHECK_REFUSED(gpz_match3_get_weight(s.board, numbers[i]));
        CHECK_REFUSED(gpz_match3_goal(s.board, numbers[i], GPZ_MATCH3_GOAL_FIELD_TYPE));
        CHECK_REFUSED(gpz_match3_advance_goal(s.board, numbers[i], 1));
    }
    CHECK_REFUSED(gpz_match3_matches_behind(s.board, origin, 0));
    CHECK_REFUSED(gpz_match3_get_weight(s.board, 0));
    CHECK_REFUSED(gpz_match3_goal(s.board, 1, GPZ_MATCH3_GOAL_FIELD_TYPE));
    ends_untouched(&s);
}

static void expect_known_only_in(int32_t first, int32_t last, int32_t key, int32_t result)
{
    CHECK_EQ(result == GPZ_ERROR_UNKNOWN_KEY, key < first || key > last);
}

static void try_key(gpz_match3 *board, int32_t key)
{
    expect_known_only_in(MATCH3_FIRST_RULE, MATCH3_LAST_RULE, key, gpz_match3_get_rule(board, key));
    expect_known_only_in(MATCH3_FIRST_RULE, MATCH3_LAST_RULE, key, gpz_match3_set_rule(board, key, -1));
    expect_known_only_in(MATCH3_FIRST_LAYER, MATCH3_LAST_LAYER, key, gpz_match3_get_layer(board, key, origin));
    expect_known_only_in(MATCH3_FIRST_LAYER, MATCH3_LAST_LAYER, key, gpz_match3_set_layer(board, key, origin, -1));
    expect_known_only_in(MATCH3_FIRST_LAYER, MATCH3_LAST_LAYER, key, gpz_match3_layer_cells(board, key, NULL, 0));
    expect_known_only_in(GPZ_MATCH3_STAT_SCORE, GPZ_MATCH3_STAT_TURN_SCORE, key, gpz_match3_stat(board, key));
    expect_known_only_in(GPZ_MATCH3_GOAL_FIELD_TYPE, GPZ_MATCH3_GOAL_FIELD_LEFT, key, gpz_match3_goal(board, 0, key));
}

Test(arguments, a_key_works_only_in_its_own_functions)
{
    subject s = new_subject();
    for (int32_t key = -1; key < 4000; key++) try_key(s.board, key);
    try_key(s.board, INT32_MIN);
    try_key(s.board, INT32_MAX);
    ends_untouched(&s);
}

enum { CELLS, LAYER_CELLS, SCAN, MATCHES_AT, MATCHES, MOVES, EVENTS, LISTS };

static int32_t list(const gpz_match3 *board, int32_t which, void *entries, int32_t capacity)
{
    switch (which) {
    case CELLS: return gpz_match3_cells(board, entries, capacity);
    case LAYER_CELLS: return gpz_match3_layer_cells(board, GPZ_MATCH3_LAYER_TAG, entries, capacity);
    case SCAN: return gpz_match3_scan(board, at(0, 2), at(1, 0), 3, entries, capacity);
    case MATCHES_AT: return gpz_match3_matches_at(board, at(2, 2), 2, entries, capacity);
    case MATCHES: return gpz_match3_matches(board, entries, capacity);
    case MOVES: return gpz_match3_moves(board, entries, capacity);
    default: return gpz_match3_events(board, entries, capacity);
    }
}

static void try_each_capacity(const gpz_match3 *board, int32_t which, size_t entry_size)
{
    gpz_match3_event whole[16], part[16], unwritten[16];
    memset(unwritten, 0x5a, sizeof unwritten);
    int32_t count = list(board, which, whole, INT32_MAX);
    CHECK(count >= 3 && count < COUNT_OF(whole));
    CHECK_EQ(list(board, which, NULL, 0), count);
    CHECK_REFUSED(list(board, which, NULL, 1));
    CHECK_REFUSED(list(board, which, part, -1));
    CHECK_REFUSED(list(board, which, part, INT32_MIN));
    for (int32_t capacity = 0; capacity <= count; capacity++) {
        size_t filled = (size_t)capacity * entry_size;
        memcpy(part, unwritten, sizeof part);
        CHECK_EQ(list(board, which, part, capacity), count);
        CHECK(memcmp(part, whole, filled) == 0);
        CHECK(memcmp((char *)part + filled, unwritten, sizeof part - filled) == 0);
    }
}

Test(arguments, a_list_fills_at_most_its_capacity_and_returns_the_full_count)
{
    const size_t sizes[LISTS] = {sizeof(int32_t),   sizeof(int32_t),  sizeof(gpz_point),       sizeof(gpz_point),
                                 sizeof(gpz_point), sizeof(gpz_move), sizeof(gpz_match3_event)};
    subject s = new_subject();
    for (int32_t which = CELLS; which < EVENTS; which++) try_each_capacity(s.board, which, sizes[which]);
    try_each_capacity(cleared_as_it_stands(s.board), EVENTS, sizes[EVENTS]);
    free(s.before);
    gpz_match3_destroy(s.board);
}
