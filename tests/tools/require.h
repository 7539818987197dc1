/* Checks for the plain programs, which run where Criterion does not. A failure ends the program. */
#ifndef TESTS_TOOLS_REQUIRE_H
#define TESTS_TOOLS_REQUIRE_H

#include <gridpuzzle/gridpuzzle.h>
#include <stdio.h>
#include <stdlib.h>

#define LENGTH_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

#define REQUIRE(condition) require_at((condition), #condition, "does not hold", __FILE__, __LINE__)

/* The result of a call that must not fail. */
#define MUST(call) must_at((call), #call, __FILE__, __LINE__)

static inline void require_at(int holds, const char *text, const char *reason, const char *file, int line)
{
    if (holds) return;
    fprintf(stderr, "%s:%d: %s: %s\n", file, line, text, reason);
    exit(1);
}

static inline int32_t must_at(int32_t result, const char *text, const char *file, int line)
{
    require_at(result >= 0, text, gpz_status_text(result), file, line);
    return result;
}

static inline void *must_allocate(int32_t count, size_t size)
{
    void *block = calloc((size_t)count + 1, size);
    REQUIRE(block != NULL);
    return block;
}

#endif
