/* The conditional spawns, each put as a search. */
#include "base/lists.h"
#include "base/memory.h"
#include "regions/mark.h"
#include "regions/search.h"

/* Up to this many cells, a block is tested by looking at each. */
enum { CONDITIONS_SMALL_BLOCK = 64 };

/* A bit stays set only if the one `distance` further on is set too. */
static void conditions_and_shifted(uint64_t *words, int32_t count, int32_t distance)
{
    int32_t skip = distance / 64, shift = distance % 64;
    for (int32_t i = 0; i < count; i++) {
        uint64_t low = i + skip < count ? words[i + skip] : 0;
        uint64_t high = i + skip + 1 < count ? words[i + skip + 1] : 0;
        words[i] &= (low >> shift) | (high << 1 << (63 - shift));
    }
}

/* Keeps the bits that begin a run of `length` set bits, `stride` apart. Each pass doubles the run that is known. */
static void conditions_keep_runs(uint64_t *words, int32_t count, int32_t stride, int32_t length)
{
    for (int32_t known = 1; known < length; known *= 2)
        conditions_and_shifted(words, count, gpz_min(known, length - known) * stride);
}

static void conditions_gather_free_rows(const gpz_regions *regions, uint64_t *words)
{
    for (int32_t y = 0; y < regions->box.height; y++, words += gpz_corner_row_words(regions)) {
        for (int32_t x = 0; x < regions->box.width; x += GPZ_TILE_SIDE) {
            uint64_t tile_cells = gpz_tile_at(&regions->grid, (gpz_point){x, y})->free;
            words[x / 64] |= ((tile_cells >> (y % GPZ_TILE_SIDE * GPZ_TILE_SIDE)) & 0xff) << (x % 64);
        }
    }
}

/* Looking at each cell of each large block could take the square of the board, so all are found at once. A run may
 * wrap round into the next row, but such a block is inside no region. */
static int32_t conditions_search_large(gpz_regions *regions, int32_t region, gpz_condition condition, gpz_rng *rng,
                                       gpz_point *corner)
{
    int32_t row_words = gpz_corner_row_words(regions), words = row_words * regions->box.height;
    size_t bytes = (size_t)words * sizeof(uint64_t);
    uint64_t *corners = gpz_allocate_zeroed(&regions->allocator, bytes);
    if (!corners) return GPZ_ERROR_MEMORY;
    conditions_gather_free_rows(regions, corners);
    conditions_keep_runs(corners, words, 1, condition.width);
    conditions_keep_runs(corners, words, 64 * row_words, condition.height);
    condition.corners = corners;
    int32_t index = gpz_regions_search(regions, region, &condition, rng, corner);
    gpz_release(&regions->allocator, corners, bytes);
    return index;
}

int32_t gpz_regions_spawn_block(gpz_regions *regions, int32_t region, int32_t width, int32_t height,
                                gpz_regions_filter filter, void *user, gpz_rng *rng, gpz_point *corner)
{
    if (width < 1 || height < 1 || !rng || !corner) return GPZ_ERROR_ARGUMENT;
    gpz_status status = gpz_regions_check_index_or_any(regions, region);
    if (status < 0) return status;
    if (width > regions->box.width || height > regions->box.height) return GPZ_ERROR_FULL;

    gpz_condition condition = {width, height, NULL, filter, user};
    gpz_point found;
    int32_t index = width * height <= CONDITIONS_SMALL_BLOCK
                        ? gpz_regions_search(regions, region, &condition, rng, &found)
                        : conditions_search_large(regions, region, condition, rng, &found);
    if (index < 0) return index;
    gpz_box block = {found.x, found.y, width, height};
    for (gpz_point spot = found; gpz_box_has(block, spot); spot = gpz_box_next(block, spot))
        gpz_regions_occupy(regions, spot);
    *corner = gpz_cell_of(regions->board, found);
    return index;
}

int32_t gpz_regions_spawn_where(gpz_regions *regions, int32_t region, gpz_regions_filter filter, void *user,
                                gpz_rng *rng, gpz_point *cell)
{
    return filter ? gpz_regions_spawn_block(regions, region, 1, 1, filter, user, rng, cell) : GPZ_ERROR_ARGUMENT;
}

typedef struct conditions_distance {
    const gpz_point *from;
    int32_t count;
    int64_t least;
} conditions_distance;

static int32_t conditions_is_far(void *user, gpz_point cell)
{
    const conditions_distance *distance = user;
    int64_t least = distance->least;
    for (int32_t i = 0; i < distance->count; i++) {
        int64_t dx = (int64_t)cell.x - distance->from[i].x, dy = (int64_t)cell.y - distance->from[i].y;
        /* Tested first, because the square of a larger difference could overflow. */
        bool in_square = dx > -least && dx < least && dy > -least && dy < least;
        if (in_square && dx * dx + dy * dy < least * least) return 0;
    }
    return 1;
}

int32_t gpz_regions_spawn_away(gpz_regions *regions, int32_t region, const gpz_point *others, int32_t count,
                               int32_t distance, gpz_rng *rng, gpz_point *cell)
{
    if (!gpz_list_is_valid(others, count) || distance < 0) return GPZ_ERROR_ARGUMENT;
    conditions_distance away = {others, count, distance};
    return gpz_regions_spawn_where(regions, region, conditions_is_far, &away, rng, cell);
}
