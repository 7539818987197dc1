/* The convention of every call that fills a caller's list. */
#ifndef GPZ_BASE_LISTS_H
#define GPZ_BASE_LISTS_H

#include <stdbool.h>
#include <stdint.h>

/* A list may be NULL only when it has no room. */
static inline bool gpz_list_is_valid(const void *entries, int32_t capacity)
{
    return entries ? capacity >= 0 : capacity == 0;
}

#endif
