#include "bench/plain.h"

#include <string.h>

static bool covers(const plain_region *region, gpz_point cell)
{
    gpz_point min = region->area.min, max = region->area.max;
    return min.x <= cell.x && cell.x <= max.x && min.y <= cell.y && cell.y <= max.y;
}

/* The cell's entry in the list, or NULL. */
static gpz_point *search(plain_region *region, gpz_point cell)
{
    for (gpz_point *entry = region->cells; entry < region->cells + region->count; entry++)
        if (memcmp(entry, &cell, sizeof cell) == 0) return entry;
    return NULL;
}

void plain_map_free(plain_map *map, gpz_point cell)
{
    for (plain_region *region = map->regions; region < map->regions + MAP_REGIONS; region++)
        if (covers(region, cell) && !search(region, cell)) region->cells[region->count++] = cell;
}

gpz_point plain_map_spawn(plain_map *map, uint32_t *random)
{
    const plain_region *with_room[MAP_REGIONS] = {map->regions};
    int choices = 0;
    for (const plain_region *region = map->regions; region < map->regions + MAP_REGIONS; region++)
        if (region->count > 0) with_room[choices++] = region;
    const plain_region *chosen = with_room[plain_draw(random, choices)];
    gpz_point cell = chosen->cells[plain_draw(random, chosen->count)];

    for (plain_region *region = map->regions; region < map->regions + MAP_REGIONS; region++) {
        gpz_point *entry = covers(region, cell) ? search(region, cell) : NULL;
        if (entry) *entry = region->cells[--region->count];
    }
    return cell;
}
