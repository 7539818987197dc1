#include "regions/cover_index.h"

#include "base/memory.h"

#include <string.h>

enum { COVER_SMALLEST_SKIPPED_GROUP = 16 };

static size_t cover_tile_bytes(int32_t capacity)
{
    return sizeof(gpz_cover_tile) + (size_t)capacity * sizeof(gpz_cover_entry);
}

static size_t cover_table_bytes(const gpz_cover_index *index)
{
    return (size_t)index->tile_count * sizeof(gpz_cover_tile *);
}

/* The tiles that a box touches, as a box of tiles. */
static gpz_box cover_tiles_under(gpz_box box)
{
    int32_t x = box.x / GPZ_COVER_TILE_SIDE, y = box.y / GPZ_COVER_TILE_SIDE;
    return (gpz_box){x, y, (box.x + box.width + GPZ_COVER_TILE_SIDE - 1) / GPZ_COVER_TILE_SIDE - x,
                     (box.y + box.height + GPZ_COVER_TILE_SIDE - 1) / GPZ_COVER_TILE_SIDE - y};
}

static gpz_cover_tile **cover_tile_at(const gpz_cover_index *index, gpz_point at)
{
    return &index->tiles[at.y * index->tiles_across + at.x];
}

static void cover_release_tile(const gpz_allocator *allocator, gpz_cover_tile **tile)
{
    if (*tile) gpz_release(allocator, *tile, cover_tile_bytes((*tile)->capacity));
    *tile = NULL;
}

gpz_status gpz_cover_create(const gpz_allocator *allocator, int32_t width, int32_t height, gpz_cover_index *index)
{
    gpz_box tiles = cover_tiles_under((gpz_box){0, 0, width, height});
    *index = (gpz_cover_index){NULL, tiles.width, gpz_box_size(tiles)};
    index->tiles = gpz_allocate_zeroed(allocator, cover_table_bytes(index));
    return index->tiles ? GPZ_OK : GPZ_ERROR_MEMORY;
}

void gpz_cover_destroy(const gpz_allocator *allocator, gpz_cover_index *index)
{
    if (!index->tiles) return;
    for (int32_t i = 0; i < index->tile_count; i++) cover_release_tile(allocator, &index->tiles[i]);
    gpz_release(allocator, index->tiles, cover_table_bytes(index));
}

/* A bit for each of a tile's columns, or rows, that lies in a span which touches the tile. */
static uint32_t cover_span_bits(int32_t tile, int32_t start, int32_t length)
{
    int32_t from = gpz_max(start - tile * GPZ_COVER_TILE_SIDE, 0);
    int32_t to = gpz_min(start + length - tile * GPZ_COVER_TILE_SIDE, GPZ_COVER_TILE_SIDE);
    return (1U << to) - (1U << from);
}

static uint64_t cover_entry_cells(const gpz_cover_entry *entry)
{
    uint64_t cells = 0;
    for (uint32_t rows = entry->lines >> 8; rows != 0; rows &= rows - 1)
        cells |= (uint64_t)(entry->lines & 0xff) << (gpz_lowest_bit(rows) * GPZ_COVER_TILE_SIDE);
    return cells;
}

/* Works out the groups again after a change at `place`. */
static void cover_regroup(gpz_cover_tile *tile, int32_t place)
{
    for (int32_t node = place + 1; node <= tile->count; node++) {
        gpz_cover_entry *entry = &tile->entries[node - 1];
        int32_t group = node & -node;
        uint64_t cells = cover_entry_cells(entry);
        for (int32_t step = 1; step < group; step *= 2) cells |= tile->entries[node - step - 1].group_cells;
        entry->group_cells = cells;
        entry->skip = (uint16_t)(group >= COVER_SMALLEST_SKIPPED_GROUP ? group - 1 : 0);
    }
}

/* Where a region's entry is, or belongs. From the top, since a new region has the highest index. */
static int32_t cover_place_of(const gpz_cover_tile *tile, int32_t region)
{
    int32_t place = tile->count;
    while (place > 0 && tile->entries[place - 1].region >= region) place--;
    return place;
}

static void cover_insert(gpz_cover_tile *tile, gpz_point at, int32_t region, gpz_box box)
{
    int32_t place = cover_place_of(tile, region);
    gpz_cover_entry *entry = &tile->entries[place];
    memmove(entry + 1, entry, (size_t)(tile->count++ - place) * sizeof *entry);
    uint32_t lines = cover_span_bits(at.x, box.x, box.width) | cover_span_bits(at.y, box.y, box.height) << 8;
    *entry = (gpz_cover_entry){0, 0, (uint16_t)region, (uint16_t)lines};
    cover_regroup(tile, place);
}

static void cover_erase(gpz_cover_tile *tile, int32_t region)
{
    int32_t place = cover_place_of(tile, region);
    gpz_cover_entry *entry = &tile->entries[place];
    memmove(entry, entry + 1, (size_t)(--tile->count - place) * sizeof *entry);
    cover_regroup(tile, place);
}

/* Room for one more entry. A tile grows by only a quarter, because nearly all of the index is tiles. */
static bool cover_reserve(const gpz_allocator *allocator, gpz_cover_tile **tile)
{
    int32_t count = *tile ? (*tile)->count : 0;
    if (*tile && count < (*tile)->capacity) return true;
    int32_t capacity = count + count / 4 + 1;
    gpz_cover_tile *grown =
        gpz_reallocate(allocator, *tile, *tile ? cover_tile_bytes(count) : 0, cover_tile_bytes(capacity));
    if (!grown) return false;
    grown->count = count;
    grown->capacity = capacity;
    *tile = grown;
    return true;
}

static void cover_release_empty(const gpz_allocator *allocator, gpz_cover_index *index, gpz_box tiles)
{
    for (gpz_point at = gpz_box_first(tiles); gpz_box_has(tiles, at); at = gpz_box_next(tiles, at)) {
        gpz_cover_tile **tile = cover_tile_at(index, at);
        if (*tile && (*tile)->count == 0) cover_release_tile(allocator, tile);
    }
}

gpz_status gpz_cover_move(const gpz_allocator *allocator, gpz_cover_index *index, int32_t region, gpz_box from,
                          gpz_box to)
{
    gpz_box left = cover_tiles_under(from), entered = cover_tiles_under(to);
    for (gpz_point at = gpz_box_first(entered); gpz_box_has(entered, at); at = gpz_box_next(entered, at)) {
        if (gpz_box_has(left, at) || cover_reserve(allocator, cover_tile_at(index, at))) continue;
        cover_release_empty(allocator, index, entered);
        return GPZ_ERROR_MEMORY;
    }
    for (gpz_point at = gpz_box_first(left); gpz_box_has(left, at); at = gpz_box_next(left, at))
        cover_erase(*cover_tile_at(index, at), region);
    for (gpz_point at = gpz_box_first(entered); gpz_box_has(entered, at); at = gpz_box_next(entered, at))
        cover_insert(*cover_tile_at(index, at), at, region, to);
    cover_release_empty(allocator, index, left);
    return GPZ_OK;
}
