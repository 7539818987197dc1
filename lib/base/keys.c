#include "base/keys.h"

const char *const gpz_switch_names[2] = {"off", "on"};

int32_t gpz_key_row(const gpz_key_table *table, int32_t key)
{
    for (int32_t row = 0; row < table->count; row++)
        if (table->rows[row].key == key) return row;
    return GPZ_ERROR_UNKNOWN_KEY;
}

int32_t gpz_key_row_for_value(const gpz_key_table *table, int32_t key, int32_t value)
{
    int32_t row = gpz_key_row(table, key);
    if (row < 0) return row;
    return value < table->rows[row].min || value > table->rows[row].max ? GPZ_ERROR_ARGUMENT : row;
}

void gpz_key_defaults(const gpz_key_table *table, int32_t *values)
{
    for (int32_t row = 0; row < table->count; row++) values[row] = table->rows[row].initial;
}
