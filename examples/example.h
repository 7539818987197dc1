/* The two chores that the short examples share. */
#ifndef EXAMPLES_EXAMPLE_H
#define EXAMPLES_EXAMPLE_H

#include <gridpuzzle/base.h>

#include <errno.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Passes a result on, and ends the program if it is an error. */
static inline int32_t must(int32_t result)
{
    if (result >= 0) return result;
    fprintf(stderr, "error: %s\n", gpz_status_text(result));
    exit(EXIT_FAILURE);
}

/* The program's one optional argument, or 1. */
static inline uint64_t seed_from_arguments(int argc, char **argv)
{
    if (argc < 2) return 1;
    errno = 0;
    uint64_t seed = strtoull(argv[1], NULL, 10);
    if (argc == 2 && errno == 0 && argv[1][0] && strspn(argv[1], "0123456789") == strlen(argv[1])) return seed;
    fprintf(stderr, "usage: %s [SEED], where SEED is a whole number below 2^64\n", argv[0]);
    exit(2);
}

#endif
