#include "regions/free_list.h"

#include "base/memory.h"

#include <string.h>

gpz_status gpz_free_list_create(const gpz_allocator *allocator, int32_t size, gpz_free_list *list)
{
    *list = (gpz_free_list){size > 0 ? gpz_allocate(allocator, gpz_free_list_bytes(size)) : NULL, size, 0};
    return list->numbers || size == 0 ? GPZ_OK : GPZ_ERROR_MEMORY;
}

void gpz_free_list_destroy(const gpz_allocator *allocator, gpz_free_list *list)
{
    gpz_release(allocator, list->numbers, gpz_free_list_bytes(list->size));
    *list = (gpz_free_list){NULL, 0, 0};
}

void gpz_free_list_copy(gpz_free_list *target, const gpz_free_list *source)
{
    target->count = source->count;
    if (source->count > 0) memcpy(target->numbers, source->numbers, gpz_free_list_bytes(source->size));
}
