/* Markdown tables, as README.md holds them. */
#ifndef TESTS_BENCH_TABLE_H
#define TESTS_BENCH_TABLE_H

#include <stdint.h>

/* Prints a heading and the head of a table, whose `columns` are separated by " | ". */
void begin_table(const char *title, const char *columns);

/* A cell's text, returned by value so that one printf can take several. */
typedef struct cell_text {
    char text[32];
} cell_text;

/* With commas between the thousands, and with decimals only where it takes them to show three digits. */
cell_text as_number(double number);
cell_text as_count(int64_t count);

/* In ns, µs or ms, whichever suits. */
cell_text as_time(double ns);

#endif
