/* Forges saves whose checksum is right. It follows the manual's account of the format and shares no code with the
 * library. It does not need Criterion, so fuzzers can use it too. */
#ifndef TESTS_SUPPORT_SAVE_EDIT_H
#define TESTS_SUPPORT_SAVE_EDIT_H

#include <stdint.h>

enum { TEST_SAVE_MAGIC_SIZE = 4, TEST_SAVE_VERSION_AT = 4, TEST_SAVE_GAME_AT = 6 };
enum { TEST_SAVE_HEADER_SIZE = 16, TEST_SAVE_CHECKSUM_SIZE = 8, TEST_SAVE_CAPACITY = 16384 };

/* Fill it with `save.length = gpz_onet_save(board, &rng, save.bytes, TEST_SAVE_CAPACITY)`. */
typedef struct test_save {
    uint8_t bytes[TEST_SAVE_CAPACITY];
    int32_t length;
} test_save;

/* Makes the header's length and the checksum right for these bytes. Does nothing if they are too few for a frame. */
void reseal_save(uint8_t *bytes, int32_t length);

/* The length of the payload under `key`, or -1 if the save has no such section. */
int32_t save_section_length(const test_save *save, int32_t key);

/* Each of these replaces the section under `key`, or adds it in its place, or takes it out, and reseals the save. */
void save_set_payload(test_save *save, int32_t key, const uint8_t *payload, int32_t length);
void save_set_numbers(test_save *save, int32_t key, const int32_t *numbers, int32_t count);
void save_remove_section(test_save *save, int32_t key);

/* SAVE_SET(&save, key, 8, 8) makes the section hold those numbers. */
#define SAVE_SET(save, key, ...)                                \
    save_set_numbers(save, key, (const int32_t[]){__VA_ARGS__}, \
                     sizeof((const int32_t[]){__VA_ARGS__}) / sizeof(int32_t))

#endif
