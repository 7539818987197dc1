/* The fall pass. Barriers cut a line into stretches; in each, the pieces close up and spawners fill what is left. */
#include "match3/gravity.h"

#include "base/draw.h"
#include "match3/flow.h"

enum {
    M3_FALLING_DEPENDS_ON = M3_USES_HOLES | M3_USES_CRATES | M3_USES_LOCKS | M3_USES_DROPS | M3_USES_SPAWNERS |
                            M3_USES_POWERS | M3_USES_TAGS | M3_USES_WEIGHTS | M3_USES_EVENTS
};

/* The empty upstream part of a stretch: from `first` up to, but not including, `end`. */
typedef struct m3_gap {
    int32_t first, end;
    bool ends_line;
} m3_gap;

GPZ_INLINE int32_t m3_total_weight(const gpz_match3 *board, uint32_t uses)
{
    const m3_weights *weights = board->parts[M3_PART_WEIGHTS];
    return uses & M3_USES_WEIGHTS ? weights->up_to[board->game.kinds] : board->game.kinds;
}

GPZ_INLINE uint8_t m3_draw_kind(const gpz_match3 *board, uint32_t uses, gpz_rng *rng)
{
    int32_t drawn = gpz_draw_index(rng, m3_total_weight(board, uses)), kind = 1;
    if (!(uses & M3_USES_WEIGHTS)) return (uint8_t)(1 + drawn);
    const m3_weights *weights = board->parts[M3_PART_WEIGHTS];
    for (int32_t each = 1; each < board->game.kinds; each++) kind += weights->up_to[each] <= drawn;
    return (uint8_t)kind;
}

/* The nearest spawner in the gap, or its `end` if it has none. */
GPZ_INLINE int32_t m3_next_spawner(const gpz_match3 *board, uint32_t uses, m3_gap gap)
{
    int32_t upstream = board->game.flow.upstream, cell = gap.first;
    if (cell == gap.end || !m3_rule(board, GPZ_MATCH3_REFILL) || m3_total_weight(board, uses) == 0) return gap.end;
    if (uses & M3_USES_SPAWNERS && board->game.spawners) {
        while (cell != gap.end && !m3_plane(board, M3_PART_SPAWNER)[cell]) cell += upstream;
        return cell;
    }
    if (!gap.ends_line) return gap.end;
    for (cell = gap.end - upstream; uses & M3_USES_HOLES && board->content[cell] == M3_HOLE; cell -= upstream)
        if (cell == gap.first) return gap.end;
    return cell;
}

GPZ_INLINE bool m3_refill(gpz_match3 *board, uint32_t uses, m3_gap gap, gpz_rng *rng)
{
    int32_t upstream = board->game.flow.upstream, first = gap.first;
    for (int32_t spawner; (spawner = m3_next_spawner(board, uses, gap)) != gap.end;)
        for (int32_t place = 1; gap.first != spawner + upstream; gap.first += upstream) {
            if (uses & M3_USES_HOLES && board->content[gap.first] == M3_HOLE) continue;
            m3_piece piece = {m3_draw_kind(board, uses, rng), 0, 0};
            m3_put_piece(board, uses, gap.first, piece);
            m3_emit(board, uses, (m3_note){GPZ_MATCH3_EVENT_SPAWNED, 0, spawner, gap.first, piece, 0, place++});
        }
    return gap.first != first;
}

/* Where a drop that could fall to `lowest` stops instead, or -1. The default exits lie where it stops anyway. */
static int32_t m3_exit_on_the_way(const gpz_match3 *board, int32_t cell, int32_t lowest)
{
    for (; board->game.exits && cell != lowest; cell -= board->game.flow.upstream)
        if (m3_is_exit(board, cell)) return cell;
    return -1;
}

GPZ_INLINE bool m3_fall_line(gpz_match3 *board, uint32_t uses, int32_t line, gpz_rng *rng)
{
    /* Where nobody can tell, empty cells "fall" too and pieces fall onto themselves: that needs no branch to predict.
     */
    bool moves_blindly = !(uses & (M3_USES_EVENTS | M3_USES_TAGS)), changed = false;
    int32_t upstream = board->game.flow.upstream, lowest = m3_line_start(board, line), end = m3_line_end(board, line);
    for (int32_t cell = lowest; cell != end; cell += upstream) {
        uint8_t content = board->content[cell];
        if (uses & M3_USES_HOLES && content == M3_HOLE) continue;
        while (uses & M3_USES_HOLES && board->content[lowest] == M3_HOLE) lowest += upstream;
        int32_t stop = m3_is_barrier(board, uses, cell) ? cell : -1;
        if (stop < 0 && uses & M3_USES_DROPS && content == M3_DROP) stop = m3_exit_on_the_way(board, cell, lowest);
        if (stop >= 0) {
            changed |= m3_refill(board, uses, (m3_gap){lowest, stop, false}, rng);
            lowest = stop;
            if (stop == cell) {
                lowest += upstream;
                continue;
            }
        }
        bool falls = (content != M3_EMPTY) & (cell != lowest);
        if (moves_blindly || falls) m3_move_piece(board, uses, cell, lowest, GPZ_MATCH3_CAUSE_FALL);
        changed |= falls;
        lowest += upstream & -(int32_t)(content != M3_EMPTY);
    }
    return m3_refill(board, uses, (m3_gap){lowest, end, true}, rng) | changed;
}

GPZ_INLINE bool m3_fall_lines(gpz_match3 *board, uint32_t uses, gpz_rng *rng)
{
    bool changed = false;
    for (int32_t word = 0; word * 64 < board->game.flow.lines; word++) {
        for (uint64_t lines = board->game.restless[word]; lines;)
            changed |= m3_fall_line(board, uses, m3_take_member(&lines, word), rng);
        board->game.restless[word] = 0;
    }
    return changed;
}

bool gpz_m3_fall(gpz_match3 *board, gpz_rng *rng)
{
    uint32_t uses = board->game.uses & M3_FALLING_DEPENDS_ON;
    if (uses == 0) return m3_fall_lines(board, 0, rng);
    if (uses == M3_USES_POWERS) return m3_fall_lines(board, M3_USES_POWERS, rng);
    return m3_fall_lines(board, uses, rng);
}

/* Whether a loose piece or a spawner lies upstream of an empty cell, with no barrier between. */
static bool m3_line_can_fall(const gpz_match3 *board, int32_t line)
{
    uint32_t uses = board->game.uses;
    int32_t upstream = board->game.flow.upstream, lowest = m3_line_start(board, line), end = m3_line_end(board, line);
    bool has_room = false;
    for (int32_t cell = lowest; cell != end; cell += upstream) {
        uint8_t content = board->content[cell];
        bool is_barrier = m3_is_barrier(board, uses, cell);
        if (!is_barrier && !m3_is_piece(content)) {
            has_room |= content == M3_EMPTY;
            continue;
        }
        if (is_barrier ? m3_next_spawner(board, uses, (m3_gap){lowest, cell, false}) != cell : has_room) return true;
        lowest = cell + upstream;
        has_room = false;
    }
    return m3_next_spawner(board, uses, (m3_gap){lowest, end, true}) != end;
}

bool gpz_m3_can_fall(const gpz_match3 *board)
{
    for (int32_t word = 0; word < GPZ_COUNT_OF(board->game.restless); word++)
        for (uint64_t lines = board->game.restless[word]; lines;)
            if (m3_line_can_fall(board, m3_take_member(&lines, word))) return true;
    return false;
}
