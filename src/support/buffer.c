#include "support/buffer.h"

#include "support/vec.h"

#include <stdio.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "integers are copied to and from code as they are");

enum { SMALLEST_CAPACITY = 64, USUAL_MESSAGE_SIZE = 256 };

void buffer_grow(buffer *out, size_t extra)
{
    out->data = vec_grow(out->memory, out->data, &out->capacity, out->size + extra + SMALLEST_CAPACITY, 1);
}

void buffer_fill(buffer *out, char byte, size_t count)
{
    memset(buffer_reserve(out, count), byte, count);
    out->size += count;
}

void buffer_add_integer(buffer *out, uint64_t value, size_t size)
{
    memcpy(buffer_reserve(out, sizeof value), &value, sizeof value);
    out->size += size;
}

static inline void add_digits(buffer *out, uint64_t value, unsigned base)
{
    size_t count = 1;
    for (uint64_t rest = value; rest >= base; rest /= base)
        count++;
    char *digits = buffer_reserve(out, count);
    out->size += count;
    for (; count; value /= base)
        digits[--count] = "0123456789abcdef"[value % base];
}

void buffer_add_decimal(buffer *out, int64_t value)
{
    if (value < 0)
        buffer_add_char(out, '-');
    add_digits(out, value < 0 ? -(uint64_t)value : (uint64_t)value, 10);
}

void buffer_add_hex(buffer *out, uint64_t value)
{
    buffer_add(out, STR("0x"));
    add_digits(out, value, 16);
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size =
        (size_t)vsnprintf(buffer_reserve(out, USUAL_MESSAGE_SIZE), USUAL_MESSAGE_SIZE, format, arguments);
    if (size >= USUAL_MESSAGE_SIZE)
        vsnprintf(buffer_reserve(out, size + 1), size + 1, format, again);
    va_end(again);
    out->size += size;
}

void buffer_printf(buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

const char *buffer_terminate(buffer *out)
{
    *buffer_reserve(out, 1) = '\0';
    return out->data;
}

const char *arena_vprintf(arena *memory, const char *format, va_list arguments)
{
    buffer text = { .memory = memory };
    buffer_vprintf(&text, format, arguments);
    str copy = str_copy(memory, buffer_str(&text));
    arena_release(memory, text.data);
    return copy.data;
}

const char *arena_printf(arena *memory, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(memory, format, arguments);
    va_end(arguments);
    return text;
}
