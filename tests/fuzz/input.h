/* Turns a fuzzer's bytes into arguments: mostly valid ones, and now and then one that is just wrong or extreme. Past
 * the end every byte is 0. */
#ifndef TESTS_FUZZ_INPUT_H
#define TESTS_FUZZ_INPUT_H

#include <gridpuzzle/base.h>

typedef struct fuzz_input {
    const uint8_t *next, *end;
} fuzz_input;

/* From 0 to `count - 1`, where `count` is at most 256. */
int32_t take_choice(fuzz_input *input, int32_t count);

/* Usually from `low` to `high`, which span at most 224 values. */
int32_t take_number(fuzz_input *input, int32_t low, int32_t high);

/* Usually inside `area`. */
gpz_point take_point(fuzz_input *input, gpz_rect area);
gpz_move take_move(fuzz_input *input, gpz_rect area);

/* Any bytes, with a final zero. */
enum { TITLE_BUFFER = GPZ_MAX_TITLE + 2 };
void take_title(fuzz_input *input, char title[TITLE_BUFFER]);

/* Fills `bytes` with the noise of a seed, and returns it as an input. */
fuzz_input noise_input(uint64_t seed, uint8_t *bytes, int32_t length);

#endif
