#include "base/bytes.h"

#define GPZ_FNV_START UINT64_C(0xcbf29ce484222325)

static uint64_t bytes_hash_step(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

uint64_t gpz_bytes_hash(const uint8_t *bytes, int32_t length)
{
    uint64_t hash = GPZ_FNV_START;
    for (int32_t i = 0; i < length; i++) hash = bytes_hash_step(hash, bytes[i]);
    return hash;
}

gpz_byte_writer gpz_bytes_writer(uint8_t *bytes, int32_t capacity)
{
    return (gpz_byte_writer){bytes, capacity, 0, GPZ_FNV_START};
}

static void bytes_put(gpz_byte_writer *writer, uint8_t byte)
{
    writer->hash = bytes_hash_step(writer->hash, byte);
    int32_t at = writer->length++;
    if (at < writer->capacity) writer->bytes[at] = byte;
}

void gpz_bytes_put_fixed(gpz_byte_writer *writer, uint64_t value, int32_t size)
{
    for (int32_t i = 0; i < size; i++) bytes_put(writer, (uint8_t)(value >> (8 * i)));
}

void gpz_bytes_put_number(gpz_byte_writer *writer, int32_t value)
{
    uint32_t rest = value < 0 ? ~((uint32_t)value << 1) : (uint32_t)value << 1;
    for (; rest >= 0x80; rest >>= 7) bytes_put(writer, (uint8_t)(rest | 0x80));
    bytes_put(writer, (uint8_t)rest);
}

int32_t gpz_bytes_leave_gap(gpz_byte_writer *writer, int32_t size)
{
    writer->length += size;
    return writer->length - size;
}

void gpz_bytes_fill_gap(gpz_byte_writer *writer, int32_t at, uint64_t value, int32_t size)
{
    for (int32_t i = 0; i < size && at + i < writer->capacity; i++) writer->bytes[at + i] = (uint8_t)(value >> (8 * i));
}

uint64_t gpz_bytes_fixed_at(const uint8_t *bytes, int32_t size)
{
    uint64_t value = 0;
    for (int32_t i = 0; i < size; i++) value |= (uint64_t)bytes[i] << (8 * i);
    return value;
}

bool gpz_bytes_get_fixed(gpz_byte_reader *reader, int32_t size, uint64_t *value)
{
    if (reader->end - reader->at < size) return false;
    *value = gpz_bytes_fixed_at(reader->at, size);
    reader->at += size;
    return true;
}

bool gpz_bytes_get_number(gpz_byte_reader *reader, int32_t *value)
{
    uint64_t number = 0;
    for (int32_t shift = 0; shift < 32 && reader->at < reader->end; shift += 7) {
        uint8_t byte = *reader->at++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte & 0x80) continue;
        bool padded = byte == 0 && shift > 0;
        if (padded || number > UINT32_MAX) return false;
        int32_t half = (int32_t)(number >> 1);
        *value = number & 1 ? -half - 1 : half;
        return true;
    }
    return false;
}
