/* Files that a release wrote or accepted. Neither they nor their rows here ever change; a new format adds its own. The
 * suite runs from the project's root. */
#include "compatibility/kept_game.h"
#include "support/suite.h"

#include <stdio.h>

SUITE(compatibility);

enum { TURNS = 10 };

/* A hash covers the whole state, so the first proves that a file opens whole, and the second that it plays on alike. */
static const struct {
    const char *name;
    uint64_t opened;
    int32_t turns;
    uint64_t played;
} fixtures[] = {
    {"format-1/match3-at-rest.save", UINT64_C(0xe04b83f3eeeb0abc), 10, UINT64_C(0x57b3edb9fc82a68a)},
    {"format-1/match3-before-a-strike.save", UINT64_C(0xb8aa7fe2f06d9fad), 10, UINT64_C(0x0e3fe41f22d666d0)},
    {"format-1/match3-before-falling.save", UINT64_C(0xcd05f55929b6f8af), 10, UINT64_C(0x96eb2d636890f00b)},
    {"format-1/match3-before-the-swap.save", UINT64_C(0x7fd9f6368a25885e), 10, UINT64_C(0x96eb2d636890f00b)},
    {"format-1/match3-every-key.txt", UINT64_C(0xc3a92666c9f7c588), 10, UINT64_C(0x8cff4118ef097d59)},
    {"format-1/match3-no-grid.txt", UINT64_C(0xff77ddebb755c0b7), 10, UINT64_C(0x51e65dad7664ddb5)},
    {"format-1/onet-every-key.txt", UINT64_C(0xc7f6f7542158a2bb), 7, UINT64_C(0x1810dc878f1f691a)},
    {"format-1/onet-in-play.save", UINT64_C(0x1276a16175108240), 6, UINT64_C(0x1810dc878f1f691a)},
    {"format-1/onet-spreadsheet-utf16.csv", UINT64_C(0xf4bd776ce16e745d), 7, UINT64_C(0x81bc3dc5bfb6b3f9)},
    {"format-1/regions-every-key.txt", UINT64_C(0x2ce4289fc8a9c49a), 10, UINT64_C(0x776a056c514ccfe1)},
    {"format-1/regions-in-play.save", UINT64_C(0x9f0010669d816192), 10, UINT64_C(0x83b60b2a17e0e44d)},
};

static kept_game open_fixture(const char *name)
{
    char path[128];
    uint8_t bytes[4096];
    snprintf(path, sizeof path, "tests/compatibility/%s", name);
    FILE *file = fopen(path, "rb");
    CHECK(file != NULL);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    CHECK(fclose(file) == 0 && length < sizeof bytes);
    kept_game game;
    gpz_status status = kept_game_open(&game, bytes, (int32_t)length);
    cr_assert_eq(status, GPZ_OK, "%s: %s", name, gpz_status_text(status));
    return game;
}

Test(compatibility, released_levels_and_saves_open_whole_and_play_on_as_they_did)
{
    for (int32_t i = 0; i < COUNT_OF(fixtures); i++) {
        const char *name = fixtures[i].name;
        kept_game game = open_fixture(name);
        cr_expect_eq(kept_game_hash(&game), fixtures[i].opened, "%s opens as another state", name);
        cr_expect_eq(kept_game_play(&game, TURNS), fixtures[i].turns, "%s plays another number of turns", name);
        cr_expect_eq(kept_game_hash(&game), fixtures[i].played, "%s plays on to another state", name);
        kept_game_close(&game);
    }
}
