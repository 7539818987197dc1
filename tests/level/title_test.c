/* Titles, and the first line that may be one. */
#include "level/any_level.h"

#include <stdio.h>
#include <string.h>

SUITE(title);

static void expect_title_above(const char *line, const char *level_text, const char *title)
{
    char text[1024];
    snprintf(text, sizeof text, "%s\n%s", line, level_text);
    any_level level = level_from(ONET, text), expected = level_from(ONET, level_text);
    CHECK_OK(gpz_onet_set_title(expected.onet, title));
    expect_same_level(level, expected);
    destroy_any(level);
    destroy_any(expected);
}

static void expect_title(const char *line, const char *title)
{
    expect_title_above(line, "1,2,3\n3,2,1\n", title);
}

Test(title, a_line_in_any_script_above_it_all_is_the_title)
{
    static const char *const titles[] = {
        "Meadow",       "Level 1",   "My first level",   "Level 12: The meadow", "Hello, world", "Size matters",
        "Уровень 1",    "第一关",    "第 1 关：开始",    "ステージ１",           "المستوى ١",    "Επίπεδο ένα",
        "Café au lait", "레벨 하나", "# My first level", "Part two: The return", "Game over",    "\U0001F34E Orchard",
    };
    static const char *const levels[] = {"1,2,3,4\n4,3,2,1\n", "A B C D\nD C B A\n", "ABC\nCBA\n",
                                         "\n?????????\n",      "size: 4x4\n",        "game: onet\nABCDEF\n",
                                         "grid:\n1 1\n",       "A B\nB A\n",         "1 2 3\n"};
    for (int32_t i = 0; i < COUNT_OF(titles); i++)
        for (int32_t j = 0; j < COUNT_OF(levels); j++) expect_title_above(titles[i], levels[j], titles[i]);
}

Test(title, loses_its_padding_quotes_and_comment)
{
    expect_title("Level 1,,", "Level 1");
    expect_title("\"Hello, \"\"world\"\"\",,", "Hello, \"world\"");
    expect_title("\"\",\"Meadow\",\"\"", "Meadow");
    expect_title("Meadow\tby Ann // draft", "Meadow by Ann");
    expect_title("title:  Hello, world ;;", "Hello, world");
    expect_title("title,\"Hello, world\",,// draft", "Hello, world");
    expect_title("\"title: Hello, world\",,", "Hello, world");
    expect_title("\"title: \"\" spaced, \"\"\",,", " spaced, ");
    expect_title("\"title:\",\"Meadow\"", "Meadow");
    expect_title("title:", "");
}

Test(title, keeps_what_only_looks_like_syntax)
{
    expect_title("title: AC//DC: size = 3", "AC//DC: size = 3");
    expect_title("title: \"Hi\" there", "\"Hi\" there");
    expect_title("title: \"Unclosed", "\"Unclosed");
    expect_title("title: 1 2 3", "1 2 3");
    expect_title("title: Love \u2764\ufe0f,,", "Love \u2764\ufe0f");
    expect_title("title: a\u00a0b\uff01", "a\u00a0b\uff01");
}

Test(title, the_key_wins_over_a_title_line)
{
    expect_title_above("Exported sheet", "title: Meadow\n1 1\n", "Meadow");
}

Test(title, a_first_line_that_reads_as_a_row_is_a_row)
{
    expect_same_text_level(ONET, "Bad\nABC\n", "2 1 4\n1 2 3\n");
    expect_same_text_level(ONET, "TAG\nABC\n", "20 1 7\n1 2 3\n");
    expect_same_text_level(ONET, "I a m\n\nA B C\n", "9 1 13\n1 2 3\n");
    expect_same_text_level(ONET, "Meadow", "13 5 1 4 15 23\n");
    expect_same_text_level(ONET, "ABBA\nsize: 4x1\n", "1 2 2 1\n");
}

Test(title, one_that_could_be_a_mistyped_row_is_an_error)
{
    expect_mistake(ONET, "1 2 $\n1 2 3\n", 1, 5, "unknown symbol \"$\" in what could be the top row");
    expect_mistake(ONET, "1,two,3\n1,2,3\n", 1, 3, "\"two\"");
    expect_mistake(ONET, "NaN,2\n1,2\n", 1, 1, "\"NaN\"");
    expect_mistake(ONET, "AB C\nA B C\n", 1, 1, "\"AB\"");
    expect_mistake(ONET, "AB$D\nABCD\n", 1, 3, "\"$\"");
    expect_mistake(ONET, "ABC DEF\nABCDEF\n", 1, 1, "\"ABC\"");
    expect_mistake(ONET, "ABC\nA B C\n", 1, 1, "\"ABC\"");
    expect_mistake(ONET, "1.5,2.5\n1,2\n", 1, 1, "\"1.5\"");
    expect_mistake(ONET, "\u0410\u0412\u0421\nABC\n", 1, 1, "put \"title:\" before the line");
    expect_mistake(ONET, "\u0436 \u0444 \u044f\nA B C\n", 1, 1, "top row");
    expect_mistake(ONET, "AB\nABCDE\n", 1, 3, "short row: it has 2 of 5");
    expect_mistake(ONET, "Hello\nABCD\n", 1, 1, "long row: it has 5 cells, not 4");
    expect_mistake(ONET, "A B\nkinds: 2\nA B\n", 1, 1, "stands apart from the grid");
}

Test(title, a_mistyped_key_is_no_title)
{
    expect_mistake(MATCH3, "kindz: 5\nABC\n", 1, 1, "did you mean \"kinds\"");
    expect_mistake(MATCH3, "kindz,5\nABC\n", 1, 1, "did you mean \"kinds\"");
    expect_mistake(MATCH3, "difficulty: very hard\nABC\n", 1, 1, "put \"title:\" before it");
    expect_mistake(MATCH3, "turn count: 20 or so\nABC\n", 1, 1, "unknown key \"turn count\"");
    expect_mistake(MATCH3, "fall direction: up\nABC\n", 1, 1, "unknown key");
    expect_mistake(MATCH3, "move limit 20\nABC\n", 1, 1, "\"move limit\" has no colon");
    expect_mistake(MATCH3, "gravity up\nABC\n", 1, 1, "has no colon");
    expect_mistake(MATCH3, "game onet\nABC\n", 1, 1, "has no colon");
    expect_mistake(MATCH3, "kindz 5\nABC\n", 1, 1, "did you mean \"kinds\"");
    expect_mistake(MATCH3, "turns,20\nABC\n", 1, 1, "unknown key \"turns\"");
}

Test(title, the_longest_is_kept_and_a_longer_one_is_refused)
{
    char *longest = repeated_text("title: ", "x", GPZ_MAX_TITLE, "\n??\n");
    any_level level = level_from(ONET, longest);
    CHECK_EQ(strlen(title_of(level)), GPZ_MAX_TITLE);
    destroy_any(level);
    free(longest);

    char *texts[] = {repeated_text("title: ", "x", GPZ_MAX_TITLE + 1, "\n??\n"),
                     repeated_text("\"title:", "\u6797", 2000, "\"\n??\n")};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        expect_refusal(ONET, texts[i], (int32_t)strlen(texts[i]), GPZ_ERROR_LIMIT, 1, 8, "limit of 255 bytes");
        free(texts[i]);
    }
}
