#include "regions/cover_index.h"

#include "base/memory.h"

#include <string.h>

enum { COVER_SMALLEST_SKIPPED_GROUP = 16 };

static size_t cover_list_bytes(int32_t capacity)
{
    return sizeof(gpz_cover_list) + (size_t)capacity * sizeof(gpz_cover_entry);
}

static gpz_cover_list **cover_list_at(const gpz_tile_grid *grid, gpz_point at)
{
    return &grid->tiles[at.y * grid->across + at.x].cover;
}

static void cover_release_list(const gpz_allocator *allocator, gpz_cover_list **list)
{
    if (*list) gpz_release(allocator, *list, cover_list_bytes((*list)->capacity));
    *list = NULL;
}

void gpz_cover_release_all(const gpz_allocator *allocator, gpz_tile_grid *grid)
{
    for (int32_t i = 0; i < grid->count; i++) cover_release_list(allocator, &grid->tiles[i].cover);
}

/* A bit for each of a tile's columns, or rows, that lies in a span which touches the tile. */
static uint32_t cover_span_bits(int32_t tile, int32_t start, int32_t length)
{
    int32_t from = gpz_max(start - tile * GPZ_TILE_SIDE, 0);
    int32_t to = gpz_min(start + length - tile * GPZ_TILE_SIDE, GPZ_TILE_SIDE);
    return (1U << to) - (1U << from);
}

static uint64_t cover_entry_cells(const gpz_cover_entry *entry)
{
    uint64_t cells = 0;
    for (uint32_t rows = entry->lines >> 8; rows != 0; rows &= rows - 1)
        cells |= (uint64_t)(entry->lines & 0xff) << (gpz_lowest_bit(rows) * GPZ_TILE_SIDE);
    return cells;
}

/* Works out the groups again after a change at `place`. */
static void cover_regroup(gpz_cover_list *list, int32_t place)
{
    for (int32_t node = place + 1; node <= list->count; node++) {
        gpz_cover_entry *entry = &list->entries[node - 1];
        int32_t group = node & -node;
        uint64_t cells = cover_entry_cells(entry);
        for (int32_t step = 1; step < group; step *= 2) cells |= list->entries[node - step - 1].group_cells;
        entry->group_cells = cells;
        entry->skip = (uint16_t)(group >= COVER_SMALLEST_SKIPPED_GROUP ? group - 1 : 0);
    }
}

/* Where a region's entry is, or belongs. From the top, since a new region has the highest index. */
static int32_t cover_place_of(const gpz_cover_list *list, int32_t region)
{
    int32_t place = list->count;
    while (place > 0 && list->entries[place - 1].region >= region) place--;
    return place;
}

static void cover_insert(gpz_cover_list *list, gpz_point at, int32_t region, gpz_box box)
{
    int32_t place = cover_place_of(list, region);
    gpz_cover_entry *entry = &list->entries[place];
    memmove(entry + 1, entry, (size_t)(list->count++ - place) * sizeof *entry);
    uint32_t lines = cover_span_bits(at.x, box.x, box.width) | cover_span_bits(at.y, box.y, box.height) << 8;
    *entry = (gpz_cover_entry){0, 0, (uint16_t)region, (uint16_t)lines};
    cover_regroup(list, place);
}

static void cover_erase(gpz_cover_list *list, int32_t region)
{
    int32_t place = cover_place_of(list, region);
    gpz_cover_entry *entry = &list->entries[place];
    memmove(entry, entry + 1, (size_t)(--list->count - place) * sizeof *entry);
    cover_regroup(list, place);
}

/* Room for one more entry. A list grows by only a quarter, because there may be a million of them. */
static bool cover_reserve(const gpz_allocator *allocator, gpz_cover_list **list)
{
    int32_t count = *list ? (*list)->count : 0;
    if (*list && count < (*list)->capacity) return true;
    int32_t capacity = count + count / 4 + 1;
    gpz_cover_list *grown =
        gpz_reallocate(allocator, *list, *list ? cover_list_bytes(count) : 0, cover_list_bytes(capacity));
    if (!grown) return false;
    grown->count = count;
    grown->capacity = capacity;
    *list = grown;
    return true;
}

static void cover_release_empty(const gpz_allocator *allocator, gpz_tile_grid *grid, gpz_box tiles)
{
    for (gpz_point at = gpz_box_first(tiles); gpz_box_has(tiles, at); at = gpz_box_next(tiles, at)) {
        gpz_cover_list **list = cover_list_at(grid, at);
        if (*list && (*list)->count == 0) cover_release_list(allocator, list);
    }
}

gpz_status gpz_cover_move(const gpz_allocator *allocator, gpz_tile_grid *grid, int32_t region, gpz_box from, gpz_box to)
{
    gpz_box left = gpz_tiles_under(from), entered = gpz_tiles_under(to);
    for (gpz_point at = gpz_box_first(entered); gpz_box_has(entered, at); at = gpz_box_next(entered, at)) {
        if (gpz_box_has(left, at) || cover_reserve(allocator, cover_list_at(grid, at))) continue;
        cover_release_empty(allocator, grid, entered);
        return GPZ_ERROR_MEMORY;
    }
    for (gpz_point at = gpz_box_first(left); gpz_box_has(left, at); at = gpz_box_next(left, at))
        cover_erase(*cover_list_at(grid, at), region);
    for (gpz_point at = gpz_box_first(entered); gpz_box_has(entered, at); at = gpz_box_next(entered, at))
        cover_insert(*cover_list_at(grid, at), at, region, to);
    cover_release_empty(allocator, grid, left);
    return GPZ_OK;
}
