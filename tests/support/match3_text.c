#include "support/match3_text.h"

#include "support/suite.h"

#include <stdio.h>
#include <string.h>

static const char power_signs[] = "-|+>*";      /* from GPZ_MATCH3_POWER_ROW */
static const char layer_signs[] = "#clf @tsep"; /* from MATCH3_FIRST_LAYER; the powers have their own */

static bool ends_cell(char sign)
{
    return sign == '\0' || sign == ' ' || sign == '\n' || sign == '/';
}

static const char *read_cell(const char *text, match3_cell *cell)
{
    while (!ends_cell(*text)) {
        char sign = *text++, *end;
        const char *power = strchr(power_signs, sign), *layer = strchr(layer_signs, sign);
        if (sign >= 'A' && sign <= 'Z') {
            cell->piece.kind = sign - 'A' + 1;
        } else if (power) {
            cell->piece.power = GPZ_MATCH3_POWER_ROW + (int32_t)(power - power_signs);
        } else if (layer) {
            int32_t *value = cell_layer(cell, MATCH3_FIRST_LAYER + (int32_t)(layer - layer_signs));
            *value = 1;
            if (*text < '0' || *text > '9') continue;
            *value = (int32_t)strtol(text, &end, 10);
            text = end;
        } else if (sign == 'x') {
            cell->piece.kind = 1;
        } else {
            CHECK_EQ(sign, '.');
        }
    }
    return text;
}

/* Returns the size of the text's board, and reads its cells into `view` unless that is NULL. */
static gpz_point read_rows(const char *text, match3_snapshot *view)
{
    gpz_point size = {0, 0};
    while (*text) {
        int32_t x = 0;
        for (text += strspn(text, " "); !ends_cell(*text); text += strspn(text, " "), x++) {
            match3_cell unused, *cell = view ? cell_at(view, (gpz_point){x, view->height - 1 - size.y}) : &unused;
            text = read_cell(text, cell);
        }
        if (size.y > 0) CHECK_EQ(x, size.x);
        size = (gpz_point){x, size.y + 1};
        if (*text) text++;
    }
    return size;
}

static match3_snapshot *read_text(const char *text)
{
    gpz_point size = read_rows(text, NULL);
    match3_snapshot *view = snapshot_blank(size.x, size.y);
    read_rows(text, view);
    return view;
}

gpz_match3 *board_of_kinds(int32_t kinds, const char *text)
{
    match3_snapshot *view = read_text(text);
    gpz_match3 *board;
    CHECK_OK(gpz_match3_create(view->width, view->height, kinds, NULL, &board));
    FOR_EACH_CELL (cell, view) put_cell(board, *cell);
    free(view);
    return board;
}

gpz_match3 *board_from(const char *text)
{
    return board_of_kinds('Z' - 'A' + 1, text);
}

static void print_cell(match3_cell cell)
{
    int length = 0;
    if (cell.piece.kind) length += fprintf(stderr, "%c", 'A' + cell.piece.kind - 1);
    if (cell.piece.power) length += fprintf(stderr, "%c", power_signs[cell.piece.power - GPZ_MATCH3_POWER_ROW]);
    if (is_empty(&cell)) length += fprintf(stderr, ".");
    for (int32_t layer = MATCH3_FIRST_LAYER; layer <= MATCH3_LAST_LAYER; layer++) {
        int32_t value = *cell_layer(&cell, layer);
        if (value == 0 || layer == GPZ_MATCH3_LAYER_POWER) continue;
        length += fprintf(stderr, "%c", layer_signs[layer - MATCH3_FIRST_LAYER]);
        if (value > 1) length += fprintf(stderr, "%d", value);
    }
    fprintf(stderr, "%*s", length < 8 ? 8 - length : 1, "");
}

static void print_cells(const char *heading, const match3_snapshot *view)
{
    fprintf(stderr, "%s:\n", heading);
    for (int32_t y = view->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < view->width; x++) print_cell(*cell_at(view, (gpz_point){x, y}));
        fputc('\n', stderr);
    }
}

void print_snapshot(const char *heading, const match3_snapshot *view)
{
    const match3_stats *stats = &view->stats;
    print_cells(heading, view);
    fprintf(stderr,
            "state %d, score %d, moves %d made and %d left, shuffles %d; turn: %d waves, %d cleared, %d points\n",
            view->state, stats->score, stats->moves_made, stats->moves_left, stats->shuffles, stats->turn_waves,
            stats->turn_cleared, stats->turn_score);
    fprintf(stderr, "kinds %d, rules", view->kinds);
    for (int32_t index = 0; index < COUNT_OF(view->rules); index++) fprintf(stderr, " %d", view->rules[index]);
    fputc('\n', stderr);
    for (const match3_goal *goal = view->goals; goal < view->goals + view->goal_count; goal++)
        fprintf(stderr, "goal of type %d, kind %d: %d of %d, %d left\n", goal->type, goal->kind, goal->done,
                goal->target, goal->left);
}

void expect_board(const gpz_match3 *board, const char *text)
{
    match3_snapshot *actual = snapshot_of(board), *expected = read_text(text);
    size_t bytes = (size_t)actual->width * (size_t)actual->height * sizeof(match3_cell);
    bool same_cells = actual->width == expected->width && actual->height == expected->height &&
                      memcmp(actual->cells, expected->cells, bytes) == 0;
    if (!same_cells) {
        print_cells("The board", actual);
        print_cells("Expected", expected);
    }
    free(actual);
    free(expected);
    CHECK(same_cells);
}

void expect_cells(const gpz_point *cells, int32_t count, const char *marks)
{
    match3_snapshot *expected = read_text(marks);
    int32_t listed = 0;
    FOR_EACH_CELL (cell, expected) {
        if (!has_piece(cell)) continue;
        bool in_place = listed < count && cells[listed].x == cell->at.x && cells[listed].y == cell->at.y;
        if (!in_place)
            cr_assert_fail("(%d, %d) is not entry %d of the list:\n%s", cell->at.x, cell->at.y, listed, marks);
        listed++;
    }
    free(expected);
    CHECK_EQ(count, listed);
}

void expect_snapshot(const match3_snapshot *actual, const match3_snapshot *expected)
{
    const char *part = snapshot_difference(actual, expected);
    if (!part) return;
    print_snapshot("The board", actual);
    print_snapshot("Expected", expected);
    cr_assert_fail("the boards differ in their %s", part);
}

void expect_unchanged(const gpz_match3 *board, const match3_snapshot *before)
{
    match3_snapshot *now = snapshot_of(board);
    expect_snapshot(now, before);
    free(now);
}
