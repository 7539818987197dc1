/* Threads play on handles of their own while they read shared ones. ThreadSanitizer reports any race, and each thread
 * must get what one thread gets alone. */
#include "determinism/series.h"
#include "limits/queries.h"

#include <pthread.h>
#include <string.h>

enum { THREADS = 3 };

typedef struct worker {
    const gpz_match3 *match3;
    const gpz_onet *onet;
    const gpz_regions *regions;
    uint64_t hash;
} worker;

static gpz_match3 *shared_match3(gpz_rng *rng)
{
    gpz_match3 *board = NULL;
    MUST(gpz_match3_create(9, 9, 5, NULL, &board));
    MUST(gpz_match3_set_rule(board, GPZ_MATCH3_POWERS, 1));
    MUST(gpz_match3_set_rule(board, GPZ_MATCH3_EVENTS, 1));
    MUST(gpz_match3_set_layer(board, GPZ_MATCH3_LAYER_FLOOR, (gpz_point){4, 4}, 2));
    MUST(gpz_match3_add_goal(board, GPZ_MATCH3_GOAL_FLOOR, 0, 0));
    MUST(gpz_match3_start(board, rng));
    return board;
}

static gpz_onet *shared_onet(gpz_rng *rng)
{
    gpz_onet *board = NULL;
    MUST(gpz_onet_create(18, 8, NULL, &board));
    MUST(gpz_onet_set_rule(board, GPZ_ONET_SHIFT, GPZ_ONET_SHIFT_DOWN));
    MUST(gpz_onet_deal(board, 36, rng, NULL, 0));
    return board;
}

static gpz_regions *shared_regions(int32_t distribution)
{
    gpz_rect board = {{0, 0}, {63, 63}};
    gpz_regions *regions = NULL;
    MUST(gpz_regions_create(board, NULL, &regions));
    MUST(gpz_regions_set_rule(regions, GPZ_REGIONS_DISTRIBUTION, distribution));
    for (int32_t i = 0; i < 40; i += 5) MUST(gpz_regions_add(regions, (gpz_rect){{i, i}, {i + 20, i + 20}}));
    MUST(gpz_regions_mark_rect_free(regions, board));
    return regions;
}

static uint64_t play_one_game_of_each(const game_series *list)
{
    uint64_t hash = 0;
    for (; list->name; list++) {
        if (strstr(list->name, "large")) continue; /* slow under the sanitizer, and no other code */
        game_series series = *list;
        series.games = 1;
        hash += play_series(&series, true).results;
    }
    return hash;
}

static void *work(void *argument)
{
    worker *self = argument;
    self->hash = query_match3(self->match3) + query_onet(self->onet) + query_regions(self->regions);
    self->hash += play_one_game_of_each(match3_series);
    self->hash += play_one_game_of_each(onet_series);
    self->hash += play_one_game_of_each(regions_series);
    self->hash += play_one_game_of_each(level_series);
    return NULL;
}

/* The threads go first, so that a cache which a const call fills would still be empty when they meet it. */
static void compare_with_one_thread(worker alone)
{
    pthread_t threads[THREADS];
    worker workers[THREADS];
    for (int32_t i = 0; i < THREADS; i++) {
        workers[i] = alone;
        REQUIRE(pthread_create(&threads[i], NULL, work, &workers[i]) == 0);
    }
    for (int32_t i = 0; i < THREADS; i++) REQUIRE(pthread_join(threads[i], NULL) == 0);
    work(&alone);
    for (int32_t i = 0; i < THREADS; i++) REQUIRE(workers[i].hash == alone.hash);
}

int main(void)
{
    gpz_rng rng;
    gpz_rng_seed(&rng, 1, 0);
    for (int32_t distribution = 0; distribution <= GPZ_REGIONS_DISTRIBUTION_CELL; distribution++) {
        gpz_match3 *match3 = shared_match3(&rng);
        gpz_onet *onet = shared_onet(&rng);
        gpz_regions *regions = shared_regions(distribution);
        compare_with_one_thread((worker){match3, onet, regions, 0});
        gpz_match3_destroy(match3);
        gpz_onet_destroy(onet);
        gpz_regions_destroy(regions);
    }
    printf("ok: %d threads agree with one, on their own handles and on shared ones\n", THREADS);
    return 0;
}
