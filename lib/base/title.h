/* A handle's title: one line of UTF-8, kept so that it survives a level text and a save unchanged. */
#ifndef GPZ_BASE_TITLE_H
#define GPZ_BASE_TITLE_H

#include <gridpuzzle/base.h>

typedef struct gpz_title {
    char text[GPZ_MAX_TITLE + 1];
} gpz_title;

/* GPZ_ERROR_LIMIT past GPZ_MAX_TITLE bytes; GPZ_ERROR_ARGUMENT for NULL, broken UTF-8 or a control character. */
gpz_status gpz_title_set(gpz_title *title, const char *text);

#endif
