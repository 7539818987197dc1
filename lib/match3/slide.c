/* The slide pass: empty cells take pieces from diagonally upstream. */
#include "match3/flow.h"
#include "match3/gravity.h"
#include "match3/lines.h"

/* One word of the set of empty cells that have a piece diagonally upstream. */
static uint64_t m3_slope_word(const gpz_match3 *board, int32_t word)
{
    const m3_flow *flow = &board->game.flow;
    uint64_t bits = 0;
    M3_FOR_EACH_VECTOR (cell, board, word) {
        const uint8_t *above = board->content + cell + flow->upstream;
        gpz_vec sources = gpz_vec_or(gpz_vec_positive(gpz_vec_load(above - flow->across)),
                                     gpz_vec_positive(gpz_vec_load(above + flow->across)));
        bits = m3_add_lanes(bits, gpz_vec_and(sources, gpz_vec_find(board->content + cell, M3_EMPTY)));
    }
    return bits;
}

/* The cell whose piece slides into an empty one, or -1. Pieces in the cells of `arrived`, unless NULL, stay. */
static int32_t m3_slide_source(const gpz_match3 *board, int32_t cell, const uint64_t *arrived)
{
    uint32_t uses = board->game.uses;
    if (m3_is_locked(board, uses, cell)) return -1;
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t source = cell + board->game.flow.upstream + side * board->game.flow.across;
        if (!m3_is_piece(board->content[source]) || m3_is_barrier(board, uses, source)) continue;
        if (!arrived || !m3_set_has(arrived, source)) return source;
    }
    return -1;
}

bool gpz_m3_slide(gpz_match3 *board)
{
    uint64_t *slopes = m3_cell_set(board, M3_SET_SCRATCH);
    for (int32_t word = 0; word < board->words; word++) slopes[word] = m3_slope_word(board, word);
    bool changed = false;
    M3_FOR_EACH_MEMBER (cell, board, slopes) {
        int32_t source = m3_slide_source(board, cell, slopes);
        if (source < 0) continue;
        m3_move_piece(board, board->game.uses, source, cell, GPZ_MATCH3_CAUSE_SLIDE);
        m3_disturb(board, board->game.uses, source);
        m3_disturb(board, board->game.uses, cell);
        changed = true;
    }
    return changed;
}

bool gpz_m3_can_slide(const gpz_match3 *board)
{
    for (int32_t word = 0; word < board->words; word++)
        for (uint64_t slopes = m3_slope_word(board, word); slopes;)
            if (m3_slide_source(board, m3_take_member(&slopes, word), NULL) >= 0) return true;
    return false;
}
