/* Lines, squares, and the groups that they form. */
#include "reference/match3_model.h"

#include "support/suite.h"

static const gpz_point rightward = {1, 0}, upward = {0, 1};

static bool holds_kind(const match3_snapshot *board, int32_t x, int32_t y, int32_t kind)
{
    const match3_cell *cell = cell_at(board, (gpz_point){x, y});
    return cell && kind != 0 && cell->piece.kind == kind;
}

/* The length of the line through a cell along an axis, or 0 if the run is too short to be one. */
static inline int32_t line_length(const match3_snapshot *board, const match3_cell *cell, gpz_point axis)
{
    int32_t x = cell->at.x, y = cell->at.y, ahead = 1, behind = 1;
    while (holds_kind(board, x + ahead * axis.x, y + ahead * axis.y, cell->piece.kind)) ahead++;
    while (holds_kind(board, x - behind * axis.x, y - behind * axis.y, cell->piece.kind)) behind++;
    int32_t length = ahead + behind - 1;
    return length >= rule_of(board, GPZ_MATCH3_MIN_LINE) ? length : 0;
}

/* Whether the cell is in a square that reaches toward (dx, dy). */
static inline bool in_square_toward(const match3_snapshot *board, const match3_cell *cell, int32_t dx, int32_t dy)
{
    int32_t x = cell->at.x, y = cell->at.y, kind = cell->piece.kind;
    return holds_kind(board, x + dx, y, kind) && holds_kind(board, x, y + dy, kind) &&
           holds_kind(board, x + dx, y + dy, kind);
}

static bool in_square(const match3_snapshot *board, const match3_cell *cell)
{
    return rule_of(board, GPZ_MATCH3_SQUARES) &&
           (in_square_toward(board, cell, -1, -1) || in_square_toward(board, cell, -1, 1) ||
            in_square_toward(board, cell, 1, -1) || in_square_toward(board, cell, 1, 1));
}

bool model_in_match(const match3_snapshot *board, const match3_cell *cell)
{
    return line_length(board, cell, rightward) || line_length(board, cell, upward) || in_square(board, cell);
}

bool model_has_match(const match3_snapshot *board)
{
    FOR_EACH_CELL (cell, board)
        if (model_in_match(board, cell)) return true;
    return false;
}

/* Whether a cell and its neighbour in a direction lie in one line or in one square. */
static bool joined(const match3_snapshot *board, const match3_cell *cell, gpz_point way)
{
    if (!holds_kind(board, cell->at.x + way.x, cell->at.y + way.y, cell->piece.kind)) return false;
    if (line_length(board, cell, way)) return true;
    return rule_of(board, GPZ_MATCH3_SQUARES) && (in_square_toward(board, cell, way.x + way.y, way.y + way.x) ||
                                                  in_square_toward(board, cell, way.x - way.y, way.y - way.x));
}

static int compare_in_cell_order(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* Lists the indices of the cells in the group of `first`, in cell order, and marks them as taken. */
static int32_t gather(const match3_snapshot *board, int32_t first, bool *taken, int32_t *members)
{
    static const gpz_point ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int32_t count = 0;
    members[count++] = first;
    taken[first] = true;
    for (int32_t next = 0; next < count; next++) {
        const match3_cell *cell = &board->cells[members[next]];
        for (int32_t i = 0; i < COUNT_OF(ways); i++) {
            if (!joined(board, cell, ways[i])) continue;
            int32_t index = (int32_t)(model_beside(board, cell, ways[i]) - board->cells);
            if (!taken[index]) members[count++] = index;
            taken[index] = true;
        }
    }
    qsort(members, (size_t)count, sizeof *members, compare_in_cell_order);
    return count;
}

static model_group shape_of(const match3_snapshot *board, const int32_t *members, int32_t count)
{
    int32_t across = 0, up = 0, kind = board->cells[members[0]].piece.kind;
    bool square = false;
    for (int32_t i = 0; i < count; i++) {
        const match3_cell *cell = &board->cells[members[i]];
        if (line_length(board, cell, rightward) > across) across = line_length(board, cell, rightward);
        if (line_length(board, cell, upward) > up) up = line_length(board, cell, upward);
        square |= in_square(board, cell);
    }
    if (across >= 5 || up >= 5) return (model_group){GPZ_MATCH3_SHAPE_FIVE, kind, GPZ_MATCH3_POWER_COLOUR_BOMB, NULL};
    if (across && up) return (model_group){GPZ_MATCH3_SHAPE_CROSS, kind, GPZ_MATCH3_POWER_BOMB, NULL};
    if (across == 4) return (model_group){GPZ_MATCH3_SHAPE_FOUR, kind, GPZ_MATCH3_POWER_COLUMN, NULL};
    if (up == 4) return (model_group){GPZ_MATCH3_SHAPE_FOUR, kind, GPZ_MATCH3_POWER_ROW, NULL};
    if (square) return (model_group){GPZ_MATCH3_SHAPE_SQUARE, kind, GPZ_MATCH3_POWER_SEEKER, NULL};
    return (model_group){GPZ_MATCH3_SHAPE_THREE, kind, GPZ_MATCH3_POWER_NONE, NULL};
}

/* The higher the claim, the sooner a cell takes its group's power. */
static int32_t claim_of(const match3_snapshot *board, const match3_cell *cell, const gpz_move *swap)
{
    if (cell->lock) return 0;
    if (swap && cell == cell_at(board, swap->to)) return 4;
    if (swap && cell == cell_at(board, swap->from)) return 3;
    return line_length(board, cell, rightward) && line_length(board, cell, upward) ? 2 : 1;
}

static match3_cell *place_of(const match3_snapshot *board, const int32_t *members, int32_t count, const gpz_move *swap)
{
    match3_cell *place = NULL;
    int32_t best = 0;
    for (int32_t i = 0; i < count; i++) {
        int32_t claim = claim_of(board, &board->cells[members[i]], swap);
        if (claim <= best) continue;
        best = claim;
        place = cell_at(board, board->cells[members[i]].at);
    }
    return place;
}

int32_t model_groups(const match3_snapshot *board, const gpz_move *swap, model_group *groups)
{
    int32_t cells = board->width * board->height, count = 0;
    bool *taken = calloc((size_t)cells, sizeof *taken);
    int32_t *members = malloc((size_t)cells * sizeof *members);
    CHECK(taken && members);
    for (int32_t first = 0; first < cells; first++) {
        if (taken[first] || !model_in_match(board, &board->cells[first])) continue;
        int32_t size = gather(board, first, taken, members);
        groups[count] = shape_of(board, members, size);
        groups[count++].place = place_of(board, members, size, swap);
    }
    free(taken);
    free(members);
    return count;
}
