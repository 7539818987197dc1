#ifndef GPZ_BASE_UTF8_H
#define GPZ_BASE_UTF8_H

#include <stdbool.h>
#include <stdint.h>

/* Reads the character at `*at`, which is below `length`, and moves past it. Bytes that are not the shortest form of a
 * Unicode character give -1 and move on by one. */
int32_t gpz_utf8_next(const char *text, int32_t length, int32_t *at);

static inline bool gpz_is_control(int32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

#endif
