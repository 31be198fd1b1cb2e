/* Unsigned integers as LLVM's tools read them outside assembly source. */
#ifndef SUPPORT_RADIX_H
#define SUPPORT_RADIX_H

#include "support/str.h"

/* 16 or more for a character that is no digit. */
static inline unsigned digit_value(char c)
{
    unsigned decimal = (unsigned)c - '0', letter = (unsigned)(c | 0x20) - 'a';
    return decimal < 10 ? decimal : letter < 6 ? 10 + letter : 16;
}

/* Reads all of "31", "0x1f", "0b11111", "0o37" or "037". Returns false for anything else, or on overflow. */
bool str_to_integer(str text, uint64_t *value);

#endif
