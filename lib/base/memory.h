/* All memory of the library passes through here, to the allocator of the handle that needs it. */
#ifndef GPZ_BASE_MEMORY_H
#define GPZ_BASE_MEMORY_H

#include <gridpuzzle/base.h>

/* Copies the caller's allocator, or malloc's for NULL. GPZ_ERROR_ARGUMENT if it has no function. */
gpz_status gpz_choose_allocator(const gpz_allocator *given, gpz_allocator *chosen);

/* NULL means that the allocator refused. Sizes must not be 0. */
void *gpz_allocate(const gpz_allocator *allocator, size_t size);
void *gpz_allocate_zeroed(const gpz_allocator *allocator, size_t size);

/* On failure the old block is still valid. `block` may be NULL, with an `old_size` of 0. */
void *gpz_reallocate(const gpz_allocator *allocator, void *block, size_t old_size, size_t new_size);

/* Does nothing for NULL. `allocator` may lie inside the block. */
void gpz_release(const gpz_allocator *allocator, void *block, size_t size);

#endif
