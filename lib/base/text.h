/* Reading text in place. Characters are decoded on demand, so no encoding needs a copy. */
#ifndef GPZ_BASE_TEXT_H
#define GPZ_BASE_TEXT_H

#include <gridpuzzle/level.h>
#include <stdbool.h>

typedef enum gpz_encoding { GPZ_UTF8, GPZ_UTF16_LITTLE, GPZ_UTF16_BIG } gpz_encoding;

typedef struct gpz_text {
    const char *bytes;
    int32_t start, length; /* `start` is past the byte order mark */
    gpz_encoding encoding;
    gpz_text_error *error; /* may be NULL */
} gpz_text;

/* The bytes of a text from `at` up to `end`. The functions that take a pointer to one consume its front. */
typedef struct gpz_span {
    const gpz_text *text;
    int32_t at, end;
} gpz_span;

enum { GPZ_SPAN_END = -1, GPZ_SPAN_BROKEN = -2 };

typedef bool gpz_character_test(int32_t character);

/* Finds the encoding from the byte order mark. */
gpz_text gpz_text_of(const char *bytes, int32_t length, gpz_text_error *error);
gpz_span gpz_text_all(const gpz_text *text);

/* The next character as it is written, GPZ_SPAN_END, or GPZ_SPAN_BROKEN for bytes that encode none. */
int32_t gpz_span_next_raw(gpz_span *span);

/* The next character as it looks: every kind of space is ' ', full-width forms are ASCII, and invisible marks are
 * passed over. All the functions below read this way. */
int32_t gpz_span_next(gpz_span *span);
int32_t gpz_span_peek(gpz_span span);

/* Consumes the next character if it is this one. */
bool gpz_span_take(gpz_span *span, int32_t character);

/* Consumes and returns everything before the first character that passes the test. */
gpz_span gpz_span_take_until(gpz_span *span, gpz_character_test *test);

/* Consumes one line, ended by LF, CRLF, CR or the end. False if none is left. */
bool gpz_span_take_line(gpz_span *span, gpz_span *line);

void gpz_span_skip(gpz_span *span, gpz_character_test *test);
gpz_span gpz_span_trim(gpz_span span, gpz_character_test *test);
bool gpz_span_has(gpz_span span, gpz_character_test *test);
int32_t gpz_span_length(gpz_span span);

static inline bool gpz_span_is_empty(gpz_span span)
{
    return gpz_span_peek(span) == GPZ_SPAN_END;
}

static inline bool gpz_is_blank(int32_t character)
{
    return character == ' ' || character == '\t';
}

/* What a spreadsheet puts round the cells that hold something. */
static inline bool gpz_is_padding(int32_t character)
{
    return gpz_is_blank(character) || character == ',' || character == ';';
}

static inline bool gpz_is_padding_or_quote(int32_t character)
{
    return gpz_is_padding(character) || character == '"';
}

static inline bool gpz_is_digit(int32_t character)
{
    return character >= '0' && character <= '9';
}

static inline int32_t gpz_lower_case(int32_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static inline bool gpz_is_letter(int32_t character)
{
    return gpz_lower_case(character) >= 'a' && gpz_lower_case(character) <= 'z';
}

#endif
