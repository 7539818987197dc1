/* An allocator that counts, can refuse one chosen request, and aborts if it is told a block's size wrongly. */
#ifndef TESTS_SUPPORT_TEST_ALLOCATOR_H
#define TESTS_SUPPORT_TEST_ALLOCATOR_H

#include <gridpuzzle/base.h>
#include <stdbool.h>

typedef struct test_memory {
    int64_t requests; /* allocations and reallocations so far, refused ones too */
    int64_t refuse;   /* the number of the request to refuse, from 1; 0 refuses none */
    size_t live_bytes, peak_bytes;
} test_memory;

gpz_allocator test_allocator(test_memory *memory);

/* Refuses the nth request from now, counting from 1. */
void test_memory_refuse(test_memory *memory, int64_t nth);

/* Whether that request came. Either way, none is refused afterwards. */
bool test_memory_did_refuse(test_memory *memory);

#endif
