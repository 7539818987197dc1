/* One clearing in the manual's six parts, then its score and goals. */
#include "reference/match3_wave.h"

#include "support/suite.h"

void model_hit(model_wave *wave, match3_cell *cell)
{
    if (!cell || cell->hole || model_was_hit(wave, cell)) return;
    wave->hit[cell - wave->board->cells] = true;
    if (cell->crate) {
        wave->crates += --cell->crate == 0;
        wave->damage++;
        wave->tally->crate_hits++;
        return;
    }
    if (cell->lock) {
        cell->lock--;
        wave->damage++;
        wave->tally->lock_hits++;
        return;
    }
    if (has_piece(cell) && !cell->piece.drop) {
        if (cell->piece.power) wave->queue[wave->queued++] = (model_shot){.at = cell->at, .power = cell->piece.power};
        wave->collected[cell->piece.kind]++;
        wave->cleared++;
        cell->piece = (match3_piece){0};
    }
    if (cell->floor) {
        cell->floor--;
        wave->floors++;
        wave->damage++;
        wave->tally->floor_hits++;
    }
}

static bool is_swap(const match3_action *action)
{
    return action && (action->type == MATCH3_PLAY || action->type == MATCH3_FORCE_SWAP);
}

static bool is_kindless_power(match3_piece piece)
{
    return piece.power && !piece.kind;
}

static bool sets_off_a_power(const match3_snapshot *board, gpz_move move)
{
    match3_piece a = cell_at(board, move.from)->piece, b = cell_at(board, move.to)->piece;
    return (a.power && b.power) || is_kindless_power(a) || is_kindless_power(b);
}

bool model_has_clearing(const match3_snapshot *board, const match3_action *opening)
{
    if (opening && opening->type == MATCH3_STRIKE && opening->count > 0) return true;
    if (is_swap(opening) && sets_off_a_power(board, opening->move)) return true;
    FOR_EACH_CELL (cell, board)
        if (model_is_deliverable(board, cell)) return true;
    return model_has_match(board);
}

static void strike(model_wave *wave, const match3_action *opening)
{
    FOR_EACH_CELL (cell, wave->board)
        for (int32_t i = 0; i < opening->count; i++)
            if (cell == cell_at(wave->board, opening->cells[i])) model_hit(wave, cell);
}

static void set_off_powers(model_wave *wave, gpz_move move)
{
    match3_cell *from = cell_at(wave->board, move.from), *to = cell_at(wave->board, move.to);
    match3_piece a = from->piece, b = to->piece;
    if (from == to) {
        model_hit(wave, to);
        wave->tally->taps++;
        return;
    }
    if (a.power) model_hit(wave, from);
    if (b.power) model_hit(wave, to);
    if (a.power && b.power) {
        bool rising = a.power < b.power;
        wave->queue[0] = (model_shot){move.to, rising ? b.power : a.power, rising ? a.power : b.power, 0};
        wave->queued = 1;
    }
    wave->queue[0].prey = a.kind ? a.kind : b.kind;
}

static void hit_matches(model_wave *wave, const bool *matched)
{
    static const gpz_point sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    match3_snapshot *board = wave->board;
    FOR_EACH_CELL (cell, board)
        if (matched[cell - board->cells]) model_hit(wave, cell);
    FOR_EACH_CELL (cell, board) {
        for (int32_t i = 0; i < COUNT_OF(sides) && cell->crate; i++) {
            const match3_cell *side = model_beside(board, cell, sides[i]);
            if (side && matched[side - board->cells]) model_hit(wave, cell);
        }
    }
}

static void make_power(model_wave *wave, model_group group)
{
    wave->tally->shapes[group.shape]++;
    if (!rule_of(wave->board, GPZ_MATCH3_POWERS) || !group.power || !group.place) return;
    bool kindless = group.power == GPZ_MATCH3_POWER_COLOUR_BOMB || rule_of(wave->board, GPZ_MATCH3_KINDLESS_POWERS);
    group.place->piece = (match3_piece){.kind = kindless ? 0 : group.kind, .power = group.power};
    wave->powers_made++;
    wave->tally->made[group.power]++;
}

