/* Deals a small Onet board and clears it, drawing the line of each of the first pairs. Usage: onet [SEED] */
#include <gridpuzzle/gridpuzzle.h>

#include "example.h"

enum { WIDTH = 8, HEIGHT = 4, KINDS = 8, PAIRS = WIDTH * HEIGHT / 2, PAIRS_SHOWN = 3 };

/* The picture includes the ring round the board, and has a character between each two cells. */
enum { COLUMNS = 2 * (WIDTH + 2), ROWS = HEIGHT + 2 };
typedef char picture[ROWS][COLUMNS];

static char *spot(picture canvas, gpz_point cell)
{
    return &canvas[HEIGHT - cell.y][2 * (cell.x + 1)];
}

static void draw_segment(picture canvas, gpz_point from, gpz_point to)
{
    char *start = spot(canvas, from), *end = spot(canvas, to);
    if (from.y == to.y) {
        memset(start < end ? start : end, '-', 2 * (size_t)abs(to.x - from.x));
    } else {
        for (; from.y != to.y; from.y += from.y < to.y ? 1 : -1) *spot(canvas, from) = '|';
    }
}

/* Prints the board, with a line on it unless `path` is NULL. */
static void print_board(const gpz_onet *board, const gpz_onet_path *path)
{
    picture canvas;
    memset(canvas, ' ', sizeof canvas);
    if (path) {
        draw_segment(canvas, path->a, path->b);
        draw_segment(canvas, path->b, path->c);
        draw_segment(canvas, path->c, path->d);
        *spot(canvas, path->b) = *spot(canvas, path->c) = '+';
    }
    for (gpz_point cell = {0, 0}; cell.y < HEIGHT; cell.y++)
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            int32_t kind = gpz_onet_get(board, cell);
            if (kind > 0) *spot(canvas, cell) = (char)('A' + kind - 1);
            if (*spot(canvas, cell) == ' ') *spot(canvas, cell) = '.';
        }
    for (int row = 0; row < ROWS; row++) printf("%.*s\n", COLUMNS, canvas[row]);
}

static void deal_and_clear(gpz_onet *board, uint64_t seed)
{
    gpz_rng rng;
    gpz_move solution[PAIRS];
    gpz_rng_seed(&rng, seed, 0);
    int32_t length = must(gpz_onet_deal(board, KINDS, &rng, solution, PAIRS));
    printf("Onet, seed %" PRIu64 ": a deal with %" PRId32 " opening moves\n", seed, gpz_onet_moves(board, NULL, 0));
    print_board(board, NULL);

    for (int32_t i = 0, shown = 0; i < length; i++) {
        gpz_onet_path path;
        if (shown < PAIRS_SHOWN && gpz_onet_connect(board, solution[i], &path) == GPZ_OK && path.turns > 0) {
            printf("Pair %" PRId32 " takes %s:\n", i + 1, path.turns == 1 ? "one turn" : "two turns");
            print_board(board, &path);
            shown++;
        }
        must(gpz_onet_play(board, solution[i], NULL));
    }
    printf("After the %" PRId32 " pairs that came with the deal, %" PRId32 " tiles are left.\n", length,
           gpz_onet_stat(board, GPZ_ONET_STAT_TILES));
}

int main(int argc, char **argv)
{
    uint64_t seed = seed_from_arguments(argc, argv);
    gpz_onet *board;
    must(gpz_onet_create(WIDTH, HEIGHT, NULL, &board));
    deal_and_clear(board, seed);
    gpz_onet_destroy(board);
    return 0;
}
