/* What must hold for the saves of every game. */
#ifndef TESTS_SUPPORT_SAVE_CHECKS_H
#define TESTS_SUPPORT_SAVE_CHECKS_H

#include "support/save_edit.h"

#include <gridpuzzle/base.h>

/* Loads the bytes and returns the status. It destroys what loaded, and may check or play it first. */
typedef gpz_status (*save_loader)(const uint8_t *bytes, int32_t length);

/* The save loads, and each of these gets its own error: every truncation, every altered byte, a byte too many, a later
 * version, an unknown key and another game. */
void check_damaged_saves_are_refused(const test_save *save, save_loader load);

/* Alters each byte of the sections in several ways and makes the checksum right. Each result must load or get one of a
 * save's errors; GPZ_ERROR_MEMORY passes too, so that a loader can cap its allocator. Returns how many loaded. */
int32_t check_forged_saves_are_safe(const test_save *save, save_loader load);

#endif
