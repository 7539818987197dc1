/* Takes over the terminal, and gives it back as it was: on exit, on a signal that ends the program, and for Ctrl-Z. */
#ifndef EXAMPLES_PLAY_TERMINAL_H
#define EXAMPLES_PLAY_TERMINAL_H

#include <stdbool.h>

/* Single keys without echo, mouse clicks, and a screen of its own. False, with errno set, if that cannot be had. */
bool terminal_open(void);
void terminal_close(void);

void terminal_size(int *columns, int *rows);

typedef enum terminal_event { TERMINAL_TIMEOUT, TERMINAL_INPUT, TERMINAL_REDRAW } terminal_event;

enum { TERMINAL_FOREVER = -1 };

/* Waits until stdin can be read, or the screen must be drawn again. It also works when the terminal is not open. */
terminal_event terminal_wait(int milliseconds);

#endif
