/* Clone and copy. */
#include "regions/controller.h"

/* Whether the two have one board and the same regions, and so need the same memory. */
static bool copy_has_same_map(const gpz_regions *a, const gpz_regions *b)
{
    if (!gpz_rect_equals(a->board, b->board) || a->index_count != b->index_count) return false;
    for (int32_t index = 0; index < a->index_count; index++) {
        const gpz_region *ours = &a->all[index], *theirs = &b->all[index];
        if (ours->exists != theirs->exists || !gpz_rect_equals(ours->area, theirs->area)) return false;
    }
    return true;
}

static void copy_onto_same_map(gpz_regions *target, const gpz_regions *source)
{
    for (int32_t i = 0; i < source->grid.count; i++) {
        const gpz_tile *from = &source->grid.tiles[i];
        gpz_tile *to = &target->grid.tiles[i];
        to->free = from->free;
        to->blocked = from->blocked;
        to->pool = from->pool;
    }
    target->free_count = source->free_count;
    target->pool_count = source->pool_count;
    for (int32_t index = 0; index < source->index_count; index++)
        gpz_free_list_copy(&target->all[index].free, &source->all[index].free);
    gpz_regions_copy_settings(target, source);
}

static gpz_status copy_to_new(const gpz_regions *source, const gpz_allocator *allocator, gpz_regions **out)
{
    gpz_status status = gpz_regions_create_like(source, source->board, allocator, out);
    if (status == GPZ_OK) copy_onto_same_map(*out, source);
    return status;
}

gpz_status gpz_regions_clone(const gpz_regions *source, gpz_regions **out)
{
    if (out) *out = NULL;
    if (!source || !out) return GPZ_ERROR_ARGUMENT;
    return copy_to_new(source, &source->allocator, out);
}

gpz_status gpz_regions_copy(gpz_regions *target, const gpz_regions *source)
{
    if (!target || !source) return GPZ_ERROR_ARGUMENT;
    if (target->box.width != source->box.width || target->box.height != source->box.height)
        return GPZ_ERROR_SIZE_MISMATCH;
    if (copy_has_same_map(target, source)) {
        if (target != source) copy_onto_same_map(target, source);
        return GPZ_OK;
    }
    gpz_regions *fresh;
    gpz_status status = copy_to_new(source, &target->allocator, &fresh);
    if (status == GPZ_OK) gpz_regions_replace(target, fresh);
    return status;
}
