#include "base/draw.h"
#include "support/suite.h"
#include "support/test_rng.h"

SUITE(rng);

Test(rng, gives_the_reference_sequence_of_pcg32)
{
    const uint32_t expected[] = {0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e};
    gpz_rng raw, reduced;
    gpz_rng_seed(&raw, 42, 54);
    gpz_rng_seed(&reduced, 42, 54);
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        CHECK_EQ(gpz_pcg_next(&raw), expected[i]);
        CHECK_EQ(gpz_rng_below(&reduced, 1000), (expected[i] * UINT64_C(1000)) >> 32);
    }
}

Test(rng, a_large_bound_is_not_biased)
{
    /* Without the redraw, multiples of 3 would come half of the time. */
    gpz_rng rng = seeded_rng(1);
    int32_t multiples = 0;
    for (int32_t i = 0; i < 30000; i++) multiples += gpz_rng_below(&rng, 3U << 30) % 3 == 0;
    CHECK(multiples > 9600 && multiples < 10400);
}

Test(rng, an_all_zero_generator_reaches_every_value)
{
    gpz_rng rng = {0};
    uint32_t seen = 0;
    for (int32_t i = 0; i < 100; i++) seen |= 1U << gpz_rng_below(&rng, 6);
    CHECK_EQ(seen, 0x3f);
}

Test(rng, bounds_0_and_1_do_not_draw)
{
    test_script script = {.values = (const uint32_t[]){5}, .count = 1};
    gpz_rng injected = scripted_rng(&script), built_in = seeded_rng(3), before = built_in;
    for (uint32_t bound = 0; bound < 2; bound++) {
        CHECK_EQ(gpz_rng_below(&injected, bound), 0);
        CHECK_EQ(gpz_rng_below(&built_in, bound), 0);
    }
    CHECK_EQ(script.draws, 0);
    CHECK(same_rng(&built_in, &before));
}

Test(rng, an_injected_draw_is_one_call_reduced_to_the_bound)
{
    test_script script = {.values = (const uint32_t[]){4, UINT32_MAX}, .count = 2};
    gpz_rng rng = scripted_rng(&script);
    CHECK_EQ(gpz_rng_below(&rng, 6), 4);
    CHECK_EQ(gpz_rng_below(&rng, 10), 5);
    CHECK_EQ(script.draws, 2);
    CHECK_EQ(script.last_bound, 10);
}

Test(rng, seeding_replaces_an_injected_generator)
{
    test_script script = {.values = (const uint32_t[]){0}, .count = 1};
    gpz_rng rng = scripted_rng(&script), expected = seeded_rng(7);
    gpz_rng_seed(&rng, 7, 0);
    CHECK(same_rng(&rng, &expected));
}

Test(rng, null_is_harmless)
{
    gpz_rng_seed(NULL, 1, 1);
    CHECK_EQ(gpz_rng_below(NULL, 6), 0);
}
