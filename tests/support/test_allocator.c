#include "support/test_allocator.h"

#include <stdlib.h>
#include <string.h>

typedef union block_header {
    size_t size;
    max_align_t alignment;
} block_header;

static void *resize_and_count(void *user, void *block, size_t old_size, size_t new_size)
{
    test_memory *memory = user;
    block_header *header = block ? (block_header *)block - 1 : NULL;
    if (old_size != (header ? header->size : 0)) abort();
    if (new_size == 0) {
        memory->live_bytes -= old_size;
        free(header);
        return NULL;
    }
    if (++memory->requests == memory->refuse) return NULL;
    header = realloc(header, sizeof *header + new_size);
    if (!header) abort();
    header->size = new_size;
    /* Fresh memory is never zero by luck. */
    if (new_size > old_size) memset((char *)(header + 1) + old_size, 0xa5, new_size - old_size);
    memory->live_bytes += new_size - old_size;
    if (memory->live_bytes > memory->peak_bytes) memory->peak_bytes = memory->live_bytes;
    return header + 1;
}

gpz_allocator test_allocator(test_memory *memory)
{
    return (gpz_allocator){resize_and_count, memory};
}

void test_memory_refuse(test_memory *memory, int64_t nth)
{
    memory->refuse = memory->requests + nth;
}

bool test_memory_did_refuse(test_memory *memory)
{
    bool refused = memory->refuse > 0 && memory->requests >= memory->refuse;
    memory->refuse = 0;
    return refused;
}
