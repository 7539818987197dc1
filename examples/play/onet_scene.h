/* Shows an Onet board, the line between a pair, and the tiles that move. */
#ifndef EXAMPLES_PLAY_ONET_SCENE_H
#define EXAMPLES_PLAY_ONET_SCENE_H

#include "view.h"

#include <gridpuzzle/onet.h>

/* Begins a frame. */
void onet_draw(const gpz_onet *board, view *screen);

/* Draws the line from one tile to the other, before the pair is played. */
void onet_animate_line(const gpz_onet *board, gpz_onet_path path, view *screen);

/* After a play or a shuffle, moves the tiles to where they are now. */
void onet_animate_motions(const gpz_onet *board, view *screen);

#endif
