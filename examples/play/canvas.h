/* A frame of coloured characters. Unlike a board's, its y runs down. */
#ifndef EXAMPLES_PLAY_CANVAS_H
#define EXAMPLES_PLAY_CANVAS_H

#include "need.h"

/* Numbers of the terminal's 256 colours, but 0 is the terminal's own. */
enum { DEFAULT_COLOUR = 0, BLACK = 16, WHITE = 231, GREY = 245, YELLOW = 226, GREEN = 77, BOARD_COLOUR = 234 };

/* As a background: whatever is there already. */
enum { SEE_THROUGH = 1 };

typedef struct style {
    uint8_t ink, paper;
    bool bold;
} style;

enum { GLYPH_CHARACTERS = 3 };

typedef struct glyph {
    uint32_t characters[GLYPH_CHARACTERS]; /* one and its combining marks; none in the right half of a wide one */
    style style;
} glyph;

typedef struct canvas {
    bool has_colour, has_unicode;
    int width, height;
    glyph *glyphs;
    gpz_rect window;  /* nothing is drawn outside it */
    gpz_point origin; /* where (0, 0) is drawn */
} canvas;

/* Makes it blank, at this size, with the whole of it as the window. */
void canvas_clear(canvas *frame, int width, int height);
void canvas_release(canvas *frame);

/* Draws one character of the game's own, which is one column wide and has a stand-in in ASCII. */
void canvas_put(canvas *frame, gpz_point at, uint32_t character, style look);
void canvas_fill(canvas *frame, gpz_point at, gpz_point size, uint32_t character, style look);

/* Draws any UTF-8 on one line, and returns the place after it. */
gpz_point canvas_text(canvas *frame, gpz_point at, const char *text, style look);

/* Sends it to stdout: over the whole screen, or as lines of text. */
void canvas_paint(const canvas *frame);
void canvas_print(const canvas *frame);

#endif
