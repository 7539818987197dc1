/* Reading a level from a file, and saying what is wrong with it. */
#ifndef EXAMPLES_COMMON_LEVEL_FILE_H
#define EXAMPLES_COMMON_LEVEL_FILE_H

#include <gridpuzzle/level.h>

/* The bytes of a file, to be released with free. NULL, with the reason in `error`, if it cannot be read or is longer
 * than GPZ_MAX_LEVEL_TEXT. */
char *read_level_file(const char *path, int32_t *length, gpz_text_error *error);

/* Fills `error` with a message that has no place in the text. */
void set_level_error(gpz_text_error *error, const char *message);

/* Prints "file:line:column: message" on stderr, or "file: message" for an error without a place. */
void report_level_error(const char *path, const gpz_text_error *error);

#endif
