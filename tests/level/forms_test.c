/* The many ways in which people and spreadsheets write one board. */
#include "level/any_level.h"

#include <string.h>

SUITE(forms);

static void expect_bytes_give(const char *text, int32_t length, int32_t width, int32_t height, const int32_t *top_first)
{
    any_level level = level_from_bytes(ONET, text, length);
    if (gpz_onet_width(level.onet) != width || gpz_onet_height(level.onet) != height || *title_of(level))
        cr_assert_fail("%s\n-- is read as --\n%s", text, text_of(level));
    for (int32_t i = 0; i < width * height; i++)
        CHECK_EQ(gpz_onet_get(level.onet, (gpz_point){i % width, height - 1 - i / width}), top_first[i]);
    destroy_any(level);
}

static const int32_t the_board[] = {1, 2, 3, 3, 0, 1};

static void expect_the_board(const char *text)
{
    expect_bytes_give(text, (int32_t)strlen(text), 3, 2, the_board);
}

static void expect_the_keys(const char *text)
{
    expect_same_text_level(MATCH3, text, "game: match3\nsize: 3x2\nkinds: 4\nmove_limit: 20\nweights: 1 2 3 4\n");
}

Test(forms, a_bare_grid_is_a_level_of_each_game)
{
    expect_the_board("1 2 3\n3 . 1\n");
    any_level match3 = level_from(MATCH3, "1 2 3\n3 . 1\n"), regions = level_from(REGIONS, "1 2 3\n3 . 1\n");
    CHECK_EQ(gpz_match3_get(match3.match3, (gpz_point){0, 0}), 3);
    CHECK_EQ(gpz_regions_get(regions.regions, (gpz_point){1, 0}), GPZ_REGIONS_CELL_FREE);
    destroy_any(match3);
    destroy_any(regions);
}

Test(forms, a_letter_is_its_place_in_the_alphabet_in_either_case)
{
    expect_the_board("A B C\nC . A\n");
    expect_the_board("a B 3\nc . 1\n");
    expect_same_text_level(ONET, "Z z\n", "26 26\n");
}

Test(forms, a_dot_a_zero_and_a_blank_field_are_empty)
{
    expect_the_board("1 2 3\n3 0 1\n");
    expect_the_board("1,2,3\n3,,1\n");
    expect_the_board("1;2;3\n3; ;1\n");
    expect_the_board("1\t2\t3\n3\t\t1\n");
    expect_the_board("\"1\" \"2\" \"3\"\n\"3\" \"\" \"1\"\n");
    expect_same_text_level(ONET, "1,2,\n,2,1\n", "1 2 .\n. 2 1\n");
    expect_same_text_level(ONET, "12,,\n,12,\n,,3\n", "12 . .\n. 12 .\n. . 3\n");
}

Test(forms, cells_are_split_by_spaces_tabs_commas_or_semicolons)
{
    expect_the_board("1   2 3\n3 .     1\n");
    expect_the_board("1\t2\t3\n3\t.\t1\n");
    expect_the_board("1,2,3\n3,.,1\n");
    expect_the_board("1;2;3\n3;.;1\n");
    expect_the_board("1, 2,\t3\n3 , . , 1\n");
    expect_the_board("1 2\t3\n3\t. 1\n");
    expect_the_board("1,2,3\n3 . 1\n");
}

Test(forms, single_characters_need_no_separator)
{
    expect_the_board("ABC\nC.A\n");
    expect_the_board("123\n301\n");
    expect_the_board("123\n3.1\n");
    expect_the_board("  abc \n  c.a\n");
}

Test(forms, whole_rows_may_sit_in_one_column_of_a_spreadsheet)
{
    expect_the_board("ABC,,\nC.A,,\n");
    expect_the_board(",\"ABC\"\n,\"C.A\"\n");
    expect_the_board("1 2 3,,\n\"3 . 1\",,\n");
    expect_the_board("size,3,2\n123,,\n3.1,,\n");
}

Test(forms, a_size_or_a_name_shows_that_a_row_is_one_cell)
{
    const char *column = "size: 1x2\n12\n3.0\n";
    expect_bytes_give(column, (int32_t)strlen(column), 1, 2, (const int32_t[]){12, 3});
    expect_same_text_level(ONET, "legend: red=1 blue=2\nred\nblue\n", "1\n2\n");
    expect_same_text_level(ONET, "size: 3x2\n12,,\n13,,\n", "12 . .\n13 . .\n");
}

Test(forms, fields_may_be_quoted)
{
    expect_the_board("\"1\",\"2\",\"3\"\n\"3\",\"\",\"1\"\n");
    expect_the_board("\"A\"; \" B \" ;C\n\"C\";\".\";\"A\"\n");
    expect_the_keys("\"size\",\"3x2\"\n\"kinds:\",\"4\"\n\"move_limit: 20\",\"\"\n\"weights: 1,2,3,4\",\n");
}

