#include "history.h"

#include <stdlib.h>

void history_push(history *past, past_game entry)
{
    if (past->count == HISTORY_DEPTH)
        free(past->ring[past->next].save.bytes);
    else
        past->count++;
    past->ring[past->next] = entry;
    past->next = (past->next + 1) % HISTORY_DEPTH;
}

bool history_pop(history *past, past_game *entry)
{
    if (past->count == 0) return false;
    past->count--;
    past->next = (past->next + HISTORY_DEPTH - 1) % HISTORY_DEPTH;
    *entry = past->ring[past->next];
    return true;
}

void history_release(history *past)
{
    for (past_game entry; history_pop(past, &entry);) free(entry.save.bytes);
}
