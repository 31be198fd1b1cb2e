/* Small readers of text. Each takes what it reads from the front of `text`. */
#ifndef INLINE_WORDS_H
#define INLINE_WORDS_H

#include "support/str.h"

static inline bool is_word_char(char c)
{
    return (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z') || (c >= '0' && c <= '9') || c == '_';
}

/* The next run of letters, digits and underscores. It is empty at the end. */
str next_word(str *text);
/* Decimal digits. A huge number gives UINT32_MAX. */
bool digits_read(str *text, uint32_t *value);
bool char_read(str *text, char wanted);

#endif
