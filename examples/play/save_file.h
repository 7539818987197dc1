/* The file that a game is saved in. */
#ifndef EXAMPLES_PLAY_SAVE_FILE_H
#define EXAMPLES_PLAY_SAVE_FILE_H

#include "game.h"

typedef struct save_file {
    const char *path;
    saved_game known; /* what this run last read from it or wrote to it */
} save_file;

/* NULL if saving would lose nothing but this run's own save. Otherwise what the file is, for a question. */
const char *save_file_objection(const save_file *file);

/* Replaces the file in one step, so that it is always the old save or the new one. Returns NULL, or the reason why it
 * is still the old one. Takes the save over. */
const char *save_file_write(save_file *file, saved_game save);

#endif
