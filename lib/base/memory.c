#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *resize_with_malloc(void *user, void *block, size_t old_size, size_t new_size)
{
    (void)user;
    (void)old_size;
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

gpz_status gpz_choose_allocator(const gpz_allocator *given, gpz_allocator *chosen)
{
    if (given && !given->resize) return GPZ_ERROR_ARGUMENT;
    *chosen = given ? *given : (gpz_allocator){resize_with_malloc, NULL};
    return GPZ_OK;
}

void *gpz_allocate(const gpz_allocator *allocator, size_t size)
{
    return gpz_reallocate(allocator, NULL, 0, size);
}

void *gpz_allocate_zeroed(const gpz_allocator *allocator, size_t size)
{
    void *block = gpz_allocate(allocator, size);
    if (block) memset(block, 0, size);
    return block;
}

void *gpz_reallocate(const gpz_allocator *allocator, void *block, size_t old_size, size_t new_size)
{
    return allocator->resize(allocator->user, block, old_size, new_size);
}

void gpz_release(const gpz_allocator *allocator, void *block, size_t size)
{
    if (block) allocator->resize(allocator->user, block, size, 0);
}
