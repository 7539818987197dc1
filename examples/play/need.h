/* Small things that every part of the game needs. */
#ifndef EXAMPLES_PLAY_NEED_H
#define EXAMPLES_PLAY_NEED_H

#include <gridpuzzle/base.h>
#include <stdbool.h>

#define PROGRAM "gridpuzzle-play"
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* Zeroed memory. Without any, it gives the terminal back and ends the program. */
void *need_memory(int count, size_t size);

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamped(int value, int low, int high)
{
    return larger(low, smaller(value, high));
}

static inline bool same_point(gpz_point a, gpz_point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline gpz_point moved_by(gpz_point point, int x, int y)
{
    return (gpz_point){point.x + x, point.y + y};
}

#endif
