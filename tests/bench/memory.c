/* The bytes that each handle asks of its allocator. */
#include "bench/map_jobs.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/sizes.h"
#include "bench/table.h"
#include "bench/timing.h"
#include "tools/require.h"

static int64_t live_bytes;

static void *resize_counted(void *user, void *block, size_t old_size, size_t new_size)
{
    *(int64_t *)user += (int64_t)new_size - (int64_t)old_size;
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

static const gpz_allocator counted = {resize_counted, &live_bytes};

static int64_t match3_bytes(board_size size, bool powers, bool events)
{
    gpz_match3 *board;
    MUST(gpz_match3_create(size.width, size.height, MATCH3_KINDS, &counted, &board));
    MUST(gpz_match3_set_rule(board, GPZ_MATCH3_POWERS, powers));
    MUST(gpz_match3_set_rule(board, GPZ_MATCH3_EVENTS, events));
    int64_t bytes = live_bytes;
    gpz_match3_destroy(board);
    return bytes;
}

static int64_t plain_board_bytes(board_size size)
{
    return match3_bytes(size, false, false);
}

static int64_t powers_board_bytes(board_size size)
{
    return match3_bytes(size, true, false);
}

static int64_t events_board_bytes(board_size size)
{
    return match3_bytes(size, true, true);
}

static int64_t onet_bytes(board_size size)
{
    gpz_onet *board;
    MUST(gpz_onet_create(size.width, size.height, &counted, &board));
    int64_t bytes = live_bytes;
    gpz_onet_destroy(board);
    return bytes;
}

/* Destroys the map. */
static int64_t bytes_of_map(spawn_map map)
{
    int64_t bytes = live_bytes;
    gpz_regions_destroy(map.regions);
    return bytes;
}

static int64_t usual_map_bytes(board_size size)
{
    return bytes_of_map(usual_map(size.width, &counted));
}

static void print_handle(const char *name, const board_size *sizes, int64_t (*bytes_at)(board_size size))
{
    printf("| %s |", name);
    for (int32_t i = 0; i < SIZES; i++) printf(" %s |", as_count(bytes_at(sizes[i])).text);
    putchar('\n');
}

static int64_t level_bytes(const gpz_match3 *level)
{
    gpz_match3 *copy;
    MUST(gpz_match3_create(gpz_match3_width(level), gpz_match3_height(level), 1, &counted, &copy));
    MUST(gpz_match3_copy(copy, level));
    int64_t bytes = live_bytes;
    gpz_match3_destroy(copy);
    return bytes;
}

static void print_levels_and_tally(void)
{
    sample_levels samples = read_samples();
    int64_t least = INT64_MAX, most = 0;
    for (int32_t i = 0; i < samples.count; i++) {
        int64_t bytes = level_bytes(samples.levels[i]);
        if (bytes < least) least = bytes;
        if (bytes > most) most = bytes;
    }
    destroy_samples(&samples);

    gpz_match3_tally *tally;
    MUST(gpz_match3_tally_create(100, &counted, &tally));
    printf("\nThe match-3 samples take %s to %s bytes, and a tally for 100 moves %s.\n", as_count(least).text,
           as_count(most).text, as_count(live_bytes).text);
    gpz_match3_tally_destroy(tally);
}

static void print_region_memory(void)
{
    static const scattering shapes[] = {
        {1024, 10000, 4, 4}, {1024, 60000, 1, 1}, {1024, 1024, 1, 1024}, {1024, 30, 512, 512}, {1024, 1, 1024, 1024}};
    begin_table("Bytes for regions on 1,024 x 1,024",
                "Regions | Bytes | 8 a region's cell, 1 a board's cell and 128 a region | Share of that");
    for (int32_t i = 0; i < sample_size(LENGTH_OF(shapes)); i++) {
        scattering shape = shapes[i];
        int64_t bytes = bytes_of_map(scattered_map(shape, &counted));
        int64_t budget = (int64_t)shape.count * (8 * shape.width * shape.height + 128) + shape.side * shape.side;
        printf("| %s of %s x %s | %s | %s | %.0f%% |\n", as_count(shape.count).text, as_count(shape.width).text,
               as_count(shape.height).text, as_count(bytes).text, as_count(budget).text,
               100.0 * (double)bytes / (double)budget);
    }
}

void bench_memory(void)
{
    begin_table("Bytes for each handle", "Handle | Usual size | 10 times the cells | 100 times, or Onet's limit");
    print_handle("Match-3", match3_sizes, plain_board_bytes);
    print_handle("With powers", match3_sizes, powers_board_bytes);
    print_handle("With powers and events", match3_sizes, events_board_bytes);
    print_handle("Onet", onet_sizes, onet_bytes);
    print_handle("Regions", map_sizes, usual_map_bytes);
    print_levels_and_tally();
    print_region_memory();
    REQUIRE(live_bytes == 0);
}
