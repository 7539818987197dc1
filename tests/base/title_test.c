#include "base/title.h"
#include "support/suite.h"

#include <string.h>

SUITE(title);

Test(title, takes_any_script)
{
    gpz_title title;
    CHECK_OK(gpz_title_set(&title, "Été 连连看 🍬"));
    cr_assert_str_eq(title.text, "Été 连连看 🍬");
}

Test(title, refuses_broken_text_and_keeps_the_old_one)
{
    const char *const broken[] = {NULL,       "two\nlines",   "\x1b[2J",         "\x80", "\xc3", "\xc3(",
                                  "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    gpz_title title = {"old"};
    for (int32_t i = 0; i < COUNT_OF(broken); i++) CHECK_EQ(gpz_title_set(&title, broken[i]), GPZ_ERROR_ARGUMENT);
    cr_assert_str_eq(title.text, "old");
}

Test(title, has_a_limit)
{
    char text[GPZ_MAX_TITLE + 2] = {0};
    gpz_title title;
    memset(text, 'a', GPZ_MAX_TITLE + 1);
    CHECK_EQ(gpz_title_set(&title, text), GPZ_ERROR_LIMIT);
    CHECK_OK(gpz_title_set(&title, text + 1));
}
