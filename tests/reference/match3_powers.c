/* What each power and each combination hits. */
#include "reference/match3_wave.h"

enum { ANY_DISTANCE = GPZ_MATCH3_MAX_SIDE };

static bool is_clearer(int32_t power)
{
    return power == GPZ_MATCH3_POWER_ROW || power == GPZ_MATCH3_POWER_COLUMN;
}

static void hit_around(model_wave *wave, gpz_point centre, int32_t reach_x, int32_t reach_y)
{
    FOR_EACH_CELL (cell, wave->board) {
        int32_t dx = cell->at.x - centre.x, dy = cell->at.y - centre.y;
        if (-reach_x <= dx && dx <= reach_x && -reach_y <= dy && dy <= reach_y) model_hit(wave, cell);
    }
}

static void blast(model_wave *wave, int32_t power, gpz_point at)
{
    if (power == GPZ_MATCH3_POWER_ROW) hit_around(wave, at, ANY_DISTANCE, 0);
    if (power == GPZ_MATCH3_POWER_COLUMN) hit_around(wave, at, 0, ANY_DISTANCE);
    if (power == GPZ_MATCH3_POWER_BOMB) hit_around(wave, at, 1, 1);
}

static bool is_breakable(const match3_cell *cell)
{
    return cell->crate || cell->lock || (has_piece(cell) && !cell->piece.drop);
}

static bool is_under_a_drop(const match3_snapshot *board, const match3_cell *cell)
{
    do cell = model_beside(board, cell, model_upstream(board));
    while (cell && cell->hole);
    return cell && cell->piece.drop;
}

static bool serves(const match3_snapshot *board, const match3_cell *cell, const match3_goal *goal)
{
    switch (goal->type) {
    case GPZ_MATCH3_GOAL_COLLECT: return cell->piece.kind == goal->kind;
    case GPZ_MATCH3_GOAL_FLOOR: return cell->floor > 0;
    case GPZ_MATCH3_GOAL_CRATES: return cell->crate > 0;
    case GPZ_MATCH3_GOAL_DROPS: return is_breakable(cell) && is_under_a_drop(board, cell);
    default: return false;
    }
}

static match3_cell *seek(model_wave *wave)
{
    match3_snapshot *board = wave->board;
    for (const match3_goal *goal = board->goals; goal < board->goals + board->goal_count; goal++) {
        FOR_EACH_CELL (cell, board) {
            if (goal->left == 0 || model_was_hit(wave, cell) || !serves(board, cell, goal)) continue;
            wave->tally->seeker_goals[goal->type]++;
            return cell;
        }
    }
    FOR_EACH_CELL (cell, board)
        if (!model_was_hit(wave, cell) && is_breakable(cell)) return cell;
    return NULL;
}

static void fire_seeker(model_wave *wave, model_shot shot)
{
    if (shot.partner == GPZ_MATCH3_POWER_NONE) {
        model_hit(wave, seek(wave));
    } else if (shot.partner == GPZ_MATCH3_POWER_SEEKER) {
        for (int32_t i = 0; i < 3; i++) model_hit(wave, seek(wave));
    } else {
        const match3_cell *target = seek(wave);
        if (target) blast(wave, shot.partner, target->at);
    }
}

static int32_t commonest_kind(const model_wave *wave)
{
    int32_t counts[GPZ_MATCH3_MAX_KINDS + 1] = {0}, best = 1;
    FOR_EACH_CELL (cell, wave->board) counts[cell->piece.kind] += !model_was_hit(wave, cell);
    for (int32_t kind = 2; kind <= wave->board->kinds; kind++)
        if (counts[kind] > counts[best]) best = kind;
    return best;
}

static void fire_colour_bomb(model_wave *wave, model_shot shot)
{
    if (shot.partner == GPZ_MATCH3_POWER_COLOUR_BOMB) {
        hit_around(wave, shot.at, ANY_DISTANCE, ANY_DISTANCE);
        return;
    }
    int32_t prey = shot.prey ? shot.prey : commonest_kind(wave), converted = 0;
    FOR_EACH_CELL (cell, wave->board) {
        if (cell->piece.kind != prey || model_was_hit(wave, cell)) continue;
        if (!cell->piece.power && !cell->lock) {
            int32_t clearer = converted++ % 2 ? GPZ_MATCH3_POWER_COLUMN : GPZ_MATCH3_POWER_ROW;
            cell->piece.power = is_clearer(shot.partner) ? clearer : shot.partner;
        }
        model_hit(wave, cell);
    }
}

void model_fire(model_wave *wave, model_shot shot)
{
    if (shot.partner)
        wave->tally->combined[shot.partner][shot.power]++;
    else
        wave->tally->fired[shot.power]++;

    if (shot.power == GPZ_MATCH3_POWER_COLOUR_BOMB) {
        fire_colour_bomb(wave, shot);
    } else if (shot.power == GPZ_MATCH3_POWER_SEEKER) {
        fire_seeker(wave, shot);
    } else if (shot.partner == GPZ_MATCH3_POWER_NONE) {
        blast(wave, shot.power, shot.at);
    } else if (shot.partner == GPZ_MATCH3_POWER_BOMB) {
        hit_around(wave, shot.at, 2, 2);
    } else {
        int32_t spread = shot.power == GPZ_MATCH3_POWER_BOMB ? 1 : 0;
        hit_around(wave, shot.at, ANY_DISTANCE, spread);
        hit_around(wave, shot.at, spread, ANY_DISTANCE);
    }
}
