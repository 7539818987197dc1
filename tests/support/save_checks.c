#include "support/save_checks.h"

#include "support/suite.h"

#include <string.h>

static const uint8_t flips[] = {0x01, 0x02, 0x04, 0x10, 0x40, 0x80, 0xff};

/* From a block of the exact size, so that a sanitizer sees a read past the end. */
static gpz_status load_exactly(const test_save *save, int32_t length, save_loader load)
{
    uint8_t *bytes = malloc(length > 0 ? (size_t)length : 1);
    if (!bytes) abort();
    memcpy(bytes, save->bytes, (size_t)length);
    gpz_status status = load(bytes, length);
    free(bytes);
    return status;
}

static gpz_status load_with_header_byte(const test_save *save, int32_t at, int32_t value, save_loader load)
{
    test_save forged = *save;
    forged.bytes[at] = (uint8_t)value;
    reseal_save(forged.bytes, forged.length);
    return load_exactly(&forged, forged.length, load);
}

void check_damaged_saves_are_refused(const test_save *save, save_loader load)
{
    CHECK(save->length > 0 && save->length < TEST_SAVE_CAPACITY);
    CHECK_OK(load_exactly(save, save->length, load));
    for (int32_t length = 0; length < save->length; length++)
        CHECK_EQ(load_exactly(save, length, load), GPZ_ERROR_TRUNCATED);

    test_save altered = *save;
    altered.bytes[save->length] = 0;
    CHECK_EQ(load_exactly(&altered, save->length + 1, load), GPZ_ERROR_CORRUPT);
    for (int32_t at = 0; at < save->length; at++) {
        for (int32_t i = 0; i < COUNT_OF(flips); i++) {
            altered.bytes[at] = save->bytes[at] ^ flips[i];
            CHECK_EQ(load_exactly(&altered, save->length, load),
                     at < TEST_SAVE_MAGIC_SIZE ? GPZ_ERROR_NOT_A_SAVE : GPZ_ERROR_CORRUPT);
        }
        altered.bytes[at] = save->bytes[at];
    }

    int32_t other_game = save->bytes[TEST_SAVE_GAME_AT] % GPZ_GAME_REGIONS + 1;
    CHECK_EQ(load_with_header_byte(save, TEST_SAVE_GAME_AT, other_game, load), GPZ_ERROR_WRONG_GAME);
    CHECK_EQ(load_with_header_byte(save, TEST_SAVE_VERSION_AT, 2, load), GPZ_ERROR_NEWER_FORMAT);
    SAVE_SET(&altered, UINT16_MAX, 1);
    CHECK_EQ(load_exactly(&altered, altered.length, load), GPZ_ERROR_NEWER_FORMAT);
}

int32_t check_forged_saves_are_safe(const test_save *save, save_loader load)
{
    CHECK(save->length > 0 && save->length <= TEST_SAVE_CAPACITY);
    test_save forged = *save;
    int32_t loaded = 0;
    for (int32_t at = TEST_SAVE_HEADER_SIZE; at < save->length - TEST_SAVE_CHECKSUM_SIZE; at++) {
        for (int32_t i = 0; i < COUNT_OF(flips); i++) {
            forged.bytes[at] = save->bytes[at] ^ flips[i];
            reseal_save(forged.bytes, forged.length);
            gpz_status status = load_exactly(&forged, forged.length, load);
            CHECK(status == GPZ_OK || status == GPZ_ERROR_CORRUPT || status == GPZ_ERROR_NEWER_FORMAT ||
                  status == GPZ_ERROR_NO_SAVED_RNG || status == GPZ_ERROR_MEMORY);
            loaded += status == GPZ_OK;
        }
        forged.bytes[at] = save->bytes[at];
    }
    return loaded;
}
