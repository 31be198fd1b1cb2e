/* Unsigned integers as LLVM's tools read them outside assembly source. */
#ifndef SUPPORT_RADIX_H
#define SUPPORT_RADIX_H

#include "support/str.h"

/* Each hex digit's value, plus one. */
extern const uint8_t hex_digits[256];

/* Very large for a character that is no digit. */
static inline unsigned digit_value(char c)
{
    return hex_digits[(uint8_t)c] - 1U;
}

/* Reads all of "31", "0x1f", "0b11111", "0o37" or "037". Returns false for anything else, or on overflow. */
bool str_to_integer(str text, uint64_t *value);

#endif
