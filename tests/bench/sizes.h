/* Each game's usual board, and boards of about 10 and 100 times its cells. Onet's largest is its limit. */
#ifndef TESTS_BENCH_SIZES_H
#define TESTS_BENCH_SIZES_H

#include "bench/plain.h"

enum { SIZES = 3 };

typedef struct board_size {
    int32_t width, height;
} board_size;

static const board_size match3_sizes[SIZES] = {{MATCH3_SIDE, MATCH3_SIDE}, {27, 30}, {90, 90}};
static const board_size onet_sizes[SIZES] = {{ONET_WIDTH, ONET_HEIGHT}, {48, 30}, {62, 62}};
static const board_size map_sizes[SIZES] = {{MAP_SIDE, MAP_SIDE}, {202, 202}, {640, 640}};

#endif