static void deliver_drops(model_wave *wave)
{
    FOR_EACH_CELL (cell, wave->board) {
        if (!model_is_deliverable(wave->board, cell)) continue;
        cell->piece = (match3_piece){0};
        wave->drops++;
        wave->tally->deliveries++;
    }
}

static void add_score(const model_wave *wave)
{
    match3_snapshot *board = wave->board;
    int64_t earlier_waves = board->stats.turn_waves++;
    int64_t piece = rule_of(board, GPZ_MATCH3_PIECE_SCORE) + earlier_waves * rule_of(board, GPZ_MATCH3_CASCADE_SCORE);
    int64_t points = piece * wave->cleared + (int64_t)wave->powers_made * rule_of(board, GPZ_MATCH3_POWER_SCORE) +
                     (int64_t)wave->damage * rule_of(board, GPZ_MATCH3_LAYER_SCORE) +
                     (int64_t)wave->drops * rule_of(board, GPZ_MATCH3_DROP_SCORE);
    if (points > INT32_MAX - board->stats.score) points = INT32_MAX - board->stats.score;
    board->stats.score += (int32_t)points;
    board->stats.turn_score += (int32_t)points;
    board->stats.turn_cleared += wave->cleared;
}

static int32_t still_on_board(const match3_snapshot *board, int32_t type)
{
    int32_t count = 0;
    FOR_EACH_CELL (cell, board) {
        if (type == GPZ_MATCH3_GOAL_FLOOR) count += cell->floor;
        if (type == GPZ_MATCH3_GOAL_CRATES) count += cell->crate > 0;
        if (type == GPZ_MATCH3_GOAL_DROPS) count += cell->piece.drop;
    }
    return count;
}

static void count_goal(const model_wave *wave, match3_goal *goal)
{
    if (goal->type == GPZ_MATCH3_GOAL_COLLECT) goal->done += wave->collected[goal->kind];
    if (goal->type == GPZ_MATCH3_GOAL_FLOOR) goal->done += wave->floors;
    if (goal->type == GPZ_MATCH3_GOAL_CRATES) goal->done += wave->crates;
    if (goal->type == GPZ_MATCH3_GOAL_DROPS) goal->done += wave->drops;
}

void model_update_goals(match3_snapshot *board)
{
    for (match3_goal *goal = board->goals; goal < board->goals + board->goal_count; goal++) {
        if (goal->type == GPZ_MATCH3_GOAL_SCORE) goal->done = board->stats.score;
        goal->left = goal->done < goal->target ? goal->target - goal->done : 0;
        if (goal->target == 0) goal->left = still_on_board(board, goal->type);
    }
}

void model_clear(match3_snapshot *board, const match3_action *action, const match3_action *opening, model_tally *tally)
{
    size_t cells = (size_t)board->width * (size_t)board->height;
    model_wave wave = {.board = board, .tally = tally};
    wave.hit = calloc(cells, sizeof *wave.hit);
    wave.queue = malloc(cells * sizeof *wave.queue);
    model_group *groups = malloc(cells * sizeof *groups);
    bool *matched = calloc(cells, sizeof *matched);
    CHECK(wave.hit && wave.queue && groups && matched);

    FOR_EACH_CELL (cell, board) matched[cell - board->cells] = model_in_match(board, cell);
    int32_t group_count =
        model_groups(board, is_swap(action) && board->stats.turn_waves == 0 ? &action->move : NULL, groups);

    if (opening && opening->type == MATCH3_STRIKE) strike(&wave, opening);
    if (is_swap(opening) && sets_off_a_power(board, opening->move)) set_off_powers(&wave, opening->move);
    hit_matches(&wave, matched);
    for (int32_t next = 0; next < wave.queued; next++) model_fire(&wave, wave.queue[next]);
    for (int32_t i = 0; i < group_count; i++) make_power(&wave, groups[i]);
    deliver_drops(&wave);

    add_score(&wave);
    for (int32_t i = 0; i < board->goal_count; i++) count_goal(&wave, &board->goals[i]);
    model_update_goals(board);
    free(wave.hit);
    free(wave.queue);
    free(groups);
    free(matched);
}
