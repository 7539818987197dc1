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

/* Where 16 bits are enough, a list takes half the memory. That pays for the cover index of a thin region. */
static inline bool gpz_free_list_is_narrow(int32_t size)
{
    return size <= UINT16_MAX + 1;
}

static inline size_t gpz_free_list_bytes(int32_t size)
{
    return 2 * (size_t)size * (gpz_free_list_is_narrow(size) ? sizeof(uint16_t) : sizeof(int32_t));
}

/* Asks for all the memory of a list of up to 64 cells, and for parts of a longer one. */
GPZ_INLINE void gpz_free_list_prefetch(const gpz_free_list *list)
{
    const char *bytes = list->numbers;
    size_t last = gpz_free_list_bytes(list->size) - 1;
    GPZ_REGIONS_PREFETCH(bytes);
    GPZ_REGIONS_PREFETCH(bytes + last / 4);
    GPZ_REGIONS_PREFETCH(bytes + last / 2);
    GPZ_REGIONS_PREFETCH(bytes + last - last / 4);
    GPZ_REGIONS_PREFETCH(bytes + last);
}

GPZ_INLINE int32_t gpz_free_list_get(const gpz_free_list *list, int32_t at)
{
    if (gpz_free_list_is_narrow(list->size)) return ((const uint16_t *)list->numbers)[at];
    return ((const int32_t *)list->numbers)[at];
}

GPZ_INLINE void gpz_free_list_place(gpz_free_list *list, int32_t slot, int32_t cell)
{
    int32_t size = list->size;
    if (gpz_free_list_is_narrow(size)) {
        uint16_t *numbers = list->numbers;
        numbers[slot] = (uint16_t)cell;
        numbers[size + cell] = (uint16_t)slot;
    } else {
        int32_t *numbers = list->numbers;
        numbers[slot] = cell;
        numbers[size + cell] = slot;
    }
}

GPZ_INLINE void gpz_free_list_append(gpz_free_list *list, int32_t cell)
{
    gpz_free_list_place(list, list->count++, cell);
}

/* The last cell takes the place of the one that leaves. */
GPZ_INLINE void gpz_free_list_remove(gpz_free_list *list, int32_t cell)
{
    int32_t last = gpz_free_list_get(list, --list->count);
    gpz_free_list_place(list, gpz_free_list_get(list, list->size + cell), last);
}

#endif
