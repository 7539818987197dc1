#include "reference/regions_model.h"

static bool inside(gpz_rect rect, int64_t x, int64_t y)
{
    return rect.min.x <= x && x <= rect.max.x && rect.min.y <= y && y <= rect.max.y;
}

gpz_point regions_model_cell(const regions_model *model, int32_t place)
{
    return (gpz_point){model->window.x + place % REGIONS_MODEL_SIDE, model->window.y + place / REGIONS_MODEL_SIDE};
}

int32_t regions_model_place(const regions_model *model, gpz_point cell)
{
    return (cell.y - model->window.y) * REGIONS_MODEL_SIDE + (cell.x - model->window.x);
}

int32_t regions_model_get(const regions_model *model, gpz_point cell)
{
    return inside(model->board, cell.x, cell.y) ? model->cells[regions_model_place(model, cell)] : GPZ_ERROR_OFF_BOARD;
}

bool regions_model_is_free_in(const regions_model *model, int32_t region, gpz_point cell)
{
    return model->regions[region].exists && inside(model->regions[region].area, cell.x, cell.y) &&
           regions_model_get(model, cell) == GPZ_REGIONS_CELL_FREE;
}

gpz_status regions_model_mark(regions_model *model, gpz_point cell, int32_t state)
{
    int32_t old = regions_model_get(model, cell);
    if (old < 0) return old;
    if (old == GPZ_REGIONS_CELL_BLOCKED) return GPZ_ERROR_BLOCKED;
    model->cells[regions_model_place(model, cell)] = state;
    return GPZ_OK;
}

int32_t regions_model_mark_rect(regions_model *model, gpz_rect area, int32_t state)
{
    int32_t changed = 0;
    for (int32_t place = 0; place < REGIONS_MODEL_CELLS; place++) {
        gpz_point cell = regions_model_cell(model, place);
        if (inside(area, cell.x, cell.y) && model->cells[place] != state)
            changed += regions_model_mark(model, cell, state) == GPZ_OK;
    }
    return changed;
}

gpz_status regions_model_move(regions_model *model, gpz_move move)
{
    int32_t from = regions_model_get(model, move.from), to = regions_model_get(model, move.to);
    bool stays = move.from.x == move.to.x && move.from.y == move.to.y;
    if (from < 0 || to < 0) return GPZ_ERROR_OFF_BOARD;
    if (from == GPZ_REGIONS_CELL_BLOCKED || to == GPZ_REGIONS_CELL_BLOCKED) return GPZ_ERROR_BLOCKED;
    if (from != GPZ_REGIONS_CELL_OCCUPIED) return GPZ_ERROR_EMPTY_CELL;
    if (to != GPZ_REGIONS_CELL_FREE && !stays) return GPZ_ERROR_OCCUPIED;
    regions_model_mark(model, move.from, GPZ_REGIONS_CELL_FREE);
    return regions_model_mark(model, move.to, GPZ_REGIONS_CELL_OCCUPIED);
}

gpz_status regions_model_block(regions_model *model, gpz_point cell, bool blocked)
{
    int32_t old = regions_model_get(model, cell);
    if (old < 0) return old;
    if (blocked || old == GPZ_REGIONS_CELL_BLOCKED)
        model->cells[regions_model_place(model, cell)] = blocked ? GPZ_REGIONS_CELL_BLOCKED : GPZ_REGIONS_CELL_OCCUPIED;
    return GPZ_OK;
}

int32_t regions_model_add(regions_model *model, gpz_rect area)
{
    model->regions[model->count].exists = true;
    model->regions[model->count].area = area;
    model->regions[model->count].weight = 1;
    return model->count++;
}

void regions_model_resize(regions_model *model, gpz_rect board)
{
    for (int32_t place = 0; place < REGIONS_MODEL_CELLS; place++)
        if (regions_model_get(model, regions_model_cell(model, place)) < 0) model->cells[place] = GPZ_REGIONS_CELL_FREE;
    model->board = board;
}

static bool fits(const regions_model *model, regions_wish wish, gpz_point corner, int32_t region)
{
    if (!inside(model->board, (int64_t)corner.x + wish.width - 1, (int64_t)corner.y + wish.height - 1)) return false;
    for (int32_t y = 0; y < wish.height; y++)
        for (int32_t x = 0; x < wish.width; x++)
            if (!regions_model_is_free_in(model, region, (gpz_point){corner.x + x, corner.y + y})) return false;
    return !wish.filter || wish.filter(wish.user, corner);
}

static bool ignores_regions(const regions_model *model, regions_wish wish)
{
    return wish.region == GPZ_REGIONS_ANY && model->distribution == GPZ_REGIONS_DISTRIBUTION_CELL;
}

static int32_t share_of(const regions_model *model, regions_wish wish, int32_t region)
{
    if (wish.region != GPZ_REGIONS_ANY) return region == wish.region;
    return model->distribution == GPZ_REGIONS_DISTRIBUTION_WEIGHT ? model->regions[region].weight : 1;
}

int32_t regions_model_chances(const regions_model *model, regions_wish wish, double chances[REGIONS_MODEL_CELLS])
{
    for (int32_t place = 0; place < REGIONS_MODEL_CELLS; place++) chances[place] = 0;
    for (int32_t region = 0; region < model->count; region++) {
        int32_t places[REGIONS_MODEL_CELLS], count = 0;
        for (int32_t place = 0; place < REGIONS_MODEL_CELLS; place++)
            if (fits(model, wish, regions_model_cell(model, place), region)) places[count++] = place;
        for (int32_t i = 0; i < count; i++)
            chances[places[i]] =
                ignores_regions(model, wish) ? 1 : chances[places[i]] + (double)share_of(model, wish, region) / count;
    }
    double total = 0;
    int32_t possible = 0;
    for (int32_t place = 0; place < REGIONS_MODEL_CELLS; place++) total += chances[place];
    for (int32_t place = 0; place < REGIONS_MODEL_CELLS && total > 0; place++) {
        chances[place] /= total;
        possible += chances[place] > 0;
    }
    return possible;
}

bool regions_model_allows(const regions_model *model, regions_wish wish, gpz_point corner, int32_t region)
{
    if (region < 0 || region >= model->count) return false;
    for (int32_t lower = 0; lower < region && ignores_regions(model, wish); lower++)
        if (fits(model, wish, corner, lower)) return false;
    return share_of(model, wish, region) > 0 && fits(model, wish, corner, region);
}
