/* The free cells of one region: a dense list, to pick from, and each cell's slot in it, to remove in constant time.
 * Cells are numbered within the region. The board says which are free, so the slot of any other is never read. */
#ifndef GPZ_REGIONS_FREE_LIST_H
#define GPZ_REGIONS_FREE_LIST_H

#include "regions/hints.h"

#include <gridpuzzle/base.h>
#include <stdbool.h>

typedef struct gpz_free_list {
    void *numbers; /* `size` cells, then `size` slots */
    int32_t size, count;
} gpz_free_list;

/* An empty list with room for `size` cells, which may be 0. */
gpz_status gpz_free_list_create(const gpz_allocator *allocator, int32_t size, gpz_free_list *list);
void gpz_free_list_destroy(const gpz_allocator *allocator, gpz_free_list *list);

/* Between lists of one size. */
void gpz_free_list_copy(gpz_free_list *target, const gpz_free_list *source);

/* The bytes of each number: as few as will do. That keeps small regions in the cache, and pays for the cover index of
 * a thin one. */
static inline size_t gpz_free_list_number_size(int32_t size)
{
    if (GPZ_REGIONS_USUALLY(size > UINT8_MAX + 1 && size <= UINT16_MAX + 1)) return sizeof(uint16_t);
    return size <= UINT8_MAX + 1 ? sizeof(uint8_t) : sizeof(int32_t);
}

static inline size_t gpz_free_list_bytes(int32_t size)
{
    return 2 * (size_t)size * gpz_free_list_number_size(size);
}

GPZ_INLINE int32_t gpz_free_list_get(const gpz_free_list *list, int32_t at)
{
    switch (gpz_free_list_number_size(list->size)) {
    case sizeof(uint8_t): return ((const uint8_t *)list->numbers)[at];
    case sizeof(uint16_t): return ((const uint16_t *)list->numbers)[at];
    default: return ((const int32_t *)list->numbers)[at];
    }
}

GPZ_INLINE void gpz_free_list_set(gpz_free_list list, int32_t at, int32_t number)
{
    switch (gpz_free_list_number_size(list.size)) {
    case sizeof(uint8_t): ((uint8_t *)list.numbers)[at] = (uint8_t)number; break;
    case sizeof(uint16_t): ((uint16_t *)list.numbers)[at] = (uint16_t)number; break;
    default: ((int32_t *)list.numbers)[at] = number;
    }
}

/* By value, so that the compiler need not fear that the first store changed the list. */
GPZ_INLINE void gpz_free_list_place(gpz_free_list list, int32_t slot, int32_t cell)
{
    gpz_free_list_set(list, slot, cell);
    gpz_free_list_set(list, list.size + cell, slot);
}

/* Returns whether the list was empty. */
GPZ_INLINE bool gpz_free_list_append(gpz_free_list *list, int32_t cell)
{
    int32_t slot = list->count++;
    gpz_free_list_place(*list, slot, cell);
    return slot == 0;
}

/* The last cell takes the place of the one that leaves. Returns whether the list is now empty. */
GPZ_INLINE bool gpz_free_list_remove(gpz_free_list *list, int32_t cell)
{
    int32_t last_slot = --list->count;
    gpz_free_list_place(*list, gpz_free_list_get(list, list->size + cell), gpz_free_list_get(list, last_slot));
    return last_slot == 0;
}

#endif
