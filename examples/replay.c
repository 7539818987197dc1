/* A server checks a client's replay by its hashes, and names the move at which a forged one goes wrong.
 * Usage: replay [SEED] */
#include <gridpuzzle/gridpuzzle.h>

#include "example.h"

enum { MOVES = 12, FORGED_MOVE = 7 };

/* What the client sends: each move, and the hash of the game after it. */
typedef struct replay {
    uint64_t seed;
    gpz_move moves[MOVES];
    uint64_t hashes[MOVES];
} replay;

static gpz_match3 *start_game(uint64_t seed, gpz_rng *rng)
{
    static const char level[] = "size: 8x8\nkinds: 5\npowers: on\nauto_shuffle: on\n";
    gpz_match3 *board;
    gpz_rng_seed(rng, seed, 0);
    must(gpz_match3_parse(level, sizeof level - 1, NULL, &board, NULL));
    must(gpz_match3_start(board, rng));
    return board;
}

/* A cheat uses a hammer that it does not report. */
static replay play_as_client(uint64_t seed, bool cheats)
{
    replay record = {.seed = seed};
    gpz_rng rng;
    gpz_match3 *board = start_game(seed, &rng);
    for (int i = 0; i < MOVES; i++) {
        must(gpz_match3_hint(board, &record.moves[i], NULL, 0));
        must(gpz_match3_play(board, record.moves[i], &rng));
        if (cheats && i + 1 == FORGED_MOVE) must(gpz_match3_strike(board, &(gpz_point){3, 3}, 1, &rng));
        must(gpz_match3_hash(board, &rng, &record.hashes[i]));
    }
    gpz_match3_destroy(board);
    return record;
}

static void check_as_server(const char *client, const replay *record)
{
    gpz_rng rng;
    gpz_match3 *board = start_game(record->seed, &rng);
    const char *fault = NULL;
    int played = 0;
    for (; played < MOVES && !fault; played++) {
        uint64_t hash;
        gpz_status status = gpz_match3_play(board, record->moves[played], &rng);
        must(gpz_match3_hash(board, &rng, &hash));
        fault = status < 0 ? gpz_status_text(status) : hash != record->hashes[played] ? "the games differ" : NULL;
    }
    if (fault)
        printf("%s: wrong at move %d: %s\n", client, played, fault);
    else
        printf("%s: all %d moves agree, for %" PRId32 " points\n", client, played,
               gpz_match3_stat(board, GPZ_MATCH3_STAT_SCORE));
    gpz_match3_destroy(board);
}

int main(int argc, char **argv)
{
    uint64_t seed = seed_from_arguments(argc, argv);
    replay honest = play_as_client(seed, false), forged = play_as_client(seed, true);
    check_as_server("An honest replay", &honest);
    check_as_server("A forged replay", &forged);
    return 0;
}
