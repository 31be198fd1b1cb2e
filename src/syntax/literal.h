/* The values of tokens. Each function for the scanner sets the value and returns the token's kind. */
#ifndef SYNTAX_LITERAL_H
#define SYNTAX_LITERAL_H

#include "support/radix.h"
#include "syntax/reader.h"

int literal_real(str text, token *out);
int literal_character(str text, token *out);
/* A character that starts no token. */
int literal_stray(str text, token *out);

/* The value of a TOKEN_INTEGER or TOKEN_BIG_INTEGER, low half first. False if it has over 128 bits. */
bool literal_wide_integer(const token *number, uint64_t halves[2]);
/* Takes what strtod takes, in any locale, and gives the bits of a float (size 4) or a double. */
uint64_t literal_real_bits(str text, unsigned size);
/* Appends the bytes of a quoted string. Returns NULL, or what is wrong with it. */
const char *literal_unescape(str quoted, buffer *out);
/* Appends a quoted string as llvm-mc lists it. */
void literal_print_string(buffer *out, str bytes);

static inline int literal_integer(str digits, unsigned base, token *out)
{
    uint64_t value = 0;
    bool overflows = false;
    size_t count = 0;
    for (unsigned digit; count < digits.size && (digit = digit_value(digits.data[count])) < 16; count++) {
        if (digit >= base)
            return token_refuse(out, base == 8
                                         ? "invalid octal number: a leading 0 allows only the digits 0 to 7"
                                         : "invalid binary number");
        overflows |= __builtin_mul_overflow(value, base, &value);
        overflows |= __builtin_add_overflow(value, digit, &value);
    }
    if (!count)
        return token_refuse(out, "invalid hexadecimal number");
    out->integer = value;
    return overflows ? TOKEN_BIG_INTEGER : TOKEN_INTEGER;
}

static inline bool is_register_file(str name)
{
    if (name.size == 1)
        return name.data[0] == 'v' || name.data[0] == 's' || name.data[0] == 'a';
    return str_is(name, "acc") || str_is(name, "ttmp");
}

static inline register_file file_by_initial(char initial)
{
    return initial == 'v' ? FILE_VGPR : initial == 's' ? FILE_SGPR : initial == 'a' ? FILE_AGPR : FILE_TTMP;
}

static inline uint32_t take_decimal(const char **at)
{
    uint32_t value = 0;
    for (; **at >= '0' && **at <= '9'; ++*at)
        value = 10 * value + (uint32_t)(**at - '0');
    return value;
}

/* v1, v[1] or v[1:2]. A range that runs backward has a count of 0. */
static inline int literal_register(str text, token *out)
{
    const char *at = text.data + 1;
    while (*at > '9')
        at++;
    uint32_t first = take_decimal(&at), last = first;
    if (at < text.data + text.size && *at == ':') {
        at++;
        last = take_decimal(&at);
    }
    out->reg =
        (written_register){ file_by_initial(text.data[0]), first, last < first ? 0 : last - first + 1 };
    return TOKEN_REGISTER;
}

#endif
