#include "regions/lottery.h"

#include "base/draw.h"

static int32_t lottery_tries(const gpz_lottery *lottery)
{
    return lottery->entrants / 16;
}

bool gpz_lottery_has_winner(const gpz_lottery *lottery)
{
    /* Those that qualify may all stand at the far end, so look first at entrants spread by the golden ratio. */
    uint32_t fraction = 0;
    for (int32_t tries = lottery_tries(lottery); tries > 0; tries--) {
        fraction += UINT32_C(0x9e3779b9);
        int32_t entrant = (int32_t)(((uint64_t)fraction * (uint32_t)lottery->entrants) >> 32);
        if (lottery->tickets(lottery->context, entrant) > 0) return true;
    }
    for (int32_t entrant = 0; entrant < lottery->entrants; entrant++)
        if (lottery->tickets(lottery->context, entrant) > 0) return true;
    return false;
}

static int32_t lottery_count_and_draw(const gpz_lottery *lottery, gpz_rng *rng)
{
    uint32_t total = 0;
    for (int32_t entrant = 0; entrant < lottery->entrants; entrant++)
        total += lottery->tickets(lottery->context, entrant);
    uint32_t ticket = gpz_draw(rng, total);
    for (int32_t entrant = 0; entrant < lottery->entrants; entrant++) {
        uint32_t tickets = lottery->tickets(lottery->context, entrant);
        if (ticket < tickets) return entrant;
        ticket -= tickets;
    }
    return GPZ_ERROR_FULL;
}

int32_t gpz_lottery_draw(const gpz_lottery *lottery, gpz_rng *rng)
{
    for (int32_t tries = lottery_tries(lottery); tries > 0; tries--) {
        int32_t entrant =
            lottery->draw_any ? lottery->draw_any(lottery->context, rng) : gpz_draw_index(rng, lottery->entrants);
        if (lottery->tickets(lottery->context, entrant) > 0) return entrant;
    }
    return lottery_count_and_draw(lottery, rng);
}
