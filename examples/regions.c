/* Spawns pieces in two overlapping rooms, moves one and captures another, with a generator of its own.
 *
 *     regions [SEED]
 */
#include <gridpuzzle/gridpuzzle.h>

#include "example.h"

enum { WIDTH = 12, HEIGHT = 6, MONSTERS = 4, SAFE_DISTANCE = 4 };

/* The game's own generator: a 64-bit congruential one, of which the high bits are scaled to the bound. */
static uint32_t game_below(void *user, uint32_t bound)
{
    uint64_t *state = user;
    *state = *state * UINT64_C(2862933555777941757) + UINT64_C(3037000493);
    return (uint32_t)(((*state >> 32) * bound) >> 32);
}

static gpz_regions *build_map(void)
{
    gpz_rect board = {{0, 0}, {WIDTH - 1, HEIGHT - 1}};
    gpz_regions *map;
    must(gpz_regions_create(board, NULL, &map));
    must(gpz_regions_add(map, (gpz_rect){{0, 0}, {6, 3}}));
    must(gpz_regions_add(map, (gpz_rect){{5, 2}, {20, 20}})); /* reaches past the board */
    for (int32_t y = 0; y < 2; y++) must(gpz_regions_set_layer(map, GPZ_REGIONS_LAYER_BLOCKED, (gpz_point){3, y}, 1));
    must(gpz_regions_mark_rect_free(map, board));
    return map;
}

static int symbol_at(const gpz_regions *map, gpz_point cell, gpz_point player)
{
    if (cell.x == player.x && cell.y == player.y) return '@';
    if (gpz_regions_get(map, cell) == GPZ_REGIONS_CELL_BLOCKED) return '#';
    if (gpz_regions_get(map, cell) == GPZ_REGIONS_CELL_OCCUPIED) return 'M';
    return gpz_regions_is_free_in(map, GPZ_REGIONS_ANY, cell) == 1 ? '.' : ' ';
}

static void print_map(const gpz_regions *map, gpz_point player)
{
    for (int32_t y = HEIGHT - 1; y >= 0; y--) {
        printf("  |");
        for (int32_t x = 0; x < WIDTH; x++) printf(" %c", symbol_at(map, (gpz_point){x, y}, player));
        printf(" |\n");
    }
    printf("  Free cells: %d in room 0, %d in room 1.\n\n", gpz_regions_free_cells(map, 0, NULL, 0),
           gpz_regions_free_cells(map, 1, NULL, 0));
}

static void play(gpz_regions *map, gpz_rng *rng)
{
    gpz_point player, monster, target;
    must(gpz_regions_spawn(map, rng, &player));
    for (int32_t i = 0; i < MONSTERS; i++)
        must(gpz_regions_spawn_away(map, GPZ_REGIONS_ANY, &player, 1, SAFE_DISTANCE, rng, &monster));
    printf("The player (@) spawns, then %d monsters (M) at least %d cells away. Dots are the rooms' free cells.\n",
           MONSTERS, SAFE_DISTANCE);
    print_map(map, player);

    must(gpz_regions_pick_cell(map, GPZ_REGIONS_ANY, rng, &target));
    must(gpz_regions_move(map, (gpz_move){player, target}));
    player = target;
    printf("A move to (%d, %d) frees the old cell and occupies the new one.\n", player.x, player.y);
    print_map(map, player);

    gpz_status refusal = gpz_regions_move(map, (gpz_move){player, monster});
    printf("A move to (%d, %d) is refused: %s.\n", monster.x, monster.y, gpz_status_text(refusal));
    must(gpz_regions_mark_free(map, player));
    player = monster;
    printf("A capture only frees the source, since the target stays occupied.\n");
    print_map(map, player);
}

int main(int argc, char **argv)
{
    uint64_t state = seed_from_arguments(argc, argv);
    gpz_rng rng = {.below = game_below, .user = &state};
    gpz_regions *map = build_map();
    play(map, &rng);
    gpz_regions_destroy(map);
    return EXIT_SUCCESS;
}