Test(forms, rows_may_end_in_a_separator)
{
    expect_the_board("1,2,3,\n3,,1,\n");
    expect_the_board("1;2;3;\n3;;1\n");
    expect_the_board("1\t2\t3\t\n3\t\t1\t\n");
    expect_the_board("1 2 3 \n3 . 1\t\n");
    expect_the_board("1 2 3;\n3 . 1;\n");
    expect_the_board("size: 3x2\n1,2,3,\n3,,1,\n");
}

Test(forms, header_lines_may_have_a_spreadsheets_padding)
{
    expect_the_keys("game: match3,,,\nsize: 3x2;;;\n,,kinds: 4,\nmove_limit: 20\t\t\nweights: 1 2 3 4,,,\n,,,\n");
}

Test(forms, key_and_value_may_be_in_separate_cells)
{
    expect_the_keys("game,match3,,,\nsize,3,2,,\nkinds,4,,,\nmove_limit,20,,,\nweights,1,2,3,4\n");
    expect_the_keys("game;match3\nsize:;3x2\nkinds\t4\nmove_limit\t:\t20\nweights:;1;2;3;4\n");
}

Test(forms, keys_and_names_take_any_case_and_spacing)
{
    expect_the_keys("GAME: Match-3\nSize: 3 X 2\nKINDS : 4\nMove Limit = 20\nWeights:1, 2, 3, 4\n");
    expect_the_keys("game: match 3\nsize: 3\xc3\x97"
                    "2\nkinds: 4\nmoveLimit: 20\nweights: 1 2 3 4\n");
    expect_same_text_level(ONET, "shift: To Middle-Row\nborder: FALSE\n??\n", "shift: 5\nborder: 0\n??\n");
    expect_same_text_level(MATCH3, "tap: Yes\nslide: TRUE\nrefill: no\n?\n", "tap: on\nslide: 1\nrefill: off\n?\n");
}

Test(forms, keys_may_follow_the_grid)
{
    expect_same_text_level(MATCH3, "ABC\nBCA\nkinds: 5\n", "kinds: 5\nABC\nBCA\n");
    expect_same_text_level(MATCH3, "A B\nfloor:\n1 1\ngame: match3\n", "A B\nfloor:\n1 1\n");
    expect_same_text_level(MATCH3, "floor:\n1 1\ngrid:\nA B\n", "A B\nfloor:\n1 1\n");
}

Test(forms, whole_numbers_may_have_a_point_or_an_exponent)
{
    expect_the_board("1.0,2.00,3.0\n3.0,0.0,01\n");
    expect_the_board("1.000000E+00 2e+0 0.3E+01\n3 0E+00 1\n");
    expect_the_keys("size,3.0,2.0\nkinds,4.0\nmove_limit,2.00E+01\nweights,1.0,2.0,3.0,4.0\n");
}

Test(forms, lines_end_in_lf_crlf_cr_or_nothing)
{
    expect_the_board("1 2 3\r\n3 . 1\r\n");
    expect_the_board("1 2 3\r3 . 1\r");
    expect_the_board("1 2 3\r\r\n3 . 1\n\r");
    expect_the_board("1 2 3\n3 . 1");
}

Test(forms, utf8_may_have_a_byte_order_mark)
{
    expect_the_board("\xef\xbb\xbf"
                     "1 2 3\n3 . 1\n");
    expect_the_keys("\xef\xbb\xbfsize: 3x2\nkinds: 4\nmove_limit: 20\nweights: 1 2 3 4");
}

Test(forms, utf16_is_read_in_both_byte_orders)
{
    static const uint_least16_t units[] = u"\ufeffgame\tonet\r\ntitle\t\u00e9\u6797\U0001F34E\r\n1\t2\t3\r\n3\t\t1";
    any_level expected = level_from(ONET, "title: \u00e9\u6797\U0001F34E\n1 2 3\n3 . 1\n");
    for (int32_t high_byte = 0; high_byte < 2; high_byte++) {
        unsigned char bytes[sizeof units];
        int32_t length = 0;
        for (const uint_least16_t *unit = units; *unit; unit++, length += 2) {
            bytes[length + high_byte] = (unsigned char)(*unit >> 8);
            bytes[length + 1 - high_byte] = (unsigned char)(*unit & 0xff);
        }
        CHECK_EQ(gpz_level_game((const char *)bytes, length, NULL), ONET);
        any_level level = level_from_bytes(ONET, (const char *)bytes, length);
        expect_same_level(level, expected);
        destroy_any(level);
    }
    destroy_any(expected);
}

