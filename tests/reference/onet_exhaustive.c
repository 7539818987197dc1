#include "reference/onet_model.h"

#include <stdlib.h>

/* A position is its kinds, three bits to a cell. */
enum { KIND_BITS = 3, KIND_MASK = 7, MOST_CELLS = 21, MOST_POSITIONS = 1 << 20 };

static uint64_t pack(const onet_model *model)
{
    uint64_t position = 0;
    for (int32_t index = 0; index < model->width * model->height; index++) {
        if (index >= MOST_CELLS || model->kinds[index] > KIND_MASK) abort();
        position |= (uint64_t)model->kinds[index] << KIND_BITS * index;
    }
    return position;
}

static void unpack(onet_model *model, uint64_t position)
{
    for (int32_t index = 0; index < model->width * model->height; index++, position >>= KIND_BITS)
        model->kinds[index] = (int32_t)(position & KIND_MASK);
}

/* Adds every position that one move reaches. */
static int32_t add_successors(onet_model *model, uint64_t position, uint64_t *list, int32_t count)
{
    int32_t width = model->width;
    unpack(model, position);
    for (int32_t to = 0; to < width * model->height; to++)
        for (int32_t from = 0; from < to; from++) {
            if (onet_model_play(model, (gpz_move){{from % width, from / width}, {to % width, to / width}}) < 0)
                continue;
            if (count == MOST_POSITIONS) abort();
            list[count++] = pack(model);
            unpack(model, position);
        }
    return count;
}

static int compare_positions(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

bool onet_model_is_solvable(const onet_model *model)
{
    static onet_model scratch;
    static uint64_t now[MOST_POSITIONS], next[MOST_POSITIONS];
    scratch = *model;
    now[0] = pack(model);
    int32_t count = 1;
    while (count > 0 && now[0] != 0) {
        int32_t found = 0;
        for (int32_t i = 0; i < count; i++) found = add_successors(&scratch, now[i], next, found);
        qsort(next, (size_t)found, sizeof next[0], compare_positions);
        count = 0;
        for (int32_t i = 0; i < found; i++)
            if (i == 0 || next[i] != next[i - 1]) now[count++] = next[i];
    }
    return count > 0;
}
