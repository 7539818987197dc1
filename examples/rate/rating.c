#include "rating.h"

#include "../common/level_file.h"
#include "workers.h"

#include <math.h>
#include <stdlib.h>

enum { LEAST_MOVE_CAP = 100, CAP_PER_LIMIT = 3 };

static const char *why_unwinnable(const gpz_match3 *level)
{
    int32_t goals = gpz_match3_goal_count(level);
    for (int32_t index = 0; index < goals; index++)
        if (gpz_match3_goal(level, index, GPZ_MATCH3_GOAL_FIELD_TYPE) == GPZ_MATCH3_GOAL_CUSTOM)
            return "has a custom goal, which only its own game can count";
    return goals == 0 ? "has no goal" : NULL;
}

/* Playing on past the limit tells nothing if no game can be won. */
static int32_t choose_move_cap(const level_rating *rating)
{
    int64_t cap = (int64_t)rating->move_limit * CAP_PER_LIMIT;
    if (cap < LEAST_MOVE_CAP) cap = LEAST_MOVE_CAP;
    if (rating->unwinnable && rating->move_limit) cap = rating->move_limit;
    return cap < GPZ_MATCH3_MAX_MOVE_CAP ? (int32_t)cap : GPZ_MATCH3_MAX_MOVE_CAP;
}

static bool read_level(level_rating *rating)
{
    int32_t length;
    char *text = read_level_file(rating->path, &length, &rating->error);
    bool is_read = text && gpz_match3_parse(text, length, NULL, &rating->level, &rating->error) == GPZ_OK;
    free(text);
    return is_read;
}

static const char *explain_failure(gpz_status status)
{
    switch (status) {
    case GPZ_ERROR_IMPOSSIBLE:
        return "every way to fill the board has a match or too few moves; change its kinds, shape or min_moves";
    case GPZ_ERROR_GAVE_UP:
        return "found no way to fill the board with no match and enough moves; change its kinds, shape or min_moves";
    default: return gpz_status_text(status);
    }
}

static bool simulate_level(level_rating *rating, const rate_options *options)
{
    int32_t limit = gpz_match3_get_rule(rating->level, GPZ_MATCH3_MOVE_LIMIT);
    rating->move_limit = limit;
    rating->unwinnable = why_unwinnable(rating->level);
    rating->move_cap = choose_move_cap(rating);
    rating->rated_limit = limit > 0 && limit < rating->move_cap ? limit : rating->move_cap;

    gpz_status status = gpz_match3_tally_create(rating->move_cap, NULL, &rating->tally);
    if (status == GPZ_OK) status = play_games(rating->level, options, rating->move_cap, rating->tally);
    if (status < 0) {
        set_level_error(&rating->error, explain_failure(status));
        return false;
    }
    int64_t wins_wanted = ((int64_t)options->games * options->target + ALL_GAMES - 1) / ALL_GAMES;
    rating->target_limit = limit_for_wins(rating, wins_wanted);
    return true;
}

level_rating rate_file(const char *path, const rate_options *options)
{
    level_rating rating = {.path = path};
    rating.failed = !read_level(&rating) || !simulate_level(&rating, options);
    return rating;
}

void release_rating(level_rating *rating)
{
    gpz_match3_tally_destroy(rating->tally);
    gpz_match3_destroy(rating->level);
}

int64_t rated_sum(const level_rating *rating, int32_t stat)
{
    return gpz_match3_tally_stat(rating->tally, stat, rating->rated_limit);
}

double rated_mean(const level_rating *rating, int32_t stat)
{
    return (double)rated_sum(rating, stat) / (double)rated_sum(rating, GPZ_MATCH3_TALLY_GAMES);
}

double win_rate(const level_rating *rating, int32_t move_limit)
{
    int64_t wins = gpz_match3_tally_stat(rating->tally, GPZ_MATCH3_TALLY_WINS, move_limit);
    return (double)wins / (double)rated_sum(rating, GPZ_MATCH3_TALLY_GAMES);
}

/* Wilson's score interval, which stays honest for few games and for rates near 0 or 1. */
rate_interval win_interval(const level_rating *rating)
{
    const double z = 1.959964;
    double games = (double)rated_sum(rating, GPZ_MATCH3_TALLY_GAMES), rate = win_rate(rating, rating->rated_limit);
    double centre = (games * rate + z * z / 2) / (games + z * z);
    double reach = z * sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z);
    return (rate_interval){rate > 0 ? centre - reach : 0, rate < 1 ? centre + reach : 1};
}

int32_t limit_for_wins(const level_rating *rating, int64_t wins)
{
    for (int32_t limit = 1; limit <= rating->move_cap; limit++)
        if (gpz_match3_tally_stat(rating->tally, GPZ_MATCH3_TALLY_WINS, limit) >= wins) return limit;
    return 0;
}
