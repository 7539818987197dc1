#include "support/save_edit.h"

#include <stdlib.h>
#include <string.h>

enum { SECTION_HEAD_SIZE = 6 };

static void store(uint8_t *bytes, uint64_t value, int32_t size)
{
    for (int32_t i = 0; i < size; i++, value /= 256) bytes[i] = (uint8_t)(value % 256);
}

static int32_t fetch(const uint8_t *bytes, int32_t size)
{
    int32_t value = 0;
    while (size-- > 0) value = value * 256 + bytes[size];
    return value;
}

void reseal_save(uint8_t *bytes, int32_t length)
{
    if (length < TEST_SAVE_HEADER_SIZE + TEST_SAVE_CHECKSUM_SIZE) return;
    store(bytes + 8, (uint64_t)length, 4);
    store(bytes + 12, ~(uint64_t)length, 4);
    uint64_t checksum = UINT64_C(14695981039346656037);
    for (int32_t i = 0; i < length - TEST_SAVE_CHECKSUM_SIZE; i++)
        checksum = (checksum ^ bytes[i]) * UINT64_C(1099511628211);
    store(bytes + length - TEST_SAVE_CHECKSUM_SIZE, checksum, TEST_SAVE_CHECKSUM_SIZE);
}

/* Where the first section with this key or a higher one begins, or else the checksum. */
static int32_t place_of(const test_save *save, int32_t key)
{
    int32_t at = TEST_SAVE_HEADER_SIZE;
    while (at < save->length - TEST_SAVE_CHECKSUM_SIZE && fetch(save->bytes + at, 2) < key)
        at += SECTION_HEAD_SIZE + fetch(save->bytes + at + 2, 4);
    return at;
}

int32_t save_section_length(const test_save *save, int32_t key)
{
    int32_t size = place_of(save, key + 1) - place_of(save, key);
    return size > 0 ? size - SECTION_HEAD_SIZE : -1;
}

/* Gives the section `size` bytes in all, and returns where they are. */
static uint8_t *make_room(test_save *save, int32_t key, int32_t size)
{
    int32_t start = place_of(save, key), end = place_of(save, key + 1), tail = save->length - end;
    if (start + size + tail > TEST_SAVE_CAPACITY) abort();
    memmove(save->bytes + start + size, save->bytes + end, (size_t)tail);
    save->length = start + size + tail;
    return save->bytes + start;
}

void save_set_payload(test_save *save, int32_t key, const uint8_t *payload, int32_t length)
{
    uint8_t *section = make_room(save, key, SECTION_HEAD_SIZE + length);
    store(section, (uint64_t)key, 2);
    store(section + 2, (uint64_t)length, 4);
    if (length > 0) memcpy(section + SECTION_HEAD_SIZE, payload, (size_t)length);
    reseal_save(save->bytes, save->length);
}

void save_set_numbers(test_save *save, int32_t key, const int32_t *numbers, int32_t count)
{
    uint8_t payload[TEST_SAVE_CAPACITY];
    int32_t length = 0;
    if (count > TEST_SAVE_CAPACITY / 5) abort();
    for (int32_t i = 0; i < count; i++) {
        int64_t rest = numbers[i] >= 0 ? 2 * (int64_t)numbers[i] : -2 * (int64_t)numbers[i] - 1;
        for (; rest >= 128; rest /= 128) payload[length++] = (uint8_t)(128 + rest % 128);
        payload[length++] = (uint8_t)rest;
    }
    save_set_payload(save, key, payload, length);
}

void save_remove_section(test_save *save, int32_t key)
{
    make_room(save, key, 0);
    reseal_save(save->bytes, save->length);
}
