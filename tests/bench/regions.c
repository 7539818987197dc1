/* The region controller with many regions, on a full board, and in bulk. */
#include "bench/map_jobs.h"
#include "bench/plain.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "tools/require.h"

enum { FEW = 10, MANY = 10000 };

static const int32_t distributions[] = {GPZ_REGIONS_DISTRIBUTION_REGION, GPZ_REGIONS_DISTRIBUTION_WEIGHT,
                                        GPZ_REGIONS_DISTRIBUTION_CELL};

#define DISTRIBUTION_COLUMNS "By region | By weight | By cell"

/* Ends a row with spawn and free on two maps, under each distribution, and destroys the maps. */
static void compare_spawns(spawn_map first, spawn_map second)
{
    timed_job jobs[] = {{.run = map_spawn_job, .state = &first}, {.run = map_spawn_job, .state = &second}};
    for (int32_t i = 0; i < LENGTH_OF(distributions); i++) {
        MUST(gpz_regions_set_rule(first.regions, GPZ_REGIONS_DISTRIBUTION, distributions[i]));
        MUST(gpz_regions_set_rule(second.regions, GPZ_REGIONS_DISTRIBUTION, distributions[i]));
        time_jobs(jobs, LENGTH_OF(jobs), 0.3);
        printf(" %s, %s (%s) |", as_time(jobs[0].best_ns).text, as_time(jobs[1].best_ns).text,
               as_number(jobs[1].best_ns / jobs[0].best_ns).text);
    }
    putchar('\n');
    gpz_regions_destroy(first.regions);
    gpz_regions_destroy(second.regions);
}

static void print_many_regions(void)
{
    static const scattering shapes[] = {{1024, FEW, 4, 4}, {1024, FEW, 8, 8}, {4096, FEW, 4, 4}, {4096, FEW, 8, 8}};
    begin_table("Regions: spawn and free among 10, and among 10,000", "Regions | " DISTRIBUTION_COLUMNS);
    for (int32_t i = 0; i < sample_size(LENGTH_OF(shapes)); i++) {
        scattering few = shapes[i], many = few;
        many.count = MANY;
        printf("| %d x %d on %s x %s |", few.width, few.height, as_count(few.side).text, as_count(few.side).text);
        compare_spawns(scattered_map(few, NULL), scattered_map(many, NULL));
    }
    puts("\nIn brackets is the second time over the first. The target is at most 6.");
}

/* Takes the map, and compares it with a clone in which spawns have taken 99% of the regions' cells. */
static void compare_with_full(const char *name, spawn_map empty)
{
    spawn_map full = empty;
    MUST(gpz_regions_clone(empty.regions, &full.regions));
    int32_t cells = MUST(gpz_regions_stat(full.regions, GPZ_REGIONS_STAT_FREE_IN_REGIONS));
    gpz_point cell;
    for (int32_t i = cells / 100; i < cells; i++) MUST(gpz_regions_spawn(full.regions, &full.rng, &cell));
    printf("| %s |", name);
    compare_spawns(empty, full);
}

static void print_full_boards(void)
{
    begin_table("Regions: spawn and free on an empty board, and on one 99% full", "Regions | " DISTRIBUTION_COLUMNS);
    compare_with_full("8 on 64 x 64", usual_map(MAP_SIDE, NULL));
    compare_with_full("One of 512 x 512", scattered_map((scattering){512, 1, 512, 512}, NULL));
    compare_with_full("10,000 of 4 x 4 on 1,024 x 1,024", scattered_map((scattering){1024, MANY, 4, 4}, NULL));
}

static void print_bulk_adds(void)
{
    static const int32_t sides[] = {64, 256, 1024, 4096};
    begin_table("Regions: bulk add", "One region of | All of it | A cell");
    for (int32_t i = 0; i < sample_size(LENGTH_OF(sides)); i++) {
        int32_t side = sides[i];
        spawn_map map = scattered_map((scattering){side, 1, side, side}, NULL);
        timed_job job = {.run = map_bulk_add_job, .state = &map, .prepare = map_occupy_all};
        time_jobs(&job, 1, 0.4);
        printf("| %s x %s | %s | %s |\n", as_count(side).text, as_count(side).text, as_time(job.best_ns).text,
               as_time(job.best_ns / side / side).text);
        gpz_regions_destroy(map.regions);
    }
}

void bench_regions(void)
{
    print_many_regions();
    print_full_boards();
    print_bulk_adds();
}
