/* The test allocator with a cap, so that a few bytes that declare a huge board do not drown the run. */
#ifndef TESTS_FUZZ_MEMORY_H
#define TESTS_FUZZ_MEMORY_H

#include "support/test_allocator.h"

gpz_allocator capped_allocator(test_memory *memory);

#endif
