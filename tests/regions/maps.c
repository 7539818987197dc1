#include "regions/maps.h"

#include <stdio.h>
#include <string.h>

static const char symbols[] = {
    [GPZ_REGIONS_CELL_OCCUPIED] = 'x', [GPZ_REGIONS_CELL_FREE] = '.', [GPZ_REGIONS_CELL_BLOCKED] = '#'};

gpz_regions *map_from(const char *text)
{
    int32_t width = (int32_t)strcspn(text, "\n"), height = ((int32_t)strlen(text) + 1) / (width + 1);
    gpz_regions *regions;
    CHECK_OK(gpz_regions_create(rect(0, 0, width - 1, height - 1), NULL, &regions));
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            char symbol = text[(height - 1 - y) * (width + 1) + x];
            if (symbol == '.') CHECK_OK(gpz_regions_mark_free(regions, point(x, y)));
            if (symbol == '#') CHECK_OK(gpz_regions_set_layer(regions, GPZ_REGIONS_LAYER_BLOCKED, point(x, y), 1));
        }
    }
    expect_map(regions, text);
    return regions;
}

gpz_regions *open_map(gpz_rect board, const gpz_allocator *allocator)
{
    gpz_regions *regions;
    CHECK_OK(gpz_regions_create(board, allocator, &regions));
    CHECK_EQ(gpz_regions_mark_rect_free(regions, board), gpz_regions_width(regions) * gpz_regions_height(regions));
    return regions;
}

gpz_regions *busy_map(const gpz_allocator *allocator)
{
    gpz_regions *regions = open_map(rect(-3, -2, 8, 8), allocator);
    add_region(regions, rect(-9, -9, 0, 0));
    add_region(regions, rect(2, 2, 3, 3));
    add_region(regions, rect(-1, -1, 8, 7));
    add_region(regions, rect(7, 7, 7, 7));
    add_region(regions, rect(50, 50, 60, 60));
    CHECK_OK(gpz_regions_remove(regions, 1));
    CHECK_OK(gpz_regions_set_weight(regions, 2, 300));
    CHECK_OK(gpz_regions_set_weight(regions, 3, 0));
    CHECK_OK(gpz_regions_set_layer(regions, GPZ_REGIONS_LAYER_BLOCKED, point(-1, 0), 1));
    CHECK_OK(gpz_regions_mark_occupied(regions, point(-3, -2)));
    CHECK_OK(gpz_regions_set_title(regions, "Crypt"));
    set_distribution(regions, GPZ_REGIONS_DISTRIBUTION_WEIGHT);
    return regions;
}

void add_region(gpz_regions *regions, gpz_rect area)
{
    int32_t next = gpz_regions_stat(regions, GPZ_REGIONS_STAT_INDICES);
    CHECK_EQ(gpz_regions_add(regions, area), next);
}

void set_distribution(gpz_regions *regions, int32_t distribution)
{
    CHECK_OK(gpz_regions_set_rule(regions, GPZ_REGIONS_DISTRIBUTION, distribution));
}

int32_t free_count(const gpz_regions *regions, int32_t region)
{
    return gpz_regions_free_cells(regions, region, NULL, 0);
}

uint64_t map_hash(const gpz_regions *regions)
{
    uint64_t hash = 0;
    CHECK_OK(gpz_regions_hash(regions, NULL, &hash));
    return hash;
}

void expect_map(const gpz_regions *regions, const char *text)
{
    int32_t cells[256], width = gpz_regions_width(regions), length = 0;
    char actual[2 * COUNT_OF(cells) + 1] = "";
    CHECK(gpz_regions_cells(regions, cells, COUNT_OF(cells)) <= COUNT_OF(cells));
    for (int32_t y = gpz_regions_height(regions) - 1; y >= 0; y--) {
        for (int32_t x = 0; x < width; x++) actual[length++] = symbols[cells[y * width + x]];
        if (y > 0) actual[length++] = '\n';
    }
    cr_assert(strcmp(actual, text) == 0, "the map is\n%s\nand not\n%s", actual, text);
}

void expect_list(const gpz_regions *regions, int32_t region, const char *text)
{
    gpz_point cells[32];
    char actual[32 * COUNT_OF(cells)] = "";
    int32_t count = gpz_regions_free_cells(regions, region, cells, COUNT_OF(cells));
    CHECK(count >= 0 && count <= COUNT_OF(cells));
    for (int32_t i = 0; i < count; i++)
        snprintf(actual + strlen(actual), 32, "%s%d,%d", i ? " " : "", cells[i].x, cells[i].y);
    cr_assert(strcmp(actual, text) == 0, "region %d lists \"%s\" and not \"%s\"", region, actual, text);
}

int32_t off_the_diagonals(void *user, gpz_point cell)
{
    return ((int64_t)cell.x + cell.y) % *(const int32_t *)user != 0;
}
