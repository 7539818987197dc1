/* Rectangles. A caller's may span all of int32_t, so they are clipped to the board before any arithmetic. From there
 * on a cell is a "spot", counted from the board's bottom-left cell, and a rectangle is a "box" of spots. */
#ifndef GPZ_REGIONS_GEOMETRY_H
#define GPZ_REGIONS_GEOMETRY_H

#include "base/numbers.h"

#include <gridpuzzle/regions.h>
#include <stdbool.h>

/* An empty box is all zero. */
typedef struct gpz_box {
    int32_t x, y, width, height;
} gpz_box;

static inline bool gpz_rect_is_valid(gpz_rect rect)
{
    return rect.min.x <= rect.max.x && rect.min.y <= rect.max.y;
}

static inline bool gpz_rect_has(gpz_rect rect, gpz_point cell)
{
    return cell.x >= rect.min.x && cell.x <= rect.max.x && cell.y >= rect.min.y && cell.y <= rect.max.y;
}

static inline bool gpz_rect_equals(gpz_rect a, gpz_rect b)
{
    return a.min.x == b.min.x && a.min.y == b.min.y && a.max.x == b.max.x && a.max.y == b.max.y;
}

static inline gpz_status gpz_check_board(gpz_rect board)
{
    if (!gpz_rect_is_valid(board)) return GPZ_ERROR_ARGUMENT;
    bool fits = (int64_t)board.max.x - board.min.x < GPZ_REGIONS_MAX_SIDE &&
                (int64_t)board.max.y - board.min.y < GPZ_REGIONS_MAX_SIDE;
    return fits ? GPZ_OK : GPZ_ERROR_LIMIT;
}

/* The part of `area` that is on the board. */
static inline gpz_box gpz_clip(gpz_rect board, gpz_rect area)
{
    gpz_rect part = {{gpz_max(board.min.x, area.min.x), gpz_max(board.min.y, area.min.y)},
                     {gpz_min(board.max.x, area.max.x), gpz_min(board.max.y, area.max.y)}};
    if (!gpz_rect_is_valid(part)) return (gpz_box){0, 0, 0, 0};
    return (gpz_box){part.min.x - board.min.x, part.min.y - board.min.y, part.max.x - part.min.x + 1,
                     part.max.y - part.min.y + 1};
}

static inline gpz_point gpz_spot_of(gpz_rect board, gpz_point cell)
{
    return (gpz_point){cell.x - board.min.x, cell.y - board.min.y};
}

static inline gpz_point gpz_cell_of(gpz_rect board, gpz_point spot)
{
    return (gpz_point){board.min.x + spot.x, board.min.y + spot.y};
}

static inline int32_t gpz_box_size(gpz_box box)
{
    return box.width * box.height;
}

static inline bool gpz_box_has(gpz_box box, gpz_point spot)
{
    return spot.x >= box.x && spot.x < box.x + box.width && spot.y >= box.y && spot.y < box.y + box.height;
}

/* A box numbers its spots row by row, from the bottom-left. */
static inline int32_t gpz_box_index(gpz_box box, gpz_point spot)
{
    return (spot.y - box.y) * box.width + spot.x - box.x;
}

static inline gpz_point gpz_box_spot(gpz_box box, int32_t index)
{
    return (gpz_point){box.x + index % box.width, box.y + index / box.width};
}

/* Walks a box in that order: for (spot = gpz_box_first(box); gpz_box_has(box, spot); spot = gpz_box_next(box, spot)) */
static inline gpz_point gpz_box_first(gpz_box box)
{
    return (gpz_point){box.x, box.y};
}

static inline gpz_point gpz_box_next(gpz_box box, gpz_point spot)
{
    return spot.x + 1 < box.x + box.width ? (gpz_point){spot.x + 1, spot.y} : (gpz_point){box.x, spot.y + 1};
}

#endif
