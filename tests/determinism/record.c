#include "determinism/record.h"

/* FNV-1a over the low `size` bytes of a value, lowest first. */
static void mix(uint64_t *hash, uint64_t value, int size)
{
    for (int i = 0; i < size; i++) *hash = (*hash ^ (uint8_t)(value >> (8 * i))) * UINT64_C(0x100000001b3);
}

int32_t choose(game_record *record, int32_t bound)
{
    return (int32_t)gpz_rng_below(&record->player, (uint32_t)bound);
}

gpz_point choose_cell(game_record *record, int32_t width, int32_t height)
{
    int32_t index = choose(record, width * height);
    return (gpz_point){index % width, index / width};
}

int32_t note(game_record *record, int32_t value)
{
    mix(&record->results, (uint32_t)value, 4);
    return value;
}

void note_values(game_record *record, const int32_t *values, int32_t count)
{
    note(record, count);
    for (int32_t i = 0; i < count; i++) note(record, values[i]);
}

void note_point(game_record *record, gpz_point point)
{
    note(record, point.x);
    note(record, point.y);
}

void note_moves(game_record *record, const gpz_move *moves, int32_t count)
{
    note(record, count);
    for (int32_t i = 0; i < count; i++) {
        note_point(record, moves[i].from);
        note_point(record, moves[i].to);
    }
}

void note_wide(game_record *record, uint64_t value)
{
    mix(&record->results, value, 8);
}

void note_save(game_record *record, const uint8_t *bytes, int32_t length, uint64_t hash)
{
    for (int32_t i = 0; i < length; i++) mix(&record->saves, bytes[i], 1);
    mix(&record->saves, hash, 8);
}
