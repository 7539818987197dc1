#include "bench/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void begin_table(const char *title, const char *columns)
{
    printf("\n### %s\n\n| %s |\n|---|", title, columns);
    for (const char *bar = strchr(columns, '|'); bar; bar = strchr(bar + 1, '|')) printf("--:|");
    putchar('\n');
}

cell_text as_count(int64_t count)
{
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" PRId64, count);
    cell_text cell = {""};
    char *end = cell.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0) *end++ = ',';
        *end++ = digits[i];
    }
    return cell;
}

cell_text as_number(double number)
{
    if (number >= 999.5) return as_count((int64_t)(2 * number + 1) / 2);
    cell_text cell;
    snprintf(cell.text, sizeof cell.text, "%.*f", number < 9.995 ? 2 : number < 99.95 ? 1 : 0, number);
    return cell;
}

cell_text as_time(double ns)
{
    const char *unit = ns < 1e3 ? "ns" : ns < 1e6 ? "µs" : "ms";
    cell_text cell;
    snprintf(cell.text, sizeof cell.text, "%.24s %s",
             as_number(ns < 1e3   ? ns
                       : ns < 1e6 ? ns / 1e3
                                  : ns / 1e6)
                 .text,
             unit);
    return cell;
}
