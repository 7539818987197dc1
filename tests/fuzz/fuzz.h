/* What every part of the fuzzers needs: libFuzzer's entry point, and a check that stops the run. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : broken_promise(__FILE__, __LINE__, #condition))
#define LENGTH_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

static inline _Noreturn void broken_promise(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

/* A block of exactly this size, so that AddressSanitizer sees one byte too many. */
static inline void *exact_block(int32_t count, size_t size)
{
    REQUIRE(count >= 0);
    void *block = malloc(count > 0 ? (size_t)count * size : 1);
    REQUIRE(block);
    return block;
}

#endif
