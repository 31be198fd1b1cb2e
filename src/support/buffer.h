/* Text or bytes that grow at the end. Start with `(buffer){ .memory = arena }`. */
#ifndef SUPPORT_BUFFER_H
#define SUPPORT_BUFFER_H

#include "support/str.h"

#include <stdarg.h>

/* For code that runs only on faulty input: the compiler keeps it off the fast path. */
#define RARE __attribute__((cold, noinline))
#define PRINTF_LIKE(format_index, first_argument)                                                            \
    __attribute__((format(printf, format_index, first_argument)))

typedef struct {
    arena *memory;
    char *data;
    size_t size, capacity;
} buffer;

void buffer_grow(buffer *out, size_t extra);

/* Returns room for `extra` bytes at the end. The caller adds what it wrote to `size`. */
static inline char *buffer_reserve(buffer *out, size_t extra)
{
    if (extra >= out->capacity - out->size)
        buffer_grow(out, extra);
    return out->data + out->size;
}

static inline void buffer_add_bytes(buffer *out, const void *bytes, size_t size)
{
    if (size)
        memcpy(buffer_reserve(out, size), bytes, size);
    out->size += size;
}

static inline void buffer_add(buffer *out, str text)
{
    buffer_add_bytes(out, text.data, text.size);
}

static inline void buffer_add_text(buffer *out, const char *text)
{
    buffer_add(out, str_of(text));
}

static inline void buffer_add_char(buffer *out, char c)
{
    *buffer_reserve(out, 1) = c;
    out->size++;
}

static inline str buffer_str(const buffer *out)
{
    return (str){ out->data ? out->data : "", out->size };
}

typedef void buffer_consumer(void *context, const char *text, size_t size);

/* If there is a `take` and more than `threshold` bytes, it gets them all and the buffer starts anew. */
static inline void buffer_flush(buffer *out, size_t threshold, buffer_consumer *take, void *context)
{
    if (take && out->size > threshold) {
        take(context, out->data, out->size);
        out->size = 0;
    }
}

void buffer_fill(buffer *out, char byte, size_t count);
/* Little-endian; `size` is at most 8. */
void buffer_add_integer(buffer *out, uint64_t value, size_t size);
void buffer_add_decimal(buffer *out, int64_t value);
/* With "0x" in front. */
void buffer_add_hex(buffer *out, uint64_t value);
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(buffer *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
/* Puts a NUL after the text, without counting it. */
const char *buffer_terminate(buffer *out);

const char *arena_printf(arena *memory, const char *format, ...) PRINTF_LIKE(2, 3);
const char *arena_vprintf(arena *memory, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#endif
