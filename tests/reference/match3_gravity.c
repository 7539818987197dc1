/* Falling, refilling and sliding, one piece and one cell at a time. */
#include "reference/match3_model.h"

#include "support/suite.h"

gpz_point model_upstream(const match3_snapshot *board)
{
    static const gpz_point upstream[] = {[GPZ_MATCH3_GRAVITY_DOWN] = {0, 1},
                                         [GPZ_MATCH3_GRAVITY_UP] = {0, -1},
                                         [GPZ_MATCH3_GRAVITY_LEFT] = {1, 0},
                                         [GPZ_MATCH3_GRAVITY_RIGHT] = {-1, 0}};
    return upstream[rule_of(board, GPZ_MATCH3_GRAVITY)];
}

static gpz_point opposite(gpz_point way)
{
    return (gpz_point){-way.x, -way.y};
}

static match3_cell *next_past_holes(const match3_snapshot *board, const match3_cell *cell, gpz_point way)
{
    match3_cell *next = model_beside(board, cell, way);
    while (next && next->hole) next = model_beside(board, next, way);
    return next;
}

static bool is_exit(const match3_snapshot *board, const match3_cell *cell)
{
    if (cell->exit) return true;
    if (next_past_holes(board, cell, opposite(model_upstream(board)))) return false;
    FOR_EACH_CELL (other, board)
        if (other->exit) return false;
    return true;
}

static bool is_spawner(const match3_snapshot *board, const match3_cell *cell)
{
    if (cell->spawner) return true;
    if (next_past_holes(board, cell, model_upstream(board))) return false;
    FOR_EACH_CELL (other, board)
        if (other->spawner) return false;
    return true;
}

bool model_is_deliverable(const match3_snapshot *board, const match3_cell *cell)
{
    return cell->piece.drop && !cell->lock && is_exit(board, cell);
}

static bool is_loose(const match3_snapshot *board, const match3_cell *cell)
{
    return cell && has_piece(cell) && !cell->lock && !model_is_deliverable(board, cell);
}

static bool is_open(const match3_cell *cell)
{
    return cell && is_empty(cell) && !cell->lock;
}

static void move_piece(match3_cell *from, match3_cell *to, model_tally *tally)
{
    tally->tags_moved += from->piece.tag != 0;
    to->piece = from->piece;
    from->piece = (match3_piece){0};
}

static bool let_fall(match3_snapshot *board, match3_cell *start, model_tally *tally)
{
    gpz_point downstream = opposite(model_upstream(board));
    if (!is_loose(board, start)) return false;
    match3_cell *end = start, *next;
    while (is_open(next = next_past_holes(board, end, downstream))) {
        tally->holes_passed += next != model_beside(board, end, downstream);
        end = next;
        if (start->piece.drop && is_exit(board, end)) break;
    }
    if (end == start) return false;
    move_piece(start, end, tally);
    tally->gravities[rule_of(board, GPZ_MATCH3_GRAVITY)]++;
    return true;
}

/* 0 if all weights are 0. */
static int32_t draw_kind(const match3_snapshot *board, gpz_rng *rng)
{
    int32_t total = 0, kind = 1;
    for (int32_t each = 1; each <= board->kinds; each++) total += board->weights[each];
    if (total == 0) return 0;
    int32_t number = (int32_t)gpz_rng_below(rng, (uint32_t)total);
    for (int32_t sum = board->weights[1]; sum <= number; sum += board->weights[kind]) kind++;
    return kind;
}

static bool refill(match3_snapshot *board, match3_cell *cell, gpz_rng *rng, model_tally *tally)
{
    const match3_cell *source = cell;
    while (is_open(source) && !is_spawner(board, source))
        source = next_past_holes(board, source, model_upstream(board));
    if (!is_open(source)) return false;
    int32_t kind = draw_kind(board, rng);
    if (kind == 0) return false;
    cell->piece = (match3_piece){.kind = kind};
    tally->placed_spawns += source->spawner;
    return true;
}

static bool fall_in_line(match3_snapshot *board, match3_cell *downstream_end, gpz_rng *rng, model_tally *tally)
{
    gpz_point upstream = model_upstream(board);
    bool changed = false;
    for (match3_cell *cell = downstream_end; cell; cell = model_beside(board, cell, upstream))
        changed |= let_fall(board, cell, tally);
    if (!rule_of(board, GPZ_MATCH3_REFILL)) return changed;
    for (match3_cell *cell = downstream_end; cell; cell = model_beside(board, cell, upstream))
        changed |= refill(board, cell, rng, tally);
    return changed;
}

bool model_fall(match3_snapshot *board, gpz_rng *rng, model_tally *tally)
{
    gpz_point downstream = opposite(model_upstream(board));
    bool changed = false;
    FOR_EACH_CELL (cell, board)
        if (!model_beside(board, cell, downstream)) changed |= fall_in_line(board, cell, rng, tally);
    return changed;
}

bool model_slide(match3_snapshot *board, model_tally *tally)
{
    if (!rule_of(board, GPZ_MATCH3_SLIDE)) return false;
    gpz_point up = model_upstream(board);
    match3_snapshot *before = snapshot_clone(board);
    bool changed = false;
    FOR_EACH_CELL (cell, board) {
        if (!is_open(cell_at(before, cell->at))) continue;
        for (int32_t side = -1; side <= 1 && is_open(cell); side += 2) {
            match3_cell *source = model_beside(board, cell, up.x ? (gpz_point){up.x, side} : (gpz_point){side, up.y});
            /* A piece in a cell that was empty has slid there in this pass. */
            if (!is_loose(board, source) || is_empty(cell_at(before, source->at))) continue;
            move_piece(source, cell, tally);
            tally->slides++;
            changed = true;
        }
    }
    free(before);
    return changed;
}
