#include "bench/plain.h"

/* How many pieces of its kind follow the one at (x, y) in a direction. */
static inline int equals_beyond(const plain_match3 *board, int x, int y, int dx, int dy)
{
    int kind = board->rows[y][x], count = 0;
    for (x += dx, y += dy; x >= 0 && x < MATCH3_SIDE && y >= 0 && y < MATCH3_SIDE; x += dx, y += dy) {
        if (board->rows[y][x] != kind) break;
        count++;
    }
    return count;
}

static bool is_in_line(const plain_match3 *board, gpz_point at)
{
    return equals_beyond(board, at.x, at.y, -1, 0) + equals_beyond(board, at.x, at.y, 1, 0) >= 2 ||
           equals_beyond(board, at.x, at.y, 0, -1) + equals_beyond(board, at.x, at.y, 0, 1) >= 2;
}

static bool ends_row_of_three(const plain_match3 *board, int x, int y)
{
    return x >= 2 && board->rows[y][x - 1] == board->rows[y][x] && board->rows[y][x - 2] == board->rows[y][x];
}

static bool ends_column_of_three(const plain_match3 *board, int x, int y)
{
    return y >= 2 && board->rows[y - 1][x] == board->rows[y][x] && board->rows[y - 2][x] == board->rows[y][x];
}

static void exchange(plain_match3 *board, gpz_move move)
{
    uint8_t *a = &board->rows[move.from.y][move.from.x], *b = &board->rows[move.to.y][move.to.x], held = *a;
    *a = *b;
    *b = held;
}

static bool is_legal(plain_match3 *board, gpz_move move)
{
    exchange(board, move);
    bool matches = is_in_line(board, move.from) || is_in_line(board, move.to);
    exchange(board, move);
    return matches;
}

int plain_match3_moves(plain_match3 *board, gpz_move *moves, int wanted)
{
    int count = 0;
    for (int y = 0; y < MATCH3_SIDE; y++) {
        for (int x = 0; x < MATCH3_SIDE && count < wanted; x++) {
            gpz_move right = {{x, y}, {x + 1, y}}, up = {{x, y}, {x, y + 1}};
            if (x + 1 < MATCH3_SIDE && is_legal(board, right)) moves[count++] = right;
            if (y + 1 < MATCH3_SIDE && count < wanted && is_legal(board, up)) moves[count++] = up;
        }
    }
    return count;
}

static uint8_t new_piece(uint32_t *random)
{
    return (uint8_t)(1 + plain_draw(random, MATCH3_KINDS));
}

void plain_match3_generate(plain_match3 *board, uint32_t *random)
{
    gpz_move first;
    do {
        for (int y = 0; y < MATCH3_SIDE; y++) {
            for (int x = 0; x < MATCH3_SIDE; x++) {
                board->rows[y][x] = new_piece(random);
                while (ends_row_of_three(board, x, y) || ends_column_of_three(board, x, y))
                    board->rows[y][x] = new_piece(random);
            }
        }
    } while (plain_match3_moves(board, &first, 1) == 0);
}

int plain_match3_matches(const plain_match3 *board, gpz_point *cells)
{
    plain_match3 marks = {{{0}}};
    for (int y = 0; y < MATCH3_SIDE; y++) {
        for (int x = 0; x < MATCH3_SIDE; x++) {
            if (ends_row_of_three(board, x, y)) marks.rows[y][x] = marks.rows[y][x - 1] = marks.rows[y][x - 2] = 1;
            if (ends_column_of_three(board, x, y)) marks.rows[y][x] = marks.rows[y - 1][x] = marks.rows[y - 2][x] = 1;
        }
    }
    int count = 0;
    for (int y = 0; y < MATCH3_SIDE; y++)
        for (int x = 0; x < MATCH3_SIDE; x++)
            if (marks.rows[y][x]) cells[count++] = (gpz_point){x, y};
    return count;
}

static void drop_and_refill(plain_match3 *board, int x, uint32_t *random)
{
    int filled = 0;
    for (int y = 0; y < MATCH3_SIDE; y++)
        if (board->rows[y][x] != 0) board->rows[filled++][x] = board->rows[y][x];
    for (; filled < MATCH3_SIDE; filled++) board->rows[filled][x] = new_piece(random);
}

void plain_match3_play(plain_match3 *board, gpz_move move, uint32_t *random)
{
    exchange(board, move);
    for (;;) {
        gpz_point matched[MATCH3_CELLS];
        int count = plain_match3_matches(board, matched);
        if (count == 0) return;
        while (count-- > 0) board->rows[matched[count].y][matched[count].x] = 0;
        for (int x = 0; x < MATCH3_SIDE; x++) drop_and_refill(board, x, random);
    }
}
