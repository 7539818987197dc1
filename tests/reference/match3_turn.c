/* A whole turn, and the state that it leaves. */
#include "reference/match3_model.h"

#include <stdlib.h>

static bool would_move(const match3_snapshot *board)
{
    match3_snapshot *trial = snapshot_clone(board);
    gpz_rng rng = {0};
    model_tally tally = {0};
    bool moves = model_fall(trial, &rng, &tally) || model_slide(trial, &tally);
    free(trial);
    return moves;
}

static int32_t state_of(match3_snapshot *board)
{
    if (model_has_clearing(board, NULL) || would_move(board)) return GPZ_MATCH3_STATE_UNSETTLED;
    if (model_is_won(board)) return GPZ_MATCH3_STATE_WON;
    if (model_is_over(board)) return GPZ_MATCH3_STATE_LOST;
    return model_moves(board, NULL, 1) > 0 ? GPZ_MATCH3_STATE_PLAYING : GPZ_MATCH3_STATE_STUCK;
}

void model_update_state(match3_snapshot *board)
{
    board->state = state_of(board);
}

static gpz_status swap_pieces(match3_snapshot *board, const match3_action *action, model_tally *tally)
{
    bool counts = action->type == MATCH3_PLAY;
    gpz_status verdict = counts ? model_judge_move(board, action->move) : model_judge_forced_swap(board, action->move);
    if (verdict < 0) return verdict;
    model_swap(cell_at(board, action->move.from), cell_at(board, action->move.to));
    board->stats.moves_made += counts;
    if (rule_of(board, GPZ_MATCH3_MOVE_LIMIT) > 0) board->stats.moves_left -= counts;
    tally->steps++;
    return GPZ_OK;
}

static void fall_and_slide(match3_snapshot *board, gpz_rng *rng, model_tally *tally)
{
    for (bool slid = true; slid;) {
        bool fell = model_fall(board, rng, tally);
        slid = model_slide(board, tally);
        tally->steps += fell + slid;
    }
}

gpz_status model_turn(match3_snapshot *board, const match3_action *action, gpz_rng *rng, model_tally *tally)
{
    if (action->type == MATCH3_PLAY || action->type == MATCH3_FORCE_SWAP) {
        gpz_status verdict = swap_pieces(board, action, tally);
        if (verdict < 0) return verdict;
    }
    board->stats.turn_waves = board->stats.turn_cleared = board->stats.turn_score = 0;
    for (const match3_action *opening = action;; opening = NULL) {
        int64_t steps = tally->steps;
        if (model_has_clearing(board, opening)) {
            model_clear(board, action, opening, tally);
            tally->steps++;
        }
        fall_and_slide(board, rng, tally);
        if (tally->steps == steps || board->stats.turn_waves == rule_of(board, GPZ_MATCH3_MAX_WAVES)) break;
    }
    model_update_state(board);
    return GPZ_OK;
}
