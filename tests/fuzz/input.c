#include "fuzz/input.h"

#include "fuzz/fuzz.h"
#include "support/test_rng.h"

enum { USUAL_BYTES = 224 };

int32_t take_choice(fuzz_input *input, int32_t count)
{
    return input->next < input->end ? *input->next++ % count : 0;
}

static int32_t saturated(int64_t value)
{
    return value < INT32_MIN ? INT32_MIN : value > INT32_MAX ? INT32_MAX : (int32_t)value;
}

int32_t take_number(fuzz_input *input, int32_t low, int32_t high)
{
    const int64_t unusual[] = {
        (int64_t)low - 1, (int64_t)high + 1, 0, -1, 255, 256, 1000, 4095, 65535, 65536, 1000000, INT32_MIN,
        INT32_MAX,        INT32_MAX - 1,     2, 64};
    int32_t byte = take_choice(input, 256);
    if (byte >= USUAL_BYTES) return saturated(unusual[byte % LENGTH_OF(unusual)]);
    return (int32_t)(low + byte % ((int64_t)high - low + 1));
}

gpz_point take_point(fuzz_input *input, gpz_rect area)
{
    int32_t x = take_number(input, area.min.x, area.max.x);
    return (gpz_point){x, take_number(input, area.min.y, area.max.y)};
}

gpz_move take_move(fuzz_input *input, gpz_rect area)
{
    gpz_point from = take_point(input, area);
    gpz_rect around = {{saturated((int64_t)from.x - 1), saturated((int64_t)from.y - 1)},
                       {saturated((int64_t)from.x + 1), saturated((int64_t)from.y + 1)}};
    return (gpz_move){from, take_point(input, take_choice(input, 2) ? area : around)};
}

void take_title(fuzz_input *input, char title[TITLE_BUFFER])
{
    int32_t length = take_number(input, 0, 12);
    if (length < 0 || length >= TITLE_BUFFER) length = 0;
    for (int32_t i = 0; i < length; i++) title[i] = (char)take_choice(input, 256);
    title[length] = '\0';
}

fuzz_input noise_input(uint64_t seed, uint8_t *bytes, int32_t length)
{
    gpz_rng rng = seeded_rng(seed);
    for (int32_t i = 0; i < length; i++) bytes[i] = (uint8_t)gpz_rng_below(&rng, 256);
    return (fuzz_input){bytes, bytes + length};
}
