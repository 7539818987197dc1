/* What a series of seeded games leaves behind: hashes that depend on values alone, never on how they lie in memory. */
#ifndef TESTS_DETERMINISM_RECORD_H
#define TESTS_DETERMINISM_RECORD_H

#include "tools/require.h"

#include <stdbool.h>

typedef struct game_record {
    bool interrupted; /* the games are saved and loaded as they go */
    gpz_rng game;     /* the generator that the library draws from */
    gpz_rng player;   /* the one that chooses levels and moves */
    int32_t turns;    /* moves played, spawns made or levels read */
    uint64_t results; /* everything that a game can read */
    uint64_t saves;   /* the bytes of each save, and the library's own hash of that state */
} game_record;

/* The player's choice of a number from 0 to `bound - 1`, and of a cell. */
int32_t choose(game_record *record, int32_t bound);
gpz_point choose_cell(game_record *record, int32_t width, int32_t height);

/* Each adds to `results`. `note` returns its value, which may be an error: refusals must agree too. */
int32_t note(game_record *record, int32_t value);
void note_values(game_record *record, const int32_t *values, int32_t count);
void note_point(game_record *record, gpz_point point);
void note_moves(game_record *record, const gpz_move *moves, int32_t count);
void note_wide(game_record *record, uint64_t value);

/* Adds to `saves`. */
void note_save(game_record *record, const uint8_t *bytes, int32_t length, uint64_t hash);

/* Defines NAME(record, &handle), which swaps a handle and the generator for their saved and loaded selves. */
#define DEFINE_INTERRUPT(name, game_name)                                               \
    static void name(game_record *record, gpz_##game_name **handle)                     \
    {                                                                                   \
        if (!record->interrupted) return;                                               \
        uint64_t hash = 0;                                                              \
        MUST(gpz_##game_name##_hash(*handle, &record->game, &hash));                    \
        int32_t length = MUST(gpz_##game_name##_save(*handle, &record->game, NULL, 0)); \
        uint8_t *bytes = must_allocate(length, 1);                                      \
        MUST(gpz_##game_name##_save(*handle, &record->game, bytes, length));            \
        note_save(record, bytes, length, hash);                                         \
        gpz_##game_name##_destroy(*handle);                                             \
        gpz_rng_seed(&record->game, 0, 0);                                              \
        MUST(gpz_##game_name##_load(bytes, length, NULL, handle, &record->game));       \
        free(bytes);                                                                    \
    }

#endif
