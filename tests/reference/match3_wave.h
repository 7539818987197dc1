/* What one clearing of the model keeps track of. */
#ifndef TESTS_REFERENCE_MATCH3_WAVE_H
#define TESTS_REFERENCE_MATCH3_WAVE_H

#include "reference/match3_model.h"

typedef struct model_shot {
    gpz_point at;
    int32_t power, partner; /* the partner is the other power of a combination, and never the higher one */
    int32_t prey;           /* 0 stands for the commonest kind */
} model_shot;

typedef struct model_wave {
    match3_snapshot *board;
    model_tally *tally;
    bool *hit; /* in cell order */
    model_shot *queue;
    int32_t queued;
    int32_t collected[GPZ_MATCH3_MAX_KINDS + 1], cleared, damage, floors, crates, drops, powers_made;
} model_wave;

static inline bool model_was_hit(const model_wave *wave, const match3_cell *cell)
{
    return wave->hit[cell - wave->board->cells];
}

/* match3_clearing.c. A NULL cell is off the board. */
void model_hit(model_wave *wave, match3_cell *cell);

/* match3_powers.c */
void model_fire(model_wave *wave, model_shot shot);

#endif
