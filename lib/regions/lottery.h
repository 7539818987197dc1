/* An exact draw among the entrants that qualify, when finding out whether one does is the costly part.
 *
 * Drawing from all entrants until one qualifies is fair, and quick when many do, but has no bound. Counting those that
 * qualify and drawing among them is fair and bounded, but tests every one. So a lottery tries the first way for a
 * sixteenth of what the second would cost, and then takes the second. */
#ifndef GPZ_REGIONS_LOTTERY_H
#define GPZ_REGIONS_LOTTERY_H

#include <gridpuzzle/rng.h>
#include <stdbool.h>

typedef struct gpz_lottery {
    int32_t entrants;
    /* An entrant's share of the chance, or 0 if it does not qualify. */
    uint32_t (*tickets)(void *context, int32_t entrant);
    /* Draws from all entrants, each with the share that it has if it qualifies. NULL if the shares are all 1. */
    int32_t (*draw_any)(void *context, gpz_rng *rng);
    void *context;
} gpz_lottery;

/* Whether any entrant qualifies. Draws nothing. */
bool gpz_lottery_has_winner(const gpz_lottery *lottery);

/* The winner, or GPZ_ERROR_FULL if none qualifies. It may draw even then, so ask the above first. */
int32_t gpz_lottery_draw(const gpz_lottery *lottery, gpz_rng *rng);

#endif
