/* The region controller as a plain grid, with no lists: every answer is worked out again from the cells. Its boards
 * stay inside a small window, which may lie anywhere. */
#ifndef TESTS_REFERENCE_REGIONS_MODEL_H
#define TESTS_REFERENCE_REGIONS_MODEL_H

#include <gridpuzzle/regions.h>
#include <stdbool.h>

enum { REGIONS_MODEL_SIDE = 20, REGIONS_MODEL_CELLS = REGIONS_MODEL_SIDE * REGIONS_MODEL_SIDE };
enum { REGIONS_MODEL_CAPACITY = 96 };

typedef struct regions_model {
    gpz_point window; /* its bottom-left cell */
    gpz_rect board;
    int32_t cells[REGIONS_MODEL_CELLS];
    int32_t distribution, count;
    struct {
        bool exists;
        gpz_rect area;
        int32_t weight;
    } regions[REGIONS_MODEL_CAPACITY];
} regions_model;

/* What a spawn asks for. A plain one is a block of 1 x 1 with no filter. */
typedef struct regions_wish {
    int32_t region, width, height;
    gpz_regions_filter filter;
    void *user;
} regions_wish;

/* Between a cell of the window and its place in `cells`. */
gpz_point regions_model_cell(const regions_model *model, int32_t place);
int32_t regions_model_place(const regions_model *model, gpz_point cell);

int32_t regions_model_get(const regions_model *model, gpz_point cell);
bool regions_model_is_free_in(const regions_model *model, int32_t region, gpz_point cell);

/* These return what the library's calls do. */
int32_t regions_model_mark_rect(regions_model *model, gpz_rect area, int32_t state);
gpz_status regions_model_mark(regions_model *model, gpz_point cell, int32_t state);
gpz_status regions_model_move(regions_model *model, gpz_move move);
gpz_status regions_model_block(regions_model *model, gpz_point cell, bool blocked);
int32_t regions_model_add(regions_model *model, gpz_rect area);
void regions_model_resize(regions_model *model, gpz_rect board);

/* Each cell's chance of being the one that such a spawn gives. Returns how many have any. */
int32_t regions_model_chances(const regions_model *model, regions_wish wish, double chances[REGIONS_MODEL_CELLS]);

/* Whether such a spawn may give this cell and report this region. */
bool regions_model_allows(const regions_model *model, regions_wish wish, gpz_point corner, int32_t region);

#endif
