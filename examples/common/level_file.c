#include "level_file.h"

#include "printable.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void set_level_error(gpz_text_error *error, const char *message)
{
    error->line = error->column = 0;
    snprintf(error->message, sizeof error->message, "%s", message);
}

/* Reads instead of asking for the size, which a pipe does not have. */
static char *read_stream(FILE *file, int32_t *length, gpz_text_error *error)
{
    size_t room = (size_t)GPZ_MAX_LEVEL_TEXT + 1;
    char *text = malloc(room);
    size_t size = text ? fread(text, 1, room, file) : 0;
    if (!text || ferror(file) || size == room) {
        set_level_error(error,
                        size == room ? "the file is longer than the 4 MiB that a level may have" : strerror(errno));
        free(text);
        return NULL;
    }
    *length = (int32_t)size;
    return text;
}

char *read_level_file(const char *path, int32_t *length, gpz_text_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        set_level_error(error, strerror(errno));
        return NULL;
    }
    char *text = read_stream(file, length, error);
    fclose(file);
    return text;
}

void report_level_error(const char *path, const gpz_text_error *error)
{
    put_printable(stderr, path);
    if (error->line > 0) fprintf(stderr, ":%" PRId32 ":%" PRId32, error->line, error->column);
    fprintf(stderr, ": %s\n", error->message);
}
