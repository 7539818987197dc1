#include "base/title.h"

#include "base/utf8.h"

#include <string.h>

gpz_status gpz_title_set(gpz_title *title, const char *text)
{
    if (!text) return GPZ_ERROR_ARGUMENT;
    int32_t length = 0;
    while (length <= GPZ_MAX_TITLE && text[length]) length++;
    if (length > GPZ_MAX_TITLE) return GPZ_ERROR_LIMIT;
    for (int32_t at = 0; at < length;) {
        int32_t character = gpz_utf8_next(text, length, &at);
        if (character < 0 || gpz_is_control(character)) return GPZ_ERROR_ARGUMENT;
    }
    memmove(title->text, text, (size_t)length + 1);
    return GPZ_OK;
}
