/* Each game describes its rules and its layers in tables of this form. Set, get, parse, write, save, load and hash
 * all walk them, so a new rule is one new row. */
#ifndef GPZ_BASE_KEYS_H
#define GPZ_BASE_KEYS_H

#include <gridpuzzle/base.h>

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are in the order in which a row reads */
typedef struct gpz_key_info {
    int32_t key;
    const char *name; /* as level texts spell it */
    int32_t min, max, initial;
    const char *const *value_names; /* a word for each value from min to max, or NULL for plain numbers */
} gpz_key_info;

/* Rows are in rising order of key, which is also their order in a save. */
typedef struct gpz_key_table {
    const gpz_key_info *rows;
    int32_t count;
} gpz_key_table;

/* "off" and "on", the value names of every switch. */
extern const char *const gpz_switch_names[2];

/* The key's row, or GPZ_ERROR_UNKNOWN_KEY. */
int32_t gpz_key_row(const gpz_key_table *table, int32_t key);

/* The same, or GPZ_ERROR_ARGUMENT if `value` is outside the key's range. */
int32_t gpz_key_row_for_value(const gpz_key_table *table, int32_t key, int32_t value);

/* Fills one value for each row with the row's default. */
void gpz_key_defaults(const gpz_key_table *table, int32_t *values);

#endif
