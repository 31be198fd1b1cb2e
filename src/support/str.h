/* Slices of text that someone else owns. They need not end in NUL. */
#ifndef SUPPORT_STR_H
#define SUPPORT_STR_H

#include "support/arena.h"

#include <stdint.h>

typedef struct {
    const char *data;
    size_t size;
} str;

#define STR(literal) ((str){ "" literal, sizeof(literal) - 1 })
/* The two arguments of a "%.*s" conversion. */
#define STR_ARG(text) (int)(text).size, (text).data

static inline str str_of(const char *text)
{
    return (str){ text, strlen(text) };
}

static inline str str_between(const char *begin, const char *end)
{
    return (str){ begin, (size_t)(end - begin) };
}

static inline bool str_starts_with(str text, str prefix)
{
    return text.size >= prefix.size && (!prefix.size || !memcmp(text.data, prefix.data, prefix.size));
}

static inline bool str_equal(str a, str b)
{
    return a.size == b.size && str_starts_with(a, b);
}

static inline bool str_is(str text, const char *word)
{
    return str_equal(text, str_of(word));
}

static inline str str_drop(str text, size_t count)
{
    return (str){ text.data + count, text.size - count };
}

static inline bool str_ends_with(str text, str suffix)
{
    return text.size >= suffix.size && str_starts_with(str_drop(text, text.size - suffix.size), suffix);
}

static inline char ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

extern const bool name_characters[256];

/* Of a macro parameter, or of a symbol that is listed without quotes. */
static inline bool is_name_character(char c)
{
    return name_characters[(uint8_t)c];
}

/* The same on every machine: tables hashed at build time depend on it. */
static inline uint32_t str_hash(str text)
{
    const uint64_t multiplier = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = text.size, word = 0;
    if (text.size >= sizeof word) {
        for (size_t at = 0; at + sizeof word < text.size; at += sizeof word) {
            memcpy(&word, text.data + at, sizeof word);
            hash = (hash ^ word) * multiplier;
            hash ^= hash >> 32;
        }
        memcpy(&word, text.data + text.size - sizeof word, sizeof word);
    } else if (text.size >= sizeof(uint32_t)) {
        uint32_t first, last;
        memcpy(&first, text.data, sizeof first);
        memcpy(&last, text.data + text.size - sizeof last, sizeof last);
        word = (uint64_t)first << 32 | last;
    } else {
        for (size_t at = 0; at < text.size; at++)
            word = word << 8 | (uint8_t)text.data[at];
    }
    hash = (hash ^ word) * multiplier;
    return (uint32_t)(((hash ^ hash >> 32) * multiplier) >> 32);
}

/* Orders by bytes, as memcmp does. */
int str_compare(str a, str b);
bool str_equal_ignoring_case(str a, str b);
/* Without blanks at either end. */
str str_trim(str text);
/* Returns the text before the first `separator`, and leaves what follows it in `rest`. */
str str_split(str *rest, char separator);
/* The copy ends in NUL, which its size does not count. */
str str_copy(arena *memory, str text);

#endif