Test(forms, unusual_spaces_invisible_marks_and_full_width_forms_read_as_they_look)
{
    expect_the_board("1\u00a02\u202f3\u00a0\n\u00a0\n3\u3000.\u20091\n");
    expect_the_board("\u200e1\u200b23\n3.1\ufeff\n");
    expect_the_board("\uff11\uff0c\uff22\uff0c3\n3,,1\n");
    expect_the_keys("size:\u00a03x2\nkinds\u00a0: 4\u00a0\nmove\u00a0limit\uff1a20\nweights: 1\u00a02 3 4\n");
}

Test(forms, blank_lines_and_comments_stand_anywhere)
{
    expect_the_board("\n\n1 2 3\n\n  \n\t\n3 . 1\n\n\n");
    expect_the_board("// size: 9x9\n1 2 3 // top, or: first\n// between\n3 . 1// last\n// end");
    expect_the_board("\"// one, two\",,\n1,2,3,\"// a, b\"\n,,// aside\n\"3\",,\"1\"// c\n");
    expect_the_keys("size: 3x2 // small\n\"kinds: 4 // few, really\",,\nmove_limit,20,// enough\nweights: 1 2 3 4\n");
}

Test(forms, a_row_may_begin_with_a_hole)
{
    any_level level = level_from(MATCH3, "# ? ?\n# # ?\n");
    CHECK_EQ(gpz_match3_height(level.match3), 2);
    CHECK_EQ(gpz_match3_get_layer(level.match3, GPZ_MATCH3_LAYER_HOLE, (gpz_point){0, 1}), 1);
    destroy_any(level);
}

Test(forms, blank_rows_and_columns_round_the_grid_are_padding)
{
    expect_the_board(",,,,,\n,,1,2,3,\n,,3,,1,\n,,,,,\n,,,,,\n");
    expect_the_board("\t\t\t\n\t1\t2\t3\n\t3\t\t1\n\t\t\t\n");
    expect_the_board("size: 3x2;;;;\n;;;;\n;1;2;3;\n;3;;1;\n;;;;\n");
    expect_the_board("\"\",\"\"\n\"\",1,2,3\n\"\",3,,1\n");
}

Test(forms, a_dot_is_never_padding)
{
    const char *text = ".,.,.,\n.,1,.,\n";
    expect_bytes_give(text, (int32_t)strlen(text), 3, 2, (const int32_t[]){0, 0, 0, 0, 1, 0});
}

Test(forms, a_size_settles_what_blank_rows_and_columns_are)
{
    expect_same_text_level(ONET, "size: 2x3\n1,2\n,\n2,1\n", "1 2\n. .\n2 1\n");
    expect_same_text_level(ONET, "size: 2x3\n1\t2\n\t\n2\t1\n\t\n", "1 2\n. .\n2 1\n");
    expect_same_text_level(ONET, "size: 2x2\n1,2\n,\n2,1\n", "1 2\n2 1\n");
    expect_same_text_level(ONET, "size: 3x3\n,,\n,1,\n,,\n", "...\n.1.\n...\n");
    expect_same_text_level(ONET, "size: 3x2\n1,1,,,\n,,,,\n,,,,\n", "11.\n...\n");
}

Test(forms, a_sparse_layer_lines_up_with_the_main_grid)
{
    expect_same_text_level(MATCH3, ",?,?,?,\n,?,?,?,\n,,,,\n,floor,,,\n,,,,\n,,2,,\nlock:,,,,\n,,,,\n,,,,\n",
                           "???\n???\nfloor:\n...\n.2.\n");
}

Test(forms, a_code_fence_and_excels_separator_line_are_skipped)
{
    expect_the_board("```text\n1 2 3\n3 . 1\n```\n");
    expect_the_board("sep=;\n1;2;3\n3;;1\n");
}

Test(forms, a_legend_remaps_symbols_once)
{
    expect_the_board("legend: 0=1 1=2 2=3 -1=.\n0 1 2\n2.0 -1 0\n");
    expect_the_board("legend: red = A, green = B\nlegend,blue=C,-=.\nRed,GREEN,blue\nblue,-,red\n");
    expect_the_board("legend: r=1 R=2 ==3 x=0\nrR=\n=Xr\n");
    expect_the_board("legend: \U0001F34E=1 \u2764\ufe0f=2 \u6797=3\n\U0001F34E\u2764\ufe0f\u6797\n\u6797.\U0001F34E\n");
    expect_the_board("*BC\nC.*\nlegend: *=A\n");
    expect_same_text_level(MATCH3, "legend: 0=# 1=?\n011\n110\n", "#??\n??#\n");
}

Test(forms, a_legend_leaves_the_layers_alone)
{
    expect_same_text_level(MATCH3, "legend: 0=? 1=#\n0 0 1\nfloor:\n0 1 0\n", "? ? #\nfloor:\n. 1 .\n");
}
