/* Every Criterion test file includes this and declares its suites with SUITE. */
#ifndef TESTS_SUPPORT_SUITE_H
#define TESTS_SUPPORT_SUITE_H

#include <criterion/criterion.h>
#include <gridpuzzle/gridpuzzle.h>
#include <stdlib.h>

/* The timeout only catches hangs. It is the same everywhere because Criterion loses mixed ones in parallel runs. */
#define SUITE(name) TestSuite(name, .timeout = 600)

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* Criterion sends a message for each assertion that passes, so these call it on failure alone: loops stay fast. */
#define CHECK(condition) check_at((condition), #condition, __FILE__, __LINE__)
#define CHECK_EQ(actual, expected) check_equal_at((int64_t)(actual), (int64_t)(expected), #actual, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_EQ(call, GPZ_OK)

/* Seeded property tests multiply their rounds by this: GPZ_TEST_SCALE, or 1. */
static inline int32_t test_scale(void)
{
    const char *text = getenv("GPZ_TEST_SCALE");
    long scale = text ? strtol(text, NULL, 10) : 1;
    return scale >= 1 && scale <= 10000 ? (int32_t)scale : 1;
}

static inline void check_at(bool holds, const char *text, const char *file, int line)
{
    if (holds) return;
    cr_assert_fail("%s:%d: %s does not hold", file, line, text);
    abort(); /* not reached, which the static analyser cannot see */
}

static inline void check_equal_at(int64_t actual, int64_t expected, const char *text, const char *file, int line)
{
    if (actual == expected) return;
    cr_assert_fail("%s:%d: %s is %lld, not %lld", file, line, text, (long long)actual, (long long)expected);
    abort();
}

#endif
