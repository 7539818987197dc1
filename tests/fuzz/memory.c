#include "fuzz/memory.h"

enum { MEMORY_CAP = 256 * 1024 };

static void *resize_within_cap(void *user, void *block, size_t old_size, size_t new_size)
{
    test_memory *memory = user;
    if (new_size > old_size && new_size - old_size > MEMORY_CAP - memory->live_bytes) return NULL;
    return test_allocator(memory).resize(memory, block, old_size, new_size);
}

gpz_allocator capped_allocator(test_memory *memory)
{
    return (gpz_allocator){resize_within_cap, memory};
}
