/* Each function makes every costly call that takes a const handle, and returns a hash of the answers. */
#ifndef TESTS_LIMITS_QUERIES_H
#define TESTS_LIMITS_QUERIES_H

#include "tools/require.h"

uint64_t query_match3(const gpz_match3 *board);
uint64_t query_onet(const gpz_onet *board);
uint64_t query_regions(const gpz_regions *regions);

#endif
