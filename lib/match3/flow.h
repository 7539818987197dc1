/* The board as gravity sees it: lines, their exits, and what stands in a falling piece's way. */
#ifndef GPZ_MATCH3_FLOW_H
#define GPZ_MATCH3_FLOW_H

#include "match3/pieces.h"

static inline bool m3_falls_along_columns(const gpz_match3 *board)
{
    return board->game.flow.across != 1;
}

static inline int32_t m3_line_of(const gpz_match3 *board, int32_t cell)
{
    gpz_point at = m3_point(board, cell);
    return m3_falls_along_columns(board) ? at.x : at.y;
}

/* A line's most downstream cell. */
static inline int32_t m3_line_start(const gpz_match3 *board, int32_t line)
{
    return board->game.flow.origin + line * board->game.flow.across;
}

/* One step past its most upstream cell. */
static inline int32_t m3_line_end(const gpz_match3 *board, int32_t line)
{
    return m3_line_start(board, line) + board->game.flow.length * board->game.flow.upstream;
}

/* Notes that something may now fall in the cell's line. */
static inline void m3_disturb(gpz_match3 *board, int32_t cell)
{
    m3_set_add(board->game.restless, m3_line_of(board, cell));
}

/* The next cell downstream that is no hole, or -1. */
static inline int32_t m3_next_downstream(const gpz_match3 *board, int32_t cell)
{
    for (int32_t start = m3_line_start(board, m3_line_of(board, cell)); cell != start;) {
        cell -= board->game.flow.upstream;
        if (board->content[cell] != M3_HOLE) return cell;
    }
    return -1;
}

static inline bool m3_is_exit(const gpz_match3 *board, int32_t cell)
{
    return board->game.exits ? m3_plane(board, M3_PART_EXIT)[cell] : m3_next_downstream(board, cell) < 0;
}

GPZ_INLINE bool m3_is_barrier(const gpz_match3 *board, uint32_t uses, int32_t cell)
{
    uint8_t content = board->content[cell];
    return (uses & M3_USES_CRATES && content == M3_CRATE) || m3_is_locked(board, uses, cell) ||
           (uses & M3_USES_DROPS && content == M3_DROP && m3_is_exit(board, cell));
}

#endif
