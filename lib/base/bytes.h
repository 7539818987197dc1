/* Numbers as bytes, the same on every platform. Fixed-width numbers are little-endian. */
#ifndef GPZ_BASE_BYTES_H
#define GPZ_BASE_BYTES_H

#include <stdbool.h>
#include <stdint.h>

/* Counts and hashes every byte that it is given, and stores those that fit. */
typedef struct gpz_byte_writer {
    uint8_t *bytes;
    int32_t capacity, length;
    uint64_t hash;
} gpz_byte_writer;

/* Reads from `at` up to `end`, and never past it. */
typedef struct gpz_byte_reader {
    const uint8_t *at, *end;
} gpz_byte_reader;

/* FNV-1a with 64 bits. Each step is a bijection, so a change to one byte always changes the result. */
uint64_t gpz_bytes_hash(const uint8_t *bytes, int32_t length);

gpz_byte_writer gpz_bytes_writer(uint8_t *bytes, int32_t capacity);
void gpz_bytes_put_fixed(gpz_byte_writer *writer, uint64_t value, int32_t size);

/* One to five bytes: 0, -1, 1, -2 ... are numbered 0, 1, 2, 3 ..., and that goes out seven bits at a time, lowest
 * first, with the top bit set on each byte but the last. */
void gpz_bytes_put_number(gpz_byte_writer *writer, int32_t value);

/* Leaves a gap that the hash does not cover, for a value that is known only later. Returns where it is. */
int32_t gpz_bytes_leave_gap(gpz_byte_writer *writer, int32_t size);
void gpz_bytes_fill_gap(gpz_byte_writer *writer, int32_t at, uint64_t value, int32_t size);

/* The value of `size` bytes that are known to be there. */
uint64_t gpz_bytes_fixed_at(const uint8_t *bytes, int32_t size);

/* False if the bytes run out, or if a number is not in the form that the writer gives it. */
bool gpz_bytes_get_fixed(gpz_byte_reader *reader, int32_t size, uint64_t *value);
bool gpz_bytes_get_number(gpz_byte_reader *reader, int32_t *value);

#endif
