#include "syntax/literal.h"

#include <locale.h>
#include <stdlib.h>

static const char escape_letters[] = "bfnrt\"\\";
static const char escaped_bytes[] = "\b\f\n\r\t\"\\";

/* The counterpart in `to` of a character in `from`, or 0. */
static char translate(char c, const char *from, const char *to)
{
    const char *found = strchr(from, c);
    return found ? to[found - from] : '\0';
}

uint64_t literal_real_bits(str text, unsigned size)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    uint64_t bits = 0;
    if (size == sizeof(float))
        memcpy(&bits, &(float){ strtof_l(text.data, NULL, plain) }, size);
    else
        memcpy(&bits, &(double){ strtod_l(text.data, NULL, plain) }, size);
    freelocale(plain);
    return bits;
}

int literal_real(str text, token *out)
{
    out->integer = literal_real_bits(text, sizeof out->real);
    return TOKEN_REAL;
}

int literal_character(str text, token *out)
{
    char c = text.data[text.size - 2];
    char escaped = text.data[1] == '\\' ? translate(c, escape_letters, escaped_bytes) : '\0';
    out->integer = (uint64_t)(int64_t)(signed char)(escaped ? escaped : c);
    return TOKEN_INTEGER;
}

int literal_stray(str text, token *out)
{
#define STRAY(cause) "invalid character in input: " cause
    static const struct {
        const char *characters, *problem;
    } lookalikes[] = {
        { "\u2010\u2011\u2012\u2013\u2014\u2212", STRAY("this is a typographic dash; write '-'") },
        { "\u2018\u2019\u201c\u201d", STRAY("this is a curly quote; write a straight one") },
        { NO_BREAK_SPACE, STRAY("this is a no-break space (U+00A0); write a plain one") },
        { "\u2002\u2003\u2009\u200b\u202f\u3000" BYTE_ORDER_MARK,
          STRAY("this is an invisible Unicode character; delete it") },
    };
    if (!(text.data[0] & 0x80))
        return token_refuse(out, "invalid character in input");
    for (size_t i = 0; i < COUNT_OF(lookalikes) && text.size > 1; i++) {
        if (memmem(lookalikes[i].characters, strlen(lookalikes[i].characters), text.data, text.size))
            return token_refuse(out, lookalikes[i].problem);
    }
    return token_refuse(out, STRAY("only comments and strings may hold non-ASCII text"));
}

bool literal_wide_integer(const token *number, uint64_t halves[2])
{
    __extension__ unsigned __int128 value = number->integer;
    if (number->kind == TOKEN_BIG_INTEGER) {
        str digits = token_text(number);
        char prefix = ascii_lower(digits.data[1]);
        unsigned base = digits.data[0] != '0' ? 10 : prefix == 'x' ? 16 : prefix == 'b' ? 2 : 8;
        value = 0;
        for (size_t i = base == 16 || base == 2 ? 2 : 0; i < digits.size; i++) {
            unsigned digit = digit_value(digits.data[i]);
            if (digit < base &&
                (__builtin_mul_overflow(value, base, &value) || __builtin_add_overflow(value, digit, &value)))
                return false;
        }
    }
    memcpy(halves, &value, sizeof value);
    return true;
}

/* Reads at most `limit` digits from `*at` on. */
static unsigned take_digits(str text, size_t *at, unsigned base, size_t limit)
{
    unsigned value = 0;
    for (; limit && *at < text.size && digit_value(text.data[*at]) < base; limit--)
        value = value * base + digit_value(text.data[(*at)++]);
    return value;
}

const char *literal_unescape(str quoted, buffer *out)
{
    str text = without_quotes(quoted);
    for (size_t at = 0; at < text.size;) {
        char c = text.data[at++];
        if (c != '\\') {
            buffer_add_char(out, c);
        } else if (ascii_lower(text.data[at]) == 'x') {
            if (digit_value(text.data[++at]) >= 16)
                return "invalid hexadecimal escape sequence";
            buffer_add_char(out, (char)take_digits(text, &at, 16, SIZE_MAX));
        } else if (digit_value(text.data[at]) < 8) {
            unsigned value = take_digits(text, &at, 8, 3);
            if (value > UINT8_MAX)
                return "invalid octal escape sequence (out of range)";
            buffer_add_char(out, (char)value);
        } else {
            c = translate(text.data[at++], escape_letters, escaped_bytes);
            if (!c)
                return "invalid escape sequence (unrecognized character)";
            buffer_add_char(out, c);
        }
    }
    return NULL;
}

void literal_print_string(buffer *out, str bytes)
{
    buffer_add_char(out, '"');
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char c = (unsigned char)bytes.data[i];
        char letter = translate((char)c, escaped_bytes, escape_letters);
        if (letter)
            buffer_add_bytes(out, (char[]){ '\\', letter }, 2);
        else if (c >= ' ' && c <= '~')
            buffer_add_char(out, (char)c);
        else
            buffer_printf(out, "\\%03o", c);
    }
    buffer_add_char(out, '"');
}
