#include "onet/boards.h"
#include "support/save_checks.h"

SUITE(onet_save);

enum { KEY_BOARD = 2, KEY_TILES = 2301 };

static test_save save_of(const gpz_onet *board, const gpz_rng *rng)
{
    test_save save;
    save.length = gpz_onet_save(board, rng, save.bytes, TEST_SAVE_CAPACITY);
    CHECK(save.length > 0 && save.length <= TEST_SAVE_CAPACITY);
    return save;
}

static test_save save_from(const char *text)
{
    gpz_onet *board = board_from(text);
    test_save save = save_of(board, NULL);
    gpz_onet_destroy(board);
    return save;
}

/* What loads is played to its end beside the model. */
static gpz_status load_and_play(const uint8_t *bytes, int32_t length)
{
    static onet_model model;
    gpz_onet *board;
    gpz_status status = gpz_onet_load(bytes, length, NULL, &board, NULL);
    CHECK_EQ(board != NULL, status == GPZ_OK);
    if (status < 0) return status;
    onet_model_read(&model, board);
    for (gpz_move move; gpz_onet_hint(board, &move) == GPZ_OK;) {
        CHECK_OK(gpz_onet_play(board, move, NULL));
        CHECK_OK(onet_model_play(&model, move));
    }
    CHECK(onet_model_equals(&model, board));
    gpz_onet_destroy(board);
    return status;
}

static gpz_onet *board_with_everything(void)
{
    gpz_onet *board = with_rule_mix(board_from("AB_C/B#AC"), SHIFTS * 2 + GPZ_ONET_SHIFT_RIGHT);
    CHECK_OK(gpz_onet_set_title(with_rule(board, GPZ_ONET_KINDS, 3), "连连看"));
    CHECK_OK(gpz_onet_set_layer(board, GPZ_ONET_LAYER_TAG, at(0, 0), INT32_MAX));
    return board;
}

Test(onet_save, a_loaded_game_goes_on_as_if_never_interrupted)
{
    static onet_model model;
    gpz_rng rng = seeded_rng(17);
    for (int32_t round = 0; round < 2 * RULE_MIXES * test_scale(); round++) {
        gpz_onet *board = with_rule_mix(random_layout(&rng, 8, 6, 8), round), *resumed;
        scatter_pairs(with_rule(board, GPZ_ONET_KINDS, 1 + round % 50), &rng, 6, 90);
        for (gpz_move move, other; gpz_onet_hint(board, &move) == GPZ_OK;) {
            CHECK_OK(gpz_onet_play(board, move, NULL));
            test_save save = save_of(board, &rng);
            gpz_rng resumed_rng;
            CHECK_OK(gpz_onet_load(save.bytes, save.length, NULL, &resumed, &resumed_rng));
            CHECK_EQ(hash_of(resumed), hash_of(board));
            CHECK_EQ(gpz_onet_shuffle(resumed, &resumed_rng, &other, 1), gpz_onet_shuffle(board, &rng, &move, 1));
            onet_model_read(&model, board);
            CHECK(onet_model_equals(&model, resumed) && same_rng(&rng, &resumed_rng));
            CHECK_EQ(gpz_onet_get_rule(resumed, GPZ_ONET_KINDS), 1 + round % 50);
            gpz_onet_destroy(resumed);
        }
        gpz_onet_destroy(board);
    }
}

Test(onet_save, the_sections_are_as_the_manual_says)
{
    test_save built = save_from("."), real = save_from("AA_/#B.");
    SAVE_SET(&built, KEY_BOARD, 3, 2);
    SAVE_SET(&built, GPZ_ONET_LAYER_TERRAIN, GPZ_ONET_TERRAIN_WALL, 1, 0, 4, GPZ_ONET_TERRAIN_GAP, 1);
    SAVE_SET(&built, KEY_TILES, 0, 1, 2, 1, 0, 1, 1, 2, 0, 1);
    CHECK_EQ(built.length, real.length);
    cr_assert_arr_eq(built.bytes, real.bytes, (size_t)real.length);
}

Test(onet_save, keeps_the_title_and_has_a_pinned_hash)
{
    gpz_onet *board = board_with_everything(), *loaded;
    test_save save = save_of(board, NULL);
    CHECK_EQ(gpz_save_game(save.bytes, save.length), GPZ_GAME_ONET);
    CHECK_OK(gpz_onet_load(save.bytes, save.length, NULL, &loaded, NULL));
    cr_assert_str_eq(gpz_onet_title(loaded), "连连看");
    cr_assert_eq(hash_of(loaded), UINT64_C(0xa7d75ca74df53b05), "the hash is 0x%016llx",
                 (unsigned long long)hash_of(loaded));
    gpz_onet_destroy(board);
    gpz_onet_destroy(loaded);
}

Test(onet_save, damaged_and_forged_saves_are_safe)
{
    gpz_onet *board = board_with_everything();
    gpz_rng rng = seeded_rng(1);
    test_save save = save_of(board, &rng);
    check_damaged_saves_are_refused(&save, load_and_play);
    CHECK(check_forged_saves_are_safe(&save, load_and_play) > 0);
    gpz_onet_destroy(board);
}

Test(onet_save, a_state_that_cannot_be_is_corrupt_though_the_checksum_is_right)
{
    const struct {
        int32_t key, count, numbers[4];
    } forgeries[] = {
        {KEY_BOARD, 2, {0, 1}},
        {KEY_BOARD, 2, {2, GPZ_ONET_MAX_SIDE + 1}},
        {KEY_BOARD, 2, {3, 1}}, /* more cells than the tiles cover */
        {GPZ_ONET_MAX_TURNS, 1, {3}},
        {GPZ_ONET_SHIFT, 1, {SHIFTS}},
        {GPZ_ONET_KINDS, 1, {0}},
        {GPZ_ONET_LAYER_TERRAIN, 2, {3, 2}},
        {GPZ_ONET_LAYER_TERRAIN, 2, {GPZ_ONET_TERRAIN_WALL, 2}}, /* under a tile */
        {GPZ_ONET_LAYER_TAG, 4, {-1, 1, 0, 1}},
        {GPZ_ONET_LAYER_TAG, 2, {5, 2}}, /* on an empty cell */
        {KEY_TILES, 2, {GPZ_ONET_MAX_KINDS + 1, 2}},
        {KEY_TILES, 2, {1, 3}},
    };
    for (int32_t i = 0; i < COUNT_OF(forgeries); i++) {
        test_save save = save_from("A.");
        save_set_numbers(&save, forgeries[i].key, forgeries[i].numbers, forgeries[i].count);
        CHECK_EQ(load_and_play(save.bytes, save.length), GPZ_ERROR_CORRUPT);
    }
}
